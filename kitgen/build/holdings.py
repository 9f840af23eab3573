"""What earlier builds left in the output folder, which may have come from several content folders."""

import os
from collections import Counter
from collections.abc import Container, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from kitgen.build.output import Done, OutputFolder
from kitgen.build.products import SITE, Product
from kitgen.problems import SourceError
from kitgen.resources import CONTENT
from kitgen.source.content import Collection, read_collection

_BUNDLED = "<bundled>"  # wherever kitgen is installed


class Holdings:
    """A product's home is the folder that holds its game, as seen from the output folder, so both can move together."""

    def __init__(self, folder: OutputFolder, collection: Collection, possible: Container[Product]) -> None:
        self._root, self._collection = folder.root.resolve(), collection
        self._one_game = collection.folder in collection.games.values()
        place = collection.folder.resolve()
        self.home = self._home_at(place.parent if self._one_game else place)
        earlier = {Product.named(name): done for name, done in folder.jobs.items()}
        # If one of our games was built from a place that has gone, or is not on record, the folder has moved here.
        homes = {done.home for product, done in earlier.items() if product.slug in collection.games}
        moved = {home for home in homes if not (home and self._place_of(home).is_dir())}
        earlier = {p: replace(done, home=self.home) if done.home in moved else done for p, done in earlier.items()}
        gone = {p for p, done in earlier.items() if p not in possible and p != SITE and self._answers_for(p, done)}
        thinned = {product.language for product in gone if product.slug}  # the empty one stands for them all
        gone |= {
            product
            for product, done in earlier.items()
            if product.document == "anthology" and done.home == self.home and thinned & {"", product.language}
        }
        #: All but those whose game or language has left this content folder, and the anthologies that held them.
        self.products = {product: done for product, done in earlier.items() if product not in gone}
        self.left_the_site = any(product.on_site for product in gone)

    def _answers_for(self, product: Product, done: Done) -> bool:
        return product.slug in self._collection.games or (done.home == self.home and not self._one_game)

    def site_collection(self, products: Mapping[Product, Done]) -> Collection:
        """The one that gives the site its title and families: that with the most pages, and the user's in a tie."""
        pages = Counter(done.home for product, done in products.items() if product.kind == "page")
        for home in sorted(pages, key=lambda home: (-pages[home], home == _BUNDLED, home)):
            ours = all(p.slug in self._collection.games for p, done in products.items() if p.slug and done.home == home)
            if home == self.home and ours:
                break
            with suppress(SourceError):  # a folder that this build was not asked for may have gone, or be at fault
                return self.collection_at(home)
        return self._collection

    def collection_at(self, home: str) -> Collection:
        """Raises `SourceError`."""
        return read_collection(self._place_of(home))

    def _home_at(self, place: Path) -> str:
        if place == CONTENT.resolve():
            return _BUNDLED
        return os.path.relpath(place, self._root) if place.drive == self._root.drive else str(place)

    def _place_of(self, home: str) -> Path:
        return CONTENT if home == _BUNDLED else Path(os.path.normpath(self._root / home))
