"""Dice Shogi's settings, positions and states."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from kitgen.engine.game import Record, Result
from kitgen.games.common.stones import BLACK, BoardPosition, BoardSettings, Pair, Seen

ARMY = 4  # dice a side
Phase = Literal["roll", "choose", "roll-off", "deploy", "play"]
Faces = tuple[int, ...]
Face = Annotated[int, Meta(ge=1, le=6)]


class Settings(BoardSettings, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=5, le=19)] = 6
    rerolls: Annotated[int, Meta(ge=0, le=20)] = 3
    stall: Annotated[int, Meta(ge=2, le=1000)] = 50


class Reserves(Record, frozen=True, kw_only=True):
    """The faces of each player's dice that are rolled but not yet on the board."""

    black: tuple[Face, ...] = ()
    white: tuple[Face, ...] = ()


class Position(BoardPosition, frozen=True, kw_only=True):
    """Cells read `X1` to `O6`. `truce` is how many first moves are still to come."""

    phase: Phase = "play"
    reserves: Reserves = Reserves()
    rerolled: Annotated[int, Meta(ge=0)] = 0
    roll_off: Face | None = None
    truce: Annotated[int, Meta(ge=0, le=2)] = 0
    quiet: Annotated[int, Meta(ge=0)] = 0


class State(NamedTuple):
    stones: Pair = (0, 0)  # the squares of each side's dice
    faces: tuple[int, ...] = (0,) * 7  # the squares of the dice that show each face; 0 is no face
    turn: int = BLACK
    prisoners: Pair = (0, 0)
    phase: Phase = "roll"
    reserves: tuple[Faces, Faces] = ((), ())
    rerolled: int = 0
    roll_off: int | None = None  # Black's roll, until White has rolled too
    truce: int = 0
    quiet: int = 0  # moves since the last capture
    seen: Seen = ()  # the positions since the last capture
    result: Result | None = None

    def face(self, square: int) -> int:
        """The face of the die on a square, or 0."""
        for face, squares in enumerate(self.faces):
            if squares & square:
                return face
        return 0

    def with_die(self, square: int, seat: int, face: int) -> "State":
        """The state with a die on a square in place of whatever stood there. Face 0 empties the square."""
        stones = [own & ~square for own in self.stones]
        faces = [squares & ~square for squares in self.faces]
        if face:
            stones[seat] |= square
            faces[face] |= square
        return self._replace(stones=(stones[0], stones[1]), faces=tuple(faces))
