# Words of printed sheets: the strip on each page, the guide, and the calibration sheet.
print-notice:
  en: Print at 100%. This bar must be 100 mm long.
  ja: 倍率100%で印刷してください。この線の長さは100 mmです。
print-page: {en: "{0}/{1}", ja: "{0}/{1}"}
print-paper: {en: paper, ja: 普通紙}
print-card: {en: card, ja: 厚紙}
print-back: {en: back, ja: 裏面}
print-blank: {en: blank back, ja: 裏面（白紙）}
print-paper-a4: {en: A4, ja: A4}
print-paper-letter: {en: US Letter, ja: レター}
print-paper-a3: {en: A3, ja: A3}
print-paper-b4: {en: JIS B4, ja: B4}
print-paper-b5: {en: JIS B5, ja: B5}

# Tiles
print-tile: {en: "Tile {0}", ja: "分割図{0}"}
print-glue: {en: "glue {0} here", ja: "のりしろ（{0}を貼る）"}
print-glue-short: {en: "glue {0}", ja: "{0}を貼る"}
print-cut-off: {en: cut this strip off, ja: この帯は切り落とす}
print-tiled:
  en: >-
    Cut out the tiles with their flaps, and lay them out as in the map. In the order of the letters, glue each tile
    over the flaps that name it, with its edge on the dotted line and its ticks on the arrowheads.
  ja: 分割図をのりしろごと切り抜き、左の図のとおりに並べます。アルファベット順に、ふちをのりしろの点線に、目印を三角の先に合わせて貼ります。

# The guide
print-guide: {en: Printing guide, ja: 印刷の手引き}
print-cut: {en: cut, ja: 切る}
print-mountain: {en: mountain fold, ja: 山折り}
print-valley: {en: valley fold, ja: 谷折り}
print-true-size:
  en: Choose “actual size”, not “fit to page”.
  ja: 「用紙に合わせる」ではなく「実際のサイズ」を選びます。
print-one-side: {en: Print on one side only., ja: 片面で印刷します。}
print-flip-long:
  en: Print on both sides, flipping on the long edge, and cut from the front.
  ja: 両面（長辺とじ）で印刷し、表を見て切ります。
print-flip-short:
  en: Print on both sides, flipping on the short edge, and cut from the front.
  ja: 両面（短辺とじ）で印刷し、表を見て切ります。
print-book-flip:
  en: To print on both sides, flip on the short edge.
  ja: 両面印刷では短辺とじを選びます。
print-bled:
  en: Where a part has no outline, cut from mark to mark.
  ja: 輪郭線のない部品は、トンボとトンボを結ぶ線で切ります。
print-calibrated:
  en: This file is corrected for one printer.
  ja: このファイルは特定のプリンター用に補正してあります。
print-sheet: {en: "{0} sheet of {1}", ja: "{1}用紙{0}枚"}
print-sheets: {en: "{0} sheets of {1}", ja: "{1}用紙{0}枚"}
print-pile: {en: "p.\u00a0{1} on {0}", ja: "{1}ページは{0}"}
print-part: {en: Part, ja: 部品}
print-count: {en: Number, ja: 数}
print-size: {en: Size in mm, ja: 寸法（mm）}
print-stock: {en: Print on, ja: 用紙}
print-pages: {en: Pages, ja: ページ}
print-round: {en: "{0} across", ja: "直径{0}"}
print-two-sided: {en: "{0}, both sides", ja: "{0}・両面"}
print-others: {en: Other parts, ja: その他の部品}
print-gutter:
  en: Cut out each front together with its back, fold, glue them back to back, then cut along the front’s outline.
  ja: 表と裏をつなげたまま切り出し、山折りにして貼り合わせてから、表の輪郭線で切ります。
print-apart:
  en: Cut out the front and the back, and glue them back to back.
  ja: 表と裏を別々に切り抜き、背中合わせに貼ります。

# kitgen board
print-board: {en: "Go board, {0} × {0}", ja: "{0}路盤"}

# kitgen calibrate
calibrate-title: {en: Printer calibration, ja: プリンターの補正}
calibrate-print: {en: "Print both pages on one sheet of thin paper.", ja: 薄い紙1枚の表と裏に、この2ページを印刷します。}
calibrate-offset:
  en: >-
    Hold the sheet up to a light, with this side toward you. Read where the two long lines of the back cross the
    scales RIGHT and DOWN, minus sign included.
  ja: この面を手前にして紙を光に透かし、裏の2本の長い線がRIGHTとDOWNの目盛りと交わる位置を、符号も含めて読み取ります。
calibrate-scale:
  en: Measure the lines WIDTH and HEIGHT with a ruler, in millimetres.
  ja: WIDTHとHEIGHTの線の長さを、定規でミリメートル単位で測ります。
calibrate-save:
  en: "Give kitgen your four readings, in place of these:"
  ja: 次のコマンドの数を、読み取った4つの値に置き換えて実行します。
calibrate-back: {en: Read this sheet from the other side., ja: 反対の面から読み取ってください。}
calibrate-long: {en: Flip on the long edge., ja: 長辺とじにします。}
calibrate-short: {en: Flip on the short edge., ja: 短辺とじにします。}
