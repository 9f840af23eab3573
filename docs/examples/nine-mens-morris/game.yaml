format: 1
title: {en: Nine Men’s Morris, ja: ナイン・メンズ・モリス}
goal:
  en: Line up three men to take one of your opponent’s, until only two are left.
  ja: 駒を3つ並べて相手の駒を取り、残り2個まで追いつめましょう。
minutes: 10-20
needs: [printed-kit]
credit: {en: A traditional game., ja: 伝統ゲームです。}
accent: "#7a4a21"
cover: mill
emblem: emblem
engine: engine.py

words:
  white-hand: {en: White’s hand, ja: 白の手駒}
  black-hand: {en: Black’s hand, ja: 黒の手駒}

terms:
  - name: {en: man, ja: 駒}
    meaning: {en: A playing piece., ja: 盤に置いて動かすもの。}
    rule: place
  - name: {en: mill, ja: ミル}
    meaning: {en: Three men of one colour along one line., ja: 1本の線の上に並んだ、同じ色の駒3個。}
    rule: mill

parts:
  - kind: line-board
    name: {en: 1 board, ja: 盤 1枚}
    lines: [A7-D7-G7, B6-D6-F6, C5-D5-E5, A4-B4-C4, E4-F4-G4, C3-D3-E3, B2-D2-F2, A1-D1-G1,
            A1-A4-A7, B2-B4-B6, C3-C4-C5, D5-D6-D7, D1-D2-D3, E3-E4-E5, F2-F4-F6, G1-G4-G7]
  - kind: stones
    name: {en: "${men} men of each colour", ja: "白と黒の駒 各${men}個"}
    count: ${men}
