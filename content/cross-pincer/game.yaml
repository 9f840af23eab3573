format: 1
title: {en: Cross Pincer, ja: 十字《じゅうじ》はさみ碁《ご》}
goal:
  en: Slide your stones like rooks, and be the first to catch an enemy stone between two of yours.
  ja: 石を飛車のように動かし、相手の石を先にはさみましょう。
engine: cross-pincer
minutes: 5-10
needs: [go-set]
cover: cover
emblem: emblem

words:
  setting-runs-true: {en: long sandwiches, ja: 長いはさみ}
  option-runs: {en: Capture whole runs, ja: 並んだ石もまとめて取る}

terms:
  - name: {en: Point, ja: 点《てん》}
    meaning: {en: "A place where two lines meet, edges and corners included.", ja: 線と線の交点。盤の端や隅も含みます。}
    rule: move
  - name: {en: Sandwich, ja: はさみ}
    meaning:
      en: One enemy stone directly between two of yours, in a row or a column.
      ja: 相手の石1個の上と下、または左と右の両どなりに、自分の石がある形。
    rule: sandwich
  - name: {en: Position, ja: 局面《きょくめん》}
    meaning: {en: "Where all the stones stand, and whose turn it is.", ja: すべての石の配置と、どちらの手番か。}
    rule: repetition

parts:
  - kind: board
    stock: card
    name: {en: 1 board, ja: 盤 1枚}
    note: {en: "${size} × ${size} lines, with the starting points marked.", ja: "${size}路盤です。最初に石を置く点に印があります。"}
    size: ${size}
    black: [centre-column]
    white: [centre-row]
  - kind: stones
    name: {en: Black and white stones, ja: 黒石と白石}
    note: {en: "One for each mark, and a spare of each colour.", ja: 印の数だけ使います。残りは予備です。}
    count: ${size}

moves:
  slide:
    en: "{player} <slides|slide> from {from} to {to}"
    ja: "{player}が{from}の石を{to}へ<動かします|動かす>"
