"""The rules that `--set` turns on or off, which the prose alone cannot show."""

from typing import Any, NamedTuple

from kitgen.check.engines import Engine, settings_of
from kitgen.problems import Fault


class Switches(NamedTuple):
    settings: dict[str, Any]  # those that make the difference
    on: set[str]
    off: set[str]


def switched_rules(authored: Engine, wanted: Engine) -> Switches | None:
    """Each override is judged by putting it back. A kit is for every number of players, so that one never counts."""
    if wanted.settings == authored.settings:
        return None
    usual, rules = settings_of(authored.game()), _rules(wanted)
    found = Switches({}, set(), set())
    for key, value in wanted.settings.items():
        if key == "players" or value == usual[key]:
            continue
        try:
            without = _rules(wanted._replace(settings={**wanted.settings, key: usual[key]}))
        except Fault:
            continue  # the other overrides need this one
        if without != rules:
            found.settings[key] = value
            found.on.update(rules - without)
            found.off.update(without - rules)
    return found if found.settings else None


def _rules(engine: Engine) -> set[str]:
    return {rule for edition in engine.kind.editions for rule in engine.game(edition).rules}
