"""Roaming a game's positions, with a taste for the unusual, to see its rules act and refuse."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

import msgspec

from kitgen.engine.game import AnyGame, Malformed, Refused, Rules
from kitgen.engine.replay import Step, step_of
from kitgen.engine.view import Piece, standing
from kitgen.explore.case import Case, WrittenPosition, loaded, plain_data, played, written
from kitgen.explore.positions import mutated
from kitgen.problems import SourceError

Sighting = tuple[str, Case]  # a rule, and a case that shows it
BoardPieces = set[tuple[str, Piece]]  # on a board

_PROBED = 120  # legal moves in one position, and as many attempts
_LONGEST_GAME = 1500
_RARE = 12  # times that a set of rules has acted together
_KEPT = 200  # unusual positions
# Work is counted in moves tried, not in seconds, so that a seed gives the same search on every machine.
_LOAD_COST, _STEP_COST, _VIEW_COST = 20, 4, 4


class Scout:
    """Where it goes depends on its game and its seed alone, not on the rules that are `wanted`."""

    def __init__(self, game: AnyGame, random: Random, wanted: Container[str]) -> None:
        self.game, self.random, self.wanted = game, random, wanted
        self.work = 0
        self._seen: Counter[Rules] = Counter()
        self._unusual: list[Any] = []
        self._numbers = [value for value in msgspec.structs.astuple(game.settings) if type(value) is int]
        self._shares = {self._invented: 5, self._from_start: 2, self._varied: 2, self._repeating: 2}
        self._spent = dict.fromkeys(self._shares, 0)

    def outing(self) -> list[Sighting]:
        """One more try, in whichever way is furthest behind its share of the work."""
        way, before = min(self._spent, key=lambda way: self._spent[way] / self._shares[way]), self.work
        self.work += _LOAD_COST
        sightings = list(way())
        self._spent[way] += self.work - before
        return sightings

    def _invented(self) -> Iterator[Sighting]:
        if position := self._invention():
            yield from self._walk(position, self.random.choice((1, 2, 2, 3, 4, 6, 40)))

    def _from_start(self) -> Iterator[Sighting]:
        return self._walk(None, _LONGEST_GAME)

    def _varied(self) -> Iterator[Sighting]:
        """A position like one in which something unusual happened."""
        if self._unusual:
            position = written(self.game, self.random.choice(self._unusual))
            with suppress(SourceError):  # a user's engine need not foresee a position that no game reaches
                yield from list(self._walk(mutated(position, self._numbers, self.random), 3))

    def _repeating(self) -> Iterator[Sighting]:
        """Random play hardly ever brings a position back, so look for rounds of moves that do."""
        position = self._invention()
        start = loaded(self.game, position)
        if start is not None and (home := self._board(start)):
            yield from self._circle(Case(self.game, position, ()), start, home)

    def _circle(self, case: Case, state: Any, home: BoardPieces) -> Iterator[Sighting]:
        """Two moves that keep the number of pieces, the two that best undo them, and all four again."""
        game, depth = self.game, len(case.moves)
        if game.result(state):
            return
        if depth == 4:
            for count, step in enumerate(played(game, state, case.moves * 3), 5):
                again = case._replace(moves=(case.moves * 4)[:count])
                yield from ((rule, again) for rule in step.rules if rule in self.wanted)
            return
        if depth % 2:
            yield from self._probe(case, state, [], self._some(list(game.attempts(state)), _PROBED))
        level = self._level_steps(state, len(home))
        if depth >= 2:
            level.sort(key=lambda entry: len(entry[1] ^ home))
        for step, _ in level[: 2 if depth < 2 else 1]:
            yield from self._circle(case._replace(moves=(*case.moves, step.move)), step.after, home)

    def _level_steps(self, state: Any, count: int) -> list[tuple[Step, BoardPieces]]:
        """The moves that leave that many pieces. Views are slow, so a few speak for all with the same rules."""
        kinds: dict[Rules, list[Step]] = {}
        for move in self._some(self.game.moves(state), _PROBED):
            step = self._step(state, move)
            kinds.setdefault(step.rules, []).append(step)
        hopeful = [steps for steps in kinds.values() if any(len(self._board(s.after)) == count for s in steps[:3])]
        return [(step, board) for steps in hopeful for step in steps if len(board := self._board(step.after)) == count]

    def _invention(self) -> WrittenPosition | None:
        position: WrittenPosition | None = plain_data(self.game.invent(self.random))
        return position

    def _board(self, state: Any) -> BoardPieces:
        self.work += _VIEW_COST
        return set(standing(self.game.view(state, None)))

    def _walk(self, position: WrittenPosition | None, length: int) -> Iterator[Sighting]:
        """Play on, now and then trying every move, and mostly following the rarest. What is rare extends the walk."""
        game, random = self.game, self.random
        state, case = loaded(game, position), Case(game, position, ())
        rate, rare = min(1.0, 4 / min(length, 50)), position is not None
        while state is not None and game.result(state) is None and (len(case.moves) < length or rare):
            steps = [self._step(state, game.random_move(state, random))]
            self.work += _STEP_COST
            attempts: Sequence[str] = ()
            if rare or random.random() < rate:
                steps += [self._step(state, move) for move in self._some(game.moves(state), _PROBED)]
                attempts = self._some(list(game.attempts(state)), _PROBED)
            yield from self._probe(case, state, steps, attempts)
            step = min(steps, key=lambda step: self._seen[step.rules]) if random.random() < 0.8 else steps[0]
            self._seen.update({step.rules for step in steps})
            if rare := self._seen[step.rules] <= _RARE:
                self._unusual = [*self._unusual[-_KEPT:], state]
            state, case = step.after, case._replace(moves=(*case.moves, step.move))

    def _probe(self, case: Case, state: Any, steps: list[Step], attempts: Sequence[str]) -> Iterator[Sighting]:
        """For each wanted rule, the plainest of the moves in which it acts, and an attempt that it refuses."""
        refusals: dict[str, str] = {}
        for move in attempts:
            try:
                steps.append(self._step(state, self.game.spell(move)))
            except Malformed:
                pass
            except Refused as refusal:
                refusals.setdefault(refusal.rule, move)
        acts: dict[str, Step] = {}
        for step in steps:
            for rule in step.rules:
                if rule in self.wanted and (rule not in acts or len(step.rules) < len(acts[rule].rules)):
                    acts[rule] = step
        yield from ((rule, case._replace(moves=(*case.moves, step.move))) for rule, step in acts.items())
        yield from ((rule, case._replace(refused=move)) for rule, move in refusals.items() if rule in self.wanted)

    def _some(self, moves: Sequence[str], most: int) -> list[str]:
        self.work += len(moves) // 20
        return self.random.sample(moves, min(len(moves), most))

    def _step(self, state: Any, move: str) -> Step:
        self.work += 1
        return step_of(self.game, state, move)
