"""Making a game from an edition's name and settings as users write them."""

from collections.abc import Iterator, Mapping

import msgspec

from kitgen.engine.game import AnyGame, Impossible
from kitgen.problems import Fault, suggestion


def default_edition(kind: type[AnyGame]) -> str:
    return kind.default_edition or list(kind.editions)[-1]


def set_up(kind: type[AnyGame], edition: str | None = None, settings: Mapping[str, object] | None = None) -> AnyGame:
    """The game for an edition and settings, whose values may be text. Raises `Fault`."""
    edition = edition or default_edition(kind)
    if edition not in kind.editions:
        raise Fault("edition", f"there is no edition '{edition}'{suggestion(edition, kind.editions)}")
    known = kind.settings_type.__struct_fields__
    for key in settings or {}:
        if key not in known:
            raise Fault("setting", f"there is no setting '{key}'{suggestion(key, known)}")
    values = {**kind.editions[edition], **(settings or {})}
    try:
        return kind(edition, msgspec.convert(values, kind.settings_type, strict=False))
    except msgspec.ValidationError as error:
        cause, _, key = str(error).partition(" - at `$.")
        raise Fault("setting", f"setting '{key.rstrip('`')}': {cause[0].lower()}{cause[1:]}") from None
    except Impossible as error:
        raise Fault("setting", error.message) from None


def variants(kind: type[AnyGame], settings: Mapping[str, object] | None = None) -> Iterator[AnyGame]:
    """The game in each edition, for each player count and with each option, on top of `settings`."""
    fewest, most = kind.player_range
    counts: list[Mapping[str, object]] = [{}]
    if fewest < most:
        counts = [{"players": count} for count in range(fewest, most + 1)]
    for edition in kind.editions:
        for extra in [*counts, *kind.options]:
            yield set_up(kind, edition, {**(settings or {}), **extra})


def rule_editions(kind: type[AnyGame], settings: Mapping[str, object] | None = None) -> dict[str, list[str]]:
    """Every rule that the engine can enforce, with the editions that have it."""
    editions: dict[str, list[str]] = {}
    for game in variants(kind, settings):
        for rule in game.rules:
            editions.setdefault(rule, [])
            if game.edition not in editions[rule]:
                editions[rule].append(game.edition)
    return editions
