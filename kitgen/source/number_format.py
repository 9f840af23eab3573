"""A cell's value as a spreadsheet shows it under a number format, such as `0%`, `$#,##0.00` or `d mmm yyyy`."""

import operator
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from kitgen.source.date_format import is_date_code, show_date

MAX_FORMAT = 255  # characters, as in Excel
_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*!].|\[[^\]]*\]|general|g/標準|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|g+|e+|a{3,4}|.', re.I | re.DOTALL
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?[\d.]+)\]")
_COMPARISONS: dict[str, Callable[[Decimal, Decimal], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_FRACTION = re.compile(r"(?:([#0?,]+)([^#0?]+))??([#0?]+) */ *([#0?]+|[1-9]\d*)(?![#0?\d])")
_PADDING = {"0": "0", "?": " ", "#": ""}
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
_LITERAL = "\0"


class _Section(NamedTuple):
    """One of the parts between a format's semicolons."""

    codes: list[str]  # in lower case, with `_LITERAL` for each piece of plain text
    literals: list[str]
    condition: tuple[str, Decimal] | None
    locale: str

    def filled(self, text: str) -> str:
        """With the pieces of plain text put back."""
        literals = iter(self.literals)
        return re.sub(_LITERAL, lambda _: next(literals), text)


def show_text(text: str, code: str) -> str:
    """Raises `ValueError` for a format that cannot be followed."""
    sections = _sections(code)
    last = sections[-1]
    if len(sections) < 4 and "@" not in last.codes:
        return text
    return text.join(last.filled("".join(last.codes).replace("general", "@").replace("@", "\1")).split("\1"))


def show_number(value: float, code: str, *, from_1904: bool = False) -> str:
    """Raises `ValueError` for a format that cannot be followed, or a date that there is not."""
    number = Decimal(f"{value:.15g}")  # a spreadsheet keeps no more digits, and rounds these half up
    sections = [section for section in _sections(code)[:3] if "@" not in section.codes] or _sections("General")
    section, signed = _section_for(number, sections)
    if any(map(is_date_code, section.codes)):
        return section.filled(show_date(value, section.codes, section.locale, from_1904))
    text = _digits(abs(number), "".join(section.codes))
    sign = "-" if signed and number < 0 and re.search("[1-9]", text.partition("/")[0]) else ""
    return sign + section.filled(text)


@lru_cache(1024)
def _sections(code: str) -> list[_Section]:
    if len(code) > MAX_FORMAT or re.search(r"\[(dbnum|natnum|~)", code, re.I):
        raise ValueError(code)
    if code.lower().startswith(("[$-f800]", "[$-x-sysdate]")):  # the reader's long date, whatever codes follow
        code = "dddd, mmmm d, yyyy"
    sections = [_Section([], [], None, "")]
    for token in _TOKEN.findall(code):
        section, literal = sections[-1], _literal(token)
        if token == ";":
            sections.append(_Section([], [], None, ""))
        elif condition := _CONDITION.fullmatch(token):
            sections[-1] = section._replace(condition=(condition[1], Decimal(float(condition[2]))))
        elif literal is None:
            section.codes.append(token.lower().replace("g/標準", "general"))
        elif literal:
            section.codes.append(_LITERAL)
            section.literals.append(literal)
        if token.startswith("[$"):
            sections[-1] = section._replace(locale=token[:-1].partition("-")[2].lower() or section.locale)
    return sections


def _literal(token: str) -> str | None:
    """What the token prints whatever the value is, or None if it is a code."""
    if token[0] == '"':
        return token.strip('"')
    if len(token) == 2 and token[0] in "\\!_*":
        return {"_": " ", "*": ""}.get(token[0], token[1])  # a space as wide as the sign, and the sign as a filler
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] == "[" and not is_date_code(token.lower()):
        return ""  # a colour
    is_code = len(token) > 1 or token in "0123456789#?.,%/@ " or is_date_code(token.lower())
    return None if is_code else token


def _section_for(number: Decimal, sections: list[_Section]) -> tuple[_Section, bool]:
    """The section that shows the number, and whether a minus sign goes before it."""
    unstated = {1: [], 2: [">=", "<"], 3: [">", "<"]}[len(sections)]
    if sections[0].condition and len(sections) == 2:
        unstated = []
    for index, section in enumerate(sections):
        condition = section.condition or ((unstated[index], Decimal(0)) if index < len(unstated) else None)
        if condition is None:
            return section, True
        sign, bound = condition
        if _COMPARISONS[sign](number, bound):
            only_negatives = (sign == "<" and bound <= 0) or (sign in ("<=", "=") and bound < 0)
            return section, not only_negatives
    return _sections("General")[0], True


def _digits(number: Decimal, pattern: str) -> str:
    """The pattern with its digits filled in."""
    if "general" in pattern:
        return pattern.replace("general", _general(number))
    number *= 100 ** pattern.count("%")
    if fraction := _FRACTION.search(pattern):
        return pattern[: fraction.start()] + _fraction(number, *fraction.groups("")) + pattern[fraction.end() :]
    if exponent := re.search("e([+-])", pattern):
        return _scientific(number, pattern[: exponent.start()], exponent[1], pattern[exponent.end() :])
    return _fixed(number, pattern) if _places(pattern) else pattern


def _places(pattern: str) -> int:
    return sum(sign in _PADDING for sign in pattern)


def _rounded(number: Decimal, places: int) -> Decimal:
    return number.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _general(number: Decimal) -> str:
    """A whole number in full, and a fraction in the eleven characters that a wide column shows."""
    if number and not -9 <= number.adjusted() < 15:
        return re.sub(r"\.?0*E", "E", f"{float(number):.5E}")
    return f"{_rounded(number, max(0, 9 - max(0, number.adjusted()))).normalize():f}"


def _fixed(number: Decimal, pattern: str) -> str:
    # Commas between digits group them, and each one after the last digit divides by a thousand.
    scaling = re.compile(r"(?<=[#0?.]),++(?![#0?])")
    number /= 1000 ** len("".join(scaling.findall(pattern)))
    before, point, after = scaling.sub("", pattern).partition(".")
    before, grouped = re.subn(r"(?<=[#0?]),+", "", before)
    whole, _, decimals = f"{_rounded(number, _places(after)):f}".partition(".")
    digits = iter(decimals.rstrip("0"))
    after = "".join(next(digits, _PADDING[sign]) if sign in _PADDING else sign for sign in after)
    return _whole(whole.lstrip("0"), before if _places(before) else before + "#", bool(grouped)) + point + after


def _whole(digits: str, pattern: str, grouped: bool = False) -> str:
    """The digits fill the pattern from the right, and its first place takes all that are left."""
    places = [sign for sign in pattern if sign in _PADDING]
    spare = max(0, len(places) - len(digits))
    cells = [_PADDING[sign] for sign in places[:spare]] + list(digits)
    if grouped:
        for index in range(len(cells) - 4, -1, -3):
            cells[index] += "," if cells[index].isdigit() else ""
    first = len(cells) - len(places) + 1
    filling = iter(["".join(cells[:first]), *cells[first:]])
    return "".join(next(filling) if sign in _PADDING else sign for sign in pattern)


def _scientific(number: Decimal, mantissa: str, plus: str, exponent: str) -> str:
    before, _, after = mantissa.partition(".")
    step = max(1, _places(before))  # `##0.0E+0` counts in thousands
    power = number.adjusted() // step * step if number else 0
    if _rounded(number.scaleb(-power), _places(after)) >= 10**step:
        power += step
    sign = "-" if power < 0 else plus.strip("-")
    return f"{_fixed(number.scaleb(-power), mantissa)}E{sign}{_whole(str(abs(power)), exponent)}"


def _fraction(number: Decimal, whole: str, gap: str, above: str, below: str) -> str:
    if below[0] in _PADDING:
        numerator, denominator = Fraction(number).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        numerator, denominator = int(_rounded(number * int(below), 0)), int(below)
    if not whole:
        return f"{_whole(str(numerator), above)}/{denominator}"
    units, numerator = divmod(numerator, denominator)
    text = _whole(str(units) if units or not numerator else "", whole.replace(",", ""), "," in whole) + gap
    return f"{text}{numerator}/{denominator}" if numerator else text
