format: 1
captions: strict
figures:
  - id: cover
    edition: boss
    set: {players: 3}
    position:
      board: |
        ? ? ? ? ? ?
        ? L B ? ? ?
        . . . ? T ?
        W ? . ? L ?
        . T . . . ?
        S . . ? ? ?
      at: {red: C4, blue: E2, yellow: A4}
      armed: [yellow]
    panels: after
    coordinates: false
    expect:
      face_down: 19
    caption:
      en: ${Three is players} heroes deep in the dungeon.
      ja: ${3 is players}人の勇者が迷宮の奥へ進んでいます。

  - id: tiles
    equipment: {part: tiles, drawing: key}
    caption:
      en: Every kind of tile.
      ja: タイルの全種類です。

  - id: fold-pawn
    sheet: false
    equipment: {part: pawns, drawing: assembly}
    caption:
      en: Fold each pawn into a triangle. Glue or tape one end flap over the other to make its base.
      ja: 駒は三角形に折ります。両端を重ねて、のりかテープで留めると底になります。

  - id: set-up
    panels: after
    expect:
      face_down: 35
      at: {red: A1, blue: A1}
    caption:
      en: The dungeon at the start of a game for ${two is players}. Only the start tile lies face up.
      ja: ${2 is players}人で遊ぶときの最初の配置です。表向きなのはスタートだけです。

  - id: explore
    position:
      board: |
        ? ? ? ?
        ? ? ? ?
        ? ? ? ?
        S ? ? ?
    moves: [B1, find floor, A2, find link]
    numbers: false
    crop: A1-D3
    shows: [step, explore]
    expect:
      at: {red: B1, blue: A2}
      treasure: {red: 0, blue: 0}
      turn: red
      board: |
        ? ? ? ?
        ? ? ? ?
        L ? ? ?
        S . ? ?
    caption:
      en: Red [[pawn1]] steps to B1 and turns up plain floor. ${opponent} [[pawn2]] steps to A2 and turns up a link.
      ja: 赤[[pawn1]]がB1へ進むと、ただの床でした。${青[[pawn2]] is opponent}がA2へ進むと、リンクが出ました。

  - id: diagonal
    position:
      board: |
        ? ? ? ?
        ? ? ? ?
        L . ? ?
        S . ? ?
      at: {red: B2, blue: A1}
    refused: {move: C3, rule: step}
    overlay: [legal]
    crop: A1-D3
    caption:
      en: >-
        Red [[pawn1]] may step to the framed tiles ${B3 is legal}, ${C2 is legal}, ${B1 is legal} or ${A2 is legal}.
        ${C3 is refused} meets ${B2 is red} only at a corner, so it cannot be reached in one turn.
      ja: 赤[[pawn1]]が進めるのは、枠のついた${B3 is legal}、${C2 is legal}、${B1 is legal}、${A2 is legal}の${4 are legal}枚です。${C3 is refused}は${B2 is red}と角でしか接していないので、1手番では行けません。

  - id: take
    position:
      board: |
        ? ? ? ?
        ? ? ? ?
        . . ? ?
        S . ? ?
      at: {red: B2, blue: A2}
    moves: [C2, find treasure]
    numbers: false
    crop: A1-D3
    shows: [take, gap]
    expect:
      at: {red: C2, blue: A2}
      treasure: {red: 1, blue: 0}
      turn: blue
    caption:
      en: >-
        Red [[pawn1]] finds a treasure on C2, announces it and takes it. A spare floor tile fills the gap.
      ja: "赤[[pawn1]]はC2で宝を見つけ、宣言して取りました。空いた場所は予備の床で埋めます。"

  - id: link
    position:
      board: |
        ? ? ? ?
        ? ? ? L
        L ? . .
        S . . ?
      at: {red: A2, blue: D2}
      treasure: {blue: 1}
    moves: [jump D3]
    crop: A1-D3
    shows: [link]
    expect:
      at: {red: D3, blue: D2}
      turn: blue
    caption:
      en: >-
        ${Two are filled at A2 D3} links lie face up, so Red [[pawn1]] jumps from ${A2 is before.red} to
        ${D3 is moves.0} in one turn.
      ja: リンクが${2 are filled at A2 D3}枚表になっているので、赤[[pawn1]]は1手番で${A2 is before.red}から${D3 is moves.0}へジャンプできます。

  - id: trap
    position:
      board: |
        ? ? ? ?
        ? ? ? ?
        . . ? ?
        S . . ?
      at: {red: C1, blue: A2}
    moves: [C2, find trap]
    numbers: false
    crop: A1-D3
    shows: [trap]
    expect:
      at: {red: A1, blue: A2}
      turn: blue
      board: |
        ? ? ? ?
        ? ? ? ?
        . . T ?
        S . . ?
    caption:
      en: >-
        Red [[pawn1]] steps to C2 and turns up Back to start. The pawn returns to ${A1 is red}, and the tile stays face
        up.
      ja: 赤[[pawn1]]が${C2 is moves.0}をめくると、「スタートへ戻る」でした。駒は${A1 is red}へ戻り、タイルは表のまま残ります。

  - id: sprung
    position:
      board: |
        ? ? ? ?
        ? ? ? ?
        . . T ?
        S . . ?
      at: {red: C1, blue: B2}
      turn: blue
    moves: [C2, C2]
    numbers: false
    crop: A1-D3
    shows: [sprung, share]
    expect:
      at: {red: C2, blue: C2}
      turn: blue
    caption:
      en: >-
        The trap on ${C2 is moves.0} is already face up. Blue [[pawn2]] and then ${Red [[pawn1]] is opponent} step onto
        it safely, and share the tile.
      ja: ${C2 is moves.0}のわなは、すでに表になっています。青[[pawn2]]、${赤[[pawn1]] is opponent}の順に入っても戻されず、${2 is players}人が同じタイルに立ちます。

  - id: last-treasure
    position:
      board: |
        ? ? ? ? ? ?
        ? . . ? ? ?
        ? . . L ? ?
        L . ? . ? ?
        . . T . . .
        S . . . . .
      at: {red: A3, blue: B5}
      treasure: {red: 2, blue: 2}
      round: 14
    moves: [jump D4, B6, find floor, E4, find treasure]
    numbers: false
    panels: after
    shows: [last-treasure]
    expect:
      treasure: {red: 3, blue: 2}
      at: {red: E4, blue: B6}
      result: {winner: red}
      board: |
        ? . ? ? ? ?
        ? . . ? ? ?
        ? . . L . ?
        L . ? . ? ?
        . . T . . .
        S . . . . .
    caption:
      en: >-
        Red [[pawn1]] finds the last treasure on ${E4 is moves.3}, and wins by ${after.treasure.red} to
        ${after.treasure.blue}. The ${after.face_down} tiles that are still face down no longer matter.
      ja: 赤[[pawn1]]が${E4 is moves.3}で最後の宝を見つけ、${after.treasure.red}対${after.treasure.blue}で勝ちました。裏向きの${after.face_down}枚は、めくらずに終わります。

  - id: time
    position:
      board: |
        ? ? ? ?
        L . ? ?
        . . T ?
        S . . ?
      at: {red: B3, blue: C1}
      treasure: {red: 2, blue: 1}
      turn: blue
      round: 60
    moves: [D1, find floor]
    numbers: false
    panels: after
    crop: A1-D3
    shows: [time]
    expect:
      at: {red: B3, blue: D1}
      result: {winner: red}
      treasure: {red: 2, blue: 1}
      board: |
        ? ? ? ?
        L . ? ?
        . . T ?
        S . . .
    caption:
      en: >-
        Blue [[pawn2]] takes the last turn of round ${rounds}.
        ${Two is treasures - after.treasure.red - after.treasure.blue} treasures are never found, and ${opponent}
        [[pawn1]] wins by ${after.treasure.red} to ${after.treasure.blue}.
      ja: 青[[pawn2]]が${rounds}ラウンド目の最後の手番を終えました。宝が${2 is treasures - after.treasure.red - after.treasure.blue}枚残ったまま終了し、${after.treasure.red}対${after.treasure.blue}で${opponent}[[pawn1]]の勝ちです。

  - id: weapon
    edition: boss
    position:
      board: |
        ? ? ? ?
        ? ? ? ?
        . ? ? ?
        S . . ?
      at: {red: C1, blue: A2}
    moves: [C2, find boss, A3, find weapon]
    numbers: false
    crop: A1-D3
    shows: [unarmed, weapon]
    expect:
      at: {red: C2, blue: A3}
      armed: [blue]
      result: null
      board: |
        ? ? ? ?
        W ? ? ?
        . ? B ?
        S . . ?
    caption:
      en: >-
        Red [[pawn1]] finds the boss on C2, but has no weapon, so nothing happens. ${Blue [[pawn2]] is opponent} finds
        the weapon on A3 and is armed.
      ja: 赤[[pawn1]]はC2でボスを見つけましたが、武器がないので何も起こりません。${青[[pawn2]] is opponent}はA3で武器を見つけ、武装しました。

  - id: slay
    edition: boss
    position:
      board: |
        ? ? ? ?
        W . ? ?
        . . B ?
        S . . ?
      at: {red: A2, blue: B2}
      armed: [blue]
      turn: blue
    moves: [C2]
    crop: A1-D3
    shows: [slay]
    expect:
      at: {red: A2, blue: C2}
      result: {winner: blue}
    caption:
      en: >-
        ${Red [[pawn1]] is opponent} is on the way to the weapon, but too late. Blue [[pawn2]], who is armed, steps onto
        the boss and wins.
      ja: ${赤[[pawn1]] is opponent}は武器へ向かっていますが、間に合いません。武装した青[[pawn2]]がボスのタイルに入り、勝ちました。

  - id: secret
    edition: duel
    viewer: blue
    position:
      board: |
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        . ? ? ? ? ?
        S . . ? ? ?
      at: {red: C1, blue: A2}
      hands: {blue: [gust]}
    moves: [D1, find companion]
    shows: [secret, gap]
    numbers: false
    panels: after
    crop: A1-D2
    expect:
      at: {red: D1}
      hands: {red: [companion], blue: [gust]}
    caption:
      en: >-
        Red [[pawn1]] has stepped to D1 and taken the tile there. ${Blue [[pawn2]] is opponent}, who holds a gust, sees
        only the back of Red’s tile and the new floor.
      ja: 赤[[pawn1]]がD1へ進み、そこのタイルを取りました。風の魔法を持っている${青[[pawn2]] is opponent}には、赤のタイルの裏と、埋められた床しか見えません。

  - id: fight
    edition: duel
    position:
      board: |
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        . . . ? ? ?
        S . . ? ? ?
      at: {red: B1, blue: C2}
    moves: [C1, attack blue, roll 5 2]
    shows: [attack, fight]
    numbers: false
    panels: after
    crop: A1-D2
    expect:
      at: {red: C1, blue: C2}
      totals: {red: 7, blue: 4}
      life: {red: 8, blue: 5}
    caption:
      en: >-
        Red [[pawn1]] steps next to ${Blue [[pawn2]] is opponent} and attacks. The totals are ${after.totals.red} and
        ${after.totals.blue}, so ${opponent} drops from ${before.life.blue} life to ${after.life.blue}.
      ja: 赤[[pawn1]]が${青[[pawn2]] is opponent}のとなりへ進んで攻撃しました。合計は${after.totals.red}対${after.totals.blue}で、${opponent}の生命点は${before.life.blue}から${after.life.blue}に減ります。

  - id: safe
    edition: duel
    set: {players: 3}
    position:
      board: |
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        . . ? ? ? ?
        S . . ? ? ?
      at: {red: B1, blue: A1, yellow: B2}
      phase: attack
    refused: {move: attack blue, rule: safe}
    crop: A1-D2
    caption:
      en: >-
        Red [[pawn1]] has stepped to ${B1 is red}, next to both rivals. ${Yellow [[pawn3]] is seats.2} can be attacked,
        but ${Blue [[pawn2]] is refused} is safe on the start.
      ja: ${B1 is red}へ進んだ赤[[pawn1]]は、${2 is players - 1}人のどちらにも接しています。赤は${黄[[pawn3]] is seats.2}を攻撃できますが、スタートにいる${青[[pawn2]] is refused}には攻撃できません。

  - id: muster
    edition: duel
    position:
      board: |
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? W . . ? ?
        S . . . ? ?
      at: {red: B2, blue: D2}
      armed: [red]
      hands: {blue: [boost, companion]}
    moves: [C2, attack blue, roll 4 4]
    shows: [boost, companion]
    numbers: false
    panels: after
    crop: A1-D2
    expect:
      at: {red: C2}
      totals: {red: 7, blue: 9}
      life: {red: 6, blue: 8}
      strength: {red: 2, blue: 3}
      used: [boost, companion]
    caption:
      en: >-
        Red [[pawn1]], who is armed, attacks. ${Blue [[pawn2]] is opponent} turns up a boost and a companion, adds
        ${3 is after.strength.blue} for strength and ${2 is companion_bonus} for the help, and wins by
        ${after.totals.blue} to ${after.totals.red}. Red loses ${2 is before.life.red - after.life.red} life.
      ja: 武装した赤[[pawn1]]が攻撃します。${青[[pawn2]] is opponent}は強化と仲間を表にし、強さの${3 is after.strength.blue}と助太刀の${2 is companion_bonus}を足して、${after.totals.blue}対${after.totals.red}で勝ちました。赤は生命点を${2 is before.life.red - after.life.red}失います。

  - id: services
    edition: duel
    position:
      board: |
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        . H ? ? ? ?
        S . . M ? ?
      at: {red: A2, blue: D1}
      life: {red: 3}
      treasure: {blue: 1}
    moves: [B2, buy strength]
    shows: [spring, shop]
    numbers: false
    panels: after
    crop: A1-D2
    expect:
      at: {red: B2, blue: D1}
      life: {red: 5, blue: 8}
      strength: {blue: 3}
      treasure: {blue: 0}
      turn: red
    caption:
      en: >-
        Red [[pawn1]] steps onto the spring and goes from ${before.life.red} life to ${after.life.red}.
        ${Blue [[pawn2]] is opponent} stays in the shop and pays a treasure to raise strength from
        ${before.strength.blue} to ${after.strength.blue}.
      ja: 赤[[pawn1]]は泉に入り、生命点が${before.life.red}から${after.life.red}になりました。${青[[pawn2]] is opponent}はお店にとどまって宝を1枚払い、強さを${before.strength.blue}から${after.strength.blue}に上げました。

  - id: gust
    edition: duel
    position:
      board: |
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        . W ? B ? ?
        S . . . ? ?
      at: {red: A2, blue: D1}
      armed: [blue]
      strength: {blue: 5}
      hands: {red: [gust]}
    moves: [gust blue A1]
    shows: [gust]
    numbers: false
    panels: after
    crop: A1-D2
    expect:
      at: {red: A2, blue: A1}
      used: [gust]
      turn: blue
    caption:
      en: >-
        ${Blue [[pawn2]] is opponent} is armed and one step from the boss. Red [[pawn1]] casts a gust and blows
        ${opponent} back to the start.
      ja: 武装した${青[[pawn2]] is opponent}が、ボスまであと1歩に迫っています。赤[[pawn1]]は風の魔法で、${opponent}をスタートへ吹き飛ばしました。

  - id: fire
    edition: duel
    position:
      board: |
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? . . . ? ?
        S . . ? ? ?
      at: {red: B1, blue: D2}
      life: {red: 4, blue: 2}
      hands: {red: [fire]}
    moves: [fire blue]
    shows: [fire, fall, last-hero]
    numbers: false
    panels: after
    crop: A1-D2
    expect:
      life: {red: 4, blue: 0}
      result: {winner: red}
    caption:
      en: >-
        Red [[pawn1]] casts fire at ${Blue [[pawn2]] is opponent}, who had only ${before.life.blue} life left.
        ${opponent} falls on ${D2 is captured}, and Red is the last hero standing.
      ja: 赤[[pawn1]]が、生命点の残りが${before.life.blue}の${青[[pawn2]] is opponent}に炎の魔法を使いました。${opponent}は${D2 is captured}で脱落し、最後に残った赤の勝ちです。

  - id: boss-fight
    edition: duel
    position:
      board: |
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        ? ? ? ? ? ?
        . W ? B ? ?
        S . . . ? ?
      at: {red: D1, blue: A2}
      armed: [red]
      strength: {red: 4}
      hands: {red: [companion]}
    moves: [D2, attack boss, roll 4 2]
    shows: [boss-fight]
    numbers: false
    panels: after
    crop: A1-D2
    expect:
      totals: {red: 11, boss: 9}
      result: {winner: red}
    caption:
      en: >-
        Red [[pawn1]] steps onto the boss and attacks, with strength ${4 is after.strength.red}, the weapon and a
        companion. ${after.totals.red} beats ${after.totals.boss}, and Red wins the game.
      ja: 赤[[pawn1]]がボスのタイルに入って攻撃します。強さ${4 is after.strength.red}に武器と仲間を加え、${after.totals.red}対${after.totals.boss}でボスを倒して勝ちました。
