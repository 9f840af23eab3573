"""Painting an empty board, whole or cropped, for a figure or at true size."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from kitgen.draw.shapes import (
    Circle,
    Drawing,
    Group,
    Paint,
    Path,
    Point,
    Rect,
    Segment,
    Shape,
    arrow,
    lines,
    polar,
    polygon,
)
from kitgen.draw.text import label, text_width
from kitgen.engine.boards import Board, Space
from kitgen.engine.boards.generators import STAR
from kitgen.paint.board_geometry import BAND, LineEnds, bounds, frame_of, joins, ruled_lines
from kitgen.paint.colours import checked_colour, ink_on
from kitgen.paint.context import Context, Painted, Spot
from kitgen.problems import Fault

_ROOMY = 8.8  # the least pitch at which a space holds both a piece and its name


class Pens(NamedTuple):
    light: Paint
    heavy: Paint  # for the board's true edge, and between spaces that are no neighbours


_FIGURE = Pens(Paint(None, "brown", 0.18), Paint(None, "ink", 0.42, cap="round"))
_PRINTED = Pens(Paint(None, "ink", 0.5), Paint(None, "ink", 1, cap="square"))


class BoardPainter:
    """Paints the `shown` spaces at a scale. `margin` widens the ground, for the coordinates of a printed board."""

    def __init__(
        self,
        board: Board,
        context: Context,
        shown: Sequence[Space] = (),
        scale: float = 1,
        *,
        printed: bool = False,
        margin: float = 0,
    ) -> None:
        if context.theme.ink == "low":
            board = board.with_ground("wood")  # a wash, which is not printed
        self.board, self.context, self.scale, self.printed = board, context, scale, printed
        self.shown = shown or board.spaces
        self.cropped = len(self.shown) < len(board.spaces)
        self.pitch = board.pitch * scale
        self.pens = _PRINTED if printed else _FIGURE
        self.frame = self._scaled(frame_of(board, self.shown, printed=printed, margin=margin))
        # A crop also shows the edges of the spaces round it.
        left, top, right, bottom = bounds(self.frame)
        self.near = [
            space
            for space in board.spaces
            if left < (space.x + space.size) * scale
            and (space.x - space.size) * scale < right
            and top < (space.y + space.size) * scale
            and (space.y - space.size) * scale < bottom
        ]

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self.scale, y * self.scale) for x, y in points]

    def _centre(self, space: Space) -> Point:
        return space.x * self.scale, space.y * self.scale

    def paint(self, *, coordinates: bool = True, occupied: Container[str] = ()) -> Painted:
        """A small space that is `occupied` has no room for its name. Raises `Fault`."""
        board = self.board
        ground = polygon(self.frame, Paint(self._ground_colour()))
        shapes = [*self._picture(), *self._sides(), *self._fills(), *self._rulings(), *self._signs(), *self._arrows()]
        if self.cropped:
            overrun = 0.25 / self.scale if board.style == "spaces" else 0  # or the board's true edge would be halved
            window = polygon(self._scaled(frame_of(board, self.shown, margin=overrun)), Paint())
            shapes = [Group(tuple(shapes), clip=window)]
        corners = list(self.frame)
        lettered = coordinates and board.lettered and (self.printed or not board.axes) and self.pitch > 3.4
        roomy = self.pitch >= _ROOMY
        if lettered:
            named = (space for space in self.shown if space.name)
            shapes += self._names(space for space in named if roomy or board.size or space.name not in occupied)
        if coordinates:
            on_ground = "brown" if ink_on(self._ground_colour(), self.context) == "ink" else "white"
            style = self.context.style(9, colour=on_ground) if self.printed else self.context.style(colour="muted")
            for text, (x, y), turn in self._coordinates():
                shapes.append(label(text, x, y, style, "centre", turn))
                half = min(2, 0.95 * len(text))
                corners += [] if self.printed else [(x - half, y - 2), (x + half, y + 2)]
        left, top, right, bottom = bounds(corners)
        drawing = Drawing(right - left, bottom - top, (Group((ground, *shapes), (1, 0, 0, 1, -left, -top)),))
        # Spaces on a picture lie anyhow, so a crop may cut through some. What stands on them must still show.
        places = self.near if board.size else self.shown
        return Painted(
            drawing, {space.name: self._spot(space, left, top, lettered and roomy) for space in places if space.name}
        )

    def _ground_colour(self) -> str:
        """Spaces stand out from a pale ground. Only a printed board with no gap has a margin of its own colour."""
        board = self.board
        columns = {space.cell[0] for space in board.spaces if space.cell}
        has_gaps = len(board.spaces) < len(columns) * len(board.rows)
        filled = board.style == "spaces" and not board.picture and (has_gaps or not self.printed)
        return "plate" if filled or board.size else checked_colour(board.colour)

    def _colour_of(self, space: Space) -> str:
        if space.terrain.colour:
            return "white" if self.context.theme.ink == "low" else checked_colour(space.terrain.colour)
        return "white" if self.board.picture else self.board.colour

    def _spot(self, space: Space, left: float, top: float, lettered: bool) -> Spot:
        x, y = self._centre(space)
        size, square = space.size * self.scale, len(space.outline) == 4
        dx = dy = 0.0
        if lettered and space.outline:  # pieces keep clear of the name
            dx, dy = size * 0.07 if square else 0.0, size * 0.09
            size *= 0.86 if square else 0.7
        elif not square:
            size *= 0.86 if space.outline else 0.96
        outline = tuple((cx - x - dx, cy - y - dy) for cx, cy in self._scaled(space.outline))
        surface = self._colour_of(space)
        return Spot(x + dx - left, y + dy - top, size, size, surface, not square, outline)

    def _picture(self) -> list[Shape]:
        if not self.board.picture:
            return []
        art = self.context.symbol(self.board.picture)
        whole = self._scaled(frame_of(self.board, self.board.spaces))
        left, top, right, bottom = bounds(whole)
        width, height = right - left, bottom - top
        if self.board.size and abs(art.width / art.height * height / width - 1) > 0.01:
            across = self.board.size[0]
            raise Fault(
                "value",
                f"the board's `size` is out of proportion to its picture '{self.board.picture}', "
                f"which at that width is [{across:g}, {across * art.height / art.width:.1f}]",
            )
        cover = art.centred(left + width / 2, top + height / 2, max(width / art.width, height / art.height))
        return [Group((cover,), clip=polygon(whole, Paint()))]

    def _sides(self) -> Iterator[Shape]:
        """Each is a band that runs in under the spaces, mitred toward the space in each corner."""
        board = self.board
        if not any(side.colour for side in board.sides):
            return
        outer = self._scaled(frame_of(board, board.spaces))
        inner = [min(map(self._centre, board.spaces), key=lambda centre: math.dist(centre, at)) for at in outer]
        if board.style != "spaces":
            inner = self._scaled(frame_of(board, board.spaces, margin=-BAND * board.pitch))
        for index, side in enumerate(board.sides):
            if side.colour:
                after = (index + 1) % len(outer)
                paint = Paint(checked_colour(side.colour), "ink", self.pens.light.width)
                yield polygon([outer[index], outer[after], inner[after], inner[index]], paint)

    def _fills(self) -> Iterator[Shape]:
        board = self.board
        polygons: dict[str, list[Segment]] = defaultdict(list)
        filled = board.style == "spaces" and not board.picture
        if board.style == "spaces" and board.size:
            yield lines(self._scaled_lines(joins(board)), self.pens.heavy._replace(stroke="brown"))
        for space in self.near:
            colour = self._colour_of(space) if filled or space.terrain.colour else None
            (x, y), size = self._centre(space), space.size * self.scale
            if space.outline and colour:
                polygons[colour] += polygon(self._scaled(space.outline), Paint()).segments
            elif board.size and not space.outline and (colour or board.style == "spaces"):
                yield Circle(x, y, size / 2, self.pens.heavy._replace(fill=colour))
            elif colour and board.style == "lines":
                yield Circle(x, y, size * 0.4, Paint(colour))
        yield from (Path(tuple(segments), Paint(colour)) for colour, segments in polygons.items())

    def _scaled_lines(self, ends: Iterable[LineEnds]) -> list[LineEnds]:
        scale = self.scale
        return [(x1 * scale, y1 * scale, x2 * scale, y2 * scale) for x1, y1, x2, y2 in ends]

    def _rulings(self) -> Iterator[Shape]:
        board, (light, heavy) = self.board, self.pens
        if board.style == "lines":
            light = heavy = Paint(None, "ink", self.pitch * 0.042, cap="round")
        elif board.style == "points" and self.printed:
            light = heavy
        elif board.is_track:  # its walls are all that shows the way
            heavy = heavy._replace(width=heavy.width * 1.8)
        if ink_on(board.colour, self.context) != "ink":
            light = light._replace(stroke="black")
        thin, thick = ruled_lines(board)
        strokes = [(thin + thick, heavy)] if light == heavy else [(thin, light), (thick, heavy)]
        for ends, pen in strokes:
            if ends:
                yield lines(self._scaled_lines(sorted(ends, key=lambda line: (line[0] != line[2], line))), pen)

    def _signs(self) -> Iterator[Shape]:
        """Dots on points, and what terrain shows over the lines."""
        board = self.board
        for space in self.near:
            terrain = space.terrain
            if not any(terrain) and board.style != "lines":
                continue
            (x, y), size = self._centre(space), space.size * self.scale
            if terrain.colour and board.style == "points":  # square, so that its corners show round a stone
                half = size * (0.44 if self.printed else 0.62)
                reach = [polar(x, y, half * 2**0.5, side.angle + 45) for side in board.sides]
                yield polygon(reach, Paint(self._colour_of(space), "ink", self.pens.light.width + 0.12))
            elif terrain.colour and self.context.theme.ink == "low" and space.outline:  # its wash is not printed
                inset = [(x + (cx - x) * 0.9, y + (cy - y) * 0.9) for cx, cy in self._scaled(space.outline)]
                yield polygon(inset, Paint(None, "muted", self.pens.light.width / 2))
            if terrain.symbol:
                yield self.context.symbol(terrain.symbol).fitted(x - size * 0.3, y - size * 0.3, size * 0.6, size * 0.6)
            elif board.style == "lines":
                yield Circle(x, y, size * 0.12, Paint("ink"))
            elif terrain == STAR:
                yield Circle(x, y, 2, Paint("ink")) if self.printed else Circle(x, y, size * 0.08, Paint("brown"))

    def _arrows(self) -> Iterator[Shape]:
        for ends in self.board.arrows:
            start, end = (complex(*self._centre(self.board.space[place])) for place in ends)
            if start != end:
                clear = (end - start) / abs(end - start) * self.pitch * 0.12
                route = [(at.real, at.imag) for at in (start + clear, end - clear)]
                yield Circle(*route[0], self.pitch * 0.09, Paint("accent"))
                yield arrow(route, "accent", self.pitch * 0.06)

    def _names(self, spaces: Iterable[Space]) -> Iterator[Shape]:
        """In the corner of a square, at the head of another outline, and on a tab under a point or a long name."""
        for space in spaces:
            (x, y), size = self._centre(space), space.size * self.scale
            text = self.context.words.get(f"place-{space.name}", space.name)
            points = max(8, min(12, size * 0.36)) if self.printed else 8
            style = self.context.style(points, colour=ink_on(self._colour_of(space), self.context))
            width, pad = text_width(text, style), size * 0.05
            if self.printed and self.board.names_inside:
                yield self._name_inside(text, x, y, size)
            elif len(space.outline) == 4 and width < size - pad:
                left, top, _, _ = bounds(self._scaled(space.outline))
                yield label(text, left + pad, top + pad + style.em * 0.38, style)
            elif space.outline and width < size * 0.6:
                yield label(text, x, y - size * 0.43 + style.em * 0.4, style, "centre")
            else:
                y += size / 2 + style.em * 0.5
                yield Rect(x - width / 2 - 0.5, y - style.em * 0.55, width + 1, style.em * 1.1, Paint("white"), 0.5)
                yield label(text, x, y, style._replace(colour="ink"), "centre")

    def _name_inside(self, text: str, x: float, y: float, size: float) -> Shape:
        """In the heading font, as large as the space's middle allows."""
        style = self.context.style(size * 0.85, bold=True)._replace(family="heading")
        points = style.size * min(1, size * 0.64 / max(0.1, text_width(text, style)))
        return label(text, x, y, style._replace(size=max(8, points)), "centre")

    def _coordinates(self) -> Iterator[tuple[str, Point, float]]:
        """Outside the ground in a figure. In print they are inside it, and on squares they face both players."""
        inside = 3.8 if self.board.style in ("points", "lines") else 3
        beyond = -inside if self.printed else 2.4
        both_ends = self.printed and len(self.board.spaces[0].outline) == 4
        every = math.ceil(3.6 / self.pitch)  # a very small board has no room for them all
        for index, axis in enumerate(self.board.axes):
            lanes: dict[int, list[Space]] = {}
            for space in self.shown:
                if space.cell:
                    lanes.setdefault(space.cell[index], []).append(space)
            for lane, in_lane in sorted(lanes.items())[::every]:
                for turn in (0, 180) if both_ends else (0,):
                    angle, space = axis.angle + turn, in_lane[-1]
                    if len(space.outline) == 6:  # a line of hexes may zigzag, so begin at its end
                        dx, dy = polar(0, 0, 1, angle)
                        space = max(in_lane, key=lambda other: other.x * dx + other.y * dy)
                    yield axis.labels[lane], self._exit(self._centre(space), angle, beyond), turn

    def _exit(self, start: Point, angle: float, beyond: float) -> Point:
        """Where a line from inside the frame is that far outside it."""
        ways = []
        for side, corner in zip(self.board.sides, self.frame, strict=True):
            dx, dy = polar(0, 0, 1, side.angle)
            if (rate := math.cos(math.radians(side.angle - angle))) > 0.01:
                ways.append(((corner[0] - start[0]) * dx + (corner[1] - start[1]) * dy + beyond) / rate)
        return polar(*start, min(ways), angle)
