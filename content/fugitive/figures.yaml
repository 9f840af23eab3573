format: 1
captions: strict
figures:
  - id: cover
    position:
      phase: call
      hands: {a: [2S, 5H, 7D, 9C, JH, QS, KD], b: [3C, 4D, 6S, 8D, 10S, KH, JOKER], c: [AH, 4C, 7S, 8H, 10D, JC, QD]}
    moves: [call hearts, discard 5H, discard KH]
    viewer: b
    panels: after
    numbers: false
    expect: {turn: c, discarded: [5H, KH]}
    caption:
      en: ${B is movers.2}, who is hiding the fugitive, has just discarded their last heart.
      ja: 逃亡者をかくまう${Bさん is movers.2}が、最後のハートを捨てたところです。

  - id: deal
    sheet: false
    position:
      phase: deal
      hands:
        a: [AS, 2H, 2C, 3D, 4S, 5H, 5C, 6D, 7S, 8H, 8C, 9D, 10S, JH, JC, QD, KS]
        b: [AH, AC, 2D, 3S, 4H, 4C, 5D, 6S, 7H, 7C, 8D, 9S, 10H, 10C, JD, QS, KH]
        c: [AD, 2S, 3H, 3C, 4D, 5S, 6H, 6C, 7D, 8S, 9H, 9C, 10D, JS, QH, QC, KD]
    moves: [deal KC, deal JOKER]
    viewer: b
    panels: after
    numbers: false
    shows: [deal]
    expect:
      phase: help
      cards: {a: 18, b: 18, c: 17}
      hands: {b: [AH, AC, 2D, 3S, 4H, 4C, 5D, 6S, 7H, 7C, 8D, 9S, 10H, 10C, JD, QS, KH, JOKER]}
    caption:
      en: >-
        With ${four is players} players the helpers get ${after.cards.a}, ${after.cards.b} and ${after.cards.c} cards.
        Only ${B is movers.1} knows where the fugitive is.
      ja: ${4 is players}人で遊ぶと、援助者の手札は${after.cards.a}枚、${after.cards.b}枚、${after.cards.c}枚です。逃亡者の居場所は${Bさん is movers.1}だけが知っています。

  - id: round
    position:
      hands: {a: [2S, 5H, 9C], b: [4D, KH, JOKER], c: [7S, 8H, JC]}
    moves: [round, take JOKER, take 7S, take 5H]
    numbers: false
    shows: [round]
    expect: {hands: {a: [2S, 9C, JOKER], b: [4D, 7S, KH], c: [5H, 8H, JC]}}
    caption:
      en: >-
        A takes from ${B is movers.2}, ${B is movers.2} from ${C is movers.3}, and ${C is movers.3} from A. The fugitive
        has moved, and the chaser has seen nothing.
      ja: Aさんが${Bさん is movers.2}から、${Bさん is movers.2}が${Cさん is movers.3}から、${Cさん is movers.3}がAさんから引きます。逃亡者は移動しましたが、${追跡者 is seats.0}には何も見えていません。

  - id: trade
    position:
      hands: {a: [2S, 5H, 9H, JOKER], b: [4D, 6D, 10C, KS], c: [7S, 8H, JC, QD]}
    moves: [offer 5H to b, give 4D, pass, pass, pass]
    viewer: chaser
    panels: after
    numbers: false
    shows: [trade, help]
    expect: {phase: call, hands: {a: [2S, 4D, 9H, JOKER], b: [5H, 6D, 10C, KS]}}
    caption:
      en: >-
        A has given ${B is movers.1} the [[5H]] for the [[4D]], and the helpers end their turn. The chaser may wonder
        why A wanted a diamond.
      ja: Aさんが[[5H]]を${Bさん is movers.1}の[[4D]]と交換し、援助者の手番が終わりました。Aさんがダイヤを欲しがったことは、${追跡者 is after.turn}の手がかりになります。

  - id: trade-limit
    set: {trades: 1}
    position:
      hands: {a: [2S, 4D, 9H, JOKER], b: [5H, 6D, 10C, KS], c: [7S, 8H, 7D, 9C]}
      traded: 1
    refused: {move: offer 2S to c, rule: trade-limit}
    caption:
      en: >-
        A still has no club, but this turn’s trade is used. A cannot trade with ${C is refused.1} before the next call.
      ja: Aさんにはまだクラブがありませんが、この手番の交換はもう使いました。次の指名の前に${Cさん is refused.1}と交換することはできません。

  - id: call
    position:
      phase: call
      hands: {a: [2S, 9H, JOKER], b: [5H, 6D, KS], c: [7S, JC, QS]}
    moves: [call spades, discard 2S, discard KS, discard QS]
    numbers: false
    shows: [call, discard]
    expect: {phase: help, discarded: [2S, KS, QS]}
    caption:
      en: >-
        The chaser calls spades, and each helper discards one. ${C is movers.3}, who has
        ${two are before.hands.c as 7S QS}, chooses which.
      ja: 追跡者がスペードを指名し、援助者は1枚ずつ捨てます。${2 are before.hands.c as 7S QS}枚持っている${Cさん is movers.3}は、どちらを捨てるか選べます。

  - id: no-suit
    position:
      phase: discard
      call: diamonds
      hands: {a: [4D, 9H, JOKER], b: [5H, 6D, KS], c: [7S, JC, QD]}
    refused: {move: discard JOKER, rule: no-suit}
    caption:
      en: A cannot discard the joker, and must give up the ${[[4D]] is shown}.
      ja: Aさんはジョーカーを捨てられません。${[[4D]] is shown}を捨てます。

  - id: out
    position:
      phase: discard
      call: clubs
      hands: {a: [3C, 9H, JOKER], b: [5H, 6D, KS], c: [7S, JC, QD]}
    moves: [discard 3C, out, discard JC]
    viewer: chaser
    panels: after
    numbers: false
    shows: [out]
    expect: {out: [[b]], arrested: null, phase: defect}
    caption:
      en: >-
        ${B is after.out} has no club and is out. There is no arrest, so the chaser learns that A or ${C is movers.2}
        has the fugitive.
      ja: クラブのない${Bさん is after.out}は脱落します。逮捕にはならなかったので、逃亡者はAさんか${Cさん is movers.2}の手にあると分かります。

  - id: sidelined
    position:
      hands: {a: [9H, JOKER], b: [5H, 6D, KS], c: [7S, QD]}
      out: [[b]]
    refused: {move: offer 9H to b, rule: sidelined}
    caption:
      en: >-
        ${B is after.out} is out, so A cannot trade for ${B is after.out}’s cards. A dashed outline shows that they lie
        face down.
      ja: ${Bさん is after.out}は脱落しているので、Aさんは${Bさん is after.out}と交換できません。ふちが破線のカードは、実際には伏せてあります。

  - id: defect
    position:
      phase: defect
      hands: {a: [9H, JOKER], b: [5H, 6D, KS], c: [7S, QD]}
      out: [[b]]
    moves: [defect]
    viewer: chaser
    panels: after
    shows: [defect]
    expect: {defectors: [b], phase: help}
    caption:
      en: B defects. With these cards and the discards, the chaser can work out which suits are left.
      ja: Bさんが寝返ります。${追跡者 is seats.0}はこの手札と捨て札から、残っているスートを割り出せます。

  - id: escape
    position:
      phase: discard
      call: hearts
      hands: {a: [9H, JOKER], b: [5H, 6D, KS], c: [7S, QD]}
      out: [[b]]
    moves: [discard 9H, out]
    panels: after
    numbers: false
    shows: [escape, escape-ranks]
    expect: {places: {a: 1, c: 2, b: 3, chaser: 4}, result: {winner: a}}
    caption:
      en: >-
        The call is hearts. A has one and ${C is after.out.1} has none. A is the last helper in, and the fugitive
        escapes.
      ja: 指名はハートです。Aさんは捨てられますが、${Cさん is after.out.1}は捨てられません。Aさんが最後の1人になり、逃亡成功です。

  - id: defector-last
    position:
      phase: discard
      call: hearts
      hands: {a: [9H, JOKER], b: [5H, 6D, KS], c: [7S, QD]}
      out: [[b]]
      defectors: [b]
    moves: [discard 9H, out]
    panels: after
    numbers: false
    shows: [escape-ranks]
    expect: {places: {a: 1, c: 2, chaser: 3, b: 4}}
    caption:
      en: The fugitive escapes. ${B is after.defectors}, who defected, comes last, below the chaser.
      ja: 逃亡成功です。寝返っていた${Bさん is after.defectors}は${追跡者 is seats.0}より下の${after.places.b}位になります。

  - id: arrest
    position:
      phase: discard
      call: spades
      hands: {a: [9H, JOKER], b: [5H, 6D, KS], c: [7S, QD]}
      out: [[b]]
    moves: [out, discard 7S]
    panels: after
    numbers: false
    shows: [arrest, arrest-ranks]
    expect: {arrested: a, places: {chaser: 1, b: 2, c: 3, a: 4}}
    caption:
      en: >-
        The call is spades. A has none and holds the joker, so is arrested. ${B is after.out.0}, who was first out,
        comes second.
      ja: 指名はスペードです。ジョーカーを持つAさんは捨てられず、逮捕されます。最初に脱落した${Bさん is after.out.0}が${after.places.b}位です。

  - id: calls-go-on
    position:
      phase: call
      hands: {a: [9H, JOKER], b: [5H, 6D], c: [7S, QD]}
      out: [[a]]
    moves: [call hearts, discard 5H, out]
    panels: after
    numbers: false
    shows: [calls-go-on, arrest-ranks]
    expect: {places: {chaser: 1, b: 2, c: 3, a: 4}}
    caption:
      en: >-
        ${A is after.arrested} was first out, and was arrested. The chaser goes on to call hearts, and ${B is movers.1}
        outlasts ${C is movers.2} to come second.
      ja: 最初に脱落した${Aさん is after.arrested}が逮捕されました。追跡者は続けてハートを指名し、${Cさん is movers.2}より長く残った${Bさん is movers.1}が${after.places.b}位になります。

  - id: together
    position:
      phase: discard
      call: clubs
      hands: {a: [3C, JOKER], b: [5H, 6D], c: [7S, QD]}
    moves: [discard 3C, out, out]
    panels: after
    numbers: false
    shows: [together]
    expect: {places: {a: 1, b: 2, c: 2, chaser: 4}}
    caption:
      en: ${B is movers.1} and ${C is movers.2} both lack clubs, and share second place.
      ja: ${Bさん is movers.1}も${Cさん is movers.2}もクラブがないので、そろって${after.places.b}位です。

  - id: all-out
    position:
      phase: discard
      call: clubs
      hands: {a: [9H, JOKER], b: [5H, 6D, KS], c: [7S, QD]}
      out: [[b]]
    moves: [out, out]
    panels: after
    numbers: false
    shows: [all-out]
    expect: {arrested: a, places: {chaser: 1, b: 2, c: 3, a: 4}}
    caption:
      en: >-
        The last ${two are after.out.1} helpers both lack clubs. Nobody is left to shelter the fugitive, and A is
        arrested.
      ja: 残っていた${2 are after.out.1}人ともクラブがありません。かくまう人がいなくなり、Aさんが逮捕されます。
