"""Making a figure that kitgen wrote pass the check, and writing it as the bundled files are written."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from kitgen.check.captions.evidence import Evidence
from kitgen.check.captions.reading import Reader, Wording
from kitgen.check.captions.suggest import with_claims
from kitgen.check.engines import Engine
from kitgen.check.figure import Replayed, replay_figure
from kitgen.compose.figures import figure_picture
from kitgen.explore.entries import FigureEntry
from kitgen.explore.positions import has_board
from kitgen.paint.context import Context
from kitgen.problems import Fault
from kitgen.source.content import FigureSource
from kitgen.source.data import parse_data
from kitgen.source.formats import Figure
from kitgen.source.typed import convert


class Fitter(NamedTuple):
    engine: Engine
    contexts: Sequence[Context]
    rule_name: Callable[[str, str], str]  # in a language
    room: tuple[float, float] | None  # that a picture has, if it is for a rulebook

    def fitted(self, entry: FigureEntry) -> tuple[FigureEntry, Replayed]:
        """The entry without its empty keys, and with one panel if two would not fit. Raises `SourceError`, `Fault`."""
        entry = {key: value for key, value in entry.items() if key == "position" or value not in ("", [], {})}
        if "position" in entry:
            entry["position"] = _with_board_drawn(entry["position"])
        if "expect" in entry:
            entry["expect"] = _with_board_drawn(entry["expect"])
        entry["caption"] = _Lines(entry["caption"])
        data = parse_data(dumped(entry), f"the figure found ({entry['id']})")
        replayed = replay_figure(FigureSource(convert(data, Figure), data), self.engine)
        try:
            if self.room:
                for context in self.contexts:
                    figure_picture(replayed, context, *self.room)
        except Fault as fault:
            if fault.code != "overflow" or "panels" in entry:
                raise
            caption = entry.pop("caption")
            return self.fitted({**entry, "panels": "after", "caption": caption})
        return entry | {"caption": _Lines(self._claimed(entry["caption"], replayed))}, replayed

    def _claimed(self, caption: Mapping[str, str], replayed: Replayed) -> Iterator[tuple[str, str]]:
        """Each language's caption with the claims that leave no fact in it unchecked."""
        for context in self.contexts:
            titles = [self.rule_name(rule, context.language) for rule in replayed.game.rules]
            reader = Reader(Wording(context.language, context.words, titles), Evidence(replayed), {})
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


def dumped(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
