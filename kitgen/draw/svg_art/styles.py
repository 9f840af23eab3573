"""The newer CSS that design tools write, in the older terms that the library reads. It would pass over it silently."""

import re
from xml.etree.ElementTree import Element

from kitgen.draw.svg_art.gaps import ADVICE
from kitgen.draw.svg_art.tree import style_sheet
from kitgen.problems import Fault

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_AT_RULE = re.compile(r"@[^{};]*+(?:;|\{(?:[^{}]++|\{[^{}]*+\})*+\})")
_ARGUMENT = r"((?:[^(),]|\([^()]*+\))*+)"
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]++)\s*:\s*([^;}]*)")
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]++)\s*(?:,{_ARGUMENT})?\)")
_LIGHT_OR_DARK = re.compile(rf"light-dark\({_ARGUMENT},{_ARGUMENT}\)")
_SLASHED_ALPHA = re.compile(r"\b((?:rgb|hsl)a?\([^()/]*+)/\s*([\d.]+)(%?)\s*\)")
_UNKNOWN_VALUE = re.compile(r"\b(?:color|color-mix|oklch|oklab|lch|lab|hwb|calc|var)\(")
_UNKNOWN_SELECTOR = re.compile(r":(?:nth-|last-|only-|not\(|is\(|where\(|has\()|~(?!=)|[$^*]=")
_MAY_BE_NEWER = re.compile(r"(?i)(?<!url)\(|currentcolor|font\s*:")
_UNIT = re.compile(r"(?<=[\d.])(px|deg)\b")
_PAINTS = ("fill", "stroke", "stop-color", "flood-color", "color")
_LONGEST_VALUE = 200  # characters, of a variable


def restyle(root: Element) -> None:
    """Raises `Fault`."""
    for element in root.iter("style"):
        text = _COMMENT.sub("", "".join(element.itertext()))
        element.text = _AT_RULE.sub("", text).replace(":root", "svg")
    styled = [element for element in root.iter() if "style" in element.attrib]
    styles = ";".join([style_sheet(root), *(element.attrib["style"] for element in styled)])
    variables: dict[str, set[str]] = {}
    for name, value in _DEFINITION.findall(styles):
        variables.setdefault(name, set()).add(value.strip()[:_LONGEST_VALUE])

    for element in root.iter():
        for key in _PAINTS:
            if _MAY_BE_NEWER.search(element.get(key, "")):
                element.set(key, _declarations(f"{key}:{element.get(key)}", variables).partition(":")[2])
    for element in styled:
        element.set("style", _declarations(element.attrib["style"], variables, element))
    for element in root.iter("style"):
        rules = [rule.partition("{") for rule in (element.text or "").split("}")]
        for selector, _, body in rules:
            if _UNKNOWN_SELECTOR.search(selector) and not body.strip().startswith("animation"):
                raise Fault("art", f"the selector '{selector.strip()[:40]}' {ADVICE}")
        element.text = "".join(f"{selector}{{{_declarations(body, variables)}}}" for selector, _, body in rules if body)


def _declarations(text: str, variables: dict[str, set[str]], element: Element | None = None) -> str:
    """One with a value that the library does not know gives way to an earlier one, as it would in an old browser."""
    if not _MAY_BE_NEWER.search(text):
        return text
    kept: list[str] = []
    stated = set(element.attrib) if element is not None else set()
    for declaration in text.split(";"):
        key, _, value = (part.strip() for part in declaration.partition(":"))
        if not value or key.startswith("-"):
            continue
        value = _in_older_terms(value, variables)
        if key == "transform" or (key in _PAINTS and "url(" not in value):
            value = re.sub("(?i)currentcolor", "currentColor", _UNIT.sub("", value))
        if key == "font":
            value = re.sub(r"\s*/\s*\S+", "", value)  # the line's height
        if key in _PAINTS and _UNKNOWN_VALUE.search(value):
            if key not in stated:
                raise Fault("art", f"the colour '{value[:40]}' {ADVICE}")
        else:
            kept.append(f"{key}:{value}")
            stated.add(key)
    return ";".join(kept)


def _in_older_terms(value: str, variables: dict[str, set[str]]) -> str:
    def variable(use: re.Match[str]) -> str:
        values = variables.get(use[1], {(use[2] or "inherit").strip()})
        return min(values) if len(values) == 1 else use[0]  # to choose among several would take a cascade

    def after_a_comma(colour: re.Match[str]) -> str:
        start, alpha, percent = colour.groups()
        return f"{start.strip()},{alpha}{'e-2' if percent else ''})"

    value = _VARIABLE.sub(variable, value)[:100_000]
    value = _VARIABLE.sub(variable, value)  # one may name another
    value = _LIGHT_OR_DARK.sub(r"\1", value)
    return _SLASHED_ALPHA.sub(after_a_comma, value)
