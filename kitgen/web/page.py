"""One game's page in one language, less the frame that the site's theme puts round it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from kitgen.check.game import CheckedGame
from kitgen.check.prose import rules_in
from kitgen.compose.document import Illustration, Rulebook, figure_anchor
from kitgen.compose.rulebook import answer_id
from kitgen.draw.art import usual_width
from kitgen.engine.view import Word
from kitgen.problems import located
from kitgen.resources import TEMPLATES
from kitgen.source.tree import Block, Picture, Section, is_picture, walk
from kitgen.spans import Span, Spans, plain
from kitgen.web.figures import Still, WebFigure, web_figure
from kitgen.web.glossary import Glossary, term_anchor
from kitgen.web.inline import said_once, spans_html
from kitgen.web.notes import Notes
from kitgen.web.pictures import Pictures
from kitgen.web.puzzles import WebPuzzle
from kitgen.web.records import GamePage, Image
from kitgen.web.scripts import script_of
from kitgen.web.search import search_entries
from kitgen.web.theme import theme_files

_EMBLEM_WIDTH = 40  # millimetres, where it stands in for a cover
#: Pictures share art only inside the page, so moving one to a file adds to the whole. Only a very long page does it.
_BODY_BYTES = 260_000
_TEXT_WIDTH = 156  # millimetres that the text is as wide as, at most
_CELL_PICTURE = 14  # the height of a picture that has a cell to itself
#: The needs that a kit meets if it, or the common kit, has these kinds of part.
_PRINTABLE = {
    "go-set": {"board", "stones"},
    "stones": {"stones"},
    "cards": {"playing-cards"},
    "dice": {"dice"},
    "chips": {"chips"},
}
_ACCENTED = "".join(map(chr, range(0xC0, 0x100)))


class WrittenPage(NamedTuple):
    record: GamePage
    body: str
    files: dict[str, bytes]  # to lie beside the page


def write_page(
    game: CheckedGame, book: Rulebook, pictures: Pictures, *, with_cards: bool = False, table: str = ""
) -> WrittenPage:
    """`with_cards` links the page of cards, and any `table` the table. Raises `SourceError`."""
    page = _Page(game, book, pictures)
    figures = (block.picture for block in walk(book.blocks) if isinstance(block, Illustration))
    shown = book.cover.picture if book.cover else book.cover_art or next(figures, None)
    emblem = pictures.file(book.emblem.scaled(_EMBLEM_WIDTH / book.emblem.width), "emblem") if book.emblem else None
    with located(book.where):
        html = page_template().render(
            page=page, book=book, emblem=emblem, say=page.say, with_cards=with_cards, table=table
        )
        body = pictures.fill(html, _BODY_BYTES - sum(map(len, pictures.files.values())))
        steps = page.steps_script()
    cover = pictures.file(shown, "cover") if shown else None  # for the home page
    files = pictures.files | ({"steps.js": steps} if steps else {}) | _own_theme(game, book, html + steps.decode())
    return WrittenPage(_record(game, book, cover, emblem), body, files)


def _own_theme(game: CheckedGame, book: Rulebook, text: str) -> dict[str, bytes]:
    source = game.source
    if not source.info.theme:
        return {}
    # The frame round the page has the collection's texts and other games' names.
    frame = [msgspec.json.encode(source.collection.info).decode(), *book.context.words.values(), _ACCENTED]
    with located(source.data.at("theme").where):
        files = theme_files(book.theme, text + "".join(frame))
    return {f"theme/{name}": data for name, data in files.items()}


def page_template(name: str = "game.html") -> Template:
    return _environment().get_template(name)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"plain": plain, "term_anchor": term_anchor, "kind": lambda block: type(block).__name__}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


class _Page:
    """What the templates call. Its methods raise `Fault` or `SourceError`."""

    def __init__(self, game: CheckedGame, book: Rulebook, pictures: Pictures) -> None:
        self.book, self.replays = book, game.replays
        self.pictures = pictures
        self.glossary = Glossary(book.terms, book.context.language)
        self.sections = [block for block in book.blocks if isinstance(block, Section)]
        placed = {block.id for block in walk(book.blocks) if isinstance(block, Illustration)}
        #: The answers that the rulebook prints, each with the ID of its puzzle.
        self.answers = {answer_id(name): name for name in self.replays if answer_id(name) in placed}
        self._notes = Notes(book.context, rules_in(book.blocks), self.text)
        self._frames: dict[str, Sequence[Still]] = {}
        self._puzzles: dict[str, WebPuzzle] = {}

    def say(self, key: str, *values: object) -> str:
        return self.book.context.say(Word(key, tuple(map(str, values))))

    def text(self, spans: Spans, explained: set[int] | None = None) -> Markup:
        """With `explained`, terms that are not in it become links to their meanings."""
        spans = said_once(spans)

        def symbol(span: Span) -> Markup:
            return self.pictures.symbol(self.book.context.symbol(span.symbol), span.text)

        return spans_html(spans if explained is None else self.glossary.linked(spans, explained), symbol)

    def cell(self, spans: Spans) -> Markup:
        if len(spans) != 1 or not is_picture(spans[0]):
            return self.text(spans)
        art = self.book.context.symbol(spans[0].symbol)
        return self.pictures.place(art.scaled(_CELL_PICTURE / art.height), spans[0].text, "cell")

    def picture(self, picture: Picture) -> Markup:
        art = self.book.context.symbol(picture.file)
        return self.pictures.place(art.scaled(self._millimetres(picture) / art.width), picture.description)

    def picture_width(self, picture: Picture) -> str:
        """In CSS."""
        return f"{picture.share:.0%}" if picture.share else f"{self._millimetres(picture) / 3.5:.1f}rem"

    def _millimetres(self, picture: Picture) -> float:
        art = self.book.context.symbol(picture.file)
        usual = _TEXT_WIDTH if picture.place == "across" else usual_width(art)
        if picture.place in ("left", "right"):
            usual = min(usual, 0.4 * _TEXT_WIDTH)
        return min(_TEXT_WIDTH, picture.width_in(_TEXT_WIDTH) or picture.height * art.width / art.height or usual)

    def rule_link(self, rule: str) -> Markup:
        return self._notes.line("", [rule])

    def figure(self, figure: Illustration) -> WebFigure:
        replayed = (
            self.replays[self.answers[figure.id]].answer() if figure.id in self.answers else self.replays.get(figure.id)
        )
        if replayed is None:
            return WebFigure([("", figure.picture)])
        with located(figure.where):
            made = web_figure(replayed, self._notes)
        if made.frames:
            self._frames[figure.id] = made.frames
        return made

    def puzzle(self, figure: Illustration) -> WebPuzzle | None:
        replayed = self.replays.get(figure.id)
        if replayed and replayed.puzzle:
            self._puzzles[figure.id] = WebPuzzle(replayed, replayed.puzzle, self._notes)
        return self._puzzles.get(figure.id)

    def answer_to(self, puzzle: Illustration) -> str:
        """The anchor of its answer, if the rulebook has one."""
        return figure_anchor(answer_id(puzzle.id)) if answer_id(puzzle.id) in self.answers else ""

    def unknown(self, block: Block) -> None:
        raise TypeError(f"{type(block).__name__} has no place on a web page")

    def steps_script(self) -> bytes:
        """All that the figures show once the reader plays them, which the page loads only then."""
        figures = {name: list(map(self._frame_data, frames)) for name, frames in self._frames.items()}
        puzzles = {name: puzzle.data(self._frame_data, self.pictures.later) for name, puzzle in self._puzzles.items()}
        data = {"figures": figures, "puzzles": puzzles, "sprites": self.pictures.later_definitions()}
        return script_of("steps", data) if figures or puzzles else b""

    def _frame_data(self, frame: Still) -> dict[str, str]:
        picture = self.pictures.place(frame.drawing, frame.description)
        return {"picture": self.pictures.later(picture), "note": self.pictures.later(frame.note)}


def _record(game: CheckedGame, book: Rulebook, cover: Image | None, emblem: Image | None) -> GamePage:
    info = game.source.info
    players = unicodedata.normalize("NFKC", info.players or (game.engine.players() if game.engine else ""))
    counts = _numbers(players)
    kinds = {part.get("kind") for part in (*info.parts, *game.source.collection.info.parts)}
    return GamePage(
        name=plain(book.title),
        summary=plain(book.goal),
        title_html=str(spans_html(book.title)),
        goal_html=str(spans_html(tuple(span._replace(ruby="") for span in book.goal))),
        players=book.players,
        minutes=book.minutes,
        player_range=(min(counts), None if "+" in players else max(counts)) if counts else None,
        longest=max(_numbers(info.minutes), default=None),
        needs=dict(zip(info.needs, book.needs, strict=True)),
        printed=[need for need in info.needs if need in _PRINTABLE and _PRINTABLE[need] <= kinds],
        accent=book.theme.accent,
        ornament=book.theme.ornament,
        themed=bool(info.theme),
        cover=cover,
        emblem=emblem,
        entries=search_entries(book),
    )


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d{1,6}", text)]
