"""The bundled engines. The module for the engine `some-name` is `some_name`, and its class is `GAME`."""

from importlib import import_module
from pkgutil import iter_modules

from kitgen.engine.game import AnyGame
from kitgen.problems import Fault, suggestion


def engine_names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in iter_modules(__path__))


def engine_named(name: str) -> type[AnyGame]:
    """Import one bundled engine. Raises `Fault`."""
    if name not in engine_names():
        raise Fault("engine", f"there is no engine '{name}'{suggestion(name, engine_names())}")
    engine: type[AnyGame] = import_module(f"{__name__}.{name.replace('-', '_')}").GAME
    return engine
