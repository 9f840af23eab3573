"""The lines under a figure that plays: what happened, and a link to each rule that acted."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from markupsafe import Markup

from kitgen.check.figure import Replayed
from kitgen.compose.narration import Narrator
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
        narrator = self.narrator(replayed)
        return Markup().join(
            self.line(narrator.sentences(narrator.moves([step]), narrator.outcome([step])), step.rules)
            for step in steps
        )

    def refusal(self, replayed: Replayed, move: str, rule: str) -> Markup:
        return self.line(self.narrator(replayed).disallowed(replayed.end, replayed.game.spell(move)), [rule])

    def narrator(self, replayed: Replayed) -> Narrator:
        return Narrator(replayed.game, self.context, replayed.viewer)
