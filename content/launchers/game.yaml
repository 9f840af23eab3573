format: 1
title: {en: Launchers, ja: 発射台《はっしゃだい》}
goal:
  en: Build launchers, bombs and flamethrowers out of stones, and chain them to get ${margin} prisoners ahead.
  ja: 石で発射台、ボム、火炎放射を組み立て、連鎖させて取り石${margin}個の差をつけましょう。
engine: launchers
settings: {repetition: true}
minutes: 15-30
needs: [go-set]
cover: cover
emblem: emblem

words:
  rounds: {en: "{0}’s rack", ja: "{0}の弾"}
  in-the-air: {en: In the air, ja: 飛んでいる弾}
  option-margin: {en: Lead that wins, ja: 勝ちになる差}
  option-rack: {en: Rounds in a rack, ja: 弾置き場の弾数}
  option-repetition: {en: Repetition ends the game, ja: 同じ局面の繰り返しで終了}

terms:
  - name: {en: Round, ja: 弾《たま》}
    meaning: {en: A stone of your colour that is waiting to be fired or is in the air., ja: 撃つために用意した、または飛んでいる自分の色の石。}
    rule: load
  - name: {en: Rack, ja: 弾置《たまお》き場《ば》}
    meaning: {en: "Where you keep your rounds, in plain view.", ja: 補充した弾を、相手に見えるように置く場所。}
    rule: load
  - name: {en: Device, ja: 仕掛《しか》け}
    meaning: {en: "A launcher, bomb or flamethrower made of your own stones.", ja: 自分の石で作った発射台、ボム、火炎放射。}
    rule: fire
  - name: {en: Switch, ja: スイッチ}
    meaning: {en: The point on which a round sets off a device., ja: 弾が来ると仕掛けが作動する点。}
    rule: fire
  - name: {en: Path, ja: 軌道《きどう》}
    meaning: {en: "The points ahead of a launched round, up to the first enemy stone or the edge.", ja: 発射した弾が、最初の相手の石か盤の端までに通る点。}
    rule: launcher
  - name: {en: Run, ja: 列《れつ》}
    meaning: {en: "An unbroken line of one colour along a row, a column or a diagonal.", ja: 縦、横、斜めにすき間なく並んだ同じ色の石。}
    rule: flame
  - name: {en: Chain, ja: 連鎖《れんさ》}
    meaning: {en: Several devices set off by one round., ja: 1発の弾で、仕掛けを続けて作動させること。}
    rule: chain

parts:
  - kind: board
    name: {en: 1 board, ja: 盤 1枚}
    note: {en: "${size} × ${size} lines. Stones go on the crossings.", ja: "${size}路盤です。石は線の交点に置きます。"}
    size: ${size}
  - kind: stones
    name: {en: Stones, ja: 黒石と白石}
    note:
      en: "${size * size // 2 + 8 + margin + rack} of each colour."
      ja: "各${size * size // 2 + 8 + margin + rack}個です。"
    count: ${size * size // 2 + 8 + margin + rack}
  - kind: form
    id: racks
    name: {en: 2 racks, ja: 弾置き場 2枚}
    note: {en: "One each, for up to ${rack} rounds.", ja: "1人1枚です。弾を${rack}発まで置けます。"}
    size: ["${max(95, 26 * min(rack, 7) + 10)}", "${50 + 27 * ((rack - 1) // 7)}"]
    stock: card
    variants:
      - title: {en: Black’s rack, ja: 黒の弾置き場}
        blocks:
          - track: {first: 1, last: "${rack}", columns: "${min(rack, 7)}"}
      - title: {en: White’s rack, ja: 白の弾置き場}
        blocks:
          - track: {first: 1, last: "${rack}", columns: "${min(rack, 7)}"}
  - kind: form
    id: devices
    name: {en: 1 device card, ja: 仕掛けカード 1枚}
    note: {en: Keep it beside the board., ja: 盤の横に置いておきます。}
    size: half
    stock: card
    title: {en: Devices, ja: 仕掛け}
    blocks:
      - columns:
          - - heading: {en: Launcher, ja: 発射台}
              align: centre
            - figure: card-launcher
            - text:
                en: Two stones, one on each side of the switch. The round flies at right angles to them, and replaces the first enemy.
                ja: スイッチの両側に2個。弾は直角に飛び、最初の相手の石と入れ替わります。
          - - heading: {en: Bomb, ja: ボム}
              align: centre
            - figure: card-bomb
            - text:
                en: Four stones in a + or × round the switch. Each flies outward, and replaces an enemy that it meets.
                ja: スイッチを囲む十字か×字の4個。外へ飛び、当たった相手の石と入れ替わります。
          - - heading: {en: Flamethrower, ja: 火炎放射}
              align: centre
            - figure: card-flame
            - text:
                en: Three stones in a line, with a switch just past each end. It takes one enemy run that starts next to the switch.
                ja: 一直線の3個の先がスイッチ。そのとなりから始まる相手の列を1つ取ります。
      - text:
          en: "**Each turn:** place, load or fire. A launched round may fire another switch on its path. A lead of ${margin} wins. If ${if repetition}a position comes up a third time, or ${end}a player cannot move, the game ends and any lead wins."
          ja: "**手番**は、置く、補充、撃つのどれか1つ。弾は軌道上のスイッチへ連鎖できます。${margin}個差で勝ちです。${if repetition}同じ局面が3回現れたときと、${end}何もできないときは、取り石の多いほうが勝ちます。"
        align: centre

moves:
  place:
    en: "{player} <places|place> a stone on {place}"
    ja: "{player}が{place}に石を<置きます|置く>"
  launch:
    en: "{player} <launches|launch> a round from {place}, {direction}"
    ja: "{player}が{place}から{direction}へ弾を<撃ちます|撃つ>"
  "{point}:bomb+":
    en: "{player} <sets|set> off the + bomb at {point}"
    ja: "{player}が{point}で十字のボムを<爆発させます|爆発させる>"
  "{point}:bombx":
    en: "{player} <sets|set> off the × bomb at {point}"
    ja: "{player}が{point}で斜めのボムを<爆発させます|爆発させる>"
  "{point}:flame-{direction}":
    en: "{player} <throws|throw> flame from {point}, {direction}"
    ja: "{player}が{point}から{direction}へ火炎を放射<します|する>"
  load:
    en: "{player} <loads|load> a round"
    ja: "{player}が弾を補充<します|する>"
  stop:
    en: "{player} <lets|let> the round fly on"
    ja: "{player}が弾をそのまま<飛ばします|飛ばす>"
