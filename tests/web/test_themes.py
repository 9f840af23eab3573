"""Themes on the site, in a browser."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from tests.book.reading import plain_game
from tests.browser import chromium
from tests.content import GameFolder
from tests.fonts import CFF, VERA
from tests.links import link_faults

OWN = """{fonts: {body: body.otf, heading: brand.ttf}, palette: {accent: "#0000ff", ink: "#000000"},
  ornament: none, background: paper.png, page: square, columns: 2}"""
GAMES = {"new-go": "", "cross-pincer": "playful", "pull-go": OWN}


@pytest.fixture(scope="module")
def visit(tmp_path_factory):
    root = tmp_path_factory.mktemp("themes")
    for slug, theme in GAMES.items():
        game = GameFolder(root, slug)
        game.write("game.yaml", game.read("game.yaml") + (f"theme: {theme}\n" if theme else ""))
    game.edit("game.yaml", "Pull Go", "Pull Го")
    shutil.copy(CFF, game.folder / "body.otf")
    shutil.copy(VERA, game.folder / "brand.ttf")
    Image.new("RGB", (20, 30), "#f0f4e0").save(game.folder / "paper.png")
    (game.content / "collection.yaml").write_text("theme: parchment")
    result = game.build("--only", "site", "--lang", "en")
    assert result.exit_code == 0, result.output
    with chromium() as browser:

        def opened(slug, **options):
            page = browser.new_page(viewport={"width": 360, "height": 740}, **options)
            page.faults = []
            page.on("console", lambda message: page.faults.append(message.text))
            page.on("requestfailed", lambda request: page.faults.append(request.url))
            page.goto((game.out / "site/en" / slug / "index.html").as_uri())
            page.evaluate("document.fonts.ready")
            return page

        yield opened


def style(page, selector, name, part=None):
    return page.locator(selector).first.evaluate(
        "(node, [name, part]) => getComputedStyle(node, part)[name]", [name, part]
    )


@pytest.mark.parametrize("colours", ["light", "dark"])
@pytest.mark.parametrize("slug", GAMES)
def test_a_themed_page_loads_its_fonts_and_can_be_read(visit, slug, colours):
    page = visit(slug, color_scheme=colours)
    loaded = page.evaluate("[...document.fonts].filter(font => font.status === 'loaded').map(font => font.family)")
    assert {family.strip('"') for family in loaded} >= {"Kit body", "Kit heading", "Kit label"}
    assert page.faults == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.add_style_tag(content="body::before { display: none }")  # axe judges no text over a picture
    results = Axe().run(page, options={"preload": False, "runOnly": ["color-contrast"]})
    assert results.violations_count == 0, results.generate_report()


def test_the_home_page_has_the_collections_theme_and_a_game_its_own(visit):
    home, own = visit(""), visit("pull-go")
    assert style(home, "body", "backgroundColor") == "rgb(251, 245, 230)"
    assert (home.locator(".ornament").count(), own.locator(".ornament").count()) == (2, 0)
    assert style(own, "h1", "color") == "rgb(0, 0, 255)"
    assert "/theme/background." in style(own, "body", "backgroundImage", "::before")


def test_ours_stands_behind_a_font_for_what_it_lacks(visit):
    session = (page := visit("pull-go")).context.new_cdp_session(page)
    session.send("DOM.enable")
    session.send("CSS.enable")
    root = session.send("DOM.getDocument")["root"]["nodeId"]
    title = session.send("DOM.querySelector", {"nodeId": root, "selector": "h1"})
    fonts = session.send("CSS.getPlatformFontsForNode", title)["fonts"]
    assert len(fonts) == 2
    assert all(font["isCustomFont"] for font in fonts)


def test_a_browser_prints_on_the_themes_page_and_columns(visit):
    page = visit("pull-go")
    page.emulate_media(media="print")
    assert style(page, ".rules", "columnCount") == "2"
    assert b"/MediaBox [0 0 396 396]" in page.pdf(prefer_css_page_size=True)


def test_the_site_of_one_game_has_its_emblem_for_a_logo(tmp_path):
    game = plain_game(tmp_path, "Fish.", "emblem: chip")
    assert game.build("--only", "site").exit_code == 0
    assert "icon.svg" not in (game.out / "site/en/new-go/index.html").read_text(encoding="utf-8")
    assert not list(link_faults(game.out / "site"))
