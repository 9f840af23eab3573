"""The rules: each move is a function from a state, and the cards that it names, to the next state."""

from typing import Any

from kitgen.engine.cards import is_court
from kitgen.engine.game import Malformed, Refused, Result, Rules
from kitgen.games.card_army.forces import TIMED, Pile, Soldier, is_number, is_trap, spell_of
from kitgen.games.card_army.state import HAND, Clash, Force, Side, State
from kitgen.games.common.card_game import added
from kitgen.games.common.cards import Cards, ordered
from kitgen.games.common.seats import leaders, replaced

FORMS = {
    "deal": "deal {card}",
    "fighter": "fighter {card}",
    "archer": "archer {card}",
    "upgrade": "upgrade {soldier:card} {card}",
    "equip": "equip {soldier:card} {card}",
    "set": "set {cards}",
    "cast": "cast {cards}",
    "bolt": "cast {cards} at {target:card}",
    "disarm": "cast {cards} at {pile:count}",
    "attack": "attack {cards}",
    "end": "end",
    "fire": "fire {cards} at {target:card}",
    "defend": "defend",
    "block": "defend {cards}",
}

Played = tuple[State, Rules]


def play(state: State, read: tuple[Any, ...], rule: str) -> Played:
    """A player's move, as `read_move` gives it. `rule` says what a move may be in this phase."""
    if any(isinstance(cards, tuple) and len(set(cards)) < len(cards) for cards in read):
        raise Malformed(rule, "the move names a card twice")
    asked: tuple[Any, ...] = (state.phase, *read)
    match asked:
        case "main", "fighter" | "archer" as kind, card:
            return _deploy(state, card, sideways=kind == "archer")
        case "main", "upgrade", name, card:
            return _upgrade(state, name, card)
        case "main", "equip", name, card:
            return _equip(state, name, card)
        case "main", "set", cards:
            return _set(state, ordered(cards))
        case "main", "cast" | "bolt" | "disarm", cards, *target:
            return _cast(state, ordered(cards), *target)
        case "main", "attack", cards:
            return _attack(state, cards)
        case "main", "end":
            return _end_turn(state)
        case "defence", "fire", cards, target:
            return _fire(state, ordered(cards), target)
        case "defence", "defend" | "block", *cards:
            return _defend(state, *cards)
        case "main", "fire", _, _:
            raise Refused("fire", "traps fire only when you defend")
    if state.phase == "defence":
        raise Malformed(rule, "the defender may 'fire AS at KH', and must then defend, as in 'defend QS 5D'")
    raise Malformed(rule, f"it is no time to {read[0]}")


# The start of a turn


def deal(state: State, card: str, stock: Cards) -> Played:
    state = state.with_own(state.own._replace(hand=added(state.own.hand, card)), stock=stock)
    if state.phase == "draw":
        return ready_to_draw(state._replace(draws=state.draws - 1), ("draw",))
    if len(state.enemy.hand) < HAND:
        return state._replace(turn=1 - state.turn), ("deal",)
    return state._replace(turn=0, phase="draw", draws=1), ("deal",)


def ready_to_draw(state: State, rules: Rules) -> Played:
    """See that the stock has a card for the next draw, if one is due."""
    if not state.draws:
        return state._replace(phase="main"), rules
    if not state.stock and not state.reshuffled:
        state = state._replace(stock=ordered(state.graveyard), graveyard=(), reshuffled=True)
        rules += ("reshuffle",)
    if not state.stock:
        result = Result(leaders([side.life for side in state.sides]), "exhausted")
        return state._replace(result=result), (*rules, "exhausted")
    return state, rules


def _end_turn(state: State) -> Played:
    """The other player's turn begins: their timers run down, and they are due a card."""
    state = state.with_own(state.own._replace(spent=False), turn=1 - state.turn, attacked=False, phase="draw")
    own = state.own
    rules: Rules = ("action", "supply") if own.runs("supply") else ("action",)
    if timers := [pile for pile in own.zone if pile.running]:
        zone = (pile._replace(cards=pile.cards[1:]) if pile.running else pile for pile in own.zone)
        lost = tuple(pile.cards[0] for pile in timers)
        state = state.with_own(own._replace(zone=tuple(pile for pile in zone if pile.cards)), lost)
        rules += ("timer",)
    if any(pile.running == "doom" and len(pile.cards) == 1 for pile in timers):
        state = state.destroying(*(soldier for soldier in state.enemy.army if not soldier.magic_proof))
        rules += ("doom", "magic-proof") if state.enemy.army else ("doom",)
    return ready_to_draw(state._replace(draws=2 if own.runs("supply") else 1), rules)


# Soldiers


def _deploy(state: State, card: str, *, sideways: bool) -> Played:
    own = state.own.playing((card,), "deploy")
    if not is_court(card):
        raise Refused("deploy", "only a jack, queen or king is a soldier")
    return state.with_own(own._replace(army=(*own.army, Soldier((card,), sideways)))), ("deploy",)


def _upgrade(state: State, name: str, card: str) -> Played:
    old = state.own.soldier(name, "upgrade")
    own = state.own.playing((card,), "upgrade")
    if not is_court(card):
        raise Refused("upgrade", "only a jack, queen or king upgrades a soldier")
    new = old.upgraded(card)
    if not new.kind:
        raise Refused("third-card", "a third card must complete J, Q and K or three of a rank, and there is no fourth")
    if len(new.cards) == 2:
        return state.with_own(own.changing(old, new)), ("upgrade",)
    return state.with_own(own.changing(old, new), old.weapon), ("third-card",)


def _equip(state: State, name: str, card: str) -> Played:
    old = state.own.soldier(name, "equip")
    own = state.own.playing((card,), "equip")
    if not is_number(card):
        raise Refused("equip", "a weapon is a card from 2 to 10")
    if not old.can_carry(card):
        raise Refused("weapon-limit", f"this soldier cannot carry {card}")
    state = state.with_own(own.changing(old, old._replace(weapon=(card,))), old.weapon)
    return state, ("equip", "rearm") if old.weapon else ("equip",)


# Traps and magic


def _set(state: State, cards: Cards) -> Played:
    own = state.own.playing(cards, "set-trap")
    if not (is_trap(cards) or spell_of(cards)):
        raise Refused("set-trap", "only an ace, a pair of number cards or a spell can be set")
    rule = "set-trap" if is_trap(cards) else "set-spell"
    return state.with_own(own._replace(zone=(*own.zone, Pile(cards)))), (rule,)


def _lifting(side: Side, pile: Pile) -> Side:
    return side._replace(zone=tuple(other for other in side.zone if other != pile))


def _cast(state: State, cards: Cards, target: str | int | None = None) -> Played:
    spell = spell_of(cards)
    was_set = Pile(cards) in state.own.zone
    own = _lifting(state.own, Pile(cards)) if was_set else state.own.playing(cards, "cast")
    if not spell:
        raise Refused("cast", "these cards make no spell")
    rules: Rules = ("cast", "set-spell") if was_set else ("cast",)
    if spell in TIMED:
        if target is not None:
            raise Malformed("cast", "a timed spell has no target")
        return state.with_own(own._replace(zone=(*own.zone, Pile(cards, spell)))), (*rules, spell, "timer")
    state = state.with_own(own, cards)
    after = _bolt(state, target) if spell == "bolt" else _disarm(state, target)
    return after, (*rules, spell)


def _bolt(state: State, target: str | int | None) -> State:
    if not isinstance(target, str):
        raise Malformed("bolt", "name the soldier, as in 'cast JOKER at QC'")
    victim = state.enemy.soldier(target, "bolt")
    if victim.magic_proof:
        raise Refused("magic-proof", "magic cannot harm a royal knight")
    return state.destroying(victim)


def _disarm(state: State, target: str | int | None) -> State:
    count = len(state.enemy.zone)
    if not isinstance(target, int) or not 1 <= target <= count:
        raise Refused("disarm", f"name a pile of the enemy's trap zone by its number, as in 'at 1'; it has {count}")
    pile = state.enemy.zone[target - 1]
    return state.with_enemy(_lifting(state.enemy, pile), pile.cards)


# Battle


def _muster(side: Side, cards: Cards, rule: str) -> tuple[Side, Force]:
    """The soldiers that the court cards name, and the boost, which costs an action."""
    named = {side.soldier(card, rule) for card in cards if is_court(card)}
    boost = tuple(card for card in cards if not is_court(card))
    if len(boost) > 1 or not all(map(is_number, boost)):
        raise Refused("boost", "a boost is one card from 2 to 10")
    force = Force(tuple(soldier for soldier in side.army if soldier in named), boost)
    if boost:
        side = side.playing(boost, "boost")
    return side, force


def _attack(state: State, cards: Cards) -> Played:
    if state.attacked:
        raise Refused("one-attack", "you have already attacked on this turn")
    own, force = _muster(state.own, cards, "attack")
    state = state.with_own(own, phase="defence", attacked=True, attack=force)
    return state, ("attack", "boost") if force.boost else ("attack",)


def _fire(state: State, cards: Cards, target: str) -> Played:
    if Pile(cards) not in state.own.zone or not is_trap(cards):
        raise Refused("fire", "only a trap that you have set can fire")
    victim = state.enemy.soldier(target, "fire")
    if victim.trap_proof:
        raise Refused("trap-proof", "traps cannot harm an archer, a gunner or a triple knight")
    return state.with_own(_lifting(state.own, Pile(cards)), cards).destroying(victim), ("fire",)


def _defend(state: State, cards: Cards = ()) -> Played:
    own, defence = _muster(state.own, cards, "defend")
    attack = state.attack
    rules: Rules = ("defend", "boost", "borrow") if defence.boost else ("defend",)
    state = state.with_own(own, attack.boost + defence.boost, phase="main", attack=Force())
    for shooter in attack.soldiers:
        if shooter.sideways and shooter.weapon:
            state = state.with_own(state.own.changing(shooter, shooter._replace(weapon=())), shooter.weapon)
            if "shot" not in rules:
                rules += ("shot",)
    lead = sum(attack.terms) - sum(defence.terms)
    loser = 1 - state.turn if lead > 0 else state.turn
    side = state.sides[loser]
    damage = 0 if side.runs("shield") else abs(lead)
    if lead:
        rules += ("damage",) if damage else ("shield",)
    sides = replaced(state.sides, loser, side._replace(life=max(0, side.life - damage)))
    state = state._replace(sides=sides, clash=Clash(attack, defence, damage))
    if sides[loser].life:
        return state, rules
    return state._replace(result=Result((1 - loser,), "victory")), (*rules, "victory")
