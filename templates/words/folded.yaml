# Words of towers, tiles, screens and other things that fold and stand.
red: {en: Red, ja: 赤}
blue: {en: Blue, ja: 青}
yellow: {en: Yellow, ja: 黄}
green: {en: Green, ja: 緑}
symbol-pawn1: {en: ●, ja: ●}
symbol-pawn2: {en: ■, ja: ■}
symbol-pawn3: {en: ▲, ja: ▲}
symbol-pawn4: {en: ◆, ja: ◆}
summit: {en: Summit, ja: 頂上}
outside: {en: Out, ja: 脱出}
screens-row: {en: "A row of {0} screens", ja: "ついたて{0}枚の列"}
screens-shown: {en: Pieces in front of, ja: 駒が前に置かれたついたて}
screens-behind: {en: Pieces behind, ja: 駒が裏にあるついたて}
screens-lifted: {en: Lifted, ja: 持ち上げたついたて}
form-tablet: {en: Tablet, ja: 位牌形}
form-tent: {en: Inverted V, ja: 逆V字形}
form-l: {en: L, ja: L字形}
form-folding: {en: Folding screen, ja: 屏風形}
fold-step-cut: {en: "1  Cut out", ja: "1　切る"}
fold-step-fold: {en: "2  Fold", ja: "2　折る"}
fold-step-stand: {en: "3  Stand", ja: "3　立てる"}
fold-guide: {en: Folding guide, ja: 折り方の図}
fold-cut: {en: cut, ja: 切る線}
fold-screens:
  en: Score each fold of a screen, fold it as its line shows, and stand it up. No glue is needed.
  ja: ついたては、折り線に筋をつけてから線の種類のとおりに折って立てます。のりは要りません。
fold-pawns:
  en: Fold each pawn into a triangle, picture outward, and glue or tape one end flap over the other.
  ja: 駒は絵を外側にして三角形に折り、両端の底を重ねて、のりかテープで留めます。
fold-standees:
  en: Fold each figure into a triangle, pictures outward, and glue or tape one end flap over the other.
  ja: 立て駒は絵を外側にして三角形に折り、両端の底を重ねて、のりかテープで留めます。
screens-gap: {en: a fist, ja: こぶし1つ分}
screens-hider: {en: Hider, ja: 隠す人}
screens-guesser: {en: Guesser, ja: 当てる人}
tile-blank: {en: Blank tile, ja: 白紙のタイル}
