"""Checking that a figure stands under a rule that it has to do with."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from kitgen.check.figure import Replayed, rules_claimed
from kitgen.check.prose import rules_in
from kitgen.problems import Problem
from kitgen.source.tree import Block, Directive, Topic, texts_of, walk
from kitgen.source.values import INSERT
from kitgen.spans import plain


def figure_lines(rule: Topic) -> list[Directive]:
    return [block for block in walk(rule.blocks) if isinstance(block, Directive) and block.name == "figure"]


def placing_problems(
    blocks: Sequence[Block], replays: Mapping[str, Replayed], enforced: Collection[str]
) -> Iterator[Problem]:
    """A figure of other rules may stand under a rule as a contrast, if anything ties it to that rule."""
    rules = rules_in(blocks)
    for rule, topic in rules.items():
        lines = figure_lines(topic) if rule in enforced else []
        own = {name for line in lines for name in line.arguments if name in replays and rule in _at_work(replays[name])}
        nearby = {other for name in own for other in _at_work(replays[name])}
        for line in lines:
            if own.intersection(line.arguments):
                continue  # the author has set these side by side
            for name in [name for name in line.arguments if name in replays]:
                shown = rules_claimed(replays[name].source)
                linked = any(_links(topic, other) or _links(rules.get(other), rule) for other in shown)
                if not (nearby.issuperset(shown) or linked or _names(replays[name], topic)):
                    message = f"the figure '{name}' shows [{', '.join(shown)}], and this rule plays no part in it"
                    yield Problem(line.where, "figure-misplaced", message, rule)


def _at_work(replayed: Replayed) -> set[str]:
    return {*rules_claimed(replayed.source), *(rule for step in replayed.steps for rule in step.rules)}


def _links(topic: Topic | None, rule: str) -> bool:
    spans = (span for block in walk(topic.blocks if topic else ()) for text in texts_of(block) for span in text)
    return any(span.link in (f"#{rule}", f"page:{rule}") for span in spans)


def _names(replayed: Replayed, topic: Topic) -> bool:
    """Whether the caption speaks of the rule, by its name or its ID."""
    caption = replayed.source.spec.caption
    text = caption if isinstance(caption, str) else " ".join(caption.values())
    names = "|".join(map(re.escape, (plain(topic.name), topic.id, topic.id.replace("-", " "))))
    return re.search(f"(?<![a-z])(?:{names})(?:e?[sd]|ing)?(?![a-z])", INSERT.sub("", text), re.IGNORECASE) is not None
