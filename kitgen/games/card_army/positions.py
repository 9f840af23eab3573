"""Positions as figures write them: reading, writing and inventing."""

from random import Random
from typing import Annotated, Literal

from msgspec import Meta, field, structs

from kitgen.engine.cards import RANK, is_court
from kitgen.engine.game import Impossible, Record, Result
from kitgen.games.card_army.forces import TIMED, WEAPON_LIMITS, Pile, Soldier, any_pile, is_number, is_trap, spell_of
from kitgen.games.card_army.play import ready_to_draw
from kitgen.games.card_army.state import DECK, HAND, PLAYERS, Force, Phase, Side, State
from kitgen.games.common.card_game import stock_and_rest
from kitgen.games.common.cards import Cards, is_straight, ordered, read_cards, without
from kitgen.games.common.seats import replaced

#: For invented positions: the cards of a doom, twice over to make it likelier, and of two shields.
_TIMED_SPELLS = (("AS", "2S", "3S"), ("AS", "2S", "3S"), ("4H", "5H", "6H"), ("6D", "7D", "8D"))


class Camp(Record, frozen=True, kw_only=True):
    life: Annotated[int, Meta(ge=0)] | None = None  # full, if left out
    hand: list[str] = field(default_factory=list)
    soldiers: list[str] = field(default_factory=list)  # as in `knight KH QS 7D`, with the weapon last
    traps: list[str] = field(default_factory=list)  # as in `5H 5S` if set, or `shield 4H 5H` if running
    spent: bool = False


class Position(Record, frozen=True, kw_only=True):
    phase: Phase = "main"
    turn: Literal["a", "b"] = "a"  # in the defence, the defender
    a: Camp = field(default_factory=Camp)
    b: Camp = field(default_factory=Camp)
    draws: Annotated[int, Meta(ge=1, le=2)] = 1  # still to come, in the draw
    attacked: bool = False
    attack: list[str] = field(default_factory=list)  # in the defence: a card of each attacker, and the boost
    reshuffled: bool = False
    graveyard: list[str] = field(default_factory=list)
    stock: list[str] | None = None


def load(position: Position, life: int) -> State:
    sides = tuple(_side(camp, life) for camp in (position.a, position.b))
    phase = position.phase
    named = read_cards(position.attack)
    mover = PLAYERS.index(position.turn)
    turn = 1 - mover if phase == "defence" else mover  # the defender moves in the attacker's turn
    attackers = tuple(soldier for soldier in sides[turn].army if set(soldier.cards) & set(named))
    attack = Force(attackers, tuple(filter(is_number, named)))
    if len(attack.terms) != len(named) or len(attack.boost) > 1 or (named and phase != "defence"):
        raise Impossible("an attack is the attacker's soldiers and at most one boost, in the phase 'defence'", "attack")
    held = (attack.boost, *(side.cards() for side in sides))
    stock, graveyard = stock_and_rest(DECK, position.stock, position.graveyard, *held)
    if phase == "defence":  # a boost took the attacker's action, and the defender's is always still to come
        sides = replaced(sides, turn, sides[turn]._replace(spent=sides[turn].spent or bool(attack.boost)))
        sides = replaced(sides, mover, sides[mover]._replace(spent=False))
    draws = position.draws if phase == "draw" else 0
    attacked = position.attacked or phase == "defence"
    state = State(sides, stock, graveyard, phase, turn, draws, attacked, attack, position.reshuffled)
    if phase == "deal" and not _is_fairly_dealt(state):
        raise Impossible(f"the first {HAND} cards each are dealt by turns from a full deck", "deal")
    if not (standing := tuple(seat for seat, side in enumerate(sides) if side.life)):
        raise Impossible("only one player can have lost all their life", "victory")
    if len(standing) == 1:
        return state._replace(result=Result(standing, "victory"))
    return ready_to_draw(state, ())[0] if draws else state


def _is_fairly_dealt(state: State) -> bool:
    first, second = (len(side.hand) for side in state.sides)
    by_turns = first == second + state.turn  # the first seat is a card ahead on the second's turn
    return by_turns and second < HAND and first + second + len(state.stock) >= len(DECK)


def _side(camp: Camp, life: int) -> Side:
    if camp.life is not None and camp.life > life:
        raise Impossible(f"nobody has more than {life} life", "deal")
    army, zone = tuple(map(_soldier, camp.soldiers)), tuple(map(_pile, camp.traps))
    return Side(life if camp.life is None else camp.life, ordered(read_cards(camp.hand)), army, zone, camp.spent)


def _soldier(text: str) -> Soldier:
    kind, *names = text.lower().split() or [""]
    if kind not in WEAPON_LIMITS:
        raise Impossible(f"'{text}' must begin with its kind: {', '.join(WEAPON_LIMITS)}")
    cards = read_cards(names)
    courts = tuple(filter(is_court, cards))
    soldier = Soldier(courts, kind in ("archer", "gunner"), without(cards, courts))
    if soldier.kind != kind:
        raise Impossible(f"the court cards of '{text}' do not make that soldier", "deploy")
    if len(soldier.weapon) > 1 or not all(map(soldier.can_carry, soldier.weapon)):
        raise Impossible(f"'{text}' cannot carry that", "weapon-limit")
    return soldier


def _pile(text: str) -> Pile:
    names = text.lower().split()
    running = names.pop(0) if names and names[0] in TIMED else ""
    cards = ordered(read_cards(names))
    if not running and not (is_trap(cards) or spell_of(cards)):
        raise Impossible(f"'{text}' is no trap and no spell", "set-trap")
    if running and not _is_left_of(running, cards):
        raise Impossible(f"'{text}' is not what is left of that spell", "timer")
    return Pile(cards, running)


def _is_left_of(spell: str, cards: Cards) -> bool:
    """A timed spell loses its lowest cards first."""
    if not is_straight(cards) or (top := RANK[cards[-1]]) < 3:
        return False
    suited = len({card[-1] for card in cards}) == 1
    return {"doom": suited and top == 3, "shield": suited and top > 3, "supply": True}[spell]


def written(state: State) -> Position:
    return Position(
        phase=state.phase,
        turn="b" if state.actor else "a",
        a=_camp(state.sides[0]),
        b=_camp(state.sides[1]),
        draws=state.draws or 1,
        attacked=state.attacked,
        attack=[*(soldier.cards[0] for soldier in state.attack.soldiers), *state.attack.boost],
        reshuffled=state.reshuffled,
        graveyard=list(state.graveyard),
        stock=list(state.stock),
    )


def _camp(side: Side) -> Camp:
    return Camp(
        life=side.life,
        hand=list(side.hand),
        soldiers=[" ".join((soldier.kind, *soldier.cards, *soldier.weapon)) for soldier in side.army],
        traps=[" ".join((pile.running, *pile.cards)).strip() for pile in side.zone],
        spent=side.spent,
    )


def invent(random: Random, life: int) -> Position:
    pool = random.sample(DECK, len(DECK))

    def take(cards: Cards) -> Cards:
        """The cards, or none if one of them is already used."""
        if not set(cards) <= set(pool):
            return ()
        pool[:] = without(pool, cards)
        return cards

    def soldier() -> Soldier:
        ranks = random.choice(("J", "Q", "K", "KQ", "JJ", "JQK", "QQQ"))
        cards = take(tuple(rank + suit for rank, suit in zip(ranks, random.sample("SHDC", 3), strict=False)))
        bare = Soldier(cards, len(cards) < 3 and random.random() < 0.4)
        weapons = [card for card in pool if cards and bare.can_carry(card)]
        armed = random.random() < 0.8
        return bare._replace(weapon=take(tuple(weapons[:1]))) if armed else bare

    def pile(*, may_run: bool) -> Pile:
        wanted: Cards = random.choice(_TIMED_SPELLS)
        if random.random() < 0.6:
            wanted = any_pile(DECK, random.choice((1, 1, 2, 3)), random)
        cards = take(wanted)
        if may_run and spell_of(cards) in TIMED and random.random() < 0.8:
            return Pile(cards[random.choice((0, 2)) :], spell_of(cards))
        return Pile(cards)

    def side() -> Side:
        soldiers = [soldier() for _ in range(random.choice((0, 1, 1, 2)))]
        piles = [pile(may_run=True) for _ in range(random.choice((0, 1, 1)))]
        army = tuple(made for made in soldiers if made.cards)
        zone = tuple(made for made in piles if made.cards)
        courts = tuple(filter(is_court, pool))
        hand = pile(may_run=False).cards if random.random() < 0.4 else take(courts[:1])
        hand += take((pool[-1],))
        return Side(random.choice((life, life, min(life, 3))), ordered(hand), army, zone)

    sides = side(), side()
    position = Position(a=_camp(sides[0]), b=_camp(sides[1]), attacked=random.random() < 0.2)
    if random.random() < 0.15:
        return structs.replace(position, stock=[], reshuffled=random.random() < 0.5)
    if random.random() < 0.5 and sides[1].army:
        return structs.replace(position, phase="defence", attack=[soldier.cards[0] for soldier in sides[1].army])
    return position
