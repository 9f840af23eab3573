"""A tagged PDF's structure, as PDF/UA-1 asks: what each piece of a page is, and in what order it is read."""

from collections.abc import Iterable
from html import escape
from itertools import count
from operator import attrgetter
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
_WHOLE = ("Figure", ARTIFACT.role)  # whatever is inside these has no structure of its own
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


class Stretch(Frozen):
    owner: _Element
    opening: str  # the operator that marks it
    shapes: list[Shape]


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

    def stretches(self, shapes: Iterable[Shape]) -> list[Stretch]:
        """A page's shapes in stretches, each of which belongs to one element or to none."""
        stretches: list[Stretch] = []
        self._gather(shapes, 0, 0, self._root, stretches)
        return stretches

    def _gather(self, shapes: Iterable[Shape], x: float, y: float, owner: _Element, into: list[Stretch]) -> None:
        """The shapes are moved by `x` and `y`, which saves a group for each line of text."""
        for shape in shapes:
            if type(shape) is Text:
                self._add(shape._replace(x=shape.x + x, y=shape.y + y), owner, into)
            elif type(shape) is not Group:
                self._add(Group((shape,), (1, 0, 0, 1, x, y)), self._root, into)
            elif shape.tag and shape.tag.role in _WHOLE:
                reader = self._root if shape.tag == ARTIFACT else self._element(shape.tag, owner)
                self._add(Group((shape,), (1, 0, 0, 1, x, y)), reader, into)
            else:
                inner = self._opened(shape.tag, owner) if shape.tag else owner
                a, b, c, d, left, top = shape.matrix
                if (a, b, c, d) == (1, 0, 0, 1) and not (shape.clip or shape.accent or shape.opacity < 1):
                    self._gather(shape.shapes, x + left, y + top, inner, into)
                else:
                    self._gather_apart(shape._replace(matrix=(a, b, c, d, x + left, y + top)), inner, into)

    def _gather_apart(self, group: Group, owner: _Element, into: list[Stretch]) -> None:
        """Each stretch inside a group that scales, clips or colours its shapes gets a copy of that group."""
        inside: list[Stretch] = []
        self._gather(group.shapes, 0, 0, owner, inside)
        into += [stretch._replace(shapes=[group._replace(shapes=tuple(stretch.shapes))]) for stretch in inside]

    def _add(self, shape: Shape, owner: _Element, into: list[Stretch]) -> None:
        """What belongs to the root is not read out."""
        if not into or into[-1].owner is not owner:
            into.append(Stretch(owner, _ARTIFACT if owner is self._root else self._mark(owner), []))
        into[-1].shapes.append(shape)

    def _opened(self, tag: Tag, parent: _Element) -> _Element:
        """The owner of what a group with that tag holds."""
        if tag.role == LEAF:
            self._leaf = int(tag.text)
            return parent
        return self._element(tag, parent)

    def _place(self) -> ReadingPlace:
        return self._leaf, next(self._count)

    def _element(self, tag: Tag, parent: _Element) -> _Element:
        if known := self._shared.get(tag.key):
            if self._leaf < known.place[0]:
                known.place = self._place()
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
        for part in sorted(element.parts, key=attrgetter("place")):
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
