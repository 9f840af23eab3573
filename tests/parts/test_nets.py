"""Boxes, dice, standees and tiles: each is cut from its cutter file and folded in geometry."""

import math
from collections import Counter
from itertools import combinations
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from kitgen.compose.kit import make_parts
from kitgen.draw.shapes import PT
from kitgen.paint.plain import plain_context
from kitgen.parts.part import Workshop
from kitgen.problems import SourceError
from kitgen.source.data import parse_data
from kitgen.spans import Span
from tests.content import kitgen
from tests.parts.paper import area, crosses_itself, folded, lies_on, middle, read_cutter, same, sides
from tests.sheets.proof import files, pages_of, pictures, text_of

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (30, 40), RED).save("red.png")
    Image.new("RGB", (30, 40), BLUE).save("blue.png")
    Path("deck.csv").write_text("title,count\nA,40\nB,12")


def made(*entries, bleed=0):
    shop = Workshop(plain_context("en"), (Span("Trial"),), None, bleed=bleed)
    text = "".join(f"- {{name: x, {entry}}}\n" for entry in entries)
    return make_parts(parse_data(text, "game.yaml"), {}, shop)[-1].parts


def printed(parts, **printing):
    return files(parts, "never", paper="a3", formats=("pdf", "cutter"), **printing)


def cut_and_fold(parts, angle):
    outline, slits, scores = read_cutter(printed(parts)["kit.cut.svg"])
    assert not crosses_itself(outline)
    panels = folded(outline, slits, scores, angle)
    assert len(panels) == len(scores) + 1
    return panels


def area_in(parts, colour, **printing):
    pages = pictures(printed(parts, **printing)["kit.pdf"], 4)
    return sum(dict(map(reversed, page.getcolors(1 << 20))).get(colour, 0) for page in pages) / 16


@pytest.mark.parametrize(
    ("keys", "deck"),
    [
        ("", (63.5, 88.9, 52 * 0.305)),
        ("sleeved: true", (66.5, 92, 52 * 0.505)),
        ("cards: 7, size: mini", (44.45, 63.5, 7 * 0.305)),
        ("cards: 78, size: tarot, sleeved: true", (72.85, 123.75, 78 * 0.505)),
        ("cards: 200", (63.5, 88.9, 200 * 0.305)),
        ("cards: 20, size: [30, 30], thickness: 2", (30, 30, 40)),
    ],
)
def test_a_tuck_box_closes_round_its_deck(keys, deck):
    panels = cut_and_fold(
        made("kind: deck, data: deck.csv", f"kind: tuck-box, halves: false, {keys}"), lambda score: 90
    )
    spans = [(min(axis), max(axis)) for axis in zip(*(point for panel in panels for point in panel), strict=True)]
    lengths = [high - low for low, high in spans]
    assert all(1 <= room - need <= 2.01 for room, need in zip(sorted(lengths), sorted(deck), strict=True))
    walls = []
    for axis, ends in enumerate(spans):
        for end in ends:
            wall = max((panel for panel in panels if all(abs(p[axis] - end) < 0.02 for p in panel)), key=area)
            whole = math.prod(lengths) / lengths[axis]
            assert 0.94 * whole < area(wall) < 1.001 * whole, "each wall is closed, but for the thumb notch"
            walls.append(wall)
    flaps = [panel for panel in panels if panel not in walls]
    assert len(flaps) == 7
    assert all(any(lies_on(flap, wall) for wall in walls) for flap in flaps)


def test_a_box_too_large_for_the_page_comes_in_halves_with_the_same_panels_and_one_more_tab():
    def areas(parts):
        return Counter(round(area(panel)) for part in parts for panel in cut_and_fold([part], lambda score: 90))

    box = "kind: tuck-box, cards: 80, sleeved: true"
    halves, whole = made(box), made(f"{box}, halves: false")
    assert [max(half.front.size) < 198 for half in halves] == [True, True]
    (extra,) = (areas(halves) - areas(whole)).elements()
    assert (extra, areas(whole) - areas(halves)) == (round(12 * (93.5 - 3)), Counter())


@pytest.mark.parametrize(("faces", "dihedral"), [(4, 70.5288), (6, 90), (8, 109.4712), (12, 116.5651), (20, 138.1897)])
def test_a_dies_faces_meet_and_each_seam_has_one_tab(faces, dihedral):
    panels = cut_and_fold(made(f"kind: dice, count: 1, faces: {list(range(faces))}"), lambda score: 180 - dihedral)
    panels.sort(key=area, reverse=True)
    walls, tabs = panels[:faces], panels[faces:]
    edges = [edge for wall in walls for edge in sides(wall)]
    assert all(sum(same(a, d) and same(b, c) for c, d in edges) == 1 for a, b in edges)
    assert len(tabs) == len(edges) / 2 - (faces - 1)
    assert all(sum(lies_on(tab, wall) for wall in walls) == 1 for tab in tabs)
    assert not any(same(middle(a), middle(b)) for a, b in combinations(tabs, 2))


@pytest.mark.parametrize(("faces", "dihedral"), [(6, 90), (12, 116.5651)])
def test_a_dies_first_and_last_faces_are_opposite(faces, dihedral):
    made_files = printed(made(f"kind: dice, count: 1, faces: {list('ABCDEFGHIJKL'[:faces])}"))
    cutter = read_cutter(made_files["kit.cut.svg"])
    flat, solid = folded(*cutter, lambda score: 0), folded(*cutter, lambda score: 180 - dihedral)
    (page,) = pages_of(made_files["kit.pdf"])
    centres = {}
    for char in page.chars:
        point = (char["x0"] + char["x1"]) / 2 * PT, (char["top"] + char["bottom"]) / 2 * PT, 0
        for down, up in zip(flat, solid, strict=True):
            if lies_on([point], down):
                centres[char["text"]] = middle(up)
    ordered = [centres[letter] for letter in sorted(centres)]
    assert len(ordered) == faces
    assert all(same(middle(pair), middle(ordered)) for pair in zip(ordered, ordered[::-1], strict=True))


def test_faces_repeat_evenly_or_are_refused():
    (page,) = text_of(printed(made("kind: dice, count: 1, faces: [Q, X, Z]"))["kit.pdf"])
    assert [Counter(page)[letter] for letter in "QXZ"] == [2, 2, 2]
    with pytest.raises(SourceError, match="yaml:1: value: no die has 7 faces"):
        made("kind: dice, faces: [a, b, c, d, e, f, g]")


@pytest.mark.parametrize(("width", "height"), [(25, 38), (60, 20)])
def test_a_standee_closes_with_one_flap_on_the_other(width, height):
    parts = made(f"kind: standees, width: {width}, height: {height}, figures: [{{front: red.png}}]")
    _, _, scores = read_cutter(printed(parts)["kit.cut.svg"])
    ridge, lean = middle([point for score in scores for point in score]), math.degrees(math.asin(0.25))
    panels = cut_and_fold(parts, lambda score: 180 - 2 * lean if same(middle(score), ridge) else 90 + lean)
    first, second, *walls = sorted(panels, key=area)
    assert lies_on(first, second) and lies_on(second, first)
    assert [area(wall) for wall in walls] == pytest.approx([width * height] * 2, rel=0.001)


@pytest.mark.parametrize(
    ("entry", "red", "blue"),
    [
        ("kind: tuck-box, cards: 52, front: red.png, side: blue.png", 2 * 65 * 90.4 - 127, 2 * 90.4 * 17.86),
        ("kind: dice, count: 1, faces: [{art: red, fit: cover}, {background: '#00f'}]", 1200, 1200),
        ("kind: standees, figures: [{front: {art: red, fit: cover}, back: {background: '#00f'}}]", 950, 950),
        ("kind: tiles, size: 40, faces: [{front: red.png, count: 2}], back: blue.png", 3200, 3200),
        ("kind: tiles, size: 40, shape: hex, faces: [{front: red.png}], back: blue.png", 1386, 1386),
    ],
)
def test_each_part_carries_the_designers_art_into_the_bleed(entry, red, blue):
    assert area_in(made(entry), RED) == pytest.approx(red, rel=0.09)
    assert area_in(made(entry), BLUE) > 0.9 * blue
    assert area_in(made(entry, bleed=3), RED, bleed=3) > area_in(made(entry), RED) * 1.03


def test_a_hex_tile_is_cut_as_a_regular_hexagon():
    (svg,) = [
        data for name, data in printed(made("kind: tiles, shape: hex, size: 40, blanks: 1")).items() if "cut" in name
    ]
    outline, _, _ = read_cutter(svg)
    assert [math.dist(*edge) for edge in sides(outline)] == pytest.approx([40 / math.sqrt(3)] * 6, abs=0.01)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("kind: tuck-box", "no part above this box is called 'deck'"),
        ("kind: tuck-box, cards: 9, front: cover.png", "there is no SVG, PNG or JPEG picture 'cover.png'"),
        ("kind: tuck-box, cards: 9, front: {regions: {title: {box: [1, 1, 9, 9]}}}", "no table to give 'title'"),
        ("kind: dice, colours: [mauve]", "'mauve' is neither a colour"),
    ],
)
def test_faults(entry, message):
    with pytest.raises(SourceError, match=f"game.yaml:1: .*{message}"):
        made(entry)


def test_a_deck_at_fault_does_not_fault_its_box():
    with pytest.raises(SourceError) as raised:
        made("kind: deck, data: lost.csv", "kind: tuck-box")
    assert len(raised.value.problems) == 1


def test_the_cards_command_makes_a_box_for_its_deck():
    result = kitgen("cards", "deck.csv", "-o", "deck.pdf", "--box", "--sleeved", "--formats", "cutter", "--paper", "a3")
    assert result.exit_code == 0, result.stderr
    outline, slits, scores = read_cutter(Path("deck-box.cut.svg").read_bytes())
    points = [point for panel in folded(outline, slits, scores, lambda score: 90) for point in panel]
    assert min(max(axis) - min(axis) for axis in zip(*points, strict=True)) == pytest.approx(52 * 0.505 + 2, abs=0.01)
    assert "deck" in pdfplumber.open("deck-box.pdf").pages[0].extract_text()
