"""The top of a rulebook's first page: name, players, time, goal, and a picture of play or the designer's art."""

from kitgen.book.frame import background, covering
from kitgen.book.measure import Measure, heading_style, small_style
from kitgen.book.slabs import Slab, fused, text_slab
from kitgen.compose.document import Rulebook
from kitgen.draw.ornament import CLOCK, PERSON, ornament
from kitgen.draw.outlines import as_outlines
from kitgen.draw.page import Page
from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import Drawing, Group, Paint, Rect, Shape
from kitgen.draw.tags import Tag
from kitgen.draw.text import fit_text, label, text_width
from kitgen.problems import Fault
from kitgen.spans import plain

_BAND = 6.5  # the depth of the ornament along the foot
_PAGE_SHAPED = 0.08  # art whose shape is this near the page's is cropped to fill a page of its own
_LEAST_PICTURE = 20.0
_TINY = 85.0  # a page whose text is no deeper has no room for the emblem or the ornament


def cover_page(book: Rulebook, measure: Measure) -> list[Page]:
    """A page of art alone, if the cover is shaped like the page."""
    art, width, height = book.cover_art, measure.page_width, measure.page_height
    if not art or abs(art.width / art.height * height / width - 1) > _PAGE_SHAPED:
        return []
    picture = covering(art, width, height)._replace(tag=_art_tag(book))
    return [Page(width, height, (*background(width, height, book.theme), picture), book.theme)]


def cover_slab(book: Rulebook, measure: Measure) -> Slab:
    """Raises `Fault`."""
    width = measure.width
    band = _BAND if book.theme.ornament and measure.height > _TINY else 0.0
    padding = 6.0 if min(width, measure.height) > 100 else 4.0
    art = None if cover_page(book, measure) else book.cover_art
    picture = book.cover.picture if book.cover else art
    is_banner = art is not None and art.width > 1.3 * art.height
    content = None
    if picture and not is_banner and (width > 150 or width > max(110, 0.95 * measure.height)):
        content = _side_by_side(book, picture, width, padding, measure.height - band)
    if not content or content.height + band > measure.height:
        content = _words(book, width - 2 * padding, measure.height).shifted(padding, padding)
        content = content._replace(height=content.height + padding)
        room = measure.height - content.height - band - 0.1
        if art and room > _LEAST_PICTURE:
            tall = min(room, width * art.height / art.width)
            shown = covering(art, width, tall) if tall > 0.85 * width * art.height / art.width else None
            banner = Slab(tall, (shown or art.fitted(0, padding, width, tall - padding),)).within(_art_tag(book))
            content = fused([banner, content])
        elif picture and room > _LEAST_PICTURE:
            content = fused([content, _shown(book, picture, padding, width - 2 * padding, room - 3)])
            content = content._replace(height=content.height + 3)
    if content.height + band > measure.height:
        raise Fault("overflow", "the title and goal do not fit on the theme's page; shorten them, or enlarge it")
    panel = Rect(0, 0, width, content.height + band, Paint("tint"), 2.5)
    foot = ornament(book.theme.ornament, width, band).at(0, content.height)
    edge = [panel._replace(paint=Paint(None, "accent", 0.3))] if book.theme.ink == "low" else []
    return Slab(panel.height, (panel, Group((foot, *content.shapes), clip=panel), *edge), wide=True)


def _art_tag(book: Rulebook) -> Tag:
    if book.cover:
        return Tag("Figure", f"{plain(book.cover.caption)} {book.cover.description}")
    return Tag("Figure", book.context.word("cover-of", plain(book.title)))


def _shown(book: Rulebook, picture: Drawing, x: float, width: float, height: float) -> Slab:
    """A figure is enlarged by half at most, and its labels become outlines if it must shrink."""
    scale = min(width / picture.width, height / picture.height)
    if book.cover:
        picture, scale = picture if scale >= 1 else as_outlines(picture), min(1.5, scale)
    stamp = picture.centred(x + width / 2, picture.height * scale / 2, scale)
    return Slab(picture.height * scale, (stamp,)).within(_art_tag(book))


def _side_by_side(book: Rulebook, picture: Drawing, width: float, padding: float, depth: float) -> Slab:
    inner = width - 2 * padding
    words = _words(book, inner * 0.45, depth)
    shown = _shown(book, picture, padding + inner * 0.49, inner * 0.51, min(84, depth - 2 * padding))
    height = max(words.height + 2 * padding, shown.height + padding)
    both = words.shifted(padding, (height - words.height) / 2).beside(shown.shifted(0, (height - shown.height) / 2))
    return both._replace(height=height)


def _words(book: Rulebook, width: float, page_depth: float) -> Slab:
    context, scale = book.context, max(0.4, min(1.0, page_depth / 130))
    wide = is_wide(context.language)
    seal = 14.0 * scale if book.emblem else 0.0
    top: list[Shape] = []
    if book.emblem:
        top.append(Rect(0, 0, seal, seal, Paint("white", "accent", 0.5), seal / 6))
        top.append(book.emblem.fitted(seal * 0.13, seal * 0.13, seal * 0.74, seal * 0.74))
    style, left = small_style(context, 9.5)._replace(bold=True, colour="accent"), seal * 1.25
    kind = fit_text(book.family or context.word("rulebook"), style, width - left, 12)
    top.append(kind.at(left, max(0.0, seal - kind.height) / 2)._replace(tag=Tag("P")))
    large = heading_style(context, (27 if wide else 33) * scale, 1.5 if wide else 1.08)
    one_line = large.size * (width - 0.5) / max(width - 0.5, text_width(book.title, large))
    large = large._replace(size=one_line) if wide and one_line > 17 else large
    title = fit_text(book.title, large, width, 30, floor=12)
    slabs = [Slab(max(seal, kind.height), tuple(top))] if page_depth > _TINY else []
    slabs.append(Slab(title.height, title.shapes, (5 if wide else 3.5) * scale).within(Tag("H1")))
    for language, name in book.other_titles[:1]:
        other = text_slab(name, context.style(11, colour="muted")._replace(language=language), 0, width, role="")
        slabs.append(other.within(Tag("P", language=language))._replace(before=0.5))
    goal = context.style(10.5 if wide else 12.5, leading=1.7 if wide else 1.3)._replace(family="body", italic=not wide)
    aim = fit_text(book.goal, goal, width, max(20, 0.3 * page_depth))
    slabs.append(Slab(aim.height, aim.shapes, 3 * scale).within(Tag("P")))
    slabs.append(facts_slab(book, width)._replace(before=4 * scale))
    return fused(slabs)


def facts_slab(book: Rulebook, width: float) -> Slab:
    """The players and the time, on one line if they fit."""
    style = small_style(book.context, 10)._replace(bold=True)
    shapes: list[Shape] = []
    x = y = 0.0
    for icon, words in ((PERSON, book.players), (CLOCK, book.minutes)):
        if words:
            if x and x + 5.8 + text_width(words, style) > width:
                x, y = 0, y + 6
            shapes += [icon.fitted(x, y, 4.6, 4.6), label(words, x + 5.8, y + 2.4, style)._replace(tag=Tag("P"))]
            x += 10.5 + text_width(words, style)
    return Slab(y + 4.6 if shapes else 0, tuple(shapes))
