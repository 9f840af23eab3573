"""Numbers, transforms and paths in SVG's shortest spelling."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from kitgen.draw.shapes import Matrix, Segment

_IDLE_SPACE = re.compile(r"(\.\d+) (?=\.)")


@lru_cache(maxsize=1 << 14)  # pictures of one board use the same few numbers
def number(value: float, places: int = 2) -> str:
    text = f"{round(value, places) + 0.0:g}"  # adding zero turns -0.0 into 0.0
    return text.replace("0.", ".", 1) if text.startswith(("0.", "-0.")) else text


def transform(matrix: Matrix) -> str:
    move = f"{number(matrix[4])} {number(matrix[5])}"
    if matrix[:4] == (1, 0, 0, 1):
        return f"translate({move})"
    return f"matrix({' '.join(number(value, 6) for value in matrix[:4])} {move})"


def path_data(segments: Iterable[Segment], places: int, slack: float = 2.5) -> str:
    """In its relative form. Points are rounded first, so that errors do not add up."""
    parts: list[str] = []
    unit, last = 10**places, ""
    pen = start = mirrored = (0, 0)
    for verb, numbers in segments:
        points = [round(value * unit) for value in numbers]
        steps = [number((value - pen[index % 2]) / unit, places) for index, value in enumerate(points)]
        letter = verb.lower()
        if verb == "Q" and math.dist(points[:2], mirrored) < slack:
            letter, steps = "t", steps[2:]  # most curves of a glyph carry on smoothly from the last
            points[:2] = mirrored
        elif verb == "L" and "0" in steps:
            letter, steps = ("v", steps[1:]) if steps[0] == "0" else ("h", steps[:1])
        repeats = letter == last and letter not in "mz"
        parts.append((" " if repeats else letter) + " ".join(steps))
        last = letter
        pen = (points[-2], points[-1]) if points else start
        mirrored = (2 * pen[0] - points[0], 2 * pen[1] - points[1]) if verb == "Q" else pen
        start = pen if verb == "M" else start
    return _IDLE_SPACE.sub(r"\1", "".join(parts).replace(" -", "-"))


def mapped(segments: Iterable[Segment], x: float, y: float, scale: float = 1) -> tuple[Segment, ...]:
    return tuple(
        (verb, tuple(value * scale + (x, y)[index % 2] for index, value in enumerate(numbers)))
        for verb, numbers in segments
    )
