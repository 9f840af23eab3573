"""A PDF's objects: the forms, gradients and profiles that its pages share, and the writing out of them all."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from isal import isal_zlib
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFObject, PDFObjectReference, PDFStream

from kitgen.draw.shapes import Gradient
from kitgen.draw.theme import Theme

_WORTH_COMPRESSING = 400  # bytes
_EVERYWHERE = (-10_000, -10_000, 10_000, 10_000)


class Resource(NamedTuple):
    """An object that operators call by name."""

    kind: str  # XObject, Shading or ExtGState
    name: str


class Later(PDFObject):  # type: ignore[misc]
    """An object that is made only when its turn comes to be written."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make

    def format(self, document: Any) -> Any:
        return self._make().format(document)


class RawObject(PDFObject):  # type: ignore[misc]
    """An object that is already in a PDF's syntax, but for its stream's length."""

    def __init__(self, body: bytes, stream: bytes | None) -> None:
        self._body, self._stream = body, stream

    def format(self, document: Any) -> bytes:
        if self._stream is None:
            return self._body
        return b"<< /Length %d %b\nstream\n%b\nendstream" % (len(self._stream), self._body[2:], self._stream)


def colour_operator(colour: str, theme: Theme, operator: str) -> str:
    """`operator` is `rg` to fill, or `RG` to stroke."""
    red, green, blue = theme.rgb(colour)
    if red == green == blue:  # so that a printer uses black ink alone
        return f"{red / 255:.3f} {'g' if operator == 'rg' else 'G'}"
    return f"{red / 255:.3f} {green / 255:.3f} {blue / 255:.3f} {operator}"


def stream(content: bytes, **entries: Any) -> Any:
    if len(content) > _WORTH_COMPRESSING:
        content, entries["Filter"] = isal_zlib.compress(content), b"/FlateDecode"
    return PDFStream(PDFDictionary(entries), content, filters=[])


def plain_stream(content: bytes, entries: bytes = b"") -> RawObject:
    """With its entries in a PDF's syntax. reportlab takes longer to write them than a small form takes to draw."""
    if len(content) > _WORTH_COMPRESSING:
        content, entries = isal_zlib.compress(content), entries + b"/Filter/FlateDecode"
    return RawObject(b"<<%b>>" % entries, content)


class Objects:
    """Adds each object to reportlab's document once."""

    def __init__(self, document: Any) -> None:
        self.document = document
        self._known: dict[object, Resource] = {}
        self._lists: dict[frozenset[Resource], bytes] = {}
        self._profiles: dict[bytes, Any] = {}

    def written(self) -> Iterator[bytes]:
        """The whole file, an object at a time. reportlab would gather them all first, and then copy them."""
        document = self.document
        root, info = document.Reference(document.Catalog), document.Reference(document.info)
        header = pdfdoc.PDFFile(document._pdfVersion).format(document)
        yield header
        offsets, length = {}, len(header)
        waiting = list(range(document.objectcounter, 0, -1))
        while waiting:
            number, known = waiting.pop(), document.objectcounter
            name = document.numberToId[number]
            chunk = b"%d 0 obj\n%b\nendobj\n" % (number, document.idToObject[name].format(document))
            document.idToObject[name] = None
            waiting += range(document.objectcounter, known, -1)  # those that it added, such as a picture's mask
            offsets[number], length = length, length + len(chunk)
            yield chunk
        yield b"xref\n0 %d\n0000000000 65535 f \n" % (len(offsets) + 1)
        yield b"".join(b"%010d 00000 n \n" % offsets[number] for number in sorted(offsets))
        yield pdfdoc.PDFTrailer(length, len(offsets) + 1, Root=root, Info=info, ID=document.ID()).format(document)

    def reference(self, pdf_object: Any) -> bytes:
        return self._reference_to(self.document.Reference(pdf_object).name)

    def _reference_to(self, name: str) -> bytes:
        return b"%d %d R" % tuple(self.document.idToObjectNumberAndVersion[name])

    def profile(self, profile: bytes, channels: int) -> Any:
        if profile not in self._profiles:
            self._profiles[profile] = self.document.Reference(stream(profile, N=channels))
        return self._profiles[profile]

    def add(self, kind: str, pdf_object: Any) -> Resource:
        return Resource(kind, self.document.Reference(pdf_object).name)

    def listed(self, used: Iterable[Resource]) -> bytes:
        """A reference to the resources of a page or form, which others that use the same things share."""
        key = frozenset(used)
        if key not in self._lists:
            entries = [b"/Font " + self._reference_to("BasicFonts")]
            for kind, resources in groupby(sorted(key), attrgetter("kind")):
                named = [b"/%b %b" % (name.encode(), self._reference_to(name)) for _, name in resources]
                entries.append(b"/%b<<%b>>" % (kind.encode(), b"".join(named)))
            self._lists[key] = self.reference(RawObject(b"<<%b>>" % b"".join(entries), None))
        return self._lists[key]

    def form(
        self, operators: str, used: Iterable[Resource], box: Sequence[float] = _EVERYWHERE, group: bytes = b""
    ) -> Resource:
        corners = b"%.3f %.3f %.3f %.3f" % tuple(box)
        entries = b"/Type/XObject/Subtype/Form/BBox[%b]/Resources %b" % (corners, self.listed(used))
        return self.add("XObject", plain_stream(operators.encode(), entries + (group and b"/Group" + group)))

    def layer(self, operators: str, used: Iterable[Resource]) -> Resource:
        """A form that is painted as one, so that its shapes do not show through one another when it fades."""
        return self.form(operators, used, group=b"<< /S /Transparency >>")

    def opacity(self, opacity: float) -> Resource:
        if opacity not in self._known:
            self._known[opacity] = self.add("ExtGState", PDFDictionary({"ca": opacity, "CA": opacity}))
        return self._known[opacity]

    def gradient(self, gradient: Gradient, theme: Theme) -> Resource:
        """A form that fills whatever clips it."""
        if (gradient, theme) not in self._known:
            colours = [[value / 255 for value in theme.rgb(stop.colour)] for stop in gradient.stops]
            if all(min(colour) == max(colour) for colour in colours):  # so that a printer uses black ink alone
                colours = [colour[:1] for colour in colours]
            used = [self._shading(gradient, colours)]
            operators = f"/{used[0].name} sh"
            if any(stop.opacity < 1 for stop in gradient.stops):
                used.append(self._fade(gradient))
                operators = f"/{used[1].name} gs {operators}"
            self._known[gradient, theme] = self.form(operators, used)
        return self._known[gradient, theme]

    def _fade(self, gradient: Gradient) -> Resource:
        """A PDF's gradient has no opacity, so a grey one masks it."""
        shading = self._shading(gradient, [[stop.opacity] for stop in gradient.stops])
        form = self.form(f"/{shading.name} sh", [shading], group=b"<< /S /Transparency /CS /DeviceGray >>")
        mask = PDFDictionary({"S": b"/Luminosity", "G": PDFObjectReference(form.name)})
        return self.add("ExtGState", PDFDictionary({"SMask": mask}))

    def _shading(self, gradient: Gradient, colours: list[list[float]]) -> Resource:
        offsets = [stop.offset for stop in gradient.stops]
        stops = zip([0, *offsets, 1], [colours[0], *colours, colours[-1]], strict=True)
        spans = [(end, first, last) for (start, first), (end, last) in pairwise(stops) if end > start]
        blends = [
            PDFDictionary({"FunctionType": 2, "Domain": b"[0 1]", "N": 1, "C0": PDFArray(first), "C1": PDFArray(last)})
            for _, first, last in spans
        ]
        function = {
            "FunctionType": 3,
            "Domain": b"[0 1]",
            "Functions": PDFArray(blends),
            "Bounds": PDFArray([end for end, _, _ in spans[:-1]]),
            "Encode": PDFArray([0, 1] * len(spans)),
        }
        start, end = gradient.start, gradient.end
        entries = {
            "ShadingType": 3 if gradient.radial else 2,
            "ColorSpace": b"/DeviceGray" if len(colours[0]) == 1 else b"/DeviceRGB",
            "Coords": PDFArray([*start, 0, *start, math.dist(start, end)] if gradient.radial else [*start, *end]),
            "Function": PDFDictionary(function),
            "Extend": b"[true true]",
        }
        return self.add("Shading", PDFDictionary(entries))
