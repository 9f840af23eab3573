"""Starting a game: from a form with its edition, settings and players, or from a figure."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from kitgen.check.engines import settings_of
from kitgen.engine.game import Actor, AnyGame
from kitgen.engine.notation import tidy
from kitgen.explore.setups import departures
from kitgen.paint.context import Context
from kitgen.problems import Fault
from kitgen.spans import parse, plain
from kitgen.table.box import GameBox
from kitgen.table.course import Course
from kitgen.table.match import Match, Player
from kitgen.table.messages import Field, Plan, Seat, Tap


def chosen_game(box: GameBox, tap: Tap) -> AnyGame:
    """Of the edition `tap.value`, with the settings in its fields. Raises `Fault`."""
    return box.engine.game(tap.value, {**box.settings, **{key: tidy(text) for key, text in tap.fields.items()}})


def new_match(box: GameBox, tap: Tap) -> Match:
    """Raises `Fault`."""
    game = chosen_game(box, tap)
    match = Match(game.edition, _seated(game, tap.players), tap.seed, departures(box.engine, game))
    return match if tap.players else _for_a_reader(match, Course(box.engine, match))


def _for_a_reader(match: Match, course: Course) -> Match:
    """The reader has the next choice, and bots the other seats. If chance would end the game first, the last choice."""
    game = course.game
    course.draw_lots(match.seed)
    chosen = [n for n, step in enumerate(course.steps) if game.turn(step.before).actor is Actor.PLAYER]
    if game.result(course.state) and chosen:
        course.go_back(chosen[-1])
    reader = 0 if game.result(course.state) else game.turn(course.state).seat
    players = tuple("person" if seat == reader else "middle" for seat in range(len(game.seats)))
    return replace(match, players=players, moves=course.moves)


def _seated(game: AnyGame, players: Sequence[Player]) -> tuple[Player, ...]:
    """Unless others are named, the reader has the first seat and middling bots the rest."""
    named: list[Player] = [*(players or ["person"])]
    named += ["middle"] * len(game.seats)
    return tuple(named[: len(game.seats)])


def match_from_figure(box: GameBox, tap: Tap) -> Match:
    """At the step `tap.count`, or else at its last picture that leaves something to play. Raises `Fault`."""
    if tap.value not in box.scenes:
        raise Fault("reference", f"there is no figure '{tap.value[:60]}'")
    scene = box.scenes[tap.value]
    shown = scene.first + (tap.count if tap.count is not None else 0 if scene.is_puzzle else len(scene.moves))
    match = Match(scene.edition, (), tap.seed, scene.settings, scene.position)
    course = Course(box.engine, match)
    course.follow(scene.moves[:shown])
    if course.game.result(course.state):
        course.go_back(scene.first)
    return _for_a_reader(match, course)


def plan(box: GameBox, game: AnyGame, players: Sequence[Player], context: Context) -> Plan:
    kind = box.engine.kind
    editions = [(name, _word(context, f"edition-{name}", name)) for name in kind.editions]
    edition = Field("", context.word("table-edition"), game.edition, "menu", editions) if editions[1:] else None
    described = inspect.type_info(kind.settings_type)
    assert isinstance(described, inspect.StructType)
    values = settings_of(game)
    fields = [_field(field.encode_name, field.type, values, context) for field in described.fields]
    seats = [
        Seat(_word(context, name, name), who) for name, who in zip(game.seats, _seated(game, players), strict=True)
    ]
    for field in fields:
        if field and field.name == "players":
            counts = map(str, range(kind.player_range[0], kind.player_range[1] + 1))
            field.kind, field.options = "menu", [(count, count) for count in counts]
    return Plan(edition, [field for field in fields if field], seats)


def _field(name: str, kind: inspect.Type, values: Mapping[str, Any], context: Context) -> Field | None:
    """None for a setting that is no single value."""
    kind = kind.type if isinstance(kind, inspect.Metadata) else kind
    value = values[name]
    field = Field(name, _word(context, f"option-{name}", name.replace("_", " ").capitalize()), str(value))
    if isinstance(kind, inspect.BoolType):
        field.kind, field.value = "switch", str(value).lower()
    elif isinstance(kind, inspect.IntType | inspect.FloatType):
        field.kind, field.least, field.most = "number", kind.ge, kind.le
        field.step = "1" if isinstance(kind, inspect.IntType) else "any"
    elif isinstance(kind, inspect.LiteralType):
        field.kind = "menu"
        field.options = [(str(one), _word(context, f"option-{name}-{one}", str(one))) for one in kind.values]
    elif not isinstance(value, str | int | float):
        return None
    return field


def _word(context: Context, key: str, otherwise: str) -> str:
    return plain(parse(context.words[key])) if key in context.words else otherwise
