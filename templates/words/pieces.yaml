# Words of figures, and of their descriptions for those who cannot see them.
black: {en: Black, ja: 黒}
white: {en: White, ja: 白}
a: {en: Player A, ja: Aさん}
b: {en: Player B, ja: Bさん}
c: {en: Player C, ja: Cさん}
d: {en: Player D, ja: Dさん}
e: {en: Player E, ja: Eさん}
f: {en: Player F, ja: Fさん}
g: {en: Player G, ja: Gさん}
h: {en: Player H, ja: Hさん}
i: {en: Player I, ja: Iさん}
j: {en: Player J, ja: Jさん}
k: {en: Player K, ja: Kさん}
l: {en: Player L, ja: Lさん}
m: {en: Player M, ja: Mさん}
n: {en: Player N, ja: Nさん}
o: {en: Player O, ja: Oさん}
p: {en: Player P, ja: Pさん}
q: {en: Player Q, ja: Qさん}
r: {en: Player R, ja: Rさん}
s: {en: Player S, ja: Sさん}
t: {en: Player T, ja: Tさん}
u: {en: Player U, ja: Uさん}
v: {en: Player V, ja: Vさん}
w: {en: Player W, ja: Wさん}
x: {en: Player X, ja: Xさん}
y: {en: Player Y, ja: Yさん}
z: {en: Player Z, ja: Zさん}
holds: {en: "{0} holds", ja: "{0}の取り石"}
hand: {en: Hand, ja: 手札}
stock: {en: Stock, ja: 山札}
discards: {en: Discards, ja: 捨て札}
score: {en: Score, ja: 得点}
spades: {en: spades, ja: スペード}
hearts: {en: hearts, ja: ハート}
diamonds: {en: diamonds, ja: ダイヤ}
clubs: {en: clubs, ja: クラブ}
joker: {en: joker, ja: ジョーカー}
card-of: {en: "{0} of {1}", ja: "{1}の{0}"}
face-down: {en: face down, ja: 裏向き}
turned: {en: "{0}, sideways", ja: "横向きの{0}"}
owned: {en: "{0}’s {1}", ja: "{0}の{1}"}
titled: {en: "{0}: {1}", ja: "{0}：{1}"}
none: {en: none, ja: なし}
piece-stone: {en: stone, ja: 石}
piece-die: {en: "die showing {0}", ja: "サイコロ（{0}の目）"}
piece-counter: {en: counter, ja: カウンター}
piece-wedge: {en: piece, ja: 駒}
king: {en: king, ja: キング}
facing: {en: "{0}, facing {1}", ja: "{0}（{1}向き）"}
board-of-spaces: {en: "A board of {0} spaces", ja: "{0}マスの盤"}
piece-pawn: {en: pawn, ja: 駒}
piece-chip: {en: "chip {0}", ja: "チップ{0}"}
board-of: {en: "A board of {0} by {1}", ja: "{0}×{1}の盤"}
described-after: {en: "Afterwards: {0}", ja: "そのあと：{0}"}
described-refusal: {en: "Not allowed: {0}.", ja: "できない手：{0}。"}
symbol-black: {en: ●, ja: ●}
symbol-white: {en: ○, ja: ○}
symbol-dot: {en: •, ja: •}
symbol-shade-black: {en: ■, ja: ■}
symbol-shade-white: {en: □, ja: □}
symbol-shade-both: {en: ◩, ja: ◩}
# The moves of a game with no engine.
told-route: {en: "{player} <moves|move> from {from} to {to}", ja: "{player}が{from}から{to}へ<動かします|動かす>"}
told-card-played: {en: "{player} <plays|play> {card}", ja: "{player}が{card}を<出します|出す>"}
told-then: {en: ", then ", ja: 、}
told-table-put: {en: "{what} <goes|going> on {place}", ja: "{what}を{place}に<置きます|置く>"}
told-table-add: {en: "{what} <joins|joining> what is on {place}", ja: "{what}を{place}に<加えます|加える>"}
told-table-lift: {en: "the piece on {place} <is|being> lifted", ja: "{place}の駒を<取り除きます|取り除く>"}
told-table-face: {en: "the piece on {place} <turns|turning>", ja: "{place}の駒の向きを<変えます|変える>"}
told-table-move: {en: "a piece <moves|moving> from {from} to {to}", ja: "駒を{from}から{to}へ<動かします|動かす>"}
told-table-move-piece: {en: "{what} <moves|moving> from {from} to {to}", ja: "{what}を{from}から{to}へ<動かします|動かす>"}
