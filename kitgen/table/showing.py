"""The table as the one who holds the device sees it."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from kitgen.compose.narration import Narrator
from kitgen.engine.game import Actor
from kitgen.engine.notation import CARD
from kitgen.engine.view import Mark, Piece, Row, View, rows_in, standing
from kitgen.paint.context import Context, Frame, Spot
from kitgen.paint.view import describe_view, paint_view
from kitgen.paint.zones import describe_list, describe_piece
from kitgen.spans import parse, plain
from kitgen.table import menus
from kitgen.table.match import link_of
from kitgen.table.messages import Note, Seat, Shown, StyledText, TablePicture, Target
from kitgen.table.pictures import svg_of
from kitgen.table.sitting import Sitting
from kitgen.table.taps import Entering, names_of
from kitgen.table.telling import Teller

_TALLEST = 110.0  # millimetres that a board may take
_MOST_MARKED = 4  # rolls and deals after a move; the marks of more would only be noise


def show(sitting: Sitting, teller: Teller, width: float, note: Note | None = None) -> Shown:
    """`note` is the answer to the last tap, whose move is drawn too. Raises `Fault`."""
    course, match, game = sitting.course, sitting.match, sitting.game
    has_chance = any(game.turn(step.before).actor is not Actor.PLAYER for step in course.steps)
    shown = Shown(
        game=link_of(replace(match, moves=course.moves)),
        entered=sitting.entered,
        holder=sitting.holder,
        editing=sitting.editing,
        stage=sitting.stage,
        status=_status(sitting, teller),
        seats=_seats(sitting, teller),
        secret=sitting.is_secret,
        chance="chosen" if match.chosen_chance else "drawn" if has_chance else "",
        moves=len(course.steps),
        can_undo=sitting.last_choice() is not None,
    )
    if sitting.is_secret and sitting.viewer is None:
        return shown
    shown.log = teller.log(course, sitting.viewer)
    entering = Entering.of(game, sitting.state, sitting.entered) if shown.stage == "person" else None
    view, context = game.view(sitting.state, sitting.viewer), teller.context
    drawing, spots = paint_view(view, _marks(sitting, entering, note), context, Frame(width, tallest=_TALLEST))
    states: dict[str, str] = {}
    if entering:
        shown.choices, shown.blanks = menus.choices(entering, spots, teller), menus.blanks(entering, teller)
        shown.begun = menus.begun(entering, teller)
        states = {place: "legal" for option in entering.prompt.options for place in option.places}
        states |= {place: "entered" for mark in entering.prompt.marks for place in mark.places if place not in states}
        states |= dict.fromkeys(_named_in(note.move, sitting) if note and note.kind == "hint" else (), "hinted")
    elif sitting.editing:
        rows = [row.place for row in rows_in(view) if not row.pieces]
        states = dict.fromkeys(rows, "") | dict.fromkeys(sitting.entered, "entered")
    names = names_of(spots, game, sitting.state)
    places = [place for place in spots if place in states or place in names]
    targets = _targets(places if entering or sitting.editing else (), states, spots, view, context)
    size = round(drawing.width, 2), round(drawing.height, 2)
    shown.picture = TablePicture(svg_of(drawing, context.theme), *size, describe_view(view, context), targets)
    return shown


def _status(sitting: Sitting, teller: Teller) -> StyledText:
    game, stage = sitting.game, sitting.stage
    if stage == "editing":
        return teller.say("table-arranging")
    if result := game.result(sitting.state):
        return teller.text(Narrator(game, teller.context).result(result))
    seat, actor = game.turn(sitting.state)
    if seat is None or actor is not Actor.PLAYER:
        return teller.say("table-stage-chance")
    alone = stage == "person" and len(sitting.people) == 1
    words = teller.context.word("table-stage-you" if alone else f"table-stage-{stage}", teller.name(game.seats[seat]))
    return teller.text(words[0].upper() + words[1:])


def _seats(sitting: Sitting, teller: Teller) -> list[Seat]:
    game, result = sitting.game, sitting.game.result(sitting.state)
    seats = []
    for index, (name, player) in enumerate(zip(game.seats, sitting.match.players, strict=True)):
        seat = Seat(plain(parse(teller.name(name))), player)
        if result and index in result.winners:
            seat.mark = "won"
        elif not result and game.turn(sitting.state).seat == index:
            seat.mark = "turn"
        if name in ("black", "white"):
            seat.symbol = teller.piece(Piece("stone", ("black", "white").index(name)))
        seats.append(seat)
    return seats


def _marks(sitting: Sitting, entering: Entering | None, note: Note | None) -> list[Mark]:
    """Those of a refused move, or of the half-made one, or else of the last that was played."""
    game, steps = sitting.game, sitting.course.steps
    if note and note.kind == "refused" and note.move:
        return game.refusal_marks(sitting.state, note.move, sitting.viewer)
    if note and note.kind == "hint":
        return [mark for mark in game.refusal_marks(sitting.state, note.move, sitting.viewer) if mark.kind == "arrow"]
    if entering and entering.entered:
        path = tuple(place for mark in entering.prompt.marks for place in mark.places if "/" not in place)
        return [Mark("line", path)] if len(set(path)) > 1 else []
    latest = steps[-_MOST_MARKED:]
    chosen = [n for n, step in enumerate(latest) if game.turn(step.before).actor is Actor.PLAYER]
    marked = latest[chosen[-1] :] if chosen else []
    return [mark for step in marked for mark in game.marks(step.before, step.move, step.after, sitting.viewer)]


def _named_in(move: str, sitting: Sitting) -> list[str]:
    names = sitting.game.move_notation.parse(move).named("place", "card", "piece")
    return [place for name in names for place in sitting.game.places_showing(sitting.state, name, sitting.viewer)]


def _targets(
    places: Iterable[str], states: Mapping[str, str], spots: Mapping[str, Spot], view: View, context: Context
) -> list[Target]:
    pieces: dict[str, list[Piece]] = {}
    for place, piece in standing(view):
        pieces.setdefault(place, []).append(piece)
    rows = {row.place: row for row in rows_in(view)}
    targets = []
    for place in places:
        spot = spots[place]
        target = Target(place, _label(place, pieces.get(place, ()), rows, context), (0, 0, 0, 0))
        target.box = round(spot.x, 2), round(spot.y, 2), round(spot.width, 2), round(spot.height, 2)
        target.outline = [(round(spot.x + right, 2), round(spot.y + down, 2)) for right, down in spot.outline]
        target.round, target.empty = spot.round, not spot.is_occupied
        target.state = states.get(place, "")  # type: ignore[assignment]
        targets.append(target)
    return targets


def _label(place: str, pieces: Sequence[Piece], rows: Mapping[str, Row], context: Context) -> str:
    name, _, face = place.rpartition("/") if "/" in place else (place, "", "")
    if name in rows:
        name, pieces = context.say(rows[name].label), [piece for piece in rows[name].pieces if piece.face == face][:1]
    elif CARD.fullmatch(face):
        return context.card_name(face)
    return describe_list(name, [describe_piece(piece, context) for piece in pieces], context) if pieces else name
