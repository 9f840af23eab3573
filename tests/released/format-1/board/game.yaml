format: 1
title: "Board"
goal: {en: "Surround more of a small board than your opponent does.", ja: "小さな盤で、相手より広い場所を囲みましょう。"}
minutes: 10-15
needs: [go-set]
cover: count
emblem: emblem

# A bundled engine replays every figure. This one is ordinary go, on a smaller board.
engine: go
settings:
  size: 7
  komi: 4.5

parts:
  - kind: board
    name: {en: "1 board", ja: "盤 1枚"}
    size: ${size}
  - kind: stones
    name: {en: "25 stones of each colour", ja: "黒石と白石 各25個"}
    count: 25
