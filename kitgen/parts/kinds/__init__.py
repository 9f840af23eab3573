"""The kinds of part. A new kind is one new module here, whose `SPEC` is a subclass of `PartSpec`."""

from kitgen.discovery import module_named, names_in
from kitgen.parts.part import PartSpec
from kitgen.problems import Fault, suggestion


def kind_names() -> list[str]:
    return names_in(__name__)


def kind_named(name: str) -> type[PartSpec]:
    """Raises `Fault`."""
    if name not in kind_names():
        raise Fault("part", f"there is no kind of part called '{name}'{suggestion(name, kind_names())}")
    spec: type[PartSpec] = module_named(__name__, name).SPEC
    return spec
