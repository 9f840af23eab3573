import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.draw.atoms import Style, atoms_of
from kitgen.draw.breaking import NEVER_FIRST, NEVER_LAST, break_lines
from kitgen.draw.fonts import EM
from kitgen.draw.placing import placed
from kitgen.draw.shapes import PT, Text
from kitgen.draw.text import fit_text, set_lines, text_block, text_width
from kitgen.draw.theme import SOLIDS, WASHES, Theme, contrast
from kitgen.problems import Fault
from kitgen.spans import Span, parse

JAPANESE, ENGLISH = Style(10, "ja"), Style(10, "en", "serif")
PHRASES = [
    "黒が",
    "「王手」",
    "です。",
    "ルール",
    "（公域）",
    "ちょっと",
    "3個、",
    "D4に",
    "コーヒー",
    "碁石《ごいし》",
    "**太字**",
]


def lines_of(text, style, width):
    lines = break_lines(atoms_of(parse(text), style), width / style.em, style.language)
    return ["".join(atom.text for atom in atoms) for atoms, _ in lines]


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PHRASES), min_size=1, max_size=40), st.floats(40, 130))
def test_japanese_lines_keep_the_text_obey_kinsoku_and_fit(phrases, width):
    text = "".join(phrases)
    lines = lines_of(text, JAPANESE, width)
    assert "".join(lines) == "".join(span.text for span in parse(text))
    assert not [line for line in lines if line[0] in NEVER_FIRST or line[-1] in NEVER_LAST]
    blank_half, tracking = 0.5 * JAPANESE.em, 0.2 * JAPANESE.em
    for shape, matrix in placed(text_block(parse(text), JAPANESE, width).shapes):
        advance = sum(sum(shape.face.shaped(word).advances) for word in shape.text) * shape.size * PT / EM
        right = matrix[4] + shape.x + advance + len(shape.text) * shape.tracking
        assert right <= width + blank_half + tracking


def test_no_japanese_line_starts_with_a_mark_that_cannot():
    for mark in "。、」）ーっャ":
        assert lines_of(f"あいうえお{mark}かきくけこさしす", JAPANESE, 5.1 * JAPANESE.em)[1][0] != mark


def test_japanese_is_justified():
    first = set_lines("あいうえおかきくけこさしすせそたちつてと", JAPANESE, 10.5 * JAPANESE.em)[0].shapes[0]
    assert first.text == "あいうえおかきくけこ"
    assert 10 * JAPANESE.em + 9 * first.tracking == pytest.approx(10.5 * JAPANESE.em)


def test_english_is_hyphenated_where_a_line_would_be_short():
    assert lines_of("a simultaneously captured group", ENGLISH, 22)[0].endswith("-")
    assert not lines_of("a simultaneously captured group", ENGLISH, 80)[0].endswith("-")


def base_and_ruby(text):
    (word,) = set_lines(parse(text), JAPANESE, 50)[0].shapes
    return [part.shapes[0]._replace(x=word.matrix[4] + part.shapes[0].x) for part in word.shapes]


def test_ruby_is_half_size_and_centred_above_its_word():
    base, ruby = base_and_ruby("碁石《ごいし》")
    assert (base.text, ruby.text, ruby.size) == ("碁石", "ごいし", 5)
    assert ruby.y < base.y - 0.85 * JAPANESE.em
    assert ruby.x + 1.5 * 5 * PT == pytest.approx(base.x + JAPANESE.em)


def test_long_ruby_stays_inside_the_left_margin():
    _, ruby = base_and_ruby("商人《しょうにん》")
    assert ruby.x == pytest.approx(0)


def test_a_character_falls_back_to_the_face_that_has_it():
    shapes = set_lines([Span("go 碁", bold=True)], ENGLISH, 50)[0].shapes
    assert [(shape.text, shape.face.name) for shape in shapes if isinstance(shape, Text)] == [
        ("go", "SourceSerifPro-Bold"),
        (" 碁", "NotoSansJP-Bold"),
    ]


def test_latin_type_is_kerned():
    assert text_width("AV", ENGLISH) < text_width("A", ENGLISH) + text_width("V", ENGLISH)


def test_a_missing_glyph_is_an_error():
    with pytest.raises(Fault, match="U\\+13000"):
        set_lines("\U00013000", ENGLISH, 50)


def test_text_shrinks_to_the_floor_and_no_further():
    words = "word " * 30
    assert fit_text(words, Style(12), 50, 20).shapes[0].size < 12
    with pytest.raises(Fault, match="even at 8 pt"):
        fit_text(words, Style(12), 50, 8)


@pytest.mark.parametrize("ink", ["colour", "grey", "low"])
def test_type_colours_can_be_read_on_every_wash(ink):
    theme = Theme(ink=ink)
    for solid in set(SOLIDS) - {"faint", "gold", "white"} | {"accent"}:
        for wash in {*WASHES, "tint", "white"} - {"dark-wood"}:
            assert contrast(theme.rgb(solid), theme.rgb(wash)) >= 4.5, (solid, wash)


def test_a_short_japanese_title_leaves_no_character_alone():
    assert lines_of("みつばちレース", JAPANESE, 6.5 * JAPANESE.em) == ["みつばち", "レース"]
    assert lines_of("レーーール", JAPANESE, 4.5 * JAPANESE.em) == ["レーーー", "ル"]  # there is no other place
