format: 1
captions: strict
figures:
  - id: cover
    position: {phase: pick, pieces: [2, 4, 5], picks: [4]}
    panels: after
    expect: {turn: b, found: 1}
    caption:
      en: One piece found, and ${two is 3 - after.picks.count} picks to go.
      ja: 駒が1つ見つかりました。あと${2 is 3 - after.picks.count}回選べます。

  - id: table
    equipment: {part: tablet, drawing: table}
    caption:
      en: The table from above, to scale, with the pieces hidden behind the screens.
      ja: 真上から見た縮図です。ついたての裏に駒が隠れています。

  - id: show
    viewer: b
    moves: [show 1 3 4]
    panels: after
    shows: [show]
    expect: {phase: hide, pieces: [1, 3, 4], hider: a}
    caption:
      en: >-
        A starts by laying the ${three are after.pieces} pieces in plain view, in front of screens ${1 is moves.0.0},
        ${3 is moves.0.1} and ${4 is moves.0.2}.
      ja: Aさんはまず、${3 are after.pieces}つの駒を${1 is moves.0.0}、${3 is moves.0.1}、${4 is moves.0.2}のついたての前に置いて見せます。

  - id: hide
    setup: [show 1 3 4]
    moves: [hide 2 2 5]
    panels: after
    shows: [hide, together]
    expect: {phase: pick, pieces: [2, 2, 5], turn: b}
    caption:
      en: >-
        The table from both sides. A has left two pieces behind screen 2 and one behind screen 5. ${B is opponent}
        sees nothing but screens.
      ja: 1つの場面を両側から見た図です。Aさんは2の裏に2つ、5の裏に1つ隠しました。${opponent}にはついたてしか見えません。

  - id: palmed
    viewer: a
    setup: [show 1 3 4]
    refused: {move: hide 2 5, rule: hide}
    expect: {phase: hide}
    caption:
      en: >-
        A cannot stop here, with one piece behind ${2 is refused.0}, one behind ${5 is refused.1}, and the
        ${third are after.pieces} still in hand.
      ja: Aさんは${2 is refused.0}と${5 is refused.1}の裏に1つずつ置きましたが、${3 are after.pieces}つ目を手に握ったままでは終われません。

  - id: pick
    viewer: b
    set: {form: tent}
    position: {phase: pick, pieces: [1, 4, 6]}
    moves: [pick 3, pick 4]
    panels: after
    shows: [pick]
    expect: {picks: [3, 4], found: 1, turn: b}
    caption:
      en: B picks screen 3, which hides nothing, and then screen 4, which hides a piece. One pick is left.
      ja: Bさんが最初に選んだ3は外れで、次の4には駒が1つありました。あと1回選べます。

  - id: different
    viewer: b
    set: {form: tent}
    position: {phase: pick, pieces: [1, 4, 6], picks: [3, 4]}
    refused: {move: pick 3, rule: different}
    caption:
      en: >-
        The last pick cannot be screen ${3 is after.picks.0} again, nor screen ${4 is after.picks.1}. It must be one of
        the ${four is 6 - after.picks.count} that still stand.
      ja: 最後の1回で、${3 is after.picks.0}や${4 is after.picks.1}をもう一度選ぶことはできません。まだ立っている${4 is 6 - after.picks.count}枚から選びます。

  - id: example
    viewer: b
    setup: [show 1 3 4, hide 2 2 5]
    moves: [pick 4, pick 2, pick 6]
    panels: after
    shows: [count, pay, swap]
    expect: {picks: [4, 2, 6], found: 2, chips: {a: 9, b: 11}, round: 2, turn: b}
    caption:
      en: >-
        Only the second pick hits, but it finds ${after.found} pieces. ${A is opponent} pays one stake, which leaves
        ${after.chips.a} chips against ${after.chips.b}. B hides next.
      ja: 当たったのは${2 is move pick 2}回目だけですが、駒は${after.found}つ見つかりました。${opponent}は賭け金を払い、チップは${after.chips.a}枚対${after.chips.b}枚になります。次はBさんが隠します。

  - id: last-round
    viewer: b
    set: {form: folding}
    position: {round: 10, phase: pick, chips: {a: 11, b: 9}, pieces: [3, 3, 6], picks: [1, 5]}
    moves: [pick 4]
    panels: after
    shows: [last-round, pay]
    expect: {picks: [1, 5, 4], found: 0, chips: {a: 9, b: 11}, result: {winner: b}}
    caption:
      en: >-
        In the last round, all ${three are after.picks} of A’s picks miss. ${B is opponent}, who was behind, collects
        ${two is after.gain / stake} stakes and wins by ${after.chips.b} chips to ${after.chips.a}.
      ja: 最終ラウンドで、Aさんは${3 are after.picks}回とも外しました。負けていた${opponent}が賭け金の${2 is after.gain / stake}倍を受け取り、${after.chips.b}枚対${after.chips.a}枚で逆転勝ちです。

  - id: broke
    viewer: b
    set: {form: l}
    position: {round: 7, phase: pick, chips: {a: 1, b: 19}, pieces: [5, 5, 5]}
    moves: [pick 5]
    panels: after
    shows: [broke]
    expect: {picks: [5], found: 3, chips: {a: 0, b: 20}, result: {winner: b}}
    caption:
      en: >-
        ${A is opponent} had ${before.chips.a} chip left and put every piece behind screen ${5 is moves.0.0}. B finds
        them all, ${A is opponent} cannot pay ${two is -after.gain / stake} stakes, and B wins.
      ja: チップが残り${before.chips.a}枚の${opponent}は、駒をすべて${5 is moves.0.0}の裏に隠しました。Bさんが全部当て、賭け金の${2 is -after.gain / stake}倍を払えないAさんの負けです。

  - id: fold-tablet
    equipment: {part: tablet, drawing: assembly}
    caption:
      en: The tablet. Fold both wings back, to a little less than a right angle. The pieces go between them.
      ja: 位牌形です。左右の袖を、直角の少し手前まで後ろへ折ります。駒は袖の間に置きます。

  - id: fold-tent
    equipment: {part: tent, drawing: assembly}
    caption:
      en: The inverted V. Fold it in half, and let its feet spread until the pieces fit underneath.
      ja: 逆V字形です。半分に折り、すそを駒が入るくらいに開いて立てます。

  - id: fold-l
    equipment: {part: l, drawing: assembly}
    caption:
      en: The L. Fold the foot toward the guesser, and crease it hard so that the wall leans slightly over it.
      ja: L字形です。当てる人の側へ足を折ります。壁が少し前へ傾くまで、しっかり折り目をつけます。

  - id: fold-folding
    equipment: {part: folding, drawing: assembly}
    caption:
      en: The folding screen. Fold mountain, valley, mountain, each to about a right angle.
      ja: 屏風形です。山、谷、山の順に、それぞれ直角くらいに折ります。
