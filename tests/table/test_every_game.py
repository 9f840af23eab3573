"""Each game is played to its end by taps, on Pyodide in Chromium, and `referee` agrees with how it went."""

import json
import shlex
from random import Random

import pytest

from kitgen.resources import CONTENT
from tests.content import kitgen
from tests.table.browsing import Reader, hosted, static_site
from tests.table.seat import EXAMPLES, OWN, PLAYED, Page, words

SHORT = {
    **{slug: {"size": 5} for slug in ("new-go", "neo-go", "pull-go", "cross-pincer", "hex")},
    "stone-lines": {"size": 5, "target": 1},
    "launchers": {"size": 5, "margin": 1},
    "worlds-edge": {"size": 5, "target": 1, "stall": 3},
    "dice-shogi": {"stall": 6},
    "card-dungeon": {"size": 4, "treasures": 1, "rounds": 12},
    "target-number": {"size": 3},
    "fugitive": {"trades": 1},
    "card-army": {"life": 8},
    "merchant": {"players": 2},
    "othello": {"size": 4},
    "kabaam": {"hidings": 1},
    "nine-mens-morris": {"men": 4, "quiet_limit": 10},
}


@pytest.mark.parametrize(("number", "slug"), list(enumerate(PLAYED + OWN)))
def test_a_whole_game(number, slug, browser, tmp_path):
    content, language, random = EXAMPLES if slug in OWN else CONTENT, ("en", "ja")[number % 2], Random(1)
    site = static_site(content, [slug], tmp_path, (language,))
    with hosted(site) as address, Reader(browser, f"{address}{language}/{slug}/play.html") as reader:
        reader.new_game("easy", "person", **SHORT.get(slug, {}))
        while reader.stage != "over":
            reader.tap_anything(random)
        _, *command = shlex.split(reader.copied("#table_record"))
        status, link = reader.page.inner_text("#table_status"), reader.page.url.partition("#game=")[2]
        winners = [seat.get_attribute("class") == "won" for seat in reader.page.locator("#table_seats li").all()]
        story = reader.page.locator("#table_log li").count()
        assert all(url.startswith((address, "blob:", "data:")) for url in reader.fetched)
    replayed = kitgen(command[0], "--json", "--content", content, "--run-code", *command[1:])
    assert replayed.exit_code == 0, replayed.output
    result = json.loads(replayed.stdout.splitlines()[-1])["result"]
    here = Page(slug, language).tap("look", kept={"game": link})
    seats = here.table.box.engine.game(settings=SHORT.get(slug)).seats
    won = [seat for seat, has_won in zip(seats, winners, strict=True) if has_won]
    assert won == result.get("winners", [result["winner"]] if result["winner"] else [])
    assert (words(here.shown["status"]), len(here.shown["log"])) == (status, story)
