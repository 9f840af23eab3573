"""A go board that stands on a corner, with a home at each player's tip and sea round the rest."""

from typing import Annotated

from msgspec import Meta

from kitgen.draw.ornament import waves
from kitgen.engine.boards import points
from kitgen.paint.board import BoardPainter
from kitgen.parts.kinds.board import ACROSS
from kitgen.plugin import Drawing, Group, Paint, Part, PartSpec, Rect, Shape, Text, Workshop, fit_text, moved

MARGIN = 10.9  # with this a 9 x 9 board just fits an A4 sheet
_SHORE = 3.0  # between the outer lines and the sea
_HOME = 9.6


class DiamondBoard(PartSpec, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=3, le=19)] = 9
    #: A word to print in each home, facing its player.
    home: Text = ""

    def make(self, shop: Workshop) -> list[Part]:
        lanes = tuple(MARGIN + ACROSS * n for n in range(self.size))
        far = lanes[-1]
        whole = far + MARGIN
        land = far - MARGIN + 2 * _SHORE
        sheet = Rect(0, 0, whole, whole, Paint("tint"))
        shapes: list[Shape] = [sheet]
        if shop.ink != "low":
            sea = waves(whole, MARGIN + 4, 3.2).at(0, far - 2)
            shapes.append(Group(tuple(_about(sea, whole / 2, turn) for turn in range(0, 360, 90)), clip=sheet))
        island = Rect(MARGIN - _SHORE, MARGIN - _SHORE, land, land, Paint(None, "accent", 0.4), _SHORE)
        board = BoardPainter(points(self.size, pitch=ACROSS), shop.context, printed=True).paint(coordinates=False)
        shapes += [Group(board.drawing.shapes, clip=island), island]
        shapes += [self._home(shop, "grey", 45).centred(MARGIN, far)]
        shapes += [self._home(shop, "white", 225).centred(far, MARGIN)]
        return [Part(shop.plain(self.name), Drawing(whole, whole, tuple(shapes)), bleed="tint", grid=(lanes, lanes))]

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        board = parts[0].front
        edged = board.over([Rect(0, 0, board.width, board.height, Paint(None, "muted", 0.8))])
        span = board.width * 2**0.5
        return Drawing(span, span, (edged.centred(span / 2, span / 2, turn=-45),))

    def _home(self, shop: Workshop, colour: str, turn: float) -> Drawing:
        """A square, so that its corners show round a stone."""
        shapes: list[Shape] = [Rect(0, 0, 2 * _HOME, 2 * _HOME, Paint(colour, "ink", 0.8), 1)]
        if self.home:
            words = fit_text(shop.text(self.home), shop.context.style(11, bold=True, leading=1.1), 13, 9, "centre")
            shapes.append(words.centred(_HOME, _HOME, turn=turn))
        return Drawing(2 * _HOME, 2 * _HOME, tuple(shapes))


def _about(shape: Shape, centre: float, turn: float) -> Group:
    """The shape turned about the middle of a square."""
    return moved([moved([shape], -centre, -centre)], centre, centre, turn=turn)


SPEC = DiamondBoard
