format: 1
title: {en: Target Number, ja: ぴったり計算《けいさん》}
goal:
  en: Lay cards on a grid, and win each line whose numbers you can work into exactly ${target}.
  ja: カードを並べ、列の数を計算してぴったり${target}にできたら、その列をもらいましょう。
engine: target-number
minutes: 20-40
needs: [cards]
cover: cover
emblem: emblem

words:
  setting-target: {en: "target {0}", ja: "目標{0}"}
  setting-also: {en: "second target {0}", ja: "もう1つの目標{0}"}
  setting-operators: {en: "signs {0}", ja: "記号 {0}"}
  setting-courts-true: {en: with court cards, ja: 絵札あり}
  target: {en: Target, ja: 目標}
  drawn: {en: Drawn, ja: 引いたカード}
  option-target: {en: Target, ja: 目標の数}
  option-also: {en: Other targets, ja: ほかの目標の数}
  option-operators: {en: Operators, ja: 使える演算}
  option-courts: {en: "Play with J, Q and K", ja: 絵札を入れる}

terms:
  - name: {en: Target, ja: 目標《もくひょう》}
    meaning: {en: The number that every sum must make., ja: 計算の答えにしなければならない数。}
    rule: sum
  - name: {en: Line, ja: 列《れつ》}
    meaning: {en: "Two or more cards with no gap, along a row, a column or a diagonal.", ja: 縦、横、斜めのどれかに、すき間なく並んだ2枚以上のカード。}
    rule: line
  - name: {en: Sum, ja: 式《しき》}
    meaning: {en: "A line’s numbers in order, with signs and brackets between them.", ja: 列の数を順に並べ、計算記号とかっこを入れたもの。}
    rule: sum
  - name: {en: Claim, ja: 宣言《せんげん》}
    meaning: {en: To point out a line and state its sum., ja: 列を示して、その式を言うこと。}
    rule: sum
  - name: {en: Stock, ja: 山札《やまふだ》}
    meaning: {en: The face-down pile from which you draw., ja: 裏向きに積んだ、引くためのカード。}
    rule: draw

parts:
  - kind: number-cards
    name: {en: Number cards, ja: 数字カード}
    note: {en: "Four each of 1 to 13, and one 0. Those above 10 are optional.", ja: 1〜13が各4枚、0が1枚です。11以上は選択ルール用です。}
    courts: true
  - kind: squares
    name: {en: 1 grid mat, ja: マット 1枚}
    note: {en: "${size} × ${size} squares, to fit the number cards.", ja: "数字カードに合わせた${size}×${size}マスです。"}
    size: ${size}
    side: 26.5
    mat: true
  - kind: playing-cards
    name: {en: Or 1 deck of cards, ja: またはトランプ 1組}
    note: {en: With one joker and a large table., ja: ジョーカー1枚と、広いテーブルを使います。}
    printed: false

moves:
  lay:
    en: "{player} <lays|lay> the card on {place}"
    ja: "{player}がカードを{place}に<置きます|置く>"
  claim:
    en: "{player} <claims|claim> {from} to {to} with {sum}"
    ja: "{player}が{from}から{to}までを、式{sum}で宣言<します|する>"
  end:
    en: "{player} <ends|end> the turn"
    ja: "{player}が手番を<終えます|終える>"

events:
  cards:
    en: "{seat} takes {count} cards"
    ja: "{seat}はカードを{count}枚取ります"
