"""How parts are to be printed."""

from kitgen.draw.theme import Ink
from kitgen.engine.game import Record


class Printing(Record, frozen=True, kw_only=True):
    paper: str = "a4"
    ink: Ink = "colour"
