format: 1
title: {en: Spiral Tower, ja: 螺旋《らせん》の塔《とう》}
goal:
  en: Race your three pawns down the tower and out of the gate, and mind who is standing above you.
  ja: 頭上の相手に気をつけながら塔を駆け下り、3つの駒をいち早く脱出させましょう。
engine: spiral-tower
minutes: 15-30
needs: [printed-kit, dice]
cover: cover
emblem: emblem

words:
  setting-marks: {en: "{0} marks a floor", ja: "1周{0}目盛り"}
  symbol-rock: {en: ▼, ja: ▼}
  symbol-trampoline: {en: ↓, ja: ↓}
  option-marks: {en: Marks on each floor, ja: 各階の目盛りの数}
  option-way-+: {en: forward, ja: 進める}
  option-way--: {en: back, ja: 戻す}

terms:
  - name: {en: Mark, ja: 目盛《めも》り}
    meaning: {en: "A numbered place on the spiral. Each floor has ${marks}.", ja: "螺旋の上の、番号のついた場所。1つの階に${marks}個あります。"}
    rule: move
  - name: {en: Pip, ja: 出目《でめ》}
    meaning: {en: One spot on a die. It moves one pawn one mark., ja: サイコロ2個の合計。1につき、駒1つを1目盛り動かせます。}
    rule: move
  - name: {en: Summit, ja: 頂上《ちょうじょう》}
    meaning: {en: "The roof, where pawns start. It is not a mark.", ja: 駒が出発する屋上。目盛りではありません。}
    rule: summit
  - name: {en: Special, ja: 特殊動作《とくしゅどうさ》}
    meaning: {en: "A rock or a trampoline, used in place of the dice.", ja: サイコロを振る代わりに行う、落石またはトランポリン。}
    rule: turn
  - name: {en: Directly below, ja: 真下《ました》}
    meaning: {en: One or two floors down along the same upright arrow., ja: 縦の矢印をたどって、1つ下か2つ下の階にある目盛り。}
    rule: below
  - name: {en: Out, ja: 脱出《だっしゅつ》}
    meaning: {en: "Past the last mark, and safe for good.", ja: 最後の目盛りを越えて、塔の外へ出ること。}
    rule: out

parts:
  - kind: tower
    name: {en: 1 tower sheet, ja: 塔のシート 1枚}
    note: {en: "Three floors of ${marks} marks.", ja: "3階建て、各階${marks}目盛りです。"}
    marks: ${marks}
    legend:
      en: >-
        Roll two dice, or follow an arrow straight down: [[rock]] **rock** a rival back to the summit,
        or [[trampoline]] **trampoline** onto a pawn of your own.
      ja: "サイコロ2個で進むか、矢印の真下へ。[[rock]]**落石**で相手を頂上へ戻すか、[[trampoline]]**トランポリン**で自分の駒のところへ降ります。"
  - kind: pawns
    name: {en: 12 pawns, ja: 駒 12個}
    note: {en: Three in each of four colours., ja: 4色が3個ずつあります。}
    count: 3
    width: 13
  - kind: item
    name: {en: 2 dice, ja: サイコロ 2個}
    note: {en: Any ordinary ones., ja: ふつうのものを用意します。}
    symbols: [die5, die2]

moves:
  throw:
    en: "{player} <chooses|choose> the dice"
    ja: "{player}がサイコロを<選びます|選ぶ>"
  "{number}+{number2}":
    en: "{player} <moves|move> a pawn {number2} forward from mark {number}"
    ja: "{player}が目盛り{number}の駒を{number2}<進めます|進める>"
  "{number}-{number2}":
    en: "{player} <moves|move> a pawn {number2} back from mark {number}"
    ja: "{player}が目盛り{number}の駒を{number2}<戻します|戻す>"
  "{number}+{number2} {rest}":
    en: "{player} <moves|move> a pawn {number2} forward from mark {number}, then {rest}"
    ja: "{player}が目盛り{number}の駒を{number2}進め、{rest}"
  "{number}-{number2} {rest}":
    en: "{player} <moves|move> a pawn {number2} back from mark {number}, then {rest}"
    ja: "{player}が目盛り{number}の駒を{number2}戻し、{rest}"
  rock:
    en: "{player} <drops|drop> a rock from mark {from} onto mark {to}"
    ja: "{player}が目盛り{from}から目盛り{to}へ岩を<落とします|落とす>"
  rock-on:
    en: "{player} <drops|drop> a rock from mark {from} onto {victim}’s pawn at mark {to}"
    ja: "{player}が目盛り{from}から目盛り{to}の{victim}の駒へ岩を<落とします|落とす>"
  trampoline:
    en: "{player} <jumps|jump> from mark {from} down to a trampoline at mark {to}"
    ja: "{player}が目盛り{from}の駒を目盛り{to}のトランポリンへ<飛び降りさせます|飛び降りさせる>"

events:
  out:
    en: "{seat} gets <a pawn|{count} pawns> out"
    ja: "{seat}の駒が{count}個、塔の外へ出ます"
  rock:
    en: "{seat}’s <pawn goes|pawns go> back to the summit"
    ja: "{seat}の駒は頂上へ戻ります"
