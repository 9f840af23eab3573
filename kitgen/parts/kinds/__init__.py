"""The kinds of part. `some-kind` is the class `SPEC` of a file `some_kind.py`, here or in a game's `parts` folder."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from kitgen.parts.part import PartSpec
from kitgen.problems import Fault, suggestion


def kind_of(file: Path) -> str:
    return file.stem.lower().replace("_", "-")


@cache
def _modules() -> dict[str, str]:
    """Each built-in kind's module, which is not imported until it is wanted."""
    package = Path(__file__).parents[2]
    files = (*package.glob("parts/kinds/[!_]*.py"), *package.glob("games/*/parts/[!_]*.py"))
    return {kind_of(file): ".".join(file.relative_to(package.parent).with_suffix("").parts) for file in files}


def kind_names() -> list[str]:
    return sorted(_modules())


def kind_named(name: str, others: Iterable[str] = ()) -> type[PartSpec]:
    """Raises `Fault`, which may suggest one of the `others` too."""
    if name not in _modules():
        raise Fault("part", f"there is no kind of part called '{name}'{suggestion(name, [*others, *kind_names()])}")
    spec: type[PartSpec] = import_module(_modules()[name]).SPEC
    return spec
