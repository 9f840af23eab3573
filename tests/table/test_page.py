"""The table's page in Chromium, answered by `kitgen serve`."""

import json
import re
from http.client import HTTPConnection
from random import Random
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from kitgen.table.messages import MAX_REQUEST
from tests.content import GameFolder
from tests.processes import eventually, started
from tests.table.browsing import Reader

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


class Served:
    def __init__(self, address, root):
        self.address, self.root, self.port = address, root, urlsplit(address).port

    def request(self, method, path, body=None, **headers):
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        with connection.getresponse() as reply:
            return reply.status, reply.read().decode()

    def ask(self, game="cross-pincer", body='{"language": "en", "tap": {"do": "begin"}}', **headers):
        usual = {"Origin": f"http://127.0.0.1:{self.port}", "Content_Type": "application/json"}
        sent = {name: value for name, value in (usual | headers).items() if value}
        return self.request("POST", f"/.kitgen/table?game={game}", body, **sent)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    root = tmp_path_factory.mktemp("served")
    game, *_ = (GameFolder(root, slug) for slug in ("cross-pincer", "secret-number"))
    with started("serve", "--port", 0, "--content", game.content, "--out", game.out) as process:
        served = Served(re.search(r"http://\S+", process.stdout.readline())[0], root)
        # A page reloads itself when its build changes it, and the last to be built are these.
        eventually(lambda: "anthology" in served.request("GET", "/ja/secret-number/index.html")[1], 300)
        eventually(lambda: not list(game.out.rglob("stage-*")))
        yield served


def at(browser, served, path="en/cross-pincer/play.html", **options):
    return Reader(browser, served.address + path, **options)


def test_the_server_answers_only_its_own_pages(served):
    assert json.loads(served.ask()[1])["shown"]["stage"] == "person"
    for origin in ("", "null", "http://elsewhere.invalid", "http://127.0.0.1:1", f"https://127.0.0.1:{served.port}"):
        assert served.ask(Origin=origin)[0] == 403
    assert served.ask(Host="elsewhere.invalid", Origin="http://elsewhere.invalid")[0] == 403
    assert served.ask(Content_Type="text/plain")[0] == 415
    assert served.ask(body=None, Content_Length=str(MAX_REQUEST + 1))[0] == 413
    assert served.ask(body=None, Content_Length="-1")[0] == 411
    assert "no table" in json.loads(served.ask("../cross-pincer")[1])["fault"]
    assert json.loads(served.ask(body=b"\xff{")[1])["fault"]


def test_playing_writes_no_file_and_downloads_no_runtime(browser, served):
    def files():
        return {path: path.stat().st_mtime_ns for path in served.root.rglob("*")}

    before = files()
    with at(browser, served) as reader:
        for _ in range(2):
            reader.settled().tap_anything(Random(1))
        assert reader.copied("#table_figure").startswith("  - id: play-")
        assert not [url for url in reader.fetched if "python" in url or ".zip" in url]
    assert files() == before


def test_an_illegal_tap_quotes_the_rule_and_links_to_it(browser, served):
    with at(browser, served) as reader:
        page = reader.settled().page
        reader.place(page.locator("[data-state=legal]").first.get_attribute("data-place")).place("D4")
        quoted = page.inner_text(".note blockquote p")
        with reader.context.expect_page() as opened:
            page.click(".note .rule-link")
        opened.value.wait_for_load_state()
        assert quoted[:30] in opened.value.inner_text(":target")


def test_a_reload_a_link_and_another_language_lose_nothing(browser, served):
    with at(browser, served) as reader:
        page, random = reader.new_game("person", "person").page, Random(2)
        while reader.moves < 2 or not page.locator("[data-state=entered]").count():
            reader.tap_anything(random)
        moves, board = reader.moves, page.inner_html("#table_picture")
        page.reload()
        assert (reader.settled().moves, page.inner_html("#table_picture")) == (moves, board)
        assert page.locator("[data-state=entered]").count() == 1
        page.click("#table_link")
        link = eventually(lambda: page.evaluate("navigator.clipboard.readText()"))
        page.click(".languages a")
        page.wait_for_url("**/ja/**")
        assert reader.settled().moves == moves
        assert "の番です" in page.inner_text("#table_status")
        assert reader.click("#table_undo").moves == moves - 1
        reader.new_game("person", "person").page.go_back()
        page.wait_for_selector(f"[data-moves='{moves - 1}']")
    with Reader(browser, link) as friend:
        assert friend.settled().moves == moves


def test_a_damaged_link_says_so_and_offers_a_new_game(browser, served):
    with at(browser, served, "en/cross-pincer/play.html#game=<b>x") as reader:
        reader.page.get_by_text("This game could not be opened.").first.wait_for()
        reader.page.locator("#table_veil").get_by_role("button", name="New game").click()
        reader.page.click("dialog .solid")
        reader.page.wait_for_selector("[data-stage=person]")


def test_a_game_can_be_played_by_keyboard_alone(browser, served):
    with at(browser, served) as reader:
        page = reader.settled().page

        def focused(name):
            return page.evaluate(f"document.activeElement.getAttribute('{name}')")

        def press(*keys):
            for key in keys:
                page.keyboard.press(key)
            reader.settled()

        while not focused("data-place"):
            press("Tab")
        start = focused("data-place")
        press("Enter")
        assert (focused("data-place"), focused("data-state")) == (start, "entered")
        press("Escape")
        assert focused("data-state") == "legal"
        press("Enter")
        for key in ("ArrowUp", "ArrowDown", "ArrowRight"):
            if focused("data-state") != "legal":
                press(f"Shift+{key}")
        press("Space")
        assert reader.moves == 2
        assert focused("data-place")
        assert "White" in page.inner_text("#table_spoken")


def test_no_secret_is_in_the_page_while_it_is_covered(browser, served):
    with at(browser, served, "en/secret-number/play.html", **PHONE) as reader:
        page, random = reader.new_game("person", "person").page, Random(0)
        for _ in range(2):
            assert reader.stage == "cover"
            assert not re.search(r" of (spades|hearts|diamonds|clubs)", page.inner_html("main"))
            assert "of " in reader.click("#table_veil button").page.get_attribute("#table_picture", "aria-label")
            reader.click("#table_controls button:text('Draw')")
            while reader.stage != "cover":
                reader.tap_anything(random)


def test_every_figure_plays_on(browser, served):
    with at(browser, served, "en/cross-pincer/index.html") as reader:
        page = reader.page
        assert page.locator(".play-on").count() == page.locator(".rules figure").count() > 5
        page.locator("figure[data-figure] .play-on").first.click()
        page.wait_for_url("**#game=*")
        assert reader.settled().moves > 0


def test_a_position_is_set_up_by_taps_and_its_figure_downloaded(browser, served, tmp_path):
    with at(browser, served) as reader:
        page = reader.settled().page
        page.click("#table_authors summary")
        reader.click("#table_arrange").place("B2")
        reader.click("#table_controls .solid").place("B2").place("B3")
        text = reader.copied("#table_figure")
        for kind in ("svg", "png"):
            with page.expect_download() as download:
                page.click(f"#table_{kind}")
            download.value.save_as(tmp_path / f"figure.{kind}")
    assert "moves: [B2-B3]" in text
    width = float(ElementTree.parse(tmp_path / "figure.svg").getroot().get("width").removesuffix("mm"))
    with Image.open(tmp_path / "figure.png") as image:
        assert image.width == round(width * 300 / 25.4)
        assert len(image.getcolors(2**24)) > 50
    game = GameFolder(tmp_path, "cross-pincer")
    game.write("figures.yaml", game.read("figures.yaml") + text)
    assert game.problems() == []


@pytest.mark.parametrize(
    ("path", "options"),
    [("en/cross-pincer/play.html", {}), ("ja/secret-number/play.html", {**PHONE, "color_scheme": "dark"})],
)
def test_axe_finds_no_violation_and_nothing_scrolls_sideways(browser, served, path, options):
    with at(browser, served, path, **options) as reader:
        page = reader.settled().page
        page.click("#table_authors summary")
        for control in ("#table_hint", ".note button", "#table_arrange", "#table_new"):
            reader.click(control)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
            results = Axe().run(page, options={"preload": False})
            assert results.violations_count == 0, results.generate_report()


def test_the_table_follows_an_edit(served):
    rules = served.root / "content/cross-pincer/game.yaml"
    assert "Noir" not in served.ask()[1]
    rules.write_text(rules.read_text("utf-8").replace("words:\n", "words:\n  black: Noir\n", 1), "utf-8")
    eventually(lambda: "Noir" in served.ask()[1])
