import shutil

import pypdfium2
import pytest
from PIL import Image

from kitgen.compose.theme import THEMES, bundled_theme, theme_of
from kitgen.draw.theme import Theme
from kitgen.source.content import read_collection, read_game
from kitgen.source.theme import page_size
from tests.fonts import CFF, VARIABLE, VERA

NAMES = sorted(path.stem for path in THEMES.glob("*.yaml"))


def themed(game, theme, collection=None):
    """Give the game a theme, and return the line that it starts on."""
    if collection:
        (game.content / "collection.yaml").write_text(collection, "utf-8")
    text = game.read("game.yaml").rstrip() + "\n"
    game.write("game.yaml", text + (f"theme: {theme}\n" if theme else ""))
    return text.count("\n") + 1


def resolved(game):
    return theme_of(read_game(read_collection(game.content), game.slug, []))


def test_classic_is_the_default():
    classic = bundled_theme("classic")
    assert classic._replace(palette=frozenset()) == Theme()
    assert classic.rgb("paper") == Theme().rgb("paper")


def test_the_bundled_themes_differ_in_fonts_colours_pages_and_ornament():
    themes = list(map(bundled_theme, NAMES))
    assert len(themes) == 3
    traits = [
        (*theme.fonts, theme.accent, theme.rgb("ink"), theme.ornament, (theme.page, theme.columns)) for theme in themes
    ]
    assert all(len(set(trait)) == 3 for trait in zip(*traits, strict=True))


@pytest.mark.parametrize("name", NAMES)
def test_a_game_passes_in_each_bundled_theme(game, name):
    themed(game, name.upper())
    assert game.problems() == []


def test_a_game_changes_its_collections_theme(game):
    family = "families: {f: {name: F, accent: '#123456', games: [new-go]}}"
    themed(game, "{ornament: none, palette: {gold: '#ffcc00'}}", f"theme: {{base: parchment, page: 6x9in}}\n{family}")
    theme = resolved(game)
    assert (theme.ornament, theme.columns, theme.fonts) == ("", 2, bundled_theme("parchment").fonts)
    assert theme.page == pytest.approx((152.4, 228.6))
    assert [theme.hex(role) for role in ("accent", "gold", "paper")] == ["#123456", "#ffcc00", "#fbf5e6"]
    assert theme._replace(ink="low").hex("paper") == "#ffffff"


@pytest.mark.parametrize(
    ("written", "size"),
    [
        ("A5", (148, 210)),
        ("Half Letter", (139.7, 215.9)),
        ("１２０×１８０", (120, 180)),
        ("12 x 18 cm", (120, 180)),
        ("paper", None),
    ],
)
def test_a_page_size_as_people_write_it(written, size):
    assert page_size(written) == size


def test_own_fonts_set_the_rulebook_figures_parts_and_site(game):
    (game.folder / "fonts").mkdir()
    for font, name in ((VERA, "fonts/label.ttf"), (CFF, "body.otf"), (VARIABLE, "brand.ttf")):
        shutil.copy(font, game.folder / name)
    themed(game, "{fonts: {body: body.otf, heading: brand.ttf, label: label.ttf}}")
    assert game.build("--lang", "en").exit_code == 0
    built = game.built()

    def families(name):
        texts = (text for page in pypdfium2.PdfDocument(built[name]) for text in page.get_objects(filter=[1]))
        return {text.get_font().get_base_name().split("+")[-1].split("-")[0] for text in texts}

    behind = {"NotoSansJP", "SourceSansPro"}  # for the Japanese title, and a tick
    assert families("en/new-go/rulebook.pdf") - behind == {"SourceSerifPro", "Fredoka", "BitstreamVeraSans"}
    assert families("en/new-go/components.pdf") == {"BitstreamVeraSans"}
    assert built["site/en/new-go/theme/body.woff"].startswith(b"wOFFOTTO")
    assert b"theme/theme.css" in built["site/index.html"]


def test_a_changed_font_of_the_collection_is_built_again(game):
    themed(game, "", "theme: {fonts: brand.ttf}")
    books = []
    for font in (VERA, VARIABLE):
        shutil.copy(font, game.content / "brand.ttf")
        assert game.build("--lang", "en", "--only", "rulebook").exit_code == 0
        books.append(game.built()["en/new-go/rulebook.pdf"])
    assert books[0] != books[1]


@pytest.mark.parametrize(
    ("theme", "code", "message"),
    [
        ("parchmnt", "reference", "did you mean 'parchment'"),
        ("{font: a.ttf}", "key", "did you mean 'fonts'"),
        ("{fonts: bramd.ttf}", "file", "did you mean 'brand.ttf'"),
        ("{fonts: Comic Sans}", "font", "neither a .ttf or .otf file nor an installed family"),
        ("{fonts: cut.ttf}", "font", "cut.ttf: this is not a TTF or OTF font, or it is damaged"),
        ("{fonts: web.woff2}", "font", "use the same font's TTF or OTF file"),
        ("{fonts: colour.ttf}", "font", "this is a colour font"),
        ("{fonts: {body: {regular: brand.ttf, axes: {wght: 950}}}}", "font", "runs from 300 to 700"),
        ("{fonts: {body: {regular: brand.ttf, axes: {wgth: 400}}}}", "font", "has no axis 'wgth'"),
        ("{palette: {acent: '#000000'}}", "key", "did you mean 'accent'"),
        ("{palette: {ink: '#aaaaaa'}}", "contrast", "the ink #aaaaaa is too pale"),
        ("{background: '#202040'}", "contrast", "on the paper #202040"),
        ("{background: night.png}", "contrast", "night.png is too dark"),
        ("{background: cream}", "value", "a colour such as"),
        ("{page: a55}", "value", "did you mean 'a5'"),
        ("{page: 6x9}", "limit", "6 x 9 mm"),
        ("{columns: 3}", "value", "choose from 1, 2"),
    ],
)
def test_a_faulty_theme_is_reported_at_its_line(game, theme, code, message):
    shutil.copy(VARIABLE, game.folder / "brand.ttf")
    (game.folder / "cut.ttf").write_bytes(VERA.read_bytes()[:3000])
    (game.folder / "web.woff2").write_bytes(b"wOF2" + bytes(99))
    (game.folder / "colour.ttf").write_bytes(VERA.read_bytes().replace(b"PCLT", b"COLR", 1))
    Image.new("RGB", (9, 9), "#202040").save(game.folder / "night.png")
    line = themed(game, theme)
    (problem,) = game.problems()
    assert (problem["code"], problem["line"]) == (code, line)
    assert message in problem["message"]


def test_a_font_outside_the_games_folder_is_refused(game):
    shutil.copy(VERA, game.content)
    themed(game, "{fonts: ../Vera.ttf}")
    assert [problem["code"] for problem in game.problems()] == ["outside"]
