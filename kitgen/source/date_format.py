"""A spreadsheet's count of days as the date or time that a number format asks for."""

import re
from datetime import datetime, timedelta

_CODE = re.compile(r"y+|m+|d+|h+|s+|g+|e+|a{3,4}|am/pm|a/p|\[(h+|m+|s+)\]")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_ERAS = (
    (datetime(2019, 5, 1), "R", "令和"),
    (datetime(1989, 1, 8), "H", "平成"),
    (datetime(1926, 12, 25), "S", "昭和"),
    (datetime(1912, 7, 30), "T", "大正"),
    (datetime(1868, 1, 1), "M", "明治"),
)
#: A locale is a tag such as `en-us`, or a Windows number that ends in its language. `f800` is the reader's.
_ENGLISH = re.compile(r"|en\b.*|.*09|f[48]00|x-sys.*")
_JAPANESE = re.compile(r"|ja\b.*|.*411")


def is_date_code(code: str) -> bool:
    return bool(_CODE.fullmatch(code))


def show_date(days: float, codes: list[str], locale: str, from_1904: bool) -> str:
    """The codes with the date filled in. Raises `ValueError` for a date out of range, or names that are not known."""
    if not 0 <= days < 2_957_000:
        raise ValueError(days)
    decimals = re.search(r"s\]?\.(0{1,3})", "".join(codes))
    places = len(decimals[1]) if decimals else 0
    seconds, part = divmod(int(days * 86400 * 10**places + 0.5), 10**places)
    # Spreadsheets count a 29 February 1900, which there was not.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    moment = start + timedelta(seconds=seconds)
    twelve_hours = "am/pm" in codes or "a/p" in codes
    units = [code.strip("[")[0] for code in codes if is_date_code(code)]
    digits = iter(f"{part:0{places}}" if places else "")
    text, index = "", 0
    for code in codes:
        if not is_date_code(code):
            text += next(digits, code) if code == "0" else code
            continue
        if code[0] == "[":
            text += f"{seconds // {'h': 3600, 'm': 60, 's': 1}[code[1]]:0{len(code) - 2}}"
        elif code in ("m", "mm") and (units[index - 1 : index] == ["h"] or units[index + 1 : index + 2] == ["s"]):
            text += f"{moment.minute:0{len(code)}}"
        else:
            text += _field(moment, code, locale, twelve_hours)
        index += 1
    return text


def _field(moment: datetime, code: str, locale: str, twelve_hours: bool) -> str:
    unit, length = code[0], len(code)
    if "/" in code:
        half = "AM" if moment.hour < 12 else "PM"
        return half if code == "am/pm" else half[0]
    if unit == "y" or (unit == "e" and _ENGLISH.fullmatch(locale)):
        return f"{moment.year % 100:02}" if code in ("y", "yy") else str(moment.year)
    if unit in "hs" or (unit in "md" and length <= 2):
        hour = (moment.hour % 12 or 12) if twelve_hours else moment.hour
        number = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[unit]
        return f"{number:0{min(length, 2)}}"
    if not (_ENGLISH if unit in "md" else _JAPANESE).fullmatch(locale):
        raise ValueError(locale)
    if unit == "m":
        return _MONTHS.split()[moment.month - 1][: {3: 3, 5: 1}.get(length)]
    if unit == "d":
        return _DAYS.split()[moment.weekday()][: 3 if length == 3 else None]
    if unit == "a":
        return "月火水木金土日"[moment.weekday()] + ("曜日" if length == 4 else "")
    start, letter, name = next(era for era in _ERAS if era[0] <= moment)
    if unit == "e":
        return f"{moment.year - start.year + 1:0{min(length, 2)}}"
    return {1: letter, 2: name[0]}.get(length, name)
