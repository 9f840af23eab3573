"""The symbols that text writes as `[[name]]`, and that tiles, icons and emblems name."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from kitgen.draw.shapes import Circle, Drawing, Paint
from kitgen.engine.cards import RANK, SUIT_NAMES
from kitgen.paint.art import load_art
from kitgen.paint.cards import card, card_symbol, suit_sign
from kitgen.paint.marks import shade
from kitgen.paint.pieces import chip, die, pawn, stone
from kitgen.problems import Fault, suggestion

BUILT_IN: dict[str, Callable[[], Drawing]] = {
    "black": partial(stone, 0),
    "white": partial(stone, 1),
    "chip": chip,
    "card": partial(card, ""),
    "dot": lambda: Drawing(5, 8, (Circle(2.5, 4, 2, Paint("green")),)),
    "shade-black": partial(shade, 0),
    "shade-white": partial(shade, 1),
    "shade-both": partial(shade, None),
    **{name: partial(suit_sign, suit) for suit, name in SUIT_NAMES.items()},
    **{f"die{face}": partial(die, face) for face in range(1, 7)},
    **{f"black-die{face}": partial(die, face, dark=True) for face in range(1, 7)},
    **{f"pawn{seat + 1}": partial(pawn, seat) for seat in range(8)},
    **{name: partial(card_symbol, name) for name in RANK},
}


def art_name(written: str) -> str:
    """`camel` for `camel.svg` or `art/camel.svg`, since other keys take a picture by its file."""
    return re.sub(r"^art[/\\]|\.(svg|png|jpe?g)$", "", written, flags=re.IGNORECASE)


class Symbols:
    """A look-up over the built-in symbols and art files, which are given by name and lie in a folder's `art`."""

    def __init__(self, art: Mapping[str, Path]) -> None:
        self._art = art
        self._found: dict[str, Drawing] = {}

    def __call__(self, name: str) -> Drawing:
        """Raises `Fault`."""
        if name not in self._found:
            if file := self._art.get(name) or self._art.get(art_name(name)):
                self._found[name] = load_art(file, file.parents[1])
            elif name in BUILT_IN:
                self._found[name] = BUILT_IN[name]()
            else:
                hint = suggestion(name, [*self._art, *BUILT_IN])
                raise Fault("symbol", f"there is no symbol or art file called '{name}'{hint}")
        return self._found[name]
