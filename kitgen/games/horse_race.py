"""Horse Race: each suit is a horse. Number cards set its speed, and court cards put it in front."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from msgspec import Meta, field

from kitgen.engine.card_game import CardGame, added, card_moves, places_of, read_deal, replaced, stock_and_rest
from kitgen.engine.cards import (
    JOKERS,
    PACK,
    RANK,
    SEATS,
    SUIT,
    SUIT_NAMES,
    SUITS,
    Cards,
    is_court,
    ordered,
    pieces,
    read_cards,
)
from kitgen.engine.game import Actor, Impossible, Malformed, Record, Refused, Result, Rules, Turn, leaders
from kitgen.engine.view import Band, Label, Mark, Row, Table, View, Word

BANKER = 0
HORSES = tuple(SUIT_NAMES.values())
_BET = re.compile(rf"bet ([1-9][0-9]{{0,3}}) ({'|'.join(HORSES)})(?: for ([1-9][0-9]{{0,4}}))?")
_SAMPLE_ODDS = (2, 3, 4, 6, 10)  # any return may be asked for; `moves` lists these multiples of the stake

Handicap = Annotated[int, Meta(ge=0, le=9)]  # how many of the suit's lowest cards are taken out
HorseName = Literal["spades", "hearts", "diamonds", "clubs"]


class Settings(Record, frozen=True, kw_only=True):
    players: Annotated[int, Meta(ge=2, le=6)] = 3
    chips: Annotated[int, Meta(ge=1, le=100)] = 10
    odds: Annotated[int, Meta(ge=2, le=20)] = 4
    late_bets: bool = False
    jokers: Annotated[int, Meta(ge=0, le=2)] = 0
    handicap_spades: Handicap = 0
    handicap_hearts: Handicap = 0
    handicap_diamonds: Handicap = 0
    handicap_clubs: Handicap = 0


class Position(Record, frozen=True, kw_only=True):
    turn: str = "banker"  # who turns the next card, unless an offer waits for an answer
    horses: dict[HorseName, list[str]] = field(default_factory=dict)  # the top number card, then the court cards
    bets: dict[str, list[str]] = field(default_factory=dict)  # as in `3 hearts`, or `3 hearts for 9`
    offer: dict[str, str] = field(default_factory=dict)
    asked: list[HorseName] = field(default_factory=list)  # horses that the bettor has named on this turn
    spent: list[str] = field(default_factory=list)
    stock: list[str] | None = None


class Horse(NamedTuple):
    number: Cards = ()  # the top number card, once there is one
    courts: Cards = ()

    @property
    def speed(self) -> int:
        return RANK[self.number[0]] if self.number else 0


class Bet(NamedTuple):
    seat: int
    horse: int
    stake: int
    pays: int  # if the horse wins, stake included

    def __str__(self) -> str:
        return f"{self.stake} {HORSES[self.horse]} for {self.pays}"


class State(NamedTuple):
    stock: Cards
    horses: tuple[Horse, ...] = (Horse(),) * 4
    spent: Cards = ()
    bets: tuple[Bet, ...] = ()
    turn: int = BANKER  # the bettor whose turn it is, also while the banker considers their offer
    asked: tuple[int, ...] = ()
    offer: Bet | None = None
    dropped: Cards = ()  # the court cards that the last card cost, with the joker if it was one


def fastest(horses: Sequence[Horse]) -> list[int]:
    """The horses in front that no other in front outruns."""
    best = max((horse.speed for horse in horses if horse.courts), default=0)
    return [index for index, horse in enumerate(horses) if horse.courts and horse.speed == best]


def first_home(horses: Sequence[Horse]) -> list[int]:
    quickest = fastest(horses)
    return [i for i in quickest if all(len(horses[i].courts) >= len(horses[j].courts) for j in quickest)]


class HorseRace(CardGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    player_range = (2, 6)
    options: ClassVar[Sequence[Mapping[str, object]]] = (
        {"late_bets": True},
        {"handicap_spades": 4, "handicap_hearts": 2},
        {"jokers": 2},
    )
    exhaustive = False

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        cut = {suit: getattr(settings, f"handicap_{name}") for suit, name in SUIT_NAMES.items()}
        self.handicapped = any(cut.values())
        self.deck = tuple(card for card in PACK if RANK[card] > cut[SUIT[card]]) + JOKERS[: settings.jokers]

    @property
    def seats(self) -> tuple[str, ...]:
        return ("banker", *SEATS[: self.settings.players - 1])

    @property
    def rules(self) -> Rules:
        late = self.settings.late_bets
        return (
            *("bet", "stake", "turn-card", "speed", "front", "length", "drop", "hold", "level"),
            *("finish", "photo", "dead-heat", "payout", "winner", "late-bet" if late else "closed"),
            *("odds",) * (late or self.handicapped),
            *("handicap",) * self.handicapped,
            *("fall", "no-winner") * bool(self.settings.jokers),
        )

    def start(self) -> State:
        return State(self.deck, turn=1)

    def turn(self, state: State) -> Turn:
        return Turn(BANKER) if state.offer else Turn(state.turn, Actor.PLAYER if state.turn else Actor.CHANCE)

    def moves(self, state: State) -> Sequence[str]:
        if state.offer:
            return ["accept", "decline"]
        if state.turn == BANKER:
            return card_moves("deal", state.stock)
        horses = [name for index, name in enumerate(HORSES) if index not in state.asked]
        bets = [(stake, name) for name in horses for stake in range(1, self._purse(state, state.turn) + 1)]
        if self._haggling(state):
            return [*(f"bet {n} {name} for {n * odds}" for n, name in bets for odds in _SAMPLE_ODDS), "pass"]
        return [*(f"bet {stake} {name}" for stake, name in bets), "pass"]

    def random_move(self, state: State, random: Random) -> str:
        if state.turn and not state.offer and random.random() < (0.9 if self._under_way(state) else 0.3):
            return "pass"
        return random.choice(self.moves(state))

    def attempts(self, state: State) -> Iterable[str]:
        bets = [f"bet {stake} {name}" for stake in (1, self.settings.chips + 1) for name in HORSES]
        return [*self.moves(state), *bets, "bet 1 hearts for 9", *card_moves("deal", PACK[:8])]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        if state.offer:
            return self._answer(state, state.offer, move)
        if state.turn == BANKER:
            return self._turn_card(state, move)
        if move == "pass":
            return self._next_bettor(state), ("late-bet" if self._under_way(state) else "bet",)
        return self._bet(state, move)

    def result(self, state: State) -> Result | None:
        return None if state.stock else Result(leaders(self._gains(state)), "winner")

    # Betting

    def _under_way(self, state: State) -> bool:
        return len(state.stock) < len(self.deck)

    def _haggling(self, state: State) -> bool:
        return self.handicapped or self._under_way(state)

    def _purse(self, state: State, seat: int) -> int:
        return self.settings.chips - sum(bet.stake for bet in state.bets if bet.seat == seat)

    def _read_bet(self, seat: int, move: str) -> Bet:
        if not (match := _BET.fullmatch(move)):
            raise Malformed("bet", "bet as in 'bet 3 hearts', or 'bet 3 hearts for 9' to name the return, or 'pass'")
        stake = int(match[1])
        return Bet(seat, HORSES.index(match[2]), stake, int(match[3] or stake * self.settings.odds))

    def _bet(self, state: State, move: str) -> tuple[State, Rules]:
        bet, purse = self._read_bet(state.turn, move), self._purse(state, state.turn)
        if bet.stake > purse:
            raise Refused("stake", f"the stake is more than the {purse} that you have left")
        if bet.horse in state.asked:
            raise Refused("stake", f"you have already named {HORSES[bet.horse]} on this turn")
        state = state._replace(asked=tuple(sorted((*state.asked, bet.horse))))
        if self._haggling(state):
            return state._replace(offer=bet), ("late-bet" if self._under_way(state) else "handicap", "odds")
        if bet.pays != bet.stake * self.settings.odds:
            raise Refused("payout", f"a bet before the race pays {self.settings.odds} times its stake")
        return self._carry_on(state._replace(bets=(*state.bets, bet))), ("bet",)

    def _answer(self, state: State, offer: Bet, move: str) -> tuple[State, Rules]:
        if move not in ("accept", "decline"):
            raise Malformed("odds", "the banker must 'accept' or 'decline' the offer")
        bets = (*state.bets, offer) if move == "accept" else state.bets
        return self._carry_on(state._replace(bets=bets, offer=None)), ("odds",)

    def _carry_on(self, state: State) -> State:
        return state if self._purse(state, state.turn) and len(state.asked) < 4 else self._next_bettor(state)

    def _next_bettor(self, state: State) -> State:
        later = range(state.turn + 1, self.settings.players)
        return state._replace(turn=next((seat for seat in later if self._purse(state, seat)), BANKER), asked=())

    # The race

    def _turn_card(self, state: State, move: str) -> tuple[State, Rules]:
        if _BET.fullmatch(move):
            raise Refused("late-bet" if self.settings.late_bets else "closed", "betting is closed")
        if (name := move.removeprefix("deal ")) in PACK and name not in self.deck:
            raise Refused("handicap", f"{name} was taken out before the race")
        card, stock = read_deal(move, state.stock, "turn-card")
        state = state._replace(stock=stock, dropped=())
        if card in JOKERS:
            state = self._set_back(
                state._replace(spent=added(state.spent, card), dropped=(card,)), fastest(state.horses)
            )
            rules: Rules = ("turn-card", "fall")
        else:
            state, rules = self._run(state, card)
        quickest = fastest(state.horses)
        slower = [index for index, horse in enumerate(state.horses) if horse.courts and index not in quickest]
        state = self._set_back(state, slower)
        rules += tuple({"hold" if state.horses[index].courts else "drop": None for index in slower})
        rules += ("level",) * (len(quickest) > 1)
        if not stock:
            return state, rules + self._finish(state)
        return self._next_bettor(state) if self.settings.late_bets else state, rules

    def _run(self, state: State, card: str) -> tuple[State, Rules]:
        index = SUITS.index(SUIT[card])
        number, courts = state.horses[index]
        if is_court(card):
            horses = replaced(state.horses, index, Horse(number, (*courts, card)))
            return state._replace(horses=horses), ("turn-card", "length" if courts else "front")
        horses = replaced(state.horses, index, Horse((card,), courts))
        return state._replace(horses=horses, spent=added(state.spent, *number)), ("turn-card", "speed")

    def _set_back(self, state: State, losers: Iterable[int]) -> State:
        """Each of these horses loses its newest court card."""
        for index in losers:
            number, courts = state.horses[index]
            horses, lost = replaced(state.horses, index, Horse(number, courts[:-1])), courts[-1:]
            state = state._replace(horses=horses, spent=added(state.spent, *lost), dropped=state.dropped + lost)
        return state

    def _finish(self, state: State) -> Rules:
        home, in_front = first_home(state.horses), sum(bool(horse.courts) for horse in state.horses)
        if not home:
            return ("no-winner", "winner")
        close = ("dead-heat",) if len(home) > 1 else ("photo",) * (in_front > 1)
        return ("finish", *close, *("payout",) * any(bet.horse in home for bet in state.bets), "winner")

    def _paid(self, state: State, seat: int) -> int:
        """What the bettor would get back if the race ended now."""
        home, bets = first_home(state.horses), [bet for bet in state.bets if bet.seat == seat]
        if not home:
            return sum(bet.stake for bet in bets)
        return sum(bet.pays for bet in bets if bet.horse in home) // len(home)

    def _gains(self, state: State) -> list[int]:
        bettors = range(1, self.settings.players)
        gains = [self._paid(state, seat) + self._purse(state, seat) - self.settings.chips for seat in bettors]
        return [-sum(gains), *gains]

    # Positions

    def load(self, position: Position) -> State:
        horses = tuple(self._load_horse(name, position.horses) for name in HORSES)
        stock, spent = stock_and_rest(self.deck, position.stock, position.spent, *(a + b for a, b in horses))
        bets = tuple(self._load_bet(name, text) for name, texts in position.bets.items() for text in texts)
        offers = [self._load_bet(name, text) for name, text in position.offer.items()]
        turn = offers[0].seat if offers else self.seat_named(position.turn)
        asked = tuple(sorted({*map(HORSES.index, position.asked), *(offer.horse for offer in offers)}))
        state = State(stock, horses, ordered(spent), bets, turn, asked, offers[0] if offers else None)
        staked = state._replace(bets=(*bets, *offers))
        if any(self._purse(staked, seat) < 0 for seat in range(self.settings.players)):
            raise Impossible(f"a bettor has only {self.settings.chips} chips to stake", "stake")
        if turn and self._under_way(state) and not self.settings.late_bets:
            raise Impossible("nobody bets once the race is under way", "closed")
        if len(offers) > self._haggling(state):
            raise Impossible("the banker hears one offer at a time, and only on a late bet or a handicap")
        if not (any(map(is_court, stock)) or fastest(horses) or self.settings.jokers):
            raise Impossible("without falls, some horse ends in front", "finish")
        return state

    def _load_horse(self, name: str, horses: Mapping[Any, list[str]]) -> Horse:
        cards = read_cards(horses.get(name, ()))
        number = tuple(card for card in cards if not is_court(card))
        if len(number) > 1 or any(SUIT_NAMES.get(SUIT[card]) != name for card in cards):
            raise Impossible(f"{name} shows at most one number card, and only cards of its own suit", "speed")
        return Horse(number, tuple(filter(is_court, cards)))

    def _load_bet(self, name: str, text: str) -> Bet:
        if (seat := self.seat_named(name)) == BANKER:
            raise Impossible("the banker does not bet", "bet")
        try:
            bet = self._read_bet(seat, self.spell(f"bet {text}"))
        except Malformed:
            raise Impossible(f"'{text}' is no bet; write it as in '3 hearts' or '3 hearts for 9'") from None
        if "odds" not in self.rules and bet.pays != bet.stake * self.settings.odds:
            raise Impossible(f"every bet pays {self.settings.odds} times its stake", "payout")
        return bet

    def position(self, state: State) -> Position:
        names: Any = HORSES
        bettors = range(1, self.settings.players)
        return Position(
            turn=self.seats[BANKER if state.offer else state.turn],
            horses={name: [*number, *courts] for name, (number, courts) in zip(names, state.horses, strict=True)},
            bets=self.by_seat(([str(bet) for bet in state.bets if bet.seat == seat] for seat in bettors), 1),
            offer={self.seats[state.turn]: str(state.offer)} if state.offer else {},
            asked=[names[index] for index in state.asked],
            spent=list(state.spent),
            stock=list(state.stock),
        )

    def facts(self, state: State) -> dict[str, Any]:
        bettors, horses = range(1, self.settings.players), dict(zip(HORSES, state.horses, strict=True))
        return {
            "speed": {name: horse.speed for name, horse in horses.items()},
            "lengths": {name: len(horse.courts) - 1 for name, horse in horses.items() if horse.courts},
            "leading": [HORSES[index] for index in first_home(state.horses)],
            "staked": self.by_seat((self.settings.chips - self._purse(state, seat) for seat in bettors), 1),
            "paid": {} if state.stock else self.by_seat((self._paid(state, seat) for seat in bettors), 1),
            "gain": {} if state.stock else self.by_seat(self._gains(state)),
        }

    def census(self, state: State) -> Hashable:
        return ordered((*state.stock, *state.spent, *(card for a, b in state.horses for card in a + b)))

    def invent(self, random: Random) -> Position:
        if random.random() < 0.1:
            return Position(turn="a")
        pool = random.sample(self.deck, len(self.deck))
        stock = [pool.pop() for _ in range(random.choice((1, 1, 1, 3, 20)))]
        if self.settings.jokers and random.random() < 0.4:
            stock[0] = "JOKER"
        horses: dict[Any, list[str]] = {}
        speeds = random.sample(range(5, 11), 2)  # so few that ties are common
        for suit in random.sample(SUITS, random.choice((1, 2, 2, 3))):
            courts = [rank + suit for rank in random.sample("JQK", random.choice((0, 1, 1, 2, 3)))]
            horses[SUIT_NAMES[suit]] = [c for c in (f"{random.choice(speeds)}{suit}", *courts) if c not in stock]
        stakes = [f"{random.randint(1, self.settings.chips)} {random.choice(list(horses))}"]
        bets = {"a": stakes} if len(stock) == 1 else {}
        turn = "a" if self.settings.late_bets and not bets and random.random() < 0.5 else "banker"
        return Position(turn=turn, horses=horses, bets=bets, stock=stock)

    def merit(self, state: State, seat: int) -> float:
        # The nearer the finish, the more the horse that leads now is worth above an even chance.
        certainty, home = 1 / (1 + len(state.stock) / 6), first_home(state.horses)
        worth = [0.0] * self.settings.players
        for bet in state.bets:
            chance = certainty * (bet.horse in home) / len(home) + (1 - certainty) / 4 if home else 0.25
            worth[bet.seat] += chance * bet.pays - bet.stake
        worth[BANKER] = -sum(worth)
        return worth[seat] - max(value for other, value in enumerate(worth) if other != seat)

    # Pictures

    def view(self, state: State, seat: int | None) -> View:
        lanes = [
            Band((Row(name, "", pieces(number + courts)),), Word(f"lane-{name}"))
            for name, (number, courts) in zip(HORSES, state.horses, strict=True)
            if number or courts
        ]
        if state.dropped:
            lanes.append(Band((Row("dropped", "", pieces(state.dropped)),), Word("lane-dropped")))
        if state.bets or state.turn or not lanes:
            return Band(tuple(lanes)), self._slip(state)
        return tuple(lanes)

    def _slip(self, state: State) -> Table:
        """The bets by player and horse, with what they come to once the race is over."""
        bets = (*state.bets, state.offer) if state.offer else state.bets
        gains, rows = self._gains(state), []
        for seat, name in enumerate(self.seats):
            cells = [self._cell([bet for bet in bets if bet[:2] == (seat, horse)], state) for horse in range(4)]
            if not state.stock:
                paid = str(self._paid(state, seat)) if seat else ""
                rows.append((Word(name), *cells, paid, f"{gains[seat]:+d}".replace("-", "−").replace("+0", "0")))
            elif seat:
                rows.append((Word(name), *cells, str(self._purse(state, seat))))
        totals = (Word("chips-left"),) if state.stock else (Word("paid"), Word("gain"))
        return Table("bets", (Word("bets"), *(Word(f"lane-{name}") for name in HORSES), *totals), tuple(rows))

    def _cell(self, bets: list[Bet], state: State) -> Label:
        stake, pays = str(sum(bet.stake for bet in bets)), str(sum(bet.pays for bet in bets))
        if not bets or "odds" not in self.rules:
            return stake if bets else ""
        return Word("bet-offered" if state.offer and bets[-1] is state.offer else "bet-for", (stake, pays))

    def marks(self, before: State, move: str, after: State, seat: int | None) -> list[Mark]:
        if before.turn:
            bet = before.offer or (move != "pass" and self._read_bet(before.turn, move))
            return [Mark("move", (f"bets/{bet.seat - 1}/{bet.horse + 1}",))] if bet else []
        return [Mark("move", (place,)) for place in places_of(self.view(after, seat), move.split())]

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        bet = _BET.fullmatch(move)
        return [Mark("refused", (f"bets/{max(state.turn - 1, 0)}/{HORSES.index(bet[2]) + 1}",))] if bet else []


GAME = HorseRace
