format: 1
captions: strict
figures:
  - id: cover
    position:
      a: {life: 31, soldiers: [knight KS QH 9D, archer JC 4H], hand: [2C, 7S, 8H]}
      b: {life: 26, soldiers: [triple QS QD QC], traps: [AH, shield 5C 6C], hand: [3D, KH]}
    moves: [attack KS JC 7S]
    viewer: a
    panels: after
    expect: {phase: defence, attack: [KS, JC, 7S]}
    caption:
      en: A knight and an archer march on a well-prepared enemy.
      ja: ナイトとアーチャーが、守りを固めた敵陣に攻めかかります。

  - id: deal
    sheet: false
    setup: [deal KS, deal 3D, deal 4H, deal QC, deal 7S, deal 8D, deal AC, deal 10H, deal 9D]
    moves: [deal JH, deal QH]
    viewer: a
    panels: after
    numbers: false
    shows: [deal, draw]
    expect: {phase: main, a: {life: 40, hand: [AC, 4H, 7S, 9D, QH, KS]}, b: {hand: [3D, 8D, 10H, JH, QC]}}
    caption:
      en: >-
        Each player was dealt ${five are after.b.hand} cards. ${A is opponent} goes first, and has drawn a
        ${sixth are after.a.hand}.
      ja: ${5 are after.b.hand}枚ずつ配り終え、先手の${opponent}が${6 are after.a.hand}枚目を引いたところです。

  - id: action
    position: {a: {hand: [4H, 7S, KS]}}
    setup: [fighter KS]
    refused: {move: equip KS 4H, rule: action}
    expect: {a: {spent: true}}
    caption:
      en: A has just deployed a fighter. That was the action, so the weapon must wait a turn.
      ja: Aさんはファイターを配置したところです。行動を使ったので、武器を持たせるのは次の手番になります。

  - id: deploy
    position: {a: {hand: [KS]}}
    moves: [fighter KS, end, deal JH, archer JH]
    panels: after
    numbers: false
    shows: [deploy]
    expect: {a: {soldiers: [fighter KS]}, b: {soldiers: [archer JH], hand: []}}
    caption:
      en: >-
        A deploys a fighter, and on the next turn ${B is opponent} deploys an archer. Unarmed, each has power
        ${after.power.a}.
      ja: Aさんがファイターを、次の手番に${opponent}がアーチャーを配置しました。武器がないので、攻撃力はどちらも${after.power.a}です。

  - id: equip
    position: {a: {soldiers: [fighter KS], hand: [4H, 9D]}}
    moves: [equip KS 4H]
    shows: [equip]
    expect: {a: {soldiers: [fighter KS 4H]}, power: {a: 4}}
    caption:
      en: The ${[[4H]] is moves.0.1} becomes the fighter’s weapon, and gives it power ${after.power.a}.
      ja: ${[[4H]] is moves.0.1}を武器にして、ファイターの攻撃力が${after.power.a}になります。

  - id: weapon-limit
    position: {a: {soldiers: [fighter KS 4H], hand: [9D, QH]}}
    refused: {move: equip KS 9D, rule: weapon-limit}
    caption:
      en: The ${[[9D]] is refused.1} is too heavy for a fighter.
      ja: ${[[9D]] is refused.1}は、ファイターには重すぎて持てません。

  - id: upgrade
    position: {a: {soldiers: [fighter KS 4H], hand: [9D, QH]}}
    moves: [upgrade KS QH]
    shows: [upgrade]
    expect: {a: {soldiers: [knight KS QH 4H]}}
    caption:
      en: A second court card turns the fighter into a knight. Its power is still ${after.power.a}.
      ja: ${2 are after.a.soldiers as KS QH}枚目の絵札で、ファイターがナイトになります。攻撃力は${after.power.a}のままです。

  - id: rearm
    position: {a: {soldiers: [knight KS QH 4H], hand: [9D]}}
    moves: [equip KS 9D]
    shows: [rearm]
    expect: {a: {soldiers: [knight KS QH 9D]}, graveyard: [4H]}
    caption:
      en: >-
        The knight can carry the ${[[9D]] is moves.0.1}. Its power goes from ${before.power.a} to ${after.power.a}, and
        the old weapon is lost.
      ja: ナイトなら${[[9D]] is moves.0.1}を持てます。攻撃力は${before.power.a}から${after.power.a}になり、前の武器は墓場へ行きます。

  - id: third-card
    position: {a: {soldiers: [knight KS QH 4H], hand: [JD]}, b: {soldiers: [triple JS JH JC]}}
    moves: [upgrade KS JD]
    shows: [third-card]
    expect: {a: {soldiers: [royal KS QH JD]}, graveyard: [4H], power: {a: 10, b: 10}}
    caption:
      en: >-
        The jack makes a royal knight of power ${after.power.a}, which drops its weapon. ${B is opponent} has a triple
        knight.
      ja: Jを重ねると攻撃力${after.power.a}のロイヤルナイトになり、武器は手放します。${opponent}の兵士はトリプルナイトです。

  - id: attack
    position: {a: {soldiers: [knight KS QH 9D], hand: [3C, 6S]}, b: {soldiers: [fighter JH 5C], hand: [2D, 8H]}}
    moves: [attack KS 6S]
    viewer: b
    panels: after
    shows: [attack, boost]
    expect: {phase: defence, attack: [KS, 6S], a: {spent: true}}
    caption:
      en: >-
        A attacks with the knight, marked ▶, and a boost. ${B is opponent} can see ${after.power.a} points coming, and
        must guess at the rest.
      ja: Aさんが、▶のナイトと加算札で攻撃します。${opponent}に見えているのは${after.power.a}点分だけで、残りは推測するしかありません。

  - id: damage
    position:
      phase: defence
      turn: b
      attack: [KS, 6S]
      a: {soldiers: [knight KS QH 9D]}
      b: {soldiers: [fighter JH 5C]}
    moves: [defend JH]
    panels: after
    shows: [defend, damage]
    expect: {totals: {attack: 15, defence: 5}, damage: 10, b: {life: 30}, graveyard: [6S]}
    caption:
      en: >-
        B defends with the fighter alone, and ${A is opponent}’s boost turns out to be a ${6 is 6S}. It is
        ${after.totals.attack} against ${after.totals.defence}, so B loses ${after.damage} life.
      ja: Bさんはファイターだけで防御します。${opponent}の加算札は${6 is 6S}でした。${after.totals.attack}対${after.totals.defence}で、Bさんは生命点を${after.damage}失います。

  - id: borrow
    position:
      phase: defence
      turn: b
      attack: [KS]
      a: {soldiers: [knight KS QH 9D]}
      b: {soldiers: [fighter JH 5C], hand: [8H]}
    moves: [defend JH 8H]
    panels: after
    shows: [borrow, damage]
    expect: {totals: {attack: 9, defence: 13}, a: {life: 36}, b: {life: 40, spent: true}}
    caption:
      en: >-
        ${A is opponent} attacks with no boost, and B adds an ${8 is 8H}. The attacker loses ${after.damage} life, but B
        will have no action next turn.
      ja: ${opponent}は加算札なしで攻撃し、Bさんが${8 is 8H}を加えました。攻撃した側が${after.damage}点を失いますが、Bさんは次の手番に行動できません。

  - id: shot
    position: {a: {soldiers: [gunner QS JD 10H]}}
    moves: [attack QS, defend]
    panels: after
    numbers: false
    shows: [shot]
    expect: {a: {soldiers: [gunner QS JD]}, b: {life: 30}, graveyard: [10H]}
    caption:
      en: >-
        The gunner has fired its ${[[10H]] is shown} for ${after.damage} damage, and is left with power ${after.power.a}
        until it is armed again.
      ja: 大砲師は${[[10H]] is shown}で${after.damage}点のダメージを与えますが、次の武器を持つまで攻撃力は${after.power.a}です。

  - id: one-attack
    position: {a: {soldiers: [knight KS QH 9D, fighter JC 3S]}}
    setup: [attack KS, defend]
    refused: {move: attack JC, rule: one-attack}
    expect: {b: {life: 31}, attacked: true}
    caption:
      en: The knight has attacked. The fighter could have joined it, but cannot attack afterwards.
      ja: ナイトが攻撃を終えました。ファイターは一緒になら攻撃できましたが、あとから攻撃することはできません。

  - id: set-trap
    position: {a: {traps: [AH], hand: [6S, 6D, 9C]}}
    moves: [set 6S 6D]
    viewer: a
    panels: after
    shows: [set-trap]
    expect: {a: {traps: [AH, 6S 6D], hand: [9C]}}
    caption:
      en: A sets a pair of sixes beside an ace set earlier. A dashed outline shows that a card lies face down.
      ja: 先に仕掛けたエースの横に、${6 is 6S}のペアを伏せます。ふちが破線のカードは、実際には裏向きです。

  - id: fire
    position:
      phase: defence
      turn: b
      attack: [KS]
      a: {soldiers: [knight KS QH 9D]}
      b: {traps: [AC]}
    moves: [fire AC at KS]
    shows: [fire]
    expect: {a: {soldiers: []}, b: {traps: []}, attack: [], graveyard: [AC, KS, QH, 9D]}
    caption:
      en: B fires an ace at the attacking knight. Trap, knight and weapon all go to the graveyard.
      ja: Bさんが、攻めてきたナイトにエースのトラップを発動します。トラップもナイトも武器も墓場へ行きます。

  - id: trap-proof
    position:
      phase: defence
      turn: b
      attack: [JC]
      a: {soldiers: [archer JC 5H]}
      b: {traps: [AC]}
    refused: {move: fire AC at JC, rule: trap-proof}
    caption:
      en: The archer is out of the trap’s reach.
      ja: アーチャーには、トラップが届きません。

  - id: bolt
    sheet: false
    position: {a: {hand: [JOKER]}, b: {soldiers: [gunner QS JD 10H]}}
    moves: [cast JOKER at QS]
    shows: [cast, bolt]
    expect: {b: {soldiers: []}, graveyard: [JOKER, QS, JD, 10H]}
    caption:
      en: Bolt destroys a gunner, which no trap could touch.
      ja: トラップの効かない大砲師も、雷撃なら破壊できます。

  - id: magic-proof
    position: {a: {hand: [JOKER]}, b: {soldiers: [royal KS QH JD]}}
    refused: {move: cast JOKER at KS, rule: magic-proof}
    caption:
      en: A cannot cast Bolt at a royal knight.
      ja: ロイヤルナイトに雷撃は使えません。

  - id: disarm
    position: {a: {hand: [7S, 7H, 7C]}, b: {traps: [AD]}}
    moves: [cast 7S 7H 7C at 1]
    viewer: a
    shows: [disarm]
    expect: {b: {traps: []}, graveyard: [7S, 7H, 7C, AD]}
    caption:
      en: ${Three are moves.0 as 7S 7H 7C} sevens remove ${B is opponent}’s set card, which turns out to be an ace.
      ja: ${7 is 7S}のスリーカードで、${opponent}の伏せ札を取り除きます。正体はエースでした。

  - id: set-spell
    position: {a: {traps: [JOKER], hand: [KD]}, b: {soldiers: [fighter JH 5C]}}
    moves: [cast JOKER at JH, fighter KD]
    numbers: false
    shows: [set-spell]
    expect: {a: {traps: [], soldiers: [fighter KD]}, b: {soldiers: []}}
    caption:
      en: A casts Bolt, which was set on an earlier turn, and still has the action to deploy a fighter.
      ja: 前の手番に伏せておいた雷撃を使います。行動は残っているので、同じ手番にファイターも配置できます。

  - id: supply
    position: {turn: b, a: {traps: [supply 4S 5H 6D]}}
    moves: [end, deal 9C, deal KH]
    numbers: false
    shows: [timer, supply]
    expect: {phase: main, a: {traps: [supply 5H 6D], hand: [9C, KH]}, graveyard: [4S]}
    caption:
      en: >-
        ${A is opponent}’s turn begins. Supply loses a card and ${A is opponent} draws ${after.a.hand.count}. It
        will work on ${two are after.a.traps as 5H 6D} more turns.
      ja: ${opponent}の手番が始まります。補給のカードが1枚減り、${after.a.hand.count}枚引きます。効果はあと${2 are after.a.traps as 5H 6D}回続きます。

  - id: shield
    position: {a: {soldiers: [knight KS QH 9D]}, b: {traps: [shield 5C 6C 7C]}}
    moves: [attack KS, defend]
    panels: after
    numbers: false
    shows: [shield]
    expect: {totals: {attack: 9, defence: 0}, damage: 0, b: {life: 40}}
    caption:
      en: The attack wins by ${after.totals.attack}, but ${B is opponent} is shielded and stays on ${after.b.life}.
      ja: 攻撃が${after.totals.attack}上回りますが、結界に守られた${opponent}の生命点は${after.b.life}のままです。

  - id: doom
    position: {turn: b, a: {traps: [doom 3H]}, b: {soldiers: [archer JC 5H, royal KS QH JD]}}
    moves: [end]
    shows: [doom, magic-proof]
    expect: {a: {traps: []}, b: {soldiers: [royal KS QH JD]}, graveyard: [3H, JC, 5H]}
    caption:
      en: ${A is opponent}’s turn begins, and the last card of Doom goes. Only the royal knight survives.
      ja: ${opponent}の手番が始まり、破滅の最後の1枚がなくなります。生き残るのはロイヤルナイトだけです。

  - id: victory
    position:
      a: {life: 12, soldiers: [knight KS QH 9D, archer JC 5H], hand: [8S]}
      b: {life: 7, soldiers: [fighter KD 4C], traps: [AD], hand: [2H]}
    moves: [attack KS JC 8S, fire AD at KS, defend KD 2H]
    numbers: false
    shows: [victory]
    expect: {totals: {attack: 13, defence: 6}, b: {life: 0}, result: {winner: a}}
    caption:
      en: >-
        Even without the knight it is ${after.totals.attack} against ${after.totals.defence}. ${B is opponent} loses the
        last ${after.damage} life, and A wins.
      ja: ナイトを失っても${after.totals.attack}対${after.totals.defence}です。${opponent}は残りの${after.damage}点を失い、Aさんが勝ちます。

  - id: reshuffle
    position: {a: {life: 18, hand: [4D]}, b: {life: 23, hand: [7C]}, stock: []}
    moves: [end]
    shows: [reshuffle]
    expect: {reshuffled: true, graveyard: [], turn: b, phase: draw}
    caption:
      en: ${B is opponent} must draw, but the stock is empty. The graveyard becomes the new stock.
      ja: ${opponent}が引く手番ですが、山札がありません。墓場を混ぜて山札にします。

  - id: exhausted
    position: {a: {life: 14, soldiers: [fighter KS 4H]}, b: {life: 9, soldiers: [archer JC 5H]}, stock: [], reshuffled: true}
    moves: [end]
    panels: after
    shows: [exhausted]
    expect: {result: {winner: a}}
    caption:
      en: >-
        The second stock is empty too when ${B is opponent} must draw. A wins by ${after.a.life} life to
        ${after.b.life}.
      ja: ${opponent}が引く手番に、作り直した山札も尽きていました。生命点${after.a.life}対${after.b.life}で、Aさんの勝ちです。
