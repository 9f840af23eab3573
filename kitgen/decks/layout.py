"""A card's layout as data, and the front that a deck has if it names none."""

import math
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field, structs

from kitgen.draw.shapes import Circle, Paint, Path, polygon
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
        corners = [(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]
        return width, tall, polygon([(x * width, y * tall) for x, y in corners], Paint())
    if shape == "round":
        return width, width, Circle(width / 2, width / 2, width / 2, Paint())
    return width, height if shape == "rectangle" else width, None


def plain_front(size: Size, shape: CardShape, *, text: bool, icon: bool) -> CardSide:
    """A title, then an icon and text if the card has them. Raises `Fault`."""
    width, height, _ = trim_of(size, shape)
    framed = shape in ("rectangle", "square")
    margin = min(width, height) * 0.085
    inner, tall = (width - 2 * margin, height - 2 * margin) if framed else (width * 0.7, height * 0.66)
    x, y, scale = (width - inner) / 2, (height - tall) / 2, min(width, height) / 63.5
    head = max(min(11 * scale, tall * 0.3), 3.9) if text or icon else tall
    regions = {}
    if framed:
        edge = margin * 0.6
        regions["frame"] = Region(
            box=(edge, edge, width - 2 * edge, height - 2 * edge), stroke="accent", radius=edge * 0.8
        )
    if framed and (text or icon):
        regions["band"] = Region(box=(x - 0.7, y - 0.7, inner + 1.4, head + 1.4), fill="tint", radius=margin * 0.3)
    largest = max(LEGIBLE, round((13 if text or icon else 22) * scale))
    regions["title"] = Region(
        box=(x, y, inner, head),
        size=largest,
        font="heading",
        bold=True,
        colour="accent",
        align="centre",
        valign="middle",
    )
    gap = 3 * scale
    y, left = y + head + gap, max(0.1, tall - head - gap)
    if icon:
        art = left * 0.42 if text else left
        regions["icon"] = Region(box=(x + inner * 0.1, y, inner * 0.8, art), art="${icon}")
        y, left = y + art + gap, max(0.1, left - art - gap)
    if text:
        points = max(LEGIBLE, round(10 * scale**0.5))
        regions["text"] = Region(
            box=(x + 0.5, y, inner - 1, left),
            size=points,
            align="left" if framed else "centre",
            valign="top" if icon else "middle",
        )
    return CardSide(regions=regions)
