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
        self._links: dict[str, Markup] = {}

    def line(self, words: str, rules: Iterable[str] = ()) -> Markup:
        links = [self._link(rule) for rule in dict.fromkeys(rules) if rule in self.rules]
        said = " ".join([self.html(self.context.rich(words)), *links])  # all of it is markup already
        return Markup(f'<span class="said">{said}</span>')

    def _link(self, rule: str) -> Markup:
        if rule not in self._links:
            link, topic = Markup('<a class="rule-link" href="#{}"><b>{}</b> {}</a>'), self.rules[rule]
            self._links[rule] = link.format(topic.id, topic.number, plain(topic.name))
        return self._links[rule]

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
