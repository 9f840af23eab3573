"""Drawing one region of a card from its row."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from msgspec import structs

from kitgen.decks.bleed import Trim
from kitgen.decks.cells import (
    Cells,
    colours_of,
    condition,
    filler,
    listed,
    read_colour,
    read_repeat,
    repeat_of,
    text_of,
)
from kitgen.decks.layout import HEX_CORNERS, Region
from kitgen.decks.lettering import SHARE, in_colour, lettering
from kitgen.decks.materials import Materials
from kitgen.draw.page import Box
from kitgen.draw.shapes import (
    Gradient,
    Group,
    Paint,
    Path,
    Point,
    Rect,
    Shape,
    Stop,
    arc,
    moved,
    polar,
    polygon,
)
from kitgen.problems import Fault

Layer = Callable[[Cells], Sequence[Shape]]
#: Corners, as shares of the box. A star's points touch the box on all four sides.
_POLYGONS: dict[str, list[Point]] = {
    "hex": HEX_CORNERS,
    "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    "triangle": [(0.5, 0), (1, 1), (0, 1)],
    "star": [
        (0.5 + x / 1.902, (y + 1) / 1.809)
        for x, y in (polar(0, 0, 0.5 if n % 2 else 1, 36 * n - 90) for n in range(10))
    ],
}
_HEADINGS = {"right": 0, "down": 90, "left": 180, "up": 270}


def region_layer(name: str, region: Region, trim: Trim, materials: Materials) -> Layer:
    """How to draw a region for a row. Both this and that raise `Fault`."""
    x, y, width, height = region.box
    if region.tilt:  # a ribbon across a corner has its ends off the card
        x, y, width, height = x + width / 2, y + height / 2, 0, 0
    runs_off = min(x, y) < 0 or max(x + width - trim.width, y + height - trim.height) > 0.01
    if runs_off and text_of(name, region) is not None:
        raise Fault("overflow", f"the text region '{name}' runs off the {trim.width:g} x {trim.height:g} mm card")
    for colour in colours_of(region):
        if "${" not in colour:
            read_colour(colour)  # so that the layout is blamed for it, and not each row
    draw = _repeated(name, region, materials) if region.repeat else _single(name, region, trim, materials)
    tests = [condition(written) for written in listed(region.when)]
    if not tests and region.opacity == 1:
        return draw

    def draw_if_wanted(cells: Cells) -> Sequence[Shape]:
        if not all(test(cells) for test in tests):
            return ()
        return draw(cells) if region.opacity == 1 else [Group(tuple(draw(cells)), opacity=region.opacity)]

    return draw_if_wanted


def tilted(shapes: Sequence[Shape], region: Region) -> Sequence[Shape]:
    if not region.tilt:
        return shapes
    x, y = region.box[0] + region.box[2] / 2, region.box[1] + region.box[3] / 2
    return [moved([moved(shapes, -x, -y)], x, y, turn=region.tilt)]


def _single(name: str, region: Region, trim: Trim, materials: Materials) -> Layer:
    if region.tilt:
        trim = trim._replace(bleed=0)
    look = _Look(region, trim, materials)
    layers: list[Layer] = []
    if region.fill:
        layers.append(_by_values(look.fill, *listed(region.fill)))
    if region.art is not None:
        layers.append(_by_values(look.art, region.art, region.colour))
    if region.stroke:
        layers.append(_by_values(look.stroke, region.stroke))
    if (text := text_of(name, region)) is not None:
        layers.append(lettering(name, region, text, materials))
    if len(layers) == 1 and not region.tilt:
        return layers[0]
    return lambda cells: tilted([shape for layer in layers for shape in layer(cells)], region)


def _by_values(draw: Callable[..., list[Shape]], *templates: str) -> Layer:
    """Rows that fill the templates alike share their shapes."""
    fillers, drawn = [filler(template) for template in templates], lru_cache(maxsize=1000)(draw)
    return lambda cells: drawn(*[fill(cells) for fill in fillers])


def _repeated(name: str, region: Region, materials: Materials) -> Layer:
    """Square copies along the box's longer side. They shrink if there are too many."""
    x, y, width, height = region.box
    side, count_of = min(width, height), filler(repeat_of(region))
    one = structs.replace(region, box=(0, 0, side, side), align="centre", valign="middle")
    draw_one = _single(name, one, Trim(side, side, 0), materials)

    def draw(cells: Cells) -> Sequence[Shape]:
        if not (count := read_repeat(count_of(cells))):
            return ()
        length = count * (side + region.gap) - region.gap
        scale = min(1, max(width, height) / length)
        across, down = (length * scale, side * scale) if width >= height else (side * scale, length * scale)
        left, top = x + (width - across) * SHARE[region.align], y + (height - down) * SHARE[region.valign]
        copy, step = tuple(draw_one(cells)), (side + region.gap) * scale
        right, below = (step, 0.0) if width >= height else (0.0, step)
        return [moved(copy, left + n * right, top + n * below, scale) for n in range(count)]

    return draw


class _Look:
    """The fill, picture and stroke of a region, each from the cells that it names."""

    def __init__(self, region: Region, trim: Trim, materials: Materials) -> None:
        self.region, self.trim, self.materials = region, trim, materials
        self.low_ink = materials.ink == "low"
        self.is_rim = trim.is_traced_by(region.shape, region.box)
        self.outline = Rect(*region.box, Paint()) if self.is_rim else _outline(region)  # the cut gives a rim its shape
        self.bounds = _bounds(region)

    def fill(self, *written: str) -> list[Shape]:
        colours = [read_colour(colour) for colour in written]
        if not any(colours):
            return []
        # With little ink, a filled box is left white and keeps only its outline.
        edge = colours[0] if self.low_ink and all(colours) and not self.region.stroke else None
        colours = [colour and "white" for colour in colours] if self.low_ink else colours
        paint = Paint(colours[0] if len(colours) == 1 else _gradient(colours, self.region), edge, 0.35)
        if isinstance(self.outline, Rect) and not self.outline.radius:
            shapes: list[Shape] = [Rect(*self.trim.reached(self.bounds), paint)]
        else:
            shapes = self.trim.carried_on(self.outline._replace(paint=paint))
        return shapes if self.region.fill_opacity == 1 else [Group(tuple(shapes), opacity=self.region.fill_opacity)]

    def stroke(self, written: str) -> list[Shape]:
        colour, width = read_colour(written), self.region.stroke_width
        if not (colour and width):
            return []
        paint = Paint(None, colour, width, join="miter")
        if self.is_rim:
            across, down = self.trim[:2]
            grown = self.trim.bleed / across / 2
            box = -across * grown, -down * grown, across * (1 + 2 * grown), down * (1 + 2 * grown)
            rim = _outline(structs.replace(self.region, box=box))
            return [rim._replace(paint=paint._replace(width=width + self.trim.bleed))]
        return self.trim.carried_on(self.outline._replace(paint=paint))

    def art(self, name: str, written: str) -> list[Shape]:
        colour, region = read_colour(written), self.region
        if not name:
            return []
        x, y, width, height = region.box
        art = in_colour(self.materials.context.symbol(name), colour and "ink" if self.low_ink else colour)
        across, down = (art.height, art.width) if region.quarter_turn % 180 else (art.width, art.height)
        scale = (max if region.fit == "cover" else min)(width / across, height / down)
        stamp = art.centred(x + width / 2, y + height / 2, scale, region.quarter_turn)
        whole = x + (width - across * scale) / 2, y + (height - down * scale) / 2, across * scale, down * scale
        if region.fit == "contain":
            return self.trim.mirrored([stamp], whole)
        if not isinstance(self.outline, Rect) or self.outline.radius:
            return self.trim.mirrored([Group((stamp,), clip=self.outline)], self.bounds)
        # What the box crops off the picture makes a better bleed than a mirror does.
        shown = _shared(whole, self.trim.reached(region.box))
        return self.trim.mirrored([Group((stamp,), clip=Rect(*shown, Paint()))], shown)


def _outline(region: Region) -> Rect | Path:
    x, y, width, height = region.box
    if region.points:
        return polygon([(x + across, y + down) for across, down in region.points], Paint())
    if region.shape == "rectangle":
        return Rect(*region.box, Paint(), min(region.radius, width / 2, height / 2))
    if region.shape != "circle":
        return polygon([(x + across * width, y + down * height) for across, down in _POLYGONS[region.shape]], Paint())
    segments = (("M", (1, 0.5)), *arc(0.5, 0.5, 0.5, 0, 360), ("Z", ()))
    return Path(
        tuple(
            (verb, tuple(y + share * height if n % 2 else x + share * width for n, share in enumerate(shares)))
            for verb, shares in segments
        ),
        Paint(),
    )


def _bounds(region: Region) -> Box:
    if not region.points:
        return region.box
    xs, ys = zip(*region.points, strict=True)
    return region.box[0] + min(xs), region.box[1] + min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _shared(first: Box, second: Box) -> Box:
    left, top = max(first[0], second[0]), max(first[1], second[1])
    right, bottom = (min(first[n] + first[n + 2], second[n] + second[n + 2]) for n in (0, 1))
    return left, top, right - left, bottom - top


def _gradient(colours: list[str | None], region: Region) -> Gradient:
    """Evenly spaced, from one side or corner of the box to the other. A clear stop has its neighbour's colour."""
    solid = {place: colour for place, colour in enumerate(colours) if colour}
    stops = tuple(
        Stop(place / (len(colours) - 1), solid[min(solid, key=lambda near: abs(near - place))], float(place in solid))
        for place in range(len(colours))
    )
    x, y, width, height = region.box
    centre = x + width / 2, y + height / 2
    if region.gradient == "radial":
        return Gradient(stops, centre, polar(*centre, max(width, height) / 2, 0), radial=True)
    heading = _HEADINGS[region.gradient] if isinstance(region.gradient, str) else region.gradient
    reach = (width * abs(math.cos(math.radians(heading))) + height * abs(math.sin(math.radians(heading)))) / 2
    return Gradient(stops, polar(*centre, -reach, heading), polar(*centre, reach, heading))
