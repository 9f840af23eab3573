"""A game's table, as a part of its page."""

from functools import cached_property

from kitgen.build.fingerprint import digest_kitgen
from kitgen.build.options import Options
from kitgen.check.game import CheckedGame
from kitgen.problems import located
from kitgen.web.records import SERVED


class GameTable:
    """One archive serves all of a game's languages, as a figure needs a caption in each."""

    def __init__(self, game: CheckedGame, options: Options) -> None:
        self._game, self._play = game, options.play

    @cached_property
    def stamp(self) -> str:
        """For `GamePage.table`. Raises `SourceError`."""
        if not self._play:
            return ""
        from kitgen.table.boxing import has_table

        if not has_table(self._game):
            return ""
        return SERVED if self._play == "served" else digest_kitgen()

    @cached_property
    def files(self) -> dict[str, bytes]:
        """To lie beside the page. Raises `SourceError`."""
        if self.stamp in ("", SERVED):
            return {}
        from kitgen.table.static.packing import packed

        with located(self._game.source.data.where):
            return {"table.zip": packed(self._game)}
