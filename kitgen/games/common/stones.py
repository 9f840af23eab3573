"""What the two-player games of black and white stones on a square board share."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from random import Random
from typing import Annotated, Any, Literal, Protocol, TypeVar

from msgspec import Meta

from kitgen.engine.events import Event
from kitgen.engine.game import Game, Impossible, Record, Refused, Result, Turn
from kitgen.engine.view import Band, Grid, Mark, MarkKind, OnBoard, Piece, Tally, View, Word, Zone
from kitgen.games.common.bitboard import board_of, each

BLACK, WHITE = 0, 1
Colour = Literal["black", "white"]
COLOURS: tuple[Colour, Colour] = ("black", "white")
STONES = (Piece("stone", BLACK), Piece("stone", WHITE))
_TURNS = (Turn(BLACK), Turn(WHITE))

Pair = tuple[int, int]  # Black's, then White's
Count = Annotated[int, Meta(ge=0, le=10_000)]
Goal = Annotated[int, Meta(ge=1, le=100)]  # a number that a setting asks players to reach
Seen = tuple[Hashable, ...]  # the position at the start of each turn so far


class BoardSettings(Record, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=5, le=19)] = 9


class ByColour(Record, frozen=True, kw_only=True):
    """A number for each player."""

    black: Count = 0
    white: Count = 0

    @classmethod
    def of(cls, pair: Pair) -> "ByColour":
        return cls(black=pair[BLACK], white=pair[WHITE])

    def pair(self) -> Pair:
        return self.black, self.white


class BoardPosition(Record, frozen=True, kw_only=True):
    """`board` is rows of `X`, `O` and `.`, top first. `prisoners` is what each player holds."""

    turn: Colour = "black"
    board: str | list[str]
    prisoners: ByColour = ByColour()


class StoneState(Hashable, Protocol):
    @property
    def stones(self) -> Pair: ...
    @property
    def turn(self) -> int: ...
    @property
    def prisoners(self) -> Pair: ...
    @property
    def result(self) -> Result | None: ...


S = TypeVar("S", bound=StoneState)
C = TypeVar("C", bound=BoardSettings)
P = TypeVar("P", bound=BoardPosition)


def paired(seat: int, own: int, other: int) -> Pair:
    """Black's and White's values, from one seat's and its opponent's."""
    return (other, own) if seat else (own, other)


def with_amount(pair: Pair, seat: int, amount: int) -> Pair:
    """The pair with an amount added to one seat's value."""
    return (pair[BLACK], pair[WHITE] + amount) if seat else (pair[BLACK] + amount, pair[WHITE])


def with_stones(stones: Pair, seat: int, points: int) -> Pair:
    """The board with a seat's stones put on those points."""
    black, white = stones
    return (black, white | points) if seat else (black | points, white)


def without_stones(stones: Pair, seat: int, points: int) -> Pair:
    """The board with a seat's stones lifted from those points."""
    black, white = stones
    return (black, white & ~points) if seat else (black & ~points, white)


def in_play(stones: Pair, prisoners: Pair) -> Pair:
    """How many stones of each colour are on the board or held by the opponent."""
    return stones[BLACK].bit_count() + prisoners[WHITE], stones[WHITE].bit_count() + prisoners[BLACK]


def unaccounted(state: StoneState, played: Pair) -> Pair:
    """For `census`: how many of the stones brought into play are neither on the board nor prisoners."""
    black, white = in_play(state.stones, state.prisoners)
    return played[BLACK] - black, played[WHITE] - white


def revisit(seen: Seen, position: Hashable) -> tuple[Seen, bool]:
    """The history with one more position, and whether that now stands for the third time."""
    return (*seen, position), seen.count(position) >= 2


def by_colour(values: Iterable[Any]) -> dict[str, Any]:
    """Black's and White's values as `facts` gives them."""
    return dict(zip(COLOURS, values, strict=True))


class StoneGame(Game[S, C, P]):
    """A game whose state has `stones`, `turn`, `prisoners` and `result`."""

    #: The rules, if any, by which a group that has no liberty leaves the board.
    liberty_rules: tuple[str, ...] = ()

    def __init__(self, edition: str, settings: C) -> None:
        super().__init__(edition, settings)
        self.board = board_of(settings.size)

    @property
    def seats(self) -> tuple[str, ...]:
        return COLOURS

    def turn(self, state: S) -> Turn:
        return _TURNS[state.turn]

    def result(self, state: S) -> Result | None:
        return state.result

    def place_names(self) -> Iterable[str]:
        return self.board.point

    def empty(self, stones: Pair) -> int:
        return self.board.all ^ stones[BLACK] ^ stones[WHITE]

    def territories(self, stones: Pair) -> Pair:
        """For each colour, the empty regions that touch its stones and none of the other's."""
        empty = self.empty(stones)
        black = self.board.flood(self.board.beside(stones[BLACK]), empty)
        white = self.board.flood(self.board.beside(stones[WHITE]), empty)
        return black & ~white, white & ~black

    def area_scores(self, stones: Pair, komi: float) -> tuple[float, float]:
        """Each colour's stones and territory, with the komi for White."""
        black, white = self.territories(stones)
        return (black | stones[BLACK]).bit_count(), (white | stones[WHITE]).bit_count() + komi

    def living(self, stones: Pair) -> Pair:
        """The board without the groups, of either colour, that have no liberty."""
        black, white = stones
        empty = self.empty(stones)
        return black ^ self.board.breathless(black, empty), white ^ self.board.breathless(white, empty)

    def require_empty(self, stones: Pair, point: int, rule: str = "place") -> None:
        if not point & self.empty(stones):
            raise Refused(rule, f"{self.board.name[point]} is not empty")

    def supports(self, state: S) -> Iterator[tuple[str, Sequence[str], Sequence[str]]]:
        rules = [rule for rule in self.liberty_rules if rule in self.rules]
        if not rules:
            return
        for stones in state.stones:
            while stones:
                group = self.board.flood(next(each(stones)), stones)
                stones ^= group
                liberties = self.board.names(self.board.beside(group) & self.empty(state.stones))
                yield from ((rule, self.board.names(group), liberties) for rule in rules)

    def require_liberties(self, stones: Pair) -> None:
        """For `load`, in games whose rule `capture` leaves no group without a liberty. Raises `Impossible`."""
        if dead := sum(self.board.breathless(colour, self.empty(stones)) for colour in stones):
            raise Impossible(f"the group at {self.board.names(dead)[0]} has no liberties", "capture")

    def read_stones(self, position: BoardPosition) -> Pair:
        """Each colour's stones. Raises `Impossible`."""
        cells = self.board.cells(position.board)
        for point, cell in cells.items():
            if cell not in ("X", "O"):
                raise Impossible(f"{self.board.name[point]} holds '{cell}'; a point is X, O or .")
        black = sum(point for point, cell in cells.items() if cell == "X")
        return black, sum(cells) - black

    def rows(self, stones: Pair) -> list[str]:
        return self.board.rows({point: "XO"[seat] for seat in (BLACK, WHITE) for point in each(stones[seat])})

    def written(self, state: S) -> dict[str, Any]:
        """The fields of `BoardPosition`, for `position` to build on."""
        return {
            "turn": COLOURS[state.turn],
            "board": self.rows(state.stones),
            "prisoners": ByColour.of(state.prisoners),
        }

    def scatter(self, random: Random) -> Pair:
        """Random stones for `invent`: sparse or crowded, mixed or in patches."""
        density = random.uniform(0.15, 0.95)
        stickiness = random.choice((0.0, 0.5, 0.8))
        stones = [0, 0]
        for point in self.board.name:
            if random.random() < density:
                near = [seat for seat in (BLACK, WHITE) if self.board.beside(point) & stones[seat]]
                sticks = near and random.random() < stickiness
                colour = random.choice(near if sticks else (BLACK, WHITE))
                stones[colour] |= point
        return stones[BLACK], stones[WHITE]

    def crowd(self, random: Random, free: int) -> Pair:
        """Random stones for `invent` on all but `free` points, in two camps so that few are surrounded."""
        points = sorted(self.board.name, key=lambda point: self.board.place(point)[0] + random.random())
        gaps = sum(random.sample(points, free))
        half = len(points) // 2 + random.randint(-2, 2)
        return sum(points[:half]) & ~gaps, sum(points[half:]) & ~gaps

    def grid(self, state: S) -> OnBoard:
        size = self.board.size
        pieces = [(name, STONES[seat]) for seat in (BLACK, WHITE) for name in self.board.names(state.stones[seat])]
        return Grid(size, size, tuple(pieces))

    def tallies(self, state: S) -> list[Zone]:
        """The counters under the board: prisoners, once there are any."""
        return [
            Tally(f"prisoners-{COLOURS[seat]}", Word("holds", (Word(COLOURS[seat]),)), str(count), STONES[1 - seat])
            for seat, count in enumerate(state.prisoners)
            if count
        ]

    def view(self, state: S, seat: int | None) -> View:
        tallies = self.tallies(state)
        return (self.grid(state), Band(tuple(tallies))) if tallies else (self.grid(state),)

    def merit(self, state: S, seat: int) -> float:
        return state.prisoners[seat] - state.prisoners[1 - seat]

    def captures(self, points: int, seat: int) -> list[Event]:
        """The event in which that seat captures the stones on the points, if there are any."""
        return [Event("captured", tuple(self.board.names(points)), seat, piece=STONES[1 - seat])] if points else []

    def path(self, *points: int) -> tuple[str, ...]:
        """The names of the points, in the order given."""
        return tuple(self.board.name[point] for point in points)

    def marked(self, kind: MarkKind, points: int) -> list[Mark]:
        return [Mark(kind, (name,)) for name in self.board.names(points)]

    def arrow(self, start: int, end: int) -> list[Mark]:
        """An arrow between two points, or nothing if they are the same."""
        return [Mark("arrow", (self.board.name[start], self.board.name[end]))] if start != end else []

    def shading(self, regions: Sequence[int], shared: int = 0) -> list[Mark]:
        """Marks for an overlay: each colour's points, and those of both."""
        owned: Iterable[tuple[int | None, int]] = [*enumerate(regions), (None, shared)]
        return [Mark("shade", (name,), seat=seat) for seat, points in owned for name in self.board.names(points)]
