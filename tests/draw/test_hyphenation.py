import pyphen
import pytest

from kitgen.draw.hyphenation import patterns_of


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Hyphenation neighbouring prisoners territory opponent associate project"),
        ("de", "Spielfiguren Würfelergebnis Schifffahrt Zuckerstück Reihenfolge"),
        ("fr", "adversaire immédiatement déplacement aujourd’hui"),
        ("hu", "asszonnyal összeállítás játékosok"),
        ("ru", "противника перемещение"),
        ("th", "ผู้เล่นแต่ละคนหยิบไพ่"),
    ],
)
def test_words_are_divided_as_pyphen_divides_them(language, words):
    least = 2 if language == "th" else 3
    theirs = pyphen.Pyphen(lang="en_US" if language == "en" else language, left=least, right=least)
    ours = [patterns_of(language).positions(word) for word in words.split()]
    assert any(ours)
    assert ours == [theirs.positions(word) for word in words.split()]


def test_a_language_may_have_no_patterns():
    assert patterns_of("tlh") is None
