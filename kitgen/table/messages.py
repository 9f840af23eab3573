"""What the page asks, and what it is told. `site/table/` is the other end."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from kitgen.engine.replay import MAX_MOVE_LENGTH
from kitgen.table.match import Players, Seed

MAX_REQUEST = 300_000  # bytes

Action: TypeAlias = Literal[
    "look",  # change nothing
    "plan", "begin",  # ask for the form of a new game; start that game
    "figure",  # start from the figure `value`, at its step `count`
    "place", "value", "move",  # a tap on the picture; the next slot's value; a whole move
    "bot", "hint", "undo",
    "cover", "reveal",  # hand the device on; take it
    "arrange", "edit", "fill", "clear",  # set up a position: begin, tap with `brush`, send `fields`, empty the board
    "chance",  # whether the rolls and deals are chosen
    "export", "record",  # a figure of the last `count` moves, then the refused move `value`; the moves for `referee`
]  # fmt: skip
_Short = Annotated[str, Meta(max_length=MAX_MOVE_LENGTH)]


class Tap(Struct, forbid_unknown_fields=True, omit_defaults=True):
    do: Action = "look"
    value: _Short = ""
    count: Annotated[int, Meta(ge=0, le=10_000)] | None = None
    brush: _Short = ""
    fields: Annotated[dict[str, _Short], Meta(max_length=500)] = {}
    players: Players = ()
    seed: Seed = 0


class Request(Struct, forbid_unknown_fields=True):
    language: str
    tap: Tap
    game: str = ""  # as its link holds it
    entered: Annotated[list[_Short], Meta(max_length=100)] = []
    holder: int | None = None  # the seat that has the device, where several people keep secrets
    editing: bool = False
    width: Annotated[float, Meta(ge=60, le=200)] = 86  # millimetres that the picture may take
    symbols: Annotated[frozenset[str], Meta(max_length=2000)] = frozenset()  # those that the page has


#: Stretches of text, each with the symbol that stands for it, if one does.
StyledText: TypeAlias = list[tuple[str, str]]


class Cited(Struct):
    id: str
    number: str
    name: str


class Line(Struct):
    text: StyledText
    rules: list[Cited] = []
    seat: int | None = None


class Note(Struct):
    """The answer to one tap. A refusal quotes its rule."""

    kind: Literal["refused", "hint", "plain"]
    line: Line
    quote: list[StyledText] = []
    move: str = ""  # that was refused, or is suggested


class Target(Struct, omit_defaults=True):
    """Something in the picture that can be tapped, by its centre and size in the picture's millimetres."""

    place: str
    label: str
    box: tuple[float, float, float, float]
    outline: list[tuple[float, float]] = []
    round: bool = False
    empty: bool = False
    state: Literal["", "legal", "entered", "hinted"] = ""


class TablePicture(Struct):
    svg: str
    width: float
    height: float
    description: str
    targets: list[Target]


class Choice(Struct):
    label: StyledText
    tap: Tap


class Blank(Struct):
    """A slot whose value is typed."""

    kind: str
    label: StyledText
    example: str


class Field(Struct, omit_defaults=True):
    name: str
    label: str
    value: str
    kind: Literal["text", "number", "switch", "menu"] = "text"
    options: list[tuple[str, str]] = []  # each value, with its label
    least: float | None = None
    most: float | None = None
    step: str = "1"


class Seat(Struct):
    name: str
    player: str
    mark: Literal["", "turn", "won"] = ""
    symbol: str = ""  # of its pieces


class Plan(Struct):
    """The form of a new game."""

    edition: Field | None
    settings: list[Field]
    seats: list[Seat]
    fault: str = ""


class Editor(Struct):
    brushes: list[tuple[str, StyledText]]
    fields: list[Field]
    can_clear: bool


class Export(Struct):
    name: str
    text: str
    svg: str = ""


TableStage: TypeAlias = Literal["person", "bot", "handover", "cover", "editing", "over"]


class Shown(Struct, kw_only=True):
    """The table as it now stands. The first four come back in the next request."""

    game: str
    entered: list[str]
    holder: int | None
    editing: bool
    stage: TableStage
    status: StyledText
    seats: list[Seat]
    secret: bool  # whether a figure or the record would give something away
    chance: Literal["", "drawn", "chosen"]  # at an author's table, in a game that has any
    picture: TablePicture | None = None
    begun: StyledText = []  # the half-made move
    choices: list[Choice] = []
    blanks: list[Blank] = []
    log: list[Line] = []
    moves: int = 0
    can_undo: bool = False
    editor: Editor | None = None


class Reply(Struct, omit_defaults=True):
    shown: Shown | None = None
    note: Note | None = None
    plan: Plan | None = None
    export: Export | None = None
    symbols: dict[str, str] = {}  # as SVG, those that the page lacks
    fault: str = ""
