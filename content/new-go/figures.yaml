format: 1
captions: strict
figures:
  - id: cover
    set: {size: 7}
    setup: [C5, E3, E6, C2, B3, F4, D4, D3, F6, B2]
    moves: [C3]
    panels: after
    coordinates: false
    overlay: [zones]
    expect: {turn: white, board: [......., ....XX., ..X...., ...X.O., .XXOO.., .OO...., .......]}
    caption:
      en: A game in its early stages, with each side’s zones marked.
      ja: 序盤の一場面です。両者の領域に印をつけてあります。

  - id: place
    set: {size: 5}
    moves: [B4, D2, D4]
    panels: after
    shows: [place]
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

  - id: zone
    position:
      turn: white
      board: |
        . . . . .
        . X . . .
        . . . . .
        . . . O .
        . . . . .
    refused: {move: C4, rule: zone}
    overlay: [zones]
    caption:
      en: >-
        ${opponent}’s zone is marked [[shade-black]] and White’s [[shade-white]]. White cannot play at ${refused}, which
        lies in ${opponent}’s zone alone. ${C3 is legal}, diagonally next to the black stone, is free.
      ja: "[[shade-black]]が${opponent}の領域、[[shade-white]]が白の領域です。${refused}は${opponent}だけの領域なので、白は打てません。黒石の斜めにある${C3 is legal}には打てます。"

  - id: shared
    position:
      turn: white
      board: |
        . . . . .
        . . . . .
        . X . O .
        . . . . .
        . . . . .
    moves: [C3]
    shows: [shared]
    overlay: [zones]
    expect:
      board: |
        . . . . .
        . . . . .
        . X O O .
        . . . . .
        . . . . .
    caption:
      en: C3 touches a stone of each colour, so either player may take it. White plays there, and the new stone, marked with a ring, adds its own zone.
      ja: C3は黒石にも白石にも接しているので、どちらも打てます。白が打つと、その石（丸印）のまわりにも白の領域が広がります。

  - id: capture
    position:
      board: |
        O . . . .
        . . X X .
        . X O O X
        . X . X .
        . . . . .
    moves: [C2]
    shows: [capture]
    expect:
      prisoners: {black: 2, white: 0}
      turn: white
      board: |
        O . . . .
        . . X X .
        . X . . X
        . X X X .
        . . . . .
    caption:
      en: Black fills the last liberty of the white group, at C2, and takes ${after.prisoners.black} prisoners. Crosses show where they stood.
      ja: 黒がC2に打って${opponent}の最後の呼吸点をふさぎ、白石を${after.prisoners.black}個取ります。×は取られた石です。

  - id: self-capture
    position:
      turn: white
      board: |
        . . . . .
        . . . O .
        . . . . .
        X X . . .
        O . X . .
    moves: [B1]
    shows: [self-capture]
    crop: A1-E3
    expect:
      prisoners: {black: 2, white: 0}
      board: |
        . . . . .
        . . . O .
        . . . . .
        X X . . .
        . . X . .
    caption:
      en: White plays at B1 and leaves its own group no liberty. ${opponent} takes both stones.
      ja: 白がB1に打つと、自分の連の呼吸点がなくなります。白石は${2 are captured}個とも${opponent}の取り石になります。

  - id: mutual-capture
    position:
      turn: white
      board: |
        . . . . .
        . . . . .
        . . . . .
        X X O . .
        O . X O .
    moves: [B1]
    shows: [mutual-capture]
    crop: A1-E3
    expect:
      prisoners: {black: 2, white: 1}
      board: |
        . . . . .
        . . . . .
        . . . . .
        X X O . .
        . . . O .
    caption:
      en: >-
        White’s move at B1 takes the last liberty from both sides. ${White is player} captures ${after.prisoners.white}
        stone, and ${opponent} captures ${after.prisoners.black}.
      ja: 白のB1で、${opponent}と白の両方の呼吸点がなくなります。白は黒石を${after.prisoners.white}個、${opponent}は白石を${after.prisoners.black}個取ります。

  - id: repeat
    set: {size: 5}
    setup: &crowded [A1, E2, C5, B3, A4, D3, A3, D4, B4, E3, C2, E5, B5, D1, C4, D5, A5, E4, D2, E1, C3, C1, A2, B1]
    refused: {move: B2, rule: repeat}
    expect:
      board: &crowded-board |
        X X X O O
        X X X O O
        X O X O O
        X . X X O
        X O O O O
    caption:
      en: A stone at ${refused} would capture every stone and bring back the empty board on which the game began. Neither player can play there.
      ja: ${refused}に打つとすべての石が取られ、開始時と同じ空の盤に戻ってしまいます。どちらもここには打てません。

  - id: two-passes
    set: {size: 5}
    setup: *crowded
    moves: [pass, pass]
    panels: after
    shows: [pass, two-passes]
    expect:
      board: *crowded-board
      result: {winner: white}
    caption:
      en: >-
        A stone on the only empty point would repeat a board, so both players pass. Nobody has territory, and White wins
        by ${after.score.white} points to ${after.score.black}.
      ja: ただ1つの空点には同形の禁止で打てないので、両者ともパスします。囲陣はどちらにもなく、${after.score.white}対${after.score.black}で白の勝ちです。

  - id: enclosed
    position:
      turn: white
      board: |
        . . O . .
        . O O O O
        O X X X .
        X . . . X
        . . . . .
    moves: [E3]
    shows: [enclosed]
    overlay: [territory]
    expect:
      phase: sending
      territory: {black: 8, white: 5}
      board: |
        . . O . .
        . O O O O
        O X X X O
        X . . . X
        . . . . .
    caption:
      en: >-
        White fills E3, the last point that was nobody’s, and the main phase ends. ${opponent} has
        ${after.territory.black} points of territory [[shade-black]], and White has ${after.territory.white}
        [[shade-white]].
      ja: どちらの囲陣でもなかったE3を白が埋め、本戦が終わります。${opponent}の囲陣[[shade-black]]は${after.territory.black}点、白の囲陣[[shade-white]]は${after.territory.white}点です。

  - id: send
    position:
      phase: sending
      prisoners: {black: 1, white: 2}
      board: |
        . X X O .
        . X O O .
        X X O . .
        . X O O .
        . X X O .
    moves: ["@E5", "@A5"]
    shows: [send]
    expect:
      prisoners: {black: 0, white: 1}
      board: |
        X X X O O
        . X O O .
        X X O . .
        . X O O .
        . X X O .
    caption:
      en: >-
        Black puts a white prisoner into ${opponent}’s territory (1), and ${opponent} puts a black one into Black’s (2).
        Each territory shrinks by a point.
      ja: 黒は取った白石を${opponent}の囲陣に（1）、${opponent}は取った黒石を黒の囲陣に置きます（2）。置かれた側の囲陣が${1 is before.territory.black - after.territory.black}点ずつ減ります。

  - id: send-capture
    position:
      phase: sending
      turn: white
      prisoners: {white: 2}
      board: |
        . X O . O
        X X O O O
        . X O X X
        X X O X .
        O O O X .
    moves: ["@A5", "@A3"]
    shows: [send-skip, send-capture]
    expect:
      turn: white
      prisoners: {black: 0, white: 8}
      board: |
        . . O . O
        . . O O O
        . . O X X
        . . O X .
        O O O X .
    caption:
      en: >-
        ${opponent} holds no prisoners, so White sends twice running. The second stone fills the last liberty of the
        black group on the left, and White has ${after.prisoners.white} new prisoners to send in on the right.
      ja: ${opponent}に取り石がないので、白が続けて送り込みます。${2 is move @A3}個目で左の${opponent}の呼吸点がなくなり、白は新しい取り石${after.prisoners.white}個を右の${opponent}の囲陣へ送り込めます。

  - id: score
    position:
      phase: sending
      prisoners: {black: 1}
      board: |
        . . X O .
        . X X O .
        . X O O .
        . X O . .
        . X O . O
    moves: ["@E5"]
    panels: after
    shows: [score]
    overlay: [territory]
    expect:
      score: {black: 6, white: 6.5}
      result: {winner: white}
      board: |
        . . X O O
        . X X O .
        . X O O .
        . X O . .
        . X O . O
    caption:
      en: >-
        Black sends in the last prisoner. Black has ${after.territory.black} points. ${opponent} has
        ${after.territory.white}, adds the komi of ${komi}, and wins with ${after.score.white}.
      ja: 黒が最後の取り石を送り込みました。黒は${after.territory.black}点、${opponent}は${after.territory.white}点にコミ${komi}点を加えた${after.score.white}点で、白の勝ちです。

  - id: settled
    edition: capture
    position:
      board: |
        . . O . .
        . O O O O
        O X X X O
        X . . . X
        . . . X .
    setup: [B1]
    moves: [A5]
    shows: [settled]
    overlay: [territory]
    expect:
      phase: sending
      board: |
        O . O . .
        . O O O O
        O X X X O
        X . . . X
        . X . X .
    caption:
      en: Every empty point is already territory, but A5 touches no stone, so play goes on. White fills it, and the main phase ends.
      ja: 空点はすべて囲陣ですが、A5が石に接していないので本戦は続きます。白がそこを埋めると、本戦が終わります。

  - id: last-move
    edition: original
    position:
      board: |
        X X X . .
        . . X . X
        X X . X .
        O O X O O
        O O O O O
    moves: [E3]
    shows: [last-move]
    overlay: [zones]
    expect:
      result: {winner: black}
    caption:
      en: >-
        Black takes E3, the last shared point. Every empty point now lies in Black’s zone alone, so ${opponent} cannot
        move and loses.
      ja: 黒が最後の公域E3に打ちました。残る空点はすべて黒だけの領域なので、${opponent}は打てず、負けになります。

  - id: centre
    edition: original
    set: {size: 5}
    refused: {move: C3, rule: centre}
    caption:
      en: Black cannot open at the centre. From the second move on, it is a point like any other.
      ja: 黒は初手を中央に打てません。初手でなければ、ほかの点と同じように打てます。

  - id: knight-square
    position:
      turn: white
      board: |
        . . . . . . .
        . . . . . O .
        . . X . . . .
        . . . . X . .
        . X . . . . .
        . . . X . . .
        . . . . . . .
    refused: {move: D4, rule: zone}
    overlay: [zones]
    caption:
      en: >-
        ${Four are black} black stones, each a knight’s move from the next. Their zones do not overlap, and White cannot
        enter the ${four are empty at C3 C4 D3 D4} points in the middle.
      ja: 黒石${4 are black}個が桂馬の位置で正方形を作っています。領域に重なりがなく、白は内側の${4 are empty at C3 C4 D3 D4}点に打てません。

  - id: game-opening
    set: {size: 5}
    moves: [B2, D4, A4, E2, D1]
    panels: after
    expect:
      turn: white
      board: |
        . . . . .
        X . . O .
        . . . . .
        . X . . O
        . . . X .
    caption:
      en: Black takes the left side with knight’s moves, and ${opponent} the right. No stone is next to another yet.
      ja: 黒は桂馬の形で左側を、${opponent}は右側を押さえます。まだ、どの石もとなり合っていません。

  - id: game-invasion
    set: {size: 5}
    setup: [B2, D4, A4, E2, D1]
    moves: [D2, C3, D5, C4, A1]
    first_number: 6
    panels: after
    expect:
      turn: black
      board: |
        . . . O .
        X . X O .
        . . X . .
        . X . O O
        O . . X .
    caption:
      en: >-
        ${6 is move D2} and ${9 is move C4} are on shared points. With ${10 is move A1} White invades the corner, which
        lies in nobody’s zone.
      ja: ${6 is move D2}と${9 is move C4}は公域への着手です。白は${10 is move A1}で、どちらの領域でもない隅に入り込みます。

  - id: game-walls
    set: {size: 5}
    setup: [B2, D4, A4, E2, D1, D2, C3, D5, C4, A1]
    moves: [B1, C2, C5, D3, C1]
    first_number: 11
    panels: after
    expect:
      turn: white
      board: |
        . . X O .
        X . X O .
        . . X O .
        . X O O O
        O X X X .
    caption:
      en: >-
        ${11 is move B1} leaves the invader one liberty. The walls are nearly closed, but the left side is not territory
        while a white stone stands in it.
      ja: ${11 is move B1}で、隅の白石の呼吸点は残り1つです。壁はほぼ完成しましたが、白石が残っているので、左側はまだ囲陣ではありません。

  - id: game-end
    set: {size: 5}
    setup: [B2, D4, A4, E2, D1, D2, C3, D5, C4, A1, B1, C2, C5, D3, C1]
    moves: [E1, A2, "@E3"]
    first_number: 16
    panels: after
    overlay: [territory]
    expect:
      score: {black: 6, white: 3.5}
      result: {winner: black}
      board: |
        . . X O .
        X . X O .
        . . X O O
        X X O O O
        . X X X O
    caption:
      en: >-
        ${17 is move A2} captures the invader and ends the main phase. White has nothing to send, so ${opponent} sends
        in its prisoner (${18 is move @E3}). Black wins by ${after.score.black} points to ${after.score.white}, komi
        included.
      ja: ${17 is move A2}で隅の白石を取り、本戦が終わります。白には取り石がないので、${opponent}が送り込みます（${18 is move @E3}）。コミを含めて${after.score.black}対${after.score.white}で、黒の勝ちです。

  - id: puzzle-spare
    edition: original
    position:
      board: |
        X X . X .
        O X . X O
        O O O X X
        X O X O O
        . O X O .
    puzzle:
      goal: win
      moves: 3
      answer:
        en: >-
          Of the ${three are before.legal at A1 C4 E5} shared points, ${C4 is moves.0} matters most. It keeps
          ${opponent} away from ${C5 is moves.4}, which Black saves for the last move.
        ja: ${3 are before.legal at A1 C4 E5}つある公域のうち、急所は${C4 is moves.0}です。ここに打てば${opponent}は${C5 is moves.4}に入れず、黒は${C5 is moves.4}を最後の1手に残せます。
    moves: [C4, E5, A1, E1, C5]
    caption:
      en: Black to play and win in ${three is puzzle.moves} moves. Whoever cannot place a stone loses.
      ja: 黒の番です。${3 is puzzle.moves}手で勝ってください。石を打てなくなったほうが負けです。

  - id: puzzle-send
    position:
      board: |
        . X O O .
        . X X X .
        X O O X .
        X O O O X
        X O . O .
    puzzle:
      goal: win
      moves: 2
      answer:
        en: >-
          ${E4 is moves.0} makes ${E5 is moves.2} a shared point. Capturing ${two are captured at C5 D5} stones there
          ends the main phase, and a prisoner sent to ${C1 is moves.3} takes the large group.
        ja: ${E4 is moves.0}に打つと、${E5 is moves.2}が公域になります。そこで${2 are captured at C5 D5}個を取れば本戦が終わり、${C1 is moves.3}への送り込みで下の大きな連も取れます。
    moves: [E4, E1, E5, "@C1"]
    caption:
      en: Black to play, end the main phase in ${two is puzzle.moves} moves, and win by sending in.
      ja: 黒の番です。${2 is puzzle.moves}手で本戦を終わらせ、送り込みで勝ってください。
