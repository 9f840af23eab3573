from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from kitgen.draw.art import read_art
from kitgen.draw.page import Page
from kitgen.draw.pdf import write_pdf
from kitgen.draw.theme import Theme
from kitgen.problems import Fault

WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)


def svg(body, box="0 0 10 10"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'.encode()


def quarters(name, data):
    """The colour in the middle of each quarter of the art, once it has been through a PDF."""
    page = Page(40, 40, (read_art(name, data).fitted(0, 0, 40, 40),), Theme("#0000ff"))
    image = pypdfium2.PdfDocument(write_pdf([page], "art", "en"))[0].render().to_pil().convert("RGB")
    return [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]


@pytest.mark.parametrize(
    ("body", "box"),
    [
        ('<rect x="5" width="5" height="5" fill="red"/>', "0 0 10 10"),
        ('<circle cx="107.5" cy="102.5" r="2" style="fill:#f00"/>', "100 100 10 10"),
        ('<g transform="rotate(90 5 5)" fill="red"><path d="m0 0h5v5h-5z"/></g>', "0 0 10 10"),
        (
            '<style>.a{fill:red}</style><defs><rect id="r" class="a" width="5" height="5"/></defs>'
            '<use href="#r" x="5"/>',
            "0 0 10 10",
        ),
        (
            '<path d="M5.5 2.5a2 2 0 1 0 4 0q-2 -4 -4 0" fill="red"/><rect width="9" height="9" display="none"/>',
            "0 0 10 10",
        ),
        ('<rect id="r" class="a" x="5" width="5" height="5"/><style>#r{fill:red}.a{fill:blue}</style>', "0 0 10 10"),
        (
            '<defs><linearGradient id="unused"/></defs><g style="display:none"><text>hidden</text></g>'
            '<rect x="5" width="5" height="5" style="fill:red;paint-order:markers fill stroke"/>',
            "0 0 10 10",
        ),
        ('<rect x="5" width="5" height="5" fill="red"/>', '0 0 10 10" width="100%" height="auto'),
        ('<rect x="5" width="5" height="5" fill="red"/>', '0 0 10 10" width="20mm" height="20mm'),
        ('<line x1="3" y1="1.25" x2="5" y2="1.25" stroke="red" stroke-width="2" transform="scale(2)"/>', "0 0 10 10"),
    ],
)
def test_svg_is_drawn_where_it_belongs(body, box):
    assert quarters("a.svg", svg(body, box)) == [WHITE, RED, WHITE, WHITE]


def test_a_view_box_needs_four_numbers():
    with pytest.raises(Fault, match="viewBox of four numbers"):
        read_art("a.svg", svg('<rect width="5" height="5"/>', "0 10 10"))


def test_current_colour_is_the_games():
    assert quarters("a.svg", svg('<rect width="10" height="10" fill="currentColor"/>')) == [BLUE] * 4


@pytest.mark.parametrize(
    "body",
    [
        "<text>hi</text>",
        '<image href="../secret.png"/>',
        '<use href="other.svg#a"/>',
        '<g id="a"><use href="#a"/></g>',
        '<linearGradient id="g"/><rect width="5" height="5" fill="url(#g)"/>',
        '<g opacity="0.5"><rect width="5" height="5"/></g>',
        '<rect width="5" height="5" style="fill-opacity:.4"/>',
        '<rect width="5" height="5" fill="rgba(0,0,0,0.5)"/>',
        '<rect width="5" height="5" filter="blur(2px)"/>',
        '<rect width="5" height="5" fill="no-such-colour"/>',
        '<clipPath id="c"/><g clip-path="url(#c)"><rect width="5" height="5"/></g>',
        '<style>g > rect{fill:red}</style><g><rect width="5" height="5"/></g>',
        '<circle r="1e999"/>',
        "<script>alert(1)</script>",
        "<rect",
        "",
    ],
)
def test_what_cannot_be_drawn_truly_is_refused(body):
    with pytest.raises(Fault, match=r"a\.svg"):
        read_art("a.svg", svg(body))


def test_references_that_multiply_are_refused():
    levels = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    with pytest.raises(Fault, match="elements"):
        read_art("a.svg", svg(f'<rect id="g0" width="1" height="1"/>{levels}'))


def test_a_photograph_is_turned_as_its_camera_says():
    image = Image.new("RGB", (64, 64), WHITE)
    image.paste(RED, (0, 0, 32, 32))
    exif, file = Image.Exif(), BytesIO()
    exif[0x0112] = 6
    image.save(file, "PNG", exif=exif)
    assert quarters("a.png", file.getvalue()) == [WHITE, RED, WHITE, WHITE]


def test_a_broken_picture_is_refused():
    file = BytesIO()
    Image.effect_noise((64, 64), 50).save(file, "JPEG")
    with pytest.raises(Fault, match="not a whole"):
        read_art("a.jpg", file.getvalue()[:900])


def test_icons_as_design_tools_export_them_are_drawn():
    clip = '<defs><clipPath id="c"><rect width="10" height="10" fill="white"/></clipPath></defs>'
    icon = svg(f'<g clip-path="url(#c)"><rect x="5" width="5" height="5" fill="red"/></g>{clip}')
    assert quarters("a.svg", icon.replace(b"<svg ", b'<svg width="1em" height="1em" ')) == [WHITE, RED, WHITE, WHITE]
    with pytest.raises(Fault, match="clip-path"):
        read_art("a.svg", icon.replace(b'<rect width="10"', b'<rect width="7"'))
