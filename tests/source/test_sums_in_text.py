import pytest

from kitgen.problems import Fault
from kitgen.source.values import fill_paths

VALUES = {"players": 7, "runners": 0, "name": "x"}


@pytest.mark.parametrize(
    ("text", "filled"),
    [("${max(4, players)}", "7"), ("${min(4,players)}", "4"), ("${runners or players}", "7"), ("${players or 1}", "7")],
)
def test_a_sum_can_choose_between_numbers(text, filled):
    assert fill_paths(text, VALUES) == filled


@pytest.mark.parametrize(
    "inside", ["max(4)", "max + 1", "range(9)", "players(1)", "max(1, 2, key=min)", "max(name, 1)", "max(1, 2)(3)"]
)
def test_any_other_call_is_a_fault(inside):
    with pytest.raises(Fault):
        fill_paths("${" + inside + "}", VALUES)
