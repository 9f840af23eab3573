format: 1
title: "Dice"
goal: {en: "Be first to the end of the track, without rolling once too often.", ja: "振りすぎに気をつけて、いちばん先にゴールしましょう。"}
players: 2-4
minutes: 10
needs: [dice]
cover: advance
emblem: emblem

# This game names no engine, so its figures are drawn as written. The prose and the parts both quote this setting.
settings:
  finish: 48

words:
  rolls: {en: "This turn’s rolls", ja: "この手番の出目"}
  steps: {en: "Steps", ja: "進む数"}

parts:
  - kind: form
    name: {en: "1 track", ja: "コース 1枚"}
    title: {en: "The track", ja: "コース"}
    size: [190, 210]
    blocks:
      - track: {first: 0, last: "${finish}", columns: 7, marked: [0, "${finish}"]}
  - kind: dice
    name: {en: "1 die", ja: "サイコロ 1個"}
    count: 1
  - kind: chips
    name: {en: "4 markers", ja: "駒 4個"}
    counts: {1: 1, 2: 1, 3: 1, 4: 1}
