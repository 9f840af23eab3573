import pytest

from kitgen.problems import nearest, suggestion
from tests.content import kitgen

KNOWN = ["front", "back", "count", "colour", "new-go", "minutes", "background", "art/star.svg", "size", "title", "card"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("cuont", "count"),
        ("color", "colour"),
        ("New Go", "new-go"),
        ("ＳＩＺＥ", "size"),
        ("bakcgruond", "background"),
        ("mins", None),
        ("minute", "minutes"),
        ("card-size", "size"),
        ("star.svg", "art/star.svg"),
        ("name", "title"),
        ("fonts", None),
        ("icon", None),
        ("cost", None),
        ("", None),
    ],
)
def test_only_a_slip_or_another_form_of_a_name_is_suggested(typed, meant):
    assert nearest(typed, KNOWN) == meant


def test_with_nothing_near_the_choices_are_listed():
    assert suggestion("icon", ["name", "count"]) == "; choose from name, count"


def test_a_key_that_is_given_already_is_not_suggested():
    assert suggestion("font", ["front", "back"], given=["front"]) == "; choose from front, back"


def test_commands_and_options_get_the_same_suggestions():
    assert "did you mean 'build'?" in kitgen("biuld").stderr
    assert "did you mean '--layout'?" in kitgen("cards", "--layuot").stderr
    assert "choose from --" in kitgen("cards", "--fonts").stderr
