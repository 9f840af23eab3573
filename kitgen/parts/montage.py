"""A picture of a few parts as they look once cut out."""

import math
from collections.abc import Sequence
from typing import Protocol

from kitgen.draw.shapes import Circle, Drawing, Group, Paint, Path, Point, Rect, line, moved

_MOST = 6


class Flat(Protocol):
    """What a picture needs of a part."""

    @property
    def front(self) -> Drawing: ...
    @property
    def outline(self) -> Rect | Circle | Path | None: ...
    @property
    def folds(self) -> Sequence[tuple[Point, Point, str]]: ...


def montage(parts: Sequence[Flat]) -> Drawing:
    shown = parts if len(parts) <= _MOST else [parts[n * len(parts) // _MOST] for n in range(_MOST)]
    width, height = max(part.front.width for part in shown), max(part.front.height for part in shown)
    # The picture is shown about half as wide again as it is tall.
    columns = max(
        range(1, len(shown) + 1), key=lambda n: min(1.5 / (n * width), 1 / (math.ceil(len(shown) / n) * height))
    )
    rows, gap = math.ceil(len(shown) / columns), 0.08 * min(width, height)
    size = columns * (width + gap) - gap, rows * (height + gap) - gap
    hairline = max(size[0] / 1.5, size[1]) / 140
    shapes = []
    for index, part in enumerate(shown):
        front = part.front
        outline = part.outline or Rect(0, 0, front.width, front.height, Paint())
        cut_out = [
            outline._replace(paint=Paint("white")),
            Group(front.shapes, clip=outline),
            *(
                line(*start, *end, Paint(None, "muted", hairline * 0.7, (4 * hairline, 3 * hairline)))
                for start, end, _ in part.folds
            ),
            outline._replace(paint=Paint(None, "muted", hairline)),
        ]
        x, y = index % columns * (width + gap), index // columns * (height + gap)
        shapes.append(moved(cut_out, x + (width - front.width) / 2, y + (height - front.height) / 2))
    return Drawing(*size, tuple(shapes))
