format: 1
title: {en: Merchant, ja: 商人《しょうにん》}
goal:
  en: Bid and barter your way from five ordinary cards to the richest hand at the table.
  ja: 競りと物々交換を重ねて、5枚の手札をいちばん高価な品ぞろえに育てましょう。
engine: merchant
minutes: 20-40
needs: [cards, pencils]
cover: cover
emblem: emblem

words:
  market: {en: Market, ja: 市場}
  hands: {en: Hands, ja: 手札}
  barter: {en: Barter, ja: 物々交換}
  strength: {en: Strength, ja: 強さ}
  reversed: {en: reversed, ja: 逆転}
  tied: {en: "Tie: {0}", ja: "同点 {0}"}
  card-points: {en: Cards, ja: 手札の点}
  bonuses: {en: Bonuses, ja: 役}
  bonus-and: {en: "{0}, {1}", ja: "{0}、{1}"}
  bonus-pair: {en: "pair {0}", ja: "ペア{0}"}
  bonus-three: {en: "three of a kind {0}", ja: "スリーカード{0}"}
  bonus-four: {en: "four of a kind {0}", ja: "フォーカード{0}"}
  bonus-straight: {en: "straight {0}", ja: "ストレート{0}"}
  bonus-flush: {en: "flush {0}", ja: "フラッシュ{0}"}
  bonus-family: {en: "family {0}", ja: "ファミリー{0}"}

terms:
  - name: {en: Market, ja: 市場《いちば》}
    meaning: {en: "The face-up cards for sale, one for each player.", ja: 人数と同じ枚数だけ表向きに並べた、競りにかけるカード。}
    rule: market
  - name: {en: Strength, ja: 強《つよ》さ}
    meaning: {en: "What a card is worth, in bids and in points: 1 to 13.", ja: 競りでも得点でも使う、1から13までのカードの値。}
    rule: market
  - name: {en: Reversal, ja: 逆転《ぎゃくてん》}
    meaning: {en: The order of strength turning upside down., ja: 強さの順が逆さまになること。}
    rule: reversal
  - name: {en: Bid, ja: 入札《にゅうさつ》}
    meaning: {en: A card laid face down on a market card., ja: 市場のカードに、手札を1枚裏向きに置くこと。}
    rule: bid
  - name: {en: Leader, ja: 親《おや》}
    meaning: {en: The player who acts first in a round., ja: そのラウンドで最初に行動する人。}
    rule: next-round
  - name: {en: Barter, ja: ｜物々交換《ぶつぶつこうかん》}
    meaning: {en: An open exchange of cards between two players., ja: カードを見せ合って、2人の間で取り替えること。}
    rule: offer
  - name: {en: Family, ja: ファミリー}
    meaning: {en: "A hand of only jacks, queens and kings.", ja: J・Q・Kだけの手札。}
    rule: family

parts:
  - kind: playing-cards
    name: {en: 1 deck of cards, ja: トランプ 1組}
    note: {en: "52 cards, without jokers.", ja: ジョーカーを除く52枚です。}
    jokers: 0
    printed: false
  - kind: form
    id: mat
    name: {en: Market mat, ja: 市場マット}
    note: {en: "5 stalls. Lay out one for each player.", ja: 売り場5枚です。人数分を横に並べます。}
    size: [95, 250]
    count: 5
    title: {en: Stall, ja: 売り場}
    blocks:
      - slots: {size: poker, labels: [{en: For sale, ja: 売り物}]}
      - text: {en: "Bid face down, overlapping, with your card’s top edge at your letter.", ja: 入札は裏向きで、上の端を自分の文字に合わせて重ねます。}
        align: centre
      - table: {rows: [["**A**", ""], ["**B**", ""], ["**C**", ""], ["**D**", ""], ["**E**", ""]], widths: [1, 8], align: centre}
  - kind: form
    id: order
    name: {en: 2 strength cards, ja: 強さの表示札 2枚}
    note: {en: Keep the one in force on top., ja: いま有効なほうを上にして重ねます。}
    size: poker
    variants:
      - title: {en: Normal, ja: 通常}
        blocks:
          - table:
              header: [{en: Card, ja: カード}, {en: Strength, ja: 強さ}]
              rows: [["**K**", "13"], ["**Q**", "12"], ["**J**", "11"], ["**10**", "10"], […, …], ["**2**", "2"], ["**A**", "1"]]
              align: centre
      - title: {en: Reversed, ja: 逆転}
        blocks:
          - table:
              header: [{en: Card, ja: カード}, {en: Strength, ja: 強さ}]
              rows: [["**A**", "13"], ["**2**", "12"], ["**3**", "11"], ["**4**", "10"], […, …], ["**Q**", "2"], ["**K**", "1"]]
              align: centre
  - kind: form
    id: pad
    name: {en: 3 score sheets, ja: 得点表 3枚}
    note: {en: They list every bonus., ja: 役の一覧を兼ねています。}
    size: half
    count: 3
    title: {en: Score sheet, ja: 得点表}
    blocks:
      - table:
          header: ["", {en: Points, ja: 点}, A, B, C, D, E]
          widths: [5, 3, 3, 3, 3, 3, 3]
          align: centre
          rows:
            - [{en: Name, ja: 名前}, "", "", "", "", "", ""]
            - [{en: Five cards, ja: 手札5枚}, {en: 1–13 each, ja: 各1〜13}, "", "", "", "", ""]
            - [{en: Pair, ja: ペア}, {en: 10 each, ja: 各10}, "", "", "", "", ""]
            - [{en: Three of a kind, ja: スリーカード}, "30", "", "", "", "", ""]
            - [{en: Four of a kind, ja: フォーカード}, "100", "", "", "", "", ""]
            - [{en: Straight, ja: ストレート}, "40", "", "", "", "", ""]
            - [{en: Flush, ja: フラッシュ}, "50", "", "", "", "", ""]
            - [{en: Family, ja: ファミリー}, "30", "", "", "", "", ""]
            - [{en: "**Total**", ja: "**合計**"}, "", "", "", "", "", ""]

moves:
  bid:
    en: "{player} <bids|bid> {card} for {wanted}"
    ja: "{player}が{wanted}に{card}で入札<します|する>"
  offer:
    en: "{player} <offers|offer> {card} for barter"
    ja: "{player}が{card}を売りに<出します|出す>"
  propose:
    en: "{player} <proposes|propose> {card} in exchange"
    ja: "{player}が{card}との交換を<申し出ます|申し出る>"
  accept:
    en: "{player} <accepts|accept> {card}"
    ja: "{player}が{card}との交換に<応じます|応じる>"
