format: 1
title: {en: Stone Lines, ja: 石列《せきれつ》}
goal:
  en: Line up two stones against one, or close both ends of an enemy line, and be first to take ${target} prisoners.
  ja: 石を2個並べて相手の1個に突き当てるか、両端からはさみ、先に${target}個取りましょう。
engine: stone-lines
minutes: 10-20
needs: [go-set]
cover: cover
emblem: emblem

words:
  goal-original:
    en: Meet a short line with a longer one, or close both of its ends, and pull ahead in prisoners.
    ja: 相手より長い列を突き当てるか、両端からはさみ、取り石の差を広げましょう。
  option-margin: {en: Lead that wins, ja: 勝ちになるリード}
  option-target: {en: Prisoners that win, ja: 勝ちになる取り石の数}

terms:
  - name: {en: Run, ja: 列《れつ》}
    meaning: {en: An unbroken line of one colour along a row or a column., ja: 縦か横にすき間なく並んだ、同じ色の石。}
    rule: two-on-one
  - name: {en: End to end, ja: 突《つ》き当《あ》たる}
    meaning: {en: Said of two runs that touch and lie on the same line., ja: 2つの列が、同じ直線の上で端を接すること。}
    rule: two-on-one
  - name: {en: Sandwich, ja: はさみ取《ど》り}
    meaning: {en: An enemy run with one of your stones at each end., ja: 相手の列の両端を、自分の石でふさいで取ること。}
    rule: sandwich
  - name: {en: Prisoner, ja: 取《と》り石《いし》}
    meaning: {en: An enemy stone that you have captured., ja: 取った相手の石。}
    rule: capture
  - name: {en: Ambusher, ja: 伏兵《ふくへい》}
    meaning: {en: "In the Original edition, an extra stone that costs one prisoner.", ja: 原案で、取り石1個と引き換えに追加で置く石。}
    rule: ambush
  - name: {en: Lead, ja: リード}
    meaning: {en: How many more prisoners you hold than your opponent., ja: 自分の取り石が、相手より何個多いか。}
    rule: lead

parts:
  - kind: board
    name: {en: 1 board, ja: 盤 1枚}
    note: {en: "${size} × ${size} lines. Stones go on the crossings.", ja: "${size}路盤です。石は線の交点に置きます。"}
    size: ${size}
  - kind: stones
    name: {en: Black and white stones, ja: 黒石と白石}
    note:
      en: "${size * size // 2 + 3 + max(target, margin)} of each. If they run out, use coins."
      ja: "各${size * size // 2 + 3 + max(target, margin)}個です。足りなくなったら硬貨などで代用します。"
    count: ${size * size // 2 + 3 + max(target, margin)}
  - kind: form
    id: track
    name: {en: 1 lead track, ja: リード表 1枚}
    note: {en: Use spare stones as markers., ja: 余った石を目印に使います。}
    size: [194, "${108 + 19 * ((target - 1) // 10) + 18 * ((margin - 1) // 5)}"]
    stock: card
    title: {en: Lead track, ja: リード表}
    blocks:
      - heading: {en: "Revised edition: prisoners, with one marker each", ja: 改案：取り石の数（目印は1人1個）}
      - track: {first: 1, last: "${target}", columns: "${min(target, 10)}", marked: ["${target}"]}
      - heading: {en: "Original edition: the lead, with no marker when level", ja: 原案：取り石の差（同数なら目印を外す）}
      - columns:
          - - text: {en: "[[black]] Black leads by", ja: "[[black]] 黒のリード"}
              align: centre
            - track: {first: "${margin}", last: 1, columns: "${min(margin, 5)}", marked: ["${margin}"]}
          - - text: {en: "[[white]] White leads by", ja: "[[white]] 白のリード"}
              align: centre
            - track: {first: 1, last: "${margin}", columns: "${min(margin, 5)}", marked: ["${margin}"]}

moves:
  ambush:
    en: "{player} <places|place> an ambusher on {place}"
    ja: "{player}が{place}に伏兵を<置きます|置く>"
  slide:
    en: "{player} <slides|slide> {place} {direction}"
    ja: "{player}が{place}の石を{direction}へ<滑らせます|滑らせる>"
  slide-line:
    en: "{player} <slides|slide> the stones from {first} to {last} {direction}"
    ja: "{player}が{first}から{last}までの石を{direction}へ<滑らせます|滑らせる>"

events:
  put-back:
    en: "{seat} puts <a prisoner|{count} prisoners> back in the bowl"
    ja: "{seat}は取り石を{count}個、相手に返します"
  handed-over:
    en: "{seat} hands over <a stone as a prisoner|{count} stones as prisoners>"
    ja: "{seat}は自分の石を{count}個、取り石として渡します"
