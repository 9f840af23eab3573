"""The worker's way in. `site/table/worker.js` has unpacked the game's archive and put its folder on the path."""

import pickle
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import yaml

from kitgen.draw.typefaces import SANS, SERIF, Typeface

if TYPE_CHECKING:
    from kitgen.table.answer import TableHost

BOX = "box.pickle"
OWN_FOLDER = "game"  # with the Python of a user's engine


def adapt_libraries() -> None:
    vars(yaml).setdefault("CBaseLoader", yaml.BaseLoader)  # libyaml has no build for a browser
    # svgwrite imports this to fetch web fonts, and it would bring HTTP, TLS and e-mail along.
    sys.modules.setdefault("urllib.request", SimpleNamespace(urlopen=None))  # type: ignore[arg-type]


def open_table(folder: str) -> "TableHost":
    """The archive is as much the site's own as this code is, so it can be trusted with a pickle."""
    from kitgen.table.answer import TableHost

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, recipe: Any) -> Any:
            make, *arguments = recipe
            return Path(folder, OWN_FOLDER, *arguments) if make is Path else make(*arguments)

    with Path(folder, BOX).open("rb") as file:
        return TableHost(Unpickler(file).load())


def bundled_typeface(is_serif: bool) -> Typeface:
    """These two are known by identity, so a copy would not do."""
    return SERIF if is_serif else SANS
