"""Checking that the prose of each language, the engine and the figures all name the same rules."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from kitgen.problems import Problem, Where, suggestion
from kitgen.source.content import FigureSource, GameSource
from kitgen.source.tree import Block, Directive, Section, Topic, walk
from kitgen.spans import parse, plain


def titles_of(source: GameSource) -> list[str]:
    title = source.info.title
    return [plain(parse(text)).strip() for text in ([title] if isinstance(title, str) else title.values())]


def rules_in(blocks: Sequence[Block]) -> dict[str, Topic]:
    return {block.id: block for block in walk(blocks) if isinstance(block, Topic) and block.id}


def placed_figures(blocks: Sequence[Block]) -> list[tuple[str, Where]]:
    directives = [block for block in walk(blocks) if isinstance(block, Directive) and block.name == "figure"]
    return [(name, directive.where) for directive in directives for name in directive.arguments]


def with_figures_under_rules(blocks: Sequence[Block], figures: Sequence[FigureSource]) -> tuple[Block, ...]:
    """The prose with each figure that it does not place put at the end of the rule named by the figure's `under`."""
    placed = dict(placed_figures(blocks))
    added: dict[str, list[Block]] = {}
    for spec, data in figures:
        if spec.under and spec.id not in placed:
            added.setdefault(spec.under, []).append(Directive(data.at("under").where, "figure", (spec.id,)))

    def filled(block: Block) -> Block:
        if isinstance(block, Section):
            return block._replace(blocks=tuple(map(filled, block.blocks)))
        if isinstance(block, Topic) and block.id in added:
            return block._replace(blocks=(*block.blocks, *added[block.id]))
        return block

    return tuple(map(filled, blocks))


def engine_problems(
    file: str, blocks: Sequence[Block], enforced: Mapping[str, list[str]] | None, editions: Collection[str]
) -> Iterator[Problem]:
    """Where one language's rules differ from those that the engine, if there is one, enforces."""
    if enforced is None:
        return
    written = rules_in(blocks)
    for rule in enforced:
        if rule not in written:
            yield Problem(
                Where(file, 1),
                "rule-unwritten",
                f"the engine enforces a rule that has no heading {{#{rule}}} here",
                rule,
            )
    for rule, topic in written.items():
        if "conduct" in topic.flags and rule in enforced:
            yield Problem(topic.where, "rule-not-conduct", "the engine enforces this rule, so it is not conduct", rule)
        elif "conduct" not in topic.flags and rule not in enforced:
            hint = suggestion(rule, [other for other in enforced if other not in written])
            message = f"the engine does not enforce this rule; if none could, mark it `conduct`{hint}"
            yield Problem(topic.where, "rule-unenforced", message, rule)
        elif topic.editions and rule in enforced:
            yield Problem(
                topic.where, "rule-editions", "the engine says which editions have this rule; remove `editions=`", rule
            )
        for edition in topic.editions:
            if edition not in editions:
                yield Problem(
                    topic.where, "reference", f"there is no edition '{edition}'{suggestion(edition, editions)}", rule
                )


def language_problems(source: GameSource, prose: Mapping[str, Sequence[Block]]) -> Iterator[Problem]:
    """Where the languages differ in their rules, or in how they mark and order them."""
    rules = {language: rules_in(blocks) for language, blocks in prose.items()}
    for language, own in rules.items():
        for other, theirs in rules.items():
            for rule, topic in own.items():
                if rule not in theirs:
                    yield Problem(topic.where, "rule-untranslated", f"{source.prose[other][0]} lacks this rule", rule)
                elif language > other and (topic.flags, topic.editions) != (theirs[rule].flags, theirs[rule].editions):
                    yield Problem(
                        topic.where, "rule-marks", f"the rule is marked differently at {theirs[rule].where}", rule
                    )
            if language > other and set(own) == set(theirs):
                # Players who read different languages must be able to agree on "rule 3.2".
                ours, others = rule_numbers(prose[language]), rule_numbers(prose[other])
                if rule := next((rule for rule in own if ours[rule] != others[rule]), ""):
                    message = f"this is rule {ours[rule]}, but rule {others[rule]} at {theirs[rule].where}"
                    yield Problem(own[rule].where, "rule-order", message, rule)


def rule_numbers(blocks: Sequence[Block]) -> dict[str, str]:
    """The printed number of each rule: its section's, then its own."""
    sections = [block for block in blocks if isinstance(block, Section)]
    groups: list[tuple[str, Sequence[Block]]] = [("", [block for block in blocks if isinstance(block, Topic)])]
    groups += [(f"{number}.", section.blocks) for number, section in enumerate(sections, 1)]
    return {rule: f"{prefix}{number}" for prefix, group in groups for number, rule in enumerate(rules_in(group), 1)}
