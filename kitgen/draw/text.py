"""Setting text as shapes: paragraphs, labels, and text that shrinks to fit."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal, TypeAlias

from kitgen.draw.atoms import RUBY_SIZE, SYMBOL_HEIGHT, Atom, Style, atoms_of, measure
from kitgen.draw.breaking import break_lines, lead_of, width_of
from kitgen.draw.fonts import EM
from kitgen.draw.scripts import is_wide
from kitgen.draw.shapes import PT, Drawing, Group, Shape, Text, moved, transform
from kitgen.draw.tags import Tag
from kitgen.frozen import Frozen
from kitgen.problems import Fault
from kitgen.spans import Span, plain

__all__ = ["Align", "Style", "TextLine", "fit_text", "label", "set_lines", "text_block", "text_width"]

Align: TypeAlias = Literal["left", "centre", "right"]
Content: TypeAlias = str | Sequence[Span]  # a string is set as it is, with no markup
LEGIBLE = 8  # points: the least size for anything but ruby
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_MOST_TRACKING = 0.2  # in ems; a line that needs more stays ragged


_advance, _piece, _run, _wide = map(itemgetter, range(4))  # of an atom
LinkSpan: TypeAlias = tuple[float, float, str]  # left, right and target


class TextLine(Frozen):
    """One line, with its baseline on y = 0."""

    shapes: tuple[Shape, ...]
    links: tuple[LinkSpan, ...]


def _spans(content: Content) -> Sequence[Span]:
    return (Span(content),) if isinstance(content, str) else content


def _set_whole(atoms: list[Atom], style: Style, x: float, y: float, tracking: float) -> Text | None:
    """A line as one shape, if it is one run with no link. Most are, and this is much quicker."""
    run = atoms[0].run if atoms else None
    if not run or list(map(_run, atoms)).count(run) < len(atoms):
        return None
    font, face, wide = run
    if font.link:
        return None
    text, colour = "".join(map(_piece, atoms)), font.colour or style.colour
    if wide:
        em = style.em
        return Text(x - lead_of(atoms[0]) * em, y, text, face, style.size, colour, tracking * em)
    return Text(x, y, text.lstrip(" "), face, style.size, colour)


def _set_line(
    atoms: list[Atom], style: Style, x: float, y: float, tracking: float, shapes: list[Shape], links: list[LinkSpan]
) -> None:
    """Add a line's shapes and links. `tracking`, in ems, follows each wide character."""
    size, colour = style.size, style.colour
    em, already = size * PT, len(shapes)
    x -= lead_of(atoms[0]) * em if atoms else 0
    for run, members in groupby(atoms, _run):
        for group in [list(members)] if run else [[atom] for atom in members]:
            first = group[0]
            before, start, font = x, x + first.space * em, first.font
            spread = tracking * em if first.wide else 0.0
            x += sum(map(_advance, group)) * em + spread * len(group)
            # Inside a line a space is always a glyph, since viewers that guess it from the gap often guess wrong.
            spaced = first.space > 0 and len(shapes) > already
            if run:
                text = "".join(map(_piece, group))
                left, text = (before, text) if spaced else (start, text.lstrip(" "))
                shapes.append(Text(left, y, text, run[1], size, font.colour or colour, spread))
            else:
                shapes += _set_alone(first, style, (start + x - spread) / 2, y, spaced)
            if font.link:
                joins = links and links[-1][2] == font.link and start - links[-1][1] < em
                links.append((links.pop()[0] if joins else start, x, font.link))


def _set_alone(atom: Atom, style: Style, centre: float, y: float, spaced: bool) -> list[Shape]:
    """A symbol, a word with its ruby, or a word that needs several faces."""
    em, insert = style.em, atom.insert or Span("")
    if insert.symbol:
        drawing = style.symbol(insert.symbol)
        stamp = drawing.centred(0, y - (style.middle + 0.02) * em, SYMBOL_HEIGHT * em / drawing.height)
        return [Group((stamp,), transform(centre), tag=Tag("Figure", insert.text))]

    def centred(words: str, middle: float, y: float, scale: float, spaced: bool) -> list[Shape]:
        runs, width = measure(words, atom.font.faces)
        x = middle - width * em * scale / 2
        shapes: list[Shape] = []
        for run, face, run_width in runs:
            left, text = (x - face.space / EM * em, " " + run) if spaced and not shapes else (x, run)
            shapes.append(Text(left, y, text, face, style.size * scale, atom.font.colour or style.colour))
            x += run_width * em * scale
        return shapes

    if not insert.ruby:
        return centred(atom.text.strip("\n"), centre, y, 1, spaced)
    base = Group(tuple(centred(atom.text, 0, y, 1, spaced)), tag=Tag("RB"))
    reading = Group(tuple(centred(insert.ruby, 0, y - em, RUBY_SIZE, False)), tag=Tag("RT"))
    return [Group((base, reading), transform(centre), tag=Tag("Ruby"))]


def _aligned(
    atoms: list[Atom], style: Style, width: float, align: Align, hyphens: bool
) -> list[tuple[list[Atom], float, float]]:
    """Each line's atoms, where it starts, and its tracking. Only Japanese and Chinese are justified."""
    em = style.size * PT
    lines = break_lines(atoms, width / em, style.language if hyphens else "", align != "left" or style.bold)
    if align != "left":
        return [(line, (width - width_of(line) * em) * _SHARE[align], 0.0) for line, _ in lines]
    if not is_wide(style.language):
        return [(line, 0.0, 0.0) for line, _ in lines]
    return [(line, 0.0, 0.0 if last else _tracking(line, width / em)) for line, last in lines]


def _tracking(line: list[Atom], room: float) -> float:
    """What must follow each wide character for the line to fill its room, or nothing if that would be too much."""
    gaps = sum(map(_wide, line[:-1]))
    tracking = (room - width_of(line)) / gaps if gaps else 0.0
    return tracking if tracking <= _MOST_TRACKING else 0.0


def set_lines(content: Content, style: Style, width: float, align: Align = "left") -> Sequence[TextLine]:
    """A paragraph's lines. Raises `Fault`."""
    return _lines(tuple(_spans(content)), style, width, align)


@lru_cache(maxsize=8192)  # a rules sheet is tried many ways, and an anthology sets each rulebook again
def _lines(spans: Sequence[Span], style: Style, width: float, align: Align) -> Sequence[TextLine]:
    lines = []
    for atoms, left, tracking in _aligned(atoms_of(spans, style), style, width, align, True):
        if whole := _set_whole(atoms, style, left, 0, tracking):
            lines.append(TextLine((whole,), ()))
            continue
        shapes: list[Shape] = []
        links: list[LinkSpan] = []
        _set_line(atoms, style, left, 0, tracking, shapes, links)
        lines.append(TextLine(tuple(shapes), tuple(links)))
    return lines


def baseline(style: Style) -> float:
    """How far the baseline lies below the top of a line."""
    return style.line_height / 2 + style.middle * style.em


def _block(lines: list[tuple[list[Atom], float, float]], style: Style, width: float) -> Drawing:
    y, step = baseline(style), style.line_height
    shapes: list[Shape] = []
    for atoms, left, tracking in lines:
        if whole := _set_whole(atoms, style, left, y, tracking):
            shapes.append(whole)
        else:
            _set_line(atoms, style, left, y, tracking, shapes, [])
        y += step
    return Drawing(width, step * len(lines), tuple(shapes))


def text_block(content: Content, style: Style, width: float, align: Align = "left") -> Drawing:
    """A paragraph as a drawing of that width. Raises `Fault` for a missing glyph or a word that cannot fit."""
    return _block(_aligned(atoms_of(_spans(content), style), style, width, align, True), style, width)


def fit_text(
    content: Content, style: Style, width: float, height: float, align: Align = "left", floor: float = LEGIBLE
) -> Drawing:
    """A paragraph at the largest size, from the style's down to `floor`, that fits a box. Raises `Fault`.

    Words are hyphenated only as a last resort.
    """
    atoms, hyphens = atoms_of(_spans(content), style), False
    while True:
        try:
            lines = _aligned(atoms, style, width, align, hyphens)
            if len(lines) * style.line_height <= height + 1e-6:
                return _block(lines, style, width)
        except Fault:
            pass  # a word is too wide at this size
        if hyphens:
            text = plain(_spans(content))
            shown = text if len(text) <= 40 else text[:40] + "…"
            raise Fault("overflow", f"'{shown}' does not fit {width:.0f} x {height:.0f} mm, even at {style.size:g} pt")
        hyphens = style.size <= floor
        if not hyphens:
            style = style._replace(size=max(floor, style.size - max(0.5, round(style.size / 16))))


def text_width(content: Content, style: Style) -> float:
    """The width of text set on one line."""
    return width_of(atoms_of(_spans(content), style)) * style.em


def label(content: Content, x: float, y: float, style: Style, align: Align = "left", turn: float = 0) -> Group:
    """One line whose middle lies at height `y`, and whose left end, centre or right end is at `x`.

    Nothing stops a label from running over its neighbours: use `fit_text` for words that a user can change.
    """
    if isinstance(content, str):  # such as a coordinate, which recurs in figure after figure
        return moved(_plain_label(content, style._replace(symbols=None), align), x, y, turn=turn)
    return moved(_label(content, style, align), x, y, turn=turn)


def _label(content: Content, style: Style, align: Align) -> tuple[Shape, ...]:
    atoms = atoms_of(_spans(content), style)
    left, rise = (
        -width_of(atoms) * style.em * _SHARE[align],
        (0.37 if is_wide(style.language) else style.middle) * style.em,
    )
    shapes: list[Shape] = []
    _set_line(atoms, style, left, rise, 0.0, shapes, [])
    return tuple(shapes)


_plain_label = lru_cache(maxsize=4096)(_label)
