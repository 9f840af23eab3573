"""Horse Race: each suit is a horse. Number cards set its speed, and court cards put it in front."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from kitgen.engine.cards import JOKERS, PACK, SUIT, SUITS, is_court
from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Refused, Result, Rules, Turn
from kitgen.engine.view import Mark, View
from kitgen.games.common.card_game import added, card_moves
from kitgen.games.common.cards import SEATS, ordered
from kitgen.games.common.rules import only_if
from kitgen.games.common.seats import by_name, lead_of, leaders, replaced
from kitgen.games.horse_race import pictures, positions
from kitgen.games.horse_race.betting import BettingGame
from kitgen.games.horse_race.state import (
    BANKER,
    HORSES,
    SAMPLE_ODDS,
    Bet,
    Horse,
    Position,
    Settings,
    State,
    fastest,
    first_home,
)

_BET = f"bet {{stake:count}} {{horse:{'|'.join(HORSES)}}}"
FORMS = {
    "bet": _BET,
    "haggle": _BET + " for {return:count}",
    "pass": "pass",
    "accept": "accept",
    "decline": "decline",
    "deal": "deal {card}",
}


class HorseRace(BettingGame):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS
    player_range = (2, 6)
    options: ClassVar[Sequence[Mapping[str, object]]] = (
        {"late_bets": True},
        {"handicap_spades": 4, "handicap_hearts": 2},
        {"jokers": 2},
    )
    exhaustive = False

    @property
    def seats(self) -> tuple[str, ...]:
        return ("banker", *SEATS[: self.settings.players - 1])

    @property
    def rules(self) -> Rules:
        late = self.settings.late_bets
        return (
            *("bet", "stake", "turn-card", "speed", "front", "length", "drop", "hold", "level"),
            *("finish", "photo", "dead-heat", "payout", "winner", "late-bet" if late else "closed"),
            *only_if(late or self.handicapped, "odds"),
            *only_if(self.handicapped, "handicap"),
            *only_if(self.settings.jokers, "fall", "no-winner"),
        )

    def start(self) -> State:
        return State(self.deck, turn=1)

    def turn(self, state: State) -> Turn:
        if state.offer:
            return Turn(BANKER)
        return Turn(state.turn, Actor.CHANCE if state.turn == BANKER else Actor.PLAYER)

    def moves(self, state: State) -> Sequence[str]:
        if state.offer:
            return ["accept", "decline"]
        if state.turn == BANKER:
            return card_moves("deal", state.stock)
        horses = [name for index, name in enumerate(HORSES) if index not in state.asked]
        bets = [(stake, name) for name in horses for stake in range(1, self.purse(state, state.turn) + 1)]
        if self.haggling(state):
            haggles = [f"bet {stake} {name} for {stake * odds}" for stake, name in bets for odds in SAMPLE_ODDS]
            return [*haggles, "pass"]
        return [*(f"bet {stake} {name}" for stake, name in bets), "pass"]

    def random_move(self, state: State, random: Random) -> str:
        is_betting = state.turn != BANKER and not state.offer
        if is_betting and random.random() < (0.9 if self.under_way(state) else 0.3):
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
            return self._next_bettor(state), ("late-bet" if self.under_way(state) else "bet",)
        return self._bet(state, move)

    def result(self, state: State) -> Result | None:
        return None if state.stock else Result(leaders(self.gains(state)), "winner")

    # Betting

    def _bet(self, state: State, move: str) -> tuple[State, Rules]:
        bet = self.read_bet(state.turn, move)
        purse = self.purse(state, state.turn)
        if bet.stake > purse:
            raise Refused("stake", f"the stake is more than the {purse} that you have left")
        if bet.horse in state.asked:
            raise Refused("stake", f"you have already named {HORSES[bet.horse]} on this turn")
        state = state._replace(asked=tuple(sorted((*state.asked, bet.horse))))
        if self.haggling(state):
            return state._replace(offer=bet), ("late-bet" if self.under_way(state) else "handicap", "odds")
        if bet.pays != bet.stake * self.settings.odds:
            raise Refused("payout", f"a bet before the race pays {self.settings.odds} times its stake")
        return self._carry_on(state._replace(bets=(*state.bets, bet))), ("bet",)

    def _answer(self, state: State, offer: Bet, move: str) -> tuple[State, Rules]:
        self.read_move(move, "odds", "accept", "decline")
        bets = (*state.bets, offer) if move == "accept" else state.bets
        return self._carry_on(state._replace(bets=bets, offer=None)), ("odds",)

    def _carry_on(self, state: State) -> State:
        may_bet_again = self.purse(state, state.turn) and len(state.asked) < len(HORSES)
        return state if may_bet_again else self._next_bettor(state)

    def _next_bettor(self, state: State) -> State:
        later = range(state.turn + 1, self.settings.players)
        return state._replace(turn=next((seat for seat in later if self.purse(state, seat)), BANKER), asked=())

    # The race

    def _turn_card(self, state: State, move: str) -> tuple[State, Rules]:
        verb, named, *_ = self.read_move(move, "turn-card", "deal", "bet", "haggle")
        if verb != "deal":
            raise Refused("late-bet" if self.settings.late_bets else "closed", "betting is closed")
        if named in PACK and named not in self.deck:
            raise Refused("handicap", f"{named} was taken out before the race")
        card, stock = self.read_deal(move, state.stock, "turn-card")
        state = state._replace(stock=stock, dropped=())
        if card in JOKERS:
            state = state._replace(spent=added(state.spent, card), dropped=(card,))
            state = self._set_back(state, fastest(state.horses))
            rules: Rules = ("turn-card", "fall")
        else:
            state, rules = self._run(state, card)
        quickest = fastest(state.horses)
        slower = [index for index, horse in enumerate(state.horses) if horse.courts and index not in quickest]
        state = self._set_back(state, slower)
        for index in slower:
            rule = "hold" if state.horses[index].courts else "drop"
            if rule not in rules:
                rules += (rule,)
        rules += only_if(len(quickest) > 1, "level")
        if not stock:
            return state, rules + self._finish(state)
        if self.settings.late_bets:
            state = self._next_bettor(state)
        return state, rules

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
            horses = replaced(state.horses, index, Horse(number, courts[:-1]))
            lost = courts[-1:]
            state = state._replace(horses=horses, spent=added(state.spent, *lost), dropped=state.dropped + lost)
        return state

    def _finish(self, state: State) -> Rules:
        home = first_home(state.horses)
        if not home:
            return ("no-winner", "winner")
        in_front = [horse for horse in state.horses if horse.courts]
        close = ("dead-heat",) if len(home) > 1 else only_if(len(in_front) > 1, "photo")
        is_backed = any(bet.horse in home for bet in state.bets)
        return ("finish", *close, *only_if(is_backed, "payout"), "winner")

    # Positions and pictures

    def load(self, position: Position) -> State:
        return positions.load(self, position)

    def position(self, state: State) -> Position:
        return positions.written(self, state)

    def facts(self, state: State) -> dict[str, Any]:
        bettors = range(1, self.settings.players)
        horses = dict(zip(HORSES, state.horses, strict=True))
        return {
            "speed": {name: horse.speed for name, horse in horses.items()},
            "lengths": {name: len(horse.courts) - 1 for name, horse in horses.items() if horse.courts},
            "leading": [HORSES[index] for index in first_home(state.horses)],
            "staked": by_name(self.seats[1:], (self.settings.chips - self.purse(state, seat) for seat in bettors)),
            "paid": {} if state.stock else by_name(self.seats[1:], (self.paid(state, seat) for seat in bettors)),
            "gain": {} if state.stock else by_name(self.seats, self.gains(state)),
        }

    def census(self, state: State) -> Hashable:
        on_track = [card for horse in state.horses for card in horse.number + horse.courts]
        return ordered((*state.stock, *state.spent, *on_track))

    def invent(self, random: Random) -> Position:
        return positions.invent(self, random)

    def merit(self, state: State, seat: int) -> float:
        # The nearer the finish, the more the horse that leads now is worth above an even chance.
        certainty = 1 / (1 + len(state.stock) / 6)
        home = first_home(state.horses)
        even_chance = 1 / len(HORSES)
        worth = [0.0] * self.settings.players
        for bet in state.bets:
            as_leader = certainty / len(home) if bet.horse in home else 0
            chance = as_leader + (1 - certainty) * even_chance if home else even_chance
            worth[bet.seat] += chance * bet.pays - bet.stake
        worth[BANKER] = -sum(worth)
        return lead_of(worth, seat)

    def view(self, state: State, seat: int | None) -> View:
        return pictures.view(self, state)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        if before.turn != BANKER:
            if move == "pass":
                return []
            bet = before.offer or self.read_bet(before.turn, move)
            return [Event("placed", (pictures.bet_place(bet.seat, bet.horse),))]
        events = [Event("placed", self.read_move(move, "turn-card")[1:])]
        if lost := tuple(filter(is_court, after.dropped)):
            events.append(Event("captured", lost, name="set-back"))
        gains = () if after.stock else enumerate(self.gains(after))
        return events + [Event("scored", (), seat, gain, name="chips") for seat, gain in gains if gain > 0]

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        horses = self.move_notation.parse(move).named("choice")
        bettor = 1 if state.turn == BANKER else state.turn
        return [Mark("refused", (pictures.bet_place(bettor, HORSES.index(horse)),)) for horse in horses]


GAME = HorseRace
