"""The lines under a figure that plays: what happened, and a link to each rule that acted."""

import re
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
        narrator = Narrator(replayed.game, self.context)
        return Markup().join(
            self.line(narrator.sentences(self._move(replayed, narrator, step), narrator.outcome([step])), step.rules)
            for step in steps
        )

    def refusal(self, move: str, rule: str) -> Markup:
        told = self.context.word("described-refusal", move)
        return self.line(self.context.word("site-refused") if self._is_foreign(move, told) else told, [rule])

    def _move(self, replayed: Replayed, narrator: Narrator, step: Step) -> str:
        """The move, or else only who made it. Another's move may name what a figure's viewer cannot see."""
        seat, actor = turn = replayed.game.turn(step.before)
        told = narrator.moves([step])
        if (replayed.viewer is None or turn == (replayed.viewer, Actor.PLAYER)) and not self._is_foreign(
            step.move, told
        ):
            return told
        name = replayed.game.seats[seat] if seat is not None and actor is Actor.PLAYER else ""
        return self.context.word("site-moves", self.context.word(name)) if name in self.context.words else ""

    def _is_foreign(self, move: str, told: str) -> bool:
        """Whether the telling quotes an engine's English, as in `pick 3`, to readers of another language."""
        english = self.context.language.split("-")[0] == "en"
        return not english and any(word in told for word in re.findall("[a-z]{2,}", move))
