"""The lane from above, pushed from left to right."""

from kitgen.engine.view import Word
from kitgen.games.common.scene.scene import Scene
from kitgen.games.common.scene.things import Caption, Dimension, Patch, Prop, Thing, Track, box
from kitgen.games.stone_pusher.packing import STONE
from kitgen.games.stone_pusher.state import ABREAST, DEPTH, PACKING, WIDTH, Settings, State

_BLACK, _WHITE, _GREY = 0, 1, None  # the seats whose stones have those colours
_MOST_MEASURED = 4  # of the stones that are past the far line
#: Where stones ride on top of a full strip, in five layers.
_ON_TOP = [(x - 8, y + STONE / 2) for x, y in PACKING[ABREAST:] if y < WIDTH - STONE] * 5


def lane(settings: Settings, state: State) -> Scene:
    pushed = state.phase == "collect" or state.over is not None
    gap = state.added[1] if state.added else 12
    pusher = 0 if pushed else -STONE - 6 - gap  # its front edge
    left = min(-90, pusher - 24)
    things: list[Thing] = [
        Patch(box(left, -24, DEPTH, WIDTH + 24), "board"),
        Patch(box(0, 0, DEPTH, WIDTH), "paper", place="strip"),
        *(Track(((x, -24), (x, WIDTH + 24))) for x in (0, DEPTH)),
        Caption(Word("near-line"), 0, -35),
        Caption(Word("far-line"), DEPTH, -35),
        Patch(box(pusher - 18, -4, pusher, WIDTH + 4), "wall", place="pusher"),
        *_stones(settings, state),
    ]
    if state.added:
        across, gap = state.added
        things.append(Prop("stone", -gap - STONE / 2, across, STONE, _BLACK))
        things.append(Dimension((-gap, across), (0, across), (0, WIDTH + 36 - across)))
    if pushed:
        things.append(Track(((-70, WIDTH / 2), (-24, WIDTH / 2)), "trail"))
    elif not state.turns and not state.added:
        things.append(Dimension((0, WIDTH), (DEPTH, WIDTH), (0, 36)))
        things.append(Dimension((DEPTH, 0), (DEPTH, WIDTH), (14, 0)))
    bottom = WIDTH + (26 if pushed else 46)
    return Scene(Word("lane", (str(state.strip),)), (left - 2, -44, 196, bottom), tuple(things), "mm", (40, 68))


def _stones(settings: Settings, state: State) -> list[Thing]:
    """The strip's stones, packed from the far line back. Any that are too many ride on top, in grey."""
    over = state.over or ()
    # A report does not say where its stones went over, so they are spread evenly along the far line.
    columns = [(index + 0.5) * ABREAST / len(over) for index in range(len(over))]
    moved = {int(column) for column in columns}
    flat = [place for index, place in enumerate(PACKING) if index not in moved]
    hanging = len(over) - settings.won(over)
    lying = max(0, state.strip - state.spilt - hanging)
    things: list[Thing] = []
    for index, (x, y) in enumerate((flat + _ON_TOP)[:lying]):
        things.append(Prop("stone", x, y, STONE, _WHITE if index < len(flat) else _GREY))
    for index in range(state.spilt):
        x = 14 + 19 * index
        things += [Prop("stone", x, -12, STONE, _BLACK), Track(((x + 13, -12), (x + 24, -4), (x + 24, 24)), "trail")]
    for column, past in zip(columns, over, strict=True):
        y = STONE * (int(column) + 0.5 if len(over) <= ABREAST else column)
        things.append(Prop("stone", DEPTH + past - STONE / 2, y, STONE, _BLACK if settings.wins(past) else _WHITE))
        if len(over) <= _MOST_MEASURED:
            things.append(Dimension((DEPTH, y), (DEPTH + past, y), (0, STONE / 2 + 4)))
    return things
