"""Positions as figures write them: reading, writing and inventing."""

from collections.abc import Iterable
from random import Random
from typing import Any

from kitgen.engine.cards import PACK, SUIT_NAMES
from kitgen.engine.game import Impossible
from kitgen.games.common.card_game import dealt
from kitgen.games.common.cards import read_cards, require_from, rest_of
from kitgen.games.common.seats import by_name
from kitgen.games.fugitive.state import CHASER, DECK, FUGITIVE, NOBODY, FugitiveGame, Position, State


def load(game: FugitiveGame, position: Position) -> State:
    def named(names: Iterable[str]) -> tuple[int, ...]:
        return tuple(sorted(map(game.seat_named, names)))

    def helper_or_nobody(name: str) -> int:
        return game.seat_named(name) if name else NOBODY

    hands = game.read_piles(position.hands)
    state = State(
        hands=hands,
        rest=rest_of(DECK, *hands),
        phase=position.phase,
        turn=CHASER,
        out=tuple(named(group) for group in position.out if group),
        defectors=named(position.defectors),
        call=position.call,
        failing=named(position.failing),
        discarded=read_cards(position.discarded),
        traded=position.traded,
        round_by=helper_or_nobody(position.round_by),
        offer_by=helper_or_nobody(position.offer_by),
        shown=read_cards(position.shown),
        interrupted=helper_or_nobody(position.interrupted),
    )
    if state.phase != "over" and len(state.active) + len(state.failing) < 2:
        state = state._replace(phase="over")
    if state.phase not in ("call", "over"):
        state = state._replace(turn=game.seat_named(position.turn) if position.turn else _first_to_act(state))
    _vet(state)
    return state


def _first_to_act(state: State) -> int:
    if state.phase == "defect" and state.out:
        return state.out[0][0]
    return state.active[0] if state.active else CHASER


def _vet(state: State) -> None:
    gone = sum(state.out, state.failing)
    first_out = state.out[0] if state.out else ()
    if state.hands[CHASER] or CHASER in gone or len(set(gone)) < len(gone):
        raise Impossible("only helpers hold cards and go out, and each goes out once", "out")
    if not state.holder and state.phase != "deal":
        raise Impossible("some helper holds the JOKER", "no-suit")
    if not set(state.defectors) <= set(first_out) - {state.arrested}:
        raise Impossible("only a helper who was first out, and not arrested, can have defected", "defect")
    # These refuse a discarded card that is in a hand, and a shown card that is in none.
    require_from(state.rest, state.discarded)
    require_from(sum(state.hands, ()), state.shown)
    active = state.active
    seated = state.turn in active
    offer_is_held = bool(state.shown) and state.shown[-1] in state.hands[state.offer_by]
    fits = {
        "deal": seated and state.rest and not gone,
        "help": seated,
        "round": seated and state.round_by in active and state.hands[state.following(state.turn)],
        "trade": seated and state.offer_by in active and state.offer_by != state.turn and offer_is_held,
        "call": True,
        "discard": seated and state.call,
        "defect": state.turn in first_out and state.turn not in state.defectors and not state.arrested,
        "over": len(active) < 2,
    }
    stray = (state.failing and state.phase != "discard") or (state.interrupted and state.phase != "round")
    if stray or not fits[state.phase]:
        raise Impossible(f"the turn and the other keys do not fit the phase '{state.phase}'")


def written(game: FugitiveGame, state: State) -> Position:
    seats = game.seats
    return Position(
        phase=state.phase,
        turn=seats[state.turn],
        hands=by_name(game.seats[1:], map(list, state.hands[1:])),
        out=[[seats[seat] for seat in group] for group in state.out],
        defectors=[seats[seat] for seat in state.defectors],
        call=state.call,
        failing=[seats[seat] for seat in state.failing],
        discarded=list(state.discarded),
        traded=state.traded,
        round_by=seats[state.round_by] if state.round_by else "",
        interrupted=seats[state.interrupted] if state.interrupted else "",
        offer_by=seats[state.offer_by] if state.offer_by else "",
        shown=list(state.shown),
    )


def invent(game: FugitiveGame, random: Random) -> Position:
    helpers = game.seats[1:]
    hands = [list(hand) for hand in dealt(PACK, [random.randint(1, 3) for _ in helpers], random)]
    random.choice(hands).append(FUGITIVE)
    out = [[name] for name in random.sample(helpers, random.choice((0, len(helpers) - 2)))]
    position = Position(hands=by_name(game.seats[1:], hands), out=out, traded=random.randint(0, game.settings.trades))
    if random.random() < 0.3:
        return position
    if random.random() < 0.15:
        return Position(phase="defect", hands=position.hands, out=[["a"]])
    call: Any = random.choice(("", *SUIT_NAMES.values()))
    return Position(phase="discard" if call else "call", call=call, hands=position.hands, out=out)
