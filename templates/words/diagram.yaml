# Notes under a go diagram. No-break spaces keep each note on one line.
move-at: {en: "{0}\u00a0at\u00a0{1}", ja: "{0}は{1}の位置"}
move-passes: {en: "{0}\u00a0passes", ja: "{0}はパス"}
move-elsewhere: {en: "{0}\u00a0elsewhere", ja: "{0}は図の外"}
moves-elsewhere: {en: other moves are elsewhere, ja: ほかの手は図の外}
