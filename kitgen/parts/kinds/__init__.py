"""The kinds of part. A new kind is one new module here, whose `SPEC` is a subclass of `PartSpec`."""

from importlib import import_module
from pkgutil import iter_modules

from kitgen.parts.part import PartSpec
from kitgen.problems import Fault, suggestion


def kind_names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in iter_modules(__path__))


def kind_named(name: str) -> type[PartSpec]:
    """Raises `Fault`."""
    if name not in kind_names():
        raise Fault("part", f"there is no kind of part called '{name}'{suggestion(name, kind_names())}")
    spec: type[PartSpec] = import_module(f"{__name__}.{name.replace('-', '_')}").SPEC
    return spec
