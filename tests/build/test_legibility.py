import re

import pytest

from kitgen.draw.atoms import RUBY_SIZE
from kitgen.draw.text import LEGIBLE
from tests.layouts import COLLECTION, checked, lay_out_kit, texts_in

KANA = re.compile("[ぁ-ー]+")


def is_ruby(text, size):
    return KANA.fullmatch(text) and LEGIBLE * RUBY_SIZE <= size <= 6.5


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_nothing_but_ruby_is_under_8_points(slug):
    game = checked(slug)
    small = {
        (language, number, text, round(size, 2))
        for language in game.prose
        for number, page in enumerate(lay_out_kit(game, language), 1)
        for text, size in texts_in(page.shapes)
        if size < LEGIBLE - 0.005 and not is_ruby(text, size)
    }
    assert small == set()
