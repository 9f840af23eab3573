format: 1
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
      en: B, who is hiding the fugitive, has just discarded their last heart.
      ja: 逃亡者をかくまうBが、最後のハートを捨てたところです。

  - id: deal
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
      en: With four players the helpers get ${after.cards.a}, ${after.cards.b} and ${after.cards.c} cards. Only B knows where the fugitive is.
      ja: 4人で遊ぶと、援助者の手札は${after.cards.a}枚、${after.cards.b}枚、${after.cards.c}枚です。逃亡者の居場所はBだけが知っています。

  - id: round
    position:
      hands: {a: [2S, 5H, 9C], b: [4D, KH, JOKER], c: [7S, 8H, JC]}
    moves: [round, take JOKER, take 7S, take 5H]
    numbers: false
    shows: [round]
    expect: {hands: {a: [2S, 9C, JOKER], b: [4D, 7S, KH], c: [5H, 8H, JC]}}
    caption:
      en: A takes from B, B from C, and C from A. The fugitive has moved, and the chaser has seen nothing.
      ja: AがBから、BがCから、CがAから引きます。逃亡者は移動しましたが、追跡者には何も見えていません。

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
      en: A has given B the [[5H]] for the [[4D]], and the helpers end their turn. The chaser may wonder why A wanted a diamond.
      ja: Aが[[5H]]をBの[[4D]]と交換し、援助者の番が終わりました。Aがダイヤを欲しがったことは、追跡者の手がかりになります。

  - id: trade-limit
    position:
      hands: {a: [2S, 4D, 9H, JOKER], b: [5H, 6D, 10C, KS], c: [7S, 8H, 7D, 9C]}
      traded: 1
    refused: {move: offer 2S to c, rule: trade-limit}
    caption:
      en: A still has no club, but this turn’s trade is used. A cannot trade with C before the next call.
      ja: Aにはまだクラブがありませんが、この番の交換はもう使いました。次の指名の前にCと交換することはできません。

  - id: call
    position:
      phase: call
      hands: {a: [2S, 9H, JOKER], b: [5H, 6D, KS], c: [7S, JC, QS]}
    moves: [call spades, discard 2S, discard KS, discard QS]
    numbers: false
    shows: [call, discard]
    expect: {phase: help, discarded: [2S, KS, QS]}
    caption:
      en: The chaser calls spades, and each helper discards one. C, who has two, chooses which.
      ja: 追跡者がスペードを指名し、援助者は1枚ずつ捨てます。2枚持っているCは、どちらを捨てるか選べます。

  - id: no-suit
    position:
      phase: discard
      call: diamonds
      hands: {a: [4D, 9H, JOKER], b: [5H, 6D, KS], c: [7S, JC, QD]}
    refused: {move: discard JOKER, rule: no-suit}
    caption:
      en: A cannot discard the joker, and must give up the [[4D]].
      ja: Aはジョーカーを捨てられません。[[4D]]を捨てます。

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
      en: B has no club and is out. There is no arrest, so the chaser learns that A or C has the fugitive.
      ja: クラブのないBは脱落します。逮捕にはならなかったので、逃亡者はAかCの手にあると分かります。

  - id: sidelined
    position:
      hands: {a: [9H, JOKER], b: [5H, 6D, KS], c: [7S, QD]}
      out: [[b]]
    refused: {move: offer 9H to b, rule: sidelined}
    caption:
      en: B is out, so A cannot trade for B’s cards. A broken edge shows that they lie face down.
      ja: Bは脱落しているので、AはBと交換できません。縁が破線のカードは、実際には伏せてあります。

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
      ja: Bが寝返ります。追跡者はこの手札と捨て札から、残っているスートを割り出せます。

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
      en: The call is hearts. A has one and C has none. A is the last helper in, and the fugitive escapes.
      ja: 指名はハートです。Aは捨てられますが、Cは捨てられません。Aが最後の1人になり、逃亡成功です。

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
      en: The same escape after a defection. B now comes last, below the chaser.
      ja: 同じ逃亡成功でも、寝返っていたBは追跡者より下の${after.places.b}位になります。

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
      en: The call is spades. A has none and holds the joker, so is arrested. B, who was first out, comes second.
      ja: 指名はスペードです。ジョーカーを持つAは捨てられず、逮捕されます。最初に脱落したBが${after.places.b}位です。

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
      en: A was first out, and was arrested. The chaser goes on to call hearts, and B outlasts C to come second.
      ja: 最初に脱落したAが逮捕されました。追跡者は続けてハートを指名し、Cより長く残ったBが${after.places.b}位になります。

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
      en: B and C both lack clubs, and share second place.
      ja: BもCもクラブがないので、そろって${after.places.b}位です。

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
      en: The last two helpers both lack clubs. Nobody is left to shelter the fugitive, and A is arrested.
      ja: 残っていた2人ともクラブがありません。かくまう人がいなくなり、Aが逮捕されます。
