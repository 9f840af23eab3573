"""Fonts inside one PDF.

reportlab's own embedding parses a whole font file before the first word, cannot pick a weight from a variable font,
and does not shape. Here clusters get codes as they appear, and the subset is cut at the end.
"""

import struct
from typing import Any
from zlib import crc32

import uharfbuzz as hb
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFString

from kitgen.draw.fonts import EM, Cluster, Face
from kitgen.draw.pdf_objects import stream
from kitgen.draw.scripts import is_all_wide
from kitgen.draw.truetype import truetype_of

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_SYMBOLIC, _ITALIC = 4, 64  # a descriptor's flags
_PAIRS_PER_BLOCK = 100  # the most that a CMap allows


class _Codes(dict[Cluster, str]):
    """Each cluster's code in hexadecimal, given out on first use. Code 0 is the missing glyph."""

    def __missing__(self, cluster: Cluster) -> str:
        self[cluster] = f"{len(self) + 1:04x}"
        return self[cluster]


class _Words(dict[str | int, str]):
    """The codes of each word, with the shifts between them. A character is also found by its number."""

    def __init__(self, face: Face, codes: _Codes) -> None:
        super().__init__()
        self.face, self.codes = face, codes

    def __missing__(self, word: str | int) -> str:
        codes, shaped = self.codes, self.face.shaped(word if isinstance(word, str) else chr(word))
        self[word] = "".join(
            [
                codes[cluster] if advance == cluster.width else f"{codes[cluster]}>{cluster.width - advance}<"
                for cluster, advance in zip(*shaped, strict=True)
            ]
        )
        return self[word]


class EmbeddedFont:
    def __init__(self, face: Face, name: str) -> None:
        self.face = face
        self.name = name
        self._codes = _Codes()
        self._words = _Words(face, self._codes)
        self._word = self._words.__getitem__

    def show(self, text: str) -> str:
        """The operator that shows the text."""
        if " " in text:
            return f"[<{self._word(' ').join(map(self._word, text.split(' ')))}>]TJ"
        return f"[<{self._word(text) if text.isascii() or not is_all_wide(text) else text.translate(self._words)}>]TJ"

    def embed(self, document: Any) -> Any:
        """Add the subset to a reportlab document, and return a reference to the font."""
        face, clusters = self.face, list(self._codes)
        file, glyphs = truetype_of(face, clusters)
        tag = "".join(chr(65 + (crc32(file) >> 5 * place) % 26) for place in range(6))
        name = PDFName(f"{tag}+{face.name}")
        pairs = [f"<{code}> <{cluster.text.encode('utf-16-be').hex()}>" for cluster, code in self._codes.items()]
        blocks = [pairs[start : start + _PAIRS_PER_BLOCK] for start in range(0, len(pairs), _PAIRS_PER_BLOCK)]
        mapping = "\n".join(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar" for block in blocks)

        def dictionary(kind: str, **entries: Any) -> Any:
            return document.Reference(PDFDictionary({"Type": PDFName(kind), **entries}))

        program = document.Reference(stream(file, Length1=len(file)))
        descriptor = dictionary("FontDescriptor", FontName=name, FontFile2=program, **_metrics(face, file))
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
        glyph_font = dictionary(
            "Font",
            Subtype=PDFName("CIDFontType2"),
            BaseFont=name,
            CIDSystemInfo=PDFDictionary(system),
            FontDescriptor=descriptor,
            W=f"[1 [{' '.join(str(cluster.width) for cluster in clusters)}]]",
            CIDToGIDMap=document.Reference(stream(b"".join(glyph.to_bytes(2) for glyph in (0, *glyphs)))),
        )
        return dictionary(
            "Font",
            Subtype=PDFName("Type0"),
            BaseFont=name,
            Encoding=PDFName("Identity-H"),
            DescendantFonts=PDFArray([glyph_font]),
            ToUnicode=document.Reference(stream(_TO_UNICODE.format(mapping).encode())),
        )


def _metrics(face: Face, file: bytes) -> dict[str, Any]:
    subset, extents = hb.Face(file), face.font.get_font_extents("ltr")
    box = struct.unpack_from(">4h", subset.reference_table("head").data, 36)
    return {
        "Flags": _SYMBOLIC | _ITALIC if face.slant else _SYMBOLIC,
        "FontBBox": PDFArray([round(edge * EM / subset.upem) for edge in box]),
        "ItalicAngle": round(face.slant, 1),
        "Ascent": extents.ascender,
        "Descent": extents.descender,
        "CapHeight": face.cap_height,
        "StemV": face.weight // 5,
    }
