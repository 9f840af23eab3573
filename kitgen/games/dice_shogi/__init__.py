"""Dice Shogi: four rolled dice are an army, and each face moves in its own way."""

import re
from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Any

from kitgen.engine.events import Event
from kitgen.engine.game import Actor, Impossible, Refused, Result, Rules, Turn
from kitgen.engine.view import Band, Grid, Mark, Piece, Row, Tally, View, Word, Zone
from kitgen.games.common.bitboard import each
from kitgen.games.common.dice import FACES, roll_weights
from kitgen.games.common.rules import with_ending
from kitgen.games.common.seats import sole_leader
from kitgen.games.common.stones import BLACK, COLOURS, WHITE, ByColour, StoneGame, by_colour, revisit, with_amount
from kitgen.games.dice_shogi import muster
from kitgen.games.dice_shogi.pieces import (
    ARCHER,
    NAMES,
    ROOK,
    bowshot,
    camp,
    facing_shields,
    near_rows,
    promoted,
    reach,
)
from kitgen.games.dice_shogi.state import ARMY, Position, Reserves, Settings, State

_CELL = re.compile(r"[XO][1-6]")
_WORTH = (0, 14, 12, 12, 11, 10, 11)  # by face; numbers decide a stalled game, so no die is worth much less
FORMS = {
    "roll": "roll {dice}",
    "keep": "keep",
    "reroll": "reroll",
    "deploy": "{die}@{place}",
    "move": "{from:place}-{to:place}",
    "shoot": "{from:place}:{to:place}",
    "pass": "pass",
}


class DiceShogi(StoneGame[State, Settings, Position]):
    settings_type = Settings
    position_type = Position
    move_forms = FORMS
    overlays = ("camps",)

    @property
    def rules(self) -> Rules:
        playing = ("move", "capture", "truce", "pass", *NAMES[1:], "shot", "shield-front")
        promoting = ("promotion", "full-circle", "archer-promotion")
        return (*muster.RULES, *playing, *promoting, "wipe-out", "repetition", "stall")

    def start(self) -> State:
        return State()

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, Actor.CHANCE if state.phase in muster.ROLLED else Actor.PLAYER)

    def weights(self, state: State) -> Sequence[float]:
        return roll_weights(muster.ROLLED[state.phase])

    def moves(self, state: State) -> Sequence[str]:
        if state.phase != "play":
            return muster.moves(self.board, state)
        board, own, enemy = self.board, state.stones[state.turn], state.stones[1 - state.turn]
        prey = 0 if state.truce else enemy
        moves: list[str] = []
        for square in each(own):
            face, name = state.face(square), board.name[square]
            barred = own | (enemy ^ prey) | facing_shields(board, state, square)
            moves += [f"{name}-{end}" for end in board.names(reach(board, face, square, own | enemy) & ~barred)]
            if face == ARCHER:
                moves += [f"{name}:{end}" for end in board.names(bowshot(board, square) & prey)]
        return moves or ["pass"]

    def attempts(self, state: State) -> Iterable[str]:
        if state.phase != "play":
            return [*self.moves(state), "reroll", *(f"{face}@{name}" for face in FACES for name in self.board.point)]
        starts = self.board.names(state.stones[state.turn])
        return [*(f"{start}{sign}{end}" for start in starts for sign in "-:" for end in self.board.point), "pass"]

    def apply(self, state: State, move: str) -> tuple[State, Rules]:
        if state.phase != "play":
            return muster.apply(self, self.board, state, move, self.settings.rerolls)
        if move == "pass":
            if self.moves(state) != ["pass"]:
                raise Refused("pass", "a player who can move may not pass")
            return self._end_turn(state, ("pass",))
        form, origin, target = self.read_move(move, "move", "move", "shoot")
        start, end = self.board.point[origin], self.board.point[target]
        if not start & state.stones[state.turn]:
            raise Refused("move", f"{COLOURS[state.turn]} has no die on {origin}")
        after, rules = self._shoot(state, start, end) if form == "shoot" else self._move(state, start, end)
        if end & state.stones[1 - state.turn]:
            if state.truce:
                raise Refused("truce", "nothing can be captured on a player's first move")
            after = after._replace(prisoners=with_amount(state.prisoners, state.turn, 1))
            rules += ("capture",)
        return self._end_turn(after, rules)

    def _move(self, state: State, start: int, end: int) -> tuple[State, Rules]:
        board, seat, face = self.board, state.turn, state.face(start)
        if not end & reach(board, face, start, sum(state.stones)):
            raise Refused(NAMES[face], f"the {NAMES[face]} on {board.name[start]} cannot reach {board.name[end]}")
        if end & state.stones[seat]:
            raise Refused("move", f"{COLOURS[seat]} already has a die on {board.name[end]}")
        if end & facing_shields(board, state, start):
            raise Refused("shield-front", f"the shield on {board.name[end]} cannot be captured from its front")
        rules: Rules = ("move", NAMES[face])
        far_row = near_rows(board, 1 - seat, 1)
        if end & far_row and (face == ARCHER or not start & far_row):
            rules += ({ARCHER: "archer-promotion", ROOK: "full-circle"}.get(face, "promotion"),)
            face = promoted(face)
        return state.with_die(start, seat, 0).with_die(end, seat, face), rules

    def _shoot(self, state: State, start: int, end: int) -> tuple[State, Rules]:
        if state.face(start) != ARCHER:
            raise Refused("shot", "only an archer can shoot")
        if not end & bowshot(self.board, start) & state.stones[1 - state.turn]:
            raise Refused("shot", "an archer shoots an enemy exactly two squares away along its row or file")
        return state.with_die(end, state.turn, 0), ("shot",)

    def _end_turn(self, state: State, rules: Rules) -> tuple[State, Rules]:
        state = state._replace(turn=1 - state.turn, truce=max(0, state.truce - 1), quiet=state.quiet + 1)
        if "capture" in rules:
            state = state._replace(quiet=0, seen=())
        after = self._judged(state)
        return after, with_ending(rules, after.result)

    def _judged(self, state: State) -> State:
        """Note the position at the start of a turn, and see whether it ends the game."""
        seen, third = revisit(state.seen, (state.stones, state.faces, state.turn))
        if not all(state.stones):
            rule = "wipe-out"
        elif third:
            rule = "repetition"
        elif state.quiet >= self.settings.stall:
            rule = "stall"
        else:
            return state._replace(seen=seen)
        return state._replace(result=Result(sole_leader([own.bit_count() for own in state.stones]), rule))

    # Positions and pictures

    def load(self, position: Position) -> State:
        state = State(
            turn=COLOURS.index(position.turn),
            prisoners=position.prisoners.pair(),
            phase=position.phase,
            reserves=(tuple(sorted(position.reserves.black)), tuple(sorted(position.reserves.white))),
            rerolled=position.rerolled,
            roll_off=position.roll_off,
            truce=position.truce,
            quiet=position.quiet,
        )
        for square, cell in self.board.cells(position.board).items():
            if not _CELL.fullmatch(cell):
                raise Impossible(f"{self.board.name[square]} holds '{cell}'; a square is X1 to X6, O1 to O6 or .")
            state = state.with_die(square, "XO".index(cell[0]), int(cell[1]))
        muster.verify(state, self.settings.rerolls)
        if state.phase != "play":
            return state
        if not any(state.stones):
            raise Impossible("the board has no dice on it", "wipe-out")
        return self._judged(state)

    def position(self, state: State) -> Position:
        return Position(
            turn=COLOURS[state.turn],
            board=self.board.rows({square: f"{'XO'[seat]}{face}" for square, seat, face in _dice(state)}),
            prisoners=ByColour.of(state.prisoners),
            phase=state.phase,
            reserves=Reserves(black=state.reserves[BLACK], white=state.reserves[WHITE]),
            rerolled=state.rerolled,
            roll_off=state.roll_off,
            truce=state.truce,
            quiet=state.quiet,
        )

    def facts(self, state: State) -> dict[str, Any]:
        return {
            "dice": by_colour(own.bit_count() for own in state.stones),
            "totals": by_colour(map(sum, state.reserves)),
        }

    def census(self, state: State) -> Hashable:
        if state.phase in ("roll", "choose"):
            return ARMY, ARMY
        return tuple(
            state.stones[seat].bit_count() + len(state.reserves[seat]) + state.prisoners[1 - seat]
            for seat in (BLACK, WHITE)
        )

    def invent(self, random: Random) -> Position:
        if random.random() < 0.1:
            army = tuple(random.choices(range(1, 7), k=ARMY))
            reserves = Reserves(black=army, white=army)
            return Position(board=self.board.rows({}), turn="white", phase="choose", reserves=reserves)
        if random.random() < 0.05:  # the one way to have no move: archers shut in by a die that they cannot yet take
            cells = ["X4"] * ARMY + ["O1"] + [f"O{random.choice(FACES)}" for _ in range(ARMY - 1)]
            second_row = camp(self.board, BLACK) ^ near_rows(self.board, BLACK, 1)
            squares = list(each(second_row))[: ARMY + 1]
            squares += random.sample([*each(camp(self.board, WHITE))], ARMY - 1)
            return Position(board=self.board.rows(dict(zip(squares, cells, strict=True))), truce=1)
        counts = random.randint(1, ARMY), random.randint(1, ARMY)
        sides = "X" * counts[BLACK] + "O" * counts[WHITE]
        cells = [side + random.choice(FACES) for side in sides]
        dice = dict(zip(random.sample(list(self.board.name), len(cells)), cells, strict=True))
        return Position(
            board=self.board.rows(dice),
            turn=random.choice(COLOURS),
            prisoners=ByColour(black=ARMY - counts[WHITE], white=ARMY - counts[BLACK]),
            truce=2 if counts == (ARMY, ARMY) else 0,
            quiet=random.choice((0, 0, 0, self.settings.stall - 1)),
        )

    def merit(self, state: State, seat: int) -> float:
        if state.phase in ("roll", "choose"):
            return 0.0
        worth = [sum(_WORTH[face] for face in faces) for faces in state.reserves]
        for _, owner, face in _dice(state):
            worth[owner] += _WORTH[face]
        return (worth[seat] - worth[1 - seat]) / 10

    def view(self, state: State, seat: int | None) -> View:
        rows: list[Zone] = [
            Row(f"reserve-{COLOURS[owner]}", Word("army", (Word(COLOURS[owner]), str(sum(faces)))), _army(owner, faces))
            for owner, faces in enumerate(state.reserves)
            if faces
        ]
        if state.roll_off:
            rows.append(Row("roll-off", Word("roll-off"), _army(BLACK, (state.roll_off,))))
        if state.quiet >= max(1, self.settings.stall - 2):
            rows.append(Tally("quiet", Word("quiet"), str(state.quiet)))
        if state.phase not in ("deploy", "play") and rows:
            return (Band(tuple(rows)),)
        dice = tuple((self.board.name[square], Piece("die", owner, str(face))) for square, owner, face in _dice(state))
        grid = Grid(self.board.size, self.board.size, dice, "squares")
        return (grid, Band(tuple(rows))) if rows else (grid,)

    def move_events(self, before: State, move: str, after: State) -> list[Event]:
        form, *values = self.read_move(move, "move")
        if form == "deploy":
            _, place = values
            return [Event("placed", (place,))]
        if form not in ("move", "shoot"):
            return []
        seat = before.turn
        start, end = (self.board.point[name] for name in values)
        events = [Event("moved", tuple(values))]
        if end & before.stones[1 - seat]:
            events.append(Event("captured", self.path(end), seat, piece=Piece("die", 1 - seat, str(before.face(end)))))
        if form == "move" and after.face(end) != before.face(start):
            events.append(Event("promoted", self.path(end), seat, piece=Piece("die", seat, str(after.face(end)))))
        return events

    def refusal_marks(self, state: State, move: str, seat: int | None) -> list[Mark]:
        """An attack along a line is stopped a square short, so that its target's face still shows."""
        marks = super().refusal_marks(state, move, seat)
        if len(marks) < 2:
            return marks
        start, end = (self.board.point[name] for name in marks[0].places)
        way = self.board.direction(end, start)
        short = self.board.step(end, way) & self.empty(state.stones) if way else 0
        if end & state.stones[1 - state.turn] and short:
            return [marks[0], *self.marked("refused", short)]
        return marks[1:]

    def overlay(self, state: State, name: str) -> list[Mark]:
        return self.shading([camp(self.board, seat) & ~sum(state.stones) for seat in (BLACK, WHITE)])


def _dice(state: State) -> list[tuple[int, int, int]]:
    """The square, owner and face of each die on the board."""
    return [(square, seat, state.face(square)) for seat in (BLACK, WHITE) for square in each(state.stones[seat])]


def _army(seat: int, faces: Iterable[int]) -> tuple[Piece, ...]:
    return tuple(Piece("die", seat, str(face)) for face in faces)


GAME = DiceShogi
