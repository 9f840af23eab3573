"""PNG files, whose compressed rows a PDF can hold as they are."""

import struct
from io import BytesIO
from itertools import chain
from typing import NamedTuple

from isal import isal_zlib as zlib  # several times as fast as Python's own
from PIL import Image, ImageChops, ImageFilter

SIGNATURE = b"\x89PNG\r\n\x1a\n"
GREY, RGB, PALETTE, GREY_ALPHA, RGB_ALPHA = 0, 2, 3, 4, 6
CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGB_ALPHA: 4}
_HEADER = ">IIBBBBB"
_KINDS = {"L": GREY, "RGB": RGB, "LA": GREY_ALPHA, "RGBA": RGB_ALPHA}
_LESS_ROW_ABOVE, _LAST_FILTER = 2, 4
_BAND = 64  # rows that are packed at a time, so that no copy of a whole picture is made
_COMPRESSION = 1


class Png(NamedTuple):
    width: int
    height: int
    depth: int
    kind: int
    interlaced: bool
    palette: bytes
    transparent: bytes  # a colour that is not painted, or each palette entry's opacity
    rows: bytes  # compressed. Each starts with the number of its filter.

    @property
    def row_bytes(self) -> int:
        return 1 + (self.width * CHANNELS[self.kind] * self.depth + 7) // 8

    @property
    def is_plain(self) -> bool:
        return self.depth == 8 and not self.interlaced and not self.transparent


def read_png(data: bytes) -> Png:
    """Raises `ValueError` if the file is cut short or fails a checksum."""
    chunks: dict[bytes, list[memoryview]] = {}
    view = memoryview(data)
    at = len(SIGNATURE)
    while b"IEND" not in chunks:
        # A chunk is its length, its name, its content and a checksum. All but the content take four bytes.
        name = data[at + 4 : at + 8]
        end = at + 8 + int.from_bytes(view[at : at + 4])
        if view[end : end + 4] != zlib.crc32(view[at + 4 : end]).to_bytes(4):
            raise ValueError("a chunk is damaged")
        chunks.setdefault(name, []).append(view[at + 8 : end])
        at = end + 4
    names = b"IHDR", b"PLTE", b"tRNS", b"IDAT"
    header, palette, transparent, rows = (b"".join(chunks.get(name, ())) for name in names)
    width, height, depth, kind, _, _, interlaced = struct.unpack_from(_HEADER, header)
    return Png(width, height, depth, kind, bool(interlaced), palette, transparent, rows)


def check_png(data: bytes) -> None:
    """Unpack the rows without unfiltering them, which is most of the cost of decoding. Raises `ValueError`."""
    png = read_png(data)
    if png.kind == PALETTE and not png.palette:
        raise ValueError("the palette is missing")
    if png.interlaced:
        decoded(data)
        return
    rows = _unpacked(png)
    if len(rows) < png.row_bytes * png.height or max(rows[:: png.row_bytes]) > _LAST_FILTER:
        raise ValueError("rows are missing or damaged")


def _unpacked(png: Png) -> bytes:
    try:
        return zlib.decompressobj().decompress(png.rows, png.row_bytes * png.height)
    except zlib.error as error:  # type: ignore[misc]
        raise ValueError(error) from None


def decoded(data: bytes) -> Image.Image:
    """In mode L, LA, RGB or RGBA."""
    png = read_png(data)
    image: Image.Image = Image.open(BytesIO(data), formats=["PNG"])
    if png.depth == 16 and png.kind == GREY:
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    if png.transparent and png.kind in (GREY, RGB):
        # Pillow brings the pixels to 8 bits, but not the colour that it compares them with.
        samples = struct.unpack_from(f">{CHANNELS[png.kind]}H", png.transparent)
        key = tuple(value >> 8 if png.depth == 16 else value * 255 // (2**png.depth - 1) for value in samples)
        image.info["transparency"] = key if png.kind == RGB else key[0]
    mode = "L" if png.kind in (GREY, GREY_ALPHA) else "RGB"
    if png.transparent:
        return _without_fringe(image.convert(mode + "A"))
    return image.convert(mode + "A" if png.kind in (GREY_ALPHA, RGB_ALPHA) else mode)


def _without_fringe(image: Image.Image) -> Image.Image:
    """A viewer that scales a picture lets the colour of transparent pixels show, so they take their neighbours'."""
    alpha = image.getchannel("A")
    premultiplied = image.convert(image.mode[:-1] + "a")
    spread = premultiplied.filter(ImageFilter.BoxBlur(2)).convert(image.mode)
    spread.paste(image, mask=alpha.point(lambda value: 255 if value else 0))
    spread.putalpha(alpha)
    return spread


def packed(image: Image.Image) -> Png:
    """Pillow would try every filter on every row, and take five times as long."""
    packer, rows = zlib.compressobj(_COMPRESSION), []
    for top in range(0, image.height, _BAND):
        bottom = min(top + _BAND, image.height)
        band, above = image.crop((0, top, image.width, bottom)), image.crop((0, top - 1, image.width, bottom - 1))
        samples = ImageChops.subtract_modulo(band, above).tobytes()
        rows.append(packer.compress(_rows(samples, bytes([_LESS_ROW_ABOVE]) * band.height)))
    rows.append(packer.flush())
    return Png(image.width, image.height, 8, _KINDS[image.mode], False, b"", b"", b"".join(rows))


def _rows(samples: bytes, filters: bytes) -> bytes:
    """Each row of the samples after the number of its filter."""
    length = len(samples) // len(filters)
    view = memoryview(samples)
    rows = ((filters[row : row + 1], view[row * length : (row + 1) * length]) for row in range(len(filters)))
    return b"".join(chain.from_iterable(rows))


def encoded(image: Image.Image, dpi: float | None = None) -> bytes:
    """A file of an image in mode L, LA, RGB or RGBA."""
    png = packed(image)
    chunks = [b"IHDR" + struct.pack(_HEADER, png.width, png.height, png.depth, png.kind, 0, 0, 0)]
    if dpi:
        to_the_metre = round(dpi / 0.0254)
        chunks.append(b"pHYs" + struct.pack(">IIB", to_the_metre, to_the_metre, 1))
    chunks += [b"IDAT" + png.rows, b"IEND"]
    return SIGNATURE + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


def without_alpha(png: Png) -> tuple[Png, Png]:
    """A plain picture's colours and its opacity. A filter treats each channel apart, so the rows stay filtered."""
    rows = _unpacked(png)
    filters = rows[:: png.row_bytes]
    samples = memoryview(rows + b"\0")[1:]  # past the first filter, so that each later one is a row's padding
    mode = "RGBA" if png.kind == RGB_ALPHA else "LA"
    image = Image.frombuffer(mode, (png.width, png.height), samples, "raw", mode, png.row_bytes, 1)  # type: ignore[arg-type]
    colours = image.tobytes("raw", "RGB") if mode == "RGBA" else image.getchannel("L").tobytes()
    opacities = image.getchannel("A").tobytes()
    return (
        png._replace(kind=_KINDS[mode[:-1]], rows=zlib.compress(_rows(colours, filters), _COMPRESSION)),
        png._replace(kind=GREY, rows=zlib.compress(_rows(opacities, filters), _COMPRESSION)),
    )
