"""JPEG files, most of which a PDF can hold as they are."""

import re
from collections.abc import Iterator
from io import BytesIO

from PIL import Image, JpegImagePlugin

_LOWEST_MARKER, _START, _END, _SCAN, _COMMENT = 0xC0, 0xD8, 0xD9, 0xDA, 0xFE
_APPLICATIONS = range(0xE0, 0xF0)
_COLOUR_CODINGS = (0xE0, 0xEE)  # JFIF's and Adobe's segments
_HUFFMAN_FRAMES = {0xC0, 0xC1, 0xC2}
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # but not a restart, which is part of a scan
_SAMPLE = 1000  # bytes of a scan
_QUALITY = 90
DRAWN_COLOURS = 4096  # a picture with more is a painting, which a JPEG holds well


def _segments(data: bytes) -> Iterator[tuple[int, int, int]]:
    """The first picture's segments as marker, start and end. Raises `ValueError` if it is cut short or garbled."""
    at = 2
    while found := _MARKER.search(data, at):
        marker, start = found[0][1], found.start()
        if marker == _END:
            return
        if marker < _LOWEST_MARKER or marker == _START:
            raise ValueError("a marker is unknown")
        length = int.from_bytes(data[start + 2 : start + 4])  # it follows the marker, and counts its own two bytes
        at = start + 2 + max(2, length)
        if marker == _SCAN and (after := _MARKER.search(data, at)):
            at = after.start()
        yield marker, start, at
    raise ValueError("the end is missing")


def _essentials(data: bytes) -> list[bytes]:
    """The first picture's segments, without previews or notes such as where it was taken."""
    return [
        data[start:end]
        for marker, start, end in _segments(data)
        if marker in _COLOUR_CODINGS or (marker not in _APPLICATIONS and marker != _COMMENT)
    ]


def _file_of(segments: list[bytes]) -> bytes:
    return b"".join([bytes([0xFF, _START]), *segments, bytes([0xFF, _END])])


def check_jpeg(data: bytes) -> None:
    """A decoder passes over damage inside a scan, so it is given only each one's start.

    Raises `ValueError`, `SyntaxError` or `OSError`.
    """
    sample = [segment[:_SAMPLE] if segment[1] == _SCAN else segment for segment in _essentials(data)]
    image = JpegImagePlugin.JpegImageFile(BytesIO(_file_of(sample)))
    image.draft("L", (1, 1))
    image.load()


def for_pdf(data: bytes) -> bytes | None:
    """None if a PDF cannot hold it."""
    segments = _essentials(data)
    if _HUFFMAN_FRAMES.isdisjoint(segment[1] for segment in segments):
        return None
    return _file_of(segments)


def encoded(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=_QUALITY, subsampling=0, comment=b"")
    return file.getvalue()
