"""A sheet's cuts and folds as SVG for a cutting machine.

Such machines' programs want bare paths: no transforms, clips, references or dashes.
"""

from collections.abc import Iterable

from kitgen.draw.page import PAPERS
from kitgen.draw.shapes import Paint, line, outline
from kitgen.sheets.faces import Outline
from kitgen.sheets.geometry import mapped
from kitgen.sheets.layout import Sheet
from kitgen.sheets.marks import outlines

_COLOURS = {"cut": "#ff0000", "mountain": "#0000ff", "valley": "#00a000"}


def cutter_svg(sheet: Sheet, paper: str) -> bytes:
    """Scores come first and outlines last, so that no piece comes loose before it is finished."""
    scores, slits, cuts = [], [], []
    for block in sheet.blocks:
        for piece, matrix in zip(block.pieces, block.matrices(), strict=True):
            scores += [_path(mapped(line(*f.start, *f.end, Paint()), matrix), f.kind) for f in piece.part.folds]
            slits += [_path(mapped(slit, matrix), "cut") for slit in piece.part.slits]
        cuts += [_path(cut, "cut") for cut in outlines(block)]
    width, height = PAPERS[paper]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}">\n'
        f"{_layer('score', scores)}{_layer('cut', slits + cuts)}</svg>\n"
    ).encode()


def _layer(name: str, paths: Iterable[str]) -> str:
    layer = f'id="{name}" inkscape:groupmode="layer" inkscape:label="{name}"'
    return f'<g {layer} fill="none" stroke-width="0.1">\n{"".join(paths)}</g>\n'


def _path(shape: Outline, kind: str) -> str:
    data = " ".join(" ".join([verb, *(f"{n:.3f}" for n in numbers)]) for verb, numbers in outline(shape))
    return f'<path class="{kind}" stroke="{_COLOURS[kind]}" d="{data}"/>\n'
