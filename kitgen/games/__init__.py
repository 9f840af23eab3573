"""The bundled engines. The module for the engine `some-name` is `some_name`, and its class is `GAME`."""

from kitgen.discovery import module_named, names_in
from kitgen.engine.game import AnyGame
from kitgen.problems import Fault, suggestion


def engine_names() -> list[str]:
    return [name for name in names_in(__name__) if name != "common"]


def engine_named(name: str) -> type[AnyGame]:
    """Import one bundled engine. Raises `Fault`."""
    if name not in engine_names():
        raise Fault("engine", f"there is no engine '{name}'{suggestion(name, engine_names())}")
    engine: type[AnyGame] = module_named(__name__, name).GAME
    return engine
