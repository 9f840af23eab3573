"""Files as people save and type them give the same result as clean ones, or a message that names the cause."""

import html
import shutil
import sys
import unicodedata
from pathlib import Path

import openpyxl
import pypdfium2
import pytest

from kitgen.diagram.senseis import read_senseis
from kitgen.diagram.sgf import read_sgf
from kitgen.source.data import parse_data
from kitgen.source.files import read_text
from kitgen.source.table import read_sheet
from tests.content import kitgen

EXAMPLE = Path(__file__).parents[2] / "docs/examples/low-tide"


def built(root, change=lambda folder: None):
    folder = root / "私の Jeux e\u0301te\u0301" / "low-tide"
    shutil.copytree(EXAMPLE, folder)
    edit(folder, "cards.csv", ",starfish,", ",étoile,")
    edit(folder, "game.yaml", "emblem: emblem", "emblem: étoile")
    edit(folder, "rules.en.md", "lowest, where", "lowest – where")
    shutil.copy(folder / "art/starfish.svg", folder / "art/étoile.svg")
    change(folder)
    result = kitgen("build", "--content", folder, "--out", root / "out", "--only", "rulebook,components")
    assert result.exit_code == 0, result.stderr
    return {path.relative_to(root): path.read_bytes() for path in sorted(root.rglob("*.pdf"))}


def edit(folder, name, *pairs):
    text = (folder / name).read_text("utf-8")
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    (folder / name).write_text(text, "utf-8")


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return built(tmp_path_factory.mktemp("clean"))


def saved_on_windows(folder):
    for path in folder.glob("*.*"):
        encoding = {"rules.ja.md": "cp932", "rules.en.md": "cp1252", "game.yaml": "utf-8-sig"}.get(path.name, "utf-16")
        path.write_text(path.read_text("utf-8-sig"), encoding, newline="\r\n")
    for name, new in {"game.yaml": "Game.YAML", "figures.yaml": "figures.yml", "cards.csv": "Cards.CSV"}.items():
        (folder / name).rename(folder / new)
    (folder / "art").rename(folder / "Art")


def saved_on_a_mac(folder):
    for path in folder.glob("*.*"):
        path.write_text(unicodedata.normalize("NFD", path.read_text("utf-8")), "utf-8", newline="\r")
    (folder / "art/étoile.svg").rename(folder / "art/e\u0301toile.svg")
    (folder / "art/._crab.svg").write_bytes(b"\0\5")


def typed_in_full_width(folder):
    edit(folder, "game.yaml", "players: 2-4", "players：２〜４人", "minutes: 15", "minutes:　１５分", "\n  ", "\n　")
    edit(folder, "layout.yaml", "size: poker", "size：ｐｏｋｅｒ", "size: 16", "size: １６", "\n  ", "\n\u00a0\u00a0")
    edit(folder, "figures.yaml", "- id: gull", "-　id：ｇｕｌｌ")
    edit(
        folder,
        "rules.ja.md",
        "### ",
        "＃＃＃　",
        "## ",
        "##",
        " {#gull}",
        "｛＃ｇｕｌｌ｝",
        "::figure ",
        "：：figure　",
    )
    edit(folder, "rules.ja.md", "> [!tip] ", "＞［！tip］", "{{ beach }}", "{{　ｂｅａｃｈ×１　}}", "潮が", "　潮が")


def written_in_other_habits(folder):
    edit(folder, "game.yaml", '"#1d6a86"', "#1d6a86", "2-4", "2 – 4 players")
    edit(folder, "game.yaml", "shell: {", "shell: &find {", "crab: {count: 9, tile: true}", "crab: {<<: *find}")
    edit(folder, "rules.en.md", "\n", " \n", "The sea has", "---\ntitle: x\n---\n\n# Low Tide\n\nThe sea  has")
    edit(folder, "rules.en.md", "## Winning", "<!-- to do:\n\n{{ this }} -->\n## Winning")
    edit(folder, "rules.ja.md", "潮が", "潮だまり\n====\n\n潮が")
    edit(folder, "cards.csv", "Sea glass", "\ufeffSea\u200b glass")
    with open(folder / "cards.csv", "a") as table:
        table.write("Total,,,,,,,,,,72\n")


@pytest.mark.parametrize("change", [saved_on_windows, saved_on_a_mac, typed_in_full_width, written_in_other_habits])
def test_a_game_gives_the_same_kit(tmp_path, clean, change):
    files = built(tmp_path, change)
    assert len(files) == len(clean) == 4
    assert [path for path in clean if files[path] != clean[path]] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            "credit: {en: Ours, all ours, ja: x}",
            ":4: value: a key of `credit` is 'all ours', but it must be a language",
        ),
        ("credit: Game #2 of five", ":4: yaml: ' #' starts a comment"),
        ("credit:\n\ten: x", "indent with spaces"),
        ("credit: Note: x", "put quotes round"),
        ('credit: "open\nminutes: 5', ":4: yaml: "),
        ("credit: {en: ${size} lines}", "inside { }"),
        ("players: 4-2", "must be written as 2, 2-4 or 3+"),
        ("accent: blue", 'must be a colour such as "#27497a"'),
        ("ＣＲＥＤＩＴ: x", "did you mean 'credit'?"),
    ],
)
def test_a_slip_in_yaml_is_named(game, line, message):
    game.write("game.yaml", f"format: 1\ntitle: T\ngoal: G\n{line}\n")
    assert message in kitgen("check", "--content", game.content).stderr


def test_an_empty_title_is_refused(game):
    game.write("game.yaml", "format: 1\ntitle:\ngoal: G\n")
    assert "game.yaml:2: value: `title` is empty" in kitgen("check", "--content", game.content).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_folder_name_in_another_encoding_is_refused(game):
    game.folder.rename(game.content / "caf\udce9")
    assert "caf?: file: this name is not in the system's encoding" in game.build().stderr


def test_a_position_typed_in_full_width(tmp_path):
    (tmp_path / "a.yaml").write_text("board: |\n  . X .\n  . O .\n  . . .\nturn: white\n")
    (tmp_path / "b.yaml").write_text("board：|\n　．Ｘ．\n　．ｏ．\n　．．．\nturn：Ｗｈｉｔｅ\n", "utf-16")
    clean, typed = (kitgen("referee", "go", "--from", tmp_path / name, "ａ１").stdout for name in ("a.yaml", "b.yaml"))
    assert typed == clean != ""


def test_markup_in_a_caption_prints_as_typed(game):
    typed = "<img src=x> &amp; {{ 7*7 }}"
    game.write("game.yaml", "format: 1\ntitle: T\ngoal: G")
    game.write("figures.yaml", f"format: 1\nfigures: [{{id: a, caption: '{typed}', position: {{board: [X .]}}}}]")
    game.write("rules.en.md", "::figure a")
    (game.folder / "rules.ja.md").unlink()
    assert game.build().exit_code == 0
    files = game.built()
    printed = pypdfium2.PdfDocument(files["en/new-go/rulebook.pdf"])[0].get_textpage().get_text_range()
    assert typed in " ".join(printed.split())
    assert html.escape(typed).encode() in files["site/en/new-go/index.html"]
    assert not [name for name, data in files.items() if name.endswith((".html", ".svg")) and b"<img src=x" in data]


def test_full_width_signs_in_a_text_stay():
    text = "a: 注意：　石\nb: |\n  note：　x\nc：y：z\n"
    assert parse_data(text, "f").plain() == {"a": "注意：　石", "b": "note：　x\n", "c": "y：z"}


@pytest.mark.parametrize(
    ("word", "encoding"),
    [*((word, "cp1252") for word in ("Épée", "Fée", "Größe", "It’s")), *((word, "cp932") for word in "火①王竜")],
)
def test_a_short_file_is_read_as_named_and_a_guess_is_told(tmp_path, capsys, word, encoding):
    text, path = f"title,text,count\n{word},Draw one card and then discard one card.,2\n", tmp_path / "a.csv"
    path.write_text(text, encoding)
    assert read_text(path, encoding) == text
    read_text(path)
    assert f"{path}: read as " in capsys.readouterr().err


DIAGRAM = "$$Bc A ko\n$$ +-------+\n$$ | . X O |\n$$ | X 1 . |\n$$ | . X O |\n$$ +-------+\n"


@pytest.mark.parametrize(
    "text",
    [
        DIAGRAM.replace("\n", "\n\n"),
        DIAGRAM.replace("1 . |\n", "1 . |\n\n"),
        DIAGRAM.translate({code: code + 0xFEE0 for code in b"$Bc+|.XO1"}).replace("＄ ", "＄　"),
    ],
)
def test_a_diagram_survives_blank_lines_and_full_width(text):
    def essence(text):
        record = read_senseis(text, "f")
        return record.title, record.crop, record.others, record.events[0].cells, record.events[1][1:]

    assert essence(text) == essence(DIAGRAM)
    assert read_senseis(f"{text}\n{text}\n{DIAGRAM.partition('ko')[2]}", "f").others == 2


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("Shift_JIS", "cp932"), ("Shift_JIS", "utf-8-sig"), ("UTF-8", "utf-16"), ("EUC-JP", "euc_jp"), ("UTF-8", "utf-8")],
)
def test_an_sgf_record_in_any_encoding(tmp_path, declared, encoding):
    (tmp_path / "a.sgf").write_text(f"(;CA[{declared}]GN[十段戦の表]\r\n;B[aa])", encoding)
    assert read_sgf(tmp_path / "a.sgf").title == "十段戦の表"


def test_a_merged_cell_belongs_to_each_of_its_rows(tmp_path):
    book = openpyxl.Workbook()
    for row in (["title", "count"], ["a", 3], ["b"], [], ["c"]):
        book.active.append(row)
    book.active.merge_cells("B2:B4")
    book.save(tmp_path / "a.xlsx")
    rows = read_sheet(tmp_path / "a.xlsx", {"title", "count"}.__contains__).rows
    assert rows == [(2, ["a", "3"]), (3, ["b", "3"]), (5, ["c", ""])]
