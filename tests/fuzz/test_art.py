"""A garbled picture is refused when it is read, or else it prints in every ink and size."""

import re
import zlib

import pytest
from PIL import Image, ImageCms

from kitgen.draw.art import read_art
from kitgen.draw.theme import Theme
from tests.fuzz.mutate import damaged_text, fuzz
from tests.pictures import pdf_of, saved

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" width="9mm" height="8mm">
<style>:root{--a:red} .a{fill:var(--a);font:bold 3px/1 serif}</style>
<filter id="f"><feGaussianBlur stdDeviation=".3"/></filter>
<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="rgb(0 0 9 / 50%)"/></linearGradient>
<clipPath id="c"><circle r="8"/><rect width="9" height="2"/></clipPath>
<g transform="translate(1 2)" clip-path="url(#c)"><path id="p" d="M1 1h5v5z" fill="url(#g)" filter="url(#f)"/>
<use href="#p" x="2" stroke="currentColor" stroke-dasharray="1 2"/><text class="a" y="5">Hi</text></g></svg>"""
IMAGE = Image.radial_gradient("L").resize((24, 16)).convert("RGB")
EXIF = Image.Exif()
EXIF[0x0112] = 6
NOTES = {"exif": EXIF, "icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()}
BITMAPS = {
    "jpeg": saved(IMAGE, "JPEG", **NOTES),
    "progressive": saved(IMAGE.convert("CMYK"), "JPEG", progressive=True),
    "png": saved(IMAGE.convert("RGBA"), "PNG", **NOTES),
    "palette": saved(IMAGE.quantize(4), "PNG", transparency=0),
    "colour key": saved(IMAGE, "PNG", transparency=(0, 0, 0)),
}


def printed(name, data):
    art = read_art(name, data)
    pdf_of(art.scaled(0.1), max_dpi=9)
    pdf_of(art, Theme(ink="grey"), max_dpi=36)
    if name != "a.svg":
        pdf_of(art)


def test_an_svg():
    assert fuzz(60, lambda random: damaged_text(SVG, random), lambda text: printed("a.svg", text.encode()))


@pytest.mark.parametrize("kind", BITMAPS)
def test_a_bitmap(kind):
    whole = BITMAPS[kind]

    def damaged(random):
        """A PNG's checksums are put right, so that the damage gets past them."""
        data = bytearray(whole)
        for _ in range(random.choice((1, 1, 3))):
            data[random.randrange(len(data))] = random.choice((0, 1, 2, 3, 16, 255, random.randrange(256)))
        for name in re.finditer(b"IHDR|PLTE|tRNS|iCCP|eXIf|IDAT", whole):
            end = name.end() + int.from_bytes(whole[name.start() - 4 : name.start()])
            data[end : end + 4] = zlib.crc32(data[name.start() : end]).to_bytes(4)
        return bytes(data)

    assert fuzz(100, damaged, lambda data: printed("a.png", data))
