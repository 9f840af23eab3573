format: 1
title: {en: Card Dungeon, ja: カードダンジョン}
goal:
  en: Feel your way through a dungeon of face-down tiles, and gather more treasure than anyone else.
  ja: 裏向きのタイルでできた迷宮を1歩ずつ探検し、誰よりも多く宝を集めましょう。
engine: card-dungeon
settings: {passes: true}
minutes: 10-30
needs: [printed-kit, dice]
cover: cover
emblem: emblem

words:
  goal-boss:
    en: Feel your way through a dungeon of face-down tiles, find the weapon, and be first to slay the boss.
    ja: 裏向きのタイルでできた迷宮で武器を見つけ、誰よりも先にボスを倒しましょう。
  goal-duel:
    en: Grow strong in a dungeon of face-down tiles, then beat the boss or be the last hero standing.
    ja: 迷宮で力をつけ、ボスを倒すか、最後の1人になるまで勝ち残りましょう。
  edition-treasure: {en: Treasure, ja: 宝探し}
  edition-boss: {en: Boss, ja: ボス退治}
  edition-duel: {en: Duel, ja: 対決}
  hero-red: {en: "[[pawn1]] Red", ja: "[[pawn1]]赤"}
  hero-blue: {en: "[[pawn2]] Blue", ja: "[[pawn2]]青"}
  hero-yellow: {en: "[[pawn3]] Yellow", ja: "[[pawn3]]黄"}
  hero-green: {en: "[[pawn4]] Green", ja: "[[pawn4]]緑"}
  sign-life: "[[life]]"
  sign-strength: "[[boost]]"
  sign-treasure: "[[treasure]]"
  sign-weapon: "[[weapon]]"
  life: {en: Life, ja: 生命点}
  start: {en: Start, ja: スタート}
  floor: {en: Floor, ja: 床}
  treasure: {en: Treasure, ja: 宝}
  link: {en: Link, ja: リンク}
  trap: {en: Back to start, ja: スタートへ戻る}
  weapon: {en: Weapon, ja: 武器}
  boss: {en: Boss, ja: ボス}
  spring: {en: Spring, ja: 回復の泉}
  shop: {en: Shop, ja: お店}
  boost: {en: Boost, ja: 強化}
  companion: {en: Companion, ja: 仲間}
  fire: {en: Fire, ja: 炎の魔法}
  gust: {en: Gust, ja: 風の魔法}
  option-treasures: {en: Treasures, ja: 宝の数}
  option-rounds: {en: Most rounds, ja: ラウンドの上限}
  option-links: {en: Links, ja: リンクの数}
  option-traps: {en: Back-to-start tiles, ja: 「スタートへ戻る」の数}
  option-passes: {en: Allow passing, ja: パスを認める}
  option-life: {en: Life, ja: 生命点}
  option-strength: {en: Strength, ja: 強さ}
  option-boss_strength: {en: Strength of the boss, ja: ボスの強さ}
  option-weapon_bonus: {en: Weapon bonus, ja: 武器の効果}
  option-companion_bonus: {en: Companion bonus, ja: 仲間の効果}
  option-healing: {en: Healing at the spring, ja: 泉の回復量}
  option-fire: {en: Fire damage, ja: 炎の魔法の威力}

terms:
  - name: {en: Hero, ja: 勇者《ゆうしゃ》}
    meaning: {en: A player’s pawn., ja: 各プレイヤーの駒。}
    rule: step
  - name: {en: Step, ja: ｜1歩《いっぽ》}
    meaning: {en: A move to a tile that shares an edge with yours., ja: 辺で接しているとなりのタイルへ動くこと。}
    rule: step
  - name: {en: Jump, ja: ジャンプ}
    meaning: {en: A move from one face-up link to another., ja: 表向きのリンクから、別の表向きのリンクへ動くこと。}
    rule: link
  - name: {en: Round, ja: ラウンド}
    meaning: {en: One turn for each player., ja: 全員が1回ずつ手番を行うひと回り。}
    rule: time
  - name: {en: Armed, ja: 武装《ぶそう》}
    meaning: {en: Said of a hero who has visited the weapon., ja: 武器のタイルを通った勇者の状態。}
    rule: weapon
  - name: {en: Hand, ja: 手札《てふだ》}
    meaning: {en: The tiles that you hold in secret in the Duel., ja: 対決で、伏せたまま持っているタイル。}
    rule: secret
  - name: {en: Spell, ja: 魔法《まほう》}
    meaning: {en: A fire or a gust., ja: 炎または風のタイル。}
    rule: secret
  - name: {en: Strength, ja: 強《つよ》さ}
    meaning: {en: What a hero adds to the die in a fight., ja: 戦闘でサイコロの目に足す数。}
    rule: fight
  - name: {en: Life, ja: 生命点《せいめいてん》}
    meaning: {en: What a hero can lose before falling., ja: 0になると脱落する、勇者の体力。}
    rule: fall

parts:
  - kind: tiles
    name: {en: Dungeon tiles, ja: タイル}
    note:
      en: "${11 + min(links, 1) + min(traps, 1)} kinds, and 5 blanks."
      ja: "${11 + min(links, 1) + min(traps, 1)}種類と、白紙5枚です。"
    blanks: 5
    faces:
      - {icon: start, name: {en: Start, ja: スタート}, count: 1}
      - {icon: treasure, name: {en: Treasure, ja: 宝}, count: "${treasures}"}
      - {icon: weapon, name: {en: Weapon, ja: 武器}, count: 1}
      - {icon: boss, name: {en: Boss, ja: ボス}, count: 1}
      - {icon: link, name: {en: Link, ja: リンク}, count: "${links}"}
      - {icon: trap, name: {en: Back to start, ja: スタートへ戻る}, count: "${traps}"}
      - {icon: spring, name: {en: Spring, ja: 回復の泉}, count: 2}
      - {icon: shop, name: {en: Shop, ja: お店}, count: 1}
      - {icon: boost, name: {en: Boost, ja: 強化}, count: 3}
      - {icon: companion, name: {en: Companion, ja: 仲間}, count: 2}
      - {icon: fire, name: {en: Fire, ja: 炎の魔法}, count: 2}
      - {icon: gust, name: {en: Gust, ja: 風の魔法}, count: 2}
      - {icon: floor, name: {en: Floor, ja: 床}, count: "${size * size - 1 - links - traps}"}
  - kind: pawns
    name: {en: 4 pawns, ja: 駒 4個}
    note: {en: One hero each., ja: 1人1個の勇者です。}
    width: 18
  - kind: form
    id: hero-sheet
    name: {en: 4 hero sheets, ja: 勇者シート 4枚}
    note: {en: For Boss and Duel. Bring a pencil., ja: ボス退治と対決用。鉛筆も使います。}
    size: half
    count: 4
    title: {en: Hero sheet, ja: 勇者シート}
    blocks:
      - fields:
          - {en: Name, ja: 名前}
          - {en: Pawn, ja: 駒の色}
          - {en: "[[treasure]] Treasure", ja: "[[treasure]]宝"}
          - {en: "[[weapon]] Armed", ja: "[[weapon]]武装"}
      - heading: {en: "[[life]] Life: start on ${life}", ja: "[[life]]生命点（${life}から開始）"}
      - track: {first: 0, last: "${life}", most_rows: 1, marked: ["${life}"]}
      - heading: {en: "[[boost]] Strength: start on ${strength}", ja: "[[boost]]強さ（${strength}から開始）"}
      - track: {first: "${strength}", last: "${strength + 3 + treasures}", most_rows: 1, marked: ["${strength}"]}
      - columns:
          - - heading: {en: Your turn, ja: 手番}
            - text:
                en: >-
                  **Move**, and then you may attack. Or **cast** [[fire]] fire (a rival loses ${fire} life) or
                  [[gust]] gust (move a rival). Or, in the shop, **buy** 1 strength or full life for a treasure.
                ja: "**動く**（そのあと攻撃できます）。または**魔法**（[[fire]]炎は相手の生命点−${fire}、[[gust]]風は相手を移動）。またはお店で**買い物**（宝1枚で強さ＋1か全回復）。"
          - - heading: {en: A fight, ja: 戦闘}
            - text:
                en: >-
                  Each boost gives 1 strength. Add your strength to a die, with ${weapon_bonus} if armed
                  and ${companion_bonus} for each companion. The lower total loses the difference in life.
                  The boss adds ${boss_strength}.
                ja: "強化1枚につき強さ＋1。サイコロの目に、強さ、武装の${weapon_bonus}、仲間1枚につき${companion_bonus}を足します。低い側が、差の分だけ生命点を失います。ボスの強さは${boss_strength}です。"
  - kind: item
    name: {en: 2 dice, ja: サイコロ 2個}
    note: {en: For the Duel only., ja: 対決でだけ使います。}
    symbols: [die6, die3]

moves:
  step:
    en: "{player} <steps|step> to {place}"
    ja: "{player}が{place}へ<進みます|進む>"
  jump:
    en: "{player} <jumps|jump> to {place}"
    ja: "{player}が{place}へジャンプ<します|する>"
  "find {text}":
    en: "the tile is “{text}”"
    ja: "タイルは「{text}」<です|>"
  attack-boss:
    en: "{player} <attacks|attack> the boss"
    ja: "{player}がボスを攻撃<します|する>"
  attack:
    en: "{player} <attacks|attack> {seat}"
    ja: "{player}が{seat}を攻撃<します|する>"
  fire:
    en: "{player} <casts|cast> Fire at {seat}"
    ja: "{player}が{seat}に炎の魔法を<使います|使う>"
  gust:
    en: "{player} <casts|cast> Gust to blow {seat} to {place}"
    ja: "{player}が風の魔法で{seat}を{place}へ<飛ばします|飛ばす>"
  "buy life":
    en: "{player} <buys|buy> life"
    ja: "{player}が生命点を<買います|買う>"
  "buy strength":
    en: "{player} <buys|buy> strength"
    ja: "{player}が強さを<買います|買う>"
  end:
    en: "{player} <ends|end> the turn"
    ja: "{player}が手番を<終えます|終える>"

secret_moves:
  pocket:
    en: "{player} looks at the tile"
    ja: "{player}がタイルを確かめます"

events:
  treasure:
    en: "{seat} takes <the treasure|{count} treasures>"
    ja: "{seat}は宝のタイルを{count}枚取ります"
  pocketed:
    en: "{seat} takes <the tile|{count} tiles> into their hand"
    ja: "{seat}はタイルを{count}枚、手札に加えます"
  trap:
    en: "{seat} goes back to the start"
    ja: "{seat}はスタートへ戻ります"
  armed:
    en: "{seat} is now armed"
    ja: "{seat}は武装します"
  strength:
    en: "{seat} gains {count} strength"
    ja: "{seat}の強さが{count}増えます"
  healed:
    en: "{seat} regains {count} life"
    ja: "{seat}の生命点が{count}回復します"
  wounded:
    en: "{seat} loses {count} life"
    ja: "{seat}は生命点を{count}失います"
  fallen:
    en: "{owner} falls"
    ja: "{owner}が倒れます"
