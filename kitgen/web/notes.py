"""The lines under a figure that plays: what happened, and a link to each rule that acted."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from markupsafe import Markup

from kitgen.check.figure import Replayed
from kitgen.compose.narration import Narrator
from kitgen.engine.game import Actor
from kitgen.engine.replay import Step
from kitgen.paint.context import Context
from kitgen.source.tree import Topic
from kitgen.spans import Spans, plain


class Notes:
    """Its methods raise `Fault` for a missing word."""

    def __init__(self, context: Context, rules: Mapping[str, Topic], html: Callable[[Spans], Markup]) -> None:
        self.context, self.rules, self.html = context, rules, html

    def line(self, words: str, rules: Iterable[str] = ()) -> Markup:
        link = Markup('<a class="rule-link" href="#{}"><b>{}</b> {}</a>')
        topics = [self.rules[rule] for rule in dict.fromkeys(rules) if rule in self.rules]
        links = [link.format(topic.id, topic.number, plain(topic.name)) for topic in topics]
        return Markup('<span class="said">{}</span>').format(
            Markup(" ").join([self.html(self.context.rich(words)), *links])
        )

    def steps(self, replayed: Replayed, steps: Sequence[Step]) -> Markup:
        """Another's move is not spelt out to a figure's viewer, as it may name what they cannot see."""
        narrator, lines = Narrator(replayed.game, self.context), []
        for step in steps:
            known = replayed.viewer is None or replayed.game.turn(step.before) == (replayed.viewer, Actor.PLAYER)
            told = narrator.sentences(narrator.moves([step]) if known else "", narrator.outcome([step]))
            lines.append(self.line(told, step.rules))
        return Markup().join(lines)

    def refusal(self, move: str, rule: str) -> Markup:
        return self.line(self.context.word("described-refusal", move), [rule])
