"""A typeface's subset as a WOFF file."""

import struct
import zlib
from functools import lru_cache

import uharfbuzz as hb

from kitgen.draw.font_licences import NOTICES
from kitgen.draw.fonts import face_of
from kitgen.draw.truetype import checksum, padded
from kitgen.draw.typefaces import Cut
from kitgen.problems import Fault

_UNUSED_FEATURES = (b"frac", b"numr", b"dnom")  # which would bring three more sets of digits


@lru_cache(maxsize=32)  # under `kitgen serve`, few saves bring a new character
def web_font(cut: Cut, characters: frozenset[str], name: str) -> bytes:
    """Those of the characters that the font has, with all that shapes them. Raises `Fault`."""
    face = face_of(cut, "en")
    request = face.subset_input()
    mapped = set(face.file.unicodes).intersection(map(ord, characters))
    request.unicode_set.update({code for code in mapped if face.has(chr(code))})
    request.layout_feature_tag_set.difference_update(hb.Set(map(int.from_bytes, _UNUSED_FEATURES)))
    request.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    try:
        subset = request.subset(face.file)
    except RuntimeError:
        raise Fault("font", f"the font {face.name} is damaged, so the site cannot have a subset of it") from None
    tables = {tag: bytes(subset.reference_table(tag).data) for tag in subset.table_tags}
    # Many fonts' licences keep their own name for unchanged copies, and a subset is a changed one.
    names = dict.fromkeys((1, 4, 6), f"Kitgen-{name}") | {2: "Regular"}
    notices = {number: (face.file.get_name(number) or "")[:5000] for number in NOTICES}
    return _woff(tables | {"name": _name_table(names | notices)})


def _name_table(names: dict[int, str]) -> bytes:
    records, strings = b"", b""
    for number, name in sorted(names.items()):
        text = name.encode("utf-16-be")
        records += struct.pack(">6H", 3, 1, 0x409, number, len(text), len(strings))  # Windows, Unicode, English
        strings += text
    return struct.pack(">3H", 0, len(names), 6 + len(records)) + records + strings


def _woff(tables: dict[str, bytes]) -> bytes:
    start = 44 + 20 * len(tables)
    directory, body = b"", b""
    for tag, table in sorted(tables.items()):
        stored = min(table, zlib.compress(table, 9), key=len)
        summed = table[:8] + table[12:] if tag == "head" else table  # less the checksum of the whole font
        directory += struct.pack(">4s4I", tag.encode(), start + len(body), len(stored), len(table), checksum(summed))
        body += padded(stored)
    unpacked = 12 + sum(16 + len(padded(table)) for table in tables.values())
    flavour = b"\0\1\0\0" if "glyf" in tables else b"OTTO"
    header = struct.pack(">4s4sIHHI24x", b"wOFF", flavour, start + len(body), len(tables), 0, unpacked)
    return header + directory + body
