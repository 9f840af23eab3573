"""Suit signs, and playing cards at the size of a figure."""

from functools import cache

from kitgen.draw.shapes import Circle, Drawing, Group, Paint, Rect, Shape, lines, path, transform
from kitgen.draw.text import Style, label
from kitgen.engine.cards import RANK, SUIT, is_court
from kitgen.paint.courts import court_half, robe_colour
from kitgen.problems import Fault

WIDTH, HEIGHT = 11.0, 15.4
INDEX_WIDTH, INDEX_HEIGHT = 4.6, 8.0  # what must show of a card in a fan
_WINDOW = Rect(-8, -33.4, 16, 33.4, Paint("plate"), 1.5)  # what a small card shows of a court figure
_STEM = "M4.6 6 L5.4 6 C5.4 8 5.9 9.2 6.8 10 L3.2 10 C4.1 9.2 4.6 8 4.6 6 Z"
_SUITS = {
    "H": "M5 9.8 C3.7 7.7 0.2 5.7 0.2 2.9 C0.2 1.3 1.3 0.3 2.6 0.3 C3.8 0.3 4.7 1.1 5 2.3 "
    "C5.3 1.1 6.2 0.3 7.4 0.3 C8.7 0.3 9.8 1.3 9.8 2.9 C9.8 5.7 6.3 7.7 5 9.8 Z",
    "D": "M5 0 C6.1 1.8 7.4 3.5 8.9 5 C7.4 6.5 6.1 8.2 5 10 C3.9 8.2 2.6 6.5 1.1 5 C2.6 3.5 3.9 1.8 5 0 Z",
    "S": "M5 0 C6.3 2.1 9.6 3.8 9.6 6.1 C9.6 7.4 8.7 8.2 7.5 8.2 C6.4 8.2 5.5 7.6 5 6.6 "
    "C4.5 7.6 3.6 8.2 2.5 8.2 C1.3 8.2 0.4 7.4 0.4 6.1 C0.4 3.8 3.7 2.1 5 0 Z",
}


def suit_colour(suit: str) -> str:
    return "red" if suit in ("H", "D") else "black"


@cache
def suit_sign(suit: str) -> Drawing:
    paint = Paint(suit_colour(suit))
    shapes: list[Shape] = [path(_SUITS[suit], paint)] if suit in _SUITS else []
    if suit == "C":
        shapes += [Circle(x, y, r, paint) for x, y, r in ((5, 2.4, 2.35), (2.4, 6, 2.3), (7.6, 6, 2.3), (5, 5.2, 1.3))]
    if suit in ("S", "C"):
        shapes.append(path(_STEM, paint))
    return Drawing(10, 10, tuple(shapes))


@cache
def _portrait(rank: str, robe: str) -> Drawing:
    """The head and shoulders of the printed deck's court figure."""
    bust = Group((_WINDOW, *court_half(rank, robe, False)), transform(-_WINDOW.x, -_WINDOW.y), _WINDOW)
    frame = _WINDOW._replace(x=0, y=0, paint=Paint(None, robe, 0.4))
    return Drawing(_WINDOW.width, _WINDOW.height, (bust, frame))


def blank_card(*, private: bool = False) -> Drawing:
    """A private card is tinted and has a broken edge."""
    edge = Paint("tint" if private else "white", "ink", 0.22, (0.9, 0.55) if private else ())
    return Drawing(WIDTH, HEIGHT, (Rect(0.11, 0.11, WIDTH - 0.22, HEIGHT - 0.22, edge, 1.1),))


@cache
def card(name: str, *, private: bool = False) -> Drawing:
    """A card's face, or with no name its back. Raises `Fault`."""
    shapes = list(blank_card(private=private).shapes)
    if not name:
        field = Rect(1, 1, WIDTH - 2, HEIGHT - 2, Paint("accent"), 0.5)
        lattice = [(x, 0.0, x + slope * HEIGHT, HEIGHT) for slope in (1, -1) for x in range(-16, 28, 2)]
        return Drawing(WIDTH, HEIGHT, (*shapes, field, Group((lines(lattice, Paint(None, "soft", 0.14)),), clip=field)))
    if name not in RANK:
        raise Fault("piece", f"'{name}' is not a playing card")
    if suit := SUIT[name]:
        colour = suit_colour(suit)
        shapes.append(label(name[:-1], 2.45, 2.6, Style(9, bold=True, colour=colour), "centre"))
        shapes.append(suit_sign(suit).centred(2.45, 5.9, 0.29))
        # Pips at this size would run into the index, whose own sign would count as one too many.
        shapes.append(
            _portrait(name[:-1], robe_colour(colour)).centred(7.55, 8.9, 0.325)
            if is_court(name)
            else suit_sign(suit).centred(7.35, 11.3, 0.54)
        )
    else:
        shapes.append(label("★", 2.55, 2.6, Style(8, colour="red"), "centre"))
        cap = (
            "M3.4 11 C3.4 9 2.8 8 1.9 8.2 C3 6.6 4.6 7.4 5.1 8.6 C5 7 5.4 5.8 6.1 5 "
            "C6.8 5.8 7.1 7 7 8.6 C7.5 7.4 8.9 6.8 9.7 8.2 C9 8 8.6 9 8.6 11 Z"
        )
        shapes += [path(cap, Paint("red")), Rect(3.2, 11.3, 5.6, 1.2, Paint("gold", "black", 0.15), 0.4)]
        shapes += [Circle(x, y, 0.55, Paint("gold", "black", 0.15)) for x, y in ((1.9, 8.6), (6.1, 4.8), (9.6, 8.6))]
    return Drawing(WIDTH, HEIGHT, tuple(shapes))


@cache
def card_symbol(name: str) -> Drawing:
    """A card as it appears in a line of text: its rank and suit in a small frame."""
    suit = SUIT[name]
    rank = name[:-1] if suit else "★"
    width = 16 + 4.8 * (len(rank) - 1) if suit else 11
    shapes: list[Shape] = [Rect(0.2, -0.6, width - 0.4, 11.2, Paint("white", "muted", 0.45), 1.6)]
    style = Style(27, bold=True, colour=suit_colour(suit) if suit else "red")  # as large as the text round it
    shapes.append(label(rank, (width - 6.2) / 2 if suit else width / 2, 5, style, "centre"))
    if suit:
        shapes.append(suit_sign(suit).centred(width - 4.4, 5, 0.6))
    return Drawing(width, 10, tuple(shapes))
