"""Converted art as a form in our own PDF, in a theme's inks."""

import math
import re
import zlib
from io import BytesIO
from typing import Any

from PIL import Image

from kitgen.draw import jpeg
from kitgen.draw.art_files import SvgFile
from kitgen.draw.pdf_objects import Objects, RawObject, colour_operator
from kitgen.draw.svg_art.conversion import convert
from kitgen.draw.svg_art.converted import CURRENT_COLOUR, PdfObject, colour_of
from kitgen.draw.theme import Theme

_REFERENCE = re.compile(rb"(\d+) 0 R\b")
_PROFILE = re.compile(rb"\[/ICCBased (\d+) 0 R\]")
_SOLID = re.compile(rb"/cs\d+ (cs|CS)\n(\S+) (\S+) (\S+) (?:scn|SCN)")  # a fill's or a stroke's colour
_STOP = re.compile(rb"(/C[01]) \[(\S+) (\S+) (\S+)\]")  # a gradient's colour
_RESOURCE_LIST = re.compile(rb"(?:\n */[a-z]+\d+ \d+ 0 R)+")
#: A gradient whose last colour starts only at its very end.
_SUDDEN_END = re.compile(rb"(/Bounds \[(?:(?!0\.99)\S+ )*)0\.99999+\d*(\]\s*/Encode \[[01 ]*)0 1\]")
_RADIAL = re.compile(rb"/Coords \[(\S+) (\S+) 0 (\S+) (\S+) (\S+)\]")
#: A stroke in a gradient or pattern: the line that chooses that paint, then those of the pen and the path.
_PAINTED_STROKE = re.compile(rb"(/po\d+ SCN\n)((?:[-\d. \[\]]*[wMJjdmlch]\n)+)S\n")
_NUMBER = re.compile(rb"-?[\d.]+")
_FINE_REACH = 5000  # units. PDFium cuts a path off at ten times that.
_PAGE_ENTRY = rb"\n  /%b <<.*?\n  >>"


def svg_form(file: SvgFile, theme: Theme, pixels: float, objects: Objects) -> Any:
    """It fills the unit square, as an image does."""
    art = convert(file, theme.hex("accent") if file.canvas else CURRENT_COLOUR, pixels)
    copies: dict[int, bytes] = {}

    def device_space(profile: re.Match[bytes]) -> bytes:
        """The library's sRGB would part a colour from the same one in our own shapes."""
        return b"/DeviceRGB" if b"/N 3" in art.objects[int(profile[1])].body else b"/DeviceGray"

    def solid(colour: re.Match[bytes]) -> bytes:
        return colour_operator(colour_of(colour.groups()[1:]), theme, "rg" if colour[1] == b"cs" else "RG").encode()

    def stop(colour: re.Match[bytes]) -> bytes:
        red, green, blue = theme.rgb(colour_of(colour.groups()[1:]))
        return b"%b [%.3f %.3f %.3f]" % (colour[1], red / 255, green / 255, blue / 255)

    def reference(found: re.Match[bytes]) -> bytes:
        number = int(found[1])
        if number not in copies:
            copies[number] = objects.reference(copied(art.objects[number]))
        return copies[number]

    def copied(source: PdfObject) -> RawObject:
        if theme.ink != "colour" and b"/Subtype /Image" in source.body:
            source = _in_grey(source)
        body, stream = source
        # The library lists resources in an order that changes from run to run.
        body = _RESOURCE_LIST.sub(lambda names: b"\n".join(sorted(names[0].split(b"\n"))), body)
        body = _for_pdfium(body)
        body = _RADIAL.sub(_focus_inside, body)
        body = _PROFILE.sub(device_space, body)
        body = _STOP.sub(stop, body)
        body = _REFERENCE.sub(reference, body)
        if stream is not None and b"/Filter" not in body:
            stream = _SOLID.sub(solid, stream)
            stream = _PAINTED_STROKE.sub(_in_finer_units, stream)
            stream = zlib.compress(stream, 3)
            body = body.replace(b"<<", b"<< /Filter /FlateDecode", 1)
        return RawObject(re.sub(rb"/Length \d+", b"", body), stream)

    # A group keeps the art's blends to itself, but a printer would flatten a page for it even if nothing shows through.
    kept = (b"Resources", b"Group") if b"/ExtGState" in art.page else (b"Resources",)
    entries = b"".join(entry for key in kept for entry in re.findall(_PAGE_ENTRY % key, art.page, re.DOTALL))
    frame = b"/BBox [0 0 %f %f] /Matrix [%.12f 0 0 %.12f 0 0]" % (art.width, art.height, 1 / art.width, 1 / art.height)
    return copied(PdfObject(b"<< /Type /XObject /Subtype /Form %b %b >>" % (frame, entries), art.operators))


def _focus_inside(gradient: re.Match[bytes]) -> bytes:
    """A focus on the rim, if rounded to just outside it, would fill a PDF's shape with the last colour."""
    focus_x, focus_y, x, y, radius = map(float, gradient.groups())
    if not math.isclose(math.hypot(focus_x - x, focus_y - y), radius, rel_tol=0.005):
        return gradient[0]
    return b"/Coords [%f %f 0 %f %f %f]" % (x + (focus_x - x) * 0.99, y + (focus_y - y) * 0.99, x, y, radius)


def _in_finer_units(stroke: re.Match[bytes]) -> bytes:
    """PDFium outlines a stroke that has a gradient to the nearest unit or so, and an icon is only some 30 wide."""
    paint, path = stroke.groups()
    reach = max(abs(float(number)) for number in _NUMBER.findall(path))
    finer = min(100, max(1, _FINE_REACH // (1 + reach)))

    def scaled(number: re.Match[bytes]) -> bytes:
        return b"%f" % (float(number[0]) * finer)

    no_lengths = (b"M", b"J", b"j")  # the mitre limit, the cap and the join
    lines = [line if line.endswith(no_lengths) else _NUMBER.sub(scaled, line) for line in path.splitlines()]
    return b"%bq %.9f 0 0 %.9f 0 0 cm\n%b\nS Q\n" % (paint, 1 / finer, 1 / finer, b"\n".join(lines))


def _for_pdfium(body: bytes) -> bytes:
    """The same object, as PDFium draws it rightly. That makes our PNG files, and is Chrome's viewer."""
    if b"/PatternType 1" in body:  # it rounds a tile that exactly fills its step to whole pixels, and drifts
        return body.replace(b"/BBox [0 0 ", b"/BBox [-0.00001 0 ")
    # It looks at a gradient in 256 places, and so misses a last colour that has no room.
    return _SUDDEN_END.sub(rb"\g<1>0.996\g<2>1 1]", body)


def _in_grey(image: PdfObject) -> PdfObject:
    body, stream = image
    if b"/DeviceRGB" not in body or stream is None:
        return image
    if b"/DCTDecode" in body:
        stream = jpeg.encoded(Image.open(BytesIO(stream)).convert("L"))
    else:
        width, height = (int(re.findall(rb"/%b (\d+)" % side, body)[0]) for side in (b"Width", b"Height"))
        image_in_colour = Image.frombytes("RGB", (width, height), zlib.decompress(stream))
        stream = zlib.compress(image_in_colour.convert("L").tobytes())
    return PdfObject(body.replace(b"/DeviceRGB", b"/DeviceGray"), stream)
