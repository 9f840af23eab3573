# The interface words in French, model-translated from the files named below.

# book.yaml
rulebook: Livret de règles
cover-of: La couverture de {0}
rules-sheet: Fiche de règles
edition-of: "Édition\u00a0: {0}"
in-rulebook: "{0} du livret"
numbers-skip: Les sections gardent les numéros du livret, si bien que certains manquent.
one-player: 1 joueur
players: "{0} joueurs"
players-or-more: "{0} ou plus"
minutes: "{0} min"
figure: "Figure\u00a0{0}"
rule: "règle\u00a0{0}"
section: "section\u00a0{0}"
on-page: "{0}, page\u00a0{1}"
before: Avant
after: Après
step: Étape {0}
seen-by: vu par {0}
term: Terme
meaning: Sens
rule-heading: Règle
edition-original: Originale
edition-revised: Révisée
callout-ruling: Décision de la rédaction
callout-repair: Correction de la rédaction
callout-why: Note de la rédaction
callout-tip: Conseil
callout-example: Exemple
callout-safety: Sécurité
callout-note: Remarque
callout-important: Important
callout-warning: Avertissement
callout-caution: Attention
flag-ruling: Décision de la rédaction
flag-repair: Correction de la rédaction
flag-conduct: Sur l’honneur
editors-open: ‹
editors-close: ›
editors-sample: Les mots ainsi marqués
editors-key: " ont été ajoutés par la rédaction. Ils valent autant que ceux de l’auteur."
kit-settings: Ce kit est réalisé avec {0}.
kit-rules-on: "À appliquer\u00a0:"
kit-rules-off: "À ignorer\u00a0:"
figures-checked: Un moteur de règles a rejoué chaque situation de jeu illustrée dans ce livret.
captions-checked: Les cases, cartes, nombres et joueurs cités dans les légendes ont été vérifiés de la même façon.
figure-unchecked: Règles non vérifiées
setting-players: "{0} joueurs"
setting-size: plateau de {0} × {0}
setting-komi: komi {0}
figures-unchecked: La conformité des figures de ce livret aux règles n’a pas été vérifiée.
comma: ", "
colon: "\u00a0: "
full-stop: ". "
sentence-gap: " "
list-dot: " · "
range-dash: –
run-in: "\u00a0 "
need-go-set: Jeu de go
need-stones: Pierres de go
need-cards: Cartes à jouer
need-dice: Dés
need-chips: Jetons
need-pencils: Papier et crayon
need-printed-kit: Le kit imprimé
need-balloon: Un ballon de baudruche
need-marbles: Billes
need-cardboard: Carton
need-space: De la place pour bouger
anthology: Recueil de règles
the-games: Les jeux
other-games: Autres jeux
contents: Sommaire
chooser: "À quoi jouer\u202f?"
chooser-note: Comptez les joueurs, regardez l’heure et voyez ce que vous avez sous la main.
about: À propos de ces jeux
glossary: Glossaire
index: Index
game-heading: Jeu
players-heading: Joueurs
time-heading: Durée
needs-heading: Matériel
page-heading: Page
common-kit: Kit commun

# diagram.yaml
move-at: "{0}\u00a0en\u00a0{1}"
move-passes: "{0}\u00a0passe"
move-elsewhere: "{0}\u00a0ailleurs"
moves-elsewhere: les autres coups sont ailleurs

# examples.yaml
answer-to: "Solution\u00a0: {0}"
told-entry: "({0})\u00a0{1}"
told-quote: "«\u00a0{0}\u00a0»"
told-and: "{0} et {1}"
told-list: "{0} et {1}"
told-play: "{0} joue {1}."
told-does: "{0} {1}"
told-somebody: quelqu’un
told-moves: "{0} joue."
told-point: "{player} <joue|jouer> en {point}"
told-pass: "{player} <passe|passer>"
told-roll: les dés donnent {dice}
told-die: le dé donne {die}
told-card: la carte suivante est {card}
told-cards: les cartes suivantes sont {cards}
told-dealt: on distribue {card}
told-unseen-card: une carte cachée
told-unseen-cards: "{0} cartes cachées"
told-chance: Le hasard donne {1}.
told-report: Les joueurs annoncent {1}.
told-acts: La règle {0} s’applique.
told-act: Les règles {0} s’appliquent.
told-forbids: "{0} ne peut pas jouer {1}\u00a0: la règle «\u00a0{2}\u00a0» l’interdit."
told-cannot: "{0} ne peut pas {1}."
told-forbids-own: "{0} ne peut pas {1}\u00a0: la règle «\u00a0{2}\u00a0» l’interdit."
told-excludes: "La règle «\u00a0{2}\u00a0» ne permet pas {1} ici."
told-captured: "{seat} capture <une pièce|{count} pièces>"
told-captured-stone: "{seat} capture <une pierre|{count} pierres>"
told-captured-die: "{seat} capture <un dé|{count} dés>"
told-captured-card: "{seat} prend <une carte|{count} cartes>"
told-removed: <une pièce quitte|{count} pièces quittent> le plateau
told-flipped: <une pièce est retournée|{count} pièces sont retournées>
told-promoted: <la pièce|les pièces> en {places} <est promue|sont promues>
told-scored: "{seat} marque <un point|{count} points>"
told-lost: "{seat} perd {count}"
told-win: "{0} gagne."
told-shared: "{0} se partagent la victoire."
told-no-winner: La partie se termine sans vainqueur.
puzzle-win-1: "{0} joue et gagne aussitôt."
puzzle-win: "{0} joue et gagne en {1} coups."
puzzle-capture-1: "{0} joue et capture en un coup."
puzzle-capture: "{0} joue et capture en {1} coups."
direction-n: vers le haut
direction-ne: vers le haut à droite
direction-e: vers la droite
direction-se: vers le bas à droite
direction-s: vers le bas
direction-sw: vers le bas à gauche
direction-w: vers la gauche
direction-nw: vers le haut à gauche

# folded.yaml
red: Rouge
blue: Bleu
yellow: Jaune
green: Vert
summit: Sommet
outside: Sortie
screens-row: Une rangée de {0} paravents
screens-shown: Pièces devant
screens-behind: Pièces derrière
screens-lifted: Soulevés
form-tablet: Tablette
form-tent: V renversé
form-l: L
form-folding: Paravent
fold-step-cut: 1  Découper
fold-step-fold: 2  Plier
fold-step-stand: 3  Dresser
fold-guide: Guide de pliage
fold-cut: couper
fold-screens: Marquez chaque pli du paravent, pliez selon le trait et dressez-le. Aucune colle n’est nécessaire.
fold-pawns: Pliez chaque pion en triangle, image à l’extérieur, et collez les deux rabats l’un sur l’autre.
fold-standees: Pliez chaque figurine en triangle, images à l’extérieur, et collez les deux rabats l’un sur l’autre.
screens-gap: un poing
screens-hider: Cacheur
screens-guesser: Chercheur
tile-blank: Tuile vierge

# parts.yaml
assemble-dice: Marquez tous les plis, fermez le dé et collez les languettes à l’intérieur.
assemble-tuck-box: Coupez aussi les quatre petites fentes et marquez tous les plis. Collez la longue languette à l’intérieur du côté opposé, repliez les petits rabats, puis rentrez le fond et le couvercle.
assemble-box-halves: Coupez aussi les quatre petites fentes et marquez tous les plis. Collez la longue languette de chaque moitié à l’intérieur du petit côté de l’autre, repliez les petits rabats, puis rentrez le fond et le couvercle.
tuck-box: Boîte
deck: Cartes

# pieces.yaml
black: Noir
white: Blanc
a: Joueur A
b: Joueur B
c: Joueur C
d: Joueur D
e: Joueur E
f: Joueur F
g: Joueur G
h: Joueur H
i: Joueur I
j: Joueur J
k: Joueur K
l: Joueur L
m: Joueur M
n: Joueur N
o: Joueur O
p: Joueur P
q: Joueur Q
r: Joueur R
s: Joueur S
t: Joueur T
u: Joueur U
v: Joueur V
w: Joueur W
x: Joueur X
y: Joueur Y
z: Joueur Z
holds: "{0} détient"
hand: Main
stock: Pioche
discards: Défausse
score: Score
spades: pique
hearts: cœur
diamonds: carreau
clubs: trèfle
joker: joker
card-of: "{0} de {1}"
face-down: face cachée
turned: "{0}, en travers"
owned: "{1} de {0}"
titled: "{0}\u00a0: {1}"
none: rien
piece-stone: pierre
piece-die: dé montrant {0}
piece-counter: marqueur
piece-wedge: pièce
king: dame
facing: "{0}, orientation\u00a0: {1}"
board-of-spaces: Un plateau de {0} cases
piece-pawn: pion
piece-chip: jeton {0}
board-of: Un plateau de {0} sur {1}
described-after: "Ensuite\u00a0: {0}"
described-refusal: "Interdit\u00a0: {0}."
told-route: "{player} <va|aller> de {from} à {to}"
told-card-played: "{player} <joue|jouer> {card}"
told-then: ", puis "
told-table-put: <{what} va|poser {what}> en {place}
told-table-add: <{what} s’ajoute|ajouter {what}> en {place}
told-table-lift: <on retire|retirer> la pièce en {place}
told-table-face: <on tourne|tourner> la pièce en {place}
told-table-move: <une pièce va|déplacer une pièce> de {from} à {to}
told-table-move-piece: <{what} va|déplacer {what}> de {from} à {to}

# print.yaml
print-notice: "Imprimez à 100\u00a0%. Cette barre doit mesurer 100 mm."
print-paper: papier
print-card: carton
print-back: verso
print-blank: verso vierge
print-paper-letter: US Letter
print-paper-b4: JIS B4
print-paper-b5: JIS B5
print-tile: Morceau {0}
print-glue: coller {0} ici
print-glue-short: coller {0}
print-cut-off: couper cette bande
print-tiled: Découpez les morceaux avec leurs rabats et disposez-les comme sur le plan. Dans l’ordre des lettres, collez chacun sur les rabats qui le nomment, le bord sur le pointillé et les repères sur les flèches.
print-guide: Guide d’impression
print-cut: couper
print-mountain: pli montagne
print-valley: pli vallée
print-true-size: "Choisissez «\u00a0Taille réelle\u00a0», et non «\u00a0Ajuster à la page\u00a0»."
print-one-side: Imprimez en recto seul.
print-flip-long: Imprimez en recto verso, bord long, et découpez côté recto.
print-flip-short: Imprimez en recto verso, bord court, et découpez côté recto.
print-book-flip: En recto verso, retournez sur le bord court.
print-bled: Si un élément n’a pas de contour, coupez de repère à repère.
print-calibrated: Ce fichier est corrigé pour une imprimante précise.
print-sheet: "{0} feuille {1}"
print-sheets: "{0} feuilles {1}"
print-pile: "p.\u00a0{1} sur {0}"
print-part: Élément
print-count: Nombre
print-size: Taille en mm
print-stock: Support
print-pages: Pages
print-round: "Ø\u00a0{0}"
print-two-sided: "{0}, recto verso"
print-others: Autres éléments
print-gutter: Découpez chaque recto avec son verso, pliez, collez-les dos à dos, puis coupez le long du contour du recto.
print-apart: Découpez le recto et le verso, et collez-les dos à dos.
print-board: Goban, {0} × {0}
calibrate-title: Étalonnage de l’imprimante
calibrate-print: Imprimez les deux pages sur une même feuille de papier fin.
calibrate-offset: Tenez la feuille à la lumière, cette face vers vous. Relevez où les deux longs traits du verso croisent les échelles RIGHT et DOWN, signe moins compris.
calibrate-scale: Mesurez les traits WIDTH et HEIGHT à la règle, en millimètres.
calibrate-save: "Donnez à kitgen vos quatre mesures à la place de celles-ci\u00a0:"
calibrate-back: Lisez cette feuille de l’autre côté.
calibrate-long: Retournez sur le bord long.
calibrate-short: Retournez sur le bord court.

# proofs.yaml
cards-page-cards: Toutes les cartes
cards-page-proofs: Épreuves
cards-back: Verso
cards-cut: coupe
cards-safe: zone de sécurité
cards-region: zone

# props.yaml
glue-tab: Colle
ridge-prop: Un livre sous le pli
assemble-ridge-field: Assemblez les feuilles, collez-les sur du carton et découpez le contour. Coupez les six fentes et marquez les plis. Relevez les parois et collez les languettes d’angle, puis calez le pli central et fermez les jours des parois au ruban adhésif.
assemble-lane: Fixez le tapis au ruban adhésif, sa ligne de fond le long du bord de la table.
assemble-pusher: Marquez les quatre plis, formez un tube carré et collez la languette à l’intérieur.
assemble-bibs: Renforcez chaque coin au ruban adhésif et fixez le dossard par quatre épingles de sûreté passées dans les points.
assemble-notebook: Repliez la moitié imprimée à l’envers derrière la couverture, puis fermez le carnet comme un livre.

# site.yaml
site-games: Jeux
site-all-games: Tous les jeux
site-other-games: Autres jeux
site-more-games: Dans le même genre
site-skip: Aller au contenu
site-languages: Langue
site-dark: Mode sombre
site-close: Fermer
site-search: Chercher une règle
site-found: "Résultats\u00a0: {0}"
site-more-found: Afficher plus
site-nothing-found: Aucun résultat. Essayez un mot plus court.
site-choose: Trouver un jeu
site-players: Joueurs
site-time: Durée maximale
site-at-hand: Votre matériel
site-any: Peu importe
site-showing: "Jeux\u00a0: {0} sur {1}"
site-clear: Tout afficher
site-no-games: Aucun jeu ne convient. Prévoyez plus de temps ou cochez plus de matériel.
site-learn: Apprendre à jouer
site-print: Imprimer le kit
site-contents: Sommaire
site-link-rule: Lien vers cette règle
site-editions: "Seulement dans\u00a0: {0}"
site-checked: Un moteur de règles a rejoué chaque situation de jeu illustrée sur cette page.
site-unchecked: La conformité des figures de cette page aux règles n’a pas été vérifiée.
site-next: Étape suivante
site-previous: Étape précédente
site-step-through: Pas à pas
site-overview: Revenir à la figure entière
site-font-licences: Licences des polices
site-start: La position de départ.
site-refused: Interdit.
site-not-loaded: Le chargement a échoué. Réessayez.
site-tap: Touchez le plateau pour essayer un coup.
site-tap-more: "{0}, et ensuite\u202f? Touchez la destination."
site-which: "Quel coup en {0}\u202f?"
site-illegal: "{0} est interdit."
site-right: Exact. À vous de nouveau.
site-solved: "Résolu\u202f!"
site-refuted-win: "Pas tout à fait\u00a0: après cette réponse, vous ne gagnez plus à temps."
site-refuted-capture: "Pas tout à fait\u00a0: après cette réponse, vous ne capturez plus à temps."
site-no-win: "Pas tout à fait\u00a0: ce coup ne gagne pas à temps."
site-no-capture: "Pas tout à fait\u00a0: ce coup ne capture pas à temps."
site-taken-back: Cet essai est annulé. Touchez le plateau pour en tenter un autre.
site-try-again: Reprendre le coup
site-restart: Recommencer
site-see-answer: Voir la solution
site-downloads: Imprimer et jouer
site-true-size: "Imprimez à 100\u00a0% («\u00a0Taille réelle\u00a0»), sans «\u00a0Ajuster à la page\u00a0»."
site-preparing: Les PDF ne sont pas encore prêts.
site-download-rules-sheet: Fiche de règles
site-download-rulebook: Livret de règles
site-download-components: Matériel
site-download-anthology: Le recueil
site-download-common-kit: Le kit commun
site-about-rules-sheet: Toutes les règles, à garder sur la table. À imprimer en recto verso.
site-about-rulebook: Toutes les règles et les figures. À imprimer en recto verso.
site-about-components: Les éléments à découper, en taille réelle.
site-about-anthology: Tous les livrets en un seul volume.
site-about-common-kit: Les pièces communes à plusieurs jeux.
site-page: 1 page
site-pages: "{0} pages"
site-sheet: 1 feuille
site-sheets: "{0} feuilles"
site-two-sided: "{0} en recto verso"

# table.yaml
table-play: Jouer
table-play-on: Continuer à partir d’ici
table-title: Jouer à {0}
table-rules: Lire les règles
table-loading: Mise en place…
table-needs-script: La table a besoin de JavaScript.
table-needs-server: Un navigateur ne peut pas lancer la table depuis un fichier. Ouvrez le site par un serveur web ou avec kitgen serve.
table-failed: Cela n’a pas fonctionné.
table-not-opened: Impossible d’ouvrir cette partie.
table-retry: Réessayer
table-board: La table. Les flèches déplacent, Entrée sélectionne.
table-stage-you: À vous, {0}.
table-stage-person: "{0} doit jouer."
table-stage-bot: "{0} réfléchit…"
table-stage-handover: "Ensuite\u00a0: {0}."
table-stage-cover: Passez l’appareil à {0}.
table-stage-chance: Choisissez le jet ou la carte.
table-hide: Masquer et passer l’appareil
table-reveal: Afficher mon jeu
table-others-away: Les autres, ne regardez pas.
table-won: vainqueur
table-tap: Touchez un élément marqué.
table-tap-or-choose: "Touchez un élément marqué, ou choisissez\u00a0:"
table-cancel: Annuler
table-ok: OK
table-less: Moins
table-more: Plus
table-nothing: Aucun coup ne continue ainsi.
table-no-such-move: "«\u00a0{0}\u00a0» n’est pas un coup ici."
table-unseen: "Cartes distribuées hors de votre vue\u00a0: {0}."
table-hint: Indice
table-suggested: "Un robot choisirait\u00a0:"
table-undo: Reprendre
table-log: Déroulement de la partie
table-type: Saisir un coup
table-link: Copier le lien
table-copied: Copié.
table-link-copied: Le lien de cette partie est copié.
table-copy-by-hand: Sélectionnez ceci et copiez-le.
table-new: Nouvelle partie
table-again: Rejouer
table-new-title: Nouvelle partie
table-start: Commencer
table-edition: Édition
table-settings: Réglages
table-players: Qui joue
table-person: Humain
table-easy: Robot facile
table-middle: Robot moyen
table-strong: Robot fort
option-players: Joueurs
option-size: Taille du plateau
option-komi: Komi
table-authors: Créer une figure
table-gives-away: Ces outils révèlent les secrets de tous les joueurs.
table-arrange: Composer une position
table-arranging: Choisissez un outil, puis touchez la table.
table-arranged: Jouer à partir d’ici
table-brush-move: Déplacer
table-brush-erase: Retirer
table-clear: Vider le plateau
table-rest: Le reste de la position
table-apply: Appliquer
table-impossible: "Cette position est impossible\u00a0: {0}"
table-choose-chance: Choisir moi-même les jets et les cartes
table-last-moves: Coups à montrer
table-copy-figure: Copier comme figure
table-paste: Collez ceci à la fin de figures.yaml.
table-record: Copier la partie
told-position: Une position en cours de partie.
