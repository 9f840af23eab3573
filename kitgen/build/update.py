"""One update of the output folder: what is kept, what is made afresh, and the site's frame round both."""

from collections.abc import Container, Iterable, Mapping, Sequence

from msgspec.structs import replace

from kitgen.build.fingerprint import Keys, frame_key
from kitgen.build.frame import can_frame, frame_site
from kitgen.build.holdings import Holdings
from kitgen.build.options import Options
from kitgen.build.output import Done, OutputFolder
from kitgen.build.products import SITE, Product
from kitgen.languages import borrowed
from kitgen.source.content import Collection


class Update:
    def __init__(self, folder: OutputFolder, collection: Collection, possible: Sequence[Product], options: Options):
        self._folder, self._collection, self._options = folder, collection, options
        self.holdings = Holdings(folder, collection, set(possible))
        self._keys = Keys(collection, options, folder.root)
        self._fresh: dict[Product, Done] = {}
        #: All that the folder will hold. What is taken out of here is removed from it.
        self.products = self.holdings.products

    def is_outdated(self, product: Product) -> bool:
        """Whether the product is missing, or was made from other sources than today's."""
        key = self._keys.of(product)  # taken now in any case, before the product is made
        return product not in self.products or self.products[product].key != key

    def to_make(self, wanted: Iterable[Product]) -> list[Product]:
        needed = []
        for product in wanted:
            if self.is_outdated(product) or not self._folder.is_untouched(self.products[product]):
                needed.append(product)
            else:  # a copy of a game makes the same files, and is now their source
                self.products[product] = replace(self.products[product], home=self.holdings.home)
        return needed

    def damaged(self, among: Iterable[Product]) -> list[Product]:
        """Those that the site cannot show as they are."""
        held = ((product, self.products[product]) for product in among if product.on_site)
        return [product for product, done in held if not (self._folder.is_whole(done) and can_frame(done))]

    def add(self, made: Mapping[Product, Done]) -> None:
        keys_now = Keys(self._collection, self._options, self._folder.root)
        for product, done in made.items():
            key = self._keys.of(product)
            done.key = key if keys_now.of(product) == key else ""  # a file was saved during the build
        self.adopt(made, self.holdings.home)

    def adopt(self, made: Mapping[Product, Done], home: str) -> None:
        for done in made.values():
            done.home = home
        self._fresh |= made
        self.products |= made

    def frame(self, only: Container[str] | None = None) -> None:
        """With `only`, a site that is there already has those games' pages framed afresh, and nothing else."""
        on_site = {product: done for product, done in self.products.items() if product.on_site}
        collection = self.holdings.site_collection(on_site)
        places = {slug: place for place, slug in enumerate(collection.games)}
        order = sorted(on_site, key=lambda p: (places.get(p.slug, len(places)), p.slug, p.language, p.kind))
        shown = {product: on_site[product] for product in order}
        earlier = self.products.get(SITE)
        if only is not None and earlier and earlier.files and self._folder.is_whole(earlier):
            frame = self._fresh[SITE] = frame_site(collection, shown, self._folder.stage, only)
            self.products[SITE] = Done(files=earlier.files | frame.files)  # with no key, it stays out of date
            return
        key = frame_key(collection, shown)
        if earlier and earlier.key == key and self._folder.is_untouched(earlier):
            return
        borrowed.clear()
        frame = self._fresh[SITE] = frame_site(collection, shown, self._folder.stage, None)
        self.products[SITE] = replace(frame, key=key, report={"borrowed": sorted(borrowed)})

    def publish(self) -> None:
        """Raises `SourceError` or `OSError`, with nothing changed."""
        self._folder.publish({product.name: done for product, done in self.products.items()}, self._fresh.values())
