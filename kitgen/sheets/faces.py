"""One part's faces and lines, in its own coordinates."""

from collections.abc import Iterable

from kitgen.draw.shapes import IDENTITY, Circle, Group, Matrix, Paint, Path, Rect, Shape, line
from kitgen.draw.theme import Theme, contrast
from kitgen.parts.part import LINES, Part
from kitgen.sheets.geometry import grown, mapped, spread

Outline = Rect | Circle | Path

_HAIR = 0.15


def cut_of(part: Part) -> Outline:
    return part.outline or Rect(0, 0, part.front.width, part.front.height, Paint())


def back_outline(part: Part) -> Outline:
    return mapped(cut_of(part), (-1, 0, 0, 1, part.front.width, 0))


def is_box(part: Part) -> bool:
    """Whether four straight cuts free the part. Its corners may be rounded afterwards."""
    cut = part.outline
    return cut is None or (isinstance(cut, Rect) and cut.box == (0, 0, part.front.width, part.front.height))


def is_disc(part: Part) -> bool:
    cut, radius = part.outline, part.front.width / 2
    return isinstance(cut, Circle) and cut.x == cut.y == cut.radius == radius and part.front.height == 2 * radius


def corner_radius(part: Part) -> float:
    return part.outline.radius if isinstance(part.outline, Rect) else 0


def ground(part: Part, reach: float, *, back: bool = False) -> list[Shape]:
    """The colour that runs on past the cut. It goes down before any neighbour's art."""
    colour = part.back_bleed if back else part.bleed
    if colour == "white" or not (reach or corner_radius(part)):
        return []
    if is_box(part):
        return [Rect(*grown((0, 0, part.front.width, part.front.height), reach), Paint(colour))]
    outline = back_outline(part) if back else cut_of(part)
    return [outline._replace(paint=Paint(colour, colour, 2 * reach))]


def face(part: Part, bleed: float, matrix: Matrix = IDENTITY, *, back: bool = False, grounded: bool = False) -> Group:
    """The art, clipped where the bleed ends. On a `grounded` part, blank areas are kept white."""
    art = part.back if back and part.back else part.front
    shapes = art.shapes
    outline = back_outline(part) if back else cut_of(part)
    clip = spread(outline, bleed) if bleed or is_box(part) else outline
    if grounded:
        # A hair of the ground stays along the cut, or viewers would show a white seam between neighbours.
        white = outline._replace(paint=Paint("white", part.back_bleed if back else part.bleed, 2 * _HAIR))
        shapes = (white, *shapes)
    return Group(shapes, matrix, clip)


def line_paint(kind: str, part: Part, theme: Theme) -> Paint:
    """Lines inside a dark part are white."""
    dark = part.bleed != "white" and contrast(theme.rgb(part.bleed), theme.rgb("ink")) < 3
    return LINES[kind]._replace(stroke="white") if dark else LINES[kind]


def inner_lines(part: Part, theme: Theme) -> Iterable[Path]:
    """Slits and folds."""
    for slit in part.slits:
        yield slit._replace(paint=line_paint("cut", part, theme))
    for fold in part.folds:
        yield line(*fold.start, *fold.end, line_paint(fold.kind, part, theme))
