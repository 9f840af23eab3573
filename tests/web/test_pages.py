import html
import re
from random import Random

from markupsafe import Markup

from kitgen.draw.shapes import Drawing, Paint, polyline
from kitgen.draw.theme import Theme
from kitgen.spans import Span, plain
from kitgen.web.inline import said_once
from kitgen.web.pictures import Pictures
from tests.content import GameFolder
from tests.links import link_faults


def text_of(file):
    return html.unescape(re.sub(r"<[^>]*>", "", file.read_text(encoding="utf-8")))


def test_every_link_leads_somewhere_inside_the_site(site):
    assert link_faults(site) == []


def test_rulings_and_editions_are_marked(site):
    page = text_of(site / "en/new-go/index.html")
    assert re.search(r"No repeats\s+Editors’ ruling\s+Only in Capture, Enclosure", page)


def test_a_game_that_lacks_a_language_is_listed_in_its_own(site):
    assert 'href="../en/race/index.html"' in (site / "ja/index.html").read_text(encoding="utf-8")
    assert 'href="../../ja/index.html"' in (site / "en/race/index.html").read_text(encoding="utf-8")


def test_mkdocs_does_not_stamp_the_date(game, monkeypatch):
    built = []
    for epoch in ("0", "1700000000"):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", epoch)
        game.out = game.out.with_name(epoch)
        assert game.build("--only", "site", "--lang", "en").exit_code == 0
        built.append({path: data for path, data in game.built().items() if not path.endswith(".pdf")})
    assert built[0] == built[1]


def test_what_users_write_stays_text(game):
    typed = """<img src=x> &amp; </script> {% if %} "q" 'a' <picture-slot 0>"""
    quoted = typed.replace("'", "''") + " {{ 7 }} *b*"
    game.edit("game.yaml", "en: New Go", f"en: '{quoted}'")
    game.edit("game.yaml", "name: {en: Zone,", f"name: {{en: '{quoted}',")
    game.edit(
        "rules.en.md", "### Zones", "### " + typed.replace("&", "\\&").replace("<", "\\<").replace("{% if %}", "")
    )
    (game.content / "collection.yaml").write_text(f"tagline: '{quoted}'\nwords: {{site-found: '{quoted}'}}")
    game.folder = game.folder.rename(game.content / "碁 #1 100%")
    result = game.build("--only", "site", "--lang", "en")
    assert result.exit_code == 0, result.output
    for name in ("index.html", f"en/{game.folder.name}/index.html"):
        file = game.out / "site" / name
        assert typed + " {{ 7 }} *b*" in text_of(file)
        assert "<img src=x>" not in file.read_text(encoding="utf-8")
    assert link_faults(game.out / "site") == []


def test_a_site_can_be_in_another_language_alone(game):
    (game.folder / "rules.ja.md").unlink()
    (game.folder / "rules.en.md").rename(game.folder / "rules.fr.md")
    for name in ("game.yaml", "figures.yaml"):
        game.write(name, re.sub(r"\ben:", "fr:", game.read(name)))
    for word, digit in (("two", 2), ("three", 3), ("four", 4)):  # which a French caption cannot claim in English
        game.write("figures.yaml", re.sub(rf"(?i)\$\{{{word} ", f"${{{digit} ", game.read("figures.yaml")))
    game.edit("game.yaml", "words:\n", "words:\n  site-learn: Apprendre à jouer\n")
    assert game.build("--only", "site").exit_code == 0
    home = (game.out / "site/index.html").read_text(encoding="utf-8")
    assert '<html lang="fr"' in home
    assert 'class="languages"' not in home
    assert "Apprendre à jouer" in text_of(game.out / "site/fr/new-go/index.html")
    assert link_faults(game.out / "site") == []


def test_a_symbol_beside_its_own_name_is_not_said_twice():
    fire, six = Span("Fire", symbol="fire"), Span("6", symbol="die6")
    text = (Span("Play a fire "), fire, Span(", or "), fire, Span(", on 6 "), six)
    assert plain(said_once(text)) == "Play a fire , or Fire, on 6 6"


def test_pictures_past_the_budget_become_files_that_load_on_scrolling():
    random, pictures = Random(1), Pictures(Theme())
    scribbles = [polyline([(random.random(), random.random()) for _ in range(99)], Paint("ink")) for _ in range(20)]
    slots = Markup().join(pictures.place(Drawing(1, 1, (scribble,)), "a scribble") for scribble in scribbles)
    page = pictures.fill(str(slots), 10_000)
    assert len(page) <= 10_000
    assert 0 < len(pictures.files) == page.count('loading="lazy"') == 20 - page.count('role="img"') < 20


def test_steps_are_told_in_the_language_of_the_page(game):
    assert game.build("--only", "site").exit_code == 0
    english, japanese = (game.built()[f"site/{code}/new-go/steps.js"].decode() for code in ("en", "ja"))
    assert "sends a prisoner in at" in english
    assert "白がパスします。" in japanese


def test_a_figure_steps_though_its_label_suits_only_the_last_moment(tmp_path):
    game = GameFolder(tmp_path, "life-draw")

    def steps():
        assert game.build("--only", "site", "--lang", "en").stderr == ""
        return game.built()["site/en/life-draw/steps.js"].count(b"The position at the start.")

    before = steps()
    game.edit("figures.yaml", "  - id: turn\n", "  - id: turn\n    labels: {a: sequence/2}\n")
    assert steps() == before > 0
