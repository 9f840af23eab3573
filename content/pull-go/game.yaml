format: 1
title: {en: Pull Go, ja: 引《ひ》き寄《よ》せ碁《ご》}
goal:
  en: Hold more of the board than your opponent, in a game of go where each new stone is a magnet.
  ja: 打った石が磁石になる囲碁です。相手より広く盤を占めましょう。
engine: pull-go
minutes: 20-40
needs: [go-set]
cover: cover
emblem: emblem

terms:
  - name: {en: Group, ja: 連《れん》}
    meaning: {en: Stones of one colour joined along the lines., ja: 線に沿ってつながった同じ色の石のまとまり。}
    rule: capture
  - name: {en: Liberty, ja: 呼吸点《こきゅうてん》}
    meaning: {en: An empty point next to a group., ja: 連のとなりにある空点。}
    rule: capture
  - name: {en: Prisoner, ja: 取《と》り石《いし》}
    meaning: {en: A captured stone. It scores nothing., ja: 取った相手の石。得点にはなりません。}
    rule: capture
  - name: {en: Atari, ja: アタリ}
    meaning: {en: The state of a group with one liberty left., ja: 連の呼吸点が残り1つになった状態。}
    rule: capture
  - name: {en: Eye, ja: 眼《め》}
    meaning: {en: An empty point that one group surrounds., ja: 1つの連に囲まれた空点。}
    rule: capture-first
  - name: {en: Ko, ja: コウ}
    meaning: {en: A shape in which two players could capture back and forth for ever., ja: 互いに取り返し続けられる形。}
    rule: repeat
  - name: {en: Partner, ja: 相方《あいかた》}
    meaning: {en: Your nearest stone in the direction from which you pull., ja: 引く方向で、打った石に一番近い自分の石。}
    rule: pull
  - name: {en: Territory, ja: 地《じ》}
    meaning: {en: An empty region bordered by stones of one colour only., ja: 一方の色の石だけに囲まれた、ひと続きの空点。}
    rule: score
  - name: {en: Komi, ja: コミ}
    meaning: {en: "The ${komi} points that White adds for moving second.", ja: "後手の白に加える${komi}点。"}
    rule: score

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
  "{point}:N":
    en: "{player} <plays|play> {point} and <pulls|pull> from above"
    ja: "{player}が{point}に打ち、上から石を<引きます|引く>"
  "{point}:E":
    en: "{player} <plays|play> {point} and <pulls|pull> from the right"
    ja: "{player}が{point}に打ち、右から石を<引きます|引く>"
  "{point}:S":
    en: "{player} <plays|play> {point} and <pulls|pull> from below"
    ja: "{player}が{point}に打ち、下から石を<引きます|引く>"
  "{point}:W":
    en: "{player} <plays|play> {point} and <pulls|pull> from the left"
    ja: "{player}が{point}に打ち、左から石を<引きます|引く>"
