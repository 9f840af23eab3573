"""Positions as figures write them: reading, writing and inventing."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from kitgen.engine.cards import PACK, RANK, SUIT
from kitgen.engine.game import Impossible
from kitgen.games.common.card_game import dealt, stock_and_rest
from kitgen.games.common.cards import read_cards, without
from kitgen.games.common.seats import by_name
from kitgen.games.merchant.state import HAND, Bid, Held, MerchantGame, Position, State


def load(game: MerchantGame, position: Position) -> State:
    hands, market = game.read_piles(position.hands), read_cards(position.market)
    offer, proposals = (
        _read_held(game, {name: [card] for name, card in cards.items()})
        for cards in (position.offer, position.proposals)
    )
    bids, barter = _read_bids(game, position.bids), offer + proposals
    laid = [bid.card for bid in bids] + [card for _, card in barter]
    stock, discards = stock_and_rest(PACK, position.stock, position.discards, market, laid, *hands)
    state = State(
        hands,
        stock,
        position.phase,
        game.seat_named(position.turn),
        game.seat_named(position.leader),
        market,
        position.reversed,
        bids,
        _read_held(game, position.ties),
        _read_bids(game, position.tied_bids),
        _read_held(game, position.given_up),
        barter,
        discards,
    )
    on_offer = 1 if state.phase in ("propose", "accept") else 0
    if len(offer) != on_offer:
        raise Impossible("one card is on offer in the phases 'propose' and 'accept', and none in others", "offer")
    _vet(game, state)
    return state


def _read_held(game: MerchantGame, cards: Mapping[str, list[str]]) -> Held:
    return tuple(sorted((seat, card) for seat, held in enumerate(game.read_piles(cards)) for card in held))


def _read_bids(game: MerchantGame, bids: Mapping[str, list[str]]) -> tuple[Bid, ...]:
    found = []
    for name, texts in bids.items():
        for text in texts:
            read = game.move_notation.parse(f"bid {text}")
            if read.form != "bid":
                raise Impossible(f"'{text}' is no bid; write it as in '9H on KS'")
            found.append(Bid(game.seat_named(name), *read.named("card")))
    return tuple(sorted(found))


def _vet(game: MerchantGame, state: State) -> None:
    count, phase, traders = game.settings.players, state.phase, [seat for seat, _ in state.barter]
    sizes = [len(state.owned(seat)) for seat in range(count)]
    if phase == "deal":
        evenly = [sizes[-1] + 1 if seat < state.turn else sizes[-1] for seat in range(count)]
        if sizes != evenly or sizes[-1] >= HAND or state.discards:
            raise Impossible("the first cards are dealt from a full deck, one at a time round the table", "deal")
    elif set(sizes) != {HAND}:
        raise Impossible(f"each player has {HAND} cards, counting those that they bid, offer or propose", "deal")
    if len(state.market) not in {"bid": [count], "market": range(count - len(state.stock), count)}.get(phase, [0]):
        raise Impossible(f"a market has {count} cards, and is there only for the bidding", "market")
    targets = [(bid.seat, bid.on) for bid in state.bids]
    if len(set(targets)) < len(targets):
        raise Impossible("a player has two bids on one card", "one-bid")
    if any(on not in state.market or phase != "bid" for _, on in (*targets, *state.ties)):
        raise Impossible("bids and ties are on market cards, during the bidding", "bid")
    fits = {
        "bid": state.bidders([state.turn]),
        "propose": state.turn not in traders
        and not set(traders) & set(state.later(state.turn, traders[0] if traders else 0)),
        "accept": traders[1:] and state.turn == traders[0],
    }
    if not fits.get(phase, not traders) or len(set(traders)) < len(traders) or (traders and phase == "bid"):
        raise Impossible(f"the turn and the cards on the table do not fit the phase '{phase}'")


def written(game: MerchantGame, state: State) -> Position:
    def listed(items: Iterable[tuple[Any, ...]]) -> dict[str, list[str]]:
        texts: dict[str, list[str]] = {}
        for seat, *cards in items:
            texts.setdefault(game.seats[seat], []).append(" on ".join(cards))
        return texts

    return Position(
        phase=state.phase,
        turn=game.seats[state.turn],
        leader=game.seats[state.leader],
        hands=by_name(game.seats, map(list, state.hands)),
        market=list(state.market),
        reversed=state.reversed,
        bids=listed(state.bids),
        ties=listed(state.ties),
        tied_bids=listed(state.tied_bids),
        given_up=listed(state.given_up),
        offer={game.seats[seat]: card for seat, card in state.barter[:1]},
        proposals={game.seats[seat]: card for seat, card in state.barter[1:]},
        discards=list(state.discards),
        stock=list(state.stock),
    )


def invent(game: MerchantGame, random: Random) -> Position:
    count, last = game.settings.players, game.seats[-1]
    hearts = [card for card in PACK if SUIT[card] == "H"]
    (mine,) = dealt(random.choice((PACK, PACK[40:], hearts)), [HAND], random)
    *others, market = dealt(without(PACK, mine), [HAND] * (count - 1) + [count], random)
    hands = by_name(game.seats, (list(hand) for hand in (*others, mine)))
    match random.randrange(5):
        case 0:
            return Position(phase="offer", turn=last, hands=hands, stock=list(market[random.randrange(2) :]))
        case 1:
            suited = [card for card in hearts if not any(card in hand for hand in hands.values())]
            return Position(phase="market", hands=hands, market=suited[: count - 1], stock=suited[count - 1 :])
        case 2:
            same = [card for card in others[0] if RANK[card] in map(RANK.get, mine)]
            rival = (same or others[0])[0]
            own = min(mine, key=lambda card: RANK[card] != RANK[rival])
            hands |= {"a": list(without(others[0], [rival])), last: list(without(mine, [own]))}
            bids = {"a": [f"{rival} on {market[0]}"], last: [f"{own} on {market[0]}"]}
            return Position(turn=last, hands=hands, market=list(market), bids=bids)
        case 3:
            hands |= {"a": list(others[0][1:]), last: list(mine[1:])}
            return Position(phase="accept", hands=hands, offer={"a": others[0][0]}, proposals={last: mine[0]})
    given_up = {random.choice(game.seats): [market[0]]}
    return Position(
        hands=hands, market=list(market), given_up=given_up, tied_bids={"a": [f"{others[0][0]} on {market[1]}"]}
    )
