format: 1
captions: strict
figures:
  - id: cover
    position: {running: [a]}
    moves: [note e late-for-lunch]
    panels: after
    expect: {last: [note, e, late-for-lunch], score: {a: 1, e: 1}}
    caption:
      en: A detective spots a runner.
      ja: 探偵がランナーを見つけました。

  - id: register
    setup: [register a late-for-lunch, register b follow-that-cat]
    moves: [register c powered-by-noodles]
    panels: after
    viewer: b
    shows: [register]
    expect: {phrases: {a: late-for-lunch, b: follow-that-cat, c: powered-by-noodles}, last: null}
    caption:
      en: >-
        ${Three is players / 2} runners and ${three is players / 2} detectives, as ${B is viewer} knows them. Only the
        organiser sees all the phrases.
      ja: ランナー${3 is players / 2}人と探偵${3 is players / 2}人を、${Bさん is viewer}の目で見たところです。すべての文句を知っているのは世話役だけです。

  - id: traffic
    position: {running: [a]}
    moves: [wait a]
    panels: after
    shows: [traffic]
    expect: {last: [wait, a], disqualified: []}
    caption:
      en: A waits at a red light with the bib still on. This is not resting.
      ja: Aさんはゼッケンをつけたまま、赤信号で待っています。これは休憩には当たりません。

  - id: bib
    position: {running: [a]}
    moves: [rest a on]
    panels: after
    shows: [bib]
    expect: {last: [rest, a, "on"], disqualified: [a]}
    caption:
      en: A stops for breath without taking the bib off, and is out at once.
      ja: Aさんはゼッケンをつけたまま休んだので、その場で失格です。

  - id: pace
    position: {running: [a]}
    moves: [timed a 100 80]
    panels: after
    shows: [pace]
    expect: {last: [timed, a, 100, 80], speed: 4.5, fouls: {a: 1}}
    caption:
      en: A has slowed to ${after.speed} km/h, which is only walking pace. That is a foul.
      ja: Aさんの速さは時速${after.speed} kmで、歩くのと変わりません。反則です。

  - id: route
    position: {running: [b]}
    moves: [go b left junction]
    panels: after
    shows: [route]
    expect: {last: [go, b, left, junction], fouls: {b: 0}}
    caption:
      en: B runs straight along the road, and chooses to turn left at the junction.
      ja: Bさんは道なりに走り、分かれ道で左を選びました。

  - id: weave
    position: {running: [a]}
    moves: [zigzag a]
    panels: after
    shows: [weave]
    expect: {last: [zigzag, a], fouls: {a: 1}}
    caption:
      en: A weaves from one side of the road to the other, to stay in view for longer. That is a foul.
      ja: Aさんは長く見てもらおうと、道を左右に蛇行しました。反則です。

  - id: one-road
    position: {running: [c]}
    moves: [wind c]
    panels: after
    shows: [one-road]
    expect: {last: [wind, c], fouls: {c: 1}}
    caption:
      en: >-
        The whole square can be seen at a glance, so its paths are not junctions.
        ${if side_exits}You may leave it to either side, but winding${else}Winding${end} through them is a foul.
      ja: この広場はひと目で見渡せるので、中の小道は分かれ道になりません。${if side_exits}左右の出口へ抜けるのは自由ですが、${end}小道を縫うように走ると反則です。

  - id: dead-end
    position: {running: [b]}
    moves: [go b back dead-end]
    panels: after
    shows: [dead-end]
    expect: {last: [go, b, back, dead-end], fouls: {b: 0}}
    caption:
      en: The road ends, so B may turn back.
      ja: 行き止まりなので、Bさんは引き返せます。

  - id: sighting
    position: {running: [b]}
    moves: [note d follow-that-cat]
    panels: after
    shows: [sighting]
    expect: {last: [note, d, follow-that-cat], score: {b: 1, d: 1}}
    caption:
      en: D reads ${B is after.running}’s bib and writes it down. This sighting counts for both of them.
      ja: Dさんが${Bさん is after.running}のゼッケンを読み、書き留めました。この目撃は、${2 are seats as b d}人のどちらにも${1 is after.score.b}点になります。

  - id: walk
    position: {}
    moves: [run e]
    panels: after
    shows: [walk]
    expect: {last: [run, e], fouls: {e: 1}}
    caption:
      en: E breaks into a run to catch up with a runner. That is a foul.
      ja: Eさんは、ランナーに追いつこうとして走りました。反則です。

  - id: alone
    position: {}
    moves: [share d e]
    panels: after
    shows: [alone]
    expect: {last: [share, d, e], disqualified: [d, e]}
    caption:
      en: D and ${E is moves.0.1} compare notes, and both are out.
      ja: Dさんと${Eさん is moves.0.1}は情報を教え合ったので、${2 are after.disqualified}人とも失格です。

  - id: foul
    position: {running: [a], fouls: {a: 1}}
    moves: [circle a]
    panels: after
    shows: [foul]
    expect: {last: [circle, a], fouls: {a: 2}, disqualified: [a]}
    caption:
      en: A has already been warned, and now runs in a tight circle. With ${after.fouls.a} fouls, A is out.
      ja: すでに反則をしていたAさんが、今度は小さな円を描いて走りました。反則${after.fouls.a}回で失格です。

  - id: tally
    position:
      disqualified: [c]
      notebooks:
        d: [late-for-lunch, follow-that-cat]
        e: [late-for-lunch, powered-by-noodles]
        f: [late-for-lunch, Follow that bat]
    moves: [time]
    panels: after
    shows: [time, detective-rank, runner-rank, tie]
    expect:
      score: {a: 3, b: 1, c: 1, d: 2, e: 2, f: 1}
      rank: {a: 1, b: 2, c: null, d: 1, e: 1, f: 3}
      result: {winners: [a, d, e]}
    caption:
      en: >-
        Runner ${A is after.result.winners.0} wins with ${after.score.a} sightings. Detectives ${D is after.result.winners.1} and
        ${E is after.result.winners.2} share first place with ${after.score.d} phrases each, so ${F is seats.5} comes
        ${third is after.rank.f}.
      ja: ランナーは、${after.score.a}人に目撃された${Aさん is after.result.winners.0}の勝ちです。探偵は、${after.score.d}つずつ集めた${Dさん is after.result.winners.1}と${Eさん is after.result.winners.2}がともに1位で、${Fさん is seats.5}は${3 is after.rank.f}位です。
