import json
from random import Random

import pytest

from kitgen.check.engines import engine_for
from kitgen.engine.game import Actor
from kitgen.engine.replay import random_game
from kitgen.engine.setup import set_up
from kitgen.games import engine_named, engine_names
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from tests.content import kitgen


def referee(*arguments):
    result = kitgen("referee", "--json", "--content", CONTENT, *arguments)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_a_line_is_printed_for_the_start_and_each_move_in_any_case():
    status, lines = referee("new-go", "b2", "Ｄ４", "--set", "size=５")
    assert status == 0
    assert [(line["move"], line["turn"], line["rules"]) for line in lines] == [
        (None, "black", []),
        ("B2", "white", ["place"]),
        ("D4", "black", ["place"]),
    ]
    assert lines[2]["board"] == [". . . . .", ". . . O .", ". . . . .", ". X . . .", ". . . . ."]


def test_a_refusal_ends_the_output_and_names_the_rule():
    status, lines = referee("new-go", "C3", "C4", "A1")
    assert (status, len(lines), lines[-1]["move"], lines[-1]["refused"]) == (1, 3, "C4", "zone")


@pytest.mark.parametrize("name", engine_names())
def test_a_state_line_can_be_fed_back(name, tmp_path):
    game = engine_for(read_collection(CONTENT), name).game()
    steps = list(random_game(game, Random(1)))[:150]
    moves = [step.move for step in steps]
    # A position has no history, and the facts of a game played by reports tell of the last one.
    by_reports = any(game.turn(step.before).actor is Actor.REPORT for step in steps)
    forgotten = dict.fromkeys(("move", "rules", *(game.facts(game.start()) if by_reports else ())))
    _, lines = referee(name, "--", *moves)
    assert len(lines) == len(moves) + 1
    for line in (lines[0], lines[len(lines) // 3], lines[len(lines) // 2]):
        (tmp_path / "line.json").write_text(json.dumps(line))
        status, (again,) = referee(name, "--from", tmp_path / "line.json")
        assert status == 0
        assert set(again.pop("legal")) >= set(line.pop("legal"))  # with no history, nothing repeats
        assert again | forgotten == line | forgotten


def test_a_bundled_game_has_its_own_settings_beside_a_users_games(game):
    assert engine_for(read_collection(game.content), "launchers").game().settings.repetition


def test_a_finished_game_can_be_fed_back(tmp_path):
    moves = [step.move for step in random_game(set_up(engine_named("new-go")), Random(1))]
    last = referee("new-go", *moves)[1][-1]
    (tmp_path / "line.json").write_text(json.dumps(last))
    assert referee("new-go", "--from", tmp_path / "line.json")[1][0]["result"] == last["result"]


def test_the_rule_that_ended_a_game_is_never_guessed(tmp_path):
    last = referee("cross-pincer", *["D2-C2", "B4-B5", "C2-D2", "B5-B4"] * 2)[1][-1]
    (tmp_path / "line.json").write_text(json.dumps(last))
    assert referee("cross-pincer", "--from", tmp_path / "line.json", "D2-C2")[1][-1]["refused"] == "repetition"
    (tmp_path / "line.json").write_text(json.dumps(last | {"rules": []}))
    result = kitgen("referee", "cross-pincer", "--from", tmp_path / "line.json")
    assert result.exit_code == 1
    assert "does not say why" in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "board: [....., ....., ....., ....., .....]\ntrun: white",
            "p.yaml:2: key: unknown key 'trun'; did you mean 'turn'?",
        ),
        ("board: [....., ....., ..Q.., ....., .....]", "p.yaml:1: impossible: C3 holds 'Q'"),
        ("board: [....., ....., ...., ....., .....]", "row 3 of the board has 4 cells"),
        ("board: [..., ..., ...]", "the board has 3 rows"),
        ("- a", "a position is keys with values"),
    ],
)
def test_a_bad_position_says_where_and_why(text, message, tmp_path):
    (tmp_path / "p.yaml").write_text(text)
    result = kitgen("referee", "new-go", "--content", CONTENT, "--from", tmp_path / "p.yaml")
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_list_gives_each_games_titles_editions_and_rules():
    games = {game["slug"]: game for game in json.loads(kitgen("list", "--json", "--content", CONTENT).stdout)}
    assert len(games) == 23
    assert games["new-go"]["title"] == {"en": "New Go", "ja": "ニュー囲碁"}
    assert games["new-go"]["editions"] == ["original", "capture", "enclosure"]
    assert {"zone", "send"} < set(games["new-go"]["rules"])


def test_a_game_that_ended_by_its_history_stays_over_when_fed_back(tmp_path):
    last = referee("pull-go", "C3", "pass", "pass")[1][-1]
    (tmp_path / "line.json").write_text(json.dumps({key: last[key] for key in ("turn", "board", "rules", "result")}))
    status, (start, refused) = referee("pull-go", "A1", "--from", tmp_path / "line.json")
    assert (status, start["result"], start["legal"]) == (1, last["result"], [])
    assert refused["refused"] == last["rules"][-1]
