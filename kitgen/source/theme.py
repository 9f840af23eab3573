"""What `theme` may say, in `game.yaml` or `collection.yaml`."""

import re
from typing import Annotated, Literal

from msgspec import Meta, field

from kitgen.engine.game import Record
from kitgen.problems import Fault, suggestion
from kitgen.source.typed import folded

HexColour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z", description='a colour such as "#27497a"')]

#: `square` is as large as folds from both A4 and Letter. The B sizes are the Japanese (JIS) ones.
PAGES: dict[str, tuple[float, float]] = {
    "a4": (210, 297),
    "a5": (148, 210),
    "a6": (105, 148),
    "b5": (182, 257),
    "b6": (128, 182),
    "letter": (215.9, 279.4),
    "half-letter": (139.7, 215.9),
    "square": (139.7, 139.7),
}
SMALLEST_PAGE, LARGEST_PAGE = 60, 420
_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4}
_LENGTH = r"(\d{1,4}(?:\.\d{1,4})?) ?(mm|cm|in)?"
_SIDES = re.compile(rf"{_LENGTH} ?[x×] ?{_LENGTH}")


class FontFiles(Record, frozen=True, kw_only=True):
    """A font whose other styles are not beside it under like names, or a variable one at chosen settings."""

    regular: str
    bold: str = ""
    italic: str = ""
    bold_italic: str = ""
    axes: dict[str, float] = field(default_factory=dict)


class ThemeFonts(Record, frozen=True, kw_only=True):
    body: str | FontFiles = ""
    heading: str | FontFiles = ""
    label: str | FontFiles = ""


class ThemeSpec(Record, frozen=True, kw_only=True):
    """What is left out is as in `base`, or else as in the collection's theme."""

    base: str = ""
    fonts: str | ThemeFonts = ""
    palette: dict[str, HexColour] = field(default_factory=dict)
    page: str | tuple[float, float] = ""
    columns: Literal[1, 2, "auto"] | None = None
    ornament: Literal["waves", "diamonds", "dots", "none", ""] = ""
    background: str = ""


def page_size(page: str | tuple[float, float]) -> tuple[float, float] | None:
    """Width and height in millimetres, or None for `paper`. Raises `Fault`."""
    if isinstance(page, str):
        text = " ".join(folded(page).split())
        name = re.sub("[ _]", "-", text)
        if name == "paper" or name in PAGES:
            return PAGES.get(name)
        if not (sides := _SIDES.fullmatch(text)):
            hint = suggestion(name, [*PAGES, "paper"])
            raise Fault(
                "value", f"`page` is '{page[:60]}', which is no name and no size such as 120x180 or 6x9in{hint}"
            )
        width, width_unit, height, height_unit = sides.groups()
        page = (
            float(width) * _MILLIMETRES[width_unit or height_unit or "mm"],
            float(height) * _MILLIMETRES[height_unit or width_unit or "mm"],
        )
    if not all(SMALLEST_PAGE <= side <= LARGEST_PAGE for side in page):
        size = f"{page[0]:g} x {page[1]:g} mm"
        raise Fault("limit", f"`page` is {size}, but each side must be from {SMALLEST_PAGE} to {LARGEST_PAGE} mm")
    return page
