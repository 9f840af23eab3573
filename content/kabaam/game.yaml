format: 1
title: {en: Kabaam, ja: カバーム}
goal:
  en: Hide three pieces behind six screens, under your opponent’s very nose, and bet that they stay hidden.
  ja: 相手の目の前で3つの駒を6枚のついたてに隠し、見破られないほうに賭けましょう。
engine: kabaam
minutes: 10-20
needs: [printed-kit, stones, chips]
cover: cover
emblem: emblem

words:
  setting-form-tent: {en: inverted V, ja: 逆V字形}
  setting-form-folding: {en: folding screen, ja: 屏風形}
  setting-form-l: {en: L screen, ja: L字形}
  hider-sees: {en: "The hider’s side ({0})", ja: "隠す人（{0}）の側から"}
  guesser-sees: {en: "The guesser’s side ({0})", ja: "当てる人（{0}）の側から"}
  option-chips: {en: Chips each, ja: はじめのチップ}
  option-stake: {en: Stake, ja: 賭け金}
  option-hidings: {en: Turns each as hider, ja: 隠す回数}
  option-form: {en: Screens, ja: ついたての形}
  option-form-tablet: {en: Tablet, ja: 位牌形}
  option-form-tent: {en: Inverted V, ja: 逆V字形}
  option-form-l: {en: L, ja: L字形}
  option-form-folding: {en: Folding screen, ja: 屏風形}

terms:
  - name: {en: Screen, ja: ついたて}
    meaning: {en: "A fist-sized cover that stands by itself, numbered 1 to 6.", ja: 握りこぶしほどの大きさの、自立する目隠し。1から6の番号があります。}
    rule: show
  - name: {en: Hider, ja: 隠《かく》す人《ひと》}
    meaning: {en: The player who handles the pieces this round., ja: そのラウンドで駒を隠す側。}
    rule: show
  - name: {en: Guesser, ja: 当《あ》てる人《ひと》}
    meaning: {en: "The player who watches, and then picks.", ja: 手元を見て、ついたてを選ぶ側。}
    rule: show
  - name: {en: Found, ja: 見《み》つかった駒《こま》}
    meaning: {en: Said of a piece that lies behind a picked screen., ja: 選んだついたての裏にあった駒。}
    rule: pick
  - name: {en: Stake, ja: 賭《か》け金《きん》}
    meaning: {en: "The unit of every payment, agreed before play.", ja: 支払いの単位。遊ぶ前に決めます。}
    rule: pay
  - name: {en: Round, ja: ラウンド}
    meaning: {en: "One showing, hiding, guessing and payment.", ja: 見せる、隠す、当てる、支払う、のひと区切り。}
    rule: swap

parts:
  - kind: screens
    id: tablet
    form: tablet
    name: {en: 6 tablets, ja: 位牌形《いはいがた》 6枚}
    note: {en: The author’s first form., ja: 作者の基本の形です。}
  - kind: screens
    id: tent
    form: tent
    name: {en: 6 inverted Vs, ja: 逆V字形 6枚}
    note: {en: One fold along the top., ja: 山折り1本で立ちます。}
  - kind: screens
    id: l
    form: l
    name: {en: 6 Ls, ja: L字形 6枚}
    note: {en: A wall on a foot., ja: 足を手前に折ります。}
  - kind: screens
    id: folding
    form: folding
    name: {en: 6 folding screens, ja: 屏風形《びょうぶがた》 6枚}
    note: {en: Four leaves in a zigzag., ja: 4面をじぐざぐに折ります。}
  - kind: stones
    name: {en: 3 pieces, ja: 駒 3個}
    note: {en: Real go stones are best., ja: 本物の碁石が最適です。}
    count: 3
    white: false
  - kind: chips
    name: {en: "${2 * chips} chips", ja: "チップ ${2 * chips}枚"}
    note: {en: They keep the score., ja: 得点を数えるのに使います。}
    counts: {1: "${2 * chips}"}

moves:
  show:
    en: "{player} <shows|show> the pieces at screens {screens}"
    ja: "{player}がついたて{screens}のところで駒を<見せます|見せる>"
  hide:
    en: "{player} <hides|hide> the pieces behind screens {screens}"
    ja: "{player}がついたて{screens}の裏に駒を<隠します|隠す>"
  pick:
    en: "{player} <picks|pick> screen {screens}"
    ja: "{player}がついたて{screens}を<選びます|選ぶ>"

secret_moves:
  hide:
    en: "{player} hides the pieces"
    ja: "{player}が駒を隠します"

events:
  found:
    en: "<a piece is|{count} pieces are> found"
    ja: "駒が{count}個見つかります"
  chips:
    en: "{seat} wins <a chip|{count} chips>"
    ja: "{seat}はチップを{count}枚得ます"
