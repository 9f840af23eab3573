format: 1
title: {en: Stone Pusher, ja: 碁石落《ごいしお》とし}
goal:
  en: Feed one stone into a crowded strip, push, and keep whatever comes out on the far side.
  ja: 碁石を敷きつめた帯に1個を押し込み、向こう側へはみ出した石をもらいましょう。
engine: stone-pusher
minutes: 10-20
needs: [stones]
cover: cover
emblem: emblem

words:
  setting-must_fall-true: {en: only fallen stones, ja: 落ちた石だけ}
  lane: {en: "The lane, with {0} stones in the strip", ja: "帯に石が{0}個あるレーン"}
  near-line: {en: Near line, ja: 手前の線}
  far-line: {en: Far line, ja: 奥の線}

terms:
  - name: {en: Strip, ja: 帯《おび》}
    meaning: {en: "The space between the two lines, packed with stones.", ja: 2本の線の間の、石を敷きつめた場所。}
    rule: add
  - name: {en: Near line, ja: 手前《てまえ》の線《せん》}
    meaning: {en: The line at which the pusher stops., ja: 押し棒を止める線。}
    rule: push
  - name: {en: Far line, ja: 奥《おく》の線《せん》}
    meaning: {en: The line past which stones are won., ja: 越えた石がもらえる線。}
    rule: collect
  - name: {en: Spill, ja: 横《よこ》こぼれ}
    meaning: {en: A stone that is squeezed out at the side of the strip., ja: 帯の横から押し出された石。}
    rule: spill

parts:
  - kind: lane
    name: {en: 1 lane mat, ja: レーンマット 1枚}
    note: {en: The circles show how to pack the strip., ja: 円に合わせて石を並べます。}
    near: {en: "Near line: stop pushing here", ja: 手前の線（ここまで押す）}
    far: {en: Far line, ja: 奥の線}
    text:
      en: Drop or roll one stone on this side. Push up to the near line. Keep what sticks out past the far line.
      ja: こちら側に石を1個落とすか転がし、手前の線まで押します。奥の線からはみ出した石がもらえます。
  - kind: pusher
    name: {en: 1 pusher, ja: 押し棒 1本}
    note: {en: The spine of a notebook works too., ja: ノートの背でも代用できます。}
  - kind: item
    name: {en: Go stones, ja: 碁石}
    note:
      en: "38 for the strip and ${stones} for each player, in any colours."
      ja: "帯に38個と、1人につき${stones}個です。色は問いません。"
    symbols: [black, white]
  - kind: form
    name: {en: 1 round sheet, ja: 記録用紙 1枚}
    note: {en: To count the rounds and each turn’s winnings., ja: ラウンド数と、取った石の数を記録します。}
    size: [190, 190]
    title: {en: Stones won, ja: 取った石}
    blocks:
      - table:
          header: [{en: Round, ja: ラウンド}, A, B, C, D, E, F]
          blank: ${rounds}
          numbered: true
          align: centre
          widths: [1, 1, 1, 1, 1, 1, 1]
      - fields: [{en: Winner, ja: 勝者}, {en: Stones held at the end, ja: 最後の持ち石}]

moves:
  "drop {number} -{number2}":
    en: "{player} <drops|drop> a stone {number2} mm past the near line"
    ja: "{player}が手前の線を{number2} mm越えた位置に石を<落とします|落とす>"
  drop:
    en: "{player} <drops|drop> a stone {gap} mm short of the near line"
    ja: "{player}が手前の線まで{gap} mmの位置に石を<落とします|落とす>"
  "roll {number} -{number2}":
    en: "{player} <rolls|roll> a stone {number2} mm past the near line"
    ja: "{player}が手前の線を{number2} mm越えた位置に石を<転がします|転がす>"
  roll:
    en: "{player} <rolls|roll> a stone {gap} mm short of the near line"
    ja: "{player}が手前の線まで{gap} mmの位置に石を<転がします|転がす>"
  push:
    en: "{player} <pushes|push> up to the near line"
    ja: "{player}が手前の線まで<押します|押す>"
  "push -{number}":
    en: "{player} <stops|stop> pushing {number} mm short of the near line"
    ja: "{player}が手前の線まで{number} mm残して押すのを<やめます|やめる>"
  push-past:
    en: "{player} <pushes|push> {past} mm past the near line"
    ja: "{player}が手前の線を{past} mm越えて<押します|押す>"
  "spill 1":
    en: "a stone spills at the side"
    ja: "石が1個、横に<こぼれます|こぼれる>"
  spill:
    en: "{stones} stones spill at the side"
    ja: "石が{stones}個、横に<こぼれます|こぼれる>"
  over:
    en: "no stone crosses the far line"
    ja: "奥の線を越えた石は<ありません|ない>"
  "over 0":
    en: "a stone just touches the far line"
    ja: "石が奥の線にちょうど<触れます|触れる>"
  "over {number}":
    en: "a stone is {number} mm past the far line"
    ja: "石が奥の線を{number} mm<越えます|越える>"
  overhang:
    en: "stones are {mm} mm past the far line"
    ja: "石が奥の線をそれぞれ{mm} mm<越えます|越える>"

events:
  stones:
    en: "{seat} wins <a stone|{count} stones>"
    ja: "{seat}は石を{count}個獲得します"
