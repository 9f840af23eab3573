"""A PDF that the output folder and the site may both want."""

from collections.abc import Callable, Iterable, Iterator

from kitgen.build.flip import flip_of, with_flip_note
from kitgen.draw.page import Page
from kitgen.draw.pdf import Duplex, stream_pdf
from kitgen.paint.context import Context

SITE_DPI = 300
_PICTURE = b"/Subtype /Image"


class PdfFile:
    """Calling it gives the file in pieces, with one picture at most in each."""

    def __init__(
        self,
        pages: Callable[[], Iterable[Page]],
        title: str,
        language: str,
        duplex: Duplex | None,
        max_dpi: int | None,
        *,
        tagged: bool = False,
    ) -> None:
        self._tagged = tagged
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
        for piece in stream_pdf(self._pages(), *self._details, max_dpi, tagged=self._tagged):
            has_pictures = has_pictures or _PICTURE in piece
            if not has_pictures:
                kept.append(piece)
            yield piece
        if not has_pictures:
            self._made = b"".join(kept)


def book_file(sheets: list[Page], title: str, context: Context, max_dpi: int | None) -> PdfFile:
    """One that is for reading, and so is tagged. Raises `Fault`."""
    noted = with_flip_note(sheets, context)
    return PdfFile(lambda: noted, title, context.language, flip_of(noted), max_dpi, tagged=True)
