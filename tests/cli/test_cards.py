import csv
import io
import unicodedata
import zipfile

import openpyxl
import pypdfium2
import pytest
from PIL import Image

from tests.content import kitgen

STAR = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 9 4 0 9 9Z"/></svg>'
ROWS = [
    ["title", "text", "icon", "count"],
    ["no", 'Take 007, then "rest"; a café is déjà vu.', "star.svg", "2"],
    ["Second", "Line one\nline two", "", "1"],
]
JAPANESE = [
    ["title", "text", "count"],
    ["火の玉", "相手に３点のダメージを与えます。表示①", "2"],
    ["休む", "カードを引きます。", "1"],
]


def table(rows, separator=",", ending="\n", **keys):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator=ending, **keys).writerows(rows)
    return file.getvalue()


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(file)
    return file.getvalue()


@pytest.fixture
def cards(tmp_path):
    folder = tmp_path / "私の cards"
    folder.mkdir()
    (folder / "star.svg").write_text(STAR)

    def run(content, *arguments, name="deck.csv", layout=None):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        if layout:
            (folder / "layout.yaml").write_text("format: 1\n" + layout, encoding="utf-8")
            arguments += ("--layout", folder / "layout.yaml")
        out = folder / "out.pdf"
        out.unlink(missing_ok=True)
        result = kitgen("cards", folder / name, "-o", out, *arguments)
        result.pdf = out.read_bytes() if out.exists() else None
        pages = pypdfium2.PdfDocument(result.pdf) if result.pdf else []
        result.pages = [" ".join(page.get_textpage().get_text_bounded().split()) for page in pages]
        return result

    run.folder = folder
    return run


def test_each_row_is_printed_as_often_as_its_count(cards):
    (page,) = cards(table([*ROWS, ["Gone", "", "", "0"]])).pages
    assert (page.count("Take 007"), page.count("Second"), page.count("Gone")) == (2, 1, 0)


SAVED = {
    "bom": table(ROWS).encode("utf-8-sig"),
    "crlf": table(ROWS).replace("\n", "\r\n"),
    "utf-16 tabs": table(ROWS, "\t").encode("utf-16"),
    "cp1252": table(ROWS).encode("cp1252"),
    "semicolons": table(ROWS, ";"),
    "excel hint": "sep=;\n" + table(ROWS, ";"),
    "all quoted": table(ROWS, quoting=csv.QUOTE_ALL),
    "title and gaps": table([["My deck", "", "", ""], [], ["Title"], ROWS[0], ["", "", "", ""], *ROWS[1:], []]),
    "header case": table([[" Title ", "TEXT", "Ｉｃｏｎ", "Qty"], *ROWS[1:]]),
    "full width": table([ROWS[0], ["no　", ROWS[1][1], "STAR.SVG", "２"], [*ROWS[2][:3], ""]]),
    "decomposed": unicodedata.normalize("NFD", table(ROWS)),
    "spare columns": table([["", *row, "note" if row is ROWS[0] else "x", ""] for row in ROWS]),
    "windows path": table([ROWS[0], [*ROWS[1][:2], ".\\star", "2.0"], ROWS[2]]),
    "joined files": table([*ROWS[:2], ROWS[0], ROWS[2]]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_same_deck(cards, form):
    assert cards(SAVED[form]).pdf == cards(table(ROWS)).pdf is not None


def test_shift_jis_and_workbooks_give_the_same_deck(cards):
    assert cards(table(JAPANESE).encode("cp932")).pdf == cards(table(JAPANESE)).pdf is not None
    assert cards(workbook([["Notes"]], [["My deck"], [], *ROWS]), name="deck.xlsx").pdf == cards(table(ROWS)).pdf


def test_cells_print_as_typed(cards):
    typed = "<b>x</b> & {{ 7*7 }} ${title} a_b_c"
    assert typed in cards(table([["title", "text"], ["A", typed]])).pages[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "deck.csv: empty"),
        ("title,text\n", "deck.csv:1: empty"),
        ("label,text\nA,b", "deck.csv:1: column: there is no column 'title'"),
        ("title,cuont\nA,2", "did you mean 'count'?"),
        ("title,title\nA,B", "two columns"),
        ("title,count\nA,1\nB,-1", "deck.csv:3: value: the count is '-1'"),
        ("title;count\nA;1.000", "deck.csv:2: value"),
        ("title,count\nA,999999999", "deck.csv:2: limit"),
        ("title,text\nA,one, two", "deck.csv:2: table: 'two' is under no heading"),
        ('title,text\nA,"open\nB,c', "deck.csv:2: table"),
        ("title,text\n,words", "deck.csv:2: value: this row has no title"),
        ("title,icon\nA,stra.svg", "deck.csv:2: art: there is no SVG, PNG or JPEG picture 'stra.svg'"),
        ("title,icon\nA,../star.svg", "deck.csv:2: outside"),
        ("title\nA\n\U00013000", "deck.csv:3: glyph"),
        ("title,text\nA," + "word " * 400, "deck.csv:2: overflow: text:"),
        ("title_en,title_ja\nA,\n,乙", "deck.csv:3: language"),
    ],
)
def test_bad_input_names_its_line_and_writes_nothing(cards, content, message):
    result = cards(content)
    assert (result.exit_code, result.pdf) == (1, None)
    assert message in result.stderr


def test_a_link_cannot_lead_out_of_the_folder(cards, tmp_path):
    (tmp_path / "secret.svg").write_text(STAR)
    (cards.folder / "link.svg").symlink_to(tmp_path / "secret.svg")
    assert "deck.csv:2: outside" in cards("title,icon\nA,link.svg").stderr


def test_a_workbook_that_would_mislead_or_exhaust_is_refused(cards):
    def refusal(data):
        return cards(data, name="deck.xlsx").stderr

    assert "name one with --sheet" in refusal(workbook(ROWS, ROWS))
    assert "deck.xlsx:2: table: the cell Sheet1!B2" in refusal(workbook([["title", "count"], ["A", "=1+1"]]))
    assert "not a readable XLSX" in refusal(b"title\nA")
    far, source = io.BytesIO(), zipfile.ZipFile(io.BytesIO(workbook(ROWS)))
    with zipfile.ZipFile(far, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b'r="D3"', b'r="XFD1048576"'))
    assert "limit" in refusal(far.getvalue())


def test_each_language_has_its_own_columns(cards):
    text = "title_en,Title (JA),text,title_id\nFire,炎,shared,\n"
    assert "Fire" in cards(text).pages[0]
    assert all(word in cards(text, "--lang", "ja").pages[0] for word in ("炎", "shared"))
    assert "Fire" in cards("title,title_id\nFire,x9").pages[0]


def test_backs_come_when_asked_for_or_given(cards):
    Image.new("RGB", (8, 8), "red").save(cards.folder / "red.png")
    assert len(cards("title\nA").pages) == 1
    assert len(cards("title\nA", "--backs", "duplex").pages) == 2
    back = pypdfium2.PdfDocument(cards("title,back\nA,red.png").pdf)[1].render(scale=0.3).to_pil().convert("RGB")
    assert (255, 0, 0) in {colour for _, colour in back.getcolors(100_000)}


LAYOUT = """size: [50, 40]
front:
  regions:
    name: {box: [2, 2, 46, 10], size: 20}
    cost: {box: [2, 14, 30, 10], text: "Cost ${cost}", fill: "${colour}", when: cost}
back:
  regions:
    kind: {box: [2, 2, 46, 10], turn: 180}
"""


def test_a_layout_fills_its_regions_from_the_columns(cards):
    front, back = cards("name,cost,colour,kind\nAxe,3,#fc0,Tool\nAir,,,Spell", layout=LAYOUT).pages
    assert ("Cost 3" in front, front.count("Cost")) == (True, 1)
    assert all(word in back for word in ("Tool", "Spell"))


def test_a_fault_in_a_layout_is_reported_there(cards):
    rows = "name,cost,colour,kind\nAxe,3,red,Tool"
    assert "layout.yaml:5: overflow" in cards(rows, layout=LAYOUT.replace("46, 10], size", "66, 10], size")).stderr
    assert "layout.yaml:5: key: unknown key 'sise'" in cards(rows, layout=LAYOUT.replace("size: 20", "sise: 20")).stderr
    assert "deck.csv:2: value: 'rde'" in cards(rows.replace("red", "rde"), layout=LAYOUT).stderr


@pytest.mark.parametrize("shape", ["square", "round", "hex"])
def test_small_pieces_of_each_shape_hold_a_title_and_icon(cards, shape):
    assert cards("title,icon,count\nOre,star,12", "--shape", shape, "--size", "25mm").pages[0].count("Ore") == 12


def test_the_columns_can_be_named_in_japanese(cards):
    assert cards(table([["タイトル", "テキスト", "枚数"], *JAPANESE[1:]])).pdf == cards(table(JAPANESE)).pdf is not None
