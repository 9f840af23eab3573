"""Playing cards laid out on a grid."""

from dataclasses import dataclass

from kitgen.engine.view import Zone


@dataclass(frozen=True)
class Tableau(Zone):
    """A square grid of places, named from A1 at the bottom left, and the card that lies on each."""

    size: int
    cards: tuple[tuple[str, str], ...]
    margin: int = 0  # how many empty places round the cards are worth showing
