format: 1
captions: strict
figures:
  - id: cover
    set: {players: 4}
    position:
      pawns: {red: [0, 8, 26], blue: [2, 18, 37], yellow: [0, 15, 34], green: [0, 5, 31]}
      dice: [3, 5]
    panels: after
    expect: {turn: red, pips: 8}
    caption:
      en: ${Four is players} players on their way down.
      ja: ${4 is players}人が塔を下りていくところです。

  - id: fold-pawn
    sheet: false
    equipment: {part: pawns, drawing: assembly}
    caption:
      en: Fold each pawn into a triangle. Glue or tape one end flap over the other to make its base.
      ja: 駒は三角形に折ります。両端を重ねて、のりかテープで留めると底になります。

  - id: split
    moves: [roll 3 5, 0+2 0+6]
    numbers: false
    panels: after
    shows: [turn, move, split]
    expect: {turn: blue, pawns: {red: [0, 2, 6], blue: [0, 0, 0]}, dice: []}
    caption:
      en: >-
        The first turn. Red [[pawn1]] rolls ${[[die3]] is moves.0.0} ${[[die5]] is moves.0.1} and shares out the
        ${8 is after.pawns.red.1 + after.pawns.red.2} pips as ${2 is after.pawns.red.1} and ${6 is after.pawns.red.2}.
        The ${third is after.pawns.red.count} pawn waits on the summit.
      ja: 最初の手番です。赤[[pawn1]]は${[[die3]] is moves.0.0}${[[die5]] is moves.0.1}を出し、合計の${8 is after.pawns.red.1 + after.pawns.red.2}を${2 is after.pawns.red.1}と${6 is after.pawns.red.2}に分けました。${3 is after.pawns.red.count}つ目の駒は頂上に残っています。

  - id: all-pips
    position:
      pawns: {red: [14, 37, 37], blue: [6, 27, 37]}
      dice: [1, 3]
    refused: {move: 14+3, rule: all-pips}
    caption:
      en: >-
        Red [[pawn1]] has one pawn in play, and has rolled ${before.pips}. It cannot stop on
        ${17 is before.pawns.red.0 + 3} after only ${3 is refused.1}. It must go on to
        ${18 is before.pawns.red.0 + before.pips}, below the blue pawn, or back to
        ${10 is before.pawns.red.0 - before.pips}.
      ja: 塔に残る赤[[pawn1]]の駒は1つで、出目は${before.pips}です。${3 is refused.1}だけ進んで${17 is before.pawns.red.0 + 3}で止まることはできません。${opponent}の真下の${18 is before.pawns.red.0 + before.pips}へ進むか、${10 is before.pawns.red.0 - before.pips}へ戻るかのどちらかです。

  - id: back
    position:
      pawns: {red: [0, 11, 25], blue: [8, 20, 29]}
      dice: [2, 5]
    moves: [11-3 25+4]
    panels: after
    shows: [back, share]
    expect: {turn: blue, pawns: {red: [0, 8, 29], blue: [8, 20, 29]}}
    caption:
      en: >-
        With a roll of ${before.pips}, Red [[pawn1]] takes one pawn back ${3 is moves.0.1}, to mark
        ${8 is after.pawns.red.1}, and another forward ${4 is moves.0.3}, to mark ${29 is after.pawns.red.2}. Both share
        their marks with ${Blue [[pawn2]] is opponent}. The one on ${8 is after.pawns.red.1} now threatens the blue pawn
        on ${20 is after.pawns.red.1 + marks}.
      ja: 出目は${before.pips}です。赤[[pawn1]]は、1つの駒を${3 is moves.0.1}戻して${8 is after.pawns.red.1}へ、別の駒を${4 is moves.0.3}進めて${29 is after.pawns.red.2}へ動かしました。どちらも${青[[pawn2]] is opponent}と同じ目盛りです。${8 is after.pawns.red.1}の駒は、${20 is after.pawns.red.1 + marks}にいる${opponent}をねらえます。

  - id: one-way
    position:
      pawns: {red: [15, 37, 37], blue: [7, 28, 37]}
      dice: [2, 2]
    refused: {move: 15+3 18-1, rule: one-way}
    caption:
      en: >-
        Red [[pawn1]] cannot use up a roll of ${before.pips} by going forward ${3 is refused.1} and then back
        ${1 is refused.3}, to stop on ${17 is before.pawns.red.0 + 3 - 1}.
      ja: 赤[[pawn1]]の出目は${before.pips}です。${3 is refused.1}進んでから1戻り、${17 is before.pawns.red.0 + 3 - 1}で止まる、という使い方はできません。

  - id: summit
    position:
      pawns: {red: [3, 21, 37], blue: [10, 16, 30]}
      dice: [1, 4]
    refused: {move: 3-5, rule: summit}
    caption:
      en: >-
        The red pawn [[pawn1]] on ${3 is before.pawns.red.0} cannot take all ${before.pips} pips backward. It reaches
        the summit after ${3 is before.pawns.red.0}, and there is nowhere higher.
      ja: ${3 is before.pawns.red.0}にいる赤[[pawn1]]の駒は、出目の${before.pips}をすべて使って戻ることはできません。${3 is before.pawns.red.0}戻ると頂上で、それより上はないからです。

  - id: below
    position:
      pawns: {red: [0, 0, 4], blue: [0, 17, 22]}
    refused: {move: rock 4 17, rule: below}
    caption:
      en: >-
        Only ${16 is before.pawns.red.2 + marks} and ${28 is before.pawns.red.2 + 2 * marks} are directly below the red
        pawn [[pawn1]] on ${4 is refused.0}. A rock cannot hit the blue pawn ${[[pawn2]] is opponent} on
        ${17 is refused.1}, nor the one on ${22 is before.pawns.blue.2}, at the back of the tower.
      ja: ${4 is refused.0}にいる赤[[pawn1]]の真下は、${16 is before.pawns.red.2 + marks}と${28 is before.pawns.red.2 + 2 * marks}だけです。${17 is refused.1}の${青[[pawn2]] is opponent}にも、奥の通路の${22 is before.pawns.blue.2}にいる${opponent}にも、岩は当たりません。

  - id: rock
    position:
      pawns: {red: [0, 4, 23], blue: [7, 16, 30]}
    moves: [rock 4 16]
    panels: after
    shows: [below, rock]
    expect: {turn: blue, pawns: {red: [0, 4, 23], blue: [0, 7, 30]}}
    caption:
      en: >-
        Red [[pawn1]] drops a rock from 4. The blue pawn ${[[pawn2]] is opponent} that stood on 16 goes back to the
        summit, and the red one stays put.
      ja: 赤[[pawn1]]が4から岩を落としました。16にいた${青[[pawn2]] is opponent}の駒は頂上へ戻ります。赤の駒は動きません。

  - id: trampoline
    sheet: true
    position:
      pawns: {red: [0, 5, 17], blue: [2, 11, 26]}
    moves: [trampoline 5 17]
    panels: after
    shows: [trampoline]
    expect: {turn: blue, pawns: {red: [0, 17, 17], blue: [2, 11, 26]}}
    caption:
      en: >-
        Red’s pawn [[pawn1]] on ${17 is moves.0.1} sets a trampoline, and the one on ${5 is moves.0.0} jumps down to
        join it.
      ja: ${17 is moves.0.1}にいる赤[[pawn1]]がトランポリンを敷き、${5 is moves.0.0}にいた駒がそこへ飛び降りました。

  - id: example
    position:
      pawns: {red: [1, 10, 37], blue: [0, 27, 27]}
    setup: [roll 3 4, 1+2 10+5, roll 2 4, 0+6]
    moves: [rock 3 27]
    panels: after
    shows: [two-floors, one-pawn]
    expect: {turn: blue, pawns: {red: [3, 15, 37], blue: [0, 6, 27]}}
    caption:
      en: >-
        Red’s rock falls ${two is (before.pawns.blue.1 - before.pawns.red.0) / marks} floors from ${3 is moves.0.0},
        past the red pawn [[pawn1]] on ${15 is before.pawns.red.1}. Of the ${two is before.pawns.blue.count - 1} blue
        pawns ${[[pawn2]] is opponent} on ${27 is moves.0.1}, one goes to the summit and one stays.
      ja: ${3 is moves.0.0}から落とした岩は、${15 is before.pawns.red.1}の赤[[pawn1]]の横を抜けて${2 is (before.pawns.blue.1 - before.pawns.red.0) / marks}つ下の階に届きます。${27 is moves.0.1}にいた${2 is before.pawns.blue.count - 1}つの${青[[pawn2]] is opponent}のうち、1つが頂上へ戻り、1つは残ります。

  - id: escape
    position:
      pawns: {red: [33, 37, 37], blue: [16, 29, 37]}
      dice: [2, 4]
    moves: [33+6]
    panels: after
    shows: [out, escape]
    expect: {result: {winner: red}, pawns: {red: [37, 37, 37], blue: [16, 29, 37]}}
    caption:
      en: >-
        Red’s last pawn [[pawn1]] needs ${4 is after.pawns.red.0 - before.pawns.red.0} pips to leave from
        ${33 is moves.0.0}, and has ${before.pips}. All ${three is after.out.red} are out, and Red wins.
      ja: ${33 is moves.0.0}にいた赤[[pawn1]]の最後の駒は、あと${4 is after.pawns.red.0 - before.pawns.red.0}で脱出できます。出目は${before.pips}なので外へ出られ、${3 is after.out.red}つそろった赤の勝ちです。

  - id: wide
    set: {marks: 24}
    position:
      pawns: {red: [0, 8, 44], blue: [17, 32, 52]}
    moves: [rock 8 32]
    panels: after
    shows: [rock]
    expect: {turn: blue, pawns: {red: [0, 8, 44], blue: [0, 17, 52]}}
    caption:
      en: >-
        The tower with ${marks} marks on each floor. A rock from 8 has hit the blue pawn ${[[pawn2]] is opponent} on 32.
      ja: 各階が${marks}目盛りの塔です。8から落とした岩が、32の${青[[pawn2]] is opponent}に当たりました。
