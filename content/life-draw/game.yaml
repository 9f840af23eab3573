format: 1
title: {en: Life Draw, ja: 命《いのち》の山札《やまふだ》}
goal:
  en: Draw more cards than anyone else, and know when to stop.
  ja: 引き際を見きわめて、誰よりも多くのカードを集めましょう。
engine: life-draw
settings: {forfeit: true}
minutes: 5-10
needs: [cards]
cover: cover
emblem: emblem

words:
  setting-dealt_lives-true: {en: dealt lives, ja: 命を配る}
  setting-forfeit-true: {en: if dropping out costs cards, ja: 脱落でカードを失うルールの場合}
  sequence: {en: Sequence, ja: 流れ}
  forced: {en: Forced, ja: 強制}
  at-risk: {en: This turn, ja: この手番}
  lives: {en: Lives, ja: 命}
  cards: {en: Cards, ja: 枚数}
  note-own-kind: {en: own, ja: 担当}
  note-damage: "**−1**"
  note-pair: "**+1**"
  note-step: {en: safe, ja: 連番}
  as-red: "{0} [[hearts]][[diamonds]]"
  as-black: "{0} [[spades]][[clubs]]"
  as-spades: "{0} [[spades]]"
  as-diamonds: "{0} [[diamonds]]"
  as-clubs: "{0} [[clubs]]"
  as-hearts: "{0} [[hearts]]"
  wild-spades: "{0}[[spades]] {1}"
  wild-hearts: "{0}[[hearts]] {1}"
  wild-diamonds: "{0}[[diamonds]] {1}"
  wild-clubs: "{0}[[clubs]] {1}"
  option-lives: {en: Lives, ja: 命の数}
  option-jokers: {en: Jokers, ja: ジョーカーの枚数}
  option-dealt_lives: {en: Deal the lives, ja: 命の数をカードで決める}
  option-forfeit: {en: Dropping out costs cards, ja: 脱落したらカードを失う}

terms:
  - name: {en: Kind, ja: 担当《たんとう》}
    meaning: {en: The colour or suit that is safe for you., ja: 自分にとって安全な色、またはスート。}
    rule: own-kind
  - name: {en: Life, ja: 命《いのち》}
    meaning: {en: What a card of another kind costs. With none left you are out., ja: 担当でないカードを引くと減り、なくなると脱落します。}
    rule: damage
  - name: {en: Sequence, ja: 流《なが》れ}
    meaning: {en: "All the cards drawn so far, in order, except forced ones.", ja: これまでに引かれたカードの順番。強制されたカードは除きます。}
    rule: sequence
  - name: {en: Pair, ja: ペア}
    meaning: {en: A card of the same rank as the one before., ja: 直前のカードと同じ数字のカード。}
    rule: pair
  - name: {en: Neighbour, ja: 連番《れんばん》}
    meaning: {en: A card one rank above or below the one before., ja: 直前のカードと数字が1つ違いのカード。}
    rule: step
  - name: {en: Flush, ja: フラッシュ}
    meaning: {en: Four or more cards of one suit in a row., ja: 同じスートが4枚以上続くこと。}
    rule: flush

parts:
  - kind: playing-cards
    name: {en: 1 deck of cards, ja: トランプ 1組}
    note: {en: "Any ordinary deck, with ${jokers} jokers.", ja: "市販のものを、ジョーカー${jokers}枚も入れて使います。"}
    jokers: ${jokers}
    printed: false
  - kind: form
    id: roles
    name: {en: 6 role cards, ja: 担当札《たんとうふだ》 6枚}
    note: {en: Two colours and four suits., ja: 色が2枚、スートが4枚です。}
    size: poker
    stock: card
    variants:
      - title: {en: Red, ja: 赤}
        blocks:
          - columns: [[{symbol: hearts, height: 24}], [{symbol: diamonds, height: 24}]]
          - text: {en: "**Hearts and diamonds are safe.**", ja: "**ハートとダイヤは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Neighbour, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
                - &no-lives
                  - {en: No lives, ja: 命が0}
                  - en: ${if forfeit}Lose the turn’s cards${else}Drop out${end}
                    ja: ${if forfeit}この手番の分を失う${else}脱落${end}
      - title: {en: Black, ja: 黒}
        blocks:
          - columns: [[{symbol: spades, height: 24}], [{symbol: clubs, height: 24}]]
          - text: {en: "**Spades and clubs are safe.**", ja: "**スペードとクラブは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Neighbour, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
                - *no-lives
      - title: {en: Spades, ja: スペード}
        blocks:
          - {symbol: spades, height: 24}
          - text: {en: "**Spades are safe.**", ja: "**スペードは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Neighbour, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
                - *no-lives
      - title: {en: Diamonds, ja: ダイヤ}
        blocks:
          - {symbol: diamonds, height: 24}
          - text: {en: "**Diamonds are safe.**", ja: "**ダイヤは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Neighbour, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
                - *no-lives
      - title: {en: Clubs, ja: クラブ}
        blocks:
          - {symbol: clubs, height: 24}
          - text: {en: "**Clubs are safe.**", ja: "**クラブは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Neighbour, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
                - *no-lives
      - title: {en: Hearts, ja: ハート}
        blocks:
          - {symbol: hearts, height: 24}
          - text: {en: "**Hearts are safe.**", ja: "**ハートは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Neighbour, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
                - *no-lives
  - kind: form
    id: lives
    name: {en: "${4 * lives + 8} life cards", ja: "命カード ${4 * lives + 8}枚"}
    note: {en: Chips or coins will also do., ja: チップや硬貨でも代用できます。}
    size: [38, 50]
    stock: card
    count: ${4 * lives + 8}
    blocks:
      - {symbol: flame, height: 22}
      - heading: {en: 1 life, ja: 命}
        align: centre
        size: 13

moves:
  draw:
    en: "{player} <draws|draw> a card"
    ja: "{player}がカードを1枚<引きます|引く>"
  stop:
    en: "{player} <stops|stop> drawing"
    ja: "{player}が引くのを<やめます|やめる>"
  force:
    en: "{player} <forces|force> {seat} to draw"
    ja: "{player}が{seat}にカードを<引かせます|引かせる>"
  spare:
    en: "{player} <spares|spare> the others"
    ja: "{player}が強制を<見送ります|見送る>"
  declare:
    en: "{player} <declares|declare> the joker to be {card}"
    ja: "{player}がジョーカーを{card}と宣言<します|する>"

events:
  life-won:
    en: "{seat} gains <a life|{count} lives>"
    ja: "{seat}は命を{count}個得ます"
  forfeit:
    en: "{seat} discards the turn’s <card|{count} cards>"
    ja: "{seat}はこの手番に引いた{count}枚を捨てます"
  life-lost:
    en: "{seat} loses <a life|{count} lives>"
    ja: "{seat}は命を{count}個失います"
