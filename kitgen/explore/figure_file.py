"""Printing found figures as a figure file, checked as `kitgen check` would check them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

import yaml

from kitgen.check.captions.evidence import Evidence
from kitgen.check.captions.reading import Reader
from kitgen.check.captions.suggest import with_claims
from kitgen.check.engines import engine_for, settings_of
from kitgen.check.figure import Replayed, replay_figure
from kitgen.check.prose import rules_in
from kitgen.compose.figures import figure_picture
from kitgen.compose.rulebook import FIGURE_ROOM
from kitgen.diagram.figure_file import look_of, source_of
from kitgen.explore.entries import Entries, Entry
from kitgen.explore.positions import has_board
from kitgen.problems import Fault
from kitgen.source.content import Collection, FigureSource
from kitgen.source.data import parse_data
from kitgen.source.formats import FORMAT, Figure
from kitgen.source.prose import parse_prose
from kitgen.source.typed import convert, folded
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

    def figure_file(self, entries: Iterable[Entry], advice: str) -> str:
        """Raises `SourceError` or `Fault` if a figure would not pass the check."""
        figures = [self._fitted(entry) for entry in entries]
        return f"# {advice}\n" + _dumped({"format": FORMAT, "game": self.slug, "figures": figures})

    def _fitted(self, entry: Entry) -> Entry:
        """The entry without its empty keys, and with one panel if two would not fit a rulebook's page."""
        entry = {key: value for key, value in entry.items() if key == "position" or value not in ("", [], {})}
        if "position" in entry:
            entry["position"] = _with_board_drawn(entry["position"])
        if "expect" in entry:
            entry["expect"] = _with_board_drawn(entry["expect"])
        entry["caption"] = _Lines(entry["caption"])
        data = parse_data(_dumped(entry), f"the figure found ({entry['id']})")
        replayed = replay_figure(FigureSource(convert(data, Figure), data), self.engine)
        try:
            for context in self.contexts if self.source else ():
                figure_picture(replayed, context, *FIGURE_ROOM)
        except Fault as fault:
            if fault.code != "overflow" or "panels" in entry:
                raise
            caption = entry.pop("caption")
            return self._fitted({**entry, "panels": "after", "caption": caption})
        return entry | {"caption": _Lines(self._claimed(entry["caption"], replayed))}

    def _claimed(self, caption: Mapping[str, str], replayed: Replayed) -> Iterator[tuple[str, str]]:
        """Each language's caption with the claims that leave no fact in it unchecked."""
        for context in self.contexts:
            titles = [self.rule_name(rule, context.language) for rule in replayed.game.rules]
            reader = Reader(context.language, context.words, Evidence(replayed), {}, titles)
            yield context.language, with_claims(caption[context.language], reader)


class _Board(str):
    """Rows of cells, to be written one under another."""


class _Lines(dict[str, Any]):
    """A mapping to be written with each key on its own line."""


def _with_board_drawn(position: dict[str, Any]) -> dict[str, Any]:
    if not has_board(position) or isinstance(position["board"], _Board):
        return position
    rows = position["board"]
    return _Lines(position, board=_Board(rows if isinstance(rows, str) else "".join(row + "\n" for row in rows)))


class _Dumper(yaml.SafeDumper):
    """Writes as the bundled files are written, so that an entry can be pasted into one with no change."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(_Board, lambda dumper, rows: dumper.represent_scalar("tag:yaml.org,2002:str", str(rows), "|"))
_Dumper.add_representer(_Lines, lambda dumper, keys: dumper.represent_mapping("tag:yaml.org,2002:map", keys, False))


def _dumped(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
