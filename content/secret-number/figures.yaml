format: 1
captions: strict
figures:
  - id: cover
    viewer: a
    position:
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 7H, 7C, JD, KH], b: [2D, 5C, 8H, QH, QD]}
      discards: {a: [AH, 9C, 4D, 10H], b: [6D, KC, 2H, 9D]}
    expect: {stock: 21}
    caption:
      en: A game under way. Player A needs one more ${seven is 7S}.
      ja: 対戦の途中です。Aさんは、あと1枚で${7 is 7S}がそろいます。

  - id: deal
    viewer: a
    moves: [deal 7S, deal QS, deal 2C, deal 2D, deal 3C, deal 5C, deal 7H, deal 6D, deal JD, deal 8H, deal KH, deal QH]
    numbers: false
    panels: after
    shows: [secret, deal]
    expect:
      turn: a
      stock: 29
      secrets: {a: 7S, b: QS}
      hands: {a: [2C, 3C, 7H, JD, KH], b: [2D, 5C, 6D, 8H, QH]}
    caption:
      en: >-
        A card with a dashed outline is hidden, but Player A knows what it is.
        A is collecting sevens and has one already. The stock holds ${after.stock} cards.
      ja: ふちが破線のカードは伏せてありますが、Aさんは中身を知っています。Aさんの集める数字は${7 is 7S}で、すでに1枚あります。山札は${after.stock}枚です。

  - id: turn
    viewer: a
    position:
      secrets: {a: 7S, b: QS}
      hands: {a: [2C, 3C, 7H, JD, KH], b: [2D, 5C, 6D, 8H, QH]}
    setup: [draw]
    moves: [deal 9C, discard 2C]
    panels: after
    shows: [draw, discard]
    expect: {turn: b, stock: 28, hands: {a: [3C, 7H, 9C, JD, KH]}, discards: {a: [2C]}}
    caption:
      en: A draws [[9C]] from the stock (1), then discards [[2C]] (2). ${B is opponent} sees only the discard.
      ja: Aさんは山札から[[9C]]を引き（1）、[[2C]]を捨てます（2）。${opponent}に見えるのは捨て札だけです。

  - id: take
    viewer: a
    position:
      turn: b
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 7H, 9C, JD, KH], b: [2D, 5C, 8H, 10D, QH]}
      discards: {a: [2C, QD, 4H], b: [6D, AC]}
    moves: [take QD, discard 10D]
    panels: after
    shows: [take]
    expect: {turn: a, known: [QD], discards: {a: [2C, 4H], b: [6D, AC, 10D]}}
    caption:
      en: >-
        B takes [[QD]] from the middle of ${A is opponent}’s discards (1) and discards [[10D]] (2). ${A is opponent} now
        knows one card of B’s hand. Is B collecting queens, or pretending to?
      ja: Bさんは${opponent}の捨て札の途中から[[QD]]を拾い（1）、[[10D]]を捨てます（2）。これで${opponent}は、Bさんの手札を1枚知りました。本当にQを集めているのでしょうか、それとも見せかけでしょうか。

  - id: stock-draw
    viewer: a
    set: {patience: 3}
    position:
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 7H, 9C, JD, KH], b: [2D, 5C, 8H, QH, QD]}
      discards: {a: [2C, 4H], b: [6D, AC]}
      takes: 6
    refused: {move: take AC, rule: stock-draw}
    caption:
      en: For ${before.takes} turns, ${patience} each, the players have only taken discards. A cannot take another, and must draw from the stock.
      ja: ${2 are seats}人とも${patience}回ずつ、合わせて${before.takes}手番続けて捨て札を拾いました。Aさんはもう拾えず、山札から引かなければなりません。

  - id: set
    viewer: a
    position:
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 7H, 7C, JD, KH], b: [2D, 5C, 8H, QH, QD]}
      discards: {a: [2C, 4H, 9C], b: [6D, AC, 10D]}
    setup: [draw]
    moves: [deal 7D, discard 3C, draw, deal 9H, discard 5C]
    numbers: false
    panels: after
    shows: [set]
    expect:
      result: {winner: a}
      hands: {a: [7H, 7D, 7C, JD, KH], b: [2D, 8H, 9H, QH, QD]}
      discards: {a: [2C, 4H, 9C, 3C], b: [6D, AC, 10D, 5C]}
    caption:
      en: >-
        A draws the ${third are after.hands.a as 7H 7D 7C} ${seven is 7D}, discards ${[[3C]] is moves.1} and says
        nothing. ${B is opponent} draws and discards ${[[5C]] is moves.4}. The turn comes back to A, who wins.
      ja: Aさんは${3 are after.hands.a as 7H 7D 7C}枚目の${7 is 7D}を引き、黙って${[[3C]] is moves.1}を捨てます。${opponent}が1枚引いて${[[5C]] is moves.4}を捨て、手番が戻ってきたところでAさんの勝ちです。

  - id: misname
    viewer: a
    position:
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 7H, 9C, JD, KH], b: [2D, 5H, 5C, QH, QD]}
      discards: {a: [2C, 4H], b: [6D, AC, 10D]}
      known: [5H]
    moves: [name 5]
    panels: after
    shows: [misname]
    expect: {result: {winner: b}, named: {a: "5"}}
    caption:
      en: >-
        ${B is opponent} took ${[[5H]] is shown} as a bluff, and A falls for it and names ${after.named.a}.
        ${B is opponent} turns up a queen and wins.
      ja: ${opponent}が拾った${[[5H]] is shown}はおとりでした。Aさんは「${after.named.a}」と指摘しますが、伏せ札はQで、Bさんの勝ちです。

  - id: name-first
    viewer: a
    position:
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 7H, 9C, JD, KH], b: [2D, 5C, 8H, QH, QD]}
      discards: {a: [2C, 4H], b: [6D, AC]}
    moves: [draw, deal 8D]
    numbers: false
    panels: after
    refused: {move: name Q, rule: name-first}
    expect: {hands: {a: [3C, 7H, 8D, 9C, JD, KH]}}
    caption:
      en: A has already drawn [[8D]], so it is too late to name a rank this turn. A must discard.
      ja: Aさんはもう[[8D]]を引いたので、この手番には指摘できません。1枚捨てて手番を終えます。

  - id: showdown
    viewer: a
    position:
      turn: b
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 7H, 7C, JD, QC], b: [2D, 7D, 8H, QH, QD]}
      discards:
        a: [2C, 4H, 9C, AH, KH, 5D, 10H, 6C, 3D, 8C, JH, 4C, 9H, KD, 6H]
        b: [6D, AC, 10D, 5C, KC, 2H, 9D, 4D, AD, 8D, 3H, 10C, JC, 5H]
    moves: [pass, name Q, name 3]
    numbers: false
    panels: after
    shows: [last-turn, showdown]
    expect: {result: {winner: a}, named: {a: Q, b: "3"}, stock: 0}
    caption:
      en: >-
        ${A is opponent} drew the last card. B passes, and ${A is opponent} has no set to show, so both name a rank.
        ${A is opponent} says ${after.named.a} and B says ${after.named.b}. Only ${A is opponent} is right, and wins.
      ja: 最後の1枚は${opponent}が引きました。Bさんはパスし、${opponent}も3枚組がないので、同時に指摘します。${opponent}は「${after.named.a}」、Bさんは「${after.named.b}」。当てたのは${opponent}だけなので、Aさんの勝ちです。

  - id: reading
    viewer: a
    position:
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 5D, 7H, 7C, JD], b: [2D, 5H, QH, QD, QC]}
      discards: {a: [2C, 4H, 9C, 8D], b: [6D, AC, 10D, KC, 3H, JH]}
      known: [5H, QD]
    expect: {turn: a, stock: 19}
    caption:
      en: >-
        A is to play. ${B is opponent} has taken ${[[5H]] is shown} and ${[[QD]] is shown} from A’s discards, and kept
        both.
      ja: Aさんの手番です。${opponent}はAさんの捨て札から${[[5H]] is shown}と${[[QD]] is shown}を拾い、どちらも持ったままです。

  - id: name
    position:
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 5D, 7H, 7C, JD], b: [2D, 5H, QH, QD, QC]}
      discards: {a: [2C, 4H, 9C, 8D], b: [6D, AC, 10D, KC, 3H, JH]}
      known: [5H, QD]
    moves: [name Q]
    panels: after
    shows: [name]
    expect: {result: {winner: a}, named: {a: Q}}
    caption:
      en: >-
        The same table with every card shown. A names ${after.named.a} and wins, just in time, for ${B is opponent} held
        a set.
      ja: 同じ場面で、すべてのカードを表にしました。Aさんは「${after.named.a}」と指摘して勝ちます。${opponent}は${3 are after.hands.b as QH QD QC}枚組をそろえていたので、間一髪でした。

  - id: joker
    viewer: a
    set: {joker: true}
    position:
      secrets: {a: 7S, b: QS}
      hands: {a: [3C, 7H, 9C, JD, JOKER], b: [2D, 2H, 8H, QH, QD]}
      discards: {a: [2C, 4H], b: [6D, AC]}
    setup: [draw, deal KH]
    moves: [discard JOKER]
    panels: after
    shows: [joker]
    expect: {known: [2H, 2D, 8H, QH, QD], discards: {a: [2C, 4H, JOKER]}}
    caption:
      en: >-
        A discards the joker and sees all of ${B is opponent}’s hand, but not the secret. ${B is opponent} has left
        ${[[2C]] is after.discards.a} lying, so the queens look likelier than the twos.
      ja: Aさんはジョーカーを捨てて、${opponent}の手札をすべて見ます。伏せ札は見られません。${opponent}は${[[2C]] is after.discards.a}を拾わずにいるので、${2 is 2C}よりもQがあやしそうです。
