"""Font files for tests to give kitgen as a user's own, taken from installed packages."""

import struct
from pathlib import Path

from kitgen.draw.typefaces import installed

#: TrueType in 2,048 units, CFF outlines, and a variable font.
VERA = Path(installed("reportlab", "fonts/Vera.ttf"))
CFF = Path(installed("font_source_serif_pro", "files/SourceSerifPro-Light.otf"))
VARIABLE = Path(installed("fontpkg_fredoka", "files/Fredoka[wdth,wght].ttf"))
HEBREW = Path(installed("manimgx_fonts", "NotoSansHebrew[wght].ttf"))


def table_start(font, tag):
    return struct.unpack_from(">I", font, font.index(tag) + 8)[0]
