from functools import cache

import pytest

from kitgen.book.measure import page_measure, sheet_measure
from kitgen.book.rulebook import rulebook_pages
from kitgen.book.sheet import sheet_pages
from kitgen.build.game import GameFiles
from kitgen.check.prose import rules_in
from kitgen.compose.document import Illustration
from kitgen.compose.sheet import compose_sheet, edition_of
from kitgen.source.tree import walk
from tests.layouts import COLLECTION, checked


@cache
def files_of(slug):
    game = checked(slug)
    return [GameFiles(game, language) for language in game.prose]


def on_a4(files):
    book = files.book("a4", "colour")
    return book, rulebook_pages(book, page_measure("a4", book.theme))


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_each_game_passes_its_check_and_fits_the_smallest_page(slug):
    game = files_of(slug)[0].game
    assert game.counts()["checked_figures"] >= 3
    assert list(game.prose) == ["en", "ja"]
    for files in files_of(slug):
        book = files.book("b5", "colour", booklet=True)
        assert len(rulebook_pages(book, page_measure("b5", book.theme, booklet=True))) > 4


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_each_figure_is_on_the_page_of_its_rule(slug):
    for files in files_of(slug):
        book, pages = on_a4(files)
        page_of = {anchor.name: number for number, page in enumerate(pages) for anchor in page.anchors}
        for rule, topic in rules_in(book.blocks).items():
            figures = [block for block in topic.blocks if isinstance(block, Illustration)]
            assert {page_of[figure.anchor] for figure in figures} <= {page_of[rule]}, rule


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("slug", COLLECTION.games)
def test_each_sheet_has_every_rule_and_a_figure_on_two_sides(slug, paper):
    for files in files_of(slug):
        game, book, measure = files.game, files.book(paper, "colour"), sheet_measure(paper)
        edition = edition_of(game, "")
        pages = sheet_pages(compose_sheet(game, book, edition, measure.column_room), measure)
        anchors = {anchor.name for page in pages for anchor in page.anchors}
        assert len(pages) <= 2
        assert anchors >= {"set-up", *(rule for rule, editions in game.enforced.items() if edition in editions)}
        assert anchors & {block.anchor for block in walk(book.blocks) if isinstance(block, Illustration)}


def test_the_english_rulebooks_take_130_pages_at_most():
    assert sum(len(on_a4(files_of(slug)[0])[1]) for slug in COLLECTION.games) <= 130
