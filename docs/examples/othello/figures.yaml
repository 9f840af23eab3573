format: 1
captions: strict
figures:
  - id: start
    overlay: [legal]
    expect: {legal: [d3, c4, f5, e6]}
    caption:
      en: The start. The dots show where Black can play.
      ja: 最初の配置です。黒は点のあるマスに打てます。

  - id: place
    moves: [f5]
    panels: after
    crop: b2-g7
    shows: [place]
    expect:
      score: {black: 4, white: 1}
    caption:
      en: Black plays f5, and traps the disc on ${e5 is before.white}.
      ja: 黒がf5に打ち、${e5 is before.white}の石をはさみます。

  - id: nothing
    setup: [f5]
    refused: {move: c4, rule: place}
    expect: {legal: [f4, d6, f6]}
    overlay: [legal]
    crop: b2-g7
    caption:
      en: White cannot play c4, which traps nothing. The dots show the ${three are legal} legal moves.
      ja: c4では何もはさめないので、白は打てません。打てるのは、点のある${3 are legal}マスです。

  - id: flip
    position:
      board: |
        . . . . . . . .
        . . . . . . . .
        . . . O O X . .
        . . O O O . . .
        . . X X O O . .
        . . . O X X . .
        . . . . . . . .
        . . . . . . . .
    moves: [c3]
    crop: b2-g7
    shows: [flip]
    expect:
      score: {black: 11, white: 3}
    caption:
      en: Black plays c3, and turns over ${amounts.0} discs, across, down and diagonally. The disc on ${e4 is white} ends up between black ones, but stays white.
      ja: 黒がc3に打ち、横、縦、斜めの石を合わせて${amounts.0}個裏返します。${e4 is white}の石は黒石の間に入りますが、裏返りません。

  - id: pass
    setup: [d3, c3, b3, b2, f5, a3, a1, c1]
    moves: [pass]
    panels: after
    shows: [pass]
    crop: a1-g6
    expect: {turn: white}
    caption:
      en: Black can trap nothing, and must pass.
      ja: 黒はどの石もはさめないので、パスをします。

  - id: no-pass
    setup: [d3, c3, b3, b2, f5, a3, a1, c1, pass]
    refused: {move: pass, rule: pass}
    expect: {turn: white}
    overlay: [legal]
    crop: a1-g6
    caption:
      en: White can play on a dot, and so cannot pass in turn.
      ja: 白は点のあるマスに打てるので、パスはできません。

  - id: count
    position:
      board: |
        X X X X X X X X
        O X O O O O X X
        O O X O O X O X
        O O X X X O O X
        O O O X O O O X
        O O X O X O O X
        O X O O O X O X
        X O O O O O O .
    moves: [h8]
    shows: [count]
    expect:
      result: {winner: black}
    caption:
      en: Black plays h8 and fills the board. Black wins, by ${after.score.black} discs to ${after.score.white}.
      ja: 黒がh8に打ち、盤が埋まります。${after.score.black}対${after.score.white}で、黒の勝ちです。

  - id: corner
    setup: [d3, c3, b3]
    moves: [b2, f5, a3, a1]
    panels: after
    shows: [place]
    crop: a1-g6
    expect: {turn: white}
    caption:
      en: White’s disc on ${b2 is moves.0.0} opens the diagonal, and ${opponent} soon takes the corner at ${a1 is black}.
      ja: 白が${b2 is moves.0.0}に打ったため斜めの筋が通り、${opponent}に${a1 is black}の隅を取られます。

  - id: puzzle
    position:
      board: |
        . O O O O O X O
        O O O O O X X O
        O O O X O O X O
        O O X X X O X O
        O O X O X X O .
        O O X O O O X O
        O X X X X X X X
        . O X X X O O .
    moves: [a8, h8, a1, h5]
    puzzle:
      goal: win
      moves: 2
      answer:
        en: Black takes both corners on the left, and with them the whole edge between.
        ja: 黒は左の隅を両方とも取り、その間の辺もすべて手に入れます。
    caption:
      en: Black to play and win in ${puzzle.moves} moves.
      ja: 黒の番です。あと${puzzle.moves}手打って、勝ってください。
