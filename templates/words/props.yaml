# Words on the fields, lanes, bibs and notebooks of action games.
glue-tab: {en: Glue, ja: のり}
ridge-prop: {en: A book under the fold, ja: 折り目の下に本}
assemble-ridge-field:
  en: >-
    Join the sheets, paste them on cardboard and cut round the outline. Cut the six slits and score the folds.
    Turn the walls up and glue the corner tabs, then prop up the middle fold and tape over the gaps in the walls.
  ja: 用紙をつないで段ボールに貼り、外側の線で切り抜きます。6か所に切り込みを入れ、折り線に筋をつけます。壁を起こして角をのりづけし、中央の折り目を持ち上げてから、壁のすき間をテープでふさぎます。
assemble-lane:
  en: Tape the mat down with its far line along the edge of the table.
  ja: 奥の線を机の端に合わせ、マットをテープで留めます。
assemble-pusher:
  en: Crease the four folds, roll the card into a square tube and glue the tab inside.
  ja: 4本の線を山折りにして四角い筒にし、のりしろを内側に貼ります。
assemble-bibs:
  en: Strengthen each corner with tape, and fasten the bib with four safety pins through the dots.
  ja: 四隅をテープで補強し、点の位置に安全ピンを通して留めます。
assemble-notebook:
  en: Fold the upside-down half behind the covers, then close the notebook like a book.
  ja: 逆さに印刷された半分を表紙の裏へ折り、本のように2つに折ります。
