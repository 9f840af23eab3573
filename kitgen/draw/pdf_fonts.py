"""Fonts inside one PDF.

reportlab's own embedding parses a whole font file before the first word, cannot pick a weight from a variable font,
and does not kern. Here characters get codes as they appear, and HarfBuzz cuts the subset at the end.
"""

from operator import sub
from typing import Any
from zlib import crc32

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString

from kitgen.draw.fonts import Face

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_PAIRS_PER_BLOCK = 100  # the most that a CMap allows


class _Codes(dict[int, str]):
    """Each character's code in hexadecimal, given out on first use. Code 0 is the missing glyph."""

    def __missing__(self, character: int) -> str:
        self[character] = f"{len(self) + 1:04x}"
        return self[character]


class _KernedWords(dict[str, str]):
    """Each word's codes, with the shifts between them."""

    def __init__(self, face: Face, codes: _Codes) -> None:
        super().__init__()
        self.face, self.codes = face, codes

    def __missing__(self, word: str) -> str:
        shifts = map(sub, map(self.face.advance, word), self.face.advances(word))
        codes = map(self.codes.__getitem__, map(ord, word))
        self[word] = "".join([f"{code}>{shift}<" if shift else code for code, shift in zip(codes, shifts, strict=True)])
        return self[word]


class EmbeddedFont:
    def __init__(self, face: Face, name: str) -> None:
        self.face = face
        self.name = name
        self._codes = _Codes()
        self._kerned = _KernedWords(face, self._codes).__getitem__

    def show(self, text: str) -> str:
        """The operator that shows the text."""
        if self.face.latin:
            return f"[<{self._codes[32].join(map(self._kerned, text.split(' ')))}>]TJ"
        return f"<{text.translate(self._codes)}>Tj"

    def embed(self, document: Any) -> Any:
        """Add the subset to a reportlab document, and return a reference to the font."""
        characters = [chr(code) for code in self._codes]
        file, glyphs = self.face.subset(characters)
        tag = "".join(chr(65 + (crc32(file) >> 5 * place) % 26) for place in range(6))
        name = PDFName(f"{tag}+{self.face.postscript_name}")
        pairs = [f"<{code}> <{chr(point).encode('utf-16-be').hex()}>" for point, code in self._codes.items()]
        blocks = [pairs[start : start + _PAIRS_PER_BLOCK] for start in range(0, len(pairs), _PAIRS_PER_BLOCK)]
        mapping = "\n".join(f"{len(block)} beginbfchar\n{' '.join(block)}\nendbfchar" for block in blocks)

        def stream(content: bytes | str, **entries: int) -> Any:
            return document.Reference(PDFStream(PDFDictionary(entries), content))

        def dictionary(kind: str, **entries: Any) -> Any:
            return document.Reference(PDFDictionary({"Type": PDFName(kind), **entries}))

        italic = "italic" in self.face.name
        descriptor = dictionary(
            "FontDescriptor",
            FontName=name,
            Flags=4 + 64 * italic,
            FontBBox=PDFArray([-500, -400, 2200, 1200]),
            ItalicAngle=-11 if italic else 0,
            Ascent=880,
            Descent=-220,
            CapHeight=670,
            StemV=self.face.weight // 5,
            FontFile2=stream(file, Length1=len(file)),
        )
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
        glyph_font = dictionary(
            "Font",
            Subtype=PDFName("CIDFontType2"),
            BaseFont=name,
            CIDSystemInfo=PDFDictionary(system),
            FontDescriptor=descriptor,
            W=f"[1 [{' '.join(str(self.face.advance(character)) for character in characters)}]]",
            CIDToGIDMap=stream(b"".join(glyph.to_bytes(2) for glyph in (0, *glyphs))),
        )
        return dictionary(
            "Font",
            Subtype=PDFName("Type0"),
            BaseFont=name,
            Encoding=PDFName("Identity-H"),
            DescendantFonts=PDFArray([glyph_font]),
            ToUnicode=stream(_TO_UNICODE.format(mapping)),
        )
