"""What a browser draws and the library does not. None of it may pass in silence."""

import re
from functools import cache
from xml.etree.ElementTree import Element, SubElement, tostring

from kitgen.draw.svg_art.tree import style_sheet
from kitgen.problems import Fault, notice

ADVICE = "cannot be drawn truly; save the picture as plain SVG, or export it as PNG"
notice_once = cache(notice)  # each language and output reads its art anew

#: By what to call it, how each shows in a style. These would change the picture.
_REFUSED = {
    "a clip-path that is a CSS shape": re.compile(r"clip-path\s*:\s*(?!url)[a-z]+\("),
    "a gradient's fr": re.compile(r"(?:^|;)fr:[0.]*[1-9]"),
}
#: These seldom do.
_NOTED = {
    "a non-scaling stroke is scaled with its shape": re.compile(r"vector-effect\s*:\s*non-scaling-stroke"),
    "text-transform is not applied": re.compile(r"text-transform\s*:\s*(?:upper|lower|capital)"),
    "transform-box is not applied": re.compile(r"transform-box\s*:\s*(?:fill|stroke|content|border)"),
    "pathLength does not scale dashes": re.compile(r"pathLength:\d"),
    "a style cannot size a shape": re.compile(r"[{;]\s*(?:r|cx|cy|d)\s*:"),
}


def close_gaps(name: str, root: Element, drawn: list[Element]) -> None:
    """Mend what can be mended, and report the rest. Raises `Fault`."""
    for element in drawn:
        _check_element(name, element)
        if element.tag == "clipPath" and len(element) > 1:
            # The library joins a clip's shapes into one path, in which two that wind opposite ways cancel.
            # With two rules among them it makes a mask.
            SubElement(element, "path", d="M0 0h1e-4v1e-4z", style="clip-rule:evenodd")
    styles = ";".join([style_sheet(root), *map(_style, drawn)])
    for feature, pattern in _REFUSED.items():
        if pattern.search(styles):
            raise Fault("art", f"{feature} {ADVICE}")
    for difference, pattern in _NOTED.items():
        if pattern.search(styles):
            notice_once(f"{name}: {difference}; see that it looks right.")


def _style(element: Element) -> str:
    stated = [
        f"{key}:{element.get(key)}"
        for key in ("clip-path", "fr", "vector-effect", "pathLength")
        if key in element.attrib
    ]
    return ";".join([element.get("style", ""), *stated])


def _check_element(name: str, element: Element) -> None:
    target = element.get("href", "#")
    if element.tag == "use" and not target.startswith("#"):
        raise Fault("art", f"<use> refers to '{target[:60]}', which is not in this file")
    if element.tag == "flowRoot" and "".join(element.itertext()).strip():
        raise Fault("art", "it holds flowed text, which only Inkscape draws; there, choose Text > Convert to Text")
    if element.tag == "foreignObject":
        html = tostring(element, "unicode")
        if "".join(element.itertext()).strip() or re.search(r"background|img\b", html):
            raise Fault("art", f"the HTML in its <foreignObject> {ADVICE}")
        if "backdrop-filter" in html:
            notice_once(f"{name}: a background blur is left out; see that it looks right.")
