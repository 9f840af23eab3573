from kitgen.games.target_number.tableau import Tableau
from kitgen.paint.cards import HEIGHT, WIDTH
from kitgen.paint.context import Context, Frame
from kitgen.paint.zones import paint_zone


def spots(tableau):
    return paint_zone(tableau, Context("en", {}, symbol=None), Frame(120)).spots


def test_only_the_places_round_the_cards_are_shown():
    cards = (("A1", "4S"), ("C1", "6H"))
    assert sorted(spots(Tableau(7, cards))) == ["A1", "B1", "C1"]
    assert sorted(spots(Tableau(7, cards, margin=1))) == ["A1", "A2", "B1", "B2", "C1", "C2", "D1", "D2"]
    assert len(spots(Tableau(3, cards))) == len(spots(Tableau(7, ()))) == 9


def test_cards_keep_their_size_and_row_one_is_at_the_bottom():
    shown = spots(Tableau(7, (("B2", "4S"), ("C3", "JOKER"))))
    assert shown["C3"].x - shown["B2"].x > shown["B2"].width == WIDTH
    assert shown["B2"].y - shown["C3"].y > shown["B2"].height == HEIGHT
