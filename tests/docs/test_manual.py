"""The manual as MkDocs builds it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.links import link_faults

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def manual(tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return folder


def test_no_link_is_dead_and_nothing_loads_from_elsewhere(manual):
    (manual / "404.html").unlink()  # its links start from the host's root
    assert [(file.name, link) for file, link in link_faults(manual) if not re.match(r"https://|\.+/?$", link)] == []
    assert not [
        page for page in manual.rglob("*.html") if re.search(r'(src=|<link[^>]*)"http', page.read_text("utf-8"))
    ]


def test_a_bar_in_a_table_prints_as_it_is_typed_in_a_game(manual):
    assert "{colour:red|black}" in (manual / "moves.html").read_text("utf-8")


def test_each_picture_is_shown():
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").rglob("*.md"))
    assert [file.name for file in (ROOT / "docs/guides/pictures").iterdir() if f"/{file.name}" not in pages] == []
