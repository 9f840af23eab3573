"""What a rules sheet takes from its rulebook."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kitgen.check.figure import rules_claimed
from kitgen.check.game import CheckedGame
from kitgen.check.prose import rules_in
from kitgen.compose.document import Gallery, Illustration, Rulebook
from kitgen.compose.figures import figure_picture
from kitgen.engine.view import Word
from kitgen.problems import Fault
from kitgen.source.tree import (
    Block,
    Callout,
    Heading,
    Paragraph,
    Picture,
    Section,
    Topic,
    is_contents,
    texts_of,
    walk,
    with_texts,
)
from kitgen.spans import EDITORS, Span, Spans, plain

#: The sections that are left out unless they hold a rule, and the callouts that are no part of one.
SECTIONS_LEFT_OUT = ("example", "tactics", "puzzles", "answers", "terms")
CALLOUTS_LEFT_OUT = ("why", "tip", "example")
_AFTER_COUNT = re.compile(r"(?<=\d) ")
_PLAIN_LESSON = 12.0  # the worth of a figure that shows no rule: that of a rule two lines long


class RulesSheet(NamedTuple):
    book: Rulebook  # with only the sheet's blocks
    edition: str  # as printed, if the game has several
    optional: list[Block]  # the figures and pictures that it has if there is room, those that teach most first


def edition_of(game: CheckedGame, wanted: str) -> str:
    """The wanted edition if the game has it, and otherwise its default."""
    if not game.engine:
        return ""
    return wanted if wanted in game.engine.kind.editions else game.engine.game().edition


def compose_sheet(game: CheckedGame, book: Rulebook, edition: str, room: tuple[float, float]) -> RulesSheet:
    """`room` is that of a figure in one column. Raises `Fault`."""
    chooser = _Chooser(game, book, edition, room)
    blocks = tuple(chooser.kept(book.blocks))
    texts = [span for block in walk(blocks) for text in texts_of(block) for span in text]
    chooser.cited = {span.link[1:] for span in texts}
    blocks = tuple(chooser.with_figures(blocks))
    anchors = {block.anchor for block in walk(blocks) if isinstance(block, Section | Topic | Heading | Illustration)}
    blocks = tuple(with_texts(block, partial(_relinked, book, anchors)) for block in blocks)
    key = book.key if any(span.colour == EDITORS for span in texts) else ()
    several = game.engine is not None and len(game.engine.kind.editions) > 1
    name = book.context.say(Word(f"edition-{edition}")) if several else ""
    own_goal = Word(f"goal-{edition}")
    goal = book.context.spans(own_goal) if own_goal.key in book.context.words else book.goal
    shortened = replace(book, goal=goal, blocks=blocks, key=key, credit=_credit(book, blocks))
    return RulesSheet(shortened, name, chooser.ranked(blocks))


def _credit(book: Rulebook, blocks: Sequence[Block]) -> Spans:
    """It also explains any gap in the sections' numbers, lest the reader look for a missing page."""
    numbers = [block.number for block in blocks if isinstance(block, Section) and block.number]
    if numbers == [str(count) for count in range(1, len(numbers) + 1)]:
        return book.credit
    gap = book.context.word("sentence-gap") if book.credit else ""
    return Span(book.context.word("numbers-skip") + gap), *book.credit


def _relinked(book: Rulebook, anchors: set[str], spans: Spans) -> Spans:
    """A sheet quotes no pages, and says so where it refers to what only the rulebook has."""

    def relinked(span: Span) -> Span:
        if not span.link.startswith("#") or span.link[1:] in anchors:
            return span._replace(page=False)
        text = book.context.word("in-rulebook", span.text)
        return span._replace(text=text, link="", page=False, colour=span.colour if span.colour == EDITORS else "")

    return tuple(map(relinked, spans))


class _Chooser:
    def __init__(self, game: CheckedGame, book: Rulebook, edition: str, room: tuple[float, float]) -> None:
        self.game, self.book, self.edition, self.room = game, book, edition, room
        self.figures = {figure.spec.id: figure for figure in game.source.figures}
        self.written = rules_in(game.prose[book.context.language])
        self.cited: set[str] = set()

    def applies(self, rule: str) -> bool:
        editions = self.game.enforced.get(rule, self.written[rule].editions)
        return not self.edition or not editions or self.edition in editions

    def kept(self, blocks: Iterable[Block]) -> Iterator[Block]:
        for block in blocks:
            if isinstance(block, Section):
                inner = tuple(self.kept(block.blocks))
                if self.keeps_section(block) and (inner or not block.blocks):
                    yield block._replace(blocks=inner, aid=False)
                elif marked := tuple(part for part in walk(inner) if part.sheet and block.sheet is None):
                    yield block._replace(blocks=_outermost(marked), aid=False)
            elif block.sheet is False:
                continue
            elif isinstance(block, Topic):
                if not block.id or self.applies(block.id):
                    yield block._replace(blocks=tuple(self.kept(block.blocks)), editions=())
            elif isinstance(block, Gallery):
                yield Paragraph(block.where, self.listed(block))
            elif block.sheet or not (isinstance(block, Callout) and block.kind in CALLOUTS_LEFT_OUT):
                yield block

    def keeps_section(self, section: Section) -> bool:
        if section.sheet is not None:
            return section.sheet
        if rules := rules_in(section.blocks):
            return any(map(self.applies, rules))
        return not (section.aid or section.id in SECTIONS_LEFT_OUT or is_contents(section))

    def listed(self, gallery: Gallery) -> Spans:
        """The components in a sentence."""
        context = self.book.context
        spans = [Span(context.word("needs-heading"), bold=True, colour="accent"), Span(context.word("run-in"))]
        for index, (_, name, note) in enumerate(gallery.items):
            spans += [Span(context.word("sentence-gap")) if index else Span(""), *map(_as_name, name)]
            remark = (Span(context.word("colon")), *note) if note else (Span(context.word("full-stop").strip()),)
            spans += remark
        return tuple(spans)

    def with_figures(self, blocks: Iterable[Block]) -> Iterator[Block]:
        """With only the figures that may be on the sheet, each drawn for its column."""
        for block in blocks:
            if isinstance(block, Section | Topic):
                inner = tuple(self.with_figures(block.blocks))
                if inner or not block.blocks or (isinstance(block, Topic) and block.id):
                    yield block._replace(blocks=inner)
            elif not isinstance(block, Illustration):
                yield block
            elif (cited := block.anchor in self.cited) or self.suits(block):
                figure = self.narrowed(block)._replace(label=block.label if cited else "", sheet=block.sheet or cited)
                yield figure._replace(tags=(*self.edition_tag(block), *block.tags))

    def suits(self, figure: Illustration) -> bool:
        """One that is played in another edition will do if this one has all the rules that it shows."""
        source, replayed = self.figures.get(figure.id), self.game.replays.get(figure.id)
        if source is None or (source.spec.puzzle and not figure.sheet):
            return False
        if not replayed or self.edition in ("", replayed.game.edition):
            return True
        shown = rules_claimed(source)
        return bool(shown) and all(map(self.applies, shown))

    def edition_tag(self, figure: Illustration) -> list[str]:
        """The rulebook leaves the default edition unnamed, which another edition's sheet cannot."""
        replayed = self.game.replays.get(figure.id)
        if not replayed or replayed.source.spec.edition or self.edition in ("", replayed.game.edition):
            return []
        return [self.book.context.say(Word(f"edition-{replayed.game.edition}"))]

    def narrowed(self, figure: Illustration) -> Illustration:
        replayed = self.game.replays.get(figure.id)
        if replayed and figure.picture.width > self.room[0]:
            with suppress(Fault):  # it stays as wide as it was
                return figure._replace(picture=figure_picture(replayed, self.book.context, *self.room))
        return figure

    def ranked(self, blocks: Sequence[Block]) -> list[Block]:
        """By what each teaches for the room that it takes. Each one taken lowers the worth of its section's others."""
        worth: list[tuple[float, int, Block]] = []
        first_section = next((index for index, block in enumerate(blocks) if isinstance(block, Section)), 0)
        for place, outer in enumerate(blocks):
            for block in walk([outer]):
                if isinstance(block, Illustration | Picture) and not block.sheet:
                    sets_up = place == first_section and all(other != place for _, other, _ in worth)
                    worth.append((self.worth(block) * (3 if sets_up else 1), place, block))
        taken: Counter[int] = Counter()
        spread = []
        for value, place, block in sorted(worth, key=lambda entry: -entry[0]):
            spread.append((value / (1 + 0.1 * taken[place]), block))
            taken[place] += 1
        return [block for _, block in sorted(spread, key=lambda entry: (self.is_wide(entry[1]), -entry[0]))]

    def is_wide(self, block: Block) -> bool:
        """Such a figure breaks up the columns, so it comes last."""
        return isinstance(block, Illustration) and block.picture.width > self.room[0] + 0.01

    def worth(self, block: Illustration | Picture) -> float:
        """Most for a long rule that defines a term, and least for a gap that the editors filled."""
        if isinstance(block, Picture):
            return 0.1
        source = self.figures[block.id]
        defining = {term.rule for term in self.book.terms}
        rules = [self.written[rule] for rule in rules_claimed(source) if rule in self.written]
        lessons = [
            math.sqrt(_length(rule)) * (2 if rule.id in defining else 0.6 if rule.flags else 1) for rule in rules[:1]
        ]
        replayed = self.game.replays.get(block.id)
        borrowed = replayed is not None and self.edition not in ("", replayed.game.edition)
        weight = (1.2 if source.spec.moves else 1) * (0.5 if borrowed else 1)
        return max(lessons, default=_PLAIN_LESSON) * weight / math.sqrt(block.picture.height + 10)


def _as_name(span: Span) -> Span:
    """Bold, so that each component can be found in the paragraph, and with its count on the same line."""
    return span._replace(text=_AFTER_COUNT.sub("\u00a0", span.text), bold=True)


def _length(rule: Topic) -> int:
    """In bytes, which run about level in all scripts."""
    return sum(len(plain(text).encode()) for block in walk([rule]) for text in texts_of(block))


def _outermost(blocks: Sequence[Block]) -> tuple[Block, ...]:
    inner = {id(part) for block in blocks for part in list(walk([block]))[1:]}
    return tuple(block for block in blocks if id(block) not in inner)
