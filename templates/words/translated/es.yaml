# The interface words in Spanish, model-translated from the files named below.

# book.yaml
rulebook: Reglamento
cover-of: La portada de {0}
rules-sheet: Hoja de reglas
edition-of: "Edición: {0}"
in-rulebook: "{0} del reglamento"
numbers-skip: Las secciones llevan los números del reglamento, por lo que faltan algunos.
one-player: 1 jugador
players: "{0} jugadores"
players-or-more: "{0} o más"
minutes: "{0} min"
figure: "Figura\u00a0{0}"
rule: "regla\u00a0{0}"
section: "sección\u00a0{0}"
on-page: "{0}, página\u00a0{1}"
before: Antes
after: Después
step: Paso {0}
seen-by: como lo ve {0}
term: Término
meaning: Significado
rule-heading: Regla
edition-original: Original
edition-revised: Revisada
callout-ruling: Decisión editorial
callout-repair: Corrección editorial
callout-why: Nota editorial
callout-tip: Consejo
callout-example: Ejemplo
callout-safety: Seguridad
callout-note: Nota
callout-important: Importante
callout-warning: Advertencia
callout-caution: Precaución
flag-ruling: Decisión editorial
flag-repair: Corrección editorial
flag-conduct: Cuestión de honor
editors-open: ‹
editors-close: ›
editors-sample: Las palabras marcadas así
editors-key: " son añadidos editoriales. Valen tanto como las del autor."
kit-settings: Este kit está hecho con {0}.
kit-rules-on: "Se juega con:"
kit-rules-off: "Se omite:"
figures-checked: Un motor de reglas ha reproducido todas las jugadas ilustradas en este libro.
captions-checked: Las casillas, cartas, cifras y jugadores de los pies de figura se han cotejado con ellas.
figure-unchecked: Reglas sin comprobar
setting-players: "{0} jugadores"
setting-size: tablero de {0} × {0}
setting-komi: komi {0}
figures-unchecked: Las figuras de este libro no se han cotejado con las reglas.
comma: ", "
colon: ": "
full-stop: ". "
sentence-gap: " "
list-dot: " · "
range-dash: –
run-in: "\u00a0 "
need-go-set: Juego de go
need-stones: Piedras de go
need-cards: Baraja de póquer
need-dice: Dados
need-chips: Fichas
need-pencils: Lápiz y papel
need-printed-kit: El kit impreso
need-balloon: Un globo
need-marbles: Canicas
need-cardboard: Cartón
need-space: Espacio para moverse
anthology: Colección de reglas
the-games: Los juegos
other-games: Otros juegos
contents: Contenido
chooser: ¿A qué jugamos?
chooser-note: Cuenta los jugadores, mira el reloj y comprueba qué tienes a mano.
about: Acerca de estos juegos
glossary: Glosario
index: Índice alfabético
game-heading: Juego
players-heading: Jugadores
time-heading: Duración
needs-heading: Material
page-heading: Página
common-kit: Kit común

# diagram.yaml
move-at: "{0}\u00a0en\u00a0{1}"
move-passes: "{0}\u00a0pasa"
move-elsewhere: "{0}\u00a0en\u00a0otra\u00a0parte"
moves-elsewhere: las demás jugadas, en otra parte

# examples.yaml
answer-to: "Solución: {0}"
told-entry: "({0})\u00a0{1}"
told-quote: «{0}»
told-and: "{0} y {1}"
told-list: "{0} y {1}"
told-play: "{0} juega {1}."
told-does: "{0} {1}"
told-somebody: alguien
told-moves: "{0} juega."
told-point: "{player} <juega|jugar> en {point}"
told-pass: "{player} <pasa|pasar>"
told-roll: los dados marcan {dice}
told-die: el dado marca {die}
told-card: la siguiente carta es {card}
told-cards: las siguientes cartas son {cards}
told-dealt: se reparte {card}
told-unseen-card: una carta oculta
told-unseen-cards: "{0} cartas ocultas"
told-chance: El azar da {1}.
told-report: Los jugadores anuncian {1}.
told-acts: Se aplica la regla {0}.
told-act: Se aplican las reglas {0}.
told-forbids: "{0} no puede jugar {1}: lo prohíbe la regla «{2}»."
told-cannot: "{0} no puede {1}."
told-forbids-own: "{0} no puede {1}: lo prohíbe la regla «{2}»."
told-excludes: La regla «{2}» no permite {1} aquí.
told-captured: "{seat} captura <una pieza|{count} piezas>"
told-captured-stone: "{seat} captura <una piedra|{count} piedras>"
told-captured-die: "{seat} captura <un dado|{count} dados>"
told-captured-card: "{seat} toma <una carta|{count} cartas>"
told-removed: <una pieza sale|{count} piezas salen> del tablero
told-flipped: se <voltea una pieza|voltean {count} piezas>
told-promoted: <la pieza|las piezas> de {places} <corona|coronan>
told-scored: "{seat} anota <un punto|{count} puntos>"
told-lost: "{seat} pierde {count}"
told-win: "{0} gana."
told-shared: "{0} comparten la victoria."
told-no-winner: La partida termina sin ganador.
puzzle-win-1: "{0} juega y gana en el acto."
puzzle-win: "{0} juega y gana en {1} jugadas."
puzzle-capture-1: "{0} juega y captura en una jugada."
puzzle-capture: "{0} juega y captura en {1} jugadas."
direction-n: hacia arriba
direction-ne: hacia arriba a la derecha
direction-e: hacia la derecha
direction-se: hacia abajo a la derecha
direction-s: hacia abajo
direction-sw: hacia abajo a la izquierda
direction-w: hacia la izquierda
direction-nw: hacia arriba a la izquierda

# folded.yaml
red: Rojo
blue: Azul
yellow: Amarillo
green: Verde
summit: Cima
outside: Fuera
screens-row: Una fila de {0} pantallas
screens-shown: Piezas delante de
screens-behind: Piezas detrás de
screens-lifted: Levantadas
form-tablet: Tablilla
form-tent: V invertida
form-l: L
form-folding: Biombo
fold-step-cut: 1  Recortar
fold-step-fold: 2  Doblar
fold-step-stand: 3  Levantar
fold-guide: Guía de plegado
fold-cut: cortar
fold-screens: Marca cada pliegue de la pantalla, dóblala como indica la línea y ponla de pie. No hace falta pegamento.
fold-pawns: Dobla cada peón en triángulo, con el dibujo hacia fuera, y pega una solapa sobre la otra.
fold-standees: Dobla cada figura en triángulo, con los dibujos hacia fuera, y pega una solapa sobre la otra.
screens-gap: un puño
screens-hider: Quien esconde
screens-guesser: Quien adivina
tile-blank: Loseta en blanco

# parts.yaml
assemble-dice: Marca todos los pliegues, cierra el dado y pega las pestañas por dentro.
assemble-tuck-box: Corta también las cuatro ranuras y marca todos los pliegues. Pega la pestaña larga por dentro del lado opuesto, dobla las solapas pequeñas y encaja el fondo y la tapa.
assemble-box-halves: Corta también las cuatro ranuras y marca todos los pliegues. Pega la pestaña larga de cada mitad por dentro del lado estrecho de la otra, dobla las solapas pequeñas y encaja el fondo y la tapa.
tuck-box: Caja
deck: Cartas

# pieces.yaml
black: Negro
white: Blanco
a: Jugador A
b: Jugador B
c: Jugador C
d: Jugador D
e: Jugador E
f: Jugador F
g: Jugador G
h: Jugador H
i: Jugador I
j: Jugador J
k: Jugador K
l: Jugador L
m: Jugador M
n: Jugador N
o: Jugador O
p: Jugador P
q: Jugador Q
r: Jugador R
s: Jugador S
t: Jugador T
u: Jugador U
v: Jugador V
w: Jugador W
x: Jugador X
y: Jugador Y
z: Jugador Z
holds: "{0} tiene"
hand: Mano
stock: Mazo
discards: Descartes
score: Puntos
spades: picas
hearts: corazones
diamonds: diamantes
clubs: tréboles
joker: comodín
card-of: "{0} de {1}"
face-down: boca abajo
turned: "{0}, de lado"
owned: "{1} de {0}"
titled: "{0}: {1}"
none: nada
piece-stone: piedra
piece-die: dado con un {0}
piece-counter: ficha
piece-wedge: pieza
king: dama
facing: "{0}, orientación: {1}"
board-of-spaces: Un tablero de {0} casillas
piece-pawn: peón
piece-chip: ficha {0}
board-of: Un tablero de {0} por {1}
described-after: "Después: {0}"
described-refusal: "No se permite: {0}."
told-route: "{player} <mueve|mover> de {from} a {to}"
told-card-played: "{player} <juega|jugar> {card}"
told-then: ", luego "
told-table-put: <{what} va a|poner {what} en> {place}
told-table-add: <{what} se añade|añadir {what}> a {place}
told-table-lift: <se retira|retirar> la pieza de {place}
told-table-face: <se gira|girar> la pieza de {place}
told-table-move: <una pieza va|mover una pieza> de {from} a {to}
told-table-move-piece: <{what} va|mover {what}> de {from} a {to}

# print.yaml
print-notice: "Imprime al 100\u00a0%. Esta barra debe medir 100 mm."
print-paper: papel
print-card: cartulina
print-back: reverso
print-blank: reverso en blanco
print-paper-letter: Carta
print-paper-b4: JIS B4
print-paper-b5: JIS B5
print-tile: Sección {0}
print-glue: pegar {0} aquí
print-glue-short: pegar {0}
print-cut-off: cortar esta tira
print-tiled: Recorta las secciones con sus solapas y colócalas como en el esquema. Por orden alfabético, pega cada una sobre las solapas que la nombran, con el borde en la línea de puntos y las marcas en las flechas.
print-guide: Guía de impresión
print-cut: cortar
print-mountain: pliegue en monte
print-valley: pliegue en valle
print-true-size: Elige «Tamaño real», no «Ajustar a la página».
print-one-side: Imprime a una sola cara.
print-flip-long: Imprime a doble cara, girando por el borde largo, y corta por el anverso.
print-flip-short: Imprime a doble cara, girando por el borde corto, y corta por el anverso.
print-book-flip: Para imprimir a doble cara, gira por el borde corto.
print-bled: Si una pieza no tiene contorno, corta de marca a marca.
print-calibrated: Este archivo está corregido para una impresora concreta.
print-sheet: "{0} hoja {1}"
print-sheets: "{0} hojas {1}"
print-pile: "p.\u00a0{1} en {0}"
print-part: Pieza
print-count: Cantidad
print-size: Tamaño en mm
print-stock: Soporte
print-pages: Páginas
print-round: "Ø\u00a0{0}"
print-two-sided: "{0}, dos caras"
print-others: Otras piezas
print-gutter: Recorta cada anverso junto con su reverso, dobla, pégalos entre sí y corta por el contorno del anverso.
print-apart: Recorta el anverso y el reverso, y pégalos entre sí.
print-board: Tablero de go, {0} × {0}
calibrate-title: Calibración de la impresora
calibrate-print: Imprime las dos páginas en una sola hoja de papel fino.
calibrate-offset: Pon la hoja al trasluz, con esta cara hacia ti. Lee dónde cruzan las dos líneas largas del reverso las escalas RIGHT y DOWN, con el signo menos si lo hay.
calibrate-scale: Mide las líneas WIDTH y HEIGHT con una regla, en milímetros.
calibrate-save: "Dale a kitgen tus cuatro medidas en lugar de estas:"
calibrate-back: Lee esta hoja por la otra cara.
calibrate-long: Gira por el borde largo.
calibrate-short: Gira por el borde corto.

# proofs.yaml
cards-page-cards: Todas las cartas
cards-page-proofs: Pruebas
cards-back: Reverso
cards-cut: corte
cards-safe: zona segura
cards-region: región

# props.yaml
glue-tab: Pegar
ridge-prop: Un libro bajo el pliegue
assemble-ridge-field: Une las hojas, pégalas sobre cartón y recorta el contorno. Corta las seis ranuras y marca los pliegues. Levanta las paredes y pega las pestañas de las esquinas; luego calza el pliegue central y tapa con cinta los huecos de las paredes.
assemble-lane: Fija el tapete con cinta, con la línea del fondo en el borde de la mesa.
assemble-pusher: Marca los cuatro pliegues, forma un tubo cuadrado y pega la pestaña por dentro.
assemble-bibs: Refuerza cada esquina con cinta y sujeta el dorsal con cuatro imperdibles por los puntos.
assemble-notebook: Dobla la mitad invertida por detrás de las cubiertas y cierra la libreta como un libro.

# site.yaml
site-games: Juegos
site-all-games: Todos los juegos
site-other-games: Otros juegos
site-more-games: Juegos parecidos
site-skip: Saltar al contenido
site-languages: Idioma
site-dark: Modo oscuro
site-close: Cerrar
site-search: Buscar en las reglas
site-found: "Resultados: {0}"
site-more-found: Mostrar más
site-nothing-found: Sin resultados. Prueba con una palabra más corta.
site-choose: Buscar un juego
site-players: Jugadores
site-time: Duración máxima
site-at-hand: Lo que tienes
site-any: Da igual
site-showing: "{0} de {1} juegos"
site-clear: Mostrar todos
site-no-games: Ningún juego encaja. Deja más tiempo o marca más cosas.
site-learn: Aprender a jugar
site-print: Imprimir el kit
site-contents: Contenido
site-link-rule: Enlace a esta regla
site-editions: "Solo en: {0}"
site-checked: Un motor de reglas ha reproducido todas las jugadas ilustradas en esta página.
site-unchecked: Las figuras de esta página no se han cotejado con las reglas.
site-next: Paso siguiente
site-previous: Paso anterior
site-step-through: Paso a paso
site-overview: Volver a la figura completa
site-font-licences: Licencias de las fuentes
site-start: La posición inicial.
site-refused: No se permite.
site-not-loaded: No se ha podido cargar. Inténtalo de nuevo.
site-tap: Toca el tablero para probar una jugada.
site-tap-more: "{0}, ¿y luego? Toca el destino."
site-which: ¿Qué jugada en {0}?
site-illegal: No se permite {0}.
site-right: Correcto. Te toca otra vez.
site-solved: ¡Resuelto!
site-refuted-win: "Casi: tras esta respuesta ya no ganas a tiempo."
site-refuted-capture: "Casi: tras esta respuesta ya no capturas a tiempo."
site-no-win: "Casi: así no ganas a tiempo."
site-no-capture: "Casi: así no capturas a tiempo."
site-taken-back: Se ha deshecho el intento. Toca el tablero para probar otro.
site-try-again: Deshacer la jugada
site-restart: Empezar de nuevo
site-see-answer: Ver la solución
site-downloads: Imprimir y jugar
site-true-size: "Imprime al 100\u00a0% («Tamaño real»), sin «Ajustar a la página»."
site-preparing: Los PDF aún no están listos.
site-download-rules-sheet: Hoja de reglas
site-download-rulebook: Reglamento
site-download-components: Componentes
site-download-anthology: La antología
site-download-common-kit: El kit común
site-about-rules-sheet: Todas las reglas, para tenerlas en la mesa. Imprímela a doble cara.
site-about-rulebook: Todas las reglas y figuras. Imprímelo a doble cara.
site-about-components: Las piezas para recortar, a tamaño real.
site-about-anthology: Todos los reglamentos en un solo libro.
site-about-common-kit: Las piezas que comparten varios juegos.
site-page: 1 página
site-pages: "{0} páginas"
site-sheet: 1 hoja
site-sheets: "{0} hojas"
site-two-sided: "{0} a doble cara"

# table.yaml
table-play: Jugar ahora
table-play-on: Seguir desde aquí
table-title: Jugar a {0}
table-rules: Leer las reglas
table-loading: Preparando la mesa…
table-needs-script: La mesa necesita JavaScript.
table-needs-server: El navegador no puede abrir la mesa desde un archivo. Abre el sitio con un servidor web o con kitgen serve.
table-failed: No se ha podido hacer.
table-not-opened: No se ha podido abrir esta partida.
table-retry: Reintentar
table-board: La mesa. Las flechas mueven e Intro selecciona.
table-stage-you: Te toca, {0}.
table-stage-person: Juega {0}.
table-stage-bot: "{0} está pensando…"
table-stage-handover: Después va {0}.
table-stage-cover: Pasa el dispositivo a {0}.
table-stage-chance: Elige la tirada o la carta.
table-hide: Ocultar la mesa y pasarla
table-reveal: Mostrar mi mesa
table-others-away: Los demás, que no miren.
table-won: gana
table-tap: Toca algo que esté marcado.
table-tap-or-choose: "Toca algo que esté marcado o elige:"
table-cancel: Cancelar
table-ok: Aceptar
table-less: Menos
table-more: Más
table-nothing: Ninguna jugada sigue por ahí.
table-no-such-move: «{0}» no es una jugada aquí.
table-unseen: "Cartas repartidas sin que las veas: {0}."
table-hint: Pista
table-suggested: "Un bot elegiría:"
table-undo: Deshacer
table-log: La partida hasta ahora
table-type: Escribir una jugada
table-link: Copiar enlace
table-copied: Copiado.
table-link-copied: Se ha copiado el enlace de esta partida.
table-copy-by-hand: Selecciona esto y cópialo.
table-new: Nueva partida
table-again: Jugar otra vez
table-new-title: Nueva partida
table-start: Empezar
table-edition: Edición
table-settings: Ajustes
table-players: Quién juega
table-person: Persona
table-easy: Bot fácil
table-middle: Bot medio
table-strong: Bot fuerte
option-players: Jugadores
option-size: Tamaño del tablero
option-komi: Komi
table-authors: Crear una figura
table-gives-away: Estas herramientas muestran los secretos de todos.
table-arrange: Preparar una posición
table-arranging: Elige una herramienta y toca la mesa.
table-arranged: Jugar desde aquí
table-brush-move: Mover
table-brush-erase: Quitar
table-clear: Vaciar el tablero
table-rest: El resto de la posición
table-apply: Aplicar
table-impossible: "Esa posición es imposible: {0}"
table-choose-chance: Elegir yo las tiradas y las cartas
table-last-moves: Jugadas que mostrar
table-copy-figure: Copiar como figura
table-paste: Pega esto al final de figures.yaml.
table-record: Copiar el registro
told-position: Una posición de la partida.
