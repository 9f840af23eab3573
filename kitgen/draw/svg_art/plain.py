"""Converted art that is only solid fills, strokes and clips, as ordinary shapes."""

import math
from collections.abc import Iterator

from kitgen.draw.placing import applied, combined, stretch
from kitgen.draw.shapes import Group, Matrix, Paint, Path, Segment, Shape
from kitgen.draw.svg_art.converted import Converted, colour_of

_MOST_BYTES = 40_000  # of operators. A picture in pixels is then lighter on a page.
_VERBS = {b"m": "M", b"l": "L", b"c": "C", b"h": "Z"}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_MITRE_LIMIT = 4  # the one that every `Paint` has


class _NotPlainError(Exception):
    pass


def plain_shapes(art: Converted) -> tuple[Shape, ...] | None:
    """100 wide. None if the art needs more than a `Path` can say."""
    if len(art.operators) > _MOST_BYTES:
        return None
    scale = 100 / art.width
    try:
        return tuple(_shapes(iter(art.operators.splitlines()), (scale, 0, 0, -scale, 0, art.height * scale)))
    except _NotPlainError:
        return None


def _shapes(lines: Iterator[bytes], matrix: Matrix) -> list[Shape]:
    """Up to the end of one saved state. The library sets all of a path's paint in the state that draws it."""
    shapes: list[Shape] = []
    segments: list[Segment] = []
    state: dict[bytes, list[bytes]] = {}
    for line in lines:
        *operands, operator = line.replace(b"[", b" ").replace(b"]", b" ").split()
        if operator == b"Q":  # restore the state
            break
        if operator == b"q":  # save it
            for shape in _shapes(lines, matrix):
                _add(shapes, shape)
        elif operator == b"cm":
            a, b, c, d, across, down = map(float, operands)
            matrix = combined(matrix, (a, b, c, d, across, down))
        elif operator in _VERBS:
            points = zip(map(float, operands[::2]), map(float, operands[1::2]), strict=True)
            numbers = tuple(number for point in points for number in applied(matrix, *point))
            segments.append((_VERBS[operator], numbers))
        elif operator in (b"f", b"f*"):  # fill
            shapes.append(Path(tuple(segments), Paint(_colour(state[b"scn"]), even_odd=operator == b"f*")))
        elif operator == b"S":  # stroke
            shapes.append(Path(tuple(segments), _stroke(state, matrix)))
        elif operator == b"W":  # clip all that follows
            return [*shapes, Group(tuple(_shapes(lines, matrix)), clip=Path(tuple(segments), Paint()))]
        elif operator in (b"cs", b"CS", b"scn", b"SCN", b"w", b"M", b"J", b"j", b"d", b"n"):  # colours and the pen
            state[operator] = operands
        else:
            raise _NotPlainError
    return shapes


def _add(shapes: list[Shape], shape: Shape) -> None:
    """A fill and the stroke that follows it round the same outline are one shape."""
    last = shapes[-1] if shapes else None
    if isinstance(last, Path) and isinstance(shape, Path):
        under, over = last.paint, shape.paint
        if under.stroke is None and over.fill is None and last.segments == shape.segments:
            shapes[-1] = Path(last.segments, over._replace(fill=under.fill, even_odd=under.even_odd))
            return
    shapes.append(shape)


def _colour(operands: list[bytes]) -> str:
    if len(operands) != 3:  # a gradient or pattern
        raise _NotPlainError
    return colour_of(operands)


def _stroke(state: dict[bytes, list[bytes]], matrix: Matrix) -> Paint:
    a, b, c, d = matrix[:4]
    scale = stretch(matrix)
    *dashes, phase = map(float, state[b"d"])
    cap, join = _CAPS[int(state[b"J"][0])], _JOINS[int(state[b"j"][0])]
    scales_evenly = math.isclose(abs(a * d - b * c), scale**2, rel_tol=0.01)
    if not scales_evenly or (dashes and phase) or (join == "miter" and float(state[b"M"][0]) != _MITRE_LIMIT):
        raise _NotPlainError
    width = float(state[b"w"][0]) * scale
    return Paint(None, _colour(state[b"SCN"]), width, tuple(length * scale for length in dashes), cap, join)
