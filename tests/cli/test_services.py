"""What `cards` and `build` write for print services, print shops and Tabletop Simulator."""

import csv
import json
from pathlib import Path
from random import Random
from urllib.parse import urlparse
from urllib.request import url2pathname

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image

from kitgen.cli import main
from tests.pictures import images_in

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
LAYOUT = """format: 1
size: %s
front:
  regions:
    art: {box: [0, 0, %s, %s], art: "${art}", fit: cover}
    title: {box: [%s, 20, 30, 10], align: left}
back:
  background: "#0000ff"
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (750, 1050), RED).save("red.png")
    Image.new("RGB", (375, 525), GREEN).save("green.png")
    deck("Fire ball,red.png,3", "+2 Sword,green.png,1")
    layout()


def deck(*rows):
    Path("deck.csv").write_text("\n".join(["title,art,count", *rows]))


def layout(size="poker", width=63.5, height=88.9, left=10):
    Path("layout.yaml").write_text(LAYOUT % (size, width, height, left))


def run(*arguments, status=0):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == status, result.output
    return result.output


def cards(*arguments, **expected):
    return run("cards", "deck.csv", "--layout", "layout.yaml", *arguments, **expected)


def counts(folder="out"):
    return list(csv.DictReader(Path(folder, "counts.csv").read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("size", "sides", "pixels"),
    [
        ("poker", (63.5, 88.9), (825, 1125)),
        ("bridge", (57.15, 88.9), (750, 1125)),
        ("tarot", (69.85, 120.65), (900, 1500)),
        ("mini", (44.45, 63.5), (600, 825)),
        ("poker-sideways", (88.9, 63.5), (825, 1125)),
    ],
)
@pytest.mark.parametrize(("service", "fewer"), [("gamecrafter", 0), ("mpc", 3)])
def test_each_face_has_the_services_size_and_runs_to_its_edge(service, fewer, size, sides, pixels):
    deck("Fire ball,red.png,1")
    layout(size, *sides)
    cards("--service", service, "-o", "out")
    for name, colour in (("1-fire-ball.png", RED), ("back.png", BLUE)):
        face = Image.open(f"out/{name}")
        assert face.size == (pixels[0] - fewer, pixels[1] - fewer) and round(face.info["dpi"][0]) == 300
        assert {face.getpixel((x, y)) for x in (0, face.width - 1) for y in (0, 400, face.height - 1)} == {colour}


def test_a_sideways_cards_back_has_its_top_behind_its_fronts():
    side = '{regions: {top: {box: [0, 0, 88.9, 10], fill: "#ff0000"}}}'
    Path("layout.yaml").write_text(f"format: 1\nsize: poker-sideways\nfront: {side}\nback: {side}")
    cards("--service", "gamecrafter", "-o", "out")
    front, back = (Image.open(f"out/{counts()[0][name]}") for name in ("front", "back"))
    assert front.getpixel((770, 500)) == back.getpixel((55, 500)) == RED != front.getpixel((55, 500))


def test_the_counts_name_each_face_and_follow_the_deck():
    cards("--service", "mpc", "-o", "out")
    assert [list(row.values())[:5] for row in counts()] == [
        ["1-fire-ball.png", "back.png", "3", "Fire ball", "deck.csv:2"],
        ["2-2-sword.png", "back.png", "1", "'+2 Sword", "deck.csv:3"],
    ]
    deck("Ice,red.png,2")
    cards("--service", "mpc", "-o", "out")
    assert sorted(path.name for path in Path("out").iterdir()) == ["1-ice.png", "back.png", "counts.csv"]


def test_coarse_art_and_text_near_the_cut_are_reported_by_row():
    said = cards("--service", "gamecrafter", "-o", "out")
    assert "deck.csv:3: resolution: green.png prints at 150 dpi" in said
    assert "deck.csv:2" not in said and "safe-area" not in said
    layout(left=1)
    said = cards("--service", "gamecrafter", "-o", "out")
    assert "deck.csv:2: safe-area: 'Fire ball' is 1.3 mm from the cut" in said and "deck.csv:3: safe-area" in said
    assert "150 dpi" in counts()[1]["problems"] and "from the cut" in counts()[1]["problems"]


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_the_safe_area_follows_a_cards_outline(shape):
    for top, reported in ((26, False), (4, True)):
        regions = f"{{title: {{box: [8, {top}, 30, 8], align: left}}}}"
        Path("layout.yaml").write_text(f"format: 1\nsize: [60, 60]\nshape: {shape}\nfront: {{regions: {regions}}}")
        assert ("safe-area" in cards("--service", "mpc", "-o", "out")) == reported


def test_a_service_needs_a_folder():
    assert "folder" in cards("--service", "mpc", "-o", "out.pdf", status=2)


def test_one_card_a_page_has_trim_and_bleed_boxes():
    cards("--one-per-page", "-o", "out.pdf")
    pages = list(pypdfium2.PdfDocument("out.pdf"))
    assert [page.render().to_pil().getpixel((0, 0)) for page in pages] == [RED, BLUE] * 3 + [GREEN, BLUE]
    for page in pages:
        assert page.get_trimbox() == pytest.approx((9, 9, 189, 261))
        assert page.get_bleedbox() == page.get_mediabox() == pytest.approx((0, 0, 198, 270))
    cards("--one-per-page", "--bleed", "0", "--backs", "none", "-o", "out.pdf")
    assert [page.get_size() for page in pypdfium2.PdfDocument("out.pdf")] == [(180, 252)] * 4


def picture_at(address):
    return Image.open(url2pathname(urlparse(address).path))


def test_the_saved_object_shows_each_card_under_its_name_at_300_dpi():
    deck(*(f"Card {number},{'green' if number % 4 else 'red'}.png,1" for number in range(16)))
    cards("--formats", "tts", "-o", "my deck.pdf")
    (saved,) = json.loads(Path("my deck-tts/saved-object.json").read_bytes())["ObjectStates"]
    assert saved["Name"] == "DeckCustom" and saved["DeckIDs"] == [card["CardID"] for card in saved["ContainedObjects"]]
    assert [card["Nickname"] for card in saved["ContainedObjects"]] == [f"Card {number}" for number in range(16)]
    faces = {int(key): (picture_at(sheet["FaceURL"]), sheet) for key, sheet in saved["CustomDeck"].items()}
    for picture, sheet in faces.values():
        assert picture.size == (750 * sheet["NumWidth"], 1050 * sheet["NumHeight"]) and max(picture.size) <= 4096
        assert picture_at(sheet["BackURL"]).getpixel((9, 9)) == BLUE
    for number, card in enumerate(saved["DeckIDs"]):
        picture, sheet = faces[card // 100]
        row, column = divmod(card % 100, sheet["NumWidth"])
        assert picture.getpixel((750 * column + 9, 1050 * row + 9)) == (GREEN if number % 4 else RED)


def test_a_build_serves_a_service_and_the_simulator_and_keeps_the_sites_pdfs_small():
    run("new", "mine", "--kind", "card", "--lang", "en")
    Path("content/mine/art/coin.svg").unlink()
    Image.frombytes("RGB", (900, 900), Random(0).randbytes(900 * 900 * 3)).save("content/mine/art/coin.png")
    run("build", "--only", "components,site", "--service", "mpc", "--formats", "pdf,tts")
    rows = counts("build/en/mine/components-mpc")
    assert sum(int(row["count"]) for row in rows) == 18
    assert Image.open(f"build/en/mine/components-mpc/{rows[0]['front']}").size == (822, 1122)
    saved = json.loads(Path("build/en/mine/components-tts/saved-object.json").read_bytes())["ObjectStates"][0]
    assert picture_at(saved["CustomDeck"]["1"]["BackURL"]).size == (750, 1050)
    whole, small = (
        Path(f"build/{name}.pdf").read_bytes() for name in ("en/mine/components", "site/en/mine/components-a4")
    )
    assert images_in(whole)[0].get_px_size() == (900, 900) and len(small) < len(whole) / 4
    assert Path("build/site/en/mine/index.html").stat().st_size < 100_000
