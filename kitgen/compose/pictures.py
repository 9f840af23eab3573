"""The picture files that a rulebook names."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path

from kitgen.draw.shapes import Drawing
from kitgen.paint.art import as_fault_of, load_art
from kitgen.paint.context import Context
from kitgen.source.files import entry, named_file


def with_pictures(context: Context, folder: Path) -> Context:
    """A context in which each picture in the folder, or in its `art`, is a symbol whose name is its path."""

    @cache
    def symbol(name: str) -> Drawing:
        if "." not in name:
            return context.symbol(name)
        in_art = "/" not in name and os.path.isfile(entry(entry(folder, "art"), name))
        only_in_art = in_art and not os.path.isfile(entry(folder, name))
        with as_fault_of(name[:100]):
            return load_art(named_file(folder, f"art/{name}" if only_in_art else name), folder)

    return replace(context, symbol=symbol)
