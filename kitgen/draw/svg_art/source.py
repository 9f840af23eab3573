"""An SVG file made self-contained, within limits, and in terms that the library knows. It passes over any others."""

import posixpath
import re
from base64 import b64decode, b64encode
from io import BytesIO
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from kitgen.draw.art_files import ArtFolder, SvgFile
from kitgen.draw.svg_art.conversion import has_vectors
from kitgen.draw.svg_art.converted import CURRENT_COLOUR, run_svg2pdf
from kitgen.draw.svg_art.gaps import close_gaps
from kitgen.draw.svg_art.pixels import AS_PIXELS, rasterise_effects
from kitgen.draw.svg_art.styles import restyle
from kitgen.draw.svg_art.tree import SVG, drawn_elements
from kitgen.problems import Fault

MAX_BYTES = 100_000_000  # with its pictures in it
_LENGTH = re.compile(r"[0-9.e+]+(px|pt|pc|mm|cm|in)?")  # not relative to a page or a font
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"


def self_contained(
    name: str, data: bytes, folder: ArtFolder | None, *, nested: bool = False, all_pixels: bool = False
) -> SvgFile:
    """Raises `Fault`."""
    root = _parsed(data)
    restyle(root)
    drawn = drawn_elements(root)
    close_gaps(name, root, drawn)
    fonts = _embed_pictures(root, drawn, name, folder, nested)
    if texts := [element for element in drawn if element.tag == "text" and "".join(element.itertext()).strip()]:
        from kitgen.draw.svg_art.lettering import choose_fonts

        fonts += choose_fonts(name, root, texts, folder)
    root.attrib = {"color": CURRENT_COLOUR, **root.attrib, "xmlns": SVG}
    if all_pixels:
        root.set(AS_PIXELS, "yes")
    canvas = rasterise_effects(root, drawn, lambda: _size(root)) if has_vectors() else (1, 1)
    return SvgFile(name, tostring(root, "unicode"), fonts, canvas)


def _parsed(data: bytes) -> Element:
    """With SVG's own tags bare, and an editor's notes gone."""
    try:
        root = fromstring(data.lstrip())
    except ParseError as error:
        raise Fault("art", f"this is not well-formed SVG ({error})") from None
    except (ValueError, LookupError):
        raise Fault("art", "this SVG declares an encoding that cannot be read; save it as UTF-8") from None
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
        if _XLINK_HREF in element.attrib:
            element.attrib.setdefault("href", element.attrib.pop(_XLINK_HREF))
    if root.tag != "svg":
        raise Fault("art", "an SVG file starts with <svg>")
    if "viewBox" in root.attrib:
        if len(root.attrib["viewBox"].replace(",", " ").split()) != 4:
            raise Fault("art", "an SVG needs a viewBox of four numbers, or none")
        if not _states_its_size(root):
            root.attrib = {key: value for key, value in root.attrib.items() if key not in ("width", "height")}
    return root


def _states_its_size(root: Element) -> bool:
    return all(_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height"))


def _size(root: Element) -> tuple[float, float]:
    """In pixels. A picture that states no size is as large as what it draws."""
    sized = "viewBox" in root.attrib or _states_its_size(root)
    markup = tostring(Element("svg", root.attrib) if sized else root, "unicode")
    unfiltered = run_svg2pdf(re.sub(r"\bfilter(?=[:=])", "unused", markup))
    root.attrib |= {"width": str(unfiltered.width), "height": str(unfiltered.height)}
    return unfiltered.width, unfiltered.height


def _embed_pictures(
    root: Element, drawn: list[Element], name: str, folder: ArtFolder | None, nested: bool
) -> tuple[bytes, ...]:
    """Left to itself the library would open any file that it is told to. Returns the fonts that the pictures need."""
    fonts: tuple[bytes, ...] = ()
    size = 0
    shown = set(drawn)
    identified = {element.get("id") for element in drawn}
    for element in (*root.iter("image"), *root.iter("feImage")):
        address = element.attrib.pop("href", "").strip()
        if element.tag == "feImage" and address.startswith("#") and address[1:] in identified:
            element.set("href", address)
        elif address and element in shown:
            data = _linked(address, name, folder)
            if b"<svg" in data[:4000] and not data.startswith((b"\x89PNG", b"\xff\xd8")):
                if nested:
                    raise Fault("art", "an SVG picture inside it holds yet another")
                inner = self_contained(name, data, None, nested=True)
                kind, data = "svg+xml", inner.markup.encode()
                fonts += inner.fonts
                element.set(AS_PIXELS, "yes" if inner.canvas else "")
            else:
                kind, data = _in_srgb(data)
            element.set("href", f"data:image/{kind};base64,{b64encode(data).decode()}")
            size += len(data)
            if size > MAX_BYTES:
                raise Fault("limit", f"its pictures come to more than {MAX_BYTES:,} bytes")
    return fonts


def _linked(address: str, name: str, folder: ArtFolder | None) -> bytes:
    if address.lower().startswith("data:"):
        kind, _, content = address.partition(",")
        try:
            return b64decode(unquote(content) + "==") if kind.endswith("base64") else unquote_to_bytes(content)
        except ValueError:
            raise Fault("art", "a picture inside it is damaged") from None
    written = unquote(address).replace("\\", "/")
    path = posixpath.normpath(posixpath.join(posixpath.dirname(name), written))
    if folder is None or ":" in written or path.startswith(("/", "../")):
        raise Fault("outside", f"it links to '{address[:80]}', which is outside its folder; embed that picture")
    return folder.read(path)


def _in_srgb(data: bytes) -> tuple[str, bytes]:
    """A bitmap's format and bytes, with nothing that the library would overlook: damage, a profile, a turn."""
    from PIL import ExifTags, Image

    from kitgen.draw import png
    from kitgen.draw.bitmap import MAX_ART_PIXELS, read_bitmap
    from kitgen.draw.raster import drawing_image
    from kitgen.draw.theme import Theme

    try:
        image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP"))
        if image.width * image.height > MAX_ART_PIXELS:
            raise Image.DecompressionBombError
        image.load()
    except Image.DecompressionBombError:
        raise Fault("limit", f"a picture inside it has more than {MAX_ART_PIXELS:,} pixels") from None
    except (OSError, SyntaxError, ValueError):
        raise Fault("art", "a picture inside it is damaged, or is not PNG, JPEG, GIF, WebP, BMP or SVG") from None
    if image.format not in ("PNG", "JPEG", "MPO"):
        return "png", png.encoded(image.convert("RGBA"))
    upright = image.getexif().get(ExifTags.Base.Orientation, 1) == 1
    if upright and image.mode in ("RGB", "RGBA") and "icc_profile" not in image.info:
        kind = "png" if image.format == "PNG" else "jpeg"
        return kind, data
    drawing = read_bitmap("", data, lambda: data)
    width = max(image.size) if drawing.width > drawing.height else min(image.size)
    return "png", png.encoded(drawing_image(drawing, Theme(), width))
