format: 1
figures:
  - id: haul
    position:
      rows:
        - {label: stock, pieces: [card, card, card], layout: stack}
        - {label: haul, pieces: [coin, gem, coin]}
      counters: {gold: 5}
    shows: [bank]
    caption: {en: "Stop now, and you score ${after.counters.gold} gold.", ja: "ここでやめれば、金貨${after.counters.gold}枚を得ます。"}

  - id: storm
    position:
      rows:
        - {label: haul, pieces: [coin, gem, storm]}
      counters: {gold: 0}
    shows: [storm]
    caption: {en: "One card too many: the storm takes everything.", ja: "1枚めくりすぎました。嵐ですべてを失います。"}
