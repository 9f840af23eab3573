"""Which elements of an SVG file take part in its picture."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from kitgen.problems import Fault

SVG = "http://www.w3.org/2000/svg"
MAX_ELEMENTS = 200_000  # after each <use> is expanded
MAX_CHARACTERS = 50_000_000  # of paths, likewise
MAX_DEPTH = 100
# These draw nothing where they stand.
_TEMPLATES = {"defs", "symbol", "pattern", "clipPath", "mask", "filter", "marker", "linearGradient", "radialGradient"}
_URL = re.compile(r"""url\(\s*['"]?#([^)'"]+)""")
_HIDDEN = re.compile(r"display\s*:\s*none")


def style_sheet(root: Element) -> str:
    return "".join(element.text or "" for element in root.iter("style"))


class SvgTree:
    def __init__(self, root: Element) -> None:
        # Backwards, so that the first of the elements that share an ID keeps it.
        self._by_id = {element.get("id"): element for element in reversed(list(root.iter()))}

    def named_in(self, style: str) -> list[Element]:
        """The elements that a style refers to."""
        return [self._by_id[name] for name in _URL.findall(style) if name in self._by_id]

    def used_by(self, element: Element) -> Iterator[Element]:
        """Its gradients, filters and the like, or what it is a copy of."""
        if element.tag == "a":
            return
        for key, value in element.items():
            if key == "href":
                if value[1:] in self._by_id:
                    yield self._by_id[value[1:]]
            elif "url(" in value:
                yield from self.named_in(value)


def shown_children(element: Element) -> list[Element]:
    children = [child for child in element if not child.tag.startswith("{") and child.tag not in _TEMPLATES]
    if element.tag == "switch" and any(child.tag != "foreignObject" for child in children):
        children = [child for child in children if child.tag != "foreignObject"]
    return [
        child for child in children if child.get("display") != "none" and not _HIDDEN.search(child.get("style", ""))
    ]


def drawn_elements(root: Element) -> list[Element]:
    """Raises `Fault` if they pass a limit."""
    _check_depth(root)
    tree = SvgTree(root)
    sizes: dict[Element, tuple[int, int]] = {}

    def expanded(element: Element, depth: int) -> tuple[int, int]:
        """How many elements and characters it comes to."""
        if depth > MAX_DEPTH:
            raise Fault("limit", f"the SVG nests more than {MAX_DEPTH} deep")
        if element not in sizes:
            sizes[element] = 0, 0  # a circle of references draws nothing
            elements = 1
            characters = len(element.get("d", "")) + len(element.get("points", ""))
            for inner in (*shown_children(element), *tree.used_by(element)):
                more_elements, more_characters = expanded(inner, depth + 1)
                if not inner.tag.endswith("Gradient"):
                    elements += more_elements
                    characters += more_characters
            if elements > MAX_ELEMENTS or characters > MAX_CHARACTERS:
                raise Fault(
                    "limit",
                    f"the SVG has more than {MAX_ELEMENTS:,} elements, or {MAX_CHARACTERS:,} characters of paths",
                )
            sizes[element] = elements, characters
        return sizes[element]

    for start in (root, *tree.named_in(style_sheet(root))):
        expanded(start, 0)
    return list(sizes)


def _check_depth(root: Element) -> None:
    level = [root]
    for _ in range(MAX_DEPTH + 1):
        level = [child for element in level for child in element]
    if level:
        raise Fault("limit", f"the SVG nests more than {MAX_DEPTH} deep")
