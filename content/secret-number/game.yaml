format: 1
title: {en: Secret Number, ja: 伏《ふ》せ札《ふだ》当《あ》て}
goal:
  en: Collect three cards of your secret rank, or work out your opponent’s rank before they collect theirs.
  ja: 自分の伏せ札と同じ数字を3枚そろえるか、その前に相手の数字を見破りましょう。
engine: secret-number
minutes: 10-15
needs: [cards]
cover: cover
emblem: emblem

words:
  setting-joker-true: {en: with the joker, ja: ジョーカーあり}
  secret: {en: Secret, ja: 伏せ札}
  takes: {en: Turns since a stock draw, ja: 山札を引かない手番の数}
  names: {en: "{0} names", ja: "{0}の指摘"}
  option-hand: {en: Cards in a hand, ja: 手札の枚数}
  option-patience: {en: Takes in a row, ja: 続けて拾える回数}
  option-joker: {en: Play with a joker, ja: ジョーカーを入れる}

terms:
  - name: {en: Rank, ja: 数字《すうじ》}
    meaning: {en: "A card’s number or letter, from ace to king, whatever its suit.", ja: AからKまでの13種類。スートは問いません。}
    rule: secret
  - name: {en: Secret, ja: 伏《ふ》せ札《ふだ》}
    meaning: {en: The face-down spade whose rank you are collecting., ja: 手元に伏せておく、集める数字を決めるスペード。}
    rule: secret
  - name: {en: Stock, ja: 山札《やまふだ》}
    meaning: {en: The face-down pile from which you draw., ja: 中央に裏向きで積んだ、引くためのカード。}
    rule: deal
  - name: {en: Set, ja: 3枚組《まいぐみ》}
    meaning: {en: The three other cards of your secret rank., ja: 伏せ札と同じ数字の、残りの3枚。}
    rule: set
  - name: {en: Naming, ja: 指摘《してき》}
    meaning: {en: Saying aloud what you think your opponent’s secret rank is., ja: 相手の伏せ札の数字を言い当てようとすること。}
    rule: name
  - name: {en: Showdown, ja: 最後《さいご》の勝負《しょうぶ》}
    meaning: {en: "Both players name a rank at once, when the stock is gone.", ja: 山札が尽きたあと、2人が同時にする指摘。}
    rule: showdown

parts:
  - kind: playing-cards
    name: {en: 1 deck of cards, ja: トランプ 1組}
    note: {en: Any ordinary deck. A joker is optional., ja: 市販のものを使います。ジョーカーは選択ルール用です。}
    printed: false
  - kind: form
    name: {en: 2 deduction pads, ja: 推理メモ 2枚}
    note: {en: "Optional, with a pencil each.", ja: 1人1枚で、2ゲーム分です。なくても遊べます。}
    count: 2
    title: {en: Deduction pad, ja: 推理メモ}
    blocks:
      - table:
          header: [{en: Game 1, ja: 1回目}, A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K]
          widths: [3.6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
          align: centre
          rows:
            - [{en: They discarded, ja: 相手が捨てた}]
            - [{en: They took, ja: 相手が拾った}]
            - [{en: They left lying, ja: 相手が見送った}]
            - [{en: My suspects, ja: あやしい数字}]
      - table:
          header: [{en: Game 2, ja: 2回目}, A, "2", "3", "4", "5", "6", "7", "8", "9", "10", J, Q, K]
          widths: [3.6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
          align: centre
          rows:
            - [{en: They discarded, ja: 相手が捨てた}]
            - [{en: They took, ja: 相手が拾った}]
            - [{en: They left lying, ja: 相手が見送った}]
            - [{en: My suspects, ja: あやしい数字}]
      - text:
          en: Tick a box for each card. Your own rank cannot be theirs, but do not mark it where they might see.
          ja: カード1枚ごとに印をつけます。自分の数字は候補から外せますが、相手に見えるところには書かないようにしましょう。
        size: 9

moves:
  draw:
    en: "{player} <draws|draw> from the stock"
    ja: "{player}が山札から<引きます|引く>"
  take:
    en: "{player} <takes|take> {card} from the discards"
    ja: "{player}が捨て札の{card}を<拾います|拾う>"
  discard:
    en: "{player} <discards|discard> {card}"
    ja: "{player}が{card}を<捨てます|捨てる>"
  name:
    en: "{player} <names|name> the rank {rank}"
    ja: "{player}が相手の伏せ札は{rank}だと指摘<します|する>"

secret_moves:
  deal:
    en: "{player} receives {card}"
    ja: "{player}が{card}を受け取ります"
