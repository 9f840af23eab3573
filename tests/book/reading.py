"""Building a book, and reading it back."""

import pypdfium2


def rulebook(game, language="en", *arguments):
    result = game.build("--only", "rulebook", "--lang", language, *arguments)
    assert result.exit_code == 0, result.output
    return game.out / language / game.slug / "rulebook.pdf"


def page_texts(path):
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(path)]
