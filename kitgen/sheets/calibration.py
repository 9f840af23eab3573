"""The sheet from which to read how far a printer's backs drift, and how much it stretches."""

from kitgen.draw.page import PAPERS, Page
from kitgen.draw.shapes import Paint, Rect, Shape, lines, moved
from kitgen.draw.text import Style, label, text_block
from kitgen.paint.context import Context
from kitgen.parts.printing import Flip
from kitgen.sheets.strip import Strip

WIDTH, HEIGHT = 150, 200  # the true lengths of the lines to measure
REACH = 8  # of each scale, either side of zero
_SCALE_AT = 24  # each scale's distance from the middle of the sheet
_LINE = Paint(None, "black", 0.2)


def calibration_pages(context: Context, paper: str, flip: Flip) -> list[Page]:
    """Never corrected, so that new readings simply replace the old. Raises `Fault`."""
    width, height = PAPERS[paper]
    title = context.word("calibrate-title")
    strip = Strip(context, title, paper, 2)
    left, top = -WIDTH / 2, -HEIGHT / 2
    front: list[Shape] = [
        label(title, left, top - 12, context.style(16, bold=True, colour="accent")),
        *_steps(context, flip, left + 10, top + 2),
        moved(_length(WIDTH, "WIDTH"), left, -top + 8),
        moved(_length(HEIGHT, "HEIGHT"), left, -top, turn=-90),
        moved(_scale("RIGHT", upended=False), 0, _SCALE_AT),
        moved(_scale("DOWN", upended=True), _SCALE_AT, 0),
    ]
    arm = _SCALE_AT + 14
    back: list[Shape] = [
        lines([(-arm, 0, arm, 0), (0, -arm, 0, arm)], _LINE._replace(width=0.4)),
        label(context.word("calibrate-back"), 0, 70, context.style(10), "centre"),
    ]
    return [
        Page(width, height, (moved(shapes, width / 2, height / 2), strip.shape("foot", page, context.word(note))))
        for page, shapes, note in ((1, front, "print-paper"), (2, back, "print-back"))
    ]


def _steps(context: Context, flip: Flip, x: float, y: float) -> list[Shape]:
    printing = context.word("sentence-gap").join(
        map(context.word, ("calibrate-print", "print-true-size", f"calibrate-{flip}"))
    )
    shapes: list[Shape] = []
    style = context.style(9.5)
    steps = [printing, *(context.word(f"calibrate-{step}") for step in ("offset", "scale", "save"))]
    for number, step in enumerate(steps):
        block = text_block(step, style, WIDTH - 16)
        shapes += [text_block(str(number + 1), style._replace(bold=True), 5).at(x, y), block.at(x + 6, y)]
        y += block.height + 2
    option = " --flip short" if flip == "short" else ""
    command = f"kitgen calibrate{option} --right 0 --down 0 --width {WIDTH} --height {HEIGHT}"
    return [*shapes, label(command, x + 6, y + 2, Style(10, bold=True))]


def _length(length: float, name: str) -> list[Shape]:
    ends = lines([(0.1, -2.5, 0.1, 2.5), (length - 0.1, -2.5, length - 0.1, 2.5)], _LINE)
    caption = label(f"{name}  {length} mm", length / 2, 3.2, Style(9, bold=True), "centre")
    return [Rect(0, -0.15, length, 0.3, Paint("black")), ends, caption]


def _tick_length(halves: int) -> float:
    if halves % 8 == 0:
        return 5
    return 0.7 if halves % 2 else 3.5


def _scale(name: str, *, upended: bool) -> list[Shape]:
    """Ticks every half millimetre, counted to the right or downward."""
    lengths = [(n / 2, _tick_length(n)) for n in range(-2 * REACH, 2 * REACH + 1)]
    ticks = [(0, at, long, at) if upended else (at, 0, at, long) for at, long in lengths]
    shapes: list[Shape] = [lines(ticks, _LINE._replace(width=0.12))]
    for n in range(-REACH, REACH + 1, 4):
        x, y = (8, n) if upended else (n, 7)
        shapes.append(label(str(n).replace("-", "−"), x, y, Style(8), "centre"))
    x, y = (4, -REACH - 4) if upended else (-REACH - 9, 3)
    return [*shapes, label(name, x, y, Style(9, bold=True), "centre")]
