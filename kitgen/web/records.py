"""What the site needs to know about each page and download. Builds keep these as JSON, to reuse them."""

from msgspec import Struct

SERVED = "served"


class Image(Struct, frozen=True):
    file: str  # beside the page
    width: int
    height: int


class SearchEntry(Struct, frozen=True, array_like=True):
    """One place that a search can land on."""

    anchor: str
    title: str
    text: str
    keywords: str = ""  # the terms that it defines
    readings: str = ""  # of its ruby


class GamePage(Struct, frozen=True, kw_only=True):
    """One game in one language."""

    name: str
    summary: str
    title_html: str
    goal_html: str
    players: str  # as printed
    minutes: str
    player_range: tuple[int, int | None] | None  # there may be no most
    longest: int | None  # minutes
    needs: dict[str, str]  # each one's name, by its key
    printed: list[str]  # the needs that the printed kit meets
    accent: str
    ornament: str
    themed: bool  # whether it has a theme of its own, whose files are in `theme` beside the page
    cover: Image | None
    emblem: Image | None
    entries: list[SearchEntry]
    #: If it has a table: `SERVED`, or the digest of the kitgen that a browser needs to run it.
    table: str = ""


class Pdf(Struct, frozen=True, kw_only=True):
    file: str
    paper: str
    pages: int
    sheets: int
    size: int  # bytes


class Download(Struct, frozen=True, kw_only=True):
    """One document, for each paper that it was set on."""

    kind: str  # rules-sheet, rulebook, components, anthology or common-kit
    pdfs: list[Pdf]
    preview: Image
