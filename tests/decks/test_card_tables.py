"""Which of a table's columns, rows and cells reach the cards."""

import datetime
import zipfile

import openpyxl
import pytest

from kitgen.decks.rows import Rows, read_cards
from kitgen.problems import Fault, SourceError

PLAIN = ["title"], ["text", "icon", "back"]


def cards(path, names=PLAIN, language="en", sheet=""):
    """Each card's count and filled cells."""
    table = read_cards(path, *names, sheet)
    rows = Rows(table, *names, language)
    counted = [(rows.copies(row), row) for _, row in table.rows]
    return [(copies, *filter(None, rows.cells(row).values())) for copies, row in counted if copies]


@pytest.fixture
def csv(tmp_path):
    def write(text):
        (tmp_path / "a.csv").write_text(text, "utf-8")
        return tmp_path / "a.csv"

    return write


@pytest.fixture
def xlsx(tmp_path):
    """A cell is a value, or a value and its format. `xml` makes changes that openpyxl cannot."""

    def write(xml=(), epoch=None, **sheets):
        book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
        book.epoch = epoch or book.epoch
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for y, row in enumerate(rows, 1):
                for x, cell in enumerate(row, 1):
                    value, code = cell if isinstance(cell, tuple) else (cell, "General")
                    sheet.cell(y, x, value).number_format = code
        book.save(path)
        with zipfile.ZipFile(path) as archive:
            members = {name: archive.read(name).decode().replace("<v />", "<v/>") for name in archive.namelist()}
        for old, new in xml:
            assert any(old in text for text in members.values())
            members = {name: text.replace(old, new) for name, text in members.items()}
        with zipfile.ZipFile(path, "w") as archive:
            for name, text in members.items():
                archive.writestr(name, text)
        return path

    return write


@pytest.mark.parametrize(
    "header",
    [
        "Name,Description,Qty",
        "Card Name,Effect,# of Copies",
        "Title,Rules Text,Amount",
        "カード名,効果,枚数",
        "Nom,Texte,Quantité",
    ],
)
def test_the_usual_headings_are_taken(csv, header):
    assert cards(csv(f"ID,{header},Pack\n9,Otter,Swim.,2,a\n")) == [(2, "Otter", "Swim.")]


def test_a_column_of_the_very_name_comes_first(csv):
    table = csv("name,title,description,text,amount,count\na,b,c,d,5,2")
    assert cards(table) == [(2, "b", "d")]
    assert cards(csv("name,amount\na,5"), (["name", "amount"], [])) == [(1, "a", "5")]


def test_a_usual_heading_can_have_a_language(csv):
    assert cards(csv("Name ID,Name (EN),Name (JA)\n1,Fire,炎"), language="ja") == [(1, "炎")]


def test_an_image_column_is_taken_if_it_names_pictures_that_are_there(csv, tmp_path):
    table = csv("Name,Image\nOtter,otter.png")
    assert cards(table) == [(1, "Otter")]
    (tmp_path / "Otter.png").touch()
    assert cards(table) == [(1, "Otter", "otter.png")]


@pytest.mark.parametrize(
    ("last", "is_card"),
    [
        (",Sum,Score all dice.,4", True),
        (",Sum,,4", True),
        (",Total,Score all dice.,4", True),
        (",Add,Sum,4", True),
        ("Total,Add,,4", True),
        (",Total,,3", True),
        (",Total,,4", False),
        (",,TOTAL:,4", False),
        (",Sum:,,4", False),
        ("Sum,,,4", False),
        ("a note,,,", False),
    ],
)
def test_a_last_row_is_a_card_or_a_total(csv, last, is_card):
    assert len(cards(csv(f"id,title,text,count\n1,A,a,2\n2,B,b,2\n{last}"))) == 2 + is_card


def test_a_card_shows_what_the_spreadsheet_shows(xlsx):
    day = datetime.date(2024, 3, 5)
    shown = {"25%": (0.25, "0%"), "007": (7, "000"), "3/5/2024": (day, "mm-dd-yy"), "5 Mar": (day, "d mmm")}
    rows = [["title", "count"], *([cell, (2, '0.0" copies"')] for cell in shown.values())]
    assert cards(xlsx(Cards=rows)) == [(2, text) for text in shown]
    assert cards(xlsx(Cards=rows, epoch=datetime.datetime(1904, 1, 1))) == [(2, text) for text in shown]


def test_cells_need_not_say_where_they_are(xlsx):
    xml = [(' r="A2"', ""), (' r="B2"', ""), ('<row r="2"', "<row")]
    assert cards(xlsx(xml, Cards=[["title", "text"], ["A", (0.5, "0%")]])) == [(1, "A", "50%")]


def test_only_a_cell_that_reaches_a_card_can_stop_a_deck(xlsx):
    rows = [
        ["#REF!"],
        ["title", "odds", "count"],
        ["A", "#DIV/0!", 2, None, "=1+1", "a note"],
        ["#N/A", "=B3", 0],
        [None, "#N/A"],
        ["All", None, "=SUM(C3:C4)"],
    ]
    path = xlsx([('r="B1"', 'r="XFD1048576"')], Scratch=[["#NAME?", "far"]], Cards=rows)
    assert cards(path) == cards(path, sheet="cards") == [(2, "A")]


@pytest.mark.parametrize(
    ("cell", "xml", "message"),
    [
        ("#DIV/0!", [], "has the error #DIV/0!"),
        ("=1+1", [], "has an uncalculated formula"),
        ("=1+1", [("<f>1+1</f><v/>", '<f t="shared" si="0"/>')], "has an uncalculated formula"),
        ("=1+1", [('r="B2"', 'r="B2" t="str"'), ("<v/>", "")], "has an uncalculated formula"),
        ("=1+1", [("<v/>", "<v>0</v>")], "has an uncalculated formula"),
        ((45356, "[$-407]mmmm"), [], "cannot be shown in its format"),
    ],
)
@pytest.mark.parametrize("column", ["text", "count"])
def test_a_cell_with_nothing_to_show_is_named_with_its_sheet(xlsx, column, cell, xml, message):
    with pytest.raises(Fault, match=f"the cell Cards!B2 {message}"):
        cards(xlsx(xml, Cards=[["title", column], ["A", cell]]))


def test_a_formula_may_come_to_nothing(xlsx):
    xml = [('r="B2"', 'r="B2" t="str"'), (' fullCalcOnLoad="1"', "")]
    assert cards(xlsx(xml, Cards=[["title", "text"], ["A", '=""']])) == [(1, "A")]


def test_the_sheet_with_the_very_names_comes_first(xlsx):
    people = [["Name", "Description", "Qty"], ["Ann", "Artist", 1]]
    assert cards(xlsx(People=people, Cards=[["title"], ["A"]])) == [(1, "A")]
    with pytest.raises(SourceError, match="name one with --sheet"):
        cards(xlsx(People=people, More=people))


def test_a_japanese_workbook_shows_the_default_date_year_first(xlsx):
    xml = [('<name val="Calibri"', '<charset val="128"/><name val="Calibri"')]
    assert cards(xlsx(xml, Cards=[["title"], [(45356, "mm-dd-yy")]])) == [(1, "2024/3/5")]
