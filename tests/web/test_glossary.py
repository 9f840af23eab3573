import re

import pytest

from kitgen.compose.document import Definition
from kitgen.spans import Span, parse, plain
from kitgen.web.glossary import Glossary

NAMES = "Point, Shared point, Liberty, Zone, Run, Out, Round, In front, 連《れん》, 呼吸点, 目《め》, 押《お》し, 逮捕"


def links(text, language="en", link=None):
    spans = parse(text) if isinstance(text, str) else text
    terms = [Definition(parse(name), (), "", link) for name in NAMES.split(", ")]
    linked = Glossary(terms, language).linked(spans, set())
    assert plain(linked) == plain(spans)
    assert [(span.ruby, span.symbol) for span in linked if span.ruby or span.symbol] == [
        (span.ruby, span.symbol) for span in spans if span.ruby or span.symbol
    ]
    return [span.text for span in linked if span.link.startswith("#term")]


@pytest.mark.parametrize(
    ("text", "linked"),
    [
        ("Its liberties, a liberty, the ozone and your zones", ["liberties", "zones"]),
        ("a shared point is a point", ["shared point", "point"]),
        ("A round flies to the **run**, as [[black]] is in front.", ["round", "run", "in front"]),
        ("連続した連の呼吸点《こきゅうてん》", ["連", "呼吸点"]),
        ("押《お》しは、逮捕されます。", ["押", "し", "逮捕"]),
    ],
)
def test_each_term_is_linked_once_where_it_is_clearly_meant(text, linked):
    assert links(text) == linked


@pytest.mark.parametrize(
    "text",
    [
        "Its path runs to the edge. If stones run short, each runs. Run! Another runs.",
        "Share them out face down, behind the out line.",
        "Close a fist round them, at a round table or the round tables, by a round-robin.",
        "The point of the game is in front of you. Score 2 points, and point to it.",
        "関連はない。連《れん》続です。",
        "折り目を合わせ、2つ目の石を置きます。",
        "石を押し、外へ押し出します。その目《もく》は数えません。",
    ],
)
def test_other_uses_of_the_word_are_left_alone(text):
    assert links(text) == []


def test_links_and_symbols_stay_as_they_are():
    assert links(
        (Span("", symbol="dot"), Span("a "), Span("run", link="#rule"), Span(" or a zone."), Span("", symbol="dot"))
    ) == ["zone"]


def test_english_grammar_is_not_applied_to_another_language():
    assert links("Il a zone, un shared point.", "fr") == ["shared point"]
    assert links("Une zone.", "fr", link=True) == ["zone"]


def test_an_author_can_keep_a_term_from_being_linked(game):
    def linked():
        assert game.build("--only", "site", "--lang", "en").exit_code == 0
        page = game.built()["site/en/new-go/index.html"].decode()
        return set(re.findall(r'class="term"[^>]*>(\w+)', page))

    game.edit("game.yaml", "name: {en: Liberty,", "link: false\n    name: {en: Liberty,")
    assert linked() & {"liberty", "liberties", "zone"} == {"zone"}
