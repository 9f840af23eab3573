"""Figures that play: the printed panels for the page, and every step for its script."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from kitgen.check.figure import Replayed, rules_claimed
from kitgen.compose.figures import FigurePanel, moment, paint_panel, panels_of
from kitgen.draw.shapes import Drawing
from kitgen.paint.context import Context, Painted
from kitgen.paint.view import describe_view
from kitgen.problems import Fault
from kitgen.web.notes import Notes

PANEL_WIDTH = 86.0  # millimetres. At this width the smallest type is still legible on a phone.


class Still(NamedTuple):
    """What a figure shows at one moment."""

    drawing: Drawing
    description: str
    note: Markup


class WebFigure(NamedTuple):
    panels: list[tuple[str, Drawing]]  # each with its heading
    note: Markup = Markup()
    frames: Sequence[Still] = ()
    earlier: int = 0  # moves that come before the first, as the figure numbers them


def web_figure(replayed: Replayed, notes: Notes) -> WebFigure:
    """Raises `Fault`."""
    context, refused = notes.context, replayed.source.spec.refused
    panels = [
        (panel.heading, paint_panel(panel, replayed, context, PANEL_WIDTH).drawing)
        for panel in panels_of(replayed, context)
    ]
    refusal = notes.refusal(replayed, refused.move, refused.rule) if refused else Markup()
    if not replayed.steps:
        return WebFigure(panels, refusal)
    moments = [moment(replayed, played, context) for played in range(len(replayed.steps) + 1)]
    painted = same_size([_paint_moment(panel, replayed, context) for panel in moments])
    lines = [notes.line(context.word("site-start")), *(notes.steps(replayed, [step]) for step in replayed.steps)]
    lines[-1] += refusal
    frames = [
        Still(picture.drawing, describe_view(panel.view, context), line)
        for picture, panel, line in zip(painted, moments, lines, strict=True)
    ]
    return WebFigure(
        panels, notes.line("", rules_claimed(replayed.source)), frames, replayed.source.spec.first_number - 1
    )


def _paint_moment(panel: FigurePanel, replayed: Replayed, context: Context) -> Painted:
    """Labels and a crop are written for the printed panels. Each applies to another moment only if it fits that."""
    labels = [mark for mark in panel.marks if mark.kind == "text" and mark.text in replayed.source.spec.labels]
    bare = panel._replace(marks=tuple(mark for mark in panel.marks if mark not in labels))
    try:
        painted = paint_panel(bare, replayed, context, PANEL_WIDTH)
    except Fault:
        replayed = replace(replayed, crop="")
        painted = paint_panel(bare, replayed, context, PANEL_WIDTH)
    if not labels:
        return painted
    lost = [mark for mark in labels if mark.places[0] not in painted.spots]
    marks = tuple(mark for mark in panel.marks if mark not in lost)
    return paint_panel(panel._replace(marks=marks), replayed, context, PANEL_WIDTH)


def same_size(pictures: Sequence[Painted]) -> list[Painted]:
    """The pictures in boxes of one size, so that the page keeps still while they change."""
    width = max(picture.drawing.width for picture in pictures)
    height = max(picture.drawing.height for picture in pictures)
    return [
        Painted(Drawing(width, height, (picture.drawing.at(left, 0),)), picture.spots_at(left, 0))
        for picture in pictures
        for left in [(width - picture.drawing.width) / 2]
    ]
