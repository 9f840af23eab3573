"""Art files as drawings. An SVG feature that cannot be drawn truly is an error, never left out."""

import math
import re
from functools import lru_cache
from io import BytesIO
from typing import Any

from kitgen.draw.shapes import Bitmap, Drawing, Group, Paint, Path, Rect, Segment, Shape
from kitgen.draw.theme import SOLIDS, WASHES
from kitgen.problems import Fault

MAX_PIXELS = 50_000_000
# Each of these is harmless only at the value that switches it off.
_UNDRAWN = {
    "fill-opacity": "1",
    "stroke-opacity": "1",
    "marker": "none",
    "marker-start": "none",
    "marker-mid": "none",
    "marker-end": "none",
    "vector-effect": "none",
    "stroke-dashoffset": "0",
}
_CURRENT_COLOUR = "#010203"
# Art drawn in the palette's own values follows the theme, and `currentColor` is the game's colour.
_ROLES = {code: role for role, code in (SOLIDS | WASHES).items()} | {_CURRENT_COLOUR: "accent"}


@lru_cache(maxsize=512)
def read_art(name: str, data: bytes) -> Drawing:
    """An SVG, PNG or JPEG file's content. Only its proportions matter, as it is always fitted. Raises `Fault`."""
    try:
        return _read_svg(data) if name.lower().endswith(".svg") else _read_bitmap(data)
    except Fault as fault:
        raise Fault(fault.code, f"{name}: {fault.message}") from None


def _read_bitmap(data: bytes) -> Drawing:
    from PIL import ExifTags, Image, ImageOps

    try:
        image: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        image.load()
    except Image.DecompressionBombError:
        raise Fault("limit", f"the picture has more than {MAX_PIXELS:,} pixels") from None
    except (OSError, SyntaxError, ValueError):
        raise Fault("art", "this is not a whole PNG or JPEG picture") from None
    if image.mode not in ("RGB", "RGBA", "L") or image.getexif().get(ExifTags.Base.Orientation, 1) != 1:
        # A PDF knows neither a camera's orientation tag nor a palette's transparency.
        if image.mode.startswith("I"):
            image = image.point(lambda value: value / 256)
        image = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
        file = BytesIO()
        image.save(file, "PNG")
        data = file.getvalue()
    height = 100 * image.height / image.width
    return Drawing(100, height, (Bitmap(0, 0, 100, height, data),))


def _read_svg(data: bytes) -> Drawing:
    import svgelements

    from kitgen.draw.svg_art import plain_svg

    try:
        document = svgelements.SVG.parse(BytesIO(plain_svg(data)), reify=False, color=_CURRENT_COLOUR, on_error="raise")
        scale = 100 / float(document.width)
        shapes = [
            _shape(element, element.transform * svgelements.Matrix.scale(scale))
            for element in document.elements()
            if isinstance(element, svgelements.Shape) and element.values.get("visibility") != "hidden"
        ]
        height = float(document.height) * scale
    except (SyntaxError, ValueError, TypeError, IndexError, AttributeError, ArithmeticError) as error:
        raise Fault("art", f"this SVG has a value that cannot be read ({error})") from None
    if not shapes or not 0.01 < height < 1e6:
        raise Fault("art", "this SVG draws nothing")
    return Drawing(100, height, (Group(tuple(shapes), clip=Rect(0, 0, 100, height, Paint())),))


def _shape(element: Any, matrix: Any) -> Shape:
    import svgelements

    from kitgen.draw.svg_art import require_off

    values = element.values
    for key, off in _UNDRAWN.items():
        require_off(key, values.get(key, off), off)
    order = [layer for layer in values.get("paint-order", "").split() if layer in ("fill", "stroke")]
    if order[:1] == ["stroke"] and element.fill.alpha and element.stroke.alpha:
        require_off("paint-order", values["paint-order"], "normal")
    traced = (
        curve
        for part in element.segments(transformed=False)
        for curve in (_curves_of(part) if isinstance(part, svgelements.Arc) else [part])
    )
    segments: list[Segment] = []
    for part in traced:
        if isinstance(part, svgelements.Close):
            segments.append(("Z", ()))
        elif isinstance(part, svgelements.CubicBezier):
            segments.append(("C", (*part.control1, *part.control2, *part.end)))
        elif isinstance(part, svgelements.QuadraticBezier):
            first, second = (end + (part.control - end) * (2 / 3) for end in (part.start, part.end))
            segments.append(("C", (*first, *second, *part.end)))
        else:
            segments.append(("M" if isinstance(part, svgelements.Move) else "L", tuple(part.end)))
    cap, join = values.get("stroke-linecap"), values.get("stroke-linejoin")
    dashes = tuple(float(length) for length in re.findall(r"[\d.]+", values.get("stroke-dasharray", "")))
    paint = Paint(
        _colour(element.fill, values.get("fill")),
        _colour(element.stroke, values.get("stroke")),
        element.stroke_width,
        dashes if any(dashes) else (),
        cap if cap in ("round", "square") else "butt",
        join if join in ("round", "bevel") else "miter",
        values.get("fill-rule") == "evenodd",
    )
    placing = (matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
    numbers = [*placing, element.stroke_width, *dashes, *(number for _, points in segments for number in points)]
    if not all(abs(number) < 1e9 for number in numbers):
        raise ValueError("a number is too large")
    return Group((Path(tuple(segments), paint),), placing)


def _curves_of(arc: Any) -> Any:
    import svgelements

    if not arc.sweep:  # an arc with no radius is a line
        return [svgelements.Line(arc.start, arc.end)]
    return arc.as_cubic_curves(math.ceil(abs(arc.sweep) / (math.pi / 4)))


def _colour(colour: Any, written: object) -> str | None:
    if "url(" in str(written) or (colour.value is not None and 0 < colour.alpha < 255):
        raise Fault("art", f"the paint '{written}' cannot be drawn truly; use a solid colour, or export a PNG")
    if (
        colour.hexrgb == "#000000"
        and colour.alpha
        and not re.fullmatch(r"(?i)none|black|#0+f*|(rgb|hsl).*", str(written))
    ):
        raise Fault("art", f"'{written}' is not a colour")  # the parser reads any unknown word as black
    if colour.value is None or not colour.alpha:
        return None
    return str(_ROLES.get(colour.hexrgb, colour.hexrgb))
