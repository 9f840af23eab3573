"""Writing a drawing as SVG, in millimetres. Type becomes outlines, so the file needs no font."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from string import ascii_letters, digits

import svgwrite

from kitgen.draw.fonts import Cluster, Face
from kitgen.draw.shapes import (
    IDENTITY,
    PT,
    Artwork,
    Circle,
    Drawing,
    Gradient,
    Group,
    Paint,
    Path,
    Rect,
    Segment,
    Shape,
    Stamp,
    Text,
)
from kitgen.draw.svg_images import Images
from kitgen.draw.svg_numbers import mapped, number, path_data, transform
from kitgen.draw.theme import Theme

_SHORT_PATH = 3  # segments; a longer path is worth storing once
_RUN = 8  # shapes
_EM, _THRIFTY_EM = 1000, 125  # a glyph's units. The coarser grid is still finer than a screen's pixels.
_ID_DIGITS = digits + ascii_letters


def write_svg(drawing: Drawing, theme: Theme, title: str = "", description: str = "", *, for_web: bool = False) -> str:
    return svg_with(Images(for_web=for_web), drawing, theme, title, description)


def svg_with(images: Images, drawing: Drawing, theme: Theme, title: str = "", description: str = "") -> str:
    width, height = number(drawing.width), number(drawing.height)
    document = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    if title:
        document["role"] = "img"
        document.set_desc(title, description or None)
    writer = _SvgWriter(theme, images)
    shapes = writer.whole(drawing)
    # Only the document holds a user's words. Its shapes are numbers and colours, which are far quicker as plain markup.
    inside = f'<defs>{writer.new_definitions()}</defs><g stroke-linejoin="round">{shapes}</g>'
    return str(document.tostring()).replace("<defs />", inside)


class Sprites:
    """Many drawings for one HTML page, where each glyph, word and piece is stored once for all of them."""

    def __init__(self, theme: Theme) -> None:
        self.images = Images(for_web=True, linked=True)
        self._writer = _SvgWriter(theme, self.images, thrifty=True)

    def markup(self, drawing: Drawing, scale: float = 1) -> tuple[str, str]:
        """What goes inside the drawing's `svg` element, and the definitions that no earlier drawing needed.

        The page must put those in a `defs` element, and give every `svg` round line joins. The files of
        `images` go beside it, and are sharp when the drawing is shown at `scale`.
        """
        return self._writer.whole(drawing, scale), self._writer.new_definitions()


def _identifier(count: int) -> str:
    """No anchor of a rulebook starts with an underscore."""
    rest, last = divmod(count, len(_ID_DIGITS))
    return (_identifier(rest) if rest else "_") + _ID_DIGITS[last]


@cache
def _glyph_data(face: Face, cluster: Cluster, em: int) -> str:
    return path_data(mapped(face.outline(cluster), 0, 0, em / _EM), 0, 2.5 if em == _EM else 1.1)


@lru_cache(maxsize=4096)  # a piece is in many figures, and in each language
def _outline_data(segments: tuple[Segment, ...], x: float = 0, y: float = 0) -> str:
    """With that point as the origin."""
    moved = mapped(segments, -x, -y) if x or y else segments
    small = all(abs(value) < 10 for _, numbers in moved for value in numbers)
    return path_data(moved, 3 if small else 2)


class _SvgWriter:
    """Turns shapes into markup. What may be repeated goes in the definitions, and is used by its address.

    A thrifty writer puts much more there, which pays over many pictures but makes one alone harder to edit.
    It writes HTML, where most values need no quotes.
    """

    def __init__(self, theme: Theme, images: Images, *, thrifty: bool = False) -> None:
        self._theme, self._images, self._thrifty = theme, images, thrifty
        self._href, self._quote, self._end = ("href", "", " />") if thrifty else ("xlink:href", '"', "/>")
        self._addresses: dict[object, str] = {}
        self._definitions: list[str] = []
        self._met: set[tuple[Shape, ...]] = set()
        # By identity, which saves hashing a piece's every point each time. Holding the shapes keeps their `id` theirs.
        self._stamps: dict[object, tuple[str, tuple[Shape, ...]]] = {}

    def whole(self, drawing: Drawing, scale: float = 1) -> str:
        self._images.show([drawing.at(0, 0, scale)])
        return self._runs(drawing.shapes)

    def new_definitions(self) -> str:
        """Those since the last call."""
        definitions, self._definitions = self._definitions, []
        return "".join(definitions)

    def _runs(self, shapes: tuple[Shape, ...], x: float = 0, y: float = 0) -> str:
        """Painters draw what stays put first, so many pictures of one board begin with the same runs of shapes."""
        shared = len(shapes) // _RUN * _RUN if self._thrifty else 0
        runs = [self._use(self._stored(shapes[start : start + _RUN]), x, y) for start in range(0, shared, _RUN)]
        return "".join(runs) + self._shapes(shapes[shared:], x, y)

    def _shapes(self, shapes: Iterable[Shape], x: float = 0, y: float = 0) -> str:
        return "".join([self._placed(shape, x, y) for shape in shapes])

    def _placed(self, shape: Shape, x: float, y: float) -> str:
        """Only a thrifty writer moves shapes by `x` and `y`, which saves it a group for each move."""
        if isinstance(shape, Text):
            return self._use(self._text(shape), x + shape.x, y + shape.y)
        if isinstance(shape, Group):
            return self._group(shape, x, y)
        if isinstance(shape, Stamp):
            return self._use(self._stamp(shape), x + shape.matrix[4], y + shape.matrix[5])
        if isinstance(shape, Artwork):
            return self._use(self._image(shape), x, y)
        if isinstance(shape.paint.fill, Gradient):  # which must move with its shape
            return self._use(self._shape(shape), x, y)
        if isinstance(shape, Path):
            return self._path(shape, x, y) if shape.segments else ""
        if self._thrifty:
            return self._use(self._shape(shape._replace(x=0, y=0)), x + shape.x, y + shape.y)
        return self._painted(shape)

    def _path(self, path: Path, x: float, y: float) -> str:
        if not self._thrifty:
            return self._use(self._shape(path)) if len(path.segments) > _SHORT_PATH else self._painted(path)
        # It is stored as if it began at the origin, so that its copies elsewhere share it.
        left, top = path.segments[0][1]
        data = _outline_data(path.segments, left, top)
        key = (data, path.paint, self._theme.accent)
        address = self._addresses.get(key) or self._define(key, "path", {"d": data} | self._paint(path.paint))
        return self._use(address, x + left, y + top)

    def _group(self, group: Group, x: float, y: float) -> str:
        shapes, clip, (*turn, across, down) = group.shapes, group.clip, group.matrix
        x, y, attributes = x + across, y + down, {}
        if clip or turn != [1, 0, 0, 1] or ((x or y) and not self._thrifty):
            attributes["transform"] = transform((*group.matrix[:4], x, y))
            x = y = 0
        if clip:
            key = ("clip", clip)
            address = self._addresses.get(key) or self._define(key, "clipPath", {}, self._tag(*_outline(clip)))
            attributes["clip-path"] = f"url({address})"
        if group.opacity < 1:
            attributes["opacity"] = number(group.opacity, 3)
        outer = self._theme
        self._theme = outer._replace(accent=outer.hex(group.accent)) if group.accent else outer
        if self._thrifty and len(shapes) > 1 and self._is_repeat(shapes):
            inside = self._use(self._stored(shapes), x, y)
        else:
            inside = self._runs(shapes, x, y)
        self._theme = outer
        return self._tag("g", attributes, inside) if attributes and inside else inside

    def _is_repeat(self, shapes: tuple[Shape, ...]) -> bool:
        met = len(self._met)
        self._met.add(shapes)
        return len(self._met) == met

    def _stored(self, shapes: tuple[Shape, ...]) -> str:
        """The address of these shapes as one group."""
        key = (shapes, self._theme.accent)
        write = self._runs if len(shapes) > _RUN else self._shapes
        return self._addresses.get(key) or self._define(key, "g", {}, write(shapes))

    def _shape(self, shape: Rect | Circle | Path) -> str:
        """The address of one painted outline."""
        key = (shape, self._theme.accent)
        if address := self._addresses.get(key):
            return address
        name, attributes = _outline(shape)
        return self._define(key, name, attributes | self._paint(shape.paint))

    def _image(self, art: Artwork) -> str:
        key = (art, self._theme.accent)
        if address := self._addresses.get(key):
            return address
        size = {"width": number(art.width), "height": number(art.height), "preserveAspectRatio": "none"}
        return self._define(key, "image", {self._href: escape(self._images.address(art, self._theme))} | size)

    def _stamp(self, stamp: Stamp) -> str:
        """The address of the stamp's drawing, turned and scaled but not yet moved."""
        shapes, unmoved = stamp.drawing.shapes, (*stamp.matrix[:4], 0, 0)
        identity = (id(shapes), unmoved, self._theme.accent)
        if identity not in self._stamps:
            address = self._stored(shapes)
            if unmoved != IDENTITY:
                turned = {self._href: address, "transform": transform(unmoved)}
                key = tuple(turned.values())
                address = self._addresses.get(key) or self._define(key, "use", turned)
            self._stamps[identity] = address, shapes
        return self._stamps[identity][0]

    def _text(self, text: Text) -> str:
        """The address of the text, set at the origin."""
        key = (text._replace(x=0, y=0), self._theme.accent)
        if address := self._addresses.get(key):
            return address
        em, unit, glyphs = _THRIFTY_EM if self._thrifty else _EM, text.size * PT / _EM, []
        for cluster, x in text.face.placed(text.text, text.tracking / unit):
            if data := _glyph_data(text.face, cluster, em):
                glyph = (text.face, cluster)
                address = self._addresses.get(glyph) or self._define(glyph, "path", {"d": data})
                glyphs.append(self._use(address, round(x * em / _EM)))
        scale = number(text.size * PT / em, 6 if self._thrifty else 7)
        attributes = {"transform": f"scale({scale})", "fill": self._colour(text.colour)}
        return self._define(key, "g", attributes, "".join(glyphs))

    def _painted(self, shape: Rect | Circle | Path) -> str:
        name, attributes = _outline(shape)
        return self._tag(name, attributes | self._paint(shape.paint))

    def _gradient(self, gradient: Gradient) -> str:
        key = (gradient, self._theme.accent)
        if address := self._addresses.get(key):
            return address
        (x, y), end = gradient.start, gradient.end
        if gradient.radial:
            name, place = "radialGradient", {"cx": x, "cy": y, "r": math.dist((x, y), end)}
        else:
            name, place = "linearGradient", {"x1": x, "y1": y, "x2": end[0], "y2": end[1]}
        stops = ""
        for offset, colour, opacity in gradient.stops:
            faded = {"stop-opacity": number(opacity, 3)} if opacity < 1 else {}
            stops += self._tag("stop", {"offset": number(offset, 4), "stop-color": self._colour(colour)} | faded)
        attributes = {axis: number(at) for axis, at in place.items()} | {"gradientUnits": "userSpaceOnUse"}
        return self._define(key, name, attributes, stops)

    def _paint(self, paint: Paint) -> dict[str, str]:
        if isinstance(paint.fill, Gradient):
            attributes = {"fill": f"url({self._gradient(paint.fill)})"}
        else:
            attributes = {"fill": self._colour(paint.fill) if paint.fill else "none"}
        if paint.even_odd:
            attributes["fill-rule"] = "evenodd"
        if paint.stroke:
            attributes |= {"stroke": self._colour(paint.stroke), "stroke-width": number(paint.width, 3)}
            if paint.join in ("miter", "bevel"):
                attributes["stroke-linejoin"] = paint.join
            if paint.cap in ("round", "square"):
                attributes["stroke-linecap"] = paint.cap
            if paint.dash:
                attributes["stroke-dasharray"] = " ".join(map(number, paint.dash))
        return attributes

    def _colour(self, colour: str) -> str:
        code = self._theme.hex(colour)
        return "#fff" if self._thrifty and code == "#ffffff" else code

    def _define(self, key: object, name: str, attributes: dict[str, str], inside: str = "") -> str:
        """Returns its address."""
        identifier = _identifier(len(self._addresses))
        self._definitions.append(self._tag(name, attributes | {"id": identifier}, inside))
        self._addresses[key] = f"#{identifier}"
        return f"#{identifier}"

    def _use(self, address: str, x: float = 0, y: float = 0) -> str:
        """By far the commonest element, so it does without `_tag`."""
        quote, across, down = self._quote, number(x), number(y)
        across = "" if across == "0" else f" x={quote}{across}{quote}"
        down = "" if down == "0" else f" y={quote}{down}{quote}"
        return f"<use {self._href}={quote}{address}{quote}{across}{down}{self._end}"

    def _tag(self, name: str, attributes: dict[str, str], inside: str = "") -> str:
        start = name
        for key, value in attributes.items():
            start += f" {key}={value}" if self._thrifty and " " not in value else f' {key}="{value}"'
        return f"<{start}>{inside}</{name}>" if inside else f"<{start}{self._end}"


def _outline(shape: Rect | Circle | Path) -> tuple[str, dict[str, str]]:
    """An element's name and attributes."""
    if isinstance(shape, Path):
        return "path", {"d": _outline_data(shape.segments) or "m0 0"}
    if isinstance(shape, Circle):
        return "circle", {"cx": number(shape.x, 3), "cy": number(shape.y, 3), "r": number(shape.radius, 3)}
    box = {"x": shape.x, "y": shape.y, "width": shape.width, "height": shape.height, "rx": shape.radius}
    return "rect", {name: number(length, 3) for name, length in box.items() if length}
