"""Choosing who converts an SVG file: svg2pdf where it is installed, and resvg elsewhere."""

from importlib.util import find_spec

from kitgen.draw.art_files import SvgFile
from kitgen.draw.svg_art.converted import CURRENT_COLOUR, Converted, run_svg2pdf

_MOST_PIXELS = 25_000_000  # of the part that cannot be vectors


def has_vectors() -> bool:
    return find_spec("svg2pdf_py") is not None


def convert(file: SvgFile, current_colour: str, pixels: float) -> Converted:
    """What must become pixels gets that many across the picture's width. Raises `Fault`."""
    markup = file.markup.replace(CURRENT_COLOUR, current_colour)
    if not has_vectors():
        from kitgen.draw.svg_art.without_vectors import in_pixels

        return in_pixels(markup, file.fonts, pixels)
    scale = 1.0
    if file.canvas:
        width, height = file.canvas
        least = 2 / min(width, height)  # two pixels along the shorter side
        most = (_MOST_PIXELS / width / height) ** 0.5
        scale = min(max(pixels / width, least), most)
    return run_svg2pdf(markup, file.fonts, scale)
