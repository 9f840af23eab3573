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
    name: {en: "{count} cards", ja: "カード {count}枚"}
    note: {en: "45 finds, 15 perils and 12 tools.", ja: 宝物45枚、災難15枚、道具12枚です。}
    data: cards.csv
    layout: layout.yaml
  - kind: tuck-box
    name: {en: 1 box, ja: 箱 1個}
    background: "#14506b"
    front:
      art: cover
      regions:
        title: {box: [4, 13, 57, 19], text: {en: Low Tide, ja: 潮だまり}, font: fredoka, size: 36, bold: true,
                colour: white, text_stroke: "#14506b", text_stroke_width: 0.6, shadow: "#0b2c4d",
                shadow_offset: [0, 0.8], align: centre, valign: middle}
        shell: {box: [6, 70, 15, 15], art: shell, turn: -20}
        starfish: {box: [45, 71, 15, 15], art: starfish, turn: 15}
        crab: {box: [19, 59, 27, 27], art: crab}
    back:
      art: scales
      regions:
        panel: {box: [6, 14, 53, 62], fill: "#fffaf0", radius: 3}
        finds: {box: [8, 18, 49, 12], text: "[[shell]][[starfish]][[crab]][[glass]][[pearl]]", size: 21, align: centre}
        blurb:
          box: [10, 31, 45, 31]
          text:
            en: "The sea has gone out, and the best finds lie lowest.\n*Search once more, or gather before the wave?*"
            ja: "潮が引いた浜では、\n低い所ほどよい宝物。\nもう1枚探すか、\n波が来る前に拾うか。"
          size: 11
          align: centre
          valign: middle
        facts: {box: [9, 64, 47, 8], text: {en: 2–4 players · 15 minutes, ja: 2〜4人・15分}, font: fredoka, bold: true,
                fill: accent, radius: 4, colour: white, align: centre, valign: middle}
    side: &spine {text: {en: Low Tide, ja: 潮だまり}, font: fredoka, colour: "#fff3cf"}
    end: *spine
