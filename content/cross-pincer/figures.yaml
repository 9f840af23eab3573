format: 1
figures:
  - id: cover
    position:
      board: |
        . . . X . . .
        . . O . . X .
        X . . . . . .
        O . . O . O O
        . . . X . . .
        . X . . . O .
        . . . X . . .
    moves: [A5-D5]
    coordinates: false
    panels: after
    expect:
      result: {winner: black}
      board: |
        . . . X . . .
        . . O . . X .
        . . . X . . .
        O . . O . O O
        . . . X . . .
        . X . . . O .
        . . . X . . .
    caption:
      en: Black closes the pincer on a white stone, and wins.
      ja: 黒が白石をはさんで勝った場面です。

  - id: start
    set: {size: 7}
    expect:
      turn: black
      board: |
        . . . X . . .
        . . . X . . .
        . . . X . . .
        O O O . O O O
        . . . X . . .
        . . . X . . .
        . . . X . . .
    caption:
      en: The starting position. Each side has six stones, and the centre is empty.
      ja: 開始時の配置です。石は6個ずつで、中央は空けておきます。

  - id: move
    set: {size: 5}
    moves: [C2-A2, E3-E5]
    shows: [move]
    expect:
      turn: black
      board: |
        . . X . O
        . . X . .
        O O . O .
        X . . . .
        . . X . .
    caption:
      en: Black moves two points along a row (1). White then moves two points up a column (2).
      ja: 黒が横に2つ進み（1）、白が縦に2つ進みました（2）。

  - id: blocked
    position:
      board: |
        . . X . .
        X O . . .
        O . . O O
        . . . X .
        . . X . .
    refused: {move: A4-D4, rule: blocked}
    caption:
      en: Black would win by reaching D4, but cannot jump over the white stone on B4.
      ja: 黒はD4まで行けば勝ちですが、B4の白石を跳び越すことはできません。

  - id: sandwich
    position:
      board: |
        . . X . O
        . . . X .
        O O . O .
        . X . . .
        . . X . .
    moves: [D4-B4]
    shows: [sandwich]
    expect:
      result: {winner: black}
      board: |
        . . X . O
        . X . . .
        O O . O .
        . X . . .
        . . X . .
    caption:
      en: Black moves to B4. The marked white stone now has black stones above and below, and Black wins.
      ja: 黒がB4に動きました。印の白石が黒石に上下からはさまれ、黒の勝ちです。

  - id: safe
    position:
      turn: white
      board: |
        . . X . .
        . . X . .
        O . . O O
        . . X . O
        . . X . .
    moves: [A3-C3]
    shows: [safe]
    expect:
      turn: black
      board: |
        . . X . .
        . . X . .
        . . O O O
        . . X . O
        . . X . .
    caption:
      en: White moves in between two black stones. Nothing happens, and it is Black’s turn.
      ja: 白が黒石の間に自分から入りました。何も起こらず、黒の番になります。

  - id: single
    position:
      board: |
        . . . . O
        X . . . .
        . O O X .
        . . . . O
        . . X X .
    moves: [A4-A3]
    shows: [single]
    expect:
      turn: white
      board: |
        . . . . O
        . . . . .
        X O O X .
        . . . . O
        . . X X .
    caption:
      en: Black closes both ends of two white stones. That is no sandwich, and play goes on.
      ja: 黒が白石2個の両端をふさぎました。これは「はさみ」ではないので、ゲームは続きます。

  - id: runs
    set: {runs: true}
    position:
      board: |
        . . . . O
        X . . . .
        . O O X .
        . . . . O
        . . X X .
    moves: [A4-A3]
    shows: [runs]
    expect:
      result: {winner: black}
      board: |
        . . . . O
        . . . . .
        X O O X .
        . . . . O
        . . X X .
    caption:
      en: With long sandwiches allowed, closing both ends of the two white stones wins.
      ja: 「長いはさみ」を使うなら、白石2個の両端をふさいだ黒の勝ちです。

  - id: no-move
    position:
      board: |
        . . . . .
        . . . . .
        X X . . .
        O O X . .
        O O . . X
    moves: [E1-C1]
    shows: [no-move]
    expect:
      result: {winner: black}
      board: |
        . . . . .
        . . . . .
        X X . . .
        O O X . .
        O O X . .
    caption:
      en: Black shuts the last way out of the corner. No white stone can move, so White loses.
      ja: 黒が隅の最後の出口をふさぎました。白はどの石も動かせないので、負けです。

  - id: repetition
    set: {size: 5}
    setup: [C1-E1, A3-A5, E1-C1, A5-A3, C1-E1, A3-A5]
    moves: [E1-C1, A5-A3]
    shows: [repetition]
    expect:
      result: {winner: null}
      board: |
        . . X . .
        . . X . .
        O O . O O
        . . X . .
        . . X . .
    caption:
      en: >-
        Both players have gone out and back twice. The starting position stands for the third time, and the game is
        drawn.
      ja: 両者が2度ずつ行って戻りました。開始時の局面が3回目になり、引き分けです。

  - id: example-threat
    set: {size: 7}
    setup: [D3-B3]
    overlay: [threats]
    expect:
      turn: white
      board: |
        . . . X . . .
        . . . X . . .
        . . . X . . .
        O O O . O O O
        . X . . . . .
        . . . X . . .
        . . . X . . .
    caption:
      en: After Black’s first move. The arrow is the threat to sandwich B4.
      ja: 黒の初手のあとです。矢印が、B4をはさむねらいを示しています。

  - id: example-fork
    set: {size: 7}
    setup: [D3-B3]
    moves: [B4-B6, D7-G7, F4-F5, D5-E5]
    first_number: 2
    panels: after
    expect:
      turn: white
      board: |
        . . . . . . X
        . O . X . . .
        . . . . X O .
        O . O . O . O
        . X . . . . .
        . . . X . . .
        . . . X . . .
    caption:
      en: Moves 2 to 5. The last one puts a black stone next to two white stones at once.
      ja: 2手目から5手目までです。最後の手で、黒石が2個の白石に同時に接しました。

  - id: example-win
    position:
      turn: white
      board: |
        . . . . . . X
        . O . X . . .
        . . . . X O .
        O . O . O . O
        . X . . . . .
        . . . X . . .
        . . . X . . .
    moves: [F5-F7, B3-E3]
    shows: [sandwich]
    first_number: 6
    panels: after
    expect:
      result: {winner: black}
      board: |
        . . . . . O X
        . O . X . . .
        . . . . X . .
        O . O . O . O
        . . . . X . .
        . . . X . . .
        . . . X . . .
    caption:
      en: White saves one stone (6), but Black sandwiches the other (7) and wins.
      ja: 白が一方の石を逃がし（6）、黒がもう一方をはさんで勝ちます（7）。

  - id: puzzle-between
    position:
      board: |
        . . . . . . X
        O . O . X . .
        . . . X . O .
        . . O . O . .
        O . . . . . .
        X . . . . X .
        . . X . . . .
    puzzle:
      goal: win
      moves: 2
      answer:
        en: The stone on C5 is safe between two enemies. It makes two threats, G7 to C7 and C1 to C3.
        ja: 初手のC5は白石の間ですが、自分から入っても負けにはなりません。この手でG7からC7、C1からC3という2つのねらいができます。
    moves: [D5-C5, C6-C7, C1-C3]
    expect:
      board: |
        . . O . . . X
        O . . . X . .
        . . X . . O .
        . . O . O . .
        O . X . . . .
        X . . . . X .
        . . . . . . .
    caption:
      en: Black to play and win in two moves.
      ja: 黒の番です。2手で勝ってください。

  - id: puzzle-return
    position:
      board: |
        O . X . . . O
        . . . X . . .
        . . O X X . .
        . O . O . . O
        . . . X . . .
        . X . . . . .
        . . . . . . .
    puzzle:
      goal: win
      moves: 2
      answer:
        en: >-
          The first move threatens to sandwich G4, by E5 to G5. When White stops that, the stone on G3 comes back and
          sandwiches D4.
        ja: 初手は、E5からG5へ動いてG4をはさむねらいです。白がそれを防げば、G3の石が戻ってD4をはさみます。
    moves: [D3-G3, G7-G5, G3-D3]
    expect:
      board: |
        O . X . . . .
        . . . X . . .
        . . O X X . O
        . O . O . . O
        . . . X . . .
        . X . . . . .
        . . . . . . .
    caption:
      en: White has slipped in between two black stones. Black to play and win in two moves.
      ja: 白が黒石の間に入り込んでいます。黒の番で、2手で勝ってください。
