format: 1
title:
  en: Twenty-Three Invented Games
  ja: 創作ゲーム二十三選
tagline:
  en: Games for stones, dice, cards and an open floor, ready to print and play tonight.
  ja: 碁石、サイコロ、トランプ、そして体ひとつ。印刷すれば今夜から遊べます。
credit:
  en: >-
    Invented by a Japanese hobbyist whose name is not known.
    The wording, the pictures and all that is marked as a ruling or a repair are the editors’.
  ja: 考案者は、名前の伝わっていない日本の愛好家です。文章と図、および「裁定」「修正」と記した部分は編者によるものです。
families:
  stones:
    name: {en: Games with go stones, ja: 碁石のゲーム}
    about:
      en: Two players, a grid and no luck at all.
      ja: 碁盤と碁石で遊ぶ、運の入らない2人対戦です。
    accent: "#27497a"
    games: [new-go, neo-go, pull-go, stone-lines, cross-pincer, launchers]
  dice:
    name: {en: Dice and tile games, ja: サイコロとタイルのゲーム}
    about:
      en: Races, raids and a dungeon, where luck deals and you decide.
      ja: 運をどう生かすかが問われる、競走と合戦と探検です。
    accent: "#2c6145"
    games: [spiral-tower, worlds-edge, dice-shogi, card-dungeon]
  cards:
    name: {en: Card games, ja: トランプのゲーム}
    about:
      en: Bluffing, sums, wagers and war, all from one ordinary deck.
      ja: 読み合い、計算、賭け、合戦。トランプ1組で遊べます。
    accent: "#8c2f39"
    games: [secret-number, target-number, horse-race, fugitive, card-army, life-draw, merchant]
  action:
    name: {en: Action and party games, ja: アクションとパーティーのゲーム}
    about:
      en: For quick hands, quick feet and a crowd.
      ja: 手先と体と想像力を使って、にぎやかに遊びます。
    accent: "#8a4a12"
    games: [kabaam, balloon-duel, marble-duel, stone-pusher, story-universe, runner-detective]
parts:
  - kind: playing-cards
    name: {en: A deck of 54 cards, ja: トランプ 54枚}
  - kind: dice
    name: {en: "Dice, 4 white and 4 black", ja: サイコロ 白4個・黒4個}
    count: 4
    colours: [white, black]
  - kind: stones
    name: {en: "Go stones, 48 of each colour", ja: 碁石 黒白各48個}
    count: 48
  - kind: chips
    name: {en: "Chips worth 1, 5 and 25", ja: チップ（1・5・25）}
    counts: {1: 42, 5: 20, 25: 8}
  - kind: board
    name: {en: A 9 × 9 go board, ja: 9路盤}
