"""Dice to fold up and glue."""

from typing import Annotated, Literal

from msgspec import Meta

from kitgen.draw.shapes import Circle, Drawing, Paint, Point, Rect, Shape, polygon
from kitgen.paint.pieces import die, pips
from kitgen.parts.part import Fold, Part, PartSpec, Workshop

#: The net is a cross, by column and row. Faces two apart on one line end up opposite, and add up to seven.
NET = {(1, 0): 2, (0, 1): 3, (1, 1): 1, (2, 1): 4, (1, 2): 5, (1, 3): 6}
# The net's edge, clockwise, and which of its sides carry a tab: one of each pair that meet.
_CORNERS = (
    (1, 0),
    (2, 0),
    (2, 1),
    (3, 1),
    (3, 2),
    (2, 2),
    (2, 3),
    (2, 4),
    (1, 4),
    (1, 3),
    (1, 2),
    (0, 2),
    (0, 1),
    (1, 1),
)
_TABBED = (0, 1, 3, 5, 9, 11, 13)
_CREASES = (((1, 1), (2, 1)), ((1, 2), (2, 2)), ((1, 3), (2, 3)), ((1, 1), (1, 2)), ((2, 1), (2, 2)))


class Dice(PartSpec, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=100)] = 2  # of each colour
    colours: Annotated[tuple[Literal["white", "black"], ...], Meta(min_length=1)] = ("white",)
    side: Annotated[float, Meta(ge=12, le=60)] = 20

    def make(self, shop: Workshop) -> list[Part]:
        side, tab = self.side, self.side * 0.28

        def at(corner: tuple[int, int]) -> Point:
            return tab + corner[0] * side, tab + corner[1] * side

        edge: list[Point] = []
        folds = [Fold(at(start), at(end), "mountain") for start, end in _CREASES]
        for index, corner in enumerate(_CORNERS):
            (x1, y1), (x2, y2) = at(corner), at(_CORNERS[(index + 1) % len(_CORNERS)])
            edge.append((x1, y1))
            if index in _TABBED:
                dx, dy = (x2 - x1) / side * tab, (y2 - y1) / side * tab
                edge += [(x1 + dx + dy, y1 + dy - dx), (x2 - dx + dy, y2 - dy - dx)]
                folds.append(Fold((x1, y1), (x2, y2), "mountain"))
        outline = polygon(edge, Paint())
        parts = []
        for colour in self.colours:
            shapes: list[Shape] = [outline._replace(paint=Paint("grey"))]
            for corner, face in NET.items():
                shapes += _face(face, *at(corner), side, colour == "black", shop.ink == "low")
            front = Drawing(3 * side + 2 * tab, 4 * side + tab, tuple(shapes))
            assembly = shop.context.word("assemble-dice")
            parts.append(
                Part(
                    shop.plain(self.name),
                    front,
                    None,
                    self.count,
                    outline,
                    folds=tuple(folds),
                    stock="card",
                    assembly=assembly,
                )
            )
        return parts

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        dice = [die(face, dark=colour == "black") for colour in self.colours for face in (5, 3, 1, 6)[: self.count]]
        columns = min(self.count, 4)
        shapes = tuple(picture.at(n % columns * 19, n // columns * 19, 2) for n, picture in enumerate(dice))
        return Drawing(columns * 19 - 3, len(self.colours) * 19 - 3, shapes)


def _face(face: int, x: float, y: float, side: float, dark: bool, low_ink: bool) -> list[Shape]:
    """With little ink, a black die has a heavy frame and hollow pips in place of its fill."""
    filled = dark and not low_ink
    shapes: list[Shape] = [Rect(x, y, side, side, Paint("white"))]
    if dark:
        shapes.append(Rect(x + 1, y + 1, side - 2, side - 2, Paint("black" if filled else None, "black", 0.8), 2))
    marks = pips(face, x + side / 2, y + side / 2, side * 0.92, "white" if dark else "red" if face == 1 else "black")
    hollow = Paint("white", "black", 0.5)
    return shapes + [
        mark._replace(paint=hollow) if dark and low_ink and isinstance(mark, Circle) else mark for mark in marks
    ]


SPEC = Dice
