format: 1
title:
  en: Twenty-Three Invented Games
  ja: 創作ゲーム二十三選
tagline:
  en: Games for stones, dice, cards and an open floor, ready to print and play tonight.
  ja: 碁石、サイコロ、トランプ、そして体ひとつ。印刷すれば今夜から遊べます。
credit:
  en: >-
    Invented by a Japanese hobbyist whose name is not known.
    The wording, the pictures and all that is marked as a ruling or a repair are the editors’.
  ja: 考案者は、名前の伝わっていない日本の愛好家です。文章と図、および「裁定」「修正」と記した部分は編者によるものです。
families:
  stones:
    name: {en: Games with go stones, ja: 碁石のゲーム}
    about:
      en: Two players, a grid and no luck at all.
      ja: 碁盤と碁石で遊ぶ、運の入らない2人対戦です。
    accent: "#27497a"
    games: [new-go, neo-go, pull-go, stone-lines, cross-pincer, launchers]
  dice:
    name: {en: Dice and tile games, ja: サイコロとタイルのゲーム}
    about:
      en: Races, raids and a dungeon, where luck deals and you decide.
      ja: 運をどう生かすかが問われる、競走と合戦と探検です。
    accent: "#2c6145"
    games: [spiral-tower, worlds-edge, dice-shogi, card-dungeon]
  cards:
    name: {en: Card games, ja: トランプのゲーム}
    about:
      en: Bluffing, sums, wagers and war, all from one ordinary deck.
      ja: 読み合い、計算、賭け、合戦。トランプ1組で遊べます。
    accent: "#8c2f39"
    games: [secret-number, target-number, horse-race, fugitive, card-army, life-draw, merchant]
  action:
    name: {en: Action and party games, ja: アクションとパーティーのゲーム}
    about:
      en: For quick hands, quick feet and a crowd.
      ja: 手先と体と想像力を使って、にぎやかに遊びます。
    accent: "#8a4a12"
    games: [kabaam, balloon-duel, marble-duel, stone-pusher, story-universe, runner-detective]
# For the order of the Japanese index: how rule names start that their own rulebook gives no ruby.
readings: >-
  相打《あいう》 間《あいだ》 相手《あいて》 後戻《あともど》 穴《あな》 歩《ある》 入《い》
  行《い》 石《いし》 打《う》 撃《う》 売《う》 動《うご》 絵札《えふだ》
  置《お》 押《お》 落《お》 往復《おうふく》 送《おく》 同《おな》 尾根越《おねご》
  勝《か》 買《か》 借《か》 解除《かいじょ》 回復《かいふく》 囲《かこ》 風《かぜ》
  数《かぞ》 空撃《からう》 記号《きごう》 強化《きょうか》 強制《きょうせい》 繰《く》 空中《くうちゅう》
  配《くば》 交換《こうかん》 攻撃《こうげき》 後退《こうたい》 交代《こうたい》 交通《こうつう》 駒《こま》
  合計《ごうけい》 最後《さいご》 最終《さいしゅう》 作動済《さどうず》 締《し》 仕掛《しか》 静《しず》
  支払《しはら》 指名《しめい》 写真判定《しゃしんはんてい》 借金《しゃっきん》 終了《しゅうりょう》 勝者《しょうしゃ》 勝敗《しょうはい》
  勝利《しょうり》 初手《しょて》 初手中央《しょてちゅうおう》 時間切《じかんぎ》 自殺手《じさつしゅ》 自滅《じめつ》 捨《す》
  進《すす》 滑《すべ》 先手《せんて》 戦闘《せんとう》 全員《ぜんいん》 宝《たから》 盾《たて》
  玉《たま》 玉切《たまぎ》 単独《たんどく》 代償《だいしょう》 脱落《だつらく》 重複《ちょうふく》 突《つ》
  使《つか》 次《つぎ》 手《て》 手番《てばん》 手札《てふだ》 点《てん》 跳《と》
  取《と》 投稿《とうこう》 逃亡成功《とうぼうせいこう》 特殊《とくしゅ》 得点《とくてん》 得点計算《とくてんけいさん》 途中《とちゅう》
  取引《とりひき》 同形《どうけい》 同時《どうじ》 同点《どうてん》 内緒話《ないしょばなし》 仲間《なかま》 長《なが》
  何《なに》 並《なら》 逃《に》 二対一《にたいいち》 残《のこ》 配置《はいち》 端《はし》
  外《はず》 発動《はつどう》 盤《ばん》 引《ひ》 拾《ひろ》 振《ふ》 伏《ふ》
  踏《ふ》 複数《ふくすう》 布陣《ふじん》 不成立《ふせいりつ》 武器《ぶき》 分数《ぶんすう》 補給《ほきゅう》
  補充《ほじゅう》 炎《ほのお》 防御《ぼうぎょ》 冒険《ぼうけん》 枚数《まいすう》 町《まち》 魔法無効《まほうむこう》
  守《まも》 道《みち》 見通《みとお》 持《も》 目標《もくひょう》 元《もと》 物語《ものがたり》
  文句《もんく》 安値《やすね》 山札《やまふだ》 山札切《やまふだぎ》 横並《よこなら》 連続《れんぞく》

parts:
  - kind: playing-cards
    name: {en: A deck of 54 cards, ja: トランプ 54枚}
  - kind: dice
    name: {en: "Dice, 4 white and 4 black", ja: サイコロ 白4個・黒4個}
    count: 4
    colours: [white, black]
  - kind: stones
    name: {en: "Go stones, 48 of each colour", ja: 碁石 黒白各48個}
    count: 48
  - kind: chips
    name: {en: "Chips worth 1, 5 and 25", ja: チップ（1・5・25）}
    counts: {1: 42, 5: 20, 25: 8}
  - kind: board
    name: {en: A 9 × 9 go board, ja: 9路盤}
