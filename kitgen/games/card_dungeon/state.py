"""The dungeon's tiles, settings and states."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, field

from kitgen.engine.game import Record
from kitgen.games.common.seats import PAWN_COLOURS, replaced

START = "A1"
FACE_DOWN = ""
#: How a position's board writes each tile that can lie in the dungeon. `.` is floor.
LETTERS = {
    "?": FACE_DOWN,
    "S": "start",
    "W": "weapon",
    "B": "boss",
    "L": "link",
    "T": "trap",
    "H": "spring",
    "M": "shop",
}
#: The tiles that are taken unseen. Treasure is taken too, but announced.
SECRETS = ("boost", "companion", "fire", "gust")
DUEL_TILES = {"spring": 2, "shop": 1, "boost": 3, "companion": 2, "fire": 2, "gust": 2}

Phase: TypeAlias = Literal["move", "look", "attack", "fight"]
Count = Annotated[int, Meta(ge=0, le=99)]


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=4)] = 2
    size: Annotated[int, Meta(ge=3, le=8)] = 6
    treasures: Annotated[int, Meta(ge=1, le=9)] = 5
    rounds: Annotated[int, Meta(ge=1, le=500)] = 60
    links: Annotated[int, Meta(ge=0, le=6)] = 3
    traps: Annotated[int, Meta(ge=0, le=6)] = 2
    passes: bool = False  # whether a hero may stay where they are
    # The duel
    life: Annotated[int, Meta(ge=1, le=12)] = 8
    strength: Annotated[int, Meta(ge=0, le=9)] = 2
    boss_strength: Annotated[int, Meta(ge=0, le=20)] = 7
    weapon_bonus: Annotated[int, Meta(ge=0, le=9)] = 1
    companion_bonus: Annotated[int, Meta(ge=0, le=9)] = 2
    healing: Annotated[int, Meta(ge=1, le=12)] = 2
    fire: Annotated[int, Meta(ge=1, le=12)] = 2


class Position(Record, frozen=True, kw_only=True):
    """The face-down tiles are whichever are not listed. A hero who is not in `at` is on the start."""

    board: str | list[str] = ""
    at: dict[str, str] = field(default_factory=dict)
    turn: str = PAWN_COLOURS[0]
    round: Annotated[int, Meta(ge=1)] = 1
    phase: Phase = "move"
    treasure: dict[str, Count] = field(default_factory=dict)
    armed: tuple[str, ...] = ()
    slayer: str | None = None  # who has beaten the boss
    life: dict[str, Count] = field(default_factory=dict)
    strength: dict[str, Count] = field(default_factory=dict)
    hands: dict[str, tuple[str, ...]] = field(default_factory=dict)
    used: tuple[str, ...] = ()
    foe: str | None = None  # in the phase `fight`: a colour, or `boss`


class Hero(NamedTuple):
    at: str
    life: int
    strength: int
    treasure: int = 0
    armed: bool = False
    hand: tuple[str, ...] = ()


class Fight(NamedTuple):
    """How the last fight went: the attacker's value comes first in each pair."""

    sides: tuple[str, str]
    dice: tuple[int, int]
    totals: tuple[int, int]


class State(NamedTuple):
    tiles: tuple[str, ...]  # from A1 along the rows
    unseen: tuple[str, ...]  # the face-down tiles, sorted
    heroes: tuple[Hero, ...]
    turn: int = 0
    round: int = 1
    phase: Phase = "move"
    used: tuple[str, ...] = ()
    foe: str | None = None
    slayer: int | None = None
    fight: Fight | None = None  # only just after one

    @property
    def hero(self) -> Hero:
        return self.heroes[self.turn]

    def with_hero(self, hero: Hero, seat: int | None = None) -> "State":
        return self._replace(heroes=replaced(self.heroes, self.turn if seat is None else seat, hero))

    def using(self, *tiles: str) -> "State":
        return self._replace(used=tuple(sorted(self.used + tiles)))


def without_one(tiles: tuple[str, ...], tile: str) -> tuple[str, ...]:
    """The tiles without one of that kind."""
    index = tiles.index(tile)
    return tiles[:index] + tiles[index + 1 :]
