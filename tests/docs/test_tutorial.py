"""The tutorial, done as it is written, and the example kits that it links."""

import re
import shlex
from pathlib import Path

import pypdfium2
import pytest

from tests.content import kitgen

DOCS = Path(__file__).parents[2] / "docs"


def text_of(path):
    return " ".join(
        word for page in pypdfium2.PdfDocument(path) for word in page.get_textpage().get_text_range().split()
    )


def test_the_tutorial_ends_in_a_kit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tutorial = (DOCS / "tutorial.md").read_text("utf-8")
    steps = re.findall(r"(.*?)```(\w+)\n(.*?)```", tutorial, re.DOTALL)
    for (words, kind, block), (_, next_kind, _) in zip(steps, [*steps[1:], ("", "", "")], strict=True):
        for old, new, name in re.findall(r"Change `(.*?)` to `(.*?)` in `(.*?)`", words):
            Path(name).write_text(Path(name).read_text("utf-8").replace(old, new), "utf-8")
        if kind == "sh":
            for command in block.splitlines():
                result = kitgen(*shlex.split(command)[1:])
                assert result.exit_code == (next_kind == "text"), result.stderr
        elif kind == "text":
            assert block in result.stderr
        else:
            verb = "a" if "Add to the end" in words else "w"
            with open(re.search(r"`([^`]+)`:\s*\Z", words)[1], verb, encoding="utf-8") as file:
                file.write(block)
    assert all(Path(name).exists() for name in re.findall(r"`(build/.*?)`", tutorial))
    rulebook = text_of("build/en/pond/rulebook.pdf")
    assert "taken 3 frogs by rule 2.2" in rulebook
    assert "White has 4 frogs left" in rulebook
    assert text_of("build/en/pond/components.pdf").count("Lily pad") == 4


def test_the_example_kits_build_in_both_languages(tmp_path):
    result = kitgen("build", "--content", DOCS / "examples", "--run-code", "--out", tmp_path)
    assert result.exit_code == 0, result.stderr
    assert "32 checked figures for 23 engine rules" in result.stdout
    assert "ミルを作る" in text_of(tmp_path / "ja/nine-mens-morris/rulebook.pdf")
    english, japanese = (text_of(tmp_path / language / "low-tide/components.pdf") for language in ("en", "ja"))
    assert [english.count(kind) for kind in ("FIND", "PERIL", "TOOL")] == [45, 15, 12]
    assert (japanese.count("FIND"), japanese.count("ホタテ貝"), japanese.count("2〜4人")) == (0, 9, 1)


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("example --rule safe", "rule: safe"),
        ("playtest --games 2", "mill"),
        ("referee a1 b2 d1 d2 g1", "take B2, take D2"),
    ],
)
def test_the_example_engine_gets_every_command(command, output):
    name, *arguments = command.split()
    result = kitgen(name, "nine-mens-morris", *arguments, "--content", DOCS / "examples", "--run-code")
    assert (result.exit_code, output in result.stdout) == (0, True)
