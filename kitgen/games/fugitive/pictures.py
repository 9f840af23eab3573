"""The table as a player sees it."""

from kitgen.engine.cards import SUIT, SUITS
from kitgen.engine.view import Band, Piece, Row, Tally, View, Word
from kitgen.games.common.cards import FACE_DOWN, pieces
from kitgen.games.fugitive.state import FugitiveGame, State, places


def view(game: FugitiveGame, state: State, seat: int | None) -> View:
    public, active = state.public, state.active
    rows = []
    for helper, hand in list(enumerate(state.hands))[1:]:
        mine = seat in (None, helper)
        faces = tuple(
            Piece("card", face=card, private=helper not in active and card not in public)
            for card in sorted(hand, key=lambda card: [*SUITS, ""].index(SUIT[card]))  # only suits matter
            if mine or card in public
        )
        name = Word(game.seats[helper])
        if helper not in active:
            status = "arrested" if helper == state.arrested else "defector" if helper in state.defectors else "out"
            name = Word(f"is-{status}", (name,))
        rows.append(Row(game.seats[helper], name, (FACE_DOWN,) * (len(hand) - len(faces)) + faces, "fan"))
    if state.discarded:
        rows.append(Row("discards", Word("discards"), pieces(state.discarded), "fan"))
    if state.phase != "over":
        title = Word(f"call-{state.call}" if state.phase == "discard" else f"phase-{state.phase}")
        return (Band(tuple(rows), title),)
    ranks = sorted(zip(places(state), game.seats, strict=True))
    podium = tuple(Tally(f"place-{name}", Word(f"place-{place}"), Word(name)) for place, name in ranks)
    return Band(tuple(rows), Word("arrest" if state.arrested else "escape")), Band(podium)
