"""The ways in which games name their places, and boards written as rows of text."""

import unicodedata
from collections.abc import Callable, Sequence
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from kitgen.engine.errors import Impossible

GO_COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"

Scheme: TypeAlias = Literal["go", "chess", "hex", "othello", "shogi", "wargame", "numbers", "draughts"]
Corner: TypeAlias = Literal["top-left", "top-right", "bottom-left", "bottom-right"]


def point_name(column: int, row: int) -> str:
    """A point's name as in go, from its column and row counted from 0 at the bottom left."""
    return f"{GO_COLUMNS[column]}{row + 1}"


def _go_letter(index: int) -> str:
    if index >= len(GO_COLUMNS):
        raise Impossible(f"the names of go have letters for {len(GO_COLUMNS)} columns; choose other `names`")
    return GO_COLUMNS[index]


def letters(index: int) -> str:
    """A to Z, then AA, AB and so on."""
    rounds, letter = divmod(index, 26)
    return (letters(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def _small_letters(index: int) -> str:
    return letters(index).lower()


def _number(index: int) -> str:
    return str(index + 1)


def _two_digits(index: int) -> str:
    return f"{index + 1:02}"


class Naming(NamedTuple):
    """A name is its column's and then its row's. Without those, places are numbered along the rows."""

    origin: Corner
    column: Callable[[int], str] | None = None
    row: Callable[[int], str] = _number


NAMINGS: dict[Scheme, Naming] = {
    "go": Naming("bottom-left", _go_letter),
    "chess": Naming("bottom-left", _small_letters),
    "hex": Naming("top-left", _small_letters),
    "othello": Naming("top-left", _small_letters),
    "shogi": Naming("top-right", _number),
    "wargame": Naming("top-left", _two_digits, _two_digits),
    "numbers": Naming("top-left"),
    "draughts": Naming("top-left"),
}


def plain_name(text: str) -> str:
    """A name as it is compared: in any letter case, and with full-width letters and digits as plain ones."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def split_rows(rows: str | Sequence[str], *, spaced: bool = False) -> list[list[str]]:
    """A board's cells in capitals, top row first. Unless `spaced`, a row with no spaces has one character a cell."""
    text = unicodedata.normalize("NFKC", rows if isinstance(rows, str) else "\n".join(rows)).upper()
    words = [line.split() for line in text.splitlines() if line.strip()]
    return words if spaced else [list(row[0]) if len(row) == 1 else row for row in words]
