"""Checking that what the prose refers to is there: IDs, directives, figures and links."""

from collections.abc import Collection, Iterator, Sequence

from kitgen.check.prose import placed_figures, rules_in
from kitgen.problems import Problem, Where, suggestion
from kitgen.source.content import GameSource
from kitgen.source.tree import Block, Directive, Heading, Section, Topic, texts_of, walk

DIRECTIVES = ("figure", "parts", "terms", "editions", "answers")
_WEB = ("https://", "http://", "mailto:")


def reference_problems(source: GameSource, file: str, blocks: Sequence[Block]) -> Iterator[Problem]:
    """Repeated IDs, and links, directives and figures that lead nowhere."""
    anchors: dict[str, Where] = {}
    for block in walk(blocks):
        anchor = block.anchor if isinstance(block, Topic | Section | Heading) else ""
        if anchor and anchors.setdefault(anchor, block.where) != block.where:
            yield Problem(block.where, "duplicate", f"the ID '{anchor}' is already used at {anchors[anchor]}")
        if isinstance(block, Directive):
            yield from _directive_problems(block)
    yield from _figure_problems(source, file, blocks)
    yield from _answer_problems(source, blocks)
    yield from _link_problems(blocks, anchors)
    for index, term in enumerate(source.info.terms):
        if term.rule and term.rule not in anchors:
            message = f"{file} has no rule '{term.rule}'{suggestion(term.rule, anchors)}"
            yield Problem(source.data.at("terms", index, "rule").where, "reference", message)


def _directive_problems(block: Directive) -> Iterator[Problem]:
    takes_arguments = block.name == "figure"
    if block.name not in DIRECTIVES:
        yield Problem(block.where, "reference", f"there is no ::{block.name}{suggestion(block.name, DIRECTIVES)}")
    elif takes_arguments != bool(block.arguments):
        yield Problem(block.where, "reference", "::figure is followed by figure IDs, and other directives by nothing")


def _figure_problems(source: GameSource, file: str, blocks: Sequence[Block]) -> Iterator[Problem]:
    figures = {figure.spec.id: figure for figure in source.figures}
    placed: dict[str, Where] = {}
    for name, where in placed_figures(blocks):
        if name not in figures and name not in source.unreadable_figures:
            yield Problem(where, "reference", f"there is no figure '{name}'{suggestion(name, figures)}")
        elif name in placed:
            yield Problem(where, "duplicate", f"the figure '{name}' is already placed at {placed[name]}")
        placed[name] = where
    on_parts = set(_figures_named(source.info.parts))
    for name, figure in figures.items():
        if figure.spec.under and figure.spec.under not in (rules := rules_in(blocks)):
            message = f"{file} has no rule '{figure.spec.under}'{suggestion(figure.spec.under, rules)}"
            yield Problem(figure.data.at("under").where, "reference", message)
        elif name not in placed and name != source.info.cover and name not in on_parts:
            message = f"{file} does not show this figure; add the line `::figure {name}` where it should appear"
            yield Problem(figure.data.where, "figure-unplaced", message)


def _answer_problems(source: GameSource, blocks: Sequence[Block]) -> Iterator[Problem]:
    answers = [block.where for block in walk(blocks) if isinstance(block, Directive) and block.name == "answers"]
    for where in answers[1:]:
        yield Problem(where, "duplicate", f"the answers are already printed at {answers[0]}")
    puzzles = {figure.spec.id: figure.spec.puzzle for figure in source.figures}
    placed = dict(placed_figures(blocks))
    if not answers and (name := next(filter(puzzles.get, placed), "")):
        message = f"the puzzle '{name}' has no printed solution; add the line `::answers` near the end of this file"
        yield Problem(placed[name], "puzzle-unanswered", message)


def _link_problems(blocks: Sequence[Block], anchors: Collection[str]) -> Iterator[Problem]:
    targets = [f"{scheme}{anchor}" for scheme in ("#", "page:") for anchor in anchors]
    targets += [f"fig:{name}" for name in dict(placed_figures(blocks))]
    known = set(targets)
    targets = [target for target in targets if "_" not in target]  # only those that the author named
    for block in walk(blocks):
        for link in dict.fromkeys(span.link for text in texts_of(block) for span in text if span.link):
            if link not in known and not link.startswith(_WEB):
                yield Problem(block.where, "reference", f"the link '{link}' leads nowhere{suggestion(link, targets)}")


def _figures_named(value: object) -> Iterator[str]:
    """The figures that parts print, such as those on a reference card."""
    if isinstance(value, dict):
        if isinstance(value.get("figure"), str):
            yield value["figure"]
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _figures_named(item)
