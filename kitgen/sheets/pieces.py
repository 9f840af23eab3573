"""Parts as the pieces that go on sheets, sorted into runs of one size."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kitgen.draw.theme import Theme
from kitgen.engine.boards.names import letters
from kitgen.paint.context import Context
from kitgen.parts.part import Part
from kitgen.parts.printing import Printing
from kitgen.problems import Fault
from kitgen.sheets.faces import corner_radius, is_box, is_disc
from kitgen.sheets.gutter import apart, hinged
from kitgen.sheets.packing import Footprint
from kitgen.sheets.paper import DRIFT, INK_MARGIN, PART_MARGIN, areas, fits
from kitgen.sheets.seams import Window
from kitgen.sheets.tiles import tiles, tiling_of

SHORTEST, LONGEST = 3, 2000  # a part's side
MOST_PIECES = 100_000
GAP = 3.0  # between blocks, and twice that where a back might stray onto a neighbour
_SCISSORS = 0.8  # between shapes that share no cut
_NAMES = 30  # more than a line of the guide can show


@dataclass(eq=False)
class GuideEntry:
    """Parts that the guide lists together, being of one size and made in one way."""

    sample: Part
    names: dict[str, None] = field(default_factory=dict)
    count: int = 0
    backing: str = ""  # duplex, gutter or apart
    tiling: list[Window] = field(default_factory=list)


class Cutout(NamedTuple):
    part: Part
    entry: GuideEntry
    tile: str = ""


class BlockKind(NamedTuple):
    """What pieces must have in common to lie in one block."""

    footprint: Footprint
    stock: str
    box: bool
    radius: float
    bleed: float
    back_colour: str


Runs = dict[BlockKind, list[Cutout]]


def sort_parts(parts: list[Part], printing: Printing, context: Context, theme: Theme) -> tuple[list[GuideEntry], Runs]:
    """Raises `Fault`."""
    entries: dict[object, GuideEntry] = {}
    kinds: dict[object, BlockKind] = {}
    runs: Runs = {}
    total = 0
    for part in parts:
        size = part.front.size
        if not (SHORTEST <= size[0] <= LONGEST and SHORTEST <= size[1] <= LONGEST):
            limits = f"each side must be from {SHORTEST} to {LONGEST:,} mm"
            raise Fault("limit", f"'{part.name[:40]}' is {size[0]:g} x {size[1]:g} mm; {limits}")
        if part.count < 1:
            continue
        whole = fits(*size, printing.paper)
        listed = (
            size,
            is_disc(part),
            part.stock,
            part.back is None,
            part.assembly,
            whole or repr((part.grid, part.folds)),
        )
        entry = entries.get(listed) or entries.setdefault(listed, GuideEntry(part))
        entry.count += part.count
        if len(entry.names) < _NAMES:
            entry.names[part.set_name or part.name] = None
        for side in _sides(part, entry, printing, theme):
            for piece in [Cutout(side, entry)] if whole else _tiled(side, entry, printing.paper, context):
                total += part.count
                if total > MOST_PIECES:
                    raise Fault("limit", f"there are more than {MOST_PIECES:,} pieces to print")
                cut = piece.part
                shape = is_box(cut), is_disc(cut), corner_radius(cut)
                key = cut.front.size, shape, cut.stock, cut.back and cut.back_bleed, cut.secret, whole
                kind = kinds.get(key) or kinds.setdefault(key, _kind(cut, printing, printing.bleed if whole else 0))
                runs.setdefault(kind, []).extend([piece] * part.count)
    return list(entries.values()), runs


def _sides(part: Part, entry: GuideEntry, printing: Printing, theme: Theme) -> list[Part]:
    if part.back is None:
        return [part]
    if printing.backs == "none":
        return [replace(part, back=None)]
    entry.backing = printing.backs
    if printing.backs == "duplex":
        return [part]
    if joined := hinged(part, printing.paper, printing.bleed, theme):
        return [joined]
    entry.backing = "apart"
    return apart(part, part.back)


def _tiled(part: Part, entry: GuideEntry, paper: str, context: Context) -> list[Cutout]:
    entry.tiling = entry.tiling or tiling_of(part, paper, GAP * (2 if part.back else 1))
    return [Cutout(tile, entry, letters(n)) for n, tile in enumerate(tiles(part, entry.tiling, context))]


def _kind(part: Part, printing: Printing, bleed: float) -> BlockKind:
    width, height = part.front.size
    usual = areas(printing.paper)[:2]
    # A part that only just fits gives up its bleed, and is not split for it.
    spare = max(0, *(area.slack(width, height) for area in usual))
    bleed, two_sided = min(bleed, spare), part.back is not None
    secret = part.secret and two_sided
    drift_room = INK_MARGIN + DRIFT - PART_MARGIN if secret else 0
    pad = min(spare, max(bleed, drift_room))
    gap = 2 * bleed if is_box(part) else max(2 * bleed, DRIFT if two_sided else _SCISSORS)
    upright = printing.upright and all(
        width + 2 * pad <= area.width and height + 2 * pad <= area.height for area in usual
    )
    footprint = Footprint(width, height, gap, pad, is_disc(part), two_sided, secret, upright)
    return BlockKind(
        footprint, part.stock, is_box(part), corner_radius(part), bleed, part.back_bleed if two_sided else ""
    )
