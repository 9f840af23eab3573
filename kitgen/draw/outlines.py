"""Type as outlines, for pictures of printed things: a thumbnail's words are neither read, copied nor searched."""

from functools import cache

from kitgen.draw.fonts import face_named
from kitgen.draw.shapes import PT, Drawing, Group, Paint, Path, Segment, Shape, Stamp, Text


def as_outlines(drawing: Drawing) -> Drawing:
    stamped: dict[int, Drawing] = {}

    def convert(shape: Shape) -> Shape:
        if isinstance(shape, Group):
            return shape._replace(shapes=tuple(map(convert, shape.shapes)))
        if isinstance(shape, Stamp):
            if id(shape.drawing) not in stamped:
                stamped[id(shape.drawing)] = shape.drawing._replace(shapes=tuple(map(convert, shape.drawing.shapes)))
            return shape._replace(drawing=stamped[id(shape.drawing)])
        return _text(shape) if isinstance(shape, Text) else shape

    return drawing._replace(shapes=tuple(map(convert, drawing.shapes)))


def _text(text: Text) -> Group:
    scale = text.size * PT / 1000
    glyphs = face_named(text.face).placed(text.text, text.tracking / scale)
    stamps = tuple(Stamp(_glyph(text.face, character, text.colour), (1, 0, 0, 1, x, 0)) for character, x in glyphs)
    return Group(stamps, (scale, 0, 0, scale, text.x, text.y))


@cache
def _glyph(face: str, character: str, colour: str) -> Drawing:
    segments: list[Segment] = []
    for verb, numbers in face_named(face).outline(character):
        if verb == "Q":
            (x0, y0), (x1, y1, x2, y2) = segments[-1][1][-2:], numbers
            verb, numbers = "C", ((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3, x2, y2)
        segments.append((verb, numbers))
    return Drawing(1000, 1000, (Path(tuple(segments), Paint(colour)),))
