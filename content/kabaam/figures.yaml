format: 1
figures:
  - id: cover
    position: {phase: pick, pieces: [2, 4, 5], picks: [4]}
    panels: after
    expect: {turn: b, found: 1}
    caption:
      en: One piece found, and two picks to go.
      ja: 駒が1つ見つかりました。あと2回選べます。

  - id: table
    equipment: {part: tablet, drawing: table}
    caption:
      en: The table from above, to scale. Three pieces are hidden behind screens 1, 4 and 5.
      ja: 真上から見た縮図です。1、4、5のついたての裏に駒が隠れています。

  - id: show
    viewer: b
    moves: [show 1 3 4]
    panels: after
    shows: [show]
    expect: {phase: hide, pieces: [1, 3, 4], hider: a}
    caption:
      en: A starts by laying the three pieces in plain view, in front of screens 1, 3 and 4.
      ja: Aさんはまず、3つの駒を1、3、4のついたての前に置いて見せます。

  - id: hide
    setup: [show 1 3 4]
    moves: [hide 2 2 5]
    panels: after
    shows: [hide, together]
    expect: {phase: pick, pieces: [2, 2, 5], turn: b}
    caption:
      en: >-
        The same table from both sides. A has left two pieces behind screen 2 and one behind screen 5.
        B sees nothing but screens.
      ja: 同じ場面を両側から見た図です。Aさんは2の裏に2つ、5の裏に1つ隠しました。Bさんにはついたてしか見えません。

  - id: palmed
    viewer: a
    setup: [show 1 3 4]
    refused: {move: hide 2 5, rule: hide}
    expect: {phase: hide}
    caption:
      en: A cannot stop here, with one piece behind 2, one behind 5, and the third still in hand.
      ja: Aさんは2と5の裏に1つずつ置きましたが、3つ目を手に握ったままでは終われません。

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
      en: The last pick cannot be screen 3 again, nor screen 4. It must be one of the four that still stand.
      ja: 最後の1回で、3や4をもう一度選ぶことはできません。まだ立っている4枚から選びます。

  - id: example
    viewer: b
    setup: [show 1 3 4, hide 2 2 5]
    moves: [pick 4, pick 2, pick 6]
    panels: after
    shows: [count, pay, swap]
    expect: {picks: [4, 2, 6], found: 2, chips: {a: 9, b: 11}, round: 2, turn: b}
    caption:
      en: >-
        Only the second pick hits, but it finds ${after.found} pieces. A pays one stake, which leaves
        ${after.chips.a} chips against ${after.chips.b}. B hides next.
      ja: 当たったのは2回目だけですが、駒は${after.found}つ見つかりました。Aさんは賭け金を払い、チップは${after.chips.a}枚対${after.chips.b}枚になります。次はBさんが隠します。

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
        In the last round, all three of A’s picks miss. B, who was behind, collects two stakes and wins by
        ${after.chips.b} chips to ${after.chips.a}.
      ja: 最終ラウンドで、Aさんは3回とも外しました。負けていたBさんが賭け金の2倍を受け取り、${after.chips.b}枚対${after.chips.a}枚で逆転勝ちです。

  - id: broke
    viewer: b
    set: {form: l}
    position: {round: 7, phase: pick, chips: {a: 1, b: 19}, pieces: [5, 5, 5]}
    moves: [pick 5]
    panels: after
    shows: [broke]
    expect: {picks: [5], found: 3, chips: {a: 0, b: 20}, result: {winner: b}}
    caption:
      en: A had ${before.chips.a} chip left and put every piece behind screen 5. B finds them all, A cannot pay two stakes, and B wins.
      ja: チップが残り${before.chips.a}枚のAさんは、駒をすべて5の裏に隠しました。Bさんが全部当て、賭け金の2倍を払えないAさんの負けです。

  - id: fold-tablet
    equipment: {part: tablet, drawing: assembly}
    caption:
      en: The tablet. Fold both wings back, to a little less than a right angle. The pieces go between them.
      ja: 位牌形です。左右の袖を、直角の少し手前まで後ろへ折ります。駒は袖の間に置きます。

  - id: fold-tent
    equipment: {part: tent, drawing: assembly}
    caption:
      en: The inverted V. Fold it in half, and let its feet spread about two stones apart.
      ja: 逆V字形です。半分に折り、すそを碁石2個分ほど開いて立てます。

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
