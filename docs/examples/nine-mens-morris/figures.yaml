format: 1
captions: strict
figures:
  - id: place
    moves: [D2, D6, B4]
    panels: after
    shows: [place]
    expect:
      in_hand: {black: 7, white: 8}
    caption:
      en: After ${three is moves.count} turns, Black has ${after.in_hand.black} men in hand and ${opponent} ${after.in_hand.white}.
      ja: ${3 is moves.count}手進んだところです。手駒は黒が${after.in_hand.black}個、${opponent}が${after.in_hand.white}個です。

  - id: slide
    position: {black: [A1, B4, D2, F6], white: [C5, D6, F4, G1]}
    moves: [D2-D3]
    shows: [slide]
    expect: {black: [A1, B4, D3, F6]}
    caption:
      en: Black slides one step, from D2 to D3.
      ja: 黒がD2の駒を、となりのD3へ動かします。

  - id: fly
    position: {black: [A1, B4, F2], white: [A7, D7, G4, E3]}
    moves: [A1-G7]
    shows: [fly]
    expect: {black: [B4, F2, G7]}
    caption:
      en: With ${three are black} men left, Black flies across the board and stops ${opponent}’s mill.
      ja: 残り${3 are black}個の黒は盤の反対側へ飛び、${opponent}のミルを防ぎます。

  - id: mill
    position: {black: [B2, D2, F4, C5, A7], white: [A1, D6, E4, G7, D3]}
    moves: [F4-F2, take D6]
    shows: [mill]
    expect: {white: [A1, D3, E4, G7]}
    caption:
      en: Black closes a mill at F2 and takes the man on D6.
      ja: 黒がF2でミルを作り、D6の白い駒を取ります。

  - id: safe
    position: {black: [B2, D2, F2, C5], white: [A7, D7, G7, E4], taking: true}
    refused: {move: take D7, rule: safe}
    caption:
      en: Black has just closed a mill, but D7 is safe. Only ${E4 is legal} can be taken.
      ja: 黒がミルを作りましたが、D7は取れません。取れるのは${E4 is legal}だけです。

  - id: two-left
    position: {black: [C3, D3, E4, B6], white: [A1, D7, F4]}
    moves: [E4-E3, take F4]
    shows: [two-left]
    expect:
      result: {winner: black}
    caption:
      en: ${opponent} is left with ${after.white.count} men, and Black wins.
      ja: ${opponent}の駒が${after.white.count}個になり、黒の勝ちです。

  - id: blocked
    position: {black: [A7, B4, D2, G7], white: [A1, A4, D1, G1]}
    moves: [G7-G4]
    shows: [blocked]
    expect:
      result: {winner: black}
    caption:
      en: No white man can slide, so Black wins.
      ja: ${opponent}はどの駒も動かせないので、黒の勝ちです。

  - id: quiet
    position: {black: [B4, C4, F6], white: [C5, D2, D6], quiet: 49}
    moves: [F6-F4]
    panels: after
    shows: [quiet]
    expect:
      result: {winner: null}
    caption:
      en: This makes ${after.quiet} moves without a mill, and the game is drawn.
      ja: ミルのないまま${after.quiet}回目の移動となり、引き分けです。
