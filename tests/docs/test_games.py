"""The table of games says what the engines do."""

import re
from pathlib import Path

import msgspec
import pytest

from kitgen.check.engines import engine_for
from kitgen.engine.setup import default_edition
from kitgen.games import engine_named, engine_names
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection

PAGE = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| `([\w-]+)` \|([^|]*)\|([^|]*)\|", PAGE, re.MULTILINE)


def test_every_engine_has_one_row():
    assert sorted(slug for slug, _, _ in ROWS) == sorted(engine_names())


@pytest.mark.parametrize(("slug", "editions", "settings"), ROWS, ids=[row[0] for row in ROWS])
def test_a_row_has_the_engines_editions_and_default_settings(slug, editions, settings):
    kind = engine_named(slug)
    names = [f"**{name}**" if name == default_edition(kind) else name for name in kind.editions]
    assert editions.strip() == (", ".join(names) if len(names) > 1 else "")
    defaults = msgspec.to_builtins(engine_for(read_collection(CONTENT), slug).game().settings)
    written = {key: str(value).lower() if isinstance(value, bool) else str(value) for key, value in defaults.items()}
    assert dict(re.findall(r"`(\w+)=([^`]*)`", settings)) == written
