"""The kinds of part that a game's folder brings as Python."""

from pathlib import Path

from kitgen.check.own_code import own_module, require_permission
from kitgen.parts.kinds import kind_named, kind_of
from kitgen.parts.part import PartSpec
from kitgen.source.files import entry, file_error


def kind_for(name: str, folder: Path) -> type[PartSpec]:
    """The kind in the folder's `parts`, or else the built-in one. Raises `Fault` or `SourceError`."""
    own = {kind_of(file): file for file in entry(folder, "parts").glob("[!_.]*.py")}
    if name not in own:
        return kind_named(name, own)
    require_permission(f"the kind of part {own[name].name}")
    spec = getattr(own_module(folder, own[name]), "SPEC", None)
    if not (isinstance(spec, type) and issubclass(spec, PartSpec) and spec.make is not PartSpec.make):
        raise file_error(own[name], "part", "the file must set SPEC to a subclass of PartSpec that defines `make`")
    return spec
