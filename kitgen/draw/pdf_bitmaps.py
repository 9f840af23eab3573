"""PNG and JPEG files as a PDF's images. Their compressed data passes through, unless the pixels must change."""

from functools import lru_cache
from io import BytesIO
from typing import Any

from PIL import Image, ImageCms
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream

from kitgen.draw import jpeg, png
from kitgen.draw.bitmap import read_header
from kitgen.draw.pdf_objects import Objects

_DEVICES = {1: b"/DeviceGray", 3: b"/DeviceRGB", 4: b"/DeviceCMYK"}
_MODES = {1: "L", 3: "RGB", 4: "CMYK"}
_ANY_PNG_FILTER = 15  # as a PDF's predictor: each row names its own


def image_object(data: bytes, objects: Objects, *, grey: bool, width: int | None) -> Any:
    """With a `width` in pixels, the picture is to be small: no wider than that, and a JPEG if it is a painting."""
    header = read_header(data)
    profile = header.info.get("icc_profile")
    shrinks = width is not None and width < header.width
    greys = grey and header.mode not in ("L", "LA")
    if not shrinks and not greys:
        if header.format == "JPEG":
            if stream := jpeg.for_pdf(data):
                return _from_jpeg(stream, profile, objects)
        elif width is None and (plain := png.read_png(data)).is_plain:
            return _from_png(plain, profile, objects)

    size = (width, max(1, round(header.height * width / header.width))) if width and shrinks else header.size
    header.draft(None, size)
    image = png.decoded(data) if header.format == "PNG" else header
    if grey:
        image, profile = _in_grey(image, profile), None
    image = image.resize(size, Image.Resampling.BICUBIC)
    if header.format == "JPEG":
        return _from_jpeg(jpeg.encoded(image), profile, objects)
    if width is None or image.getcolors(jpeg.DRAWN_COLOURS):
        return _from_png(png.packed(image), profile, objects)
    painting = _from_jpeg(jpeg.encoded(image.convert(image.mode.removesuffix("A"))), profile, objects)
    if image.mode.endswith("A"):
        painting.dictionary["SMask"] = _from_png(png.packed(image.getchannel("A")), None, objects)
    return painting


def _from_jpeg(data: bytes, profile: bytes | None, objects: Objects) -> Any:
    header = read_header(data)
    channels = len(header.getbands())
    entries: dict[str, Any] = {"Filter": b"/DCTDecode", "ColorSpace": _colour_space(channels, profile, objects)}
    if channels == 4 and "adobe" in header.info:  # Adobe stores the inks inverted
        entries["Decode"] = PDFArray([1, 0] * 4)
    return _image(header.size, data, entries)


def _from_png(picture: png.Png, profile: bytes | None, objects: Objects) -> Any:
    entries: dict[str, Any] = {"Filter": b"/FlateDecode"}
    if picture.kind in (png.GREY_ALPHA, png.RGB_ALPHA):
        picture, alpha = png.without_alpha(picture)
        entries["SMask"] = _from_png(alpha, None, objects)
    space = _colour_space(1 if picture.kind == png.GREY else 3, profile, objects)
    if picture.kind == png.PALETTE:
        space = PDFArray([b"/Indexed", space, len(picture.palette) // 3 - 1, f"<{picture.palette.hex()}>"])
    filters = {"Predictor": _ANY_PNG_FILTER, "Colors": png.CHANNELS[picture.kind], "Columns": picture.width}
    entries |= {"ColorSpace": space, "DecodeParms": PDFDictionary(filters)}
    return _image((picture.width, picture.height), picture.rows, entries)


def _image(size: tuple[int, int], data: bytes, entries: dict[str, Any]) -> Any:
    entries |= {"Type": b"/XObject", "Subtype": b"/Image", "Width": size[0], "Height": size[1], "BitsPerComponent": 8}
    return PDFStream(PDFDictionary(entries), data)


@lru_cache(maxsize=16)
def _to_srgb(profile: bytes | None, channels: int) -> ImageCms.ImageCmsTransform | None:
    """Like a browser, pass over a profile that is damaged or is for other channels. sRGB needs none."""
    if not profile:
        return None
    try:
        read = ImageCms.ImageCmsProfile(BytesIO(profile))
        if (read.profile.profile_description or "").startswith(("sRGB IEC", "sRGB built-in")):
            return None
        return ImageCms.buildTransform(read, ImageCms.createProfile("sRGB"), _MODES[channels], "RGB")
    except (OSError, ValueError, ImageCms.PyCMSError):
        return None


def _colour_space(channels: int, profile: bytes | None, objects: Objects) -> Any:
    if profile and _to_srgb(profile, channels):
        return PDFArray([b"/ICCBased", objects.profile(profile, channels)])
    return _DEVICES[channels]


def _in_grey(image: Image.Image, profile: bytes | None) -> Image.Image:
    colours = image.convert(image.mode.removesuffix("A"))
    if transform := _to_srgb(profile, len(colours.getbands())):
        colours = transform.apply(colours)
    grey = colours.convert("L")
    if image.mode.endswith("A"):
        grey.putalpha(image.getchannel("A"))
    return grey
