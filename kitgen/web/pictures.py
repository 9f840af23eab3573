"""A page's pictures. They are written into it while it has room, and after that are files that load on scrolling."""

import re
from hashlib import sha256
from typing import NamedTuple

from markupsafe import Markup

from kitgen.draw.shapes import IDENTITY, Drawing, Stamp
from kitgen.draw.svg import Sprites, write_svg
from kitgen.draw.theme import Theme
from kitgen.draw.thumbnails import drawing_thumbnail
from kitgen.web.records import Image

_PIXELS = 4.6  # to the millimetre, where there is room
_SYMBOL_HEIGHT = 8  # millimetres at most, in a heading
_SLOT = re.compile(r"<picture-slot (\d+)>")  # a user's `<` is escaped, so only `place` can write this
_FILE_TAG = 110  # about how many bytes it takes to name a picture's file


class _Placed(NamedTuple):
    drawing: Drawing
    label: str
    kind: str

    @property
    def scale(self) -> float:
        """How large it is shown."""
        return _SYMBOL_HEIGHT / self.drawing.height if self.kind == "symbol" else 1


class Pictures:
    def __init__(self, theme: Theme) -> None:
        self._files: dict[str, bytes] = {}
        self._theme = theme
        self._sprites = Sprites(theme)
        self._placed: list[_Placed] = []
        self._unsent = ""  # definitions that are not in the page

    @property
    def files(self) -> dict[str, bytes]:
        return self._files | self._sprites.images.files()

    def file(self, drawing: Drawing, name: str = "") -> Image:
        return Image(self._keep(write_svg(drawing, self._theme, for_web=True).encode(), name, "svg"), *_size(drawing))

    def small(self, drawing: Drawing) -> Markup:
        """In pixels: as outlines, a thumbnail of a whole deck would outweigh the page."""
        webp, width, height = drawing_thumbnail(drawing, self._theme)
        return _img(Image(self._keep(webp, "", "webp"), width, height), "", "")

    def _keep(self, data: bytes, name: str, suffix: str) -> str:
        name = f"{name or 'pictures/' + sha256(data).hexdigest()[:12]}.{suffix}"
        self._files[name] = data
        return name

    def place(self, drawing: Drawing, label: str = "", kind: str = "") -> Markup:
        """A slot that `fill` puts the picture in. With no label, screen readers pass over it."""
        self._placed.append(_Placed(drawing, label, kind))
        return Markup(f"<picture-slot {len(self._placed) - 1}>")

    def symbol(self, drawing: Drawing, label: str) -> Markup:
        """A slot for a picture in a line of text. It is stored once, however often it appears."""
        return self.place(drawing._replace(shapes=(Stamp(drawing, IDENTITY),)), label, "symbol")

    def fill(self, html: str, budget: int) -> str:
        """The page with its pictures, in no more than `budget` bytes unless its words alone need more."""
        room = budget - len(html.encode()) - sum(len(placed.label.encode()) + _FILE_TAG for placed in self._placed)
        definitions = []

        def picture(slot: re.Match[str]) -> str:
            nonlocal room
            placed = self._placed[int(slot[1])]
            if room > 0:
                shapes, fresh = self._sprites.markup(placed.drawing, placed.scale)
                room -= len(shapes) + len(fresh)
                if room > 0:
                    definitions.append(fresh)
                    return _svg(placed, shapes)
                self._unsent += fresh
            return _img(self.file(placed.drawing.scaled(placed.scale)), placed.label, placed.kind)

        html = _SLOT.sub(picture, html)
        return html + _sprite_sheet("".join(definitions))

    def later(self, html: str) -> str:
        """HTML with its pictures, for a script to add to the filled page. It needs `later_definitions` there first."""

        def picture(slot: re.Match[str]) -> str:
            placed = self._placed[int(slot[1])]
            shapes, fresh = self._sprites.markup(placed.drawing, placed.scale)
            self._unsent += fresh
            return _svg(placed, shapes)

        return _SLOT.sub(picture, str(html))

    def later_definitions(self) -> str:
        return _sprite_sheet(self._unsent)


class UnwrittenPictures(Pictures):
    """For a page that is only tried, and has no use for its pictures once they are painted."""

    def file(self, drawing: Drawing, name: str = "") -> Image:
        return Image("", *_size(drawing))

    def small(self, drawing: Drawing) -> Markup:
        return Markup()

    def place(self, drawing: Drawing, label: str = "", kind: str = "") -> Markup:
        return Markup("{}").format(label)


def _size(drawing: Drawing) -> tuple[int, int]:
    return max(1, round(drawing.width * _PIXELS)), max(1, round(drawing.height * _PIXELS))


def _img(image: Image, label: str, kind: str) -> Markup:
    tag = Markup('<img class="{}" src="{}" width="{}" height="{}" alt="{}" loading="lazy">')
    return tag.format(kind, image.file, image.width, image.height, label)


def _svg(placed: _Placed, shapes: str) -> str:
    drawing, label, kind = placed
    width, height = _size(drawing)
    named = Markup('role="img" aria-label="{}"').format(label) if label else 'aria-hidden="true"'
    box = f'viewBox="0 0 {round(drawing.width, 1):g} {round(drawing.height, 1):g}" width="{width}" height="{height}"'
    classed = f' class="{kind}"' if kind else ""
    return f"<svg{classed} {box} {named}>{shapes}</svg>"


def _sprite_sheet(definitions: str) -> str:
    return f'<svg class="sprites" aria-hidden="true"><defs>{definitions}</defs></svg>'
