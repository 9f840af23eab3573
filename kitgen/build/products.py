"""The products of a build. Each is cached, replaced or retired whole, and leaves the others alone."""

from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from kitgen.build.options import Options

#: Each kind of product, with the values of `--only` that ask for it.
GAME_KINDS = {
    "rules-sheet": {"rules-sheet"},
    "rulebook": {"rulebook"},
    "components": {"components"},
    "figures": {"figures"},
    "page": {"site"},
    "downloads": {"site"},
}
COLLECTION_KINDS = {
    "anthology": {"anthology", "rulebook"},
    "anthology-download": {"site"},
    "common-kit": {"components"},
    "common-kit-download": {"site"},
}


class Product(NamedTuple):
    kind: str
    slug: str = ""  # empty if it belongs to the whole collection
    language: str = ""

    @classmethod
    def named(cls, name: str) -> "Product":
        return cls(*name.split("/", 2))

    @property
    def name(self) -> str:
        return f"{self.kind}/{self.slug}/{self.language}"

    @property
    def document(self) -> str:
        return self.kind.removesuffix("-download")

    @property
    def on_site(self) -> bool:
        return "site" in (GAME_KINDS | COLLECTION_KINDS).get(self.kind, ())

    @property
    def site_folder(self) -> str:
        return "/".join(filter(None, ("site", self.language, self.slug)))

    @property
    def body_path(self) -> str:
        """Where a page waits for the site's frame."""
        return f".kitgen/pages/{self.language}/{self.slug}.html"


SITE = Product("site")


def check_of(slug: str) -> Product:
    """That the game passed its check. This product has no files."""
    return Product("check", slug)


def possible_products(languages: Mapping[str, list[str]]) -> Iterator[Product]:
    """All that can be made of games that have these languages, but the site's frame. The slowest come first."""
    spoken = [language for own in languages.values() for language in own]
    shared = [language for language in dict.fromkeys(spoken) if spoken.count(language) > 1]
    yield from (Product(kind, "", language) for kind in COLLECTION_KINDS for language in shared)
    for slug, own in languages.items():
        yield check_of(slug)
        yield from (Product(kind, slug, language) for language in own for kind in GAME_KINDS)


def is_wanted(product: Product, slugs: Container[str], options: Options) -> bool:
    """`slugs` has the empty one if the whole collection is wanted."""
    if product.slug not in slugs or product.kind == "check":
        return product.slug in slugs
    asked_by = (GAME_KINDS | COLLECTION_KINDS)[product.kind]
    return bool(options.languages_of([product.language])) and not asked_by.isdisjoint(options.only)
