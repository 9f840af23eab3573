format: 1
captions: strict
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
      en: The starting position. Each side has ${six are black} stones, and the centre is empty.
      ja: 開始時の配置です。石は${6 are black}個ずつで、中央は空けておきます。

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
      en: >-
        Black moves ${two are before.empty at B2 A2} points along a row (1). ${opponent} then moves
        ${two are before.empty at E4 E5} points up a column (2).
      ja: 黒が横に${2 are before.empty at B2 A2}つ進み（1）、${opponent}が縦に${2 are before.empty at E4 E5}つ進みました（2）。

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
      en: White moves in between ${two are black at C2 C4} black stones. Nothing happens, and it is ${opponent}’s turn.
      ja: 白が黒石の間に自分から入りました。何も起こらず、${opponent}の番になります。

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
      en: Black closes both ends of ${two are white at B3 C3} white stones. That is no sandwich, and play goes on.
      ja: 黒が白石${2 are white at B3 C3}個の両端をふさぎました。これは「はさみ」ではないので、ゲームは続きます。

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
      en: With long sandwiches allowed, closing both ends of the ${two are white at B3 C3} white stones wins.
      ja: 「長いはさみ」を使うなら、白石${2 are white at B3 C3}個の両端をふさいだ黒の勝ちです。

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
      ja: 黒が隅の最後の出口をふさぎました。${opponent}はどの石も動かせないので、負けです。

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
        Both players have gone out and back twice. The starting position stands for the ${third is times} time, and the
        game is drawn.
      ja: 両者が${2 is times - 1}度ずつ行って戻りました。開始時の局面が${3 is times}回目になり、引き分けです。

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
      en: After ${opponent}’s first move. The arrow is the threat to sandwich ${B4 is white}.
      ja: ${opponent}の初手のあとです。矢印が、${B4 is white}をはさむねらいを示しています。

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
      en: >-
        Moves ${2 is move B4-B6} to ${5 is move D5-E5}. The last one puts a black stone next to
        ${two are white at E4 F5} white stones at once.
      ja: ${2 is move B4-B6}手目から${5 is move D5-E5}手目までです。最後の手で、黒石が${2 are white at E4 F5}個の白石に同時に接しました。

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
      en: White saves one stone (6), but ${opponent} sandwiches the other (7) and wins.
      ja: 白が一方の石を逃がし（6）、${opponent}がもう一方をはさんで勝ちます（7）。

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
        en: >-
          The stone on ${C5 is moves.0.1} is safe between ${two are before.white at C4 C6} enemies. It makes
          ${two are before.black at G7 C1} threats, ${G7 is black} to ${C7 is moves.1.1} and ${C1 is moves.2.0} to
          ${C3 is moves.2.1}.
        ja: 初手の${C5 is moves.0.1}は白石の間ですが、自分から入っても負けにはなりません。この手で${G7 is black}から${C7 is moves.1.1}、${C1 is moves.2.0}から${C3 is moves.2.1}という${2 are before.black at G7 C1}つのねらいができます。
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
      en: Black to play and win in ${two is puzzle.moves} moves.
      ja: 黒の番です。${2 is puzzle.moves}手で勝ってください。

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
          The first move threatens to sandwich ${G4 is white}, by ${E5 is black} to ${G5 is moves.1.1}. When ${opponent}
          stops that, the stone on ${G3 is moves.0.1} comes back and sandwiches ${D4 is white}.
        ja: 初手は、${E5 is black}から${G5 is moves.1.1}へ動いて${G4 is white}をはさむねらいです。${opponent}がそれを防げば、${G3 is moves.0.1}の石が戻って${D4 is white}をはさみます。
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
      en: >-
        ${opponent} has slipped in between ${two are before.black at D3 D5} black stones. Black to play and win in
        ${two is puzzle.moves} moves.
      ja: ${opponent}が黒石の間に入り込んでいます。黒の番で、${2 are before.black at D3 D5}手で勝ってください。
