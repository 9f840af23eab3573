"""Where shapes land once their groups and stamps have moved them."""

import math
from collections.abc import Iterable, Iterator

from kitgen.draw.art_files import ArtFile
from kitgen.draw.shapes import IDENTITY, Artwork, Drawing, Group, Matrix, Point, Shape, Stamp


def applied(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, across, down = matrix
    return a * x + c * y + across, b * x + d * y + down


def combined(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d = outer[:4]
    turn = (a, b, c, d, 0, 0)
    return (*applied(turn, *inner[:2]), *applied(turn, *inner[2:4]), *applied(outer, *inner[4:]))


def stretch(matrix: Matrix) -> float:
    """How much longer the matrix makes a side, along the axis that it stretches most."""
    return max(math.hypot(*matrix[:2]), math.hypot(*matrix[2:4]))


def placed(shapes: Iterable[Shape], matrix: Matrix = IDENTITY) -> Iterator[tuple[Shape, Matrix]]:
    """Each shape that is no group or stamp, with all that moves it."""
    for shape in shapes:
        if type(shape) is Group:
            yield from placed(shape.shapes, combined(matrix, shape.matrix))
        elif type(shape) is Stamp:
            yield from placed(shape.drawing.shapes, combined(matrix, shape.matrix))
        else:
            yield shape, matrix


class ArtWidths:
    """The greatest width, in millimetres, at which each art file appears in the shapes that it has been shown."""

    def __init__(self) -> None:
        self.of: dict[ArtFile, float] = {}
        self._stamped: dict[int, tuple[Drawing, dict[ArtFile, float]]] = {}

    def measure(self, shapes: Iterable[Shape]) -> None:
        self._add(shapes, 1, self.of)

    def _add(self, shapes: Iterable[Shape], scale: float, widths: dict[ArtFile, float]) -> None:
        for shape in shapes:
            if type(shape) is Group:
                self._add(shape.shapes, scale * stretch(shape.matrix), widths)
            elif type(shape) is Stamp:
                for file, width in self._inside(shape.drawing).items():
                    widths[file] = max(widths.get(file, 0), width * scale * stretch(shape.matrix))
            elif type(shape) is Artwork:
                widths[shape.file] = max(widths.get(shape.file, 0), shape.width * scale)

    def _inside(self, drawing: Drawing) -> dict[ArtFile, float]:
        if id(drawing) not in self._stamped:
            self._stamped[id(drawing)] = drawing, {}
            self._add(drawing.shapes, 1, self._stamped[id(drawing)][1])
        return self._stamped[id(drawing)][1]
