"""Checking that a crop leaves in the picture whatever decides the figure."""

from collections.abc import Collection, Iterator
from typing import Any

import msgspec

from kitgen.check.figure import Replayed, rules_claimed
from kitgen.engine.boards import Board
from kitgen.engine.game import Impossible, Refused
from kitgen.engine.replay import play
from kitgen.engine.view import boards_in, standing
from kitgen.problems import Problem

_NARROW = 2  # ways out of the picture; with more, a reader sees a wall that goes on


def crop_problems(replayed: Replayed, under: Collection[str] = ()) -> Iterator[Problem]:
    """`under` is the rules under which the figure stands."""
    spec, data = replayed.source
    if not replayed.crop or not (zones := boards_in(replayed.game.view(replayed.start, None))):
        return
    board = zones[0].board
    try:
        shown = {space.name for space in board.between(board.route(replayed.crop))}
    except Impossible:
        return  # the crop is of another board
    subjects = {*rules_claimed(replayed.source), *under}
    if hidden := _hidden_cause(replayed, board, shown) or _hidden_support(replayed, board, shown, subjects):
        yield Problem(data.at("crop").where, "crop", f"the crop {spec.crop} hides {hidden}")


def _hidden_cause(replayed: Replayed, board: Board, shown: set[str]) -> str:
    """A reader takes what is cut off to be empty, so the moves must go the same way without it."""
    game = replayed.game
    position = game.position(replayed.start)
    rows = getattr(position, "board", None)
    hidden = [place for place, _ in standing(game.view(replayed.start, None)) if place not in shown]
    if not (hidden and isinstance(rows, str | list) and all(isinstance(row, str) for row in rows)):
        return ""

    def outcome_without(places: Collection[str]) -> object:
        kept = board.write({place: cell for place, cell in cells.items() if place not in places})
        written = "\n".join(kept) if isinstance(rows, str) else kept
        try:
            return _outcome(replayed, game.load(msgspec.structs.replace(position, board=written)), shown)
        except Impossible:
            return None

    try:
        cells = board.read(rows)
    except Impossible:
        return ""  # the engine writes its board in a way of its own
    whole, cropped = outcome_without(()), outcome_without(hidden)
    # Where the missing pieces end the game, or make it impossible, the trial says nothing.
    if None in (whole, cropped) or whole == cropped:
        return ""
    deciding = [place for place in hidden if outcome_without([place]) not in (whole, None)]
    return f"what decides this figure: without {', '.join((deciding or hidden)[:5])} it would go otherwise"


def _outcome(replayed: Replayed, state: Any, shown: set[str]) -> object:
    """What a reader could see of the figure's moves from this state: what stands in the crop, and what is refused."""
    game, spec = replayed.game, replayed.source.spec
    moves = [*(step.move for step in replayed.steps), *([spec.refused.move] if spec.refused else [])]
    seen: list[object] = []
    for move in moves:
        if game.result(state):
            return None
        try:
            state = play(game, state, move).after
        except Refused as refusal:
            return [*seen, refusal.rule]
        seen.append({placed for placed in standing(game.view(state, None)) if placed[0] in shown})
    result = game.result(replayed.end)
    return [*seen, game.result(state)] if result and result.rule in spec.shows else seen


def _hidden_support(replayed: Replayed, board: Board, shown: set[str], subjects: Collection[str]) -> str:
    """Pieces that look lost, where the figure is about that, or a move has just been made beside them."""
    played = {place for step in replayed.steps[-1:] for place in step.read().named("place") if place in shown}
    beside = {*played, *(other for place in played for other in board.neighbours[place])}
    for rule, pieces, places in replayed.game.supports(replayed.end):
        seen = [place for place in pieces if place in shown]
        exits = {other for place in seen for other in board.neighbours[place]} - shown
        looks_lost = 0 < len(exits) <= _NARROW and places and shown.isdisjoint(places)
        if looks_lost and (rule in subjects or beside.intersection(seen)):
            return f"{', '.join(places[:5])}, without which {seen[0]} could not stay"
    return ""
