"""The anthology's glossary and index."""

import math
from collections.abc import Mapping
from itertools import groupby

from kitgen.book.collation import initial, readings_in, sort_key, without_article
from kitgen.book.front_matter import anchor_of, part_heading
from kitgen.book.measure import WIDE_PAGE, Measure, heading_style, small_style
from kitgen.book.slabs import Slab, depth, fused, spaced, text_slab
from kitgen.compose.anthology import Anthology
from kitgen.compose.document import Definition, Rulebook
from kitgen.draw.tags import ARTIFACT
from kitgen.draw.text import text_width
from kitgen.source.tree import Topic, texts_of, walk
from kitgen.spans import Span, Spans, plain, without_ruby

_GUTTER = 7.0

IndexEntry = tuple[str, Slab]  # its sort key, and its text


def _page_link(book: Rulebook, anchor: str, pages: Mapping[str, int]) -> Span:
    name = anchor_of(book, anchor)
    return Span(str(pages[name]), link=f"#{name}", colour=book.theme.accent, bold=True)


def _citation(book: Rulebook, anchor: str, pages: Mapping[str, int]) -> Spans:
    return Span(plain(book.title) + "\u00a0", colour="muted"), _page_link(book, anchor, pages)


def _readings(anthology: Anthology) -> dict[str, dict[str, str]]:
    """For each game, its own ruby and its glossary's, and behind them the collection's."""
    found = {}
    for book in anthology.books:
        prose = (text for block in walk(book.blocks) for text in texts_of(block))
        found[book.slug] = readings_in([anthology.readings, *prose, book.title, *(term.name for term in book.terms)])
    return found


def glossary_pages(anthology: Anthology, measure: Measure, pages: Mapping[str, int]) -> list[Slab]:
    """Each term with its meaning, and the games that use it so."""
    context, readings = anthology.context, _readings(anthology)
    count = 2 if measure.width > 100 else 1
    style, width = small_style(context), (measure.width + _GUTTER) / count - _GUTTER
    uses: dict[tuple[str, Spans], list[tuple[Rulebook, Definition]]] = {}
    for book in anthology.books:
        for term in book.terms:
            uses.setdefault((plain(term.name), without_ruby(term.meaning)), []).append((book, term))
    entries = []
    for (_, meaning), found in uses.items():
        book, term = found[0]
        cited = [span for user, use in found for span in (Span(" "), *_citation(user, use.rule, pages))]
        text = (*(span._replace(bold=True) for span in term.name), Span(context.word("run-in")), *meaning, *cited)
        slab = text_slab(text, style._replace(symbols=book.context.symbol), 0, width)
        entries.append((sort_key(term.name, readings[book.slug], context.language), slab._replace(before=1.4)))
    return _in_columns("glossary", entries, count, anthology, measure)


def _headword(name: Spans, language: str) -> Spans:
    """A name as an index files it: without symbols, and without an article."""
    first, *rest = [span for span in name if not span.symbol] or [Span("")]
    return first._replace(text=without_article(first.text, language)), *rest


def index_pages(anthology: Anthology, measure: Measure, pages: Mapping[str, int]) -> list[Slab]:
    """Games, terms and rules by name. A name that several games use lists each of them."""
    context, readings = anthology.context, _readings(anthology)
    count = 3 if measure.page_width >= WIDE_PAGE else 2
    style, width = small_style(context, 8.5)._replace(leading=1.4), (measure.width + _GUTTER) / count - _GUTTER
    uses: dict[str, dict[str, tuple[Rulebook, str]]] = {}
    keys: dict[str, str] = {}
    for book in anthology.books:
        rules = [(block.name, block.id) for block in walk(book.blocks) if isinstance(block, Topic) and block.id]
        for name, anchor in [(book.title, ""), *((term.name, term.rule) for term in book.terms), *rules]:
            words = _headword(name, context.language)
            if text := plain(words).strip():
                if text not in keys:
                    keys[text] = sort_key(words, readings[book.slug], context.language)
                uses.setdefault(text, {}).setdefault(book.slug, (book, anchor))

    def hanging(text: Spans, indent: float = 0) -> Slab:
        return text_slab(text, style, indent, width - indent)

    entries = []
    for text, found in uses.items():
        lines: list[Spans] = []
        for book, anchor in found.values():
            game, page = _citation(book, anchor, pages)
            lines.append((page,) if plain(book.title) == text else (game, page))
        headword = Span(text, bold=any(plain(book.title) == text for book, _ in found.values()))
        one_line = (headword, Span("\u00a0 "), *lines[0])
        if len(lines) == 1 and text_width(one_line, style) <= width:
            entries.append((keys[text], hanging(one_line)))
        else:
            *kept, last = [hanging((headword,)), *(hanging(line, 3) for line in lines)]
            entries += [(keys[text], slab) for slab in (*(slab._replace(keep=True) for slab in kept), last)]
    return _in_columns("index", entries, count, anthology, measure)


def _in_columns(name: str, entries: list[IndexEntry], count: int, anthology: Anthology, measure: Measure) -> list[Slab]:
    """Pages of sorted entries under their initials, in columns of even depth."""
    context = anthology.context
    style = heading_style(context, 12, 1.4)
    slabs: list[Slab] = []
    ordered = sorted(entries, key=lambda entry: entry[0])
    for letter, group in groupby(ordered, lambda entry: initial(entry[0], context.language)):
        slabs.append(text_slab(letter, style, 0, 30, role="H2")._replace(before=3, keep=True))
        slabs += spaced([slab for _, slab in group], 0.4)
    if not slabs:
        return []
    heading = part_heading(name, (Span(context.word(name)),), context, measure)
    room = measure.height - heading.height - 4
    page_count = math.ceil(len(_columns_of(slabs, room, room)) / count)
    height = min(room, depth(slabs) / (page_count * count))
    while len(columns := _columns_of(slabs, height, room)) > page_count * count and height < room:
        height = min(room, height + 3)
    pages = []
    for first in range(0, len(columns), count):
        body = Slab(0, (), before=4)
        for index, column in enumerate(columns[first : first + count]):
            body = body.beside(column.shifted(index * (measure.width + _GUTTER) / count, 0))
        pages.append(fused([heading._replace(anchors=()).within(ARTIFACT) if first else heading, body]))
    return pages


def _columns_of(slabs: list[Slab], height: float, room: float) -> list[Slab]:
    """The slabs in as few columns of that height as hold them. Those kept together may make one as deep as `room`."""
    columns: list[list[Slab]] = [[]]
    for slab in slabs:
        column = columns[-1]
        if column and depth([*column, slab]) > height:
            turn = next((index for index in range(len(column), 0, -1) if not column[index - 1].keep), 0)
            if turn or depth([*column, slab]) > room:
                turn = turn or len(column)
                columns[-1:] = column[:turn], column[turn:]
        columns[-1].append(slab)
    return [fused(column) for column in columns]
