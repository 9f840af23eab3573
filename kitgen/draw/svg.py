"""Writing a drawing as SVG, in millimetres. Type becomes outlines, so the file needs no font."""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from typing import Any

import svgwrite

from kitgen.draw.fonts import face_named
from kitgen.draw.shapes import (
    IDENTITY,
    PT,
    Bitmap,
    Circle,
    Drawing,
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
from kitgen.draw.theme import Theme


def write_svg(drawing: Drawing, theme: Theme, title: str = "", description: str = "") -> str:
    writer = SvgWriter(drawing.width, drawing.height, theme)
    if title:
        writer.document["role"] = "img"
        writer.document.set_desc(title, description or None)
    writer.add_shapes(writer.document, drawing.shapes)
    return str(writer.document.tostring())


def _number(value: float, places: int = 2) -> str:
    return f"{round(value, places) + 0.0:g}"  # adding zero turns -0.0 into 0.0


def _path_data(segments: Iterable[Segment], places: int = 2) -> str:
    return "".join(verb + " ".join([_number(n, places) for n in numbers]) for verb, numbers in segments)


def _transform(matrix: Matrix) -> str:
    if matrix[:4] == (1, 0, 0, 1):
        return f"translate({_number(matrix[4])} {_number(matrix[5])})"
    return f"matrix({' '.join(_number(value, 5) for value in matrix[:4])} {_number(matrix[4])} {_number(matrix[5])})"


@cache
def _glyph_data(face: str, character: str) -> str:
    return _path_data(face_named(face).outline(character), 0)


class SvgWriter:
    """One SVG document, whose repeated glyphs and stamps are stored once."""

    def __init__(self, width: float, height: float, theme: Theme) -> None:
        size = _number(width), _number(height)
        self.document: Any = svgwrite.Drawing(size=[f"{side}mm" for side in size], debug=False)
        self.document["viewBox"] = f"0 0 {size[0]} {size[1]}"
        self.theme = theme
        self._defined: dict[object, str] = {}

    def add_shapes(self, parent: Any, shapes: Iterable[Shape]) -> None:
        document = self.document
        for shape in shapes:
            if isinstance(shape, Text):
                parent.add(self._text(shape))
            elif isinstance(shape, Group):
                group = parent.add(document.g())
                if shape.matrix != IDENTITY:
                    group["transform"] = _transform(shape.matrix)
                if shape.clip:
                    key = ("clip", shape.clip)
                    if key not in self._defined:
                        self._define(key, document.clipPath()).add(self._outline(shape.clip))
                    group["clip-path"] = f"url({self._defined[key]})"
                outer = self.theme
                self.theme = outer._replace(accent=shape.accent or outer.accent)
                self.add_shapes(group, shape.shapes)
                self.theme = outer
            elif isinstance(shape, Stamp):
                stamp = (shape.drawing, self.theme)
                if stamp not in self._defined:
                    self.add_shapes(self._define(stamp, document.g()), shape.drawing.shapes)
                parent.add(document.use(self._defined[stamp], transform=_transform(shape.matrix)))
            elif isinstance(shape, Bitmap):
                kind = "png" if shape.data.startswith(b"\x89PNG") else "jpeg"
                address = f"data:image/{kind};base64,{b64encode(shape.data).decode()}"
                corner, size = (_number(shape.x), _number(shape.y)), (_number(shape.width), _number(shape.height))
                parent.add(document.image(address, corner, size, preserveAspectRatio="none"))
            elif not isinstance(shape, Path) or shape.segments:
                parent.add(self._outline(shape)).update(self._paint(shape.paint))

    def _define(self, key: object, element: Any) -> Any:
        element["id"] = f"d{len(self._defined)}"
        self._defined[key] = "#" + element["id"]
        return self.document.defs.add(element)

    def _outline(self, shape: Rect | Circle | Path) -> Any:
        if isinstance(shape, Path):
            return self.document.path(_path_data(shape.segments, 3))
        corner = _number(shape.x, 3), _number(shape.y, 3)
        if isinstance(shape, Circle):
            return self.document.circle(corner, _number(shape.radius, 3))
        size = _number(shape.width, 3), _number(shape.height, 3)
        return self.document.rect(corner, size, rx=_number(shape.radius, 3) if shape.radius else None)

    def _paint(self, paint: Paint) -> dict[str, str]:
        attributes = {"fill": self.theme.hex(paint.fill) if paint.fill else "none"}
        if paint.even_odd:
            attributes["fill-rule"] = "evenodd"
        if paint.stroke:
            attributes |= {"stroke": self.theme.hex(paint.stroke), "stroke-width": _number(paint.width, 3)}
            attributes["stroke-linejoin"] = paint.join
            if paint.cap != "butt":
                attributes["stroke-linecap"] = paint.cap
            if paint.dash:
                attributes["stroke-dasharray"] = " ".join(map(_number, paint.dash))
        return attributes

    def _text(self, text: Text) -> Any:
        face, scale = face_named(text.face), text.size * PT / 1000
        matrix = f"translate({_number(text.x)} {_number(text.y)}) scale({_number(scale, 7)})"
        group = self.document.g(transform=matrix, fill=self.theme.hex(text.colour))
        for character, x in face.placed(text.text, text.tracking / scale):
            if data := _glyph_data(text.face, character):
                key = (text.face, character)
                if key not in self._defined:
                    self._define(key, self.document.path(data))
                group.add(self.document.use(self._defined[key], **({"x": round(x)} if x else {})))
        return group
