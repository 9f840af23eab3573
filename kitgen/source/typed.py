"""Giving data its types, with every fault reported at its own line."""

import re
import unicodedata
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from kitgen.problems import Problem, SourceError, Where, suggestion
from kitgen.source.data import Data

T = TypeVar("T")

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
NOTHING = ("", "null", "~")
_LISTS = (inspect.ListType, inspect.VarTupleType, inspect.TupleType, inspect.SetType, inspect.FrozenSetType)
_SHAPES: dict[type, type] = {inspect.StructType: dict, inspect.DictType: dict} | dict.fromkeys(_LISTS, list)
_SHAPE_NAMES: dict[type, str] = {dict: "keys with values", list: "a list", str: "a single value"}
_type_info: Any = cache(inspect.type_info)


def folded(text: str) -> str:
    """Text as it is compared: full-width letters and digits made plain, in lower case, with no space round it."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").strip().lower()


def convert(data: Data, kind: type[T]) -> T:
    """Raises `SourceError` with all that does not fit the type."""
    problems: list[Problem] = []
    value = _fit(data, _type_info(kind), "the file", problems)
    if problems:
        raise SourceError(*problems)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise data.error("value", str(error)) from None


def _shape(info: inspect.Type) -> type:
    """How a value of that type is written: as a `dict`, a `list` or a `str`."""
    return _shape(info.type) if type(info) is inspect.Metadata else _SHAPES.get(type(info), str)


def _fit(data: Data, info: Any, name: str, problems: list[Problem]) -> Any:
    if type(info) is inspect.Metadata:
        return _fit_annotated(data, info, name, problems)
    if type(info) is inspect.AnyType:
        return data.plain()
    if type(info) is inspect.UnionType:
        return _fit_union(data, info, name, problems)
    value, shape = data.value, _shape(info)
    if value == "":
        value = shape()  # a key with nothing after it
    if type(value) is not shape:
        problems.append(Problem(data.where, "value", f"{name} must be {_SHAPE_NAMES[shape]}"))
        return None
    if isinstance(value, str):
        try:
            return _scalar(value, info)
        except ValueError as error:
            problems.append(Problem(data.where, "value", f"{name} is '{value[:60]}', but {error}"))
            return None
    if isinstance(value, list):
        return _fit_list(value, data.where, info, name, problems)
    if type(info) is inspect.DictType:
        return _fit_dict(value, data.where, info, name, problems)
    return _fit_struct(value, data.where, info, problems)


def _fit_annotated(data: Data, info: Any, name: str, problems: list[Problem]) -> Any:
    """A type's own description of its values makes the better message."""
    known = len(problems)
    fitted = _fit(data, info.type, name, problems)
    described = (info.extra_json_schema or {}).get("description")
    if len(problems) > known and isinstance(data.value, str) and described:
        problems[known:] = [Problem(data.where, "value", f"{name} is '{data.value[:60]}', but it must be {described}")]
    return fitted.lower() if fitted and (info.extra or {}).get("folded") else fitted


def _fit_dict(value: dict[str, Data], where: Where, info: Any, name: str, problems: list[Problem]) -> Any:
    if info.max_length and len(value) > info.max_length:
        message = f"{name} has {len(value):,} entries, but takes at most {info.max_length:,}"
        problems.append(Problem(where, "limit", message))
        return None
    entries = {}
    for key, item in value.items():
        typed_key = _fit(Data(key, item.where), info.key_type, f"a key of {name}", problems)
        entries[typed_key] = _fit(item, info.value_type, f"`{key}`", problems)
    return entries


def _fit_struct(value: dict[str, Data], where: Where, info: Any, problems: list[Problem]) -> Any:
    fields = {field.encode_name: field for field in info.fields}
    for key, item in value.items():
        if key not in fields:
            hint = _home_of(key, fields) or suggestion(key, fields, value)
            problems.append(Problem(item.where, "key", f"unknown key '{key[:60]}'{hint}"))
    missing = [key for key, field in fields.items() if field.required and key not in value]
    problems.extend(Problem(where, "key", f"`{key}` is missing") for key in missing)
    return {key: _fit(item, fields[key].type, f"`{key}`", problems) for key, item in value.items() if key in fields}


def _home_of(key: str, fields: dict[str, Any]) -> str:
    """The end of a message about a key that is right, but belongs one level further in."""
    homes = [
        name
        for name, field in fields.items()
        for kind in getattr(field.type, "types", (field.type,))
        if any(inner.encode_name == key for inner in getattr(kind, "fields", ()))
    ]
    return f"; it belongs under `{homes[0]}`" if len(set(homes)) == 1 else ""


def _fit_union(data: Data, info: Any, name: str, problems: list[Problem]) -> Any:
    value = data.value
    if info.includes_none and isinstance(value, str) and folded(value) in NOTHING:
        return None
    members = [member for member in info.types if not isinstance(member, inspect.NoneType)]
    attempts = [member for member in members if _shape(member) is type(value)] or members[:1]
    for member in attempts[:-1]:
        failures: list[Problem] = []
        fitted = _fit(data, member, name, failures)
        if not failures:
            return fitted
    return _fit(data, attempts[-1], name, problems)


def _fit_list(value: list[Data], where: Where, info: Any, name: str, problems: list[Problem]) -> Any:
    least, most = getattr(info, "min_length", 0) or 0, getattr(info, "max_length", 0) or len(value)
    if not least <= len(value) <= most:
        bound = f"at least {least}" if len(value) < least else f"at most {most:,}"
        problems.append(Problem(where, "limit", f"{name} has {len(value):,} items, but takes {bound}"))
        return None
    kinds = info.item_types if isinstance(info, inspect.TupleType) else (info.item_type,) * len(value)
    if len(kinds) != len(value):
        problems.append(Problem(where, "value", f"{name} must have {len(kinds)} items"))
    return [_fit(item, kind, f"an item of {name}", problems) for item, kind in zip(value, kinds, strict=False)]


def _scalar(text: str, info: Any) -> Any:
    """Raises `ValueError`, whose text says what the value must be."""
    if type(info) is inspect.BoolType:
        if folded(text) not in TRUTHS:
            raise ValueError("it must be true or false")
        return TRUTHS[folded(text)]
    if type(info) is inspect.LiteralType:
        choices = {str(choice).lower(): choice for choice in info.values}
        if folded(text) not in choices:
            raise ValueError(f"that is not one of its values{suggestion(text, map(str, info.values))}")
        return choices[folded(text)]
    if type(info) in (inspect.IntType, inspect.FloatType):
        return _number(text, info)
    if type(info) is inspect.StrType and (info.pattern or info.max_length or info.min_length):
        if info.pattern and not re.search(info.pattern, text):
            text = unicodedata.normalize("NFKC", text).strip()
            if not re.search(info.pattern, text):
                raise ValueError(f"it must match {info.pattern}")
        if not (info.min_length or 0) <= len(text) <= (info.max_length or len(text)):
            raise ValueError(f"it must have {info.min_length or 0} to {info.max_length or 'any number of'} characters")
    return text


def _number(text: str, info: inspect.IntType | inspect.FloatType) -> float:
    whole = isinstance(info, inspect.IntType)
    try:
        number = float(folded(text))
    except ValueError:
        number = float("nan")
    if not abs(number) < 1e15 or (whole and not number.is_integer()):
        raise ValueError("it must be a whole number" if whole else "it must be a number")
    for bound, words, holds in (
        (info.ge, "at least", number.__ge__),
        (info.gt, "more than", number.__gt__),
        (info.le, "at most", number.__le__),
        (info.lt, "less than", number.__lt__),
    ):
        if bound is not None and not holds(bound):
            raise ValueError(f"it must be {words} {bound:g}")
    return int(number) if whole else number
