"""A build makes only what has changed, and ends with the same files as a build from nothing."""

import copy
import shutil

import pytest

from kitgen.build import fingerprint, library, run
from tests.content import GameFolder, kitgen
from tests.links import link_faults


@pytest.fixture
def games(tmp_path):
    """Two small games, already built. Its `folder` is that of `one`."""
    games = GameFolder(tmp_path)
    shutil.rmtree(games.folder)
    for slug in ("one", "two"):
        kitgen("new", slug, "--kind", "dice", "--lang", "en,ja", "--content", games.content)
    games.folder = games.content / "one"
    assert games.build().exit_code == 0
    return games


@pytest.fixture(autouse=True)
def made(monkeypatch):
    """The names of the pieces that builds have made."""
    names = []

    def in_this_process(work, prepare):
        for index, job in enumerate(work):
            names.extend(piece.name for piece in job.args[2])
            yield index, job()

    monkeypatch.setattr(run, "on_all_cores", in_this_process)
    return names


def assert_same_as_cold(games, *arguments):
    cold = copy.copy(games)
    cold.out = games.out.with_name("cold")
    assert games.build(*arguments).exit_code == cold.build(*arguments).exit_code == 0
    assert games.built() == cold.built()
    assert link_faults(games.out / "site") == []
    shutil.rmtree(cold.out)


def test_only_what_changed_is_made_again(games, made):
    made.clear()
    stamps = {file: file.stat().st_mtime_ns for file in games.out.rglob("*")}
    games.build()
    assert made == []
    assert stamps == {file: file.stat().st_mtime_ns for file in games.out.rglob("*")}
    games.write("rules.ja.md", "新しい文です。" + games.read("rules.ja.md"))
    games.build()
    assert {name.split("/", 1)[1] for name in made} == {"one/", "one/ja", "/ja"}
    assert "新しい文です" in games.built()["site/assets/search-ja.js"].decode()
    assert_same_as_cold(games)


def test_a_change_to_kitgen_makes_everything_again(games, made, monkeypatch):
    everything = made.copy()
    monkeypatch.setattr(fingerprint, "digest_kitgen", lambda: "newer")
    games.build()
    assert made == everything * 2


def test_other_options_and_a_new_collection_file_leave_nothing_stale(games):
    assert games.build("--booklet", "--site-papers", "letter,b5").exit_code == 0
    assert {"en/one/booklet.pdf", "site/ja/anthology-b5.pdf"} <= set(games.built())
    (games.content / "collection.yaml").write_text("title: Mine")
    assert_same_as_cold(games, "--ink", "grey")


def test_files_that_were_deleted_come_back(games):
    (games.out / "site/en/two/rulebook-a4.pdf").unlink()
    (games.out / "site/index.html").unlink()
    assert games.build("one").exit_code == 0
    assert link_faults(games.out / "site") == []
    assert "site/en/two/rulebook-a4.pdf" in games.built()
    assert_same_as_cold(games)


def test_a_partial_build_keeps_the_rest(games):
    before = games.built()
    for part in (["two", "--lang", "ja"], ["--only", "figures"]):
        assert games.build(*part).exit_code == 0
        assert games.built() == before


def test_a_site_can_grow_from_partial_builds(games):
    whole = games.built()
    shutil.rmtree(games.out)
    for part in (["two", "--lang", "ja"], ["one", "--lang", "en"], []):
        assert games.build(*part).exit_code == 0
        assert link_faults(games.out / "site") == []
        assert ("en/anthology.pdf" in games.built()) == (part == [])
    assert games.built() == whole


def test_a_game_or_language_that_has_gone_is_retired_but_a_users_file_is_not(games):
    shutil.rmtree(games.content / "two")
    (games.folder / "rules.ja.md").unlink()
    note = games.out / "site/en/two/note.txt"
    note.write_text("mine")
    assert games.build("--only", "figures").exit_code == 0
    assert [path for path in games.built() if "two" in path or "ja/" in path] == ["site/en/two/note.txt"]
    assert link_faults(games.out / "site") == []
    note.unlink()
    assert_same_as_cold(games)


def test_a_failed_build_changes_nothing(games):
    before = games.built()
    games.write("rules.en.md", "See [](#nowhere).\n" + games.read("rules.en.md"))
    result = games.build()
    assert (result.exit_code, result.stderr.count("#nowhere")) == (1, 1)
    assert games.built() == before


def test_a_file_saved_during_a_build_is_not_cached_under_its_old_text(games, monkeypatch):
    first = "First. " + games.read("rules.en.md")
    games.write("rules.en.md", first)
    check_game = library.check_game
    with monkeypatch.context() as patch:
        patch.setattr(
            library, "check_game", lambda *a: games.write("rules.en.md", "Second. " + first) or check_game(*a)
        )
        games.build("one")
    games.write("rules.en.md", first)
    assert_same_as_cold(games)


def test_a_game_is_checked_once_though_each_anthology_holds_it(games, monkeypatch):
    checked, check_game = [], library.check_game
    monkeypatch.setattr(library, "check_game", lambda *asked: checked.append(asked[1]) or check_game(*asked))
    shutil.rmtree(games.out)
    assert games.build().exit_code == 0
    assert (games.out / "en/anthology.pdf").exists()
    assert len(checked) == len(set(checked)) > 1
