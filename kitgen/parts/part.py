"""A printable part, and the base of the kinds that `parts:` in `game.yaml` can name."""

import pathlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kitgen.draw.shapes import Circle, Drawing, Paint, Path, Point, Rect
from kitgen.draw.theme import Ink
from kitgen.engine.boards import Board
from kitgen.engine.game import Record
from kitgen.paint.context import Context
from kitgen.parts.montage import montage
from kitgen.problems import Fault, Where
from kitgen.source.formats import Text, in_language
from kitgen.source.pieces import PieceKind
from kitgen.spans import Spans, plain

#: How a sheet draws each kind of line. The folds are dashed as in origami.
LINES = {
    "cut": Paint(None, "muted", 0.2),
    "mountain": Paint(None, "ink", 0.25, (3, 0.9, 0.5, 0.9)),
    "valley": Paint(None, "ink", 0.25, (1.5, 1.2)),
}


class Fold(NamedTuple):
    """A crease, seen from the printed side: a mountain rises toward the reader."""

    start: Point
    end: Point
    kind: Literal["mountain", "valley"]


@dataclass(frozen=True)
class Part:
    """One thing to cut out, at true size. The sheet layout draws its cut and fold lines, so the art has none."""

    name: str
    front: Drawing  # its box is the part's trimmed size
    back: Drawing | None = None  # as seen when the part is turned over from left to right
    count: int = 1
    outline: Rect | Circle | Path | None = None  # the cut, if it is not the box itself
    slits: tuple[Path, ...] = ()  # further cuts inside the outline
    folds: tuple[Fold, ...] = ()
    bleed: str = "white"  # the colour that carries on past the front's cut
    back_bleed: str = "white"
    stock: Literal["paper", "card"] = "paper"
    #: Where lines of the art run down (x) and across (y), for the seams of a tiled part to keep away from.
    grid: tuple[tuple[float, ...], tuple[float, ...]] = ((), ())
    assembly: str = ""  # one sentence for the printing guide, if cutting is not all there is to do
    secret: bool = False  # whether it lies face down among its like, so that its back must give nothing away
    set_name: str = ""  # what the printing guide calls it and its like, if their own names are too many to list
    row: Where | None = None  # of the table that a card comes from


@dataclass(frozen=True)
class Workshop:
    """What a kind of part is made with."""

    context: Context
    title: Spans  # the game's
    emblem: Drawing | None
    ink: Ink = "colour"
    #: The picture of one of the game's checked figures, by its ID and at most so wide. Raises `Fault`.
    figure: Callable[[str, float], Drawing] | None = None
    folder: pathlib.Path = pathlib.Path()  # that a part's files are named from, and must lie in
    bleed: float = 0  # how far past a cut the art that touches it must run on
    made: dict[str, list[Part]] = field(default_factory=dict)  # by the entries of `parts` so far, under their IDs
    board: Board | None = None  # the game's own
    pieces: Mapping[str, PieceKind] = field(default_factory=dict)  # of a game with no engine

    def text(self, text: Text) -> Spans:
        """A text from the part's spec, in this language and with the markup of captions. Raises `Fault`."""
        return self.context.rich(in_language(text, self.context.language))

    def plain(self, text: Text) -> str:
        return plain(self.text(text))


class PartSpec(Record, frozen=True, kw_only=True):
    """One entry of `parts:`."""

    kind: str
    name: Text
    id: str = ""  # by which an equipment drawing names it; the kind, if left out
    note: Text = ""  # shown under its picture in the rulebook

    def make(self, shop: Workshop) -> list[Part]:
        """The parts to print. Raises `Fault`."""
        raise NotImplementedError

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        """How the rulebook's list of components shows these parts, at any scale."""
        return montage(parts)

    def drawing(self, shop: Workshop, name: str, width: float) -> Drawing:
        """An equipment drawing for the rulebook, such as how to fold the part, at most `width` wide. Raises `Fault`."""
        from kitgen.draw.outlines import as_outlines

        if name:
            raise Fault("reference", f"a part of kind '{self.kind}' has no drawing called '{name}'")
        picture = as_outlines(self.picture(shop, self.make(shop)))
        return picture.scaled(min(1, width / picture.width, 70 / picture.height))
