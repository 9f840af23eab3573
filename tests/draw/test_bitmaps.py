"""PNG and JPEG art."""

import struct
import tracemalloc
import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageCms, ImageOps

from kitgen.draw.art import read_art
from kitgen.draw.page import Page
from kitgen.draw.pdf import stream_pdf
from kitgen.draw.png import SIGNATURE, read_png
from kitgen.draw.raster import drawing_image
from kitgen.draw.theme import Theme
from kitgen.paint.art import load_art
from kitgen.problems import Fault, SourceError
from tests.pictures import images_in, pdf_of, quarters, saved

WHITE, RED, BLUE, BLACK = (255, 255, 255), (255, 0, 0), (0, 0, 255), (0, 0, 0)


def art(data):
    return read_art("a.png", data)


def near(*colours, by=4):
    return [pytest.approx(colour, abs=by) for colour in colours]


def corner(mode="RGB", ground="white", colour="red", size=64):
    image = Image.new(mode, (size, size), ground)
    image.paste(colour, (0, 0, size // 2, size // 2))
    return image


def noise(side=200, seed=0):
    return Image.frombytes("RGB", (side, side), Random(seed).randbytes(side * side * 3))


def png_of(depth, kind, rows, transparent=b"", *, height=None, interlaced=0):
    """Two pixels wide."""
    header = struct.pack(">IIBBBBB", 2, height or len(rows), depth, kind, 0, 0, interlaced)
    chunks = [b"IHDR" + header, *[b"tRNS" + transparent] * bool(transparent), b"IDAT" + zlib.compress(b"".join(rows))]
    return SIGNATURE + b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in (*chunks, b"IEND"))


def test_compressed_data_passes_through():
    png, jpeg = saved(noise(), "PNG"), saved(noise(), "JPEG", progressive=True)
    assert read_png(png).rows in pdf_of(art(png))
    assert jpeg in pdf_of(art(jpeg))


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA"])
def test_every_kind_of_png_keeps_its_pixels(mode):
    image = noise(40).convert(mode)
    (stored,) = images_in(pdf_of(art(saved(image, "PNG"))))
    assert stored.get_bitmap().to_pil().convert("RGB").tobytes() == image.convert("RGB").tobytes()


@pytest.mark.parametrize(
    "data",
    [
        saved(corner("RGB", "magenta", "black"), "PNG", transparency=(255, 0, 255)),
        saved(corner("L", 90, 0), "PNG", transparency=90),
        saved(corner("RGB", "magenta", "black").quantize(2), "PNG", transparency=0),
        saved(corner("RGBA", (255, 0, 0, 0), (0, 0, 0, 255)), "PNG"),
        saved(corner("LA", (0, 0), (0, 255)), "PNG"),
        png_of(2, 0, [b"\0\x10", b"\0\x50"], b"\0\1"),
        png_of(16, 0, [b"\0\0\0\x80\x80", b"\0" + b"\x80" * 4], b"\x80\x80"),
        png_of(16, 2, [b"\0" + b"\0" * 6 + b"\x80" * 6, b"\0" + b"\x80" * 12], b"\x80" * 6),
        png_of(8, 0, [b"\0\0", b"\0\x50", b"\0\x50\x50"], b"\0\x50", height=2, interlaced=1),
    ],
    ids=["rgb", "grey", "palette", "alpha", "grey alpha", "2 bits", "16 bits", "48 bits", "interlaced"],
)
def test_what_is_transparent_is_not_painted(data):
    assert quarters(art(data)) == near(BLACK, WHITE, WHITE, WHITE, by=12)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_turned_as_its_camera_says(kind, orientation):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = orientation, "where I live"
    image = corner().resize((96, 64))
    image.paste(BLUE, (48, 0, 96, 32))
    data = saved(image, kind, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(BytesIO(data)))
    drawn = drawing_image(art(data), Theme(), upright.width, transparent=False)
    assert drawn.size == upright.size
    points = [(upright.width * x // 4, upright.height * y // 4) for x in (1, 3) for y in (1, 3)]
    assert list(map(drawn.getpixel, points)) == near(*map(upright.getpixel, points))
    assert (b"DCTDecode" in pdf_of(art(data))) == (kind == "JPEG") and b"where I live" not in pdf_of(art(data))


def test_of_several_pictures_in_a_jpeg_the_first_is_kept():
    pdf = pdf_of(drawing := art(saved(corner(), "MPO", save_all=True, append_images=[noise(400)])))
    assert b"DCTDecode" in pdf and len(pdf) < 5000
    assert quarters(drawing) == near(RED, WHITE, WHITE, WHITE)


def test_a_jpeg_that_a_pdf_cannot_hold_is_converted():
    data = saved(corner(), "JPEG").replace(b"\xff\xc0", b"\xff\xc9")  # arithmetic coding
    pdf = pdf_of(art(data))
    assert b"\xff\xc0" in pdf and b"\xff\xc9\x00\x11" not in pdf


@pytest.mark.parametrize("max_dpi", [None, 16])
def test_cmyk_prints_as_inks(max_dpi):
    drawing = art(saved(corner("CMYK", (0, 0, 0, 0), (255, 0, 255, 0)), "JPEG"))
    assert b"DeviceCMYK" in pdf_of(drawing, max_dpi=max_dpi)
    assert quarters(drawing, max_dpi=max_dpi)[:2] == near((0, 166, 81), WHITE, by=10)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_colour_profile_is_honoured_unless_it_is_damaged(kind):
    standard = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = standard.replace(b"rXYZ", b"_XYZ").replace(b"bXYZ", b"rXYZ").replace(b"_XYZ", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    drawing = art(saved(corner(), kind, icc_profile=swapped))
    assert [quarters(drawing)[0], quarters(drawing, max_dpi=16)[0]] == near(BLUE, BLUE)
    assert [quarters(drawing, Theme(ink="grey"))[0]] == near((29, 29, 29))
    assert [quarters(art(saved(corner(), kind, icc_profile=swapped[:60])))[0]] == near(RED)


def damaged():
    for kind in ("PNG", "JPEG"):
        data = saved(noise(), kind)
        yield from (data[:8], data[:900], data[:-20], data[:5000] + Random(0).randbytes(2000) + data[7000:])
    yield data.replace(b"\xff\xc4\x00\x1f\x00\x00", b"\xff\xc4\x00\x1f\x00\x09")  # a table of codes
    yield png_of(8, 0, [b"\0\0\0"], height=2)
    yield png_of(8, 0, [b"\7\0\0"])
    yield png_of(8, 3, [b"\0\0\0"])


@pytest.mark.parametrize("data", list(damaged()), ids=len)
def test_a_damaged_picture_is_refused(data):
    with pytest.raises(Fault, match="not a whole"):
        art(data)


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "RGB"), ("PNG", "RGBA"), ("JPEG", "RGB")])
def test_a_cap_on_resolution_shrinks_a_painting_and_never_enlarges_it(kind, mode):
    drawing = art(saved(noise(600).convert(mode), kind))
    for cap, side in ((100, 200), (1000, 600)):
        (image,) = images_in(pdf_of(drawing, max_dpi=cap))
        assert image.get_px_size() == (side, side) and image.get_filters() == ["DCTDecode"]


def test_a_cap_keeps_a_drawing_lossless_and_transparent():
    drawing = art(saved(corner("RGBA", (0, 0, 0, 0), "red"), "PNG"))
    assert b"DCTDecode" not in pdf_of(drawing, max_dpi=16)
    assert quarters(drawing, max_dpi=16) == [RED, WHITE, WHITE, WHITE]


def test_one_picture_is_held_at_a_time(tmp_path):
    paths = [tmp_path / f"{number}.png" for number in range(30)]
    for seed, path in enumerate(paths):
        noise(300, seed).save(path, compress_level=0)
    pdf_of(load_art(paths[0], tmp_path))
    tracemalloc.start()
    pages = [Page(100, 100, load_art(path, tmp_path).shapes) for path in paths]
    size = sum(map(len, stream_pdf(pages, "", "en")))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < size / 3


def test_a_picture_that_changes_after_its_check_is_refused(tmp_path):
    corner().save(tmp_path / "a.png")
    drawing = load_art(tmp_path / "a.png", tmp_path)
    (tmp_path / "a.png").write_bytes(b"")
    with pytest.raises(SourceError, match="changed"):
        pdf_of(drawing)
