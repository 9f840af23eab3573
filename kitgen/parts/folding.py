"""Parts that fold from a net, and the pictures that say how."""

import math
from collections.abc import Sequence

from kitgen.draw.outlines import as_outlines
from kitgen.draw.shapes import Drawing, Group, Paint, Path, Point, Shape, heading_of, line, polar, polygon, polyline
from kitgen.draw.text import label, text_width
from kitgen.paint.context import Context
from kitgen.paint.folded import Camera, folded_picture
from kitgen.paint.net import Leaf, Net, Panel, strip
from kitgen.parts.part import LINES, Fold, Part

CAMERA = Camera(32, 24)
_GAP = 7.0  # between steps


def folded_part(name: str, net: Net, art: Drawing, assembly: str, count: int = 1, bleed: str = "white") -> Part:
    outline, (folds, slits) = polygon(net.outline(), Paint()), _creases(net)
    return Part(name, art, None, count, outline, slits, folds, bleed, stock="card", assembly=assembly)


def _creases(net: Net) -> tuple[tuple[Fold, ...], tuple[Path, ...]]:
    """What is scored of each crease, and what is slit."""
    folds, slits = [], []
    for (start, end), panel, _ in net.creases():
        heading = heading_of(start, end)
        first, last = polar(*start, panel.slit, heading), polar(*end, -panel.slit, heading)
        folds.append(Fold(first, last, "mountain" if panel.fold > 0 else "valley"))
        if panel.slit:
            slits += [line(*start, *first, Paint()), line(*last, *end, Paint())]
    return tuple(folds), tuple(slits)


def net_art(net: Net, faces: Sequence[tuple[Drawing, float]], bleed: float, tabs: str) -> Drawing:
    """A drawing on each of the first panels, with the turn that it is given, and the colour `tabs` on the rest."""
    under: list[Shape] = []
    over: list[Shape] = []
    for panel, (art, turn) in zip(net.panels, faces, strict=False):
        stamp, paper = art.centred(*_centre(panel), turn=turn), polygon(panel.corners, Paint("white"))
        over.append(Group((paper, stamp), clip=paper))
        under.append(Group((stamp,), clip=polygon(_grown(panel, bleed), Paint())))
    return Drawing(*net.size, (polygon(net.outline(), Paint(tabs)), *(under if bleed else ()), *over))


def _centre(panel: Panel) -> Point:
    """Of a regular polygon, or of a rectangle that may have a notch in it."""
    xs, ys = zip(*panel.corners, strict=True)
    if len(xs) <= 5:
        return sum(xs) / len(xs), sum(ys) / len(ys)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def _grown(panel: Panel, by: float) -> list[Point]:
    """Each corner, moved out to where its two edges meet once they have moved out."""
    headings = [heading_of(*edge) for edge in panel.edges]
    corners = []
    for number, corner in enumerate(panel.corners):
        half = ((headings[number] - headings[number - 1] + 180) % 360 - 180) / 2
        corners.append(polar(*corner, by / math.cos(math.radians(half)), headings[number] - half - 90))
    return corners


def standing_net(width: float, height: float) -> Net:
    """A flap, two sides and a flap. The flaps overlap as a base that is half as deep as a side is tall."""
    base, lean = height / 2, math.degrees(math.asin(1 / 4))
    return strip(width, (Leaf(base, -270), Leaf(height, lean - 180), Leaf(height, -lean), Leaf(base, 90)))


def side_by_side(pictures: Sequence[Drawing], gap: float) -> Drawing:
    """Pictures standing on one level."""
    height, x = max(picture.height for picture in pictures), 0.0
    shapes = []
    for picture in pictures:
        shapes.append(picture.at(x, height - picture.height))
        x += picture.width + gap
    return Drawing(x - gap, height, tuple(shapes))


def assembly_steps(net: Net, art: Drawing, context: Context, width: float, camera: Camera = CAMERA) -> Drawing:
    """The net flat, half folded and standing, over a key to its lines."""
    art, stages = as_outlines(art), (net.opened(0.55), net)
    true_width = art.width + sum(folded_picture(stage, art, camera).width for stage in stages)
    scale = min(0.8, (width - 2 * _GAP - 6) / true_width, 42 / art.height)
    pictures = [_template(net, art, scale), *(folded_picture(stage, art, camera, scale) for stage in stages)]
    style, tall = context.style(bold=True, colour="muted"), max(picture.height for picture in pictures)
    cells = []
    for step, picture in zip(("cut", "fold", "stand"), pictures, strict=True):
        title = context.word(f"fold-step-{step}")
        wide = max(picture.width, text_width(title, style))
        heading = label(title, wide / 2, 1.8, style, "centre")
        cells.append(Drawing(wide, 5 + tall, (heading, picture.centred(wide / 2, 5 + tall / 2))))
    spare = width - sum(cell.width for cell in cells)
    steps, key = side_by_side(cells, min(14, spare / 2)), _key(net, context)
    wide = max(steps.width, key.width)
    shapes = (steps.at((wide - steps.width) / 2, 0), key.at((wide - key.width) / 2, steps.height + 2.5))
    return Drawing(wide, steps.height + 2.5 + key.height, shapes)


def _template(net: Net, art: Drawing, scale: float) -> Drawing:
    outline = polygon([(x * scale, y * scale) for x, y in net.outline()], LINES["cut"])
    shapes: list[Shape] = [outline._replace(paint=Paint("white")), Group((art.at(0, 0, scale),), clip=outline), outline]
    for start, end, kind in _creases(net)[0]:
        ends = [(x * scale, y * scale) for x, y in (start, end)]
        shapes += [polyline(ends, Paint(None, "white", 0.8)), polyline(ends, LINES[kind])]
    return Drawing(art.width * scale, art.height * scale, tuple(shapes))


def _key(net: Net, context: Context) -> Drawing:
    pens = {"fold-cut": LINES["cut"]} | {f"print-{fold.kind}": LINES[fold.kind] for fold in _creases(net)[0]}
    style, entries = context.style(colour="muted"), []
    for key, pen in pens.items():
        shapes = (line(0, 1.6, 8.3, 1.6, pen), label(context.word(key), 9.5, 1.6, style))
        entries.append(Drawing(9.5 + text_width(context.word(key), style), 3.2, shapes))
    return side_by_side(entries, 4)
