"""A tagged PDF's structure, as PDF/UA-1 asks: what each piece of a page is, and in what order it is read."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import count, groupby
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFObject, PDFStream

from kitgen.draw.pdf_objects import Objects, RawObject
from kitgen.draw.shapes import Group, Shape, Text
from kitgen.draw.tags import ARTIFACT, LEAF, Tag
from kitgen.frozen import Frozen

_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""
_ARTIFACT = "/Artifact BMC"
_HEADINGS = {f"H{level}": level for level in range(1, 7)}

ReadingPlace = tuple[int, int]  # in the order of reading: the leaf, and a count that only grows


def _string(text: str) -> bytes:
    return b"<feff%b>" % text.encode("utf-16-be").hex().encode()


class _Content(Frozen):
    """A marked stretch of a page, by its number there, or else a link's annotation."""

    place: ReadingPlace
    page: int
    number: int
    annotation: bytes = b""


class _Element(PDFObject):  # type: ignore[misc]
    def __init__(self, tag: Tag, place: ReadingPlace, page: int) -> None:
        self.tag, self.place, self.page = tag, place, page
        self.parts: list[_Element | _Content] = []
        self.reference = self.body = b""

    def format(self, document: Any) -> bytes:
        return self.body


class Structure:
    """Give it each page's shapes and then its links, and then the page itself."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._root = _Element(Tag("Document"), (0, 0), 0)
        self._shared: dict[object, _Element] = {}
        self._pages: list[bytes] = []
        self._marked: list[_Element] = []  # the owner of each stretch of this page
        self._owners: list[_Element | list[_Element]] = []  # of each link, and of each page's stretches
        self._leaf, self._count, self._heading = 0, count(), 0

    def stretches(self, shapes: Iterable[Shape]) -> Iterator[tuple[str, Group]]:
        """A page's shapes in stretches, each with the operator that opens it."""
        return self._stretches(shapes, 0, 0, self._root)

    def _stretches(self, shapes: Iterable[Shape], x: float, y: float, owner: _Element) -> Iterator[tuple[str, Group]]:
        for kind, run in groupby(shapes, _kind):
            if kind is not Group:
                is_read = kind is Text and owner is not self._root
                yield self._mark(owner) if is_read else _ARTIFACT, Group(tuple(run), (1, 0, 0, 1, x, y))
                continue
            for group in run:
                assert isinstance(group, Group)
                inner, (a, b, c, d, left, top), tag = owner, group.matrix, group.tag
                if tag and tag.role == LEAF:
                    self._leaf = int(tag.text)
                elif tag and tag != ARTIFACT:
                    inner = self._element(tag, owner)
                if tag and (tag.role == "Figure" or tag == ARTIFACT):
                    yield _ARTIFACT if inner is owner else self._mark(inner), Group((group,), (1, 0, 0, 1, x, y))
                elif (a, b, c, d) == (1, 0, 0, 1) and not (group.clip or group.accent or group.opacity < 1):
                    yield from self._stretches(group.shapes, x + left, y + top, inner)
                else:
                    placed = group._replace(matrix=(a, b, c, d, x + left, y + top))
                    for opening, stretch in self._stretches(group.shapes, 0, 0, inner):
                        yield opening, placed._replace(shapes=(stretch,))

    def _place(self) -> ReadingPlace:
        return self._leaf, next(self._count)

    def _element(self, tag: Tag, parent: _Element) -> _Element:
        if known := self._shared.get(tag.key):
            known.place = min(known.place, self._place())
            return known
        made = _Element(tag, self._place(), len(self._pages))
        parent.parts.append(made)
        if tag.key:
            self._shared[tag.key] = made
        return made

    def _mark(self, owner: _Element) -> str:
        number = len(self._marked)
        self._marked.append(owner)
        owner.parts.append(_Content(self._place(), len(self._pages), number))
        return f"/{owner.tag.role}<</MCID {number}>>BDC"

    def add_link(self, annotation: Any, tag: Tag) -> None:
        owner = self._element(tag, self._root)
        annotation["StructParent"], annotation["Contents"] = len(self._owners), _string(tag.text)
        owner.parts.append(_Content(self._place(), len(self._pages), 0, self._objects.reference(annotation)))
        self._owners.append(owner)

    def add_page(self, page: Any) -> None:
        page.__Defaults__ = {**page.__Defaults__, "StructParents": len(self._owners), "Tabs": b"/S"}
        self._owners.append(self._marked)
        self._pages.append(self._objects.reference(page))
        self._marked = []

    def finish(self, catalog: Any, title: str) -> None:
        catalog.StructTreeRoot = tree = PDFDictionary({"Type": b"/StructTreeRoot"})
        tree["K"] = self._write(self._root, self._objects.reference(tree))
        owners = [
            b"%d [%b]" % (number, b" ".join(element.reference for element in owner))
            if isinstance(owner, list)
            else b"%d %b" % (number, owner.reference)
            for number, owner in enumerate(self._owners)
        ]
        tree["ParentTree"] = self._objects.reference(RawObject(b"<</Nums[%b]>>" % b"\n".join(owners), None))
        catalog.MarkInfo = PDFDictionary({"Marked": b"true"})
        about = PDFDictionary({"Type": b"/Metadata", "Subtype": b"/XML"})
        catalog.Metadata = PDFStream(about, _METADATA.format(escape(title)).encode(), filters=[])

    def _write(self, element: _Element, parent: bytes) -> bytes:
        """Give an element and its parts their objects, and return its reference."""
        element.reference, tag = self._objects.reference(element), element.tag
        role = tag.role
        if role in _HEADINGS:  # which may not skip a level
            self._heading = min(_HEADINGS[role], self._heading + 1)
            role = f"H{self._heading}"
        parts = []
        for part in sorted(element.parts, key=lambda part: part.place):
            if isinstance(part, _Element):
                parts.append(self._write(part, element.reference))
            elif part.annotation:
                parts.append(b"<</Type/OBJR/Obj %b/Pg %b>>" % (part.annotation, self._pages[part.page]))
            elif part.page == element.page:
                parts.append(b"%d" % part.number)
            else:
                parts.append(b"<</Type/MCR/MCID %d/Pg %b>>" % (part.number, self._pages[part.page]))
        entries = [b"/S/%b/P %b/Pg %b/K[%b]" % (role.encode(), parent, self._pages[element.page], b" ".join(parts))]
        if role == "Figure":
            entries.append(b"/Alt" + _string(tag.text))
        if role == "TH":
            entries.append(b"/A<</O/Table/Scope/Column>>")
        if tag.language:
            entries.append(b"/Lang" + _string(tag.language))
        element.body = b"<</Type/StructElem%b>>" % b"".join(entries)
        return element.reference


def _kind(shape: Shape) -> type | None:
    return type(shape) if type(shape) is Group or type(shape) is Text else None
