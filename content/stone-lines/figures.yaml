format: 1
captions: strict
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
      en: ${opponent}’s turn begins with a sandwich, and a pair that takes a single stone.
      ja: ${opponent}の手番の始めに、はさみ取りと二対一の取りが同時に起こりました。

  - id: place
    sheet: false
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
      en: The first ${three is moves.count} moves, on a small board. A stone may go on any empty point.
      ja: 小さな盤での最初の${3 is moves.count}手です。空いている点なら、どこにでも置けます。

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
        Black’s pair meets a single white stone, but takes nothing yet. ${opponent} has one turn to save the marked
        stone.
      ja: 黒の${2 are black at B3 C3}個の列が白石1個に突き当たりましたが、まだ取れません。${opponent}には、印の石を助ける機会が1手だけあります。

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
      en: White plays elsewhere. As ${opponent}’s turn begins, the pair takes the single stone.
      ja: 白が別の場所に打ちました。${opponent}の手番の始めに、${2 are black at B3 C3}個の列が白石を取ります。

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
      en: >-
        White makes a pair, but in the column. Along ${opponent}’s row the stone on ${D3 is captured} is still single,
        and it falls.
      ja: 白は縦に石を並べました。しかし${opponent}の列の向きに見れば${D3 is captured}は1個のままなので、取られます。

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
      en: >-
        White adds a stone in the same row. Even ${three are black at A3 B3 C3} black stones cannot take the pair end to
        end.
      ja: 白が同じ列に1個足しました。${opponent}は${3 are black at A3 B3 C3}個並んでいても、${2 are white at D3 E3}個の列を正面からは取れません。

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
        Black closes the far end (1). After ${opponent}’s reply (2), all ${after.prisoners.black} stones in between are
        captured.
      ja: 黒が反対の端をふさぎます（1）。${opponent}が応じたあと（2）、間の${after.prisoners.black}個がすべて取られます。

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
        This sandwich fails. ${opponent}’s turn comes first, and the white pair takes the single stone that Black has
        just placed on E3.
      ja: このはさみ取りは失敗です。先に来るのは${opponent}の手番で、E3に置いたばかりの黒石1個が、${opponent}の${2 are white at C3 D3}個に取られます。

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
        The black pair below takes White’s new stone on ${C3 is moves.0}. That stone also completes a sandwich along the
        row, so ${B3 is captured} goes too.
      ja: 白が打った${C3 is moves.0}は、下の${opponent}${2 are black at C1 C2}個に取られます。同時に横の白${2 are captured}個がはさまれた形になるので、${B3 is captured}も一緒に取られます。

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
        White cannot save the sandwiched stone. It is ${opponent}’s prisoner number ${after.prisoners.black}, and Black
        wins.
      ja: 白は、はさまれた石を助けられません。これが${opponent}の${after.prisoners.black}個目の取り石になり、黒の勝ちです。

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
        Black fills the last point, and ${opponent} has nothing to capture. White wins by ${after.prisoners.white}
        prisoners to ${after.prisoners.black}.
      ja: 黒が最後の点を埋め、${opponent}には取れる石がありません。取り石${after.prisoners.white}対${after.prisoners.black}で白の勝ちです。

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
      en: >-
        Move ${5 is move C3} makes ${two are black at B3 C2} pairs at once. One points at the stone numbered
        ${2 is move D3}, and the other at ${4 is move C4}.
      ja: 黒${5 is move C3}で、${2 are black at B3 C3}個の列が縦と横に同時にできました。一方は${2 is move D3}の石を、もう一方は${4 is move C4}の石をねらっています。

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
      en: >-
        White saves ${D3 is white} by making a pair, and ${opponent}’s turn begins with the capture of
        ${C4 is captured}.
      ja: 白は${2 are white at D3 E3}個並べて${D3 is white}を助けます。${opponent}は手番の始めに${C4 is captured}を取ります。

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
      en: >-
        Black slides ${three are black at A3 B3 C3} stones sideways (1). ${opponent} slides ${two are white at C5 D5}
        lengthwise (2).
      ja: 黒は${3 are black at A3 B3 C3}個を列と直角の向きに（1）、${opponent}は${2 are white at C5 D5}個を列の向きに（2）滑らせました。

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
        The ${three are black at B2 C2 D2} black stones cannot slide up together, as the white stone is in the way. The
        ${two are black at B2 C2} on the left could.
      ja: 白石がじゃまなので、黒の${3 are black at B2 C2 D2}個をまとめて上へは動かせません。左の${2 are black at B2 C2}個だけなら動かせます。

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
      en: >-
        Black makes ${three are black at A3 B3 C3} against ${two are captured} (1). ${opponent} plays elsewhere (2), and
        loses the whole run.
      ja: 黒が${3 are black at A3 B3 C3}対${2 are captured}にしました（1）。${opponent}が別の場所に打つと（2）、${opponent}の列は丸ごと取られます。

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
      en: >-
        White makes a run of ${three are white at E2 F2 G2}. ${opponent}’s ${four are black at A2 B2 C2 D2} count as
        only ${three are white at E2 F2 G2}, so nothing is captured.
      ja: 白が${3 are white at E2 F2 G2}個の列にしました。${opponent}の${4 are black at A2 B2 C2 D2}個は${3 are white at E2 F2 G2}個としか数えないので、何も取られません。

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
        With no prisoner, Black borrows an ambusher (1) and places a stone (2). ${opponent} gains a prisoner, but now
        has ${two are white at D3 E3} stones in danger.
      ja: 取り石のない黒が伏兵を借り（1）、続けて1個置きます（2）。${opponent}の取り石は1個増えますが、白石${2 are white at D3 E3}個が危なくなりました。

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
        White overlooks the threat, and ${opponent}’s turn begins with the capture of ${two are captured} stones. That
        makes ${after.prisoners.black} prisoners to ${after.prisoners.white}, and wins.
      ja: 白がねらいを見落とし、${opponent}は手番の始めに2個を取ります。取り石が${after.prisoners.black}対${after.prisoners.white}になり、黒の勝ちです。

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
        Both players slide back for the second time, so this position arises for the ${third is times} time. Black has
        more prisoners, and wins.
      ja: 両者が${2 is times - 1}度目の往復を終え、同じ局面が${3 is times}回目になりました。取り石の多い黒の勝ちです。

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
        en: >-
          ${C3 is moves.0} makes ${two are black at B3 C2} pairs, aimed at ${D3 is white} and ${C1 is captured}.
          ${C4 is before.legal} would threaten only ${D4 is white}, which ${opponent} could save.
        ja: ${C3 is moves.0}で${2 are black at B3 C3}個の列が${2 are black at B3 C2}つでき、${D3 is white}と${C1 is captured}を同時にねらえます。${C4 is before.legal}ではねらいが${D4 is white}だけなので、${opponent}に受けられます。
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
          After ${D4 is moves.0}, Black threatens to play ${D3 is empty} and take ${D5 is white}, which has no room for
          a friend behind it. A white stone that blocked there would be sandwiched. ${opponent}’s ${D1 is moves.1} lies
          in wait to sandwich the black run, so Black plays ${E1 is moves.2} and sandwiches
          ${D1 is moves.1} instead.
        ja: ${D4 is moves.0}は、次に${D3 is empty}とつないで、後ろ盾をつけられない${D5 is white}を取るねらいです。${opponent}がそこに入れば、はさまれます。${opponent}は${D1 is moves.1}に打って、黒の列をはさむ用意をしますが、黒は${E1 is moves.2}でその${D1 is moves.1}をはさみます。
    moves: [D4, D1, E1, E2]
    expect:
      board: |
        O . O O .
        . . . X .
        . . . . .
        . X . X O
        . . X . X
    caption:
      en: The next prisoner wins. Black to play and win in ${two is puzzle.moves} moves.
      ja: 次に石を取ったほうが勝ちです。黒の番で、${2 is puzzle.moves}手で勝ってください。
