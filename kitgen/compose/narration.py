"""Moves and what comes of them, in the words of a caption."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from kitgen.engine.cards import RANK
from kitgen.engine.game import Actor, AnyGame
from kitgen.engine.puzzle import Puzzle, prisoners_of
from kitgen.engine.replay import Step
from kitgen.paint.context import Context

_POINT = re.compile(r"[A-Z]\d+")
_NOTATION = re.compile(r"[@+]?[A-Z]\d+\S*")  # reads as a move with no quotes round it
_ROLL = re.compile(r"roll( [1-6])+")


class Narrator:
    """Tells of one game in one language. Its methods raise `Fault` for a missing word."""

    def __init__(self, game: AnyGame, context: Context) -> None:
        self.game, self.context = game, context

    def sentences(self, *sentences: str) -> str:
        return self.context.word("sentence-gap").join(text[0].upper() + text[1:] for text in sentences if text)

    def moves(self, steps: Sequence[Step]) -> str:
        """A sentence for each of a few moves, or else one that lists them."""
        if len(steps) < 3:
            return self.sentences(*map(self._move, steps))
        listed = self.context.word("comma").join(self._quoted(step.move) for step in steps)
        return self.context.word("told-sequence", listed)

    def record(self, steps: Sequence[Step], first: int = 1) -> str:
        """The moves with their numbers, and the outcome."""
        word = self.context.word
        entries = []
        for number, step in enumerate(steps, first):
            player, move = self._player(step.before), self._quoted(step.move) if " " in step.move else step.move
            entries.append(word("told-entry", number, word("told-by", player, move) if player else move))
        return self.sentences(word("told-gap").join(entries) + word("full-stop").strip(), self.outcome(steps))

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
        player = "" if self.game.result(state) else self._player(state)
        kind = "-pass" if move == "pass" else "-point" if _POINT.fullmatch(move) else ""
        return self.context.word(
            f"told-forbids{kind}" if player else "told-excludes", player, self._quoted(move), rule_name
        )

    def task(self, puzzle: Puzzle) -> str:
        key = f"puzzle-{puzzle.goal}{'-1' * (puzzle.turns == 1)}"
        return self.sentences(self.context.word(key, self._player(puzzle.start), puzzle.turns))

    def _move(self, step: Step) -> str:
        word, move, actor = self.context.word, step.move, self.game.turn(step.before).actor
        words = move.split()
        if actor is Actor.PLAYER:
            kind = "pass" if move == "pass" else "point" if _POINT.fullmatch(move) else "play"
            return word(f"told-{kind}", self._player(step.before), self._quoted(move))
        if _ROLL.fullmatch(move):
            return word("told-roll" if len(words) > 2 else "told-die", "", self._joined(words[1:]))
        if actor is Actor.CHANCE and len(words) <= 2 and words[-1] in RANK:
            return word("told-card", "", f"[[{words[-1].replace('JOKER2', 'JOKER')}]]")
        return word(f"told-{actor.value}", "", self._quoted(move))

    def _quoted(self, move: str) -> str:
        return move if _NOTATION.fullmatch(move) else self.context.word("told-quote", move)

    def _player(self, state: Any) -> str:
        """Who chooses here, if anybody does."""
        seat, actor = self.game.turn(state)
        return self._name(seat) if actor is Actor.PLAYER and seat is not None else ""

    def _name(self, seat: int) -> str:
        name = self.game.seats[seat]
        return self.context.word(name) if name in self.context.words else name

    def _joined(self, words: Iterable[str]) -> str:
        *others, last = list(words) or [""]
        return self.context.word("told-and", self.context.word("comma").join(others), last) if others else last
