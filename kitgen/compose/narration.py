"""Moves and what comes of them, in the words of a caption."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from kitgen.check.puzzle import Puzzle
from kitgen.compose.phrases import Phrase, as_typed, joined, phrases_for
from kitgen.engine.events import Event
from kitgen.engine.game import Actor, AnyGame, Result
from kitgen.engine.notation import Move
from kitgen.engine.replay import Step
from kitgen.paint.context import Context


class Narrator:
    """Tells of one game in one language, and of no more than `viewer` knows. Raises `Fault` for a missing word."""

    def __init__(self, game: AnyGame, context: Context, viewer: int | None = None) -> None:
        self.game, self.context, self.viewer = game, context, viewer
        self._phrases = phrases_for(context, game.move_notation)

    def sentences(self, *sentences: str) -> str:
        return self.context.word("sentence-gap").join(_capitalised(text) for text in sentences if text)

    def moves(self, steps: Sequence[Step]) -> str:
        """A sentence for each move. Cards that are dealt one after another share one."""
        told: list[str] = []
        for dealt, group in groupby(steps, self._is_open_deal):
            run = list(group)
            cards = " ".join(step.move.removeprefix("deal ") for step in run)
            if dealt and len(run) > 1 and (phrase := self._phrase(run[0].before, f"deal {cards}")):
                told.append(self._sentence(phrase, run[0]))
            else:
                told += map(self._move, run)
        return self.sentences(*told)

    def record(self, steps: Sequence[Step], first: int = 1) -> str:
        """The moves with their numbers, and the outcome."""
        entries = (self.context.word("told-entry", n, self.moves([step])) for n, step in enumerate(steps, first))
        return self.sentences(*entries, self.outcome(steps))

    def label(self, state: Any, move: str) -> str:
        """A move as a button offers it."""
        return self.draft(state, self.game.move_notation.parse(move))

    def draft(self, state: Any, move: Move) -> str:
        """The same for a move whose last values may be veiled, as they are still to be chosen."""
        phrase = self._phrases.of(move, self._concerned(state))
        return self.sentences(phrase.named) if phrase else as_typed(move.text)

    def disallowed(self, state: Any, move: str) -> str:
        """That a move is refused, without the reason."""
        phrase, player = self._phrase(state, move), self._player(state)
        if phrase and phrase.own and player:
            return self.sentences(self.context.word("told-cannot", player, phrase.named))
        return self.context.word("described-refusal", phrase.named if phrase else as_typed(move))

    def outcome(self, steps: Sequence[Step]) -> str:
        """What the moves' events add to their words, and the result if the game ends."""
        word = self.context.word
        events = _totals(event for step in steps for event in step.events(self.viewer))
        clauses = (self._phrases.event(event, self._name) for event in events)
        told = [clause + word("full-stop").strip() for clause in clauses if clause]
        if result := self.game.result(steps[-1].after):
            told.append(self.result(result))
        return self.sentences(*told)

    def result(self, result: Result) -> str:
        key = ("told-no-winner", "told-win", "told-shared")[min(len(result.winners), 2)]
        return self.sentences(self.context.word(key, self._joined(map(self._name, result.winners))))

    def acting(self, rule_names: Sequence[str]) -> str:
        names = self._joined(self.context.word("told-quote", name) for name in rule_names)
        return names and self.context.word("told-act" if len(rule_names) > 1 else "told-acts", names)

    def refusal(self, state: Any, move: str, rule_name: str) -> str:
        word, phrase, player = self.context.word, self._phrase(state, move), self._player(state)
        if phrase is None:
            quoted = self._quoted(self.game.move_notation.parse(move))
            return word("told-forbids" if player else "told-excludes", player, quoted, rule_name)
        if phrase.own and player:
            return word("told-forbids-own", player, phrase.named, rule_name)
        return word("told-excludes", player, word("told-quote", phrase.named), rule_name)

    def task(self, puzzle: Puzzle) -> str:
        key = f"puzzle-{puzzle.goal}-1" if puzzle.turns == 1 else f"puzzle-{puzzle.goal}"
        return self.sentences(self.context.word(key, self._player(puzzle.start), puzzle.turns))

    def _move(self, step: Step) -> str:
        word, player, move = self.context.word, self._player(step.before), step.read(self.viewer)
        watched = self._is_watched(step)
        phrases = phrases_for(self.context, self.game.move_notation, onlooker=True) if watched else self._phrases
        if phrase := phrases.of(move, self._concerned(step.before)):
            return self._sentence(phrase, step)
        if watched and not move.form:  # with no form, nothing says which part of it is secret
            return player and word("told-moves", player)
        key = "told-play" if player else f"told-{self.game.turn(step.before).actor.value}"
        return word(key, player, self._quoted(move))

    def _sentence(self, phrase: Phrase, step: Step) -> str:
        word = self.context.word
        clause = word("told-does", self._concerned(step.before), phrase.told) if phrase.own else phrase.told
        return clause + word("full-stop").strip()

    def _is_watched(self, step: Step) -> bool:
        """Whether some of the move may be hidden from the viewer."""
        own = (self.viewer, Actor.PLAYER)
        return self.viewer is not None and self.game.hidden and self.game.turn(step.before) != own

    def _is_open_deal(self, step: Step) -> bool:
        return step.move.startswith("deal ") and not self._player(step.before) and not self._is_watched(step)

    def _phrase(self, state: Any, move: str) -> Phrase | None:
        return self._phrases.of(self.game.move_notation.parse(move), self._concerned(state))

    def _quoted(self, move: Move) -> str:
        """One word that names places, such as `9x18`, reads as a move with no quotes round it."""
        bare = move.named("place") and " " not in move.text
        return as_typed(move.text if bare else self.context.word("told-quote", move.text))

    def _player(self, state: Any) -> str:
        """Who chooses here, if anybody does."""
        chosen = self.game.result(state) is None and self.game.turn(state).actor is Actor.PLAYER
        return self._concerned(state) if chosen else ""

    def _concerned(self, state: Any) -> str:
        """Who chooses, rolls or is dealt to."""
        return self._name(None if self.game.result(state) else self.game.turn(state).seat)

    def _name(self, seat: int | None) -> str:
        if seat is None:
            return self.context.word("told-somebody")
        name = self.game.seats[seat]
        return self.context.word(name) if name in self.context.words else name

    def _joined(self, words: Iterable[str]) -> str:
        return joined(words, self.context)


def _capitalised(sentence: str) -> str:
    """A place such as e8 keeps its small letter."""
    return sentence if re.match(r"[a-z]\d", sentence) else sentence[0].upper() + sentence[1:]


def _totals(events: Iterable[Event]) -> list[Event]:
    """Like events as one, so that three captures are told in one sentence."""
    totals: dict[tuple[object, ...], Event] = {}
    for event in events:
        piece = event.piece and (event.piece if event.name else event.piece.kind)
        key = event.kind, event.name, event.seat, piece
        if earlier := totals.get(key):
            event = event._replace(places=earlier.places + event.places, amount=earlier.how_many + event.how_many)
        totals[key] = event
    return list(totals.values())
