format: 1
title: {en: Hex, ja: ヘックス}
goal:
  en: Join your two sides of the board with an unbroken chain of stones.
  ja: 自分の色の2つの辺を、切れ目なく石でつなぎましょう。
minutes: 15-30
needs: [printed-kit]
credit:
  en: Hex was invented by Piet Hein in 1942.
  ja: ヘックスは、1942年にピート・ハインが考案したゲームです。
accent: "#1f5f6b"
cover: connect
emblem: emblem
engine: engine.py

board:
  kind: hexes
  size: ${size}
  sides: [black, white, black, white]

moves:
  swap:
    en: "{player} <swaps|swap>"
    ja: "{player}が<スワップします|スワップする>"
events:
  swapped:
    en: The black stone on {places} gives way to a white one on its mirror hex
    ja: "{places}の黒石を除き、対称なマスに白石を置きます"

terms:
  - name: {en: hex, ja: マス}
    meaning: {en: One of the board’s six-sided spaces., ja: 盤の六角形の1つ1つ。}
    rule: place
  - name: {en: swap, ja: スワップ}
    meaning: {en: To take Black’s opening for your own., ja: 黒の初手を、白が自分の手にすること。}
    rule: swap
  - name: {en: chain, ja: つながり}
    meaning: {en: "Stones of one colour, each touching the next.", ja: となりどうしで続いている、同じ色の石。}
    rule: connect

parts:
  - kind: board
    name: {en: 1 board, ja: 盤 1枚}
  - kind: stones
    name:
      en: ${(size * size + 1) // 2} stones of each colour
      ja: 黒と白の石 各${(size * size + 1) // 2}個
    count: ${(size * size + 1) // 2}
