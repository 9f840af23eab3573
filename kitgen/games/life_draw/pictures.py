"""The table of Life Draw, as a player sees it."""

from collections.abc import Sequence

from kitgen.engine.cards import SUIT, SUIT_NAMES
from kitgen.engine.view import Band, Label, Piece, Row, Tally, View, Word, Zone
from kitgen.games.common.cards import SEATS
from kitgen.games.life_draw.state import KEPT, Draw, State


def view(state: State, kinds: Sequence[str], withheld: int) -> View:
    """`kinds` names each seat's kind, and `withheld` cards of the stock are never drawn."""
    stock = (Piece("card"),) * max(0, len(state.stock) - withheld)
    table: list[Zone] = [Row("stock", Word("stock"), stock, "stack")]
    if state.sequence:
        table.append(Row("sequence", Word("sequence"), tuple(map(_piece, state.sequence[-KEPT:]))))
    if state.forced:
        table.append(Row("forced", Word("forced"), (_piece(state.forced),)))
    if state.at_risk:
        table.append(Tally("at-risk", Word("at-risk"), str(len(state.at_risk))))
    areas: list[Zone] = []
    for name, kind, lives, cards in zip(SEATS, kinds, state.lives, state.drawn, strict=False):
        tallies = (
            Tally(f"lives-{name}", Word("lives"), str(lives)),
            Tally(f"cards-{name}", Word("cards"), str(len(cards))),
        )
        areas.append(Band(tallies, Word(f"as-{kind}", (Word(name),)), name))
    pairs = [Band(tuple(areas[first : first + 2])) for first in range(0, len(areas), 2)]
    return (Band(tuple(table)), *pairs)


def _piece(draw: Draw) -> Piece:
    """The card, with what it did written under it, after what it stands for if it is a joker."""
    note: Label = Word(f"note-{draw.effect}") if draw.effect else ""
    if draw.counts_as != draw.card:
        note = Word(f"wild-{SUIT_NAMES[SUIT[draw.counts_as]]}", (draw.counts_as[:-1], note))
    return Piece("card", face=draw.card, note=note)
