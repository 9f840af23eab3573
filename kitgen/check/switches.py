"""The rules that `--set` turns on or off, which the prose alone cannot show."""

from contextlib import suppress
from typing import Any, NamedTuple

from kitgen.check.engines import Engine
from kitgen.problems import Fault


class Switches(NamedTuple):
    settings: dict[str, Any]  # those that make the difference
    on: set[str]
    off: set[str]


def switched_rules(authored: Engine, wanted: Engine) -> Switches | None:
    """A kit is for every number of players, so that setting never counts."""
    if wanted.settings == authored.settings:
        return None
    usual = {**authored.settings, **{key: value for key, value in wanted.settings.items() if key == "players"}}
    try:
        before = _rules(authored._replace(settings=usual))
    except Fault:  # that many can play only with the other overrides
        usual, before = dict(authored.settings), _rules(authored)
    after = _rules(wanted)
    if before == after:
        return None
    changed = {key: value for key, value in wanted.settings.items() if usual.get(key) != value}
    causes = {}
    for key, value in changed.items():
        with suppress(Fault):  # it may be allowed only with the others
            if _rules(authored._replace(settings={**usual, key: value})) != before:
                causes[key] = value
    return Switches(causes or changed, after - before, before - after)


def _rules(engine: Engine) -> set[str]:
    return {rule for edition in engine.kind.editions for rule in engine.game(edition).rules}
