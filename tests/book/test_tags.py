"""What a tagged PDF tells a screen reader. `.ci/pdf-ua` has veraPDF check the rest."""

import pdfplumber

from tests.book.reading import plain_game, rulebook, structure


def test_lists_tables_links_and_ruby_have_their_parts(tmp_path):
    rules = "1. a\n2. [b](https://example.org)\n\n| c | |\n|-|-|\n| 碁《ご》 | [[black]] |"
    found = structure(rulebook(plain_game(tmp_path, rules)))
    told = " ".join(f"{role}:{alt or words}" for role, words, alt in found)
    assert "L:1a2b LI:1a Lbl:1 LBody:a P:a LI:2b Lbl:2 LBody:b P:b Link:b Table:" in told
    assert "TR:c TH:c" in told and "TD:碁ご Ruby:碁ご RB:碁 RT:ご TD: Figure:" in told


def test_a_figure_is_described_and_all_else_is_read_or_marked_as_decoration(game):
    path = rulebook(game)
    described = [alt for role, _, alt in structure(path) if role == "Figure"]
    assert all(described) and sum("B4" in alt for alt in described) > 1
    with pdfplumber.open(path) as pdf:
        assert pdf.doc.catalog["Lang"] == b"en"
        page = pdf.pages[1]
        assert all(char["mcid"] is not None or char["tag"] == "Artifact" for char in page.chars)
        assert page.chars[-1]["tag"] == "Artifact"  # its number


def test_a_booklet_is_read_in_the_order_of_its_pages(tmp_path):
    rules = "".join(f"P{n} " + "waits for a fish. " * 20 + "\n\n" for n in range(40))
    booklet = rulebook(plain_game(tmp_path, rules), "en", "--booklet").with_name("booklet.pdf")
    starts = [word for role, words, _ in structure(booklet) if role == "P" for word in words.split() if "P" in word]
    assert [word[word.index("P") :] for word in starts] == [f"P{n}" for n in range(40)]
