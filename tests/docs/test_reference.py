"""The reference lists exactly what kitgen accepts."""

import re
from pathlib import Path
from typing import get_args

import pytest
from msgspec import inspect

from kitgen.check.free_table import Sketch
from kitgen.check.references import DIRECTIVES
from kitgen.decks.layout import CardLayout, CardSide, Design, Region
from kitgen.decks.rows import COUNT
from kitgen.draw.theme import ROLES
from kitgen.engine.cards import RANK
from kitgen.engine.entry import Prompt
from kitgen.engine.events import Event, EventKind
from kitgen.engine.game import Game
from kitgen.engine.notation import KINDS
from kitgen.paint.symbols import BUILT_IN
from kitgen.parts.artwork import FaceDesign
from kitgen.parts.blocks import FormBlock
from kitgen.parts.kinds import kind_named, kind_names
from kitgen.parts.part import PartSpec
from kitgen.source import boards
from kitgen.source.boards import BoardSpec
from kitgen.source.formats import CollectionFile, Figure, FiguresFile, GameFile
from kitgen.source.pieces import PieceKind
from kitgen.source.sizes import SIZES
from kitgen.source.theme import FontFiles, ThemeSpec
from kitgen.source.tree import CALLOUTS, RULE_FLAGS
from kitgen.source.words import words_in

DOCS = Path(__file__).parents[2] / "docs"
#: Each record, with the page, the section and the place there of the table that lists its keys.
TABLES = {
    GameFile: ("writing", "game.yaml", 0),
    Figure: ("writing", "figures.yaml", 0),
    CollectionFile: ("writing", "collection.yaml", 0),
    ThemeSpec: ("themes", "Keys", 0),
    FontFiles: ("themes", "Fonts", 0),
    PieceKind: ("pieces", "In YAML", 0),
    BoardSpec: ("boards", "Every kind", 0),
    Sketch: ("engines", "No engine", 0),
    CardLayout: ("cards", "Layouts", 0),
    CardSide: ("cards", "Layouts", 1),
    Design: ("cards", "Types of card", 0),
    Region: ("cards", "Regions", 0),
    PartSpec: ("parts", "Parts", 0),
    FaceDesign: ("parts", "Parts", 1),
    FormBlock: ("parts", "form", 1),
}


def sections(page):
    text = re.sub(r"```.*?```", "", (DOCS / f"{page}.md").read_text("utf-8"), flags=re.DOTALL)
    parts = re.split(r"^##? (.*)$", text, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def coded(text):
    return re.findall(r"`([^`]+)`", text)


def listed(page, section, index):
    """The names in a table's first column."""
    tables = re.findall(r"(?:^\|.*\n)+", sections(page)[section], re.MULTILINE) or [""]
    return sorted(name for row in tables[index].splitlines() for name in coded(row.split("|")[1]))


def between(page, section, start, end):
    text = " ".join(sections(page)[section].split())
    return text.split(start, 1)[1].split(end, 1)[0]


def keys(info, prefix=""):
    """Every key in a type, as `outer.inner`, but for those of a record that has a table of its own."""
    if isinstance(info, inspect.StructType):
        if not (prefix and info.cls in TABLES):
            for field in info.fields:
                yield prefix + field.encode_name
                yield from keys(field.type, f"{prefix}{field.encode_name}.")
        return
    inner = [getattr(info, name) for name in ("type", "item_type", "value_type") if hasattr(info, name)]
    for member in (*inner, *getattr(info, "types", ()), *getattr(info, "item_types", ())):
        yield from keys(member, prefix)


@pytest.mark.parametrize("record", TABLES, ids=lambda record: record.__name__)
def test_keys(record):
    assert listed(*TABLES[record]) == sorted(set(keys(inspect.type_info(record))))


def test_keys_of_the_figures_file():
    assert tuple(coded(between("writing", "figures.yaml", "The file holds", "."))) == FiguresFile.__struct_fields__


def test_kinds_of_part():
    assert sorted(sections("parts")) == sorted(["Parts", *kind_names()])


@pytest.mark.parametrize("kind", kind_names())
def test_keys_of_a_kind_of_part(kind):
    own = set(keys(inspect.type_info(kind_named(kind)))) - set(PartSpec.__struct_fields__)
    assert listed("parts", kind, 0) == sorted(own)


@pytest.mark.parametrize("kind", boards.KINDS)
def test_keys_of_a_kind_of_board(kind):
    own = set(keys(inspect.type_info(boards.KINDS[kind]))) - set(keys(inspect.type_info(BoardSpec)))
    assert listed("boards", kind, 0) == sorted(own)


def test_symbols():
    text = between("writing", "The rulebook", "The symbols are", "and the name of each file")
    text = re.sub(
        r"`([a-z-]+)1` to `\1(\d)`", lambda run: "".join(f"`{run[1]}{n + 1}`" for n in range(int(run[2]))), text
    )
    assert "each card" in text
    assert {*coded(text), *RANK} == set(BUILT_IN)


def test_colours_and_sizes():
    assert listed("themes", "Palette", 0) == sorted(ROLES)
    assert set(coded(between("cards", "Regions", "or one of", "A named colour"))) == set(ROLES)
    assert set(coded(between("parts", "Parts", "or one of", "Add"))) == set(SIZES)


def test_directives_callouts_and_marks_on_rules():
    text = sections("writing")["The rulebook"]
    assert set(re.findall(r"`::(\w+)", text)) == set(DIRECTIVES)
    assert set(coded(between("writing", "The rulebook", "a callout:", "|"))) == set(CALLOUTS)
    marks = {
        *re.findall(r"`### [^`]*\{#\S+ (\w+)\}", text),
        *coded(between("writing", "The rulebook", "editors':", "|")),
    }
    assert marks == set(RULE_FLAGS)


def test_needs_and_count_columns():
    needs = {key.removeprefix("need-") for key in words_in("en") if key.startswith("need-")}
    assert set(coded(between("writing", "game.yaml", "or beside it:", "or `X`"))) == needs
    assert {"count", *coded(between("cards", "The table", "leaves the row out.", "|"))} == set(COUNT)


def test_members_of_an_engine():
    documented = {name.split("(")[0] for index in (0, 1) for name in listed("engines", "Your own engine", index)}
    members = {name for name in (*vars(Game), *Game.__annotations__) if not name.startswith("_")}
    assert documented == members - {
        "seat_named",
        "read_move",
        "move_notation",
    }  # which an engine calls, and does not define


def test_the_slots_of_moves_are_listed():
    assert listed("moves", "Forms", 1) == sorted(KINDS)


def test_events_and_prompts_are_listed():
    assert listed("moves", "Events", 0) == sorted(get_args(EventKind))
    assert listed("moves", "Events", 1) == sorted(Event._fields[4:])
    assert listed("moves", "Entering a move by taps", 0) == sorted(Prompt._fields)
