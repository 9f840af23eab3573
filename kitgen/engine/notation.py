"""How moves are written. A form is a pattern with typed slots, such as `{from:place}-{to:place}` or `take {card}`."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from kitgen.problems import suggestion

#: Stands for a value that a player may not know. No move holds it, since `tidy` turns it into three stops.
VEIL = "…"
SLOT = re.compile(r"\{([a-z][a-z_]*\d?)(?::([^{}]+))?\}")
CARD = re.compile(r"(?:10|[2-9AJQK])[SHDC]|JOKER2?")
_POINT = r"[A-Z]\d+"
_SHAPES = {
    "card": CARD.pattern,
    "die": "[1-6]",
    "count": "[0-9]{1,12}",
    "number": r"[-+−]?(?:[0-9]{1,12}(?:\.[0-9]{0,12})?|\.[0-9]{1,12})",
    "direction": "[NS][EW]?|[EW]",
    "point": _POINT,
    **dict.fromkeys(("seat", "piece"), r"[\w-]+"),
    **dict.fromkeys(("text", "sum", "rest"), ".+"),
}
#: Each kind that takes several values in any order, with the kind of one.
_PLURALS = {"dice": "die"} | {f"{one}s": one for one in ("place", "piece", "card", "count", "number", "seat", "text")}
KINDS = ("place", *_SHAPES, *_PLURALS)
_REPEATS = re.compile(r"((?:\{[^{}]+\})+)([^{}]+)\.\.\.$")
# In a move with no form, cards and compass directions are in capitals, and so are points unless the board differs.
_CAPITALS = re.compile(rf"\b(?:{_POINT}|{CARD.pattern}|joker\d|{_SHAPES['direction']})\b", re.IGNORECASE)
_GAP = "(?: ?, ?| )"  # between the values of a plural slot
_MOST_KNOWN = 50_000

K = TypeVar("K")
V = TypeVar("V")


class Slot(NamedTuple):
    name: str
    kind: str  # of one value
    choices: tuple[str, ...] = ()  # for the kind `choice`
    plural: bool = False
    secret: bool = False


class Pick(NamedTuple):
    """One value that a move gives a slot, as it is spelled."""

    slot: Slot
    text: str


class Move(NamedTuple):
    """A move taken apart: the name of its form, if it has one, and its picks with the text between them."""

    form: str
    parts: tuple[Pick | str, ...]

    @property
    def picks(self) -> list[Pick]:
        return [part for part in self.parts if isinstance(part, Pick)]

    @property
    def text(self) -> str:
        return "".join(part.text if isinstance(part, Pick) else part for part in self.parts)

    def named(self, *kinds: str) -> tuple[str, ...]:
        """The values of those kinds, in order."""
        return tuple(pick.text for pick in self.picks if pick.slot.kind in kinds and pick.text != VEIL)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def slots_in(pattern: str) -> list[Slot]:
    """Raises `ValueError` for a slot of no known kind."""
    slots = []
    for name, written in SLOT.findall(pattern):
        secret = written.startswith("secret ")
        kind = written.removeprefix("secret ") or name.rstrip("0123456789")
        if "|" in kind:
            slots.append(Slot(name, "choice", tuple(kind.split("|")), secret=secret))
        elif kind in KINDS:
            slots.append(Slot(name, _PLURALS.get(kind, kind), plural=kind in _PLURALS, secret=secret))
        else:
            raise ValueError(f"a move has no slot '{kind}'{suggestion(kind, KINDS)}")
    return slots


def place_shape(places: Sequence[str]) -> str:
    """A short expression that fits all the places, and near misses, so that these can be refused by name."""
    shapes = set()
    for place in places:
        if re.fullmatch(_POINT, place, re.IGNORECASE):
            shapes.add(_POINT)
        else:
            shapes.add(re.sub(r"\d+", r"\\d+", re.escape(place)))
    longest_first = sorted(shapes, key=lambda shape: (-len(shape), shape))
    return "|".join(longest_first) or _POINT


class Form:
    """One pattern. In `{from:place}x{to:place}x...`, the slots before the last `x` come once or more."""

    def __init__(self, pattern: str, place: str = _POINT) -> None:
        """`place` is the shape of a place's name. Raises `ValueError`."""
        self.pattern, self._place = pattern, place
        self.slots = slots_in(pattern)
        names = [slot.name for slot in self.slots]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f"{{{twice}}} is here twice; call the second {{{twice.rstrip('0123456789')}2}}")
        repeats = _REPEATS.search(pattern)
        self.repeated = Form(repeats[1], place) if repeats else None
        self._between = repeats[2] if repeats else ""
        once = pattern[: repeats.start()] if repeats else pattern
        self._once = slots_in(once)
        self._literals = SLOT.split(once)[::3]  # each is followed by a slot's name and its kind
        groups = [f"({self._field(slot)})" for slot in self._once]
        groups.append("(.+)" if repeats else "")
        self._source = "".join(_loosely(text) + group for text, group in zip(self._literals, groups, strict=True))
        self._expression = re.compile(self._source, re.IGNORECASE)
        # Repeats are matched one item at a time: a single expression for them all could take for ever to fail.
        item = self.repeated._source if self.repeated else ""
        self._item = re.compile(f"({item})(?:$|{_loosely(self._between)}(?!$))", re.IGNORECASE)
        self._item_parts: dict[str, list[Pick | str]] = {}

    def __str__(self) -> str:
        """As messages show it: `FROM-TO`, `buy life|strength`."""
        return SLOT.sub(_slot_as_shown, self.pattern)

    def takes_several(self, slot: Slot) -> bool:
        return slot.plural or (self.repeated is not None and slot in self.repeated.slots)

    def split(self, text: str) -> list[Pick | str] | None:
        """The parts of a text of this shape, with each value as it was typed."""
        if not (match := self._expression.fullmatch(text)):
            return None
        parts: list[Pick | str] = [self._literals[0]]
        for slot, field, literal in zip(self._once, match.groups(), self._literals[1:], strict=False):
            parts += [*self._picks(slot, field), literal]
        if not self.repeated:
            return parts
        start = match.start(len(self._once) + 1)
        while start < len(text):
            if not (found := self._item.match(text, start)):
                return None
            item = found[1]
            if item not in self._item_parts:
                _remember(self._item_parts, item, self.repeated.split(item) or [])
            parts += self._item_parts[item]
            parts.append(self._between)
            start = found.end()
        return parts[:-1]

    def _shape(self, slot: Slot) -> str:
        choices = "|".join(map(re.escape, slot.choices))
        return f"(?:{choices or _SHAPES.get(slot.kind, self._place)}|{VEIL})"

    def _field(self, slot: Slot) -> str:
        shape = self._shape(slot)
        return f"{shape}(?:{_GAP}{shape})*" if slot.plural and slot.kind != "text" else shape

    def _picks(self, slot: Slot, field: str) -> Iterator[Pick | str]:
        between = ", " if slot.kind == "text" else " "
        items = re.split("[,、]" if slot.kind == "text" else _GAP, field) if slot.plural else [field]
        for index, item in enumerate(items):
            if index:
                yield between
            yield Pick(slot, item.strip())


def _slot_as_shown(slot: re.Match[str]) -> str:
    name, kind = slot.groups("")
    return kind.split()[-1] if "|" in kind else name.upper()


def _loosely(literal: str) -> str:
    """An expression for literal text that lets people add spaces round a sign, or leave out one after it."""
    pieces = re.findall(r"([^\w ]) ?|(.)", literal)
    return "".join(f" ?+{re.escape(sign)} ?+" if sign else re.escape(other) for sign, other in pieces)


class Notation:
    """A game's forms, with the names of its places and seats. Raises `ValueError` for a faulty form."""

    def __init__(self, forms: Mapping[str, str], places: Sequence[str], seats: Sequence[str]) -> None:
        self.place_shape = place_shape(places)
        self.forms = {name: Form(pattern, self.place_shape) for name, pattern in forms.items()}
        self.places = {tidy(place).casefold(): place for place in places}
        self._seats = {seat.casefold(): seat for seat in seats}
        #: What `values` has answered. Bots read the same few moves over and over.
        self.known: dict[str, tuple[Any, ...]] = {}
        self._parsed: dict[str, Move] = {}
        # A game can have too many moves to remember, but they are made of few picks.
        self._spellings: dict[Pick, Pick] = {}

    def parse(self, typed: str) -> Move:
        """By the first form that fits. If none does, only the places and cards in it are picked out."""
        if typed not in self._parsed:
            _remember(self._parsed, typed, self._parse(tidy(typed)))
        return self._parsed[typed]

    def _parse(self, text: str) -> Move:
        try:
            return self._by_form(text, self.forms)
        except ValueError:
            words = re.split(rf"\b({CARD.pattern}|{self.place_shape})\b", text, flags=re.IGNORECASE)
            # Splitting leaves what was matched at the odd indexes.
            return Move("", tuple(self._noticed(word) if index % 2 else word for index, word in enumerate(words)))

    def spell(self, typed: str) -> str:
        if typed in self.known:
            return typed
        move = self.parse(typed)
        if move.form:
            return move.text
        return _CAPITALS.sub(lambda word: self.places.get(word[0], word[0].upper()), tidy(typed).lower())

    def values(self, text: str, names: Sequence[str] = ()) -> tuple[Any, ...]:
        """The form's name, then each slot's value. Raises `ValueError` unless one of the named forms, or any, fits."""
        forms = {name: self.forms[name] for name in names} if names else self.forms
        move = self._by_form(text, forms)
        form = self.forms[move.form]
        found: dict[str, list[Any]] = {slot.name: [] for slot in form.slots}
        for pick in move.picks:
            found[pick.slot.name].append(self._value(pick))
        values = [tuple(found[slot.name]) if form.takes_several(slot) else found[slot.name][0] for slot in form.slots]
        read = (move.form, *values)
        is_first_fit = not names or self.parse(text).form == move.form
        if is_first_fit and move.text == text:
            _remember(self.known, text, read)
        return read

    def _by_form(self, text: str, forms: Mapping[str, Form]) -> Move:
        near_miss = None
        for name, form in forms.items():
            if (parts := form.split(text)) is not None:
                try:
                    return Move(name, self._spelled_parts(parts))
                except ValueError as error:
                    near_miss = near_miss or error
        verb = text.lower().partition(" ")[0]
        meant = [form for form in forms.values() if form.pattern.partition(" ")[0] == verb] or forms.values()
        raise near_miss or ValueError("write it as " + " or ".join(f"'{form}'" for form in meant))

    def _spelled_parts(self, parts: list[Pick | str]) -> tuple[Pick | str, ...]:
        spelled = []
        for part in parts:
            if isinstance(part, Pick):
                part = self._spellings.get(part) or _remember(self._spellings, part, self._spelled(part))
            spelled.append(part)
        return tuple(spelled)

    def _spelled(self, pick: Pick) -> Pick:
        slot, text = pick
        if slot.kind in ("text", "sum", "rest"):
            return pick
        if slot.kind in ("card", "direction", "point"):
            return Pick(slot, text.upper())
        if slot.kind == "choice":
            return Pick(slot, next(word for word in slot.choices if re.fullmatch(re.escape(word), text, re.IGNORECASE)))
        if slot.kind == "place" and text.casefold() not in self.places:
            raise ValueError(f"'{text}' is not a place on this board")
        if slot.kind == "seat" and text.casefold() not in self._seats:
            raise ValueError(f"'{text}' is no player here; the players are {', '.join(self._seats.values())}")
        names = {"place": self.places, "seat": self._seats}.get(slot.kind, {})
        return Pick(slot, names.get(text.casefold(), text.lower().replace("−", "-")))

    def _value(self, pick: Pick) -> Any:
        match pick.slot.kind:
            case "die" | "count":
                return int(pick.text)
            case "number":
                return float(pick.text) + 0.0  # adding makes -0 plain 0
            case "seat":
                return list(self._seats.values()).index(pick.text)
        return pick.text

    def _noticed(self, word: str) -> Pick | str:
        if word.casefold() in self.places:
            return Pick(Slot("place", "place"), self.places[word.casefold()])
        return Pick(Slot("card", "card"), word) if CARD.fullmatch(word) else word


def _remember(memory: dict[K, V], key: K, value: V) -> V:
    if len(memory) > _MOST_KNOWN:
        memory.clear()
    memory[key] = value
    return value
