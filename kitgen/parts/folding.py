"""Parts that fold from a strip, and the pictures that say how."""

from collections.abc import Sequence

from kitgen.draw.outlines import as_outlines
from kitgen.draw.shapes import Drawing, Group, Paint, Shape, line, polygon, polyline
from kitgen.draw.text import label, text_width
from kitgen.paint.context import Context
from kitgen.paint.folded import Camera, Strip, folded_picture
from kitgen.parts.part import LINES, Fold, Part

CAMERA = Camera(32, 24)
_GAP = 7.0  # between steps


def folded_part(name: str, strip: Strip, art: Drawing, assembly: str, count: int = 1, bleed: str = "white") -> Part:
    outline = polygon(strip.outline(), Paint())
    return Part(name, art, None, count, outline, folds=_folds(strip), bleed=bleed, stock="card", assembly=assembly)


def _folds(strip: Strip) -> tuple[Fold, ...]:
    return tuple(Fold(start, end, "mountain" if mountain else "valley") for start, end, mountain in strip.creases())


def side_by_side(pictures: Sequence[Drawing], gap: float) -> Drawing:
    """Pictures standing on one level."""
    height, x = max(picture.height for picture in pictures), 0.0
    shapes = []
    for picture in pictures:
        shapes.append(picture.at(x, height - picture.height))
        x += picture.width + gap
    return Drawing(x - gap, height, tuple(shapes))


def assembly_steps(strip: Strip, art: Drawing, context: Context, width: float, camera: Camera = CAMERA) -> Drawing:
    """The strip flat, half folded and standing, over a key to its lines."""
    art, stages = as_outlines(art), (strip.opened(0.55), strip)
    true_width = art.width + sum(folded_picture(stage, art, camera).width for stage in stages)
    scale = min(0.8, (width - 2 * _GAP - 6) / true_width, 42 / art.height)
    pictures = [_template(strip, art, scale), *(folded_picture(stage, art, camera, scale) for stage in stages)]
    style, tall = context.style(bold=True, colour="muted"), max(picture.height for picture in pictures)
    cells = []
    for step, picture in zip(("cut", "fold", "stand"), pictures, strict=True):
        title = context.word(f"fold-step-{step}")
        wide = max(picture.width, text_width(title, style))
        heading = label(title, wide / 2, 1.8, style, "centre")
        cells.append(Drawing(wide, 5 + tall, (heading, picture.centred(wide / 2, 5 + tall / 2))))
    spare = width - sum(cell.width for cell in cells)
    steps, key = side_by_side(cells, min(14, spare / 2)), _key(strip, context)
    wide = max(steps.width, key.width)
    shapes = (steps.at((wide - steps.width) / 2, 0), key.at((wide - key.width) / 2, steps.height + 2.5))
    return Drawing(wide, steps.height + 2.5 + key.height, shapes)


def _template(strip: Strip, art: Drawing, scale: float) -> Drawing:
    outline = polygon([(x * scale, y * scale) for x, y in strip.outline()], LINES["cut"])
    shapes: list[Shape] = [outline._replace(paint=Paint("white")), Group((art.at(0, 0, scale),), clip=outline), outline]
    for start, end, kind in _folds(strip):
        ends = [(x * scale, y * scale) for x, y in (start, end)]
        shapes += [polyline(ends, Paint(None, "white", 0.8)), polyline(ends, LINES[kind])]
    return Drawing(art.width * scale, art.height * scale, tuple(shapes))


def _key(strip: Strip, context: Context) -> Drawing:
    pens = {"fold-cut": LINES["cut"]} | {f"print-{fold.kind}": LINES[fold.kind] for fold in _folds(strip)}
    style, entries = context.style(colour="muted"), []
    for key, pen in pens.items():
        shapes = (line(0, 1.6, 8.3, 1.6, pen), label(context.word(key), 9.5, 1.6, style))
        entries.append(Drawing(9.5 + text_width(context.word(key), style), 3.2, shapes))
    return side_by_side(entries, 4)
