format: 1
title: {en: Story Universe, ja: 物語宇宙《ものがたりうちゅう》}
goal:
  en: Fill a shared universe with places, characters, items and techniques, and spin stories from anyone’s ideas.
  ja: 場所、キャラ、道具、技をみんなで持ち寄り、誰の思いつきでも自由に使って物語を作りましょう。
engine: story-universe
players: 2+
minutes: 30-90
needs: [pencils]
cover: cover
emblem: emblem

words:
  place: {en: Place, ja: 場所}
  character: {en: Character, ja: キャラ}
  item: {en: Item, ja: 道具}
  technique: {en: Technique, ja: 技}
  universe: {en: "The universe (elements: {0}, stories: {1})", ja: "宇宙（要素{0}、物語{1}）"}
  story-original: {en: "Story {0}, by {1}: an original", ja: "物語{0}（{1}作）：オリジナル"}
  story-shared: {en: "Story {0}, by {1}", ja: "物語{0}（{1}作）"}
  says-role: {en: "“{0}, at your service!”", ja: "「わたしが{0}です」"}
  says-host: {en: "“Welcome to {0}.”", ja: "「{0}へようこそ」"}
  speaker: {en: "{0}, in character", ja: "なりきる{0}"}
  game-master: {en: "{0}, the game master", ja: "ゲームマスター{0}"}
  # The engine’s sample names
  cloud-harbour: {en: Cloud Harbour, ja: 雲の港}
  night-market: {en: Night Market, ja: 真夜中の市}
  sunken-library: {en: Sunken Library, ja: 沈んだ図書館}
  fox-courier: {en: Fox Courier, ja: キツネの飛脚}
  tin-admiral: {en: Tin Admiral, ja: ブリキの提督}
  shy-dragon: {en: Shy Dragon, ja: 内気な竜}
  lying-compass: {en: Lying Compass, ja: うそつき磁石}
  bottled-storm: {en: Bottled Storm, ja: びん詰めの嵐}
  glass-key: {en: Glass Key, ja: ガラスの鍵}
  shadow-stitch: {en: Shadow Stitch, ja: 影ぬい}
  moon-leap: {en: Moon Leap, ja: 月面跳び}
  echo-catching: {en: Echo Catching, ja: こだま捕り}

terms:
  - name: {en: Universe, ja: 宇宙《うちゅう》}
    meaning: {en: The message board or table that holds all that has been posted., ja: 投稿がすべて集まる、掲示板や机。}
    rule: post
  - name: {en: Element, ja: 要素《ようそ》}
    meaning: {en: "A place, character, item or technique.", ja: 場所、キャラ、道具、技のこと。}
    rule: post
  - name: {en: Original, ja: オリジナル}
    meaning: {en: A story whose elements were all posted by its writer., ja: 書き手が自分で投稿した要素だけでできた物語。}
    rule: original
  - name: {en: Game master, ja: ゲームマスター}
    meaning: {en: The one who runs an adventure and says what happens., ja: 冒険を進行し、何が起きるかを決める人。}
    rule: game-master

parts:
  - kind: form
    id: cards
    name: {en: 36 element cards, ja: 要素カード 36枚}
    note: {en: Nine of each kind. Print more as the universe grows., ja: 4種類が9枚ずつです。足りなくなったら刷り足します。}
    size: poker
    stock: card
    count: 9
    variants:
      - title: {en: Place, ja: 場所}
        blocks:
          - {symbol: place, height: 10}
          - fields: [{en: Name, ja: 名前}]
          - text: {en: "What is it like, and what happens there?", ja: どんな場所で、何が起きますか。}
          - lines: 3
          - fields: [{en: Posted by, ja: 投稿者}]
      - title: {en: Character, ja: キャラ}
        blocks:
          - {symbol: character, height: 10}
          - fields: [{en: Name, ja: 名前}]
          - text: {en: "What do they want, and how do they talk?", ja: 何を望み、どんな話し方をしますか。}
          - lines: 3
          - fields: [{en: Posted by, ja: 投稿者}]
      - title: {en: Item, ja: 道具}
        blocks:
          - {symbol: item, height: 10}
          - fields: [{en: Name, ja: 名前}]
          - text: {en: "What does it do, and what is the catch?", ja: 何ができて、どんな欠点がありますか。}
          - lines: 3
          - fields: [{en: Posted by, ja: 投稿者}]
      - title: {en: Technique, ja: 技}
        blocks:
          - {symbol: technique, height: 10}
          - fields: [{en: Name, ja: 名前}]
          - text: {en: "How is it done, and what does it cost?", ja: どう使い、どんな代償がありますか。}
          - lines: 3
          - fields: [{en: Posted by, ja: 投稿者}]
  - kind: form
    id: stories
    name: {en: "${max(4, players)} story sheets", ja: "物語シート ${max(4, players)}枚"}
    note: {en: One for each story., ja: 物語1つにつき1枚使います。}
    size: [190, 230]
    count: ${max(4, players)}
    title: {en: Story sheet, ja: 物語シート}
    blocks:
      - fields: [{en: Title, ja: 題名}, {en: Writer, ja: 書き手}]
      - table:
          header: [{en: Element used, ja: 使った要素}, {en: Kind, ja: 種類}, {en: Posted by, ja: 投稿者}]
          blank: 5
          widths: [2, 1, 1]
      - text:
          en: "□ **An original:** I posted every one of these elements myself."
          ja: "□ **オリジナル**（使った要素は、すべて自分が投稿したものです）"
      - lines: 15
  - kind: item
    name: {en: A pen each, ja: 筆記具}
    note: {en: "On a message board, you need none of these.", ja: 掲示板で遊ぶなら、用具は何もいりません。}
    symbols: [pen]

moves:
  "post {seat} place {text}":
    en: "{seat} posts the place “{text}”"
    ja: "{seat}が場所「{text}」を投稿<します|する>"
  "post {seat} character {text}":
    en: "{seat} posts the character “{text}”"
    ja: "{seat}がキャラ「{text}」を投稿<します|する>"
  "post {seat} item {text}":
    en: "{seat} posts the item “{text}”"
    ja: "{seat}が道具「{text}」を投稿<します|する>"
  "post {seat} technique {text}":
    en: "{seat} posts the technique “{text}”"
    ja: "{seat}が技「{text}」を投稿<します|する>"
  story:
    en: "{seat} tells a story with {names}"
    ja: "{seat}が{names}を使った物語を<作ります|作る>"
  speak:
    en: "{seat} speaks to {others} as {name}"
    ja: "{seat}が{name}になりきって{others}に<話しかけます|話しかける>"
  host:
    en: "{seat} hosts a game in {name} for {others}"
    ja: "{seat}が{name}を舞台にゲームを開き、{others}を<招きます|招く>"
  close:
    en: "the universe is closed"
    ja: "宇宙を<閉じます|閉じる>"
