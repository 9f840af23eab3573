format: 1
title: {en: Horse Race, ja: トランプ競馬《けいば》}
goal:
  en: Back the suit that will be in front when the last card is turned.
  ja: ゴールで先頭に立つスートを当てて、チップを増やしましょう。
engine: horse-race
minutes: 5-10
needs: [cards, chips]
cover: cover
emblem: emblem

words:
  setting-late_bets-true: {en: late bets, ja: 途中の賭け}
  setting-handicap_spades: {en: "spades handicap {0}", ja: "スペードのハンデ{0}"}
  setting-jokers: {en: "jokers: {0}", ja: "ジョーカー{0}枚"}
  banker: {en: Banker, ja: 胴元}
  lane-spades: "[[spades]]"
  lane-hearts: "[[hearts]]"
  lane-diamonds: "[[diamonds]]"
  lane-clubs: "[[clubs]]"
  lane-fall: {en: Fall, ja: 落馬}
  lost: {en: lost, ja: 除外}
  bets: {en: Bets, ja: 賭け}
  chips-left: {en: Chips left, ja: 手持ち}
  paid: {en: Paid, ja: 払い戻し}
  gain: {en: Gain, ja: 損益}
  bet-for: {en: "{0} for {1}", ja: "{0}→{1}"}
  bet-offered: {en: "{0} for {1}?", ja: "{0}→{1}？"}
  option-chips: {en: Chips each, ja: はじめのチップ}
  option-odds: {en: Odds, ja: 倍率}
  option-late_bets: {en: Late bets, ja: 途中の賭けを認める}
  option-jokers: {en: Jokers, ja: ジョーカーの枚数}
  option-handicap_spades: {en: Handicap of spades, ja: スペードのハンデ}
  option-handicap_hearts: {en: Handicap of hearts, ja: ハートのハンデ}
  option-handicap_diamonds: {en: Handicap of diamonds, ja: ダイヤのハンデ}
  option-handicap_clubs: {en: Handicap of clubs, ja: クラブのハンデ}

terms:
  - name: {en: Banker, ja: 胴元《どうもと》}
    meaning: {en: "The player who turns the cards, takes the stakes and pays the winners.", ja: カードをめくり、賭けを受け、払い戻しをする人。}
    rule: bet
  - name: {en: Stake, ja: 賭《か》け金《きん》}
    meaning: {en: The chips that a bettor puts on one horse., ja: 賭け手が1頭の馬に賭けるチップ。}
    rule: bet
  - name: {en: Speed, ja: 走力《そうりょく》}
    meaning: {en: The value of a horse’s latest number card., ja: その馬のいちばん新しい数札の数字。}
    rule: speed
  - name: {en: In front, ja: 先頭《せんとう》}
    meaning: {en: Holding at least one court card., ja: 絵札を1枚以上持っている状態。}
    rule: front
  - name: {en: Length, ja: 馬身差《ばしんさ》}
    meaning: {en: Each court card of a horse beyond its first., ja: その馬の2枚目以降の絵札。1枚が1馬身です。}
    rule: length
  - name: {en: Dead heat, ja: 同着《どうちゃく》}
    meaning: {en: A finish that neither speed nor lengths can decide., ja: 走力でも馬身差でも差がつかないゴール。}
    rule: dead-heat
  - name: {en: Return, ja: 払《はら》い戻《もど》し}
    meaning: {en: "What a winning bet pays, with its stake included.", ja: 当たった賭けで受け取るチップ。賭け金を含みます。}
    rule: payout

parts:
  - kind: playing-cards
    name: {en: 1 deck of cards, ja: トランプ 1組}
    note: {en: "52 cards. The jokers are only for falls.", ja: ジョーカーは落馬にだけ使います。}
    printed: false
  - kind: form
    id: mat
    name: {en: Race mat, ja: レースマット}
    note: {en: "Four lanes, to lay side by side.", ja: 4枚のコースを並べて使います。}
    size: [95, 250]
    variants:
      - title: {en: "[[spades]] Spades", ja: "[[spades]] スペード"}
        blocks:
          - slots: {size: poker, labels: [{en: "In front: court cards", ja: 先頭（絵札）}]}
          - slots: {size: poker, labels: [{en: "Speed: number cards", ja: 走力（数札）}]}
          - box: {en: Stakes, ja: 賭け金}
      - title: {en: "[[hearts]] Hearts", ja: "[[hearts]] ハート"}
        blocks:
          - slots: {size: poker, labels: [{en: "In front: court cards", ja: 先頭（絵札）}]}
          - slots: {size: poker, labels: [{en: "Speed: number cards", ja: 走力（数札）}]}
          - box: {en: Stakes, ja: 賭け金}
      - title: {en: "[[diamonds]] Diamonds", ja: "[[diamonds]] ダイヤ"}
        blocks:
          - slots: {size: poker, labels: [{en: "In front: court cards", ja: 先頭（絵札）}]}
          - slots: {size: poker, labels: [{en: "Speed: number cards", ja: 走力（数札）}]}
          - box: {en: Stakes, ja: 賭け金}
      - title: {en: "[[clubs]] Clubs", ja: "[[clubs]] クラブ"}
        blocks:
          - slots: {size: poker, labels: [{en: "In front: court cards", ja: 先頭（絵札）}]}
          - slots: {size: poker, labels: [{en: "Speed: number cards", ja: 走力（数札）}]}
          - box: {en: Stakes, ja: 賭け金}
  - kind: form
    id: slips
    name: {en: 7 betting slips, ja: 馬券 7枚}
    note: {en: One for each bettor in each race., ja: 1レースにつき1人1枚使います。}
    size: quarter
    count: 7
    title: {en: Betting slip, ja: 馬券}
    blocks:
      - fields: [{en: Name, ja: 名前}, {en: Race, ja: レース}]
      - table:
          header: [{en: Horse, ja: 馬}, {en: Stake, ja: 賭け金}, {en: Return, ja: 払い戻し}]
          rows: [["[[spades]]", "", ""], ["[[hearts]]", "", ""], ["[[diamonds]]", "", ""], ["[[clubs]]", "", ""]]
          blank: 3
          align: centre
      - text: {en: "The return is ${odds} times the stake, unless you agree another.", ja: "別に取り決めがなければ、払い戻しは賭け金の${odds}倍です。"}
        size: 8
      - fields: [{en: Paid, ja: 受け取り}, {en: Gain, ja: 損益}]
  - kind: chips
    name: {en: Chips, ja: チップ}
    note: {en: "${chips} for each bettor; the rest is the bank.", ja: "賭け手に${chips}点分ずつ配ります。"}
    # Enough for five bettors to stake all that they have, and win.
    counts: {1: 50, 5: 14, 10: "${max(16, 5 * (chips // 10) + 11)}", 50: "${max(0, (chips * odds - 31) // 10)}"}

moves:
  haggle:
    en: "{player} <offers|offer> to bet {stake} on {horse} for a return of {return}"
    ja: "{player}が{horse}に{stake}点、払い戻し{return}点の賭けを<申し出ます|申し出る>"
  bet:
    en: "{player} <bets|bet> {stake} on {horse}"
    ja: "{player}が{horse}に{stake}点<賭けます|賭ける>"
  accept:
    en: "{player} <accepts|accept> the bet"
    ja: "{player}が賭けを<受けます|受ける>"
  decline:
    en: "{player} <declines|decline> the bet"
    ja: "{player}が賭けを<断ります|断る>"

events:
  set-back:
    en: "{places} <is|are> lost"
    ja: "{places}が取り除かれます"
  chips:
    en: "{seat} gains <a chip|{count} chips>"
    ja: "{seat}はチップを{count}点増やします"
