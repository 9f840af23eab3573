format: 1
captions: strict
figures:
  - id: cover
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . O . . . .
        . . X . . O .
        O X . X . . O
        . . X . . . .
        X . . . . . X
        . . . . . O .
        X . . . X . .
    moves: ["A2:E", "F2:NW", "C5:bomb+"]
    coordinates: false
    panels: after
    expect:
      prisoners: {black: 4, white: 0}
      board: |
        . . X . . . .
        . . . . . O .
        X . X . . . X
        . . . . . . .
        X . . . . . X
        . . . . . . .
        X . X . X . .
    caption:
      en: A round turns at a second launcher and sets off a bomb.
      ja: 弾が${2 is move F2:NW}つ目の発射台で向きを変え、ボムを起爆しました。

  - id: place
    set: {size: 5}
    moves: [B4, D2, B2, B3]
    shows: [place]
    panels: after
    expect:
      turn: black
      rounds: {black: 0, white: 0}
      board: |
        . . . . .
        . X . . .
        . O . . .
        . X . O .
        . . . . .
    caption:
      en: >-
        Black builds a launcher with ${1 is move B4} and ${3 is move B2}. ${opponent} places a stone on its switch
        (${4 is move B3}), which simply blocks it.
      ja: 黒が${1 is move B4}と${3 is move B2}で発射台を作ります。${opponent}はそのスイッチに石を置いて（${4 is move B3}）、ふさぎました。

  - id: rack
    sheet: false
    position:
      rounds: {black: 2, white: 0}
      board: |
        . . . . .
        . X . O .
        . . . . .
        . X . O .
        . . . . .
    moves: [load, load]
    refused: {move: load, rule: rack}
    shows: [load]
    panels: after
    expect:
      rounds: {black: 3, white: 1}
      board: |
        . . . . .
        . X . O .
        . . . . .
        . X . O .
        . . . . .
    caption:
      en: >-
        Black loads a ${third is after.rounds.black} round (1) and ${opponent} a first (2). Black’s rack is now full, so
        Black cannot load again.
      ja: 黒が${3 is after.rounds.black}発目を（1）、${opponent}が1発目を（2）補充しました。黒の弾置き場はいっぱいなので、もう補充できません。

  - id: no-round
    sheet: false
    position:
      board: |
        . . . . .
        . X . . .
        . . . . O
        . X . . .
        . . . O .
    refused: {move: "B3:E", rule: fire}
    caption:
      en: Black has a launcher with a target in line, but no round. It cannot fire until Black has loaded.
      ja: 黒の発射台の先には白石がありますが、弾がありません。補充するまで撃てません。

  - id: shapes
    sheet: true
    position:
      board: |
        . . . . . . . . .
        . . . . . . . . .
        . X . . . . . . .
        . . . . . X . X .
        . X . . . . . . .
        . . . . . . . . .
        X . . . . . . . X
        . . . . . . . . .
        . . X . . . X . .
    overlay: [switches]
    crop: A1-J7
    coordinates: false
    expect:
      turn: black
    caption:
      en: The ${four is black.count / 2} launchers, each with its switch [[dot]].
      ja: ${4 is black.count / 2}種類の発射台と、それぞれのスイッチ[[dot]]です。

  - id: launcher
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . . .
        X . . . .
        . . . O O
        X . . . .
        . . . . .
    moves: ["A3:E"]
    shows: [fire, launcher]
    expect:
      rounds: {black: 0, white: 0}
      prisoners: {black: 1, white: 0}
      board: |
        . . . . .
        X . . . .
        . . . X O
        X . . . .
        . . . . .
    caption:
      en: >-
        The launcher stands in a column, so it fires along the row. The round captures the first white stone and takes
        its place.
      ja: 縦の発射台なので、弾は横に飛びます。最初に当たった白石を取り、その点に止まります。

  - id: through
    position:
      rounds: {black: 1, white: 0}
      board: |
        . O . . O
        . . . . .
        X . X . .
        . . . . O
        . . X . .
    moves: ["B2:NE"]
    shows: [through]
    expect:
      rounds: {black: 0, white: 0}
      prisoners: {black: 1, white: 0}
      board: |
        . O . . X
        . . . . .
        X . X . .
        . . . . O
        . . X . .
    caption:
      en: >-
        A diagonal launcher fires along the other diagonal. The round passes through the black stone on C3 and hits
        ${E5 is captured}.
      ja: 斜めの発射台は、もう一方の斜めに撃ちます。弾はC3の黒石をすり抜け、${E5 is captured}に当たります。

  - id: miss
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . O . .
        X . . . .
        . . . . X
        X . . . .
        . . O O .
    moves: ["A3:E"]
    shows: [miss]
    expect:
      rounds: {black: 0, white: 0}
      prisoners: {black: 0, white: 0}
      board: |
        . . O . .
        X . . . .
        . . . X X
        X . . . .
        . . O O .
    caption:
      en: >-
        There is nothing to hit, and ${E3 is black} is taken. The round comes down on ${D3 is black}, the last empty
        point of its path.
      ja: 当たる石がなく、${E3 is black}はふさがっています。弾は、軌道の最後の空点${D3 is black}に止まります。

  - id: bomb
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . O . . .
        . O . . . . .
        . . . X . . .
        . . X . X . O
        . . . X . . .
        . . . . . O .
        . . . X . . .
    moves: ["D4:bomb+"]
    shows: [bomb]
    expect:
      rounds: {black: 0, white: 0}
      prisoners: {black: 2, white: 0}
      board: |
        . . . X . . .
        . O . . . . .
        . . . . . . .
        X . . X . . X
        . . . . . . .
        . . . X . O .
        . . . X . . .
    caption:
      en: >-
        ${Two are captured} of the ${four are before.black at D3 C4 E4 D5} stones capture, above and to the right. The
        left one runs to the edge. The lower one stops before a black stone.
      ja: ${4 are before.black at D3 C4 E4 D5}個のうち、上と右の石が白石を取ります。左の石は盤の端まで進み、下の石は黒石の手前で止まります。

  - id: bomb-x
    position:
      rounds: {black: 1, white: 0}
      board: |
        O . . . .
        . X . X .
        . . . . .
        . X . X .
        . . O . O
    moves: ["C3:bombx"]
    shows: [bomb]
    expect:
      rounds: {black: 0, white: 0}
      prisoners: {black: 2, white: 0}
      board: |
        X . . . X
        . . . . .
        . . X . .
        . . . . .
        X . O . X
    caption:
      en: A diagonal bomb throws its stones along the diagonals.
      ja: ×字のボムは、石を斜めに飛ばします。

  - id: flame
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . . .
        X . . O .
        X . O . .
        X O . . .
        . O . . .
    moves: ["A1:flame-NE"]
    shows: [flame]
    expect:
      rounds: {black: 0, white: 0}
      prisoners: {black: 3, white: 0}
      board: |
        . . . . .
        X . . . .
        X . . . .
        X . . . .
        X O . . .
    caption:
      en: >-
        The round stays on the switch and burns one white run, here the ${after.prisoners.black} stones on the diagonal.
        The stone in the row is spared.
      ja: 弾はスイッチに残り、${opponent}の列を1つ焼きます。ここでは斜めの${after.prisoners.black}個を選んだので、横の白石は残ります。

  - id: fuel
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . O .
        . . . O .
        . . . . .
        X X X . .
        . . . . .
    refused: {move: "D2:flame-N", rule: fuel}
    caption:
      en: No white stone touches the switch on D2, so the flamethrower cannot fire. It does not reach across a gap.
      ja: スイッチD2に接する白石がないので、火炎放射は使えません。炎はすき間を越えません。

  - id: chain
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . O .
        . . . . .
        X . . . .
        . . X . X
        X O . . .
    moves: ["A2:E", "D2:N"]
    shows: [chain]
    expect:
      rounds: {black: 0, white: 0}
      prisoners: {black: 1, white: 0}
      board: |
        . . . X .
        . . . . .
        X . . . .
        . . X . X
        X O . . .
    caption:
      en: >-
        The round leaves the first launcher (1) and reaches the switch of the second (2), which turns it toward the
        white stone.
      ja: 弾は1つ目の発射台を出て（1）、${2 is move D2:N}つ目のスイッチに届き（2）、そこで白石のほうへ向きを変えます。

  - id: chain-hit
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . O .
        . . . . .
        X . . . .
        . . X O X
        X . . . .
    moves: ["A2:E", "D2:N"]
    shows: [chain-hit]
    expect:
      rounds: {black: 0, white: 0}
      prisoners: {black: 2, white: 0}
      board: |
        . . . X .
        . . . . .
        X . . . .
        . . X . X
        X . . . .
    caption:
      en: >-
        ${opponent} has blocked the switch on ${D2 is moves.1}. The round captures the blocker, fires that launcher
        (${2 is move D2:N}), and captures again.
      ja: ${opponent}はスイッチ${D2 is moves.1}をふさいでいます。弾はその石を取ってから発射台を作動させ（${2 is move D2:N}）、もう1個取ります。

  - id: stop
    position:
      rounds: {black: 1, white: 0}
      board: |
        . O . . .
        . . . . .
        X . . . .
        . X . X O
        X . . . .
    moves: ["A2:E", stop]
    shows: [stop]
    numbers: false
    expect:
      rounds: {black: 0, white: 0}
      prisoners: {black: 1, white: 0}
      board: |
        . O . . .
        . . . . .
        X . . . .
        . X . X X
        X . . . .
    caption:
      en: >-
        Black passes up the switch on ${C2 is empty}, and lets the round fly on to capture on ${E2 is captured}, where a
        second ring marks its landing.
      ja: 黒は${C2 is empty}のスイッチを使わず、弾をそのまま飛ばしてE2の白石を取ります。${E2 is captured}の丸は、弾が止まった点です。

  - id: once
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . O . .
        X . . . X
        . X . X .
        X . . . X
        . O . . .
    setup: ["A3:E", "E3:W"]
    refused: {move: "A3:E", rule: once}
    overlay: [switches]
    expect:
      flight: "E3:W"
      fired: [A3]
      board: |
        . . O . .
        X . . . X
        . X . X .
        X . . . X
        . O . . .
    caption:
      en: >-
        Black has fired from ${A3 is refused}, and the launcher at ${E3 is setup.1} is sending the round back. It may
        fire the switch at ${C3 is empty} [[dot]], but not ${A3 is refused} again.
      ja: 黒が${A3 is refused}から撃った弾を、${E3 is setup.1}の発射台が送り返しています。${C3 is empty}のスイッチ[[dot]]は使えますが、${A3 is refused}をもう一度使うことはできません。

  - id: example-before
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . O . . . . .
        . . . . . . O . .
        . . . X . . . . .
        O . X . X . . O .
        . . . X . . . . .
        . . . . . . . . .
        . X . O . . . . X
        . . . . . . . O .
        . X . . . . X . .
    labels: {a: B2, b: H2, c: D6}
    expect:
      rounds: {black: 1, white: 0}
      prisoners: {black: 0, white: 0}
    caption:
      en: >-
        Black has one round, and will use these devices in turn: a launcher with its switch at a, another blocked by
        ${opponent} at b, and a bomb at c.
      ja: 黒の弾は1発で、aの発射台、${opponent}にふさがれたbの発射台、cのボムの順に使います。

  - id: example-after
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . O . . . . .
        . . . . . . O . .
        . . . X . . . . .
        O . X . X . . O .
        . . . X . . . . .
        . . . . . . . . .
        . X . O . . . . X
        . . . . . . . O .
        . X . . . . X . .
    moves: ["B2:E", "H2:NW", "D6:bomb+"]
    shows: [chain, chain-hit, bomb, lead]
    panels: after
    expect:
      prisoners: {black: 5, white: 0}
      result: {winner: black}
      board: |
        . . . X . . . . .
        . . . . . . O . .
        . . . . . . . . .
        X . . X . . . X .
        . . . . . . . . .
        . . . . . . . . .
        . X . X . . . . X
        . . . . . . . . .
        . X . . . . X . .
    caption:
      en: >-
        The round flies from ${1 is move B2:E}, captures at ${2 is move H2:NW} and turns, then sets off the bomb at
        ${3 is move D6:bomb+}. That makes ${after.prisoners.black} prisoners, and Black wins.
      ja: 弾は${1 is move B2:E}から飛び、${2 is move H2:NW}で白石を取って向きを変え、${3 is move D6:bomb+}でボムを起爆します。取り石は${after.prisoners.black}個になり、黒の勝ちです。

  - id: lead
    position:
      rounds: {black: 1, white: 0}
      prisoners: {black: 5, white: 1}
      board: |
        . X . X .
        O . . . .
        . O . . .
        . . O . X
        X . . . O
    moves: ["C5:S"]
    shows: [lead]
    panels: after
    expect:
      prisoners: {black: 6, white: 1}
      result: {winner: black}
      board: |
        . X . X .
        O . . . .
        . O . . .
        . . X . X
        X . . . O
    caption:
      en: Black’s shot makes it ${after.prisoners.black} prisoners to ${after.prisoners.white}, and wins.
      ja: 黒の1発で取り石が${after.prisoners.black}対${after.prisoners.white}になり、黒の勝ちです。

  - id: no-move
    position:
      rounds: {black: 0, white: 3}
      prisoners: {black: 4, white: 2}
      board: |
        X X O X O
        O X O O X
        X O . X O
        O X O X X
        X O X O O
    moves: [C3]
    shows: [no-move]
    panels: after
    expect:
      rounds: {black: 0, white: 3}
      result: {winner: black}
      board: |
        X X O X O
        O X O O X
        X O X X O
        O X O X X
        X O X O O
    caption:
      en: >-
        Black fills the board. ${opponent}’s rack is full too, so ${opponent} has no move. Black wins by
        ${after.prisoners.black} prisoners to ${after.prisoners.white}.
      ja: 黒が盤を埋めました。${opponent}は弾置き場もいっぱいで、できることがありません。取り石${after.prisoners.black}対${after.prisoners.white}で黒の勝ちです。

  - id: exchange
    position:
      board: &exchange |
        . . . . .
        X . . . O
        . . O . .
        X . . . O
        . . . . .
    setup: [load, load, "A3:E", "E3:W", load, load, "A3:E"]
    moves: ["E3:W"]
    shows: [repetition]
    expect:
      prisoners: {black: 2, white: 2}
      board: *exchange
      result: {winner: null}
    caption:
      en: >-
        ${opponent} has just taken ${C3 is captured} from ${A3 is setup.2}, and White takes it back. This position now
        stands for the ${third is after.prisoners.white + 1} time, and with ${after.prisoners.black} prisoners each the
        game is drawn.
      ja: ${opponent}が${A3 is setup.2}から撃って取った${C3 is captured}を、白が取り返します。これで同じ局面が${3 is after.prisoners.white + 1}回目になり、取り石が${after.prisoners.black}個ずつなので引き分けです。

  - id: puzzle-chain
    position:
      rounds: {black: 1, white: 0}
      prisoners: {black: 2, white: 0}
      board: |
        . . . O . .
        . . . X O X
        . O . . O X
        . . X X X .
        . . X . O .
        . O . O . .
    puzzle:
      goal: win
      moves: 1
      answer:
        en: >-
          The round takes the blocker on ${E4 is moves.1} and turns to ${F3 is moves.2}, the switch of a flamethrower,
          which burns ${two are captured at D1 E2} more.
        ja: 弾は${E4 is moves.1}をふさぐ白石を取って向きを変え、${F3 is moves.2}で火炎放射を作動させて、さらに${2 are captured at D1 E2}個を取ります。
    moves: ["D4:E", "E4:SE", "F3:flame-SW"]
    expect:
      board: |
        . . . O . .
        . . . X O X
        . O . . . X
        . . X X X X
        . . X . . .
        . O . . . .
    caption:
      en: Black needs ${three is margin - before.prisoners.black} more prisoners. Find the chain that wins this turn.
      ja: 黒は、あと${3 is margin - before.prisoners.black}個取れば勝ちです。この手番で勝つ連鎖を見つけてください。

  - id: puzzle-build
    position:
      rounds: {black: 1, white: 0}
      prisoners: {black: 2, white: 0}
      board: |
        . O . . O .
        O O O . O X
        . X . X . .
        X . . X . .
        . . . . X .
        . . . . . .
    puzzle:
      goal: win
      moves: 2
      answer:
        en: >-
          ${D2 is moves.0} completes a flamethrower whose switch is ${D5 is moves.1}. Blocking it does not help, as the
          launcher at ${E4 is moves.2} takes the blocker and lights the flame anyway.
        ja: ${D2 is moves.0}で、${D5 is moves.1}をスイッチとする火炎放射ができます。${opponent}がふさいでも、${E4 is moves.2}の発射台がその石を取り、そのまま火炎放射につながります。
    moves: [D2, D5, "E4:NW", "D5:flame-W"]
    expect:
      board: |
        . O . . O .
        . . . X O X
        . X . X . .
        X . . X . .
        . . . X X .
        . . . . . .
    caption:
      en: >-
        Black needs ${three is margin - before.prisoners.black} more prisoners. Black to play and win in
        ${two is puzzle.moves} turns.
      ja: 黒は、あと${3 is margin - before.prisoners.black}個取れば勝ちです。${2 is puzzle.moves}回の手番で勝ってください。

  - id: card-launcher
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . . .
        X . . . .
        . . . . O
        X . . . .
        . . . . .
    moves: ["A3:E"]
    coordinates: false
    panels: after
    expect:
      rounds: {black: 0, white: 0}
      board: |
        . . . . .
        X . . . .
        . . . . X
        X . . . .
        . . . . .
    caption:
      en: A launcher fires.
      ja: 発射台を使ったところです。

  - id: card-bomb
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . O . .
        . . X . .
        . X . X O
        . . X . .
        . . . . .
    moves: ["C3:bomb+"]
    coordinates: false
    panels: after
    expect:
      rounds: {black: 0, white: 0}
      board: |
        . . X . .
        . . . . .
        X . X . X
        . . . . .
        . . X . .
    caption:
      en: A bomb goes off.
      ja: ボムを使ったところです。

  - id: card-flame
    position:
      rounds: {black: 1, white: 0}
      board: |
        . . . O .
        . . . O .
        . . . O .
        X X X . .
        . . . . .
    moves: ["D2:flame-N"]
    coordinates: false
    panels: after
    expect:
      rounds: {black: 0, white: 0}
      board: |
        . . . . .
        . . . . .
        . . . . .
        X X X X .
        . . . . .
    caption:
      en: A flamethrower burns a run.
      ja: 火炎放射を使ったところです。
