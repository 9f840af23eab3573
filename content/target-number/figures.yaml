format: 1
captions: strict
figures:
  - id: cover
    set: {target: 24}
    position:
      board: |
        .   .   .   .   .   .   .
        .   .   .   .   .   .   .
        .   8C  .   .   7H  .   .
        .   3H  5S  2D  6C  .   .
        .   .   9H  .   10S .   .
        .   7D  .   .   .   AC  .
        .   .   .   .   .   .   .
      laid: D4
    moves: ["claim B4-E4 (3+5)/2*6"]
    panels: after
    coordinates: false
    expect: {claims: ["B4-E4 (3+5)/2*6"]}
    caption:
      en: "A line of ${four is after.claimed} cards is claimed: ${after.sums.0}."
      ja: ${4 is after.claimed}枚の列を宣言したところです。式は ${after.sums.0} です。

  - id: lay
    position:
      board: |
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        7S 9H .  .  .
    moves: [deal 5D, D1]
    numbers: false
    panels: after
    shows: [draw, lay]
    expect:
      turn: b
      board: |
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        7S 9H .  5D .
    caption:
      en: Player A draws [[5D]] and lays it with one empty square between it and the others. The figures show only a part of the grid.
      ja: Aさんは[[5D]]を引き、ほかのカードとの間を1マス空けて置きます。図にはマス目の一部だけを示します。

  - id: claim
    set: {target: 24}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        9D .  .  .
        4S 2H .  .
      drawn: 4D
    setup: [C1]
    moves: ["claim A1-C1 (4+2)*4"]
    panels: after
    shows: [line, sum]
    expect: {claims: ["A1-C1 (4+2)*4"], claimed: 3}
    caption:
      en: ${after.sums.0}, says Player A, who has just laid ${[[4D]] is shown} at the end of the bottom row.
      ja: 「${after.sums.0}」。Aさんは${[[4D]] is shown}を下の列の端に置いて、こう宣言します。

  - id: take
    set: {target: 24}
    position:
      board: |
        .  .  .
        9D .  .
        4S 2H 4D
      laid: C1
      claims: ["A1-C1 (4+2)*4"]
    moves: [end]
    shows: [take]
    expect:
      turn: b
      won: {a: [2H, 4S, 4D]}
      board: |
        .  .  .
        9D .  .
        .  .  .
    caption:
      en: Player A takes the ${after.cards.a} cards. The ${nine is 9D} was not in the line, and stays.
      ja: Aさんは${after.cards.a}枚を取ります。列に入っていない${9 is 9D}は場に残ります。

  - id: gap
    set: {target: 24}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  7D .
        4S .  6H .
      laid: C1
    refused: {move: claim A1-C1 4*6, rule: line}
    caption:
      en: 4 × 6 makes ${target}, but the gap means that these cards are not a line.
      ja: 4 × 6 は${target}ですが、間が空いているので列になりません。

  - id: whole-line
    set: {target: 24}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  .  .
        7C 4S 6H .
      laid: C1
    refused: {move: claim B1-C1 4*6, rule: whole-line}
    caption:
      en: The ${four is refused.2} and the ${six is refused.3} cannot be claimed without the ${seven is 7C}.
      ja: ${7 is 7C}を残して、${4 is refused.2}と${6 is refused.3}だけを宣言することはできません。

  - id: new-card
    set: {target: 24}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  .  .
        3S 8H .  .
      drawn: 5D
    moves: [C2]
    panels: after
    refused: {move: claim A1-B1 3*8, rule: new-card}
    expect: {laid: C2}
    caption:
      en: Someone overlooked 3 × 8. It cannot be claimed now, as the new card, ${[[5D]] is shown}, is not in that line.
      ja: 3 × 8 が見落とされていました。しかし、いま置いた${[[5D]] is shown}はその列にないので、宣言できません。

  - id: several
    set: {target: 24}
    position:
      board: |
        2D  .   .
        .   2S  4C
        10S 8H  .
      drawn: 6D
    setup: [C1]
    moves: [claim A1-C1 10+8+6, claim C2-C1 4*6, claim A3-C1 (2+2)*6]
    numbers: false
    panels: after
    shows: [several]
    expect: {claims: [A1-C1 10+8+6, C2-C1 4*6, A3-C1 (2+2)*6], claimed: 6}
    caption:
      en: >-
        ${[[6D]] is shown} completes a row, a column and a diagonal. Claiming all ${three are after.claims} wins
        ${after.claimed} cards.
      ja: ${[[6D]] is shown}で横、縦、斜めの${3 are after.claims}列ができました。すべて宣言すれば${after.claimed}枚を取れます。

  - id: backwards
    set: {target: 24}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  .  .
        3S 2H 10C .
      laid: C1
    moves: ["claim A1-C1 (10-2)*3"]
    panels: after
    shows: [order]
    expect: {claims: ["A1-C1 (10-2)*3"]}
    caption:
      en: ${after.sums.0}, reading from the right.
      ja: ${after.sums.0}。右から読んだ式です。

  - id: order
    set: {target: 24}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  .  .
        2H 3S 10C .
      laid: C1
    refused: {move: "claim A1-C1 (10-2)*3", rule: order}
    caption:
      en: >-
        With the ${three is refused.4} in the middle, (${10 is refused.2} − ${2 is refused.3}) × ${3 is refused.4} is
        not allowed, since it changes the order.
      ja: ${3 is refused.4}が真ん中にあると、(${10 is refused.2} − ${2 is refused.3}) × ${3 is refused.4} は並び順と違うので使えません。

  - id: plain
    set: {target: 24}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  .  .
        2C 4H .  .
      laid: B1
    refused: {move: claim A1-B1 24, rule: plain}
    caption:
      en: A ${two is 2C} and a ${four is 4H} cannot be read as ${24 is target}.
      ja: ${2 is 2C}と${4 is 4H}を続けて「${24 is target}」と読むことはできません。

  - id: fractions
    set: {target: 24}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  .  .
        6S AH 3D 4C
      laid: D1
    moves: ["claim A1-D1 6/(1-3/4)"]
    panels: after
    shows: [fractions]
    expect: {claims: ["A1-D1 6/(1-3/4)"]}
    caption:
      en: ${after.sums.0}, since the bracket comes to one quarter.
      ja: ${after.sums.0}。かっこの中は${4 is moves.0.5}分の${1 is moves.0.3}になります。

  - id: joker
    set: {target: 24}
    position:
      board: |
        .     .     .     .
        .     .     .     .
        .     .     .     .
        7S    JOKER 8D    3C
      laid: B1
    moves: [claim A1-D1 7*0+8*3]
    panels: after
    shows: [joker]
    expect: {claims: [A1-D1 7*0+8*3]}
    caption:
      en: "${after.sums.0}: the joker wipes out an awkward ${seven is moves.0.2}."
      ja: ${after.sums.0}。じゃまな${7 is moves.0.2}をジョーカーで消しています。

  - id: deck-out
    set: {target: 24}
    position:
      board: |
        .  .  .
        7H .  9C
        8S .  .
      drawn: 3D
      won:
        a: [AS, AH, AD, AC, 2S, 2H, 3S, 4S, 4H, 5S, 5H, 6S, 6H, 7S, 8H, 9S, 10S, 10H]
        b: [2D, 2C, 3H, 3C, 4D, 4C, 5D, 5C, 6D, 6C, 7D, 7C, 8D, 8C, 9H, 9D, 10D, 10C, JOKER]
    setup: [B1, claim A1-B1 8*3]
    moves: [end]
    shows: [deck-out]
    expect: {result: {winner: a}, cards: {a: 20, b: 19}}
    caption:
      en: >-
        The last card of the stock brings Player A ${two is before.claimed} more cards, and the game, by
        ${after.cards.a} to ${after.cards.b}.
      ja: Aさんは山札の最後の1枚を置いて${2 is before.claimed}枚の列を取り、${after.cards.a}対${after.cards.b}で逆転勝ちします。

  - id: grid-full
    position:
      board: |
        9H  5D  .
        10D AS  7C
        7S  7H  9C
      drawn: 5S
      won: {a: [4S, 6H], b: [2S, 2H, 6C]}
    moves: [C3, end]
    numbers: false
    panels: after
    shows: [no-claim, grid-full]
    expect: {result: {winner: b}, cards: {a: 2, b: 3}}
    caption:
      en: On a tiny grid, Player A fills the last square and claims nothing. Player B wins by ${after.cards.b} to ${after.cards.a}.
      ja: 小さなマス目での例です。Aさんが最後のマスを埋めて何も宣言しなかったので、${after.cards.b}対${after.cards.a}でBさんの勝ちです。

  - id: targets
    set: {target: 24, also: "82"}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  .  .
        8S 9H 10D .
      laid: C1
    moves: [claim A1-C1 8*9+10]
    panels: after
    shows: [targets]
    expect: {claims: [A1-C1 8*9+10]}
    caption:
      en: ${after.sums.0} wins this line, if ${target} and ${also} are both agreed.
      ja: ${after.sums.0}。目標が${target}と${also}の両方なら、この列も取れます。

  - id: operators
    set: {target: 10, operators: +-}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  .  .
        2S 5H .  .
      laid: B1
    refused: {move: claim A1-B1 2*5, rule: operators}
    caption:
      en: In a game with only + and −, 2 × 5 does not count.
      ja: ＋と−だけで遊ぶときは、2 × 5 は認められません。

  - id: courts
    set: {target: 24, courts: true}
    position:
      board: |
        .  .  .  .
        .  .  .  .
        .  .  .  .
        KS JH .  .
      laid: B1
    moves: [claim A1-B1 13+11]
    panels: after
    shows: [courts]
    expect: {claims: [A1-B1 13+11]}
    caption:
      en: "A king and a jack: ${after.sums.0}."
      ja: KとJで ${after.sums.0} です。

  - id: example
    set: {target: 24}
    position:
      board: |
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        .  .  .  .  .
        9S 5H .  7C 4D
      drawn: 2S
    setup: [C1]
    moves: ["claim A1-E1 (9-5)*2*(7-4)"]
    panels: after
    shows: [sum]
    expect: {claims: ["A1-E1 (9-5)*2*(7-4)"], claimed: 5}
    caption:
      en: ${[[2S]] is shown} fills the gap and wins ${after.claimed} cards.
      ja: すき間に${[[2S]] is shown}を置いて、${after.claimed}枚を取ります。
