format: 1
title: {en: Low Tide, ja: 潮だまり}
goal:
  en: Gather the best finds from the beach before the waves wash them away.
  ja: 波にさらわれる前に、浜の宝物をいちばん多く拾いましょう。
players: 2-4
minutes: 15
needs: [printed-kit]
accent: "#1d6a86"
cover: gather
emblem: emblem

pieces:
  shell: {count: 9, tile: true}
  starfish: {count: 9, tile: true}
  crab: {count: 9, tile: true}
  glass: {count: 9, tile: true}
  pearl: {count: 9, tile: true}
  wave: {count: 11, tile: true}
  gull: {count: 4, tile: true}

settings:
  beach: 4

words:
  beach: {en: The beach, ja: 浜}
  bucket: {en: Your bucket, ja: バケツ}

parts:
  - kind: deck
    name: {en: 60 cards, ja: カード 60枚}
    data: cards.csv
    layout: layout.yaml
