import pytest
from click.testing import CliRunner
from pytest import approx

from kitgen.cli import main
from kitgen.cli.calibration import read_saved
from kitgen.draw.page import PAPERS
from tests.sheets import proof
from tests.sheets.proof import BACK_CORNER, FRONT, FRONT_CORNER, POKER, found, numbered, pages_of


@pytest.fixture(autouse=True)
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "config/calibration.json"


def kitgen(line):
    return CliRunner().invoke(main, line.split())


def printed(edges, flip=None):
    """Where a faulty printer puts a box on A4, as seen from the front. With a flip, the box is on the back."""
    result = list(edges)
    for axis, scale, shift, drift in ((0, 0.992, 0.4, 2.5), (1, 1.005, -0.7, -1.5)):
        ends = [edge * scale + shift + (drift if flip else 0) for edge in edges[axis::2]]
        result[axis::2] = [PAPERS["a4"][axis] - end for end in ends[::-1]] if flip == ("long", "short")[axis] else ends
    return result


@pytest.mark.parametrize("flip", ["long", "short"])
def test_readings_from_the_sheet_bring_backs_into_line_and_parts_to_size(tmp_path, flip):
    assert kitgen(f"calibrate --flip {flip}").exit_code == 0
    front, back = pages_of((tmp_path / "calibration.pdf").read_bytes())
    ticks = [printed(tick) for tick in proof.strokes(front, 0.12)]
    across, down = (printed(line, flip) for line in proof.strokes(back, 0.4))
    right, low = down[0] - ticks[16][0], across[1] - ticks[33 + 16][1]  # from each scale's middle tick
    assert ticks[0][0] < down[0] < ticks[32][0] and down[1] < ticks[16][1] < down[3]
    width, height = (max(proof.size(printed(proof.box(rect)))) for rect in front.rects[:2])
    readings = f"--right {right:.1f} --down {low:.1f} --width {width:.1f} --height {height:.1f}"
    assert kitgen(f"calibrate --flip {flip} {readings}").exit_code == 0

    parts = [numbered(n, *POKER, back=True) for n in range(8)]
    front, back = pages_of(proof.pdf_of(parts, "never", flip=flip, calibration=read_saved().calibration(flip)))
    assert [proof.size(printed(edges)) for _, edges in found(front, FRONT)] == [approx(POKER, abs=0.1)] * 8
    for (_, corner), (_, behind) in zip(found(front, FRONT_CORNER), found(back, BACK_CORNER), strict=True):
        assert printed(behind, flip) == approx(printed(corner), abs=0.1)


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheet_fits_every_paper(tmp_path, paper):
    kitgen(f"calibrate --paper {paper} --lang ja -o c.pdf")
    assert proof.least_margin((tmp_path / "c.pdf").read_bytes()) >= 4


def test_a_build_is_corrected_says_so_and_is_made_again_when_the_readings_change(tmp_path):
    def build(options=""):
        result = kitgen(f"build new-go --only components --lang en {options}")
        return (tmp_path / "build/en/new-go/components.pdf").read_bytes(), "Correcting" in result.stderr

    plain = build()
    kitgen("calibrate --width 149")
    corrected, announced = build()
    assert announced and not plain[1]
    assert "corrected for one printer" in proof.text_of(corrected)[0]
    assert build("--no-calibration") == plain
    kitgen("calibrate --reset")
    assert build() == plain


def test_readings_add_to_those_saved_and_each_flip_has_its_own():
    kitgen("calibrate --right −１,５mm --width 149.4")
    kitgen("calibrate --down 2")
    assert "-1.5 mm right and 2 mm down; lengths print at 99.60% across" in kitgen("calibrate --show").stdout
    assert "0 mm right and 0 mm down; lengths print at 99.60%" in kitgen("calibrate --show --flip short").stdout


@pytest.mark.parametrize(
    "options", ["--right 9", "--down x", "--width 15", "--height 188", "--right 1 --reset", "-o a"]
)
def test_a_wrong_reading_is_refused(saved, options):
    assert kitgen(f"calibrate {options}").exit_code == 2
    assert not saved.exists()


def test_a_damaged_file_is_named_and_can_be_reset(saved):
    saved.parent.mkdir()
    saved.write_text('{\n"scale_down": 0}')
    result = kitgen("board --size 5 -o b.pdf")
    assert result.exit_code == 1 and f"{saved}:2:" in result.stderr and "--reset" in result.stderr
    assert kitgen("calibrate --reset").exit_code == kitgen("board --size 5 -o b.pdf").exit_code == 0
