format: 1
title: {en: Dice Shogi, ja: サイコロ将棋《しょうぎ》}
goal:
  en: Roll four dice to raise your army, then capture all of your opponent’s dice.
  ja: 4個のサイコロを振って軍を作り、相手の駒をすべて取りましょう。
engine: dice-shogi
minutes: 10-20
needs: [dice, printed-kit]
cover: cover
emblem: emblem

words:
  army: {en: "{0}, total {1}", ja: "{0}（合計{1}）"}
  roll-off: {en: Roll-off, ja: 振り比べ}
  quiet: {en: Moves without a capture, ja: 駒を取らない手数}
  told-prisoner: {en: "{0} captures a die.", ja: "{0}は駒を1つ取ります。"}
  told-prisoners: {en: "{0} captures {1} dice.", ja: "{0}は駒を{1}つ取ります。"}
  option-rerolls: {en: Rerolls, ja: 振り直しの回数}
  option-stall: {en: Moves with no capture, ja: 駒を取らずに続けられる手数}

terms:
  - name: {en: Army, ja: 軍《ぐん》}
    meaning: {en: Your four dice. The top face of each says what piece it is., ja: 自分の4個のサイコロ。上の目が駒の種類を表します。}
    rule: roll
  - name: {en: Camp, ja: 自陣《じじん》}
    meaning: {en: The two rows nearest to you., ja: 自分の手前の2段。}
    rule: deploy
  - name: {en: File, ja: 筋《すじ》}
    meaning: {en: A line of squares that runs from you to your opponent., ja: 自分から相手へ向かう、縦のマスの並び。}
    rule: move
  - name: {en: Shot, ja: 射撃《しゃげき》}
    meaning: {en: "An archer’s capture, made without moving.", ja: アーチャーが動かずに駒を取ること。}
    rule: shot
  - name: {en: Promotion, ja: 昇格《しょうかく》}
    meaning: {en: Turning a die to the next lower number in the far row., ja: いちばん奥の段で、サイコロの目を1つ小さくすること。}
    rule: promotion
  - name: {en: Stalled game, ja: 千日手《せんにちて》}
    meaning: {en: A game that makes no progress. The player with more dice wins., ja: 局面が進まなくなること。駒の多いほうが勝ちます。}
    rule: repetition

parts:
  - kind: squares
    name: {en: 1 board, ja: 盤 1枚}
    note: {en: "${size} × ${size} squares. Dots mark off the two camps.", ja: "${size}×${size}マスです。点の並んだ線までが自陣です。"}
    size: ${size}
    camps: 2
  - kind: dice
    name: {en: 8 dice, ja: サイコロ 8個}
    note: {en: 4 in each of two colours., ja: 2色を4個ずつ使います。}
    count: 4
    colours: [black, white]
    side: 18
  - kind: form
    name: {en: 1 move card, ja: 動き方カード 1枚}
    note: {en: Keep it beside the board., ja: 盤の横に置いておきます。}
    size: [190, 195]
    title: {en: How the dice move, ja: 駒の動き方}
    blocks:
      - columns:
          - - heading: {en: "[[black-die1]] Rook", ja: "[[black-die1]] 飛車"}
            - figure: rook
            - text: {en: Any distance along a row or file., ja: 縦横に何マスでも。}
          - - heading: {en: "[[black-die2]] Bishop", ja: "[[black-die2]] 角"}
            - figure: bishop
            - text: {en: Any distance diagonally., ja: 斜めに何マスでも。}
          - - heading: {en: "[[black-die3]] Knight", ja: "[[black-die3]] ナイト"}
            - figure: knight
            - text: {en: "Jumps two squares and one aside.", ja: 桂馬跳びで8方向へ。}
      - columns:
          - - heading: {en: "[[black-die4]] Archer", ja: "[[black-die4]] アーチャー"}
            - figure: archer
            - text: {en: "One step sideways, or shoots two squares along a row or file.", ja: 横に1マス。または、縦横2マス先を動かずに射撃。}
          - - heading: {en: "[[black-die5]] Shield", ja: "[[black-die5]] 盾兵"}
            - figure: shield
            - text: {en: "One step along a row or file. Safe from the front, except from shots.", ja: 縦横に1マス。射撃以外では正面から取られません。}
          - - heading: {en: "[[black-die6]] Soldier", ja: "[[black-die6]] 歩兵"}
            - figure: soldier
            - text: {en: One step in any direction., ja: 8方向に1マス。}
      - heading:
          en: "Far row: [[die6]] → [[die5]] → [[die4]] → [[die3]] → [[die2]] → [[die1]] → [[die6]]"
          ja: "いちばん奥の段で昇格：[[die6]] → [[die5]] → [[die4]] → [[die3]] → [[die2]] → [[die1]] → [[die6]]"
        align: centre
        size: 14
      - text:
          en: "[[dot]] marks a move, a frame marks a capture, and a barred circle marks a square out of reach."
          ja: "[[dot]]は動けるマス、枠は取れる駒、斜線の丸は行けないマスです。"
        align: centre
        size: 9

moves:
  deploy:
    en: "{player} <deploys|deploy> {die} on {place}"
    ja: "{player}が{die}を{place}に<置きます|置く>"
  move:
    en: "{player} <moves|move> from {from} to {to}"
    ja: "{player}が{from}の駒を{to}へ<動かします|動かす>"
  shoot:
    en: "{player} <shoots|shoot> from {from} at {to}"
    ja: "{player}が{from}から{to}を射撃<します|する>"
  keep:
    en: "{player} <keeps|keep> the roll"
    ja: "{player}がこの出目を軍に<します|する>"
  reroll:
    en: "{player} <rolls|roll> again"
    ja: "{player}が<振り直します|振り直す>"

events:
  promoted:
    en: "the <die|dice> on {places} <turns|turn> to {piece}"
    ja: "{places}の駒が成って{piece}の目になります"
