"""The table as a player sees it."""

from kitgen.engine.cards import JOKERS, SUIT, SUITS
from kitgen.engine.view import Band, Label, Piece, Row, Table, View, Word
from kitgen.games.common.cards import pieces
from kitgen.games.horse_race.betting import BettingGame
from kitgen.games.horse_race.state import BANKER, HORSES, Bet, State


def view(game: BettingGame, state: State) -> View:
    lanes = []
    for name, suit, (number, courts) in zip(HORSES, SUITS, state.horses, strict=True):
        lost = tuple(Piece("card", face=card, note=Word("lost")) for card in state.dropped if SUIT[card] == suit)
        if cards := pieces(number + courts) + lost:
            lanes.append(Band((Row(name, "", cards),), Word(f"lane-{name}")))
    if jokers := [card for card in state.dropped if card in JOKERS]:
        lanes.append(Band((Row("fall", "", pieces(jokers)),), Word("lane-fall")))
    if state.bets or state.turn != BANKER or not lanes:
        return Band(tuple(lanes)), _slip(game, state)
    return (Band(tuple(lanes)),) if jokers or len(lanes) > 2 else tuple(lanes)


def bet_place(seat: int, horse: int) -> str:
    """A cell of the slip during the race, when the banker has no row. The first column holds the names."""
    return f"bets/{seat - 1}/{horse + 1}"


def _slip(game: BettingGame, state: State) -> Table:
    """The bets by player and horse, with what they come to once the race is over."""
    bets = (*state.bets, state.offer) if state.offer else state.bets
    gains = game.gains(state)
    rows = []
    for seat, name in enumerate(game.seats):
        own = [bet for bet in bets if bet.seat == seat]
        cells = [_cell(game, [bet for bet in own if bet.horse == horse], state) for horse in range(len(HORSES))]
        if not state.stock:
            paid = "" if seat == BANKER else str(game.paid(state, seat))
            rows.append((Word(name), *cells, paid, _signed(gains[seat])))
        elif seat != BANKER:
            rows.append((Word(name), *cells, str(game.purse(state, seat))))
    totals = (Word("chips-left"),) if state.stock else (Word("paid"), Word("gain"))
    return Table("bets", (Word("bets"), *(Word(f"lane-{name}") for name in HORSES), *totals), tuple(rows))


def _signed(gain: int) -> str:
    return f"{gain:+d}".replace("-", "−") if gain else "0"


def _cell(game: BettingGame, bets: list[Bet], state: State) -> Label:
    if not bets:
        return ""
    stake = str(sum(bet.stake for bet in bets))
    if "odds" not in game.rules:
        return stake
    pays = str(sum(bet.pays for bet in bets))
    return Word("bet-offered" if bets[-1] is state.offer else "bet-for", (stake, pays))
