"""PNG files, whose compressed rows a PDF can hold as they are."""

import struct
import zlib
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageFilter

SIGNATURE = b"\x89PNG\r\n\x1a\n"
GREY, RGB, PALETTE, GREY_ALPHA, RGB_ALPHA = 0, 2, 3, 4, 6
CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGB_ALPHA: 4}
_LAST_FILTER = 4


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
    view, at = memoryview(data), len(SIGNATURE)
    while b"IEND" not in chunks:
        name, end = data[at + 4 : at + 8], at + 8 + int.from_bytes(view[at : at + 4])
        if view[end : end + 4] != zlib.crc32(view[at + 4 : end]).to_bytes(4):
            raise ValueError("a chunk is damaged")
        chunks.setdefault(name, []).append(view[at + 8 : end])
        at = end + 4
    header, palette, transparent, rows = (b"".join(chunks.get(n, ())) for n in (b"IHDR", b"PLTE", b"tRNS", b"IDAT"))
    width, height, depth, kind, _, _, interlaced = struct.unpack_from(">IIBBBBB", header)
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
    return zlib.decompressobj().decompress(png.rows, png.row_bytes * png.height)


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
    spread = image.convert(image.mode[:-1] + "a").filter(ImageFilter.BoxBlur(2)).convert(image.mode)
    spread.paste(image, mask=alpha.point(lambda value: 255 * (value > 0)))
    spread.putalpha(alpha)
    return spread


def encoded(image: Image.Image, dpi: float | None = None) -> bytes:
    file = BytesIO()
    # Once rows are filtered, runs are nearly all that is left to find. Looking for more takes four times as long.
    image.save(file, "PNG", compress_type=zlib.Z_RLE, icc_profile=None, dpi=dpi and (dpi, dpi))
    return file.getvalue()


def without_alpha(png: Png) -> tuple[Png, Png]:
    """A plain picture's colours and its opacity. A filter treats each channel apart, so the rows stay filtered."""
    rows = _unpacked(png)
    mode, kind = ("RGBA", RGB) if png.kind == RGB_ALPHA else ("LA", GREY)
    filtered = Image.frombytes(mode, (png.width, png.height), rows[1:] + b"\0", "raw", mode, png.row_bytes)

    def part(channels: Image.Image, kind: int) -> Png:
        samples, length = channels.tobytes(), png.width * CHANNELS[kind]
        packer = zlib.compressobj(1, strategy=zlib.Z_RLE)
        packed = [
            packer.compress(bytes([rows[row * png.row_bytes]]) + samples[row * length : (row + 1) * length])
            for row in range(png.height)
        ]
        return png._replace(kind=kind, rows=b"".join(packed) + packer.flush())

    return part(filtered.convert(mode[:-1]), kind), part(filtered.getchannel("A"), GREY)
