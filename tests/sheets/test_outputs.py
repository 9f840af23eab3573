import json
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from kitgen.draw.shapes import Circle, Paint
from kitgen.draw.theme import Theme
from kitgen.parts.printing import Printing
from kitgen.sheets.layout import lay_out
from tests.sheets import proof
from tests.sheets.proof import BACK, FRONT, POKER, numbered, pdf_of, text_of

KIT = [
    numbered(0, 197.8, 215.6, assembly="Glue it to **card**."),
    numbered(1, *POKER, back=True, count=10, stock="card"),
]


def test_the_guide_opens_the_file_and_says_what_goes_where():
    pdf = pdf_of(KIT)
    guide = text_of(pdf)[0].replace("\xa0", " ")
    for words in (
        "3 sheets of A4 · p. 1–2 on paper · p. 3–6 on card",
        "flipping on the long edge",
        "Part 0 1 197.8 × 215.6 paper 1–2",
        "Part 1 10 63.5 × 88.9 card, both sides 3–6",
        "Glue it to **card**.",
    ):
        assert words in guide
    assert len(lay_out(KIT, proof.context(), Theme(), "Trial", Printing()).sheets) == 3 == len(text_of(pdf)) / 2
    assert b"/PrintScaling /None" in pdf
    assert pdf == pdf_of(KIT)


def test_the_guide_speaks_japanese():
    pages = text_of(proof.files(KIT, language="ja")["kit.pdf"])
    assert "印刷の手引き" in pages[0] and all("倍率100%" in page for page in pages)


def test_the_guide_takes_a_sheet_only_if_it_must():
    full = [numbered(0, *POKER, count=9, stock="card")]
    assert ["Printing guide" in page for page in text_of(pdf_of(full))] == [True, False]
    assert ["Printing guide" in page for page in text_of(pdf_of(full, "spare"))] == [False]
    assert ["Printing guide" in page for page in text_of(pdf_of([replace(full[0], count=6)]))] == [True]


def test_long_names_and_long_lists_stay_on_the_sheet():
    parts = [replace(numbered(n, 20 + n, 20), name="Much too long " * 50) for n in range(40)]
    pdf = pdf_of(parts, paper="b5")
    assert "Other parts 16" in text_of(pdf)[0]
    assert proof.least_margin(pdf) >= 4


def test_a_png_of_each_page_has_the_resolution_asked_for():
    files = proof.files(KIT, formats=("png",), dpi=50)
    assert list(files) == [f"kit-{page}.png" for page in range(1, 7)]
    picture = Image.open(BytesIO(files["kit-1.png"]))
    assert picture.size == (414, 585) and picture.info["dpi"] == pytest.approx((50, 50), abs=0.1)
    assert picture.getpixel((200, 300)) == (FRONT, 0, 7)


def test_tabletop_sheets_hold_69_cards_and_the_hidden_face():
    back = numbered(99, 10, 14, back=True).back
    files = proof.files([replace(numbered(n, 10, 14), back=back) for n in range(71)], formats=("tts",))
    decks = json.loads(files["kit-tts/index.json"])["decks"]
    assert [(deck["width"], deck["height"], deck["number"]) for deck in decks] == [(10, 7, 69), (2, 2, 2)]
    sheet = Image.open(BytesIO(files[f"kit-tts/{decks[0]['face']}"]))
    middles = [((n % 10 + 0.5) * sheet.width // 10, (n // 10 + 0.5) * sheet.height // 7) for n in range(70)]
    assert [sheet.getpixel(middle)[:2] for middle in middles] == [*((FRONT, n) for n in range(69)), (BACK, 99)]
    assert not decks[0]["unique_backs"]


def test_tabletop_pictures_keep_own_backs_cut_out_shapes_and_the_size_limit():
    disc = numbered(7, 25, 25, count=30, outline=Circle(12.5, 12.5, 12.5, Paint()))
    parts = [numbered(0, 20, 30, back=True), numbered(1, 20, 30, back=True), disc, numbered(8, 800, 20)]
    files = proof.files(parts, formats=("tts",))
    index = json.loads(files.pop("kit-tts/index.json"))
    del files["kit-tts/saved-object.json"]
    pictures = {name.removeprefix("kit-tts/"): Image.open(BytesIO(data)) for name, data in files.items()}
    assert index["decks"][0]["unique_backs"]
    assert pictures["deck-1-back.png"].getpixel((360, 180)) == (BACK, 1, 7)
    assert [piece["number"] for piece in index["pieces"]] == [30, 1]
    assert [pictures["piece-1.png"].getpixel((at, at))[3] for at in (5, 150)] == [0, 255]
    assert pictures["piece-2.png"].width == 4096
