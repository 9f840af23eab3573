# Words of the common kinds of part.
assemble-dice:
  en: Crease every fold, close the cube, and glue the tabs inside it.
  ja: 折り線をすべて折って立方体にし、のりしろを内側に貼ります。
deck: {en: Cards, ja: カード}
