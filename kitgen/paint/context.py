"""What every painter needs: the language, its words, and the game's art and theme."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from kitgen.draw.shapes import Drawing, Point
from kitgen.draw.text import LEGIBLE, Style
from kitgen.draw.theme import Theme
from kitgen.engine.cards import SUIT, SUIT_NAMES
from kitgen.engine.view import Label, Word
from kitgen.frozen import Frozen
from kitgen.problems import Fault, suggestion
from kitgen.spans import Span, Spans, parse, plain

T = TypeVar("T")

_MOST_KEPT = 500  # paintings


@lru_cache(maxsize=4096)
def _as_format(word: str, count: int) -> str:
    """A word for `str.format`, in which only its first `count` slots are fields. Any other braces stay text."""
    text = word.replace("{", "{{").replace("}", "}}")
    for slot in range(count):
        text = text.replace("{{" + str(slot) + "}}", "{" + str(slot) + "}")
    return text


@dataclass(frozen=True)
class Context:
    language: str
    words: Mapping[str, str]
    #: The drawing for a symbol's name: a built-in one, or a file in the game's `art` folder. Raises `Fault`.
    symbol: Callable[[str], Drawing]
    #: The seats' names, by which descriptions say whose a piece is.
    seats: tuple[str, ...] = field(default=("black", "white"))
    #: The words for each pattern of move, and those for players from whom some of it is hidden.
    moves: Mapping[str, str] = field(default_factory=dict)
    secret_moves: Mapping[str, str] = field(default_factory=dict)
    #: The game's own words for events, by an event's name or kind.
    events: Mapping[str, str] = field(default_factory=dict)
    theme: Theme = field(default_factory=Theme)
    _painted: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False, repr=False)
    _said: dict[Word, str] = field(default_factory=dict, init=False, compare=False, repr=False)

    def once(self, key: Hashable, paint: Callable[[], T]) -> T:
        """What was painted under this key, in this language and theme. A game's figures share much."""
        painted: T | None = self._painted.get(key)
        if painted is None:
            if len(self._painted) > _MOST_KEPT:
                self._painted.clear()
            painted = self._painted[key] = paint()
        return painted

    def word(self, key: str, *values: object) -> str:
        """A word in this language, markup and all, with its `{0}`, `{1}` filled in. Raises `Fault`."""
        if key not in self.words:
            hint = suggestion(key, self.words)
            raise Fault("word", f"there is no '{self.language}' word for '{key}' under `words`{hint}")
        word = self.words[key]
        if not values:
            return word
        return _as_format(word, len(values)).format(*values)

    def spans(self, label: Label) -> Spans:
        """A label as styled text. Only words carry markup; a plain string is the players' own text."""
        if isinstance(label, str):
            return (Span(label),) if label else ()
        return self.rich(self.word(label.key, *map(self.say, label.args)))

    def say(self, label: Label) -> str:
        """A label as plain text."""
        if isinstance(label, str):
            return label
        if label not in self._said:
            self._said[label] = plain(self.spans(label))
        return self._said[label]

    def rich(self, text: str) -> Spans:
        """Text with the markup of captions, each symbol saying itself in words."""
        return tuple(map(self.voiced, parse(text))) if "[[" in text else parse(text)

    def voiced(self, span: Span) -> Span:
        """A symbol's span with the words that stand for it in plain text. Raises `Fault` for an unknown symbol."""
        if not span.symbol:
            return span
        self.symbol(span.symbol)
        key = next((key for key in (f"symbol-{span.symbol}", span.symbol) if key in self.words), None)
        if key is None and span.symbol in SUIT:
            return span._replace(text=self.card_name(span.symbol))
        return span._replace(text=self.say(Word(key)) if key else span.symbol)

    def card_name(self, card: str) -> str:
        suit = SUIT[card]
        return self.word("card-of", card[:-1], self.word(SUIT_NAMES[suit])) if suit else self.word("joker")

    def style(self, size: float = LEGIBLE, *, bold: bool = False, colour: str = "ink", leading: float = 0) -> Style:
        return Style(size, self.language, "label", bold, False, colour, leading, self.symbol, self.theme.fonts)


class Frame(Frozen):
    """The room that a zone has, and how a board is to be shown in it."""

    width: float
    crop: str = ""  # opposite corners, as `A1-E5`
    coordinates: bool = True
    tallest: float = 84  # a large board is drawn smaller rather than fill the page
    cover: bool = False  # the picture is there to be admired, more than to be read


class Spot(Frozen):
    """Where a place lies in a picture: its centre and size, and what is on it."""

    x: float
    y: float
    width: float
    height: float
    #: `dark` and `light` are blank pieces that can be written on; `busy` has a face that must stay readable;
    #: anything else is the colour of an empty place.
    surface: str = "busy"
    round: bool = False
    outline: tuple[Point, ...] = ()  # its true corners, from its centre, where the box is only the room for a piece

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def is_occupied(self) -> bool:
        return self.surface in ("dark", "light", "busy")


class Painted(NamedTuple):
    drawing: Drawing
    spots: dict[str, Spot]

    def spots_at(self, x: float, y: float) -> dict[str, Spot]:
        if x == y == 0:
            return dict(self.spots)
        return {place: spot._replace(x=spot.x + x, y=spot.y + y) for place, spot in self.spots.items()}
