"""No file, however garbled, ends in a traceback."""

import json
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml

from kitgen.resources import CONTENT
from tests.content import kitgen
from tests.fuzz.mutate import damaged_data, damaged_text, fuzz

EXAMPLE = Path(__file__).parents[2] / "docs/examples/low-tide"
GAMES = sorted(path.parent.name for path in CONTENT.glob("*/figures.yaml"))
PROSE = """Intro {{ n }} and {{ (n + 1) * 2 }}, **bold** *it* `code` [[black]] 碁石《ごいし》.
{{ if n }}
One{{ else }}Two {{ n }}

Three
{{ end }} and {{ if not n }}four{{ end }}.

## A {#a}

### R {#r conduct}

- one [](#r)
  1. two [](page:a) [x](https://example.org)

> [!tip] Text

| a | b |
|:-:|--:|
| 1 | 2 |

::figure f

## Aid {#aid aid}

x [](fig:f)
"""
SKETCH = {
    "id": "f",
    "caption": "**c** ${after.on_board.black} ${moves.0}",
    "position": {"board": ["X . O", ". . .", "X . ."], "rows": [{"pieces": ["AS", "die1"], "layout": "fan"}]},
    "moves": ["A3-C3", "black B2"],
    "refused": {"move": "A1-B1", "rule": "r"},
    "labels": {"a": "B1"},
    "crop": "A1-C3",
    "panels": "steps",
}
FILES = {
    "a.txt": "$$Bc9m1 A ko, 4 at a\n$$ +------\n$$ | . X O . a\n$$ | X W 1 O 2\n$$ | . X O . 3\n$$ {AR a 1}\n",
    "a.sgf": "(;CA[UTF-8]SZ[5]HA[2]AB[aa:ab]VW[aa:ed];B[cc]MN[3]DD[ab]LB[dd:a]AR[aa:bb](;W[];B[dc])(;W[bb]TB[ad]))",
    "a.csv": 'title,text,icon,count,back\nA,"**b**, [[die1]]\n碁《ご》",chip,2,card\nB,,,1,\n',
    "a.svg": (EXAMPLE / "art/crab.svg")
    .read_text("utf-8")
    .replace("<g ", '<style>.a,g{stroke-dasharray:1 2}</style><path class="a" d="M1 1a2 2 0 1 0 4 0z"/><g ', 1),
}


def loaded(path):
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command, files):
    for name, content in files.items():
        Path(name).write_text(content if isinstance(content, str) else json.dumps(content, ensure_ascii=False), "utf-8")
    result = kitgen(*command.split())
    assert result.exit_code == 0 or (result.exit_code == 1 and result.stderr)
    return result.exit_code == 0


@pytest.mark.parametrize("name", FILES)
def test_a_diagram_table_or_picture(name):
    Path("art.csv").write_text("title,icon\na,a.svg")
    command = {"a.csv": "cards a.csv", "a.svg": "cards art.csv"}.get(name, f"diagram {name}") + " -o out.pdf"
    assert run(command, {name: FILES[name]})
    fuzz(40, lambda random: damaged_text(FILES[name], random), lambda text: run(command, {name: text}))


@pytest.mark.parametrize("part", ["xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/workbook.xml"])
def test_a_workbook(part):
    book = openpyxl.Workbook()
    book.active.append(["title", "text", "count", "notes"])
    book.active.append(["A", 45356.5, 2, "=1+1"])
    book.active["B2"].number_format = '[>9]d mmm h:mm;"x"0.0%'
    book.active.merge_cells("C2:C3")
    book.save("clean.xlsx")
    clean = zipfile.ZipFile("clean.xlsx")

    def read(xml):
        with zipfile.ZipFile("a.xlsx", "w") as archive:
            for name in clean.namelist():
                archive.writestr(name, xml.encode(errors="replace") if name == part else clean.read(name))
        return run("cards a.xlsx -o out.pdf", {})

    assert read(clean.read(part).decode())
    fuzz(15, lambda random: damaged_text(clean.read(part).decode(), random), read)


@pytest.mark.parametrize("slug", GAMES)
def test_figures(slug):
    figures = [figure for figure in loaded(CONTENT / slug / "figures.yaml")["figures"] if "puzzle" not in figure]
    command = f"diagram a.json --game {slug} -o out.svg"
    fuzz(6, lambda random: damaged_data(random.choice(figures), random), lambda given: run(command, {"a.json": given}))


def test_parts():
    parts = [part for path in sorted(CONTENT.rglob("*.yaml")) for part in loaded(path).get("parts", ())]
    parts = [part for part in parts if "${" not in str(part) and "'figure'" not in str(part)]
    game = {"format": 1, "title": "T", "goal": "G"}
    fuzz(
        30,
        lambda random: damaged_data(random.choice(parts), random),
        lambda part: run("check --content .", {"game.yaml": game | {"parts": [part]}, "rules.en.md": "::parts"}),
    )


@pytest.mark.parametrize("name", ["rules.en.md", "figures.yaml"])
def test_prose_and_sketches(name):
    files = {
        "game.yaml": "format: 1\ntitle: T\ngoal: G\nsettings: {n: 2}",
        "rules.en.md": PROSE,
        "figures.yaml": {"format": "1", "figures": [SKETCH]},
    }
    assert run("check --content .", files)
    damaged = damaged_text if name == "rules.en.md" else damaged_data
    fuzz(30, lambda random: damaged(files[name], random), lambda given: run("check --content .", {name: given}))


@pytest.mark.parametrize("name", ["game.yaml", "layout.yaml", "collection.yaml"])
def test_a_games_yaml(name):
    shutil.copytree(EXAMPLE, ".", dirs_exist_ok=True)
    header = Path("cards.csv").read_text("utf-8").split("\n")[0]
    Path("cards.csv").write_text(f"{header}\nfind,A,あ,shell,shore-1,1,3,,[*b*]{{red}},い,40", "utf-8")
    Path("collection.yaml").write_text(
        "{title: C, tagline: t, credit: c, words: {figure: F}, families: {f: {name: F, accent: '#123456', games: [g]}}}"
    )
    text, data, command = Path(name).read_text("utf-8"), loaded(Path(name)), "check --content . --lang en"
    assert run(command, {})
    fuzz(
        15,
        lambda random: damaged_text(text, random) if random.random() < 0.3 else damaged_data(data, random),
        lambda given: run(command, {name: given}),
    )
