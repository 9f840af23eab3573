"""One move or event in words, by the texts of its game."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from kitgen.check.move_words import pattern_form
from kitgen.engine.events import Event
from kitgen.engine.notation import CARD, SLOT, VEIL, Move, Notation, Pick
from kitgen.engine.view import Piece
from kitgen.paint.context import Context

#: Moves that many games share, each with the key of its interface word.
_COMMON = {
    "{point:place}": "told-point",
    "pass": "told-pass",
    "roll {die}": "told-die",
    "roll {dice}": "told-roll",
    "deal {card}": "told-card",
    "deal {cards}": "told-cards",
    "deal {card:piece}": "told-card",
    "play {card}": "told-card-played",
    "play {card:piece}": "told-card-played",
}
#: The forms of move in a game with no engine.
_COMMON |= {f"table-{form}": f"told-table-{form}" for form in ("put", "add", "lift", "face")}
_COMMON |= {
    f"table-{form}{which}": f"told-table-move{which}" for form in ("slide", "tour", "join") for which in ("", "-piece")
}
#: A form that says only where a piece goes, such as `{from:place}-{to:place}` or a chain of jumps.
_ROUTE = re.compile(r"\{from:place\}[-x: ]\{to:place\}(?:[-x: ]\.\.\.)?")
_EITHER = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
_MARKUP = re.compile(r"(?<=\[)(?=\[)|(?<=\*)(?=\*)|(?=《)")
_SIGNS = str.maketrans("*/-", "×÷−")
_LONGEST = 200  # characters of a move


class Phrase(NamedTuple):
    """With `own`, the player to move is the subject, and is left out of both forms."""

    told: str  # as a sentence tells it: "loads a round"
    named: str  # as a button or a prohibition names it: "load a round"
    own: bool


def joined(words: Iterable[str], context: Context) -> str:
    *others, last = list(words) or [""]
    key = "told-list" if len(others) > 1 else "told-and"
    return context.word(key, context.word("comma").join(others), last) if others else last


def _is_route(name: str, pattern: str) -> bool:
    return name not in _COMMON and _ROUTE.fullmatch(pattern) is not None


def as_typed(text: str) -> str:
    """Players' own words, parted wherever they would be read as markup."""
    return _MARKUP.sub(" ", text)


class Phrases:
    """For an `onlooker`, the game's `secret_moves` come first. Raises `Fault`."""

    def __init__(self, context: Context, notation: Notation, *, onlooker: bool = False) -> None:
        self._context, self._notation = context, notation
        keys = _COMMON | dict.fromkeys(("deal {card}", "deal {card:piece}"), "told-dealt") if onlooker else _COMMON
        keys = keys | {name: "told-route" for name, form in notation.forms.items() if _is_route(name, form.pattern)}
        common = ((pattern, context.word(key)) for pattern, key in keys.items())
        self._texts = [*(context.secret_moves.items() if onlooker else ()), *context.moves.items(), *common]
        self._made: dict[tuple[Move, str], Phrase | None] = {}

    def of(self, move: Move, player: str) -> Phrase | None:
        """By the first text whose key is the move's form, or a pattern that fits it."""
        if (move, player) not in self._made:
            self._made[move, player] = self._phrase(move, player)
        return self._made[move, player]

    def _phrase(self, move: Move, player: str) -> Phrase | None:
        for key, text in self._texts if len(move.text) <= _LONGEST else ():
            if (picks := self._picks(key, move)) is not None:
                slots = dict.fromkeys(pick.slot.name for pick in picks)
                values = {name: self._slot([p for p in picks if p.slot.name == name], player) for name in slots}
                values["player"] = (player, player)
                predicate = text.removeprefix(self._context.word("told-does", "{player}", ""))
                return Phrase(_filled(predicate, values, 0), _filled(predicate, values, 1), predicate != text)
        return None

    def event(self, event: Event, player: Callable[[int | None], str]) -> str:
        """A clause, or nothing if the move's own words tell it well enough. `player` names a seat."""
        context, piece = self._context, event.piece
        texts = [context.events.get(event.name), context.events.get(event.kind)]
        if event.kind == "captured" and event.seat is None:
            texts.append(context.word("told-removed"))
        texts += [context.words.get(f"told-{event.kind}{end}") for end in (f"-{piece.kind}" if piece else "", "")]
        values = {
            "seat": player(event.seat),
            "owner": player(piece.seat if piece else None),
            "count": f"{event.how_many:g}",
            "places": self._list([self._name(place) for place in event.places]),
            "piece": self._piece(piece) if piece else "",
        }
        text = next((text for text in texts if text is not None), "")
        return _filled(text, {slot: (value, value) for slot, value in values.items()}, event.how_many != 1)

    def _picks(self, key: str, move: Move) -> list[Pick] | None:
        if key in self._notation.forms:
            return move.picks if key == move.form else None
        parts = pattern_form(key, self._notation.place_shape).split(move.text)
        return None if parts is None else Move("", tuple(parts)).picks

    def _slot(self, picks: Sequence[Pick], player: str) -> tuple[str, str]:
        """What fills one slot, as it is told and as it is named."""
        kind, texts = picks[0].slot.kind, [pick.text for pick in picks]
        if kind == "rest" and (phrase := self.of(self._notation.parse(texts[0]), player)):
            return phrase.told, phrase.named
        words = [self._value(kind, text) for text in texts if text != VEIL]
        if veiled := texts.count(VEIL):
            unseen = self._context.word("told-unseen-cards" if veiled > 1 else "told-unseen-card", veiled)
            words.append(unseen if kind == "card" else VEIL)
        is_chain = kind == "place" and not picks[0].slot.plural
        told = self._context.word("told-then").join(words) if is_chain else self._list(words)
        return told, told

    def _value(self, kind: str, text: str) -> str:
        match kind:
            case "die":
                return f"[[die{text}]]"
            case "direction":
                return self._context.word(f"direction-{text.lower()}")
            case "count" | "number" | "sum":
                return as_typed(text.translate(_SIGNS))
            case "card" | "piece":
                return self._name(text)
        return self._word(text)

    def _piece(self, piece: Piece) -> str:
        if piece.name:
            return as_typed(self._context.say(piece.name))
        return (
            self._value("die" if piece.kind == "die" else "piece", piece.face) if piece.face else self._word(piece.kind)
        )

    def _name(self, text: str) -> str:
        """Of a card, or anything else."""
        is_card = CARD.fullmatch(text) and text.casefold() not in self._notation.places
        return f"[[{text.replace('JOKER2', 'JOKER')}]]" if is_card else self._word(text)

    def _word(self, text: str) -> str:
        key = next((key for key in (text, f"place-{text}") if key in self._context.words), None)
        return self._context.word(key) if key else as_typed(text)

    def _list(self, words: Iterable[str]) -> str:
        return joined(words, self._context)


def phrases_for(context: Context, notation: Notation, *, onlooker: bool = False) -> Phrases:
    """The same moves recur from figure to figure, so a game's figures share these."""
    return context.once((notation, onlooker), partial(Phrases, context, notation, onlooker=onlooker))


def _filled(text: str, values: Mapping[str, tuple[str, str]], which: int) -> str:
    """The text with the first or second of each `<one|other>`, and of each slot's values."""
    chosen = _EITHER.sub(lambda either: either[which + 1], text)
    return SLOT.sub(lambda slot: values[slot[1]][which] if slot[1] in values else slot[0], chosen)
