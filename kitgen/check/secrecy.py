"""Whether the telling of a move gives a secret away. Part of the conformance suite."""

from collections.abc import Iterator
from random import Random
from typing import Any

from kitgen.engine.events import faces_in
from kitgen.engine.game import Refused, Turn
from kitgen.engine.notation import CARD
from kitgen.engine.replay import Step, step_of

_SEATS = 2
_GUESSES = 4  # at what is hidden
_OTHER_MOVES = 20


def leaks(step: Step, random: Random) -> Iterator[str]:
    """Steps that a seat cannot tell apart must look the same to that seat. Yields each way in which they do not."""
    game = step.game
    moves = game.moves(step.before)
    others = [step_of(game, step.before, move) for move in random.sample(moves, min(len(moves), _OTHER_MOVES))]
    for seat, name in random.sample(list(enumerate(game.seats)), min(len(game.seats), _SEATS)):
        told = _telling(step, seat)
        for twin in (*_same_move(step, seat, random), *_other_moves(step, others, seat, random)):
            for part, value in _telling(twin, seat).items():
                if value != told[part]:
                    yield f"the {part} of '{step.move}' give hidden information away to {name}"


def _same_move(step: Step, seat: int, random: Random) -> Iterator[Step]:
    """The move, made while the secrets lie otherwise, to the same effect as far as the seat can see."""
    game, seen = step.game, _outlook(step, seat)
    for _ in range(_GUESSES):
        try:
            twin = step_of(game, game.resample(step.before, seat, random), step.move)
        except Refused:
            continue
        if _outlook(twin, seat) == seen:
            yield twin


def _other_moves(step: Step, others: list[Step], seat: int, random: Random) -> Iterator[Step]:
    """Moves that lead to a state which differs only in what `resample` says is hidden from the seat."""
    game = step.game
    if game.turn(step.before) == Turn(seat) or game.result(step.after):
        return
    seeds = [random.random() for _ in range(_GUESSES)]
    guesses = {game.resample(step.after, seat, Random(seed)) for seed in seeds}
    for other in others:
        if other.after == step.after or game.result(other.after):
            continue
        alike = other.after in guesses or game.resample(other.after, seat, Random(seeds[0])) in guesses
        # A card that lay face up was taken openly, even if `resample` forgets where it went.
        if alike and other.read(seat).named("card", "piece") == step.read(seat).named("card", "piece"):
            yield other


def _outlook(step: Step, seat: int) -> tuple[Any, ...]:
    game = step.game
    return game.view(step.after, seat), game.result(step.after) or game.turn(step.after)


def _telling(step: Step, seat: int) -> dict[str, Any]:
    """All that a figure or the table can show the seat of a step. Its words are made from these and nothing else."""
    game = step.game
    faces = set(faces_in(game.view(step.after, seat)))

    def is_drawn(place: str) -> bool:
        face = place.rpartition("/")[2]
        return face in faces or not CARD.fullmatch(face)

    marks = [mark for mark in game.marks(step.before, step.move, step.after, seat) if all(map(is_drawn, mark.places))]
    # With no forms, `secret_moves` alone says which words are secret.
    return {"marks": marks, "events": step.events(seat), "words": step.read(seat) if game.move_forms else None}
