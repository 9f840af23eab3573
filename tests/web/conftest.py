import shutil

import pytest

from kitgen.resources import CONTENT
from tests.browser import chromium
from tests.content import GameFolder, kitgen

PUZZLES = {
    "new-go": (
        [". . . . . .", "X . . . . .", ". . . . . .", "O X . . . .", ". X . . . .", ". . . . . ."],
        "capture",
        "A2, E5, A4",
    ),
    "cross-pincer": ([". . X . .", ". . . . .", ". . . O O", ". . . . X", ". . . . ."], "win", "C5-E5, E3-E4, E2-E3"),
}


def add_puzzle(game, rows, goal, moves):
    figure = (
        f"id: trial, position: {{board: {rows}}}, puzzle: {{goal: {goal}, moves: 2}}, moves: [{moves}], caption: Try"
    )
    game.edit("figures.yaml", "figures:\n", f"figures:\n  - {{{figure}}}\n")
    for name in ("rules.en.md", "rules.ja.md"):
        rules = game.read(name).replace("::answers", "")
        game.write(name, f"{rules}\n## Trial {{#trial}}\n\n::figure trial\n\n::answers\n")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Two of the bundled games, each with a known puzzle, and a starter for 2 to 4 that has only English."""
    root = tmp_path_factory.mktemp("site")
    for slug, puzzle in PUZZLES.items():
        game = GameFolder(root, slug)
        add_puzzle(game, *puzzle)
    shutil.copy(CONTENT / "collection.yaml", game.content)
    assert kitgen("new", "race", "--kind", "dice", "--content", game.content).exit_code == 0
    result = game.build("--only", "site", "--site-papers", "a4,letter")
    assert result.exit_code == 0, result.output
    return game.out / "site"


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser, site):
    """Opens a page. The test fails on any console error, failed request or request to another place."""
    pages, faults = [], []

    def opened(path, width=360, base=None, **options):
        base = base or f"{site.as_uri()}/"
        page = browser.new_page(viewport={"width": width, "height": 740}, **options)
        page.asked = []
        page.on("request", lambda request: page.asked.append(request.url))
        page.on("request", lambda request: request.url.startswith(base) or faults.append(request.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(base + path)
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.close()
    assert faults == []
