"""SVG art on a machine for which svg2pdf is not built, such as Linux on ARM. resvg draws all of it in pixels."""

import zlib
from io import BytesIO

import resvg_py
from PIL import Image

from kitgen.draw.svg_art.converted import Converted, PdfObject, font_files
from kitgen.problems import Fault

_LEAST_SIDE, _MOST_SIDE = 512, 5000  # pixels. With fewer the picture's proportions would be rough.


def in_pixels(markup: str, fonts: tuple[bytes, ...], pixels: float) -> Converted:
    """Raises `Fault`."""
    across = round(min(max(pixels, _LEAST_SIDE), _MOST_SIDE))
    with font_files(fonts) as paths:
        try:
            png = resvg_py.svg_to_bytes(
                markup, width=across, height=_MOST_SIDE, dpi=96, skip_system_fonts=True, font_files=paths
            )
        except ValueError as error:
            raise Fault("art", f"this SVG cannot be drawn ({str(error)[:100]})") from None
    image = Image.open(BytesIO(png))
    common = b"<< /Subtype /Image /Width %d /Height %d /BitsPerComponent 8 /Filter /FlateDecode" % image.size
    colours, alpha = (zlib.compress(part.tobytes(), 3) for part in (image.convert("RGB"), image.getchannel("A")))
    objects = {
        1: PdfObject(common + b" /ColorSpace /DeviceRGB /SMask 2 0 R >>", colours),
        2: PdfObject(common + b" /ColorSpace /DeviceGray >>", alpha),
    }
    operators = b"%d 0 0 %d 0 0 cm\n/picture Do" % image.size if image.getbbox() else b""
    page = b"<<\n  /Resources << /XObject << /picture 1 0 R >>\n  >>\n>>"
    return Converted(image.width, image.height, page, operators, objects)
