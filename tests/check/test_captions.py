"""A caption's facts are confirmed, refuted or counted; and a figure's surroundings are honest."""

import pytest
import yaml
from click.testing import CliRunner

from kitgen.check.captions.evidence import atoms_of
from kitgen.check.captions.mentions import NameFinder
from kitgen.check.game import check_game
from kitgen.cli import main
from kitgen.compose.document import Illustration
from kitgen.compose.kit import make_kit
from kitgen.compose.rulebook import FIGURE_ROOM, compose_rulebook
from kitgen.source.content import read_collection
from kitgen.source.tree import walk

RULES = ("place", "capture", "suicide", "ko", "pass", "score")
CAPTURE = {
    "position": {"board": ". . . . .\n. . X X .\n. X O O X\n. X . X .\n. . . . .\n"},
    "moves": ["C2"],
    "shows": ["place", "capture"],
    "expect": {"turn": "white"},
}
OTHERS = {
    "suicide": {
        "position": {"turn": "white", "board": ". . . . .\n. . X . .\n. X . X .\n. . X . .\n. . . . .\n"},
        "refused": {"move": "C3", "rule": "suicide"},
    },
    "ko": {
        "position": {"board": ". . . . .\n. X O . .\nX O . O .\n. X O . .\n. . . . .\n"},
        "moves": ["C3"],
        "refused": {"move": "B3", "rule": "ko"},
        "expect": {"turn": "white"},
    },
    "score": {"moves": ["pass", "pass"], "shows": ["pass", "score"], "expect": {"result": {"winner": "white"}}},
}


@pytest.fixture
def check(tmp_path):
    """Checks a game of go whose figures have these keys changed, and returns it with its problems."""

    def checked(languages=("en",), captions="counted", **changes):
        figures = {name: {"under": name, **keys} for name, keys in {"capture": CAPTURE, **OTHERS}.items()}
        figures = [
            {"id": name, "caption": "So.", **figures.get(name, {}), **changes.get(name, {})}
            for name in figures | changes
        ]
        (tmp_path / "figures.yaml").write_text(yaml.dump({"format": 1, "captions": captions, "figures": figures}))
        (tmp_path / "game.yaml").write_text("format: 1\ntitle: Go\ngoal: Win.\nengine: go\nsettings: {size: 5}\n")
        for language in languages:
            rules = "".join(f"### Rule {'abcdef'[n]} {{#{rule}}}\n\nText.\n\n" for n, rule in enumerate(RULES))
            (tmp_path / f"rules.{language}.md").write_text(f"A game.\n\n## Play\n\n{rules}")
        collection, problems = read_collection(tmp_path), []
        return check_game(collection, next(iter(collection.games)), problems), problems

    return checked


@pytest.mark.parametrize(
    ("language", "caption", "printed"),
    [
        ("en", "Black plays C2 and captures two stones.", None),
        ("en", "The white stone on C3 falls, and C3 is empty.", None),
        ("ja", "黒がＣ２に打ち、白石を２個取ります。", None),
        ("en", "${opponent} may use ${C3 is empty}.", "White may use C3."),
        ("en", "${C3 and D3 are legal}, but not ${B3 is not legal}.", "C3 and D3, but not B3."),
        ("en", "${Two are captured}, or ${2 are before.white at C3 D3}.", "Two, or 2."),
        ("en", "${1 is move c2} leaves ${7 is before.black.count + 1}.", "1 leaves 7."),
        ("ja", "${白 is opponent}の番。$${x}", "白の番。${x}"),
        ("de", "Schwarz zieht nach C2.", None),
    ],
)
def test_a_true_caption_has_no_unchecked_fact(check, language, caption, printed):
    game, problems = check([language], "strict", capture={"caption": caption})
    assert problems == []
    assert game.figures["capture"].captions.caption[language] == (printed or caption)


@pytest.mark.parametrize(
    ("language", "caption", "message"),
    [
        ("en", "White plays E5 and captures 7 stones.", "'White plays E5' is false: in the replay black plays C2"),
        ("en", "White plays C2.", "'White plays C2' is false"),
        ("en", "Black plays C2 and captures 7 stones.", "the replay captures 2"),
        ("en", "Black captures one stone.", "the replay captures 2"),
        ("en", "White captures.", "only black captures"),
        ("en", "White to play and lose, as B3 is empty.", "B3 is not empty"),
        ("en", "The black stone on A1 is idle.", "A1 is not black"),
        ("ja", "白がE5に打ちます。", "is false"),
        ("ja", "黒が七個取ります。", "the replay captures 2"),
        ("en", "${B3 is empty}", "'B3 is empty' is false"),
        ("en", "${C3 is not legal}", "is false"),
        ("en", "${three are captured}", "which makes 2"),
        ("en", "${two are before.white at C3 B3}", "is false"),
        ("en", "${2 is move C2}", "that is move 1"),
        ("en", "${C3 is emty}", "did you mean 'empty'"),
        ("en", "C3 " * 2000, "at most 5,000 characters"),
    ],
)
def test_a_false_caption_is_an_error(check, language, caption, message):
    _, [problem] = check([language], capture={"caption": caption})
    assert message in problem.message
    assert problem.where.file.endswith("figures.yaml") and problem.where.line > 1


@pytest.mark.parametrize(
    ("language", "claim", "holds"),
    [
        ("en", "3 is 1 - 4", False),
        ("en", "three is 1 - 4", False),
        ("en", "-3 is 1 + 2", False),
        ("en", "−3 is 1 + 2", False),
        ("en", "3 is not 1 - 4", True),
        ("en", "-3 is 1 - 4", True),
        ("en", "−3 is 1 - 4", True),
        ("ja", "差は－３ is 1 - 4", True),
        ("de", "−0,5 is 1 - 1.5", True),
    ],
)
def test_a_claim_heeds_a_numbers_sign(check, language, claim, holds):
    _, problems = check([language], capture={"caption": f"${{{claim}}}"})
    assert ["is false" in problem.message for problem in problems] == ([] if holds else [True])


def test_a_dash_between_things_is_no_sign():
    found = NameFinder("en", {}, {}).find("5-3, (4+2)-1, C2-4, 8 − 6 and -2")
    assert [mention.value for mention in found] == ["5", "3", "4", "2", "1", "c2", "4", "8", "6", "-2"]
    assert [mention.value for mention in NameFinder("ja", {}, {}).find("3点-5点、B3は-2")] == ["3", "5", "b3", "-2"]
    assert list(atoms_of(["land -40 5", "17-3", "(4+2)-1", -2])) == ["land", "-40", "5", "17", "3", "4", "2", "1", "-2"]


def test_a_wrong_winner_is_an_error(check):
    _, [problem] = check(score={"caption": "Both pass, and Black wins."})
    assert "won by white" in problem.message


@pytest.mark.parametrize(
    ("caption", "facts"),
    [
        ("If White plays E5 next, Black is sorry.", ["White", "E5"]),
        ("Black captures one stone here and one there.", []),
        ("A stone at A1 would be worth 3 points on A4 paper.", ["A1", "3", "A4"]),
        ("Black wins.", ["Black"]),
        ("Black takes 5 coins.", ["5"]),
    ],
)
def test_what_the_replay_cannot_tell_is_counted_and_in_a_strict_file_refused(check, caption, facts):
    game, problems = check(capture={"caption": caption})
    assert (problems, game.counts()["unchecked_facts"]) == ([], len(facts))
    _, problems = check(captions="strict", capture={"caption": caption})
    assert [problem.message.split("'")[1] for problem in problems] == facts


def test_strict_languages_name_the_same_places(check):
    caption = {"en": "${A1 is empty}", "ja": "${A2 is empty}"}
    assert check(["en", "ja"], capture={"caption": caption})[1] == []
    _, problems = check(["en", "ja"], "strict", capture={"caption": caption})
    assert "the 'en' text names A1, and the 'ja' text does not" in problems[0].message


def test_figures_under_each_others_rules_are_errors(check):
    _, problems = check(capture={"under": "suicide"}, suicide={"under": "capture"})
    assert [(problem.code, problem.rule) for problem in problems] == [
        ("figure-misplaced", "capture"),
        ("figure-misplaced", "suicide"),
    ]


def test_a_contrast_may_stand_under_a_rule_that_it_is_tied_to(check):
    assert check(capture={"under": "ko"})[1] == []
    assert [problem.code for problem in check(suicide={"under": "score"})[1]] == ["figure-misplaced"]
    assert check(suicide={"under": "score", "caption": "This scores nothing."})[1] == []


def test_a_crop_must_show_a_stone_that_decides_the_move(check):
    _, [problem] = check(capture={"crop": "A1-D5"})
    assert problem.code == "crop" and "without E3" in problem.message
    assert check(capture={"crop": "B2-E4"})[1] == []


def test_a_crop_must_show_a_liberty_of_a_group_that_looks_captured(check):
    board = "O . . . .\n. . X . .\n. X O O .\n. . X . .\n. . . . .\n"
    figure = {"under": "capture", "position": {"board": board}, "moves": ["A1"], "expect": {"turn": "white"}}
    _, [problem] = check(alive=figure | {"crop": "A1-C5"})
    assert problem.code == "crop" and "without which C3 could not stay" in problem.message
    assert check(alive=figure | {"crop": "A1-D4"})[1] == []


def test_a_setting_that_differs_from_the_rulebook_is_printed_with_its_figure(check):
    game, _ = check(score={"set": {"komi": 40.5, "size": 5}})
    book = compose_rulebook(game, make_kit(game, "en"), FIGURE_ROOM)
    tags = {block.id: block.tags for block in walk(book.blocks) if isinstance(block, Illustration)}
    assert (tags["score"], tags["capture"]) == (("komi 40.5",), ())


def test_a_game_with_no_engine_has_its_pieces_checked_and_says_in_its_svg_that_its_rules_are_not(tmp_path):
    def built(caption):
        figure = {"id": "a", "position": {"board": ". .\n. X\n"}, "moves": ["white A2"], "caption": caption}
        (tmp_path / "figures.yaml").write_text(yaml.dump({"format": 1, "figures": [figure]}))
        return CliRunner().invoke(main, ["build", "--content", str(tmp_path), "--out", str(tmp_path / "out")])

    (tmp_path / "game.yaml").write_text("format: 1\ntitle: T\ngoal: G\n")
    (tmp_path / "rules.en.md").write_text("A game.\n\n::figure a\n")
    assert "'The white stone on B1' is false" in built("The white stone on B1 waits.").output
    result = built("White plays A2, and A1 is legal.")
    assert result.exit_code == 0 and "1 unchecked fact in its captions" in result.output
    assert "Not rule-checked" in next(tmp_path.glob("out/en/*/figures/a.svg")).read_text()
