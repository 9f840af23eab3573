import os
import shutil
import signal
import socket
import threading
import time
from pathlib import Path

import pytest

from kitgen.serve.server import SiteServer
from tests.browser import chromium
from tests.content import kitgen
from tests.processes import errors_of, eventually, give_endless_engine, started
from tests.serve.serving import get, serving

ENGINE_THAT_FAILS = """
from kitgen.games.new_go import GAME as NewGo
class GAME(NewGo):
    def start(self):
        raise ValueError(VERDICT)
"""


@pytest.fixture
def server(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("<body>Home</body>")
    (tmp_path / "private.html").write_text("<body>Private</body>")
    with SiteServer(tmp_path / "site", 0, None) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_it_serves_only_the_site_and_only_to_localhost(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/", Host="localhost:1")[1].startswith("<body>Home<script")
    assert get(server, "/", Host="elsewhere.invalid")[0] == 403
    assert get(server, "/../private.html")[0] == 404


def test_a_port_that_is_taken_is_named(game):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = kitgen("serve", "--content", game.content, "--out", game.out, "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "--port" in result.stderr


@pytest.fixture
def two_games(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for slug in ("one", "two"):
        kitgen("new", slug, "--kind", "dice")


def save(slug, words):
    rules = Path("content", slug, "rules.en.md")
    rules.write_text(f"{words} {rules.read_text()}")


def test_the_browser_shows_problems_reloads_on_saving_and_says_when_the_server_has_gone(game):
    rules = game.read("rules.en.md")
    game.write("rules.en.md", "See [](#<nowhere>).\n" + rules)
    with chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(60_000)
        with serving("--content", game.content, "--out", game.out, "--lang", "en") as served:
            page.goto(served.address + "en/new-go/")
            page.get_by_role("alert").get_by_text("rules.en.md:1: reference").wait_for()
            game.write("rules.en.md", "Mended. " + rules)
            page.locator(".rules").get_by_text("Mended.").wait_for()
            page.get_by_role("link", name="Rulebook PDF").wait_for()
            game.edit("game.yaml", "format: 1", "format: [")
            page.get_by_role("alert").get_by_text("game.yaml").wait_for()
            page.locator(".rules").get_by_text("Mended.").wait_for()
            game.edit("game.yaml", "format: [", "format: 1")
            page.get_by_role("alert").wait_for(state="detached")
            page.get_by_role("link", name="Rulebook PDF").wait_for()
        page.get_by_role("alert").get_by_text("has stopped").wait_for()


@pytest.mark.usefixtures("two_games")
def test_serve_and_build_leave_each_other_alone_and_deleted_output_comes_back():
    assert kitgen("build", "--paper", "letter").exit_code == 0
    built = {path: path.read_bytes() for path in Path("build/site").rglob("*.*")}
    save("one", "Edited.")
    with serving() as served:
        served.shows("/en/one/", "Edited.")
        served.shows("/en/", "anthology-a4.pdf")
        assert built == {path: path.read_bytes() for path in Path("build/site").rglob("*.*")}
        assert kitgen("build", "--paper", "letter").exit_code == 0
        assert "letter.pdf" not in get(served, "/en/one/")[1]
        shutil.rmtree("build")
        served.shows("/en/two/", "rulebook-a4.pdf")


@pytest.mark.usefixtures("two_games")
def test_after_several_saves_every_served_file_is_as_a_cold_build_makes_it():
    game, emblem = Path("content/one/game.yaml"), Path("content/one/art/emblem.svg")
    with serving() as served:
        served.shows("/en/", "anthology-a4.pdf")
        save("one", "Żubr.")  # which the site's fonts lacked
        served.shows("/en/one/", "Żubr.")
        emblem.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9z"/></svg>')
        game.write_text(game.read_text().replace("One", "Renamed"))
        served.shows("/en/two/", "Renamed")
        served.shows("/en/", "anthology-a4.pdf")
        assert kitgen("build", "--only", "site").exit_code == 0
        site = next(Path("build/.kitgen").glob("serve-*/site"))
        assert files_in(site) == files_in(Path("build/site"))


def files_in(site):
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("[!.]*.*")}


def test_a_puzzle_that_was_proved_is_proved_again_when_it_changes(game):
    with serving("--content", game.content, "--out", game.out, "--lang", "en") as served:
        served.shows("/en/new-go/", "Black moves first")
        game.edit("figures.yaml", "goal: win\n      moves: 2", "goal: win\n      moves: 3")
        eventually(lambda: "quicker solution" in served.problems())


def test_an_engine_is_loaded_again_when_a_file_that_it_may_have_read_changes(game):
    game.write("verdict.txt", "first")
    game.write("engine.py", f"VERDICT = open({str(game.folder / 'verdict.txt')!r}).read()\n{ENGINE_THAT_FAILS}")
    game.edit("game.yaml", "engine: new-go", "engine: engine.py")
    with serving("--content", game.content, "--out", game.out, "--run-code") as served:
        eventually(lambda: "ValueError: first" in served.problems())
        game.write("verdict.txt", "second")
        eventually(lambda: "ValueError: second" in served.problems())


@pytest.mark.usefixtures("two_games")
def test_a_broken_game_holds_up_no_other_and_no_old_pdf_is_offered():
    with serving() as served:
        served.shows("/en/", "anthology-a4.pdf")
        before = get(served, "/en/two/rulebook-a4.pdf")
        save("one", "[](#nowhere)")
        eventually(lambda: "#nowhere" in served.problems())
        assert [get(served, f"/en/{name}-a4.pdf")[0] for name in ("one/rulebook", "anthology")] == [404, 404]
        assert ".pdf" not in get(served, "/en/one/")[1]
        save("two", "Edited.")
        served.shows("/en/two/", "Edited.")
        assert get(served, "/en/two/rulebook-a4.pdf") != before
        served.shows("/en/two/", "rulebook-a4.pdf")
        assert "#nowhere" in served.problems()
        Path("content/collection.yaml").write_text("title: [")
        eventually(lambda: "collection.yaml" in served.problems())
        eventually(lambda: get(served, "/en/two/rulebook-a4.pdf")[0] == 503)


@pytest.mark.usefixtures("two_games")
def test_an_endless_loop_gives_way_to_other_games_and_to_a_save():
    plain = Path("content/one/game.yaml").read_text()
    begun = give_endless_engine(Path("content/one").resolve())
    with serving("--run-code", before="import kitgen.serve.agenda as agenda; agenda.PATIENCE = 0.5") as served:
        served.shows("/en/two/", "rulebook-a4.pdf")
        assert "loop for ever" in served.problems()
        begun.unlink(missing_ok=True)
        save("one", "Mended.")
        eventually(begun.exists)
        Path("content/one/game.yaml").write_text(plain)
        served.shows("/en/one/", "Mended.")


@pytest.mark.usefixtures("two_games")
def test_it_finds_and_names_the_game_that_it_is_run_in():
    with serving(cwd="content/one/art") as served:
        assert served.process.stdout.readline() == f"Watching {Path('content/one').resolve()}\n"
        served.shows("/en/one/", "One")


@pytest.mark.usefixtures("two_games")
@pytest.mark.parametrize("delay", [0, 0.05, 0.3])
def test_ctrl_c_as_it_starts_is_a_clean_end(delay):
    with started("serve", "--port", 0) as process:
        process.stdout.readline()
        time.sleep(delay)
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in errors_of(process)
    assert process.returncode == 0
