# Words of rulebooks. {0} and {1} stand for values.
rulebook: {en: Rulebook, ja: ルールブック}
cover-of: {en: "The cover of {0}", ja: "{0}の表紙"}
rules-sheet: {en: Rules sheet, ja: ルールシート}
edition-of: {en: "{0} edition", ja: "版：{0}"}
in-rulebook: {en: "{0} in the rulebook", ja: "ルールブックの{0}"}
numbers-skip:
  en: Sections are numbered as in the rulebook, so some numbers are skipped.
  ja: 章の番号はルールブックと同じなので、欠番があります。
one-player: {en: 1 player, ja: 1人}
players: {en: "{0} players", ja: "{0}人"}
players-or-more: {en: "{0} or more", ja: "{0}人以上"}
minutes: {en: "{0} min", ja: "{0}分"}
figure: {en: "Figure\u00a0{0}", ja: "図{0}"}
rule: {en: "rule\u00a0{0}", ja: "ルール{0}"}
section: {en: "section\u00a0{0}", ja: "第{0}章"}
on-page: {en: "{0} on page\u00a0{1}", ja: "{1}ページの{0}"}
before: {en: Before, ja: はじめ}
after: {en: After, ja: そのあと}
step: {en: "Step {0}", ja: "手順{0}"}
seen-by: {en: "as {0} sees it", ja: "{0}から見た図"}
term: {en: Term, ja: 用語}
meaning: {en: Meaning, ja: 意味}
rule-heading: {en: Rule, ja: ルール}
edition-original: {en: Original, ja: 原案}
edition-revised: {en: Revised, ja: 改案}
callout-ruling: {en: Editors’ ruling, ja: 編者の裁定}
callout-repair: {en: Editors’ repair, ja: 編者の修正}
callout-why: {en: Editors’ note, ja: 編注}
callout-tip: {en: Tip, ja: ヒント}
callout-example: {en: Example, ja: 例}
callout-safety: {en: Safety, ja: 安全のために}
callout-note: {en: Note, ja: メモ}
callout-important: {en: Important, ja: 重要}
callout-warning: {en: Warning, ja: 警告}
callout-caution: {en: Caution, ja: 注意}
flag-ruling: {en: Editors’ ruling, ja: 編者の裁定}
flag-repair: {en: Editors’ repair, ja: 編者の修正}
flag-conduct: {en: On your honour, ja: 各自で守るルール}
editors-open: {en: ‹, ja: 〔}
editors-close: {en: ›, ja: 〕}
editors-sample: {en: Words marked like this, ja: このかっこの中}
editors-key:
  en: " were added by the editors. They count as fully as the author’s."
  ja: は編者が補った部分です。作者のルールと同じように守ります。
kit-settings: {en: "This kit is made with {0}.", ja: "このキットの設定は {0} です。"}
kit-rules-on: {en: "Play with:", ja: 使うルール}
kit-rules-off: {en: "Leave out:", ja: 使わないルール}
figures-checked:
  en: A rules engine has replayed every figure of play in this book.
  ja: プレイを示す図は、すべてルールエンジンで再現して確かめてあります。
captions-checked:
  en: The places, cards, numbers and players in their captions were checked against those replays.
  ja: 図の説明にある位置、カード、数、プレイヤーも、再現した結果と照合してあります。
figure-unchecked: {en: Not rule-checked, ja: ルールの検査なし}
setting-players: {en: "{0} players", ja: "{0}人の場合"}
setting-size: {en: "{0} × {0} board", ja: "{0}×{0}の盤"}
setting-komi: {en: "komi {0}", ja: "コミ{0}"}
figures-unchecked:
  en: The figures in this book are not rule-checked.
  ja: この本の図は、ルールエンジンによる検査を受けていません。

# Punctuation
comma: {en: ", ", ja: 、}
colon: {en: ": ", ja: ：}
full-stop: {en: ". ", ja: 。}
sentence-gap: {en: " ", ja: ""}
list-dot: {en: " · ", ja: ・}
range-dash: {en: –, ja: 〜}
run-in: {en: "\u00a0 ", ja: "\u3000"}

# What a game needs, beside its printed kit or in its place
need-go-set: {en: Go set, ja: 碁盤と碁石}
need-stones: {en: Go stones, ja: 碁石}
need-cards: {en: Playing cards, ja: トランプ}
need-dice: {en: Dice, ja: サイコロ}
need-chips: {en: Chips, ja: チップ}
need-pencils: {en: Pencil and paper, ja: 紙と筆記具}
need-printed-kit: {en: The printed kit, ja: 印刷したキット}
need-balloon: {en: A balloon, ja: 風船}
need-marbles: {en: Marbles, ja: ビー玉}
need-cardboard: {en: Cardboard, ja: 段ボール}
need-space: {en: Room to move, ja: 動ける場所}

# The anthology
anthology: {en: Collected Rules, ja: ルール集}
the-games: {en: The games, ja: 収録ゲーム}
other-games: {en: Other games, ja: そのほかのゲーム}
contents: {en: Contents, ja: 目次}
chooser: {en: "What can we play?", ja: 何で遊ぶ？}
chooser-note:
  en: Count your players, look at the clock, and see what you have to hand.
  ja: 人数と時間、手元にある道具から選んでください。
about: {en: About these games, ja: この本のゲームについて}
glossary: {en: Glossary, ja: 用語集}
index: {en: Index, ja: 索引}
game-heading: {en: Game, ja: ゲーム}
players-heading: {en: Players, ja: 人数}
time-heading: {en: Time, ja: 時間}
needs-heading: {en: You need, ja: 使うもの}
page-heading: {en: Page, ja: ページ}
common-kit: {en: Common kit, ja: 共通キット}
