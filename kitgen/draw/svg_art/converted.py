"""Running svg2pdf, and taking its one-page PDF apart."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kitgen.draw.theme import SOLIDS, WASHES
from kitgen.problems import Fault

#: Stands for `currentColor` until the theme is known.
CURRENT_COLOUR = "#010203"
# Art drawn in the palette's own values follows the theme.
_ROLES = {code: role for role, code in (WASHES | SOLIDS).items()} | {CURRENT_COLOUR: "accent"}
_OBJECT = re.compile(rb"(\d+) 0 obj\n(.*?)\n(stream\n|endobj)", re.DOTALL)
# A PDF fills a bare line as a hairline, which would show between its dashes.
_FILLED_LINES = re.compile(rb"(?<=scn\n)(?:\S+ \S+ m\n\S+ \S+ l\n(?:h\n)?)+f\*?\n")
_PAINTING = re.compile(rb"(?m)(?:^[fSB]\*?| Do| sh)$")


class PdfObject(NamedTuple):
    body: bytes
    stream: bytes | None


class Converted(NamedTuple):
    width: float
    height: float
    page: bytes  # its dictionary
    operators: bytes
    objects: dict[int, PdfObject]

    @property
    def is_blank(self) -> bool:
        return not _PAINTING.search(self.operators)


def colour_of(channels: Iterable[bytes]) -> str:
    """A PDF's red, green and blue as a role or `#rrggbb`."""
    code = "#" + bytes(round(float(channel) * 255) for channel in channels).hex()
    return _ROLES.get(code, code)


def run_svg2pdf(markup: str, fonts: tuple[bytes, ...] = (), raster_scale: float = 1) -> Converted:
    """Raises `Fault`."""
    from svg2pdf_py import ConversionOptions, FontDatabase, svg_to_pdf  # type: ignore[import-untyped]

    database = FontDatabase()
    options = ConversionOptions(compress=False, raster_scale=raster_scale, embed_text=False)
    with font_files(fonts) as paths:
        for path in paths:
            database.load_font_file(path)
        try:
            pdf = svg_to_pdf(markup, database, options)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a panic in the library is no `Exception`
            raise Fault("art", f"this SVG cannot be drawn ({str(error)[:100]})") from None
    objects = _objects(pdf)
    page = next(body for body, _ in objects.values() if b"/Type /Page\n" in body)
    width, height = map(float, re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", page)[0])
    contents = int(re.findall(rb"/Contents (\d+)", page)[0])
    operators = objects[contents].stream or b""
    return Converted(width, height, page, operators, objects)


@contextmanager
def font_files(fonts: tuple[bytes, ...]) -> Iterator[list[str]]:
    """The library takes fonts only as files."""
    if not fonts:
        yield []
        return
    with TemporaryDirectory(prefix="kitgen-") as folder:
        paths = [Path(folder, f"{number}.ttf") for number in range(len(fonts))]
        for path, font in zip(paths, fonts, strict=True):
            path.write_bytes(font)
        yield list(map(str, paths))


def _objects(pdf: bytes) -> dict[int, PdfObject]:
    """The library writes no object streams, and each stream's length is a plain number."""
    objects = {}
    at = 0
    while found := _OBJECT.search(pdf, at):
        number, body, closer = found.groups()
        at = found.end()
        stream = None
        if closer != b"endobj":
            length = int(re.findall(rb"/Length (\d+)", body)[0])
            stream = pdf[at : at + length]
            at += length
            if b"/Filter" not in body:
                stream = _FILLED_LINES.sub(b"", stream)
        objects[int(number)] = PdfObject(body, stream)
    return objects
