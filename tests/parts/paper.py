"""Folding a cutter file in geometry. It knows only the file's cuts and scores, and nothing of how they were made."""

import math
import re
from xml.etree import ElementTree

NEAR = 0.02


def minus(a, b):
    return tuple(m - n for m, n in zip(a, b, strict=True))


def dot(a, b):
    return sum(m * n for m, n in zip(a, b, strict=True))


def cross(a, b):
    return tuple(a[n - 2] * b[n - 1] - a[n - 1] * b[n - 2] for n in range(3))


def unit(a):
    return tuple(n / math.hypot(*a) for n in a)


def middle(points):
    return tuple(sum(axis) / len(points) for axis in zip(*points, strict=True))


def sides(points):
    return list(zip(points, [*points[1:], points[0]], strict=True))


def same(a, b):
    return math.dist(a, b) < NEAR


def read_cutter(svg):
    """The one outline, the slits, and the scores, as points at height 0."""
    cuts, scores = [], []
    for path in ElementTree.fromstring(svg).iterfind(".//{*}path"):
        points = [(float(x), float(y), 0.0) for x, y in re.findall(r"[ML] (\S+) (\S+)", path.get("d"))]
        (cuts if path.get("class") == "cut" else scores).append(points)
    *slits, outline = cuts
    return outline, slits, scores


def crosses_itself(outline):
    def side_of(edge, point):
        return cross(unit(minus(edge[1], edge[0])), minus(point, edge[0]))[2]

    def straddles(edge, other):
        low, high = sorted(side_of(edge, point) for point in other)
        return low < -NEAR and high > NEAR

    return any(straddles(a, b) and straddles(b, a) for a in sides(outline) for b in sides(outline))


def folded(outline, slits, scores, angle):
    """The panels in space, each turned by `angle(score)` degrees about its score."""
    # A slit carries a score on to the edge.
    ends = [(a, b) for slit in slits for a, b in (slit, slit[::-1])]
    chords = [[next((b for a, b in ends if same(a, point)), point) for point in score] for score in scores]
    return _fold(outline, chords, angle, outline[:2])


def _fold(outline, chords, angle, fixed):
    """The panel that has the edge `fixed` stays, and all that lies beyond each of its chords turns."""
    splits = []
    for chord in chords:
        places = sorted(n for n, corner in enumerate(outline) for end in chord if same(corner, end))
        if len(places) == 2 and places[1] - places[0] not in (1, len(outline) - 1):
            halves = outline[places[0] : places[1] + 1], outline[places[1] :] + outline[: places[0] + 1]
            splits.append((chord, *sorted(halves, key=lambda half: tuple(fixed) not in sides(half))))
    if not splits:
        return [outline]
    chord, stay, turn = max(splits, key=lambda split: len(split[2]))
    hinge, radians = (turn[-1], turn[0]), math.radians(angle(chord))
    axis = unit(minus(*hinge))

    def turned(point):
        arm = minus(point, hinge[0])
        terms = zip(hinge[0], arm, cross(axis, arm), axis, strict=True)
        along = dot(axis, arm) * (1 - math.cos(radians))
        return tuple(o + a * math.cos(radians) + c * math.sin(radians) + k * along for o, a, c, k in terms)

    moved = [[turned(point) for point in panel] for panel in _fold(turn, chords, angle, hinge)]
    return _fold(stay, chords, angle, fixed) + moved


def area_vector(panel):
    return tuple(sum(axis) / 2 for axis in zip(*(cross(a, b) for a, b in sides(panel)), strict=True))


def area(panel):
    return math.hypot(*area_vector(panel))


def lies_on(panel, face):
    """Whether a panel is flat against a face, and within its edges. A notch in the face is overlooked."""
    normal = unit(area_vector(face))
    long_sides = [(a, b) for a, b in sides(face) if math.dist(a, b) > 3]
    return all(
        abs(dot(minus(point, face[0]), normal)) < NEAR
        and all(dot(cross(unit(minus(b, a)), minus(point, a)), normal) > -NEAR for a, b in long_sides)
        for point in panel
    )
