format: 1
captions: strict
figures:
  - id: cover
    position:
      board: |
        . . . . . . .
        . . O . O O .
        . X X . . . .
        . . . O . O X
        . X X . . . .
        . . . X . O .
        . . . . . . .
    moves: ["A4:E"]
    coordinates: false
    panels: after
    expect:
      prisoners: {black: 2, white: 0}
      board: |
        . . . . . . .
        . . O . O O .
        . X X . . . .
        X . . X . . .
        . X X . . . .
        . . . X . O .
        . . . . . . .
    caption:
      en: A new black stone pulls its partner, and drags ${two are captured} white stones into a trap.
      ja: 新しい黒石が仲間の石を引き寄せ、白石${2 are captured}個をわなに引き込みました。

  - id: place
    set: {size: 5}
    moves: [B4, D2, D4]
    shows: [place]
    panels: after
    expect:
      turn: white
      board: |
        . . . . .
        . X . X .
        . . . . .
        . . . O .
        . . . . .
    caption:
      en: >-
        The first ${three is moves.count} moves, on a small board. Points are named by column and row, so Black began at
        ${B4 is moves.0}.
      ja: 小さな盤での最初の${3 is moves.count}手です。点は英字と数字で表します。黒の初手は${B4 is moves.0}です。

  - id: liberties
    position:
      board: |
        X . . X . . .
        . . . . . . .
        . . . . . X .
        . . . . . . .
        . X X . . . .
        . O . . . O X
        . . . . . . O
    overlay: [liberties]
    expect:
      stones: {black: 6, white: 3}
    caption:
      en: >-
        Each black stone shows how many liberties [[dot]] its group has. The edge and enemy stones take liberties away.
      ja: 黒石の数字は、その連の呼吸点[[dot]]の数です。盤の端や相手の石があると、呼吸点は減ります。

  - id: capture
    position:
      board: |
        . . . . .
        . . X X .
        . X O O X
        . . . X .
        O . . . .
    moves: [C2]
    shows: [capture]
    crop: A2-E4
    expect:
      prisoners: {black: 2, white: 0}
      board: |
        . . . . .
        . . X X .
        . X . . X
        . . X X .
        O . . . .
    caption:
      en: >-
        The white group has one liberty left, at C2. Black fills it with the ringed stone, and captures the
        ${two are captured} that are crossed out.
      ja: ${opponent}の連に残る呼吸点はC2だけです。黒がそこに打ち（丸印）、白石を${2 are captured}個とも取ります（×印）。

  - id: suicide
    position:
      turn: white
      board: |
        . . . O .
        . . X . O
        . X . X .
        . . X . .
        . O . . .
    refused: {move: C3, rule: suicide}
    crop: A2-E4
    caption:
      en: A white stone at ${refused} would have no liberty and would capture nothing, so White cannot play there.
      ja: 白が${refused}に打っても呼吸点がなく、何も取れません。ここには打てません。

  - id: capture-first
    position:
      turn: white
      board: |
        . . . . .
        . . X O .
        . X . X O
        . . X O .
        . . . . .
    moves: [C3]
    shows: [capture-first]
    crop: A2-E4
    expect:
      prisoners: {black: 0, white: 1}
      board: |
        . . . . .
        . . X O .
        . X O . O
        . . X O .
        . . . . .
    caption:
      en: >-
        The black stone on D3 has only one liberty. White may play at ${C3 is moves.0}, because the capture of
        ${D3 is captured} gives the new stone a liberty.
      ja: D3の黒石には、呼吸点が1つしかありません。その石を取れば呼吸点ができるので、白はC3に打てます。

  - id: ko
    position:
      turn: white
      board: |
        . . . . .
        . . X O .
        . X . X O
        . . X O .
        . . . . .
    moves: [C3]
    refused: {move: D3, rule: repeat}
    panels: after
    crop: A2-E4
    expect:
      prisoners: {black: 0, white: 1}
      board: |
        . . . . .
        . . X O .
        . X O . O
        . . X O .
        . . . . .
    caption:
      en: >-
        White has just captured at C3. ${opponent} cannot take back at ${refused} at once, as that would bring back the
        board from before.
      ja: 白がC3に打って黒石を取った直後です。${opponent}がすぐ${refused}に取り返すと元の盤面に戻るので、打てません。

  - id: eyes
    position:
      board: |
        . O . O .
        . . . . .
        X X X X X
        O O O O X
        . O . O X
    refused: {move: A1, rule: suicide}
    crop: A1-E3
    caption:
      en: >-
        The white group has ${two are empty at A1 C1} eyes, at ${A1 is refused} and ${C1 is empty}. Without a pull, a
        black stone in either would be suicide.
      ja: ${opponent}の連には、${A1 is refused}と${C1 is empty}に眼が${2 are empty at A1 C1}つあります。引き寄せを使わなければ、黒はどちらに打っても自殺手です。

  - id: pull
    position:
      board: |
        . . . . .
        . O . O .
        . . . . .
        . . . X X
        . . . . .
    moves: ["A2:E"]
    shows: [pull]
    expect:
      turn: white
      board: |
        . . . . .
        . O . O .
        . . . . .
        X X . . X
        . . . . .
    caption:
      en: >-
        Black places a stone on A2 and pulls from the right. Only the nearest black stone comes; the one behind it
        stays.
      ja: 黒がA2に打ち、右から引きます。寄ってくるのはいちばん近い黒石だけで、その奥の石は動きません。

  - id: drag
    position:
      board: |
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . O . O . X
        . . . . . . .
        . . . . . . .
        . . . . . . .
    moves: ["A4:E"]
    shows: [drag]
    crop: A3-G5
    expect:
      turn: white
      board: |
        . . . . . . .
        . . . . . . .
        . . . . . . .
        X O O X . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
    caption:
      en: >-
        Black places on A4 and pulls from the right. All ${three are filled at B4 C4 D4} stones slide up to it, in the
        same order and with no gaps.
      ja: 黒がA4に打ち、右から引きます。${3 are filled at B4 C4 D4}個の石が順番を変えずに滑り、すき間なく並びます。

  - id: partner
    position:
      board: |
        . . . . .
        . . . X .
        . . . O .
        . . . . .
        . . . . .
    refused: {move: "A3:E", rule: partner}
    crop: A2-E4
    caption:
      en: Black cannot place on A3 and pull from the right. There is a white stone in that row, but no black one.
      ja: 黒はA3に打って右から引くことはできません。この横線には白石があるだけで、黒石がないからです。

  - id: gap
    position:
      board: |
        . . . . .
        . . . . .
        . O X . O
        . . . . .
        . . X . .
    refused: {move: "A3:E", rule: gap}
    crop: A2-E4
    caption:
      en: >-
        Black may place on A3, but cannot call it a pull. The row is already packed as far as the nearest black stone.
      ja: 黒はA3に打てますが、引き寄せにはなりません。いちばん近い黒石まで、すでにすき間がないからです。

  - id: pull-capture
    position:
      board: |
        O . . . O
        . X X . .
        X O O X .
        . . . . X
        O . . . .
    moves: ["B2:E"]
    shows: [pull-capture]
    expect:
      prisoners: {black: 2, white: 0}
      board: |
        O . . . O
        . X X . .
        X . . X .
        . X X . .
        O . . . .
    caption:
      en: >-
        The white pair has ${two are before.empty at B2 C2} liberties. The new stone fills one and the pulled stone
        fills the other, so one move captures.
      ja: ${2 are captured}個の白石に残る呼吸点は${2 are before.empty at B2 C2}つです。打った石が一方を、引き寄せた石がもう一方をふさぐので、1手で取れます。

  - id: pull-suicide
    position:
      board: |
        . . . . .
        . X . . .
        . . . . .
        . . . O X
        . O X O .
    refused: {move: "B2:E", rule: suicide}
    crop: A1-E3
    caption:
      en: >-
        Black cannot place on ${B2 is refused} and pull from the right. That would drag a white stone onto
        ${C2 is empty}, the last liberty of Black’s own stone on ${C1 is black}.
      ja: 黒はB2に打って右から引くことはできません。白石を、C1の黒石の最後の呼吸点である${C2 is empty}へ引き込んでしまうからです。

  - id: score
    position:
      board: |
        . . . X O . .
        . X . X O O .
        . . X X X O .
        . . . X O . .
        . X . X O . O
        . . . . X O .
        . . . . X O .
    moves: [pass, pass]
    shows: [pass, two-passes, score]
    overlay: [territory]
    panels: after
    expect:
      score: {black: 31, white: 25.5}
      result: {winner: black}
      board: |
        . . . X O . .
        . X . X O O .
        . . X X X O .
        . . . X O . .
        . X . X O . O
        . . . . X O .
        . . . . X O .
    caption:
      en: >-
        Both players have passed. Black has ${after.stones.black} stones and ${after.territory.black} points of
        territory [[shade-black]], making ${after.score.black}. ${opponent} has ${after.stones.white} stones,
        ${after.territory.white} points of territory [[shade-white]] and the komi, making ${after.score.white}. Black
        wins.
      ja: 両者がパスしました。黒は石${after.stones.black}個と地[[shade-black]]${after.territory.black}点で、${after.score.black}点です。${opponent}は石${after.stones.white}個と地[[shade-white]]${after.territory.white}点にコミを加えて${after.score.white}点なので、黒の勝ちです。

  - id: example-trap
    set: {size: 5}
    moves: [B4, D3, E3, D4, B2]
    panels: after
    expect:
      turn: white
      board: |
        . . . . .
        . X . O .
        . . . O X
        . X . . .
        . . . . .
    caption:
      en: >-
        Black sets a trap. Stones ${1 is move B4} and ${5 is move B2} are its jaws, and ${3 is move E3} stands behind
        ${opponent}’s ${2 is move D3}.
      ja: 黒がわなを仕掛けます。${1 is move B4}と${5 is move B2}がわなの口で、${3 is move E3}は${opponent}${2 is move D3}の後ろに回っています。

  - id: example-pull
    position:
      turn: white
      board: |
        . . . . .
        . X . O .
        . . . O X
        . X . . .
        . . . . .
    moves: [D2, "A3:E"]
    shows: [drag, pull-capture]
    first_number: 6
    expect:
      prisoners: {black: 1, white: 0}
      board: |
        . . . . .
        . X . O .
        X . X . .
        . X . O .
        . . . . .
    caption:
      en: >-
        White adds to the group instead (${6 is move D2}). ${opponent} places ${7 is move A3:E} and pulls from the
        right. The white stone on D3 is dragged to ${B3 is captured} and captured.
      ja: 白は連を伸ばしてしまいました（${6 is move D2}）。${opponent}が${7 is move A3:E}を打って右から引くと、D3の白石は${B3 is captured}へ引き込まれて取られます。

  - id: crush
    position:
      board: |
        . O . O .
        . . . . .
        X X X X X
        O O O O X
        . O . O X
    moves: ["A1:E"]
    shows: [pull-capture]
    crop: A1-E3
    expect:
      prisoners: {black: 6, white: 0}
      board: |
        . O . O .
        . . . . .
        X X X X X
        . . . . X
        X . . X .
    caption:
      en: >-
        Black plays in the eye at A1 and pulls from the right. The other eye is squeezed shut, and all
        ${after.prisoners.black} white stones are captured.
      ja: 黒がA1の眼に打ち、右から引きます。もう一方の眼がつぶれ、白石${after.prisoners.black}個がすべて取られます。

  - id: puzzle-pocket
    position:
      board: |
        . . . . . .
        . O . X . X
        X O . . O .
        . . . O X .
        . . X . O .
        . . . . . .
    puzzle:
      goal: capture
      moves: 1
      answer:
        en: >-
          The pull drags a white stone to ${E5 is captured}, between ${two are black at D5 F5} black ones, and the
          partner shuts the door.
        ja: 黒石にはさまれた${E5 is captured}へ白石を引き込めば、相方が後ろをふさぎます。
    moves: ["E6:S"]
    caption:
      en: Black to play and capture at once.
      ja: 黒の番です。1手で白石を取ってください。

  - id: puzzle-twice
    position:
      board: |
        . O . . .
        . X . O .
        . O . X .
        X . . O .
        . . X . .
    puzzle:
      goal: capture
      moves: 2
      answer:
        en: >-
          The first pull, from above, drags a white stone into atari. ${opponent} links it to ${D2 is white}, but the
          second pull tears the link out, and both stones fall.
        ja: まず上から引いて、白石をアタリの位置へ引き込みます。${opponent}が${D2 is white}とつないでも、${2 is puzzle.moves}度目の引き寄せでつなぎの石を引きはがせば、${2 are captured}個とも取れます。
    moves: ["B1:N", C2, "C4:S"]
    panels: steps
    caption:
      en: Black to play and capture with its second move.
      ja: 黒の番です。自分の${2 is puzzle.moves}手目で白石を取ってください。
