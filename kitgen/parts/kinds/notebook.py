"""A pocket book of four pages, printed on one side of a sheet and folded twice."""

from kitgen.draw.shapes import Drawing
from kitgen.parts.kinds.form import Copies, FormPage, FormPart, FormVariant
from kitgen.parts.montage import montage
from kitgen.parts.part import Fold, Part, PartSpec, Workshop

WIDTH, HEIGHT = 95.0, 125.0  # of a page
#: Each page's column and row on the sheet. The inside pages are upside down, and fold behind the covers.
_PLACES = (1, 1), (1, 0), (0, 0), (0, 1)


class Notebook(PartSpec, frozen=True, kw_only=True):
    pages: tuple[FormPage, FormPage, FormPage, FormPage]
    count: Copies = 1

    def _pages(self, shop: Workshop) -> list[Part]:
        faces = tuple(FormVariant(title=page.title, blocks=page.blocks) for page in self.pages)
        return FormPart(kind="form", name=self.name, size=(WIDTH, HEIGHT), variants=faces).make(shop)

    def make(self, shop: Workshop) -> list[Part]:
        shapes = tuple(
            page.front.centred((column + 0.5) * WIDTH, (row + 0.5) * HEIGHT, turn=0 if row else 180)
            for page, (column, row) in zip(self._pages(shop), _PLACES, strict=True)
        )
        folds = (
            Fold((0, HEIGHT), (2 * WIDTH, HEIGHT), "mountain"),
            Fold((WIDTH, 0), (WIDTH, HEIGHT), "valley"),
            Fold((WIDTH, HEIGHT), (WIDTH, 2 * HEIGHT), "mountain"),
        )
        front, assembly = Drawing(2 * WIDTH, 2 * HEIGHT, shapes), shop.context.word("assemble-notebook")
        return [Part(shop.plain(self.name), front, count=self.count, folds=folds, assembly=assembly)]

    def picture(self, shop: Workshop, parts: list[Part]) -> Drawing:
        return montage(self._pages(shop)[:2])


SPEC = Notebook
