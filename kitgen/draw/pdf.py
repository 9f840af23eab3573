"""Writing pages as a PDF. The same pages give the same bytes."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, Literal, TypeAlias

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFString
from reportlab.pdfgen.canvas import Canvas

from kitgen.draw.fonts import Face
from kitgen.draw.page import Box, Link, Page
from kitgen.draw.pdf_art import PdfArt
from kitgen.draw.pdf_fonts import EmbeddedFont
from kitgen.draw.pdf_objects import Objects, Resource, colour_operator, plain_stream
from kitgen.draw.pdf_tags import Structure
from kitgen.draw.shapes import (
    PT,
    Artwork,
    Circle,
    Drawing,
    Gradient,
    Group,
    Matrix,
    Paint,
    Path,
    Rect,
    Shape,
    Stamp,
    Text,
    outline,
)
from kitgen.draw.tags import Tag
from kitgen.draw.theme import Theme

rl_config.useA85 = 0

Duplex: TypeAlias = Literal["none", "long", "short"]

_DUPLEX = {"none": "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_VERBS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


def write_pdf(pages: Iterable[Page], title: str, language: str, duplex: Duplex | None = None) -> bytes:
    return b"".join(stream_pdf(pages, title, language, duplex))


def stream_pdf(
    pages: Iterable[Page],
    title: str,
    language: str,
    duplex: Duplex | None = None,
    max_dpi: float | None = None,
    *,
    tagged: bool = False,
) -> Iterator[bytes]:
    """A PDF that asks its viewer to print at true size, in pieces that hold one picture at most.

    Pages are used one at a time, so they may be generated. With `max_dpi`, pictures are made small. In a `tagged`
    file, whatever has no tag is passed over by those who have it read aloud.
    """
    writer = _Writer(language, max_dpi, tagged)
    canvas = writer.canvas
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("kitgen")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if duplex:
        canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
    for page in pages:
        writer.add_page(page)
    if writer.structure:
        writer.structure.finish(canvas._doc.Catalog, title)
    return writer.finish()


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        # The usual preamble selects Helvetica, which would be listed in the file without being embedded.
        self._preamble = ""


class _Writer:
    def __init__(self, language: str, max_dpi: float | None, tagged: bool) -> None:
        self.canvas: Any = _Canvas(None, invariant=1, pageCompression=1, lang=language, pdfVersion=(1, 7))
        self.theme = Theme()
        self.outline_level = -1
        self.fonts: dict[Face, EmbeddedFont] = {}
        self.objects = Objects(self.canvas._doc)
        self.forms: dict[tuple[Drawing, Theme], Resource] = {}
        # Hashing a drawing walks all of it, so one that was seen before is recognised by identity.
        self.seen: dict[tuple[int, Theme], tuple[Drawing, Resource]] = {}
        self.art = PdfArt(self.objects, max_dpi)
        self.structure = Structure(self.objects) if tagged else None
        self.operators: list[str] = []
        self.used: set[Resource] = set()  # by those operators

    def add_page(self, page: Page) -> None:
        canvas = self.canvas
        self.theme = page.theme

        def in_points(box: Box) -> tuple[float, ...]:
            x, y, width, height = box
            return tuple(round(v / PT, 3) for v in (x, page.height - y - height, x + width, page.height - y))

        canvas.setPageSize((page.width / PT, page.height / PT))
        canvas.setTrimBox(page.trim and in_points(page.trim))
        canvas.setBleedBox(page.bleed and in_points(page.bleed))
        for anchor in page.anchors:
            canvas.bookmarkPage(anchor.name, fit="XYZ", left=0, top=round((page.height - anchor.y) / PT, 2))
            if anchor.title:
                self.outline_level = min(anchor.level, self.outline_level + 1)  # an outline cannot skip a level
                canvas.addOutlineEntry(anchor.title, anchor.name, self.outline_level, closed=True)
        self.operators.append(f"{1 / PT:.6f} 0 0 {-1 / PT:.6f} 0 {page.height / PT:.4f} cm")
        if self.structure:
            for stretch in self.structure.stretches(page.shapes):
                self.operators.append(stretch.opening)
                self.add_shapes(stretch.shapes)
                self.operators.append("EMC")
        else:
            self.add_shapes(page.shapes)
        for link in page.links:
            self.add_link(link, in_points(link.box))
        self.art.measure(page.shapes)
        self.end_page()

    def add_link(self, link: Link, box: tuple[float, ...]) -> None:
        entries = {"Type": b"/Annot", "Subtype": b"/Link", "Border": b"[0 0 0]", "Rect": b"[%g %g %g %g]" % box}
        annotation = PDFDictionary(entries)
        if link.target.startswith("#"):
            annotation["Dest"] = self.canvas._bookmarkReference(link.target[1:])
        else:
            annotation["A"] = PDFDictionary({"S": b"/URI", "URI": PDFString(link.target)})
        if self.structure:
            self.structure.add_link(annotation, link.tag or Tag("Link", link.target))
        self.canvas._annotationrefs.append(self.canvas._doc.Reference(annotation))

    def end_page(self) -> None:
        """Compress the page at once, so that its text is not held."""
        self.canvas.showPage()
        page = self.canvas._doc.Pages.pages[-1]
        page.Resources, page.Trans, page.Rotate = self.objects.listed(self.used), None, None
        page.MediaBox = b"[0 0 %.4f %.4f]" % (page.pagewidth, page.pageheight)
        page.Contents, page.stream = plain_stream("\n".join(self.operators).encode()), None
        self.operators, self.used = [], set()
        if self.structure:
            self.structure.add_page(page)

    def apart(self, shapes: Iterable[Shape]) -> tuple[str, set[Resource]]:
        """The shapes' operators and what they use, for a form."""
        outer = self.operators, self.used
        self.operators, self.used = [], set()
        self.add_shapes(shapes)
        inner = "\n".join(self.operators), self.used
        self.operators, self.used = outer
        return inner

    def use(self, resource: Resource) -> str:
        self.used.add(resource)
        return f"/{resource.name}"

    def add_shapes(self, shapes: Iterable[Shape]) -> None:
        add = self.operators.append
        for shape in shapes:
            if type(shape) is Text:
                font = self.fonts.get(shape.face) or self.add_font(shape.face)
                start = _text_state(font.name, shape.size, shape.colour, shape.tracking, self.theme)
                add(f"{start} {shape.x:.3f} {shape.y:.3f} Tm {font.show(shape.text)} ET")
            elif type(shape) is Group:
                self.add_group(shape)
            elif type(shape) is Stamp:
                add(f"{_enter(shape.matrix)} {self.use(self.form(shape.drawing))} Do Q")
            elif type(shape) is Artwork:
                picture = self.use(self.art.resource(shape.file, self.theme))
                add(f"{_enter((shape.width, 0, 0, -shape.height, 0, shape.height))} {picture} Do Q")
            elif isinstance(shape, Rect | Circle | Path) and (traced := _trace(shape)):
                paint = shape.paint
                if isinstance(paint.fill, Gradient):
                    gradient = self.objects.gradient(paint.fill, self.theme)
                    add(f"q {traced} {'W*' if paint.even_odd else 'W'} n {self.use(gradient)} Do Q")
                state, finish = _paint_state(paint, self.theme)
                add(f"{state} {traced} {finish}")

    def add_group(self, group: Group) -> None:
        add, outer = self.operators.append, self.theme
        add(_enter(group.matrix))
        if group.clip:
            add(_trace(group.clip) + " W n")
        if group.accent:
            self.theme = outer._replace(accent=outer.hex(group.accent))
        if group.opacity < 1:
            layer = self.objects.layer(*self.apart(group.shapes))
            add(f"{self.use(self.objects.opacity(group.opacity))} gs {self.use(layer)} Do")
        else:
            self.add_shapes(group.shapes)
        self.theme = outer
        add("Q")

    def add_font(self, face: Face) -> EmbeddedFont:
        self.fonts[face] = EmbeddedFont(face, f"T{len(self.fonts)}")
        return self.fonts[face]

    def form(self, drawing: Drawing) -> Resource:
        key = (id(drawing), self.theme)
        if key not in self.seen:
            form = self.forms.get((drawing, self.theme))
            if form is None:
                # A form is clipped to its box, and strokes and bleed reach past a drawing's own.
                margin = max(drawing.width, drawing.height, 10)
                box = (-margin, -margin, drawing.width + margin, drawing.height + margin)
                form = self.forms[drawing, self.theme] = self.objects.form(*self.apart(drawing.shapes), box)
            self.seen[key] = drawing, form
        return self.seen[key][1]

    def finish(self) -> Iterator[bytes]:
        document = self.canvas._doc
        for font in self.fonts.values():
            document.idToObject["BasicFonts"].dict[font.name] = font.embed(document)
        document.info.invariant = True
        document.info.digest(document.signature)
        document.Outlines.prepare(document, self.canvas)
        if document.Outlines.ready < 0:
            document.Catalog.Outlines = None
        return self.objects.written()


@lru_cache(maxsize=4096)
def _enter(matrix: Matrix) -> str:
    if matrix[:4] == (1, 0, 0, 1):
        return f"q 1 0 0 1 {matrix[4]:.3f} {matrix[5]:.3f} cm"
    return "q {:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*matrix)


@lru_cache(maxsize=4096, typed=True)
def _trace(shape: Rect | Circle | Path) -> str:
    if isinstance(shape, Rect) and not shape.radius:
        return f"{shape.x:.3f} {shape.y:.3f} {shape.width:.3f} {shape.height:.3f} re"
    return " ".join([_VERBS[verb] % numbers for verb, numbers in outline(shape)])


@lru_cache(maxsize=4096)
def _text_state(font: str, size: float, colour: str, tracking: float, theme: Theme) -> str:
    return f"{colour_operator(colour, theme, 'rg')} BT /{font} {size * PT:.4f} Tf {tracking:.3f} Tc 1 0 0 -1"


@cache
def _paint_state(paint: Paint, theme: Theme) -> tuple[str, str]:
    """The operators before an outline, and the one that paints it."""
    state = [colour_operator(paint.fill, theme, "rg")] if isinstance(paint.fill, str) else []
    if paint.stroke:
        dash = " ".join(f"{length:.3f}" for length in paint.dash)
        line = f"{paint.width:.3f} w {_CAPS[paint.cap]} J {_JOINS[paint.join]} j 4 M [{dash}] 0 d"
        state += [colour_operator(paint.stroke, theme, "RG"), line]
    if not isinstance(paint.fill, str):
        return " ".join(state), "S" if paint.stroke else "n"
    finish = "B" if paint.stroke else "f"
    return " ".join(state), f"{finish}*" if paint.even_odd else finish
