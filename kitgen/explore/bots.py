"""Players for any game.

A bot never gets the true state. It gets `imagine`, which gives a state that its seat cannot tell from the true one.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from kitgen.engine.game import Actor, AnyGame, Refused, Result
from kitgen.engine.replay import Step, step_of

Imagine = Callable[[], Any]
Bot = Callable[[AnyGame, Imagine, Random], str]

BOT_NAMES = ("random", "greedy", "mcts")
DEFAULT_EFFORT = 100  # simulations for each move of the search bot
_MOST_WEIGHED = 250  # moves, where a position has more
_GUESSES = 6  # at what is hidden, to weigh a move by
_RECHECK = 5  # times as many guesses, for a move that may win
_DECISIVE = 1e9  # outweighs any merit
_ROLLOUT = 24  # random moves after a leaf
_EXPLORATION = 0.35


def bot_named(name: str, effort: int = DEFAULT_EFFORT) -> Bot:
    bots: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "mcts": partial(search_bot, effort=effort)}
    return bots[name]


def bot_game(game: AnyGame, bots: Sequence[Bot], seed: str) -> Iterator[Step]:
    """The steps of a game between one bot for each seat. Chance and reports are drawn by their weights."""
    luck, *minds = (Random(f"{seed}/{name}") for name in ("", *game.seats))
    state = game.start()
    while game.result(state) is None:
        seat, actor = game.turn(state)
        if actor is Actor.PLAYER and seat is not None:
            move = bots[seat](game, partial(game.resample, state, seat, minds[seat]), minds[seat])
        else:
            move = game.random_move(state, luck)
        step = step_of(game, state, move)
        yield step
        state = step.after


def shares(result: Result, seats: int) -> list[float]:
    """Each seat's part of the win. A draw is shared by all."""
    winners = result.winners or range(seats)
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(seats)]


def random_bot(game: AnyGame, imagine: Imagine, random: Random) -> str:
    return game.random_move(imagine(), random)


def greedy_bot(game: AnyGame, imagine: Imagine, random: Random) -> str:
    """The move that wins, or else leaves the highest merit."""
    return _ranked(game, imagine, random, _GUESSES)[0]


def _ranked(game: AnyGame, imagine: Imagine, random: Random, guesses: int) -> list[str]:
    """The moves from best to worst, looking one move ahead."""
    state = imagine()
    listed, seat = game.moves(state), game.turn(state).seat or 0
    if len(listed) == 1:
        return [listed[0]]
    # Among equals the engine's own random move leads, since it may be chosen so that games come to an end.
    moves = list(
        dict.fromkeys([game.random_move(state, random), *random.sample(listed, min(len(listed), _MOST_WEIGHED))])
    )
    states = [state, *(imagine() for _ in range(guesses - 1) if game.hidden)]

    def worth(after: Any) -> float:
        if result := game.result(after):
            return (shares(result, len(game.seats))[seat] - 1 / len(game.seats)) * _DECISIVE
        return game.merit(after, seat)

    outcomes = {move: [worth(game.apply(guess, move)[0]) for guess in states] for move in moves}
    while True:
        moves.sort(key=lambda move: -sum(outcomes[move]) / len(outcomes[move]))
        best = outcomes[moves[0]]
        # Among many gambles one will look good by luck, so the leader is tried again on fresh guesses.
        if not game.hidden or len(best) > guesses or max(best) < _DECISIVE / 4:
            return moves
        outcomes[moves[0]] = [worth(game.apply(imagine(), moves[0])[0]) for _ in range(_RECHECK * guesses)]


class _Node:
    """All the states that one list of moves can lead to."""

    __slots__ = ("children", "ranked", "totals", "visits")

    def __init__(self, seats: int) -> None:
        self.visits = 0
        self.totals = [0.0] * seats
        self.children: dict[str, _Node] = {}
        self.ranked: list[str] = []


def search_bot(game: AnyGame, imagine: Imagine, random: Random, effort: int, seconds: float = math.inf) -> str:
    """Monte Carlo tree search, with what is hidden dealt afresh for each simulation.

    A node opens its moves a few at a time, in the greedy bot's order. A leaf is judged half by its merit, and half
    by a short stretch of random play. It stops after `effort` simulations, or at the first to end after `seconds`.
    """
    deadline = time.monotonic() + seconds
    search = _Search(game, game.turn(imagine()).seat or 0, random)
    root = _Node(len(game.seats))
    root.ranked = _ranked(game, imagine, random, _GUESSES)
    if len(root.ranked) == 1:
        return root.ranked[0]
    root.visits = 1
    for _ in range(effort):
        search.simulate(root, imagine())
        if time.monotonic() > deadline:
            break
    return max(root.children, key=lambda move: (root.children[move].visits, root.children[move].totals[search.seat]))


class _Search:
    def __init__(self, game: AnyGame, seat: int, random: Random) -> None:
        self.game, self.seat, self.random = game, seat, random
        self.seats = len(game.seats)
        self.merit_sum, self.merit_count = 0.0, 0

    def simulate(self, node: _Node, state: Any) -> None:
        path = [node]
        while node.visits and self.game.result(state) is None:
            move, state = self._descend(node, state)
            node = node.children.get(move) or node.children.setdefault(move, _Node(self.seats))
            path.append(node)
        values = [
            (now + later) / 2 for now, later in zip(self._judge(state), self._judge(self._roll(state)), strict=True)
        ]
        for node in path:
            node.visits += 1
            node.totals = [total + value for total, value in zip(node.totals, values, strict=True)]

    def _descend(self, node: _Node, state: Any) -> tuple[str, Any]:
        game = self.game
        seat, actor = game.turn(state)
        # If opponents chose from this tree they would be using the searcher's secrets, which no simulation varies.
        if actor is Actor.PLAYER and seat is not None and (seat == self.seat or not game.hidden):
            node.ranked = node.ranked or _ranked(game, partial(game.resample, state, seat, self.random), self.random, 2)
            opened = node.ranked[: 1 + int(1.3 * math.sqrt(node.visits))]
            for move in sorted(opened, key=lambda move: -self._promise(node, move, seat)):
                try:
                    return move, game.apply(state, move)[0]
                except Refused:
                    continue  # it was legal with other hidden cards
        move = game.random_move(state, self.random)
        return move, game.apply(state, move)[0]

    def _promise(self, node: _Node, move: str, seat: int) -> float:
        child = node.children.get(move)
        if child is None:
            return math.inf
        return child.totals[seat] / child.visits + _EXPLORATION * math.sqrt(math.log(node.visits) / child.visits)

    def _roll(self, state: Any) -> Any:
        game = self.game
        for _ in range(_ROLLOUT):
            if game.result(state):
                break
            state = game.apply(state, game.random_move(state, self.random))[0]
        return state

    def _judge(self, state: Any) -> list[float]:
        """Each seat's prospects, from 0 to 1. Merit has no fixed scale, so it is set against its usual size."""
        if result := self.game.result(state):
            return shares(result, self.seats)
        merits = [self.game.merit(state, seat) for seat in range(self.seats)]
        self.merit_sum += sum(map(abs, merits))
        self.merit_count += self.seats
        usual, even = self.merit_sum / self.merit_count or 1.0, 1 / self.seats
        return [even + (1 - even if merit > 0 else even) * merit / (abs(merit) + usual) for merit in merits]
