"""Games whose moves are reports from the table: a verb, then players, measurements or the players' own words."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from unicodedata import normalize

from kitgen.engine.game import Actor, C, Game, Impossible, P, Refused, S, Turn
from kitgen.engine.notation import tidy
from kitgen.engine.view import Label, Word

MAX_NAME = 40
_HIRAGANA = {code: code - ord("ア") + ord("あ") for code in range(ord("ァ"), ord("ヶ") + 1)}


class ReportGame(Game[S, C, P]):
    exhaustive = False

    @abstractmethod
    def samples(self, state: S) -> Mapping[str, float]:
        """Moves that might be heard here, legal or not, with how likely each is. At least one is legal."""

    def turn(self, state: S) -> Turn:
        return Turn(None, Actor.REPORT)

    def attempts(self, state: S) -> Iterable[str]:
        return self.samples(state)

    def moves(self, state: S) -> Sequence[str]:
        return [move for move in self.samples(state) if self._allows(state, move)]

    def weights(self, state: S) -> Sequence[float]:
        return [weight for move, weight in self.samples(state).items() if self._allows(state, move)]

    def random_move(self, state: S, random: Random) -> str:
        left = dict(self.samples(state))
        while True:
            [move] = random.choices(list(left), list(left.values()))
            if self._allows(state, move):
                return move
            del left[move]

    def _allows(self, state: S, move: str) -> bool:
        try:
            self.apply(state, move)
        except Refused:
            return False
        return True

    def who(self, seat: int) -> str:
        """A seat as messages and pictures call it."""
        return self.seats[seat].upper()


def require(holds: object, rule: str, message: str) -> None:
    """Refuse the move under `rule` unless the condition holds."""
    if not holds:
        raise Refused(rule, message)


def possible(holds: object, rule: str, message: str) -> None:
    """As `require`, but of a position or the settings."""
    if not holds:
        raise Impossible(message, rule)


def checked_name(text: str, rule: str) -> str:
    """A name or phrase of the players' own. Raises `Refused`."""
    name = tidy(text)
    require(len(name) <= MAX_NAME, rule, f"a name or phrase has at most {MAX_NAME} characters")
    require(name.isprintable() and gist(name), rule, "a name or phrase needs a letter or digit, and no control codes")
    return name


@lru_cache(maxsize=4096)
def gist(name: str) -> str:
    """What two spellings of one name share: case, width, kind of kana, spaces and punctuation do not count."""
    return "".join(filter(str.isalnum, normalize("NFKC", name).casefold().translate(_HIRAGANA)))


def shown(name: str, stock: Container[str]) -> Label:
    """A sample name is a key of the game's words, and is translated. Any other prints as it was typed."""
    return Word(name) if name in stock else name
