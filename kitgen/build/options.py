"""What a build is asked to make."""

from msgspec import field

from kitgen.engine.game import Record
from kitgen.parts.printing import Printing

OUTPUTS = ("rulebook", "components", "figures", "anthology", "site")


class Options(Record, frozen=True, kw_only=True):
    languages: tuple[str, ...] = ()  # empty means all that each game has
    only: tuple[str, ...] = OUTPUTS
    settings: dict[str, str] = field(default_factory=dict)
    printing: Printing = Printing()
    booklet: bool = False

    def languages_of(self, available: list[str]) -> list[str]:
        return [language for language in available if language in (self.languages or available)]
