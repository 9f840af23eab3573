format: 1
captions: strict
figures:
  - id: cover
    set: {players: 3}
    position:
      turn: c
      market: [KS, 7H, QD]
      hands: {a: [2D, 5S, 8C], b: [4H, 6C, 9D, JS], c: [4S, 7C, 7D, 9H, QH]}
      bids: {a: [JD on KS, 9S on QD], b: [QC on KS]}
    moves: [bid 9H on 7H]
    viewer: c
    panels: after
    expect: {bids: {c: [9H on 7H]}}
    caption:
      en: The bids are down, and C hopes for a ${third are shown as 7D 7C 7H} ${seven is 7H}.
      ja: 入札が出そろいました。Cさんは${3 are shown as 7D 7C 7H}枚目の${7 is 7H}をねらっています。

  - id: deal
    set: {players: 3}
    position:
      phase: deal
      turn: c
      hands: {a: [2D, 5S, 8C, 9S, JD], b: [4H, 6C, 9D, JS, QC], c: [AH, 6D, 10C, 10H]}
    moves: [deal 2S, deal KS, deal 7H, deal QD]
    viewer: a
    panels: after
    numbers: false
    shows: [deal, market]
    expect: {phase: bid, market: [KS, 7H, QD], hands: {c: [AH, 2S, 6D, 10H, 10C]}}
    caption:
      en: >-
        ${Three is players} players have ${five are after.hands.a} cards each, and a market of ${after.market.count} is
        open.
      ja: ${3 is players}人に${5 are after.hands.a}枚ずつ配り、${after.market.count}枚の市場が開きました。

  - id: reversal
    set: {players: 3}
    position:
      phase: market
      market: [4D, KD]
      hands: {a: [AS, 2H, 3C, 5S, 8C], b: [4H, 6C, 9D, JS, QC], c: [2S, 6D, 10C, 10H, KH]}
    moves: [deal 8D]
    viewer: a
    panels: after
    shows: [reversal]
    expect: {reversed: true, market: [4D, KD, 8D], points: {a: 51}}
    caption:
      en: The market is all diamonds, so the ace becomes the strongest card. A’s hand jumps from ${before.points.a} points to ${after.points.a}.
      ja: 市場がすべてダイヤなので、エースが最強になります。Aさんの手札は${before.points.a}点から${after.points.a}点に跳ね上がります。

  - id: bid
    set: {players: 3}
    position:
      market: [KS, 7H, QD]
      hands: {a: [2D, 5S, 8C, 9S, JD], b: [4H, 6C, 9D, JS, QC], c: [AH, 2S, 6D, 10C, 10H]}
    moves: [bid JD on KS, bid 9S on QD, pass, bid QC on KS, pass]
    viewer: a
    panels: after
    numbers: false
    shows: [bid]
    expect: {turn: c, bids: {a: [9S on QD, JD on KS], b: [QC on KS]}}
    caption:
      en: >-
        A has bid on the king and the queen, and ${B is movers.3} on the king. Letters show who made each bid, and a
        tinted card is face down.
      ja: AさんはKとQに、${Bさん is movers.3}はKに入札しました。下の文字は入札した人を、色つきのカードは裏向きであることを表します。

  - id: one-bid
    set: {players: 2}
    position:
      market: [KS, 7H]
      hands: {a: [2D, 5S, 8C, 9S], b: [4H, 6C, 9D, JS, QC]}
      bids: {a: [JD on KS]}
    viewer: a
    refused: {move: bid 9S on KS, rule: one-bid}
    caption:
      en: A has already bid on the king, and cannot add the ${[[9S]] is refused.0} to it.
      ja: AさんはすでにKに入札しているので、${[[9S]] is refused.0}を追加することはできません。

  - id: swap
    set: {players: 2}
    position:
      turn: b
      market: [KS, 7H]
      hands: {a: [2D, 5S, 8C, 9S], b: [4H, 6C, 9D, JS]}
      bids: {a: [JD on KS], b: [QC on KS]}
    moves: [pass]
    shows: [swap]
    expect: {turn: a, market: [QC, 7H], hands: {a: [2D, 5S, 8C, 9S, JD], b: [4H, 6C, 9D, JS, KS]}}
    caption:
      en: >-
        B’s queen beats ${A is opponent}’s jack. B takes the king and leaves the queen in the market, and
        ${A is opponent} takes the jack back.
      ja: BさんのQが${opponent}のJに勝ちます。BさんはKを取ってQを市場に残し、${opponent}はJを手札に戻します。

  - id: low-bid
    set: {players: 2}
    position:
      turn: b
      market: [QC, 7H]
      hands: {a: [5S, 8C, 9S, JD], b: [4H, 6C, 9D, JS, KS]}
      bids: {a: [2D on QC]}
      given_up: {b: [QC]}
    moves: [pass]
    panels: after
    shows: [low-bid]
    expect: {turn: a, market: [2D, 7H], points: {a: 45}}
    caption:
      en: >-
        Nobody else bids on the queen, so a mere ${2 is 2D} buys it. ${A is opponent}’s cards rise from
        ${before.points.a} points to ${after.points.a}.
      ja: ほかに入札がないので、${2 is 2D}でもQが手に入ります。${opponent}の手札は${before.points.a}点から${after.points.a}点になります。

  - id: tie
    set: {players: 2}
    position:
      turn: b
      market: [KS, 7H]
      hands: {a: [2D, 5S, 8C, 9S], b: [4H, 6C, 9D, QC]}
      bids: {a: [JD on KS], b: [JS on KS]}
    moves: [pass, bid 9S on KS, pass, pass]
    numbers: false
    shows: [tie]
    expect: {turn: a, market: [9S, 7H], hands: {a: [2D, 5S, 8C, JD, KS]}, ties: {}}
    caption:
      en: >-
        The ${two are before.bids as JD JS} jacks tie and go back. ${A is opponent} bids the ${[[9S]] is moves.1.0}
        instead and B withdraws, so the king is ${A is opponent}’s.
      ja: Jどうしの同点で、${2 are before.bids as JD JS}枚とも手札に戻ります。${opponent}は${[[9S]] is moves.1.0}で入札し直し、Bさんは降りたので、Kは${opponent}のものです。

  - id: tied-bid
    set: {players: 2}
    position:
      turn: b
      market: [KS, 7H]
      hands: {a: [2D, 5S, 8C, 9S], b: [4H, 6C, 9D, QC]}
      bids: {a: [JD on KS], b: [JS on KS]}
    setup: [pass]
    viewer: a
    refused: {move: bid JD on KS, rule: tied-bid}
    expect: {ties: {a: [KS], b: [KS]}}
    caption:
      en: A’s jack has tied for the king, and cannot be bid on it again in this round.
      ja: AさんのJはKの競りで同点になりました。このラウンドでは、このJでもう一度Kに入札することはできません。

  - id: again
    set: {players: 2}
    position:
      market: [QC, 7H]
      hands: {a: [2D, 5S, 8C, 9S, JD], b: [4H, 6C, 9D, JS, KS]}
      given_up: {b: [QC]}
    moves: [bid 2D on QC]
    viewer: a
    panels: after
    shows: [again]
    expect: {bids: {a: [2D on QC]}}
    caption:
      en: The queen that ${B is opponent} paid with is now for sale, and A bids on it.
      ja: ${opponent}が支払ったQが売り物になり、Aさんがそれに入札します。

  - id: take-back
    set: {players: 2}
    position:
      turn: b
      market: [QC, 7H]
      hands: {a: [5S, 8C, 9S, JD], b: [4H, 6C, 9D, JS, KS]}
      bids: {a: [2D on QC]}
      given_up: {b: [QC]}
    viewer: b
    refused: {move: bid 4H on QC, rule: take-back}
    caption:
      en: B gave up the queen in this round, and cannot bid to get it back.
      ja: BさんはこのラウンドでQを手放したので、取り戻すための入札はできません。

  - id: clear
    set: {players: 2}
    position:
      market: [2D, 7H]
      hands: {a: [5S, 8C, 9S, JD, QC], b: [4H, 6C, 9D, JS, KS]}
    moves: [pass, pass]
    viewer: a
    numbers: false
    shows: [clear]
    expect: {phase: offer, turn: a, market: [], discards: [2D, 7H]}
    caption:
      en: Neither player bids, so the ${before.market.count} cards left in the market are discarded.
      ja: どちらも入札しなかったので、市場に残った${before.market.count}枚を捨て札にします。

  - id: offer
    set: {players: 3}
    position:
      phase: offer
      hands: {a: [5S, 8C, 9S, JD, QC], b: [4H, 6C, 9D, JS, KS], c: [5D, 5H, 6D, 10H, KH]}
    moves: [offer 5S, propose 4H, propose 10H]
    viewer: a
    panels: after
    numbers: false
    shows: [offer, propose]
    expect: {phase: accept, offer: {a: 5S}, proposals: {b: 4H, c: 10H}}
    caption:
      en: >-
        A offers the ${[[5S]] is moves.0}. ${B is movers.1} proposes a ${4 is 4H} for it, and ${C is movers.2} a
        ${10 is 10H}.
      ja: Aさんが${[[5S]] is moves.0}を売りに出します。${Bさん is movers.1}は${4 is 4H}、${Cさん is movers.2}は${10 is 10H}との交換を申し出ます。

  - id: accept
    set: {players: 3}
    position:
      phase: accept
      hands: {a: [8C, 9S, JD, QC], b: [6C, 9D, JS, KS], c: [5D, 5H, 6D, KH]}
      offer: {a: 5S}
      proposals: {b: 4H, c: 10H}
    moves: [accept 10H]
    panels: after
    shows: [accept]
    expect: {hands: {a: [8C, 9S, 10H, JD, QC]}, score: {a: 90, c: 64}}
    caption:
      en: >-
        A accepts the ${10 is 10H} and completes a straight, rising from ${before.score.a} points to ${after.score.a}.
        ${C is seats.2} gains too, from ${before.score.c} to ${after.score.c}.
      ja: Aさんは${10 is 10H}を選んでストレートを完成させ、${before.score.a}点から${after.score.a}点になります。${Cさん is seats.2}も${before.score.c}点から${after.score.c}点に増えます。

  - id: next-round
    set: {players: 2}
    position:
      phase: offer
      turn: b
      hands: {a: [5S, 8C, 9S, JD, QC], b: [4H, 6C, 9D, JS, KS]}
    moves: [pass, deal 10D, deal AC]
    viewer: b
    panels: after
    numbers: false
    shows: [next-round]
    expect: {leader: b, turn: b, market: [10D, AC]}
    caption:
      en: The barter is over and a new market opens. ${A is opponent} led the last round, so B bids first.
      ja: 物々交換が終わり、新しい市場が開きます。前の親は${opponent}だったので、今度はBさんから入札します。

  - id: score
    set: {players: 3}
    position:
      phase: offer
      turn: c
      hands: {a: [4S, 9H, 9C, KS, KD], b: [3H, 3D, 3C, 10S, 10H], c: [2S, 2H, 2D, 2C, 7S]}
      stock: [6H]
    moves: [pass]
    panels: after
    shows: [end, score, sets]
    expect: {points: {a: 48, b: 29, c: 15}, bonus: {a: 20, b: 40, c: 100}, result: {winner: c}}
    caption:
      en: >-
        One card is too few for a market, so the game ends. C has the weakest cards, but
        ${four are after.hands.c as 2S 2H 2D 2C} of a kind wins with ${after.score.c} points.
      ja: 山札が1枚では市場を開けないので終了です。Cさんは手札の点だけなら最下位ですが、フォーカードで${after.score.c}点になり勝ちます。

  - id: runs
    set: {players: 3}
    position:
      phase: offer
      turn: c
      hands: {a: [5H, 6H, 7H, 8H, 9H], b: [AS, 10D, JC, QS, KD], c: [JS, JD, QH, QC, KC]}
      stock: [6S]
    moves: [pass]
    panels: after
    shows: [runs, family]
    expect: {bonus: {a: 90, b: 0, c: 50}, score: {a: 125, b: 47, c: 109}}
    caption:
      en: >-
        ${A is winner} scores both a straight and a flush, ${after.bonus.a} in all. ${B is seats.1}’s ace does not follow
        the king. C’s family and ${two are after.hands.c as JS QH} pairs earn ${after.bonus.c}.
      ja: ${Aさん is winner}はストレートとフラッシュで計${after.bonus.a}点です。${Bさん is seats.1}のエースはKにつながりません。Cさんはファミリーとペア${2 are after.hands.c as JS QH}組で${after.bonus.c}点です。

  - id: reversed-score
    set: {players: 2}
    position:
      phase: offer
      turn: b
      reversed: true
      hands: {a: [AS, 2H, 4D, 5C, 7S], b: [6D, 9C, JH, QS, KD]}
      stock: []
    moves: [pass]
    panels: after
    shows: [score]
    expect: {score: {a: 51, b: 19}, result: {winner: a}}
    caption:
      en: >-
        The game ends with the order reversed. ${A is opponent}’s low cards score ${after.score.a}, and B’s high ones
        only ${after.score.b}.
      ja: 逆転したまま終了しました。${opponent}の数字の小さい手札は${after.score.a}点、Bさんの数字の大きい手札はわずか${after.score.b}点です。
