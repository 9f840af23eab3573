format: 1
captions: strict
figures:
  - id: cover
    position:
      board: |
        .  .  .  .  O1 .
        .  O2 .  O5 .  .
        .  .  O6 .  .  .
        .  .  .  .  .  .
        .  .  X5 X4 X3 .
        .  X1 .  .  .  .
    moves: [E2-F4]
    panels: after
    coordinates: false
    expect:
      board: |
        .  .  .  .  O1 .
        .  O2 .  O5 .  .
        .  .  O6 .  .  X3
        .  .  .  .  .  .
        .  .  X5 X4 .  .
        .  X1 .  .  .  .
    caption:
      en: The black knight leaps out and attacks ${two are white at D5 E6} dice at once.
      ja: 黒のナイトが跳び出し、${2 are white at D5 E6}つの駒を同時にねらいます。

  - id: roll
    setup: [roll 4 4 6 6]
    moves: [reroll, roll 1 3 4 5]
    shows: [roll, reroll]
    expect: {reserves: {black: [1, 3, 4, 5]}, rerolled: 1, totals: {black: 13}}
    caption:
      en: Black dislikes this slow army, and rolls all ${four are after.reserves.black} dice again.
      ja: 足の遅い駒ばかりなので、黒は${4 are after.reserves.black}個とも振り直します。

  - id: order
    setup: [roll 1 3 4 5, keep, roll 1 2 4 6]
    moves: [keep, roll 5, roll 2]
    panels: after
    overlay: [camps]
    shows: [order, roll-off]
    expect: {turn: black, phase: deploy, totals: {black: 13, white: 13}}
    caption:
      en: >-
        Both armies total ${after.totals.black}. In the roll-off ${opponent} throws 5 and White 2, so ${opponent}
        deploys first. ${opponent}’s camp is marked [[shade-black]] and White’s [[shade-white]].
      ja: 合計はどちらも${after.totals.black}です。振り比べで${opponent}が5、白が2を出し、${opponent}が先に並べます。[[shade-black]]が${opponent}の自陣、[[shade-white]]が白の自陣です。

  - id: deploy
    setup: [roll 1 3 4 5, keep, roll 1 2 4 6, keep, roll 5, roll 2, 1@B1, 3@E1, 4@D2, 5@C2]
    moves: [6@B5, 4@C5, 2@E6, 1@F6]
    numbers: false
    panels: after
    shows: [deploy, first-move]
    expect:
      turn: black
      phase: play
      board: |
        .  .  .  .  O2 O1
        .  O6 O4 .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  X5 X4 .  .
        .  X1 .  .  X3 .
    caption:
      en: >-
        ${opponent} has deployed, and White answers with all ${four are white} dice. ${opponent} now makes the first
        move.
      ja: ${opponent}が並べ終えたのを見て、白が${4 are white}個を並べます。最初に指すのは${opponent}です。

  - id: capture
    position:
      board: |
        .  .  .  .  O2 .
        .  O6 O4 .  .  .
        .  .  .  .  .  O1
        .  .  X5 .  .  .
        .  .  .  X4 .  .
        .  X1 .  .  X3 .
    moves: [B1-B5]
    shows: [move, capture]
    expect:
      prisoners: {black: 1}
      board: |
        .  .  .  .  O2 .
        .  X1 O4 .  .  .
        .  .  .  .  .  O1
        .  .  X5 .  .  .
        .  .  .  X4 .  .
        .  .  .  .  X3 .
    caption:
      en: >-
        The black rook ${[[black-die1]] is before.faces.B1} moves up its file and captures the soldier
        ${[[die6]] is before.faces.B5} on B5. ${opponent}’s archer ${[[die4]] is after.faces.C5} can now step sideways
        and capture the rook.
      ja: 黒の飛車${[[black-die1]] is before.faces.B1}がまっすぐ進み、B5の歩兵${[[die6]] is before.faces.B5}を取ります。ただし次に、${opponent}のアーチャー${[[die4]] is after.faces.C5}が横に動いてこの飛車を取れます。

  - id: truce
    setup: [roll 1 3 4 5, keep, roll 1 2 4 6, keep, roll 5, roll 2, 1@B1, 3@E1, 4@D2, 5@C2, 6@B5, 4@C5, 2@E6, 1@F6]
    refused: {move: B1-B5, rule: truce}
    expect: {truce: 2}
    caption:
      en: >-
        The rook has a clear line to the soldier, but this is Black’s first move. It may move as far as the sign on
        ${B4 is empty}, but cannot capture.
      ja: 飛車の先に歩兵がいますが、黒の最初の手なので取れません。印の${B4 is empty}までは進めます。

  - id: pass
    position:
      truce: 1
      board: |
        .  .  O3 .  .  .
        .  O6 .  .  .  O5
        .  .  .  .  .  .
        .  .  .  .  .  .
        X4 X4 X4 X4 O1 .
        .  .  .  .  .  .
    moves: [pass]
    panels: after
    shows: [pass]
    expect: {turn: white, truce: 0}
    caption:
      en: >-
        ${opponent} opened by moving the rook to ${E2 is white}. Black’s archers are shut in and cannot yet capture, so
        Black passes.
      ja: ${opponent}が初手で飛車を${E2 is white}へ進めました。黒のアーチャーは動く先がなく、最初の手では駒も取れないので、パスします。

  - id: rook
    position:
      board: |
        .  .  .  .  .  .
        .  .  O6 .  .  .
        .  .  .  .  .  .
        .  .  X1 .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
    overlay: [legal]
    refused: {move: C3-C6, rule: rook}
    caption:
      en: The rook can go to any [[dot]], or capture the framed die. It cannot jump to C6.
      ja: 飛車は[[dot]]へ動くか、枠のついた駒を取れます。跳び越えてC6へは行けません。

  - id: bishop
    position:
      board: |
        .  .  .  .  .  .
        .  .  .  .  O6 .
        .  .  .  .  .  .
        .  .  X2 .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
    overlay: [legal]
    refused: {move: C3-F6, rule: bishop}
    caption:
      en: The bishop can capture on ${E5 is white}, but cannot pass it to reach ${F6 is refused.1}.
      ja: 角は${E5 is white}の駒を取れますが、その先の${F6 is refused.1}へは行けません。

  - id: knight
    position:
      board: |
        .  .  .  .  .  .
        .  .  .  O2 .  .
        .  .  O6 .  .  .
        .  .  X3 .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
    overlay: [legal]
    refused: {move: C3-C5, rule: knight}
    caption:
      en: The knight has ${eight are legal} squares, and the soldier blocks none of them. It cannot jump straight to C5.
      ja: ナイトの行き先は${8 are legal}つで、目の前の歩兵もじゃまになりません。まっすぐC5へは跳べません。

  - id: archer
    position:
      board: |
        .  .  .  .  .  .
        .  .  O5 .  .  .
        .  .  .  .  .  .
        .  .  X4 .  O6 .
        .  .  .  .  .  .
        .  .  .  .  .  .
    overlay: [legal]
    refused: {move: C3-C4, rule: archer}
    caption:
      en: The archer can step left or right, or shoot either framed die. It cannot step forward.
      ja: アーチャーは左右へ動くか、枠のついた駒を射撃できます。前へは進めません。

  - id: shot
    position:
      board: |
        .  .  .  .  .  .
        .  .  .  .  O3 .
        .  .  O5 .  .  .
        .  .  X6 .  .  .
        .  .  X4 .  .  .
        .  .  .  .  .  .
      prisoners: {black: 2, white: 2}
    moves: ["C2:C4"]
    shows: [shot]
    expect:
      prisoners: {black: 3}
      board: |
        .  .  .  .  .  .
        .  .  .  .  O3 .
        .  .  .  .  .  .
        .  .  X6 .  .  .
        .  .  X4 .  .  .
        .  .  .  .  .  .
    caption:
      en: The archer shoots over its own soldier and captures the shield from the front. It stays on ${C2 is moves.0.0}.
      ja: アーチャーが味方の歩兵の頭越しに射撃し、盾兵を正面から取ります。アーチャーは${C2 is moves.0.0}から動きません。

  - id: shield
    position:
      board: |
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  O3 X5 .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
    overlay: [legal]
    refused: {move: C3-D4, rule: shield}
    caption:
      en: The shield has ${four are legal} steps, and none is diagonal.
      ja: 盾兵の行き先は${4 are legal}つで、斜めには動けません。

  - id: shield-front
    position:
      board: |
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  O5 .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  X1 .  .  .
    refused: {move: C1-C4, rule: shield-front}
    caption:
      en: >-
        ${opponent}’s shield faces down the board, so the rook on ${C1 is refused.0} cannot capture it, and can go
        no further than ${C3 is empty}. From ${A4 is empty} or ${C6 is empty} it could capture.
      ja: ${opponent}の盾兵は図の下を向いているので、${C1 is refused.0}の飛車では取れず、${C3 is empty}までしか進めません。${A4 is empty}や${C6 is empty}からなら取れます。

  - id: soldier
    position:
      board: |
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  O3 .  .
        .  .  X6 .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
    overlay: [legal]
    refused: {move: C3-C5, rule: soldier}
    caption:
      en: The soldier can step to any neighbouring square, but no further.
      ja: 歩兵はとなりのどのマスへも動けますが、その先へは進めません。

  - id: promotion
    position:
      board: |
        .  .  .  .  .  .
        .  .  .  .  .  O6
        .  X3 .  .  O1 .
        .  .  .  .  .  .
        .  .  .  .  X6 .
        .  .  .  .  .  .
    moves: [B4-C6]
    shows: [promotion]
    expect:
      board: |
        .  .  X2 .  .  .
        .  .  .  .  .  O6
        .  .  .  .  O1 .
        .  .  .  .  .  .
        .  .  .  .  X6 .
        .  .  .  .  .  .
    caption:
      en: >-
        The knight ${[[black-die3]] is before.faces.B4} enters the far row and becomes a bishop
        ${[[black-die2]] is after.faces.C6}.
      ja: ナイト${[[black-die3]] is before.faces.B4}がいちばん奥の段に入り、角${[[black-die2]] is after.faces.C6}になります。

  - id: full-circle
    position:
      board: |
        .  .  .  .  X4 .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  O6 .  O5
        .  X1 .  .  .  .
        .  .  .  .  .  .
    moves: [B2-B6, D3-D2, E6-D6]
    shows: [full-circle, archer-promotion]
    expect:
      board: |
        .  X6 .  X3 .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  O5
        .  .  .  O6 .  .
        .  .  .  .  .  .
    caption:
      en: >-
        The rook enters the far row and becomes a soldier (${1 is move B2-B6}). The archer steps along that row and
        becomes a knight (${3 is move E6-D6}).
      ja: 飛車は奥の段に入って歩兵になります（${1 is move B2-B6}）。アーチャーは奥の段を横に動いてナイトになります（${3 is move E6-D6}）。

  - id: repetition
    position:
      board: |
        .  .  .  .  .  .
        .  .  .  .  O3 .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  X5 .
        .  X1 .  .  .  .
      prisoners: {black: 3, white: 2}
    setup: [B1-B4, E5-F3, B4-B1, F3-E5]
    moves: [B1-B4, E5-F3, B4-B1, F3-E5]
    numbers: false
    panels: after
    shows: [repetition]
    expect: {result: {winner: black}, dice: {black: 2, white: 1}}
    caption:
      en: >-
        Both sides go out and back twice, so this position stands for the ${third is times} time. Black wins by
        ${after.dice.black} dice to ${after.dice.white}.
      ja: 両者が同じ往復を${2 is times - 1}回繰り返し、この局面が${3 is times}度目になりました。駒の数は${after.dice.black}対${after.dice.white}で、黒の勝ちです。

  - id: stall
    set: {stall: 50}
    position:
      turn: white
      quiet: 49
      board: |
        .  .  .  .  .  .
        .  .  .  .  O2 .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  X2 .  .  .  .
        .  .  .  .  .  .
      prisoners: {black: 3, white: 3}
    moves: [E5-F4]
    panels: after
    shows: [stall]
    expect:
      result: {winner: null}
      quiet: 50
      board: |
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  O2
        .  .  .  .  .  .
        .  X2 .  .  .  .
        .  .  .  .  .  .
    caption:
      en: White’s move makes ${after.quiet} in a row without a capture. Each side has one die, so the game is drawn.
      ja: 白のこの手で、駒を取らない手が${after.quiet}手続きました。駒は1つずつなので引き分けです。

  - id: ending
    position:
      board: |
        .  O4 .  O4 .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  X3 .  .  .  .
        X1 .  .  .  .  .
      prisoners: {black: 2, white: 2}
    moves: [B2-C4, D6-E6, C4-B6]
    shows: [capture, promotion]
    expect:
      prisoners: {black: 3}
      board: |
        .  X2 .  .  O4 .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        X1 .  .  .  .  .
    caption:
      en: The knight attacks both archers (1). One steps away (2). The knight captures the other in the far row, and is promoted (3).
      ja: ナイトが${2 are before.white at B6 D6}つのアーチャーをねらいます（1）。片方が逃げ（2）、ナイトはもう片方を奥の段で取って昇格します（3）。

  - id: wipe-out
    position:
      board: |
        .  X2 .  .  .  O4
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        X1 .  .  .  .  .
      prisoners: {black: 3, white: 2}
    moves: [A1-E1, F6-E6, E1-E6]
    shows: [wipe-out]
    expect:
      result: {winner: black}
      prisoners: {black: 4}
      board: |
        .  X2 .  .  X6 .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
    caption:
      en: >-
        ${opponent} has stepped on to ${F6 is moves.1.0}. The rook covers ${E6 is moves.1.1} (1), the archer must go
        there (2), and Black captures it and wins (3).
      ja: ${opponent}が${F6 is moves.1.0}へ逃げたところです。飛車が${E6 is moves.1.1}をねらい（1）、アーチャーはそこへ動くしかなく（2）、黒がこれを取って勝ちます（3）。

  - id: puzzle-fork
    position:
      board: |
        .  O2 .  O2 .  O3
        .  .  .  .  .  .
        .  .  X1 .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        X4 .  .  .  X2 .
    puzzle:
      goal: capture
      moves: 2
      answer:
        en: >-
          The rook becomes a soldier between the ${two are before.white at B6 D6} bishops, and only one of them can
          escape.
        ja: 飛車が歩兵になって、${2 are before.white at B6 D6}つの角の間に入ります。逃げられる角は片方だけです。
    moves: [C4-C6, D6-E5, C6-B6]
    caption:
      en: Black to play and capture a die in ${two is puzzle.moves} moves. Is a high rank always best?
      ja: 黒の番です。${2 is puzzle.moves}手で駒を1つ取ってください。位の高さにこだわらないことです。

  - id: puzzle-trap
    position:
      board: |
        .  .  .  .  .  .
        .  .  .  .  .  O4
        X2 .  .  .  .  .
        .  .  .  X5 .  .
        .  .  O1 .  .  .
        .  .  .  .  .  .
    puzzle:
      goal: win
      moves: 3
      answer:
        en: >-
          The shield’s quiet step covers ${D5 is moves.3.1} and opens the bishop’s line to ${F5 is moves.1.0}. The
          archer cannot pass, and must go to one or the other.
        ja: 盾兵の1歩が${D5 is moves.3.1}をねらい、同時に角の道を${F5 is moves.1.0}まで開きます。アーチャーはパスできないので、どちらかへ動くしかありません。
    moves: [A4-C2, F5-E5, D3-D4, E5-D5, D4-D5]
    caption:
      en: Black to play and win in ${three is puzzle.moves} moves. The first is easy to see; the second is not.
      ja: 黒の番です。${3 is puzzle.moves}手で勝ってください。1手目は簡単ですが、その次が考えどころです。
