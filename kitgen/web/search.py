"""What a search can find in a rulebook. The script matches parts of words, so nothing is split into words here."""

from collections.abc import Iterator, Sequence

from kitgen.compose.document import Gallery, Illustration, Rulebook
from kitgen.source.tree import Block, Section, Topic, texts_of, walk
from kitgen.spans import Spans, plain
from kitgen.web.inline import said_once
from kitgen.web.records import SearchEntry


def search_entries(book: Rulebook) -> list[SearchEntry]:
    """The game itself, then each section and rule."""
    opening = [book.goal, *_own_texts(book.blocks)]
    names = " ".join(name for _, name in book.other_titles)
    entries = [SearchEntry("", plain(book.title), _joined(opening, book), names, _readings([book.title, *opening]))]
    for block in walk(book.blocks):
        if isinstance(block, Section | Topic):
            heading, texts = texts_of(block)[0], list(_own_texts(block.blocks))
            terms = [term.name for term in book.terms if term.rule == block.anchor]
            title = f"{block.number} {plain(heading)}".strip()
            keywords = "\n".join(filter(None, [*map(plain, terms), *(_readings([name]) for name in (heading, *terms))]))
            entries.append(SearchEntry(block.anchor, title, _joined(texts, book), keywords, _readings(texts)))
    return entries


def _own_texts(blocks: Sequence[Block]) -> Iterator[Spans]:
    """All the text that has no nearer anchor."""
    for block in walk(outer for outer in blocks if not isinstance(outer, Section | Topic)):
        yield from texts_of(block)
        if isinstance(block, Illustration):
            yield block.caption
        elif isinstance(block, Gallery):
            yield from (text for item in block.items for text in (item.name, item.note))


def _joined(texts: Sequence[Spans], book: Rulebook) -> str:
    """Without the marks round the editors' words, since an excerpt would show only one of a pair."""
    words = " ".join(plain(said_once(text)) for text in texts)
    marks = book.context.word("editors-open") + book.context.word("editors-close")
    return " ".join(words.translate(str.maketrans("", "", marks)).split())


def _readings(texts: Sequence[Spans]) -> str:
    """Short texts are read whole, so that とりいし finds 取《と》り石《いし》."""
    readings: list[str] = []
    for text in texts:
        if len(plain(text)) <= 20 and any(span.ruby for span in text):
            readings.append("".join(span.ruby or span.text for span in text))
        else:
            readings += [span.ruby for span in text if span.ruby]
    return " ".join(dict.fromkeys(readings))
