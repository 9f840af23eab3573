format: 1
title: "Card"
goal: {en: "Gather the most gold, but leave before the storm.", ja: "嵐が来る前に引き上げて、いちばん多くの金貨を集めましょう。"}
players: 2-4
minutes: 10
needs: [printed-kit]
cover: haul
emblem: emblem

# This game names no engine, so its figures are checked only against these pieces. Each has a picture in art/.
pieces:
  coin: {count: 10, tile: true}
  gem: {count: 4, tile: true}
  storm: {count: 4, tile: true}

settings:
  target: 12

words:
  haul: {en: "Your haul", ja: "今回の収穫"}
  gold: {en: "Gold", ja: "金貨"}
  coin: {en: "coin", ja: "コイン"}
  gem: {en: "gem", ja: "宝石"}
  storm: {en: "storm", ja: "嵐"}

parts:
  - kind: deck
    name: {en: "18 cards", ja: "カード 18枚"}
    data: cards.csv
