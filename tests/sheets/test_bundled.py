from functools import cache
from itertools import combinations

import pytest
from PIL import ImageChops

from kitgen.check.game import check_game
from kitgen.compose.kit import make_kit
from kitgen.draw.page import PAPERS, Page
from kitgen.draw.pdf import write_pdf
from kitgen.parts.printing import Printing
from kitgen.resources import CONTENT
from kitgen.sheets.faces import face
from kitgen.sheets.layout import lay_out
from kitgen.source.content import read_collection
from tests.sheets import proof

COLLECTION = read_collection(CONTENT)
SLUGS = list(COLLECTION.games)


@cache
def checked(slug):
    return check_game(COLLECTION, slug, [], {})


@cache
def kit_of(slug, language="en", ink="colour"):
    kit = make_kit(checked(slug), language, ink)
    return [part for made in kit.made for part in made.parts], kit.context, kit.theme


@pytest.mark.parametrize(("language", "paper", "notice"), [("en", "letter", "Print at 100%"), ("ja", "a4", "倍率100%")])
@pytest.mark.parametrize("slug", SLUGS)
def test_each_sheet_has_the_notice_and_a_clean_margin(slug, language, paper, notice):
    for _, content in proof.component_files(*kit_of(slug, language), slug, slug, Printing(paper=paper)):
        pdf = proof.whole(content())
        assert all(notice in text for text in proof.text_of(pdf))
        assert proof.least_margin(pdf, 2) >= 4


@pytest.mark.parametrize("slug", SLUGS)
def test_every_part_has_a_place_on_every_paper(slug):
    parts, context, theme = kit_of(slug)
    for paper in PAPERS:
        layout = lay_out(parts, context, theme, slug, Printing(paper=paper))
        pieces = [piece for sheet in layout.sheets for block in sheet.blocks for piece in block.pieces]
        assert sum(piece.tile in ("", "A") for piece in pieces) == sum(part.count for part in parts)


def alike(slug, ink):
    """The pairs of parts of one size whose fronts nowhere differ clearly."""
    parts, _, theme = kit_of(slug, ink=ink)
    pages = [Page(*part.front.size, (face(part, 0),), theme) for part in parts]
    fronts = proof.pictures(write_pdf(pages, "", "en"), 2) if pages else []
    return {
        (parts[a].name, a, b)
        for a, b in combinations(range(len(parts)), 2)
        if fronts[a].size == fronts[b].size
        and max(high for _, high in ImageChops.difference(fronts[a], fronts[b]).getextrema()) < 64
    }


@pytest.mark.parametrize("slug", SLUGS)
def test_parts_that_differ_in_colour_also_differ_in_grey_and_low_ink(slug):
    assert alike(slug, "grey") | alike(slug, "low") <= alike(slug, "colour")
