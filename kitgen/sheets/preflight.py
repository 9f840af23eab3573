"""What a print service would print badly: text that the cut may reach, and pictures with too few pixels."""

from collections.abc import Iterator
from functools import cache

from kitgen.draw.art_files import BitmapFile
from kitgen.draw.fonts import EM, Cluster, Face
from kitgen.draw.placing import applied, placed, stretch
from kitgen.draw.shapes import PT, Artwork, Point, Text
from kitgen.parts.part import Part
from kitgen.parts.printing import SERVICE_DPI
from kitgen.sheets.faces import back_outline, cut_of
from kitgen.sheets.geometry import depth_in

_SLACK = 0.05  # millimetres


def preflight(card: Part, margin: float, *, back: bool = False) -> Iterator[tuple[str, str]]:
    """Each problem's code and message. Of the text, only the line nearest to the cut is named."""
    side, cut = (card.back, back_outline(card)) if back and card.back else (card.front, cut_of(card))
    on_side = " on the back" if back else ""
    depths: list[tuple[float, str]] = []
    resolutions: dict[str, float] = {}
    for shape, matrix in placed(side.shapes):
        if isinstance(shape, Text):
            depths += [(depth_in(cut, applied(matrix, *corner)), shape.text.strip()) for corner in _corners(shape)]
        elif isinstance(shape, Artwork) and isinstance(shape.file, BitmapFile):
            dpi = shape.file.pixels[0] * 25.4 / (shape.width * stretch(matrix))
            resolutions[shape.file.name] = min(dpi, resolutions.get(shape.file.name, dpi))
    if depths and min(depths)[0] < margin - _SLACK:
        depth, words = min(depths)
        how_near = f"is {depth:.1f} mm from the cut" if depth > 0 else "crosses the cut"
        yield "safe-area", f"'{words[:40]}'{on_side} {how_near}; the safe area starts {margin:.1f} mm inside it"
    for name, dpi in resolutions.items():
        if round(dpi) < SERVICE_DPI:
            yield "resolution", f"{name}{on_side} prints at {dpi:.0f} dpi, which is under {SERVICE_DPI}"


def _corners(text: Text) -> list[Point]:
    """Of the ink of its letters, which is less than the room that they take."""
    scale = text.size * PT / EM
    glyphs = text.face.placed(text.text, text.tracking / scale)
    points = [(x + across, down) for cluster, x in glyphs for across, down in _extremes(text.face, cluster)]
    if not points:
        return []
    xs, ys = zip(*points, strict=True)
    return [(text.x + x * scale, text.y + y * scale) for x in (min(xs), max(xs)) for y in (min(ys), max(ys))]


@cache
def _extremes(face: Face, cluster: Cluster) -> list[Point]:
    numbers = [number for _, points in face.outline(cluster) for number in points]
    xs, ys = numbers[::2], numbers[1::2]
    return [(min(xs), min(ys)), (max(xs), max(ys))] if numbers else []
