# Words of worked examples, puzzles and game records. {0} is usually a player, and {1} a move.
answer-to: {en: "Answer to {0}", ja: "{0}の答え"}
told-gap: {en: "\u00a0 ", ja: "\u3000"}
told-entry: {en: "{0}.\u00a0{1}", ja: "{0}.\u00a0{1}"}
told-by: {en: "{0}\u00a0{1}", ja: "{0}\u00a0{1}"}
told-quote: {en: "“{0}”", ja: "「{0}」"}
told-and: {en: "{0} and {1}", ja: "{0}と{1}"}
told-play: {en: "{0} plays {1}.", ja: "{0}が{1}を選びます。"}
told-point: {en: "{0} plays {1}.", ja: "{0}が{1}に打ちます。"}
told-pass: {en: "{0} passes.", ja: "{0}がパスします。"}
told-roll: {en: "The dice show {1}.", ja: "サイコロの目は{1}です。"}
told-die: {en: "The die shows {1}.", ja: "サイコロの目は{1}です。"}
told-card: {en: "The next card is {1}.", ja: "次のカードは{1}です。"}
told-chance: {en: "Chance gives {1}.", ja: "運で決まった結果は{1}です。"}
told-report: {en: "The players report {1}.", ja: "{1}という報告があります。"}
told-settings: {en: "This game has {0}.", ja: "{0}の設定での例です。"}
told-sequence: {en: "The moves are {0}.", ja: "{0}と進みます。"}
told-acts: {en: "The rule {0} applies.", ja: "ここでルール{0}が適用されます。"}
told-act: {en: "The rules {0} apply.", ja: "ここでルール{0}が適用されます。"}
told-forbids: {en: "{0} cannot play {1}: the rule “{2}” forbids it.", ja: "ルール「{2}」により、{0}は{1}を選べません。"}
told-forbids-point: {en: "{0} cannot play {1}: the rule “{2}” forbids it.", ja: "ルール「{2}」により、{0}は{1}に打てません。"}
told-forbids-pass: {en: "{0} cannot pass: the rule “{2}” forbids it.", ja: "ルール「{2}」により、{0}はパスできません。"}
told-excludes: {en: "The rule “{2}” does not allow {1} here.", ja: "ルール「{2}」により、ここで{1}は認められません。"}
told-prisoner: {en: "{0} gains a prisoner.", ja: "{0}は1個を獲得します。"}
told-prisoners: {en: "{0} gains {1} prisoners.", ja: "{0}は{1}個を獲得します。"}
told-win: {en: "{0} wins.", ja: "{0}の勝ちです。"}
told-shared: {en: "{0} share the win.", ja: "{0}の同時勝利です。"}
told-no-winner: {en: The game ends with no winner., ja: 勝者なしでゲームが終わります。}
puzzle-win-1: {en: "{0} to play and win at once.", ja: "{0}の番です。1手で勝ってください。"}
puzzle-win: {en: "{0} to play and win in {1} moves.", ja: "{0}の番です。自分の{1}手目までに勝ってください。"}
puzzle-capture-1: {en: "{0} to play and capture in one move.", ja: "{0}の番です。1手で相手を取ってください。"}
puzzle-capture: {en: "{0} to play and capture in {1} moves.", ja: "{0}の番です。自分の{1}手目までに相手を取ってください。"}
