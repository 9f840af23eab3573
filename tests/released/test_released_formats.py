"""Content as users wrote it for each released format. The samples are never edited."""

from pathlib import Path

import pytest

from kitgen.source.formats import FORMAT
from tests.content import kitgen


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_content_of_a_released_format_still_opens_whole(version):
    result = kitgen("check", "--content", Path(__file__).with_name(f"format-{version}"))
    assert result.exit_code == 0, result.stderr
    assert result.stdout.startswith("3 games: 4 checked figures")
    assert result.stdout.count("2 figures not rule-checked") == 2
