from contextlib import suppress
from random import Random

import pytest

from kitgen.check.puzzle import Puzzle, Solver, Unsound, solution_tree
from kitgen.engine.game import Impossible
from kitgen.engine.replay import play
from tests.play import Table


def forced(game, state, seat, turns, reached):
    """The plain definition, with no memory or ordering, for games whose turns are one move."""
    if result := game.result(state):
        return result.winners == (seat,)
    if reached(state):
        return True
    after = (game.apply(state, move)[0] for move in game.moves(state))
    if game.turn(state).seat == seat:
        return turns > 0 and any(forced(game, later, seat, turns - 1, reached) for later in after)
    return all(forced(game, later, seat, turns, reached) for later in after)


@pytest.mark.parametrize(
    ("engine", "edition", "goal"), [("new-go", "original", "win"), ("stone-lines", None, "capture")]
)
def test_the_solver_agrees_with_plain_minimax(engine, edition, goal):
    game, random, solved, unsolved = Table(engine, edition, size=5).game, Random(1), 0, 0
    while solved < 4 or unsolved < 20:
        try:
            state = game.load(game.invent(random))
        except Impossible:
            continue
        if game.result(state) or len(game.moves(state)) > 9:
            continue
        seat = state.turn

        def reached(later, seat=seat, held=state.prisoners[seat]):
            return goal == "capture" and later.prisoners[seat] > held

        right = [m for m in game.moves(state) if forced(game, game.apply(state, m)[0], seat, 1, reached)]
        puzzle = Puzzle(game, state, goal, 2)
        try:
            line = Solver(puzzle).solution()
        except Unsound as fault:
            unsolved += 1
            assert ("no way" in fault.message) == (not right)
            assert ("quicker" in fault.message) == forced(game, state, seat, 1, reached)
        else:
            solved += 1
            assert right == [line[0].move]
            Solver(puzzle).prove(line)


def test_the_tree_answers_every_try():
    table = Table("cross-pincer", position={"board": [". . . . .", ". . . . .", "X O . . .", ". . . . O", ". . X . ."]})
    puzzle = Puzzle(table.game, table.state, "win", 1)
    (choice,) = solution_tree(puzzle, Solver(puzzle).solution())
    verdicts = {attempt.move: attempt.verdict for attempt in choice.tries}
    assert [move for move, verdict in verdicts.items() if verdict == "right"] == ["C1-C3"]
    assert {move for move, verdict in verdicts.items() if verdict != "illegal"} == set(table["legal"])
    assert all(t.refusal.rule in table.game.rules for t in choice.tries if t.verdict == "illegal")


def puzzles_of(game):
    random = Random(3)
    for _ in range(2000):
        with suppress(Impossible, Unsound):
            puzzle = Puzzle(game, game.load(game.invent(random)), "capture", 2)
            yield puzzle, Solver(puzzle).solution()


def test_the_solution_must_meet_the_longest_defence():
    game = Table("stone-lines", size=5).game
    puzzle, key, feeble = next(
        (puzzle, line[0], reply)
        for puzzle, line in puzzles_of(game)
        for reply in (play(game, line[0].after, move) for move in game.moves(line[0].after))
        if reply.after.prisoners[puzzle.start.turn] > puzzle.start.prisoners[puzzle.start.turn]
    )
    with pytest.raises(Unsound, match="not the best defence"):
        Solver(puzzle).prove([key, feeble])


def test_a_wrong_try_comes_with_a_reply_that_refutes_it():
    game = Table("stone-lines", size=5).game
    puzzle, line = next(puzzles_of(game))
    first, second = solution_tree(puzzle, line)
    assert (first.played, second.played, second.state) == (0, 2, line[2].before)
    seat = puzzle.start.turn
    wrong = [attempt for attempt in first.tries if attempt.verdict == "wrong"]
    assert wrong
    for attempt in wrong:
        end = attempt.steps[-1].after
        assert len(attempt.steps) == 2 or game.result(end)
        assert not forced(game, end, seat, 1, lambda state: state.prisoners[seat] > puzzle.start.prisoners[seat])


def test_the_search_is_bounded():
    table = Table("pull-go")
    with pytest.raises(Unsound, match="more than 500 positions"):
        Solver(Puzzle(table.game, table.state, "capture", 3), 500).solution()


@pytest.mark.parametrize(("engine", "cause"), [("secret-number", "nothing hidden"), ("worlds-edge", "chance")])
def test_luck_and_secrets_cannot_be_proved(engine, cause):
    table = Table(engine)
    with pytest.raises(Unsound, match=cause):
        Solver(Puzzle(table.game, table.state, "win", 1))
