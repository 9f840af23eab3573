"""Hex, Othello and draughts against published move counts, and against OpenSpiel."""

import ast
import re
from functools import cache
from pathlib import Path
from random import Random

import pyspiel
import pytest

from kitgen.check.engines import engine_of
from kitgen.check.game import check_game
from kitgen.compose.figures import describe_figure, figure_picture, panels_of
from kitgen.compose.kit import make_kit
from kitgen.engine.game import Impossible, Refused
from kitgen.engine.replay import play
from kitgen.engine.setup import set_up
from kitgen.permission import code_permitted
from kitgen.source.content import read_collection, read_game
from tests.content import kitgen

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = DOCS / "examples"
GAMES = ["hex", "othello", "draughts"]


def game_of(slug, **settings):
    source = read_game(read_collection(EXAMPLES), slug, [])
    with code_permitted(True):
        return set_up(engine_of(source.info, source.data).kind, settings=settings)


def lines_from(game):
    """A function that counts the lines of play from a state, to a depth or to the game's end."""

    @cache
    def lines(state, depth):
        if game.result(state):
            return 1
        moves = game.moves(state)
        return len(moves) if depth == 1 else sum(lines(game.apply(state, move)[0], depth - 1) for move in moves)

    return lines


@pytest.mark.parametrize(
    ("slug", "counts"),
    [("othello", [4, 12, 56, 244, 1396, 8200, 55092]), ("draughts", [7, 49, 302, 1469, 7361, 36768, 179740])],
)
def test_move_counts_from_the_start(slug, counts):
    game = game_of(slug)
    lines = lines_from(game)
    assert [lines(game.start(), depth) for depth in range(1, 8)] == counts


def test_the_positions_and_games_of_hex_on_three_by_three():
    game = game_of("hex", size=3, swap=False)
    lines = lines_from(game)
    assert lines(game.start(), 10) == 257_760
    assert lines.cache_info().currsize == 5_514


def offered(peer):
    return {peer.action_to_string(action): action for action in peer.legal_actions()}


def peer_winners(peer):
    return tuple(seat for seat, points in enumerate(peer.returns()) if points > 0)


@pytest.mark.parametrize(
    ("slug", "settings", "name", "rare"),
    [
        ("hex", {}, "hex(swap=true)", "connect"),
        ("hex", {"size": 3}, "hex(board_size=3,swap=true)", "swap"),
        ("hex", {"size": 5, "swap": False}, "hex(board_size=5)", "connect"),
        ("othello", {}, "othello", "pass"),
    ],
)
def test_random_games_go_as_in_open_spiel(slug, settings, name, rare):
    game, random, used = game_of(slug, **settings), Random(1), set()
    for _ in range(20):
        state, peer = game.start(), pyspiel.load_game(name).new_initial_state()
        while not peer.is_terminal():
            assert game.result(state) is None
            assert (game.turn(state).seat, set(game.moves(state))) == (peer.current_player(), set(offered(peer)))
            move = random.choice(game.moves(state))
            peer.apply_action(offered(peer)[move])
            state, rules, *_ = game.apply(state, move)
            used.update(rules)
        assert game.result(state).winners == peer_winners(peer)
    assert rare in used


def peer_turns(peer):
    """OpenSpiel's single jumps joined into whole moves: each as its squares, with the state that follows."""
    for name, action in offered(peer).items():
        child = peer.child(action)
        if child.current_player() == peer.current_player():
            yield from (((name[:2], *path), end) for path, end in peer_turns(child))
        else:
            yield (name[:2], name[2:]), child


def test_random_games_of_draughts_go_as_in_open_spiel():
    game, random, used = game_of("draughts"), Random(1), set()
    # OpenSpiel has the first player at the bottom.
    squares = {name: "hgfedcba"[space.cell[0]] + str(space.cell[1] + 1) for name, space in game.board.space.items()}
    for _ in range(20):
        state, peer = game.start(), pyspiel.load_game("checkers").new_initial_state()
        while not peer.is_terminal():
            assert game.result(state) is None
            turns = dict(peer_turns(peer))
            paths = {move: tuple(squares[name] for name in re.split("[-x]", move)) for move in game.moves(state)}
            assert (game.turn(state).seat, set(paths.values())) == (peer.current_player(), set(turns))
            move = random.choice(game.moves(state))
            peer = turns[paths[move]]
            state, rules, _ = game.apply(state, move)
            used.update(rules)
        if peer_winners(peer):  # it calls a draw sooner than the English rules do
            assert game.result(state).winners == peer_winners(peer)
    assert used >= {"chain", "crown", "king", "no-move"}


def draughts_position(game, **squares):
    cells = {str(square): sign for sign, held in squares.items() for square in held}
    return game.load(game.position_type(game.board.write(cells)))


def test_a_chain_may_be_named_by_its_ends_unless_another_has_them():
    game = game_of("draughts")
    state = draughts_position(game, B=[6], W=[10, 18, 32])
    assert play(game, state, "6x22").after == play(game, state, "6x15x22").after
    with pytest.raises(Refused, match="jump on"):
        play(game, state, "6x15")
    with pytest.raises(Refused, match="two chains"):
        play(game, draughts_position(game, B=[6], W=[9, 10, 17, 18]), "6x22")


def test_a_king_may_jump_round_to_its_own_square():
    game = game_of("draughts")
    state = draughts_position(game, BK=[6], W=[9, 10, 17, 18, 32])
    assert play(game, state, "6x15x22x13x6").after.pieces == ({"6"}, {"32"})


def test_a_man_cannot_stand_uncrowned_on_the_far_row():
    with pytest.raises(Impossible, match="crowned"):
        draughts_position(game_of("draughts"), B=[30], W=[20])


@pytest.mark.parametrize("slug", GAMES)
def test_an_engine_is_short_and_imports_only_what_the_manual_names(slug):
    code = (EXAMPLES / slug / "engine.py").read_text("utf-8")
    manual = " ".join((DOCS / page).read_text("utf-8") for page in ("engines.md", "moves.md", "boards.md"))
    imports = [node for node in ast.parse(code).body if isinstance(node, ast.ImportFrom) and "kitgen" in node.module]
    names = [name for node in imports for name in (node.module, *(alias.name for alias in node.names))]
    assert len(code.splitlines()) < 200
    assert [name for name in names if not re.search(rf"\b{name}\b", manual)] == []


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("referee hex C2 swap", "2. swap"),
        ("referee othello F5", "legal: f4, d6, f6"),
        ("referee draughts 11-15 22-18 15X22", "legal: 25x18, 26x17"),
        ("example hex --rule connect", "shows: [connect]"),
        ("example othello --rule pass", "shows: [pass]"),
        ("example draughts --rule must-jump", "rule: must-jump"),
        *((f"example {slug} --puzzle", "puzzle: {goal:") for slug in GAMES),
        ("playtest hex --games 2 --set size=5", "connect"),
        ("playtest othello --games 2", "count"),
        ("playtest draughts --games 2", "crown"),
    ],
)
def test_each_gets_every_command(command, output):
    result = kitgen(*command.split(), "--content", EXAMPLES, "--run-code")
    assert (result.exit_code, output in result.stdout) == (0, True), result.output


def test_a_cover_shows_one_panel_and_a_chain_is_told_in_order():
    with code_permitted(True):
        game = check_game(read_collection(EXAMPLES), "draughts", [])
        context, replayed = make_kit(game, "en").shop.context, game.replays["chain"]
        cover, figure = (figure_picture(replayed, context, 88, cover=cover) for cover in (True, False))
    assert cover.height < 1.1 * cover.width < figure.height
    assert "Black jumps from 6 to 15, then 22." in describe_figure(replayed, context)


def test_a_disc_that_turns_over_keeps_its_number_clear():
    with code_permitted(True):
        game = check_game(read_collection(EXAMPLES), "othello", [])
        (panel,) = panels_of(game.replays["corner"], make_kit(game, "en").shop.context)
    assert [mark.kind for mark in panel.marks if mark.places == ("b2",)] == ["move"]
