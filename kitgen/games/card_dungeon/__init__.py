"""Card Dungeon: explore face-down tiles a step at a time, for treasure, to slay a boss, or to fight a duel.

Moves: a tile to step to (`B1`), `jump E5` or `pass`; chance then says what a new tile is (`find treasure`). The duel
adds `attack blue`, `attack boss` or `end`, `roll 5 2` (attacker first), `gust blue C3`, `fire blue` and `buy life`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from kitgen.engine.game import Actor, Malformed, Refused, Result, Rules, Turn
from kitgen.games.card_dungeon.state import (
    FACE_DOWN,
    LETTERS,
    SECRETS,
    START,
    Fight,
    Hero,
    Position,
    State,
    without_one,
)
from kitgen.games.card_dungeon.table import Dungeon
from kitgen.games.common.dice import FACES
from kitgen.games.common.rules import only_if
from kitgen.games.common.seats import lead_of, leaders, replaced

_ROLLS = tuple(f"roll {own} {other}" for own in FACES for other in FACES)
_WARES = ("buy strength", "buy life")
_DUEL_RULES = ("secret", "attack", "safe", "fight", "boost", "companion", "spring", "shop", "gust", "fire")
_OPEN_TILES = ("floor", "treasure", *filter(None, LETTERS.values()))
FORMS = {
    "step": "{place}",
    "jump": "jump {place}",
    "pass": "pass",
    "find": f"find {{tile:{'|'.join(_OPEN_TILES)}}}",
    "pocket": f"find {{tile:secret {'|'.join(SECRETS)}}}",
    "attack": "attack {seat}",
    "attack-boss": "attack boss",
    "end": "end",
    "roll": "roll {attacker:die} {defender:die}",
    "gust": "gust {seat} {place}",
    "fire": "fire {seat}",
    "buy": "buy {ware:life|strength}",
}
#: For each phase, the rule that says what a move may be, and the forms that it allows.
_PHASES = {
    "move": ("step", ("step", "jump", "pass", "gust", "fire", "buy", "attack", "attack-boss")),
    "look": ("explore", ("find", "pocket")),
    "attack": ("attack", ("attack", "attack-boss", "end")),
    "fight": ("fight", ("roll",)),
}
#: The forms that only some games have, each with its rule.
_NEEDS = {"jump": "link", "buy": "shop", "gust": "gust", "fire": "fire", "attack": "attack", "attack-boss": "attack"}


class CardDungeon(Dungeon):
    move_forms = FORMS

    @property
    def rules(self) -> Rules:
        rules: Rules = ("step", "explore", "share", "time", *only_if(self.mix["link"] > 1, "link"))
        rules += only_if(self.mix["trap"], "trap", "sprung")
        if self.edition == "treasure":
            return (*rules, "take", "gap", "last-treasure")
        if self.edition == "boss":
            return (*rules, "weapon", "unarmed", "slay")
        return (*rules, "take", "gap", "weapon", "unarmed", *_DUEL_RULES, "fall", "last-hero", "boss-fight")

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, Actor.CHANCE if state.phase in ("look", "fight") else Actor.PLAYER)

    def moves(self, state: State) -> Sequence[str]:
        hero = state.hero
        match state.phase:
            case "look":
                return [f"find {tile}" for tile in dict.fromkeys(state.unseen)]
            case "attack":
                return [*(f"attack {foe}" for foe in self.foes(state)), "end"]
            case "fight":
                return _ROLLS
        moves = list(self.beside[hero.at])
        tile = self.tile(state, hero.at)
        if tile == "link":
            moves += [f"jump {place}" for place in self.places(state, "link") if place != hero.at]
        if tile == "shop" and hero.treasure:
            moves += _WARES
        if hero.hand:
            moves += self._spells(state)
        return [*moves, "pass"] if self.settings.passes else moves

    def _spells(self, state: State) -> Iterator[str]:
        for seat, rival in enumerate(state.heroes):
            if seat == state.turn or not rival.life:
                continue
            if "fire" in state.hero.hand:
                yield f"fire {self.seats[seat]}"
            if "gust" in state.hero.hand:
                lit = [place for place in self.index if self.tile(state, place) != FACE_DOWN]
                yield from (f"gust {self.seats[seat]} {place}" for place in lit if place != rival.at)

    def weights(self, state: State) -> Sequence[float] | None:
        return list(Counter(state.unseen).values()) if state.phase == "look" else None

    def attempts(self, state: State) -> Iterable[str]:
        near = dict.fromkeys(far for place in self.beside[state.hero.at] for far in self.beside[place])
        tried = [*self.moves(state), *near, *(f"jump {place}" for place in self.places(state, "link"))]
        if self.duel:
            tried += [f"{verb} {name}" for verb in ("attack", "fire") for name in self.seats]
            tried += ["attack boss", *_WARES, *(f"gust {name} {place}" for name in self.seats for place in near)]
        return tried

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        rule, allowed = _PHASES[state.phase]
        form, *values = self.read_move(move, rule, *allowed)
        if form in _NEEDS and _NEEDS[form] not in self.rules:
            raise Malformed("step", f"that is no move in this game; try '{self.moves(state)[0]}'")
        if state.fight:
            state = state._replace(fight=None)
        match form:
            case "find" | "pocket":
                return self._look(state, *values)
            case "jump":
                return self._jump(state, *values)
            case "buy":
                return self._buy(state, *values)
            case "gust" | "fire":
                return self._cast(state, form, *values)
            case "attack" | "attack-boss":
                foe = self._foe(state, *values)
                if state.phase == "move":
                    raise Refused("attack", "a hero attacks only just after moving")
                return state._replace(phase="fight", foe=foe), ("attack",)
            case "roll":
                return self._fight(state, *values)
            case "pass":
                if not self.settings.passes:
                    raise Refused("step", "a hero cannot pass")
                return self._next_turn(state, ("step",))
            case "end":
                return self._next_turn(state, ("attack",))
        if move not in self.beside[state.hero.at]:
            raise Refused("step", f"{move} does not share an edge with {state.hero.at}")
        return self._enter(state, move, ("step",))

    def result(self, state: State) -> Result | None:
        if state.slayer is not None:
            return Result((state.slayer,), "boss-fight" if self.duel else "slay")
        if self.edition == "treasure" and "treasure" not in state.unseen:
            return Result(leaders([hero.treasure for hero in state.heroes]), "last-treasure")
        if self.duel and sum(hero.life > 0 for hero in state.heroes) == 1:
            return Result(leaders([hero.life for hero in state.heroes]), "last-hero")
        if state.round <= self.settings.rounds:
            return None
        scores = [hero.life if self.duel else hero.treasure for hero in state.heroes]
        return Result(() if self.edition == "boss" else leaders(scores), "time")

    def _next_turn(self, state: State, rules: Rules) -> tuple[State, Rules]:
        seat, count = state.turn + 1, len(state.heroes)
        while not state.heroes[seat % count].life:
            seat += 1
        state = state._replace(turn=seat % count, round=state.round + seat // count, phase="move", foe=None)
        result = self.result(state)
        if result and result.rule not in rules:
            rules += (result.rule,)
        return state, rules

    # Exploring

    def _jump(self, state: State, place: str) -> tuple[State, Rules]:
        links = self.places(state, "link")
        if state.hero.at not in links or place not in links or place == state.hero.at:
            raise Refused("link", "a jump goes from one face-up link to another")
        return self._enter(state, place, ("link",))

    def _enter(self, state: State, place: str, rules: Rules) -> tuple[State, Rules]:
        if any(hero.at == place and hero.life for hero in state.heroes):
            rules += ("share",)
        state = state.with_hero(state.hero._replace(at=place))
        tile = self.tile(state, place)
        if tile == FACE_DOWN:
            return state._replace(phase="look"), rules
        return self._arrive(state, tile, rules + only_if(tile == "trap", "sprung"))

    def _look(self, state: State, tile: str) -> tuple[State, Rules]:
        if tile not in state.unseen:
            raise Refused("explore", f"no '{tile}' tile is still face down")
        hero = state.hero
        rules: Rules = ("explore",)
        if tile == "treasure":
            hero = hero._replace(treasure=hero.treasure + 1)
            rules += ("take", "gap")
        elif tile in SECRETS:
            hero = hero._replace(hand=tuple(sorted((*hero.hand, tile))))
            rules += ("secret", "gap")
        elif tile == "trap":
            hero = hero._replace(at=START)
            rules += ("trap",)
        lying = "floor" if tile == "treasure" or tile in SECRETS else tile
        tiles = replaced(state.tiles, self.index[state.hero.at], lying)
        state = state.with_hero(hero)._replace(tiles=tiles, unseen=without_one(state.unseen, tile))
        return self._arrive(state, lying, rules)

    def _arrive(self, state: State, tile: str, rules: Rules) -> tuple[State, Rules]:
        hero = state.hero
        if tile == "weapon" and not hero.armed:
            state = state.with_hero(hero._replace(armed=True))
            rules += ("weapon",)
        elif tile == "boss" and not hero.armed:
            rules += ("unarmed",)
        elif tile == "boss" and not self.duel:
            state = state._replace(slayer=state.turn)
        elif tile == "spring" and hero.life < self.settings.life:
            life = min(self.settings.life, hero.life + self.settings.healing)
            state = state.with_hero(hero._replace(life=life))
            rules += ("spring",)
        if self.foes(state):
            return state._replace(phase="attack"), rules
        return self._next_turn(state, rules)

    # The duel

    def _rival(self, state: State, seat: int, rule: str) -> Hero:
        if seat == state.turn or not state.heroes[seat].life:
            raise Refused(rule, f"'{self.seats[seat]}' is no rival in the dungeon")
        return state.heroes[seat]

    def _foe(self, state: State, seat: int | None = None) -> str:
        """The name of a rival who can be attacked or, with no seat, of the boss."""
        name = "boss" if seat is None else self.seats[seat]
        if name in self.foes(state):
            return name
        if seat is None:
            if self.tile(state, state.hero.at) == "boss":
                raise Refused("unarmed", "only an armed hero can attack the boss")
            raise Refused("boss-fight", "the boss is attacked on its own tile")
        if START in (state.hero.at, self._rival(state, seat, "attack").at):
            raise Refused("safe", "no attack goes to or from the start")
        raise Refused("attack", f"{name} is neither on this tile nor on the next")

    def _muster(self, state: State, seat: int) -> tuple[State, int, Rules]:
        """Turn up a fighter's boosts and companions, and give what is added to their die."""
        hero = state.heroes[seat]
        shown = tuple(tile for tile in hero.hand if tile in ("boost", "companion"))
        kept = tuple(tile for tile in hero.hand if tile not in shown)
        hero = hero._replace(strength=hero.strength + shown.count("boost"), hand=kept)
        bonus = shown.count("companion") * self.settings.companion_bonus
        if hero.armed:
            bonus += self.settings.weapon_bonus
        return state.with_hero(hero, seat).using(*shown), hero.strength + bonus, shown

    def _fight(self, state: State, own_die: int, foe_die: int) -> tuple[State, Rules]:
        foe = self.seats.index(state.foe) if state.foe in self.seats else None
        state, own_total, shown = self._muster(state, state.turn)
        if foe is None:
            foe_total = self.settings.boss_strength
        else:
            state, foe_total, foe_shown = self._muster(state, foe)
            shown += foe_shown
        own_total += own_die
        foe_total += foe_die
        rules = ("fight", *dict.fromkeys(shown), *only_if(foe is None, "boss-fight"))
        sides = self.seats[state.turn], str(state.foe)
        state = state._replace(fight=Fight(sides, (own_die, foe_die), (own_total, foe_total)))
        if own_total <= foe_total:
            return self._wound(state, state.turn, foe_total - own_total, rules)
        if foe is None:
            return self._next_turn(state._replace(slayer=state.turn), rules)
        return self._wound(state, foe, own_total - foe_total, rules)

    def _wound(self, state: State, seat: int, wounds: int, rules: Rules) -> tuple[State, Rules]:
        life = max(0, state.heroes[seat].life - wounds)
        state = state.with_hero(state.heroes[seat]._replace(life=life), seat)
        return self._next_turn(state, rules + only_if(life == 0, "fall"))

    def _cast(self, state: State, spell: str, seat: int, place: str = "") -> tuple[State, Rules]:
        if spell not in state.hero.hand:
            raise Refused(spell, f"{self.seats[state.turn]} holds no {spell} tile")
        rival = self._rival(state, seat, spell)
        state = state.with_hero(state.hero._replace(hand=without_one(state.hero.hand, spell))).using(spell)
        if spell == "fire":
            return self._wound(state, seat, self.settings.fire, ("fire",))
        if self.tile(state, place) == FACE_DOWN or place == rival.at:
            raise Refused("gust", "a gust carries a rival to another face-up tile")
        return self._next_turn(state.with_hero(rival._replace(at=place), seat), ("gust",))

    def _buy(self, state: State, ware: str) -> tuple[State, Rules]:
        hero = state.hero._replace(treasure=state.hero.treasure - 1)
        if self.tile(state, hero.at) != "shop" or hero.treasure < 0:
            raise Refused("shop", "a hero buys on the shop tile, and pays one treasure")
        hero = hero._replace(life=self.settings.life) if ware == "life" else hero._replace(strength=hero.strength + 1)
        return self._next_turn(state.with_hero(hero).using("treasure"), ("shop",))

    # For bots and examples

    def merit(self, state: State, seat: int) -> float:
        """What each hero has won, less a little for each step to where they next want to be."""
        boss, weapon, dark = (self.places(state, tile) for tile in ("boss", "weapon", FACE_DOWN))
        worth = []
        for hero in state.heroes:
            weapons = 1 if hero.armed else 0
            power = hero.strength + len(hero.hand) + weapons + hero.treasure * 0.8
            if not self.duel:
                won: float = hero.treasure + 2 * weapons
            else:
                won = hero.life / 2 + power if hero.life else 0
            ready = not self.duel or not dark or power + 1 >= self.settings.boss_strength
            prey = boss if ready else []
            wanted = prey if hero.armed else weapon
            steps = min((self._distance(hero.at, goal) for goal in wanted or dark), default=0)
            worth.append(won - steps / 20)
        exploring = 0.1 if state.phase == "look" and state.turn == seat else 0
        return lead_of(worth, seat) + exploring

    def _distance(self, start: str, end: str) -> int:
        x1, y1 = self.board.place(self.board.point[start])
        x2, y2 = self.board.place(self.board.point[end])
        return abs(x1 - x2) + abs(y1 - y2)

    def invent(self, random: Random) -> Position:
        """A dungeon explored outward from the start, with the heroes close together, often near its end."""
        state, lit = self.start(), [START]
        for tile in random.sample(state.unseen, random.randint(2, len(state.unseen) - 1)):
            edge = [near for place in lit for near in self.beside[place] if near not in lit]
            lit.append(random.choice(edge))
            state = state._replace(turn=random.randrange(len(self.seats)))
            state = self._look(state.with_hero(state.hero._replace(at=lit[-1])), tile)[0]
        notable = [place for place in lit if self.tile(state, place) != "floor"]
        centre = random.choice(random.choice((notable, notable, lit)))
        near = [centre, *(place for place in self.beside[centre] if place in lit)]
        rivals = [seat for seat in range(len(self.seats)) if seat != state.turn]
        fallen = rivals[1:] if self.duel and random.random() < 0.3 else []
        heroes = tuple(
            hero._replace(
                at=random.choice(near),
                life=random.randint(1, self.settings.life),
                strength=self.settings.strength + random.choice((0, 0, 1, 3)),
                armed="weapon" in state.tiles and random.random() < 0.6,
            )
            for hero in state.heroes
        )
        heroes = tuple(hero._replace(life=0) if seat in fallen else hero for seat, hero in enumerate(heroes))
        last = self.settings.rounds
        round_ = last if random.random() < 0.15 else min(last, len(lit))
        state = state._replace(heroes=heroes, round=round_, phase="move", slayer=None)
        dark = [place for place in self.beside[state.hero.at] if place not in lit]
        if dark and random.random() < 0.3:
            return self.position(self._enter(state, random.choice(dark), ())[0])
        if self.foes(state) and random.random() < 0.4:
            state = state._replace(phase="attack")
        return self.position(state)


GAME = CardDungeon
