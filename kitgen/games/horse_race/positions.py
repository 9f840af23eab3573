"""Positions as figures write them: reading, writing and inventing."""

from collections.abc import Mapping
from random import Random
from typing import Any

from kitgen.engine.cards import SUIT, SUIT_NAMES, SUITS, is_court
from kitgen.engine.game import Impossible, Malformed
from kitgen.games.common.card_game import stock_and_rest
from kitgen.games.common.cards import ordered, read_cards
from kitgen.games.common.seats import by_name
from kitgen.games.horse_race.betting import BettingGame
from kitgen.games.horse_race.state import BANKER, HORSES, Bet, Horse, Position, State, fastest


def load(game: BettingGame, position: Position) -> State:
    horses = tuple(_load_horse(name, position.horses) for name in HORSES)
    on_track = [horse.number + horse.courts for horse in horses]
    stock, spent = stock_and_rest(game.deck, position.stock, position.spent, *on_track)
    bets = tuple(_load_bet(game, name, text) for name, texts in position.bets.items() for text in texts)
    offers = [_load_bet(game, name, text) for name, text in position.offer.items()]
    turn = offers[0].seat if offers else game.seat_named(position.turn)
    asked = tuple(sorted({*map(HORSES.index, position.asked), *(offer.horse for offer in offers)}))
    state = State(stock, horses, ordered(spent), bets, turn, asked, offers[0] if offers else None)
    staked = state._replace(bets=(*bets, *offers))
    if any(game.purse(staked, seat) < 0 for seat in range(game.settings.players)):
        raise Impossible(f"a bettor has only {game.settings.chips} chips to stake", "stake")
    if turn != BANKER and game.under_way(state) and not game.settings.late_bets:
        raise Impossible("nobody bets once the race is under way", "closed")
    if len(offers) > 1 or (offers and not game.haggling(state)):
        raise Impossible("the banker hears one offer at a time, and only on a late bet or a handicap")
    if not (any(map(is_court, stock)) or fastest(horses) or game.settings.jokers):
        raise Impossible("without falls, some horse ends in front", "finish")
    return state


def _load_horse(name: str, horses: Mapping[Any, list[str]]) -> Horse:
    cards = read_cards(horses.get(name, ()))
    number = tuple(card for card in cards if not is_court(card))
    if len(number) > 1 or any(SUIT_NAMES.get(SUIT[card]) != name for card in cards):
        raise Impossible(f"{name} shows at most one number card, and only cards of its own suit", "speed")
    return Horse(number, tuple(filter(is_court, cards)))


def _load_bet(game: BettingGame, name: str, text: str) -> Bet:
    if (seat := game.seat_named(name)) == BANKER:
        raise Impossible("the banker does not bet", "bet")
    try:
        bet = game.read_bet(seat, game.spell(f"bet {text}"))
    except Malformed:
        raise Impossible(f"'{text}' is no bet; write it as in '3 hearts' or '3 hearts for 9'") from None
    if "odds" not in game.rules and bet.pays != bet.stake * game.settings.odds:
        raise Impossible(f"every bet pays {game.settings.odds} times its stake", "payout")
    return bet


def written(game: BettingGame, state: State) -> Position:
    names: Any = HORSES
    bettors = range(1, game.settings.players)
    return Position(
        turn=game.seats[BANKER if state.offer else state.turn],
        horses={name: [*number, *courts] for name, (number, courts) in zip(names, state.horses, strict=True)},
        bets=by_name(game.seats[1:], ([str(bet) for bet in state.bets if bet.seat == seat] for seat in bettors)),
        offer={game.seats[state.turn]: str(state.offer)} if state.offer else {},
        asked=[names[index] for index in state.asked],
        spent=list(state.spent),
        stock=list(state.stock),
    )


def invent(game: BettingGame, random: Random) -> Position:
    if random.random() < 0.1:
        return Position(turn="a")
    pool = random.sample(game.deck, len(game.deck))
    stock = [pool.pop() for _ in range(random.choice((1, 1, 1, 3, 20)))]
    if game.settings.jokers and random.random() < 0.4:
        stock[0] = "JOKER"
    horses: dict[Any, list[str]] = {}
    speeds = random.sample(range(5, 11), 2)  # so few that ties are common
    for suit in random.sample(SUITS, random.choice((1, 2, 2, 3))):
        courts = [rank + suit for rank in random.sample("JQK", random.choice((0, 1, 1, 2, 3)))]
        number = f"{random.choice(speeds)}{suit}"
        horses[SUIT_NAMES[suit]] = [card for card in (number, *courts) if card not in stock]
    stakes = [f"{random.randint(1, game.settings.chips)} {random.choice(list(horses))}"]
    bets = {"a": stakes} if len(stock) == 1 else {}
    turn = "a" if game.settings.late_bets and not bets and random.random() < 0.5 else "banker"
    return Position(turn=turn, horses=horses, bets=bets, stock=stock)
