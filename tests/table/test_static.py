"""`kitgen build --play`: what it fetches, what it publishes, and that a browser paints as the build does."""

import os
import pickletools
import re
import shutil
import sys
from zipfile import ZipFile

import pytest
from marionette_driver import By, Wait
from PIL import Image

from kitgen.table.static import fetching
from kitgen.table.static.runtime import runtime_files
from tests.browser import firefox
from tests.content import GameFolder, kitgen
from tests.fonts import VERA
from tests.links import link_faults
from tests.table.browsing import Reader, hosted, require_npm, static_site
from tests.table.seat import EXAMPLES, Page, table_of

GLOW = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><filter id="f"><feGaussianBlur stdDeviation=".3"/>
</filter><circle cx="5" cy="5" r="4" fill="currentColor" filter="url(#f)"/></svg>"""
MORE_PIECES = """
from kitgen.engine.view import Piece, Row
from .looks import ART

class Mine(GAME):
    def view(self, state, seat):
        pieces = Piece("icon", 0, art=ART, colour="red"), Piece("tile", face="Ωж"), Piece("icon", art="ground")
        return (*super().view(state, seat), Row("extra", "Spare", pieces))

GAME = Mine
"""


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """With a PATH that holds only what a test puts in the folder that this gives."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    runtime_files.cache_clear()
    yield tmp_path / "bin"
    runtime_files.cache_clear()


def program(folder, name, code):
    (folder / name).write_text(f"#!{sys.executable}\nimport sys\n{code}")
    (folder / name).chmod(0o755)


@pytest.mark.skipif(os.name == "nt", reason="the stand-ins for npm are scripts")
@pytest.mark.parametrize(
    ("npm", "said"),
    [
        (None, "--play needs npm"),
        ("sys.exit('no route to the registry')", "no route to the registry"),
        (f"open({fetching.PYODIDE.file!r}, 'w').write('other bytes')", "does not have the pinned hash"),
    ],
)
def test_a_runtime_that_cannot_be_had_is_named_and_nothing_changes(game, empty_cache, npm, said):
    if npm:
        program(empty_cache, "npm", npm)
    result = game.build("--only", "site", "--play")
    assert result.exit_code == 1
    assert said in result.stderr
    assert not game.out.exists()
    assert not list(fetching.cache_folder().glob("*"))


def test_the_runtime_is_fetched_once(monkeypatch):
    require_npm()
    files = runtime_files()
    runtime_files.cache_clear()
    monkeypatch.setenv("PATH", "")
    assert runtime_files() == files


def test_only_a_site_with_play_has_tables_and_neither_has_a_dead_link(tmp_path):
    require_npm()
    game = GameFolder(tmp_path, "cross-pincer")
    assert game.build("--only", "site", "--lang", "en").exit_code == 0
    plain = game.built()
    assert not [name for name, data in plain.items() if "table" in name or b"play.html" in data]
    assert game.build("--only", "site", "--lang", "en", "--play").exit_code == 0
    built = game.built()
    assert link_faults(game.out / "site") == []
    assert b'href="play.html"' in built["site/en/cross-pincer/index.html"]
    assert b"assets/table" not in built["site/en/cross-pincer/index.html"]
    # Sent as they are, by a host that compresses nothing.
    assert sum(len(data) for name, data in built.items() if name not in plain) < 10_000_000
    assert game.build("--only", "site", "--lang", "en").exit_code == 0
    assert game.built() == plain


def test_play_without_the_site_is_a_slip(game):
    assert "--only leaves out" in game.build("--only", "rulebook", "--play").stderr


@pytest.fixture(scope="module")
def own_game(tmp_path_factory):
    """Hex with a font, a photograph, art that takes a colour, a second module, a data file, and things left about."""
    folder = shutil.copytree(EXAMPLES / "hex", tmp_path_factory.mktemp("own") / "content" / "mine")
    shutil.copy(VERA, folder / "Vera.ttf")
    Image.effect_mandelbrot((300, 200), (-2, -1, 1, 1), 30).point(lambda v: 255 - v // 4).save(
        folder / "art/ground.png"
    )
    (folder / "art/glow.svg").write_text(GLOW)
    shutil.copy(folder / "art/ground.png", folder / "art/unreleased.png")
    (folder / "private.py").write_text("NOTES = 1")
    (folder / "shapes.json").write_text('"glow"')
    (folder / "looks.py").write_text(
        "import json, pathlib\nART = json.loads(pathlib.Path(__file__).with_name('shapes.json').read_text())"
    )
    with (folder / "engine.py").open("a", encoding="utf-8") as file:
        file.write(MORE_PIECES)
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("theme: {fonts: Vera.ttf}\n")
    with (folder / "rules.en.md").open("a", encoding="utf-8") as file:
        file.write("\n<!-- a private remark -->\n")
    return folder, static_site(folder.parent, ["mine"], folder.parents[1] / "out")


def test_an_archive_holds_what_its_table_needs_and_no_more(own_game):
    folder, site = own_game
    with ZipFile(site / "en/mine/table.zip") as archive:
        own = sorted(name for name in archive.namelist() if name.startswith("game/"))
        texts = [text for _, text, _ in pickletools.genops(archive.read("box.pickle")) if isinstance(text, str)]
    assert own == ["game/engine.py", "game/looks.py", "game/shapes.json"]
    for private in (str(folder.parents[1]), sys.prefix, "unreleased", "a private remark"):
        assert not [text for text in texts if private in text]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_browser_paints_a_users_game_as_the_build_does(own_game, browser, language):
    folder, site = own_game
    with hosted(site) as address, Reader(browser, f"{address}{language}/mine/play.html") as reader:
        page = reader.new_game("person", "person", size=5).place("c3").place("c3").page
        assert page.inner_text(".note blockquote")
        request = {"game": page.url.partition("#game=")[2], "tap": {"do": "look"}}
        theirs = page.evaluate("request => table.ask(() => request)", request)["shown"]
        sizes = page.evaluate(
            """Promise.all([...document.querySelectorAll("#table_picture image")].map(async ({ href }) => {
              const image = Object.assign(new Image(), { src: href.baseVal });
              return image.decode().then(() => image.naturalWidth);
            }))"""
        )
        text = reader.copied("#table_figure")
    ours = Page(table_of("mine", folder.parent), language).tap("look", kept={"game": request["game"]}).shown
    assert len(sizes) == 2 and all(sizes)
    assert without_art(theirs) == without_art(ours)
    copy = shutil.copytree(folder, folder.parents[1] / language / "mine")
    with (copy / "figures.yaml").open("a", encoding="utf-8") as file:
        file.write(text)
    assert kitgen("check", "--content", copy, "--run-code").exit_code == 0


def without_art(shown):
    picture = shown["picture"]
    elements = re.sub('data:image[^"]*', "", picture["svg"]).split("<")
    return [*elements, {**picture, "svg": ""}, {**shown, "game": "", "picture": None}]


def test_an_engine_that_no_browser_could_run_is_refused(tmp_path):
    require_npm()
    engine = shutil.copytree(EXAMPLES / "hex", tmp_path / "hex") / "engine.py"
    engine.write_text("import PIL.Image\n" + engine.read_text("utf-8"), "utf-8")
    options = "--only", "site", "--lang", "en", "--out", tmp_path / "out"
    result = kitgen("build", "--content", engine.parent, "--run-code", "--play", *options)
    assert "engine.py:1: play: a browser has no 'PIL.Image'" in result.stderr


def test_a_page_opened_from_disk_says_what_it_needs(own_game, browser):
    with Reader(browser, (own_game[1] / "en/mine/play.html").as_uri()) as reader:
        reader.page.locator("#table_veil").get_by_text("through a web server").wait_for()


def test_firefox_plays_too(own_game, tmp_path):
    with hosted(own_game[1]) as address, firefox(tmp_path) as driver:

        def find(selector):
            return Wait(driver, timeout=120).until(lambda _: driver.find_elements(By.CSS_SELECTOR, selector))[0]

        driver.navigate(f"{address}en/mine/play.html")
        find('[data-place="c3"] .reach').click()
        find('[data-stage="person"][data-moves="2"]')
        driver.refresh()
        assert "c3" in find("#table_log li:last-child").text
