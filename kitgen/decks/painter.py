"""Drawing one side of each card from its row."""

from kitgen.decks.bleed import Trim
from kitgen.decks.cells import Cells, columns_of_region, filler, listed, read_colour
from kitgen.decks.layout import CardSide, Region
from kitgen.decks.materials import Materials
from kitgen.decks.region import Layer, region_layer
from kitgen.draw.shapes import Drawing, Shape, Stamp


class SidePainter:
    """Regions that are the same on every card are drawn once and stamped. Raises `Fault`."""

    def __init__(self, side: CardSide, trim: Trim, materials: Materials) -> None:
        self.side, self.trim = side.in_language(materials.context.language), trim
        regions = list(self.side.regions.items())
        background = "white" if materials.ink == "low" else side.background
        self._edge = filler(background) if isinstance(background, str) and background != "white" else None
        if listed(background) != ("white",) and background:
            regions.insert(0, ("background", Region(box=(0, 0, trim.width, trim.height), fill=background)))
        self._steps: list[Layer | Stamp] = []
        fixed: list[Shape] = []
        for name, region in regions:
            draw = region_layer(name, region, trim, materials)
            if any(columns_of_region(name, region)):
                self._steps += [*self._stamped(fixed), draw]
                fixed = []
            else:
                fixed += draw({})
        self._steps += self._stamped(fixed)

    def _stamped(self, shapes: list[Shape]) -> list[Stamp]:
        width, height = self.trim[:2]
        return [Drawing(width, height, tuple(shapes)).centred(width / 2, height / 2)] if shapes else []

    def paint(self, cells: Cells) -> tuple[Drawing, str]:
        """The side, and the colour of its ground. Raises `Fault`."""
        shapes: list[Shape] = []
        for step in self._steps:
            shapes += [step] if isinstance(step, Stamp) else step(cells)
        ground = self._edge and read_colour(self._edge(cells))
        return Drawing(self.trim.width, self.trim.height, tuple(shapes)), ground or "white"
