"""The guides, done as they are written."""

from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from tests.docs.guides import GUIDES, follow

#: For each guide, a PDF that it ends with and words that this must hold.
RESULTS = {
    "deck": ("spells.pdf", "Take a card back"),
    "board-game": ("build/en/pond/rulebook.pdf", "Red has 4 frogs left"),
    "look": ("build/en/pond/booklet.pdf", "taken 3 frogs by rule 2.2"),
    "engine": ("build/en/pond/rulebook.pdf", "Red cannot leap"),
    "print-service": ("shop.pdf", "Draw two cards"),
    "publishing": ("build/en/pond/rules-sheet.pdf", "Design and art by Puddle Games"),
}


def check_picture(file, sources):
    assert file.stat().st_size < 100_000
    assert Image.open(file).width <= 1100
    for source in sources.split("; "):
        name, _, details = source.partition(",")
        assert Path(name.partition("#")[0]).is_file()
        for number in filter(str.isdigit, details.replace(",", " ").split()):
            assert int(number) <= len(pypdfium2.PdfDocument(name)), source


@pytest.mark.parametrize("guide", sorted(GUIDES.glob("*.md")), ids=lambda guide: guide.stem)
def test_a_guide_ends_in_what_it_promises(guide, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(guide, check_picture)
    file, words = RESULTS[guide.stem]
    text = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file))
    assert words in " ".join(text.split())
