"""A row of standing screens with pieces behind them, as a view shows it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitgen.engine.view import Label, Zone

Form: TypeAlias = Literal["tablet", "tent", "l", "folding"]


@dataclass(frozen=True)
class Screens(Zone):
    """Screens are numbered from 1. Screen N is the place `<side>/N`, and the table before it `<side>/N/table`."""

    label: Label
    form: Form
    count: int
    side: Literal["front", "back"]  # from which it is seen; the front is printed
    shown: tuple[int, ...] = ()  # for each piece that lies in front of a screen, that screen
    behind: tuple[int, ...] = ()  # likewise for those behind, as far as this viewer knows them
    lifted: tuple[int, ...] = ()

    def places(self) -> list[str]:
        """Those of both sides, since a mark does not know which are shown."""
        screens = [f"{side}/{number + 1}" for side in ("front", "back") for number in range(self.count)]
        return screens + [f"{screen}/table" for screen in screens]
