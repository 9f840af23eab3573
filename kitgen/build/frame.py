"""The last job of a build: the site's frame, round every page and download that the output folder will hold."""

from collections.abc import Container, Mapping

import msgspec

from kitgen.build.fingerprint import digest_kitgen
from kitgen.build.output import Done, Stage
from kitgen.build.products import Product
from kitgen.source.content import Collection
from kitgen.web.records import SERVED, Download, GamePage


class _Report(msgspec.Struct):
    page: GamePage | None = None
    downloads: list[Download] = []


def can_frame(done: Done) -> bool:
    """What another version of kitgen made may be unreadable, and its tables would not run on this one's code."""
    try:
        page = msgspec.convert(done.report, _Report).page
    except msgspec.ValidationError:
        return False
    return page is None or page.table in ("", SERVED, digest_kitgen())


def frame_site(
    collection: Collection, products: Mapping[Product, Done], stage: Stage, only: Container[str] | None
) -> Done:
    from kitgen.web.catalogue import Catalogue, Listed
    from kitgen.web.site import site_files

    downloads: dict[tuple[str, str], list[Download]] = {}
    games = []
    for product, done in products.items():
        report = msgspec.convert(done.report, _Report)
        offered = downloads.setdefault((product.slug, product.language), [])
        offered += report.downloads
        if report.page:
            body = stage.read(product.body_path).decode() if only is None or product.slug in only else ""
            games.append(Listed(product.slug, product.language, report.page, body, offered))
    shared = {language: offered for (slug, language), offered in downloads.items() if not slug}
    runtime = {}
    if any(game.page.table not in ("", SERVED) for game in games):
        from kitgen.table.static.runtime import runtime_files

        runtime = runtime_files()
    frame = Done()
    for path, data in site_files(Catalogue(collection, games, shared), runtime, only).items() if games else ():
        frame.stage(stage, f"site/{path}", data)
    return frame
