import pytest

from kitgen.book.measure import page_measure
from kitgen.book.rulebook import rulebook_pages
from kitgen.build.game import GameFiles
from kitgen.check.game import check_game
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection

COLLECTION = read_collection(CONTENT)


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_each_game_passes_its_check_and_fits_the_smallest_page(slug):
    problems = []
    game = check_game(COLLECTION, slug, problems)
    assert problems == []
    assert game.counts()["checked_figures"] >= 3
    assert list(game.prose) == ["en", "ja"]
    for language in game.prose:
        book = GameFiles(game, language).book("b5", "colour", booklet=True)
        assert len(rulebook_pages(book, page_measure("b5", book.theme, booklet=True))) > 4
