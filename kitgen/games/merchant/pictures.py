"""The table as a player sees it."""

from kitgen.engine.view import Band, Label, Piece, Row, Table, Tally, View, Word, Zone
from kitgen.games.common.cards import pieces
from kitgen.games.merchant.state import BONUSES, MerchantGame, State, bonuses


def view(game: MerchantGame, state: State, seat: int | None) -> View:
    over = state.phase == "over"
    hands = tuple(
        Row(name, Word(name), pieces(hand, seen=over or seat in (None, index)), "fan")
        for index, (name, hand) in enumerate(zip(game.seats, state.hands, strict=True))
    )
    order = [Tally("order", Word("strength"), Word("reversed"))] if state.reversed else []
    zones: list[Zone] = [Band((*order, *hands), Word("hands"))]
    if state.market:
        zones.insert(0, Band(tuple(_stall(game, state, on, seat) for on in state.market), Word("market")))
    if state.barter:
        cards = [Piece("card", face=card, note=game.seats[owner].upper()) for owner, card in state.barter]
        rows = [Row("offer", "", tuple(cards[:1]))]
        if len(cards) > 1:
            rows.append(Row("proposals", "", tuple(cards[1:])))
        zones.insert(0, Band(tuple(rows), Word("barter")))
    return (Band(tuple(zones)), _score_sheet(game, state)) if over else (Band(tuple(zones)),)


def _stall(game: MerchantGame, state: State, on: str, seat: int | None) -> Row:
    """A market card, and beside it each bid with its owner's letter."""
    tied = "·".join(game.seats[owner].upper() for owner, card in state.ties if card == on)
    cards = [Piece("card", face=on, note=Word("tied", (tied,)) if tied else "")]
    for bid in state.bids:
        if bid.on == on:
            face = bid.card if seat in (None, bid.seat) else ""
            cards.append(Piece("card", face=face, private=bool(face), note=game.seats[bid.seat].upper()))
    return Row(f"market-{state.market.index(on) + 1}", "", tuple(cards), "fan")


def _score_sheet(game: MerchantGame, state: State) -> Table:
    rows = []
    for seat, hand in enumerate(state.hands):
        earned: Label = ""
        for name in bonuses(hand):
            item = Word(f"bonus-{name}", (str(BONUSES[name]),))
            earned = Word("bonus-and", (earned, item)) if earned else item
        rows.append((Word(game.seats[seat]), str(sum(map(state.strength, hand))), earned, str(state.score(seat))))
    return Table("scores", ("", Word("card-points"), Word("bonuses"), Word("score")), tuple(rows))
