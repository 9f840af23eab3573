"""The table as a player sees it."""

from kitgen.engine.cards import SUIT, SUITS
from kitgen.engine.view import Band, Piece, Row, Tally, View, Word
from kitgen.games.common.cards import FACE_DOWN, pieces
from kitgen.games.fugitive.state import FugitiveGame, State, places

_SUIT_ORDER = [*SUITS, ""]  # the joker comes last


def view(game: FugitiveGame, state: State, seat: int | None) -> View:
    public, active = state.public, state.active
    rows = []
    for helper in range(1, len(state.hands)):
        hand = state.hands[helper]
        seen = hand if seat in (None, helper) else [card for card in hand if card in public]
        faces = tuple(
            Piece("card", face=card, private=helper not in active and card not in public)
            for card in sorted(seen, key=lambda card: _SUIT_ORDER.index(SUIT[card]))  # only suits matter
        )
        backs = (FACE_DOWN,) * (len(hand) - len(faces))
        name = Word(game.seats[helper])
        if helper not in active:
            name = Word(f"is-{_way_out(state, helper)}", (name,))
        rows.append(Row(game.seats[helper], name, backs + faces, "fan"))
    if state.discarded:
        rows.append(Row("discards", Word("discards"), pieces(state.discarded), "fan"))
    if state.phase != "over":
        title = Word(f"call-{state.call}" if state.phase == "discard" else f"phase-{state.phase}")
        return (Band(tuple(rows), title),)
    ranks = sorted(zip(places(state), game.seats, strict=True))
    podium = tuple(Tally(f"place-{name}", Word(f"place-{place}"), Word(name)) for place, name in ranks)
    return Band(tuple(rows), Word("arrest" if state.arrested else "escape")), Band(podium)


def _way_out(state: State, helper: int) -> str:
    if helper == state.arrested:
        return "arrested"
    return "defector" if helper in state.defectors else "out"
