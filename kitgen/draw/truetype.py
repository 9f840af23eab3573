"""A TrueType file with one glyph for each cluster that a PDF shows.

A glyph that stands for a whole cluster copies as the text that was typed, in any viewer, even where the script
reorders it. Drawing the glyphs afresh also gives CFF fonts and imitated styles the same form as the rest.
"""

import struct
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, pairwise

import uharfbuzz as hb

from kitgen.draw.fonts import EM, Cluster, Face
from kitgen.draw.shapes import Segment

_FINER = 2  # units of the drawn font in one of the face's
_FARTHEST = 16_000  # so that the step between any two points fits 16 bits
_PIECES = 4  # quadratic curves for a cubic one, which then strays by less than a unit
_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"kern")
_ON_CURVE, _OVERLAPS = 1, 0x40

_Point = tuple[float, float, bool]  # with whether the outline passes through it


def truetype_of(face: Face, clusters: Sequence[Cluster]) -> tuple[bytes, list[int]]:
    """The file, and the number of each cluster's glyph in it."""
    simple = all(len(cluster.glyphs) == 1 and cluster.glyphs[0][1:] == (0, 0) for cluster in clusters)
    if simple and "glyf" in face.file.table_tags and not (face.cut.thickened or face.cut.slanted):
        # Copying is many times faster than drawing. HarfBuzz draws some flawed fonts that it will not copy.
        with suppress(RuntimeError, MemoryError):
            file, glyphs = _copied(face, [cluster.glyphs[0][0] for cluster in clusters])
            if {"head", "glyf"} <= set(hb.Face(file).table_tags):
                return file, glyphs
    return _drawn(face, clusters), list(range(1, len(clusters) + 1))


def _copied(face: Face, glyphs: list[int]) -> tuple[bytes, list[int]]:
    request = face.subset_input()
    request.glyph_set.update(set(glyphs))
    request.drop_table_tag_set.update(set(map(int.from_bytes, _LAYOUT_TABLES)))
    plan = hb.SubsetPlan(face.file, request)
    numbers = plan.old_to_new_glyph_mapping
    return bytes(plan.execute().blob.data), [numbers.get(glyph) or 0 for glyph in glyphs]


def _contours(segments: Sequence[Segment]) -> list[list[_Point]]:
    contours: list[list[_Point]] = []
    for verb, numbers in segments:
        if verb == "M":
            contours.append([])
        if verb == "C":
            contours[-1] += _quadratic([*contours[-1][-1][:2], *numbers])
        elif verb == "Q":
            contours[-1] += [(numbers[0], numbers[1], False), (numbers[2], numbers[3], True)]
        elif verb != "Z":
            contours[-1].append((numbers[0], numbers[1], True))
    return contours


def _quadratic(cubic: Sequence[float]) -> list[_Point]:
    """The points after the first of some quadratic curves that follow a cubic one."""

    def along(a: float, b: float, c: float, d: float) -> list[float]:
        times = [step / _PIECES for step in range(_PIECES + 1)]
        places = [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in times]
        speeds = [3 * ((1 - t) ** 2 * (b - a) + 2 * t * (1 - t) * (c - b) + t**2 * (d - c)) for t in times]
        values = []
        for (start, leaving), (end, arriving) in pairwise(zip(places, speeds, strict=True)):
            values += [(start + end) / 2 + (leaving - arriving) / (4 * _PIECES), end]
        return values

    return list(zip(along(*cubic[0::2]), along(*cubic[1::2]), [False, True] * _PIECES, strict=True))


def _on_grid(value: float) -> int:
    return round(max(-_FARTHEST, min(_FARTHEST, value * _FINER)))


def _glyph(contours: list[list[_Point]]) -> tuple[bytes, tuple[int, int, int, int]]:
    """An entry of the `glyf` table, and its bounding box."""
    points = [point for contour in contours for point in contour]
    if not points:
        return b"", (0, 0, 0, 0)
    xs, ys = [_on_grid(x) for x, _, _ in points], [_on_grid(-y) for _, y, _ in points]
    box = min(xs), min(ys), max(xs), max(ys)
    ends = [count - 1 for count in accumulate(map(len, contours))]
    flags = [_ON_CURVE * on_curve for _, _, on_curve in points]
    flags[0] |= _OVERLAPS
    steps = [after - before for values in (xs, ys) for before, after in pairwise([0, *values])]
    layout = f">5h{len(ends)}HH{len(flags)}B{len(steps)}h"
    return padded(struct.pack(layout, len(contours), *box, *ends, 0, *flags, *steps)), box


def _drawn(face: Face, clusters: Sequence[Cluster]) -> bytes:
    outlines = [[], *(_contours(face.outline(cluster)) for cluster in clusters)]  # glyph 0 is never shown
    entries, boxes = zip(*map(_glyph, outlines), strict=True)
    widths = [0, *(min(0xFFFF, cluster.width * _FINER) for cluster in clusters)]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    box, count = (min(lefts), min(bottoms), max(rights), max(tops)), len(outlines)
    most_points = max(sum(map(len, contours)) for contours in outlines)
    head = struct.pack(">4I2H16x4h2H3h", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, EM * _FINER, *box, 0, 8, 2, 1, 0)
    return _sfnt(
        {
            "glyf": b"".join(entries) or bytes(4),
            "head": head,
            "hhea": struct.pack(">I3hH4h14xH", 0x10000, box[3], box[1], 0, max(widths), box[0], 0, box[2], 1, count),
            "hmtx": b"".join(struct.pack(">Hh", *metrics) for metrics in zip(widths, lefts, strict=True)),
            "loca": struct.pack(f">{count + 1}I", *accumulate(map(len, entries), initial=0)),
            "maxp": struct.pack(">I3H4xH16x", 0x10000, count, most_points, max(map(len, outlines)), 2),
        }
    )


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def checksum(table: bytes) -> int:
    table = padded(table)
    return int(sum(struct.unpack(f">{len(table) // 4}I", table)) % 2**32)


def _sfnt(tables: dict[str, bytes]) -> bytes:
    """The tables must be in the order of their tags."""
    count = len(tables)
    depth = count.bit_length() - 1
    directory, body = struct.pack(">I4H", 0x10000, count, 16 << depth, depth, 16 * count - (16 << depth)), b""
    for tag, table in tables.items():
        directory += struct.pack(">4s3I", tag.encode(), checksum(table), 12 + 16 * count + len(body), len(table))
        body += padded(table)
    return directory + body
