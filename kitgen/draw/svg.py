"""Writing a drawing as SVG, in millimetres. Type becomes outlines, so the file needs no font."""

import math
import re
from collections.abc import Iterable
from functools import cache
from string import ascii_letters, digits
from typing import Any
from xml.etree.ElementTree import tostring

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
    Matrix,
    Paint,
    Path,
    Rect,
    Segment,
    Shape,
    Stamp,
    Text,
)
from kitgen.draw.svg_images import Images
from kitgen.draw.theme import Theme

_SHORT_PATH = 3  # segments; a longer path is worth storing once
_RUN = 8  # shapes
_EM, _THRIFTY_EM = 1000, 250  # a glyph's units. The coarser grid is still finer than a screen's pixels.
_ID_DIGITS = digits + ascii_letters
_IDLE_ZERO = re.compile(r"(?<![\d.])0(?=\.)")
_IDLE_SPACE = re.compile(r"(\.\d+) (?=\.)| (?=-)")
_BARE_VALUE = re.compile(r'="([\w#.()-]+)"(/?)')


def write_svg(drawing: Drawing, theme: Theme, title: str = "", description: str = "", *, for_web: bool = False) -> str:
    return svg_with(Images(for_web=for_web), drawing, theme, title, description)


def svg_with(images: Images, drawing: Drawing, theme: Theme, title: str = "", description: str = "") -> str:
    writer = _Writer(theme, images)
    document, size = writer.document, (_number(drawing.width), _number(drawing.height))
    document.update({"width": f"{size[0]}mm", "height": f"{size[1]}mm", "viewBox": f"0 0 {size[0]} {size[1]}"})
    if title:
        document["role"] = "img"
        document.set_desc(title, description or None)
    document.add(writer.whole(drawing))
    return str(document.tostring())


class Sprites:
    """Many drawings for one HTML page, where each glyph, word and piece is stored once for all of them."""

    def __init__(self, theme: Theme) -> None:
        self.images = Images(for_web=True, linked=True)
        self._writer = _Writer(theme, self.images, thrifty=True)

    def markup(self, drawing: Drawing, scale: float = 1) -> tuple[str, str]:
        """What goes inside the drawing's `svg` element, and the definitions that no earlier drawing needed.

        The page must put those in a `defs` element, and give every `svg` round line joins. The files of
        `images` go beside it, and are sharp when the drawing is shown at `scale`.
        """
        shapes, definitions = self._writer.whole(drawing, scale), self._writer.document.defs
        fresh = _in_html(definitions.elements)
        definitions.elements.clear()
        return _in_html(shapes.elements), fresh


def _in_html(elements: Iterable[Any]) -> str:
    # No text or attribute here comes from a user, so these replacements touch only markup.
    xml = "".join(tostring(element.get_xml(), "unicode") for element in elements)
    short = _IDLE_ZERO.sub("", xml.replace("xlink:href", "href").replace(" />", "/>").replace("#ffffff", "#fff"))
    return _BARE_VALUE.sub(lambda value: f"={value[1]}{value[2] and ' /'}", short)


def _identifier(number: int) -> str:
    """No anchor of a rulebook starts with an underscore."""
    rest, last = divmod(number, len(_ID_DIGITS))
    return (_identifier(rest) if rest else "_") + _ID_DIGITS[last]


def _number(value: float, places: int = 2) -> str:
    return f"{round(value, places) + 0.0:g}"  # adding zero turns -0.0 into 0.0


def _path_data(segments: Iterable[Segment], places: int, slack: float = 2.5) -> str:
    """Path data in its short, relative form. Points are rounded first, so that errors do not add up."""
    parts: list[str] = []
    pen = start = mirrored = (0.0, 0.0)
    for verb, numbers in segments:
        rounded = [round(number, places) for number in numbers]
        steps = [_number(number - pen[index % 2], places) for index, number in enumerate(rounded)]
        if verb == "Q" and math.dist(rounded[:2], mirrored) < slack * 10**-places:
            parts.append("t" + " ".join(steps[2:]))  # most curves of a glyph carry on smoothly from the last
            rounded[:2] = mirrored
        elif verb == "L" and "0" in steps:
            parts.append(f"v{steps[1]}" if steps[0] == "0" else f"h{steps[0]}")
        else:
            parts.append(verb.lower() + " ".join(steps))
        pen = (rounded[-2], rounded[-1]) if rounded else start
        mirrored = (2 * pen[0] - rounded[0], 2 * pen[1] - rounded[1]) if verb == "Q" else pen
        start = pen if verb == "M" else start
    verbs = ["", *(part[0] for part in parts)]
    data = "".join(
        f" {part[1:]}" if part[0] == last not in "mz" else part for part, last in zip(parts, verbs, strict=False)
    )
    return _IDLE_SPACE.sub(r"\1", _IDLE_ZERO.sub("", data))


def _mapped(segments: Iterable[Segment], x: float, y: float, scale: float = 1) -> tuple[Segment, ...]:
    return tuple(
        (verb, tuple(number * scale + (x, y)[index % 2] for index, number in enumerate(numbers)))
        for verb, numbers in segments
    )


def _transform(matrix: Matrix) -> str:
    if matrix[:4] == (1, 0, 0, 1):
        return f"translate({_number(matrix[4])} {_number(matrix[5])})"
    return f"matrix({' '.join(_number(value, 6) for value in matrix[:4])} {_number(matrix[4])} {_number(matrix[5])})"


@cache
def _glyph_data(face: Face, cluster: Cluster, em: int) -> str:
    return _path_data(_mapped(face.outline(cluster), 0, 0, em / _EM), 0, 2.5 if em == _EM else 1.1)


class _Writer:
    """Turns shapes into elements. What may be repeated goes in the document's definitions.

    A thrifty writer puts much more there, which pays over many pictures but makes one alone harder to edit.
    """

    def __init__(self, theme: Theme, images: Images, *, thrifty: bool = False) -> None:
        self._images = images
        self._thrifty = thrifty
        self.document: Any = svgwrite.Drawing(debug=False)
        self.theme = theme
        self._defined: dict[object, str] = {}
        self._paths: dict[tuple[Path, Theme], str] = {}
        self._met: set[tuple[Shape, ...]] = set()

    def whole(self, drawing: Drawing, scale: float = 1) -> Any:
        self._images.show([drawing.at(0, 0, scale)])
        group = self.document.g(stroke_linejoin="round")
        self._add_runs(group, drawing.shapes)
        return group

    def _add_runs(self, parent: Any, shapes: tuple[Shape, ...], x: float = 0, y: float = 0) -> None:
        """Painters draw what stays put first, so many pictures of one board begin with the same runs of shapes."""
        shared = len(shapes) // _RUN * _RUN if self._thrifty else 0
        for start in range(0, shared, _RUN):
            parent.add(self._use(self._stored(shapes[start : start + _RUN]), x, y))
        self._add_shapes(parent, shapes[shared:], x, y)

    def _add_shapes(self, parent: Any, shapes: Iterable[Shape], x: float = 0, y: float = 0) -> None:
        """Only a thrifty writer moves shapes by `x` and `y`, which saves it a group for each move."""
        for shape in shapes:
            if isinstance(shape, Text):
                parent.add(self._use(self._text(shape), x + shape.x, y + shape.y))
            elif isinstance(shape, Group):
                self._add_group(parent, shape, x, y)
            elif isinstance(shape, Stamp):
                parent.add(self._use(self._stamp(shape), x + shape.matrix[4], y + shape.matrix[5]))
            elif isinstance(shape, Artwork):
                parent.add(self._use(self._image(shape), x, y))
            elif isinstance(shape.paint.fill, Gradient):  # which must move with its shape
                parent.add(self._use(self._shape(shape), x, y))
            elif isinstance(shape, Path):
                if self._thrifty and shape.segments:
                    left, top = shape.segments[0][1]
                    parent.add(self._use(self._path_at_origin(shape), x + left, y + top))
                elif len(shape.segments) > _SHORT_PATH:
                    parent.add(self._use(self._shape(shape)))
                elif shape.segments:
                    parent.add(self._painted(shape))
            elif self._thrifty:
                parent.add(self._use(self._shape(shape._replace(x=0, y=0)), x + shape.x, y + shape.y))
            else:
                parent.add(self._painted(shape))

    def _add_group(self, parent: Any, group: Group, x: float, y: float) -> None:
        shapes, clip, (*turn, across, down) = group.shapes, group.clip, group.matrix
        x, y = x + across, y + down
        if shapes and (clip or turn != [1, 0, 0, 1] or ((x or y) and not self._thrifty)):
            parent = parent.add(self.document.g(transform=_transform((*group.matrix[:4], x, y))))
            x = y = 0
            if clip:
                if ("clip", clip) not in self._defined:
                    self._define(("clip", clip), self.document.clipPath()).add(self._outline(clip))
                parent["clip-path"] = f"url({self._defined['clip', clip]})"
        if group.opacity < 1:
            parent = parent.add(self.document.g(opacity=_number(group.opacity, 3)))
        outer = self.theme
        self.theme = outer._replace(accent=outer.hex(group.accent)) if group.accent else outer
        if self._thrifty and len(shapes) > 1 and self._is_repeat(shapes):
            parent.add(self._use(self._stored(shapes), x, y))
        else:
            self._add_runs(parent, shapes, x, y)
        self.theme = outer

    def _is_repeat(self, shapes: tuple[Shape, ...]) -> bool:
        met = len(self._met)
        self._met.add(shapes)
        return len(self._met) == met

    def _stored(self, shapes: tuple[Shape, ...]) -> str:
        """The address of these shapes as one group."""
        key = (shapes, self.theme)
        if (address := self._defined.get(key)) is None:
            group = self._define(key, self.document.g())
            address = "#" + group["id"]
            (self._add_runs if len(shapes) > _RUN else self._add_shapes)(group, shapes)
        return address

    def _shape(self, shape: Rect | Circle | Path) -> str:
        """The address of one painted outline."""
        if (shape, self.theme) not in self._defined:
            self._define((shape, self.theme), self._painted(shape))
        return self._defined[shape, self.theme]

    def _image(self, art: Artwork) -> str:
        if (art, self.theme) not in self._defined:
            address, size = self._images.address(art, self.theme), (_number(art.width), _number(art.height))
            self._define((art, self.theme), self.document.image(address, size=size, preserveAspectRatio="none"))
        return self._defined[art, self.theme]

    def _path_at_origin(self, path: Path) -> str:
        """The address of a path moved to start at the origin, which its copies elsewhere then share."""
        if (path, self.theme) not in self._paths:
            left, top = path.segments[0][1]
            element = self._painted(path._replace(segments=_mapped(path.segments, -left, -top)))
            key = (element.commands[0], path.paint, self.theme)
            if key not in self._defined:
                self._define(key, element)
            self._paths[path, self.theme] = self._defined[key]
        return self._paths[path, self.theme]

    def _painted(self, shape: Rect | Circle | Path) -> Any:
        element = self._outline(shape)
        element.update(self._paint(shape.paint))
        return element

    def _define(self, key: object, element: Any) -> Any:
        element["id"] = _identifier(len(self._defined))
        self._defined[key] = "#" + element["id"]
        return self.document.defs.add(element)

    def _use(self, address: str, x: float = 0, y: float = 0) -> Any:
        return self.document.use(address, **{axis: _number(at) for axis, at in (("x", x), ("y", y)) if round(at, 2)})

    def _stamp(self, stamp: Stamp) -> str:
        """The address of the stamp's drawing, turned and scaled but not yet moved."""
        address, unmoved = self._stored(stamp.drawing.shapes), (*stamp.matrix[:4], 0, 0)
        if unmoved == IDENTITY:
            return address
        turned = (address, _transform(unmoved))
        if turned not in self._defined:
            self._define(turned, self.document.use(address, transform=turned[1]))
        return self._defined[turned]

    def _text(self, text: Text) -> str:
        """The address of the text, set at the origin."""
        key = (text[2:], self.theme)
        if key not in self._defined:
            em, unit = _THRIFTY_EM if self._thrifty else _EM, text.size * PT / _EM
            scale = text.size * PT / em
            group = self.document.g(
                transform=f"scale({_number(scale, 6 if self._thrifty else 7)})", fill=self.theme.hex(text.colour)
            )
            for cluster, x in text.face.placed(text.text, text.tracking / unit):
                if data := _glyph_data(text.face, cluster, em):
                    if (text.face, cluster) not in self._defined:
                        self._define((text.face, cluster), self.document.path(data))
                    group.add(self._use(self._defined[text.face, cluster], round(x * em / _EM)))
            self._define(key, group)
        return self._defined[key]

    def _outline(self, shape: Rect | Circle | Path) -> Any:
        if isinstance(shape, Path):
            small = all(abs(number) < 10 for _, numbers in shape.segments for number in numbers)
            return self.document.path(_path_data(shape.segments, 3 if small else 2))
        corner = _number(shape.x, 3), _number(shape.y, 3)
        if isinstance(shape, Circle):
            return self.document.circle(corner, _number(shape.radius, 3))
        size = _number(shape.width, 3), _number(shape.height, 3)
        return self.document.rect(corner, size, rx=_number(shape.radius, 3) if shape.radius else None)

    def _gradient(self, gradient: Gradient) -> str:
        if (gradient, self.theme) not in self._defined:
            start, end = ([_number(value) for value in point] for point in (gradient.start, gradient.end))
            if gradient.radial:
                element = self.document.radialGradient(start, _number(math.dist(gradient.start, gradient.end)))
            else:
                element = self.document.linearGradient(start, end)
            element["gradientUnits"] = "userSpaceOnUse"
            for offset, colour, opacity in gradient.stops:
                element.add_stop_color(_number(offset, 4), self.theme.hex(colour), opacity if opacity < 1 else None)
            self._define((gradient, self.theme), element)
        return self._defined[gradient, self.theme]

    def _paint(self, paint: Paint) -> dict[str, str]:
        if isinstance(paint.fill, Gradient):
            attributes = {"fill": f"url({self._gradient(paint.fill)})"}
        else:
            attributes = {"fill": self.theme.hex(paint.fill) if paint.fill else "none"}
        if paint.even_odd:
            attributes["fill-rule"] = "evenodd"
        if paint.stroke:
            attributes |= {"stroke": self.theme.hex(paint.stroke), "stroke-width": _number(paint.width, 3)}
            if paint.join != "round":
                attributes["stroke-linejoin"] = paint.join
            if paint.cap != "butt":
                attributes["stroke-linecap"] = paint.cap
            if paint.dash:
                attributes["stroke-dasharray"] = " ".join(map(_number, paint.dash))
        return attributes
