import json

import pytest

from kitgen.compose.theme import collection_theme
from kitgen.draw.page import Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.svg import write_svg
from kitgen.draw.text import Style, text_block
from kitgen.draw.theme import Theme
from kitgen.draw.web_fonts import web_font
from kitgen.paint.fonts import read_typeface
from kitgen.source.content import read_collection
from kitgen.spans import parse
from tests.fonts import CFF, VARIABLE, VERA, table_start
from tests.fuzz.mutate import damaged_data, fuzz

TEXT = "Office **1984** ọ́ 「碁」、é"
THEME = {
    "base": "playful",
    "fonts": {"body": "lora", "heading": {"regular": "fredoka", "italic": "lora", "axes": {"wght": "500"}}},
    "palette": {"accent": "#123456"},
    "page": "6x9in",
    "columns": "2",
    "ornament": "none",
    "background": "#fffff0",
}


@pytest.mark.parametrize("file", [VERA, CFF, VARIABLE], ids=lambda file: file.stem)
def test_a_font(file, tmp_path):
    clean = file.read_bytes()
    tags = [clean[start : start + 4] for start in range(12, 12 + 16 * clean[5], 16)]
    starts = [0, *(table_start(clean, tag) for tag in tags)]

    def damage(random):
        """Where the bytes are changed, near the start of a table, and to what."""
        start, reach = random.choice(starts), random.choice((20, 60, 400, 5000))
        return [(start + random.randrange(reach), random.choice((0, 1, 127, 128, 255))) for _ in range(8)]

    def use(changes):
        font = bytearray(clean)
        for place, value in changes:
            font[place % len(font)] = value
        (tmp_path / "a.ttf").write_bytes(font)
        typeface = read_typeface("a.ttf", tmp_path)
        block = text_block(parse(TEXT), Style(family=typeface), 100)
        write_pdf([Page(100, 50, block.shapes)], "", "en")
        write_svg(block, Theme())
        web_font(typeface.regular, frozenset(TEXT), "a")

    assert fuzz(20, damage, use)


def test_a_theme(tmp_path):
    (tmp_path / "game.yaml").touch()

    def read(theme):
        (tmp_path / "collection.yaml").write_text(json.dumps({"theme": theme}, ensure_ascii=False), "utf-8")
        collection_theme(read_collection(tmp_path))

    read(THEME)
    fuzz(60, lambda random: damaged_data(THEME, random), read)
