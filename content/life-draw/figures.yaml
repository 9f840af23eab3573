format: 1
captions: strict
figures:
  - id: cover
    set: {players: 4, lives: 3}
    position:
      lives: {a: 2, b: 1, c: 3, d: 2}
      drawn: {a: [KS, 3H], b: [9D, JC, 5S], c: [AC, 10C], d: [6H, 2D]}
    moves: [draw, deal QS, draw, deal 7H, draw, deal 7C, draw, deal 8D]
    numbers: false
    panels: after
    expect: {lives: {a: 2}, sequence: [QS, 7H, 7C, 8D], phase: more}
    caption:
      en: Player A loses a life, wins it back with a pair, and draws on.
      ja: Aさんは命を1つ失いますが、ペアで取り戻し、さらに引き続けます。

  - id: turn
    set: {lives: 3}
    moves: [draw, deal 9H, draw, deal 3D, draw, deal QS, stop]
    numbers: false
    panels: after
    shows: [draw, own-kind, damage, stop]
    expect: {turn: b, phase: first, lives: {a: 2, b: 3}, sequence: [9H, 3D, QS]}
    caption:
      en: >-
        Player A is red, and draws ${two are after.drawn.a as 9H 3D} red cards safely. ${[[QS]] is moves.5} costs a
        life, and A stops with ${after.cards.a} cards. What each card did is written under it.
      ja: 赤のAさんは、赤いカードを${2 are after.drawn.a as 9H 3D}枚、無事に引きます。${[[QS]] is moves.5}で命を1つ失い、${after.cards.a}枚でやめました。カードの下に、その効果を示します。

  - id: no-pass
    position:
      turn: b
      lives: {a: 2, b: 1}
      drawn: {a: [9H, 3D, QS], b: [5H, 10D]}
      sequence: [9H, 5H, 10D, 3D, QS]
    refused: {move: stop, rule: stop}
    caption:
      en: It is Player B’s turn. B is down to one life, but cannot stop before drawing a card.
      ja: Bさんの手番です。命は残り1つですが、1枚も引かずにやめることはできません。

  - id: pair
    set: {lives: 3}
    moves: [draw, deal 6H, draw, deal 6S, draw, deal 7C, draw, deal 6C]
    numbers: false
    panels: after
    shows: [pair, step]
    expect: {lives: {a: 4}, sequence: [6H, 6S, 7C, 6C], phase: more}
    caption:
      en: >-
        Player A is red, but none of these black cards hurts. The second ${six is 6S} is a pair, and brings A to
        ${after.lives.a} lives. Then the rank goes up one and down one.
      ja: Aさんは赤ですが、この黒い${3 are after.drawn.a as 6S 7C 6C}枚では命が減りません。${2 are after.drawn.a as 6H 6S}枚目の${6 is 6S}はペアなので、命は${after.lives.a}つに増えます。そのあとは、1つ上、1つ下の連番です。

  - id: sequence
    set: {lives: 3}
    setup: [draw, deal 4D, draw, deal JH, stop, draw]
    moves: [deal JD]
    panels: after
    shows: [sequence, pair]
    expect: {lives: {a: 3, b: 4}, sequence: [4D, JH, JD]}
    caption:
      en: A stopped on ${[[JH]] is setup.3}. B’s first card, ${[[JD]] is moves.0}, pairs with it, so B gains a life.
      ja: ${opponent}は${[[JH]] is setup.3}でやめました。Bさんの1枚目の${[[JD]] is moves.0}がそれとペアになり、Bさんの命が増えます。

  - id: flush
    set: {lives: 3}
    setup: [draw, deal 2H, draw, deal 9H, draw, deal KH, draw]
    moves: [deal 5H, force b, deal 5D]
    numbers: false
    panels: after
    shows: [flush, forced]
    expect: {turn: a, lives: {a: 3, b: 2}, drawn: {a: [2H, 5H, 9H, KH], b: [5D]}}
    caption:
      en: >-
        A draws a ${fourth are after.sequence} heart and forces ${B is opponent} to draw. ${[[5D]] is moves.2} costs
        ${B is opponent} a life, for a forced card makes no pair, but it counts as ${B is opponent}’s card. A’s turn
        goes on.
      ja: Aさんは${4 are after.sequence}枚目のハートを引き、${opponent}に1枚引かせます。強制された${[[5D]] is moves.2}はペアにならず、${opponent}は命を1つ失いますが、枚数には数えます。Aさんの手番は続きます。

  - id: joker
    set: {lives: 3}
    setup: [draw, deal 3H, draw, deal 10D, draw]
    moves: [deal JOKER, declare 10H]
    numbers: false
    panels: after
    shows: [joker]
    expect: {lives: {a: 4}, sequence: [3H, 10D, JOKER=10H]}
    caption:
      en: A declares the joker to be ${[[10H]] is moves.1}. That pairs with ${[[10D]] is setup.3}, so A gains a life.
      ja: Aさんはジョーカーを${[[10H]] is moves.1}と宣言します。${[[10D]] is setup.3}とペアになり、命が増えます。

  - id: drop-out
    set: {players: 3}
    position:
      phase: more
      lives: {a: 1, b: 2, c: 1}
      drawn: {a: [KH, 4D, 9S, 2S], b: [7D, JC], c: [5C, QH, AD]}
      at_risk: [9S, 2S]
      sequence: [9S, 2S]
    moves: [draw, deal 8H]
    numbers: false
    panels: after
    shows: [drop-out]
    expect: {turn: b, lives: {a: 0}, cards: {a: 2}, sequence: [9S, 2S, 8H]}
    caption:
      en: >-
        Hearts are nobody’s kind here. [[8H]] takes A’s last life. A discards the
        ${after.forfeited.count} cards of this turn and keeps ${after.cards.a}, and ${B is after.turn} plays next.
      ja: ハートは誰の担当でもありません。Aさんは[[8H]]で最後の命を失います。この手番の${after.forfeited.count}枚を捨て、手元に残るのは${after.cards.a}枚です。次は${Bさん is after.turn}の手番です。

  - id: all-out
    position:
      turn: b
      lives: {a: 2, b: 1}
      drawn: {a: [9H, 3D, QS, 5C, KD, 8S], b: [2H, JC, 7D]}
      sequence: [8S]
    moves: [draw, deal 4C, draw, deal 5H, draw, deal KS, draw, deal 2D]
    numbers: false
    panels: after
    shows: [all-out, drop-out]
    expect: {result: {winner: a}, cards: {a: 6, b: 3}, sequence: [8S, 4C, 5H, KS, 2D]}
    caption:
      en: >-
        That card takes B’s last life, and this turn’s ${after.forfeited.count} cards with it. ${A is winner} wins by
        ${after.cards.a} to ${after.cards.b}.
      ja: Bさんはその1枚で最後の命を失い、この手番の${after.forfeited.count}枚を捨てます。${after.cards.a}対${after.cards.b}で${winner}の勝ちです。

  - id: deck-out
    set: {lives: 3, jokers: 2, dealt_lives: true}
    position:
      turn: b
      lives: {a: 1, b: 2}
      drawn:
        a: [AH, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, JH, QH, AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 2S, 5C, JOKER, 9D, KH]
        b: [AS, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, AC, 2C, 3C, 4C, 6C, 7C, 8C, 10D, JD, JOKER2, 9C]
      sequence: [9C, 9D, KH]
    setup: [draw]
    moves: [deal 10C]
    panels: after
    shows: [deck-out, dealt-lives]
    expect: {result: {winner: a}, cards: {a: 25, b: 23}, stock: 0, sequence: [9C, 9D, KH, 10C]}
    caption:
      en: >-
        ${Six is lives * players} cards were dealt as lives in this remarkably lucky game. B draws the stock’s last
        card, and A wins by ${after.cards.a} to ${after.cards.b}.
      ja: ${6 is lives * players}枚を命として配った、とても運のよい対戦です。Bさんが山札の最後の1枚を引き、${after.cards.a}対${after.cards.b}でAさんが勝ちます。
