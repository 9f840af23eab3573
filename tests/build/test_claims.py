"""What the output says about printers and fonts."""

from pathlib import Path

import pypdfium2
import pytest

from kitgen.draw.font_licences import font_licences
from kitgen.draw.typefaces import package_folder


@pytest.mark.parametrize(
    ("options", "name", "flipped"),
    [("--paper a3", "rulebook", True), ("--booklet", "booklet", True), ("--paper a4", "rulebook", False)],
)
def test_a_landscape_book_says_on_which_edge_to_flip(game, options, name, flipped):
    assert game.build("--only", "rulebook", "--lang", "en", *options.split()).exit_code == 0
    pdf = game.built()[f"en/new-go/{name}.pdf"]
    first_sheet = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert ("flip on the short edge" in first_sheet) == (b"DuplexFlipShortEdge" in pdf) == flipped


def test_the_site_ships_and_links_its_fonts_licences(game):
    assert game.build("--only", "site", "--lang", "en").exit_code == 0
    licences = game.built()["site/assets/font-licences.txt"].decode()
    assert all(words in licences for words in ("Source Serif", "Source Sans", "Adobe", "PERMISSION & CONDITIONS"))
    assert b"assets/font-licences.txt" in game.built()["site/en/new-go/index.html"]


def test_a_users_open_font_gets_the_licences_whole_text():
    font = min(Path(package_folder("fontpkg_lora")).rglob("*.ttf"))
    for file in (font.read_bytes(), str(font)):
        assert all(words in font_licences([file]) for words in ("The Lora Project", "PERMISSION & CONDITIONS"))
