"""A PDF that the output folder and the site may both want."""

from collections.abc import Callable, Iterable, Iterator

from kitgen.draw.page import Page
from kitgen.draw.pdf import Duplex, stream_pdf

SITE_DPI = 300
_PICTURE = b"/Subtype /Image"


class PdfFile:
    """Calling it gives the file in pieces, with one picture at most in each."""

    def __init__(
        self, pages: Callable[[], Iterable[Page]], title: str, language: str, duplex: Duplex | None, max_dpi: int | None
    ) -> None:
        self._pages, self._details, self._max_dpi = pages, (title, language, duplex), max_dpi
        self._made: bytes | None = None  # if it has no pictures, and so is the same at any resolution

    def __call__(self) -> Iterator[bytes]:
        return self._pieces(self._max_dpi)

    def for_site(self) -> bytes:
        return b"".join(self._pieces(self._max_dpi or SITE_DPI))

    def _pieces(self, max_dpi: int | None) -> Iterator[bytes]:
        if self._made:
            yield self._made
            return
        kept, has_pictures = [], False
        for piece in stream_pdf(self._pages(), *self._details, max_dpi):
            has_pictures = has_pictures or _PICTURE in piece
            if not has_pictures:
                kept.append(piece)
            yield piece
        if not has_pictures:
            self._made = b"".join(kept)
