"""The lines that a proof draws over a card: its cut, its safe area and the box of each region."""

from kitgen.decks.cells import Cells, condition, listed
from kitgen.decks.painter import SidePainter
from kitgen.decks.region import tilted
from kitgen.draw.shapes import Circle, Paint, Path, Rect, Shape, moved
from kitgen.draw.text import Style, label, text_width

MARGIN = 3.175  # the bleed that print services ask for, and how far inside the cut they want text
CUT, SAFE, REGION = "#e6007e", "#00963f", "#0072e5"
_NAME = Style(4.5, colour="white")


def proof_lines(painter: SidePainter, cells: Cells, outline: Circle | Path | None) -> list[Shape]:
    """Raises `Fault`."""
    width, height = painter.trim[:2]
    shapes: list[Shape] = []
    tags: list[Rect] = []
    for name, region in painter.side.regions.items():
        if all(condition(written)(cells) for written in listed(region.when)):
            left, top, across, down = region.box
            # Text is least likely to reach the bottom right corner.
            long = text_width(name, _NAME) + 0.8
            x, y = min(width, left + across) - long, min(height, top + down) - 1.8
            while any(abs(y - other.y) < 1.7 and other.x - long < x < other.x + other.width for other in tags[-40:]):
                y -= 1.9
            tags.append(Rect(x, y, long, 1.8, Paint(REGION)))
            box = _haloed(Rect(*region.box, Paint(None, REGION, 0.15)))
            shapes += tilted([*box, tags[-1], label(name, x + 0.4, y + 0.85, _NAME)], region)
    dashed = Paint(None, SAFE, 0.2, (1.2, 0.8))
    if outline:
        scale = max(0.01, 1 - 2 * MARGIN / width)
        safe = outline._replace(paint=dashed._replace(width=0.2 / scale))
        shapes.append(moved(_haloed(safe), width * (1 - scale) / 2, height * (1 - scale) / 2, scale))
    else:
        shapes += _haloed(Rect(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN, dashed))
    cut = outline or Rect(0, 0, width, height, Paint())
    return [*shapes, *_haloed(cut._replace(paint=Paint(None, CUT, 0.25)))]


def _haloed(line: Rect | Circle | Path) -> list[Shape]:
    """So that it shows on any art."""
    return [line._replace(paint=Paint(None, "white", line.paint.width + 0.2)), line]
