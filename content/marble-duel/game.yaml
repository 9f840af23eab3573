format: 1
title: {en: Marble Duel, ja: ビー玉対戦《だまたいせん》}
goal:
  en: Shoot marbles over a cardboard ridge, and drive your opponent’s weight across their out line.
  ja: 段ボールの尾根ごしにビー玉を当て、相手のおもりをアウトラインの外へ押し出しましょう。
engine: marble-duel
minutes: 5-10
needs: [marbles, cardboard]
cover: cover
emblem: emblem

words:
  field: {en: The field from above, ja: 上から見た盤}
  side-view: {en: The ridge from the side, ja: 横から見た尾根}
  ridge: {en: Ridge, ja: 尾根}
  out-line: {en: Out line, ja: アウトライン}
  marbles-of: {en: "{0} holds {1}", ja: "{0} 手元{1}個"}

terms:
  - name: {en: Ridge, ja: 尾根《おね》}
    meaning: {en: The raised fold across the middle of the field., ja: 盤の中央の、持ち上げた折り目。}
    rule: place
  - name: {en: Out line, ja: アウトライン}
    meaning: {en: "The line on your side, ${out_line} cm from the ridge.", ja: "尾根から${out_line} cm離れた、自分の側の線。"}
    rule: out
  - name: {en: Weight, ja: おもり}
    meaning: {en: The target that each player defends., ja: それぞれが守る的。}
    rule: place
  - name: {en: Flick, ja: はじき打《う》ち}
    meaning: {en: A shot made by letting a tensed finger spring free. It is forbidden., ja: 指に力をためて放つ打ち方。禁止です。}
    rule: slide

parts:
  - kind: ridge-field
    name: {en: 1 field, ja: 盤 1枚}
    note:
      en: "${width} × ${length} cm, plus walls. You need cardboard, glue and tape."
      ja: "壁の内側が${width}×${length} cm。段ボール、のり、テープで作ります。"
    length: ${length}
    width: ${width}
    wall: ${wall}
    line: ${out_line}
    line_name: {en: Your out line, ja: 自分のアウトライン}
    text:
      en: Shoot from behind your out line. Slide your finger, and never flick.
      ja: アウトラインの手前から、指をすべらせて打ちます。はじいてはいけません。
  - kind: item
    name: {en: Marbles and 2 weights, ja: ビー玉とおもり2個}
    note:
      en: "${marbles} marbles each. A bottle cap filled with coins makes a weight."
      ja: "ビー玉は1人${marbles}個です。おもりは、硬貨を詰めたびんのふたなどで作れます。"
    symbols: [marble, weight]
  - kind: item
    id: prop
    name: {en: A book, ja: 本 1冊}
    note: {en: "Or a remote control, to prop up the fold.", ja: 折り目の下に入れます。リモコンでも代用できます。}
    symbols: [book]

moves:
  place:
    en: "{player} <places|place> the weight {cm} cm from the ridge"
    ja: "{player}がおもりを尾根から{cm} cmの位置に<置きます|置く>"
  shoot:
    en: "{seat} shoots from {cm} cm behind the ridge"
    ja: "{seat}が尾根から{cm} cmの位置で玉を<打ちます|打つ>"
  hit:
    en: "{shooter}’s marble drives {owner}’s weight to {cm} cm"
    ja: "{shooter}の玉が{owner}のおもりを{cm} cmの位置まで<押します|押す>"
  both:
    en: "the weights move at once, A’s to {a} cm and B’s to {b} cm"
    ja: "Aさんのおもりが{a} cm、Bさんのおもりが{b} cmの位置へ同時に<動きます|動く>"
  rest:
    en: "{shooter}’s marble stops at {end}’s end"
    ja: "{shooter}の玉が{end}の側で<止まります|止まる>"
  fly:
    en: "{shooter}’s marble leaves the field"
    ja: "{shooter}の玉が盤の外へ<出ます|出る>"
  share:
    en: "{seat} calls for half of the other player’s marbles"
    ja: "{seat}が相手の玉の半分を<求めます|求める>"
