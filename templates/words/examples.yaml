# Words of worked examples, puzzles and game records. {0} is usually a player, and {1} a move.
answer-to: {en: "Answer to {0}", ja: "{0}の答え"}
told-entry: {en: "({0})\u00a0{1}", ja: "（{0}）{1}"}
told-quote: {en: "“{0}”", ja: "「{0}」"}
told-and: {en: "{0} and {1}", ja: "{0}と{1}"}
told-list: {en: "{0} and {1}", ja: "{0}、{1}"}
told-play: {en: "{0} plays {1}.", ja: "{0}が{1}を選びます。"}
told-does: {en: "{0} {1}", ja: "{0}が{1}"}
told-somebody: {en: a player, ja: 誰か}
told-moves: {en: "{0} moves.", ja: "{0}の手です。"}
told-point: {en: "{player} <plays|play> {point}", ja: "{player}が{point}に<打ちます|打つ>"}
told-pass: {en: "{player} <passes|pass>", ja: "{player}がパス<します|する>"}
told-roll: {en: "the dice show {dice}", ja: "サイコロの目は{dice}<です|>"}
told-die: {en: "the die shows {die}", ja: "サイコロの目は{die}<です|>"}
told-card: {en: "the next card is {card}", ja: "次のカードは{card}<です|>"}
told-cards: {en: "the next cards are {cards}", ja: "次のカードは{cards}<です|>"}
told-dealt: {en: "{card} is dealt", ja: "{card}が配られます"}
told-unseen-card: {en: a hidden card, ja: 見えないカード}
told-unseen-cards: {en: "{0} hidden cards", ja: "見えないカード{0}枚"}
told-chance: {en: "Chance gives {1}.", ja: "運で決まった結果は{1}です。"}
told-report: {en: "The players report {1}.", ja: "{1}という報告があります。"}
told-acts: {en: "The rule {0} applies.", ja: "ここでルール{0}が適用されます。"}
told-act: {en: "The rules {0} apply.", ja: "ここでルール{0}が適用されます。"}
told-forbids: {en: "{0} cannot play {1}: the rule “{2}” forbids it.", ja: "ルール「{2}」により、{0}は{1}を選べません。"}
told-cannot: {en: "{0} cannot {1}.", ja: "{0}は{1}ことはできません。"}
told-forbids-own: {en: "{0} cannot {1}: the rule “{2}” forbids it.", ja: "ルール「{2}」により、{0}は{1}ことはできません。"}
told-excludes: {en: "The rule “{2}” does not allow {1} here.", ja: "ルール「{2}」により、ここで{1}は認められません。"}
told-captured: {en: "{seat} captures <a piece|{count} pieces>", ja: "{seat}は駒を{count}個取ります"}
told-captured-stone: {en: "{seat} captures <a stone|{count} stones>", ja: "{seat}は石を{count}個取ります"}
told-captured-die: {en: "{seat} captures <a die|{count} dice>", ja: "{seat}はサイコロを{count}個取ります"}
told-captured-card: {en: "{seat} takes <a card|{count} cards>", ja: "{seat}はカードを{count}枚取ります"}
told-removed: {en: "<a piece leaves|{count} pieces leave> the board", ja: "駒が{count}個、盤から離れます"}
told-flipped: {en: "<a piece turns|{count} pieces turn> over", ja: "駒が{count}個、裏返ります"}
told-promoted: {en: "the <piece|pieces> on {places} <is|are> promoted", ja: "{places}の駒が成ります"}
told-scored: {en: "{seat} scores {count}", ja: "{seat}は{count}点を得ます"}
told-lost: {en: "{seat} loses {count}", ja: "{seat}は{count}を失います"}
told-win: {en: "{0} wins.", ja: "{0}の勝ちです。"}
told-shared: {en: "{0} share the win.", ja: "{0}の同時勝利です。"}
told-no-winner: {en: The game ends with no winner., ja: 勝者なしでゲームが終わります。}
puzzle-win-1: {en: "{0} to play and win at once.", ja: "{0}の番です。1手で勝ってください。"}
puzzle-win: {en: "{0} to play and win in {1} moves.", ja: "{0}の番です。自分の{1}手目までに勝ってください。"}
puzzle-capture-1: {en: "{0} to play and capture in one move.", ja: "{0}の番です。1手で相手を取ってください。"}
puzzle-capture: {en: "{0} to play and capture in {1} moves.", ja: "{0}の番です。自分の{1}手目までに相手を取ってください。"}

# Directions on a board, as the reader sees it.
direction-n: {en: upwards, ja: 上}
direction-ne: {en: up and to the right, ja: 右上}
direction-e: {en: to the right, ja: 右}
direction-se: {en: down and to the right, ja: 右下}
direction-s: {en: downwards, ja: 下}
direction-sw: {en: down and to the left, ja: 左下}
direction-w: {en: to the left, ja: 左}
direction-nw: {en: up and to the left, ja: 左上}
symbol-die1: {en: "1", ja: "1"}
symbol-die2: {en: "2", ja: "2"}
symbol-die3: {en: "3", ja: "3"}
symbol-die4: {en: "4", ja: "4"}
symbol-die5: {en: "5", ja: "5"}
symbol-die6: {en: "6", ja: "6"}
symbol-black-die1: {en: "1", ja: "1"}
symbol-black-die2: {en: "2", ja: "2"}
symbol-black-die3: {en: "3", ja: "3"}
symbol-black-die4: {en: "4", ja: "4"}
symbol-black-die5: {en: "5", ja: "5"}
symbol-black-die6: {en: "6", ja: "6"}
