# Words of the pages that show every card under `kitgen serve`.
cards-page-cards: {en: All cards, ja: カード一覧}
cards-page-proofs: {en: Proofs, ja: 校正用}
cards-back: {en: Back, ja: 裏面}
cards-cut: {en: cut, ja: 仕上がり線}
cards-safe: {en: safe area, ja: セーフエリア}
cards-region: {en: region, ja: 領域}
