"""An SVG file reduced to what it draws, with its style sheets applied. All that cannot be drawn truly is refused."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from kitgen.problems import Fault

MAX_ELEMENTS = 50_000  # after each <use> is expanded
MAX_CHARACTERS = 5_000_000  # of paths, styles and other attributes, likewise
MAX_DEPTH = 100
FLATTEN = "flatten it, or export the picture as PNG"
_SVG = "{http://www.w3.org/2000/svg}"
_DRAWN = {"g", "a", "use", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
# These draw nothing where they stand. Whatever refers to a gradient, clip or the like is refused for doing so.
_INERT = {"title", "desc", "metadata", "style", "defs", "symbol", "linearGradient", "radialGradient", "pattern"}
_INERT |= {"clipPath", "mask", "filter", "marker"}
#: Each of these is harmless only at the value that switches it off.
_EFFECTS = {"opacity": "1", "clip-path": "none", "mask": "none", "filter": "none", "mix-blend-mode": "normal"}
_LENGTH = re.compile(r"[0-9.]+(px|pt|pc|mm|cm|in)?")  # not relative to a page or a font
_CSS_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_NAME = re.compile(r"(?!xml)[a-z][a-zA-Z0-9-]*")
_SELECTOR = re.compile(r"\*|[\w-]*+(?:\.[\w-]+)?|#[\w-]+")


def require_off(key: str, value: object, off: str) -> None:
    """Raises `Fault`."""
    if str(value).strip() != off and not re.fullmatch(rf"{off}\.0*", str(value).strip()):
        raise Fault("art", f"{key} '{str(value)[:40]}' cannot be drawn truly; {FLATTEN}")


def plain_svg(data: bytes) -> bytes:
    """The same picture as shapes and groups, whose attributes hold all their style. Raises `Fault`."""
    try:
        root = fromstring(data)
    except ParseError as error:
        raise Fault("art", f"this is not well-formed SVG ({error})") from None
    except (ValueError, LookupError):
        raise Fault("art", "this SVG declares an encoding that cannot be read; save it as UTF-8") from None
    box = root.get("viewBox", "").replace(",", " ").split()
    sized = all(_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height"))
    if _tag(root) != "svg" or not (len(box) == 4 if box else sized):
        raise Fault(
            "art", "an SVG file starts with <svg>, which needs a viewBox of four numbers, or a width and a height"
        )
    if not sized:
        root.attrib |= {"width": box[2], "height": box[3]}
    copies = _Reducer(root).copies(root, 0, 0)
    if not copies:
        raise Fault("art", "this SVG draws nothing")
    plain: bytes = tostring(copies[0])
    return plain


def _tag(element: Element) -> str:
    return element.tag.removeprefix(_SVG)


class _Reducer:
    def __init__(self, root: Element) -> None:
        self.by_id = {element.get("id"): element for element in root.iter()}
        self.view_box = root.get("viewBox", "").replace(",", " ").split()
        self.elements = self.characters = 0
        #: By selector, each rule's specificity, its place in the file, and its declarations.
        self.rules: dict[str, list[tuple[tuple[bool, ...], int, str]]] = defaultdict(list)
        sheets = "".join(element.text or "" for element in root.iter() if _tag(element) == "style")
        for place, rule in enumerate(_CSS_COMMENT.sub("", sheets).split("}")):
            selectors, _, body = rule.partition("{")
            for selector in filter(None, map(str.strip, selectors.split(","))):
                if not _SELECTOR.fullmatch(selector):
                    raise Fault("art", f"the selector '{selector[:40]}' cannot be drawn truly; use a tag, class or ID")
                self.rules[selector].append(((selector[0] == "#", "." in selector, selector[0].isalpha()), place, body))

    def attributes(self, element: Element) -> dict[str, str]:
        """With the style sheets and `style` folded in, and without those of an editor's own namespace."""
        tag, classes = _tag(element), element.get("class", "").split()
        selectors = ["*", tag, f"#{element.get('id')}", *(f"{start}.{name}" for name in classes for start in ("", tag))]
        rules = sorted(rule for selector in set(selectors) for rule in self.rules.get(selector, ()))
        styles = [*(body for *_, body in rules), element.get("style", "")]
        self.spend(sum(map(len, (*styles, *element.attrib.values()))) + len(styles) + len(element.attrib))
        found = {key: value for key, value in element.attrib.items() if key not in ("style", "class")}
        declared = [text.partition(":") for style in styles for text in style.split(";")]
        for key, _, value in sorted(declared, key=lambda declaration: "!important" in declaration[2]):
            found[key.strip()] = value.replace("!important", "").strip()
        return {key: value for key, value in found.items() if _NAME.fullmatch(key)}

    def spend(self, characters: int) -> None:
        self.characters += characters
        if self.characters > MAX_CHARACTERS:
            raise Fault("limit", f"the SVG's paths and styles come to more than {MAX_CHARACTERS:,} characters")

    def copies(self, element: Element, depth: int, inherited: int) -> list[Element]:
        """The element's plain copy, or none if it draws nothing. Each shape pays again for what it inherits."""
        tag = _tag(element)
        self.elements += 1
        if self.elements > MAX_ELEMENTS or depth > MAX_DEPTH:
            raise Fault(
                "limit", f"the SVG has more than {MAX_ELEMENTS:,} elements, or nests more than {MAX_DEPTH} deep"
            )
        if tag in _INERT or tag.startswith("{"):  # an editor's own notes are in its own namespace
            return []
        attributes = self.attributes(element)
        if attributes.get("display") == "none":
            return []
        if depth and tag not in _DRAWN:
            raise Fault("art", f"<{tag}> cannot be drawn truly; {'convert it to paths' if tag == 'text' else FLATTEN}")
        if depth == 1 and "transform" not in attributes and self.is_frame(attributes.get("clip-path", "")):
            del attributes["clip-path"]
        for key, off in _EFFECTS.items():
            require_off(key, attributes.get(key, off), off)
        self.spend(inherited)
        inherited += (
            len(attributes) + len(attributes.get("transform", "")) + len(attributes.get("stroke-dasharray", ""))
        )
        children = list(element) if tag in ("svg", "g", "a") else []
        if tag == "use":
            children = [self.target(element)]
            shift = f" translate({attributes.pop('x', 0)} {attributes.pop('y', 0)})"
            attributes = {key: value for key, value in attributes.items() if key not in ("width", "height")}
            attributes["transform"] = attributes.get("transform", "") + shift
        copy = Element("g" if tag in ("use", "a") else tag, attributes)
        copy.extend([inner for child in children for inner in self.copies(child, depth + 1, inherited)])
        return [copy]

    def is_frame(self, clip_path: str) -> bool:
        """Whether a clip is just the picture's own edge, which design tools add to every icon that they export."""
        clip = self.by_id.get(clip_path.removeprefix("url(#").removesuffix(")") or "#")
        if clip is None or set(clip.attrib) - {"id"} or len(clip) != 1 or _tag(clip[0]) != "rect":
            return False
        rect = {"x": "0", "y": "0"} | {key: value for key, value in clip[0].attrib.items() if key != "fill"}
        return rect == dict(zip(("x", "y", "width", "height"), self.view_box, strict=False))

    def target(self, use: Element) -> Element:
        name = next((value for key, value in use.attrib.items() if key.endswith("href")), "")
        if not name.startswith("#") or name[1:] not in self.by_id:
            raise Fault("art", f"<use> refers to '{name[:60]}', which is not in this file")
        if _tag(target := self.by_id[name[1:]]) == "symbol":
            raise Fault("art", f"<symbol> cannot be drawn truly; {FLATTEN}")
        return target
