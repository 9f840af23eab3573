format: 1
captions: strict
figures:
  - id: cover
    position:
      board: |
        . . . . . . .
        . . X . . . .
        . . X . O . .
        . . . . O . .
        . X . . O . .
        . . X O . . .
        . . . . . . .
    moves: [C4]
    overlay: [lead]
    coordinates: false
    panels: after
    expect:
      turn: white
      board: |
        . . . . . . .
        . . X . . . .
        . . X . O . .
        . . X . O . .
        . X . . O . .
        . . X O . . .
        . . . . . . .
    caption:
      en: A game in its early stages, with the lead in influence written on each point.
      ja: 序盤の一場面です。各点に、領域価の差を書き込んであります。

  - id: run
    position:
      board: |
        . . . . .
        . . . . .
        . X X . .
        . . . . .
        . . . . .
    moves: [D3]
    shows: [influence]
    overlay: [influence]
    panels: after
    expect:
      influence: {black: {A3: 3, C4: 3, B4: 2, A4: 1}}
      board: |
        . . . . .
        . . . . .
        . X X X .
        . . . . .
        . . . . .
    caption:
      en: >-
        ${Three are black} black stones in a row give ${3 is after.influence.black.E3} at each end. A point above or
        below gets ${1 is after.influence.black.A4} for each stone that it touches, diagonals included. A ring marks the
        stone just played.
      ja: 横に${3 are black}個並んだ黒石は、両端の点に${3 is after.influence.black.E3}を与えます。上下の点は、斜めも含めて、接している石1個につき${1 is after.influence.black.A4}です。丸印は、いま打った石です。

  - id: sum
    position:
      board: |
        . . . . .
        . . . X .
        X X . . .
        . . O . .
        . . O . .
    overlay: [influence]
    expect:
      influence: {black: {C3: 3}, white: {C3: 2}}
    caption:
      en: >-
        Black’s influence is on dark tabs and ${opponent}’s on light ones. At ${C3 is empty} Black has
        ${after.influence.black.C3}: ${two are black at A3 B3} along the row and one on the diagonal. ${opponent} has
        ${after.influence.white.C3}, from the column.
      ja: 濃い札が黒の、白い札が${opponent}の領域価です。${C3 is empty}の黒は、横の列の${2 are black at A3 B3}と斜めの${1 are black at D4}で${after.influence.black.C3}です。${opponent}は縦の列の${after.influence.white.C3}です。

  - id: entry
    position:
      turn: white
      board: |
        . . . . .
        . . . X .
        X X . . .
        . . O . .
        . . O . .
    moves: [C3]
    shows: [place, entry]
    expect:
      turn: black
      board: |
        . . . . .
        . . . X .
        X X O . .
        . . O . .
        . . O . .
    caption:
      en: >-
        White is only one behind at C3, with ${before.influence.white.C3} against ${before.influence.black.C3}, and so
        may place a stone there.
      ja: C3の領域価は${opponent}${before.influence.black.C3}、白${before.influence.white.C3}で、差は${1 is before.influence.black.C3 - before.influence.white.C3}だけです。白はここに打てます。

  - id: barred
    position:
      turn: white
      board: |
        . . . . .
        . . . X .
        X X . . .
        . . O . .
        . . O . .
    refused: {move: C4, rule: entry}
    overlay: [lead]
    caption:
      en: >-
        Each tab shows who leads on a point, and by how much. White cannot play at ${refused}, or anywhere else that
        ${opponent} leads by as much or more.
      ja: 札は、その点でどちらがいくつ上回っているかを示します。${refused}をはじめ、${opponent}がそれ以上の差をつけている点に白は打てません。

  - id: own-point
    position:
      board: |
        . O . . .
        . . . X .
        X X O . .
        . . . . .
        . . . . O
    moves: [E5]
    shows: [own-point]
    overlay: [pressure]
    expect:
      influence: {black: {C3: 4}, white: {C3: 1}}
      board: |
        . O . . X
        . . . X .
        X X O . .
        . . . . .
        . . . . O
    caption:
      en: >-
        Black brings ${after.influence.black.C3} to bear on the white stone. That stone gives ${opponent}
        ${after.influence.white.C3}, so Black leads by only ${3 is after.influence.black.C3 - after.influence.white.C3}
        and cannot capture it.
      ja: 白石のある点で、黒の領域価が${after.influence.black.C3}になりました。白石自身の${after.influence.white.C3}を引くと差は${3 is after.influence.black.C3 - after.influence.white.C3}なので、まだ取れません。

  - id: overpower
    position:
      board: |
        O O . . X
        . . . X .
        X X O . .
        . . . . .
        . . . . O
    moves: [C2]
    shows: [overpower]
    expect:
      prisoners: {black: 1, white: 0}
      board: |
        O O . . X
        . . . X .
        X X . . .
        . . X . .
        . . . . O
    caption:
      en: >-
        A stone at C2 makes it ${after.influence.black.C3} against ${before.influence.white.C3}. Black captures,
        although the white stone, now crossed out, was far from surrounded.
      ja: C2に打つと${after.influence.black.C3}対${before.influence.white.C3}になります。白石（×印）は囲まれていませんが、黒に取られます。

  - id: snapshot
    position:
      board: |
        O . X . O
        . . X X .
        X X O O X
        . . . . X
        O . . . .
    moves: [C2]
    shows: [snapshot]
    overlay: [pressure]
    expect:
      prisoners: {black: 1, white: 0}
      influence: {black: {D3: 5}, white: {D3: 1}}
      board: |
        O . X . O
        . . X X .
        X X . O X
        . . X . X
        O . . . .
    caption:
      en: >-
        Black captures ${C3 is captured}. That costs ${D3 is white} its support and leaves Black ahead by
        ${4 is after.influence.black.D3 - after.influence.white.D3} there too, but ${D3 is white} stays until Black next
        places a stone.
      ja: 黒が${C3 is captured}を取ります。支えを失った${D3 is white}でも黒の差が${4 is after.influence.black.D3 - after.influence.white.D3}になりますが、黒が次に石を打つまで${D3 is white}は残ります。

  - id: no-move
    position:
      prisoners: {black: 2, white: 0}
      board: |
        X X . . X
        . X X . .
        . X X . X
        X O O O X
        O O O O O
    moves: [D3]
    shows: [no-move]
    overlay: [lead]
    expect:
      result: {winner: black}
      board: |
        X X . . X
        . X X . .
        . X X X X
        X O O O X
        O O O O O
    caption:
      en: >-
        Black plays at D3, and now leads by enough to shut ${opponent} out of every empty point. ${opponent} cannot
        move, and loses.
      ja: 黒がD3に打つと、どの空点も黒の勢力が強くなりすぎます。${opponent}は打てないので、負けです。

  - id: example-invade
    set: {size: 5}
    moves: [B3, E1, A5, C3, B4]
    panels: after
    expect:
      influence: {black: {C3: 3}}
      board: |
        X . . . .
        . X . . .
        . X O . .
        . . . . .
        . . . . O
    caption:
      en: >-
        ${opponent} invades at ${C3 is moves.3} with ${4 is move C3}, where Black’s lead is still small. Move
        ${5 is move B4} raises Black’s influence there to ${after.influence.black.C3}.
      ja: ${opponent}${4 is move C3}は、差がまだ小さい${C3 is moves.3}に入り込む手です。黒${5 is move B4}で、${C3 is moves.3}の黒の領域価は${after.influence.black.C3}になります。

  - id: example-take
    position:
      turn: white
      board: |
        X . . . .
        . X . . .
        . X O . .
        . . . . .
        . . . . O
    moves: [E2, A3, E3, C4]
    shows: [overpower]
    first_number: 6
    expect:
      prisoners: {black: 1, white: 0}
      board: |
        X . . . .
        . X X . .
        X X . . O
        . . . . O
        . . . . O
    caption:
      en: >-
        White plays away twice (${6 is move E2} and ${8 is move E3}). ${opponent} lengthens the row (${7 is move A3}),
        adds one more stone (${9 is move C4}) and captures.
      ja: 白は${2 are white at E2 E3}度、離れた場所に打ちます（${6 is move E2}と${8 is move E3}）。${opponent}は横の列を伸ばし（${7 is move A3}）、さらに1個足して（${9 is move C4}）白石を取ります。

  - id: four-ways
    edition: original
    position:
      turn: white
      board: |
        . . . . .
        . . . X .
        X X . . .
        . . O . .
        . . . . .
    moves: [C1]
    shows: [four-ways]
    overlay: [influence]
    panels: after
    expect:
      influence: {black: {C3: 2}, white: {C3: 2}}
      board: |
        . . . . .
        . . . X .
        X X . . .
        . . O . .
        . . O . .
    caption:
      en: >-
        Influence in the Original edition. Diagonals give nothing, so ${C3 is empty} is level at
        ${after.influence.black.C3} each.
      ja: 原案での領域価です。斜めは数えないので、${C3 is empty}は${opponent}も白も${after.influence.black.C3}です。

  - id: guarded
    edition: original
    position:
      turn: white
      board: |
        . . . . .
        . . . . .
        X X . . .
        . . O . .
        . . . . .
    refused: {move: C3, rule: guarded}
    overlay: [influence]
    caption:
      en: >-
        ${opponent} has ${after.influence.black.C3} at ${refused} and White only ${after.influence.white.C3}, so White
        cannot play there yet. A stone at ${C1 is legal} would make it level.
      ja: ${refused}の領域価は${opponent}が${after.influence.black.C3}、白が${after.influence.white.C3}なので、白はまだ打てません。先に${C1 is legal}に打てば同じ値になります。

  - id: surround
    edition: original
    position:
      board: |
        . O O O .
        . . . O .
        . . . . .
        X X X X .
        X O O . X
    moves: [D1]
    shows: [surround]
    crop: A1-E3
    expect:
      prisoners: {black: 1, white: 0}
      board: |
        . O O O .
        . . . O .
        . . . . .
        X X X X .
        X O . X X
    caption:
      en: Black fills the last liberty of the white group, at D1. Only the stone next to it is captured.
      ja: 黒がD1に打ち、${opponent}の連の最後の呼吸点をふさぎます。取れるのは、打った石のとなりの1個だけです。

  - id: no-liberty
    edition: original
    position:
      turn: white
      board: |
        . O O . .
        . . . . .
        . . . . .
        X X X X .
        X . O O X
    moves: [B1]
    shows: [no-liberty]
    crop: A1-E3
    expect:
      prisoners: {black: 0, white: 0}
      board: |
        . O O . .
        . . . . .
        . . . . .
        X X X X .
        X O O O X
    caption:
      en: >-
        White may play at B1, where influence is level. The group is left with no liberty, yet it stays on the board.
      ja: B1の領域価は互角なので、白は打てます。連の呼吸点はなくなりますが、石は盤に残ります。

  - id: prisoner
    edition: original
    position:
      prisoners: {black: 1, white: 0}
      board: |
        . . . . .
        . . . O O
        X X . . .
        O . . . .
        . X X . .
    moves: ["@A1"]
    shows: [prisoner]
    crop: A1-E3
    expect:
      prisoners: {black: 0, white: 0}
      board: |
        . . . . .
        . . . O O
        X X . . .
        O . . . .
        O X X . .
    caption:
      en: >-
        Black puts a white prisoner on A1, where ${opponent} has no more influence than Black. It costs only that stone.
      ja: 黒が、取った白石をA1に置きます。${opponent}の領域価は黒を上回っていないので、使うのはその1個だけです。

  - id: price
    edition: original
    position:
      prisoners: {black: 4, white: 0}
      board: |
        . . . O .
        . . . . O
        X X . . .
        . . . . .
        . X X . .
    moves: ["@E5"]
    shows: [price]
    crop: A3-E5
    expect:
      prisoners: {black: 1, white: 0}
      board: |
        . . . O O
        . . . . O
        X X . . .
        . . . . .
        . X X . .
    caption:
      en: >-
        ${opponent} has ${before.influence.white.E5} at E5 and Black has none. Black puts one prisoner there, and gives
        up ${two is before.influence.white.E5} more to pay for it.
      ja: E5の領域価は${opponent}が${before.influence.white.E5}で、黒にはありません。黒は取り石を1個置き、代償としてさらに${2 is before.influence.white.E5}個を手放します。

  - id: repeat
    edition: original
    position:
      board: |
        . . . . .
        . . O O O
        . O X X .
        . X O O O
        X . X X X
    moves: [E3]
    refused: {move: E2, rule: repeat}
    expect:
      prisoners: {black: 1, white: 0}
      board: |
        . . . . .
        . . O O O
        . O X X X
        . X O O .
        X . X X X
    caption:
      en: >-
        Black captures by playing at E3. ${opponent} has the influence to take back at ${refused}, but that would bring
        back the board from before.
      ja: 黒がE3に打って白石を取ります。領域価は足りていても、${opponent}が${refused}に取り返すと元の盤面に戻るので、打てません。

  - id: puzzle-join
    position:
      turn: white
      board: |
        O X X . . . .
        . X X X O O .
        . X . . . . .
        . O O . X X O
        X . O X O O .
        . X X . O O .
        . . . . . . .
    puzzle:
      goal: capture
      moves: 1
      answer:
        en: >-
          The new stone links up with ${F6 is white}, and so adds
          ${2 is after.influence.white.F4 - before.influence.white.F4}. White now has ${6 is after.influence.white.F4}
          on ${F4 is captured}, against ${opponent}’s ${2 is before.influence.black.F4}.
        ja: 打った石が${F6 is white}とつながるので、領域価が一度に${2 is after.influence.white.F4 - before.influence.white.F4}増えます。${F4 is captured}は白${6 is after.influence.white.F4}、${opponent}${2 is before.influence.black.F4}になります。
    moves: [F5]
    caption:
      en: White to play and capture at once.
      ja: 白の番です。1手で黒石を取ってください。

  - id: puzzle-order
    position:
      board: |
        . . . . O
        . . . X .
        . . . . X
        X . O . X
        . O O . .
    puzzle:
      goal: capture
      moves: 2
      answer:
        en: >-
          ${D5 is moves.0} shuts ${opponent} out of ${E4 is moves.2}, where Black then completes a run of
          ${three are black at E2 E3 E4}. In the other order, ${opponent} would play ${D5 is moves.0}.
        ja: 先に${D5 is moves.0}に打てば${opponent}は${E4 is moves.2}に入れず、黒は次にそこで${3 are black at E2 E3 E4}個の列を作れます。順番が逆だと、${opponent}に${D5 is moves.0}へ打たれます。
    moves: [D5, B3, E4]
    expect:
      board: |
        . . . X .
        . . . X X
        . O . . X
        X . O . X
        . O O . .
    caption:
      en: Black to play and capture with its second stone. The order matters.
      ja: 黒の番です。自分の${2 is puzzle.moves}手目で白石を取ってください。打つ順番が大切です。
