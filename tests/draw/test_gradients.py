"""Gradients and opacity come out alike in a PDF and in an SVG file."""

from io import BytesIO

import pytest
import resvg_py
from PIL import Image

from kitgen.draw.page import Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.raster import png_pages
from kitgen.draw.shapes import Circle, Drawing, Gradient, Group, Paint, Rect, Stop, moved
from kitgen.draw.svg import write_svg
from kitgen.draw.theme import Theme

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def from_pdf(drawing, theme):
    pdf = write_pdf([Page(100, 100, (drawing.centred(50, 50),), theme)], "", "en")
    return next(png_pages(pdf, 25.4))


def from_svg(drawing, theme):
    return bytes(resvg_py.svg_to_bytes(write_svg(drawing, theme), width=100, dpi=96, background="#ffffff"))


@pytest.fixture(params=[from_pdf, from_svg])
def colours(request):
    def at(shapes, *points, ink="colour"):
        picture = Image.open(BytesIO(request.param(Drawing(100, 100, tuple(shapes)), Theme(ink=ink)))).convert("RGB")
        return [pytest.approx(picture.getpixel(point), abs=8) for point in points]

    return at


def test_a_linear_gradient_moves_with_its_shape_and_carries_on_past_its_ends(colours):
    blend = Gradient((Stop(0, "#ff0000"), Stop(1, "#0000ff")), (20, 0), (60, 0))
    shapes = [moved([Rect(0, 0, 80, 50, Paint(blend))], 10, 0)]
    assert colours(shapes, (15, 9), (50, 9), (85, 9), (50, 70)) == [RED, (128, 0, 128), BLUE, WHITE]


def test_a_radial_gradient_keeps_its_outline(colours):
    blend = Gradient((Stop(0.25, "#ff0000"), Stop(0.5, "#ffffff"), Stop(0.5, "#0000ff")), (50, 50), (90, 50), True)
    shapes = [Circle(50, 50, 40, Paint(blend, "#00ff00", 6))]
    assert colours(shapes, (50, 55), (50, 78), (50, 90), (2, 2)) == [RED, BLUE, (0, 255, 0), WHITE]


def test_a_gradient_fades_out(colours):
    fade = Gradient((Stop(0, "#0000ff", 0), Stop(1, "#0000ff")), (0, 10), (0, 90))
    shapes = [Rect(0, 0, 100, 100, Paint("#ff0000")), Rect(0, 0, 100, 100, Paint(fade))]
    assert colours(shapes, (50, 5), (50, 50), (50, 95)) == [RED, (128, 0, 128), BLUE]


def test_a_group_fades_as_one_picture(colours):
    overlapping = Rect(0, 0, 60, 100, Paint("#ff0000")), Rect(40, 0, 60, 100, Paint("#0000ff"))
    shapes = [Group(overlapping, opacity=0.5), Rect(0, 80, 100, 20, Paint("#ff0000"))]
    assert colours(shapes, (20, 20), (50, 20), (50, 90)) == [(255, 128, 128), (128, 128, 255), RED]


def test_a_gradient_follows_the_ink(colours):
    shapes = [Rect(0, 0, 100, 100, Paint(Gradient((Stop(0, "#ff0000"), Stop(1, "wood")), (10, 0), (90, 0))))]
    assert colours(shapes, (5, 50), (95, 50), ink="grey") == [(76, 76, 76), (220, 220, 220)]
    assert colours(shapes, (5, 50), (95, 50), ink="low") == [(76, 76, 76), WHITE]
