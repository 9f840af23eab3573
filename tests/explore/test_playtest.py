import json
from itertools import islice
from random import Random

import pytest

from kitgen.engine.game import Actor
from kitgen.engine.replay import random_game
from kitgen.explore import playtest
from kitgen.explore.bots import BOT_NAMES, bot_game, bot_named
from kitgen.explore.findings import wilson
from tests.content import kitgen
from tests.play import Table


def results(*arguments):
    result = kitgen("playtest", *arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["results"]


@pytest.fixture
def one_core(monkeypatch):
    monkeypatch.setattr("kitgen.cores.core_count", lambda: 1)


@pytest.mark.parametrize(("count", "total", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_intervals_match_published_wilson_values(count, total, low, high):
    assert (wilson(count, total).low, wilson(count, total).high) == (low, high)


def test_results_depend_on_the_seed_and_not_on_the_cores(monkeypatch):
    runs = []
    for cores, seed in ((1, 0), (3, 0), (1, 1)):
        monkeypatch.setattr("kitgen.cores.core_count", lambda cores=cores: cores)
        runs.append(results("secret-number", "--games", 10, "--seed", seed))
    assert runs[0] == runs[1] != runs[2]


def test_the_counts_add_up_and_values_are_compared(one_core):
    low, high = results("new-go", "--games", 20, "--set", "size=5", "--set", "komi=-30,30")
    assert [(found["label"], found["wins"]["black"]["rate"]) for found in (low, high)] == [
        ("komi=-30", 1),
        ("komi=30", 0),
    ]
    assert low["endings"] == {"score": 20} and sum(bin["games"] for bin in low["length"]["histogram"]) == 20
    assert low["rules"]["score"] == {"times": 20, "games": 20, "refuses": False}
    assert "zone" in low["never_acted"] and low["rules"]["zone"]["refuses"]
    moves = sum(low["rules"][rule]["times"] for rule in ("place", "pass", "send"))
    assert moves / 20 == pytest.approx(low["length"]["mean"], abs=0.051)


@pytest.mark.parametrize(
    ("name", "settings"),
    [("new-go", "size=5"), ("stone-lines", "size=5"), ("cross-pincer", "size=5"), ("pull-go", "size=5")],
)
def test_the_search_bot_beats_the_random_one(one_core, name, settings):
    (found,) = results(name, "--bots", "mcts,random", "--games", 10, "--effort", 12, "--set", settings)
    assert found["wins_by_bot"]["mcts"]["low"] > 0.5
    assert min(rate["count"] for rate in found["wins"].values()) >= 4  # it has had each seat


@pytest.mark.parametrize("bot", BOT_NAMES)
def test_a_bot_cannot_use_what_is_hidden(one_core, bot):
    """A bot that could see the other secret would name it, and win, with its first move."""
    game = Table("secret-number").game
    state = next(step.before for step in random_game(game, Random(0)) if game.turn(step.before).actor is Actor.PLAYER)
    seat = game.turn(state).seat
    winning = [
        move for move in game.moves(state) if (end := game.result(game.apply(state, move)[0])) and seat in end.winners
    ]
    game.start = lambda: state
    firsts = [next(bot_game(game, [bot_named(bot, 10)] * 2, str(seed))).move for seed in range(12)]
    assert len(winning) == 1 and firsts.count(winning[0]) <= 4


def test_greedy_does_not_stake_the_game_on_a_lucky_sample():
    game = Table("secret-number").game
    games = (bot_game(game, [bot_named("greedy")] * 2, str(seed)) for seed in range(30))
    assert not any(step.move.startswith("name") for steps in games for step in islice(steps, 24))


def test_reported_results_give_no_balance(one_core):
    (found,) = results("balloon-duel", "--games", 5)
    assert (found["balance_measurable"], found["wins"], found["draws"]) == (False, None, None)
    table = kitgen("playtest", "balloon-duel", "--games", 5).stdout
    assert "Balance cannot be measured" in table and "Wins" not in table


def test_games_that_do_not_end_are_reported(one_core, monkeypatch):
    monkeypatch.setattr(playtest, "MOVE_CAP", 5)
    (found,) = results("new-go", "--games", 3)
    assert found["unfinished"] == 3 and found["wins"] is None and "had not ended" in found["notes"][0]


def test_the_page_stands_alone_and_shows_the_table_s_figures(one_core, tmp_path):
    arguments = ("new-go", "--games", 8, "--set", "size=5", "--edition", "original,capture", "--bots", "greedy,random")
    table = kitgen("playtest", *arguments, "-o", tmp_path / "page.html").stdout
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    black = next(line for line in table.splitlines() if line.startswith("  black")).split()
    assert " ".join(black[1:3]) in page and "Wins by bot" in page and "not in play" in page
    assert "src=" not in page and "href=" not in page


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--bots mtcs", 2, "did you mean 'mcts'"),
        ("--bots random,greedy,mcts", 2, "3 bots are named for 2 seats"),
        ("--games 0", 2, "--games"),
        ("-o page.pdf", 2, ".html"),
        ("--set komi=1,2,3,4,5 --set size=5,6,7,8,9", 2, "25 set-ups"),
        ("--set komi=1,much", 1, "must be a number"),
        ("--edition first", 1, "no edition 'first'"),
    ],
)
def test_misuse_is_explained(arguments, status, message):
    result = kitgen("playtest", "new-go", *arguments.split())
    assert (result.exit_code, result.stdout) == (status, "") and message in result.stderr
