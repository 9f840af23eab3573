"""The manual lists exactly the commands and options that exist, and its links lead somewhere."""

import re
from pathlib import Path

import click
import pytest

from kitgen.cli import main

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/commands.md").read_text("utf-8").split("\n## ")[0]
OWN = {
    name: set(re.findall(r"`(--[\w-]+)`", rest))
    for name, rest in re.findall(r"^\| `([a-z]+)[^|]*\|[^|]*\|(.*)", PAGE, re.M)
}
SHARED = {option for cell in re.findall(r"^\| (`--[^|]*)", PAGE, re.M) for option in re.findall(r"--[\w-]+", cell)}


def options_of(name):
    parameters = main.get_command(click.Context(main), name).params
    return {option for parameter in parameters for option in parameter.opts if option.startswith("--")}


def test_commands_and_options_match_the_manual():
    accepted = {name: options_of(name) for name in main.list_commands(click.Context(main))}
    assert {name: options - SHARED for name, options in accepted.items()} == OWN
    assert set().union(*accepted.values()) >= SHARED


@pytest.mark.parametrize(
    "page",
    [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("docs/guides/*.md"))],
    ids=lambda page: page.name,
)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)# ]*)#?([^) ]*)[^)]*\)", prose):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
