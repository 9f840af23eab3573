format: 1
captions: strict
figures:
  - id: cover
    position: {round: 3, phase: collect, stones: {a: 9, b: 10}}
    moves: [over 5 16 9]
    panels: after
    expect: {stones: {a: 12, b: 10}, over: [5, 16, 9]}
    caption:
      en: A good push sends ${three is after.won} stones over the line.
      ja: ひと押しで${3 is after.won}個が線を越えました。

  - id: lane
    expect: {strip: 38}
    caption:
      en: >-
        The lane from above, with the pusher on the left and ${after.strip} stones in the strip. Stones that lie on top
        are drawn grey, and those just played, spilt or won are black. Below is what each player holds.
      ja: 上から見たレーンです。左が押し棒で、帯には${after.strip}個の石があります。以降の図では、乗り上げた石が灰色、入れた石・こぼれた石・取った石が黒です。下の数は持ち石です。

  - id: pusher
    equipment: {part: pusher, drawing: folding}
    caption:
      en: Crease the pusher, roll it into a square tube and glue the tab inside.
      ja: 押し棒は、折り目をつけて四角い筒にし、のりしろを内側に貼ります。

  - id: add
    moves: [drop 66 18]
    panels: after
    shows: [add]
    expect: {added: [66, 18], stones: {a: 9, b: 10}}
    caption:
      en: A drops a stone. It settles ${after.added.1} mm short of the near line, and A lays the pusher behind it.
      ja: Aさんが落とした石は、線まであと${after.added.1} mmの位置で止まりました。その後ろに押し棒を置きます。

  - id: push
    setup: [drop 66 18]
    moves: [push]
    panels: after
    refused: {move: push 15, rule: push}
    shows: [push]
    expect: {phase: collect, strip: 39, turn: a, over: []}
    caption:
      en: A pushes as far as the near line. The grey stone rides up and nothing comes out, but A cannot push any further.
      ja: 手前の線まで押しました。灰色の石が乗り上げただけで1個も出ませんが、これ以上は押せません。

  - id: collect
    position: {phase: collect, round: 2}
    moves: [over 14 0 4]
    panels: after
    shows: [collect]
    expect: {over: [14, 0, 4], won: 2, stones: {a: 10, b: 9}}
    caption:
      en: >-
        ${Two is after.won} stones stick out, by ${after.over.0} mm and ${after.over.2} mm, so A takes ${after.won}. The
        one between them only reaches the line, and stays.
      ja: "${after.over.0} mmと${after.over.2} mmはみ出した${after.won}個を、Aさんが取ります。その間の石は線に届いただけなので、残します。"

  - id: spill
    position: {phase: collect, round: 2, turn: b}
    moves: [spill 1]
    panels: after
    shows: [spill]
    expect: {spilt: 1, stones: {a: 8, b: 8}, phase: collect}
    caption:
      en: B’s push squeezes a stone out at the side. It goes back into the strip, and B does not score it.
      ja: Bさんが押すと、石が横からこぼれました。この石は帯に戻し、Bさんのものにはなりません。

  - id: end
    position: {round: 10, turn: b, stones: {a: 9, b: 8}}
    setup: [roll 110 10, push]
    moves: [over 7 18 3]
    panels: after
    shows: [end]
    expect: {over: [7, 18, 3], stones: {a: 9, b: 10}, result: {winner: b}}
    caption:
      en: >-
        The last push wins ${after.won} stones. B finishes with ${after.stones.b} to ${A is opponent}’s
        ${after.stones.a}, and wins.
      ja: 最後のひと押しで${after.won}個を取りました。${after.stones.b}個対${after.stones.a}個で、Bさんの勝ちです。

  - id: must-fall
    set: {must_fall: true}
    position: {phase: collect, round: 2}
    moves: [over 9 15]
    panels: after
    shows: [must-fall]
    expect: {over: [9, 15], won: 1, stones: {a: 9, b: 9}}
    caption:
      en: >-
        The stone that is ${after.over.1} mm out tips and falls, and A takes it. The one at ${after.over.0} mm hangs on
        for ${B is opponent}.
      ja: ${after.over.1} mm出た石は落ちて、Aさんのものになります。${after.over.0} mmの石は持ちこたえ、${opponent}の番まで残ります。
