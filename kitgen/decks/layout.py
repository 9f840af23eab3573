"""A card's layout as data."""

import math
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field, structs

from kitgen.draw.shapes import Circle, Paint, Path, Point, polygon
from kitgen.draw.text import LEGIBLE
from kitgen.engine.game import Record
from kitgen.source.formats import HexColour, Text, in_language
from kitgen.source.sizes import Size, measure_of

CardShape: TypeAlias = Literal["rectangle", "square", "round", "hex"]
Coordinate = Annotated[float, Meta(ge=-2000, le=2000)]
Extent = Annotated[float, Meta(gt=0, le=2000)]
TypeSize = Annotated[float, Meta(ge=5, le=400)]
Width = Annotated[float, Meta(ge=0, le=1000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Angle = Annotated[float, Meta(ge=-360, le=360)]
Fit: TypeAlias = Literal["contain", "cover"]
#: A colour, or those of a gradient.
Fill: TypeAlias = str | Annotated[tuple[str, ...], Meta(min_length=2, max_length=20)]

HEX_CORNERS: list[Point] = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]  # as shares of its box


class Region(Record, frozen=True, kw_only=True):
    """A box on a card. With no `text`, `art`, `fill` or `stroke`, it shows the column that has its name."""

    box: tuple[Coordinate, Coordinate, Extent, Extent]
    when: str | Annotated[tuple[str, ...], Meta(max_length=20)] = ""
    repeat: str = ""
    gap: Width = 0.5
    turn: Angle = 0
    opacity: Share = 1
    shape: Literal["rectangle", "circle", "hex", "diamond", "triangle", "star"] = "rectangle"
    points: Annotated[tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=3, max_length=1000)] | None = None
    radius: Width = 0
    fill: Fill = ""
    gradient: Literal["down", "up", "right", "left", "radial"] | Angle = "down"
    fill_opacity: Share = 1
    stroke: str = ""
    stroke_width: Width = 0.35
    art: str | None = None
    fit: Fit = "contain"
    text: Text | None = None
    size: TypeSize = 10
    least: TypeSize = LEGIBLE
    font: str = "sans"
    bold: bool = False
    italic: bool = False
    colour: str = ""
    align: Literal["left", "centre", "center", "right"] = "left"
    valign: Literal["top", "middle", "bottom"] = "top"
    text_stroke: str = ""
    text_stroke_width: Width = 0.3
    shadow: str = ""
    shadow_offset: tuple[Coordinate, Coordinate] = (0.3, 0.3)

    @property
    def quarter_turn(self) -> float:
        """How far the contents turn inside the box, which stays where it is."""
        return 0 if self.turn % 90 else self.turn % 360

    @property
    def tilt(self) -> float:
        """How far the box turns about its centre."""
        return self.turn if self.turn % 90 else 0


class CardSide(Record, frozen=True, kw_only=True):
    background: Fill = "white"
    regions: dict[str, Region] = field(default_factory=dict)

    def in_language(self, language: str) -> "CardSide":
        """With one text in place of each that is given by language. Raises `Fault`."""
        regions = {
            name: structs.replace(region, text=in_language(region.text, language)) if region.text else region
            for name, region in self.regions.items()
        }
        return structs.replace(self, regions=regions)


class Design(Record, frozen=True, kw_only=True):
    """How one type of card looks."""

    extends: str = ""
    accent: HexColour | None = None
    front: CardSide | None = None
    back: CardSide | None = None


class CardLayout(Design, frozen=True, kw_only=True):
    """A layout file. Its own design serves each row that chooses none of `layouts`."""

    format: int
    size: Size = "poker"
    shape: CardShape = "rectangle"
    choose: str = ""
    layouts: dict[str, Design] = field(default_factory=dict)


def trim_of(size: Size, shape: CardShape) -> tuple[float, float, Circle | Path | None]:
    """A piece's width, height and outline. All but a rectangle take the size's width. Raises `Fault`."""
    width, height = measure_of(size)
    if shape == "hex":
        tall = width * 2 / math.sqrt(3)  # it stands on a corner, so its width is across its flat sides
        return width, tall, polygon([(x * width, y * tall) for x, y in HEX_CORNERS], Paint())
    if shape == "round":
        return width, width, Circle(width / 2, width / 2, width / 2, Paint())
    return width, height if shape == "rectangle" else width, None
