"""PNG and JPEG files as drawings. They are checked, but not decoded."""

import struct
import warnings
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO

from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin

from kitgen.draw import jpeg, png
from kitgen.draw.art_files import BitmapFile
from kitgen.draw.shapes import Artwork, Drawing, Group
from kitgen.problems import Fault

MAX_ART_PIXELS = 50_000_000
#: By a camera's orientation tag, the matrix that sets the unit square upright.
_UPRIGHT = {
    2: (-1, 0, 0, 1, 1, 0),
    3: (-1, 0, 0, -1, 1, 1),
    4: (1, 0, 0, -1, 0, 1),
    5: (0, 1, 1, 0, 0, 0),
    6: (0, 1, -1, 0, 1, 0),
    7: (0, -1, -1, 0, 1, 1),
    8: (0, -1, 1, 0, 0, 1),
}
_whole: set[bytes] = set()  # the digests of those that passed, since each language and output reads its art anew


def read_header(data: bytes) -> Image.Image:
    """The picture, with no pixel decoded yet. `Image.open` would load every format's plug-in first."""
    kind = PngImagePlugin.PngImageFile if data.startswith(png.SIGNATURE) else JpegImagePlugin.JpegImageFile
    with warnings.catch_warnings(action="ignore"):  # of a camera's damaged notes
        return kind(BytesIO(data))


def read_bitmap(name: str, data: bytes, reread: Callable[[], bytes]) -> Drawing:
    """Raises `Fault`."""
    digest = sha256(data).digest()
    try:
        image = read_header(data)
        if image.width * image.height > MAX_ART_PIXELS:
            raise Fault("limit", f"the picture has more than {MAX_ART_PIXELS:,} pixels")
        if digest not in _whole:
            check = png.check_png if image.format == "PNG" else jpeg.check_jpeg
            check(data)
            _whole.add(digest)
    except (OSError, SyntaxError, ValueError, struct.error):
        raise Fault("art", "this is not a whole PNG or JPEG picture; save it as one") from None
    file = BitmapFile(digest, name, image.size, reread)
    a, b, c, d, across, down = _UPRIGHT.get(_orientation(image), (1, 0, 0, 1, 0, 0))
    on_its_side = a == 0
    height = 100 * (image.width / image.height if on_its_side else image.height / image.width)
    stored = Artwork(height, 100, file) if on_its_side else Artwork(100, height, file)
    return Drawing(100, height, (Group((stored,), (a, b, c, d, across * 100, down * height)),))


def _orientation(image: Image.Image) -> int:
    try:
        with warnings.catch_warnings(action="ignore"):
            # A PNG's own `getexif` decodes the picture, to look behind it.
            return int(Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, TypeError, struct.error):  # viewers show such a picture as it is stored
        return 1
