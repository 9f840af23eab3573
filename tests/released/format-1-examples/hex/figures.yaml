format: 1
captions: strict
figures:
  - id: place
    set: {size: 5}
    moves: [c3, d1, b2]
    panels: after
    shows: [place]
    expect: {turn: white}
    caption:
      en: Black starts. The stones go on c3, d1 and b2, and need not touch.
      ja: 黒から始めて、c3、d1、b2の順に置きました。石は離して置けます。

  - id: taken
    set: {size: 5}
    setup: [c3, d1, b2]
    refused: {move: c3, rule: place}
    expect: {turn: white}
    caption:
      en: White cannot play c3, which already holds a stone.
      ja: c3にはすでに石があるので、白は置けません。

  - id: swap
    set: {size: 5}
    setup: [d2]
    moves: [swap]
    shows: [swap]
    expect:
      turn: black
      board: [".....", ".....", ".....", ".O...", "....."]
    caption:
      en: White swaps. The black stone leaves ${d2 is before.black}, and a white one takes ${b4 is white}.
      ja: 白がスワップします。${d2 is before.black}の黒石を除き、${b4 is white}に白石を置きます。

  - id: connect
    position:
      board: |
        . . . . X . .
         . . O X O . .
          . . X O O . .
           O O X X O . .
            . O O . O . .
             . X X O X . .
              . X . . . X .
    moves: [d5]
    panels: after
    shows: [connect]
    expect:
      result: {winner: black}
    caption:
      en: Black plays d5. The chain now runs from one black side to the other, and Black wins.
      ja: 黒がd5に打ちます。黒い辺から黒い辺まで石がつながり、黒の勝ちです。

  - id: bridge
    position:
      board: |
        . . . . .
         . . X . .
          . . . O .
           . X . . .
            . . . . .
      turn: white
    moves: [b3, c3]
    panels: after
    shows: [place]
    expect: {turn: white}
    caption:
      en: White tries to cut the bridge (1), and ${opponent} takes the other hex (2).
      ja: 白が橋を切ろうとしても（1）、${opponent}はもう片方のマスでつながります（2）。

  - id: puzzle
    position:
      board: |
        O O O . .
         X . . . X
          . X . . O
           . X . . .
            . . X . .
      turn: white
    moves: [d2, d3, e1, c2, d1]
    puzzle:
      goal: win
      moves: 3
      answer:
        en: The first stone makes a bridge to the left, and has a choice of ways to the right.
        ja: 初手で左に橋をかけると、右へ抜ける道も複数残ります。
    caption:
      en: White to play and win in ${puzzle.moves} moves.
      ja: 白の番です。自分の${puzzle.moves}手目までに勝ってください。
