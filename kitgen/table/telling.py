"""The table's words: each move with the rules that acted, and a refusal with its rule's own text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from kitgen.check.engines import settings_of
from kitgen.compose.narration import Narrator
from kitgen.compose.phrases import as_typed
from kitgen.draw.shapes import Drawing
from kitgen.engine.game import Actor, AnyGame, Malformed, Refused
from kitgen.engine.notation import VEIL
from kitgen.engine.replay import Step
from kitgen.engine.view import Piece
from kitgen.paint.piece_picture import piece_picture
from kitgen.spans import Spans
from kitgen.table.box import Booklet, Rule
from kitgen.table.course import Course
from kitgen.table.messages import Cited, Line, Note, StyledText
from kitgen.table.pictures import svg_of
from kitgen.table.rules import rules_with

_LONGEST_LOG = 400  # moves
_EDGE = 0.9  # room for a symbol's outline, and for a playing card, which stands out above and below
_SHORT_DEAL = 4  # cards that are told of one by one


class Teller:
    """Speaks one language. It outlasts a request, and keeps every symbol that it has used."""

    def __init__(self, booklet: Booklet, values: Mapping[str, Any]) -> None:
        self.context, self._booklet, self._values = booklet.context, booklet, values
        self.symbols: dict[str, str] = {}
        self._pieces: dict[Piece, str] = {}
        self._quoted: tuple[Mapping[str, Any], Mapping[str, Rule]] = values, booklet.rules
        # Reading the rules again takes a browser a moment, which most moves can be spared.
        self._names_vary = any(line.startswith("#") and "{{" in line for line in booklet.prose.splitlines())

    def text(self, words: str) -> StyledText:
        """From the markup of captions."""
        return self._text(self.context.rich(words))

    def say(self, key: str, *values: object) -> StyledText:
        return self.text(self.context.word(key, *values))

    def name(self, key: str) -> str:
        """The word for a seat or a choice, with its markup, or else the key itself."""
        return self.context.word(key) if key in self.context.words else as_typed(key)

    def piece(self, piece: Piece) -> str:
        """The name of a symbol that shows it."""
        if piece not in self._pieces:
            self._pieces[piece] = self._keep(f"piece/{tuple(piece)}", piece_picture(piece, self.context))
        return self._pieces[piece]

    def _text(self, spans: Spans) -> StyledText:
        for span in spans:
            if span.symbol and span.symbol not in self.symbols:
                self._keep(span.symbol, self.context.symbol(span.symbol))
        return [(span.text, span.symbol) for span in spans]

    def _keep(self, name: str, drawing: Drawing) -> str:
        sized = drawing.scaled(10 / drawing.height)
        padded = Drawing(sized.width + 2 * _EDGE, sized.height + 2 * _EDGE, (sized.at(_EDGE, _EDGE),))
        self.symbols[name] = svg_of(padded, self.context.theme)
        return name

    def cited(self, game: AnyGame, rules: Iterable[str]) -> list[Cited]:
        known = self._rules_of(game) if self._names_vary else self._booklet.rules
        return [Cited(rule, known[rule].number, known[rule].name) for rule in dict.fromkeys(rules) if rule in known]

    def _rules_of(self, game: AnyGame) -> Mapping[str, Rule]:
        """As they read with its settings."""
        values = {**self._values, **settings_of(game)}
        if values != self._quoted[0]:
            self._quoted = values, self._booklet.rules if values == self._values else rules_with(values, self._booklet)
        return self._quoted[1]

    def refusal(self, game: AnyGame, state: Any, move: str, refusal: Refused) -> Note:
        if isinstance(refusal, Malformed):
            words, move = self.context.word("table-no-such-move", as_typed(move[:80])), ""
        else:
            words = Narrator(game, self.context).disallowed(state, move)
        return self.ruling(game, words, refusal.rule, move)

    def ruling(self, game: AnyGame, words: str, rule: str | None, move: str = "") -> Note:
        """That something cannot be, and the rule that says so."""
        quoted = self._rules_of(game).get(rule or "")
        quote = [self._text(text) for text in quoted.paragraphs] if quoted else []
        return Note("refused", Line(self.text(words), self.cited(game, [rule or ""])), quote, move)

    def log(self, course: Course, viewer: int | None) -> list[Line]:
        """The latest moves, oldest first, with no more than the viewer knows."""
        lines = []
        for end, run in _runs(course):
            key = end, (self.context.language, viewer, len(run))
            if end > len(course.steps) - _LONGEST_LOG:
                if key not in course.memory:
                    course.memory[key] = self._line(course.game, run, viewer)
                lines.append(course.memory[key])
        return [line for line in lines if line.text]

    def _line(self, game: AnyGame, run: Sequence[Step], viewer: int | None) -> Line:
        narrator = Narrator(game, self.context, viewer)
        known = [step for step in run if VEIL not in step.read(viewer).text]
        if len(run) > _SHORT_DEAL and viewer is not None:
            unseen = len(run) - len(known)
            told = (
                Narrator(game, self.context).moves(known),
                self.context.word("table-unseen", unseen) if unseen else "",
            )
        else:
            told = narrator.moves(run), ""
        words = narrator.sentences(*told, narrator.outcome(run))
        # Which rule a hidden card sets off could tell what it is.
        rules = self.cited(game, (rule for step in known for rule in step.rules))
        seat, actor = game.turn(run[0].before)
        return Line(self.text(words), rules, seat if actor is Actor.PLAYER else None)


def _runs(course: Course) -> Iterator[tuple[int, list[Step]]]:
    """Each player's move alone, and the rolls and deals between two together; each with the count of moves so far."""
    end = 0
    for chosen, steps in groupby(course.steps, lambda step: course.game.turn(step.before).actor is Actor.PLAYER):
        for run in [[step] for step in steps] if chosen else [list(steps)]:
            end += len(run)
            yield end, run
