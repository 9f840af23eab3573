"""Makes the guides' pictures from their own commands: `python -m tests.docs.pictures [GUIDE...]`.

A picture's title in the guide says what it shows: `"deck.pdf, pages 1 2"`, `"proof.pdf, page 1, top half"`, a PNG, or a
web page with an optional `#fragment`, and `on a phone` or `after a tap on c1`. Several, parted by semicolons, stand
side by side.
"""

import contextlib
import io
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from tests.browser import chromium
from tests.docs.guides import GUIDES, follow
from tests.table.browsing import Reader, hosted

EXAMPLES = GUIDES.parent / "example-games.md"
WIDTH, HEIGHT, GAP = 1100, 640, 16
GROUND, EDGE = "#e9ecef", "#b8bec4"


def shots(source):
    name, _, details = source.partition(",")
    if name.endswith(".pdf"):
        document = pypdfium2.PdfDocument(name)
        pages = [document[int(number) - 1].render(scale=2).to_pil() for number in re.findall(r"\d+", details)]
        if "top half" in details:
            return [page.crop((0, 0, page.width, page.height // 2)) for page in pages]
        return pages
    if name.endswith(".png"):
        return [Image.open(name)]
    return [screenshot(name.removeprefix("build/site/"), details)]


def screenshot(address, details):
    size = {"width": 390, "height": 760} if "phone" in details else {"width": 1180, "height": 760}
    with (
        hosted(Path("build/site").resolve()) as site,
        chromium() as browser,
        Reader(browser, site + address, viewport=size, device_scale_factor=2, reduced_motion="reduce") as reader,
    ):
        reader.page.wait_for_load_state("networkidle")
        for place in re.findall(r"tap on (\w+)", details):
            reader.settled().place(place)
        return Image.open(io.BytesIO(reader.page.screenshot()))


def side_by_side(images, tallest):
    """The images at one height, as large as the frame allows."""
    ratios = [image.width / image.height for image in images]
    gaps = GAP * (len(images) + 1)
    height = min(tallest, int((WIDTH - gaps) / sum(ratios)))
    widths = [round(height * ratio) for ratio in ratios]
    sheet = Image.new("RGB", (sum(widths) + gaps, height + 2 * GAP), GROUND)
    left = GAP
    for image, width in zip(images, widths, strict=True):
        small = image.convert("RGB").resize((width, height), Image.Resampling.LANCZOS)
        sheet.paste(ImageOps.expand(small, 1, EDGE), (left - 1, GAP - 1))
        left += width + GAP
    return sheet


def save(file, sources):
    images = [image for source in sources.split("; ") for image in shots(source)]
    side_by_side(images, HEIGHT // 2 if sources.endswith(".png") else HEIGHT).save(file, quality=78, method=6)
    print(file.name, file.stat().st_size)


if __name__ == "__main__":
    for guide in [GUIDES / f"{name}.md" for name in sys.argv[1:]] or [*sorted(GUIDES.glob("*.md")), EXAMPLES]:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            os.environ["KITGEN_CONFIG"] = folder  # so that no saved calibration moves the sheets
            shutil.copytree(GUIDES.parent / "examples", "docs/examples")
            follow(guide, save)
