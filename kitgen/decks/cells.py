"""What a layout reads from a row: `${column}` in a text or colour, conditions, and numbers."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from kitgen.decks.layout import CardSide, Fill, Region
from kitgen.draw.theme import ROLES
from kitgen.problems import Fault, suggestion
from kitgen.source.table import column_name
from kitgen.source.typed import folded

Cells = Mapping[str, str]
MAX_REPEAT = 100
_COLUMN = re.compile(r"\$\{([^{}]{1,100})\}")
_HEX = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6})")
_NUMBER = re.compile(r"[-+]?\d{1,15}(?:\.\d+|,\d\d?)?")
_COMPARISON = re.compile(r"([^=!<>]+)(==?|!=|<=?|>=?)(.*)", re.DOTALL)
_QUOTED = re.compile(r"""(["']).*\1""", re.DOTALL)
_ORDERS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def filler(template: str) -> Callable[[Cells], str]:
    """How to put a row's cells into a text."""
    parts = _COLUMN.split(template)
    columns = [column_name(name) for name in parts[1::2]]
    if len(parts) == 3 and not (parts[0] or parts[2]):
        return operator.itemgetter(columns[0])
    return lambda cells: (
        parts[0] + "".join(cells[name] + after for name, after in zip(columns, parts[2::2], strict=True))
    )


def listed(value: Fill) -> tuple[str, ...]:
    """One text or several, as several."""
    return tuple(filter(None, (value,) if isinstance(value, str) else value))


def text_of(name: str, region: Region) -> str | None:
    """A text that is given by language comes as all its forms, until `CardSide.in_language` has chosen one."""
    if region.text is None:
        return None if region.art is not None or region.fill or region.stroke else f"${{{name}}}"
    return region.text if isinstance(region.text, str) else " ".join(region.text.values())


def repeat_of(region: Region) -> str:
    """A column may be named there with or without `${}`."""
    written = region.repeat
    return written if not written or "${" in written or _number(written) is not None else f"${{{written}}}"


def colours_of(region: Region) -> tuple[str, ...]:
    return *listed(region.fill), region.stroke, region.colour, region.text_stroke, region.shadow


def columns_of_region(name: str, region: Region) -> Iterator[str]:
    for template in (text_of(name, region), region.art, repeat_of(region), *colours_of(region)):
        yield from map(column_name, _COLUMN.findall(template or ""))
    for written in listed(region.when):
        column, _, value = _compared(written)
        yield from (column, *map(column_name, _COLUMN.findall(value)))


def columns_of(side: CardSide | None) -> list[str]:
    """The columns that a side reads."""
    if side is None:
        return []
    used = [column for name, region in side.regions.items() for column in columns_of_region(name, region)]
    return list(dict.fromkeys([*used, *map(column_name, _COLUMN.findall(" ".join(listed(side.background))))]))


def _compared(written: str) -> tuple[str, str, str]:
    """A condition's column, sign and value. A column alone asks whether its cell is filled in."""
    if match := _COMPARISON.fullmatch(folded(written).replace("≠", "!=").replace("≤", "<=").replace("≥", ">=")):
        return column_name(match[1]), match[2], match[3].strip()
    return column_name(written), "!=", '""'


def condition(written: str) -> Callable[[Cells], bool]:
    """Raises `Fault`."""
    column, sign, value = _compared(written)
    if written.lstrip().startswith("!"):
        raise Fault("value", f'to ask whether a cell is empty, write `{column} == ""`')
    if _QUOTED.fullmatch(value):
        value = value[1:-1]
    elif not value or re.search(r"[=<>|]|&&| and | or ", value):
        advice = "for several, give a list, and put quotes round a value that holds a sign, 'and' or 'or'"
        raise Fault("value", f"'{written[:60]}' is not one comparison such as `type == ally`; {advice}")
    if sign in _ORDERS and "${" not in value and _number(value) is None:
        raise Fault("value", f"{sign} compares numbers, and '{value[:40]}' is not one; a column is ${{{value[:40]}}}")
    other = filler(value)
    return lambda cells: _holds(cells[column], sign, other(cells))


@lru_cache(maxsize=4096)
def _holds(left: str, sign: str, right: str) -> bool:
    first, second = _number(left), _number(right)
    are_numbers = first is not None and second is not None
    if sign in _ORDERS:
        return are_numbers and bool(_ORDERS[sign](first, second))
    equal = first == second if are_numbers else folded(left) == folded(right)
    return not equal if sign == "!=" else equal


def _number(text: str) -> float | None:
    return float(folded(text).replace(",", ".")) if _NUMBER.fullmatch(folded(text)) else None


def read_repeat(text: str) -> int:
    """An empty cell is 0. Raises `Fault`."""
    number = _number(text or "0")
    if number is None or number not in range(MAX_REPEAT + 1):
        raise Fault("value", f"`repeat` is '{text[:40]}', but it must be a whole number from 0 to {MAX_REPEAT}")
    return int(number)


@lru_cache(maxsize=4096)
def known_colour(text: str) -> str | None:
    """The palette name or hexadecimal colour that a text stands for, if any."""
    colour = folded(text).replace("gray", "grey")
    if digits := _HEX.fullmatch(colour):
        return colour if len(digits[1]) == 6 else "#" + "".join(digit * 2 for digit in digits[1])
    return colour if colour in ROLES else None


def ground_of(fill: Fill) -> str:
    """A fill's one colour, or the first of its gradient; white if it is clear. Raises `Fault`."""
    colours = listed(fill)
    return read_colour(colours[0] if colours else "") or "white"


def read_colour(text: str) -> str | None:
    """Nothing for an empty text or `transparent`. Raises `Fault`."""
    colour = known_colour(text)
    if colour is None and folded(text) not in ("", "transparent"):
        hint = suggestion(folded(text), ROLES)
        raise Fault("value", f"'{text[:40]}' is neither a colour such as #27497a nor one of the palette{hint}")
    return colour
