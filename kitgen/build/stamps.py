"""A stamp inside a picture, by which a later run knows it for its own, untouched, with no list to keep beside it."""

import struct
import zlib
from hashlib import sha256

_PNG_END = 12  # bytes in the chunk that closes a PNG
STAMPED_FORMATS = (".png", ".svg")


def stamped(name: str, data: bytes) -> bytes:
    """The stamp holds for this name and this content alone. Other formats are left as they are."""
    if not name.lower().endswith(STAMPED_FORMATS):
        return data
    stamp, after = _stamp(name, data)
    place = len(data) - after
    return data[:place] + stamp + data[place:]


def is_stamped(name: str, data: bytes) -> bool:
    stamp, after = _stamp(name, b"")
    end = len(data) - after
    return stamped(name, data[: end - len(stamp)] + data[end:]) == data


def _stamp(name: str, data: bytes) -> tuple[bytes, int]:
    """The stamp, and how many of the file's bytes follow it."""
    digest = sha256(name.encode(errors="replace") + data).hexdigest()[:32].encode()
    if name.lower().endswith(".svg"):
        return b"<!-- kitgen " + digest + b" -->\n", 0
    chunk = b"tEXt" + b"kitgen\0" + digest
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)), _PNG_END
