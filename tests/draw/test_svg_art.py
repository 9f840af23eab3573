"""SVG art."""

import re
from base64 import b64encode
from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

from kitgen.draw.art import read_art, tinted
from kitgen.draw.raster import drawing_image
from kitgen.draw.svg import Sprites, write_svg
from kitgen.draw.theme import Theme
from kitgen.draw.typefaces import installed
from kitgen.paint.art import load_art
from kitgen.problems import Fault, SourceError
from tests.pictures import images_in, pdf_of, quarters, saved

WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)


def svg(body, box="0 0 10 10"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'.encode()


def art(body):
    return read_art("a.svg", svg(body))


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first.convert("RGB"), second.convert("RGB"))).mean)


def by_resvg(markup):
    return Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(markup, width=200, dpi=96, background="#fff"))))


def by_us(drawing, theme=None):
    return drawing_image(drawing, theme or Theme(), 200, transparent=False)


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
    assert quarters(read_art("a.svg", svg(body, box))) == [WHITE, RED, WHITE, WHITE]


def test_a_view_box_needs_four_numbers():
    with pytest.raises(Fault, match="viewBox of four numbers"):
        read_art("a.svg", svg('<rect width="5" height="5"/>', "0 10 10"))


SQUARE = '<rect x="5" width="5" height="5" %s/>'
BLEND = '<linearGradient id="g" %s><stop stop-color="red"/><stop offset="1" stop-color="blue" %s/></linearGradient>'
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="%s"/></filter>'
RED_PNG = saved(Image.new("RGB", (8, 8), RED), "PNG")
EMBEDDED = f'<image x="5" width="5" height="5" href="data:image/png;base64,{b64encode(RED_PNG).decode()}"/>'
VECTORS = {
    "smooth curves": '<path d="M1 2Q3 0 5 2S8 5 9 2M1 7C2 5 4 5 5 7T9 7" fill="none" stroke="red"/>',
    "mitres": '<path d="M1 9L2 4L3 9" fill="none" stroke="red" stroke-miterlimit="10"/>',
    "dashes": '<path d="M0 5H10" stroke="red" stroke-dasharray="2 1" stroke-dashoffset="1"/>',
    "an uneven pen": '<circle cx="2" cy="5" r="1" fill="none" stroke="red" transform="scale(3 1)"/>',
    "gradient": BLEND % ("", 'stop-opacity=".3"') + '<circle cx="5" cy="5" r="4" fill="url(#g)"/>',
    "a sudden last stop": '<radialGradient id="g"><stop/><stop offset="1"/><stop offset="1" stop-color="red"/>'
    '</radialGradient><rect width="10" height="10" fill="url(#g)"/>',
    "a focus on the rim": '<radialGradient id="g" fx="-.0001"><stop stop-color="red"/><stop offset="1"/>'
    '</radialGradient><circle cx="5" cy="5" r="5" fill="url(#g)"/>',
    "a gradient's stroke": BLEND % ("", "") + '<path d="M.2 .3C.3 .8 .7 .8 .8 .3" transform="scale(10)" fill="none" '
    'stroke="url(#g)" stroke-width=".3" stroke-linecap="round"/>',
    "a long one": BLEND % ("", "")
    + '<path d="M99 99L900 900" transform="scale(.01)" stroke="url(#g)" stroke-width="99"/>',
    "opacity": '<g opacity=".5"><rect width="7" height="7"/><circle cx="6" cy="6" r="3" fill="red"/></g>',
    "clip": '<clipPath id="c"><circle cx="6" cy="3" r="3"/></clipPath>' + SQUARE % 'clip-path="url(#c)"',
    "clip of opposite windings": '<clipPath id="c"><circle cx="3" cy="4" r="3"/><path d="M3 2V6H9V2z"/></clipPath>'
    '<rect width="10" height="10" clip-path="url(#c)"/>',
    "mask": '<mask id="m"><circle cx="6" cy="3" r="3" fill="#888"/></mask>' + SQUARE % 'mask="url(#m)"',
    "pattern": '<pattern id="p" width="2" height="2" patternUnits="userSpaceOnUse"><rect width="1" height="2"/>'
    '</pattern><rect width="8" height="8" fill="url(#p)"/>',
    "switch": '<switch><foreignObject requiredExtensions="x">hi</foreignObject><circle r="7"/></switch>',
    "symbol": '<symbol id="s" viewBox="0 0 1 1"><circle r="1"/></symbol><use href="#s" width="6" height="6"/>',
    "marker": '<marker id="m"><rect width="3" height="3"/></marker><path d="M1 1H5" marker-end="url(#m)"/>',
    "empty text": '<text/><flowRoot><flowPara/></flowRoot><circle r="7"/>',
}
PIXELS = {
    "picture": EMBEDDED,
    "deeper than a PDF allows": '<g transform="translate(.01)">' * 40 + SQUARE % "" + "</g>" * 40,
    "filter": BLUR % 0.3 + SQUARE % 'fill="red" filter="url(#f)"',
    "filter under a scale": BLUR % 0.003 + '<g transform="scale(99)"><circle r=".07" filter="url(#f)"/></g>',
    "filter in a layer": BLUR % 0.3 + '<g transform="translate(-4 3)">' + SQUARE % 'filter="url(#f)"' + "</g>",
    "filter from a sheet": BLUR % 0.3 + "<style>.a{filter:url(#f)}</style>" + SQUARE % 'class="a"',
    "vast filter": '<filter id="f" x="-999" width="9999" height="9999"><feOffset/></filter>'
    + SQUARE % 'filter="url(#f)"',
    "repeating gradient": BLEND % ('x2=".3" spreadMethod="reflect"', "") + SQUARE % 'fill="url(#g)"',
}


@pytest.mark.parametrize("name", VECTORS | PIXELS)
def test_art_is_drawn_as_resvg_draws_it_and_stays_vectors_if_it_can(name):
    body = (VECTORS | PIXELS)[name]
    assert difference(by_us(art(body)), by_resvg(svg(body).decode())) < (6 if name == "pattern" else 3)
    assert len(images_in(pdf_of(art(body)))) == (name in PIXELS)


@pytest.mark.parametrize("name", ["smooth curves", "clip", "gradient", "filter"])
def test_art_looks_the_same_in_our_own_svg(name):
    drawing = art((VECTORS | PIXELS)[name])
    assert difference(by_us(drawing), by_resvg(write_svg(drawing, Theme()))) < 2


def test_where_svg2pdf_is_not_built_art_becomes_pixels(monkeypatch):
    monkeypatch.setattr("kitgen.draw.svg_art.conversion.find_spec", lambda name: None)
    drawing = read_art("a.svg", svg(SQUARE % 'fill="currentColor"', "0 0 10 5"))
    assert drawing.height == 50 and [image.get_px_size() for image in images_in(pdf_of(drawing))] == [(800, 400)]
    assert quarters(art(SQUARE % 'fill="currentColor"'), Theme("#ff0000")) == [WHITE, RED, WHITE, WHITE]


def test_what_lies_under_and_over_a_filter_stays_vectors():
    around = '<rect width="9" height="9" fill="blue"/>%s<circle r="2" fill="blue"/>'
    (image,) = images_in(pdf_of(art(f"<g>{around % PIXELS['filter']}</g>")))
    colours = {colour[:3] for _, colour in image.get_bitmap().to_pil().getcolors(10_000)}
    assert RED in colours and BLUE not in colours


@pytest.mark.parametrize(
    "body",
    [
        SQUARE % 'style="fill:red;fill:color(display-p3 1 0 0)"',
        SQUARE % 'fill="blue" style="fill:light-dark(rgb(255, 0, 0), rgb(0, 0, 0))"',
        SQUARE % 'fill="hsl(0deg 100% 50%)"',
        SQUARE % 'color="red" fill="currentcolor"',
        SQUARE % 'fill="rgb(255 0 0 / 100%)"',
        "<style>:root{--a:red}@media (prefers-color-scheme:dark){rect{fill:blue}}</style>" + SQUARE % 'fill="var(--a)"',
        SQUARE % 'style="fill:var(--unset, red)"',
        '<rect width="5" height="5" style="fill:red;transform:translate(5px, 0px) rotate(0deg)"/>',
    ],
)
def test_newer_css_is_understood(body):
    assert quarters(art(body)) == [WHITE, RED, WHITE, WHITE]


@pytest.mark.parametrize(
    "extra", ["", '<circle r=".1" opacity=".5"/>', BLUR % 0.01 + '<circle r=".1" filter="url(#f)"/>']
)
def test_art_follows_the_theme(extra):
    body = SQUARE % 'fill="currentColor"' + '<rect y="5" width="5" height="5" fill="#efdcae"/>'
    drawing = art(body + extra)
    assert quarters(drawing, Theme("#0000ff"))[1:3] == [BLUE, (0xEF, 0xDC, 0xAE)]
    assert quarters(drawing, Theme("#0000ff", "grey"))[1:3] == [(29,) * 3, (220,) * 3]
    assert quarters(drawing, Theme("#0000ff", "low"))[1:3] == [(29,) * 3, WHITE]


@pytest.mark.parametrize("name", ["gradient", "picture", "filter"])
def test_grey_reaches_gradients_and_pixels(name):
    grey = by_us(art((VECTORS | PIXELS)[name]), Theme(ink="grey"))
    assert difference(grey, by_us(art((VECTORS | PIXELS)[name])).convert("L")) < 1


def test_what_only_looks_a_little_different_is_noted(capsys):
    art(SQUARE % 'stroke="red" vector-effect="non-scaling-stroke"')
    assert "a.svg: a non-scaling stroke" in capsys.readouterr().err


def test_only_a_black_icon_takes_a_tint():
    assert quarters(tinted(art(SQUARE % ""), "#ff0000"))[1] == RED
    assert quarters(tinted(art(SQUARE % 'fill="blue"'), "#ff0000"))[1] == BLUE


def test_text_is_set_in_the_folders_font_or_else_in_ours_with_a_note(tmp_path, capsys):
    def picture(family, words="Mg"):
        (tmp_path / "a.svg").write_bytes(svg(f'<text y="7" font-size="6" style="font-family:{family}">{words}</text>'))
        return by_us(load_art(tmp_path / "a.svg", tmp_path))

    with open(installed("font_source_sans_pro", "files/SourceSansPro-Black.ttf"), "rb") as font:
        (tmp_path / "brand.ttf").write_bytes(font.read())
    ours = picture("sans-serif")
    assert difference(ours, picture("'SourceSansPro-Black'")) > 5 and not capsys.readouterr().err
    assert (
        difference(ours, picture("Nowhere Grotesk")) == 0
        and "Nowhere Grotesk is not in the folder" in capsys.readouterr().err
    )
    assert ImageStat.Stat(picture("serif", "碁").convert("L")).mean[0] < 230  # and not in the font's thinnest weight
    with pytest.raises(Fault, match=r"U\+13000"):
        picture("serif", "\U00013000")


def test_art_reads_pictures_in_its_folder_and_no_others(tmp_path):
    folder, outside = tmp_path / "game", tmp_path / "secret.png"
    (folder / "art").mkdir(parents=True)
    outside.write_bytes(RED_PNG)
    (folder / "my red.png").write_bytes(RED_PNG)
    (folder / "art/link.png").symlink_to(outside)

    def linking(address, element='<image x="5" width="5" height="5" href="%s"/>'):
        (folder / "art/a.svg").write_bytes(svg(element % address))
        return load_art(folder / "art/a.svg", folder)

    assert quarters(linking("../my%20red.png")) == [WHITE, RED, WHITE, WHITE]
    inner = "data:image/svg+xml;base64," + b64encode(svg(f'<image width="9" height="9" href="{outside}"/>')).decode()
    for address in (outside, outside.as_uri(), "../../secret.png", "link.png", inner):
        with pytest.raises((Fault, SourceError), match="outside"):
            linking(address)
    with pytest.raises(Fault, match="outside"):
        linking(outside, '<filter id="f"><feImage href="%s"/></filter><rect width="9" height="9" filter="url(#f)"/>')


@pytest.mark.parametrize("name", ["clip", "gradient"])
def test_nothing_of_the_file_but_its_looks_reaches_a_page(name):
    drawing = art(f'<script>alert(1)</script><a href="javascript:alert(2)" onclick="alert(3)">{VECTORS[name]}</a>')
    sprites = Sprites(Theme())
    markup = "".join(sprites.markup(drawing))
    assert "alert" not in markup + write_svg(drawing, Theme()) and "svg+xml" not in write_svg(drawing, Theme())
    assert re.findall(r"pictures/[\w.-]+", markup) == list(sprites.images.files())
    assert len(sprites.images.files()) == (name == "gradient")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<use href="other.svg#a"/>', "not in this file"),
        ('<g id="a"><use href="#a"/></g>', "draws nothing"),
        ("<script>alert(1)</script>", "draws nothing"),
        ("<rect", "well-formed"),
        ("<foreignObject>words</foreignObject>", "HTML"),
        ("<flowRoot><flowPara>words</flowPara></flowRoot>", "Convert to Text"),
        ('<image width="5" height="5" href="data:image/png;base64,AAAA"/>', "damaged"),
        (SQUARE % 'style="clip-path:circle(40%)"', "CSS shape"),
        ('<radialGradient id="g" fr=".2"/>' + SQUARE % 'fill="url(#g)"', "fr"),
        (SQUARE % 'fill="oklch(60% 0.2 30)"', "oklch"),
        ("<style>rect:nth-child(2){fill:red}</style>" + SQUARE % "", "nth-child"),
    ],
)
def test_what_would_be_drawn_wrongly_is_refused(body, cause):
    with pytest.raises(Fault, match=rf"a\.svg.*{cause}"):
        art(body)
