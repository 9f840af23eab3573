import os
import subprocess
import sys

import pytest
import yaml

from kitgen.explore.case import tried
from kitgen.explore.examples import find_example, sightings
from kitgen.explore.figure_file import Subject
from kitgen.explore.setups import setups
from kitgen.explore.shrink import shrink_example
from kitgen.games import engine_named, engine_names
from kitgen.problems import Fault
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from tests.content import GameFolder, kitgen

EDITIONS = [(name, edition) for name in engine_names() for edition in engine_named(name).editions]


def subject_of(name):
    return Subject(read_collection(CONTENT), name)


def figures(*arguments):
    result = kitgen("example", *arguments)
    assert result.exit_code == 0, result.stderr
    return yaml.safe_load(result.stdout)["figures"]


def paste(game, *arguments):
    text = kitgen("example", game.slug, "--content", game.content, *arguments).stdout
    game.write("figures.yaml", game.read("figures.yaml") + text.partition("figures:\n")[2])
    return text


@pytest.mark.parametrize(("name", "edition"), EDITIONS)
def test_every_rule_has_an_example_that_passes_the_check(name, edition):
    """The search goes the same way whatever it is looking for, so one run serves all the rules."""
    subject = subject_of(name)
    games = setups(subject.engine, edition, {})
    wanted, entries = {rule for game in games for rule in game.rules}, []
    for _, seen in sightings(games, wanted, 0, 600_000):
        for rule, case in seen:
            if rule in wanted:
                wanted.remove(rule)
                trial = shrink_example(tried(case), [rule])
                entries.append(subject.entries.example(rule, trial, [rule], subject.rule_name))
        if not wanted:
            break
    assert not wanted
    subject.figure_file(entries, "")  # replays and draws each, and raises if one is false


@pytest.mark.parametrize(
    ("name", "rules"),
    [("new-go", ["mutual-capture"]), ("launchers", ["chain", "bomb"]), ("pull-go", ["repeat"]), ("new-go", ["zone"])],
)
def test_no_further_piece_or_move_can_go(name, rules):
    case = find_example(subject_of(name).engine, rules, None, {}, 1).case
    board = "\n".join(case.position["board"])
    boards = [board[:n] + "." + board[n + 1 :] for n, cell in enumerate(board) if cell in "XO"]
    lesser = [case._replace(position={**case.position, "board": board}) for board in boards]
    lesser += [case._replace(moves=case.moves[:n] + case.moves[n + 1 :]) for n in range(len(case.moves))]
    assert tried(case).shows(rules) and 0 < len(boards) <= 8
    assert not any(trial and trial.shows(rules) for trial in map(tried, lesser))


def test_an_example_is_cropped_plain_and_captioned():
    (figure,) = figures("new-go", "--rule", "capture", "--set", "size=13")
    trial = find_example(subject_of("new-go").engine, ["capture"], None, {"size": 13}, 0)
    assert set(trial.steps[0].rules) == {"place", "shared", "capture"}
    assert figure["crop"] and len(figure["position"]["board"].splitlines()) == 13
    assert sum(figure["expect"]["prisoners"].values()) == 1
    assert "“Capture”" in figure["caption"]["en"] and figure["moves"][0] in figure["caption"]["ja"]


def test_a_rule_brings_its_edition_and_its_option():
    assert figures("new-go", "--rule", "last-move")[0]["edition"] == "original"
    assert figures("horse-race", "--rule", "late-bet")[0]["set"] == {"late_bets": True}


def test_seeds_repeat_in_any_process_and_differ_from_each_other():
    command = [sys.executable, "-m", "kitgen", "example", "launchers", "--rule", "bomb", "--seed", "4"]
    runs = {subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": salt}) for salt in ("1", "2")}
    assert len(runs) == 1
    assert (
        len({figures("launchers", "--rule", "bomb", "--seed", seed)[0]["position"]["board"] for seed in range(4)}) > 2
    )


def test_pasted_examples_pass_the_check_and_appear_under_their_rule(game):
    for rule in ("capture", "capture", "centre"):
        paste(game, "--rule", rule)
    assert game.problems() == []
    assert game.build("--only", "figures", "--lang", "ja").exit_code == 0
    assert {f"ja/new-go/figures/capture-example{n}.svg" for n in ("", "2")} <= set(game.built())
    line = game.edit("figures.yaml", "under: centre", "under: center")
    assert {(p["line"], p["code"]) for p in game.problems()} == {(line, "reference")}


@pytest.mark.parametrize("slug", ["new-go", "life-draw"])
def test_a_game_record_is_a_whole_game_numbered_on_from_figure_to_figure(tmp_path, slug):
    game = GameFolder(tmp_path, slug)
    text = paste(game, "--game-record")
    strip, played = yaml.safe_load(text)["figures"], 0
    for figure in strip:
        assert figure.get("first_number", 1) == played + 1 and len(figure["moves"]) <= 5
        played += len(figure["moves"])
    assert len(strip) > 1 and strip[-1]["expect"]["result"]
    assert f"add the line `::figure {strip[0]['id']}`" in str(game.problems())
    for file in ("rules.en.md", "rules.ja.md"):
        game.edit(file, "::terms", text.splitlines()[1].removeprefix("# ") + "\n\n::terms")
    assert game.problems() == []
    game.build("--only", "figures", "--lang", "en")
    assert "(6)\xa0".encode() in game.built()[f"en/{slug}/figures/{strip[1]['id']}.svg"]


def test_it_draws_and_saves(tmp_path):
    for name, start in (("a.svg", b"<"), ("a.PNG", b"\x89PNG"), ("a.yaml", b"# Paste")):
        figures("new-go", "--rule", "capture", "-o", tmp_path / name, "--lang", "ja")
        assert (tmp_path / name).read_bytes().startswith(start)
    assert kitgen("diagram", tmp_path / "a.yaml", "-o", tmp_path / "b.svg", "--lang", "ja").exit_code == 0
    assert (tmp_path / "b.svg").read_bytes() == (tmp_path / "a.svg").read_bytes()
    again = kitgen("example", "new-go", "--rule", "zone", "-o", tmp_path / "a.yaml")
    assert again.exit_code == 1 and "capture" in (tmp_path / "a.yaml").read_text(encoding="utf-8")


def test_a_search_in_vain_says_so():
    with pytest.raises(Fault, match="no example of 'centre' was found in 5,000 moves"):
        find_example(subject_of("new-go").engine, ["centre"], "original", {"size": 6}, 0, 5000)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("new-go", 2, "give one of"),
        ("new-go --rule zone --puzzle", 2, "give one of"),
        ("new-go --rule zone --moves 2", 2, "for --puzzle"),
        ("new-go --rule zone -o x.gif", 2, "must end in"),
        ("new-go --rule zone --lang fr", 2, "en, ja"),
        ("new-go --rule captur", 1, "did you mean 'capture'"),
        ("new-go --rule capture --edition original", 1, "it is in capture, enclosure"),
        ("new-go --rule zone --set size=99", 1, "at most 19"),
        ("horse-race --puzzle", 1, "two players"),
    ],
)
def test_misuse_is_explained(arguments, status, message):
    result = kitgen("example", *arguments.split())
    assert (result.exit_code, result.stdout) == (status, "") and message in result.stderr
