"""SGF records and $$ diagrams as servers, editors and wikis write them."""

import pypdfium2
import pytest
from sgfmill import sgf

from kitgen.check.engines import Engine
from kitgen.diagram.kifu import Referee, draw_record, excerpt_of
from kitgen.diagram.output import Framing, diagram_bytes
from kitgen.diagram.record import RecordedMove
from kitgen.diagram.senseis import read_senseis
from kitgen.diagram.sgf import read_sgf
from kitgen.games import engine_named
from kitgen.paint.plain import plain_context
from kitgen.problems import SourceError


@pytest.fixture
def read(tmp_path):
    def run(content):
        (tmp_path / "a.sgf").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_sgf(tmp_path / "a.sgf")

    return run


def excerpt(record, span=None):
    return excerpt_of(record, Referee(record, Engine(engine_named("go"), {}), None, {}, lenient=True), span)


def moves(record):
    return [event[1:] for event in record.events if isinstance(event, RecordedMove)]


def page(record):
    diagram = draw_record(record, excerpt(record), Framing(), plain_context("en"))
    return pypdfium2.PdfDocument(diagram_bytes(diagram, ".pdf"))[0]


def pixels(record):
    return page(record).render(scale=2).to_pil().convert("L")


@pytest.mark.parametrize(
    "text",
    [
        "(\r\nTE[Club match]\r\nSZ[9]\r\n;B[cc];W[gf])\r\n\0",
        "Subject: a game (won)\n\n(;SZ[9];B[cc];W[gf])\n-- sent by mail",
        "(;GM[1]FF[4]\\r\\nSZ[9]\\r\\nKM[375]HA[0]AP[GNU Go:3.8]AP[foxwq]\\r\\n;B[cc];W[gf])",
        "(;SZ[9]C[Ann [3k]: hi\nBo [2d\\]: :) ]\n(;B[cc]\n(;W[gf]\n)))",
        "(;SZ[9]C[See [senseis:Hane] [p#37] too]GC[a [b];B[cc];W[gf])",
        "(;GaMe[1]SiZe[9];Black[cc];White[gf])",
        "(;sz[9];b[cc];w[gf])",
        "(;;SZ[ 9 ]HA[]AB[]AW[]TR[]LB[];B[CC]LZ2[x];W[ gf ]())",
        "(;SZ[9]HA[1]CA[no-such];B[cc];W[gf])",
    ],
)
def test_a_bent_record_is_read_as_a_clean_one(read, text):
    record = read(text)
    assert (record.width, moves(record), excerpt(record).stones) == (9, [(1, 0, "C7"), (2, 1, "G4")], {})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(;SZ[9]\n;B[cc];W[g", "a.sgf:2: sgf: this is not a whole SGF record"),
        ("(;SZ[9]\n;B[cc]", "a.sgf:2: sgf: this is not a whole SGF record: it ends before"),
        ("(;SZ[9]C[a]\n\nb c];B[cc])", "a.sgf:3: sgf: this is not a whole SGF record: 'b c]"),
        ("(;SZ[9];B[cc]W[dd]B[ee])", "more than one B move"),
        ("(;SZ[9]\n;B[jj])", "a.sgf:2: sgf: B[jj] is not a point"),
        ("(;HA[3];W[cc])", "HA[3] does not say where"),
        (b"(;SZ[9]PB[\xe6\x9f\xaf\xe6\xb4\x81\xe4\xb9\x9d]LB[cc:\x89])", "a label's encoding is not known"),
    ],
)
def test_a_broken_record_is_refused_at_its_line(read, text, message):
    with pytest.raises(SourceError) as error:
        read(text)
    assert message in str(error.value)


def test_a_record_is_read_as_sgfmill_reads_it(read):
    game = sgf.Sgf_game(13)
    game.root.set("GN", "a ] b \\ c: [d]")
    for colour, place in (("b", (0, 12)), ("w", None), ("b", (12, 8))):
        game.extend_main_sequence().set_move(colour, place)
    record = read(game.serialise(wrap=20))
    assert (record.title, moves(record)) == ("a ] b \\ c: [d]", [(1, 0, "N1"), (2, 1, "pass"), (3, 0, "J13")])


@pytest.mark.parametrize(
    "opening", ["AB[pd][dp]", ";B[pd];B[dp]", ";B[pd];W[tt];B[dp]", ";AB[pd];AB[dp]", "(;B[pd](;B[dp]", ""]
)
def test_handicap_stones_have_no_numbers(read, opening):
    shown = excerpt(read(f"(;HA[2]{opening};W[dd])" + ")" * opening.count("(")))
    assert (sorted(shown.stones), [move[1:] for move in shown.moves]) == (["D4", "Q16"], [(1, 1, "D16")])


@pytest.mark.parametrize(
    ("declared", "encoding", "title", "label"),
    [
        ("", "gbk", "黑先活棋", "甲"),
        ("CA[UTF-8]", "gbk", "黑先活棋", "甲"),
        ("CA[gb2312]", "utf-8", "黑先活棋", "甲"),
        ("", "big5", "黑先活棋", "甲"),
        ("", "cp949", "흑선 백사 문제", "가"),
        ("", "cp1251", "Ход чёрных", "Б"),
        ("", "cp932", "十段戦の表", "あ"),
        ("CA[ISO-2022-JP]", "iso2022_jp", "十段戦の表", "あ"),
    ],
)
def test_the_encoding_is_found_whatever_is_declared(read, declared, encoding, title, label):
    record = read(f"(;{declared}GN[{title}]LB[ee:{label}];B[pd];W[dd])".encode(encoding))
    assert (record.title, excerpt(record).set_up_marks[0].text) == (title, label)


def test_a_name_that_is_cut_short_spoils_nothing_else(read):
    record = read("(;CA[UTF-8]GN[韩国联赛]PB[".encode() + "藤泽".encode()[:-1] + b"];B[aa])")
    assert record.title == "韩国联赛"


def test_numbers_follow_mn(read):
    record = read("(;SZ[9];B[aa]MN[41];W[bb];B[cc]MN[1];W[dd])")
    assert [move.number for move in excerpt(record).moves] == [41, 42, 1, 2]
    assert [move.point for move in excerpt(record, (41, 50)).moves] == ["A9", "B8"]


def test_moves_after_the_last_one_shown_are_not_judged(read):
    record = read("(;SZ[9]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb])")
    assert len(excerpt(record, (1, 1)).moves) == 1
    with pytest.raises(SourceError, match="rule ko"):
        excerpt(record)


def test_set_up_marks_stay_under_the_moves_that_follow(read):
    record = read("(;SZ[9]AW[cb]TR[cb]LB[gg:A];B[eb]CR[eb];W[bb]LB[aa:z])")
    assert sorted("".join(page(record).get_textpage().get_text_range().split())) == ["1", "2", "A", "z"]
    assert [mark.kind for mark in excerpt(record).set_up_marks] == ["triangle", "text"]
    assert excerpt(record, (2, 2)).set_up_marks == ()


def test_each_kind_of_markup_changes_the_picture(read):
    kinds = ["", "LN[bb:ff]", "AR[bb:ff]", "DD[cc]", "DD[cd]", "DD[ee]", "SL[cc]", "SL[ee]", "L[ee]", "M[ee]"]
    pictures = [pixels(read(f"(;SZ[7]AB[cc]AW[cd]{kind})")).tobytes() for kind in kinds]
    assert len(set(pictures)) == len(kinds)


def test_a_view_and_dimming_last_until_they_are_cleared(read):
    corner = pixels(read_senseis("$$\n$$ +---\n$$ | . . .\n$$ | . 1 .\n$$ | . . .", "a"))
    assert pixels(read("(;VW[aa:cc];B[bb])")) == pixels(read("(;VW[aa][cc];B[bb])")) == corner
    assert pixels(read("(;SZ[5]VW[aa:cc]DD[aa];B[bb]VW[]DD[])")) == pixels(read("(;SZ[5];B[bb])"))


def test_a_blank_point_has_no_lines():
    def darkest_in_the_middle(cell):
        picture = pixels(read_senseis(f"$$\n$$ . . .\n$$ . {cell} .\n$$ . . .", "a"))
        x, y = picture.width // 2, picture.height // 2
        return picture.crop((x - 12, y - 12, x + 12, y + 12)).getextrema()[0]

    assert darkest_in_the_middle(".") < 150 < 200 < darkest_in_the_middle("_")


@pytest.mark.parametrize(("top", "side"), [("|-----|", "|"), ("+ + + +", "+"), ("-----", "-"), ("| | |", "|")])
def test_any_of_the_three_signs_is_an_edge(top, side):
    record = read_senseis(f"$$\n$$ {top}\n$$ {side} a X . {side}\n$$ {side} . O b {side}\n$$ {top}\n$$ {{LN a b}}", "a")
    assert (record.width, record.height) == (3, 2)
    assert excerpt(record).set_up_marks[-1][:2] == ("line", ("A2", "C1"))
