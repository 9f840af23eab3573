format: 1
title: {en: Fugitive, ja: 逃亡者《とうぼうしゃ》}
goal:
  en: Smuggle the joker to the last helper standing, while the chaser listens to every word.
  ja: 最後の1人になるまで、ジョーカーをかくまい通しましょう。
engine: fugitive
settings: {trades: 0}
minutes: 10-20
needs: [cards]
cover: cover
emblem: emblem

words:
  chaser: {en: Chaser, ja: 追跡者}
  a: {en: A, ja: Aさん}
  b: {en: B, ja: Bさん}
  c: {en: C, ja: Cさん}
  d: {en: D, ja: Dさん}
  e: {en: E, ja: Eさん}
  f: {en: F, ja: Fさん}
  g: {en: G, ja: Gさん}
  phase-deal: {en: The deal, ja: カードを配る}
  phase-help: {en: Helpers’ turn, ja: 援助者の手番}
  phase-round: {en: Blind round, ja: 回し引き}
  phase-trade: {en: Open trade, ja: 公開交換}
  phase-call: {en: Chaser’s turn, ja: 追跡者の手番}
  phase-defect: {en: Defect or stay?, ja: 寝返るか？}
  call-spades: {en: "The call is [[spades]]", ja: "指名は[[spades]]"}
  call-hearts: {en: "The call is [[hearts]]", ja: "指名は[[hearts]]"}
  call-diamonds: {en: "The call is [[diamonds]]", ja: "指名は[[diamonds]]"}
  call-clubs: {en: "The call is [[clubs]]", ja: "指名は[[clubs]]"}
  setting-trades: {en: "trade limit: {0}", ja: "交換は{0}回まで"}
  escape: {en: Escape, ja: 逃亡成功}
  arrest: {en: Arrest, ja: 逮捕}
  is-out: {en: "{0}, out", ja: "{0}・脱落"}
  is-arrested: {en: "{0}, arrested", ja: "{0}・逮捕"}
  is-defector: {en: "{0}, defector", ja: "{0}・寝返り"}
  place-1: {en: 1st, ja: 1位}
  place-2: {en: 2nd, ja: 2位}
  place-3: {en: 3rd, ja: 3位}
  place-4: {en: 4th, ja: 4位}
  place-5: {en: 5th, ja: 5位}
  place-6: {en: 6th, ja: 6位}
  place-7: {en: 7th, ja: 7位}
  place-8: {en: 8th, ja: 8位}
  option-trades: {en: "Trades a turn (0: any)", ja: 1手番の公開交換（0は無制限）}

terms:
  - name: {en: Fugitive, ja: 逃亡者《とうぼうしゃ》}
    meaning: {en: The joker. No player takes this role., ja: ジョーカーのこと。プレイヤーは担当しません。}
    rule: deal
  - name: {en: Chaser, ja: 追跡者《ついせきしゃ》}
    meaning: {en: The player who holds no cards and calls suits., ja: 手札を持たず、スートを指名する人。}
    rule: call
  - name: {en: Helper, ja: 援助者《えんじょしゃ》}
    meaning: {en: Any other player. Helpers share the deck., ja: 追跡者以外の人。全員でカードを分けて持ちます。}
    rule: help
  - name: {en: Blind round, ja: 回《まわ》し引《び》き}
    meaning: {en: Each helper takes one unseen card from the next., ja: 援助者が順に、となりの手札を見ずに1枚引くこと。}
    rule: round
  - name: {en: Open trade, ja: 公開交換《こうかいこうかん》}
    meaning: {en: "One card for another, both shown to the chaser.", ja: 追跡者に見せて、1枚と1枚を取り替えること。}
    rule: trade
  - name: {en: Out, ja: 脱落《だつらく》}
    meaning: {en: "Unable to answer a call, and so no longer playing.", ja: 指名されたスートを捨てられず、ゲームから抜けること。}
    rule: out
  - name: {en: Defector, ja: 寝返《ねがえ》り}
    meaning: {en: A helper who was first out and joined the chaser., ja: 最初に脱落した援助者が、追跡者の側につくこと。}
    rule: defect
  - name: {en: Arrest, ja: 逮捕《たいほ》}
    meaning: {en: Going out with the joker in hand., ja: ジョーカーを持ったまま脱落すること。}
    rule: arrest

parts:
  - kind: playing-cards
    name: {en: 1 deck of cards, ja: トランプ 1組}
    note: {en: 52 cards and one joker., ja: 52枚とジョーカー1枚です。}
    jokers: 1
    printed: false
  - kind: form
    id: roles
    name: {en: 9 role cards, ja: 役割カード 9枚}
    note: {en: "1 chaser, 7 helpers and 1 defector.", ja: 追跡者1枚、援助者7枚、寝返り1枚です。}
    size: poker
    stock: card
    back: true
    variants:
      - title: {en: Chaser, ja: 追跡者}
        blocks:
          - {symbol: chaser, height: 28}
          - text:
              en: "**Call a suit** each turn. Put out the helper who holds the joker, and you win. You hear all that is said."
              ja: "毎回、**スートを1つ指名**します。ジョーカーを持つ援助者を脱落させれば勝ちです。相談はすべて聞けます。"
      - title: {en: Helper, ja: 援助者}
        count: 7
        blocks:
          - {symbol: emblem, height: 28}
          - text:
              en: "Each turn the helpers share one **blind round** and may make **open trades**. Discard the suit called, or go out. Be the last one in, with the joker."
              ja: "毎回、全員で**回し引き**（1回まで）と**公開交換**ができます。指名されたスートがなければ脱落です。ジョーカーを持って最後まで残りましょう。"
      - title: {en: Defector, ja: 寝返り}
        blocks:
          - {symbol: defector, height: 28}
          - text:
              en: "You were first out, and **joined the chaser**. Show your hand and tell what you know. If the joker escapes, you come last."
              ja: "最初に脱落して、**追跡者の側につきました**。手札を見せ、知っていることを話せます。逃げきられたら最下位です。"
  - kind: form
    id: ranking
    name: {en: 1 ranking card, ja: 順位表 1枚}
    note: {en: Who comes where in each ending., ja: 結末ごとの順位が分かります。}
    size: half
    stock: card
    title: {en: Final places, ja: 順位表}
    blocks:
      - table:
          header: [{en: Four players, ja: 4人の場合}, {en: 1st, ja: 1位}, {en: 2nd, ja: 2位}, {en: 3rd, ja: 3位}, {en: 4th, ja: 4位}]
          widths: [3, 2, 2, 2, 2]
          rows:
            - [{en: "**Escape**", ja: "**逃亡成功**"}, {en: Last helper, ja: 残った援助者}, {en: Second out, ja: 2番目の脱落者}, {en: First out, ja: 最初の脱落者}, {en: Chaser, ja: 追跡者}]
            - [{en: "**Escape after a defection**", ja: "**寝返りのあと逃亡成功**"}, {en: Last helper, ja: 残った援助者}, {en: Second out, ja: 2番目の脱落者}, {en: Chaser, ja: 追跡者}, {en: Defector, ja: 寝返った人}]
            - [{en: "**First out is arrested**", ja: "**最初の脱落者を逮捕**"}, {en: Chaser, ja: 追跡者}, {en: Last helper, ja: 残った援助者}, {en: Second out, ja: 2番目の脱落者}, {en: Arrested, ja: 逮捕された人}]
            - [{en: "**Second out is arrested**", ja: "**2番目の脱落者を逮捕**"}, {en: Chaser, ja: 追跡者}, {en: First out, ja: 最初の脱落者}, {en: Last helper, ja: 残った援助者}, {en: Arrested, ja: 逮捕された人}]
      - heading: {en: Any number of players, ja: 人数が違うとき}
      - text:
          en: "**Escape:** the last helper; the others, latest out first; the chaser; any defector."
          ja: "**逃亡成功：**残った援助者、ほかの援助者（脱落が遅い順）、追跡者、寝返った人の順です。"
      - text:
          en: "**Arrest:** the chaser; helpers out before or with the arrest, earliest first; the last helper; helpers out after the arrest, latest first; the arrested helper."
          ja: "**逮捕：**追跡者、逮捕と同時かそれより前の脱落者（早い順）、残った援助者、逮捕より後の脱落者（遅い順）、逮捕された人の順です。"
      - text:
          en: Helpers who go out on the same call share a place.
          ja: 同じ指名で脱落した援助者は同順位です。
      - table:
          header: [{en: Game, ja: ゲーム}, {en: Chaser, ja: 追跡者}, {en: "Helpers, in the order that they go out", ja: 脱落した順番}, {en: Winner, ja: 勝者}]
          widths: [1, 2, 6, 2]
          blank: 4
          numbered: true
          align: centre

moves:
  round:
    en: "{player} <starts|start> a blind round"
    ja: "{player}が回し引きを<始めます|始める>"
  round-by:
    en: "{seat} starts a blind round"
    ja: "{seat}が回し引きを<始めます|始める>"
  take:
    en: "{player} <takes|take> {card} from the next hand"
    ja: "{player}がとなりの手札から{card}を<引きます|引く>"
  offer:
    en: "{player} <offers|offer> {card} to {seat}"
    ja: "{player}が{seat}に{card}の交換を<持ちかけます|持ちかける>"
  give:
    en: "{player} <gives|give> {card} in return"
    ja: "{player}が代わりに{card}を<渡します|渡す>"
  decline:
    en: "{player} <declines|decline> the trade"
    ja: "{player}が交換を<断ります|断る>"
  call:
    en: "{player} <calls|call> {suit}"
    ja: "{player}が{suit}を指名<します|する>"
  discard:
    en: "{player} <discards|discard> {card}"
    ja: "{player}が{card}を<捨てます|捨てる>"
  out:
    en: "{player} <drops|drop> out"
    ja: "{player}が脱落<します|する>"
  defect:
    en: "{player} <defects|defect>"
    ja: "{player}が<寝返ります|寝返る>"
  stay:
    en: "{player} <stays|stay> loyal"
    ja: "{player}が援助者の側に<とどまります|とどまる>"
