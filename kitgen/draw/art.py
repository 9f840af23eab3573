"""Art files as drawings. An SVG feature that cannot be drawn truly is an error, never left out."""

import re
from functools import lru_cache
from io import BytesIO
from typing import Any
from xml.etree import ElementTree

from kitgen.draw.shapes import Bitmap, Drawing, Group, Paint, Path, Rect, Segment, Shape
from kitgen.draw.theme import SOLIDS, WASHES
from kitgen.problems import Fault

MAX_PIXELS = 50_000_000
MAX_ELEMENTS = 50_000  # after each <use> is expanded
_SVG = "{http://www.w3.org/2000/svg}"
_DRAWN = {"svg", "g", "defs", "use", "style", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_SKIPPED = {"title", "desc", "metadata"}
# Each of these is harmless only at the value that switches it off.
_UNDRAWN = {
    "opacity": "1",
    "fill-opacity": "1",
    "stroke-opacity": "1",
    "clip-path": "none",
    "mask": "none",
    "filter": "none",
    "marker": "none",
    "marker-start": "none",
    "marker-mid": "none",
    "marker-end": "none",
    "mix-blend-mode": "normal",
    "paint-order": "normal",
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

    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Fault("art", f"this is not well-formed SVG ({error})") from None
    if root.tag.removeprefix(_SVG) != "svg" or not (root.get("viewBox") or (root.get("width") and root.get("height"))):
        raise Fault("art", "an SVG file starts with <svg>, which needs a viewBox, or a width and a height")
    try:
        _vet(root, {element.get("id", ""): element for element in root.iter()}, [0], 0)
        document = svgelements.SVG.parse(BytesIO(data), reify=False, color=_CURRENT_COLOUR, on_error="raise")
        scale = 100 / document.width
        shapes = [
            _shape(element, element.transform * svgelements.Matrix.scale(scale))
            for element in document.elements()
            if isinstance(element, svgelements.Shape) and element.values.get("visibility") != "hidden"
        ]
        height = document.height * scale
    except (ValueError, TypeError, IndexError, AttributeError, ZeroDivisionError) as error:
        raise Fault("art", f"this SVG has a value that cannot be read ({error})") from None
    if not shapes or not height > 0:
        raise Fault("art", "this SVG draws nothing")
    return Drawing(100, height, (Group(tuple(shapes), clip=Rect(0, 0, 100, height, Paint())),))


def _vet(element: ElementTree.Element, by_id: dict[str, ElementTree.Element], count: list[int], depth: int) -> None:
    """Refuse what cannot be drawn, and references that loop or multiply."""
    tag = element.tag.removeprefix(_SVG)
    count[0] += 1
    if count[0] > MAX_ELEMENTS or depth > 100:
        raise Fault("limit", f"the SVG has more than {MAX_ELEMENTS:,} elements, or nests more than 100 deep")
    if tag in _SKIPPED or tag.startswith("{"):  # an editor's own notes are in its own namespace
        return
    if tag not in _DRAWN or (tag == "svg" and depth):
        advice = "convert the text to paths" if tag == "text" else "flatten it, or export the picture as PNG"
        raise Fault("art", f"<{tag}> cannot be drawn truly; {advice}")
    if tag == "use":
        target = next((value for key, value in element.attrib.items() if key.endswith("href")), "")
        if not target.startswith("#") or target[1:] not in by_id:
            raise Fault("art", f"<use> refers to '{target}', which is not in this file")
        _vet(by_id[target[1:]], by_id, count, depth + 1)
    for child in element:
        _vet(child, by_id, count, depth + 1)


def _shape(element: Any, matrix: Any) -> Shape:
    import svgelements

    values = element.values
    for key, off in _UNDRAWN.items():
        if re.sub(r"\.0*$", "", str(values.get(key, off)).strip()) != off:
            raise Fault("art", f"{key} '{values[key]}' cannot be drawn truly; flatten it, or export the picture as PNG")
    traced = svgelements.Path(element.segments(transformed=False))
    traced.approximate_arcs_with_cubics()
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
    paint = Paint(
        _colour(element.fill, values.get("fill")),
        _colour(element.stroke, values.get("stroke")),
        element.stroke_width,
        tuple(float(length) for length in re.findall(r"[\d.]+", values.get("stroke-dasharray", ""))),
        cap if cap in ("round", "square") else "butt",
        join if join in ("round", "bevel") else "miter",
        values.get("fill-rule") == "evenodd",
    )
    return Group((Path(tuple(segments), paint),), (matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f))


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
