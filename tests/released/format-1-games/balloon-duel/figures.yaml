format: 1
figures:
  - id: cover
    position: {rally: true, score: {a: 3, b: 2}, gear: {a: newspaper, b: newspaper}, feet: {a: -55, b: 55}}
    moves: [parry a]
    panels: after
    expect: {score: {a: 3, b: 2}, feet: {a: -55, b: 55}, last: {report: parry, by: a}}
    caption:
      en: Newspapers cross over the free zone.
      ja: フリーゾーンの上で、新聞紙の棒が交わります。

  - id: court
    position: {gear: {b: newspaper}}
    expect: {feet: {a: -90, b: 90}}
    caption:
      en: The court is three equal zones in a row. The hatched one is the free zone.
      ja: コートは、同じ大きさの3つの区画でできています。斜線の部分がフリーゾーンです。

  - id: gear
    refused: {move: take broom, rule: gear}
    caption:
      en: You cannot use a broom, for instance. It would reach right across the free zone to your opponent.
      ja: ほうきは使えません。フリーゾーンを越えて、相手に届いてしまいます。

  - id: serve
    position: {gear: {b: newspaper}, feet: {a: -70}}
    moves: [serve a]
    panels: after
    shows: [serve]
    expect: {rally: true, feet: {a: -70, b: 90}, last: {report: serve, by: a}}
    caption:
      en: A serves from inside the home. The rally has begun.
      ja: Aさんが陣地の中からサーブを打ち、ラリーが始まります。

  - id: air
    position: {rally: true, gear: {a: hands}, feet: {a: -80, b: 50}}
    moves: [hit b -25]
    panels: after
    shows: [hit, air]
    expect: {rally: true, feet: {a: -80, b: 50}, gap: 70, last: {report: hit, by: b, at: [-25, 0]}}
    caption:
      en: B leans in and meets the balloon ${after.gap} cm into the free zone. Both feet are behind the line, so play goes on.
      ja: Bさんは身を乗り出し、フリーゾーンに${after.gap} cm入った空中で打ちました。足は線の手前なので、ラリーは続きます。

  - id: hinder
    position: {rally: true, gear: {b: newspaper}, feet: {a: -50, b: 95}}
    moves: [fan a 40]
    panels: after
    shows: [hinder]
    expect: {rally: true, feet: {a: -50, b: 95}, last: {report: fan, by: a, at: [40, 0]}}
    caption:
      en: Just as B is about to swing, A fans the balloon off its course. This is fair play.
      ja: Bさんが打とうとした瞬間に、Aさんがあおいで風船をそらします。反則ではありません。

  - id: point
    position: {rally: true, gear: {b: newspaper}, feet: {a: -60, b: 60}}
    moves: [land 175]
    panels: after
    shows: [point]
    expect: {score: {a: 1, b: 0}, server: b, gap: 40, last: {at: [175, 0]}}
    caption:
      en: The balloon lands ${after.gap} cm beyond B’s back line. A scores, and B serves next.
      ja: 風船がBさんのバックラインを${after.gap} cm越えて落ちました。Aさんの得点で、次はBさんのサーブです。

  - id: replay
    position: {rally: true, score: {a: 1, b: 1}, gear: {b: newspaper}, feet: {a: -60, b: 120}}
    moves: [land 75 -60]
    panels: after
    shows: [replay]
    expect: {score: {a: 1, b: 1}, server: a, gap: 60, last: {at: [75, -60]}}
    caption:
      en: The balloon falls in B’s home, ${after.gap} cm short of the back line. Nobody scores, and A serves again.
      ja: バックラインの${after.gap} cm手前、Bさんの陣地の中に落ちました。得点はなく、Aさんがもう一度サーブします。

  - id: foot-fault
    position: {rally: true, score: {a: 1, b: 1}, gear: {b: newspaper}}
    moves: [step b 20]
    panels: after
    shows: [foot-fault]
    expect: {score: {a: 2, b: 1}, feet: {b: 90}, gap: 25, last: {report: step}}
    caption:
      en: B lunges and treads ${after.gap} cm into the free zone. A takes the point.
      ja: Bさんの足がフリーゾーンに${after.gap} cm入りました。Aさんの得点です。

  - id: holding
    position: {rally: true, score: {a: 2, b: 2}, gear: {b: hands}}
    moves: [hold b]
    panels: after
    shows: [holding]
    expect: {score: {a: 3, b: 2}, last: {report: hold}}
    caption:
      en: B catches the balloon, and so gives A a point.
      ja: Bさんが風船をつかんだので、Aさんの得点です。

  - id: win
    position: {score: {a: 3, b: 4}, server: b, gear: {b: newspaper}}
    setup: [serve b, hit a -40, step b 50, hit b 0]
    moves: [land -190 20]
    panels: after
    shows: [win]
    expect: {score: {a: 3, b: 5}, gap: 55, last: {at: [-190, 20]}, result: {winner: b}}
    caption:
      en: The last shot lands ${after.gap} cm behind A’s home. B wins by ${after.score.b} points to ${after.score.a}.
      ja: 最後の一打が、Aさんの陣地の${after.gap} cm後ろに落ちました。${after.score.b}対${after.score.a}でBさんの勝ちです。
