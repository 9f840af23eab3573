"""What a build is asked to make."""

from typing import Literal

from msgspec import field
from msgspec.structs import replace

from kitgen.engine.game import Record
from kitgen.parts.printing import Calibration, Printing

OUTPUTS = ("rules-sheet", "rulebook", "components", "figures", "anthology", "site")
CARD_PAGES = "card-pages"  # among `only`, which `kitgen serve` alone asks for


class Options(Record, frozen=True, kw_only=True):
    languages: tuple[str, ...] = ()  # empty means all that each game has
    only: tuple[str, ...] = OUTPUTS
    settings: dict[str, str] = field(default_factory=dict)
    printing: Printing = Printing()
    edition: str = ""  # of the rules sheets; a game that lacks it has its default
    booklet: bool = False
    site_papers: tuple[str, ...] = ()  # empty means that of `printing`
    play: Literal["", "static", "served"] = ""  # whether the site has tables, and who answers them

    def languages_of(self, available: list[str]) -> list[str]:
        return [language for language in available if language in (self.languages or available)]

    def site_printings(self) -> list[Printing]:
        """How the site's downloads are printed. They are for anyone, so they carry no one printer's correction."""
        public = replace(
            self.printing, formats=("pdf",), one_per_page=False, service="", root="", calibration=Calibration()
        )
        return [replace(public, paper=paper) for paper in self.site_papers or (public.paper,)]
