"""A reader's main journeys again, in Firefox, with the site opened from disk."""

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys

from tests.browser import firefox

GO, GO_JA = "en/new-go/index.html", "ja/new-go/index.html"
#: Firefox's own input method for tests. Enter ends the composition, as it does in a real one.
COMPOSE = """
const processor = Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor);
processor.beginInputTransactionForTests(window);
processor.setPendingCompositionString(arguments[0]);
processor.appendClauseToPendingComposition(arguments[0].length, processor.ATTR_RAW_CLAUSE);
processor.flushPendingComposition(new KeyboardEvent("", {key: "k", code: "KeyK"}));
processor.commitComposition(new KeyboardEvent("", {key: "Enter", code: "Enter", keyCode: 13}));
"""


class Reader:
    def __init__(self, driver, site):
        self.driver, self.base = driver, f"{site.as_uri()}/"

    def open(self, path):
        self.driver.navigate("about:blank")
        self.driver.navigate(self.base + path)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, *selectors):
        for selector in selectors:
            self.until(f"document.querySelector({selector!r}).scrollIntoView({{block: 'center'}}) ?? true")
            self.find(selector).click()

    def until(self, script, expected=True):
        def value():
            return self.driver.execute_script(f"try {{ return {script} }} catch (error) {{ return `${{error}}` }}")

        Wait(self.driver, timeout=30).until(lambda _: value() == expected, message=f"{script} is {value()!r}")

    def reads(self, selector, words):
        self.until(f"document.querySelector({selector!r}).innerText.includes({words!r})")

    def is_at(self, path):
        self.until("document.readyState == 'complete' && location.href", self.base + path)


@pytest.fixture(scope="module")
def reader(site, tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as driver:
        driver.set_window_rect(width=520, height=900)
        yield Reader(driver, site)


def test_the_filter_agrees_with_the_address_after_back_and_reload(reader):
    def shows(query, ticked, games):
        reader.is_at(f"en/index.html{query}")
        reader.until("[...document.querySelectorAll('.filter :checked')].map(box => box.value).join('')", ticked)
        reader.until("document.querySelectorAll('.card:not([hidden])').length", games)

    reader.open("en/index.html")
    reader.click("[name=minutes][value='15']", "[value=go-set]", "#game_cross-pincer h3 a")
    reader.is_at("en/cross-pincer/index.html")
    reader.driver.go_back()
    shows("?minutes=15&have=go-set", "15go-set", 1)
    reader.driver.go_back()
    shows("?minutes=15", "15", 2)
    reader.driver.refresh()
    shows("?minutes=15", "15", 2)
    reader.driver.go_back()
    shows("", "", 3)


def test_search_lands_on_the_rule_and_back_and_reload_keep_the_query(reader):
    reader.open("en/index.html")
    reader.find(".search input").send_keys("what is komi?", Keys.ENTER)
    reader.is_at(f"{GO}#score")
    for go in (reader.driver.go_back, reader.driver.refresh):
        go()
        reader.is_at("en/index.html")
        reader.until("document.querySelector('.search input').value", "what is komi?")
        reader.reads(".results", "New Go")


def test_the_enter_that_ends_a_composition_does_not_leave_the_page(reader):
    reader.open("ja/index.html")
    reader.click(".search input")
    with reader.driver.using_context("chrome"):
        reader.driver.execute_script(COMPOSE, ["コミ"])
    reader.reads(".results", "コミ")
    reader.is_at("ja/index.html")
    reader.find(".search input").send_keys(Keys.ENTER)
    reader.is_at(f"{GO_JA}#score")


def test_a_figure_steps_and_every_shape_of_it_is_defined(reader):
    reader.open(GO)
    reader.click("#fig_capture .next")
    reader.reads("#fig_capture .count", "0 / 1")
    reader.find("#fig_capture .next").send_keys(Keys.ARROW_RIGHT)
    reader.reads("#fig_capture .status", "Black plays C2")
    reader.until("document.querySelector('#fig_capture .frame svg').getBBox().width > 20")
    reader.until("[...document.querySelectorAll('use')].every(use => document.querySelector(use.href.baseVal))")


def test_a_puzzle_judges_tries_and_can_be_solved(reader):
    reader.open(GO)
    for place, words in (
        ("A3", "not allowed"),
        ("F1", "White plays"),
        ("A2", "taken back"),
        ("A2", "Right"),
        ("A4", "Solved"),
    ):
        reader.click(f"#fig_trial [value={place}]")
        reader.reads("#fig_trial .status", words)


def test_a_term_is_explained_and_the_language_switch_keeps_the_place(reader):
    reader.open(f"{GO}#self-capture")
    reader.click("#self-capture .term")
    reader.reads(".meaning:popover-open", "Stones of one colour")
    reader.until("document.getElementById('send-capture').scrollIntoView() ?? true")
    reader.find(".languages a").click()
    reader.is_at(f"{GO_JA}#send-capture")


def test_dark_colours_last_through_a_reload_and_nothing_scrolls_sideways(reader):
    reader.open(GO_JA)
    reader.find(".bar .dark").click()
    reader.driver.refresh()
    reader.until("getComputedStyle(document.body).backgroundColor", "rgb(23, 25, 28)")
    reader.until("document.documentElement.scrollWidth <= innerWidth")
