"""The picture of a replayed figure."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from kitgen.check.figure import Replayed
from kitgen.compose.marked_places import require_place, written_marks
from kitgen.compose.narration import Narrator
from kitgen.draw.shapes import Drawing, Paint, Shape, polygon
from kitgen.draw.text import label, text_width
from kitgen.engine.view import Band, Mark, View, Word, boards_in, flatten, places_in
from kitgen.paint.context import Context, Frame, Painted
from kitgen.paint.view import describe_view, paint_view
from kitgen.problems import Fault
from kitgen.source.values import show
from kitgen.spans import plain

_ACROSS, _DOWN = 7.0, 5.0  # between panels
_HEADING = 5.0
_COLUMN, _LEAST_ACROSS = 93.0, 2.0  # two panels close up if that fits them into one column of a page


class FigurePanel(NamedTuple):
    """One moment of a figure."""

    heading: str
    view: View
    marks: tuple[Mark, ...]


def panels_of(replayed: Replayed, context: Context) -> list[FigurePanel]:
    replayed = replayed.question()
    spec, steps = replayed.source.spec, replayed.steps
    if spec.panels == "steps" and steps:
        return [moment(replayed, index, context) for index in range(len(steps) + 1)]
    numbered = spec.numbers and (len(steps) > 1 or spec.first_number > 1)
    marks = [mark for index in range(len(steps)) for mark in _step_marks(replayed, index, numbered)]
    last = FigurePanel("", replayed.end_view, (*_latest(marks), *_closing_marks(replayed)))
    if spec.panels == "after" or not steps:
        return [last]
    first = FigurePanel(context.word("before"), replayed.start_view, written_marks(replayed))
    return [first, last._replace(heading=context.word("after"))]


def moment(replayed: Replayed, played: int, context: Context) -> FigurePanel:
    """The figure after that many of its moves, with the last of them marked."""
    game, steps = replayed.game, replayed.steps
    marks = _step_marks(replayed, played - 1, False) if played else []
    marks += _closing_marks(replayed) if played == len(steps) else written_marks(replayed)
    heading = context.word("step", replayed.source.spec.first_number + played - 1) if played else context.word("before")
    return FigurePanel(
        heading, game.view(steps[played - 1].after if played else replayed.start, replayed.viewer), tuple(marks)
    )


def _step_marks(replayed: Replayed, index: int, numbered: bool) -> list[Mark]:
    step = replayed.steps[index]
    marks = replayed.game.marks(step.before, step.move, step.after, replayed.viewer)
    number = str(replayed.source.spec.first_number + index)
    return [mark._replace(text=number) if numbered and mark.kind == "move" else mark for mark in marks]


def _latest(marks: list[Mark]) -> list[Mark]:
    """Where several moves used one place, it shows the last. A piece that turns over keeps its number clear."""
    last = {(mark.kind, mark.places): mark for mark in marks}
    numbered = {mark.places for mark in marks if mark.kind == "move" and mark.text}
    return [mark for mark in last.values() if mark.kind != "triangle" or mark.places not in numbered]


def _closing_marks(replayed: Replayed) -> list[Mark]:
    """Labels, overlays and the refusal, which all belong to the last position."""
    spec, game = replayed.source.spec, replayed.game
    end: Any = replayed.end
    marks = list(written_marks(replayed))
    for name in spec.overlay:
        if name != "legal":
            marks += game.overlay(end, name)
        elif game.result(end) is None:
            for move in game.moves(end):
                acted = game.marks(end, move, game.apply(end, move)[0], replayed.viewer)
                marks += [Mark("dot", mark.places) for mark in acted if mark.kind == "move"]
    if spec.refused:
        marks += game.refusal_marks(end, game.spell(spec.refused.move), replayed.viewer)
    return marks


def paint_panel(
    panel: FigurePanel, replayed: Replayed, context: Context, width: float, *, cover: bool = False
) -> Painted:
    """Raises `Fault`, also if a mark has no place, or the crop hides a move or a label."""
    spec = replayed.source.spec
    painted = paint_view(panel.view, panel.marks, context, Frame(width, replayed.crop, spec.coordinates, cover=cover))
    cropped_off = set(places_in(panel.view)) if replayed.crop else set()
    needed = {"move", "taken", "refused"}
    if any(zone.board.size for zone in boards_in(panel.view)):  # a route over a picture may leave its ends' frame
        needed.add("arrow")
    for mark in panel.marks:
        lost = [place for place in mark.places if place not in painted.spots]
        for place in sorted(set(lost) - cropped_off):
            require_place(place, mark, replayed, context)
        if lost and mark.kind == "group" and mark in written_marks(replayed):
            raise Fault("reference", f"a group holds '{lost[0]}', which is not in the picture")
        if lost and mark.kind == "text" and mark.text in spec.labels:
            raise Fault("reference", f"the label '{mark.text}' is on '{lost[0]}', which is not in the picture")
        if lost and replayed.crop and mark.kind in needed and "/" not in lost[0]:
            raise Fault("reference", f"the crop {spec.crop} hides what happens at {lost[0]}")
    return painted


def figure_picture(
    replayed: Replayed, context: Context, width: float, height: float = 200, *, cover: bool = False
) -> Drawing:
    """The panels in whichever number of columns takes the least height. Raises `Fault`."""
    panels = panels_of(replayed, context)
    if cover:  # it has room for one picture
        panels = [panels[-1]._replace(heading="")]
    best: Drawing | None = None
    wraps = any(isinstance(zone, Band) and zone.label for zone in flatten(panels[0].view))  # players' areas do
    for columns in range(min(len(panels), 3), 0, -1):
        room = (width - _ACROSS * (columns - 1)) / columns
        drawings = [paint_panel(panel, replayed, context, room, cover=cover).drawing for panel in panels]
        picture = arrange([panel.heading for panel in panels], drawings, columns, context)
        if picture.width <= width + 0.01 and (best is None or picture.height <= best.height):
            best = picture
        if best and not wraps and max(drawing.width for drawing in drawings) < room - 0.01 and len(panels) <= columns:
            break  # nothing was squeezed, so fewer columns would only be taller
    if best is None or best.height > height:
        size = best or picture
        raise Fault(
            "overflow",
            f"the figure needs {size.width:.0f} x {size.height:.0f} mm but has {width:.0f} x {height:.0f}; "
            "crop it, or give it fewer panels",
        )
    return best


def arrange(headings: Sequence[str], drawings: Sequence[Drawing], columns: int, context: Context) -> Drawing:
    """Panels in reading order under their headings, with a pointer from each to the next in its row."""
    style = context.style(bold=True, colour="muted")
    widths = [drawing.width for drawing in drawings] + [text_width(heading, style) for heading in headings if heading]
    cell = max(widths)
    top = _HEADING if any(headings) else 0.0
    closes_up = columns == 2 and top and _LEAST_ACROSS <= _COLUMN - 2 * cell < _ACROSS
    across = _COLUMN - 2 * cell if closes_up else _ACROSS
    shapes: list[Shape] = []
    y = 0.0
    for first in range(0, len(drawings), columns):
        row = drawings[first : first + columns]
        for column, drawing in enumerate(row):
            x = column * (cell + across)
            shapes.append(label(headings[first + column], x + cell / 2, y + 1.8, style, "centre"))
            shapes.append(drawing.at(x + (cell - drawing.width) / 2, y + top))
            if column:
                tip = x - across / 2 + 1.2
                middle = y + 1.8 if closes_up else y + top + min(d.height for d in row) / 2 - 2
                shapes.append(
                    polygon([(tip, middle), (tip - 2, middle - 1.8), (tip - 2, middle + 1.8)], Paint("muted"))
                )
        y += top + max(drawing.height for drawing in row) + _DOWN
    return Drawing(columns * (cell + across) - across, y - _DOWN, tuple(shapes))


def describe_figure(replayed: Replayed, context: Context) -> str:
    """The first position, the moves and the last position, in words."""
    replayed = replayed.question()
    game, spec = replayed.game, replayed.source.spec
    narrator = Narrator(game, context, replayed.viewer)
    parts = [describe_view(replayed.start_view, context)]
    if replayed.steps:
        parts.append(plain(context.rich(narrator.moves(replayed.steps))))
        parts.append(context.word("described-after", describe_view(replayed.end_view, context)))
    if spec.refused:
        parts.append(plain(context.rich(narrator.disallowed(replayed.end, game.spell(spec.refused.move)))))
    return " ".join(filter(None, parts))


def figure_tags(replayed: Replayed, context: Context) -> tuple[str, ...]:
    tags = [_setting_told(key, show(value), context) for key, value in replayed.departures.items()]
    if replayed.viewer is not None:
        tags.append(context.say(Word("seen-by", (Word(replayed.game.seats[replayed.viewer]),))))
    return tuple(tags)


def _setting_told(key: str, value: str, context: Context) -> str:
    for word in (f"setting-{key}-{value}", f"setting-{key}"):
        if word in context.words:
            return context.say(Word(word, (value,)))
    return f"{key} = {value}"
