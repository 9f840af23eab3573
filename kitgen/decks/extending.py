"""Reading a layout file, with all that it and its layouts extend filled in."""

from pathlib import Path

from kitgen.decks.layout import CardLayout
from kitgen.problems import located, suggestion
from kitgen.source.content import check_format
from kitgen.source.data import Data, read_data
from kitgen.source.files import named_file
from kitgen.source.typed import NOTHING, convert, folded

MAX_LAYOUTS = 200
MAX_CHAIN = 20
MAX_REGIONS = 20_000
_SHARED = ("accent", "front", "back")  # what a file hands down to its layouts


def read_layout(path: Path) -> tuple[CardLayout, Data]:
    """Raises `SourceError`."""
    data = _with_files(path, ())
    entries, named = _entries(data), _entries(data.at("layouts")) if data.has("layouts") else {}
    if len(named) > MAX_LAYOUTS:
        raise data.at("layouts").error("limit", f"a deck has at most {MAX_LAYOUTS} layouts")
    base = Data({key: entries[key] for key in _SHARED if key in entries}, data.where)
    whole, regions = {}, _count_regions(base)
    for name in named:
        whole[name] = _with_parents(name, named, base, ())
        regions += _count_regions(whole[name])
        if regions > MAX_REGIONS:
            break
    if regions > MAX_REGIONS:
        raise data.error("limit", f"a deck's layouts have at most {MAX_REGIONS:,} regions in all")
    if named:
        data = Data(entries | {"layouts": Data(whole, entries["layouts"].where)}, data.where)
    layout = convert(data, CardLayout)
    if named and not layout.choose:
        raise data.at("layouts").error("key", "name the column that chooses among the layouts, as in `choose: type`")
    if layout.choose and not named:
        raise data.at("choose").error("key", "there are no `layouts` to choose from")
    if not (layout.front or any(design.front for design in layout.layouts.values())):
        raise data.error("key", "`front` is missing")
    return layout, data


def _entries(data: Data) -> dict[str, Data]:
    return data.value if isinstance(data.value, dict) else {}


def _count_regions(design: Data) -> int:
    return sum(len(_entries(design.at(side, "regions"))) for side in ("front", "back"))


def _parent(data: Data, chain: tuple[object, ...]) -> str:
    """The name of what it extends, if anything. `chain` is what led to it, and ends with itself."""
    if chain[-1] in chain[:-1]:
        raise data.at("extends").error("reference", "these layouts extend one another in a circle")
    if len(chain) > MAX_CHAIN:
        raise data.at("extends").error("limit", f"a chain of `extends` has at most {MAX_CHAIN} layouts")
    return convert(data.at("extends"), str) if data.has("extends") else ""


def _with_files(path: Path, chain: tuple[Path, ...]) -> Data:
    data, chain = read_data(path), (*chain, path.resolve())
    check_format(data)
    if not (parent := _parent(data, chain)):
        return data
    with located(data.at("extends").where):
        return _merged(_with_files(named_file(path.parent, parent), chain), data)


def _with_parents(name: str, named: dict[str, Data], base: Data, chain: tuple[str, ...]) -> Data:
    data, chain = named[name], (*chain, name)
    if parent := _parent(data, chain):
        if parent not in named:
            raise data.at("extends").error("reference", f"there is no layout '{parent}'{suggestion(parent, named)}")
        base = _with_parents(parent, named, base, chain)
    return _merged(base, data) if data.value else base


def _merged(base: Data, changes: Data) -> Data:
    """Keys that are given again replace the old ones in their place, and `null` takes one away."""
    if not (isinstance(base.value, dict) and isinstance(changes.value, dict)):
        return changes
    entries = dict(base.value)
    for key, change in changes.value.items():
        if key not in entries:
            entries[key] = change
        elif isinstance(change.value, str) and change.value and folded(change.value) in NOTHING:
            del entries[key]
        elif change.value or isinstance(entries[key].value, str):
            entries[key] = _merged(entries[key], change)
    return Data(entries, changes.where)
