format: 1
title: {en: Balloon Duel, ja: 風船打《ふうせんう》ち}
goal:
  en: Bat a balloon past your opponent and land it behind their home, but keep your feet out of the free zone.
  ja: 間にあるフリーゾーンを踏まずに風船を打ち合い、相手の陣地の向こうへ落としましょう。
engine: balloon-duel
minutes: 5-15
needs: [balloon, space]
cover: cover
emblem: emblem

words:
  gear: {en: Gear, ja: 道具}
  allowed: {en: Allowed, ja: 使えるもの}
  not-allowed: {en: Not allowed, ja: 使えないもの}
  hands: {en: "Hands, feet", ja: 手と足}
  fan: {en: Paper fan, ja: うちわ}
  newspaper: {en: Newspaper, ja: 新聞紙の棒}
  towel: {en: Soft towel, ja: タオル}
  scissors: {en: Sharp, ja: 鋭いもの}
  pan: {en: Heavy, ja: 重いもの}
  broom: {en: Long, ja: 長いもの}
  dart: {en: Thrown, ja: 投げるもの}
  court: {en: "The court, at {0} points to {1}", ja: "{0}対{1}のコート"}
  points: {en: "{0}: {1}", ja: "{0} {1}点"}
  free-zone: {en: Free zone, ja: フリーゾーン}
  home-of: {en: "{0}’s home", ja: "{0}の陣地"}

terms:
  - name: {en: Free zone, ja: フリーゾーン}
    meaning: {en: The strip between the homes. Its air is open and its floor is not., ja: 2つの陣地の間の帯。空中は自由に使えますが、床は踏めません。}
    rule: air
  - name: {en: Home, ja: 陣地《じんち》}
    meaning: {en: The zone that you serve from. The floor to defend is behind it., ja: サーブを打つ場所。守るのは、その後ろの床です。}
    rule: serve
  - name: {en: Back line, ja: バックライン}
    meaning: {en: The edge of a home that is furthest from the free zone., ja: 陣地の、フリーゾーンから遠いほうの辺。}
    rule: point
  - name: {en: Rally, ja: ラリー}
    meaning: {en: "Play from a serve until a landing or a fault.", ja: サーブから、風船が落ちるか反則が起きるまで。}
    rule: hit
  - name: {en: Gear, ja: 道具《どうぐ》}
    meaning: {en: What you hit the balloon with., ja: 風船を打つのに使うもの。}
    rule: gear

parts:
  - kind: item
    name: {en: A balloon and tape, ja: 風船とテープ}
    note: {en: "A middle-sized balloon, a spare, and masking tape.", ja: 中くらいの風船と予備、マスキングテープを用意します。}
    symbols: [balloon, tape]
  - kind: item
    id: gear
    name: {en: "Gear, if you like", ja: 好みの道具}
    note: {en: A paper fan or a rolled newspaper each., ja: うちわや、丸めた新聞紙を1人に1つ。}
    symbols: [fan, newspaper]
  - kind: form
    id: plan
    name: {en: 1 court plan, ja: コート図 1枚}
    note: {en: For marking out the floor., ja: 床に線を引くときに使います。}
    size: [190, 150]
    title: {en: Court plan, ja: コート図}
    blocks:
      - figure: court
      - heading: {en: Marking out, ja: 線の引き方}
      - text:
          en: "**1.** Tape four parallel lines on the floor, each ${zone_width} cm long and ${zone_depth} cm from the next."
          ja: "**1.** 長さ${zone_width} cmのテープを4本、${zone_depth} cm間隔で平行に貼ります。"
      - text:
          en: "**2.** Join their ends, to make a home, the free zone and another home."
          ja: "**2.** 両端をつなぐと、陣地、フリーゾーン、陣地の3つができます。"
      - text:
          en: "**3.** Leave at least a metre of clear floor behind each home. Put the signs on a wall or a chair, never underfoot."
          ja: "**3.** 陣地の後ろは1 m以上空けます。標識は壁やいすに貼り、足元には置きません。"
      - heading: {en: Before you serve, ja: 始める前に}
      - text:
          en: Move anything that could break or trip you, and keep onlookers well back. Use nothing sharp, heavy, long or thrown.
          ja: 割れものやつまずくものを片づけ、見物の人には離れてもらいます。鋭いもの、重いもの、長いもの、投げるものは使いません。
  - kind: form
    id: signs
    name: {en: 5 zone signs, ja: 標識 5枚}
    note: {en: Put them up beside the court., ja: コートの横に貼ります。}
    variants:
      - title: {en: Home, ja: 陣地}
        blocks:
          - {heading: A, size: 140, align: centre}
          - {text: {en: Serve from here., ja: サーブはここから}, size: 24, align: centre}
      - title: {en: Home, ja: 陣地}
        blocks:
          - {heading: B, size: 140, align: centre}
          - {text: {en: Serve from here., ja: サーブはここから}, size: 24, align: centre}
      - title: {en: Free zone, ja: フリーゾーン}
        blocks:
          - {symbol: fan, height: 40}
          - {heading: {en: No feet!, ja: 踏まない！}, size: 60, align: centre}
          - {text: {en: The air above is open to both., ja: 空中はどちらも使えます}, size: 24, align: centre}
      - title: {en: Back line, ja: バックライン}
        count: 2
        blocks:
          - {symbol: balloon, height: 40}
          - {heading: {en: 1 point, ja: 1点}, size: 60, align: centre}
          - {text: {en: for a landing beyond this line, ja: この線の向こうに落とせば得点}, size: 24, align: centre}
  - kind: form
    id: scores
    name: {en: 1 score sheet, ja: 得点表 1枚}
    note: {en: Room for eight games., ja: 8試合ぶん記録できます。}
    title: {en: Score sheet, ja: 得点表}
    blocks:
      - fields: [{en: Player A, ja: Aさん}, {en: Player B, ja: Bさん}]
      - table:
          header: [{en: Game, ja: 試合}, {en: First serve, ja: 最初のサーブ}, {en: A’s points, ja: Aさんの得点}, {en: B’s points, ja: Bさんの得点}, {en: Winner, ja: 勝者}]
          blank: 8
          numbered: true
          widths: [1, 2, 3, 3, 2]
      - text: {en: "The serve changes after every point. First to ${target} wins.", ja: "1点ごとにサーブを交代します。${target}点先取で勝ちです。"}

moves:
  take:
    en: "{player} <chooses|choose> the gear “{gear}”"
    ja: "{player}が道具に「{gear}」を<選びます|選ぶ>"
  serve:
    en: "{seat} serves"
    ja: "{seat}がサーブ<します|する>"
  "step {seat} -{number}":
    en: "{seat} steps down {number} cm from the middle, on A’s side"
    ja: "{seat}が中央からA側へ{number} cmの位置を<踏みます|踏む>"
  step:
    en: "{seat} steps down {x} cm from the middle, on B’s side"
    ja: "{seat}が中央からB側へ{x} cmの位置を<踏みます|踏む>"
  "hit {seat} -{number}":
    en: "{seat} hits the balloon {number} cm from the middle, on A’s side"
    ja: "{seat}が中央からA側へ{number} cmの位置で風船を<打ちます|打つ>"
  hit:
    en: "{seat} hits the balloon {x} cm from the middle, on B’s side"
    ja: "{seat}が中央からB側へ{x} cmの位置で風船を<打ちます|打つ>"
  "kick {seat} -{number}":
    en: "{seat} kicks the balloon {number} cm from the middle, on A’s side"
    ja: "{seat}が中央からA側へ{number} cmの位置で風船を<けります|ける>"
  kick:
    en: "{seat} kicks the balloon {x} cm from the middle, on B’s side"
    ja: "{seat}が中央からB側へ{x} cmの位置で風船を<けります|ける>"
  "fan {seat} -{number}":
    en: "{seat} fans the balloon {number} cm from the middle, on A’s side"
    ja: "{seat}が中央からA側へ{number} cmの位置で風船を<あおぎます|あおぐ>"
  fan:
    en: "{seat} fans the balloon {x} cm from the middle, on B’s side"
    ja: "{seat}が中央からB側へ{x} cmの位置で風船を<あおぎます|あおぐ>"
  parry:
    en: "{seat} parries"
    ja: "{seat}が<受け流します|受け流す>"
  hold:
    en: "{seat} holds the balloon"
    ja: "{seat}が風船を<つかみます|つかむ>"
  "land -{number}":
    en: "the balloon lands {number} cm from the middle, on A’s side"
    ja: "風船が中央からA側へ{number} cmの位置に<落ちます|落ちる>"
  land:
    en: "the balloon lands {x} cm from the middle, on B’s side"
    ja: "風船が中央からB側へ{x} cmの位置に<落ちます|落ちる>"
  "land -{number} {number2}":
    en: "the balloon lands {number} cm along on A’s side, and {number2} cm across"
    ja: "風船が中央からA側へ{number} cm、横へ{number2} cmの位置に<落ちます|落ちる>"
  land-across:
    en: "the balloon lands {x} cm along on B’s side, and {y} cm across"
    ja: "風船が中央からB側へ{x} cm、横へ{y} cmの位置に<落ちます|落ちる>"
  burst:
    en: "the balloon bursts"
    ja: "風船が<割れます|割れる>"

events:
  point:
    en: "{seat} scores <a point|{count} points>"
    ja: "{seat}に{count}点入ります"
