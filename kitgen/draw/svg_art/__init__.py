"""A designer's SVG as a drawing. svg2pdf, which is built on resvg, decides what the file means.

`source` makes the file self-contained and `converted` runs the library. Plain art comes back as ordinary shapes, which
are light on a web page. Any other stays whole, and is converted again for each theme and size that it is printed in.
"""

from functools import lru_cache

from kitgen.draw.art_files import ArtFolder, SvgFile
from kitgen.draw.shapes import Artwork, Drawing, Group, Paint, Rect
from kitgen.draw.svg_art.conversion import convert
from kitgen.draw.svg_art.converted import CURRENT_COLOUR
from kitgen.draw.svg_art.plain import plain_shapes
from kitgen.draw.svg_art.source import self_contained
from kitgen.problems import Fault

_TRIAL_PIXELS = 32  # the first conversion only finds out what the picture holds


def read_svg(name: str, data: bytes, folder: ArtFolder | None) -> Drawing:
    """Raises `Fault`."""
    try:
        return _drawing(self_contained(name, data, folder))
    except Fault as fault:
        if "nesting depth" not in fault.message:  # of saved states, which a PDF limits
            raise
    return _drawing(self_contained(name, data, folder, all_pixels=True))


@lru_cache(maxsize=512)
def _drawing(file: SvgFile) -> Drawing:
    converted = convert(file, CURRENT_COLOUR, _TRIAL_PIXELS)
    height = 100 * converted.height / converted.width
    if converted.is_blank or not 0.01 < height < 1e6:
        raise Fault("art", "this SVG draws nothing")
    if shapes := plain_shapes(converted):
        return Drawing(100, height, (Group(shapes, clip=Rect(0, 0, 100, height, Paint())),))
    return Drawing(100, height, (Artwork(100, height, file),))
