import random
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from kitgen.draw.page import PAPERS, Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.shapes import Circle, Drawing, Paint, Rect
from kitgen.draw.theme import Theme
from kitgen.engine.boards.names import letters
from kitgen.parts.part import Fold, Part
from kitgen.parts.printing import Printing
from kitgen.sheets.layout import lay_out
from kitgen.sheets.seams import windows
from tests.sheets import proof

SCALE = 4


def patchwork(width, height, seed=0):
    chance = random.Random(seed)
    shades = ["#707070", "#ffffff", "#ff7070", "#70ff70", "#7070ff"]
    patches = [
        Rect(x, y, 17, 17, Paint(chance.choice(shades))) for x in range(0, width, 17) for y in range(0, height, 17)
    ]
    return Drawing(width, height, tuple(patches))


def rejoined(part, paper, side):
    """The tiles cut from the printed pages and glued in order, seen from the front (0) or from behind (1)."""
    layout = lay_out([part], proof.context(), Theme(), "Trial", Printing(paper=paper))
    pages = proof.pictures(proof.pdf_of([part], paper=paper), SCALE)
    tiles = {}
    for sheet, page in zip(layout.sheets, pages[side :: layout.sides], strict=True):
        for block in sheet.blocks:
            for piece, (x, y, width, height) in zip(block.pieces, block.boxes, strict=True):
                x = PAPERS[paper][0] - x - width if side else x
                tile = page.crop([round(SCALE * edge) for edge in (x, y, x + width, y + height)])
                tile = tile.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if side else tile
                tiles[piece.tile] = tile.rotate(90, expand=True) if block.turned else tile
    whole = Image.new("RGB", [SCALE * side for side in part.front.size], "black")
    order = list(enumerate(piece.entry.tiling))
    for index, window in order[::-1] if side else order:
        whole.paste(tiles[letters(index)], (round(SCALE * window.x), round(SCALE * window.y)))
    return whole.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if side else whole


def differing(picture, drawing):
    """The share of square millimetres that differ."""
    (true,) = proof.pictures(write_pdf([Page(*drawing.size, drawing.shapes)], "", "en"), SCALE)
    difference = ImageChops.difference(picture, true.crop((0, 0, *picture.size))).reduce(SCALE).convert("L")
    return sum(difference.histogram()[65:]) / (drawing.width * drawing.height)


@pytest.mark.parametrize(
    ("paper", "width", "height"),
    [("a4", 418, 451), ("letter", 800, 300), ("a3", 300, 430), ("b4", 100, 700), ("b5", 171, 246)],
)
def test_tiles_rejoin_into_the_whole_part(paper, width, height):
    part = Part("Field", patchwork(width, height))
    assert differing(rejoined(part, paper, 0), part.front) < 0.003


def test_the_backs_of_tiles_rejoin_too():
    part = Part("Field", patchwork(300, 330), patchwork(300, 330, 1))
    assert differing(rejoined(part, "a4", 1), part.back) < 0.003


@pytest.mark.parametrize("paper", PAPERS)
def test_any_size_is_covered_once_by_tiles_that_fit_with_seams_off_the_lines(paper):
    chance, room = random.Random(paper), sorted(side - 12 for side in PAPERS[paper])
    for width, height in [(2000, 2000), *((chance.uniform(410, 900), chance.uniform(20, 700)) for _ in range(4))]:
        pitch = chance.uniform(8, 40)
        lines = tuple(pitch * n for n in range(260))
        tiling = windows(width, height, (lines, lines), paper, 3)
        assert sum(tile.width * tile.height for tile in tiling) == pytest.approx(width * height)
        assert not proof.overlapping([(t.x, t.y, t.x + t.width, t.y + t.height) for t in tiling])
        for tile in tiling:
            assert all(side <= most for side, most in zip(sorted(tile.size), room, strict=True))
            assert tile.right == 10 or tile.x + tile.width == pytest.approx(width)
            assert tile.below == 10 or tile.y + tile.height == pytest.approx(height)
            assert all(abs(seam - line) >= 3 for seam in (tile.x, tile.y) if seam for line in lines)


@pytest.mark.parametrize("pitch", [0.5, 1, 4])
def test_close_lines_do_not_stop_a_part_from_being_split(pitch):
    lines = tuple(pitch * n for n in range(1000))
    assert len(windows(380, 270, (lines, lines), "a4", 3)) in (2, 3)


def test_tiles_are_labelled_and_the_guide_maps_them():
    text = proof.text_of(proof.pdf_of([Part("Field", patchwork(370, 270))]))
    assert "as in the map" in text[0]
    assert "Tile A · glue B here · Field" in text[1]
    assert "Tile B · cut this strip off · Field" in text[2]


def test_a_tiled_parts_outline_and_folds_are_cut_to_each_tile():
    part = Part("Arena", patchwork(300, 300), outline=Circle(150, 150, 150, Paint()))
    part = replace(part, folds=(Fold((0, 150), (300, 150), "valley"),))
    pdf = proof.pdf_of([part])
    dashed = [line for page in proof.pages_of(pdf) for line in page.lines if line["dash"] and len(line["dash"][0]) == 2]
    folds = [max(proof.size(proof.box(line))) for line in dashed if line["dash"][0][0] == 1.5]
    assert sum(folds) == pytest.approx(300 + 9.6, abs=0.05)  # with the sample in the guide's key
    assert proof.least_margin(pdf) >= 4


def test_the_guide_keeps_to_one_page_however_many_parts_are_tiled():
    parts = [Part(f"Field {n}", Drawing(250 + n, 60, ())) for n in range(30)]
    assert proof.text_of(proof.pdf_of(parts, paper="b5"))[0].count("in the map") == 1


def test_a_slivers_flap_still_names_its_tile_and_the_one_that_goes_on_it():
    text = " ".join(proof.text_of(proof.pdf_of([Part("Field", patchwork(840, 340))])))
    assert "…" not in text
    assert "Tile D glue H" in " ".join(text.split())
