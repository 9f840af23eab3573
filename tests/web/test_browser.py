"""The site as a reader uses it, opened from disk on a phone unless a test says otherwise."""

import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from kitgen.resources import CONTENT
from tests.content import GameFolder

HEAVIEST = ("card-dungeon", "card-army", "spiral-tower")
GO, GO_JA = "en/new-go/index.html", "ja/new-go/index.html"


def shown_games(page):
    return page.locator(".card:visible h3")


def test_the_filter_narrows_by_players_time_and_things_at_hand(visit):
    page = visit("index.html")
    expect(shown_games(page)).to_have_text(["New Go", "Cross Pincer", "Race"])
    page.get_by_label("15 min").check()
    expect(shown_games(page)).to_have_text(["Cross Pincer", "Race"])
    page.get_by_label("Go set").check()
    expect(shown_games(page)).to_have_text(["Cross Pincer"])
    page.get_by_label("3", exact=True).check()
    expect(page.get_by_text("No game fits")).to_be_visible()
    page.get_by_label("Dice").check()
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(shown_games(page)).to_have_text(["Race"])
    page.get_by_role("button", name="条件を消す").click()
    expect(shown_games(page)).to_have_count(3)


def test_the_printed_kit_meets_the_needs_that_it_has_parts_for(visit):
    page = visit("index.html")
    page.get_by_label("The printed kit").check()
    expect(shown_games(page)).to_have_text(["New Go", "Cross Pincer", "Race"])


def test_back_undoes_a_choice_of_the_filter(visit, site):
    page = visit("index.html")
    page.get_by_label("15 min").check()
    page.get_by_label("Go set").check()
    page.go_back()
    expect(page).to_have_url(f"{site.as_uri()}/index.html?minutes=15")
    expect(page.get_by_label("Go set")).not_to_be_checked()
    expect(shown_games(page)).to_have_text(["Cross Pincer", "Race"])


@pytest.mark.parametrize(
    ("start", "query", "landing"),
    [
        ("index.html", "Liberties", f"{GO}#capture"),
        ("index.html", "new go ＫＯＭＩ", f"{GO}#score"),
        ("index.html", "cross pincer", "en/cross-pincer/index.html"),
        (GO, "mutual", f"{GO}#mutual-capture"),
        ("ja/index.html", "吸点", f"{GO_JA}#capture"),
        ("ja/index.html", "こうい", f"{GO_JA}#shared"),
        ("ja/index.html", "ｺﾐ", f"{GO_JA}#score"),
        ("index.html", "komi.", f"{GO}#score"),
        ("index.html", "What is komi?", f"{GO}#score"),
        (GO, "setup", f"{GO}#set-up"),
        (GO, "9x9", f"{GO}#set-up"),
        ("ja/index.html", "コミとは", f"{GO_JA}#score"),
        ("ja/cross-pincer/index.html", "コミは何点ですか？", f"{GO_JA}#score"),
        ("index.html", "呼吸", f"{GO_JA}#capture"),
    ],
)
def test_search_lands_on_the_rule(visit, site, start, query, landing):
    page = visit(start)
    page.keyboard.press("/")
    page.keyboard.insert_text(query)
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.as_uri()}/{landing}")
    expect(page.locator(":target :is(h2, h3)" if "#" in landing else "h1").first).to_be_in_viewport()


def test_search_says_when_it_finds_nothing_and_its_results_take_the_arrow_keys(visit):
    page = visit(GO)
    page.get_by_role("searchbox").fill("<b>(zq")
    expect(page.get_by_text("Nothing found")).to_be_visible()
    page.get_by_role("searchbox").fill("zone")
    expect(page.locator(".results mark").first).to_have_text("Zone")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".results a").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".results")).to_be_hidden()


@pytest.mark.parametrize("start", ["index.html", GO])
def test_back_from_a_result_keeps_the_query(visit, site, start):
    page = visit(start)
    page.get_by_role("searchbox").fill("komi")
    page.locator(".results a").first.click()
    expect(page).to_have_url(f"{site.as_uri()}/{GO}#score")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("komi")
    expect(page.locator(".results a").first).to_be_visible()


def test_every_result_can_be_reached(visit):
    page = visit("index.html")
    page.get_by_role("searchbox").fill("e")
    expect(page.locator(".results a")).to_have_count(40)
    found = int(page.locator(".results p").inner_text().split()[0])
    for _ in range((found - 1) // 40):
        page.get_by_role("button", name="Show more").click()
    expect(page.locator(".results a")).to_have_count(found)
    expect(page.get_by_role("button", name="Show more")).to_be_hidden()


def test_the_enter_that_ends_a_composition_does_not_leave_the_page(visit, site):
    page = visit("ja/index.html")
    page.get_by_role("searchbox").focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "コミ", "selectionStart": 2, "selectionEnd": 2})
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    keyboard.send("Input.insertText", {"text": "コミ"})
    expect(page.locator(".results mark").first).to_have_text("コミ")
    assert page.url == f"{site.as_uri()}/ja/index.html"


def test_a_figure_steps_by_button_key_and_swipe_and_names_the_rule(visit):
    page = visit(GO)
    figure = page.locator("#fig_capture")
    picture, status = figure.locator(".frame svg"), figure.locator(".status")
    figure.get_by_role("button", name="Next step").click()
    expect(picture).to_have_attribute("aria-label", re.compile("White.*C3"))
    page.keyboard.press("ArrowRight")
    expect(status).to_contain_text("Black plays C2")
    expect(picture).not_to_have_attribute("aria-label", re.compile("White.*C3"))
    assert page.evaluate("[...document.querySelectorAll('use')].every(u => document.querySelector(u.href.baseVal))")
    figure.locator(".plate").drag_to(
        figure.locator(".plate"), source_position={"x": 60, "y": 90}, target_position={"x": 200, "y": 90}
    )
    expect(figure.locator(".count")).to_have_text("0 / 1")
    figure.get_by_role("button", name="Previous step").click()
    expect(figure.locator(".panels")).to_be_visible()
    page.keyboard.press("End")
    expect(figure.locator(".count")).to_have_text("1 / 1")
    status.get_by_role("link", name=re.compile("Capture")).click()
    expect(page.locator("#capture:target")).to_be_in_viewport()
    later = page.locator("#fig_game-invasion")
    for _ in range(2):
        later.get_by_role("button", name="Next step").click()
    expect(later.locator(".count")).to_have_text("6 / 10")


def tap(puzzle, *places):
    for place in places:
        puzzle.get_by_role("button", name=place, exact=True).click()


def test_a_puzzle_says_why_a_try_is_illegal_or_wrong_and_can_be_solved(visit):
    page = visit(GO)
    puzzle = page.locator("#fig_trial")
    status = puzzle.locator(".status")
    tap(puzzle, "A3")
    expect(status).to_contain_text(re.compile("A3 is not allowed.*Your turn.*empty point"))
    tap(puzzle, "F1")
    expect(status).to_contain_text(re.compile("cannot capture in time.*Black plays F1.*White plays A2"))
    tap(puzzle, "A2")
    expect(status).to_contain_text("taken back")
    expect(puzzle.locator(".board > svg")).not_to_have_attribute("aria-label", re.compile("F1"))
    tap(puzzle, "A4")
    expect(status).to_contain_text(re.compile("cannot capture in time.*Black plays A4.*White plays A2"))
    puzzle.get_by_role("button", name="Take it back").click()
    tap(puzzle, "A2")
    expect(status).to_contain_text(re.compile("Right.*White plays E5"))
    tap(puzzle, "E4")
    expect(status.get_by_role("link", name="Zones")).to_have_attribute("href", "#zone")
    for key in ("ArrowLeft",) * 4 + ("Enter",):
        page.keyboard.press(key)
    expect(status).to_contain_text("Solved")
    expect(page.locator("#fig_trial_answer")).to_be_hidden()
    puzzle.get_by_role("link", name="See the answer").click()
    expect(page.locator("#fig_trial_answer")).to_be_in_viewport()


def test_a_move_between_two_points_takes_two_taps(visit):
    puzzle = visit("ja/cross-pincer/index.html").locator("#fig_trial")
    tap(puzzle, "C5", "A1")
    expect(puzzle).to_have_attribute("data-verdict", "illegal")
    tap(puzzle, "C5", "E5", "E2", "E3")
    expect(puzzle.locator(".status")).to_contain_text("解けました")


def test_the_language_switch_keeps_the_place(visit, site):
    page = visit(GO)
    page.locator("#send-capture").evaluate("rule => rule.scrollIntoView()")
    page.get_by_role("link", name="日本語").click()
    expect(page).to_have_url(f"{site.as_uri()}/{GO_JA}#send-capture")
    expect(page.locator("#send-capture h3")).to_be_in_viewport()


@pytest.mark.parametrize(("path", "place"), [("index.html", "#game_cross-pincer"), ("new-go/index.html", "#opening_2")])
def test_the_language_switch_keeps_a_card_or_a_paragraph_of_the_introduction(visit, site, path, place):
    page = visit(f"en/{path}")
    page.add_style_tag(content="main { padding-bottom: 100vh }")
    page.locator(place).evaluate("element => element.scrollIntoView()")
    page.get_by_role("link", name="日本語").click()
    expect(page).to_have_url(f"{site.as_uri()}/ja/{path}{place}")
    expect(page.locator(place)).to_be_in_viewport()


def test_a_term_is_explained_in_place(visit):
    page = visit(f"{GO}#self-capture")
    term = page.locator("#self-capture .term", has_text="liberty")
    term.press("Enter")
    expect(page.locator(".meaning:visible")).to_contain_text("An empty point next to a group")
    expect(page.locator(".meaning:visible")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator(".meaning:visible")).to_have_count(0)
    expect(term).to_be_focused()


def test_the_site_and_its_downloads_work_under_a_sub_path_of_a_host(visit, site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site.parents[1])) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page = visit("", base=f"http://127.0.0.1:{host.server_port}/out/site/")
        page.get_by_role("link", name="New Go").click()
        expect(page.locator(".download").first).to_contain_text("1 sheet if two-sided · 2 pages")
        link = page.get_by_role("link", name="Components PDF · Letter")
        with page.expect_download() as download:
            link.click()
        with pypdfium2.PdfDocument(download.value.path()) as pdf:
            assert pdf[0].get_size() == pytest.approx((612, 792))
            expect(link.locator("..")).to_contain_text(f"{len(pdf)} sheets · {len(pdf)} pages")
        assert download.value.suggested_filename == "new-go-en-components-letter.pdf"
        page.close()  # before the host goes, or what is still loading would fail
        host.shutdown()


def test_without_javascript_and_in_print_the_page_reads_in_full(visit):
    plain, printed = visit(GO, java_script_enabled=False), visit(GO)
    printed.locator("#fig_capture .next").click()
    expect(printed.locator("#fig_capture .panels")).to_be_hidden()
    printed.emulate_media(media="print")
    for page in (plain, printed):
        expect(page.locator("#fig_capture .panel svg:visible")).to_have_count(2)
        expect(page.locator("button:visible, input:visible")).to_have_count(0)
    plain.locator("#self-capture .term", has_text="liberty").click()
    expect(plain.locator(".meaning:visible")).to_be_in_viewport()


def test_the_choice_of_dark_colours_lasts(visit):
    page = visit(GO)
    page.get_by_role("button", name="Dark colours").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 25, 28)")


@pytest.mark.parametrize(
    ("path", "width", "colours"),
    [("index.html", 1280, "light"), ("ja/index.html", 360, "dark"), (GO, 1280, "dark"), (GO_JA, 360, "light")],
)
def test_axe_finds_no_violation_and_nothing_scrolls_sideways(visit, path, width, colours):
    page = visit(path, width, color_scheme=colours)
    if "new-go" in path:
        page.locator("#fig_capture .next").click()
        tap(page.locator("#fig_trial"), "F1")
    page.get_by_role("searchbox").fill("go")
    expect(page.locator(".results a").first).to_be_visible()
    results = Axe().run(page, options={"preload": False})  # it would fetch the style sheets, which disk forbids
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.evaluate("[...document.fonts].every(font => font.status !== 'error') && document.fonts.size")


@pytest.fixture(scope="module")
def heavy_site(tmp_path_factory):
    """The heaviest bundled games as a whole collection, so that their pages preview the anthology too."""
    root = tmp_path_factory.mktemp("heavy")
    game, *_ = [GameFolder(root, slug) for slug in HEAVIEST]
    shutil.copy(CONTENT / "collection.yaml", game.content)
    assert game.build("--only", "site").exit_code == 0
    return game.out / "site"


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("slug", HEAVIEST)
def test_a_game_page_read_to_the_end_is_under_300_kb(visit, heavy_site, slug, language):
    site = heavy_site
    page = visit(f"{language}/{slug}/index.html", base=f"{site.as_uri()}/")
    page.evaluate("Promise.all([...document.images].map(image => (image.loading = 'eager', image.decode())))")
    page.evaluate("document.fonts.ready.then(() => 0)")
    files = [site / address.removeprefix(f"{site.as_uri()}/") for address in set(page.asked)]
    assert {".woff", ".webp", ".js", ".css"} <= {file.suffix for file in files}
    assert sum(file.stat().st_size for file in files) < 300_000
