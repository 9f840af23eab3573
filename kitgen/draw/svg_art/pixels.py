"""The part of an SVG picture that a PDF cannot hold as vectors.

svg2pdf turns each filtered element into pixels of its own, at a resolution that ignores the groups round it, and it
draws a repeating gradient only once. So all from the first such element to the last goes under one filter that changes
nothing. That gives one picture, as large as the canvas and drawn by resvg. What lies under and over it stays vectors.
"""

import re
from collections.abc import Callable
from functools import cache
from xml.etree.ElementTree import Element, SubElement

from kitgen.draw.svg_art.tree import SvgTree, shown_children, style_sheet
from kitgen.problems import Fault

AS_PIXELS = "data-pixels"  # an attribute that asks for the same
_FILTER = "kitgen-pixels"
_FILTER_FUNCTION = re.compile(r"filter\s*[:=]\s*(?!url)[a-z-]+\(")
_SHIFT = re.compile(r"\s*(?:translate\(\s*([-+\d.e]+)(?:[\s,]+([-+\d.e]+))?\s*\))?\s*")


def rasterise_effects(
    root: Element, drawn: list[Element], size: Callable[[], tuple[float, float]]
) -> tuple[float, float] | None:
    """Returns the size of the canvas, in the units of the `viewBox`, if anything is to become pixels."""
    tree, sheet = SvgTree(root), style_sheet(root)
    if not any(map(_is_effect, drawn)) and not _FILTER_FUNCTION.search(sheet):
        return None
    visiting: set[Element] = set()

    def uses_effect(element: Element) -> bool:
        return _is_effect(element) or any(map(has_effect, tree.used_by(element)))

    @cache
    def has_effect(element: Element) -> bool:
        if element in visiting:
            return False
        visiting.add(element)
        return uses_effect(element) or any(map(has_effect, shown_children(element)))

    # A style sheet may put an effect on any element, and a blend needs what lies under it.
    everywhere = (
        _FILTER_FUNCTION.search(sheet)
        or any(map(has_effect, tree.named_in(sheet)))
        or uses_effect(root)
        or re.search("mix-blend-mode|>", sheet)
        or any(re.search(r"mix-blend-mode\s*:\s*(?!normal)\w", element.get("style", "")) for element in drawn)
    )
    try:
        x, y, width, height = _canvas(root, *size())
        parent = root
        affected = [child for child in shown_children(root) if everywhere or has_effect(child)]
        # Go down into a lone group that is at most shifted, so that more of the picture stays vectors.
        while len(affected) == 1 and affected[0].tag == "g" and not everywhere and not uses_effect(affected[0]):
            shift = _SHIFT.fullmatch(affected[0].get("transform", ""))
            if not shift or "transform" in affected[0].get("style", "") + sheet:
                break
            x, y = x - float(shift[1] or 0), y - float(shift[2] or 0)
            parent = affected[0]
            affected = [child for child in shown_children(parent) if has_effect(child)]
    except (ValueError, ZeroDivisionError):
        raise Fault("art", "this SVG has a viewBox or a transform that cannot be read") from None
    if affected:
        children = list(parent)
        span = slice(children.index(affected[0]), children.index(affected[-1]) + 1)
        group = Element("g", style=f"filter:url(#{_FILTER})")
        group.extend(children[span])
        parent[span] = [group]
    region = {"x": str(x), "y": str(y), "width": str(width), "height": str(height), "filterUnits": "userSpaceOnUse"}
    idle_filter = SubElement(root, "filter", region, id=_FILTER)
    SubElement(idle_filter, "feOffset", {"color-interpolation-filters": "sRGB"})
    return width, height


def _is_effect(element: Element) -> bool:
    return (
        element.tag == "filter"
        or element.get("spreadMethod") in ("reflect", "repeat")
        or bool(element.get(AS_PIXELS))
        or bool(_FILTER_FUNCTION.search(f"filter={element.get('filter')};{element.get('style')}"))
    )


def _canvas(root: Element, width: float, height: float) -> tuple[float, float, float, float]:
    """A box round all that shows, which is more than the `viewBox` if that has other proportions than the picture."""
    x, y, across, down = map(float, root.get("viewBox", f"0 0 {width} {height}").replace(",", " ").split())
    scale = min(width / across, height / down)
    spare_x, spare_y = width / scale - across, height / scale - down
    return x - spare_x, y - spare_y, across + 2 * spare_x, down + 2 * spare_y
