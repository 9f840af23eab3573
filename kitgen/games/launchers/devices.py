"""The three devices: where their switches are, and what each does to the board.

An *action* is what a move writes after its switch: a direction for a launcher, `bomb+` or `bombx`, or `flame-` and a
direction.
"""

from typing import NamedTuple

from kitgen.games.common.bitboard import DIAGONAL, DIRECTIONS, OPPOSITE, ORTHOGONAL, BitBoard

#: For each direction of flight, the two sides of the switch on which a launcher's stones stand.
_SIDES = {
    "N": ("W", "E"),
    "E": ("N", "S"),
    "S": ("E", "W"),
    "W": ("S", "N"),
    "NE": ("NW", "SE"),
    "SE": ("NE", "SW"),
    "SW": ("SE", "NW"),
    "NW": ("SW", "NE"),
}
BOMBS = {"bomb+": ORTHOGONAL, "bombx": DIAGONAL}
FLAMES = {f"flame-{way}": way for way in DIRECTIONS}
ACTIONS = (*DIRECTIONS, *BOMBS, *FLAMES)
_BARREL = 3  # stones in a flamethrower


class Trajectory(NamedTuple):
    """The flight of a round that nothing diverts."""

    points: tuple[int, ...]  # in order: the empty points that it crosses, and any enemy stone that it hits
    end: int  # where it comes down


def kind_of(action: str) -> str:
    """The device that an action fires, which is also the ID of its rule."""
    if action in BOMBS:
        return "bomb"
    return "flame" if action in FLAMES else "launcher"


def switches(board: BitBoard, own: int, enemy: int) -> dict[str, int]:
    """For each action, the points from which it would work, whatever stands on them."""
    behind = {way: board.step(own, OPPOSITE[way]) for way in DIRECTIONS}  # the points with an own stone that way
    found = {way: behind[left] & behind[right] for way, (left, right) in _SIDES.items()}
    for action, (first, second, third, fourth) in BOMBS.items():
        found[action] = behind[first] & behind[second] & behind[third] & behind[fourth]
    nozzles = 0
    for way, reach in behind.items():
        for _ in range(_BARREL - 1):
            reach = board.step(reach & own, OPPOSITE[way])
        nozzles |= reach
    return found | {action: nozzles & board.step(enemy, OPPOSITE[way]) for action, way in FLAMES.items()}


def device(board: BitBoard, own: int, switch: int, action: str) -> int:
    """The stones of the device that an action would use, or none if it is not complete."""
    if action in FLAMES:
        runs = (board.run(switch, way, own) for way in DIRECTIONS)
        return sum(run for run in runs if run.bit_count() >= _BARREL)
    ways = BOMBS[action] if action in BOMBS else _SIDES[action]
    parts = [board.step(switch, way) & own for way in ways]
    return sum(parts) if all(parts) else 0


def trajectory(board: BitBoard, own: int, enemy: int, switch: int, way: str) -> Trajectory:
    points = []
    for point in board.ray(switch, way):
        if not point & own:
            points.append(point)
            if point & enemy:
                break
    return Trajectory(tuple(points), points[-1] if points else switch)


def blast(board: BitBoard, own: int, enemy: int, switch: int, action: str) -> list[tuple[int, int]]:
    """Where each of a bomb's four stones starts and stops."""
    flights = []
    for way in BOMBS[action]:
        start = stop = board.step(switch, way)
        while not stop & enemy and (ahead := board.step(stop, way) & ~own):
            stop = ahead
        flights.append((start, stop))
    return flights
