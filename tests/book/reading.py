"""Building a book, and reading it back."""

import shutil
from collections import defaultdict

import pdfplumber
import pypdfium2
from pdfplumber.structure import PDFStructTree
from PIL import Image

from tests.content import GameFolder


def rulebook(game, language="en", *arguments):
    result = game.build("--only", "rulebook", "--lang", language, *arguments)
    assert result.exit_code == 0, result.output
    return game.out / language / game.slug / "rulebook.pdf"


def page_texts(path):
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(path)]


def plain_game(root, rules, settings="", pictures=()):
    """A designer's Markdown with a five-line game.yaml. `pictures` gives the name and pixels of each."""
    game = GameFolder(root)
    shutil.rmtree(game.folder)
    (game.folder / "art").mkdir(parents=True)
    game.write("game.yaml", f"format: 1\ntitle: Pond\ngoal: Win.\nplayers: 2\nminutes: 10\n{settings}")
    game.write("rules.en.md", rules)
    for name, size in pictures:
        Image.new("RGB", size, "teal").save(game.folder / "art" / name)
    return game


def structure(path):
    """The tagged elements in reading order, as role, text and description."""
    with pdfplumber.open(path) as pdf:
        texts = defaultdict(str)
        for char in pdf.chars:
            texts[char["page_number"], char["mcid"]] += char["text"]

        def walk(elements):
            for element in elements:
                words = "".join(texts[place] for place in sorted(element.all_mcids()))
                yield element.type, words, element.alt_text
                yield from walk(element.children)

        return list(walk(PDFStructTree(pdf)))
