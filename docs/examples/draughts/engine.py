"""English draughts. The board comes from game.yaml, and numbers its dark squares from 1 to 32."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from kitgen.engine.events import Event
from kitgen.engine.game import Game, Impossible, Record, Refused, Result, Turn
from kitgen.engine.view import OnBoard, Piece

BLACK, WHITE = 0, 1
FORMS = {"step": "{from:place}-{to:place}", "jump": "{from:place}x{to:place}x..."}
MEN = 12
FORWARD = (("SW", "SE"), ("NW", "NE"))
KING_ROW = (("29", "30", "31", "32"), ("1", "2", "3", "4"))
# Each sign of a written position, as a seat and whether the piece is a king.
SIGNS = {"B": (BLACK, False), "W": (WHITE, False), "BK": (BLACK, True), "WK": (WHITE, True)}


class Settings(Record, frozen=True):
    quiet_limit: Annotated[int, Meta(ge=1, le=100)] = 40


class Position(Record, frozen=True):
    board: str | list[str]
    turn: str = "black"
    quiet: Annotated[int, Meta(ge=0)] = 0


class State(NamedTuple):
    pieces: tuple[frozenset[str], frozenset[str]]
    kings: frozenset[str]
    turn: int
    taken: int = 0
    quiet: int = 0


class Draughts(Game):
    settings_type = Settings
    position_type = Position
    seats = ("black", "white")
    rules = ("step", "jump", "chain", "must-jump", "crown", "king", "no-move", "quiet")
    move_forms = FORMS

    def start(self):
        squares = self.board.names
        return State((frozenset(squares[:MEN]), frozenset(squares[-MEN:])), frozenset(), BLACK)

    def turn(self, state):
        return Turn(state.turn)

    def directions(self, state, start):
        return self.board.directions if start in state.kings else FORWARD[state.turn]

    def empty(self, state, square):
        return square is not None and square not in state.pieces[BLACK] and square not in state.pieces[WHITE]

    def steps(self, state):
        """Yields the path of each plain move, were no jump compulsory."""
        for start in sorted(state.pieces[state.turn], key=int):
            for direction in self.directions(state, start):
                end = self.board.step(start, direction)
                if self.empty(state, end):
                    yield start, end

    def jumps(self, state):
        """The path of each whole chain of jumps, with the squares that it jumps over."""
        starts = sorted(state.pieces[state.turn], key=int)
        return {path: jumped for start in starts for path, jumped in self.chains(state, (start,), ()) if jumped}

    def chains(self, state, path, jumped):
        """Yields each way to finish a chain. A man stays a man throughout, so it stops on the far row."""
        finished = True
        for direction in self.directions(state, path[0]):
            over = self.board.step(path[-1], direction)
            if over in state.pieces[1 - state.turn] and over not in jumped:
                landing = self.board.step(over, direction)
                if self.empty(state, landing) or landing == path[0]:
                    finished = False
                    yield from self.chains(state, (*path, landing), (*jumped, over))
        if finished:
            yield path, jumped

    def moves(self, state):
        return ["x".join(path) for path in self.jumps(state)] or ["-".join(path) for path in self.steps(state)]

    def attempts(self, state):
        return ["-".join(path) for path in self.steps(state)]

    def apply(self, state, move):
        jumps = self.jumps(state)
        match self.read_move(move, "step"):
            case "step", start, end:
                if (start, end) not in self.steps(state):
                    raise Refused("step", "your piece steps to the next empty dark square, and a man only forwards")
                if jumps:
                    raise Refused("must-jump", f"you must jump: {' or '.join(self.moves(state))}")
                return self.moved(state, (start, end), ())
            case "jump", start, landings:
                path = self.whole_path((start, *landings), jumps)
                return self.moved(state, path, jumps[path])

    def whole_path(self, written, jumps):
        """The chain that is meant. As in books, its two ends will do if no other chain has them."""
        if written in jumps:
            return written
        meant = [path for path in jumps if (path[0], path[-1]) == written]
        if len(meant) == 1:
            return meant[0]
        if meant:
            raise Refused("chain", "two chains have these ends, so name each square on which the piece lands")
        if any(path[: len(written)] == written for path in jumps):
            raise Refused("chain", "the piece must jump on while it can")
        raise Refused("jump", "your piece jumps an enemy next to it on to an empty square, and a man only forwards")

    def moved(self, state, path, jumped):
        seat, start, end = state.turn, path[0], path[-1]
        is_king = start in state.kings
        crowned = not is_king and end in KING_ROW[seat]
        own = state.pieces[seat] - {start} | {end}
        other = state.pieces[1 - seat].difference(jumped)
        kings = state.kings.difference(jumped, [start])
        if is_king or crowned:
            kings |= {end}
        quiet = state.quiet + 1 if is_king and not jumped else 0
        pieces = (own, other) if seat == BLACK else (other, own)
        after = State(pieces, kings, 1 - seat, state.taken + len(jumped), quiet)

        rules, events = ["jump" if jumped else "step"], [Event("moved", path)]
        if jumped:
            events.append(Event("captured", jumped, seat))
        if len(jumped) > 1:
            rules.append("chain")
        if is_king:
            rules.append("king")
        if crowned:
            rules.append("crown")
            events.append(Event("promoted", (end,)))
        if result := self.result(after):
            rules.append(result.rule)
        return after, tuple(rules), events

    def result(self, state):
        if not any(self.steps(state)) and not self.jumps(state):
            return Result((1 - state.turn,), "no-move")
        return Result((), "quiet") if state.quiet >= 2 * self.settings.quiet_limit else None

    def merit(self, state, seat):
        """A king is worth a man and a half."""
        worth = [2 * len(pieces) + len(pieces & state.kings) for pieces in state.pieces]
        return worth[seat] - worth[1 - seat]

    def load(self, position):
        pieces, kings = (set(), set()), set()
        for square, sign in self.board.read(position.board).items():
            if sign not in SIGNS:
                raise Impossible(f"a square holds B or W for a man, BK or WK for a king, or a dot, not {sign}")
            seat, is_king = SIGNS[sign]
            pieces[seat].add(square)
            if is_king:
                kings.add(square)
            elif square in KING_ROW[seat]:
                raise Impossible(f"the man on {square} would have been crowned")
        black, white = (frozenset(squares) for squares in pieces)
        if max(len(black), len(white)) > MEN:
            raise Impossible(f"each player has {MEN} pieces")
        taken = 2 * MEN - len(black) - len(white)
        return State((black, white), frozenset(kings), self.seat_named(position.turn), taken, position.quiet)

    def position(self, state):
        signs = {meaning: sign for sign, meaning in SIGNS.items()}
        cells = {square: signs[seat, square in state.kings] for seat in (BLACK, WHITE) for square in state.pieces[seat]}
        return Position(self.board.write(cells), self.seats[state.turn], state.quiet)

    def view(self, state, seat):
        pieces = {}
        for owner in (BLACK, WHITE):
            for square in sorted(state.pieces[owner], key=int):
                is_king = square in state.kings
                pieces[square] = Piece("stone", owner, "king" if is_king else "", name="king" if is_king else "man")
        return (OnBoard(self.board, pieces),)

    def census(self, state):
        return len(state.pieces[BLACK]) + len(state.pieces[WHITE]) + state.taken


GAME = Draughts
