"""What the YAML files of a content folder may say."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, field

from kitgen.engine.game import Record
from kitgen.languages import lineage
from kitgen.problems import Fault
from kitgen.source.theme import HexColour as HexColour
from kitgen.source.theme import ThemeSpec

FORMAT = 1
MAX_FIGURES = 5000
MAX_PARTS = 500
MAX_MOVE_TEXTS = 200
LANGUAGE = "[a-z]{2,3}(?:-[A-Za-z0-9]{2,8}){0,2}"

# A description ends the message "it must be ...".
Language = Annotated[
    str,
    Meta(
        pattern=rf"^{LANGUAGE}\Z",
        description="a language such as en; inside { }, quote a text that has a comma",
        extra={"folded": True},
    ),
]
#: One text for every language, or a text for each by its code.
Text: TypeAlias = str | dict[Language, str]
Id = Annotated[
    str, Meta(pattern=r"^[a-z0-9][a-z0-9-]{0,59}\Z", description="up to 60 small letters, digits and hyphens")
]
Moves = Annotated[dict[str, Text], Meta(max_length=MAX_MOVE_TEXTS)]
Parts = Annotated[tuple[dict[str, Any], ...], Meta(max_length=MAX_PARTS)]


def in_language(text: Text, language: str) -> str:
    """Raises `Fault` if the text is given by language, and not in this one."""
    if isinstance(text, str):
        return text
    for tag in lineage(language):
        if tag in text:
            return text[tag]
    raise Fault("language", f"'{next(iter(text.values()), '')[:40].strip()}' has no '{language}' text")


class Term(Record, frozen=True, kw_only=True):
    """A word of the game's glossary, and the rule that defines it."""

    name: Text
    meaning: Text
    rule: str = ""
    link: bool | None = None  # on the site: every use of the word, or none. Left out, only those that are clear.


class GameFile(Record, frozen=True, kw_only=True):
    """`game.yaml`."""

    format: int
    title: Text
    goal: Text
    engine: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    players: str = ""
    minutes: str = ""
    needs: tuple[str, ...] = ()
    credit: Text = ""
    accent: HexColour | None = None
    theme: str | ThemeSpec = ""
    cover: str = ""
    emblem: str = ""
    words: dict[str, Text] = field(default_factory=dict)
    moves: Moves = field(default_factory=dict)
    secret_moves: Moves = field(default_factory=dict)
    events: Moves = field(default_factory=dict)
    terms: tuple[Term, ...] = ()
    board: dict[str, Any] = field(default_factory=dict)
    pieces: dict[str, Any] = field(default_factory=dict)
    parts: Parts = ()


class Refusal(Record, frozen=True, kw_only=True):
    move: str
    rule: str


class Equipment(Record, frozen=True, kw_only=True):
    part: str
    drawing: str = ""


class PuzzleGoal(Record, frozen=True, kw_only=True):
    """What the player to move must do, and in how many turns of their own. `answer` comments on the solution."""

    goal: Literal["win", "capture"]
    moves: Annotated[int, Meta(ge=1, le=5)]
    answer: Text = ""


class Figure(Record, frozen=True, kw_only=True):
    """One figure: a position, moves, and what its author says will happen."""

    id: Id
    caption: Text = ""
    under: str = ""
    edition: str = ""
    set: dict[str, str] = field(default_factory=dict)
    position: dict[str, Any] | None = None
    setup: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    refused: Refusal | None = None
    shows: tuple[str, ...] = ()
    expect: dict[str, Any] = field(default_factory=dict)
    viewer: str = ""
    panels: Literal["both", "after", "steps"] = "both"
    numbers: bool = True
    first_number: Annotated[int, Meta(ge=1, le=9999)] = 1
    crop: str = ""
    coordinates: bool = True
    overlay: tuple[str, ...] = ()
    labels: dict[str, str] = field(default_factory=dict)
    groups: Annotated[tuple[tuple[str, ...], ...], Meta(max_length=100)] = ()
    sheet: bool | None = None
    puzzle: PuzzleGoal | None = None
    equipment: Equipment | None = None


class FiguresFile(Record, frozen=True, kw_only=True):
    """`figures.yaml`. Its figures are typed one by one, so that a fault in one hides none in the others."""

    format: int
    captions: Literal["counted", "strict"] = "counted"
    figures: Annotated[tuple[dict[str, Any], ...], Meta(max_length=MAX_FIGURES)] = ()


class Family(Record, frozen=True, kw_only=True):
    name: Text
    accent: HexColour | None = None
    about: Text = ""
    games: tuple[str, ...] = ()


class CollectionFile(Record, frozen=True, kw_only=True):
    """`collection.yaml`: what the games of a content folder share."""

    format: int = FORMAT
    title: Text = ""
    tagline: Text = ""
    credit: Text = ""
    theme: str | ThemeSpec = ""
    families: dict[str, Family] = field(default_factory=dict)
    words: dict[str, Text] = field(default_factory=dict)
    readings: str = ""
    parts: Parts = ()
