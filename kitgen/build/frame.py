"""The last job of a build: the site's frame, round every page and download that the output folder will hold."""

from collections.abc import Mapping

import msgspec

from kitgen.build.output import Done, Stage
from kitgen.build.products import Product
from kitgen.source.content import Collection
from kitgen.web.records import Download, GamePage


class _Report(msgspec.Struct):
    page: GamePage | None = None
    downloads: list[Download] = []


def can_frame(done: Done) -> bool:
    """What another version of kitgen made may be unreadable."""
    try:
        msgspec.convert(done.report, _Report)
    except msgspec.ValidationError:
        return False
    return True


def frame_site(collection: Collection, products: Mapping[Product, Done], stage: Stage) -> Done:
    from kitgen.web.catalogue import Catalogue, Listed
    from kitgen.web.site import site_files

    downloads: dict[tuple[str, str], list[Download]] = {}
    games = []
    for product, done in products.items():
        report = msgspec.convert(done.report, _Report)
        offered = downloads.setdefault((product.slug, product.language), [])
        offered += report.downloads
        if report.page:
            games.append(
                Listed(product.slug, product.language, report.page, stage.read(product.body_path).decode(), offered)
            )
    shared = {language: offered for (slug, language), offered in downloads.items() if not slug}
    frame = Done()
    for path, data in site_files(Catalogue(collection, games, shared)).items() if games else ():
        frame.stage(stage, f"site/{path}", data)
    return frame
