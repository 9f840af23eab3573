format: 1
title: {en: New Go, ja: ニュー囲碁《いご》}
goal:
  en: Fence off more of the board than your opponent, with stones that keep the enemy at arm’s length.
  ja: 相手を寄せつけない「領域」を使い、相手より広い陣地を囲いましょう。
engine: new-go
minutes: 15-30
needs: [go-set]
cover: cover
emblem: emblem

words:
  setting-centre_opening-false: {en: if the centre opening is banned, ja: 初手中央を禁止する場合}
  goal-original:
    en: Keep the enemy at arm’s length, until your opponent has nowhere left to play.
    ja: 相手を寄せつけない「領域」を広げ、相手の打つ場所をなくしましょう。
  edition-capture: {en: Capture, ja: 石取り版}
  edition-enclosure: {en: Enclosure, ja: 囲陣版}
  option-centre_opening: {en: Allow a first stone in the centre, ja: 初手を中央に打てる}

terms:
  - name: {en: Zone, ja: 領域《りょういき》}
    meaning: {en: "The points directly above, below, left and right of a stone.", ja: 石の上下左右にある点。}
    rule: zone
  - name: {en: Shared point, ja: 公域《こういき》}
    meaning: {en: An empty point that lies in both players’ zones., ja: 黒と白の両方の領域に入っている空点。}
    rule: shared
  - name: {en: Group, ja: 連《れん》}
    meaning: {en: Stones of one colour joined along the lines., ja: 線に沿ってつながった同じ色の石のまとまり。}
    rule: capture
  - name: {en: Liberty, ja: 呼吸点《こきゅうてん》}
    meaning: {en: An empty point next to a group., ja: 連のとなりにある空点。}
    rule: capture
  - name: {en: Prisoner, ja: 取《と》り石《いし》}
    meaning: {en: A captured stone. It keeps its colour., ja: 取った相手の石。色は変わりません。}
    rule: capture
  - name: {en: Territory, ja: 囲陣《いじん》}
    meaning: {en: An empty region bordered by stones of one colour only., ja: 一方の色の石だけに囲まれた、ひと続きの空点。}
    rule: enclosed
  - name: {en: Settled point, ja: 自陣《じじん》}
    meaning: {en: A point of territory that touches a stone., ja: 囲陣のうち、石に接している点。}
    rule: settled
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
  send:
    en: "{player} <sends|send> a prisoner in at {place}"
    ja: "{player}が取り石を{place}に<送り込みます|送り込む>"
