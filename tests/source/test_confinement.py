"""Content stays in its folder, and a build in its own, even when it is killed."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.content import kitgen

EXAMPLE = Path(__file__).parents[2] / "docs/examples/low-tide"
#: Runs a build that dies, with no cleaning up, half-way through its Nth write to the output folder.
DYING = """
import os, sys
from kitgen.build import output
from kitgen.cli import main
left, write = int(sys.argv.pop(1)), output.write_content
def dying(path, content):
    global left
    left -= 1
    write(path, content)
    if left < 0:
        os.truncate(path, path.stat().st_size // 2)
        os._exit(9)
output.write_content = dying
main()
"""
BUILD = "build --content content --out out --lang en --only rulebook,figures".split()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("outside").mkdir()
    return Path(shutil.copytree(EXAMPLE, "content/g"))


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def files_in(name):
    paths = [path for path in Path(name).rglob("*") if path.is_file() and ".kitgen" not in path.parts]
    return {path: path.read_bytes() for path in paths}


@pytest.mark.parametrize(
    "name", ["g", "g/art", "g/art/crab.svg", *(f"g/{path.name}" for path in sorted(EXAMPLE.glob("*.*")))]
)
def test_a_link_out_of_the_folder_is_not_followed(name):
    target = Path("content", name).rename("outside/thing").resolve()
    Path("content", name).symlink_to(target)
    result = kitgen("build", "--out", "out")
    assert (result.exit_code, ": outside: " in result.stderr, Path("out").exists()) == (1, True, False)


@pytest.mark.parametrize("way", ["../../outside", "..\\..\\outside", "art/../../../outside", "{root}/outside"])
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "data: cards.csv", "data: {}/cards.csv"),
        ("game.yaml", "layout: layout.yaml", "layout: {}/layout.yaml"),
        ("game.yaml", "minutes: 15", "engine: {}/engine.py"),
        ("layout.yaml", "art: emblem", "art: '{}/art/crab.svg'"),
    ],
)
def test_a_path_out_of_the_folder_is_not_followed(folder, tmp_path, way, file, old, new):
    shutil.copytree(EXAMPLE, "outside", dirs_exist_ok=True)
    Path("outside/engine.py").touch()
    edit(folder / file, old, new.format(way.format(root=tmp_path)))
    result = kitgen("check", "--run-code", "--lang", "en")
    assert (result.exit_code, ": outside: " in result.stderr) == (1, True)


def test_a_figures_id_is_no_path(folder):
    edit(folder / "figures.yaml", "id: gull", "id: ../../../../outside/gull")
    assert "small letters, digits and hyphens" in kitgen(*BUILD).stderr
    assert not files_in("outside")


@pytest.mark.parametrize("link", ["out/en", "out/en/g/figures", "out/.kitgen", "out/.kitgen/lock"])
def test_a_link_in_the_output_folder_leads_no_write_out_of_it(link):
    Path("outside/mine").write_text("mine")
    Path(link).parent.mkdir(parents=True)
    Path(link).symlink_to(Path("outside").resolve())
    kitgen(*BUILD)
    assert files_in("outside") == {Path("outside/mine"): b"mine"}


def test_a_file_that_no_build_wrote_is_not_replaced():
    mine = Path("out/en/g/rulebook.pdf")
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    result = kitgen(*BUILD)
    assert (result.exit_code, "no build wrote this" in result.stderr, files_in("out")) == (1, True, {mine: b"mine"})


@pytest.mark.parametrize("writes", range(5))
def test_a_killed_build_leaves_whole_files_and_the_next_recovers(folder, writes):
    kitgen(*BUILD)
    old = files_in("out")
    edit(folder / "figures.yaml", "pearl", "glass")
    assert subprocess.run([sys.executable, "-c", DYING, str(writes), *BUILD]).returncode == 9
    left = files_in("out")
    assert kitgen(*BUILD).exit_code == 0
    new = files_in("out")
    assert all(content in (old[path], new[path]) for path, content in left.items())
    shutil.rmtree("out")
    kitgen(*BUILD)
    assert files_in("out") == new != old
