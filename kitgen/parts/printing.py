"""How parts are to be printed."""

from typing import Literal, TypeAlias

from kitgen.draw.theme import Ink
from kitgen.engine.game import Record

Backs: TypeAlias = Literal["none", "duplex", "gutter"]
Flip: TypeAlias = Literal["long", "short"]
FORMATS = ("pdf", "png", "cutter", "tts")
SERVICE_DPI = 300
#: Each print service's bleed in millimetres, which is also how far inside the cut it wants text.
SERVICES = {"gamecrafter": 25.4 / 8, "mpc": 36 * 25.4 / SERVICE_DPI}


class Calibration(Record, frozen=True, kw_only=True):
    """What one printer gets wrong, and so what sheets are corrected for."""

    right: float = 0  # where backs land, in millimetres, as seen through the sheet from its front
    down: float = 0
    scale_across: float = 1  # printed length over true length
    scale_down: float = 1

    @property
    def corrects(self) -> bool:
        return self != Calibration()


class Printing(Record, frozen=True, kw_only=True):
    paper: str = "a4"
    ink: Ink = "colour"
    backs: Backs = "duplex"
    flip: Flip = "long"
    bleed: float = 0
    cut_marks_only: bool = False
    formats: tuple[str, ...] = ("pdf",)
    dpi: int = 300
    max_dpi: int | None = None  # of the pictures in a PDF
    one_per_page: bool = False
    upright: bool = False  # no part is turned to save paper, as on a proof that is read on screen
    service: str = ""
    calibration: Calibration = Calibration()
    root: str = ""  # the folder that the files' paths start from, if it is not this one and a file must name another

    @property
    def reach(self) -> float:
        """How far past the cut the art must run on, for all these outputs."""
        return max(self.bleed, SERVICES.get(self.service, 0))
