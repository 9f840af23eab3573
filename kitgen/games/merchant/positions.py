"""Positions as figures write them: reading, writing and inventing."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from kitgen.engine.cards import PACK, RANK, SUIT, is_court
from kitgen.engine.game import Impossible
from kitgen.games.common.card_game import dealt, stock_and_rest
from kitgen.games.common.cards import read_cards, without
from kitgen.games.common.seats import by_name
from kitgen.games.merchant.state import HAND, Bid, Held, MerchantGame, Position, State


def load(game: MerchantGame, position: Position) -> State:
    hands = game.read_piles(position.hands)
    market = read_cards(position.market)
    offer = _read_held(game, {name: [card] for name, card in position.offer.items()})
    proposals = _read_held(game, {name: [card] for name, card in position.proposals.items()})
    bids = _read_bids(game, position.bids)
    barter = offer + proposals
    laid = [bid.card for bid in bids] + [card for _, card in barter]
    stock, discards = stock_and_rest(PACK, position.stock, position.discards, market, laid, *hands)
    state = State(
        hands=hands,
        stock=stock,
        phase=position.phase,
        turn=game.seat_named(position.turn),
        leader=game.seat_named(position.leader),
        market=market,
        reversed=position.reversed,
        bids=bids,
        ties=_read_held(game, position.ties),
        tied_bids=_read_bids(game, position.tied_bids),
        given_up=_read_held(game, position.given_up),
        barter=barter,
        discards=discards,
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
    count, phase = game.settings.players, state.phase
    sizes = [len(state.owned(seat)) for seat in range(count)]
    if phase == "deal":
        evenly = [sizes[-1] + 1 if seat < state.turn else sizes[-1] for seat in range(count)]
        if sizes != evenly or sizes[-1] >= HAND or state.discards:
            raise Impossible("the first cards are dealt from a full deck, one at a time round the table", "deal")
    elif set(sizes) != {HAND}:
        raise Impossible(f"each player has {HAND} cards, counting those that they bid, offer or propose", "deal")
    if not _market_fits(state, count):
        raise Impossible(f"a market has {count} cards, and is there only for the bidding", "market")
    targets = [(bid.seat, bid.on) for bid in state.bids]
    if len(set(targets)) < len(targets):
        raise Impossible("a player has two bids on one card", "one-bid")
    if any(on not in state.market or phase != "bid" for _, on in (*targets, *state.ties)):
        raise Impossible("bids and ties are on market cards, during the bidding", "bid")
    if not _turn_fits(state):
        raise Impossible(f"the turn and the cards on the table do not fit the phase '{phase}'")


def _market_fits(state: State, full: int) -> bool:
    size = len(state.market)
    if state.phase == "market":  # it is being dealt, and the stock must be able to fill it
        return size < full and size + len(state.stock) >= full
    return size == (full if state.phase == "bid" else 0)


def _turn_fits(state: State) -> bool:
    traders = [seat for seat, _ in state.barter]  # the seller comes first
    if len(set(traders)) < len(traders):
        return False
    if state.phase == "propose":
        still_to_propose = [state.turn, *state.later(state.turn, traders[0])]
        return set(traders).isdisjoint(still_to_propose)
    if state.phase == "accept":
        return len(traders) > 1 and state.turn == traders[0]
    if state.phase == "bid" and not state.bidders([state.turn]):
        return False
    return not traders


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
    count = game.settings.players
    last = game.seats[-1]
    hearts = [card for card in PACK if SUIT[card] == "H"]
    courts = [card for card in PACK if is_court(card)]
    (mine,) = dealt(random.choice((PACK, courts, hearts)), [HAND], random)
    *others, market = dealt(without(PACK, mine), [HAND] * (count - 1) + [count], random)
    hands = by_name(game.seats, (list(hand) for hand in (*others, mine)))
    match random.randrange(5):
        case 0:  # the last offer of a round, which may be the last round
            return Position(phase="offer", turn=last, hands=hands, stock=list(market[random.randrange(2) :]))
        case 1:  # a market that is about to be a flush
            suited = [card for card in hearts if not any(card in hand for hand in hands.values())]
            return Position(phase="market", hands=hands, market=suited[: count - 1], stock=suited[count - 1 :])
        case 2:  # two bids that tie, if the hands allow
            same = [card for card in others[0] if RANK[card] in map(RANK.get, mine)]
            rival = (same or others[0])[0]
            own = min(mine, key=lambda card: RANK[card] != RANK[rival])
            hands |= {"a": list(without(others[0], [rival])), last: list(without(mine, [own]))}
            bids = {"a": [f"{rival} on {market[0]}"], last: [f"{own} on {market[0]}"]}
            return Position(turn=last, hands=hands, market=list(market), bids=bids)
        case 3:  # a proposal to accept
            hands |= {"a": list(others[0][1:]), last: list(mine[1:])}
            return Position(phase="accept", hands=hands, offer={"a": others[0][0]}, proposals={last: mine[0]})
    given_up = {random.choice(game.seats): [market[0]]}
    return Position(
        hands=hands, market=list(market), given_up=given_up, tied_bids={"a": [f"{others[0][0]} on {market[1]}"]}
    )
