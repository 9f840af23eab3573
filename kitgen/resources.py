"""Where the bundled games, templates and site theme are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the three folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
SITE = _ROOT / "site"
