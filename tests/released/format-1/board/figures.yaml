# Change a move, and `kitgen check` says which expectation no longer holds.
format: 1
figures:
  - id: capture
    position:
      board: |
        . . . . .
        . . X . .
        . X O X .
        . . . . .
        . . . . .
    moves: [C2]
    shows: [place, capture]
    expect:
      prisoners: {black: 1}
    caption: {en: "Black fills the last liberty and captures ${after.prisoners.black} stone.", ja: "黒が最後の呼吸点をふさぎ、白石を${after.prisoners.black}個取ります。"}

  - id: suicide
    position:
      turn: white
      board: |
        . . . . .
        . . X . .
        . X . X .
        . . X . .
        . . . . .
    refused: {move: C3, rule: suicide}
    caption: {en: "A white stone at ${refused} would have no liberty.", ja: "${refused}に白石を置いても、呼吸点がありません。"}

  - id: ko
    position:
      board: |
        . . . . .
        . X O . .
        X O . O .
        . X O . .
        . . . . .
    moves: [C3]
    refused: {move: B3, rule: ko}
    expect:
      prisoners: {black: 1}
    caption: {en: "Black captures, and White cannot take back at once.", ja: "黒が1個取ったあと、白はすぐには取り返せません。"}

  - id: count
    position:
      board: |
        . . . X O . .
        . . . X O . .
        . X . X O . .
        . . . X O . .
        . . . X X O .
        . . X X O O .
        . . X O O . .
    moves: [pass, pass]
    panels: after
    overlay: [territory]
    shows: [pass, score]
    expect:
      result: {winner: black}
    caption: {en: "Both pass. Black has ${after.score.black} points and White ${after.score.white}.", ja: "両者がパスしました。黒は${after.score.black}点、白は${after.score.white}点です。"}
