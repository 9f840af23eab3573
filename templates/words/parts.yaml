# Words of the common kinds of part.
assemble-dice:
  en: Crease every fold, close the die, and glue the tabs inside it.
  ja: 折り線をすべて折ってサイコロの形にし、のりしろを内側に貼ります。
assemble-tuck-box:
  en: >-
    Cut the four short slits too, and crease every fold. Glue the long tab inside the far side, fold in the small flaps,
    and tuck in the bottom and the lid.
  ja: 4か所の短い切り込みも入れ、折り線をすべて折ります。長いのりしろを反対側の側面の内側に貼り、小さい耳を折り込んでから、底とふたを差し込みます。
assemble-box-halves:
  en: >-
    Cut the four short slits too, and crease every fold. Glue each half’s long tab inside the other half’s narrow side,
    fold in the small flaps, and tuck in the bottom and the lid.
  ja: 4か所の短い切り込みも入れ、折り線をすべて折ります。2枚の長いのりしろを、それぞれもう1枚の側面の内側に貼り、小さい耳を折り込んでから、底とふたを差し込みます。
tuck-box: {en: Box, ja: 箱}
deck: {en: Cards, ja: カード}
