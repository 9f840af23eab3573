"""A game's box as one archive for a browser: its art drawn, its fonts cut down, and no path of this machine."""

import inspect
import pickle
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import quote

import kitgen.paint
from kitgen.check.game import CheckedGame
from kitgen.draw.art_files import SvgFile
from kitgen.draw.shapes import Artwork, Drawing
from kitgen.draw.svg_images import Images
from kitgen.draw.theme import Theme
from kitgen.draw.typefaces import SANS, SERIF, Cut
from kitgen.engine.view import View, boards_in
from kitgen.paint.context import Context, Frame
from kitgen.paint.symbols import Symbols, art_name
from kitgen.paint.view import paint_view
from kitgen.problems import Where
from kitgen.table.box import GameBox
from kitgen.table.boxing import box_of
from kitgen.table.pictures import ReadyArt, ReadySymbols
from kitgen.table.static.archives import zipped
from kitgen.table.static.browser import BOX, OWN_FOLDER, bundled_typeface
from kitgen.table.static.fonts import Subsets
from kitgen.table.static.own_files import own_files

_BOARD_SIZE, _PIECE_SIZE = 160, 40  # millimetres, up to which art is sharp
_ALWAYS = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100))))
_NEVER_DRAWN = ("site-", "language-", "table-")  # the keys of such words


def packed(game: CheckedGame) -> bytes:
    """Raises `SourceError` or `Fault`."""
    box, source = box_of(game), game.source
    own = dict(own_files(box.engine.kind, source.folder))
    code = "".join(data.decode(errors="replace") for data in own.values()) if own else _bundled_code(box)
    views = [replayed.game.view(replayed.end, None) for replayed in game.replays.values()]
    views += [(engine := box.engine.game()).view(engine.start(), None)]
    contexts = [booklet.context for booklet in box.booklets.values()]
    words = repr([(context.words, context.moves, context.secret_moves, context.events) for context in contexts])
    quoted = re.findall(r"\[\[([\w-]+)\]\]", words + "".join(booklet.prose for booklet in box.booklets.values()))
    names = {*quoted, *_art_in(views, contexts[0])} | _art_named_in(code + repr(source.info.board), source.art)
    art = {name: contexts[0].symbol(name) for name in sorted(names & source.art.keys())}
    theme = contexts[0].theme._replace(background=None)
    labels = [text for context in contexts for key, text in context.words.items() if not key.startswith(_NEVER_DRAWN)]
    drawn = "".join(labels) + code + _painters_code() + repr(views)
    fonts = Subsets(theme.fonts, list(box.booklets), _ALWAYS + drawn)
    symbols = ReadySymbols(art, Symbols({}))
    booklets = {
        language: booklet._replace(context=replace(booklet.context, symbol=symbols, theme=theme))
        for language, booklet in box.booklets.items()
    }
    data = BytesIO()
    _Pickler(data, source.folder, fonts, _images_of(art, views), theme).dump(box._replace(booklets=booklets))
    return zipped({BOX: data.getvalue()} | fonts.files() | {f"{OWN_FOLDER}/{name}": own[name] for name in own})


def _bundled_code(box: GameBox) -> str:
    file = Path(inspect.getfile(box.engine.kind))
    return _code_in(file.parent) if file.name == "__init__.py" else file.read_text(encoding="utf-8")


def _painters_code() -> str:
    package = Path(kitgen.paint.__file__).parents[1]
    return "".join(_code_in(package / folder) for folder in ("paint", "engine", "games/common"))


@cache
def _code_in(folder: Path) -> str:
    return "".join(file.read_text(encoding="utf-8") for file in sorted(folder.rglob("*.py")))


def _art_in(views: list[View], context: Context) -> set[str]:
    asked: set[str] = set()

    def symbol(name: str) -> Drawing:
        asked.update((name, art_name(name)))
        return context.symbol(name)

    for view in views:
        paint_view(view, (), replace(context, symbol=symbol), Frame(120))
    return asked


def _art_named_in(code: str, names: Iterable[str]) -> set[str]:
    """By a name's first word, as code may put the rest together: `f"card-{number}"`."""
    words = set(re.findall(r"[^\W\d_]+", code))
    return {name for name in names if next(iter(re.findall(r"[^\W\d_]+", name)), "") in words or name.isdigit()}


def _images_of(art: dict[str, Drawing], views: list[View]) -> Images:
    grounds = {art_name(zone.board.picture) for view in views for zone in boards_in(view)}
    images = Images(for_web=True)
    for name, drawing in art.items():
        size = _BOARD_SIZE if name in grounds else _PIECE_SIZE
        images.show([drawing.fitted(0, 0, size, size)])
    return images


class _Pickler(pickle.Pickler):
    """What cannot travel as it is goes as a recipe: something to call in the browser, and its arguments."""

    def __init__(self, file: BytesIO, folder: Path, fonts: Subsets, images: Images, theme: Theme) -> None:
        super().__init__(file, protocol=5)
        self._folder, self._fonts, self._images, self._theme = folder, fonts, images, theme

    def persistent_id(self, value: object) -> tuple[Any, ...] | None:
        if isinstance(value, Path):
            return Path, value.relative_to(self._folder).as_posix()
        if isinstance(value, Where):
            return Where, Path(value.file).name, value.line
        if isinstance(value, frozenset):  # whose order would differ from one run to the next
            return frozenset, sorted(value)
        if value is SANS or value is SERIF:
            return bundled_typeface, value is SERIF
        if isinstance(value, Cut):
            return Cut, *self._fonts.of(value)
        if isinstance(value, Artwork):
            return Artwork, value.width, value.height, ReadyArt(self._address(value))
        return None

    def _address(self, art: Artwork) -> str:
        """Art that takes a piece's colour stays SVG, as that colour is not known yet."""
        if isinstance(art.file, SvgFile) and "currentColor" in art.file.markup:
            return "data:image/svg+xml," + quote(art.file.markup)
        return self._images.address(art, self._theme)
