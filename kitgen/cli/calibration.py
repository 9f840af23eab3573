"""The user's saved printer readings."""

import os
from pathlib import Path
from typing import Annotated

import click
import msgspec
from msgspec import Meta

from kitgen.engine.game import Record
from kitgen.inputs import files_read
from kitgen.parts.printing import Calibration, Flip
from kitgen.problems import Problem, SourceError, Where

MOST_OFFSET = 8.0
MOST_STRETCH = 0.015  # more than this comes from a print dialog, not from a printer

_Offset = Annotated[float, Meta(ge=-MOST_OFFSET, le=MOST_OFFSET)]
_Scale = Annotated[float, Meta(ge=1 - MOST_STRETCH, le=1 + MOST_STRETCH)]


class Offset(Record, frozen=True, kw_only=True):
    right: _Offset = 0.0
    down: _Offset = 0.0


class Saved(Record, frozen=True, kw_only=True):
    """`calibration.json`. Paper takes another path for each flip, so each has its own offset."""

    long: Offset = Offset()
    short: Offset = Offset()
    scale_across: _Scale = 1.0
    scale_down: _Scale = 1.0

    def offset(self, flip: Flip) -> Offset:
        return self.long if flip == "long" else self.short

    def calibration(self, flip: Flip | None) -> Calibration:
        """For a job that flips its sheets so, or has no backs."""
        offset = self.offset(flip) if flip else Offset()
        return Calibration(
            right=offset.right, down=offset.down, scale_across=self.scale_across, scale_down=self.scale_down
        )


def saved_file() -> Path:
    return Path(os.environ.get("KITGEN_CONFIG") or click.get_app_dir("kitgen")) / "calibration.json"


def read_saved() -> Saved:
    """Raises `SourceError`."""
    file = saved_file()
    if not file.exists():
        return Saved()
    from kitgen.source.data import read_data
    from kitgen.source.typed import convert

    try:
        return convert(read_data(file), Saved)
    except SourceError as error:
        advice = Problem(Where(str(file)), "calibration", "mend this file, or run `kitgen calibrate --reset`")
        raise SourceError(*error.problems, advice) from None


def write_saved(saved: Saved) -> None:
    from kitgen.build.writing import write_file

    files_read.clear()  # the one file that is read in order to be written again
    write_file(saved_file(), msgspec.json.format(msgspec.json.encode(saved)) + b"\n")


def described(calibration: Calibration) -> str:
    return (
        f"backs land {calibration.right:g} mm right and {calibration.down:g} mm down; "
        f"lengths print at {calibration.scale_across:.2%} across and {calibration.scale_down:.2%} down"
    )
