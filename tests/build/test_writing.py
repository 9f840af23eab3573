"""The commands that take `-o` write all of their files or none, and none that they read."""

import errno
import os
from pathlib import Path

import pytest
from PIL import Image

from kitgen.build.writing import write_files
from tests.content import kitgen


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def everything():
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def deck(count, *arguments):
    Path("deck.csv").write_text(f"title,count\nA,{count}\n")
    assert kitgen("cards", "deck.csv", "--dpi", 36, *(arguments or ("-o", "deck.png"))).exit_code == 0
    return sorted(path.name for path in Path().glob("deck*") if path.suffix != ".csv")


def test_a_deck_that_changes_length_leaves_no_old_page():
    assert deck(27) == ["deck-1.png", "deck-2.png", "deck-3.png"]
    assert deck(18) == ["deck-1.png", "deck-2.png"]
    assert deck(1) == ["deck.png"]
    assert deck(10) == ["deck-1.png", "deck-2.png"]


def test_pages_that_are_the_users_and_other_formats_stay():
    deck(27, "-o", "deck.pdf", "--formats", "png")
    Path("deck-3.png").write_text("retouched")
    Path("deck-4.png").write_text("mine")
    assert deck(1) == ["deck-3.png", "deck-4.png", "deck.pdf", "deck.png"]


def test_a_failure_half_way_changes_nothing_and_names_its_file(monkeypatch):
    write_files(Path("out"), [("a.png", b"1"), ("b.png", b"1"), ("c.png", b"1")], series="s")
    before, replace = everything(), os.replace

    def held_open(source, target):
        if Path(target).name == "b.png":
            raise PermissionError(errno.EACCES, "Permission denied", str(source))
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_open)
    with pytest.raises(PermissionError) as raised:
        write_files(Path("out"), [("a.png", b"2"), ("new/d.png", b"2"), ("b.png", b"2")], series="s")
    assert raised.value.filename == str(Path("out/b.png"))
    assert everything() == before


@pytest.mark.parametrize(
    ("art", "count", "output"),
    [("dragon.png", 1, "dragon.png"), ("dragon-2.png", 10, "dragon.png"), ("art/a.png", 1, "linked/a.png")],
)
def test_a_decks_art_is_never_written_over(art, count, output):
    Path("art").mkdir()
    Path("linked").symlink_to("art")
    Image.new("RGB", (8, 8), "red").save(art)
    Path("deck.csv").write_text(f"title,icon,count\nA,{art},{count}\n")
    before = everything()
    result = kitgen("cards", "deck.csv", "--dpi", 36, "-o", output)
    assert (result.exit_code, everything()) == (1, before)
    assert f"{Path(art).name}: output: this command reads" in result.stderr


def test_a_diagram_does_not_replace_its_games_art():
    kitgen("new", "mine")
    before = everything()
    figures, art = "content/mine/figures.yaml", "content/mine/art/emblem.svg"
    assert "this command reads" in kitgen("diagram", figures, "--index", 1, "--game", "mine", "-o", art).stderr
    assert everything() == before
