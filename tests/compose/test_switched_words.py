"""A bundled game's pages tell the rule that its settings choose, and not the other."""

import pytest

from kitgen.compose.kit import make_kit
from kitgen.compose.rulebook import FIGURE_ROOM, compose_rulebook
from kitgen.source.tree import texts_of, walk
from kitgen.spans import plain
from tests.layouts import checked, lay_out_kit, texts_in

#: A game, a setting and its other value, and words that are true only of the usual value.
SWITCHED = [
    ("life-draw", "forfeit", "false", "en", ["go with it", "discard every", "only one player", "one player is left"]),
    ("life-draw", "forfeit", "false", "ja", ["水の泡", "すべて捨てます", "1人だけになるか", "残りが1人"]),
    ("card-dungeon", "passes", "false", "en", ["or pass", "if you pass"]),
    ("card-dungeon", "passes", "false", "ja", ["パスする", "パスした", "パスもできます"]),
    ("runner-detective", "side_exits", "false", "en", ["to either side"]),
    ("runner-detective", "side_exits", "false", "ja", ["左右の出口"]),
    ("worlds-edge", "oust", "false", "en", ["Remove both", "any defender", "unless it is your opponent’s home"]),
    ("worlds-edge", "oust", "false", "ja", ["両方の石", "守りの石も", "だけは例外"]),
    ("new-go", "centre_opening", "true", "en", ["No centre opening", "cannot go there"]),
    ("new-go", "centre_opening", "true", "ja", ["初手中央の禁止", "そこに打てません"]),
    ("launchers", "repetition", "false", "en", ["comes up a third time"]),
    ("launchers", "repetition", "false", "ja", ["3回現れたとき"]),
    ("cross-pincer", "runs", "true", "en", ["exactly one enemy"]),
    ("cross-pincer", "runs", "true", "ja", ["ちょうど1個はさめば"]),
    ("stone-pusher", "must_fall", "true", "en", ["every stone that sticks out"]),
    ("stone-pusher", "must_fall", "true", "ja", ["はみ出した石をすべて取ります"]),
]


def book_text(game, language):
    book = compose_rulebook(game, make_kit(game, language), FIGURE_ROOM)
    return " ".join(plain(text) for block in walk(book.blocks) for text in texts_of(block))


@pytest.mark.parametrize(("slug", "key", "value", "language", "usual"), SWITCHED)
def test_a_rulebook_drops_the_rule_that_a_setting_changes(slug, key, value, language, usual):
    before, after = book_text(checked(slug), language), book_text(checked(slug, **{key: value}), language)
    assert [words for words in usual if words in before] == usual
    assert [words for words in usual if words in after] == []


@pytest.mark.parametrize(
    ("slug", "key", "usual"),
    [
        ("life-draw", "forfeit", "Losetheturn’scards"),
        ("launchers", "repetition", "comesupathirdtime"),
        ("runner-detective", "side_exits", "leaveittoeitherside"),
    ],
)
def test_parts_and_captions_drop_it_too(slug, key, usual):
    def printed(value):
        pages = lay_out_kit(checked(slug, **{key: value}))
        return "".join(word for page in pages for text, _ in texts_in(page.shapes) for word in text.split())

    assert usual in printed("true")
    assert usual not in printed("false")
