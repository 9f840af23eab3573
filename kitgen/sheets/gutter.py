"""Backs with no duplex printer: front and back side by side, to fold and glue before the last cut."""

from dataclasses import replace

from kitgen.draw.shapes import Drawing, Group, Matrix, Paint, Rect, Shape, transform
from kitgen.draw.theme import Theme
from kitgen.parts.part import Fold, Part
from kitgen.sheets.faces import back_outline, cut_of, face, inner_lines, is_box, line_paint
from kitgen.sheets.geometry import mapped_path
from kitgen.sheets.packing import Footprint, capacity
from kitgen.sheets.paper import fits

_GUTTER = 3.0  # from the fold to each face
_RIM = 1.5  # round a shape that is no box


def hinged(part: Part, paper: str, bleed: float, theme: Theme) -> Part | None:
    """The part and its back as one piece, hinged on whichever side fits more to a sheet; none if neither fits."""
    rim = 0 if is_box(part) else _RIM
    width, height = part.front.width + 2 * rim, part.front.height + 2 * rim
    sizes = [(2 * (width + _GUTTER), height), (width, 2 * (height + _GUTTER))]
    if not (fitting := [size for size in sizes if fits(*size, paper)]):
        return None
    across, down = max(fitting, key=lambda size: capacity(Footprint(size[0], size[1], 2 * bleed, bleed), paper))
    behind: Matrix
    if across > width:
        fold = Fold((across / 2, 0), (across / 2, down), "mountain")
        behind = transform(across - width + rim, rim)
        far = Rect(across / 2, -bleed, across / 2 + bleed, down + 2 * bleed, Paint(part.back_bleed))
    else:
        fold = Fold((0, down / 2), (across, down / 2), "mountain")
        behind = transform(across - rim, down - rim, turn=180)
        far = Rect(-bleed, down / 2, across + 2 * bleed, down / 2 + bleed, Paint(part.back_bleed))
    reach = min(bleed, _GUTTER)
    lines = (cut_of(part)._replace(paint=line_paint("cut", part, theme)), *inner_lines(part, theme))
    shapes: tuple[Shape, ...] = (
        Rect(-bleed, -bleed, across + 2 * bleed, down + 2 * bleed, Paint(part.bleed)),
        far,
        face(part, reach, transform(rim, rim), grounded=True),
        face(part, reach, behind, back=True, grounded=True),
        Group(lines, transform(rim, rim)),
    )
    front = Drawing(across, down, shapes)
    return Part(part.name, front, count=part.count, folds=(fold,), bleed=part.bleed, stock=part.stock)


def apart(part: Part, back: Drawing) -> list[Part]:
    """The front and the back as two parts, to glue together."""
    mirror: Matrix = (-1, 0, 0, 1, part.front.width, 0)
    xs, ys = part.grid
    behind = replace(
        part,
        front=back,
        back=None,
        outline=part.outline and back_outline(part),
        slits=tuple(mapped_path(slit, mirror) for slit in part.slits),
        folds=(),
        bleed=part.back_bleed,
        grid=(tuple(part.front.width - x for x in xs), ys),
    )
    return [replace(part, back=None), behind]
