format: 1
captions: strict
figures:
  - id: cover
    position:
      pips: 5
      board: |
        . . . O . . . . O
        . . . . . . O . .
        . . X . . X . . .
        . . . O . . O . O
        . . . . . . . . .
        X . X . O X . . .
        . . . . . . . . .
        . . . . . . X . .
        X . . . . . . . .
    moves: [pull C7-E7]
    panels: after
    coordinates: false
    expect:
      board: |
        . . . O . . . . O
        . . . . . . O . .
        . . . . X X . . .
        . . . O . . O . O
        . . . . . . . . .
        X . X . O X . . .
        . . . . . . . . .
        . . . . . . X . .
        X . . . . . . . .
    caption:
      en: Black pulls a stone towards ${opponent}’s home, at the top.
      ja: 黒が石を引き寄せ、上にある${opponent}の本陣へ迫ります。

  - id: board
    moves: [roll 1 2]
    panels: after
    shows: [roll]
    expect: {turn: black, pips: 3}
    caption:
      en: >-
        Black’s home is at the bottom and ${opponent}’s at the top. The side corners are part of the world’s edge. Black
        has rolled 1 and 2, and has ${after.pips} pips to spend. Later figures use a smaller board.
      ja: 下の角が黒の本陣、上の角が${opponent}の本陣です。左右の角は地の果てに含まれます。黒はサイコロで1と2を出したので、${after.pips}回行動できます。このあとの図では小さな盤を使います。

  - id: enter
    set: {size: 5}
    setup: [roll 1 3]
    moves: [enter, A1-B1, B1-C1, enter]
    panels: after
    shows: [spend, enter, step]
    expect:
      turn: white
      board: |
        . . . . .
        . . . . .
        . . . . .
        . . . . .
        X . X . .
    caption:
      en: >-
        With ${four is before.pips} pips, Black enters a stone, steps it twice (${2 is move A1-B1}, ${3 is move B1-C1}),
        and enters another (${4 is move enter}).
      ja: 目は${4 is before.pips}つです。黒は石を入れ、${2 are before.empty at B1 C1}回進め（${2 is move A1-B1}、${3 is move B1-C1}）、もう1個入れます（${4 is move enter}）。

  - id: step
    position:
      pips: 3
      board: |
        . . . . .
        . . . O .
        . . . . .
        . X . . .
        . . . . .
    refused: {move: B2-C3, rule: step}
    caption:
      en: C3 looks straight ahead, but no line leads there. Black needs ${two are empty at B3 C3} steps to reach it.
      ja: C3は真正面に見えますが、線でつながっていません。行くには${2 are empty at B3 C3}歩かかります。

  - id: enter-blocked
    position:
      pips: 3
      board: |
        . . . . .
        . . . O .
        . . . . .
        . . X . .
        X . . . .
    refused: {move: enter, rule: enter}
    caption:
      en: Black must move the stone on the home before entering another.
      ja: 本陣の石を動かさなければ、黒は次の石を入れられません。

  - id: pull
    position:
      pips: 3
      board: |
        X . . . .
        . . . . .
        . . . O .
        . . . . .
        X . . . .
    moves: [pull A1-A4]
    shows: [pull]
    expect:
      pips: 2
      board: |
        X . . . .
        X . . . .
        . . . O .
        . . . . .
        . . . . .
    caption:
      en: >-
        The stone on ${A5 is black} pulls the one on the home up to ${A4 is moves.0.1}. That is
        ${three are before.empty at A2 A3 A4} points for one pip.
      ja: ${A5 is black}の石が、本陣の石を${A4 is moves.0.1}まで引き寄せます。目1つで${3 are before.empty at A2 A3 A4}歩ぶん進みました。

  - id: pull-blocked
    position:
      pips: 3
      board: |
        . X . . .
        . . . . .
        . . . . .
        . O . . .
        . X . . .
    refused: {move: pull B1-B4, rule: pull}
    caption:
      en: The white stone stands between the ${two are black at B1 B5} black ones, so Black cannot pull.
      ja: ${2 are black at B1 B5}つの黒石の間に白石があるので、引き寄せられません。

  - id: push
    position:
      pips: 3
      board: |
        . . . O .
        . . . . .
        X X . O .
        . . . . .
        . . . . .
    moves: [push D3-E3]
    shows: [push, push-line]
    expect:
      board: |
        . . . O .
        . . . . .
        X X . . O
        . . . . .
        . . . . .
    caption:
      en: Black has ${two are black at A3 B3} stones to one on this line, and pushes the white stone one point along it.
      ja: この線では黒が${2 are black at A3 B3}対${1 are before.white at D3}で多いので、白石をその線に沿って1歩押します。

  - id: push-level
    position:
      pips: 3
      board: |
        . . . . .
        . . . . .
        X X O O .
        . . . . .
        . . . . .
    refused: {move: push D3-E3, rule: push}
    caption:
      en: ${Two are black at A3 B3} against ${two are white at C3 D3} is no majority, so Black cannot push.
      ja: ${2 are black at A3 B3}対${2 are white at C3 D3}の同数では押せません。

  - id: push-off
    position:
      pips: 2
      board: |
        . . . O .
        . . . . .
        X X . . O
        . . . . .
        . . . . .
    moves: [push E3-off]
    shows: [push-off]
    expect:
      pips: 1
      board: |
        . . . O .
        . . . . .
        X X . . .
        . . . . .
        . . . . .
    caption:
      en: For one pip, Black pushes the white stone over the world’s edge.
      ja: 黒が目を1つ使って、白石を地の果てから落とします。

  - id: home-safe
    position:
      pips: 3
      board: |
        . X X . O
        . . . . .
        . . . . .
        . . . . .
        . . . . .
    refused: {move: push E5-off, rule: home-safe}
    caption:
      en: Black has the majority, but the white stone stands on a home and cannot fall off.
      ja: 黒のほうが多い線ですが、本陣にある白石は落とせません。

  - id: no-own-goal
    position:
      pips: 3
      board: |
        . . . . .
        . . . . .
        . . . . .
        . . . . .
        . O . X X
    refused: {move: push B1-A1, rule: no-own-goal}
    caption:
      en: Black cannot push the white stone into Black’s own home.
      ja: 黒は、白石を黒の本陣へ押しこめません。

  - id: goal
    position:
      pips: 2
      board: |
        . . . X O
        . . . . .
        . . . . .
        . . X O .
        . . . . .
    moves: [D5-E5]
    shows: [goal, defender]
    expect:
      goals: {black: 1}
      board: |
        . . . . .
        . . . . .
        . . . . .
        . . X O .
        . . . . .
    caption:
      en: Black steps into ${opponent}’s home and scores. The black stone and the white defender both leave the board.
      ja: 黒が${opponent}の本陣に入り、${1 is after.goals.black}点を取ります。入った黒石も、守っていた白石も盤から除きます。

  - id: target
    set: {target: 10}
    position:
      pips: 4
      goals: {black: 9, white: 8}
      board: |
        . . . . .
        . . O X .
        . . . . .
        X . . . .
        . O . . .
    moves: [D4-E4, E4-E5]
    shows: [target]
    expect:
      result: {winner: black}
      goals: {black: 10, white: 8}
    caption:
      en: ${Two is moves.count} steps bring Black goal number ${after.goals.black}, and the game.
      ja: 黒が${2 is moves.count}歩進み、${after.goals.black}点目を取って勝ちます。

  - id: stall
    set: {stall: 20}
    position:
      turn: white
      pips: 2
      quiet: 39
      goals: {black: 3, white: 4}
      board: |
        . . . O .
        . . . O O
        . . . . .
        X X . . .
        . X . . .
    moves: [end]
    panels: after
    shows: [leave, stall]
    expect:
      result: {winner: white}
      quiet: 40
      board: |
        . . . O .
        . . . O O
        . . . . .
        X X . . .
        . X . . .
    caption:
      en: White leaves ${before.pips} pips unspent. That makes ${stall} turns each without a goal, and White wins ${after.goals.white} to ${after.goals.black}.
      ja: 白は目を${before.pips}つ余らせて手番を終えます。ゴールのない手番が${stall}回ずつ続き、${after.goals.white}対${after.goals.black}で白の勝ちです。

  - id: example
    position:
      board: |
        O . . X .
        X . . . .
        . . . . .
        . . . O .
        . . . . .
    setup: [roll 2 3]
    moves: [enter, push A5-off]
    shows: [enter, push-off]
    expect:
      pips: 3
      board: |
        . . . X .
        X . . . .
        . . . . .
        . . . O .
        X . . . .
    caption:
      en: The first ${two is before.pips - after.pips} pips clear the corner.
      ja: まず目を${2 is before.pips - after.pips}つ使って、左の角を空けます。

  - id: example-run
    position:
      pips: 3
      board: |
        . . . X .
        X . . . .
        . . . . .
        . . . O .
        X . . . .
    moves: [pull A1-A3, A4-A5, pull A5-C5]
    first_number: 3
    panels: after
    shows: [pull]
    expect:
      turn: white
      board: |
        . . X X .
        . . . . .
        X . . . .
        . . . O .
        . . . . .
    caption:
      en: The other ${before.pips} pips move Black’s stones ${five are before.empty at A2 A3 A5 B5 C5} points in all.
      ja: 残りの目${before.pips}つで、黒石は合わせて${5 are before.empty at A2 A3 A5 B5 C5}歩ぶん進みます。

  - id: relay
    position:
      board: |
        X . . X .
        . . . . .
        . . . . .
        . . . . .
        . . . . .
    setup: [roll 3 3, enter]
    moves: [pull A1-A4, pull A5-C5]
    numbers: false
    panels: after
    expect:
      pips: 3
      board: |
        . . X X .
        X . . . .
        . . . . .
        . . . . .
        . . . . .
    caption:
      en: >-
        With a relay on ${A5 is moves.1.0} and ${D5 is black}, Black has entered a stone and pulled twice. Each stone
        now steps forward once: the leader scores, and the other ${two is black.count - 1} are the relay again.
      ja: ${A5 is moves.1.0}と${D5 is black}を中継点にして、石を入れ、${2 is moves.count}回引き寄せたところです。あとは${3 are black}個を1歩ずつ進めます。先頭がゴールし、残りの${2 is black.count - 1}個がまた中継点になります。
