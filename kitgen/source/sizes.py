"""The standard sizes of cards and pieces, in millimetres."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from kitgen.problems import Fault, suggestion
from kitgen.source.typed import folded

LONGEST = 2000
Length = Annotated[float, Meta(ge=5, le=LONGEST)]
#: A standard size's name, with `-sideways` to turn it, or a width and a height.
Size: TypeAlias = str | tuple[Length, Length]

STONE = 22.1
SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "jumbo": (88.9, 127.0),
    "square": (63.5, 63.5),
    "business": (91.0, 55.0),
    "stone": (STONE, STONE),
    "quarter": (95.0, 125.0),  # four, two and one of these fit both A4 and Letter
    "half": (190.0, 125.0),
    "page": (190.0, 250.0),
}


def measure_of(size: Size) -> tuple[float, float]:
    """Raises `Fault`."""
    if not isinstance(size, str):
        return size
    name = folded(size)
    upright = name.removesuffix("-sideways")
    if upright not in SIZES:
        raise Fault("value", f"a size is [width, height] or a name, and '{size}' is neither{suggestion(name, SIZES)}")
    width, height = SIZES[upright]
    return (width, height) if name == upright else (height, width)
