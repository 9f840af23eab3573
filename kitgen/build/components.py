"""The files that a list of parts is printed from."""

from collections.abc import Callable, Iterator, Sequence

from kitgen.draw.page import PAPERS, Page
from kitgen.draw.shapes import Group, Paint, Rect, Shape, line, moved
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context
from kitgen.parts.part import Part
from kitgen.parts.printing import Printing


def component_files(
    parts: Sequence[Part], context: Context, theme: Theme, title: str, stem: str, printing: Printing
) -> Iterator[tuple[str, Callable[[], bytes]]]:
    def content() -> bytes:
        from kitgen.draw.pdf import write_pdf

        width, height = PAPERS[printing.paper]
        pages = []
        for part in parts:
            w, h = part.front.width, part.front.height
            outline = part.outline or Rect(0, 0, w, h, Paint())
            cut = Paint(None, "ink", 0.2)
            lines: list[Shape] = [shape._replace(paint=cut) for shape in (outline, *part.slits)]
            lines += [line(*fold.start, *fold.end, cut._replace(dash=(2, 1))) for fold in part.folds]
            across, down = max(1, int((width - 12) // w)), max(1, int((height - 12) // h))
            for face in filter(None, (part.front, part.back)):
                shapes = [
                    moved([Group(face.shapes, clip=outline), *lines], 6 + n % across * w, 6 + n // across * h)
                    for n in range(min(part.count, across * down))
                ]
                pages.append(Page(max(width, w + 12), max(height, h + 12), tuple(shapes), theme))
        return write_pdf(pages, title, context.language)

    if parts:
        yield f"{stem}.pdf", content
