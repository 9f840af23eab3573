"""The last job of a build: the site's frame, round every page and download that the output folder will hold."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from kitgen.build.output import Done
from kitgen.build.pieces import Piece
from kitgen.source.content import Collection
from kitgen.web.catalogue import Catalogue, Listed
from kitgen.web.records import Download, GamePage
from kitgen.web.site import site_files


def frame_site(collection: Collection, pieces: Mapping[Piece, Done], stage: Path, out: Path) -> Done:
    """A piece's files are in `stage` if this build made them, and otherwise in `out`."""
    downloads: dict[tuple[str, str], list[Download]] = {}
    for piece, done in pieces.items():
        offered = msgspec.convert(done.report.get("downloads", []), list[Download])
        downloads.setdefault((piece.slug, piece.language), []).extend(offered)
    games = []
    for piece, done in pieces.items():
        if piece.kind == "page":
            body = ((stage if (stage / piece.body_path).exists() else out) / piece.body_path).read_bytes().decode()
            page = msgspec.convert(done.report["page"], GamePage)
            games.append(Listed(piece.slug, piece.language, page, body, downloads[piece.slug, piece.language]))
    shared = {language: offered for (slug, language), offered in downloads.items() if not slug}
    frame = Done()
    for path, data in site_files(Catalogue(collection, games, shared)).items() if games else ():
        frame.stage(stage, f"site/{path}", data)
    return frame
