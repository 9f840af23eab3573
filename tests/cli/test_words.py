"""Interface words in other languages: what a build takes from English, and `kitgen words`."""

import re

import pypdfium2
import pytest
import yaml

from kitgen.book.collation import initial, sort_key, without_article
from kitgen.check.captions.mentions import NameFinder
from kitgen.draw.atoms import Style, atoms_of
from kitgen.languages import decimal, grouped
from kitgen.resources import TEMPLATES
from kitgen.source.words import bundled_languages, lacking_in, words_in
from kitgen.spans import Span
from tests.content import kitgen

RULES = "Hallo.\n\n## Spiel\n\n### Ziehen {#go conduct}\n\nLos.\n\n## Ende\n\nSiehe [](page:go).\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "pond").mkdir()
    monkeypatch.chdir(folder)
    (folder / "game.yaml").write_text("format: 1\ntitle: Pond\ngoal: Fish.\nplayers: 1\n")
    return folder


def build(folder, language, only="rulebook"):
    """What the command said, and the rulebook's text."""
    (folder / f"rules.{language}.md").write_text(RULES)
    result = kitgen("build", "--only", only, "--out", folder.parent / "out")
    assert result.exit_code == 0, result.output
    with pypdfium2.PdfDocument(folder.parent / "out" / language.lower() / "pond" / "rulebook.pdf") as pdf:
        return result.stderr, " ".join(pdf[0].get_textpage().get_text_bounded().split())


@pytest.mark.parametrize(
    ("language", "printed"),
    [
        ("de", "Regel 1.1 auf Seite 1"),
        ("de-AT", "1 Person "),
        ("fr", "règle 1.1, page 1"),
        ("es-419", "regla 1.1, página 1"),
        ("zh-Hans", "第1页的规则1.1"),
        ("en-GB", "1 player "),
    ],
)
def test_a_bundled_language_and_its_regions_take_nothing_from_english(folder, language, printed):
    said, text = build(folder, language)
    assert printed in text
    assert not said


def test_texts_and_numbers_follow_a_regional_tag(folder):
    (folder / "game.yaml").write_text(
        'format: 1\ntitle: {de: Teich}\ngoal: {de-AT: "Fang ${kilos} kg."}\nsettings: {kilos: 6.5}\n'
    )
    assert "Teich Fang 6,5 kg." in build(folder, "de-AT")[1]


def test_the_language_switch_tells_a_region_from_its_language(folder):
    for language in ("de-AT", "zh-Hans", "en"):
        (folder / f"rules.{language}.md").write_text(RULES)
    build(folder, "de", "rulebook,site")
    page = (folder.parent / "out/site/index.html").read_text(encoding="utf-8")
    assert all(f">{name}</a>" in page for name in ("Deutsch", "Deutsch (AT)", "简体中文"))


def slots(text):
    return set(re.findall(r"\{\w+\}", text))


@pytest.mark.parametrize("language", bundled_languages())
def test_no_bundled_language_lacks_a_word(language):
    assert lacking_in(language) == {}, "translate these in templates/words"
    english = words_in("en")
    words = words_in(language)
    assert words.keys() == english.keys()
    assert {key for key in english if slots(words[key]) != slots(english[key])} == set()


def test_japanese_has_every_word_but_the_names_of_languages():
    files = (yaml.load(file.read_bytes(), yaml.CBaseLoader) for file in (TEMPLATES / "words").glob("*.yaml"))
    lacking = [key for words in files for key, texts in words.items() if "ja" not in texts]
    assert [key for key in lacking if not key.startswith("language-")] == []


def test_traditional_chinese_is_not_given_simplified_words():
    assert "figure" in lacking_in("zh-tw")
    assert words_in("zh-tw", {"figure": {"zh-hant": "圖{0}", "zh": "图{0}"}})["figure"] == "圖{0}"


def test_a_build_lists_the_words_that_it_took_from_english_even_when_cached(folder):
    said, text = build(folder, "it", "rulebook,site")
    assert "rule 1.1 on page 1" in text
    assert {"on-page", "rule", "site-search"} <= set(re.findall(r"[\w-]+", said))
    assert "calibrate-title" not in said
    assert "kitgen words it" in said
    assert build(folder, "it", "rulebook,site")[0] == said
    assert "on-page" in kitgen("check").stderr


def test_the_words_are_written_to_fill_in_and_then_used(folder):
    assert kitgen("words", "IT").exit_code == 0
    form = folder / "words.it.yaml"
    assert '# "{0} on page\\u00a0{1}"\non-page: ""\n' in form.read_text(encoding="utf-8")
    filled = form.read_text(encoding="utf-8").replace('\non-page: ""', '\non-page: "{0} a pagina {1}"')
    form.write_text(filled.replace('\nrule: ""', ""), encoding="utf-8")
    said, text = build(folder, "it")
    assert "rule 1.1 a pagina 1" in text
    assert "on-page" not in said

    kitgen("words", "it")
    assert "a pagina" in form.read_text(encoding="utf-8")
    assert form.read_text(encoding="utf-8").endswith('\nrule: ""\n')

    form.write_text(form.read_text(encoding="utf-8").replace(': ""', ': "(none)"'), encoding="utf-8")
    assert kitgen("words", "it").output == "'it' lacks no word\n"


def test_a_games_own_words_are_asked_for_in_its_own_folder(game):
    game.write("game.yaml", "format: 1\ntitle: Pond\ngoal: Fish.\nwords: {net: {en: Net}}\n")
    game.write("rules.de.md", RULES)
    kitgen("words", "de", "--content", game.content)
    assert game.read("words.de.yaml").endswith('# "Net"\nnet: ""\n')
    assert not (game.content / "words.de.yaml").exists()


def test_a_faulty_words_file_is_reported_and_kept(folder):
    (folder / "words.it.yaml").write_text("rule: regola\nfigure: [a]\n")
    result = kitgen("words", "it")
    assert result.exit_code == 1
    assert "words.it.yaml:2" in result.stderr
    assert (folder / "words.it.yaml").read_text() == "rule: regola\nfigure: [a]\n"
    assert kitgen("words", "../it").exit_code == 2


@pytest.mark.parametrize(
    ("language", "text", "numbers"),
    [
        ("de", "Ein Zug, zwei Steine und 6,5 Punkte", ["2", "6.5"]),
        ("fr", "Un coup prend trois pierres", ["3"]),
        ("es-mx", "Doce fichas en 1,2", ["12", "1", "2"]),
        ("zh", "黑方提两子，得十二分", ["2"]),
    ],
)
def test_a_caption_names_numbers_in_its_own_words(language, text, numbers):
    assert [mention.value for mention in NameFinder(language, {}, {}).find(text)] == numbers


def test_numbers_are_written_as_the_language_writes_them():
    assert [decimal("6.5", code) for code in ("en", "de", "de-ch", "fr-ca", "zh")] == [
        "6.5",
        "6,5",
        "6.5",
        "6,5",
        "6.5",
    ]
    assert (grouped(1200, "en"), grouped(1200, "de")) == ("1,200", "1\u202f200")


def test_no_french_line_starts_with_a_colon_or_ends_with_an_opening_quote():
    atoms = atoms_of([Span("dit : « oui » !")], Style(language="fr"))
    assert sum(atom.space > 0 for atom in atoms) == 1


@pytest.mark.parametrize(
    ("language", "names", "initials"),
    [
        ("de", ["Ärger", "Das Boot", "Maße", "Mast"], "ABMM"),
        ("fr", ["L’écran", "Œil", "Or"], "EOO"),
        ("es", ["El nudo", "Ñandú", "Ola"], "NÑO"),
        ("zh-hans", ["白子", "得分", "地", "棋盘", "座位", "骰子"], "BDDQZ其他"),
    ],
)
def test_an_index_follows_the_language(language, names, initials):
    keys = [sort_key((Span(without_article(name, language)),), {}, language) for name in names]
    assert keys == sorted(keys)
    assert "".join(initial(key, language) for key in keys) == initials
