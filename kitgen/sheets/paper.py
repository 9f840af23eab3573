"""Where on a sheet things may go. Every sheet is upright."""

from functools import cache
from typing import Literal, NamedTuple

from kitgen.draw.page import PAPERS

INK_MARGIN = 4.0  # home printers lose up to this much at each edge
PART_MARGIN = 6.0
STRIP_MARGIN = 11.0  # on the edge that has the test bar
DRIFT = 3.0  # how far off a back may land and still look right
EPSILON = 1e-6


class Area(NamedTuple):
    """The room for parts, given where the strip with the test bar is. A slim strip fits in the usual margin."""

    strip: Literal["foot", "side", "slim"]
    x: float
    y: float
    width: float
    height: float

    def slack(self, width: float, height: float) -> float:
        """The room to spare round a part, laid the better way. It is negative if the part does not fit."""
        ways = (width, height), (height, width)
        return max(min(self.width - across, self.height - down) for across, down in ways) / 2 + EPSILON / 4


class Areas(NamedTuple):
    foot: Area
    side: Area
    slim: Area


@cache
def areas(paper: str) -> Areas:
    width, height = (side - 2 * PART_MARGIN for side in PAPERS[paper])
    taken = STRIP_MARGIN - PART_MARGIN
    return Areas(
        Area("foot", PART_MARGIN, PART_MARGIN, width, height - taken),
        Area("side", STRIP_MARGIN, PART_MARGIN, width - taken, height),
        Area("slim", PART_MARGIN, PART_MARGIN, width, height),
    )


def fits(width: float, height: float, paper: str) -> bool:
    return areas(paper).slim.slack(width, height) >= 0
