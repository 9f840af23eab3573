"""Where to cut a sheet: the lines on the parts, and the marks beside them."""

from collections.abc import Iterator
from functools import lru_cache

from kitgen.draw.page import Box
from kitgen.draw.shapes import Paint, Path, lines
from kitgen.sheets.faces import Outline, cut_of
from kitgen.sheets.geometry import grown, mapped
from kitgen.sheets.layout import PlacedBlock
from kitgen.sheets.paper import INK_MARGIN

MARK = Paint(None, "black", 0.35)
_LONGEST, _SHORTEST, _OFF = 5.0, 1.0, 0.5  # a mark's length, and its distance from any art

Ends = tuple[float, float, float, float]


def outlines(block: PlacedBlock) -> list[Outline]:
    """The cuts that free a block's pieces, in the sheet's coordinates. A shared cut is there once."""
    if block.kind.box and not (block.kind.radius or block.kind.footprint.gap):
        return [_shared(tuple(block.boxes))]
    return [mapped(cut_of(piece.part), matrix) for piece, matrix in zip(block.pieces, block.matrices(), strict=True)]


@lru_cache(maxsize=8)
def _shared(boxes: tuple[Box, ...]) -> Path:
    return lines([_ends(*cut) for cut in _cuts(boxes)], Paint())


def _cuts(boxes: tuple[Box, ...]) -> Iterator[tuple[int, float, float, float]]:
    """Each straight cut through a block: the axis that it crosses, where, and its two ends."""
    for axis in (0, 1):
        spans: dict[float, tuple[float, float]] = {}
        for box in boxes:
            start, end = box[1 - axis], box[1 - axis] + box[3 - axis]
            for place in (round(box[axis], 5), round(box[axis] + box[axis + 2], 5)):
                low, high = spans.get(place, (start, end))
                spans[place] = min(low, start), max(high, end)
        yield from ((axis, place, *span) for place, span in spans.items())


def _ends(axis: int, place: float, start: float, end: float) -> Ends:
    return (start, place, end, place) if axis else (place, start, place, end)


def crop_marks(blocks: list[PlacedBlock], others: list[Box], page: tuple[float, float]) -> Path:
    """Marks in line with each straight cut, as long as there is room for beside the pieces and the `others`."""
    shapes = tuple((tuple(block.boxes), block.kind.bleed, block.kind.box) for block in blocks)
    return _crop_marks(shapes, tuple(others), page)


@lru_cache(maxsize=8)
def _crop_marks(
    blocks: tuple[tuple[tuple[Box, ...], float, bool], ...], others: tuple[Box, ...], page: tuple[float, float]
) -> Path:
    taken = [grown(box, bleed + _OFF - 0.01) for boxes, bleed, _ in blocks for box in boxes]
    taken += [grown(box, _OFF) for box in others]
    marks = []
    for boxes, bleed, straight in blocks:
        for axis, place, low, high in _cuts(boxes) if straight else ():
            crossed = [
                (box[1 - axis], box[1 - axis] + box[3 - axis])
                for box in taken
                if box[axis] < place < box[axis] + box[axis + 2]
            ]
            before, after = low - bleed - _OFF, high + bleed + _OFF
            first = max(before - _LONGEST, INK_MARGIN + 0.1, *(end for start, end in crossed if start < before))
            last = min(after + _LONGEST, page[1 - axis] - INK_MARGIN - 0.1, *(s for s, end in crossed if end > after))
            marks += [
                _ends(axis, place, start, end)
                for start, end in ((first, before), (after, last))
                if end - start >= _SHORTEST
            ]
    return lines(marks, MARK)
