format: 1
title: {en: Card Army, ja: トランプ合戦《がっせん》}
goal:
  en: Raise soldiers, lay traps and cast spells to bring your opponent’s life down to nothing.
  ja: 兵士を育て、トラップと魔法を駆使して、相手の生命点を0にしましょう。
engine: card-army
minutes: 20-40
needs: [cards, pencils]
cover: cover
emblem: emblem

words:
  life: {en: Life, ja: 生命点}
  life-of: {en: "{0}’s life", ja: "{0}の生命点"}
  graveyard: {en: Graveyard, ja: 墓場}
  attack: {en: Attack, ja: 攻撃}
  defence: {en: Defence, ja: 防御}
  damage: {en: Damage, ja: ダメージ}
  boost: {en: Boost, ja: 加算札}
  attacking: {en: "**▶ {0}**", ja: "**▶{0}**"}
  soldier-fighter: {en: "Fighter {0}", ja: "ファイター{0}"}
  soldier-knight: {en: "Knight {0}", ja: "ナイト{0}"}
  soldier-archer: {en: "Archer {0}", ja: "アーチャー{0}"}
  soldier-gunner: {en: "Gunner {0}", ja: "大砲師{0}"}
  soldier-royal: {en: "Royal {0}", ja: "ロイヤル{0}"}
  soldier-triple: {en: "Triple {0}", ja: "トリプル{0}"}
  pile-set: {en: Set, ja: 伏せ札}
  pile-shield: {en: Shield, ja: 結界}
  pile-supply: {en: Supply, ja: 補給}
  pile-doom: {en: Doom, ja: 破滅}
  option-life: {en: Life, ja: 生命点}

terms:
  - name: {en: Action, ja: 行動《こうどう》}
    meaning: {en: The one play from your hand that a turn allows., ja: 1回の手番に1度だけ、手札を使ってできること。}
    rule: action
  - name: {en: Soldier, ja: 兵士《へいし》}
    meaning: {en: One to three court cards in your soldier zone., ja: 兵士ゾーンに置いた1〜3枚の絵札。}
    rule: deploy
  - name: {en: Weapon, ja: 武器《ぶき》}
    meaning: {en: A number card that a soldier carries., ja: 兵士に持たせた数札。}
    rule: equip
  - name: {en: Power, ja: 攻撃力《こうげきりょく》}
    meaning: {en: "What a soldier adds in battle, attacking or defending.", ja: 攻撃や防御のとき、兵士が合計に加える値。}
    rule: equip
  - name: {en: Boost, ja: 加算札《かさんふだ》}
    meaning: {en: A number card added to one battle., ja: 1回の戦闘にだけ加える数札。}
    rule: boost
  - name: {en: Trap, ja: トラップ}
    meaning: {en: "An ace or a pair of number cards, set face down.", ja: 伏せて仕掛けたA、または数札のペア。}
    rule: set-trap
  - name: {en: Spell, ja: 魔法《まほう》}
    meaning: {en: "A joker, three of a kind or a straight, cast on your turn.", ja: 自分の手番に使う、ジョーカー、スリーカード、ストレート。}
    rule: cast
  - name: {en: Timed spell, ja: 持続魔法《じぞくまほう》}
    meaning: {en: A spell that lies face up and loses a card each turn., ja: 表向きに置かれ、手番ごとに1枚ずつ減っていく魔法。}
    rule: timer
  - name: {en: Graveyard, ja: 墓場《はかば》}
    meaning: {en: The shared pile of used cards., ja: 使い終えたカードを置く、2人共通の場所。}
    rule: deal

parts:
  - kind: playing-cards
    name: {en: 1 deck of cards, ja: トランプ 1組}
    note: {en: 52 cards and both jokers., ja: 52枚とジョーカー2枚です。}
    printed: false
  - kind: form
    id: mats
    name: {en: 2 zone mats, ja: ゾーンマット 2枚}
    note: {en: Spread past the edges if you need to., ja: 置ききれないカードは横に並べます。}
    size: [250, 198]
    count: 2
    blocks:
      - slots:
          size: poker
          labels: [{en: "[[emblem]] Soldier zone", ja: "[[emblem]] 兵士ゾーン"}, {en: "[[emblem]] Soldier zone", ja: "[[emblem]] 兵士ゾーン"}, {en: "[[emblem]] Soldier zone", ja: "[[emblem]] 兵士ゾーン"}]
      - slots:
          size: poker
          labels: [{en: "[[card]] Trap zone", ja: "[[card]] トラップゾーン"}, {en: "[[card]] Trap zone", ja: "[[card]] トラップゾーン"}, {en: "[[card]] Trap zone", ja: "[[card]] トラップゾーン"}]
  - kind: form
    id: centre
    name: {en: 1 centre mat, ja: 中央マット 1枚}
    note: {en: For the stock and the graveyard., ja: 山札と墓場を置きます。}
    size: half
    title: {en: Between the armies, ja: 両軍の間に置く}
    blocks:
      - slots: {size: poker, labels: [{en: Stock, ja: 山札}, {en: Graveyard, ja: 墓場}]}
  - kind: form
    id: life
    name: {en: 2 life tracks, ja: 生命点表 2枚}
    note: {en: Mark your life with a coin., ja: 硬貨などを置いて数えます。}
    size: [190, "${max(125, 53 + 18 * ((life + 9) // 10))}"]
    count: 2
    title: {en: Life, ja: 生命点}
    blocks:
      - track: {first: 1, last: "${life}", columns: 10, marked: ["${life}"]}
      - text: {en: "Start on ${life}. If you fall below 1, you lose.", ja: "${life}から始めます。0になったら負けです。"}
        align: centre
  - kind: form
    id: reference
    name: {en: 2 reference cards, ja: 兵士・魔法一覧 2枚}
    note: {en: One for each player., ja: 1人1枚ずつ持ちます。}
    size: half
    count: 2
    title: {en: Soldiers and spells, ja: 兵士と魔法}
    blocks:
      - table:
          header: [{en: Soldier, ja: 兵士}, {en: Court cards, ja: 絵札}, {en: Power, ja: 攻撃力}, {en: Special, ja: 特徴}]
          widths: [3, 3, 3, 7]
          rows:
            - [{en: "**Fighter**", ja: "**ファイター**"}, {en: 1 upright, ja: 縦1枚}, {en: Weapon 2–5, ja: 武器2〜5}, –]
            - [{en: "**Knight**", ja: "**ナイト**"}, {en: 2 upright, ja: 縦2枚}, {en: Weapon 2–10, ja: 武器2〜10}, –]
            - [{en: "**Archer**", ja: "**アーチャー**"}, {en: 1 sideways, ja: 横1枚}, {en: Weapon 2–5, ja: 武器2〜5}, {en: Safe from traps. Attacking spends its weapon., ja: トラップ無効。攻撃すると武器を失う}]
            - [{en: "**Gunner**", ja: "**大砲師**"}, {en: 2 sideways, ja: 横2枚}, {en: Weapon 2–10, ja: 武器2〜10}, {en: Safe from traps. Attacking spends its weapon., ja: トラップ無効。攻撃すると武器を失う}]
            - [{en: "**Royal knight**", ja: "**ロイヤルナイト**"}, {en: "J, Q and K", ja: J・Q・K}, "10", {en: Safe from magic., ja: 魔法無効}]
            - [{en: "**Triple knight**", ja: "**トリプルナイト**"}, {en: 3 of a rank, ja: 同じ絵札3枚}, "10", {en: Safe from traps., ja: トラップ無効}]
      - table:
          header: [{en: Trap or spell, ja: トラップ・魔法}, {en: Cards, ja: カード}, {en: Effect, ja: 効果}]
          widths: [3, 5, 8]
          rows:
            - [{en: "**Trap**", ja: "**トラップ**"}, {en: "An ace, or a pair of 2–10", ja: A、または2〜10のペア}, {en: "When you defend, destroys a fighter or knight.", ja: 防御のとき、ファイターかナイトを1体破壊}]
            - [{en: "**Bolt**", ja: "**雷撃**"}, {en: A joker, ja: ジョーカー}, {en: Destroys a soldier., ja: 兵士を1体破壊}]
            - [{en: "**Disarm**", ja: "**解除**"}, {en: Three of a kind, ja: スリーカード}, {en: Removes a pile from the enemy’s trap zone., ja: 相手のトラップゾーンから1組を除去}]
            - [{en: "**Supply**", ja: "**補給**"}, {en: A straight of 3 or more, ja: 3枚以上のストレート}, {en: "You draw 2. Lasts one turn for each card.", ja: 補充が2枚になる。1枚につき1手番続く}]
            - [{en: "**Shield**", ja: "**結界**"}, {en: A straight flush of 3 or more, ja: 3枚以上のストレートフラッシュ}, {en: "You take no damage. Lasts one turn for each card.", ja: ダメージを受けない。1枚につき1手番続く}]
            - [{en: "**Doom**", ja: "**破滅**"}, {en: "A, 2 and 3 of one suit", ja: 同じスートのA・2・3}, {en: Destroys the enemy army as its last card goes., ja: 3手番後に、相手の兵士を全滅させる}]

moves:
  fighter:
    en: "{player} <deploys|deploy> {card} as a fighter"
    ja: "{player}が{card}をファイターとして配置<します|する>"
  archer:
    en: "{player} <deploys|deploy> {card} as an archer"
    ja: "{player}が{card}をアーチャーとして配置<します|する>"
  upgrade:
    en: "{player} <upgrades|upgrade> {soldier} with {card}"
    ja: "{player}が{soldier}を{card}で強化<します|する>"
  equip:
    en: "{player} <arms|arm> {soldier} with {card}"
    ja: "{player}が{soldier}に武器{card}を<持たせます|持たせる>"
  set:
    en: "{player} <sets|set> {cards} in the trap zone"
    ja: "{player}が{cards}を<伏せます|伏せる>"
  bolt:
    en: "{player} <casts|cast> {cards} at {target}"
    ja: "{player}が{target}に{cards}の魔法を<使います|使う>"
  disarm:
    en: "{player} <casts|cast> {cards} at the enemy’s set pile {pile}"
    ja: "{player}が相手の{pile}番目の伏せ札に{cards}の魔法を<使います|使う>"
  cast:
    en: "{player} <casts|cast> {cards}"
    ja: "{player}が{cards}の魔法を<使います|使う>"
  attack:
    en: "{player} <attacks|attack> with {cards}"
    ja: "{player}が{cards}で攻撃<します|する>"
  fire:
    en: "{player} <fires|fire> the trap {cards} at {target}"
    ja: "{player}が{target}に{cards}のトラップを発動<します|する>"
  defend:
    en: "{player} <takes|take> the attack undefended"
    ja: "{player}が防御せずに攻撃を<受けます|受ける>"
  block:
    en: "{player} <defends|defend> with {cards}"
    ja: "{player}が{cards}で防御<します|する>"
  end:
    en: "{player} <ends|end> the turn"
    ja: "{player}が手番を<終えます|終える>"

secret_moves:
  deal:
    en: "{player} draws {card}"
    ja: "{player}が{card}を引きます"

events:
  life:
    en: "{seat} loses {count} life"
    ja: "{seat}は生命点を{count}失います"
