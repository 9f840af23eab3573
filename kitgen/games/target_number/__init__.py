"""Target Number: lay cards on a grid, and take any line whose numbers you can work into the target."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from kitgen.engine.cards import PACK, is_court
from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Impossible, Malformed, Refused, Result, Rules, Turn
from kitgen.engine.view import Band, Mark, Row, Table, Tally, View, Word, Zone
from kitgen.games.common.bitboard import OPPOSITE, board_of, each
from kitgen.games.common.card_game import CardGame, card_moves
from kitgen.games.common.cards import SEATS, ordered, pieces, read_cards, rest_of
from kitgen.games.common.rules import with_ending
from kitgen.games.common.seats import by_name, lead_of, leaders, replaced
from kitgen.games.target_number import sums
from kitgen.games.target_number.state import Claim, Line, Position, Settings, State
from kitgen.games.target_number.tableau import Tableau

_ASK = "?"  # in place of a sum: let the engine find one
FORMS = {
    "deal": "deal {card}",
    "lay": "{place}",
    "claim": "claim {from:place}-{to:place} {sum}",
    "end": "end",
}


class TargetNumber(CardGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS
    player_range = (2, 6)
    options: ClassVar[Sequence[Mapping[str, object]]] = (
        {"also": "10, 82"},
        {"operators": "+-", "target": 10},
        {"courts": True},
    )
    exhaustive = False  # `moves` gives one sum for each line that can be claimed

    def __init__(self, edition: str, settings: Settings) -> None:
        super().__init__(edition, settings)
        signs = set(sums.typed(settings.operators)) - set(" ,")
        if not signs or signs - set(sums.OPERATORS):
            raise Impossible(f"setting 'operators' is '{settings.operators}', but takes only + - * and /")
        self.operators = "".join(sign for sign in sums.OPERATORS if sign in signs)
        self.targets = tuple(dict.fromkeys([settings.target, *map(int, settings.also.replace(",", " ").split())]))
        self.deck = (*(card for card in PACK if settings.courts or not is_court(card)), "JOKER")
        self.board = board_of(settings.size)

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: self.settings.players]

    @property
    def rules(self) -> Rules:
        chosen = {
            "targets": len(self.targets) > 1,
            "operators": self.operators != sums.OPERATORS,
            "courts": self.settings.courts,
        }
        lines = ("line", "whole-line", "new-card", "several", "take", "no-claim")
        working = ("sum", "order", "plain", "fractions", "joker")
        return ("draw", "lay", *lines, *working, "deck-out", "grid-full", *(rule for rule, on in chosen.items() if on))

    def place_names(self) -> Iterable[str]:
        return self.board.point

    def start(self) -> State:
        return State(self.deck, ((),) * len(self.seats))

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, Actor.PLAYER if state.drawn or state.laid else Actor.CHANCE)

    def result(self, state: State) -> Result | None:
        return state.result

    def moves(self, state: State) -> Sequence[str]:
        if state.drawn:
            return self.board.names(self.board.all ^ state.occupied())
        if not state.laid:
            return card_moves("deal", state.stock)
        found = [(line, self._solve(state.numbers(line))) for line in self._unclaimed(state)]
        return [*(f"claim {self._name(line)} {text}" for line, text in found if text), "end"]

    def moves_begun(self, state: State, entered: Sequence[str]) -> Iterable[str]:
        """Every line from either end, and not only those that have a sum: finding out is the game."""
        if not state.laid:
            return self.moves(state)
        names = [self._name(way) for line in self._unclaimed(state) for way in (line, line[::-1])]
        return [*(f"claim {name} {_ASK}" for name in names), "end"]

    def _unclaimed(self, state: State) -> list[Line]:
        claimed = [claim.line for claim in state.claims]
        return [line for line in self._lines(state, state.laid) if line not in claimed]

    def attempts(self, state: State) -> Iterable[str]:
        yield from self.moves(state)
        yield from self.board.names(state.occupied())
        if not state.laid:
            return
        for place in each(state.occupied()):
            for line in self._lines(state, place):
                numbers = [str(number) for number in state.numbers(line)]
                texts = [*(sign.join(numbers) for sign in "+*/"), "-" + "+".join(numbers), "+".join(sorted(numbers))]
                yield from (f"claim {self._name(line)} {text}" for text in texts)
                yield f"claim {self._name(line[1:])} {'+'.join(numbers[1:])}"

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        if not (state.drawn or state.laid):
            card, stock = self.read_deal(move, state.stock, "draw")
            return state._replace(drawn=card, stock=stock), ("draw",)
        if state.drawn:
            return self._lay(state, state.drawn, self.read_move(move, "lay", "lay")[1])
        verb, *claim = self.read_move(move, "sum", "claim", "end")
        if verb == "end":
            return self._end_turn(state, ("take",) if state.claims else ("no-claim",))
        start, end, stated = claim
        return self._claim(state, self._line(state, self.board.point[start], self.board.point[end]), stated)

    def _name(self, line: Line) -> str:
        return f"{self.board.name[line[0]]}-{self.board.name[line[-1]]}"

    def _lay(self, state: State, card: str, name: str) -> tuple[State, Rules]:
        place = self.board.point[name]
        if place & state.occupied():
            raise Refused("lay", f"{name} is not empty")
        after = state._replace(cards=tuple(sorted((*state.cards, (place, card)))), drawn=None, laid=place)
        if self._lines(after, place):
            return after, ("lay",)
        return self._end_turn(after, ("lay",))

    def _lines(self, state: State, place: int) -> list[Line]:
        """The unbroken lines of two cards or more through a place, each from its left end, or its top."""
        occupied = state.occupied()
        lines = []
        for way in ("E", "S", "SE", "NE"):
            run = place | self.board.run(place, way, occupied) | self.board.run(place, OPPOSITE[way], occupied)
            if run != place:
                lines.append(tuple(sorted(each(run), reverse="S" in way)))
        return lines

    def _line(self, state: State, start: int, end: int) -> Line:
        """The line that a claim names by its ends."""
        way = self.board.direction(start, end)
        if not way or not start & state.occupied() or not end & self.board.run(start, way, state.occupied()):
            raise Refused("line", "a line is two or more cards with no gap, along a row, a column or a diagonal")
        line = next(line for line in self._lines(state, start) if end in line)
        if state.laid not in line:
            raise Refused("new-card", "a line can be claimed only if it holds the card just laid")
        if {start, end} != {line[0], line[-1]}:
            raise Refused("whole-line", f"the whole line, {self._name(line)}, must be used")
        if any(claim.line == line for claim in state.claims):
            raise Refused("several", f"{self._name(line)} is already claimed")
        return line

    def _solve(self, numbers: sums.Numbers) -> str | None:
        for target in self.targets:
            for way in (numbers, numbers[::-1]):
                if text := sums.solve(way, target, self.operators):
                    return text
        return None

    def _claim(self, state: State, line: Line, stated: str) -> tuple[State, Rules]:
        numbers = state.numbers(line)
        wanted = " or ".join(map(str, self.targets))
        text = self._solve(numbers) if stated == _ASK else stated
        if text is None:
            raise Refused("sum", f"no sum of {self._name(line)} makes {wanted}")
        try:
            worked = sums.read_sum(text)
        except sums.LoneSign as error:
            raise Refused("plain", str(error)) from None
        except sums.NoSum as error:
            raise Malformed("sum", str(error)) from None
        _check_numbers(worked.numbers, numbers)
        if worked.operators - set(self.operators):
            raise Refused("operators", f"this game allows only {' '.join(self.operators)}")
        if worked.value is None:
            raise Refused("fractions", "nothing can be divided by zero")
        if worked.value not in self.targets:
            raise Refused("sum", f"the sum makes {worked.value}, not {wanted}")
        acted = {
            "order": worked.numbers != numbers,
            "fractions": worked.fractional,
            "joker": 0 in numbers,
            "several": bool(state.claims),
            "targets": worked.value != self.settings.target,
            "operators": self.operators != sums.OPERATORS,
            "courts": max(numbers) > 10,
        }
        claim = Claim(line, "".join(sums.typed(text).split()), int(worked.value))
        rules = ("line", "sum", *(rule for rule, on in acted.items() if on))
        return state._replace(claims=(*state.claims, claim)), rules

    def _end_turn(self, state: State, rules: Rules) -> tuple[State, Rules]:
        claimed = state.claimed()
        taken = tuple(card for place, card in state.cards if place in claimed)
        won = replaced(state.won, state.turn, ordered(state.won[state.turn] + taken))
        left = tuple((place, card) for place, card in state.cards if place not in claimed)
        after = self._judge(State(state.stock, won, left, (state.turn + 1) % len(won)))
        return after, with_ending(rules, after.result)

    def _judge(self, state: State) -> State:
        if state.stock and state.occupied() != self.board.all:
            return state
        winners = leaders([len(cards) for cards in state.won])
        return state._replace(result=Result(winners, "grid-full" if state.stock else "deck-out"))

    # Positions and pictures

    def load(self, position: Position) -> State:
        cells = self.board.cells(position.board)
        won = self.read_piles(position.won)
        drawn = read_cards([position.drawn]) if position.drawn else ()
        stock = rest_of(self.deck, read_cards(cells.values()), drawn, *won)
        cards = tuple(sorted(cells.items()))
        state = State(stock, won, cards, self.seat_named(position.turn), drawn[0] if drawn else None)
        if drawn and (position.laid or state.occupied() == self.board.all):
            raise Impossible("a card is drawn only at the start of a turn, while the grid has room", "draw")
        if not position.laid and not position.claims:
            return state if drawn else self._judge(state)
        state = state._replace(laid=self.board.point.get(self.spell(position.laid or ""), 0))
        if not state.laid & state.occupied():
            raise Impossible("`laid` must name the square of the card just laid", "new-card")
        try:
            for claim in position.claims:
                state = self.apply(state, self.spell(f"claim {claim}"))[0]
        except Refused as refusal:
            raise Impossible(f"a claim does not hold: {refusal}", refusal.rule) from None
        return state

    def position(self, state: State) -> Position:
        return Position(
            turn=SEATS[state.turn],
            board=self.board.rows(dict(state.cards)),
            won=by_name(self.seats, map(list, state.won)),
            drawn=state.drawn,
            laid=self.board.name.get(state.laid),
            claims=[f"{self._name(claim.line)} {claim.text}" for claim in state.claims],
        )

    def facts(self, state: State) -> dict[str, Any]:
        return {
            "cards": by_name(self.seats, map(len, state.won)),
            "stock": len(state.stock),
            "sums": [claim.equation() for claim in state.claims],
            "claimed": len(state.claimed()),
        }

    def census(self, state: State) -> Hashable:
        piles = (state.stock, *state.won, [card for _, card in state.cards], [state.drawn] if state.drawn else [])
        return ordered(card for pile in piles for card in pile)

    def invent(self, random: Random) -> Position:
        cards = random.sample(self.deck, len(self.deck))
        places = list(self.board.name)
        if len(places) < len(cards) and random.random() < 0.3:  # a grid that one more card fills
            laid = dict(zip(random.sample(places, len(places) - 1), cards[1:], strict=False))
            return Position(board=self.board.rows(laid), drawn=cards[0])
        places = [place for place in places if max(self.board.place(place)) < 3]  # so that lines form and stay short
        count = random.choice((3, 5, 7))
        laid = dict(zip(random.sample(places, count), cards, strict=False))
        won = cards[count + 1 :] if random.random() < 0.1 else []
        rows = self.board.rows(laid)
        piles = {"a": won[::2], "b": won[1::2]}
        if random.random() < 0.6:
            return Position(board=rows, won=piles, laid=self.board.name[random.choice(list(laid))])
        return Position(board=rows, won=piles, drawn=cards[count])

    def merit(self, state: State, seat: int) -> float:
        scores = [len(cards) for cards in state.won]
        scores[state.turn] += len(state.claimed())
        return lead_of(scores, seat)

    def view(self, state: State, seat: int | None) -> View:
        cards = tuple((self.board.name[place], card) for place, card in state.cards)
        grid = Tableau(self.board.size, cards, margin=1 if state.drawn else 0)
        tallies: list[Zone] = []
        if len(self.targets) > 1 or not state.claims:  # a claim's equation shows a single target
            tallies.append(Tally("target", Word("target"), ", ".join(map(str, self.targets))))
        tallies += [
            Tally(f"won-{name}", Word(name), str(len(won)))
            for name, won in zip(self.seats, state.won, strict=True)
            if won
        ]
        if len(state.stock) < 2:
            tallies.append(Tally("stock", Word("stock"), str(len(state.stock))))
        table = Band((grid, Row("drawn", Word("drawn"), pieces([state.drawn])))) if state.drawn else grid
        if not state.claims:
            return table, Band(tuple(tallies))
        claims = Table("claims", (), tuple((self._name(claim.line), claim.equation()) for claim in state.claims))
        return (table, claims, Band(tuple(tallies))) if tallies else (table, claims)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        events = [Event("placed", (move,))] if before.drawn else []
        if len(after.claims) > len(before.claims):
            events.append(Event("noted", tuple(self.board.name[place] for place in after.claims[-1].line)))
        if won := len(after.won[before.turn]) - len(before.won[before.turn]):
            events.append(Event("scored", (), before.turn, won, name="cards"))
        return events

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        return [Mark("refused", (name,)) for name in self.move_notation.parse(move).named("place")]


def _check_numbers(used: sums.Numbers, line: sums.Numbers) -> None:
    """Raises `Refused` unless a sum uses the line's numbers, read from one of its ends."""
    ways = line, line[::-1]
    if used in ways:
        return
    listed = ", ".join(map(str, line))
    if sorted(used) == sorted(line):
        raise Refused("order", f"the numbers must keep their order, {listed}, read from either end")
    if _digits(used) in map(_digits, ways):
        raise Refused("plain", "cards cannot be joined into one number")
    raise Refused("sum", f"the sum must use each of {listed} once, and nothing else")


def _digits(numbers: sums.Numbers) -> str:
    return "".join(map(str, numbers))


GAME = TargetNumber
