"""The output folder keeps the promises of docs/limits.md, whatever happens to a build."""

import errno
import json
import os
import re
import shutil
import signal
import time
from pathlib import Path
from random import Random
from subprocess import PIPE

import pytest

from kitgen.draw.typefaces import SANS
from kitgen.resources import CONTENT
from tests.content import kitgen
from tests.links import link_faults
from tests.processes import errors_of, eventually, give_endless_engine, started

ROUNDS = int(os.environ.get("KITGEN_FUZZ", 1))
TWO_CORES = "import kitgen.cores; kitgen.cores.core_count = lambda: 2"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("project")
    for slug in ("one", "two"):
        kitgen("new", slug, "--kind", "dice", "--content", root / "content")
    (root / "content/collection.yaml").write_text("title: My Shelf")
    assert kitgen("build", "--content", root / "content", "--out", root / "build", "--no-calibration").exit_code == 0
    return root


@pytest.fixture(autouse=True)
def _in_a_copy(project, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(project, tmp_path / "project"))


def files(folder="build", hidden=False):
    found = (path for path in Path(folder).rglob("*") if path.is_file() and (hidden or ".kitgen" not in path.parts))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def build(*arguments):
    result = kitgen("build", *arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    return files()


def cold():
    shutil.rmtree("cold", ignore_errors=True)
    assert kitgen("build", "--out", "cold").exit_code == 0
    return files("cold")


def edit(slug="one", words="Changed. "):
    rules = Path("content", slug, "rules.en.md")
    rules.write_text(words + rules.read_text())


def edit_ledger(change):
    file = Path("build/.kitgen/ledger.json")
    ledger = json.loads(file.read_text())
    for name, job in ledger["jobs"].items():
        change(name, job)
    file.write_text(json.dumps(ledger))


def at_replacement(number, action):
    """Python that makes a build do something just before it puts its nth file in place."""
    return f"""
import itertools, os
replace, count = os.replace, itertools.count(1)
def stopping(source, target):
    if next(count) == {number}: {action}
    replace(source, target)
os.replace = stopping"""


def test_builds_take_turns():
    edit()
    with started("build", "--ink", "grey", before=at_replacement(2, "print(flush=True); input()"), stdin=PIPE) as first:
        first.stdout.readline()
        with started("build") as second:
            assert "Waiting for another build" in second.stderr.readline()
            assert (first.communicate("\n")[1], errors_of(second)) == ("", "")
    assert (first.returncode, second.returncode) == (0, 0)
    assert files() == cold() == build()


def test_building_one_games_folder_leaves_the_others_and_the_sites_title():
    before = files()
    assert build("--content", "content/one") == before
    edit()
    assert build("--content", "content/one").keys() == before.keys()
    assert b"My Shelf" in files()["site/index.html"]
    shutil.rmtree("content/one")
    assert build() == cold()


def test_a_bundled_game_and_ones_own_share_a_folder_and_a_site():
    own = files()
    both = build("cross-pincer", "--content", CONTENT, "--lang", "en")
    assert {*own, "en/cross-pincer/rulebook.pdf"} <= both.keys()
    assert all(name in both["site/index.html"] for name in (b"Cross Pincer", b"Two", b"My Shelf"))
    assert link_faults(Path("build/site")) == []
    assert build() == both


def test_a_game_that_goes_is_retired_after_its_folder_is_renamed():
    shutil.rmtree("content/two")
    Path("content").rename("games")
    assert not [path for path in build("--content", "games") if "two" in path]


def test_a_folder_from_the_first_release_is_taken_over():
    edit_ledger(lambda name, job: (job.pop("home"), job.update(key="older")))
    assert "en/two/rulebook.pdf" in build("--content", "content/one")
    shutil.rmtree("content/two")
    assert build() == cold()


def test_a_page_from_another_version_is_made_again_or_named():
    before = files()

    def spoil(name, job):
        if name == "page/two/en":
            job["report"]["page"] = {}

    edit_ledger(spoil)
    assert build("one") == before
    edit_ledger(spoil)
    assert build("--content", "content/one") == before
    edit_ledger(spoil)
    Path("content/two").rename("away")
    assert "off the site until built again" in kitgen("build", "--content", "content/one").stderr
    assert link_faults(Path("build/site")) == []
    Path("away").rename("content/two")
    assert build() == before


def test_an_annotated_copy_survives():
    Path("build/en/one/rulebook.pdf").write_text("my notes")
    before = files(hidden=True)
    result = kitgen("build")
    assert (result.exit_code, files(hidden=True)) == (1, before)
    assert result.stderr.startswith(f"{Path('build/en/one/rulebook.pdf')}: output: this was changed")
    shutil.rmtree("content/one")
    assert build()["en/one/rulebook.pdf"] == b"my notes"


def test_a_build_does_not_write_over_its_own_output_once_that_is_a_games_art():
    kitgen("new", "deck", "--kind", "card")
    arguments = ["build", "--content", "content/deck", "--out", "content/deck/out", "--only", "components"]
    assert kitgen(*arguments, "--formats", "png", "--dpi", 36).exit_code == 0
    before = files("content/deck/out")
    Path("content/deck/cards.csv").write_text(f"title,icon,count\nA,out/{sorted(before)[2]},18\n")
    assert "this command reads" in kitgen(*arguments, "--formats", "png", "--dpi", 36).stderr
    assert files("content/deck/out") == before


def test_a_first_build_that_fails_leaves_no_folder():
    edit(words="[](#nowhere) ")
    assert kitgen("build", "--out", "new/out").exit_code == 1
    assert not Path("new").exists()


def test_a_file_that_is_held_open_is_named_and_nothing_changes(monkeypatch):
    shutil.rmtree("content/two")
    edit()
    before, replace = files(hidden=True), os.replace

    def held_open(source, target):
        if Path(target) == Path("build/site/en/one/rulebook-a4.pdf"):
            raise PermissionError(errno.EACCES, "Permission denied", str(source))
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_open)
    assert kitgen("build").stderr == f"{Path('build/site/en/one/rulebook-a4.pdf')}: file: Permission denied\n"
    assert files(hidden=True) == before


def test_a_full_disk_changes_nothing():
    edit()
    before = files(hidden=True)
    with started("build", before="import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))") as full:
        assert re.fullmatch(r"build/\w[\w/-]+\.\w+: file: File too large\n", errors_of(full))
    assert (full.returncode, files(hidden=True)) == (1, before)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_build_that_is_stopped_as_it_writes_is_finished_by_the_next(stop):
    shutil.rmtree("content/two")
    edit()
    old, new, random = files(), cold(), Random(stop)
    shutil.copytree("build", "old")
    for _ in range(ROUNDS):
        shutil.rmtree("build")
        shutil.copytree("old", "build")
        for moment in (random.randint(2, 8), random.randint(1, 2)):
            with started("build", before=at_replacement(moment, f"os.kill(os.getpid(), signal.{stop})")) as process:
                assert "Traceback" not in errors_of(process)
            assert process.returncode != 0
            assert all(data in (old.get(path), new.get(path)) for path, data in files().items())
            assert stop == "SIGKILL" or files() == old
        assert build() == new
        assert not [path for path in Path("build").rglob("*") if "two" in path.name or "stage" in path.name]


def test_builds_that_are_killed_at_random_moments_leave_each_file_whole():
    random = Random(0)
    for _ in range(ROUNDS):
        edit(random.choice(["one", "two"]))
        old, begun = files(), time.monotonic()
        new = cold()
        usual = time.monotonic() - begun
        for stop in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT):
            with started("build", before=TWO_CORES) as process:
                eventually(lambda: process.poll() is not None or any(Path("build/.kitgen").glob(f"*-{process.pid}")))
                time.sleep(random.uniform(0, usual))
                process.send_signal(stop)
                assert "Traceback" not in errors_of(process)
            assert all(data in (old.get(path), new.get(path)) for path, data in files().items())
        assert build() == new


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL, signal.SIGINT])
def test_no_worker_outlives_its_build(stop):
    begun = give_endless_engine(Path("content/one").resolve())
    with started("build", "--run-code", before=TWO_CORES) as process:
        eventually(begun.exists)
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        assert errors_of(process).strip() in ("", "Aborted!")
    assert process.returncode != 0


def test_only_the_command_line_permits_code(monkeypatch):
    begun = give_endless_engine(Path("content/one").resolve())
    monkeypatch.setenv("KITGEN_RUNS_CODE", "yes")
    with started("check", before=TWO_CORES) as process:
        assert "pass --run-code" in errors_of(process)
    assert not begun.exists()


def test_workers_that_start_afresh_as_on_windows_have_the_permission():
    begun = give_endless_engine(Path("content/one").resolve())
    spawning = f"{TWO_CORES}; import multiprocessing; multiprocessing.set_start_method('spawn')"
    with started("build", "--run-code", before=spawning) as process:
        eventually(begun.exists)
        process.kill()
        assert errors_of(process) == ""


def test_a_change_to_the_collections_theme_files_reaches_its_games():
    Path("content/collection.yaml").write_text("theme: {fonts: {heading: brand.ttf}}")
    shutil.copy(SANS.regular.file, "content/brand.ttf")
    before = build("one", "--only", "rulebook")
    shutil.copy(SANS.italic.file, "content/brand.ttf")
    assert build("one", "--only", "rulebook")["en/one/rulebook.pdf"] != before["en/one/rulebook.pdf"]


def test_no_anthology_keeps_a_game_that_has_gone():
    shutil.copytree("content/two", "content/three")
    assert "en/anthology.pdf" in build()
    shutil.rmtree("content/three")
    assert not [path for path in build("one") if "anthology" in path]
    assert not list(link_faults(Path("build/site")))
    assert build() == cold()
