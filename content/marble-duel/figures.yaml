format: 1
captions: strict
figures:
  - id: cover
    position: {weights: {a: 4.5, b: 6}, marbles: {a: 4}, rolling: {a: 1, b: 1}}
    moves: [both 5 7]
    panels: after
    expect: {weights: {a: 5, b: 7}, marbles: {a: 4, b: 4}}
    caption:
      en: Both players shoot at once, and both hit.
      ja: ${2 are seats}人が同時に打ち、どちらも命中しました。

  - id: assembled
    equipment: {part: ridge-field, drawing: assembled}
    caption:
      en: The finished field. It slopes away from the ridge, so marbles roll to the ends and never settle in the middle.
      ja: 完成した盤です。尾根から両側へ傾いているので、ビー玉は中央にたまらず、端へ転がります。

  - id: place
    moves: [place 5, place 4]
    panels: after
    shows: [place]
    expect: {weights: {a: 5, b: 4}}
    caption:
      en: >-
        Ready to play. The centre of A’s weight is ${after.weights.a} cm from the ridge, and that of ${B is opponent}’s
        is ${after.weights.b} cm.
      ja: 準備ができました。おもりの中心は、Aさんが尾根から${after.weights.a} cm、${opponent}が${after.weights.b} cmです。

  - id: shoot
    position: {weights: {a: 5, b: 4}}
    moves: [shoot a 16]
    panels: after
    refused: {move: shoot b 7, rule: shoot}
    shows: [shoot]
    expect: {shot: 16, marbles: {a: 4, b: 5}, rolling: {a: 1}}
    caption:
      en: >-
        A shoots from behind the out line, ${after.shot} cm from the ridge. ${B is opponent} cannot shoot from the
        shaded strip.
      ja: Aさんが、アウトラインより手前、尾根から${after.shot} cmの位置で打ちます。${opponent}は、色のついた帯の中からは打てません。

  - id: drive
    position: {weights: {a: 5, b: 4}, rolling: {a: 1}}
    moves: [hit a b 5.5]
    panels: after
    shows: [drive]
    expect: {weights: {a: 5, b: 5.5}, gap: {b: 2.5}, marbles: {a: 4}, rolling: {a: 1}}
    caption:
      en: >-
        A’s marble knocks ${B is opponent}’s weight down the slope. The side view shows it ${after.gap.b} cm from the
        out line.
      ja: Aさんのビー玉が、${opponent}のおもりを押し下げました。下は横から見た図で、アウトラインまであと${after.gap.b} cmです。

  - id: drive-back
    position: {weights: {a: 7.5, b: 5.5}, rolling: {a: 1}}
    moves: [hit a a 6]
    panels: after
    shows: [drive-back]
    expect: {weights: {a: 6, b: 5.5}, gap: {a: 2}, marbles: {a: 4}, rolling: {a: 1}}
    caption:
      en: A’s weight was only ${before.gap.a} cm from the out line. One shot from behind widens the gap to ${after.gap.a} cm.
      ja: Aさんのおもりは、アウトラインまであと${before.gap.a} cmでした。後ろから当てて、${after.gap.a} cmまで戻します。

  - id: reuse
    position: {rolling: {a: 1}}
    moves: [rest a b]
    panels: after
    shows: [reuse]
    expect: {marbles: {a: 4, b: 6}, rolling: {a: 0}}
    caption:
      en: >-
        A’s shot misses and rolls down to the far end. ${B is opponent} now has ${after.marbles.b} marbles to A’s
        ${after.marbles.a}.
      ja: Aさんの打った玉が外れ、向こうの端まで転がりました。手元の玉は、Aさん${after.marbles.a}個、${opponent}${after.marbles.b}個になります。

  - id: share
    position: {marbles: {a: 0}}
    moves: [share a]
    panels: after
    shows: [share]
    expect: {marbles: {a: 5, b: 5}}
    caption:
      en: A had run out while ${B is opponent} held all ${before.marbles.b}, so A has taken ${after.marbles.a} of them.
      ja: 玉のなくなったAさんが、${opponent}の${before.marbles.b}個のうち${after.marbles.a}個をもらったところです。

  - id: out
    position: {weights: {a: 6, b: 7.5}, rolling: {a: 1}}
    moves: [hit a b 8.5]
    panels: after
    shows: [out]
    expect: {weights: {a: 6, b: 8.5}, gap: {b: 0.5}, result: {winner: a}}
    caption:
      en: ${B is opponent}’s weight sticks out ${after.gap.b} cm over the out line. That is enough, and A wins.
      ja: ${opponent}のおもりが、アウトラインから${after.gap.b} cmはみ出しました。これでAさんの勝ちです。

  - id: across
    position: {weights: {a: 3, b: 6}, rolling: {a: 1}}
    moves: [hit a a 1]
    panels: after
    shows: [across]
    expect: {weights: {a: 1, b: 6}, gap: {a: 1}, result: {winner: b}}
    caption:
      en: A overdoes the defence. The weight ends ${after.gap.a} cm over the ridge, and B wins.
      ja: Aさんが戻しすぎて、おもりが尾根を${after.gap.a} cm越えました。Bさんの勝ちです。

  - id: together
    position: {weights: {a: 7.5, b: 8}, rolling: {a: 1, b: 1}}
    moves: [both 8.5 9]
    panels: after
    shows: [together]
    expect: {weights: {a: 8.5, b: 9}, result: {winner: null}}
    caption:
      en: >-
        ${Two are seats} shots land together. It does not matter that ${B is seats.1}’s weight went further; the game is a
        draw.
      ja: ${2 are seats}つの玉が同時に当たりました。${Bさん is seats.1}のおもりのほうが大きく出ていますが、引き分けです。
