from xml.etree import ElementTree

import pypdfium2
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from kitgen.diagram.record import Markup, RecordedMove
from kitgen.diagram.senseis import read_senseis
from kitgen.resources import CONTENT
from tests.content import kitgen

KO = """$$Bc A ko
$$ +----------
$$ | . X O . a
$$ | X W 1 O .
$$ | . X O . Y
$$ | 2 . . 3 .
"""
FIGURE = "game: new-go\nset: {size: 5}\nmoves: [B2, D4]\ncaption: {en: 'Next: ${after.turn}.', ja: 二手}\n"


@pytest.fixture
def draw(tmp_path):
    """Draw a file, and give the result with the PDF's text and the SVG's description, or None if none was written."""

    def run(name, content, *arguments, output="out.pdf"):
        source, target = tmp_path / name, tmp_path / output
        source.write_bytes(content if isinstance(content, bytes) else content.encode())
        target.unlink(missing_ok=True)
        result = kitgen("diagram", source, "-o", target, "--content", CONTENT, *arguments)
        assert target.exists() == (result.exit_code == 0)
        result.text = None
        if target.exists() and output.endswith(".pdf"):
            result.text = " ".join(
                pypdfium2.PdfDocument(target.read_bytes())[0].get_textpage().get_text_bounded().split()
            )
        elif target.exists() and output.endswith(".svg"):
            result.text = ElementTree.parse(target).findtext("{*}desc")
        return result

    return run


def test_a_partial_diagram_lies_in_the_corner_of_a_full_board():
    record = read_senseis(KO, "ko.txt")
    assert (record.width, record.crop, record.coordinates, record.title) == (19, (0, 15, 4, 18), True, "A ko")
    assert [event[1:] for event in record.events if isinstance(event, RecordedMove)] == [
        (1, 0, "C18"),
        (2, 1, "A16"),
        (3, 0, "D16"),
    ]
    marks = next(event.marks for event in record.events if isinstance(event, Markup))
    assert [(mark.kind, *mark.places, mark.text) for mark in marks] == [
        ("text", "E19", "a"),
        ("ring", "B18", ""),
        ("triangle", "E17", ""),
    ]


def test_white_can_start_from_any_number():
    moves = [
        event for event in read_senseis("$$Wm11\n$$ 1 . 2\n$$ . 0 .", "a").events if isinstance(event, RecordedMove)
    ]
    assert [(move.number, move.seat) for move in moves] == [(11, 1), (12, 0), (20, 0)]


def test_a_replay_in_the_title_is_checked_and_listed(draw):
    ko = KO.replace("W", "b").replace("X b", "X 1").replace("1 1", "1 2").replace("2 . . 3", "3 . . 4")
    assert "5 at 1" in draw("a.txt", ko.replace("$$Bc A ko", "$$W 5 at 1")).text
    refused = draw("a.txt", ko.replace("$$Bc A ko", "$$W 3 at 1").replace("3 . . 4", ". . . ."))
    assert "move 3, white B18" in refused.stderr
    assert "(rule ko)" in refused.stderr


def test_an_oblong_board_has_no_liberties_beyond_its_edges(draw):
    assert "(rule suicide)" in draw("a.txt", "$$\n$$ -----\n$$ | 1 O . . |\n$$ | O . . . |\n$$ -----").stderr


def test_stones_at_an_open_side_have_liberties_beyond_it(draw):
    assert draw("a.txt", "$$\n$$ X O X\n$$ . X .").exit_code == 0
    assert "a.txt:1: impossible" in draw("a.txt", "$$\n$$ -----\n$$ X O X\n$$ . X .").stderr


def test_another_game_can_judge_the_moves(draw):
    record = "(;SZ[9];B[cc];W[cd])"
    assert draw("a.sgf", record).exit_code == 0
    assert "move 2, white C6" in draw("a.sgf", record, "--game", "new-go").stderr
    assert draw("a.sgf", "(;SZ[9];B[cc];B[gg];W[];B[];W[aa])").exit_code == 0
    assert "it is white's turn" in draw("a.sgf", "(;SZ[9];B[cc];B[gg])", "--game", "new-go").stderr


def test_sgf_handicap_passes_variations_and_collections(draw):
    text = "(;SZ[9]HA[2]AB[cg][gc];W[ee](;B[tt];W[aa])\n(;B[ef]\n;W[ee]))(;SZ[5]AW[aa:bb])"
    assert "Black’s stone: C3, G7" in draw("a.sgf", text, output="a.svg").text
    assert "2 passes" in draw("a.sgf", text).text
    assert "a.sgf:3: illegal-move: move 3, white E5" in draw("a.sgf", text, "--variation", "2").stderr
    assert "White’s stone: A4, B4, A5, B5" in draw("a.sgf", text, "--index", "2", output="a.svg").text
    assert "there is no game 3" in draw("a.sgf", text, "--index", "3").stderr


def test_a_range_starts_from_the_position_before_it(draw):
    text = "(;SZ[5];B[ba];W[aa];B[ab];W[ee];B[aa];W[cc])"
    assert "5 at 2" in draw("a.sgf", text).text
    assert sorted(draw("a.sgf", text, "--moves", "4-5").text.replace(" ", "")) == ["4", "5"]
    assert "4 elsewhere" in draw("a.sgf", text, "--crop", "A3-C5").text
    assert "its moves are 1 to 6" in draw("a.sgf", text, "--moves", "9-12").stderr


def test_a_declared_encoding_is_used_even_where_a_character_holds_a_backslash(draw):
    assert "表" in draw("a.sgf", "(;CA[Shift_JIS]SZ[5]LB[cc:表])".encode("cp932")).text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_figure_file_is_drawn_with_its_caption(draw, language):
    assert {"en": "Next: black.", "ja": "二手"}[language] in draw("a.yaml", FIGURE, "--lang", language).text


def test_a_false_figure_is_refused(draw):
    assert "a.yaml:5: expectation" in draw("a.yaml", FIGURE + "expect: {turn: white}").stderr
    assert "a.yaml:3: illegal-move" in draw("a.yaml", FIGURE.replace("D4", "B3")).stderr
    assert "a.yaml:1: game" in draw("a.yaml", FIGURE.replace("new-go", "newgo")).stderr


def test_svg_needs_no_font_and_png_has_its_resolution(draw, tmp_path):
    draw("a.txt", KO, output="a.svg")
    assert "<text" not in (tmp_path / "a.svg").read_text()
    draw("a.txt", KO, "--dpi", "100", output="a.png")
    assert Image.open(tmp_path / "a.png").info["dpi"] == pytest.approx((100, 100), abs=0.1)
    assert draw("a.txt", KO, output="a.gif").exit_code == 2


FUZZ = settings(
    max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@FUZZ
@given(st.lists(st.text(" .XO12a|-+,Bm9c{}?", max_size=9), min_size=1, max_size=6))
def test_no_dollar_diagram_crashes(draw, rows):
    assert draw("a.txt", "\n".join(f"$${row}" for row in rows), output="a.svg").exit_code in (0, 1)


@FUZZ
@given(
    st.lists(
        st.sampled_from("; ( ) B[aa] W[ab] B[] W[zz] AB[aa:cc] AE[bb] SZ[3] SZ[2:4] LB[aa] AR[aa:bb] TR[] \\".split()),
        max_size=10,
    )
)
def test_no_sgf_record_crashes(draw, tokens):
    assert draw("a.sgf", f"(;{''.join(tokens)})", output="a.svg").exit_code in (0, 1)


@pytest.mark.parametrize("note", ["2 at circle", "2 at W", "W2 at B18", "2 takes at the marked stone"])
def test_a_title_can_name_the_point_of_a_move_in_several_ways(draw, note):
    ko = KO.replace("2 . . 3", ". . . .").replace("Y", ".").replace("A ko", note)
    assert "move 2, white B18" in draw("a.txt", ko).stderr


def test_a_title_that_names_no_point_is_refused_and_a_forum_tag_is_not(draw):
    assert "'z', which is 0 points" in draw("a.txt", KO.replace("A ko", "4 at z")).stderr
    assert draw("a.txt", f"[go]{KO.strip()}[/go]").text == draw("a.txt", KO).text is not None


def test_many_moves_outside_the_crop_take_one_note(draw):
    moves = "".join(f";{'BW'[n % 2]}[{column}{'ac'[n % 2]}]" for n, column in enumerate("abcdefghi"))
    assert draw("a.sgf", f"(;SZ[9]{moves})", "--crop", "A1-D4").text == "other moves are elsewhere"


def test_a_range_of_a_figure_keeps_its_numbers(draw):
    figure = FIGURE.replace("[B2, D4]", "[B2, D4, B4, D2]") + "coordinates: false\npanels: after\n"
    assert sorted(draw("a.yaml", figure, "--moves", "2-3", "--no-caption").text.replace(" ", "")) == ["2", "3"]
    assert "has no move 9" in draw("a.yaml", figure, "--moves", "9").stderr
