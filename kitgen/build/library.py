"""The games of one build."""

from kitgen.build.game import GameFiles
from kitgen.build.options import Options
from kitgen.check.game import CheckedGame, check_game
from kitgen.compose.document import Rulebook
from kitgen.draw.theme import Ink
from kitgen.languages import borrowed
from kitgen.problems import Problem, SourceError, collected
from kitgen.source.content import Collection


class Library:
    """Checks and composes each game once, though the anthologies and the game's own job all need it."""

    def __init__(self, collection: Collection, options: Options) -> None:
        self.collection, self._settings = collection, options.settings
        self._checked: dict[str, tuple[CheckedGame | None, list[Problem]]] = {}
        self._files: dict[str, dict[str, GameFiles]] = {}
        self._borrowed: dict[str, set[tuple[str, str]]] = {}

    def checked(self, slug: str) -> tuple[CheckedGame | None, list[Problem]]:
        """The game, unless it is too broken to be read, and its problems."""
        if slug not in self._checked:
            game, problems = None, list[Problem]()
            with collected(problems):
                game = check_game(self.collection, slug, problems, self._settings)
            self._checked[slug] = game, problems
        return self._checked[slug]

    def files(self, slug: str) -> dict[str, GameFiles]:
        """By language. Raises `SourceError` if the game has problems."""
        if slug not in self._files:
            game, problems = self.checked(slug)
            if game is None or problems:
                raise SourceError(*problems)
            self._files[slug] = {language: GameFiles(game, language) for language in game.prose}
        return self._files[slug]

    def book(self, slug: str, language: str, ink: Ink, room: tuple[float, float]) -> Rulebook:
        """For an anthology. Raises `SourceError`."""
        by_others = set(borrowed)
        borrowed.clear()
        book = self.files(slug)[language].book_for(ink, room)
        self._borrowed.setdefault(slug, set()).update(borrowed)
        borrowed.update(by_others, self._borrowed[slug])
        return book

    def hand_over(self, slug: str) -> None:
        """Let go of a game, and count the words that it has taken from English so far as this job's."""
        borrowed.update(self._borrowed.pop(slug, ()))
        self._checked.pop(slug, None)
        self._files.pop(slug, None)
