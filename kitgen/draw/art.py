"""Art files as drawings."""

import math
from functools import partial

from kitgen.draw.art_files import ArtFolder, BitmapFile
from kitgen.draw.shapes import Artwork, Drawing, Group, Path, Shape
from kitgen.problems import Fault

_USUAL_HEIGHT = 55
_BLACK = "#000000"


def read_art(name: str, data: bytes, folder: ArtFolder | None = None) -> Drawing:
    """An SVG, PNG or JPEG file's content. Only its proportions matter, as it is always fitted. Raises `Fault`.

    Given the folder that holds `name`, an SVG may use its pictures and fonts, and a bitmap's bytes are not kept.
    """
    try:
        if name.lower().endswith(".svg"):
            from kitgen.draw.svg_art import read_svg

            return read_svg(name, data, folder)
        from kitgen.draw.bitmap import read_bitmap

        return read_bitmap(name, data, partial(folder.read, name) if folder else lambda: data)
    except Fault as fault:
        raise Fault(fault.code, f"{name}: {fault.message}") from None


def usual_width(art: Drawing) -> float:
    """For art that is given no size: a bitmap's as a browser shows it, at 96 pixels to the inch."""
    shapes = art.shapes
    while len(shapes) == 1 and isinstance(shapes[0], Group):
        shapes = shapes[0].shapes
    if shapes and isinstance(shapes[0], Artwork) and isinstance(shapes[0].file, BitmapFile):
        across, down = shapes[0].file.pixels  # as stored, which may be on its side
        return math.sqrt(across * down * art.width / art.height) * 25.4 / 96
    return _USUAL_HEIGHT * art.width / art.height


def tinted(art: Drawing, colour: str) -> Drawing:
    """The art with this as its `currentColor`. An icon that is all black takes the colour too."""
    shapes = art.shapes
    if all(map(_is_black, shapes)):
        shapes = tuple(map(_in_accent, shapes))
    return art._replace(shapes=(Group(shapes, accent=colour),))


def takes_colour(art: Drawing) -> bool:
    """Whether `tinted` is sure to change it."""
    return all(map(_is_black, art.shapes)) or any(map(_has_accent, art.shapes))


def _has_accent(shape: Shape) -> bool:
    if isinstance(shape, Group):
        return any(map(_has_accent, shape.shapes))
    return isinstance(shape, Path) and "accent" in (shape.paint.fill, shape.paint.stroke)


def _is_black(shape: Shape) -> bool:
    if isinstance(shape, Group):
        return all(map(_is_black, shape.shapes))
    return isinstance(shape, Path) and {shape.paint.fill, shape.paint.stroke} <= {_BLACK, None}


def _in_accent(shape: Shape) -> Shape:
    if isinstance(shape, Group):
        return shape._replace(shapes=tuple(map(_in_accent, shape.shapes)))
    assert isinstance(shape, Path)
    paint = shape.paint
    return shape._replace(paint=paint._replace(fill=paint.fill and "accent", stroke=paint.stroke and "accent"))
