# Words of the table. {0} is usually a player.
table-play: {en: Play now, ja: いますぐ遊ぶ}
table-play-on: {en: Play on from here, ja: ここから続きを遊ぶ}
table-title: {en: "Play {0}", ja: "{0}で遊ぶ"}
table-rules: {en: Read the rules, ja: ルールを読む}
table-loading: {en: Setting the table…, ja: ゲームを準備しています…}
table-needs-script: {en: The table needs JavaScript., ja: 遊ぶにはJavaScriptを有効にしてください。}
table-needs-server:
  en: A browser cannot run the table from a file. Open the site through a web server, or use kitgen serve.
  ja: ファイルを直接開いた状態では遊べません。ウェブサーバー経由で開くか、kitgen serve を使ってください。
table-failed: {en: That could not be done., ja: うまくいきませんでした。}
table-not-opened: {en: This game could not be opened., ja: このゲームを開けませんでした。}
table-retry: {en: Try again, ja: もう一度試す}
table-board: {en: "The table. Arrow keys move, and Enter taps.", ja: 盤面です。矢印キーで移動し、Enterキーで選びます。}

# Whose turn it is
table-stage-you: {en: "Your move, {0}.", ja: "あなた（{0}）の番です。"}
table-stage-person: {en: "{0} to move.", ja: "{0}の番です。"}
table-stage-bot: {en: "{0} is thinking…", ja: "{0}が考えています…"}
table-stage-handover: {en: "{0} is next.", ja: "次は{0}の番です。"}
table-stage-cover: {en: "Pass the device to {0}.", ja: "端末を{0}に渡してください。"}
table-stage-chance: {en: Choose the roll or the card., ja: 出目またはカードを選んでください。}
table-hide: {en: Hide the table and pass it on, ja: 画面を隠して渡す}
table-reveal: {en: Show my table, ja: 自分の画面を見る}
table-others-away: {en: "Everyone else, look away.", ja: ほかの人は画面を見ないでください。}
table-won: {en: winner, ja: 勝ち}

# A move
table-tap: {en: Tap something that is marked., ja: 印のあるところをタップしてください。}
table-tap-or-choose: {en: "Tap something that is marked, or choose:", ja: 印のあるところをタップするか、下から選んでください。}
table-cancel: {en: Cancel, ja: やめる}
table-ok: {en: OK, ja: 決定}
table-less: {en: Less, ja: 減らす}
table-more: {en: More, ja: 増やす}
table-nothing: {en: No move goes on that way., ja: そこから続く手はありません。}
table-no-such-move: {en: "“{0}” is no move here.", ja: "「{0}」という手はありません。"}
table-unseen: {en: "Dealt out of your sight: {0}.", ja: "見えないところに{0}枚が配られます。"}
table-hint: {en: Hint, ja: ヒント}
table-suggested: {en: "A bot would choose:", ja: ボットならこの手を選びます。}
table-undo: {en: Undo, ja: 待った}
table-log: {en: The game so far, ja: これまでの手}
table-type: {en: Type a move, ja: 手を入力する}
table-link: {en: Copy link, ja: リンク}
table-copied: {en: Copied., ja: コピーしました。}
table-link-copied: {en: The link to this game is copied., ja: このゲームのリンクをコピーしました。}
table-copy-by-hand: {en: Select this and copy it., ja: これを選択してコピーしてください。}

# A new game
table-new: {en: New game, ja: 新規}
table-again: {en: Play again, ja: もう一度遊ぶ}
table-new-title: {en: New game, ja: 新しいゲーム}
table-start: {en: Start, ja: はじめる}
table-edition: {en: Edition, ja: 版}
table-settings: {en: Settings, ja: 設定}
table-players: {en: Who plays, ja: プレイヤー}
table-person: {en: Person, ja: 人}
table-easy: {en: Easy bot, ja: ボット（弱い）}
table-middle: {en: Middle bot, ja: ボット（ふつう）}
table-strong: {en: Strong bot, ja: ボット（強い）}
option-players: {en: Players, ja: 人数}
option-size: {en: Board size, ja: 盤の大きさ}
option-komi: {en: Komi, ja: コミ}

# Figures
table-authors: {en: Make a figure, ja: 図を作る}
table-gives-away: {en: These tools show every player’s secrets., ja: この機能を使うと、全員の秘密が見えます。}
table-arrange: {en: Set up a position, ja: 局面を作る}
table-arranging: {en: "Choose a tool, then tap the table.", ja: 道具を選んで、盤面をタップしてください。}
table-arranged: {en: Play from here, ja: この局面から遊ぶ}
table-brush-move: {en: Move, ja: 動かす}
table-brush-erase: {en: Remove, ja: 取り除く}
table-clear: {en: Clear the board, ja: 盤を空にする}
table-rest: {en: The rest of the position, ja: 局面のそのほかの値}
table-apply: {en: Apply, ja: 反映する}
table-impossible: {en: "No game can stand so: {0}", ja: "その局面にはできません：{0}"}
table-choose-chance: {en: Choose the rolls and deals myself, ja: 出目とカードを自分で選ぶ}
table-last-moves: {en: Moves to show, ja: 図に入れる手数}
table-copy-figure: {en: Copy as figure, ja: 図としてコピー}
table-paste: {en: Paste this at the end of figures.yaml., ja: figures.yaml の最後に貼り付けてください。}
table-record: {en: Copy the record, ja: 棋譜をコピー}
told-position: {en: A position in play., ja: プレイ中の局面です。}
