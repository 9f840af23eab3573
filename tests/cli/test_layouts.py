"""Layouts, judged by the pixels and words of the printed card."""

import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops

from kitgen.decks.markup import cell_spans
from kitgen.draw.shapes import PT
from kitgen.paint.plain import plain_context
from tests.content import kitgen
from tests.sheets.proof import pages_of, strokes

SCALE = 8  # pixels to the millimetre
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
BLOCK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path fill="currentColor" d="M0 0H9V9H0Z"/></svg>'


class Card:
    """The one card on a sheet."""

    def __init__(self, page):
        self.text = " ".join(page.get_textpage().get_text_bounded().split())
        self.picture = page.render(scale=SCALE * PT).to_pil().convert("RGB")
        left, _, _, top = page.get_trimbox()
        self.corner = left * PT, (page.get_height() - top) * PT

    def at(self, x, y):
        return self.picture.getpixel((int((self.corner[0] + x) * SCALE), int((self.corner[1] + y) * SCALE)))

    def crop(self, x, y, width, height):
        left, top = (round((start + step) * SCALE) for start, step in zip(self.corner, (x, y), strict=True))
        return self.picture.crop((left, top, left + round(width * SCALE), top + round(height * SCALE)))

    def area_of(self, colour):
        """In square millimetres."""
        return sum(n for n, found in self.crop(0, 0, 40, 40).getcolors(1 << 20) if near(found, colour)) / SCALE**2


def near(found, wanted, within=12):
    return all(abs(a - b) <= within for a, b in zip(found, wanted, strict=True))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("block.svg").write_text(BLOCK)
    halves = Image.new("RGB", (80, 80), RED)
    halves.paste(BLUE, (40, 0, 80, 80))
    halves.save("halves.png")


def run(layout, table="title\nA", *options):
    Path("deck.csv").write_text(table, "utf-8")
    Path("layout.yaml").write_text(f"format: 1\nsize: [40, 40]\n{layout}", "utf-8")
    return kitgen("cards", "deck.csv", "--layout", "layout.yaml", "-o", "out.pdf", "--bleed", "3", *options)


def printed(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.stderr
    return Card(pypdfium2.PdfDocument(Path("out.pdf").read_bytes())[0])


def region(keys, *arguments):
    return printed(f"front: {{regions: {{a: {{{keys}}}}}}}", *arguments)


TYPES = """choose: type
front:
  regions:
    band: {box: [0, 0, 40, 10], fill: "#f00"}
    title: {box: [2, 12, 36, 8]}
layouts:
  item:
  ally:
    front: {regions: {band: {fill: "#0f0"}, life: {box: [2, 22, 36, 8], text: Life}}}
  hero:
    extends: ally
    front: {regions: {title: null}}
"""


@pytest.mark.parametrize(
    ("chosen", "band", "words"),
    [("", RED, "Ann"), ("item", RED, "Ann"), ("Ａlly", GREEN, "Ann Life"), ("hero", GREEN, "Life")],
)
def test_a_column_chooses_a_layout_that_extends_another(chosen, band, words):
    card = printed(TYPES, f"title,type\nAnn,{chosen}")
    assert (card.at(20, 5), " ".join(re.findall("Ann|Life", card.text))) == (band, words)


@pytest.mark.parametrize(("own", "backs"), [("", 1), (", back: {background: soft}", 2)])
def test_a_types_accent_shows_only_on_a_back_of_its_own(own, backs):
    layout = (
        f"front: {{}}\nback: {{background: accent}}\nchoose: type\nlayouts: {{a: {{}}, b: {{accent: '#ff0000'{own}}}}}"
    )
    assert run(layout, "type\na\nb").exit_code == 0
    fills = {
        rect["non_stroking_color"] for rect in pages_of(Path("out.pdf").read_bytes())[1].rects if rect["height"] > 120
    }
    assert len(fills) == backs


def test_a_file_extends_another():
    Path("base.yaml").write_text(f"format: 1\n{TYPES}")
    card = printed("extends: base.yaml\nfront: {regions: {band: {box: [0, 30, 40, 10]}}}", "title,type\nAnn,ally")
    assert (card.at(20, 5), card.at(20, 35)) == (WHITE, GREEN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  item:", "  itme:", "deck.csv:2: reference: 'type' is 'item', and there is no such layout; did you mean"),
        ("extends: ally", "extends: aly", "layout.yaml:13: reference: there is no layout 'aly'"),
        ("extends: ally", "extends: hero", "layout.yaml:13: reference: these layouts extend one another"),
        ("choose: type", "extends: layout.yaml", "in a circle"),
        ("choose: type", "extends: ../layout.yaml", "outside: this leads outside"),
        ("choose: type", "", "layout.yaml:8: key: name the column"),
        ("box: [2, 22, 36, 8], ", "", "layout.yaml:11: key: `box` is missing"),
        ('"#0f0"', "gren", "layout.yaml:11: value: 'gren'"),
        ("text: Life", "when: type == a or b", "layout.yaml:11: value: 'type == a or b' is not one comparison"),
        ("text: Life", "when: '!life'", 'layout.yaml:11: value: to ask whether a cell is empty, write `life == ""`'),
        ("text: Life", "when: ==", "there is no column ''"),
        ("text: Life", "when: type > ally", "layout.yaml:11: value: > compares numbers"),
        ("text: Life", "text: x, when: kind == ally", "there is no column 'kind'"),
        ('fill: "#f00"', "art: block, repeat: title", "deck.csv:2: value: `repeat` is 'Ann'"),
        ('fill: "#f00"', "art: block, repeat: 101", "layout.yaml:6: value: `repeat` is '101'"),
    ],
)
def test_a_fault_is_reported_at_its_line(old, new, message):
    result = run(TYPES.replace(old, new).replace("{when", "{text: x, when"), "title,type,life\nAnn,item,")
    assert (result.exit_code, Path("out.pdf").exists()) == (1, False)
    assert message in result.stderr


@pytest.mark.parametrize(
    ("when", "rows"),
    [
        ("cost", "pqs"),
        ("type == ally", "pq"),
        ("type != Ally", "rs"),
        ('cost == ""', "r"),
        ("cost == 10", "q"),
        ("cost > 2", "q"),
        ("cost <= 2", "p"),
        ("cost < ${most}", "p"),
        ("type == 'this or that'", "s"),
        ("[type == ally, cost >= 10]", "q"),
    ],
)
def test_conditions(when, rows):
    table = "title,type,cost,most\n<p>,ally,2,3\n<q>,ALLY ,１０.0,3\n<r>,spell,,3\n<s>,this or that,X,3"
    card = printed(f"front:\n  regions:\n    title:\n      box: [2, 2, 30, 9]\n      when: {when}", table)
    assert "".join(re.findall("<(.)>", card.text)) == rows


@pytest.mark.parametrize(("cost", "area"), [("", 0), ("1", 25), ("3", 75), ("12", 12 * 2.5**2)])
def test_an_icon_repeats_and_shrinks_to_fit(cost, area):
    card = region('box: [5, 5, 30, 5], art: block, colour: "#f00", repeat: cost, gap: 0', f"title,cost\nA,{cost}")
    assert card.area_of(RED) == pytest.approx(area, rel=0.12)


@pytest.mark.parametrize(
    ("keys", "area"),
    [
        ("shape: circle", 314),
        ("shape: hex", 300),
        ("shape: diamond", 200),
        ("points: [[0, 0], [20, 0], [0, 10]]", 100),
        ("stroke: black, stroke_width: 4", 256),
    ],
)
def test_shapes_and_outline_width(keys, area):
    assert region(f'box: [10, 10, 20, 20], fill: "#f00", {keys}').area_of(RED) == pytest.approx(area, rel=0.04)


def test_any_angle_opacity_and_gradients():
    bar = region('box: [5, 18, 30, 4], fill: "#f00", turn: 45')
    assert (bar.at(28, 28), bar.at(12, 28), bar.at(33, 20)) == (RED, WHITE, WHITE)
    for key in ("opacity", "fill_opacity"):
        assert near(region(f'box: [5, 5, 30, 30], fill: "#f00", {key}: 0.5').at(20, 20), (255, 128, 128))
    blend = region('box: [0, 0, 40, 40], fill: ["#f00", "#00f", transparent], gradient: right')
    wanted = {-2: RED, 10: (128, 0, 128), 20: BLUE, 30: (128, 128, 255), 42: WHITE}
    assert all(near(blend.at(x, 20), colour) for x, colour in wanted.items())


def test_text_has_an_outline_and_a_shadow_and_is_found_once():
    keys = 'box: [2, 2, 36, 36], text: HOW, size: 30, colour: "#f00", text_stroke: "#00f", text_stroke_width: 0.5'
    card = region(f'{keys}, shadow: "#0f0", shadow_offset: [0, 15]')
    assert card.text.count("HOW") == 1
    assert min(card.area_of(RED), card.area_of(BLUE)) > 20
    assert card.area_of((102, 255, 102)) > card.area_of(RED) + card.area_of(BLUE)


def test_an_icon_takes_the_colour_of_its_region_or_words():
    card = region('box: [2, 2, 36, 36], size: 30, colour: "#f00", text: "[[block]] [[[block]]]{#00f}"')
    assert card.area_of(RED) == pytest.approx(card.area_of(BLUE), rel=0.05) and card.area_of(RED) > 100
    assert region("box: [0, 0, 40, 40], fill: accent, art: block, colour: white").at(20, 20) == WHITE
    Path("black.svg").write_text(BLOCK.replace('fill="currentColor"', ""))
    assert region('box: [0, 0, 40, 40], art: black.svg, colour: "#00f"').at(20, 20) == BLUE


@pytest.mark.parametrize(
    ("text", "styled"),
    [
        ("a *b* **c** ***d***", "a /b/ !c! /!d!/"),
        ("**a *b* c**", "!a !/!b!/! c!"),
        ("*a **b** c*", "/a //!b!// c/"),
        ("[a **b**]{Red}.", "red:a red:!b!."),
        ("これは*大事*です", "これは/大事/です"),
        *((typed, typed) for typed in ("2*3*4", "a * b * c", "X* and Y*", "[Tap]{R}", "[a]{mauve}", "****")),
    ],
)
def test_markup(text, styled):
    def shown(span):
        marks = "/" * span.italic + "!" * span.bold
        return f"{span.colour and span.colour + ':'}{marks}{span.text}{marks[::-1]}"

    assert "".join(map(shown, cell_spans(text, plain_context("en")))) == styled


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ('box: [0, 0, 40, 1], fill: "#f00"', {(-2.5, -2.5): RED, (20, -2.5): RED, (42.5, 0.5): RED, (-2, 5): WHITE}),
        ('box: [0, 10, 20, 20], fill: "#f00", radius: 3', {(-2.5, 20): RED, (-2.5, 5): WHITE}),
        ('box: [0, 0, 9, 9], fill: "#f00", points: [[0, 0], [9, 0], [0, 9]]', {(-2.5, -2.5): RED, (-2.5, 5): RED}),
        ('box: [1, 1, 38, 38], stroke: "#f00", stroke_width: 2', {(-2.5, 20): RED, (20, 42.5): RED}),
        ("box: [0, 0, 40, 40], art: halves, fit: cover", {(-2.5, -2.5): RED, (42.5, 20): BLUE, (25, 42.5): BLUE}),
        ("box: [-1, -1, 42, 20], art: halves, fit: cover", {(-2.5, -2.5): RED, (42.5, 10): BLUE, (-2, 22): WHITE}),
        ('box: [1, 1, 38, 38], fill: "#f00"', {(-1, 20): WHITE, (20, 41): WHITE}),
    ],
)
def test_what_touches_an_edge_runs_on_and_the_card_stays_the_same(keys, wanted):
    card = region(keys)
    assert {place: card.at(*place) for place in wanted} == wanted
    narrow = region(keys, "title\nA", "--bleed", "0.5")
    assert ImageChops.difference(card.crop(0, 0, 40, 40), narrow.crop(0, 0, 40, 40)).resize((20, 20)).getbbox() is None


@pytest.mark.parametrize(("shape", "own"), [("round", "circle"), ("hex", "hex")])
@pytest.mark.parametrize("keys", ["art: halves, fit: cover", 'fill: "#f00"', 'stroke: "#f00", stroke_width: 1'])
def test_round_and_hex_pieces_bleed_all_round(shape, own, keys):
    height = 40 if shape == "round" else 46.19
    card = printed(f"shape: {shape}\nfront: {{regions: {{a: {{box: [0, 0, 40, {height}], shape: {own}, {keys}}}}}}}")
    assert (card.at(-2, 20), card.at(5, 6 if shape == "hex" else 4), card.at(-2.5, -2.5)) == (RED, RED, WHITE)


def test_a_proof_marks_the_cut_the_safe_area_and_each_region_on_one_of_each_card():
    card = region('box: [10, 10, 20, 20], text: "${title}"', "title,count\nAnn,5", "--proof")
    assert card.text.count("Ann") == 1
    for x, strongest in ((0, 0), (3.175, 1), (10, 2)):
        darkest = min((found for _, found in card.crop(x - 0.3, 15, 0.6, 5).getcolors()), key=sum)
        assert darkest[strongest] == max(darkest) > min(darkest) + 60


def test_cut_marks_only_leaves_no_line_between_cards():
    def lines_and_marks(*options):
        run("front: {regions: {title: {box: [5, 5, 9, 9]}}}", "title,count\nA,4", "--bleed", "0", *options)
        (page,) = pages_of(Path("out.pdf").read_bytes())
        return len([line for line in strokes(page, 0.2) if line[1] < 200]), len(strokes(page, 0.35))

    lines, marks = lines_and_marks()
    assert (lines, marks) == (7, 14)
    assert lines_and_marks("--cut-marks-only") == (0, marks)


def test_a_proof_is_upright_although_turned_cards_would_save_paper():
    Path("deck.csv").write_text("title\n" + "".join(f"Card {number}\n" for number in range(8)), "utf-8")
    assert kitgen("cards", "deck.csv", "--proof", "-o", "out.pdf").exit_code == 0
    letters = [letter for page in pages_of(Path("out.pdf").read_bytes()) for letter in page.chars]
    assert [letter["upright"] for letter in letters if letter["text"] == "C"][:8] == [True] * 8
