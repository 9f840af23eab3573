"""Story Universe: everyone posts the makings of stories, and anyone may build on them. Nobody wins."""

import re
from collections.abc import Hashable, Mapping, Sequence
from random import Random
from string import ascii_lowercase
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from kitgen.engine.events import Event
from kitgen.engine.game import Impossible, Record, Refused, Result, Rules
from kitgen.engine.view import Band, Mark, View, Word, Zone
from kitgen.games.common.reports import ReportGame, checked_name, gist, require, shown
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import Bubble, Caption, Patch, Person, Placard, Thing, Track, box

Kind = Literal["place", "character", "item", "technique"]
#: Sample names. Each is a key of the game's words.
STOCK: dict[str, Kind] = {
    **dict.fromkeys(("cloud-harbour", "night-market", "sunken-library"), "place"),
    **dict.fromkeys(("fox-courier", "tin-admiral", "shy-dragon"), "character"),
    **dict.fromkeys(("lying-compass", "bottled-storm", "glass-key"), "item"),
    **dict.fromkeys(("shadow-stitch", "moon-leap", "echo-catching"), "technique"),
}
MOST_ELEMENTS, MOST_STORIES = 500, 500
_SHOWN = 9  # cards in one area of a picture
_COMPANY = 4  # the most players who are drawn listening, or whose stories are among the samples
_CARD_WIDTH, _CARD_HEIGHT = 25.5, 22
_CARD_WINDOW = 0, 0, _CARD_WIDTH, _CARD_HEIGHT
_TRUE_SIZE = _CARD_WIDTH, _CARD_WIDTH  # the least and the most width on paper
_EDGE = box(0.2, 0.2, _CARD_WIDTH - 0.2, _CARD_HEIGHT - 0.2)
#: Where the next card will go.
_BLANK = Scene(
    "", _CARD_WINDOW, (Patch(_EDGE, "paper", place="blank"), Track((*_EDGE, _EDGE[0]), "dashed")), "mm", _TRUE_SIZE
)
_COMMA = re.compile("[,、]")

FORMS = {
    "post": "post {seat} {kind:place|character|item|technique} {name:text}",
    "story": "story {seat} {names:texts}",
    "speak": "speak {seat} {name:text}: {others:seats}",
    "host": "host {seat} {name:text}: {others:seats}",
    "close": "close",
}


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=len(ascii_lowercase))] = 3


class Element(Record, frozen=True, kw_only=True):
    by: str
    kind: Kind
    name: str


class Story(Record, frozen=True, kw_only=True):
    by: str
    uses: tuple[str, ...]


class Position(Record, frozen=True, kw_only=True):
    elements: Annotated[tuple[Element, ...], Meta(max_length=MOST_ELEMENTS)] = ()
    stories: Annotated[tuple[Story, ...], Meta(max_length=MOST_STORIES)] = ()
    closed: bool = False


class Gathering(NamedTuple):
    """A role-play or a hosted game."""

    leader: int
    element: Element
    others: tuple[int, ...]


class State(NamedTuple):
    elements: tuple[Element, ...] = ()
    stories: tuple[Story, ...] = ()
    closed: bool = False
    last: Story | Gathering | None = None


class StoryUniverse(ReportGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    player_range = (2, len(ascii_lowercase))
    rules = ("post", "one-name", "story", "borrow", "original", "role-play", "host", "game-master", "close")
    move_forms = FORMS

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(ascii_lowercase[: self.settings.players])

    def start(self) -> State:
        return State()

    def samples(self, state: State) -> Mapping[str, float]:
        seats = self.seats
        heard = {"close": 0.2 + len(state.stories) / 3}
        newest = [element.name for element in state.elements[-3:]]
        for index, (name, kind) in enumerate(STOCK.items()):
            poster = seats[(index + len(state.elements)) % len(seats)]
            heard[f"post {poster} {kind} {name}"] = 2
        for seat, who in enumerate(seats[:_COMPANY]):
            own = [element.name for element in state.elements if element.by == who][-3:]
            for names in (own, newest, [*newest[:1], "glass-key"]):
                if names:
                    heard[f"story {who} {', '.join(names)}"] = 1
            neighbour = seats[seat - 1]
            for name in newest:
                heard[f"speak {who} {name}: {neighbour}"] = 0.5
                heard[f"host {who} {name}: {neighbour}"] = 0.5
                heard[f"host {who} {name}: {who}"] = 0.5
        return heard

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        rule = {"speak": "role-play", "host": "host"}.get(move.partition(" ")[0], "post")
        verb, *values = self.read_move(move, rule)
        if verb == "close":
            return state._replace(closed=True, last=None), ("close",)
        if verb == "post":
            return self._post(state, *values), ("post",)
        if verb == "story":
            state = self._write(state, *values)
            return state, ("story", "original" if _is_original(state, state.stories[-1]) else "borrow")
        return self._gather(state, verb, *values)

    def _post(self, state: State, seat: int, kind: Kind, text: str) -> State:
        name = checked_name(text, "post")
        require(not _COMMA.search(name), "post", "a name cannot hold a comma, which parts the elements of a story")
        require(len(state.elements) < MOST_ELEMENTS, "post", f"a universe holds at most {MOST_ELEMENTS} elements")
        require(not _find(state, name), "one-name", f"'{name}' has already been posted")
        return State((*state.elements, Element(by=self.seats[seat], kind=kind, name=name)), state.stories)

    def _write(self, state: State, seat: int, names: Sequence[str]) -> State:
        posted = {gist(element.name): element.name for element in state.elements}
        require(names, "story", "a story uses at least one element")
        for name in names:
            require(gist(name) in posted, "story", f"'{name.strip()[:40]}' has not been posted")
        require(len(state.stories) < MOST_STORIES, "story", f"a universe holds at most {MOST_STORIES} stories")
        story = Story(by=self.seats[seat], uses=tuple(dict.fromkeys(posted[gist(name)] for name in names)))
        return state._replace(stories=(*state.stories, story), last=story)

    def _gather(self, state: State, verb: str, seat: int, name: str, company: tuple[int, ...]) -> tuple[State, Rules]:
        rules: Rules
        if verb == "speak":
            kind, rules = "character", ("role-play",)
        else:
            kind, rules = "place", ("host", "game-master")
        element = _find(state, name)
        if element is None or element.kind != kind:
            raise Refused(rules[0], f"no {kind} called '{name[:40]}' has been posted")
        others = tuple(sorted(set(company)))
        require(seat not in others, rules[-1], f"{self.who(seat)} leads this, and cannot be one of the others too")
        return state._replace(last=Gathering(seat, element, others)), rules

    def result(self, state: State) -> Result | None:
        return Result((), "close") if state.closed else None

    def load(self, position: Position) -> State:
        state = State()
        try:
            for element in position.elements:
                state = self._post(state, self.seat_named(element.by), element.kind, element.name)
            for story in position.stories:
                state = self._write(state, self.seat_named(story.by), story.uses)
        except Refused as refusal:
            raise Impossible(refusal.message, refusal.rule) from None
        return state._replace(closed=position.closed, last=None)

    def position(self, state: State) -> Position:
        return Position(elements=state.elements, stories=state.stories, closed=state.closed)

    def facts(self, state: State) -> dict[str, Any]:
        last = state.last
        gathering = None
        if isinstance(last, Gathering):
            others = [self.seats[seat] for seat in last.others]
            gathering = {"led_by": self.seats[last.leader], "element": last.element.name, "with": others}
        originals = [number for number, story in enumerate(state.stories, 1) if _is_original(state, story)]
        return {"posted": len(state.elements), "originals": originals, "gathering": gathering}

    def census(self, state: State) -> Hashable:
        """The elements that stories use but nobody posted: always none."""
        used = frozenset(name for story in state.stories for name in story.uses)
        return used - {element.name for element in state.elements}

    def invent(self, random: Random) -> Position:
        names = random.sample(list(STOCK), random.randint(2, 4))
        elements = tuple(Element(by=random.choice(self.seats), kind=STOCK[name], name=name) for name in names)
        return Position(elements=elements)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        return [Event("placed", (f"posted/{gist(new.name)}",)) for new in after.elements[len(before.elements) :]]

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        read = self.move_notation.parse(move)
        if read.form == "story":
            return [Mark("refused", ("blank",))]
        on_show = () if isinstance(state.last, Gathering) else state.elements[-_SHOWN:]
        named = {gist(name) for name in read.named("text")} & {gist(element.name) for element in on_show}
        return [Mark("refused", (f"posted/{name}/head",)) for name in sorted(named)]

    def view(self, state: State, seat: int | None) -> View:
        if isinstance(state.last, Gathering):
            return (self._gathering(state.last),)
        title = Word("universe", (str(len(state.elements)), str(len(state.stories))))
        room = () if state.last or state.closed else (_BLANK,)
        zones = [self._cards(state.elements[-_SHOWN:], title, "posted", *room)]
        if story := state.last:
            key = "story-original" if _is_original(state, story) else "story-shared"
            used = [element for name in story.uses[:_SHOWN] if (element := _find(state, name))]
            zones.append(self._cards(used, Word(key, (str(len(state.stories)), story.by.upper())), "used"))
        return tuple(zones)

    def _card(self, element: Element, x: float, y: float, place: str = "") -> Placard:
        name = shown(element.name, STOCK)
        seat = self.seats.index(element.by)
        return Placard(x, y, _CARD_WIDTH, _CARD_HEIGHT, element.kind, Word(element.kind), name, seat, place)

    def _cards(self, elements: Sequence[Element], title: Word, place: str, *more: Zone) -> Zone:
        cards = [self._card(element, 0, 0, f"{place}/{gist(element.name)}") for element in elements]
        scenes = [Scene("", _CARD_WINDOW, (card,), "mm", _TRUE_SIZE) for card in cards]
        return Band((*scenes, *more), title, place)

    def _gathering(self, gathering: Gathering) -> Scene:
        leader, element, others = gathering
        hosted = element.kind == "place"
        said = Word("says-host" if hosted else "says-role", (shown(element.name, STOCK),))
        things: list[Thing] = [
            Patch(box(0, 40, 88, 47), "floor"),
            Person(leader, 15, 44, 30, "talk"),
            Caption(Word("game-master" if hosted else "speaker", (self.who(leader),)), 0, 50, "left"),
            self._card(element, 27, 17),
            Bubble(said, 38, 0, 60, (15, 15)),
        ]
        drawn = others[:_COMPANY]
        for index, seat in enumerate(drawn):
            x = 54 + 30 * (index + 0.5) / len(drawn)
            stands_for_the_rest = seat == drawn[-1] and len(others) > len(drawn)
            name = f"+{len(others) - index}" if stands_for_the_rest else self.who(seat)
            things += [Person(seat, x, 44, 30, "stand", leftward=True), Caption(name, x + 2.5, 50)]
        return Scene("", (0, 0, 88, 52), tuple(things), "mm", (88, 88))


def _find(state: State, name: str) -> Element | None:
    wanted = gist(name)
    return next((element for element in state.elements if gist(element.name) == wanted), None)


def _is_original(state: State, story: Story) -> bool:
    return set(story.uses) <= {element.name for element in state.elements if element.by == story.by}


GAME = StoryUniverse
