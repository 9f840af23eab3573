"""Moving and cropping outlines by their coordinates, since a cutting machine ignores clips."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from kitgen.draw.page import Box
from kitgen.draw.placing import applied
from kitgen.draw.shapes import Circle, Matrix, Path, Point, Rect, Segment, heading_of, outline, polar, polygon

_CHORDS = 24  # to a curve


def mapped(shape: Rect | Circle | Path, matrix: Matrix) -> Rect | Circle | Path:
    """An outline moved, mirrored or turned by right angles."""
    if isinstance(shape, Circle):
        return Circle(*applied(matrix, shape.x, shape.y), shape.radius, shape.paint)
    if isinstance(shape, Rect):
        x1, y1 = applied(matrix, shape.x, shape.y)
        x2, y2 = applied(matrix, shape.x + shape.width, shape.y + shape.height)
        return Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1), shape.paint, shape.radius)
    return mapped_path(shape, matrix)


def mapped_path(shape: Path, matrix: Matrix) -> Path:
    segments = tuple(
        (verb, tuple(value for point in _points(numbers) for value in applied(matrix, *point)))
        for verb, numbers in shape.segments
    )
    return Path(segments, shape.paint)


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + 2 * by, box[3] + 2 * by


@lru_cache(maxsize=64, typed=True)
def spread(shape: Rect | Circle | Path, by: float) -> Rect | Circle | Path:
    """A clip that reaches so far past an outline."""
    if isinstance(shape, Rect):
        return Rect(*grown(shape.box, by), shape.paint)
    if isinstance(shape, Circle):
        return shape._replace(radius=shape.radius + by)
    segments = shape.segments
    for points in _flattened(shape):
        # Each edge gets a band. One that wound the other way round from the outline would cancel it.
        winding = math.copysign(1, sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise(points)))
        for start, end in pairwise(points):
            heading = heading_of(start, end)
            corners = (start, -90), (end, -90), (end, -45), (end, 0), (end, 45), (end, 90), (start, 90)
            band = [polar(*point, by, heading + winding * angle) for point, angle in corners]
            segments += polygon(band, shape.paint).segments
    return Path(segments, shape.paint)


def depth_in(shape: Rect | Circle | Path, point: Point) -> float:
    """How far inside a convex outline a point is. Round corners do not count."""
    x, y = point
    if isinstance(shape, Rect):
        return min(x - shape.x, y - shape.y, shape.x + shape.width - x, shape.y + shape.height - y)
    if isinstance(shape, Circle):
        return shape.radius - math.dist(point, (shape.x, shape.y))
    edges = [(start, end) for points in _flattened(shape) for start, end in pairwise(points) if start != end]
    winding = math.copysign(1, sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges))
    return min(
        winding * ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / math.hypot(x2 - x1, y2 - y1)
        for (x1, y1), (x2, y2) in edges
    )


def around(boxes: list[Box]) -> Box:
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    return left, top, max(box[0] + box[2] for box in boxes) - left, max(box[1] + box[3] for box in boxes) - top


def overlap(first: Box, second: Box) -> bool:
    return all(first[n] < second[n] + second[n + 2] and second[n] < first[n] + first[n + 2] for n in (0, 1))


def cropped_line(start: Point, end: Point, box: Box) -> tuple[Point, Point] | None:
    """What lies in a box of a straight line, measured from the box's corner."""
    first, last = 0.0, 1.0
    for axis in (0, 1):
        step, low = end[axis] - start[axis], box[axis] - start[axis]
        if step:
            enters, leaves = sorted((low / step, (low + box[axis + 2]) / step))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= 0 <= low + box[axis + 2]:
            return None
    if first >= last:
        return None
    start, end = (
        (start[0] * (1 - t) + end[0] * t - box[0], start[1] * (1 - t) + end[1] * t - box[1]) for t in (first, last)
    )
    return start, end


def cropped(shape: Rect | Circle | Path, box: Box) -> Path:
    """What lies in a box of an outline, as straight lines measured from the box's corner."""
    segments: list[Segment] = []
    for points in _flattened(shape):
        for start, end in pairwise(points):
            if kept := cropped_line(start, end, box):
                if not segments or segments[-1][1] != kept[0]:
                    segments.append(("M", kept[0]))
                segments.append(("L", kept[1]))
    return Path(tuple(segments), shape.paint)


def _points(numbers: tuple[float, ...]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _flattened(shape: Rect | Circle | Path) -> Iterator[list[Point]]:
    points: list[Point] = []
    for verb, numbers in outline(shape):
        if verb == "M":
            yield points
            points = []
        if verb == "C":
            controls = [points[-1], *_points(numbers)]
            points += [_on_curve(controls, step / _CHORDS) for step in range(1, _CHORDS + 1)]
        else:
            points += _points(numbers) or points[:1]
    yield points


def _on_curve(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [(x1 + (x2 - x1) * t, y1 + (y2 - y1) * t) for (x1, y1), (x2, y2) in pairwise(controls)]
    return controls[0]
