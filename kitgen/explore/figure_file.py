"""Printing found figures as a figure file, checked as `kitgen check` would check them."""

from collections.abc import Iterable
from itertools import count

from kitgen.check.engines import engine_for, settings_of
from kitgen.check.prose import rules_in
from kitgen.compose.rulebook import FIGURE_ROOM
from kitgen.diagram.figure_file import look_of, source_of
from kitgen.explore.entries import Entries, FigureEntry
from kitgen.explore.fitting import Fitter, dumped
from kitgen.source.content import Collection
from kitgen.source.formats import FORMAT
from kitgen.source.prose import parse_prose
from kitgen.source.typed import folded
from kitgen.spans import plain

_LANGUAGES = ("en", "ja")  # for an engine that has no rulebook


class Subject:
    """The game that figures are wanted for: its engine and, if it has them, its sources. Raises `SourceError`."""

    def __init__(self, collection: Collection, name: str) -> None:
        self.engine = engine_for(collection, name)
        self.source = source_of(collection, name)
        self.slug = self.source.slug if self.source else folded(name)
        game, prose = self.engine.game(), self.source.prose if self.source else {}
        self.contexts = [look_of(self.source, language, game.seats)[0] for language in prose or _LANGUAGES]
        self.rules = {code: rules_in(parse_prose(*file, settings_of(game), [])) for code, file in prose.items()}
        self.entries = Entries(self.engine, self.contexts)

    def rule_name(self, rule: str, language: str) -> str:
        """What that language's rulebook calls the rule, or else its ID."""
        topic = self.rules.get(language, {}).get(rule)
        return plain(topic.name) if topic else rule

    def is_conduct(self, rule: str) -> bool:
        return any("conduct" in rules[rule].flags for rules in self.rules.values() if rule in rules)

    def free_id(self, wish: str) -> str:
        """An ID that neither is, nor begins, that of one of the game's figures."""
        taken = [figure.spec.id for figure in self.source.figures] if self.source else []
        names = (f"{wish}{number}" if number > 1 else wish for number in count(1))
        return next(name for name in names if not any(f"{other}-".startswith(f"{name}-") for other in taken))

    def figure_file(self, entries: Iterable[FigureEntry], advice: str) -> str:
        """Raises `SourceError` or `Fault` if a figure would not pass the check."""
        fitter = Fitter(self.engine, self.contexts, self.rule_name, FIGURE_ROOM if self.source else None)
        figures = [fitter.fitted(entry)[0] for entry in entries]
        return f"# {advice}\n" + dumped({"format": FORMAT, "game": self.slug, "figures": figures})
