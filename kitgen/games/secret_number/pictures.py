"""The table of Secret Number, as a player sees it."""

from kitgen.engine.game import Result
from kitgen.engine.view import Band, Piece, Row, Tally, View, Word, Zone
from kitgen.games.common.cards import SEATS, pieces, without
from kitgen.games.secret_number.state import State


def view(state: State, seat: int | None) -> View:
    near = seat or 0
    middle: list[Zone] = [Tally("stock", Word("stock"), str(len(state.stock)), Piece("card"))]
    if state.takes > 1:
        middle.append(Tally("takes", Word("takes"), str(state.takes)))
    middle += [
        Tally(f"named-{SEATS[who]}", Word("names", (Word(SEATS[who]),)), rank if _sees(state, seat, who) else "?")
        for who, rank in enumerate(state.named)
        if rank
    ]
    return _area(state, seat, 1 - near), Band(tuple(middle)), _area(state, seat, near)


def _area(state: State, viewer: int | None, owner: int) -> Band:
    name, hand = SEATS[owner], state.hands[owner]
    secret = pieces(state.secrets[owner : owner + 1], seen=_sees(state, viewer, owner), private=state.result is None)
    if viewer in (None, owner) or state.result == Result((owner,), "set"):
        held = pieces(hand)
    else:
        unseen = without(hand, state.known)
        held = pieces(unseen, seen=False) + pieces(without(hand, unseen), private=True)
    rows = [Row(f"secret-{name}", Word("secret"), secret), Row(f"hand-{name}", Word("hand"), held, "fan")]
    if state.discards[owner]:
        rows.append(Row(f"discards-{name}", Word("discards"), pieces(state.discards[owner]), "fan"))
    return Band(tuple(rows), Word(name), name)


def _sees(state: State, viewer: int | None, owner: int) -> bool:
    """Whether the viewer knows the owner's secret and guess. All is shown when the game ends."""
    return viewer in (None, owner) or state.result is not None
