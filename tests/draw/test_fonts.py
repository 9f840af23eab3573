import re
import shutil
import struct
import subprocess

import pypdfium2
import pytest
import uharfbuzz as hb
from PIL import ImageChops

from kitgen.draw.fallback import Faces
from kitgen.draw.outlines import as_outlines
from kitgen.draw.page import Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.scripts import language_of
from kitgen.draw.text import Style, set_lines, text_block, text_width
from kitgen.draw.typefaces import SANS, typeface_of
from kitgen.paint.fonts import read_typeface
from kitgen.problems import Fault
from kitgen.source.theme import FontFiles
from tests.content import kitgen
from tests.fonts import CFF, HEBREW, VARIABLE, VERA, table_start

TYPEFACES = {"ours": SANS} | {file.stem: typeface_of(file.read_bytes()) for file in (VERA, CFF, VARIABLE)}
THAI = "ผู้เล่นแต่ละคนจั่วการ์ดสองใบแล้วทิ้งการ์ดหนึ่งใบลงบนกองทิ้ง"
TEXTS = [
    "The office waffles, AVATAR 1984",
    "ру́ка бе́лый Ọ̀yọ́ Ẹ́kọ́",
    "น้ำ ที่นี่ เกี๊ยะ",
    "किताब क्षत्रिय हिन्दी कर्म",
    "Gain 2 💡 and 1 🔓. 👩\u200d🚀 👍🏽",
]


def pdf_of(drawing):
    return write_pdf([Page(drawing.width + 10, drawing.height + 10, (drawing.at(5, 5),))], "", "en")


def copied(pdf):
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def runs(text, style):
    return [(shape.text, shape.face.name) for shape in set_lines(text, style, 200)[0].shapes]


def fonts_in(pdf):
    return {name.decode() for name in re.findall(rb"/FontName /[A-Z]{6}\+([\w-]+)", pdf)}


@pytest.mark.parametrize("name", TYPEFACES)
@pytest.mark.parametrize("text", TEXTS)
def test_text_copies_as_typed(name, text):
    pdf = pdf_of(text_block(text, Style(12, family=TYPEFACES[name]), 150))
    assert copied(pdf) == text
    if shutil.which("pdftotext"):
        assert subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout.decode().strip() == text


@pytest.mark.parametrize("name", TYPEFACES)
@pytest.mark.parametrize("style", [{}, {"bold": True}, {"italic": True}], ids=str)
@pytest.mark.parametrize("text", [TEXTS[0], TEXTS[1] + " " + TEXTS[3]])
def test_the_embedded_font_draws_the_faces_own_outlines(name, style, text):
    block = text_block(text, Style(24, family=TYPEFACES[name], **style), 200)
    embedded, drawn = (
        pypdfium2.PdfDocument(pdf_of(drawing))[0].render(scale=5, grayscale=True).to_pil()
        for drawing in (block, as_outlines(block))
    )
    ink = sum(drawn.histogram()[:128])
    assert sum(ImageChops.difference(embedded, drawn).histogram()[200:]) < 0.02 * ink


def test_widths_are_the_fonts_own_in_any_units():
    font = hb.Font(hb.Face(VERA.read_bytes()))
    style = Style(10, family=TYPEFACES["Vera"])
    width = font.get_glyph_h_advance(font.get_nominal_glyph(ord("m"))) / 2048
    assert text_width("mmmm", style) == pytest.approx(4 * width * style.em, rel=1e-3)


def test_ligatures_and_conjuncts_form():
    for text, expected in (("off", ["o", "ff"]), ("कि", ["कि"])):
        (shape,) = set_lines(text, Style(), 50)[0].shapes
        assert [cluster.text for cluster in shape.face.shaped(text).clusters] == expected


@pytest.mark.parametrize("letter", ["у́", "Ọ̀", "ọ́"])
@pytest.mark.parametrize("family", ["body", "label"])
def test_an_accent_sits_over_its_own_letter(letter, family):
    face = set_lines(letter, Style(family=family), 50)[0].shapes[0].face
    (cluster,) = face.shaped(letter).clusters
    (base, _, _), *_, (accent, right, up) = cluster.glyphs
    body, mark = face.font.get_glyph_extents(base), face.font.get_glyph_extents(accent)
    assert 0.25 < (right + mark.x_bearing + mark.width / 2 - body.x_bearing) / body.width < 0.75
    assert up + mark.y_bearing + mark.height > body.y_bearing


@pytest.mark.parametrize("name", TYPEFACES)
@pytest.mark.parametrize("space", "\u2009\u200a\u202f")
def test_thin_spaces_print(name, space):
    style = Style(10, family=TYPEFACES[name])
    assert 0 < text_width(f"5{space}5", style) - 2 * text_width("5", style) < 0.26 * style.em
    assert copied(pdf_of(text_block(f"5{space}km", style, 50))) == f"5{space}km"


def test_ours_stand_behind_a_font_for_what_it_lacks():
    assert runs("go да 碁", Style(family=TYPEFACES["Vera"])) == [
        ("go", "BitstreamVeraSans-Roman"),
        (" да", "SourceSansPro-Regular"),
        (" 碁", "NotoSansJP-Regular"),
    ]


def test_a_letter_that_a_font_leaves_blank_is_set_in_ours():
    font = bytearray(VERA.read_bytes())
    glyph = hb.Font(hb.Face(bytes(font))).get_nominal_glyph(ord("Q"))
    (start,) = struct.unpack_from(">H", font, table_start(font, b"loca") + 2 * glyph)
    struct.pack_into(">h", font, table_start(font, b"glyf") + 2 * start, 0)  # its number of contours
    assert runs("IQ", Style(family=typeface_of(bytes(font))))[1] == ("Q", "SourceSansPro-Regular")


def test_right_to_left_text_is_refused_even_in_a_font_that_has_it():
    with pytest.raises(Fault, match=r"right-to-left text cannot be set.*hebrew letter shin"):
        set_lines("שלום", Style(family=typeface_of(HEBREW.read_bytes())), 50)


def test_bold_and_italic_come_from_axes_or_relatives_or_are_imitated(tmp_path):
    def styles(named):
        typeface = read_typeface(named, tmp_path)
        return [runs("a", Style(family=typeface, bold=b, italic=i))[0][1] for b, i in ((True, False), (False, True))]

    shutil.copy(VARIABLE, tmp_path / "round.ttf")
    assert styles("round.ttf") == ["Fredoka-Bold", "Fredoka-Italic"]
    shutil.copy(VERA, tmp_path)
    alone = read_typeface("Vera.ttf", tmp_path)
    assert text_width("a", Style(family=alone, bold=True)) > text_width("a", Style(family=alone))
    for name in ("VeraBd.ttf", "VeraIt.ttf", "VeraBI.ttf"):
        shutil.copy(VERA.with_name(name), tmp_path)
    assert styles("vera.TTF") == ["BitstreamVeraSans-Bold", "BitstreamVeraSans-Oblique"]
    assert styles(FontFiles(regular="Vera.ttf", bold="Lora"))[0] == "Lora-Regular"
    wide, narrow = (read_typeface(FontFiles(regular="round.ttf", axes={"wdth": w}), tmp_path) for w in (125, 75))
    assert text_width("mmm", Style(family=wide)) > 1.2 * text_width("mmm", Style(family=narrow))


@pytest.mark.parametrize("align", ["left", "centre"])
def test_a_heading_is_hyphenated_only_where_a_word_is_wider_than_its_line(align):
    def lines(width):
        set_out = set_lines("Die Sonderaktionskarten", Style(12, "de", bold=True), width, align)
        return [line.shapes[0].text for line in set_out]

    assert lines(42) == ["Die", "Sonderaktionskarten"]
    assert lines(30) == lines(36) == ["Die", "Sonderaktions-", "karten"]


def test_a_language_with_no_dictionary_is_hyphenated_when_it_must_be():
    lines = set_lines("Erikoistoimintakortit", Style(12, "fi", bold=True), 32)
    assert [line.shapes[0].text for line in lines] == ["Erikoistoiminta-", "kortit"]


def test_thai_breaks_between_syllables_with_no_hyphen():
    lines = [line.shapes[0].text for line in set_lines(THAI, Style(12), 30, "centre")]
    assert "".join(lines) == THAI
    assert len(lines) > 2
    assert not [line for line in lines if line[-1] in "เแโใไ" or line[0] in "ะาำัิีึืุู่้๊๋์"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("王将", "ja"),
        ("カードを引く。", "ja"),
        ("抽两张牌", "zh"),
        ("抽兩張牌，然後棄掉。", "zh-hant"),
        (THAI, "th"),
        ("Go", "en"),
    ],
)
def test_a_tables_language_is_told_from_its_script(text, language):
    assert language_of([text]) == language


def test_a_chinese_deck_is_set_in_one_chinese_face(tmp_path):
    (tmp_path / "a.csv").write_text("title,text\n火球,造成三点伤害。\n骨,直接抽两张牌，然后弃掉一张。\n", "utf-8")
    assert kitgen("cards", tmp_path / "a.csv", "-o", tmp_path / "a.pdf").exit_code == 0
    assert {name.split("-")[0] for name in fonts_in((tmp_path / "a.pdf").read_bytes())} == {"NotoSansSC"}


def test_a_layout_names_a_font_in_the_tables_folder(tmp_path):
    shutil.copy(CFF, tmp_path / "brand.otf")
    (tmp_path / "a.csv").write_text("title\nOffice\n")
    (tmp_path / "a.yaml").write_text("format: 1\nfront: {regions: {title: {box: [6, 6, 50, 20], font: brand.otf}}}")
    result = kitgen("cards", tmp_path / "a.csv", "--layout", tmp_path / "a.yaml", "-o", tmp_path / "a.pdf")
    assert result.exit_code == 0
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert "SourceSerifPro-Light" in fonts_in(pdf)
    assert len(pdf) < CFF.stat().st_size / 10


def test_the_signs_of_games_print_and_all_chessmen_are_of_one_set():
    faces = Faces(SANS, False, False, "en", "ja")
    assert len(faces.runs("♔♙♚♟♞")) == 1
    assert "".join(text for text, _ in faces.runs("⚀⚅🂡🁣✗✦➤↻")) == "⚀⚅🂡🁣✗✦➤↻"
