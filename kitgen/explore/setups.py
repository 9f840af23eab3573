"""The set-ups of a game in which to search."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from kitgen.check.engines import Engine, settings_of
from kitgen.engine.game import AnyGame
from kitgen.engine.setup import variants
from kitgen.problems import Fault

SMALL_SIZES = (5, 6, 7)


def on_smaller_boards(engine: Engine, game: AnyGame, fixed: Mapping[str, Any]) -> list[AnyGame]:
    """The game on each small board that it allows and that is smaller than its own, unless its size is fixed."""
    games, settings = [], settings_of(game)
    for size in SMALL_SIZES:
        if "size" not in fixed and isinstance(settings.get("size"), int) and size < settings["size"]:
            with suppress(Fault):
                games.append(engine.game(game.edition, {**departures(engine, game), "size": size}))
    return games


def setups(engine: Engine, edition: str, fixed: Mapping[str, Any]) -> list[AnyGame]:
    """The edition as it stands, on a small board, and with each option and player count that `fixed` leaves open.

    Raises `Fault`.
    """
    plain = engine.game(edition, fixed)
    games = [plain, *on_smaller_boards(engine, plain, fixed)[:1]]
    for variant in variants(engine.kind, engine.settings):
        if variant.edition == plain.edition:
            with suppress(Fault):
                games.append(engine.game(edition, {**departures(engine, variant), **fixed}))
    return [game for index, game in enumerate(games) if all(game.settings != g.settings for g in games[:index])]


def departures(engine: Engine, game: AnyGame) -> dict[str, Any]:
    """The settings in which a game differs from its edition as the sources have it."""
    usual = settings_of(engine.game(game.edition))
    return {key: value for key, value in settings_of(game).items() if value != usual[key]}
