"""Runners and Detectives: runners show a phrase round the town, and detectives on foot collect as many as they can."""

from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from kitgen.engine.game import Impossible, Refused, Result, Rules
from kitgen.engine.view import Mark, View
from kitgen.games.common.reports import ReportGame, checked_name, gist, possible, require
from kitgen.games.common.rules import only_if
from kitgen.games.common.seats import by_name, in_turn_order, replaced
from kitgen.games.runner_detective.scenes import view_of
from kitgen.games.runner_detective.state import SEATS, STOCK, Position, Report, Settings, State

FASTEST = 45  # km/h: nobody runs faster
_KMH = 3.6  # in a metre a second
LONGEST = 20_000  # metres, and seconds, in one report
MOST_NOTES = 50
_SAMPLED = 3  # players of each side whose reports are among the samples
FORMS = {
    **{verb: verb + " {seat} {phrase:secret text}" for verb in ("register", "note")},
    **{verb: verb + " {seat}" for verb in ("run", "wait", "zigzag", "circle", "wind")},
    "rest": "rest {seat} {bib:on|off}",
    "timed": "timed {seat} {metres:number} {seconds:number}",
    "go": "go {seat} {way:straight|left|right|back} {where:road|junction|square|dead-end}",
    "share": "share {seat} {other:seat}",
    "time": "time",
}


class RunnerDetective(ReportGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    player_range = (4, len(SEATS))
    hidden = True
    options: ClassVar[Sequence[Mapping[str, object]]] = ({"side_exits": True},)
    rules = (
        *("register", "bib", "pace", "route", "weave", "one-road", "dead-end", "traffic"),
        *("sighting", "walk", "alone", "foul", "time", "detective-rank", "runner-rank", "tie"),
    )
    move_forms = FORMS

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.runners = settings.runners or settings.players // 2
        possible(self.runners < settings.players, "register", "at least one player must be a detective")

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: self.settings.players]

    def start(self) -> State:
        return State(("",) * self.runners, ((),) * len(self.seats), (0,) * len(self.seats))

    def samples(self, state: State) -> Mapping[str, float]:
        if "" in state.phrases:
            seat = state.phrases.index("")
            return {f"register {self.seats[seat]} {phrase}": 1 for phrase in (*STOCK, f"Number {seat + 1}")}
        heard = {"time": 0.5 + sum(map(len, state.notebooks)) / 8}
        for seat, who in enumerate(self.seats[: min(self.runners, _SAMPLED)]):
            heard |= {f"run {who}": 4, f"rest {who} off": 0.5, f"rest {who} on": 0.04}
            if seat in state.running:
                fair = ("left junction", "straight square", "back dead-end")
                heard |= {f"go {who} {way}": 0.5 for way in fair}
                heard |= {f"wait {who}": 0.5, f"timed {who} 100 30": 0.5}
                heard |= {f"go {who} {way}": 0.04 for way in ("back road", "left square", "left road")}
                heard |= dict.fromkeys((f"zigzag {who}", f"circle {who}", f"wind {who}", f"timed {who} 50 45"), 0.04)
        for who in self.seats[self.runners :][-_SAMPLED:]:
            heard |= {f"note {who} {phrase}": 1 for phrase in state.phrases[:_SAMPLED]}
            heard |= {f"note {who} {STOCK[-1]}": 0.1, f"wait {who}": 0.1}
            heard |= {f"run {who}": 0.04, f"share {who} {self.seats[-1]}": 0.02}
        return heard

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        verb, *values = self.read_move(move, "sighting")
        if verb == "register":
            return self._register(state, *values), ("register",)
        require("" not in state.phrases, "register", "every runner first registers a phrase, as in 'register a Hello'")
        if verb == "time":
            places = [(seat < self.runners, rank) for seat, rank in enumerate(state.ranks()) if rank]
            tied = len(set(places)) < len(places)
            rules = ("time", "detective-rank", "runner-rank", *only_if(tied, "tie"))
            return state._replace(over=True, running=frozenset(), last=None), rules
        report = Report(verb, values[0], tuple(values[1:]))
        require(report.seat not in state.out, "foul", f"{self.who(report.seat)} is disqualified")
        state = state._replace(last=report)
        if report.seat >= self.runners:
            return self._detective(state, report, *values[1:])
        return self._runner(state, report, *values[1:])

    def _register(self, state: State, seat: int, text: str) -> State:
        require(seat < self.runners, "register", f"{self.who(seat)} is a detective, and has no phrase")
        require(not state.phrases[seat], "register", f"{self.who(seat)} already has a phrase")
        phrase = checked_name(text, "register")
        require(state.wearer(phrase) is None, "register", "another runner has registered that phrase")
        return state._replace(phrases=replaced(state.phrases, seat, phrase))

    def _runner(self, state: State, report: Report, *details: Any) -> tuple[State, Rules]:
        verb, seat = report.verb, report.seat
        require(verb not in ("note", "share"), "sighting", f"{self.who(seat)} is a runner, and keeps no notebook")
        if verb == "run":
            require(seat not in state.running, "bib", f"{self.who(seat)} is already running")
            return state._replace(running=state.running | {seat}), ("bib",)
        if verb == "rest" and details == ("on",):
            return _disqualify(state._replace(last=report._replace(foul=True)), seat), ("bib",)
        require(seat in state.running, "bib", f"{self.who(seat)} is not running")
        if verb == "rest":
            return state._replace(running=state.running - {seat}), ("bib",)
        if verb == "wait":
            return state, ("traffic",)
        if verb == "timed":
            return self._timed(state, report, *details)
        if verb == "go":
            return self._go(state, report, *details)
        return self._foul(state, report, "one-road" if verb == "wind" else "weave")

    def _timed(self, state: State, report: Report, metres: float, seconds: float) -> tuple[State, Rules]:
        real = 1 <= metres <= LONGEST and 0 < seconds <= LONGEST and _KMH * metres <= FASTEST * seconds
        require(real, "pace", f"nobody runs {metres:g} m in {seconds:g} s")
        if round(_KMH * metres / seconds, 6) < self.settings.pace:
            return self._foul(state, report, "pace")
        return state, ("pace",)

    def _go(self, state: State, report: Report, way: str, where: str) -> tuple[State, Rules]:
        if where == "dead-end":
            require(way == "back", "dead-end", "the only way out of a dead end is back")
            return state, ("dead-end",)
        if way == "back":
            return self._foul(state, report, "dead-end")
        if where == "square":
            fair = way == "straight" or self.settings.side_exits
            return (state, ("one-road",)) if fair else self._foul(state, report, "one-road")
        require(where == "junction" or way == "straight", "route", "a runner can turn off only at a junction")
        return state, ("route",)

    def _detective(self, state: State, report: Report, *details: Any) -> tuple[State, Rules]:
        seat = report.seat
        if report.verb == "run":
            return self._foul(state, report, "walk")
        if report.verb == "wait":
            return state, ("walk",)
        if report.verb == "share":
            (other,) = details
            require(other >= self.runners and other != seat, "alone", "it takes two detectives to co-operate")
            return _disqualify(state._replace(last=report._replace(foul=True)), seat, other), ("alone",)
        require(report.verb == "note", "walk", f"{self.who(seat)} is a detective, not a runner")
        (phrase,) = details
        runner = state.wearer(phrase)
        require(runner is None or runner in state.running, "sighting", "nobody is wearing that phrase at the moment")
        return _write(state, seat, phrase), ("sighting",)

    def _foul(self, state: State, report: Report, rule: str) -> tuple[State, Rules]:
        count = state.fouls[report.seat] + 1
        state = state._replace(fouls=replaced(state.fouls, report.seat, count), last=report._replace(foul=True))
        if count >= self.settings.fouls:
            state = _disqualify(state, report.seat)
        return state, (rule, "foul")

    def result(self, state: State) -> Result | None:
        if not state.over:
            return None
        return Result(tuple(seat for seat, rank in enumerate(state.ranks()) if rank == 1), "time")

    def load(self, position: Position) -> State:
        state = self.start()
        count = len(self.seats)
        samples = [STOCK[seat] if seat < len(STOCK) else f"Number {seat + 1}" for seat in range(self.runners)]
        phrases = in_turn_order(self, position.phrases, samples + [""] * (count - self.runners))
        try:
            for seat, phrase in enumerate(phrases):
                if phrase:
                    state = self._register(state, seat, phrase)
            for seat, notebook in enumerate(in_turn_order(self, position.notebooks, state.notebooks)):
                require(seat >= self.runners or not notebook, "sighting", "a runner keeps no notebook")
                for phrase in notebook:
                    state = _write(state, seat, phrase)
        except Refused as refusal:
            raise Impossible(refusal.message, refusal.rule) from None
        fouls = in_turn_order(self, position.fouls, state.fouls)
        limit = self.settings.fouls
        out = set(map(self.seat_named, position.disqualified))
        out.update(seat for seat in range(count) if fouls[seat] == limit)
        running = frozenset(map(self.seat_named, position.running))
        possible(max(fouls) <= limit, "foul", f"a player is out after {limit} fouls")
        possible(running <= set(range(self.runners)) - out, "bib", "only runners who are still in can wear a bib")
        begun = running or out or any(fouls) or any(state.notebooks) or position.over
        possible("" not in state.phrases or not begun, "register", "every phrase is registered before play")
        return state._replace(fouls=fouls, running=running, out=frozenset(out), over=position.over)

    def position(self, state: State) -> Position:
        return Position(
            phrases=by_name(self.seats[: self.runners], state.phrases),
            running=tuple(self.seats[seat] for seat in sorted(state.running)),
            notebooks={self.seats[seat]: state.notebooks[seat] for seat in state.detectives},
            fouls=by_name(self.seats, state.fouls),
            disqualified=tuple(self.seats[seat] for seat in sorted(state.out)),
            over=state.over,
        )

    def facts(self, state: State) -> dict[str, Any]:
        told = speed = None
        if last := state.last:
            details = [self.seats[int(last.details[0])]] if last.verb == "share" else last.details
            told = [last.verb, self.seats[last.seat], *details]
            if last.verb == "timed":
                metres, seconds = map(float, details)
                speed = round(_KMH * metres / seconds, 1)
        return {
            "score": by_name(self.seats, state.scores()),
            "rank": by_name(self.seats, state.ranks()),
            "last": told,
            "speed": speed,
        }

    def census(self, state: State) -> Hashable:
        """Each sighting counts once for a runner and once for a detective."""
        scores = state.scores()
        return sum(scores[: self.runners]) - sum(scores[self.runners :])

    def resample(self, state: State, seat: int, random: Random) -> State:
        """The phrases that the seat has neither registered nor written down become others."""
        if state.over:
            return state
        known = {gist(phrase) for phrase in (*state.notebooks[seat], *state.phrases[seat : seat + 1])}
        taken = {gist(phrase) for phrases in (state.phrases, *state.notebooks) for phrase in phrases}
        unused = [phrase for phrase in STOCK if gist(phrase) not in taken]
        random.shuffle(unused)
        secret = [gist(phrase) for phrase in state.phrases if phrase and gist(phrase) not in known]
        swaps = dict(zip(secret, unused, strict=False))

        def swapped(phrases: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(swaps.get(gist(phrase), phrase) for phrase in phrases)

        return state._replace(phrases=swapped(state.phrases), notebooks=tuple(map(swapped, state.notebooks)))

    def invent(self, random: Random) -> Position:
        runners, detectives = self.seats[: self.runners], self.seats[self.runners :]
        worn = STOCK[: self.runners]
        return Position(
            running=tuple(name for name in runners if random.random() < 0.7),
            notebooks={name: tuple(phrase for phrase in worn if random.random() < 0.4) for name in detectives},
            fouls={random.choice(self.seats): random.randrange(self.settings.fouls)},
        )

    def merit(self, state: State, seat: int) -> float:
        return -(state.ranks()[seat] or len(self.seats))

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        return [Mark("refused", (name,)) for name in self.move_notation.parse(move).named("seat")[:1]]

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)


def _write(state: State, seat: int, text: str) -> State:
    phrase = checked_name(text, "sighting")
    notebook = state.notebooks[seat]
    require(gist(phrase) not in map(gist, notebook), "sighting", "that phrase is already in the notebook")
    require(len(notebook) < MOST_NOTES, "sighting", f"a notebook holds at most {MOST_NOTES} phrases")
    return state._replace(notebooks=replaced(state.notebooks, seat, (*notebook, phrase)))


def _disqualify(state: State, *seats: int) -> State:
    return state._replace(out=state.out.union(seats), running=state.running.difference(seats))


GAME = RunnerDetective
