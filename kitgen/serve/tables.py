"""The tables under `kitgen serve`. They are answered in a process of their own, since an engine may never return."""

import json
import threading
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.build.preview import Preview
from kitgen.problems import Fault, SourceError
from kitgen.serve.kept import KeptWorker
from kitgen.source.content import read_collection
from kitgen.workers import finished_among

if TYPE_CHECKING:
    from kitgen.table.answer import TableHost

PATIENCE = 30  # seconds for one answer


class Tables:
    def __init__(self, preview: Preview, start_method: str) -> None:
        self._sources = preview.content, tuple(preview.slugs), tuple(preview.options.settings.items())
        self._lock, self._kept = threading.Lock(), KeptWorker(start_method)
        self._edits = 0

    def answer(self, slug: str, request: bytes, edits: int) -> str:
        """The sources are read afresh when the count of edits has changed."""
        with self._lock:
            if edits != self._edits:
                self._kept.close()
            self._edits = edits
            try:
                worker = self._kept.begin(partial(_answer, self._sources, slug, request))
                if not finished_among([worker], PATIENCE):
                    raise Fault("engine", f"there was no answer in {PATIENCE} seconds; does the engine loop for ever?")
                reply: str = worker.result()
                return reply
            except Exception as error:  # whatever it was, the page must hear of it
                self._kept.close()
                return _fault(error)


_Sources = tuple[Path, tuple[str, ...], tuple[tuple[str, str], ...]]  # the folder, the games and `--set`


def _answer(sources: _Sources, slug: str, request: bytes) -> str:
    try:
        return _table(sources, slug).answer(request)
    except (Fault, SourceError) as error:
        return _fault(error)


@cache
def _table(sources: _Sources, slug: str) -> "TableHost":
    from kitgen.check.game import check_game
    from kitgen.table.answer import TableHost
    from kitgen.table.boxing import box_of, has_table

    content, slugs, settings = sources
    collection = read_collection(content)
    if slug in collection.chosen(slugs) and has_table(game := check_game(collection, slug, [], dict(settings))):
        return TableHost(box_of(game))
    raise Fault("game", f"there is no table for '{slug[:60]}'")


def _fault(error: Exception) -> str:
    return json.dumps({"fault": str(error) or type(error).__name__})
