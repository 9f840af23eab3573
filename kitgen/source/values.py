"""Putting computed values into text: `{{ sums }}` in prose, `${paths}` in YAML, and `if` … `end` in both."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from kitgen.languages import decimal
from kitgen.problems import Fault, suggestion
from kitgen.source.typed import TRUTHS, folded

MAX_EXPRESSION = 200
#: `${...}`, with a second `$` if it is to print as typed.
INSERT = re.compile(r"\$(\$?)\{([^{}]{0,200})\}")
_DOTTED = re.compile(r"[A-Za-z_]\w*(?:\.\w++)++(?!\()")
_PLAIN_PATH = re.compile(r"[A-Za-z_]\w*(\.\w+)*")
_SUM = re.compile(r"[+*/(]| - | or ")  # a bare hyphen may be part of a key
_FUNCTIONS = {"min": min, "max": max}
_SIGNS = str.maketrans("×÷−", "*/-")


def choice_pattern(opening: str, closing: str) -> re.Pattern[str]:
    """A pattern for `if NAME`, words, perhaps `else` and words, and `end`, each mark between those two patterns."""
    words = rf"(?:(?!{opening} *(?:if |(?:else|end) *{closing})).)*+"  # up to the next mark
    return re.compile(
        rf"{opening} *if +(?P<negated>not +)?(?P<path>[\w.]+) *{closing}(?P<then>{words})"
        rf"(?:{opening} *else *{closing}(?P<otherwise>{words}))?{opening} *end *{closing}",
        re.DOTALL,
    )


_CHOICE = choice_pattern(r"(?<!\$)\$\{", r"\}")


def show(value: Any, language: str = "en") -> str:
    """A value as it is printed."""
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if isinstance(value, int | float):
        return decimal(f"{value:.10g}".replace("-", "−"), language)
    if isinstance(value, list | tuple):
        return ", ".join(show(item, language) for item in value)
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {show(item)}" for key, item in value.items()) + "}"
    return str(value)


def look_up(path: str, values: Mapping[str, Any]) -> Any:
    """The value at `a.b.0`. A list also has `count`. Raises `Fault`."""
    value: Any = values
    for key in path.strip().split("."):
        if isinstance(value, list | tuple):
            value = {"count": len(value), **{str(index): item for index, item in enumerate(value)}}
        known = value if isinstance(value, Mapping) else {}
        if key not in known:
            raise Fault("reference", f"'{path.strip()}' has no value: '{key}' is unknown{suggestion(key, known)}")
        value = known[key]
    return value


def chosen_group(choice: re.Match[str], values: Mapping[str, Any]) -> str:
    """The group of a choice whose words hold for these values. Raises `Fault`."""
    value = look_up(choice["path"], values)
    # With no engine to type it, a setting such as `false` is text.
    holds = TRUTHS.get(folded(value), bool(value)) if isinstance(value, str) else bool(value)
    if choice["negated"]:
        holds = not holds
    return "then" if holds else "otherwise"


def fill_choices(text: str, values: Mapping[str, Any]) -> str:
    """Replace each `${if NAME}…${else}…${end}`. Raises `Fault`."""
    return _CHOICE.sub(lambda choice: choice[chosen_group(choice, values)] or "", text)


def _refuse_open_choice(text: str) -> None:
    if text.strip().startswith("if "):
        raise Fault("template", f"'{text.strip()}' needs its `end`, names one setting, and holds no other `if`")


def value_of(text: str, values: Mapping[str, Any]) -> Any:
    """The value of a path, or of a sum. Raises `Fault`."""
    _refuse_open_choice(text)
    return _worked_out(text, values) if _SUM.search(text) else look_up(text, values)


def fill_paths(text: str, values: Mapping[str, Any], language: str = "en") -> str:
    """Replace each choice, `${path}` or `${sum}`; `$${` prints `${`. Raises `Fault`."""
    if "${" not in text:
        return text
    text = fill_choices(text, values)
    return INSERT.sub(lambda match: match[0][1:] if match[1] else show(value_of(match[2], values), language), text)


def evaluate(expression: str, values: Mapping[str, Any], language: str = "en") -> str:
    """The printed value of a Jinja expression that only does arithmetic on settings. Raises `Fault`."""
    _refuse_open_choice(expression)
    return show(_worked_out(expression, values), language)


def _worked_out(expression: str, values: Mapping[str, Any]) -> Any:
    expression = unicodedata.normalize("NFKC", expression).translate(_SIGNS).strip()
    if _PLAIN_PATH.fullmatch(expression):
        return look_up(expression, values)
    from jinja2 import TemplateError, nodes

    if len(expression) > MAX_EXPRESSION:
        raise Fault("limit", f"an expression has at most {MAX_EXPRESSION} characters")
    arithmetic = (
        nodes.Add,
        nodes.Sub,
        nodes.Mul,
        nodes.Div,
        nodes.FloorDiv,
        nodes.Mod,
        nodes.Neg,
        nodes.Or,
        nodes.Call,
    )
    numbers = {name: value for name, value in values.items() if isinstance(value, int | float)}

    def number_at(path: re.Match[str]) -> str:
        if not isinstance(values.get(path[0].partition(".")[0]), Mapping | list | tuple):
            return path[0]  # no path, so it is refused below
        if not isinstance(value := look_up(path[0], values), int | float):
            raise Fault("template", f"'{path[0]}' is no number, so it cannot be part of a sum")
        return f"({value})"

    plain = _DOTTED.sub(number_at, expression)
    try:
        tree = _sandbox().parse("{{" + plain + "}}").body[0]
        called = {id(call.node) for call in tree.find_all(nodes.Call)}
        for node in tree.find_all(nodes.Node):
            if isinstance(node, nodes.Name):
                look_up(node.name, _FUNCTIONS if id(node) in called else numbers)
            elif not (
                isinstance(node, arithmetic) or (isinstance(node, nodes.Const) and type(node.value) in (int, float))
            ):
                raise Fault(
                    "template", f"'{expression}' may only add, subtract, multiply and divide numbers and settings"
                )
        return _compiled(plain)(_FUNCTIONS | numbers)
    except (TemplateError, ArithmeticError, RecursionError, SyntaxError, TypeError) as error:
        raise Fault("template", f"'{expression}' cannot be worked out: {error}") from None


@lru_cache(maxsize=1024)  # each language has the same sums
def _compiled(expression: str) -> Any:
    return _sandbox().compile_expression(expression)


@cache
def _sandbox() -> Any:
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    return ImmutableSandboxedEnvironment()
