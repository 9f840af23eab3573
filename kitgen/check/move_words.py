"""Checking the texts in which a game tells its moves and events."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from kitgen.engine.notation import SLOT, Form, slots_in
from kitgen.engine.replay import MAX_MOVE_LENGTH
from kitgen.problems import Fault, Problem, suggestion
from kitgen.source.content import GameSource
from kitgen.source.formats import Text

MAX_SLOTS, MAX_OPEN_SLOTS = 6, 2  # more could make a match slow
_EVENT_SLOTS = ("seat", "count", "places", "piece", "owner")


@cache
def pattern_form(pattern: str, place_shape: str) -> Form:
    """A pattern that `game.yaml` holds, and so anyone may have written. Raises `Fault`."""
    if len(pattern) > MAX_MOVE_LENGTH:
        raise Fault("limit", f"a move has at most {MAX_MOVE_LENGTH} characters")
    try:
        slots = slots_in(pattern)
        wordy = [slot for slot in slots if slot.plural or slot.kind in ("text", "sum", "rest")]
        if len(slots) > MAX_SLOTS or len(wordy) > MAX_OPEN_SLOTS:
            raise Fault("limit", f"a move has at most {MAX_SLOTS} slots, and {MAX_OPEN_SLOTS} that take several words")
        if any(slot.kind == "rest" and not pattern.endswith(f" {{{slot.name}}}") for slot in slots):
            raise Fault("value", "{rest} comes last, after a space")
        return Form(pattern, place_shape)
    except ValueError as error:
        raise Fault("value", str(error)) from None


def move_word_problems(source: GameSource, forms: Mapping[str, Form]) -> Iterator[Problem]:
    """`forms` are those that the engine declares. A text for one of them has its name for a key."""
    info = source.info
    for section, texts in (("moves", info.moves), ("secret_moves", info.secret_moves), ("events", info.events)):
        for key, text in texts.items():
            try:
                if section == "events":
                    _require_slots(text, _EVENT_SLOTS, "an event")
                else:
                    form = forms.get(key) or pattern_form(key, "")
                    hint = "" if form.slots or key in forms or not forms else suggestion(key, forms)
                    _require_slots(text, ["player", *(slot.name for slot in form.slots)], f"the move '{key}'", hint)
            except Fault as fault:
                yield Problem(source.data.at(section, key).where, fault.code, fault.message)


def _require_slots(text: Text, known: Iterable[str], subject: str, hint: str = "") -> None:
    for slot, _ in SLOT.findall(text if isinstance(text, str) else " ".join(text.values())):
        if slot not in known:
            raise Fault("reference", f"{subject} has no slot '{slot}'{hint or suggestion(slot, known)}")
