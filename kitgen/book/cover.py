"""The top of a rulebook's first page: name, players, time, goal, and a picture of play."""

from kitgen.book.measure import Measure, small_style
from kitgen.book.slabs import Slab, fused, text_slab
from kitgen.compose.document import Rulebook
from kitgen.draw.ornament import CLOCK, PERSON, waves
from kitgen.draw.outlines import as_outlines
from kitgen.draw.shapes import Drawing, Group, Paint, Rect, Shape
from kitgen.draw.text import fit_text, label, text_width

_PADDING = 8.0
_WAVES = 9.0  # the depth of the band along the foot


def cover_slab(book: Rulebook, measure: Measure) -> Slab:
    """Raises `Fault`."""
    width = measure.width
    inner = width - 2 * _PADDING
    side_by_side = bool(measure.side) and book.cover is not None
    words = _words(book, inner * 0.45 if side_by_side else inner).shifted(_PADDING, _PADDING)
    shapes: list[Shape] = []
    height = words.height + _PADDING
    if book.cover:
        picture = book.cover.picture
        left, room = (_PADDING + inner * 0.49, inner * 0.51) if side_by_side else (_PADDING, inner)
        # On a small page the cover takes all of page one, as a booklet's should.
        tall = 84.0 if side_by_side else max(30.0, measure.height - height - _WAVES - 3)
        scale = min(1.5, room / picture.width, tall / picture.height)
        if side_by_side:
            height = max(height, picture.height * scale + 2 * _PADDING, 84)
        middle = height / 2 if side_by_side else height - 3 + picture.height * scale / 2
        height = height if side_by_side else height + picture.height * scale + 2
        shapes.append((picture if scale >= 1 else as_outlines(picture)).centred(left + room / 2, middle, scale))
    panel = Rect(0, 0, width, height + _WAVES, Paint("tint"), 2.5)
    band = Group((waves(width, _WAVES).at(0, height),), clip=panel)
    edge = [panel._replace(paint=Paint(None, "accent", 0.3))] if book.theme.ink == "low" else []
    return Slab(height + _WAVES, (panel, band, *edge, *shapes)).beside(words)


def _words(book: Rulebook, width: float) -> Slab:
    context = book.context
    japanese = context.language == "ja"
    top: list[Shape] = []
    if book.emblem:
        top += [Rect(0, 0, 14, 14, Paint("white", "accent", 0.5), 2.4), book.emblem.fitted(1.8, 1.8, 10.4, 10.4)]
    left = 17.5 if book.emblem else 0
    kind = small_style(context, 9.5)._replace(bold=True, colour="accent")
    top.append(fit_text(book.family or context.word("rulebook"), kind, width - left, 12).at(left, 4.6))
    large = context.style(
        27 if japanese else 33, bold=True, colour="accent", leading=1.5 if japanese else 1.08
    )._replace(family="serif")
    one_line = large.size * (width - 0.5) / max(width - 0.5, text_width(book.title, large))
    title = fit_text(
        book.title, large._replace(size=one_line) if japanese and one_line > 17 else large, width, 30, floor=14
    )
    slabs = [Slab(14, tuple(top)), Slab(title.height, title.shapes, 7 if japanese else 4.5)]
    for language, name in book.other_titles[:1]:
        slabs.append(
            text_slab(name, context.style(11, colour="muted")._replace(language=language), 0, width)._replace(
                before=0.5
            )
        )
    goal = context.style(10.5 if japanese else 12.5, leading=1.7 if japanese else 1.3)._replace(
        family="serif", italic=not japanese
    )
    aim = fit_text(book.goal, goal, width, 70)
    slabs.append(Slab(aim.height, aim.shapes, 4))
    slabs.append(_facts(book)._replace(before=5))
    return fused(slabs)


def _facts(book: Rulebook) -> Slab:
    style = small_style(book.context, 10)._replace(bold=True)
    shapes: list[Shape] = []
    x = 0.0
    facts: list[tuple[Drawing, str]] = [(PERSON, book.players), (CLOCK, book.minutes)]
    for icon, words in facts:
        if words:
            shapes += [icon.fitted(x, 0, 4.6, 4.6), label(words, x + 5.8, 2.4, style)]
            x += 10.5 + text_width(words, style)
    return Slab(4.6, tuple(shapes))
