"""What a collection adds to its games' rulebooks: its title, its families, and its own prose."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.compose.document import Rulebook
from kitgen.compose.references import bracketed
from kitgen.compose.theme import collection_theme
from kitgen.draw.theme import Ink, Theme
from kitgen.paint.context import Context
from kitgen.paint.symbols import Symbols
from kitgen.parts.part import Workshop
from kitgen.problems import Problem, SourceError, Where, located
from kitgen.source.content import Collection, read_art_folder
from kitgen.source.files import confine, read_text
from kitgen.source.formats import Text, in_language
from kitgen.source.prose import parse_prose
from kitgen.source.tree import Block, Directive, Picture, Topic, texts_of, walk, with_texts
from kitgen.source.words import words_in
from kitgen.spans import Spans, parse


class Shelf(NamedTuple):
    """One family's games."""

    name: Spans
    about: Spans
    theme: Theme
    books: list[Rulebook]


@dataclass(frozen=True)
class Anthology:
    where: Where
    context: Context
    theme: Theme
    title: Spans
    tagline: Spans
    credit: Spans
    shelves: list[Shelf]
    about: tuple[Block, ...]
    readings: Spans  # ruby that is not printed

    @property
    def books(self) -> list[Rulebook]:
        return [book for shelf in self.shelves for book in shelf.books]


def collection_shop(collection: Collection, language: str, ink: Ink) -> Workshop:
    """The collection's own words, art and title. Raises `SourceError`."""
    problems: list[Problem] = []
    art = read_art_folder(collection.folder, problems)
    if problems:
        raise SourceError(*problems)
    theme = collection_theme(collection)._replace(ink=ink)
    context = Context(language, words_in(language, collection.info.words), Symbols(art), theme=theme)
    with located(collection.data.at("title").where):
        title = context.rich(in_language(collection.info.title, language) or context.word("anthology"))
    return Workshop(context, title, None, ink, folder=collection.folder)


def compose_anthology(collection: Collection, books: Sequence[Rulebook], language: str, ink: Ink) -> Anthology:
    """Raises `SourceError`."""
    shop, info = collection_shop(collection, language, ink), collection.info
    theme = shop.context.theme

    def text(value: Text, *keys: str) -> Spans:
        with located(collection.data.at(*keys).where):
            return shop.text(value)

    shelves, left = [], {book.slug: book for book in books}
    for key, family in info.families.items():
        if members := [left.pop(slug) for slug in family.games if slug in left]:
            name, about = text(family.name, "families", key, "name"), text(family.about, "families", key, "about")
            shelves.append(Shelf(name, about, theme._replace(accent=family.accent or theme.accent), members))
    if left:
        name = shop.context.rich(shop.context.word("other-games" if shelves else "the-games"))
        shelves.append(Shelf(name, (), theme, list(left.values())))
    tagline, credit = text(info.tagline, "tagline"), text(info.credit, "credit")
    about_blocks = _about(collection, shop.context)
    return Anthology(
        collection.data.where,
        shop.context,
        theme,
        shop.title,
        tagline,
        credit,
        shelves,
        about_blocks,
        parse(info.readings),
    )


def _about(collection: Collection, context: Context) -> tuple[Block, ...]:
    """`about.<language>.md`, which is plain prose: it has no rules or figures to refer to."""
    path = collection.folder / f"about.{context.language}.md"
    if not path.exists():
        return ()
    problems: list[Problem] = []
    blocks = parse_prose(str(path), read_text(confine(path, collection.folder)), {}, problems)
    for block in walk(blocks):
        links = [span.link for text in texts_of(block) for span in text if span.link]
        if (
            isinstance(block, Directive | Picture)
            or (isinstance(block, Topic) and block.id)
            or not all(link.startswith(("https://", "http://")) for link in links)
        ):
            problems.append(
                Problem(block.where, "reference", "this file has no rules or pictures, and links only to the web")
            )
    if problems:
        raise SourceError(*problems)
    return tuple(with_texts(block, lambda spans: bracketed(spans, context)) for block in blocks)
