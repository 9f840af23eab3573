format: 1
title: {en: Life Draw, ja: 命《いのち》の山札《やまふだ》}
goal:
  en: Draw more cards than anyone else before your lives run out.
  ja: 命が尽きるまでに、誰よりも多くのカードを引きましょう。
engine: life-draw
minutes: 5-10
needs: [cards]
cover: cover
emblem: emblem

words:
  sequence: {en: Sequence, ja: 流れ}
  forced: {en: Forced, ja: 強制}
  lives: {en: Lives, ja: 命}
  cards: {en: Cards, ja: 枚数}
  note-own-kind: {en: own, ja: 自分}
  note-damage: "**−1**"
  note-pair: "**+1**"
  note-step: {en: next, ja: 連番}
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

terms:
  - name: {en: Kind, ja: 担当《たんとう》}
    meaning: {en: The colour or suit that is safe for you., ja: 自分にとって安全な色、またはマーク。}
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
  - name: {en: Next rank, ja: 連番《れんばん》}
    meaning: {en: A card one rank above or below the one before., ja: 直前のカードと数字が1つ違いのカード。}
    rule: step
  - name: {en: Flush, ja: フラッシュ}
    meaning: {en: Four or more cards of one suit in a row., ja: 同じマークが4枚以上続くこと。}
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
    note: {en: Two colours and four suits., ja: 色が2枚、マークが4枚です。}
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
                - [{en: Next rank, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
      - title: {en: Black, ja: 黒}
        blocks:
          - columns: [[{symbol: spades, height: 24}], [{symbol: clubs, height: 24}]]
          - text: {en: "**Spades and clubs are safe.**", ja: "**スペードとクラブは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Next rank, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
      - title: {en: Spades, ja: スペード}
        blocks:
          - {symbol: spades, height: 24}
          - text: {en: "**Spades are safe.**", ja: "**スペードは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Next rank, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
      - title: {en: Diamonds, ja: ダイヤ}
        blocks:
          - {symbol: diamonds, height: 24}
          - text: {en: "**Diamonds are safe.**", ja: "**ダイヤは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Next rank, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
      - title: {en: Clubs, ja: クラブ}
        blocks:
          - {symbol: clubs, height: 24}
          - text: {en: "**Clubs are safe.**", ja: "**クラブは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Next rank, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
      - title: {en: Hearts, ja: ハート}
        blocks:
          - {symbol: hearts, height: 24}
          - text: {en: "**Hearts are safe.**", ja: "**ハートは安全**"}
            align: centre
          - table:
              rows:
                - [{en: Same rank, ja: 同じ数字}, {en: +1 life, ja: 命＋1}]
                - [{en: Next rank, ja: 連番}, {en: Safe, ja: 安全}]
                - [{en: Other cards, ja: それ以外}, {en: −1 life, ja: 命−1}]
                - [{en: Flush of 4, ja: フラッシュ}, {en: Force a draw, ja: 1枚引かせる}]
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
  "draw":
    en: "{player} <draws|draw> a card"
    ja: "{player}がカードを1枚<引きます|引く>"
  "stop":
    en: "{player} <stops|stop> drawing"
    ja: "{player}が引くのを<止めます|止める>"
  "force {seat}":
    en: "{player} <forces|force> {seat} to draw"
    ja: "{player}が{seat}にカードを<引かせます|引かせる>"
  "spare":
    en: "{player} <spares|spare> the others"
    ja: "{player}がだれにも引かせずに<おきます|おく>"
  "declare {card}":
    en: "{player} <declares|declare> the joker to be {card}"
    ja: "{player}がジョーカーを{card}と宣言<します|する>"
