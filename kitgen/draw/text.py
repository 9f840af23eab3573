"""Setting text as shapes: paragraphs, labels, and text that shrinks to fit."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from kitgen.draw.breaking import (
    RUBY_SIZE,
    SYMBOL_HEIGHT,
    Atom,
    Style,
    atoms_of,
    break_lines,
    indent_of,
    measure,
    overhang_of,
)
from kitgen.draw.shapes import Drawing, Group, Shape, Text, moved
from kitgen.problems import Fault
from kitgen.spans import Span, plain

__all__ = ["Align", "Line", "Style", "fit_text", "label", "set_lines", "text_block", "text_width"]

Align: TypeAlias = Literal["left", "centre", "right"]
Content: TypeAlias = str | Sequence[Span]  # a string is set as it is, with no markup
LEGIBLE = 8  # points: the least size for anything but ruby
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_MIDDLE = 0.33  # how far the middle of capitals and digits lies above the baseline, in ems
_MOST_TRACKING = 0.2  # in ems; a Japanese line that needs more stays ragged


class Line(NamedTuple):
    """One line, with its baseline on y = 0."""

    shapes: tuple[Shape, ...]
    width: float
    links: tuple[tuple[float, float, str], ...]  # left, right and target


def _spans(content: Content) -> Sequence[Span]:
    return (Span(content),) if isinstance(content, str) else content


def _width(atoms: list[Atom]) -> float:
    if not atoms:
        return 0.0
    natural = sum([atom.space + atom.width for atom in atoms])
    return natural - atoms[0].space + indent_of(atoms[0]) - overhang_of(atoms[-1])


def _set_line(atoms: list[Atom], style: Style, left: float, tracking: float = 0.0) -> Line:
    """Neighbouring atoms in one face and style become one shape."""
    em = style.em
    shapes: list[Shape] = []
    links: list[tuple[float, float, str]] = []
    x = left / em + (indent_of(atoms[0]) - atoms[0].space if atoms else 0)
    pending: list[str] = []
    start, key = 0.0, (Span(""), "", False)

    def flush() -> None:
        if pending:
            span, face, wide = key
            colour = span.colour or style.colour
            shapes.append(Text(start * em, 0, "".join(pending), face, style.size, colour, tracking * em * wide))
            pending.clear()

    for text, span, runs, width, space, _, wide in atoms:
        x += space
        if span.link:
            joined = links.pop()[0] if links and links[-1][2] == span.link else x * em
            links.append((joined, (x + width) * em, span.link))
        if span.symbol or span.ruby:
            flush()
            shapes += _set_insert(text, span, style, (x + width / 2) * em)
        else:
            offset = x
            for run, face, run_width in runs:
                # A space joins the run only in the face that it was measured in.
                if not pending or key != (span, face, wide) or (space and (wide or face != style.faces(span)[0])):
                    flush()
                    start, key = offset, (span, face, wide)
                elif space:
                    pending.append(" ")
                pending.append(run)
                offset, space = offset + run_width, 0.0
        x += width + tracking * wide
    flush()
    return Line(tuple(shapes), x * em - left, tuple(links))


def _set_insert(text: str, span: Span, style: Style, centre: float) -> list[Shape]:
    """A symbol, or a word with its ruby."""
    em = style.em
    if span.symbol:
        drawing = style.symbol(span.symbol)
        return [drawing.centred(centre, -(_MIDDLE + 0.02) * em, SYMBOL_HEIGHT * em / drawing.height)]
    shapes: list[Shape] = []
    for words, scale, y in ((text, 1.0, 0.0), (span.ruby, RUBY_SIZE, -1.0 * em)):
        runs, width = measure(words, style.faces(span))
        x = centre - width * em * scale / 2
        for run, face, run_width in runs:
            shapes.append(Text(x, y, run, face, style.size * scale, span.colour or style.colour))
            x += run_width * em * scale
    return shapes


def set_lines(content: Content, style: Style, width: float, align: Align = "left") -> list[Line]:
    """A paragraph's lines. Japanese is justified and other text is ragged. Raises `Fault`."""
    lines = []
    for atoms, last in break_lines(_spans(content), style, width, hyphens=align == "left" and not style.bold):
        tracking = left = 0.0
        if align != "left":
            left = (width - _width(atoms) * style.em) * _SHARE[align]
        elif not last and style.language == "ja" and (gaps := sum([atom.wide for atom in atoms[:-1]])):
            tracking = (width / style.em - _width(atoms)) / gaps
        lines.append(_set_line(atoms, style, left, tracking if tracking <= _MOST_TRACKING else 0.0))
    return lines


def baseline(style: Style) -> float:
    """How far the baseline lies below the top of a line."""
    return style.line_height / 2 + _MIDDLE * style.em


def text_block(content: Content, style: Style, width: float, align: Align = "left") -> Drawing:
    """A paragraph as a drawing of that width. Raises `Fault` for a missing glyph or a word that cannot fit."""
    lines = set_lines(content, style, width, align)
    top, step = baseline(style), style.line_height
    shapes = tuple(moved(line.shapes, 0, top + index * step) for index, line in enumerate(lines))
    return Drawing(width, step * len(lines), shapes)


def fit_text(
    content: Content, style: Style, width: float, height: float, align: Align = "left", floor: float = LEGIBLE
) -> Drawing:
    """A paragraph at the largest size, from the style's down to `floor`, that fits a box. Raises `Fault`."""
    size = style.size
    while True:
        try:
            block = text_block(content, style._replace(size=size), width, align)
            if block.height <= height + 1e-6:
                return block
        except Fault as fault:
            if fault.code != "overflow":
                raise
        if size <= floor:
            text = plain(_spans(content))
            shown = text if len(text) <= 40 else text[:40] + "…"
            raise Fault("overflow", f"'{shown}' does not fit {width:.0f} x {height:.0f} mm, even at {floor:g} pt")
        size = max(floor, size - max(0.5, round(size / 16)))


def text_width(content: Content, style: Style) -> float:
    """The width of text set on one line."""
    return _width(atoms_of(_spans(content), style)) * style.em


def label(content: Content, x: float, y: float, style: Style, align: Align = "left", turn: float = 0) -> Group:
    """One line whose middle lies at height `y`, and whose left end, centre or right end is at `x`.

    Nothing stops a label from running over its neighbours: use `fit_text` for words that a user can change.
    """
    atoms = atoms_of(_spans(content), style)
    line = _set_line(atoms, style, -_width(atoms) * style.em * _SHARE[align])
    rise = (0.37 if style.language == "ja" else _MIDDLE) * style.em
    return moved([moved(line.shapes, 0, rise)], x, y, turn=turn) if turn else moved(line.shapes, x, y + rise)
