"""The dungeon on the table: which tiles it has, how it is written down, and what each player sees of it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import repeat
from random import Random
from typing import Any, ClassVar

from kitgen.engine.events import Event
from kitgen.engine.game import Game, Impossible
from kitgen.engine.notation import Move
from kitgen.engine.view import Band, Grid, Mark, Piece, Row, Table, Tally, View, Word, Zone
from kitgen.games.card_dungeon.state import (
    DUEL_TILES,
    FACE_DOWN,
    LETTERS,
    SECRETS,
    START,
    Hero,
    Position,
    Settings,
    State,
)
from kitgen.games.common.bitboard import board_of
from kitgen.games.common.seats import PAWN_COLOURS, by_name, in_turn_order

_LETTER_OF = {tile: letter for letter, tile in LETTERS.items()}


class Dungeon(Game[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    editions: ClassVar[Mapping[str, Mapping[str, object]]] = {"treasure": {}, "boss": {}, "duel": {}}
    options: ClassVar[Sequence[Mapping[str, object]]] = ({"passes": True},)
    default_edition = "treasure"
    player_range = (2, 4)

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        self.duel = edition == "duel"
        self.hidden = self.duel  # only the duel has secret tiles
        self.board = board = board_of(settings.size)
        self.index = {place: index for index, place in enumerate(board.point)}
        self.beside = {place: board.names(board.beside(point)) for place, point in board.point.items()}
        mix = Counter(start=1, link=settings.links, trap=settings.traps)
        if edition != "boss":
            mix.update(treasure=settings.treasures)
        if edition != "treasure":
            mix.update(weapon=1, boss=1)
        if self.duel:
            mix.update(DUEL_TILES)
        #: Every tile but the floor.
        self.mix = mix
        if self.mix.total() > len(self.index):
            side = settings.size
            raise Impossible(
                f"the {edition} edition's {self.mix.total()} tiles do not fit a dungeon of {side} x {side}"
            )

    @property
    def seats(self) -> tuple[str, ...]:
        return PAWN_COLOURS[: self.settings.players]

    def place_names(self) -> Iterable[str]:
        return self.index

    def start(self) -> State:
        return self.load(Position())

    def tile(self, state: State, place: str) -> str:
        return state.tiles[self.index[place]]

    def places(self, state: State, tile: str) -> list[str]:
        return [place for place, lying in zip(self.index, state.tiles, strict=True) if lying == tile]

    def foes(self, state: State) -> list[str]:
        """Whom the hero to move could attack: rivals on the same tile or the next, away from the start; the boss."""
        hero = state.hero
        if not self.duel or hero.at == START:
            return []
        reach = {hero.at, *self.beside[hero.at]} - {START}
        near = [seat for seat, rival in enumerate(state.heroes) if rival.life and rival.at in reach]
        foes = [self.seats[seat] for seat in near if seat != state.turn]
        if hero.armed and self.tile(state, hero.at) == "boss":
            foes.append("boss")
        return foes

    # Positions

    def load(self, position: Position) -> State:
        tiles = self._read_tiles(position.board)
        heroes = self._read_heroes(position)
        used = tuple(sorted(tile.lower() for tile in position.used))
        if any(tile not in (*SECRETS, "treasure") or not self.duel for tile in used):
            raise Impossible("only the duel uses tiles up, and only those that can be taken")
        slayer = None if position.slayer is None else self.seat_named(position.slayer)
        turn = self.seat_named(position.turn)
        foe = None if position.foe is None else position.foe.lower()
        state = State(tiles, (), heroes, turn, position.round, position.phase, used, foe, slayer)
        seen = self._seen(state)
        if extra := seen - self.mix:
            tile = next(iter(extra))
            raise Impossible(f"there are {seen[tile]} '{tile}' tiles, but this game has {self.mix[tile]}")
        unseen = list((self.mix - seen).elements())
        floors = tiles.count(FACE_DOWN) - len(unseen)
        if floors < 0:
            raise Impossible(f"too few tiles are face down to be the {len(unseen)} that have not been found")
        self._verify(state)
        return state._replace(unseen=tuple(sorted(unseen + ["floor"] * floors)))

    def _read_tiles(self, rows: str | list[str]) -> tuple[str, ...]:
        if not rows:
            return ("start", *[FACE_DOWN] * (len(self.index) - 1))
        cells = self.board.cells(rows)
        if strange := set(cells.values()) - set(LETTERS):
            raise Impossible(f"'{min(strange)}' is no tile; write . or one of {' '.join(LETTERS)}")
        tiles = tuple(LETTERS[cells[point]] if point in cells else "floor" for point in self.board.name)
        if tiles[0] != "start":
            raise Impossible(f"the start, S, lies on {START}")
        return tiles

    def _read_heroes(self, position: Position) -> tuple[Hero, ...]:
        if not self.duel and (position.life or position.strength or position.hands):
            raise Impossible("only the duel has life, strength and hands")
        columns = zip(
            [place.upper() for place in in_turn_order(self, position.at, repeat(START))],
            in_turn_order(self, position.life, repeat(self.settings.life)),
            in_turn_order(self, position.strength, repeat(self.settings.strength)),
            in_turn_order(self, position.treasure, repeat(0)),
            in_turn_order(self, dict.fromkeys(position.armed, True), repeat(False)),
            [tuple(sorted(map(str.lower, hand))) for hand in in_turn_order(self, position.hands, repeat(()))],
            strict=True,
        )
        return tuple(map(Hero._make, columns))

    def _verify(self, state: State) -> None:
        for seat, (name, hero) in enumerate(zip(self.seats, state.heroes, strict=True)):
            if hero.at not in self.index:
                raise Impossible(f"{name} is on '{hero.at}', which is not in the dungeon")
            is_face_down = self.tile(state, hero.at) == FACE_DOWN
            is_looking = state.phase == "look" and seat == state.turn
            if is_face_down != is_looking:
                raise Impossible(f"{name} must be on a face-down tile while looking at it, and only then", "explore")
            if hero.armed and "weapon" not in state.tiles:
                raise Impossible(f"{name} is armed, but the weapon has not been found")
            if hero.life > self.settings.life or not set(hero.hand) <= set(SECRETS):
                raise Impossible(f"{name} has at most {self.settings.life} life, and holds only {', '.join(SECRETS)}")
        if not state.hero.life or state.round > self.settings.rounds + 1:
            raise Impossible(f"{self.seats[state.turn]} can have no turn in round {state.round}")
        if state.slayer is not None and not (state.heroes[state.slayer].armed and "boss" in state.tiles):
            raise Impossible("the slayer must be armed, and the boss face up")
        foe_fits = state.foe in self.foes(state) if state.phase == "fight" else state.foe is None
        if not foe_fits:
            raise Impossible("a fight has a `foe` within reach, and no other phase has one")
        if state.phase == "attack" and not self.foes(state):
            raise Impossible("there is nobody to attack")

    def _seen(self, state: State) -> Counter[str]:
        """The tiles that have been found, floor apart."""
        held: list[str] = []
        for hero in state.heroes:
            held += hero.hand
            held += ["treasure"] * hero.treasure
        return Counter(tile for tile in (*state.tiles, *held, *state.used) if tile not in (FACE_DOWN, "floor"))

    def position(self, state: State) -> Position:
        heroes = by_name(self.seats, state.heroes)
        duellists = heroes.items() if self.duel else ()
        cells = zip(self.board.name, state.tiles, strict=True)
        return Position(
            board=self.board.rows({point: _LETTER_OF[tile] for point, tile in cells if tile != "floor"}),
            at={name: hero.at for name, hero in heroes.items()},
            turn=self.seats[state.turn],
            round=state.round,
            phase=state.phase,
            treasure={name: hero.treasure for name, hero in heroes.items() if self.mix["treasure"]},
            armed=tuple(name for name, hero in heroes.items() if hero.armed),
            slayer=None if state.slayer is None else self.seats[state.slayer],
            life={name: hero.life for name, hero in duellists},
            strength={name: hero.strength for name, hero in duellists},
            hands={name: hero.hand for name, hero in duellists},
            used=state.used,
            foe=state.foe,
        )

    def facts(self, state: State) -> dict[str, Any]:
        facts: dict[str, Any] = {"face_down": len(state.unseen)}
        if self.duel:
            facts["totals"] = dict(zip(state.fight.sides, state.fight.totals, strict=True)) if state.fight else {}
        return facts

    def census(self, state: State) -> Hashable:
        tiles = self._seen(state) + Counter(tile for tile in state.unseen if tile != "floor")
        return tuple(sorted(tiles.items())), state.tiles.count(FACE_DOWN) - len(state.unseen)

    def resample(self, state: State, seat: int, random: Random) -> State:
        rivals = {other: hero for other, hero in enumerate(state.heroes) if other != seat}
        pool = [tile for tile in state.unseen if tile in SECRETS]
        pool += [tile for hero in rivals.values() for tile in hero.hand]
        random.shuffle(pool)
        for other, hero in rivals.items():
            hand = tuple(sorted(pool.pop() for _ in hero.hand))
            state = state.with_hero(hero._replace(hand=hand), other)
        return state._replace(unseen=tuple(sorted(pool + [tile for tile in state.unseen if tile not in SECRETS])))

    # Pictures

    def view(self, state: State, seat: int | None) -> View:
        tiles = [(place, Piece("tile", face=tile)) for place, tile in zip(self.index, state.tiles, strict=True)]
        pawns = [(hero.at, Piece("pawn", owner)) for owner, hero in enumerate(state.heroes) if hero.life]
        grid = Grid(self.settings.size, self.settings.size, (*tiles, *pawns), "tiles")
        if self.duel:
            table, hands, throws = self._duellists(state, seat)
            return Band((grid, table)), hands, throws
        tallies = []
        for name, hero in zip(self.seats, state.heroes, strict=True):
            title = Word(f"hero-{name}")
            if hero.armed:
                tallies.append(Tally(name, title, "", Piece("icon", face="weapon")))
            if hero.treasure:
                tallies.append(Tally(name, title, str(hero.treasure), Piece("icon", face="treasure")))
        return grid, Band(tuple(tallies))

    def _duellists(self, state: State, seat: int | None) -> tuple[Table, Band, Band]:
        """The heroes' values, their hands, and the throws of a fight that is just over."""
        signs = [Word(f"sign-{sign}") for sign in ("life", "strength", "treasure", "weapon")]
        rows = []
        hands: list[Zone] = []
        throws: list[Zone] = []
        for owner, (name, hero) in enumerate(zip(self.seats, state.heroes, strict=True)):
            title = Word(f"hero-{name}")
            rows.append((title, str(hero.life), str(hero.strength), str(hero.treasure), "✓" if hero.armed else "–"))
            if seat in (None, owner):
                held = [Piece("tile", face=tile, private=True) for tile in hero.hand]
            else:
                held = [Piece("tile")] * len(hero.hand)
            if held:
                hands.append(Row(f"hand-{name}", title, tuple(held)))
        if state.fight:
            for side, die, total in zip(*state.fight, strict=True):
                title = Word("boss" if side == "boss" else f"hero-{side}")
                throws.append(Tally(f"roll-{side}", title, f"+ {total - die} = {total}", Piece("die", face=str(die))))
        return Table("heroes", ("", *signs), tuple(rows)), Band(tuple(hands)), Band(tuple(throws))

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        read = self.move_notation.parse(move)
        events = []
        if read.form in ("find", "pocket"):
            events.append(_found(before, after, read))
        if read.form in ("attack", "fire"):
            events.append(Event("noted", self._places_of_heroes(before, read)))
        for seat, (old, new) in enumerate(zip(before.heroes, after.heroes, strict=True)):
            line = (f"heroes/{seat}",)
            if old.at != new.at and read.form == "find":
                events.append(Event("pushed", (old.at, new.at), seat, name="trap"))
            elif old.at != new.at:
                events.append(Event("moved", (old.at, new.at), seat))
            if new.armed and not old.armed:
                events.append(Event("noted", (), seat, name="armed"))
            if new.strength > old.strength:
                events.append(Event("scored", line, seat, new.strength - old.strength, name="strength"))
            if new.life > old.life:
                events.append(Event("scored", line, seat, new.life - old.life, name="healed"))
            if new.life < old.life:
                events.append(Event("lost", line, seat, old.life - new.life, name="wounded"))
            if old.life and not new.life:
                events.append(Event("captured", (new.at,), piece=Piece("pawn", seat), name="fallen"))
        return events

    def marks(self, before: State, move: str, after: State, seat: int | None) -> list[Mark]:
        """A fallen hero's tile is crossed out, as it leaves no room for a ghost."""
        marks = super().marks(before, move, after, seat)
        return [Mark("cross", mark.places) if mark.kind == "taken" else mark for mark in marks]

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        read = self.move_notation.parse(move)
        places = read.named("place") or self._places_of_heroes(state, read) or (state.hero.at,)
        return [Mark("refused", places[:1])]

    def _places_of_heroes(self, state: State, read: Move) -> tuple[str, ...]:
        """Where the heroes stand whom a move names."""
        return tuple(state.heroes[self.seats.index(name)].at for name in read.named("seat"))


def _found(before: State, after: State, read: Move) -> Event:
    """What becomes of the tile that a hero looks at. Which secret tile it was is the move's to tell."""
    place, seat = (before.hero.at,), before.turn
    if read.form == "pocket":
        return Event("noted", place, seat, name="pocketed")
    if after.heroes[seat].treasure > before.hero.treasure:
        return Event("scored", place, seat, name="treasure")
    return Event("noted", place)
