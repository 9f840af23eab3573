"""Whether a theme's type can be read on its grounds."""

import struct
from functools import lru_cache

from kitgen.draw.art import read_art
from kitgen.draw.theme import Rgb, Theme, contrast, mixed
from kitgen.source.data import Data

LEAST_CONTRAST = 4.5  # WCAG's least contrast for text
_ON_A_PICTURE = {"ink": LEAST_CONTRAST, "muted": 3, "accent": 3}
#: Each colour of type, with the grounds that it is set on.
_GROUNDS = {
    "ink": ("paper", "white", "plate", "tint", "wood", "felt", "red-tint", "blue-tint", "green-tint", "gold-tint"),
    "muted": ("paper", "white", "plate", "tint"),
    "accent": ("paper", "white", "tint"),
    "black": ("white",),
    "red": ("paper", "white", "red-tint"),
    "blue": ("paper", "white", "blue-tint"),
    "green": ("paper", "white", "green-tint"),
    "brown": ("paper", "white", "gold-tint", "wood"),
}


def legible(theme: Theme, data: Data) -> Theme:
    """Raises `SourceError` for the first colour of type that could not be read."""
    for role, grounds in _GROUNDS.items():
        for ground in grounds:
            if (ratio := contrast(theme.rgb(role), theme.rgb(ground))) < LEAST_CONTRAST:
                place = data.at("palette", role if data.at("palette").has(role) else ground)
                raise place.error(
                    "contrast",
                    f"the {role} {theme.hex(role)} is too pale for text on the {ground} {theme.hex(ground)}"
                    f" ({ratio:.2f}:1, not {LEAST_CONTRAST}:1); choose a darker {role}, or a paler {ground}",
                )
    if theme.background:
        behind = _darker_part(theme.background, theme.rgb("paper"))
        for role, least in _ON_A_PICTURE.items():
            if (ratio := contrast(theme.rgb(role), behind)) < least:
                raise data.at("background").error(
                    "contrast",
                    f"{theme.background[0]} is too dark behind text in the {role} {theme.hex(role)}"
                    f" ({ratio:.2f}:1, not {least}:1); choose a paler picture, or a darker {role}",
                )
    return theme


@lru_cache(maxsize=16)
def _darker_part(picture: tuple[str, bytes], paper: Rgb) -> Rgb:
    """A colour that is paler than only a tenth of the picture, leaving out the margins, where a border may be."""
    from kitgen.draw.raster import drawing_image

    pixels = drawing_image(read_art(*picture), Theme(), 40, 40).crop((5, 5, 35, 35)).convert("RGBA").tobytes()
    colours = [mixed(paper, (r, g, b), alpha / 255) for r, g, b, alpha in struct.iter_unpack("4B", pixels)]
    return sorted(colours, key=lambda colour: contrast(colour, (0, 0, 0)))[len(colours) // 10]
