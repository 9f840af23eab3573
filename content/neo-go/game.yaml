format: 1
title: {en: Neo Go, ja: ネオ碁《ご》}
goal:
  en: Spread your influence with lines of stones, until your opponent has nowhere left to play.
  ja: 石の列で「領域価」を広げ、相手の打てる場所をなくしましょう。
engine: neo-go
minutes: 20-40
needs: [go-set]
cover: cover
emblem: emblem

words:
  option-margin: {en: Lead that captures, ja: 石を取るのに必要な差}

terms:
  - name: {en: Run, ja: 列《れつ》}
    meaning: {en: An unbroken straight line of stones of one colour. One stone is enough., ja: すき間なく一直線に並んだ同じ色の石。1個でも列です。}
    rule: influence
  - name: {en: Influence, ja: 領域価《りょういきか》}
    meaning:
      en: >-
        The number of your stones in runs that start next to a point and lead straight away from it. In the Revised
        edition, a stone on the point adds 1.
      ja: ある点のとなりからまっすぐ外へ伸びる、自分の列の石の合計。改案では、その点の石も数えます。
    rule: influence
  - name: {en: Lead, ja: 差《さ》}
    meaning: {en: "Your influence on a point, less your opponent’s.", ja: ある点での自分の領域価から、相手の領域価を引いた数。}
    rule: entry
  - name: {en: Prisoner, ja: 取《と》り石《いし》}
    meaning: {en: A captured stone. It keeps its colour., ja: 取った相手の石。色は変わりません。}
    rule: overpower
  - name: {en: Group, ja: 連《れん》}
    meaning: {en: "In the Original edition, stones of one colour joined along the lines.", ja: 原案で、線に沿ってつながった同じ色の石のまとまり。}
    rule: surround
  - name: {en: Liberty, ja: 呼吸点《こきゅうてん》}
    meaning: {en: "In the Original edition, an empty point next to a group.", ja: 原案で、連の上下左右にある空点。}
    rule: surround

parts:
  - kind: board
    name: {en: 1 board, ja: 盤 1枚}
    note: {en: "${size} × ${size} lines. Stones go on the crossings.", ja: "${size}路盤です。石は線の交点に置きます。"}
    size: ${size}
  - kind: stones
    name: {en: Black and white stones, ja: 黒石と白石}
    note:
      en: "${size * size // 2 + 8} of each. If they run out, use coins."
      ja: "各${size * size // 2 + 8}個です。不足分は硬貨で補います。"
    count: ${size * size // 2 + 8}

moves:
  return:
    en: "{player} <places|place> a prisoner on {place}"
    ja: "{player}が取り石を{place}に<置きます|置く>"

events:
  price:
    en: "{seat} pays <one more prisoner|{count} more prisoners>"
    ja: "{seat}は取り石をさらに{count}個支払います"
