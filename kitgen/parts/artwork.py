"""What a designer puts on one face of a box, die, standee or tile. It is drawn as a card's side is."""

import re
from typing import TypeAlias

from msgspec import field

from kitgen.decks.bleed import Trim
from kitgen.decks.cells import columns_of, ground_of
from kitgen.decks.layout import CardSide, Fill, Fit, Region
from kitgen.decks.materials import Materials
from kitgen.decks.painter import SidePainter
from kitgen.draw.page import Box
from kitgen.draw.shapes import PT, Drawing
from kitgen.draw.theme import contrast
from kitgen.engine.game import Record
from kitgen.parts.part import Workshop
from kitgen.problems import Fault
from kitgen.source.content import ART_SUFFIXES
from kitgen.source.files import composed, entry
from kitgen.source.formats import Text

_LARGEST_TYPE = 60  # points


class FaceDesign(Record, frozen=True, kw_only=True):
    art: str = ""
    fit: Fit | None = None
    text: Text = ""
    colour: str = ""
    font: str = "heading"
    background: Fill = ""
    regions: dict[str, Region] = field(default_factory=dict)


#: Alone, a picture's name or file, or a `[[symbol]]` is `art`, and anything else is `text`.
FaceSpec: TypeAlias = str | FaceDesign


def is_dark(fill: Fill, shop: Workshop) -> bool:
    """Whether white reads better on it than ink does."""
    rgb, ground = shop.context.theme.rgb, ground_of(fill)
    return contrast(rgb(ground), rgb("white")) > contrast(rgb(ground), rgb("ink"))


def face_art(
    face: FaceSpec, shop: Workshop, size: tuple[float, float], room: Box, *, fit: Fit, background: Fill = "white"
) -> Drawing:
    """Text and a contained picture keep within `room`. `fit` and `background` are defaults. Raises `Fault`."""
    if isinstance(face, str):
        face = FaceDesign(art=face) if _names_art(face, shop) else _design_of(face)
    background, covered = face.background or background, bool(face.art) and (face.fit or fit) == "cover"
    colour = face.colour or ("white" if covered or is_dark(background, shop) else "")
    x, y, width, height = room
    caption = min(height / 2, max(height / 4, 4.4)) if face.art else height
    regions = {}
    if covered:
        regions["art"] = Region(box=(0, 0, *size), art=face.art, fit="cover", colour=face.colour)
    elif face.art:
        regions["art"] = Region(
            box=(x, y, width, height - caption if face.text else height), art=face.art, colour=colour
        )
    if face.text:
        regions["text"] = Region(
            box=(x, y + height - caption, width, caption),
            text=face.text,
            size=max(8, min(_LARGEST_TYPE, caption / PT / 1.3)),
            font=face.font,
            bold=True,
            colour=colour,
            align="centre",
            valign="middle",
            text_stroke="black" if covered and not face.colour else "",
        )
    side = CardSide(background=background, regions=regions | face.regions)
    if columns := columns_of(side):
        raise Fault(
            "column", f"this part has no table to give '{columns[0]}'; a region here needs `text`, `art` or `fill`"
        )
    materials = Materials(shop.context, shop.folder, shop.ink).with_folder_art()
    return SidePainter(side, Trim(*size, shop.bleed), materials).paint({})[0]


def _design_of(written: str) -> FaceDesign:
    if symbol := re.fullmatch(r"\[\[([^\[\]]+)\]\]", written.strip()):
        return FaceDesign(art=symbol[1], fit="contain")
    if written.strip().lower().endswith(ART_SUFFIXES):
        return FaceDesign(art=written)
    return FaceDesign(text=written)


def _names_art(name: str, shop: Workshop) -> bool:
    """Letter case counts, so that the word `Miss` stays a word beside `miss.svg`."""
    files = entry(shop.folder, "art").glob("*")
    return any(composed(file.stem) == name and file.suffix.lower() in ART_SUFFIXES for file in files)


def inset(size: tuple[float, float], margin: float) -> Box:
    return margin, margin, size[0] - 2 * margin, size[1] - 2 * margin
