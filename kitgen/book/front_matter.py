"""The anthology's cover, contents, table of games, and the page that opens each family."""

import math
from collections.abc import Mapping

from kitgen.book.collation import without_article
from kitgen.book.frame import background
from kitgen.book.measure import WIDE_PAGE, Measure, heading_style, small_style
from kitgen.book.rulebook import TOP
from kitgen.book.slabs import Slab, fused, linked, spaced, text_slab
from kitgen.book.tables import table_slabs
from kitgen.compose.anthology import Anthology, Shelf
from kitgen.compose.document import Rulebook
from kitgen.draw.ornament import ornament
from kitgen.draw.outlines import as_outlines
from kitgen.draw.page import Anchor, Page
from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import Drawing, Group, Paint, Rect, Shape, line
from kitgen.draw.tags import Tag
from kitgen.draw.text import fit_text, label, text_width
from kitgen.paint.context import Context
from kitgen.source.tree import ProseTable
from kitgen.spans import Span, Spans, plain, without_ruby

_MOST_EMBLEMS = 36


def anchor_of(book: Rulebook, name: str = "") -> str:
    """The name that one of a rulebook's anchors has in the anthology; with none, that of its first page."""
    return f"{book.slug}/{name or TOP}"


def part_heading(name: str, title: Spans, context: Context, measure: Measure) -> Slab:
    heading = text_slab(title, heading_style(context, 22, 1.4), 0, measure.width, role="H1")
    rule = line(0, heading.height + 1, measure.width, heading.height + 1, Paint(None, "accent", 0.5))
    return heading.backed(rule)._replace(
        height=heading.height + 2, keep=True, wide=True, anchors=(Anchor(name, 0, plain(title)),)
    )


def _in_colour(slab: Slab, accent: str) -> Slab:
    return slab._replace(shapes=(Group(slab.shapes, accent=accent),))


def _seal(book: Rulebook, x: float, y: float, side: float) -> Shape:
    frame = Rect(x, y, side, side, Paint("white", "accent", side / 36), side / 6)
    emblem = (book.emblem or _monogram(book)).fitted(x + side * 0.14, y + side * 0.14, side * 0.72, side * 0.72)
    return Group((frame, emblem), accent=book.theme.accent)


def _monogram(book: Rulebook) -> Drawing:
    letter = without_article(plain(book.title), book.context.language)[:1].upper()
    return as_outlines(Drawing(10, 10, (label(letter, 5, 5, heading_style(book.context, 27, 1), "centre"),)))


def cover_page(anthology: Anthology, measure: Measure) -> Page:
    context, edge = anthology.context, 10.0
    width, height = measure.page_width - 2 * edge, measure.page_height - 2 * edge
    left, room = edge + width * 0.075, width * 0.85
    panel = Rect(edge, edge, width, height, Paint("tint", "accent" if anthology.theme.ink == "low" else None), 3)
    band = min(30, height / 8)
    pattern = ornament(anthology.theme.ornament, width, band, band / 3).at(edge, edge + height - band)
    ground = background(measure.page_width, measure.page_height, anthology.theme)
    shapes: list[Shape] = [*ground, panel, Group((pattern,), clip=panel)]
    title = fit_text(anthology.title, heading_style(context, 40, 1.12), room, height / 5.5, floor=12)
    voice = context.style(13, leading=1.5)._replace(family="body", italic=not is_wide(context.language))
    tagline = fit_text(anthology.tagline, voice, room, 22)
    credit = fit_text(anthology.credit, small_style(context, 9.5)._replace(colour="muted"), room, 16)
    top, foot = edge + height / 14, edge + height - band - 6 - credit.height
    texts = (("H1", title, top), ("P", tagline, top + title.height + 4), ("P", credit, foot))
    shapes += [text.at(left, y)._replace(tag=Tag(role)) for role, text, y in texts]
    top += title.height + tagline.height + 14
    books = [book for book in anthology.books if book.emblem][:_MOST_EMBLEMS]
    if books and foot - top > 20:

        def pitch_at(columns: int) -> float:
            return min(room / (columns - 0.16), (foot - 8 - top) / math.ceil(len(books) / columns), 40)

        columns = max(range(1, len(books) + 1), key=lambda n: (pitch_at(n) * (n - 0.16) > room - 1, pitch_at(n)))
        pitch = pitch_at(columns)
        top += (foot - 4 - top - pitch * math.ceil(len(books) / columns)) / 2
        shapes += [
            _seal(book, left + n % columns * pitch, top + n // columns * pitch, pitch * 0.84)
            for n, book in enumerate(books)
        ]
    return Page(measure.page_width, measure.page_height, tuple(shapes), anthology.theme)


def contents_slabs(
    anthology: Anthology,
    measure: Measure,
    pages: Mapping[str, int],
    before: Mapping[str, str],
    after: Mapping[str, str],
) -> list[Slab]:
    """`before` and `after` give the title of each other part of the book, by its anchor."""
    context = anthology.context
    style = small_style(context, 11)._replace(leading=1.6)
    x = 48 if measure.page_width >= WIDE_PAGE else 0  # the families' names stand in a column of their own
    width = measure.width - x

    def entry(title: Spans, anchor: str, indent: float) -> Slab:
        row = text_slab(title, style, x + indent, width - indent - 14, role="")
        row = row.beside(
            text_slab(str(pages.get(anchor, 0)), style._replace(bold=True, colour="accent"), x, width, "right", "")
        )
        start, y = min(x + indent + text_width(title, style) + 2, x + width - 10), style.line_height * 0.7
        leader = line(start, y, x + width - 9, y, Paint(None, "faint", 0.35, (0.01, 1.2), "round"))
        return linked(row.backed(leader), measure.width, anchor, plain(title)).within(Tag("P"))._replace(before=0.3)

    slabs = [part_heading("contents", (Span(context.word("contents")),), context, measure)]
    slabs += spaced([entry((Span(title),), anchor, 0) for anchor, title in before.items()], 5)
    for shelf in anthology.shelves:
        rows = [
            entry(without_ruby(book.title), anchor_of(book), 7).backed(_seal(book, x, 0.5, 5)) for book in shelf.books
        ]
        name = text_slab(
            without_ruby(shelf.name),
            small_style(context, 10.5)._replace(bold=True, colour="accent"),
            0,
            x - 5 if x else width,
            role="H2",
        )
        if x:
            rows[:2] = [name.shifted(0, 0.6).beside(fused(rows[:2]))]
        else:
            rows.insert(0, name._replace(keep=True))
        slabs += spaced([_in_colour(row, shelf.theme.accent) for row in rows], 5)
    return slabs + spaced([entry((Span(title),), anchor, 0) for anchor, title in after.items()], 5)


def chooser_slabs(anthology: Anthology, measure: Measure, pages: Mapping[str, int]) -> list[Slab]:
    """The table that answers "what can we play?"."""
    context = anthology.context
    header = tuple(
        (Span(context.word(key)),)
        for key in ("game-heading", "players-heading", "time-heading", "needs-heading", "page-heading")
    )
    rows = []
    for book in anthology.books:
        link, colour = f"#{anchor_of(book)}", book.theme.accent
        title = tuple(span._replace(link=link, bold=True, colour=colour) for span in without_ruby(book.title))
        facts = (book.players, book.minutes, context.word("list-dot").join(book.needs))
        rows.append((title, *((Span(fact),) for fact in facts), (Span(str(pages.get(anchor_of(book), 0)), link=link),)))
    table = ProseTable(anthology.where, (header, *rows), ("left", "left", "left", "left", "right"))
    style = small_style(context, 10)._replace(leading=1.6)
    return [
        part_heading("chooser", (Span(context.word("chooser")),), context, measure),
        text_slab(context.word("chooser-note"), style, 0, measure.width)._replace(before=4),
        *spaced(table_slabs(table, style, 0, measure.width), 4),
    ]


def shelf_slabs(shelf: Shelf, number: int, context: Context, measure: Measure, pages: Mapping[str, int]) -> list[Slab]:
    """A family's name, and a card for each of its games."""
    slabs = [part_heading(f"family_{number}", shelf.name, context, measure)]
    voice = context.style(12, leading=1.5)._replace(family="body", italic=not is_wide(context.language))
    slabs.append(text_slab(shelf.about, voice, 0, measure.width)._replace(before=3))
    gap = 4.0
    tall = max(26.0, min(52.0, (measure.height - fused(slabs).height - 1) / len(shelf.books) - gap))
    return slabs + [_game_card(book, measure.width, tall, pages)._replace(before=gap) for book in shelf.books]


def _game_card(book: Rulebook, width: float, tall: float, pages: Mapping[str, int]) -> Slab:
    context, wide = book.context, 0.3 * width
    name = heading_style(context, 13)
    facts = context.word("list-dot").join(filter(None, (book.players, book.minutes)))
    left, room = wide + 5, width - wide - 22
    words = fused(
        [
            text_slab(without_ruby(book.title), name, left, room),
            text_slab(without_ruby(book.goal), small_style(context, 10), left, room),
            text_slab(facts, small_style(context)._replace(colour="muted"), left, room)._replace(before=0.6),
        ]
    )
    tall = max(tall, words.height + 3)
    shapes: list[Shape] = [Rect(0, 0, width, tall, Paint("plate"), 2)]
    picture = as_outlines(book.cover.picture) if book.cover else book.cover_art
    shapes.append(picture.fitted(3, 2, wide - 3, tall - 4) if picture else _seal(book, wide / 2 - 8, tall / 2 - 8, 16))
    page = text_slab(str(pages.get(anchor_of(book), 0)), name, 0, width - 4, "right")
    card = Slab(tall, tuple(shapes))
    card = card.beside(words.shifted(0, (tall - words.height) / 2)).beside(page.shifted(0, (tall - page.height) / 2))
    return _in_colour(linked(card, width, anchor_of(book), plain(book.title)).within(Tag("Div")), book.theme.accent)
