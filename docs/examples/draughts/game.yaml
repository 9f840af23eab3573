format: 1
title: {en: Draughts, ja: チェッカー}
goal:
  en: Jump your opponent’s pieces, until none is left that can move.
  ja: 相手の駒を跳び越えて取り、動かせる駒をなくしましょう。
minutes: 15-30
needs: [printed-kit]
credit: {en: A traditional game., ja: 伝統ゲームです。}
accent: "#8a2f2a"
cover: chain
emblem: emblem
engine: engine.py

board:
  kind: squares
  size: 8
  names: draughts

words:
  man: {en: man, ja: 兵}
  king: {en: king, ja: キング}

moves:
  jump:
    en: "{player} <jumps|jump> from {from} to {to}"
    ja: "{player}が{from}から{to}へ<跳びます|跳ぶ>"
events:
  promoted:
    en: The man on {places} is crowned
    ja: "{places}の兵がキングになります"

terms:
  - name: {en: man, ja: 兵}
    meaning: {en: A piece that has not been crowned., ja: まだキングになっていない駒。}
    rule: step
  - name: {en: jump, ja: ジャンプ}
    meaning: {en: "A move over an enemy piece, which captures it.", ja: 相手の駒を跳び越えて取ること。}
    rule: jump
  - name: {en: king, ja: キング}
    meaning: {en: "A crowned piece, which can also go backwards.", ja: いちばん奥の列に着き、後ろへも進めるようになった駒。}
    rule: crown

parts:
  - kind: board
    name: {en: 1 board, ja: 盤 1枚}
  - kind: pieces
    name: {en: "12 pieces of each colour, with a crown on the back", ja: 黒と白の駒 各12個（裏は王冠）}
    size: 26
    pieces:
      black-man: {shape: stone, seat: black, count: 12, back: black-king}
      black-king: {shape: stone, seat: black, face: king}
      white-man: {shape: stone, seat: white, count: 12, back: white-king}
      white-king: {shape: stone, seat: white, face: king}
