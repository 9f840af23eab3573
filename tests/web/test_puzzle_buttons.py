"""Every button of every bundled puzzle, and what the search and screen readers get of those games' symbols."""

import re

import pytest
from playwright.sync_api import expect

from kitgen.paint.symbols import BUILT_IN
from kitgen.resources import CONTENT
from tests.content import kitgen

GAMES = sorted(file.parent.name for file in CONTENT.glob("*/figures.yaml") if "puzzle:" in file.read_text("utf-8"))
#: Plays in the page, since there are thousands of presses. Returns the faults, and which wrong tries had a reply.
PRESS_EVERYTHING = """async figure => {
  const { turns } = (await kitgen.steps()).puzzles[figure.dataset.puzzle];
  const faults = [], status = figure.querySelector(".status");
  const controls = () => [...figure.querySelectorAll(".controls button")];
  const control = (words) => controls().find((button) => button.textContent === words);
  async function press(button) {
    button.click();
    for (let tick = 0; tick < 20; tick++) await null;
    if (!status.textContent || /undefined|null/.test(status.textContent)) faults.push(status.textContent);
  }
  const tap = (place) => press(figure.querySelector(`.targets [value="${place}"]`));
  async function make({ taps, label }) {
    for (const place of taps) await tap(place);
    if (!taps.length || figure.querySelector(".chosen")) await press(control(label));
  }
  async function goTo(turn) {
    const chosen = [...figure.querySelectorAll(".chosen")].at(-1);
    if (chosen) await tap(chosen.value);
    for (const key of ["site-try-again", "site-restart"]) {
      if (control(kitgen.say(key))) await press(control(kitgen.say(key)));
    }
    for (const tries of turns.slice(0, turn)) await make(tries.find(({ verdict }) => verdict === "right"));
  }
  const replied = [];
  for (const [turn, tries] of turns.entries()) {
    for (const { value } of figure.querySelectorAll(".targets button")) {
      for (let index = 0, count = 1; index < count; index++) {
        await goTo(turn);
        await tap(value);
        count = controls().length;
        if (index < count) await press(controls()[index]);
      }
    }
    for (const attempt of tries.filter(({ verdict, taps }) => verdict !== "illegal" || !taps.length)) {
      await goTo(turn);
      await make(attempt);
      const told = attempt.verdict === "illegal" ? ".quoted:not(:empty)" : ".said";
      if (attempt.verdict === "wrong") replied.push(status.querySelectorAll(".said").length > 1);
      if (figure.dataset.verdict !== attempt.verdict || !status.querySelector(told)) faults.push(attempt.label);
    }
  }
  return [faults, replied];
}"""


@pytest.fixture(scope="module")
def bundled(tmp_path_factory):
    out = tmp_path_factory.mktemp("puzzles")
    assert kitgen("build", *GAMES, "worlds-edge", "--only", "site", "--lang", "ja", "--out", out).exit_code == 0
    return out / "site"


@pytest.mark.parametrize("slug", GAMES)
def test_every_button_answers(visit, bundled, slug):
    page = visit(f"ja/{slug}/index.html", base=f"{bundled.as_uri()}/")
    puzzles = page.locator(".puzzle").all()
    assert puzzles
    for puzzle in puzzles:
        faults, replied = puzzle.evaluate(PRESS_EVERYTHING)
        assert faults == []
        assert sum(replied) > 0.8 * len(replied)  # the others end the game, or leave the turn unfinished


def test_a_term_comes_before_a_word_of_this_page_that_only_sounds_like_it(visit, bundled):
    page = visit("ja/worlds-edge/index.html", base=f"{bundled.as_uri()}/")
    page.get_by_role("searchbox").fill("コミ")
    expect(page.locator(".results a").first).to_have_attribute("href", re.compile("-go/index.html#score"))


def test_no_symbol_is_given_by_its_internal_name(bundled):
    names = "|".join(name for name in BUILT_IN if re.search("[a-z]{3}", name))
    assert not re.search(
        names, re.sub(r'\["[\w-]*"|"folder":"[^"]*"', "", (bundled / "assets/search-ja.js").read_text("utf-8"))
    )
    for page in bundled.glob("ja/*/index.html"):
        assert not re.search(f'aria-label="[^"]*(?:{names})', page.read_text("utf-8"))
