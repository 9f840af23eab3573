"""The bets and what they pay, which the rules, the positions and the pictures all ask about."""

from kitgen.engine.cards import JOKERS, PACK, RANK, SUIT, SUIT_NAMES
from kitgen.engine.game import Malformed
from kitgen.games.common.card_game import CardGame
from kitgen.games.horse_race.state import HORSES, MOST_PAID, Bet, Position, Settings, State, first_home


class BettingGame(CardGame[State, Settings, Position]):
    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        cut = {suit: getattr(settings, f"handicap_{name}") for suit, name in SUIT_NAMES.items()}
        self.handicapped = any(cut.values())
        self.deck = tuple(card for card in PACK if RANK[card] > cut[SUIT[card]]) + JOKERS[: settings.jokers]

    def under_way(self, state: State) -> bool:
        return len(state.stock) < len(self.deck)

    def haggling(self, state: State) -> bool:
        return self.handicapped or self.under_way(state)

    def purse(self, state: State, seat: int) -> int:
        return self.settings.chips - sum(bet.stake for bet in state.bets if bet.seat == seat)

    def read_bet(self, seat: int, move: str) -> Bet:
        _, stake, horse, *asked = self.read_move(move, "bet", "bet", "haggle")
        if not all(0 < chips <= MOST_PAID for chips in (stake, *asked)):
            raise Malformed("bet", f"a stake or a return is 1 to {MOST_PAID} chips")
        return Bet(seat, HORSES.index(horse), stake, asked[0] if asked else stake * self.settings.odds)

    def paid(self, state: State, seat: int) -> int:
        """What the bettor would get back if the race ended now."""
        home = first_home(state.horses)
        bets = [bet for bet in state.bets if bet.seat == seat]
        if not home:
            return sum(bet.stake for bet in bets)
        return sum(bet.pays for bet in bets if bet.horse in home) // len(home)

    def gains(self, state: State) -> list[int]:
        bettors = range(1, self.settings.players)
        gains = [self.paid(state, seat) + self.purse(state, seat) - self.settings.chips for seat in bettors]
        return [-sum(gains), *gains]
