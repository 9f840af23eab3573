"""JPEG files, most of which a PDF can hold as they are."""

import re
from collections.abc import Iterator
from io import BytesIO

from PIL import Image

_START, _END, _SCAN, _COMMENT = 0xD8, 0xD9, 0xDA, 0xFE
_APPLICATIONS = range(0xE0, 0xF0)
_COLOUR_CODINGS = (0xE0, 0xEE)  # JFIF's and Adobe's segments
_HUFFMAN_FRAMES = {0xC0, 0xC1, 0xC2}
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # but not a restart, which is part of a scan
_SAMPLE = 1000  # bytes of a scan
_QUALITY = 90


def _segments(data: bytes) -> Iterator[tuple[int, int, int]]:
    """The first picture's segments as marker, start and end. Raises `ValueError` if it is cut short or garbled."""
    at = 2
    while found := _MARKER.search(data, at):
        marker, start = found[0][1], found.start()
        if marker == _END:
            return
        if marker < 0xC0 or marker == _START:
            raise ValueError("a marker is unknown")
        at = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        if marker == _SCAN and (after := _MARKER.search(data, at)):
            at = after.start()
        yield marker, start, at
    raise ValueError("the end is missing")


def check_jpeg(data: bytes) -> None:
    """A decoder passes over damage inside a scan, so it is given only the tables. Raises `ValueError` or `OSError`."""
    scans = [(start, end) for marker, start, end in _segments(data) if marker == _SCAN]
    if not scans:
        raise ValueError("there is no scan")
    start, end = scans[0]
    image = Image.open(BytesIO(data[: min(end, start + _SAMPLE)] + bytes([0xFF, _END])), formats=["JPEG"])
    image.draft("L", (1, 1))
    image.load()


def for_pdf(data: bytes) -> bytes | None:
    """The first picture alone, without previews or notes such as where it was taken. None if a PDF cannot hold it."""
    segments = list(_segments(data))
    if _HUFFMAN_FRAMES.isdisjoint(marker for marker, _, _ in segments):
        return None
    kept = [
        data[start:end]
        for marker, start, end in segments
        if marker in _COLOUR_CODINGS or (marker not in _APPLICATIONS and marker != _COMMENT)
    ]
    return b"".join([bytes([0xFF, _START]), *kept, bytes([0xFF, _END])])


def encoded(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=_QUALITY, subsampling=0, comment=b"")
    return file.getvalue()
