format: 1
title: {en: World’s Edge, ja: 地《ち》の果《は》て}
goal:
  en: March ${target} stones into your opponent’s home, and push theirs off the edge of the world.
  ja: じゃまな石を地の果てから突き落とし、相手の本陣へ石を${target}個送りこみましょう。
engine: worlds-edge
minutes: 20-40
needs: [go-set, dice]
cover: cover
emblem: emblem

words:
  setting-oust-true: {en: if defenders can be ousted, ja: 守りの石を取り除けるルールの場合}
  pips: {en: Pips left, ja: 残りの目}
  goals: {en: Goals, ja: 得点}
  quiet: {en: Turns without a goal, ja: ゴールのない手番}
  option-target: {en: Goals that win, ja: 勝ちになる得点}
  option-stall: {en: Turns each with no goal, ja: ゴールなしで続けられる手番}
  option-oust: {en: Oust a guard, ja: 守りの石を取り除く}

terms:
  - name: {en: Home, ja: 本陣《ほんじん》}
    meaning: {en: The corner point nearest to you. The author calls it the “o point”., ja: 自分にいちばん近い角の点。作者は「o点」と呼んでいます。}
    rule: enter
  - name: {en: Goal, ja: ゴール}
    meaning: {en: What you score by stepping into your opponent’s home., ja: 相手の本陣へ石を進めること。1点になります。}
    rule: goal
  - name: {en: World’s edge, ja: 地《ち》の果《は》て}
    meaning: {en: "The rim of the board, apart from the two homes.", ja: 盤のふちのうち、2つの本陣を除いた部分。}
    rule: push-off
  - name: {en: Pip, ja: 目《め》}
    meaning: {en: One spot on the dice. It pays for one action., ja: サイコロの目。1つにつき1回行動できます。}
    rule: roll
  - name: {en: Line, ja: 線《せん》}
    meaning: {en: "A printed line of the board, from rim to rim.", ja: 盤に引かれた、端から端までの直線。}
    rule: step
  - name: {en: Pull, ja: 引《ひ》き寄《よ》せ}
    meaning: {en: Sliding one of your stones along a line up to another., ja: 自分の石を、同じ線にある味方の石のとなりまで動かすこと。}
    rule: pull
  - name: {en: Push, ja: 押《お》し}
    meaning: {en: "Moving an enemy stone, on a line where you have more stones.", ja: 自分の石のほうが多い線で、相手の石を動かすこと。}
    rule: push

parts:
  - kind: diamond-board
    name: {en: 1 board, ja: 盤 1枚}
    note: {en: "${size} × ${size} lines, or any small go board.", ja: "${size}路盤です。小さめの碁盤でも遊べます。"}
    size: ${size}
    home: {en: Home, ja: 本陣}
  - kind: stones
    name: {en: Black and white stones, ja: 黒石と白石}
    note: {en: "${2 * size + 2} of each.", ja: "各${2 * size + 2}個です。"}
    count: ${2 * size + 2}
  - kind: dice
    name: {en: 2 dice, ja: サイコロ 2個}
  - kind: form
    name: {en: 1 score track, ja: 得点表 1枚}
    note: {en: Mark it with spare stones., ja: 余った石を置いて数えます。}
    size: page
    title: {en: Score track, ja: 得点表}
    blocks:
      - heading: {en: "[[black]] Black’s goals", ja: "[[black]] 黒の得点"}
      - track: {first: 0, last: "${target}", columns: 6, most_rows: 2, marked: ["${target}"]}
      - heading: {en: "[[white]] White’s goals", ja: "[[white]] 白の得点"}
      - track: {first: 0, last: "${target}", columns: 6, most_rows: 2, marked: ["${target}"]}
      - heading: {en: Turns each without a goal, ja: ゴールのない手番（1人あたり）}
      - track: {first: 0, last: "${stall}", columns: 7, most_rows: 3, marked: ["${stall}"]}
      - text:
          en: A goal resets this to 0. Move it on after each later turn of the last scorer (at first, White).
          ja: ゴールが決まったら0に戻します。その後は、最後に得点した人（まだいなければ白）の手番が終わるたびに1つ進めます。

moves:
  enter:
    en: "{player} <enters|enter> a new stone"
    ja: "{player}が本陣に石を<入れます|入れる>"
  step:
    en: "{player} <steps|step> from {from} to {to}"
    ja: "{player}が{from}の石を{to}へ<進めます|進める>"
  pull:
    en: "{player} <pulls|pull> the stone on {from} to {to}"
    ja: "{player}が{from}の石を{to}へ<引き寄せます|引き寄せる>"
  push:
    en: "{player} <pushes|push> the stone on {from} to {to}"
    ja: "{player}が{from}の石を{to}へ<押します|押す>"
  push-off:
    en: "{player} <pushes|push> the stone on {from} off the edge"
    ja: "{player}が{from}の石を<突き落とします|突き落とす>"
  end:
    en: "{player} <ends|end> the turn"
    ja: "{player}が手番を<終えます|終える>"

events:
  goal:
    en: "{seat} scores <a goal|{count} goals>"
    ja: "{seat}がゴールを{count}回決めます"
  stone-lost:
    en: "{owner} loses <a stone|{count} stones>"
    ja: "{owner}は石を{count}個失います"
