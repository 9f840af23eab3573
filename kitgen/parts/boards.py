"""A board at true size."""

from typing import Literal

from kitgen.draw.shapes import Paint, Point, polygon
from kitgen.engine.boards import Board
from kitgen.paint.board import BoardPainter
from kitgen.paint.board_geometry import bounds
from kitgen.paint.context import Context
from kitgen.parts.part import Part
from kitgen.problems import Fault
from kitgen.source.sizes import LONGEST

_MARGIN = 6.0  # for the coordinates


def printed_board(
    board: Board, name: str, context: Context, stock: Literal["paper", "card"] = "paper"
) -> tuple[Part, dict[str, Point]]:
    """The part, and where each place lies on it. Raises `Fault`."""
    if board.size:
        margin = 0.0
    elif board.spaces[0].outline or any(side.colour for side in board.sides):
        margin = _MARGIN
    else:  # the ground already runs half a pitch past the outer points
        margin = max(0, 9 - board.pitch / 2)
    painter = BoardPainter(board, context, printed=True, margin=margin)
    drawing = painter.paint().drawing
    if max(drawing.width, drawing.height) > LONGEST:
        size = f"{drawing.width:.0f} x {drawing.height:.0f} mm"
        raise Fault("limit", f"the board is {size}, but a part is at most {LONGEST} long; give it a smaller `pitch`")
    left, top, _, _ = bounds(painter.frame)
    centres = {space.name: (space.x - left, space.y - top) for space in board.spaces if space.name}
    corners = [(x - left, y - top) for space in board.spaces for x, y in space.outline]
    xs, ys = (tuple(sorted({round(at, 6) for at in axis})) for axis in zip(*(corners or centres.values()), strict=True))
    upright = all(side.angle % 90 == 0 for side in board.sides)
    outline = None if upright else polygon([(x - left, y - top) for x, y in painter.frame], Paint())
    bleed = "white" if board.size else painter.board.colour
    return Part(name, drawing, outline=outline, bleed=bleed, stock=stock, grid=(xs, ys)), centres
