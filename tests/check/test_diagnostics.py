"""Each diagnostic has a broken source that must raise it, at the line to mend."""

import json

import pytest

from tests.content import kitgen

FIGURES, GAME, ENGLISH, JAPANESE = "figures.yaml", "game.yaml", "rules.en.md", "rules.ja.md"

# file, old text, new text, code, rule, and how many lines after the edit the problem lies (None: elsewhere)
BROKEN = [
    (
        FIGURES,
        "        O . X . .\n    moves: [B1]",
        "        O X X . .\n    moves: [B1]",
        "impossible",
        "capture",
        None,
    ),
    (FIGURES, "moves: [B4, D2, D4]", "moves: [B4, B3, D4]", "illegal-move", "zone", 0),
    (FIGURES, "prisoners: {black: 2, white: 1}", "prisoners: {black: 2, white: 2}", "expectation", "mutual-capture", 0),
    (FIGURES, "prisoners: {black: 2, white: 1}", "prisoner: {black: 2, white: 1}", "expectation", "mutual-capture", 0),
    (FIGURES, "shows: [place]", "shows: [place, capture]", "rule-idle", "capture", 0),
    (FIGURES, "{move: C4, rule: zone}", "{move: B4, rule: zone}", "wrong-refusal", "zone", 0),
    (FIGURES, "{move: C4, rule: zone}", "{move: Z9, rule: place}", "wrong-refusal", "place", 0),
    (FIGURES, "{move: C4, rule: zone}", "{move: C3, rule: zone}", "not-refused", "zone", 0),
    (FIGURES, "    expect:\n      result: {winner: black}\n", "", "no-expectation", "last-move", None),
    (FIGURES, "moves: [B4, D2, D4]", "moves: [B4, D2, D4, B2, A5, A1]", "crowded", "place", 0),
    (FIGURES, "    shows: [shared]\n", "", "rule-unshown", "shared", None),
    (FIGURES, "  - id: shared", "  - id: place", "duplicate", None, 0),
    (FIGURES, "overlay: [territory]", "overlay: [teritory]", "reference", None, 0),
    (FIGURES, "crop: A1-E3", "crop: C3-E5", "reference", None, None),
    (FIGURES, "crop: A1-E3", "crop: A1-Z3", "reference", None, None),
    (FIGURES, "crop: A1-E3", "crop: corner", "value", None, 0),
    (FIGURES, "crop: A1-E3", "viewer: red", "reference", None, 0),
    (FIGURES, "crop: A1-E3", "labels: {a: T19}", "reference", None, None),
    (FIGURES, "edition: capture", "edition: captive", "edition", None, 0),
    (FIGURES, "set: {size: 7}", "set: {size: 4}", "value", None, 0),
    (FIGURES, "takes ${after.prisoners.black}", "takes ${after.captives}", "reference", None, 0),
    (FIGURES, "      ja: 小さな盤", "      fr: 小さな盤", "language", None, None),
    (FIGURES, "    panels: after", "    panel: after", "key", None, 0),
    (ENGLISH, "### Zones {#zone}", "### Zones", "rule-unwritten", "zone", None),
    (ENGLISH, "### Zones {#zone}", "### Zones {#zone conduct}", "rule-not-conduct", "zone", 0),
    (ENGLISH, "### Zones {#zone}", "### Zones {#zone editions=capture}", "rule-editions", "zone", 0),
    (ENGLISH, "### Zones {#zone}", "### Manners {#manners}\n### Zones {#zone}", "rule-unenforced", "manners", 0),
    (ENGLISH, "### Zones {#zone}", "### Hush {#hush conduct}\n### Zones {#zone}", "rule-untranslated", "hush", 0),
    (JAPANESE, "{#repeat ruling}", "{#repeat}", "rule-marks", "repeat", 0),
    (JAPANESE, "### 公域 {#shared}", "## 公域の章\n### 公域 {#shared}", "rule-order", "shared", 1),
    (ENGLISH, "::figure zone", "::figure zones", "reference", None, 0),
    (ENGLISH, "::figure zone\n", "\n", "figure-unplaced", None, None),
    (ENGLISH, "::figure zone", "::picture zone", "reference", None, 0),
    (ENGLISH, "Black moves first", "See [](#nowhere). Black moves first", "reference", None, 0),
    (ENGLISH, "Black moves first", "[Go](javascript:alert) [on](ftp:a.html) Black moves first", "reference", None, 0),
    (ENGLISH, "{{ komi }}", "{{ comi }}", "reference", None, 0),
    (ENGLISH, "{{ komi }}", "{{ komi.__class__() }}", "template", None, 0),
    (ENGLISH, "{{ komi }}", "{{ 9 ** 9 ** 9 }}", "template", None, 0),
    (ENGLISH, "> [!tip]", "> [!tips]", "markdown", None, 0),
    (ENGLISH, "Black moves first", "[[blak]] moves first", "symbol", None, 0),
    (ENGLISH, "Black moves first", "Black \U00013000 moves first", "glyph", None, 0),
    (ENGLISH, "Black moves first", "Black " + "0" * 120 + " moves first", "overflow", None, 0),
    (GAME, "format: 1", "format: 2", "format", None, 0),
    (GAME, "engine: new-go", "engine: newgo", "engine", None, 0),
    (GAME, "cover: cover", "cover: front", "reference", None, 0),
    (GAME, "emblem: emblem", "accent: '#ffee00'", "contrast", None, 0),
    (GAME, "    rule: zone", "    rule: zones", "reference", None, 0),
    (GAME, "  edition-capture: {en: Capture, ja: 石取り版}", "  edition-capture: {en: Capture}", "word", None, None),
    (GAME, "  - kind: stones", "  - kind: stone", "part", None, 0),
    (GAME, "    size: ${size}", "    size: -1", "value", None, 0),
    (GAME, "minutes: 15-30", "minutes: [15", "yaml", None, 1),
    (GAME, "minutes: 15-30", "engine: go", "yaml", None, 0),
]


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "rule", "offset"), BROKEN, ids=[f"{row[3]}-{n}" for n, row in enumerate(BROKEN)]
)
def test_a_broken_source_is_reported(game, file, old, new, code, rule, offset):
    line = game.edit(file, old, new)
    found = [p for p in game.problems() if p["code"] == code and (rule is None or p["rule"] == rule)]
    assert found
    assert all(problem["line"] > 0 for problem in found)
    if offset is not None:
        assert (str(game.folder / file), line + offset) in [(p["file"], p["line"]) for p in found]


def test_all_problems_are_reported_at_once(game):
    game.edit(FIGURES, "moves: [B4, D2, D4]", "moves: [B4, B3, D4]")
    game.edit(FIGURES, "overlay: [territory]", "overlays: [territory]")
    game.edit(JAPANESE, "::figure zone", "::figure zones")
    assert {"illegal-move", "key", "reference"} <= {problem["code"] for problem in game.problems()}


def test_a_misspelling_gets_a_suggestion(game):
    game.edit(GAME, "minutes:", "minuets:")
    assert "did you mean 'minutes'?" in game.problems()[0]["message"]
    assert "did you mean 'new-go'?" in kitgen("check", "newgo", "--content", game.content).stderr


def test_the_summary_counts_each_kind_apart(game):
    before = json.loads(kitgen("check", "--json", "--content", game.content).stdout)["counts"]
    game.edit(FIGURES, "figures:\n", "figures:\n  - {id: board, equipment: {part: board}, caption: x}\n")
    for file in (ENGLISH, JAPANESE):
        game.edit(file, "::terms", "### Hush {#hush conduct}\n\nx\n\n::figure board\n\n::terms")
    after = json.loads(kitgen("check", "--json", "--content", game.content).stdout)["counts"]
    assert after == before | {"equipment_drawings": 1, "conduct_rules": before["conduct_rules"] + 1}


def test_a_failing_check_leaves_earlier_output_as_it_was(game):
    assert game.build("--only", "rulebook,figures").exit_code == 0
    before = game.built()
    game.edit(ENGLISH, "Black moves first", "Black starts")
    game.edit(JAPANESE, "黒が先手で", "\U00013000が先手で")
    result = game.build("--only", "rulebook,figures")
    assert (result.exit_code, result.stdout) == (1, "")
    assert game.built() == before
