from itertools import pairwise

import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageStat

from kitgen.cli import main
from tests.sheets import proof


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def board(tmp_path, *options):
    result = CliRunner().invoke(main, ["board", "-o", "board.pdf", *options])
    assert result.exit_code == 0, result.output
    return (tmp_path / "board.pdf").read_bytes()


@pytest.mark.parametrize(
    ("size", "paper", "sheets"),
    [(9, "a4", 1), (9, "letter", 1), (9, "b5", 2), (13, "a4", 2), (19, "a4", 5), (19, "a3", 2), (19, "b4", 3)],
)
def test_a_board_has_true_pitch_on_few_sheets(tmp_path, size, paper, sheets):
    pdf = board(tmp_path, "--size", str(size), "--paper", paper)
    pages = proof.pages_of(pdf)
    assert len(pages) == sheets
    for page in pages:
        rulings = proof.strokes(page, 1)[: 2 * size]
        for lines, pitch in ((rulings[:size], 22), (rulings[size:], 23.7)):
            steps = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(lines)]
            assert steps == pytest.approx([pitch] * (size - 1), abs=0.01)
        assert proof.has_bar(page)
    assert proof.least_margin(pdf) >= 4


def test_grey_has_no_colour_and_low_ink_uses_less(tmp_path):
    grey, low = (proof.pictures(board(tmp_path, "--size", "9", "--ink", ink), 2)[0] for ink in ("grey", "low"))
    assert not ImageChops.difference(grey, grey.convert("L").convert("RGB")).getbbox()
    assert 255 - ImageStat.Stat(low).mean[0] < (255 - ImageStat.Stat(grey).mean[0]) / 2


def test_the_names_ending_picks_the_format_and_more_go_beside_it(tmp_path):
    options = ["board", "--size", "5", "-o", "a/b.PNG", "--dpi", "50", "--formats", "cutter,pdf", "--lang", "ja"]
    assert CliRunner().invoke(main, options).exit_code == 0
    assert sorted(file.name for file in (tmp_path / "a").iterdir()) == ["b.PNG", "b.cut.svg", "b.pdf"]
    assert Image.open(tmp_path / "a/b.PNG").size == (414, 585)
    assert "5路盤" in proof.text_of((tmp_path / "a/b.pdf").read_bytes())[0]


@pytest.mark.parametrize(
    "options", ["--size 20", "--size 1", "-o b.svg", "--bleed nan", "--bleed -1", "--formats gif", "--dpi 5000"]
)
def test_misuse_writes_nothing(tmp_path, options):
    result = CliRunner().invoke(main, ["board", "-o", "b.pdf", *options.split()])
    assert result.exit_code == 2 and options.split()[0] in result.output
    assert not list(tmp_path.iterdir())
