"""The part of a move that is not tapped on the picture: buttons, and blanks to type in."""

from collections.abc import Mapping

from kitgen.compose.narration import Narrator
from kitgen.engine.entry import Option
from kitgen.engine.notation import VEIL, Move, Pick
from kitgen.paint.context import Spot
from kitgen.table.messages import Blank, Choice, StyledText, Tap
from kitgen.table.taps import Entering
from kitgen.table.telling import Teller

_FINGER = 5.0  # millimetres. A card of which less shows is offered as a button too.
_MOST_SPELLED = 16  # options whose buttons each say the whole move


def choices(entering: Entering, spots: Mapping[str, Spot], teller: Teller) -> list[Choice]:
    narrator, state = Narrator(entering.game, teller.context), entering.state
    listed = [option for option in entering.prompt.options if not _is_easy_to_tap(option, spots)]
    found = []
    for option in listed:
        is_shown = any(place in spots for place in option.places)
        whole = entering.then(option.text).whole if len(listed) <= _MOST_SPELLED and not is_shown else None
        label = narrator.label(state, whole) if whole else narrator.sentences(_value(option, teller))
        found.append(Choice(teller.text(label), Tap("value", option.text)))
    wholes = [Choice(teller.text(narrator.label(state, move)), Tap("move", move)) for move in entering.prompt.moves]
    return found + wholes


def _is_easy_to_tap(option: Option, spots: Mapping[str, Spot]) -> bool:
    shown = [spots[place] for place in option.places if place in spots]
    return any(option.slot.kind == "place" or spot.width >= _FINGER for spot in shown)


def _value(option: Pick | Option, teller: Teller) -> str:
    kind, text = option.slot.kind, option.text
    if kind == "die":
        return f"[[die{text}]]"
    if kind == "card":
        return f"[[{text.replace('JOKER2', 'JOKER')}]]"
    if kind == "direction":
        return teller.name(f"direction-{text.lower()}")
    own = f"option-{option.slot.name}-{text}"
    return teller.name(own if own in teller.context.words else text)


def blanks(entering: Entering, teller: Teller) -> list[Blank]:
    """One for each kind of value, labelled with the move that it goes into."""
    found: dict[str, Blank] = {}
    for draft, (pick, *_) in entering.drafts() if entering.prompt.blanks else ():
        if pick.slot in entering.prompt.blanks and pick.slot.kind not in found:
            example = pick.text if pick.slot.kind in ("count", "number") else ""  # a sum would be the answer
            found[pick.slot.kind] = Blank(pick.slot.kind, _label(draft, entering, teller), example)
    return list(found.values())


def begun(entering: Entering, teller: Teller) -> StyledText:
    """The half-made move in words, if only one shape of move begins so, or else its values."""
    if not entering.entered:
        return []
    drafts = entering.drafts()
    if len(drafts) == 1 and not entering.prompt.moves and all(pick.slot.kind != "card" for pick in drafts[0][1]):
        return _label(drafts[0][0], entering, teller)
    move = drafts[0][0] if drafts else entering.game.move_notation.parse(entering.prompt.moves[0])
    return teller.text(" ".join(_value(pick, teller) for pick in move.picks if pick.text != VEIL) + f" {VEIL}")


def _label(draft: Move, entering: Entering, teller: Teller) -> StyledText:
    return teller.text(
        Narrator(entering.game, teller.context).draft(entering.state, draft).replace(f" {VEIL}", f"\u00a0{VEIL}")
    )
