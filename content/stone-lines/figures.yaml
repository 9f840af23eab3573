format: 1
figures:
  - id: cover
    position:
      turn: white
      board: |
        . . . . . . .
        . . . O . . .
        X X O O X X .
        . . . . . . .
        . . O . O . .
        . . . . X . .
        . . . . X . .
    moves: [F3]
    coordinates: false
    panels: after
    expect:
      prisoners: {black: 3, white: 0}
      board: |
        . . . . . . .
        . . . O . . .
        X X . . X X .
        . . . . . . .
        . . O . . O .
        . . . . X . .
        . . . . X . .
    caption:
      en: Black’s turn begins with a sandwich and a two-on-one capture.
      ja: 黒の手番の始めに、はさみ取りと二対一の取りが同時に起こりました。

  - id: place
    set: {size: 5}
    moves: [C3, D3, B4]
    shows: [place]
    panels: after
    expect:
      turn: white
      board: |
        . . . . .
        . X . . .
        . . X O .
        . . . . .
        . . . . .
    caption:
      en: The first three moves, on a small board. A stone may go on any empty point.
      ja: 小さな盤での最初の3手です。空いている点なら、どこにでも置けます。

  - id: delay
    position:
      board: |
        . . . . .
        . O . . .
        . X . O .
        . . . . .
        . . . . .
    moves: [C3]
    overlay: [threats]
    expect:
      turn: white
      prisoners: {black: 0, white: 0}
      board: |
        . . . . .
        . O . . .
        . X X O .
        . . . . .
        . . . . .
    caption:
      en: >-
        Black’s pair meets a single white stone, but takes nothing yet. White has one turn to save the marked stone.
      ja: 黒の2個の列が白石1個に突き当たりましたが、まだ取れません。白には、印の石を助ける機会が1手だけあります。

  - id: two-on-one
    position:
      turn: white
      board: |
        . . . . .
        . O . . .
        . X X O .
        . . . . .
        . . . . .
    moves: [B5]
    shows: [capture, two-on-one]
    expect:
      prisoners: {black: 1, white: 0}
      board: |
        . O . . .
        . O . . .
        . X X . .
        . . . . .
        . . . . .
    caption:
      en: White plays elsewhere. As Black’s turn begins, the pair takes the single stone.
      ja: 白が別の場所に打ちました。黒の手番の始めに、2個の列が白石を取ります。

  - id: flank
    position:
      turn: white
      board: |
        . . . . .
        . O . . .
        . X X O .
        . . . . .
        . . . . .
    moves: [D4]
    shows: [two-on-one]
    expect:
      prisoners: {black: 1, white: 0}
      board: |
        . . . . .
        . O . O .
        . X X . .
        . . . . .
        . . . . .
    caption:
      en: White makes a pair, but in the column. Along Black’s row the stone on D3 is still single, and it falls.
      ja: 白は縦に2個並べました。しかし黒の列の向きに見ればD3は1個のままなので、取られます。

  - id: pair-holds
    position:
      turn: white
      board: |
        . . . . .
        . O . . .
        X X X O .
        . . . . .
        . . . . O
    moves: [E3]
    shows: [pair-holds]
    expect:
      prisoners: {black: 0, white: 0}
      board: |
        . . . . .
        . O . . .
        X X X O O
        . . . . .
        . . . . O
    caption:
      en: White adds a stone in the same row. Even three black stones cannot take the pair end to end.
      ja: 白が同じ列に1個足しました。黒は3個並んでいても、2個の列を正面からは取れません。

  - id: sandwich
    position:
      board: |
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        X X O O O . X
        . . . . . . .
    moves: [F2, D3]
    shows: [sandwich]
    crop: A1-G3
    expect:
      prisoners: {black: 3, white: 0}
      board: |
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . O . . .
        X X . . . X X
        . . . . . . .
    caption:
      en: >-
        Black closes the far end (1). After White’s reply (2), all ${after.prisoners.black} stones in between are
        captured.
      ja: 黒が反対の端をふさぎます（1）。白が応じたあと（2）、間の${after.prisoners.black}個がすべて取られます。

  - id: counter
    position:
      board: |
        . . . . .
        . . . . .
        X X O O .
        . . . . .
        . . . . .
    moves: [E3]
    shows: [capture, two-on-one]
    expect:
      turn: white
      prisoners: {black: 0, white: 1}
      board: |
        . . . . .
        . . . . .
        X X O O .
        . . . . .
        . . . . .
    caption:
      en: >-
        This sandwich fails. White’s turn comes first, and the white pair takes the single stone that Black has just
        placed on E3.
      ja: このはさみ取りは失敗です。先に来るのは白の手番で、E3に置いたばかりの黒石1個が、白の2個に取られます。

  - id: together
    position:
      turn: white
      board: |
        O . . . O
        . . . . .
        X O . X .
        . . X . .
        . . X . O
    moves: [C3]
    shows: [together]
    expect:
      prisoners: {black: 2, white: 0}
      board: |
        O . . . O
        . . . . .
        X . . X .
        . . X . .
        . . X . O
    caption:
      en: >-
        The black pair below takes White’s new stone on C3. That stone also completes a sandwich along the row, so B3
        goes too.
      ja: 白が打ったC3は、下の黒2個に取られます。同時に横の白2個がはさまれた形になるので、B3も一緒に取られます。

  - id: target
    position:
      turn: white
      prisoners: {black: 4, white: 2}
      board: |
        . O . . .
        . . . X .
        . X O X .
        . . . . .
        . O . . .
    moves: [C5]
    shows: [target]
    expect:
      prisoners: {black: 5, white: 2}
      result: {winner: black}
      board: |
        . O O . .
        . . . X .
        . X . X .
        . . . . .
        . O . . .
    caption:
      en: >-
        White cannot save the sandwiched stone. It is Black’s prisoner number ${after.prisoners.black}, and Black wins.
      ja: 白は、はさまれた石を助けられません。これが黒の${after.prisoners.black}個目の取り石になり、黒の勝ちです。

  - id: full-board
    position:
      prisoners: {black: 1, white: 3}
      board: |
        X X O O O
        X X O O O
        X X O O O
        X X X O O
        . X X O O
    moves: [A1]
    shows: [full-board]
    panels: after
    expect:
      result: {winner: white}
      board: |
        X X O O O
        X X O O O
        X X O O O
        X X X O O
        X X X O O
    caption:
      en: >-
        Black fills the last point, and White has nothing to capture. White wins by ${after.prisoners.white} prisoners
        to ${after.prisoners.black}.
      ja: 黒が最後の点を埋め、白には取れる石がありません。取り石${after.prisoners.white}対${after.prisoners.black}で白の勝ちです。

  - id: example-fork
    set: {size: 5}
    moves: [B3, D3, C2, C4, C3]
    panels: after
    expect:
      turn: white
      board: |
        . . . . .
        . . O . .
        . X X O .
        . . X . .
        . . . . .
    caption:
      en: Move 5 makes two pairs at once. One points at the stone numbered 2, and the other at 4.
      ja: 黒5で、2個の列が縦と横に同時にできました。一方は2の石を、もう一方は4の石をねらっています。

  - id: example-end
    position:
      turn: white
      board: |
        . . . . .
        . . O . .
        . X X O .
        . . X . .
        . . . . .
    moves: [E3]
    shows: [two-on-one]
    expect:
      prisoners: {black: 1, white: 0}
      board: |
        . . . . .
        . . . . .
        . X X O O
        . . X . .
        . . . . .
    caption:
      en: White saves D3 by making a pair, and Black’s turn begins with the capture of C4.
      ja: 白は2個並べてD3を助けます。黒は手番の始めにC4を取ります。

  - id: slide
    edition: original
    position:
      board: |
        . O O . .
        . . . . .
        . . . . .
        X X X . O
        . . . . .
    moves: ["A2-C2:N", "B5-C5:E"]
    shows: [slide]
    expect:
      turn: black
      board: |
        . . O O .
        . . . . .
        X X X . .
        . . . . O
        . . . . .
    caption:
      en: Black slides three stones sideways (1). White slides two lengthwise (2).
      ja: 黒は3個を列と直角の向きに（1）、白は2個を列の向きに（2）滑らせました。

  - id: slide-room
    edition: original
    position:
      board: |
        . . . . .
        . O . O .
        . . . O .
        . X X X .
        . . . . .
    refused: {move: "B2-D2:N", rule: slide-room}
    caption:
      en: >-
        The three black stones cannot slide up together, as the white stone is in the way. The two on the left could.
      ja: 白石がじゃまなので、黒の3個をまとめて上へは動かせません。左の2個だけなら動かせます。

  - id: longer-run
    edition: original
    position:
      board: |
        . . . . .
        . . . . .
        . X X O O
        . . . . .
        . . . . .
    moves: [A3, C5]
    shows: [longer-run]
    expect:
      prisoners: {black: 2, white: 0}
      board: |
        . . O . .
        . . . . .
        X X X . .
        . . . . .
        . . . . .
    caption:
      en: Black makes three against two (1). White plays elsewhere (2), and loses the whole run.
      ja: 黒が3対2にしました（1）。白が別の場所に打つと（2）、白の列は丸ごと取られます。

  - id: three-holds
    edition: original
    position:
      turn: white
      board: |
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . O . . .
        X X X X O O .
        . . . . . . .
    moves: [G2]
    shows: [three-holds]
    crop: A1-G3
    expect:
      prisoners: {black: 0, white: 0}
      board: |
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . O . . .
        X X X X O O O
        . . . . . . .
    caption:
      en: White makes a run of three. Black’s four count as only three, so nothing is captured.
      ja: 白が3個の列にしました。黒の4個は3個としか数えないので、何も取られません。

  - id: ambush
    edition: original
    position:
      prisoners: {black: 1, white: 0}
      board: |
        . . . O .
        . . . . .
        . . O . .
        . . . . .
        . X . . .
    moves: ["+B3", D3]
    shows: [ambush]
    expect:
      turn: white
      prisoners: {black: 0, white: 0}
      board: |
        . . . O .
        . . . . .
        . X O X .
        . . . . .
        . X . . .
    caption:
      en: >-
        Black spends a prisoner on an ambusher (1), then places a stone as usual (2). The sandwich is made in one turn.
      ja: 黒は取り石1個を伏兵に換え（1）、続けて通常の1個を置きます（2）。1回の手番で、はさむ形ができました。

  - id: borrow
    edition: original
    position:
      board: |
        . . . . .
        . . . . .
        X . . O O
        . . . . .
        . X . . .
    moves: ["+B3", C3]
    shows: [borrow]
    expect:
      turn: white
      prisoners: {black: 0, white: 1}
      board: |
        . . . . .
        . . . . .
        X X X O O
        . . . . .
        . X . . .
    caption:
      en: >-
        With no prisoner, Black borrows an ambusher (1) and places a stone (2). White gains a prisoner, but now has two
        stones in danger.
      ja: 取り石のない黒が伏兵を借り（1）、続けて1個置きます（2）。白の取り石は1個増えますが、白石2個が危なくなりました。

  - id: free-point
    edition: original
    position:
      prisoners: {black: 1, white: 3}
      board: |
        X X X O O O
        X X X O O O
        X X X O O O
        X X X O O O
        X X X O O O
        X X . O O O
    refused: {move: "+C1", rule: free-point}
    caption:
      en: Only C1 is left. Black may place a stone there as the turn’s action, but not as an ambusher.
      ja: 空いているのはC1だけです。黒は行動としてなら置けますが、伏兵は置けません。

  - id: lead
    edition: original
    position:
      turn: white
      prisoners: {black: 3, white: 1}
      board: |
        . O . . .
        . . . . .
        X X X O O
        . . . . .
        . X . . .
    moves: [C5]
    shows: [lead]
    expect:
      prisoners: {black: 5, white: 1}
      result: {winner: black}
      board: |
        . O O . .
        . . . . .
        X X X . .
        . . . . .
        . X . . .
    caption:
      en: >-
        White overlooks the threat, and Black’s turn begins with the capture of two stones. That makes ${after.prisoners.black}
        prisoners to ${after.prisoners.white}, and wins.
      ja: 白がねらいを見落とし、黒は手番の始めに2個を取ります。取り石が${after.prisoners.black}対${after.prisoners.white}になり、黒の勝ちです。

  - id: repetition
    edition: original
    position:
      prisoners: {black: 1, white: 0}
      board: |
        . . . . .
        . . . O .
        . . . . .
        . X . . .
        . . . . .
    setup: ["B2:N", "D4:S", "B3:S", "D3:N", "B2:N", "D4:S"]
    moves: ["B3:S", "D3:N"]
    shows: [repetition]
    expect:
      result: {winner: black}
      board: |
        . . . . .
        . . . O .
        . . . . .
        . X . . .
        . . . . .
    caption:
      en: >-
        Both players slide back for the second time, so this position arises for the third time. Black has more
        prisoners, and
        wins.
      ja: 両者が2度目の往復を終え、同じ局面が3回目になりました。取り石の多い黒の勝ちです。

  - id: puzzle-fork
    position:
      board: |
        . . . . O .
        . . . . . .
        . X . O . .
        . X . O . .
        . . X . . .
        . . O . X .
    puzzle:
      goal: capture
      moves: 1
      answer:
        en: C3 makes two pairs, aimed at D3 and C1. C4 would threaten only D4, which White could save.
        ja: C3で2個の列が2つでき、D3とC1を同時にねらえます。C4ではねらいがD4だけなので、白に受けられます。
    moves: [C3, E3]
    expect:
      board: |
        . . . . O .
        . . . . . .
        . X . O . .
        . X X O O .
        . . X . . .
        . . . . X .
    caption:
      en: Black to play. Which placement is sure to capture a stone?
      ja: 黒の番です。必ず石を取れる1手はどこでしょうか。

  - id: puzzle-edge
    set: {target: 5}
    position:
      prisoners: {black: 4, white: 4}
      board: |
        O . O O .
        . . . . .
        . . . . .
        . X . X .
        . . X . .
    puzzle:
      goal: win
      moves: 2
      answer:
        en: >-
          After D4, Black threatens to play D3 and take D5, which has no room for a friend behind it. A white stone on
          D3 would be sandwiched. White’s D1 lies in wait to sandwich the black run, so Black sandwiches D1 instead.
        ja: >-
          D4は、次にD3とつないで、後ろ盾をつけられないD5を取るねらいです。白がD3に入れば、はさまれます。白はD1に打って、黒の列をはさむ用意をしますが、黒はE1でそのD1をはさみます。
    moves: [D4, D1, E1, E2]
    expect:
      board: |
        O . O O .
        . . . X .
        . . . . .
        . X . X O
        . . X . X
    caption:
      en: The next prisoner wins. Black to play and win in two moves.
      ja: 次に石を取ったほうが勝ちです。黒の番で、2手で勝ってください。
