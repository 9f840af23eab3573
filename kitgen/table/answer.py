"""The one function behind the table: the game so far and a tap go in, and the picture, targets and words come out."""

from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from kitgen.compose.narration import Narrator
from kitgen.compose.phrases import as_typed
from kitgen.engine.game import Actor, AnyGame, Impossible, Refused
from kitgen.engine.notation import tidy
from kitgen.explore.case import loaded, written
from kitgen.problems import Fault, SourceError
from kitgen.table import planning
from kitgen.table.box import GameBox
from kitgen.table.course import Course, opening_of
from kitgen.table.match import Match, match_in
from kitgen.table.messages import MAX_REQUEST, Export, Line, Note, Reply, Request, Tap
from kitgen.table.opponents import bot_move
from kitgen.table.showing import show
from kitgen.table.sitting import Sitting
from kitgen.table.taps import Entering
from kitgen.table.telling import Teller

if TYPE_CHECKING:
    from kitgen.table.editor import Arranger


class TableHost:
    """One game's table. An answer depends on its request alone; what is kept between two only saves time."""

    def __init__(self, box: GameBox) -> None:
        self.box = box
        self._tellers = {language: Teller(booklet, box.values) for language, booklet in box.booklets.items()}
        self._course: Course | None = None
        self._arranger: Arranger | None = None

    def answer(self, request: str | bytes) -> str:
        """A `Request` and its `Reply`, both as JSON."""
        try:
            if len(request) > MAX_REQUEST:
                raise Fault("limit", f"a request has at most {MAX_REQUEST} bytes")
            reply = self._reply(msgspec.json.decode(request, type=Request))
        except (Fault, SourceError, Refused, Impossible, msgspec.DecodeError, UnicodeError, RecursionError) as error:
            reply = Reply(fault=str(error))
        return msgspec.json.encode(reply).decode()

    def _reply(self, request: Request) -> Reply:
        if request.language not in self._tellers:
            raise Fault("language", f"this game has no rules in '{request.language[:20]}'")
        teller, tap = self._tellers[request.language], request.tap
        if tap.do == "plan":
            return self._plan(request, teller)
        sitting = self._sitting(request)
        if tap.do in ("export", "record"):
            return Reply(export=self._export(sitting, tap, request.language))
        note = self._act(sitting, tap, teller)
        shown = show(sitting, teller, request.width, note)
        if sitting.editing:
            shown.editor = self._arranger_of(sitting.game).editor(written(sitting.game, sitting.state), teller)
        symbols = {name: svg for name, svg in teller.symbols.items() if name not in request.symbols}
        return Reply(shown, note, symbols=symbols)

    def _plan(self, request: Request, teller: Teller) -> Reply:
        """For the choices in the tap or, if it has none, those of the game so far."""
        tap = request.tap
        if request.game and not tap.players:
            match = match_in(request.game)
            game, players = self.box.engine.game(match.edition, match.settings), match.players
        else:
            game, players = planning.chosen_game(self.box, tap), tap.players
        return Reply(plan=planning.plan(self.box, game, players, teller.context))

    def _sitting(self, request: Request) -> Sitting:
        tap = request.tap
        if tap.do == "begin":
            sitting = self._seated(planning.new_match(self.box, tap))
        elif tap.do == "figure":
            sitting = self._seated(planning.match_from_figure(self.box, tap))
        else:
            sitting = self._seated(match_in(request.game))
            sitting.entered, sitting.holder = request.entered, request.holder
            sitting.editing = request.editing and sitting.match.open
        sitting.settle()
        if not sitting.editing and (sitting.stage != "person" or _entering(sitting).leads_nowhere):
            sitting.entered = []
        return sitting

    def _seated(self, match: Match) -> Sitting:
        course = self._course
        if course is None or course.opening != opening_of(match):
            course = self._course = Course(self.box.engine, match)
        if len(match.players) != len(course.game.seats):
            raise Fault("link", f"the link has {len(match.players)} players for {len(course.game.seats)} seats")
        if match.chosen_chance and not match.open:
            raise Fault("link", "the rolls and deals can be chosen only where nothing is secret")
        course.follow(match.moves)
        return Sitting(course, match)

    def _export(self, sitting: Sitting, tap: Tap, language: str) -> Export:
        from kitgen.table import exports  # most readers never need what this loads

        if tap.do == "record":
            return exports.record(self.box, sitting)
        return exports.figure(self.box, sitting, tap.count or 0, tap.value or None, language)

    def _act(self, sitting: Sitting, tap: Tap, teller: Teller) -> Note | None:
        """A tap that does not suit the stage changes nothing."""
        game = sitting.game
        match tap.do, sitting.stage:
            case (("place" | "value" | "move"), "person"):
                return _enter(sitting, tap, teller)
            case "hint", "person":
                return _hint(sitting, teller)
            case "bot", "bot":
                sitting.play(bot_move(sitting, sitting.match.players[game.turn(sitting.state).seat or 0]))
            case "undo", _ if (count := sitting.last_choice()) is not None:
                sitting.course.go_back(count)
                sitting.entered = []
            case "cover", _:
                sitting.holder = None
            case "reveal", "cover":
                sitting.holder = game.turn(sitting.state).seat
            case "chance", _:
                sitting.match = replace(sitting.match, open=True, chosen_chance=tap.value == "chosen")
                sitting.settle()
            case "arrange", _:
                position = written(game, sitting.state)
                self._arrange(sitting, None if loaded(game, position) is None else position)
            case (("edit" | "fill" | "clear"), "editing"):
                return self._edit(sitting, tap, teller)
        return None

    def _arrange(self, sitting: Sitting, position: dict[str, object] | None) -> None:
        """From here on the author plays every seat, in the open."""
        people = ("person",) * len(sitting.game.seats)
        sitting.match = replace(sitting.match, position=position, moves=(), players=people, open=True)
        sitting.course = self._seated(sitting.match).course
        sitting.entered, sitting.editing = [], True

    def _arranger_of(self, game: AnyGame) -> "Arranger":
        from kitgen.table.editor import Arranger

        known = self._arranger
        if known is None or (known.game.edition, known.game.settings) != (game.edition, game.settings):
            known = self._arranger = Arranger(game)
        return known

    def _edit(self, sitting: Sitting, tap: Tap, teller: Teller) -> Note | None:
        from kitgen.table.editor import MOVE

        arranger, position = self._arranger_of(sitting.game), written(sitting.game, sitting.state)
        lifted, sitting.entered = next(iter(sitting.entered), None), []
        try:
            if tap.do == "fill":
                self._arrange(sitting, arranger.filled(position, tap.fields))
            elif tap.do == "clear":
                self._arrange(sitting, arranger.cleared(position))
            elif tap.brush == MOVE and lifted is None:
                sitting.entered = [tap.value]
            elif tap.value != lifted:
                self._arrange(sitting, arranger.tapped(position, tap.value, tap.brush, lifted))
        except Impossible as error:
            words = teller.context.word("table-impossible", as_typed(error.message[:300])).rstrip(" :：")
            return teller.ruling(sitting.game, words, error.rule)
        return None


def _entering(sitting: Sitting) -> Entering:
    return Entering.of(sitting.game, sitting.state, sitting.entered)


def _enter(sitting: Sitting, tap: Tap, teller: Teller) -> Note | None:
    """A tap that is refused keeps what was entered before it."""
    game, state = sitting.game, sitting.state
    move = tap.value if tap.do == "move" else None
    if move is None:
        entering = _entering(sitting)
        value = entering.value_at(tap.value) if tap.do == "place" else tidy(tap.value)
        if value is None and entering.entered:
            if any(tap.value in mark.places for mark in entering.prompt.marks):
                sitting.entered = []
                return None
            fresh = Entering.of(game, state)
            if (value := fresh.value_at(tap.value)) and not fresh.then(value).whole:
                entering = fresh  # the player has thought of another piece
            else:
                value = None
        after = entering.then(value) if value else None
        if after is None or after.leads_nowhere:
            refused = entering.refusal(tap.value) if tap.do == "place" else None
            if refused:
                return teller.refusal(game, state, *refused)
            return Note("plain", Line(teller.say("table-nothing")))
        if (move := after.whole) is None:
            sitting.entered = list(after.entered)
            return None
    try:
        sitting.play(move)
    except Refused as refusal:
        return teller.refusal(game, state, game.spell(move), refusal)
    return None


def _hint(sitting: Sitting, teller: Teller) -> Note | None:
    game, state = sitting.game, sitting.state
    if game.turn(state).actor is not Actor.PLAYER:
        return None
    move, sitting.entered = bot_move(sitting, "middle"), []
    return Note("hint", Line(teller.text(Narrator(game, teller.context).label(state, move))), move=move)
