format: 1
captions: strict
figures:
  - id: start
    expect: {turn: black}
    caption:
      en: The start. Black’s men go down the page, and ${opponent}’s go up.
      ja: 最初の配置です。黒の兵は図の下へ、${opponent}の兵は上へ進みます。

  - id: step
    moves: [11-15]
    panels: after
    crop: 21-12
    shows: [step]
    expect: {turn: white}
    caption:
      en: Black steps from 11 to 15.
      ja: 黒が11から15へ進みます。

  - id: backwards
    setup: [11-15, 23-19]
    refused: {move: 15-11, rule: step}
    crop: 21-12
    expect: {turn: black}
    caption:
      en: Black’s man cannot step back from 15 to 11.
      ja: 黒の兵は、15から11へ戻ることはできません。

  - id: jump
    setup: [11-15, 22-18]
    moves: [15x22]
    crop: 21-12
    shows: [jump]
    expect: {turn: white}
    caption:
      en: Black jumps from 15 to 22, and captures the man on ${18 is captured}.
      ja: 黒が15から22へジャンプし、${18 is captured}の兵を取ります。

  - id: chain
    position:
      board: |
        . B . . . B . .
        . . B . . . B .
        . . . W . . . B
        . . . . . . . .
        . B . W . . . .
        . . . . . . W .
        . . . . . W . .
        W . W . . . W .
    moves: [6x15x22]
    crop: 21-4
    shows: [chain]
    expect: {turn: white}
    caption:
      en: Black jumps from 6 to 15, turns, and jumps on to 22. That captures the men on ${10 and 18 are captured}.
      ja: 黒が6から15へ跳び、向きを変えて22へ跳びます。${10と18 are captured}の兵を取ります。

  - id: must-jump
    setup: [11-15, 22-18]
    refused: {move: 9-13, rule: must-jump}
    crop: 21-12
    expect: {legal: [15x22]}
    caption:
      en: Black cannot step from 9 to 13, since the man on ${18 is white} can be jumped.
      ja: ${18 is white}の兵を取れるので、黒は9から13へ進めません。

  - id: crown
    position:
      board: |
        . . . . . . . .
        . . B . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . W
        B . . . . . . .
        . W . W . . . .
        . . . . . . . .
    moves: [21x30]
    panels: after
    shows: [crown]
    crop: 29-20
    expect: {turn: white}
    caption:
      en: Black jumps from 21 to 30 and is crowned. The turn ends, so the man on ${26 is white} has time to escape.
      ja: 黒が21から30へ跳び、キングになります。ここで手番が終わるので、${26 is white}の兵は逃げられます。

  - id: king
    position:
      board: |
        . . . . . . . .
        . . . . . . WK .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . W . . .
        . . . BK . . . .
        . . . . . . . .
    moves: [26x19]
    panels: after
    shows: [king]
    crop: 29-20
    expect: {turn: white}
    caption:
      en: Black’s king jumps backwards, from 26 to 19.
      ja: 黒のキングが、26から19へ後ろ向きにジャンプします。

  - id: no-move
    position:
      board: |
        . . . . . . . .
        . . . . . . . .
        . B . . . . . .
        . . . . . . . .
        . B . . . . . .
        W . . . . . . .
        . . . . . . . .
        . . . . . . . .
    moves: [9-14]
    panels: after
    crop: 21-11
    shows: [no-move]
    expect:
      result: {winner: black}
    caption:
      en: Black steps from 9 to 14. The last white man can neither step nor jump, so Black wins.
      ja: 黒が9から14へ進みます。最後の白い兵は進むことも跳ぶこともできないので、黒の勝ちです。

  - id: quiet
    position:
      board: |
        . WK . . . . . .
        . . . . . . . .
        . . . . . BK . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
      turn: white
      quiet: 79
    moves: [1-5]
    crop: 13-4
    panels: after
    shows: [quiet]
    expect:
      result: {winner: null}
    caption:
      en: Each player has now made ${quiet_limit} king moves in a row with no capture, and the game is drawn.
      ja: 駒を取らないまま、両者がキングだけを${quiet_limit}手ずつ動かしたので、引き分けです。

  - id: puzzle
    position:
      board: |
        . . . . . B . .
        . . . . B . . .
        . . . . . . . .
        B . . . W . W .
        . . . . . . . .
        . . . . W . . .
        . . . . . . . .
        . . . . . . . .
    moves: [7-11, 15x8, 3x12x19x26]
    puzzle:
      goal: win
      moves: 2
      answer:
        en: Black gives a man away. Whichever way ${opponent} captures it, a single chain takes every white piece.
        ja: 黒は兵を1個捨てます。${opponent}がどちらの駒で取っても、続けてジャンプして白い駒をすべて取れます。
    caption:
      en: Black to play and win in ${puzzle.moves} moves.
      ja: 黒の番です。自分の${puzzle.moves}手目までに勝ってください。
