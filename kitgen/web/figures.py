"""Figures that play: the printed panels for the page, and every step for its script."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from kitgen.check.figure import Replayed, rules_claimed
from kitgen.compose.figures import moment, paint_panel, panels_of
from kitgen.draw.shapes import Drawing
from kitgen.paint.context import Painted
from kitgen.paint.view import describe_view
from kitgen.problems import Fault
from kitgen.web.notes import Notes

PANEL_WIDTH = 86.0  # millimetres. At this width the smallest type is still legible on a phone.


class Frame(NamedTuple):
    """What a figure shows at one moment."""

    drawing: Drawing
    description: str
    note: Markup


class WebFigure(NamedTuple):
    panels: list[tuple[str, Drawing]]  # each with its heading
    note: Markup = Markup()
    frames: Sequence[Frame] = ()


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
    try:
        painted = same_size([paint_panel(panel, replayed, context, PANEL_WIDTH) for panel in moments])
    except Fault as fault:
        if fault.code != "reference":
            raise
        return WebFigure(panels, refusal)  # a label or the crop suits only the panels that are printed
    lines = [notes.line(context.word("site-start")), *(notes.steps(replayed, [step]) for step in replayed.steps)]
    lines[-1] += refusal
    frames = [
        Frame(picture.drawing, describe_view(panel.view, context), line)
        for picture, panel, line in zip(painted, moments, lines, strict=True)
    ]
    return WebFigure(panels, notes.line("", rules_claimed(replayed.source)), frames)


def same_size(pictures: Sequence[Painted]) -> list[Painted]:
    """The pictures in boxes of one size, so that the page keeps still while they change."""
    width = max(picture.drawing.width for picture in pictures)
    height = max(picture.drawing.height for picture in pictures)
    return [
        Painted(Drawing(width, height, (picture.drawing.at(left, 0),)), picture.spots_at(left, 0))
        for picture in pictures
        for left in [(width - picture.drawing.width) / 2]
    ]
