import shutil

import pdfplumber
import pypdfium2
import pytest

from kitgen.book.collation import initial, readings_in, sort_key
from kitgen.resources import CONTENT
from kitgen.spans import parse
from tests.book.reading import page_texts, plain_game
from tests.content import GameFolder


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    game = GameFolder(tmp_path_factory.mktemp("anthology"))
    shutil.copytree(game.folder, game.content / "twin")
    game.edit("game.yaml", "title: {en: New Go, ja: ニュー囲碁《いご》}", "title: {en: First Go, ja: 一番碁}")
    for name in ("collection.yaml", "about.en.md", "about.ja.md"):
        shutil.copy(CONTENT / name, game.content)
    assert game.build("--only", "anthology,components").exit_code == 0
    return game.out


def test_the_parts_come_in_order_with_bookmarks_on_their_pages(built):
    pdf = pypdfium2.PdfDocument(built / "en/anthology.pdf")
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in pdf.get_toc() if mark.level < 2]
    assert [title for title, _ in marks] == [
        *("Contents", "What can we play?", "About these games"),
        *("Games with go stones", "First Go", "Other games", "New Go", "Glossary", "Index"),
    ]
    texts = [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]
    for title, index in marks:
        assert title in texts[index]
    starts = dict(marks)
    for title in ("First Go", "New Go", "Glossary", "Index"):
        assert f"{title} {starts[title] + 1}" in texts[starts["Contents"]]


def test_each_link_of_the_index_leads_to_the_page_that_it_prints(built):
    with pdfplumber.open(built / "ja/anthology.pdf") as pdf:
        numbers = {page.page_obj.pageid: page.page_number for page in pdf.pages}
        index = pdf.pages[-1]
        assert len(index.annots) > 30
        for link in index.annots:
            printed = index.within_bbox((link["x0"] - 1, link["top"] - 2, link["x1"] + 1, link["bottom"] + 2))
            assert printed.extract_text().strip() == str(numbers[link["data"]["Dest"][0].objid])


def test_the_common_kit_is_built(built):
    text = " ".join(
        page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(built / "en/common-kit.pdf")
    )
    assert all(name in text for name in ("54 cards", "Dice", "Go stones", "Chips"))


def test_japanese_sorts_by_ruby_then_by_known_readings_and_unread_kanji_come_last():
    readings = readings_in([parse("連続《れんぞく》 相打《あいう》 得《え》")])
    names = ["連続パス", "コミ", "相打ち", "囲陣《いじん》", "得点", "ゴール"]
    ordered = sorted(names, key=lambda name: sort_key(parse(name), readings))
    assert ordered == ["相打ち", "囲陣《いじん》", "コミ", "ゴール", "連続パス", "得点"]
    assert [initial(sort_key(parse(name), readings)) for name in ordered] == [*"ああかから", "漢字"]


def test_the_index_reads_names_by_the_collections_readings(built):
    index = page_texts(built / "ja/anthology.pdf")[-1]
    assert index.index("相打ち") < index.index("コミ") < index.index("連続パス")
    assert index.split("漢字")[1].split()[0] == "一番碁"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """Two games with no emblem, and one term between them."""
    game = plain_game(tmp_path_factory.mktemp("small"), "## A\n### Cast {#cast}\nFish.")
    shutil.copytree(game.folder, game.content / "twin")
    game.write("game.yaml", game.read("game.yaml") + "terms: [{name: Bait, meaning: A worm., rule: cast}]")
    assert game.build("--only", "anthology").exit_code == 0
    return game.out / "en/anthology.pdf"


def test_an_initial_stays_above_its_only_entry(small):
    with pdfplumber.open(small) as pdf:
        left = {word["text"].strip(".:"): word["x0"] for word in pdf.pages[-2].extract_words()}
    assert left["B"] == pytest.approx(left["Bait"], abs=1)


def test_a_game_with_no_emblem_has_its_initial_in_its_seal(small):
    with pdfplumber.open(small) as pdf:
        shapes = pdf.pages[1].curves
    seal = max(shapes, key=lambda shape: shape["width"])
    assert any(seal["x0"] + 2 < shape["x0"] < shape["x1"] < seal["x1"] - 2 for shape in shapes)
