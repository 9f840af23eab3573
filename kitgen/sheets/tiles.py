"""A part that is larger than the sheet, as smaller parts with flaps to glue."""

from dataclasses import replace
from itertools import pairwise

from kitgen.draw.page import Box
from kitgen.draw.shapes import Drawing, Group, Paint, Path, Rect, Shape, Stamp, line, moved, polygon, transform
from kitgen.draw.text import LEGIBLE, label, text_width
from kitgen.engine.boards.names import letters
from kitgen.paint.context import Context
from kitgen.parts.part import Fold, Part
from kitgen.sheets.faces import back_outline, cut_of, is_box
from kitgen.sheets.geometry import cropped, cropped_line, grown, overlap
from kitgen.sheets.lettering import shortened
from kitgen.sheets.seams import FLAP, Window, windows

_TICK = Paint(None, "ink", 0.2)
_SEAM = Paint(None, "ink", 0.3, (0.01, 1), "round")  # dotted, so that nobody cuts the flap off
_TICK_LENGTH = 1.5
_MAP = 6.0


def tiling_of(part: Part, paper: str, gap: float) -> list[Window]:
    return windows(part.front.width, part.front.height, _lines(part), paper, gap)


def assembly_map(
    tiling: list[Window], width: float, height: float, context: Context, own: int | None = None
) -> Drawing:
    """How the tiles lie, as large as fits a box: each with its letter, or else with one of them filled in.

    A tile that is too slim for its letter is drawn wider, so a lettered map may outgrow the box.
    """
    last = tiling[-1]
    scale = min(width / (last.x + last.width), height / (last.y + last.height))
    style = context.style(LEGIBLE + 1, bold=True)._replace(language="en")
    widths = [text_width(letters(index), style) + 1 if own is None else 0 for index in range(len(tiling))]
    columns = _stretched([(window.x, window.width) for window in tiling], widths, scale)
    heights = [style.em if own is None else 0.0] * len(tiling)
    rows = _stretched([(window.y, window.height) for window in tiling], heights, scale)
    shapes: list[Shape] = []
    for index, ((x, across), (y, down)) in enumerate(zip(columns, rows, strict=True)):
        shapes.append(Rect(x, y, across, down, Paint("ink" if index == own else "white", "ink", 0.2)))
        if own is None:
            shapes.append(label(letters(index), x + across / 2, y + down / 2, style, "centre"))
    return Drawing(sum(columns[-1]), sum(rows[-1]), tuple(shapes))


def _stretched(spans: list[tuple[float, float]], least: list[float], scale: float) -> list[tuple[float, float]]:
    """Each start and length along one axis, to scale, but with edges pushed on until each has its least length."""
    ends = [(round(start, 3), round(start + length, 3)) for start, length in spans]
    edges = sorted({edge for pair in ends for edge in pair})
    at = {edges[0]: 0.0}
    for before, edge in pairwise(edges):
        needed = [at[start] + room for (start, end), room in zip(ends, least, strict=True) if end == edge]
        at[edge] = max([at[before] + (edge - before) * scale, *needed])
    return [(at[start], at[end] - at[start]) for start, end in ends]


def tiles(part: Part, tiling: list[Window], context: Context) -> list[Part]:
    """Raises `Fault`."""
    return [_tile(part, tiling, index, context) for index in range(len(tiling))]


def _lines(part: Part) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """Where seams should not run: along the art's lines, or along folds."""
    xs, ys = (
        (*part.grid[axis], *(fold.start[axis] for fold in part.folds if fold.start[axis] == fold.end[axis]))
        for axis in (0, 1)
    )
    return xs, ys


def _tile(part: Part, tiling: list[Window], index: int, context: Context) -> Part:
    window = tiling[index]
    width, height = window.size
    shown = Rect(0, 0, window.width, window.height, Paint())
    whole = Group((Stamp(part.front, transform()),), transform(-window.x, -window.y), cut_of(part))
    front = (Group((whole,), clip=shown), *_flaps(part, tiling, index, context), *_marks(part, tiling, index))
    back = None
    if part.back:
        # From behind, a flap lies on top, so it carries its share of the back.
        corner = transform(window.x + width - part.front.width, -window.y)
        back = Drawing(width, height, (Group((Stamp(part.back, transform()),), corner, back_outline(part)),))
    slits: list[Path] = [cropped(cut, window.box) for cut in (*part.slits, *([] if is_box(part) else [cut_of(part)]))]
    if window.offcut:
        x, y = (window.width, 0.0) if window.right else (0.0, window.height)
        slits.append(line(x, y, window.width, window.height, Paint()))
    folds = [Fold(*ends, fold.kind) for fold in part.folds if (ends := cropped_line(fold.start, fold.end, window.box))]
    return replace(
        part,
        front=Drawing(width, height, front),
        back=back,
        outline=None,
        slits=tuple(slit for slit in slits if slit.segments),
        folds=tuple(folds),
        secret=False,
    )


def _flaps(part: Part, tiling: list[Window], index: int, context: Context) -> list[Shape]:
    """Each flap names the tiles that go on it, and the longer one says which tile this is."""
    window = tiling[index]
    flaps: list[tuple[float, Box, bool]] = []
    if window.below:
        flaps.append((window.width, (0, window.height, window.size[0], FLAP), False))
    if window.right:
        flaps.append((window.height, (window.width, 0, FLAP, window.height), True))
    shapes: list[Shape] = []
    for rank, (length, box, upended) in enumerate(sorted(flaps, reverse=True)):
        inside = grown((window.x + box[0], window.y + box[1], *((FLAP, length) if upended else (length, FLAP))), -1)
        over = context.word("comma").join(letters(n) for n, other in enumerate(tiling) if overlap(other.box, inside))
        text = context.word("print-cut-off") if window.offcut else context.word("print-glue", over)
        writing: list[Shape] = []
        left, style = 3.0, context.style()
        rows = [(text, 6.1)]
        if rank == 0:
            small_map = assembly_map(tiling, _MAP, _MAP, context, index)
            writing.append(small_map.centred(left + _MAP / 2, 6.1, turn=90 if upended else 0))
            left += _MAP + 2
            tile, dot = context.word("print-tile", letters(index)), context.word("list-dot")
            if text_width(f"{tile}{dot}{text}…", style) <= length - left - 2:
                rows = [(dot.join((tile, text, part.name)), 6.1)]
            else:  # a sliver
                rows = [(tile, 4.5), (text if window.offcut else context.word("print-glue-short", over), 7.7)]
        writing += [label(shortened(row, style, length - left - 2), left, y, style) for row, y in rows]
        if not window.offcut:
            shapes.append(Rect(*box, Paint("plate")))
            writing.append(line(0.5, 0.15, length, 0.15, _SEAM))
        shapes.append(moved(writing, window.width, length, turn=-90) if upended else moved(writing, 0, window.height))
    return shapes


def _marks(part: Part, tiling: list[Window], index: int) -> list[Shape]:
    """Two marks on each seam: an arrowhead on the lower tile's flap, and a tick on the upper tile's edge."""
    own, lines = tiling[index], _lines(part)
    shapes: list[Shape] = []
    for other in tiling:
        for axis in (0, 1):
            along = 1 - axis
            lower, upper = sorted((own.box, other.box), key=lambda box: box[axis])
            start = max(lower[along], upper[along])
            length = min(lower[along] + lower[along + 2], upper[along] + upper[along + 2]) - start
            if abs(lower[axis] + lower[axis + 2] - upper[axis]) > 0.01 or length < 20:
                continue
            for share in (0.2, 0.8):
                near = [start + share * length + step for step in (0, -3, 3)]
                place = max(near, key=lambda at: min([3, *(abs(at - other) for other in lines[along])]))
                back = _TICK_LENGTH if own.box == lower else 0.0
                mark: list[Shape] = [line(-back, 0, _TICK_LENGTH, 0, _TICK)]
                if own.box == lower:
                    mark.append(polygon([(0, 0), (2.6, -1.4), (2.6, 1.4)], Paint("ink")))
                x, y = (place, upper[axis]) if axis else (upper[axis], place)
                shapes.append(moved(mark, x - own.x, y - own.y, turn=90 * axis))
    return shapes
