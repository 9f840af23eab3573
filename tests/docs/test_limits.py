"""The stated limits are the real ones, and input past them is refused within a cap on memory and CPU time."""

import io
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from PIL import Image

CONSTANTS = {
    "bytes in a text": "source.files.MAX_TEXT_BYTES",
    "bytes in a picture": "source.files.MAX_ART_BYTES",
    "levels of nesting in YAML": "source.data.MAX_DEPTH",
    "values in a YAML": "source.data.MAX_VALUES",
    "figures": "source.formats.MAX_FIGURES",
    "characters in a caption": "check.captions.figure.MAX_CAPTION",
    "moves": "check.figure.MAX_MOVES",
    "characters in a move": "engine.replay.MAX_MOVE_LENGTH",
    "entries": "source.formats.MAX_PARTS",
    "entries of `moves`": "source.formats.MAX_MOVE_TEXTS",
    "slots": "check.move_words.MAX_SLOTS",
    "those of its slots": "check.move_words.MAX_OPEN_SLOTS",
    "spaces": "engine.boards.generators.MAX_SPACES",
    "columns or rows": "engine.boards.generators.MAX_LANES",
    "corners": "source.boards.MAX_CORNERS",
    "kinds of terrain": "source.boards.MAX_TERRAINS",
    "stretches": "source.boards.MAX_STRETCHES",
    "levels of lists": "source.prose.MAX_NESTING",
    "characters between": "source.values.MAX_EXPRESSION",
    "characters in a sum": "games.target_number.sums.MAX_LENGTH",
    "levels of brackets": "games.target_number.sums.MAX_DEPTH",
    "positions": "check.puzzle.MAX_POSITIONS",
    "lines": "games.common.bitboard.MAX_SIZE",
    "arrows": "diagram.senseis.MAX_ARROWS",
    "nodes": "diagram.record.MAX_EVENTS",
    "points": "diagram.sgf.MAX_POINTS",
    "rows": "source.table.MAX_ROWS",
    "columns": "source.table.MAX_COLUMNS",
    "bytes in a workbook": "source.workbook.MAX_UNPACKED_BYTES",
    "cells": "source.workbook.MAX_CELLS",
    "characters in a cell": "source.number_format.MAX_FORMAT",
    "cards": "decks.rows.MAX_CARDS",
    "layouts in a deck": "decks.extending.MAX_LAYOUTS",
    "layouts in a chain": "decks.extending.MAX_CHAIN",
    "regions": "decks.extending.MAX_REGIONS",
    "copies": "decks.cells.MAX_REPEAT",
    "pieces": "sheets.pieces.MOST_PIECES",
    "millimetres": "source.sizes.LONGEST",
    "millimetres along a theme": "source.theme.LARGEST_PAGE",
    "files searched": "paint.fonts.MAX_RELATIVES",
    "pixels in a PNG or": "draw.bitmap.MAX_ART_PIXELS",
    "pixels in a PNG that": "draw.raster.MAX_PIXELS",
    "elements": "draw.svg_art.tree.MAX_ELEMENTS",
    "characters in their": "draw.svg_art.tree.MAX_CHARACTERS",
    "levels of nesting in an SVG": "draw.svg_art.tree.MAX_DEPTH",
    "bytes in the pictures": "draw.svg_art.source.MAX_BYTES",
    "moves in a game": "table.match.MAX_MOVES",
    "characters in a link": "table.match.MAX_LINK",
    "bytes that the link": "table.match.MAX_UNPACKED",
    "bytes in a request": "table.messages.MAX_REQUEST",
}
GAME = "format: 1\ntitle: T\ngoal: G\n"
CAPPED = (
    "import resource as r; r.setrlimit(r.RLIMIT_AS, (1 << 30,) * 2); r.setrlimit(r.RLIMIT_CPU, (20, 20));"
    "from kitgen.cli import main; main()"
)


def test_the_table_gives_each_constant():
    page = (Path(__file__).parents[2] / "docs/limits.md").read_text("utf-8")
    rows = re.findall(r"^\| (.*) \| ([\d,]+) \|$", page, re.MULTILINE)
    for (words, number), (start, name) in zip(rows, CONSTANTS.items(), strict=True):
        module, constant = name.rsplit(".", 1)
        assert words.startswith(start)
        assert number == f"{getattr(import_module(f'kitgen.{module}'), constant):,}"


def svg(body):
    return f'<svg viewBox="0 0 9 9">{body}<rect width="1" height="1"/></svg>'


def huge_png():
    Image.new("1", (8000, 8000)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


USES = '<g id="a0"/>' + "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(12))
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
FIGURE = "format: 1\nfigures: [{id: a, caption: c, position: {board: [X .]}, moves: [%s]}]"
#: A file, its content, and what the refusal says; nothing if the file is odd but within the limits.
CASES = {
    "size": ("rules.en.md", lambda: "x" * 8_000_001, "larger than 8 MB"),
    "yaml depth": ("game.yaml", lambda: GAME + "words: " + "[" * 100_000, "nests more than 40"),
    "aliases": ("game.yaml", lambda: GAME + ALIASES, "more than 1,000,000 values"),
    "aliased text": ("game.yaml", lambda: f"{GAME}credit: &a {'x' * 500_000}\nneeds: [{'*a,' * 9999}]", "1,000,000"),
    "parts": ("game.yaml", lambda: f"{GAME}parts: [{'{},' * 501}]", "at most 500"),
    "words": ("game.yaml", lambda: GAME + f"moves: {dict.fromkeys(range(201), 'x')}", "at most 200"),
    "slots": ("game.yaml", lambda: GAME + "moves: {'{a:die}{b:die}{c:die}{d:die}{e:die}{f:die}{g:die}': x}", "6 slots"),
    "blocks": (
        "game.yaml",
        lambda: GAME + "parts: [{kind: form, name: a, blocks: [&t {track: {last: 999}}" + ",*t" * 9999 + "]}]",
        "more than 2000 mm",
    ),
    "figures": ("figures.yaml", lambda: f"format: 1\nfigures: [{'{},' * 5001}]", "at most 5,000"),
    "moves": ("figures.yaml", lambda: FIGURE % ("a," * 2001), "at most 2000 moves"),
    "quotes": ("rules.en.md", lambda: ">" * 100_000, "nest at most 8"),
    "expression": ("rules.en.md", lambda: "{{ 1" + "+1" * 100 + " }}", "at most 200"),
    "power": ("rules.en.md", lambda: "{{ 9 ** 9 ** 9 }}", "may only add"),
    "escape": ("rules.en.md", lambda: "{{ ''.__class__.__mro__ }}", "may only add"),
    "bad links": ("rules.en.md", lambda: "".join(f"## A {{#a{n}}}\n[](#b{n})\n" for n in range(2000)), "nowhere"),
    "spaces": ("rules.en.md", lambda: "a" + " " * 1_000_000 + "b", None),
    "word": ("rules.en.md", lambda: "[a" * 320_000, "too wide"),
    "rows": ("a.csv", lambda: "title\n" + "a\n" * 100_001, "100,000 rows"),
    "columns": ("a.csv", lambda: "title" + ",c" * 40_000 + "\na" * 40_000, "200 columns"),
    "cards": ("a.csv", lambda: "title,count\na,100001", "100,000 cards"),
    "pixels": ("art.png", huge_png, "50,000,000 pixels"),
    "uses": ("art.svg", lambda: svg(USES), "200,000 elements"),
    "hidden uses": ("art.svg", lambda: svg(f"<metadata>{USES}{'<g>' * 9999}{'</g>' * 9999}</metadata>"), "100 deep"),
    "reused path": (
        "art.svg",
        lambda: svg(f'<path id="a" d="M0 0{"l1 1" * 9999}"/>' + '<use href="#a"/>' * 9999),
        "50,000,000 characters",
    ),
    "arcs": ("art.svg", lambda: svg(f'<path d="M0 0{"a1 1 0 1 1 1 0" * 4000}"/>'), None),
    "edge": ("a.txt", lambda: "$$\n$$ " + "-" * 500_000 + "x" * 30, "2 to 25 lines"),
    "arrows": ("a.txt", lambda: "$$\n$$ a b\n" + "$$ {AR a b}\n" * 101, "100 arrows"),
    "nodes": ("a.sgf", lambda: "(;" * 20_000 + ")" * 20_000, "10,000 nodes"),
    "points": ("a.sgf", lambda: "(;SZ[25]" + ";TR[aa:yy]" * 9000 + ")", "200,000 points"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.parametrize("case", CASES)
def test_excess_is_refused_under_a_cap(tmp_path, case):
    name, make, message = CASES[case]
    files = {"game.yaml": GAME, "rules.en.md": "x", "a.csv": "title,icon\na,art", name: make()}
    for file, content in files.items():
        (tmp_path / file).write_bytes(content if isinstance(content, bytes) else content.encode())
    command = "check --content ." if name.endswith((".md", ".yaml")) else "cards a.csv -o out.pdf"
    command = f"diagram {name} -o out.pdf" if name.endswith((".txt", ".sgf")) else command
    result = subprocess.run(
        [sys.executable, "-c", CAPPED, *command.split()], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == bool(message), result.stderr
    assert "Traceback" not in result.stderr
    assert not message or (message in result.stderr and not (tmp_path / "out.pdf").exists())
