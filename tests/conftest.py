import pytest

from tests.content import GameFolder


@pytest.fixture(autouse=True)
def _no_saved_calibration(tmp_path, monkeypatch):
    monkeypatch.setenv("KITGEN_CONFIG", str(tmp_path / "config"))


@pytest.fixture
def game(tmp_path):
    """A copy of New Go, alone in a content folder, for a test to change."""
    return GameFolder(tmp_path)
