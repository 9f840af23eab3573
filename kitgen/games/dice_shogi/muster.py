"""Everything before the first move: rolling the armies, finding who starts, and deploying."""

from collections.abc import Sequence

from kitgen.engine.game import AnyGame, Impossible, Refused, Rules
from kitgen.games.common.bitboard import BitBoard
from kitgen.games.common.dice import read_roll, rolls
from kitgen.games.common.stones import BLACK, COLOURS, WHITE
from kitgen.games.dice_shogi.pieces import camp
from kitgen.games.dice_shogi.state import ARMY, Faces, State

RULES = ("roll", "reroll", "order", "roll-off", "deploy", "first-move")
#: How many dice are rolled in each phase that chance decides.
ROLLED = {"roll": ARMY, "roll-off": 1}


def moves(board: BitBoard, state: State) -> Sequence[str]:
    if state.phase in ROLLED:
        return rolls(ROLLED[state.phase])
    if state.phase == "choose":
        return ("keep", "reroll")
    free = board.names(camp(board, state.turn) & ~sum(state.stones))
    return [f"{face}@{name}" for face in dict.fromkeys(state.reserves[state.turn]) for name in free]


def apply(game: AnyGame, board: BitBoard, state: State, move: str, rerolls: int) -> tuple[State, Rules]:
    if state.phase == "choose":
        if game.read_move(move, "reroll", "keep", "reroll") == ("keep",):
            return _keep(state, ("reroll",))
        return _holding(state, ())._replace(phase="roll", rerolled=state.rerolled + 1), ("reroll",)
    if move == "reroll":
        raise Refused("reroll", f"only dice that were just rolled may be rerolled, up to {rerolls} times")
    if state.phase == "roll":
        rolled = _holding(state, read_roll(game, move, ARMY, "roll"))._replace(phase="choose")
        if state.rerolled < rerolls:
            return rolled, ("roll",)
        return _keep(rolled, ("roll",))
    if state.phase == "roll-off":
        return _roll_off(state, *read_roll(game, move, 1, "roll-off")), ("roll-off",)
    _, face, name = game.read_move(move, "deploy", "deploy")
    return _deploy(board, state, face, name)


def _holding(state: State, faces: Faces) -> State:
    return state._replace(reserves=(state.reserves[BLACK], faces) if state.turn else (faces, state.reserves[WHITE]))


def _keep(state: State, rules: Rules) -> tuple[State, Rules]:
    if state.turn == BLACK:
        return state._replace(phase="roll", turn=WHITE, rerolled=0), rules
    return _higher_deploys(state._replace(rerolled=0), *map(sum, state.reserves)), (*rules, "order")


def _higher_deploys(state: State, black: int, white: int) -> State:
    if black == white:
        return state._replace(phase="roll-off", turn=BLACK, roll_off=None)
    return state._replace(phase="deploy", turn=BLACK if black > white else WHITE, roll_off=None)


def _roll_off(state: State, face: int) -> State:
    if state.roll_off is None:
        return state._replace(roll_off=face, turn=WHITE)
    return _higher_deploys(state, state.roll_off, face)


def _deploy(board: BitBoard, state: State, face: int, name: str) -> tuple[State, Rules]:
    seat, square = state.turn, board.point[name]
    reserve = list(state.reserves[seat])
    if face not in reserve:
        raise Refused("deploy", f"{COLOURS[seat]} has no {face} left to deploy")
    if not square & camp(board, seat) & ~sum(state.stones):
        raise Refused("deploy", f"{name} is not an empty square of {COLOURS[seat]}'s two near rows")
    reserve.remove(face)
    after = _holding(state.with_die(square, seat, face), tuple(reserve))
    if reserve:
        return after, ("deploy",)
    after = after._replace(turn=1 - seat)
    if after.reserves[1 - seat]:
        return after, ("deploy",)
    seen = ((after.stones, after.faces, after.turn),)
    return after._replace(phase="play", truce=2, seen=seen), ("deploy", "first-move")


def verify(state: State, rerolls: int) -> None:
    """Raises `Impossible` unless the reserves and counts fit the phase."""
    seat = state.turn
    held = [len(faces) for faces in state.reserves]
    most_rerolled = {"roll": rerolls, "choose": rerolls - 1}.get(state.phase, 0)
    if state.rerolled > most_rerolled:
        raise Impossible(f"`rerolled` cannot be {state.rerolled} in the phase '{state.phase}'", "reroll")
    black_has_rolled = state.roll_off is not None
    white_is_to_roll = state.phase == "roll-off" and seat == WHITE
    if black_has_rolled != white_is_to_roll:
        raise Impossible("`roll_off` is Black's roll, and is given just when White is to roll off", "roll-off")
    if state.phase == "play":
        fits = not any(held)
    elif state.phase == "deploy":
        fits = held[seat] > 0 and all(n + own.bit_count() == ARMY for n, own in zip(held, state.stones, strict=True))
    else:
        armies_rolled = {"roll": seat, "choose": seat + 1, "roll-off": 2}[state.phase]
        expected = [ARMY if colour < armies_rolled else 0 for colour in (BLACK, WHITE)]
        fits = not any(state.stones) and held == expected
    if not fits:
        raise Impossible(f"the dice in `reserves` and on the board do not fit the phase '{state.phase}'", "deploy")
