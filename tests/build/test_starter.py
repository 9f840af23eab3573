"""A new game, as its designer goes on to change it."""

from pathlib import Path

import pypdfium2
import pytest

from kitgen.source.content import languages_of
from tests.content import kitgen


@pytest.fixture(autouse=True)
def _in_a_new_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kitgen("new", "mine", "--kind", "card", "--lang", "en,ja")
    monkeypatch.chdir("content/mine")


def test_the_number_of_cards_follows_the_table():
    Path("cards.csv").write_bytes(Path("cards.csv").read_bytes().replace(b"coin,10", b"coin,15"))
    assert kitgen("build").exit_code == 0
    assert "カード 23枚" in Path("build/site/ja/mine/index.html").read_text("utf-8")
    for document in ("rulebook", "components"):
        pages = pypdfium2.PdfDocument(f"build/en/mine/{document}.pdf")
        text = "".join(page.get_textpage().get_text_range() for page in pages)
        assert "23 cards" in text and "{count}" not in text


def test_a_spare_copy_of_the_rules_is_no_language():
    for name in ("old", "BAK", "en-v2", "en-old2", "ja-copy", "fil", "es-419", "pt-BR"):
        Path(f"rules.{name}.md").touch()
    assert set(languages_of(Path())) == {"en", "ja", "fil", "es-419", "pt-br"}
