"""Moves and what comes of them, in the words of a caption."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from itertools import groupby
from typing import Any

from kitgen.compose.phrases import Phrase, Phrases, as_typed, joined
from kitgen.engine.game import Actor, AnyGame
from kitgen.engine.puzzle import Puzzle, prisoners_of
from kitgen.engine.replay import Step
from kitgen.engine.view import Piece
from kitgen.paint.context import Context

_NOTATION = re.compile(r"[@+]?[A-Z]\d+\S*")  # reads as a move with no quotes round it


class Narrator:
    """Tells of one game in one language, and of no more than `viewer` knows. Raises `Fault` for a missing word."""

    def __init__(self, game: AnyGame, context: Context, viewer: int | None = None) -> None:
        self.game, self.context, self.viewer = game, context, viewer
        self._phrases = Phrases(context)

    def sentences(self, *sentences: str) -> str:
        return self.context.word("sentence-gap").join(text[0].upper() + text[1:] for text in sentences if text)

    def moves(self, steps: Sequence[Step]) -> str:
        """A sentence for each move. Cards that are dealt one after another share one."""
        told: list[str] = []
        for dealt, group in groupby(steps, self._is_open_deal):
            run = list(group)
            together = " ".join(["deal", *(step.move.removeprefix("deal ") for step in run)])
            if dealt and self._phrases.of(together, ""):
                run = [run[0]._replace(move=together)]
            told += map(self._move, run)
        return self.sentences(*told)

    def record(self, steps: Sequence[Step], first: int = 1) -> str:
        """The moves with their numbers, and the outcome."""
        entries = (self.context.word("told-entry", n, self.moves([step])) for n, step in enumerate(steps, first))
        return self.sentences(*entries, self.outcome(steps))

    def label(self, state: Any, move: str) -> str:
        """A move as a button offers it."""
        phrase = self._phrase(state, move)
        return self.sentences(phrase.named) if phrase else as_typed(move)

    def disallowed(self, state: Any, move: str) -> str:
        """That a move is refused, without the reason."""
        phrase, player = self._phrase(state, move), self._player(state)
        if phrase and phrase.own and player:
            return self.sentences(self.context.word("told-cannot", player, phrase.named))
        return self.context.word("described-refusal", phrase.named if phrase else as_typed(move))

    def outcome(self, steps: Sequence[Step]) -> str:
        """The prisoners taken, and the result if the game ends."""
        word, told = self.context.word, []
        for seat in range(len(self.game.seats)):
            before, after = (prisoners_of(self.game, state, seat) or 0 for state in (steps[0].before, steps[-1].after))
            if after > before:
                told.append(word(f"told-prisoner{'s' * (after > before + 1)}", self._name(seat), after - before))
        if result := self.game.result(steps[-1].after):
            key = ("told-no-winner", "told-win", "told-shared")[min(len(result.winners), 2)]
            told.append(word(key, self._joined(map(self._name, result.winners))))
        return self.sentences(*told)

    def acting(self, rule_names: Sequence[str]) -> str:
        names = self._joined(self.context.word("told-quote", name) for name in rule_names)
        return names and self.context.word("told-act" if len(rule_names) > 1 else "told-acts", names)

    def refusal(self, state: Any, move: str, rule_name: str) -> str:
        word, phrase, player = self.context.word, self._phrase(state, move), self._player(state)
        if phrase is None:
            return word("told-forbids" if player else "told-excludes", player, self._quoted(move), rule_name)
        if phrase.own and player:
            return word("told-forbids-own", player, phrase.named, rule_name)
        return word("told-excludes", player, word("told-quote", phrase.named), rule_name)

    def task(self, puzzle: Puzzle) -> str:
        key = f"puzzle-{puzzle.goal}{'-1' * (puzzle.turns == 1)}"
        return self.sentences(self.context.word(key, self._player(puzzle.start), puzzle.turns))

    def _move(self, step: Step) -> str:
        word, player, phrases = self.context.word, self._player(step.before), self._phrases
        if watched := self._is_watched(step):
            views = tuple(self.game.view(state, self.viewer) for state in (step.before, step.after))
            phrases = Phrases(self.context, set(_faces(views)))
        if phrase := phrases.of(step.move, concerned := self._concerned(step.before)):
            clause = word("told-does", concerned, phrase.told) if phrase.own else phrase.told
            return clause + word("full-stop").strip()
        if watched:  # the move as written may name what the viewer cannot see
            return player and word("told-moves", player)
        key = "told-play" if player else f"told-{self.game.turn(step.before).actor.value}"
        return word(key, player, self._quoted(step.move))

    def _is_watched(self, step: Step) -> bool:
        """Whether some of the move may be hidden from the viewer."""
        own = (self.viewer, Actor.PLAYER)
        return self.viewer is not None and self.game.hidden and self.game.turn(step.before) != own

    def _is_open_deal(self, step: Step) -> bool:
        return step.move.startswith("deal ") and not self._player(step.before) and not self._is_watched(step)

    def _phrase(self, state: Any, move: str) -> Phrase | None:
        return self._phrases.of(move, self._concerned(state))

    def _quoted(self, move: str) -> str:
        return as_typed(move if _NOTATION.fullmatch(move) else self.context.word("told-quote", move))

    def _player(self, state: Any) -> str:
        """Who chooses here, if anybody does."""
        chosen = self.game.result(state) is None and self.game.turn(state).actor is Actor.PLAYER
        return self._concerned(state) if chosen else ""

    def _concerned(self, state: Any) -> str:
        """Who chooses, rolls or is dealt to."""
        seat = None if self.game.result(state) else self.game.turn(state).seat
        return self.context.word("told-somebody") if seat is None else self._name(seat)

    def _name(self, seat: int) -> str:
        name = self.game.seats[seat]
        return self.context.word(name) if name in self.context.words else name

    def _joined(self, words: Iterable[str]) -> str:
        return joined(words, self.context)


def _faces(part: object) -> Iterator[str]:
    """The faces that show anywhere in a view, whatever its kinds of zone."""
    if isinstance(part, Piece):
        yield part.face
    elif isinstance(part, tuple):
        for inner in part:
            yield from _faces(inner)
    elif is_dataclass(part):
        yield from _faces(tuple(getattr(part, field.name) for field in fields(part)))
