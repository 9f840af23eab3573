format: 1
title: {en: Othello, ja: オセロ}
goal:
  en: Trap your opponent’s discs to turn them over, and end with more of your colour.
  ja: 相手の石をはさんで裏返し、最後に自分の色を多く残しましょう。
minutes: 15-30
needs: [printed-kit]
credit:
  en: The game is also known as Reversi. The name Othello is its owner’s trademark.
  ja: リバーシとも呼ばれるゲームです。「オセロ」は権利者の商標です。
accent: "#27664a"
cover: count
emblem: emblem
engine: engine.py

board:
  kind: squares
  size: ${size}
  names: othello
  colour: felt

events:
  flipped:
    en: "{seat} turns over <one disc|{count} discs>"
    ja: "{seat}は石を{count}個裏返します"

terms:
  - name: {en: disc, ja: 石}
    meaning: {en: "A piece, black on one side and white on the other.", ja: 片面が黒、もう片面が白の駒。}
    rule: place
  - name: {en: trap, ja: はさむ}
    meaning:
      en: To close a straight, unbroken row of enemy discs between the disc that you play and another of yours.
      ja: まっすぐ切れ目なく並んだ相手の石の両端を、打った石と自分の石でふさぐこと。
    rule: place
  - name: {en: pass, ja: パス}
    meaning: {en: To miss a turn for want of a move., ja: 打てるマスがなく、手番を飛ばすこと。}
    rule: pass

parts:
  - kind: board
    name: {en: 1 board, ja: 盤 1枚}
  - kind: pieces
    name: {en: "${size * size} discs, black on one side and white on the other", ja: "黒と白が表裏の石 ${size * size}個"}
    size: 26
    pieces:
      black-side: {shape: stone, seat: black, count: "${size * size}", back: white-side}
      white-side: {shape: stone, seat: white}
