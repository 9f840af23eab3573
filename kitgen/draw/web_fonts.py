"""A typeface's subset as a WOFF file."""

import struct
import zlib
from collections.abc import Iterable

import uharfbuzz as hb

from kitgen.draw.fonts import face_named

_LICENCE = "Licensed under the SIL Open Font License, Version 1.1: https://openfontlicense.org"


def web_font(face: str, characters: Iterable[str]) -> bytes:
    """Those of the characters that the face has, with kerning."""
    source = face_named(face)
    subset = hb.Face(source.subset(filter(source.has, sorted(characters)), kerning=True)[0])
    tables = {tag: bytes(subset.reference_table(tag).data) for tag in subset.table_tags}
    # The fonts' licence keeps their own name for unchanged copies, and a subset is a changed one.
    name = f"Kitgen-{face}"
    tables["name"] = _name_table({0: subset.get_name(0), 1: name, 2: "Regular", 4: name, 6: name, 13: _LICENCE})
    return _woff(tables)


def _name_table(names: dict[int, str]) -> bytes:
    records, strings = b"", b""
    for number, name in names.items():
        text = name.encode("utf-16-be")
        records += struct.pack(">6H", 3, 1, 0x409, number, len(text), len(strings))  # Windows, Unicode, English
        strings += text
    return struct.pack(">3H", 0, len(names), 6 + len(records)) + records + strings


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _woff(tables: dict[str, bytes]) -> bytes:
    start = 44 + 20 * len(tables)
    directory, body = b"", b""
    for tag, table in sorted(tables.items()):
        stored = min(table, zlib.compress(table, 9), key=len)
        summed = table[:8] + table[12:] if tag == "head" else table  # less the checksum of the whole font
        checksum = sum(word for (word,) in struct.iter_unpack(">I", _padded(summed))) % 2**32
        directory += struct.pack(">4s4I", tag.encode(), start + len(body), len(stored), len(table), checksum)
        body += _padded(stored)
    unpacked = 12 + sum(16 + len(_padded(table)) for table in tables.values())
    header = struct.pack(">4sIIHHI24x", b"wOFF", 0x10000, start + len(body), len(tables), 0, unpacked)
    return header + directory + body
