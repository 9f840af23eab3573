format: 1
title: {en: Runners and Detectives, ja: ランナーと探偵《たんてい》}
goal:
  en: Run round town with a funny phrase on your back, or walk the streets and collect more phrases than anyone else.
  ja: 面白い文句を背負って町を走るか、歩いて探す探偵になって、誰よりも多くの文句を集めましょう。
engine: runner-detective
settings: {side_exits: true}
players: 4+
minutes: 30-60
needs: [space, pencils]
cover: cover
emblem: emblem

words:
  road: {en: in mid-street, ja: 道の途中}
  junction: {en: at a junction, ja: 分かれ道}
  square: {en: in an open square, ja: 広場}
  dead-end: {en: at a dead end, ja: 行き止まり}
  runner: {en: Runner, ja: ランナー}
  detective: {en: Detective, ja: 探偵}
  runner-named: {en: "Runner {0}", ja: "ランナー{0}"}
  detective-named: {en: "Detective {0}", ja: "探偵{0}"}
  phrase: {en: Phrase, ja: 文句}
  seen-by-whom: {en: Seen by, ja: 目撃した探偵}
  phrases-of: {en: Runners seen, ja: 目撃したランナー}
  rank: {en: Place, ja: 順位}
  place: {en: "{0}", ja: "{0}位"}
  out: {en: Out, ja: 失格}
  line-up: {en: "The runners, then the detectives", ja: ランナーと探偵}
  street-road: {en: A street, ja: 道}
  street-junction: {en: A junction, ja: 分かれ道}
  street-square: {en: An open square, ja: 見通しのよい広場}
  street-dead-end: {en: A dead end, ja: 行き止まり}
  street-crossing: {en: A crossing, ja: 横断歩道}
  timed: {en: "{0} m in {1} seconds", ja: "{0} mを{1}秒"}
  fair: {en: "{0}: fair play", ja: "{0}：反則なし"}
  noted: {en: "{0} writes it down", ja: "{0}が書き留めます"}
  fouled: {en: "{0} is warned (foul {1})", ja: "{0}：反則{1}回目"}
  disqualified: {en: "{0} is disqualified", ja: "{0}は失格"}
  both-out: {en: Both detectives are disqualified, ja: 探偵は2人とも失格}
  # The engine’s sample phrases
  late-for-lunch: {en: Late for lunch, ja: 昼めしに遅刻中}
  follow-that-cat: {en: Follow that cat!, ja: あの猫を追え！}
  powered-by-noodles: {en: Powered by noodles, ja: 燃料はうどん}
  not-lost-yet: {en: Not lost yet, ja: まだ迷子ではない}
  ask-my-knees: {en: Ask my knees, ja: ひざと相談中}
  this-side-up: {en: This side up, ja: 天地無用}
  chasing-my-hat: {en: Chasing my hat, ja: 帽子を追跡中}
  back-in-five: {en: Back in five minutes, ja: 5分で戻ります}
  bus-was-full: {en: The bus was full, ja: バスが満員でした}
  mind-the-legend: {en: Legend passing, ja: 伝説が通ります}

terms:
  - name: {en: Bib, ja: ゼッケン}
    meaning: {en: The sheet on a runner’s back that bears their phrase., ja: ランナーが背中につける、文句を書いた紙。}
    rule: bib
  - name: {en: Sighting, ja: 目撃《もくげき》}
    meaning: {en: A runner’s phrase in a detective’s notebook., ja: 探偵がランナーの文句を手帳に書き留めること。}
    rule: sighting
  - name: {en: Organiser, ja: 世話役《せわやく》}
    meaning: {en: "Whoever keeps the phrases, the time and the tally.", ja: 文句を預かり、時間を計り、集計する人。}
    rule: register
  - name: {en: Foul, ja: 反則《はんそく》}
    meaning: {en: "A lesser offence. With ${fouls} of them you are disqualified.", ja: "軽い違反。${fouls}回で失格です。"}
    rule: foul

parts:
  - kind: bibs
    name:
      en: "${max(4, runners or players // 2)} bibs"
      ja: "ゼッケン ${max(4, runners or players // 2)}枚"
    count: ${max(4, runners or players // 2)}
    note: {en: One for each runner. Print more for a crowd., ja: ランナー1人に1枚です。人数に合わせて刷り足します。}
    text: {en: Wear it only while you run. Traffic rules come first., ja: つけるのは走っている間だけ。交通ルールが最優先です。}
  - kind: notebook
    name:
      en: "${max(4, players - (runners or players // 2))} notebooks"
      ja: "探偵手帳 ${max(4, players - (runners or players // 2))}冊"
    note: {en: One for each detective. Fold it twice., ja: 探偵1人に1冊です。四つ折りにします。}
    count: ${max(4, players - (runners or players // 2))}
    pages:
      - title: {en: Detective’s notebook, ja: 探偵手帳}
        blocks:
          - {symbol: emblem, height: 42}
          - fields: [{en: Detective, ja: 探偵}]
          - fields: [{en: Be back by, ja: 集合時刻}]
          - fields: [{en: Meeting place, ja: 集合場所}]
          - fields: [{en: Organiser’s phone, ja: 世話役の電話}]
      - title: {en: Sightings, ja: 目撃記録}
        blocks:
          - table: {header: [{en: Phrase, ja: 文句}, {en: Time, ja: 時刻}], blank: 8, widths: [3, 1]}
      - title: {en: Sightings, ja: 目撃記録}
        blocks:
          - table: {header: [{en: Phrase, ja: 文句}, {en: Time, ja: 時刻}], blank: 8, widths: [3, 1]}
      - title: {en: Remember, ja: 心得}
        blocks:
          - text: {en: "**Walk.** Never run.", ja: "**歩きます。** 走ってはいけません。"}
          - text: {en: "**Work alone.** Keep this book shut.", ja: "**1人で調べます。** 手帳は見せません。"}
          - text: {en: "**Stop to write,** clear of the road.", ja: "**書くときは**安全な場所で止まります。"}
          - box: {en: Map of the area, ja: 範囲の地図}
  - kind: form
    name: {en: 1 tally sheet, ja: 集計表 1枚}
    note: {en: "For the organiser, who keeps it secret.", ja: 世話役が、人に見せずに持ちます。}
    size:
      - ${250 + 11 * max(0, players - (runners or players // 2) - 13)}
      - ${190 + 7 * max(0, (runners or players // 2) - 16)}
    title: {en: Tally sheet, ja: 集計表}
    blocks:
      - fields: [{en: Area, ja: 範囲}, {en: Start, ja: 開始}, {en: Finish, ja: 終了}]
      - text:
          en: Give each detective a numbered column, and tick their phrases unless they are disqualified. Add across for runners, and down for detectives.
          ja: 探偵に番号の列を割り当て、手帳の文句に印をつけます（失格した探偵は除く）。横の合計がランナーの得点、縦の合計が探偵の得点です。
      - table:
          header: [{en: Runner, ja: ランナー}, {en: Phrase, ja: 文句}, "", {en: Fouls, ja: 反則}, {en: Score, ja: 得点}, {en: Place, ja: 順位}]
          series: {column: 3, count: "${max(8, players - (runners or players // 2))}"}
          lettered: ${max(8, runners or players // 2)}
          rows: [["", {en: Detective’s name, ja: 探偵の名前}], ["", {en: Fouls, ja: 反則}], ["", {en: Score, ja: 得点}], ["", {en: Place, ja: 順位}]]
          widths: [2, 4.5, 1, 1.2, 1.2, 1.2]
  - kind: item
    name: {en: Pins and pens, ja: 安全ピンとペン}
    note: {en: "Four pins a bib, a marker, and a pen and a watch each.", ja: ピンはゼッケン1枚に4本。太いペン、探偵の筆記具、時計も。}
    symbols: [pin, pen, watch]

moves:
  register:
    en: "{seat} registers the phrase “{phrase}”"
    ja: "{seat}が文句「{phrase}」を登録<します|する>"
  note:
    en: "{seat} writes down “{phrase}”"
    ja: "{seat}が「{phrase}」と<書き留めます|書き留める>"
  run:
    en: "{seat} starts to run"
    ja: "{seat}が<走りだします|走りだす>"
  wait:
    en: "{seat} stops and waits"
    ja: "{seat}が立ち止まって<待ちます|待つ>"
  zigzag:
    en: "{seat} runs in zigzags"
    ja: "{seat}がジグザグに<走ります|走る>"
  circle:
    en: "{seat} runs in circles"
    ja: "{seat}が同じ場所をぐるぐる<回ります|回る>"
  wind:
    en: "{seat} winds among the paths of a square"
    ja: "{seat}が広場の小道を縫って<走ります|走る>"
  "rest {seat} on":
    en: "{seat} rests with the bib on"
    ja: "{seat}がゼッケンをつけたまま<休みます|休む>"
  "rest {seat} off":
    en: "{seat} takes off the bib and rests"
    ja: "{seat}がゼッケンを外して<休みます|休む>"
  timed:
    en: "{seat} runs {metres} m in {seconds} seconds"
    ja: "{seat}が{metres} mを{seconds}秒で<走ります|走る>"
  "go {seat} straight {text}":
    en: "{seat} goes straight on {text}"
    ja: "{seat}が{text}で直進<します|する>"
  "go {seat} left {text}":
    en: "{seat} turns left {text}"
    ja: "{seat}が{text}で左に<曲がります|曲がる>"
  "go {seat} right {text}":
    en: "{seat} turns right {text}"
    ja: "{seat}が{text}で右に<曲がります|曲がる>"
  "go {seat} back {text}":
    en: "{seat} turns back {text}"
    ja: "{seat}が{text}で<引き返します|引き返す>"
  share:
    en: "{seat} and {other} share what they have seen"
    ja: "{seat}と{other}が情報を<教え合います|教え合う>"
  time:
    en: "time is up"
    ja: "終了の時刻に<なります|なる>"

secret_moves:
  register:
    en: "{seat} registers a phrase"
    ja: "{seat}が文句を登録します"
  note:
    en: "{seat} writes down a phrase"
    ja: "{seat}が文句を書き留めます"
