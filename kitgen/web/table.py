"""What the site has for its tables, if any game has one."""

from collections.abc import Iterator, Mapping

from kitgen.resources import SITE
from kitgen.web.catalogue import Listed, Localised
from kitgen.web.records import SERVED


def table_assets(runtime: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    for file in sorted((SITE / "table").iterdir()):
        if file.suffix in (".js", ".css"):
            yield f"assets/table/{file.name}", file.read_bytes()
    yield from ((f"assets/table/python/{name}", data) for name, data in runtime.items())


def table_setup(site: Localised, game: Listed, runtime: Mapping[str, bytes]) -> dict[str, object]:
    """For the page's scripts. The sizes are those of the files whose progress it shows."""
    sizes = {name: len(data) for name, data in runtime.items() if name.endswith(".z")}
    return {
        "slug": game.slug,
        "language": game.language,
        "words": site.words_starting("table-"),
        "runtime": None if game.page.table == SERVED else {"version": game.page.table[:12], "sizes": sizes},
    }
