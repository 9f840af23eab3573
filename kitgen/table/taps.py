"""Putting a move together from taps: what can come next, and what a tap that leads to no legal move was meant as."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from kitgen.engine.entry import Prompt, prompt
from kitgen.engine.game import AnyGame, Malformed, Refused
from kitgen.engine.notation import CARD, VEIL, Move, Pick
from kitgen.engine.replay import play

_MOST_TRIED = 60  # moves, to find the rule that a tap breaks


class Entering(NamedTuple):
    """A half-made move."""

    game: AnyGame
    state: Any
    entered: tuple[str, ...]
    prompt: Prompt

    @classmethod
    def of(cls, game: AnyGame, state: Any, entered: Sequence[str] = ()) -> "Entering":
        return cls(game, state, tuple(entered), prompt(game, state, entered))

    @property
    def leads_nowhere(self) -> bool:
        return not (self.prompt.options or self.prompt.blanks or self.prompt.moves)

    @property
    def whole(self) -> str | None:
        """The move, if nothing is left to choose."""
        options, blanks, moves, _ = self.prompt
        return moves[0] if len(moves) == 1 and not (options or blanks) else None

    def then(self, value: str) -> "Entering":
        """With one more value, and all that it forces."""
        after = Entering.of(self.game, self.state, (*self.entered, value))
        options, blanks, moves, _ = after.prompt
        return after.then(options[0].text) if len(options) == 1 and not (blanks or moves) else after

    def value_at(self, place: str) -> str | None:
        return next((option.text for option in self.prompt.options if place in option.places), None)

    def drafts(self) -> list[tuple[Move, list[Pick]]]:
        """A move of each shape that the entered values begin, veiled after them, with the picks that it had there."""
        found: dict[str, tuple[Move, list[Pick]]] = {}
        for move in self._begun():
            picks, count = move.picks, len(self.entered)
            if len(picks) > count:
                draft = _with_values(move, [*self.entered, *[VEIL] * (len(picks) - count)])
                found.setdefault(draft.text, (draft, picks[count:]))
        return list(found.values())

    def _begun(self) -> Iterator[Move]:
        for text in self.game.moves_begun(self.state, self.entered):
            if any(prompt(self.game, self.state, self.entered, [text])[:3]):
                yield self.game.move_notation.parse(text)

    def refusal(self, place: str) -> tuple[str, Refused] | None:
        """The move that a tap on a place was most likely meant for, and why it cannot be made."""
        value = names_of([place], self.game, self.state).get(place)
        if value is None:
            return None
        values = (*self.entered, value)
        tried = [self.game.move_notation.parse(text) for text in self.game.attempts(self.state)]
        meant = [move for move in tried if tuple(pick.text for pick in move.picks[: len(values)]) == values]
        kinds = ("card", "piece") if "/" in place and CARD.fullmatch(value) else ("place",)
        for move in self._begun():
            picks = move.picks[len(self.entered) :]
            if picks and picks[0].slot.kind in kinds:
                meant.append(_with_values(move, values))
        shortest = sorted(meant, key=lambda move: len(move.picks))
        return self._commonest(shortest, len(values))

    def _commonest(self, moves: Iterable[Move], count: int) -> tuple[str, Refused] | None:
        """The first whole move that is refused, or else one under the rule that refuses most."""
        refused: list[tuple[str, Refused]] = []
        for text, size in islice({move.text: len(move.picks) for move in moves}.items(), _MOST_TRIED):
            try:
                play(self.game, self.state, text)
            except Malformed:
                continue
            except Refused as refusal:
                if size == count:
                    return text, refusal
                refused.append((text, refusal))
        rules = Counter(refusal.rule for _, refusal in refused)
        return max(refused, key=lambda found: rules[found[1].rule], default=None)


def names_of(places: Iterable[str], game: AnyGame, state: Any) -> dict[str, str]:
    """What a move would call the thing at each of those places in the picture, where moves name such things."""
    named = game.move_notation.places.values()
    spaces = {place: name for name in named for place in game.places_showing(state, name, None)}
    names = {place: spaces.get(place) or place.rpartition("/")[2] for place in places}
    return {place: name for place, name in names.items() if place in spaces or ("/" in place and CARD.fullmatch(name))}


def _with_values(move: Move, values: Sequence[str]) -> Move:
    """The move with its first picks replaced."""
    left = iter(values)
    parts = (Pick(part.slot, next(left, part.text)) if isinstance(part, Pick) else part for part in move.parts)
    return Move(move.form, tuple(parts))
