"""The last job of a build: the site's frame, round every page and download that the output folder will hold."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from kitgen.build.output import Done
from kitgen.build.pieces import Piece
from kitgen.source.content import Collection
from kitgen.web.catalogue import Catalogue, Listed
from kitgen.web.records import Download, GamePage
from kitgen.web.site import site_files


class _Report(msgspec.Struct):
    page: GamePage | None = None
    downloads: list[Download] = []


def frame_site(collection: Collection, pieces: Mapping[Piece, Done], stage: Path, out: Path) -> Done:
    """A piece's files are in `stage` if this build made them, and otherwise in `out`."""
    downloads: dict[tuple[str, str], list[Download]] = {}
    games = []
    for piece, done in pieces.items():
        # What another version of kitgen made may be unreadable. It stays off the site until it is built again.
        with suppress(msgspec.ValidationError):
            report = msgspec.convert(done.report, _Report)
            offered = downloads.setdefault((piece.slug, piece.language), [])
            offered += report.downloads
            if report.page:
                body = ((stage if (stage / piece.body_path).exists() else out) / piece.body_path).read_bytes().decode()
                games.append(Listed(piece.slug, piece.language, report.page, body, offered))
    shared = {language: offered for (slug, language), offered in downloads.items() if not slug}
    frame = Done()
    for path, data in site_files(Catalogue(collection, games, shared)).items() if games else ():
        frame.stage(stage, f"site/{path}", data)
    return frame
