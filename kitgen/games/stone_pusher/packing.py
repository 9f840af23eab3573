"""Go stones packed as tightly as they lie, in millimetres."""

import math

STONE = 22


def packed(width: float, depth: float) -> list[tuple[float, float]]:
    """The centres of the stones that fill a strip, across and then down, in staggered rows from edge to edge."""
    rows = 1 + int((depth - STONE) / (STONE * math.sqrt(3) / 2))
    centres = []
    for row in range(rows):
        indent = 0.5 if row % 2 else 0  # in stones
        down = STONE / 2 + row * (depth - STONE) / max(1, rows - 1)
        centres += [(STONE * (column + 0.5 + indent), down) for column in range(int(width / STONE - indent))]
    return centres
