"""Painting a board: go points, squares or tiles, whole or cropped, upright or as a diamond."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import product

from kitgen.draw.shapes import Circle, Drawing, Paint, Path, Point, Shape, lines, polygon
from kitgen.draw.text import Style, label
from kitgen.engine.board import COLUMNS, point_name
from kitgen.engine.view import Grid, Piece
from kitgen.paint.context import Context, Frame, Painted, Spot
from kitgen.paint.pieces import piece_picture
from kitgen.paint.zones import describe_list, describe_piece, describe_zone, paint_zone

#: The least and the greatest distance between places. The least still takes two digits at 8 pt.
PITCHES = {"points": (4.9, 8.0), "squares": (6.5, 9.0), "tiles": (8.0, 12.0)}
COORDINATES = Style(8, colour="muted")
_HALO = Paint("white", "white", 1.3)
GUTTER = 4.4  # for the coordinates
POINT_RIM = 0.62  # from an outer point to the edge of the board, in pitches
POINT_SIZE = 0.96  # of a piece on a point, in pitches


def star_points(size: int) -> list[tuple[int, int]]:
    """The columns and rows of a go board's star points."""
    middle, edge = size // 2, 3 if size >= 13 else 2
    lanes = [edge, size - 1 - edge] if size >= 9 else []
    if size >= 15 and size % 2:
        lanes.append(middle)
    return sorted({(column, row) for column in lanes for row in lanes} | ({(middle, middle)} if size % 2 else set()))


def surface_of(pile: Sequence[Piece]) -> str:
    """A lone stone is blank, so marks can be written on it."""
    if len(pile) > 1 or pile[0].kind != "stone":
        return "busy"
    return "dark" if pile[0].seat == 0 else "light"


@paint_zone.register
def _paint_grid(grid: Grid, context: Context, frame: Frame) -> Painted:
    left, bottom, right, top = frame.crop or (0, 0, grid.width - 1, grid.height - 1)
    columns, rows = range(left, right + 1), range(bottom, top + 1)
    rim = POINT_RIM if grid.style == "points" else 0.5
    across, down = len(columns) - 1 + 2 * rim, len(rows) - 1 + 2 * rim
    gutter = GUTTER if frame.coordinates and not grid.diamond else 0.0
    span_x, span_y = ((across + down) / math.sqrt(2),) * 2 if grid.diamond else (across, down)
    least, most = PITCHES[grid.style]
    pitch = max(least, min(most, (frame.width - gutter) / span_x, frame.tallest / span_y))

    def at(column: float, row: float) -> Point:
        x, y = (column - left + rim) * pitch, (row - bottom + rim) * pitch
        if grid.diamond:
            return (down * pitch + x - y) / math.sqrt(2), span_y * pitch - (x + y) / math.sqrt(2)
        return gutter + x, down * pitch - y

    corners = [
        at(left - rim, bottom - rim),
        at(right + rim, bottom - rim),
        at(right + rim, top + rim),
        at(left - rim, top + rim),
    ]
    surface = "wood" if grid.style != "tiles" else "plate"
    shapes: list[Shape] = [polygon(corners, Paint(surface))]
    if grid.style != "tiles":
        shapes += _rulings(grid, columns, rows, at, pitch)
    if frame.coordinates:
        beyond = rim + 2.4 / pitch
        shapes += [label(COLUMNS[column], *at(column, bottom - beyond), COORDINATES, "centre") for column in columns]
        shapes += [label(str(row + 1), *at(left - beyond, row), COORDINATES, "centre") for row in rows]
    size = pitch * (POINT_SIZE if grid.style == "points" else 1)
    spots = {
        point_name(c, r): Spot(*at(c, r), size, size, surface, grid.style == "points") for c in columns for r in rows
    }
    homes = dict(grid.homes)
    for c, r in product(columns, rows):
        if (place := point_name(c, r)) in homes:  # square, so that it is no stone and its corners show round one
            square = [at(c + dx * rim, r + dy * rim) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
            colour = "white" if homes[place] else "grey"
            shapes.append(polygon(square, Paint(colour, "ink", 0.3)))
            spots[place] = spots[place]._replace(surface=colour)
    piles: dict[str, list[Piece]] = defaultdict(list)
    for place, piece in grid.pieces:
        if place in spots:
            piles[place].append(piece)
    for place, pile in piles.items():
        shapes += _pile(pile, spots[place], context)
        spots[place] = spots[place]._replace(surface=surface_of(pile))
    return Painted(Drawing(gutter + span_x * pitch, span_y * pitch + gutter, tuple(shapes)), spots)


def _rulings(grid: Grid, columns: range, rows: range, at: Callable[[float, float], Point], pitch: float) -> list[Shape]:
    """The lines. They run on past a cropped side, and the board's true edges are heavier."""
    half = 0.5 if grid.style == "squares" else 0.0
    overrun = 0.5 if half else POINT_RIM

    def lanes(shown: range, count: int) -> tuple[list[float], float, float]:
        places = [n - half for n in range(shown.start, shown.stop + bool(half))]
        return places, max(-half, shown.start - overrun), min(count - 1 + half, shown.stop - 1 + overrun)

    (xs, x_from, x_to), (ys, y_from, y_to) = lanes(columns, grid.width), lanes(rows, grid.height)
    ends = [(x in (-half, grid.width - 1 + half), (*at(x, y_from), *at(x, y_to))) for x in xs]
    ends += [(y in (-half, grid.height - 1 + half), (*at(x_from, y), *at(x_to, y))) for y in ys]
    shapes: list[Shape] = [
        lines([line for edge, line in ends if not edge], Paint(None, "brown", 0.18)),
        lines([line for edge, line in ends if edge], Paint(None, "ink", 0.42, cap="round")),
    ]
    if grid.style == "points" and grid.width == grid.height:
        stars = [at(c, r) for c, r in star_points(grid.width) if c in columns and r in rows]
        shapes += [Circle(x, y, pitch * 0.08, Paint("brown")) for x, y in stars]
    return shapes


def _pile(pile: list[Piece], spot: Spot, context: Context) -> list[Shape]:
    """A tile fills its place. Other pieces share it, and keep to the lower part of a tile so that it still shows."""
    x, y, size = spot.x - spot.width / 2, spot.y - spot.height / 2, spot.width
    tiles = [piece for piece in pile if piece.kind == "tile"]
    others = [piece for piece in pile if piece.kind != "tile"]
    shapes: list[Shape] = [piece_picture(tile, context).fitted(x, y, size, size) for tile in tiles]
    side = size * (0.6 if tiles or len(others) > 1 else 1 if spot.round else 0.8)
    for index, piece in enumerate(others):
        spread = (
            (size - side * 0.8) * (index / (len(others) - 1) - 0.5) if len(others) > 1 else size * 0.24 * bool(tiles)
        )
        picture = piece_picture(piece, context)
        if tiles:  # a white rim parts it from an icon of its own colour
            rims = [shape._replace(paint=_HALO) for shape in picture.shapes if isinstance(shape, Circle | Path)]
            picture = picture._replace(shapes=(*rims, *picture.shapes))
        scale = side / max(picture.width, picture.height)
        shapes.append(picture.centred(spot.x + spread, spot.y + size * 0.17 * bool(tiles), scale, 90 * piece.turned))
    return shapes


@describe_zone.register
def _describe_grid(grid: Grid, context: Context) -> list[str]:
    places: dict[str, list[str]] = defaultdict(list)
    for place, piece in grid.pieces:
        places[describe_piece(piece, context)].append(place)
    size = context.word("board-of", grid.width, grid.height)
    return [size, *(describe_list(name, found, context) for name, found in places.items())]
