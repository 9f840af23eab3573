# The interface words in German, model-translated from the files named below.

# book.yaml
rulebook: Spielanleitung
cover-of: Das Titelbild von {0}
rules-sheet: Regelblatt
edition-of: "Ausgabe: {0}"
in-rulebook: "{0} in der Anleitung"
numbers-skip: Die Abschnitte sind wie in der Anleitung nummeriert, daher fehlen einige Nummern.
one-player: 1 Person
players: "{0} Personen"
players-or-more: "{0} oder mehr"
minutes: "{0} Min."
figure: "Abbildung\u00a0{0}"
rule: "Regel\u00a0{0}"
section: "Abschnitt\u00a0{0}"
on-page: "{0} auf Seite\u00a0{1}"
before: Vorher
after: Nachher
step: Schritt {0}
seen-by: aus Sicht von {0}
term: Begriff
meaning: Bedeutung
rule-heading: Regel
edition-original: Original
edition-revised: Überarbeitet
callout-ruling: Auslegung der Redaktion
callout-repair: Korrektur der Redaktion
callout-why: Anmerkung der Redaktion
callout-tip: Tipp
callout-example: Beispiel
callout-safety: Sicherheit
callout-note: Hinweis
callout-important: Wichtig
callout-warning: Warnung
callout-caution: Vorsicht
flag-ruling: Auslegung der Redaktion
flag-repair: Korrektur der Redaktion
flag-conduct: Ehrensache
editors-open: ›
editors-close: ‹
editors-sample: So markierte Wörter
editors-key: " hat die Redaktion ergänzt. Sie gelten ebenso wie der ursprüngliche Text."
kit-settings: Dieser Bausatz verwendet {0}.
kit-rules-on: "Es gilt:"
kit-rules-off: "Es entfällt:"
figures-checked: Ein Regelprogramm hat jede Spielsituation in diesem Heft nachgespielt.
captions-checked: Felder, Karten, Zahlen und Personen in den Bildunterschriften wurden damit abgeglichen.
figure-unchecked: Nicht regelgeprüft
setting-players: "{0} Personen"
setting-size: Brett mit {0} × {0}
setting-komi: Komi {0}
figures-unchecked: Die Abbildungen in diesem Heft sind nicht regelgeprüft.
comma: ", "
colon: ": "
full-stop: ". "
sentence-gap: " "
list-dot: " · "
range-dash: –
run-in: "\u00a0 "
need-go-set: Go-Spiel
need-stones: Go-Steine
need-cards: Spielkarten
need-dice: Würfel
need-chips: Chips
need-pencils: Stift und Papier
need-printed-kit: Der gedruckte Bausatz
need-balloon: Ein Luftballon
need-marbles: Murmeln
need-cardboard: Pappe
need-space: Platz zum Bewegen
anthology: Gesammelte Regeln
the-games: Die Spiele
other-games: Weitere Spiele
contents: Inhalt
chooser: Was spielen wir?
chooser-note: Zählt durch, schaut auf die Uhr und seht nach, was ihr zur Hand habt.
about: Über diese Spiele
glossary: Glossar
index: Register
game-heading: Spiel
players-heading: Personen
time-heading: Dauer
needs-heading: Ihr braucht
page-heading: Seite
common-kit: Grundausstattung

# diagram.yaml
move-at: "{0}\u00a0auf\u00a0{1}"
move-passes: "{0}\u00a0passt"
move-elsewhere: "{0}\u00a0anderswo"
moves-elsewhere: übrige Züge anderswo

# examples.yaml
answer-to: Lösung zu {0}
told-entry: "({0})\u00a0{1}"
told-quote: „{0}“
told-and: "{0} und {1}"
told-list: "{0} und {1}"
told-play: "{0} spielt {1}."
told-does: "{0} {1}"
told-somebody: jemand
told-moves: "{0} zieht."
told-point: "{player} <setzt auf {point}|auf {point} setzen>"
told-pass: "{player} <passt|passen>"
told-roll: die Würfel zeigen {dice}
told-die: der Würfel zeigt {die}
told-card: die nächste Karte ist {card}
told-cards: die nächsten Karten sind {cards}
told-dealt: "{card} wird ausgeteilt"
told-unseen-card: eine verdeckte Karte
told-unseen-cards: "{0} verdeckte Karten"
told-chance: Der Zufall ergibt {1}.
told-report: Gemeldet wird {1}.
told-acts: Es gilt die Regel {0}.
told-act: Es gelten die Regeln {0}.
told-forbids: "{0} darf {1} nicht spielen: Die Regel „{2}“ verbietet es."
told-cannot: "{0} darf nicht {1}."
told-forbids-own: "{0} darf nicht {1}: Die Regel „{2}“ verbietet es."
told-excludes: Die Regel „{2}“ lässt {1} hier nicht zu.
told-captured: "{seat} schlägt <eine Figur|{count} Figuren>"
told-captured-stone: "{seat} schlägt <einen Stein|{count} Steine>"
told-captured-die: "{seat} schlägt <einen Würfel|{count} Würfel>"
told-captured-card: "{seat} nimmt <eine Karte|{count} Karten>"
told-removed: <eine Figur verlässt|{count} Figuren verlassen> das Brett
told-flipped: <eine Figur wird|{count} Figuren werden> umgedreht
told-promoted: die <Figur|Figuren> auf {places} <wird|werden> befördert
told-scored: "{seat} erhält <einen Punkt|{count} Punkte>"
told-lost: "{seat} verliert {count}"
told-win: "{0} gewinnt."
told-shared: "{0} gewinnen gemeinsam."
told-no-winner: Das Spiel endet, ohne dass jemand gewinnt.
puzzle-win-1: "{0} zieht und gewinnt sofort."
puzzle-win: "{0} zieht und gewinnt in {1} Zügen."
puzzle-capture-1: "{0} zieht und schlägt sofort."
puzzle-capture: "{0} zieht und schlägt in {1} Zügen."
direction-n: nach oben
direction-ne: nach rechts oben
direction-e: nach rechts
direction-se: nach rechts unten
direction-s: nach unten
direction-sw: nach links unten
direction-w: nach links
direction-nw: nach links oben

# folded.yaml
red: Rot
blue: Blau
yellow: Gelb
green: Grün
summit: Gipfel
outside: Draußen
screens-row: Eine Reihe von {0} Sichtschirmen
screens-shown: Figuren vor
screens-behind: Figuren hinter
screens-lifted: Angehoben
form-tablet: Tafel
form-tent: Umgekehrtes V
form-l: L
form-folding: Paravent
fold-step-cut: 1  Ausschneiden
fold-step-fold: 2  Falten
fold-step-stand: 3  Aufstellen
fold-guide: Faltanleitung
fold-cut: schneiden
fold-screens: Rille jeden Falz eines Sichtschirms, falte ihn, wie die Linie es zeigt, und stelle den Schirm auf. Kleber ist nicht nötig.
fold-pawns: Falte jede Figur mit dem Bild nach außen zum Dreieck und klebe die Endlaschen übereinander.
fold-standees: Falte jeden Aufsteller mit den Bildern nach außen zum Dreieck und klebe die Endlaschen übereinander.
screens-gap: eine Faust
screens-hider: Versteckt
screens-guesser: Rät
tile-blank: Leeres Plättchen

# parts.yaml
assemble-dice: Knicke alle Falze vor, schließe den Würfel und klebe die Laschen innen fest.
assemble-tuck-box: Schneide auch die vier kurzen Schlitze ein und knicke alle Falze vor. Klebe die lange Lasche innen an die Gegenseite, klappe die kleinen Laschen ein und stecke Boden und Deckel ein.
assemble-box-halves: Schneide auch die vier kurzen Schlitze ein und knicke alle Falze vor. Klebe die lange Lasche jeder Hälfte innen an die Schmalseite der anderen, klappe die kleinen Laschen ein und stecke Boden und Deckel ein.
tuck-box: Schachtel
deck: Karten

# pieces.yaml
black: Schwarz
white: Weiß
a: Person A
b: Person B
c: Person C
d: Person D
e: Person E
f: Person F
g: Person G
h: Person H
i: Person I
j: Person J
k: Person K
l: Person L
m: Person M
n: Person N
o: Person O
p: Person P
q: Person Q
r: Person R
s: Person S
t: Person T
u: Person U
v: Person V
w: Person W
x: Person X
y: Person Y
z: Person Z
holds: "{0} hat"
hand: Hand
stock: Nachziehstapel
discards: Ablage
score: Punkte
spades: Pik
hearts: Herz
diamonds: Karo
clubs: Kreuz
joker: Joker
card-of: "{1} {0}"
face-down: verdeckt
turned: "{0}, quer"
owned: "{1} von {0}"
titled: "{0}: {1}"
none: nichts
piece-stone: Stein
piece-die: Würfel mit {0}
piece-counter: Marker
piece-wedge: Spielstein
king: Dame
facing: "{0}, Richtung: {1}"
board-of-spaces: Ein Spielplan mit {0} Feldern
piece-pawn: Spielfigur
piece-chip: Chip {0}
board-of: Ein Brett mit {0} mal {1}
described-after: "Danach: {0}"
described-refusal: "Nicht erlaubt: {0}."
told-route: "{player} <zieht von {from} nach {to}|von {from} nach {to} ziehen>"
told-card-played: "{player} <spielt {card}|{card} spielen>"
told-then: ", dann "
told-table-put: "{what} <kommt auf {place}|auf {place} setzen>"
told-table-add: "{what} <kommt auf {place} dazu|auf {place} dazusetzen>"
told-table-lift: die Figur auf {place} <wird entfernt|entfernen>
told-table-face: die Figur auf {place} <wird gedreht|drehen>
told-table-move: eine Figur <zieht von {from} nach {to}|von {from} nach {to} ziehen>
told-table-move-piece: "{what} <zieht von {from} nach {to}|von {from} nach {to} ziehen>"

# print.yaml
print-notice: "Mit 100\u00a0% drucken. Dieser Balken muss 100 mm lang sein."
print-paper: Papier
print-card: Karton
print-back: Rückseite
print-blank: leere Rückseite
print-paper-letter: US Letter
print-paper-b4: JIS B4
print-paper-b5: JIS B5
print-tile: Teilstück {0}
print-glue: "{0} hier ankleben"
print-glue-short: "{0} kleben"
print-cut-off: diesen Streifen abschneiden
print-tiled: "Schneide die Teilstücke samt Laschen aus und lege sie wie in der Übersicht aus. Klebe sie in der Reihenfolge der Buchstaben auf die Laschen, die sie nennen: die Kante an die gepunktete Linie, die Striche an die Pfeilspitzen."
print-guide: Druckanleitung
print-cut: schneiden
print-mountain: Bergfalte
print-valley: Talfalte
print-true-size: Wähle „Tatsächliche Größe“, nicht „An Seite anpassen“.
print-one-side: Drucke nur einseitig.
print-flip-long: Drucke beidseitig, über die lange Kante gewendet, und schneide von vorn.
print-flip-short: Drucke beidseitig, über die kurze Kante gewendet, und schneide von vorn.
print-book-flip: Beim beidseitigen Druck über die kurze Kante wenden.
print-bled: Hat ein Teil keinen Umriss, schneide von Marke zu Marke.
print-calibrated: Diese Datei ist für einen bestimmten Drucker korrigiert.
print-sheet: "{0} Blatt {1}"
print-sheets: "{0} Blatt {1}"
print-pile: "S.\u00a0{1} auf {0}"
print-part: Teil
print-count: Anzahl
print-size: Größe in mm
print-stock: Drucken auf
print-pages: Seiten
print-round: "Ø\u00a0{0}"
print-two-sided: "{0}, beidseitig"
print-others: Weitere Teile
print-gutter: Schneide jede Vorderseite zusammen mit ihrer Rückseite aus, falte, klebe beide zusammen und schneide dann am Umriss der Vorderseite entlang.
print-apart: Schneide Vorder- und Rückseite aus und klebe sie Rücken an Rücken.
print-board: Go-Brett, {0} × {0}
calibrate-title: Drucker kalibrieren
calibrate-print: Drucke beide Seiten auf ein Blatt dünnes Papier.
calibrate-offset: Halte das Blatt mit dieser Seite zu dir gegen das Licht. Lies ab, wo die beiden langen Linien der Rückseite die Skalen RIGHT und DOWN kreuzen, samt Minuszeichen.
calibrate-scale: Miss die Linien WIDTH und HEIGHT mit einem Lineal in Millimetern.
calibrate-save: "Gib kitgen deine vier Messwerte anstelle dieser:"
calibrate-back: Lies dieses Blatt von der anderen Seite ab.
calibrate-long: Über die lange Kante wenden.
calibrate-short: Über die kurze Kante wenden.

# proofs.yaml
cards-page-cards: Alle Karten
cards-page-proofs: Korrekturabzüge
cards-back: Rückseite
cards-cut: Schnitt
cards-safe: Sicherheitsbereich
cards-region: Bereich

# props.yaml
glue-tab: Kleben
ridge-prop: Ein Buch unter dem Falz
assemble-ridge-field: Füge die Blätter zusammen, klebe sie auf Pappe und schneide den Umriss aus. Schneide die sechs Schlitze ein und rille die Falze. Klappe die Wände hoch und klebe die Ecklaschen fest. Stütze dann den Mittelfalz ab und überklebe die Lücken in den Wänden.
assemble-lane: Klebe die Matte so fest, dass ihre hintere Linie an der Tischkante liegt.
assemble-pusher: Knicke die vier Falze, forme den Karton zu einem Vierkantrohr und klebe die Lasche innen fest.
assemble-bibs: Verstärke jede Ecke mit Klebeband und befestige das Leibchen an den Punkten mit vier Sicherheitsnadeln.
assemble-notebook: Falte die kopfstehende Hälfte hinter den Umschlag und klappe das Heft wie ein Buch zu.

# site.yaml
site-games: Spiele
site-all-games: Alle Spiele
site-other-games: Weitere Spiele
site-more-games: Ähnliche Spiele
site-skip: Zum Inhalt springen
site-languages: Sprache
site-dark: Dunkle Farben
site-close: Schließen
site-search: Regeln durchsuchen
site-found: "{0} Treffer"
site-more-found: Mehr zeigen
site-nothing-found: Nichts gefunden. Versuche ein kürzeres Wort.
site-choose: Ein Spiel finden
site-players: Personen
site-time: Dauer bis
site-at-hand: Was ihr habt
site-any: Egal
site-showing: "{0} von {1} Spielen"
site-clear: Alle zeigen
site-no-games: Kein Spiel passt. Plane mehr Zeit ein oder kreuze mehr an.
site-learn: Spielen lernen
site-print: Bausatz drucken
site-contents: Inhalt
site-link-rule: Link zu dieser Regel
site-editions: "Nur in: {0}"
site-checked: Ein Regelprogramm hat jede Spielsituation auf dieser Seite nachgespielt.
site-unchecked: Die Abbildungen auf dieser Seite sind nicht regelgeprüft.
site-next: Nächster Schritt
site-previous: Voriger Schritt
site-step-through: Zug für Zug
site-overview: Zurück zur ganzen Abbildung
site-font-licences: Schriftlizenzen
site-start: Die Ausgangsstellung.
site-refused: Nicht erlaubt.
site-not-loaded: Das ließ sich nicht laden. Versuche es noch einmal.
site-tap: Tippe auf das Brett, um einen Zug zu versuchen.
site-tap-more: "{0}, und dann? Tippe auf das Ziel."
site-which: Welcher Zug auf {0}?
site-illegal: "{0} ist nicht erlaubt."
site-right: Richtig. Du bist wieder am Zug.
site-solved: Gelöst!
site-refuted-win: "Nicht ganz: Nach dieser Antwort gewinnst du nicht mehr rechtzeitig."
site-refuted-capture: "Nicht ganz: Nach dieser Antwort schlägst du nicht mehr rechtzeitig."
site-no-win: "Nicht ganz: Das gewinnt nicht rechtzeitig."
site-no-capture: "Nicht ganz: Das schlägt nicht rechtzeitig."
site-taken-back: Der Versuch ist zurückgenommen. Tippe auf das Brett für einen neuen.
site-try-again: Zurücknehmen
site-restart: Von vorn
site-see-answer: Lösung ansehen
site-downloads: Drucken und spielen
site-true-size: "Drucke mit 100\u00a0% („Tatsächliche Größe“), nicht mit „An Seite anpassen“."
site-preparing: Die PDFs sind noch nicht erstellt.
site-download-rules-sheet: Regelblatt
site-download-rulebook: Spielanleitung
site-download-components: Spielmaterial
site-download-anthology: Der Sammelband
site-download-common-kit: Die Grundausstattung
site-about-rules-sheet: Alle Regeln für den Spieltisch. Beidseitig drucken.
site-about-rulebook: Alle Regeln und Abbildungen. Beidseitig drucken.
site-about-components: Alles zum Ausschneiden, in Originalgröße.
site-about-anthology: Alle Anleitungen in einem Buch.
site-about-common-kit: Das Material, das mehrere Spiele teilen.
site-page: 1 Seite
site-pages: "{0} Seiten"
site-sheet: 1 Blatt
site-sheets: "{0} Blatt"
site-two-sided: beidseitig {0}

# table.yaml
table-play: Jetzt spielen
table-play-on: Von hier weiterspielen
table-title: "{0} spielen"
table-rules: Regeln lesen
table-loading: "Das Spiel wird aufgebaut\u00a0…"
table-needs-script: Der Spieltisch braucht JavaScript.
table-needs-server: Aus einer Datei kann der Browser den Spieltisch nicht starten. Öffne die Seite über einen Webserver oder mit kitgen serve.
table-failed: Das hat nicht geklappt.
table-not-opened: Dieses Spiel ließ sich nicht öffnen.
table-retry: Erneut versuchen
table-board: Der Spieltisch. Pfeiltasten bewegen, die Eingabetaste wählt.
table-stage-you: Du bist am Zug, {0}.
table-stage-person: "{0} ist am Zug."
table-stage-bot: "{0} überlegt\u00a0…"
table-stage-handover: Gleich ist {0} dran.
table-stage-cover: Gib das Gerät an {0} weiter.
table-stage-chance: Wähle den Wurf oder die Karte.
table-hide: Verdecken und weitergeben
table-reveal: Meine Ansicht zeigen
table-others-away: Alle anderen schauen weg.
table-won: gewinnt
table-tap: Tippe auf etwas Markiertes.
table-tap-or-choose: "Tippe auf etwas Markiertes oder wähle:"
table-cancel: Abbrechen
table-ok: OK
table-less: Weniger
table-more: Mehr
table-nothing: So geht kein Zug weiter.
table-no-such-move: „{0}“ ist hier kein Zug.
table-unseen: "Verdeckt ausgeteilt: {0}."
table-hint: Tipp
table-suggested: "Ein Bot würde wählen:"
table-undo: Zurück
table-log: Bisheriger Verlauf
table-type: Zug eintippen
table-link: Link kopieren
table-copied: Kopiert.
table-link-copied: Der Link zu dieser Partie ist kopiert.
table-copy-by-hand: Markiere und kopiere dies.
table-new: Neue Partie
table-again: Noch einmal spielen
table-new-title: Neue Partie
table-start: Starten
table-edition: Ausgabe
table-settings: Einstellungen
table-players: Wer spielt
table-person: Mensch
table-easy: Leichter Bot
table-middle: Mittlerer Bot
table-strong: Starker Bot
option-players: Personen
option-size: Brettgröße
option-komi: Komi
table-authors: Abbildung erstellen
table-gives-away: Diese Werkzeuge zeigen die Geheimnisse aller.
table-arrange: Stellung aufbauen
table-arranging: Wähle ein Werkzeug und tippe dann auf den Tisch.
table-arranged: Von hier spielen
table-brush-move: Bewegen
table-brush-erase: Entfernen
table-clear: Brett leeren
table-rest: Der Rest der Stellung
table-apply: Übernehmen
table-impossible: "So kann keine Partie stehen: {0}"
table-choose-chance: Würfe und Karten selbst wählen
table-last-moves: Gezeigte Züge
table-copy-figure: Als Abbildung kopieren
table-paste: Füge dies am Ende von figures.yaml ein.
table-record: Partieverlauf kopieren
told-position: Eine Stellung aus einer Partie.
