"""The figures on court cards and jokers. Each is the upper half of a design 40 wide, with its waist at y = 0."""

from functools import cache

from kitgen.draw.shapes import Circle, Paint, Rect, Shape, line, lines, path, polygon, polyline

_INK = Paint(None, "black", 0.3, cap="round")


def _solid(colour: str) -> Paint:
    return Paint(colour, "black", 0.3)


def robe_colour(suit_colour: str) -> str:
    return "red" if suit_colour == "red" else "blue"


@cache
def court_half(rank: str, robe: str, low_ink: bool) -> tuple[Shape, ...]:
    """`rank` is J, Q, K or JOKER."""
    cloth, gold = (_solid("white" if low_ink else colour) for colour in (robe, "gold"))
    hair = _solid("white" if low_ink else {"K": "grey", "Q": "brown"}.get(rank, "gold"))
    shapes = _held(rank, gold, cloth)
    if rank == "Q":
        shapes.append(path("M-5 -23 C-9 -19 -6 -16 -9 -11 L9 -11 C6 -16 9 -19 5 -23 Z", hair))
    elif rank != "JOKER":
        shapes.append(path("M-5 -23.5 C-7.5 -21 -7.5 -17 -6 -15 L6 -15 C7.5 -17 7.5 -21 5 -23.5 Z", hair))
    shapes.append(path("M-15 0 C-15 -8 -11 -12.5 -4 -13.5 L4 -13.5 C11 -12.5 15 -8 15 0 Z", cloth))
    # The crossed collar of a kimono, which carries on into the other half.
    shapes.append(polygon([(3.2, -13.6), (6.6, -13), (-1.8, 0), (-5.4, 0)], _solid("white")))
    shapes.append(polygon([(-6.6, -13), (-3.2, -13.6), (5.4, 0), (1.8, 0)], gold))
    trim = Paint(None, robe if low_ink else "white", 0.3)
    shapes += [Circle(x, y, 1.15, trim) for x, y in ((-10.8, -3), (-8.2, -7.2), (10.8, -3), (8.2, -7.2))]
    shapes.append(
        path(
            "M-4.8 -24 L4.8 -24 C5.2 -17 3.4 -12.6 0 -12.6 C-3.4 -12.6 -5.2 -17 -4.8 -24 Z",
            _solid("white" if low_ink else "gold-tint"),
        )
    )
    if rank == "K":
        shapes.append(
            path("M-4.4 -17.6 C-2 -16 2 -16 4.4 -17.6 C4.2 -13 2 -10.4 0 -8.8 C-2 -10.4 -4.2 -13 -4.4 -17.6 Z", hair)
        )
    shapes += [Circle(x, -19.9, 0.5, Paint("black")) for x in (-2, 2)]
    shapes += [
        lines([(-3, -21.3, -1.1, -21.5), (3, -21.3, 1.1, -21.5)], _INK),
        polyline([(0.1, -19.4), (-0.5, -17.5), (0.4, -17.4)], _INK),
    ]
    smile = 2.4 if rank == "JOKER" else 1.3
    shapes.append(path(f"M{-smile} -15.6 C-0.6 -14.6 0.6 -14.6 {smile} -15.6", Paint(None, "red", 0.45, cap="round")))
    return (*shapes, *_headwear(rank, gold, cloth))


def _headwear(rank: str, gold: Paint, cloth: Paint) -> list[Shape]:
    if rank == "K":
        tips = [(-7, -30), (0, -31), (7, -30)]
        crown = polygon([(-5.4, -23), tips[0], (-3, -26.6), tips[1], (3, -26.6), tips[2], (5.4, -23)], gold)
        return [crown, Rect(-5.6, -24.4, 11.2, 1.7, cloth, 0.5), *(Circle(x, y, 0.85, cloth) for x, y in tips)]
    if rank == "Q":
        tiara = path(
            "M-5.4 -23 L-6.2 -27.4 C-4.4 -26 -3.2 -26.6 -3 -28.6 C-1.8 -27 -0.6 -27.6 0 -30 C0.6 -27.6 1.8 -27 3 -28.6 "
            "C3.2 -26.6 4.4 -26 6.2 -27.4 L5.4 -23 C2 -24.2 -2 -24.2 -5.4 -23 Z",
            gold,
        )
        return [tiara, Circle(0, -25.7, 0.9, cloth)]
    if rank == "J":
        feather = path("M2 -26 C4 -31 8 -32 10.5 -30.5 C9 -28 6 -26 2 -26 Z", _solid("white"))
        cap = path("M-5.4 -23 C-10 -25 -6 -29 0 -28.4 C5 -28 7.4 -25.6 5.4 -23 Z", cloth)
        return [feather, cap, Rect(-5.6, -24.2, 11.2, 1.5, gold, 0.5)]
    sides = [
        path(f"M0 -23 C{2 * s} -29 {9 * s} -31 {11.5 * s} -24 C{8.5 * s} -26.5 {6 * s} -25.5 {5.2 * s} -23 Z", cloth)
        for s in (-1, 1)
    ]
    peak = path("M-3.2 -23 C-3 -27 -1.5 -29.5 0 -30.6 C1.5 -29.5 3 -27 3.2 -23 Z", gold)
    bells = [Circle(x, y, 1.05, gold) for x, y in ((-11.6, -23.2), (0, -30.8), (11.6, -23.2))]
    return [*sides, peak, Rect(-5.4, -24.2, 10.8, 1.5, _solid("white"), 0.5), *bells]


def _held(rank: str, gold: Paint, cloth: Paint) -> list[Shape]:
    """A sword, a flower or a spear, at the shoulder."""
    x = 13.2
    if rank == "K":
        blade = polygon([(x - 1, -11), (x - 1, -27), (x, -29.6), (x + 1, -27), (x + 1, -11)], _solid("white"))
        return [blade, Rect(x - 0.6, -11, 1.2, 8, gold), Rect(x - 3, -12, 6, 1.4, gold, 0.6)]
    stem = line(x, -4, x, -21, _INK._replace(width=0.6))
    if rank == "Q":
        petals = [
            Circle(x + dx, -21.5 + dy, 1.45, cloth)
            for dx, dy in ((0, -2), (1.9, -0.6), (1.2, 1.6), (-1.2, 1.6), (-1.9, -0.6))
        ]
        return [stem, *petals, Circle(x, -21.5, 1.05, gold)]
    return [stem, polygon([(x, -28), (x + 1.7, -22.6), (x, -20.4), (x - 1.7, -22.6)], gold)] if rank == "J" else []
