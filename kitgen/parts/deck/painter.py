"""Drawing one side of each card from its row."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from kitgen.draw.shapes import Drawing, Group, Paint, Rect, Shape, Stamp, moved
from kitgen.draw.text import Style, fit_text
from kitgen.draw.theme import ROLES
from kitgen.paint.context import Context
from kitgen.parts.deck.layout import Region, Side
from kitgen.problems import Fault, suggestion
from kitgen.source.table import column_name
from kitgen.source.typed import folded

Cells = Mapping[str, str]
_COLUMN = re.compile(r"\$\{([^{}]{1,100})\}")
_HEX = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})")
_DROP = {"top": 0.0, "middle": 0.5, "bottom": 1.0}


def _text_of(name: str, region: Region) -> str | None:
    """A text that is given by language comes as all its forms, until `Side.in_language` has chosen one."""
    if region.text is None:
        return None if region.art is not None or region.fill or region.stroke else f"${{{name}}}"
    return region.text if isinstance(region.text, str) else " ".join(region.text.values())


def columns_of_region(name: str, region: Region) -> list[str]:
    templates = (_text_of(name, region), region.art, region.fill, region.stroke, region.colour)
    named = [found for template in templates for found in _COLUMN.findall(template or "")]
    return [column_name(column) for column in (*named, *filter(None, [region.when]))]


def columns_of(side: Side) -> list[str]:
    """The columns that a side reads."""
    used = [column for name, region in side.regions.items() for column in columns_of_region(name, region)]
    return list(dict.fromkeys([*used, *map(column_name, _COLUMN.findall(side.background))]))


def _filler(template: str) -> Callable[[Cells], str]:
    parts = _COLUMN.split(template)
    columns = [column_name(name) for name in parts[1::2]]
    if len(parts) == 3 and not (parts[0] or parts[2]):
        return lambda cells: cells[columns[0]]
    return lambda cells: (
        parts[0] + "".join(cells[name] + after for name, after in zip(columns, parts[2::2], strict=True))
    )


def read_colour(text: str) -> str | None:
    """A palette name or a hexadecimal colour; nothing for an empty text. Raises `Fault`."""
    colour = folded(text).replace("gray", "grey")
    if digits := _HEX.fullmatch(colour):
        return colour if len(digits[1]) == 6 else "#" + "".join(digit * 2 for digit in digits[1])
    if colour and colour not in ROLES:
        raise Fault(
            "value",
            f"'{text[:40]}' is neither a colour such as #27497a nor one of the palette{suggestion(colour, ROLES)}",
        )
    return colour or None


class SidePainter:
    """Regions that are the same on every card are drawn once and stamped."""

    def __init__(self, side: Side, width: float, height: float, context: Context, low_ink: bool) -> None:
        self.width, self.height, self.context = width, height, context
        self._background = _filler(side.background)
        self._low_ink = low_ink
        self._steps: list[Callable[[Cells], list[Shape]] | Stamp] = []
        for name, region in side.regions.items():
            draw = self._drawer(name, region)
            if columns_of_region(name, region):
                self._steps.append(draw)
                continue
            before = self._steps.pop() if self._steps and isinstance(self._steps[-1], Stamp) else None
            shapes = (*(before.drawing.shapes if isinstance(before, Stamp) else ()), *draw({}))
            self._steps.append(Drawing(width, height, shapes).centred(width / 2, height / 2))

    def paint(self, cells: Cells) -> tuple[Drawing, str]:
        """The side, and the colour at its edge. Raises `Fault`."""
        written = self._background(cells)
        ground = "white" if written == "white" else self._wash(read_colour(written)) or "white"
        shapes: list[Shape] = [] if ground == "white" else [Rect(0, 0, self.width, self.height, Paint(ground))]
        for step in self._steps:
            shapes += [step] if isinstance(step, Stamp) else step(cells)
        return Drawing(self.width, self.height, tuple(shapes)), ground

    def _wash(self, colour: str | None) -> str | None:
        return None if self._low_ink else colour

    def _drawer(self, name: str, region: Region) -> Callable[[Cells], list[Shape]]:
        x, y, width, height = region.box
        text = _text_of(name, region)
        if text is not None and (min(x, y) < 0 or x + width > self.width + 0.01 or y + height > self.height + 0.01):
            raise Fault("overflow", f"the text region '{name}' runs off the {self.width:g} x {self.height:g} mm card")
        layers = [self._box(region)] if region.fill or region.stroke else []
        if region.art is not None:
            layers.append(partial(self._art, region, _filler(region.art), {}))
        if text is not None:
            layers.append(self._words(name, region, _filler(text)))
        condition = column_name(region.when)
        if len(layers) == 1 and not condition:
            return layers[0]
        return lambda cells: [shape for layer in layers if not condition or cells[condition] for shape in layer(cells)]

    def _box(self, region: Region) -> Callable[[Cells], list[Shape]]:
        fill, stroke, radius = _filler(region.fill), _filler(region.stroke), min(region.radius, min(region.box[2:]) / 2)

        def draw(cells: Cells) -> list[Shape]:
            inside, edge = read_colour(fill(cells)), read_colour(stroke(cells))
            # With little ink, a filled box keeps only its outline.
            return [
                Rect(*region.box, Paint(self._wash(inside), edge or (inside if self._low_ink else None), 0.35), radius)
            ]

        return draw

    def _art(
        self, region: Region, name_of: Callable[[Cells], str], placed: dict[str, list[Shape]], cells: Cells
    ) -> list[Shape]:
        name = name_of(cells)
        if name and name not in placed:
            x, y, width, height = region.box
            art = self.context.symbol(name)
            across, down = (art.height, art.width) if region.turn % 180 else (art.width, art.height)
            scale = (max if region.fit == "cover" else min)(width / across, height / down)
            stamp = art.centred(x + width / 2, y + height / 2, scale, region.turn)
            window = Rect(*region.box, Paint(), min(region.radius, width / 2, height / 2))
            placed[name] = [Group((stamp,), clip=window) if region.fit == "cover" else stamp]
        return placed.get(name, [])

    def _words(self, name: str, region: Region, text_of: Callable[[Cells], str]) -> Callable[[Cells], list[Shape]]:
        x, y, across, down = region.box
        width, height = (down, across) if region.turn % 180 else (across, down)
        padding = min(1.2, width / 8, height / 8) if region.fill or region.stroke else 0.0
        context, colour_of, styles = self.context, _filler(region.colour), dict[str, Style]()
        align, drop = "centre" if region.align == "center" else region.align, _DROP[region.valign]
        leading = 1.5 if context.language == "ja" else 1.22

        def draw(cells: Cells) -> list[Shape]:
            text, colour = text_of(cells), colour_of(cells)
            if not text:
                return []
            if colour not in styles:
                ink = "ink" if self._low_ink else read_colour(colour) or "ink"  # pale type needs the fill behind it
                styles[colour] = Style(
                    region.size, context.language, region.font, region.bold, region.italic, ink, leading, context.symbol
                )
            try:
                block = fit_text(
                    context.rich(text),
                    styles[colour],
                    width - 2 * padding,
                    height - 2 * padding,
                    align,
                    min(region.least, region.size),
                )
            except Fault as fault:
                raise Fault(fault.code, f"{name}: {fault.message}") from None
            top = padding + (height - 2 * padding - block.height) * drop
            if not region.turn:
                return [block.at(x + padding, y + top)]
            return [
                moved([block.at(padding - width / 2, top - height / 2)], x + across / 2, y + down / 2, turn=region.turn)
            ]

        return draw
