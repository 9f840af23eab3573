"""Painting a board of points and lines, for figures and for printing."""

from kitgen.draw.shapes import Circle, Drawing, Paint, Point, Rect, Shape, polyline
from kitgen.draw.text import label
from kitgen.engine.board import COLUMNS
from kitgen.engine.line_board import Lines, points_of
from kitgen.engine.view import Grid, LineBoard
from kitgen.paint.context import Context, Frame, Painted, Spot
from kitgen.paint.grid import COORDINATES, GUTTER, PITCHES, POINT_RIM, POINT_SIZE, surface_of
from kitgen.paint.pieces import piece_picture
from kitgen.paint.zones import describe_zone, paint_zone
from kitgen.problems import Fault


def _extent(lines: Lines) -> tuple[int, int]:
    columns, rows = zip(*points_of(lines).values(), strict=True)
    return max(columns) + 1, max(rows) + 1


def ruled_board(lines: Lines, pitch: float) -> tuple[Drawing, dict[str, Point]]:
    """The empty board, and where each point lies on it."""
    width, height = ((count - 1 + 2 * POINT_RIM) * pitch for count in _extent(lines))
    at = {
        name: ((x + POINT_RIM) * pitch, height - (y + POINT_RIM) * pitch) for name, (x, y) in points_of(lines).items()
    }
    pen = Paint(None, "ink", pitch * 0.042, cap="round")
    shapes: list[Shape] = [Rect(0, 0, width, height, Paint("wood"))]
    shapes += [polyline([at[point] for point in line], pen) for line in lines]
    shapes += [Circle(x, y, pitch * 0.12, Paint("ink")) for x, y in at.values()]
    return Drawing(width, height, tuple(shapes)), at


@paint_zone.register
def _paint_line_board(board: LineBoard, context: Context, frame: Frame) -> Painted:
    columns, rows = _extent(board.lines)
    gutter = GUTTER * frame.coordinates
    least, most = PITCHES["points"]
    pitch = max(least, min(most, (frame.width - gutter) / (columns - 1 + 2 * POINT_RIM), frame.tallest / rows))
    empty, at = ruled_board(board.lines, pitch)
    size = pitch * POINT_SIZE
    spots = {name: Spot(gutter + x, y, size, size, "wood", True) for name, (x, y) in at.items()}
    shapes: list[Shape] = [empty.at(gutter, 0)]
    if frame.coordinates:
        shapes += [
            label(COLUMNS[n], gutter + (n + POINT_RIM) * pitch, empty.height + 2.4, COORDINATES, "centre")
            for n in range(columns)
        ]
        shapes += [
            label(str(n + 1), 2, empty.height - (n + POINT_RIM) * pitch, COORDINATES, "centre") for n in range(rows)
        ]
    for place, piece in board.pieces:
        if place not in spots:
            raise Fault("piece", f"a piece stands at {place}, which no line of the board runs through")
        spot = spots[place]
        shapes.append(piece_picture(piece, context).fitted(spot.x - size / 2, spot.y - size / 2, size, size))
        spots[place] = spot._replace(surface=surface_of([piece]))
    return Painted(Drawing(gutter + empty.width, empty.height + gutter, tuple(shapes)), spots)


@describe_zone.register
def _describe_line_board(board: LineBoard, context: Context) -> list[str]:
    return describe_zone(Grid(*_extent(board.lines), board.pieces), context)
