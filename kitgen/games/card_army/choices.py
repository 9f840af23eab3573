"""The legal moves, kind by kind."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import combinations

from kitgen.engine.cards import is_court
from kitgen.games.card_army.forces import TIMED, is_number, is_trap, spell_of, spells_in, traps_in
from kitgen.games.card_army.state import Side, State
from kitgen.games.common.card_game import card_moves
from kitgen.games.common.cards import Cards


def kinds_of_move(state: State) -> list[Callable[[], list[str]]]:
    """Each kind is listed only when it is called, since a large hand makes many moves."""
    if state.phase in ("deal", "draw"):
        return [partial(card_moves, "deal", state.stock)]
    own, enemy = state.own, state.enemy
    hand = () if own.spent else own.hand
    if state.phase == "defence":
        return [partial(_shots, own, enemy), partial(_forces, "defend", own, hand)]
    return [
        lambda: _deployments(hand),
        lambda: _upgrades(own, hand),
        lambda: _equippings(own, hand),
        lambda: card_moves("set", map(" ".join, traps_in(hand) + spells_in(hand))),
        lambda: _casts([*spells_in(hand), *(pile.cards for pile in own.zone if not pile.running)], enemy),
        lambda: [] if state.attacked else _forces("attack", own, hand)[1:],
        lambda: ["end"],
    ]


def _deployments(hand: Cards) -> list[str]:
    return [f"{kind} {card}" for card in hand if is_court(card) for kind in ("fighter", "archer")]


def _upgrades(side: Side, hand: Cards) -> list[str]:
    courts = [card for card in hand if is_court(card)]
    return [
        f"upgrade {soldier.cards[0]} {card}" for soldier in side.army for card in courts if soldier.upgraded(card).kind
    ]


def _equippings(side: Side, hand: Cards) -> list[str]:
    return [f"equip {soldier.cards[0]} {card}" for soldier in side.army for card in hand if soldier.can_carry(card)]


def _forces(verb: str, side: Side, hand: Cards) -> list[str]:
    """Any soldiers with any boost. The first move has neither."""
    names = [soldier.cards[0] for soldier in side.army]
    boosts = [(), *((card,) for card in hand if is_number(card))]
    squads = (squad for size in range(len(names) + 1) for squad in combinations(names, size))
    return [" ".join((verb, *squad, *boost)) for squad in squads for boost in boosts]


def _shots(own: Side, enemy: Side) -> list[str]:
    traps = [" ".join(pile.cards) for pile in own.zone if not pile.running and is_trap(pile.cards)]
    return [f"fire {trap} at {soldier.cards[0]}" for trap in traps for soldier in enemy.army if not soldier.trap_proof]


def _casts(piles: Iterable[Cards], enemy: Side) -> list[str]:
    targets = {
        "bolt": [f" at {soldier.cards[0]}" for soldier in enemy.army if not soldier.magic_proof],
        "disarm": [f" at {number + 1}" for number in range(len(enemy.zone))],
        **{spell: [""] for spell in TIMED},
    }
    return [f"cast {' '.join(cards)}{target}" for cards in piles for target in targets.get(spell_of(cards), ())]


def doubtful_moves(state: State) -> list[str]:
    """Moves that name the right piles, whether or not the rules allow them."""
    own = state.own
    names = [soldier.cards[0] for soldier in own.army]
    foes = [soldier.cards[0] for soldier in state.enemy.army]
    piles = [" ".join(pile.cards) for pile in own.zone]
    return [
        *(f"{verb} {card}" for verb in ("fighter", "set", "attack", "defend") for card in own.hand),
        *(f"{verb} {name} {card}" for verb in ("upgrade", "equip") for name in names for card in own.hand),
        *(f"{verb} {cards} at {foe}" for verb in ("cast", "fire") for cards in (*piles, *own.hand) for foe in foes),
        *card_moves("attack", names),
    ]
