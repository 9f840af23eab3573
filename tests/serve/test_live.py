"""How an open page follows the saves: its words in place, and anything else by a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.serve.serving import serving

# Less what differs between any two visits: the reader's place, and the mark that makes a picture load afresh.
_SHOWN = r"""() => document.querySelector("main").outerHTML.replace(/ aria-current="\w+"|(?<=\.webp)\?\d+/g, "")"""


@pytest.fixture
def page(game):
    with chromium() as browser, serving("--content", game.content, "--out", game.out, "--lang", "en") as served:
        served.shows("/en/new-go/", "rulebook-a4.pdf")
        page = browser.new_page()
        page.set_default_timeout(60_000)
        page.goto(served.address + "en/new-go/")
        page.evaluate("window.isFirstVisit = true")
        yield page


def was_reloaded(page):
    return not page.evaluate("window.isFirstVisit")


def test_new_words_appear_in_place_and_leave_the_page_as_a_reload_would(game, page):
    game.edit("rules.en.md", "Black moves first", "One more paragraph.\n\n- A **list** too.\n\nBlack moves first")
    page.get_by_text("One more paragraph.").wait_for()
    game.edit("rules.en.md", "One more paragraph.\n\n", "")
    page.get_by_text("One more paragraph.").wait_for(state="detached")
    before, _, after = game.read("figures.yaml").rpartition("    caption:\n      en: Black")
    game.write("figures.yaml", f"{before}    caption:\n      en: Look again. Black{after}")
    page.locator("figcaption").get_by_text("Look again.").wait_for(state="attached")
    page.get_by_role("link", name="Rulebook PDF").wait_for()
    assert not was_reloaded(page)
    patched = page.evaluate(_SHOWN)
    page.reload()
    assert patched == page.evaluate(_SHOWN)


def test_a_figure_still_plays_after_new_words_and_then_takes_its_steps_afresh(game, page):
    game.edit("rules.en.md", "Black moves first", "Changed once. Black moves first")
    page.get_by_text("Changed once.").wait_for()
    page.locator("[data-figure] .next").first.click()
    page.get_by_role("link", name="Rulebook PDF").wait_for()
    expect(page.locator("figure.playing")).to_have_count(1)
    assert not was_reloaded(page)
    game.edit("rules.en.md", "Changed once.", "Changed twice.")
    page.get_by_text("Changed twice.").wait_for()
    assert was_reloaded(page)


def test_a_new_section_reloads_the_page(game, page):
    game.write("rules.en.md", game.read("rules.en.md") + "\n## Manners\n\nBow first.\n")
    page.locator(".contents").get_by_text("Manners").wait_for()
    assert was_reloaded(page)


def test_a_letter_that_the_fonts_lacked_reloads_the_page(game, page):
    game.edit("rules.en.md", "Black moves first", "Żubr. Black moves first")
    page.wait_for_function("!window.isFirstVisit")
    expect(page.get_by_text("Żubr.")).to_have_count(1)
