"""Type as outlines, which are neither read, copied nor searched: for thumbnails, and for what lies behind a word."""

from functools import lru_cache

from kitgen.draw.fonts import EM, Cluster, Face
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
        return _text(shape, Paint(shape.colour)) if isinstance(shape, Text) else shape

    return drawing._replace(shapes=tuple(map(convert, drawing.shapes)))


def silhouette(block: Drawing, paint: Paint) -> Drawing:
    """The letters of a block of text in another paint. Behind the text, it is its outline or its shadow."""
    return block._replace(shapes=tuple(_text(shape, paint) for shape in block.shapes if isinstance(shape, Text)))


def _text(text: Text, paint: Paint) -> Group:
    scale = text.size * PT / EM
    if paint.stroke:
        paint = paint._replace(width=paint.width / scale)
    clusters = text.face.placed(text.text, text.tracking / scale)
    stamps = tuple(Stamp(_glyph(text.face, cluster, paint), (1, 0, 0, 1, x, 0)) for cluster, x in clusters)
    return Group(stamps, (scale, 0, 0, scale, text.x, text.y))


@lru_cache(maxsize=20_000)
def _glyph(face: Face, cluster: Cluster, paint: Paint) -> Drawing:
    segments: list[Segment] = []
    for verb, numbers in face.outline(cluster):
        if verb == "Q":  # a quadratic curve, as the cubic that is the same
            _, previous = segments[-1]
            x0, y0 = previous[-2:]
            x1, y1, x2, y2 = numbers
            verb, numbers = "C", ((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3, x2, y2)
        segments.append((verb, numbers))
    return Drawing(max(EM, cluster.width), 2 * EM, (Path(tuple(segments), paint),))
