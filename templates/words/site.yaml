# Words of the website. {0} and {1} stand for values.
site-games: {en: Games, ja: ゲーム一覧}
site-all-games: {en: All games, ja: ゲーム一覧}
site-other-games: {en: Other games, ja: そのほかのゲーム}
site-more-games: {en: More like this, ja: 同じ仲間のゲーム}
site-skip: {en: Skip to the content, ja: 本文へ移動}
site-languages: {en: Language, ja: 言語}
site-dark: {en: Dark colours, ja: ダークモード}
site-close: {en: Close, ja: 閉じる}

# Search
site-search: {en: Search the rules, ja: ルールを検索}
site-found: {en: "{0} found", ja: "{0}件見つかりました"}
site-more-found: {en: Show more, ja: さらに表示}
site-nothing-found: {en: Nothing found. Try a shorter word., ja: 見つかりませんでした。短い言葉でお試しください。}

# Choosing a game
site-choose: {en: Find a game, ja: ゲームを探す}
site-players: {en: Players, ja: 人数}
site-time: {en: "Time, up to", ja: 使える時間}
site-at-hand: {en: What you have, ja: 手元にあるもの}
site-any: {en: Any, ja: すべて}
site-showing: {en: "{0} of {1} games", ja: "{1}作中{0}作"}
site-clear: {en: Show all, ja: 条件を消す}
site-no-games: {en: "No game fits. Allow more time, or tick more things.", ja: 条件に合うゲームがありません。時間を延ばすか、道具を増やしてみてください。}

# A game's page
site-learn: {en: Learn to play, ja: 遊び方を読む}
site-print: {en: Print the kit, ja: キットを印刷}
site-contents: {en: Contents, ja: 目次}
site-link-rule: {en: Link to this rule, ja: このルールへのリンク}
site-editions: {en: "Only in {0}", ja: "{0}のみ"}
site-checked:
  en: A rules engine has replayed every figure of play on this page.
  ja: プレイを示す図は、すべてルールエンジンで再現して確かめてあります。
site-unchecked:
  en: The figures on this page are not rule-checked.
  ja: このページの図は、ルールエンジンによる検査を受けていません。

# Figures that play
site-next: {en: Next step, ja: 次の手順}
site-previous: {en: Previous step, ja: 前の手順}
site-step-through: {en: Step through, ja: 1手ずつ見る}
site-overview: {en: Back to the whole figure, ja: もとの図に戻る}
site-font-licences: {en: Font licences, ja: フォントのライセンス}
site-start: {en: The position at the start., ja: はじめの状態です。}
site-refused: {en: Not allowed., ja: この手は認められません。}
site-not-loaded: {en: This could not be loaded. Try again., ja: 読み込めませんでした。もう一度お試しください。}

# Puzzles
site-tap: {en: Tap the board to try a move., ja: 盤をタップして、手を試してみましょう。}
site-tap-more: {en: "{0}, and then? Tap where it goes.", ja: "{0}からどこへ動かしますか。行き先をタップしてください。"}
site-which: {en: "Which move at {0}?", ja: "{0}でどの手を選びますか。"}
site-illegal: {en: "{0} is not allowed.", ja: "{0}はルール違反です。"}
site-right: {en: Right. Your move again., ja: 正解です。続けてどうぞ。}
site-solved: {en: Solved!, ja: 正解です。解けました！}
site-refuted-win: {en: "Not quite: after this reply you cannot win in time.", ja: 残念。こう応じられると、手数内に勝てません。}
site-refuted-capture: {en: "Not quite: after this reply you cannot capture in time.", ja: 残念。こう応じられると、手数内に取れません。}
site-no-win: {en: "Not quite: that does not win in time.", ja: 残念。その手では手数内に勝てません。}
site-no-capture: {en: "Not quite: that does not capture in time.", ja: 残念。その手では手数内に取れません。}
site-taken-back: {en: That try is taken back. Tap the board to try another., ja: 1手戻しました。盤をタップして、別の手を試してみましょう。}
site-try-again: {en: Take it back, ja: 1手戻す}
site-restart: {en: Start again, ja: はじめから}
site-see-answer: {en: See the answer, ja: 答えを見る}

# Downloads
site-downloads: {en: Print and play, ja: 印刷して遊ぶ}
site-true-size:
  en: Print at 100% (“actual size”), not “fit to page”.
  ja: 「用紙に合わせる」ではなく、100%（実際のサイズ）で印刷してください。
site-preparing: {en: The PDFs are not built yet., ja: PDFはまだ作成されていません。}
site-download-rules-sheet: {en: Rules sheet, ja: ルールシート}
site-download-rulebook: {en: Rulebook, ja: ルールブック}
site-download-components: {en: Components, ja: 工作キット}
site-download-anthology: {en: The anthology, ja: 全ゲーム集}
site-download-common-kit: {en: The common kit, ja: 共通キット}
site-about-rules-sheet: {en: "Every rule, to keep on the table. Print it on both sides.", ja: すべてのルールをまとめた、卓上用のシートです。両面印刷に向いています。}
site-about-rulebook: {en: All the rules and figures. Print it on both sides., ja: すべてのルールと図です。両面印刷に向いています。}
site-about-components: {en: "The things to cut out, at true size.", ja: 切り抜いて使う部品です。原寸で印刷されます。}
site-about-anthology: {en: Every rulebook in one book., ja: すべてのルールブックを1冊にまとめました。}
site-about-common-kit: {en: The pieces that several games share., ja: 複数のゲームで共通に使う道具です。}
site-page: {en: 1 page, ja: 1ページ}
site-pages: {en: "{0} pages", ja: "{0}ページ"}
site-sheet: {en: 1 sheet, ja: 用紙1枚}
site-sheets: {en: "{0} sheets", ja: "用紙{0}枚"}
site-two-sided: {en: "{0} if two-sided", ja: "両面印刷で{0}"}

# Each language's name for itself. Any other shows its code, unless `words` has a `language-CODE`.
language-en: {en: English}
language-ja: {en: 日本語}
language-de: {en: Deutsch}
language-es: {en: Español}
language-fr: {en: Français}
language-it: {en: Italiano}
language-ko: {en: 한국어}
language-nl: {en: Nederlands}
language-pl: {en: Polski}
language-pt: {en: Português}
language-ru: {en: Русский}
language-sv: {en: Svenska}
language-zh: {en: 中文}
language-zh-hans: {en: 简体中文}
language-zh-hant: {en: 繁體中文}
