"""All that the site holds, arranged for the theme's templates."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from kitgen.compose.theme import collection_theme
from kitgen.draw.theme import Theme
from kitgen.languages import decimal, lineage
from kitgen.paint.context import Context
from kitgen.paint.symbols import Symbols
from kitgen.source.content import Collection
from kitgen.source.formats import Text
from kitgen.source.words import texts_in, words_in
from kitgen.spans import Spans, parse, plain
from kitgen.web.inline import spans_html
from kitgen.web.records import Download, GamePage

_TIMES = (15, 30, 45, 60, 90, 120)  # minutes
_MOST_PLAYERS = 10  # that the filter offers
_SCRIPT_WORDS = """found more-found nothing-found not-loaded showing next previous step-through overview
    tap tap-more which illegal refused taken-back try-again restart"""
#: Whoever has the first of these has the second.
_INCLUDES = {"go-set": "stones"}


class Listed(NamedTuple):
    """A game in one language."""

    slug: str
    language: str
    page: GamePage
    body: str
    downloads: list[Download]

    @property
    def folder(self) -> str:
        """As an address, from the site's root."""
        return f"{self.language}/{quote(self.slug)}/"


class Look(NamedTuple):
    folder: str  # of the theme's files, as an address from the site's root
    accent: str
    ornament: str


class FamilyShelf(NamedTuple):
    """A family of games. Those of no family are on a shelf with no name."""

    name: Markup
    about: Markup
    accent: str
    games: list[Listed]


@dataclass(frozen=True)
class Catalogue:
    collection: Collection
    games: list[Listed]  # in the collection's order
    downloads: Mapping[str, list[Download]]  # those of the whole collection, by language

    @cached_property
    def theme(self) -> Theme:
        """That of the home pages, and of each game that has none of its own."""
        return collection_theme(self.collection)

    @property
    def languages(self) -> list[str]:
        """The first is that of the site's front page."""
        return sorted({game.language for game in self.games}, key=lambda language: (language != "en", language))


class Localised:
    """The catalogue for the readers of one language. A game that lacks it is listed in a language that it has."""

    def __init__(self, catalogue: Catalogue, language: str) -> None:
        self.language, self.languages = language, catalogue.languages
        self.downloads = catalogue.downloads.get(language, [])
        self._collection = catalogue.collection
        info = self._collection.info
        self._context = Context(language, words_in(language, info.words), Symbols({}))
        self._versions: dict[str, dict[str, Listed]] = {}
        for game in catalogue.games:
            self._versions.setdefault(game.slug, {})[game.language] = game
        self.games = [
            next(versions[code] for code in (language, *self.languages) if code in versions)
            for versions in self._versions.values()
        ]
        title = self._spans(info.title)
        self.name = plain(title) or (self.games[0].page.name if len(self.games) == 1 else self.say("anthology"))
        self.title = spans_html(title) or self.name
        self.summary = plain(self._spans(info.tagline))
        self.tagline = spans_html(self._spans(info.tagline))
        self.credit = spans_html(self._spans(info.credit))
        self.accent = self.games[0].page.accent if len(self.games) == 1 else catalogue.theme.accent
        self._ornament = catalogue.theme.ornament
        self._shelves = self._shelved()
        self.shelves = list(self._shelves.values())

    def say(self, key: str, *values: object) -> str:
        return plain(parse(self._context.word(key, *values)))

    def look(self, game: Listed | None) -> Look:
        """Of a game's page, or of the home page, which in a site of one game is as that game's."""
        game = game or (self.games[0] if len(self.games) == 1 else None)
        if game is None:
            return Look("assets/", self.accent, self._ornament)
        return Look(f"{game.folder}theme/" if game.page.themed else "assets/", game.page.accent, game.page.ornament)

    def count(self, noun: str, number: int) -> str:
        return self.say(f"site-{noun}" if number == 1 else f"site-{noun}s", number)

    def number(self, text: str) -> str:
        return decimal(text, self.language)

    def language_name(self, language: str) -> str:
        """Its own name, with the rest of its tag if the site has two that would be called alike: "Deutsch (AT)"."""
        name = self._bare_name(language)
        shared = any(self._bare_name(other) == name for other in self.languages if other != language)
        region = language.partition("-")[2].upper()
        return f"{name} ({region})" if shared and region else name

    def _bare_name(self, language: str) -> str:
        key = f"language-{language}"
        own = texts_in(language, self._collection.info.words)
        names = (own.get(key), *(self._context.words.get(f"language-{tag}") for tag in lineage(language)))
        return next(filter(None, names), language.upper())

    def script_words(self) -> dict[str, str]:
        return {key: self.say(key) for key in (f"site-{name}" for name in _SCRIPT_WORDS.split())}

    def words_starting(self, start: str) -> dict[str, str]:
        return {key.removeprefix(start): self.say(key) for key in self._context.words if key.startswith(start)}

    def has(self, game: Listed, language: str) -> bool:
        return language in self._versions[game.slug]

    def address_in(self, language: str, game: Listed | None, *, table: bool = False) -> str:
        """Where the language switch leads: the same game, or else the home page."""
        version = self._versions[game.slug].get(language) if game else None
        page = "play" if table and version and version.page.table else "index"
        return f"{version.folder if version else language + '/'}{page}.html"

    def siblings(self, game: Listed) -> list[Listed]:
        """The next few games of its family."""
        games = self._shelves[self._family(game)].games
        index = games.index(game)
        return [*games[index + 1 :], *games[:index]][:6]

    def player_choices(self) -> range:
        counts = [count for game in self.games for count in game.page.player_range or () if count]
        return range(min(counts), min(max(counts), _MOST_PLAYERS) + 1) if counts else range(0)

    def time_choices(self) -> list[int]:
        """The limits that each let in more games than the last."""
        lengths = {game.page.longest for game in self.games if game.page.longest}
        return sorted({next((limit for limit in _TIMES if length <= limit), length) for length in lengths})

    def need_choices(self) -> list[tuple[str, str, str]]:
        """Each need's key, its name, and another need that it meets."""
        foreign_first = sorted(self.games, key=lambda game: game.language == self.language)
        names = {key: name for game in (*self.games, *foreign_first) for key, name in game.page.needs.items()}
        if any(game.page.printed for game in self.games):
            names = {"printed-kit": self.say("need-printed-kit")} | names
        return [(key, name, _INCLUDES.get(key, "")) for key, name in names.items()]

    def _family(self, game: Listed) -> str:
        family = self._collection.family_of(game.slug)
        return family[0] if family else ""

    def _shelved(self) -> dict[str, FamilyShelf]:
        shelves: dict[str, FamilyShelf] = {}
        for game in self.games:
            key = self._family(game)
            if key not in shelves:
                family = self._collection.info.families.get(key)
                name, about = (family.name, family.about) if family else ("", "")
                accent = (family and family.accent) or self.accent
                shelves[key] = FamilyShelf(spans_html(self._spans(name)), spans_html(self._spans(about)), accent, [])
            shelves[key].games.append(game)
        return shelves

    def _spans(self, text: Text) -> Spans:
        """One game in a further language does not oblige anyone to translate the whole collection's texts."""
        return parse(text if isinstance(text, str) else text.get(self.language, next(iter(text.values()), "")))
