format: 1
captions: strict
figures:
  - id: cover
    position:
      horses: {spades: [9S, JS], hearts: [7H, KH, QH], diamonds: [3D], clubs: [6C]}
      bets: {a: [4 hearts, 2 clubs], b: [5 spades, 3 diamonds]}
    moves: [deal 9H]
    panels: after
    expect: {leading: [hearts], horses: {hearts: [9H, KH, QH], spades: [9S, JS]}}
    caption:
      en: Hearts and spades are neck and neck.
      ja: ハートとスペードが先頭を争っています。

  - id: bet
    moves: [bet 4 hearts, bet 2 clubs, pass, bet 10 spades]
    panels: after
    numbers: false
    shows: [bet]
    expect: {turn: banker, bets: {a: [4 hearts for 16, 2 clubs for 8], b: [10 spades for 40]}}
    caption:
      en: >-
        A spreads ${after.staked.a} chips over ${two are after.bets.a} horses and keeps the rest. ${B is movers.3} puts
        all ${after.staked.b} on spades.
      ja: Aさんは${after.staked.a}点を${2 are after.bets.a}頭に分けて賭け、残りは手元に置きます。${Bさん is movers.3}は${after.staked.b}点すべてをスペードに賭けます。

  - id: stake
    position: {turn: b, bets: {a: [3 spades], b: [8 hearts]}, asked: [hearts]}
    refused: {move: bet 5 clubs, rule: stake}
    caption:
      en: B has already staked ${after.staked.b} of ${chips} chips, and cannot put 5 more on clubs.
      ja: Bさんは${chips}点のうち${after.staked.b}点をすでに賭けているので、クラブにあと5点は賭けられません。

  - id: closed
    position: {horses: {hearts: [9H, KH]}, bets: {a: [3 spades], b: [4 clubs]}}
    refused: {move: bet 5 hearts, rule: closed}
    caption:
      en: Hearts has made a fine start, but it is too late to back it.
      ja: ハートが好スタートを切りましたが、今から賭けることはできません。

  - id: speed
    position: {horses: {spades: [9S], hearts: [4H]}}
    moves: [deal 2S, deal 8H]
    numbers: false
    shows: [turn-card, speed]
    expect: {horses: {spades: [2S], hearts: [8H]}, spent: [4H, 9S], speed: {spades: 2, hearts: 8}}
    caption:
      en: >-
        ${Two is moves.count} cards are turned. Spades slows from ${before.speed.spades} to ${after.speed.spades}, and
        hearts speeds up to ${after.speed.hearts}.
      ja: ${2 is moves.count}枚めくりました。スペードの走力は${before.speed.spades}から${after.speed.spades}に落ち、ハートは${after.speed.hearts}に上がります。

  - id: front
    position: {horses: {spades: [9S], hearts: [4H]}}
    moves: [deal QH, deal KH]
    shows: [front, length]
    expect: {horses: {spades: [9S], hearts: [4H, QH, KH]}, lengths: {hearts: 1}, leading: [hearts]}
    caption:
      en: The queen puts hearts in front, and the king adds ${after.lengths.hearts} length. Spades is faster, but is no threat without a court card.
      ja: Qでハートが先頭に立ち、Kで${after.lengths.hearts}馬身の差がつきます。スペードは走力で上回っていますが、絵札がないので先頭には立てません。

  - id: drop
    position: {horses: {spades: [9S], hearts: [4H, QH]}}
    moves: [deal JS]
    shows: [drop]
    expect: {horses: {spades: [9S, JS], hearts: [4H]}, spent: [QH]}
    caption:
      en: Spades comes to the front at speed ${after.speed.spades}. Hearts, at ${after.speed.hearts}, loses its only court card and drops back.
      ja: 走力${after.speed.spades}のスペードが先頭に出ます。走力${after.speed.hearts}のハートは、1枚だけの絵札を失って後退します。

  - id: hold
    position: {horses: {spades: [9S], hearts: [4H, QH, KH]}}
    moves: [deal JS, deal 10H]
    panels: steps
    shows: [hold, drop]
    expect: {horses: {spades: [9S], hearts: [10H, QH]}, spent: [4H, JS, KH], leading: [hearts]}
    caption:
      en: Hearts spends its length to hold on for one card. That card raises its speed to ${after.speed.hearts}, and it is spades that drops back.
      ja: ハートは馬身差を使って1枚分持ちこたえます。その1枚で走力が${after.speed.hearts}になり、逆にスペードが後退します。

  - id: level
    position: {horses: {diamonds: [6D, KD], clubs: [6C]}}
    moves: [deal QC]
    panels: after
    shows: [level]
    expect: {horses: {diamonds: [6D, KD], clubs: [6C, QC]}, leading: [diamonds, clubs]}
    caption:
      en: Clubs joins diamonds in front. Both have speed ${after.speed.clubs}, so neither loses a card.
      ja: クラブがダイヤに並びます。走力はどちらも${after.speed.clubs}なので、どちらも絵札を失いません。

  - id: finish
    position:
      horses: {spades: [10S], hearts: [8H, KH]}
      bets: {a: [4 hearts, 2 clubs], b: [7 spades]}
      stock: [3H]
    moves: [deal 3H]
    panels: after
    shows: [finish, payout, winner]
    expect: {paid: {a: 16, b: 0}, gain: {banker: -3, a: 10, b: -7}, result: {winner: a}}
    caption:
      en: >-
        The last card slows hearts to ${after.speed.hearts}, but it is alone in front and wins.
        A is paid ${after.paid.a} chips for ${after.staked.a} staked in all, and wins the game with a gain of ${after.gain.a}.
      ja: 最後の1枚でハートの走力は${after.speed.hearts}に落ちますが、先頭は1頭だけなので1着です。${Aさん is winner}は合計${after.staked.a}点を賭けて${after.paid.a}点を受け取り、${after.gain.a}点のもうけで勝ちます。

  - id: photo
    position: {horses: {diamonds: [7D, KD, JD], clubs: [7C]}, stock: [QC]}
    moves: [deal QC]
    panels: after
    shows: [photo]
    expect: {leading: [diamonds], lengths: {diamonds: 1, clubs: 0}}
    caption:
      en: The last card brings clubs to the front, level at speed ${after.speed.clubs}. Diamonds wins by ${after.lengths.diamonds} length.
      ja: 最後の1枚でクラブが先頭に並び、走力はどちらも${after.speed.clubs}です。${after.lengths.diamonds}馬身の差でダイヤが1着になります。

  - id: dead-heat
    position:
      horses: {spades: [5S, KS], hearts: [5H]}
      bets: {a: [3 spades], b: [5 hearts]}
      stock: [JH]
    moves: [deal JH]
    panels: after
    shows: [dead-heat]
    expect: {leading: [spades, hearts], paid: {a: 6, b: 10}}
    caption:
      en: >-
        ${Two are after.leading} horses finish level in speed and lengths, so returns are halved. A is paid
        ${after.paid.a} and ${B is winner} ${after.paid.b}.
      ja: ${2 are after.leading}頭が走力も馬身差も同じでゴールしたので、払い戻しは半分です。${Aさん is seats.1}は${after.paid.a}点、${Bさん is winner}は${after.paid.b}点を受け取ります。

  - id: example
    position:
      horses: {spades: [6S], hearts: [3H, KH, JH]}
      stock: [QS, 2S, KS]
    moves: [deal QS, deal 2S, deal KS]
    panels: steps
    shows: [hold, drop, finish]
    expect:
      horses: {spades: [2S], hearts: [3H, KH]}
      leading: [hearts]
    caption:
      en: >-
        The last ${three is moves.count} cards. Hearts survives ${two are moves as QS KS} challenges, and wins at a
        speed of only ${after.speed.hearts}.
      ja: 最後の${3 is moves.count}枚です。走力わずか${after.speed.hearts}のハートが、${2 are moves as QS KS}度の追い上げをしのいで逃げきります。

  - id: late-bet
    set: {late_bets: true}
    position: {turn: a, horses: {spades: [2S], hearts: [9H, KH, QH]}, bets: {b: [3 spades]}}
    moves: [bet 4 hearts for 10, accept]
    panels: after
    numbers: false
    shows: [late-bet, odds]
    expect: {turn: a, bets: {a: [4 hearts for 10]}}
    caption:
      en: >-
        Hearts looks strong, so A stakes ${after.staked.a} chips for a return of only ${10 is moves.0.1}. The banker
        accepts.
      ja: ハートが有利なので、Aさんは${after.staked.a}点の賭けに、ふだんより少ない${10 is moves.0.1}点の払い戻しを求めます。${胴元 is movers.1}はこれを受けます。

  - id: handicap
    set: {handicap_spades: 4}
    moves: [bet 6 spades for 12, accept, pass, bet 2 clubs for 12, accept]
    panels: after
    numbers: false
    shows: [handicap]
    expect: {turn: b, bets: {a: [6 spades for 12], b: [2 clubs for 12]}}
    caption:
      en: >-
        With its ${handicap_spades} lowest cards out, spades is the favourite. A must stake ${after.staked.a} on it for
        the return that ${B is movers.3} gets from ${after.staked.b} on clubs.
      ja: 小さい数札を${handicap_spades}枚除いたスペードが本命です。同じ払い戻しでも、スペードのAさんは${after.staked.a}点、クラブの${Bさん is movers.3}は${after.staked.b}点を賭けます。

  - id: fall
    set: {jokers: 1}
    position: {horses: {hearts: [8H, KH, QH]}}
    moves: [deal JOKER]
    panels: after
    shows: [fall]
    expect: {horses: {hearts: [8H, KH]}, spent: [QH, JOKER]}
    caption:
      en: The joker costs hearts a court card. It had a length to spare, so it stays in front.
      ja: ジョーカーでハートは絵札を1枚失います。馬身差があったので、先頭には残ります。

  - id: no-winner
    set: {jokers: 1}
    position: {horses: {clubs: [7C, JC]}, bets: {a: [6 clubs], b: [4 hearts]}, stock: [JOKER]}
    moves: [deal JOKER]
    panels: after
    shows: [no-winner]
    expect: {leading: [], paid: {a: 6, b: 4}, gain: {banker: 0, a: 0, b: 0}}
    caption:
      en: >-
        The only horse in front falls on the last card. ${A is seats.1} takes back ${after.paid.a} chips
        and ${B is seats.2} ${after.paid.b}.
      ja: 1頭だけ先頭にいた馬が、最後の1枚で落馬しました。${Aさん is seats.1}に${after.paid.a}点、${Bさん is seats.2}に${after.paid.b}点が戻ります。
