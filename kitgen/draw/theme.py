"""The look of a game. Drawings name colours by role, and a theme gives each role its ink."""

from functools import lru_cache
from typing import Literal, TypeAlias

from kitgen.draw.typefaces import Fonts
from kitgen.frozen import Frozen

Ink: TypeAlias = Literal["colour", "grey", "low"]
Rgb: TypeAlias = tuple[int, int, int]

#: Roles for type, lines and solid marks. All but `faint`, `gold` and `white` reach 4.5:1 on any wash but `dark-wood`.
SOLIDS = {
    "ink": "#22252b",
    "muted": "#565b66",
    "faint": "#c4c0b6",
    "black": "#1b1c20",
    "white": "#ffffff",
    "red": "#b0291c",
    "blue": "#1f4f86",
    "green": "#27664a",
    "gold": "#d9a427",
    "brown": "#6b4a24",
}
#: Roles for backgrounds, which the low-ink theme leaves white. `paper` is a rulebook's page.
WASHES = {
    "paper": "#ffffff",
    "plate": "#f7f4ec",
    "wood": "#efdcae",
    "dark-wood": "#cfb07c",
    "felt": "#e2ebdf",
    "grey": "#d9d8d4",
    "red-tint": "#f8e4df",
    "blue-tint": "#dfe9f5",
    "green-tint": "#dfeee4",
    "gold-tint": "#faf0d2",
}
#: How much of the paper is in each role that follows a game's own colour. `soft` and `tint` are washes.
_ACCENTS = {"accent": 0.0, "soft": 0.72, "tint": 0.9}
ROLES = (*SOLIDS, *WASHES, *_ACCENTS)
DEFAULT_ACCENT = "#27497a"


class Theme(Frozen):
    accent: str = DEFAULT_ACCENT
    ink: Ink = "colour"
    palette: frozenset[tuple[str, str]] = frozenset()  # the roles whose colours are not the usual ones
    fonts: Fonts = Fonts()
    page: tuple[float, float] | None = None  # a rulebook's width and height; None fits it to the paper
    columns: int = 0  # 0 is two on a wide page and one on a narrow one
    ornament: str = "waves"  # one of `ornament.PATTERNS`, or empty
    #: The name and content of a picture that covers each page of a rulebook, over the colour `paper`.
    background: tuple[str, bytes] | None = None

    def hex(self, colour: str) -> str:
        return "#{:02x}{:02x}{:02x}".format(*self.rgb(colour))

    def rgb(self, colour: str) -> Rgb:
        return _resolve(self, colour)


@lru_cache(maxsize=4096)
def _resolve(theme: Theme, colour: str) -> Rgb:
    if theme.ink == "low" and (colour in WASHES or _ACCENTS.get(colour)):
        return 255, 255, 255
    codes = {**SOLIDS, **WASHES, "accent": theme.accent, **dict(theme.palette)}
    if colour in _ACCENTS and colour not in codes:
        red, green, blue = mixed(_rgb(theme.accent), _rgb(codes["paper"]), _ACCENTS[colour])
    else:
        red, green, blue = _rgb(codes.get(colour, colour))
    if theme.ink == "colour":
        return red, green, blue
    grey = round(0.299 * red + 0.587 * green + 0.114 * blue)
    return grey, grey, grey


def _rgb(code: str) -> Rgb:
    red, green, blue = bytes.fromhex(code[1:])
    return red, green, blue


def mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    """A colour with that share of another."""
    red, green, blue = (round(own + (added - own) * share) for own, added in zip(colour, other, strict=True))
    return red, green, blue


def contrast(first: Rgb, second: Rgb) -> float:
    """The WCAG contrast ratio of two colours."""

    def luminance(rgb: Rgb) -> float:
        linear = (v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in rgb)
        return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)
