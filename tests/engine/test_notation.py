import pytest

from kitgen.engine.notation import Notation

FORMS = {
    "step": "{from:place}-{to:place}",
    "jump": "{from:place}x{to:place}x...",
    "offer": "offer {cards} to {seat}",
    "buy": "buy {ware:life|Strength}",
    "bet": "bet {stake:count} at {odds:number}",
    "say": "say {text}",
    "pass": "pass",
}
NUMBERED = Notation(FORMS, [str(number) for number in range(1, 33)], ("black", "white"))


@pytest.mark.parametrize(
    ("typed", "spelled", "values"),
    [
        ("11 - 15", "11-15", ("step", "11", "15")),
        ("9X18", "9x18", ("jump", "9", ("18",))),
        ("９ｘ１８ｘ２７", "9x18x27", ("jump", "9", ("18", "27"))),
        ("OFFER kh,  10s to White", "offer KH 10S to white", ("offer", ("KH", "10S"), 1)),
        ("buy STRENGTH", "buy Strength", ("buy", "Strength")),
        ("buy lıfe", "buy life", ("buy", "life")),
        ("bet 3 at −1.5", "bet 3 at -1.5", ("bet", 3, -1.5)),
        ("Say Hello, kh", "say Hello, kh", ("say", "Hello, kh")),
        (" Pass ", "pass", ("pass",)),
    ],
)
def test_a_move_is_spelled_and_read_by_its_form(typed, spelled, values):
    assert NUMBERED.spell(typed) == spelled
    assert NUMBERED.values(spelled) == values


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("9x18x33", "'33' is not a place on this board"),
        ("offer KH to red", "'red' is no player here; the players are black, white"),
        ("buy love", r"write it as 'buy life\|Strength'$"),
        ("9x18x", "write it as 'FROM-TO' or 'FROMxTOx...' or"),
    ],
)
def test_text_that_is_no_move_is_explained(text, message):
    with pytest.raises(ValueError, match=message):
        NUMBERED.values(text)


@pytest.mark.parametrize(
    ("places", "typed", "spelled"),
    [
        (["a1", "b2", "c3"], "A1XB2xC3", "a1xb2xc3"),
        (["A1", "A10"], "a10-a1", "A10-A1"),
        (["0101", "0102"], "0101-0102", "0101-0102"),
        (["north-gate", "north", "港"], "North-Gate-港", "north-gate-港"),
        (["north-gate", "north", "港"], "港-north", "港-north"),
        (["sussex", "essex", "kent"], "kentxessexxsussex", "kentxessexxsussex"),
        (["New York", "Boston"], "new york-boston", "New York-Boston"),
        (["w1", "x1", "y1"], "w1xx1xy1", "w1xx1xy1"),
    ],
)
def test_places_keep_their_boards_names(places, typed, spelled):
    move = Notation(FORMS, places, ()).parse(typed)
    assert (move.text, bool(move.form)) == (spelled, True)
    assert set(move.named("place")) <= set(places)


def test_a_phase_can_choose_between_forms_that_look_alike():
    notation = Notation({"place": "{place}", "bid": "{count}"}, ["1", "2"], ())
    assert notation.values("2", ["bid"]) == ("bid", 2)
    assert "2" not in notation.known
    assert notation.values("2") == ("place", "2")


def test_with_no_forms_places_and_cards_are_still_found():
    notation = Notation({}, ["C3", "D4"], ())
    assert notation.spell("Swap c3-d4 FOR kh ne") == "swap C3-D4 for KH NE"
    move = notation.parse("swap C3-D4 for KH Z9")
    assert (move.named("place"), move.named("card")) == (("C3", "D4"), ("KH",))


def test_with_no_forms_a_place_is_spelled_as_its_board_does():
    assert Notation({}, ["a1", "b2"], ()).spell("A1-B2") == "a1-b2"


def test_a_near_miss_of_many_signs_or_links_fails_at_once():
    notation = Notation({"signs": "-" * 80 + "a", "chain": "{a:count}{b:count} ..."}, [], ())
    assert not notation.parse("- " * 80 + "b").form
    assert not notation.parse("1111 " * 300 + "b").form


def test_a_leg_that_was_read_before_reads_the_same_in_another_move():
    notation = Notation({"split": "{mark:place}{way:+|-}{pips:count} ..."}, ["0", "5"], ())
    assert notation.values("0+4 5-3") == ("split", ("0", "5"), ("+", "-"), (4, 3))
    assert notation.values("5-3 5-3 0+4") == ("split", ("5", "5", "0"), ("-", "-", "+"), (3, 3, 4))
    for _ in range(2):
        with pytest.raises(ValueError, match="'9' is not a place"):
            notation.values("0+4 9+1")
