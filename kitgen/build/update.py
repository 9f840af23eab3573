"""One update of the output folder: what is kept, what is made afresh, and the site's frame round both."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from kitgen.build.fingerprint import Keys, frame_key
from kitgen.build.frame import can_frame, frame_site
from kitgen.build.holdings import Holdings
from kitgen.build.options import Options
from kitgen.build.output import Done, OutputFolder
from kitgen.build.pieces import SITE, Piece
from kitgen.source.content import Collection


class Update:
    def __init__(self, folder: OutputFolder, collection: Collection, possible: Sequence[Piece], options: Options):
        self._folder, self._collection, self._options = folder, collection, options
        self.holdings = Holdings(folder, collection, set(possible))
        self._keys = Keys(collection, options, folder.root)
        self._fresh: dict[Piece, Done] = {}
        #: All that the folder will hold. What is taken out of here is removed from it.
        self.pieces = self.holdings.pieces

    def is_outdated(self, piece: Piece) -> bool:
        """Whether the piece is missing, or was made from other sources than today's."""
        key = self._keys.of(piece)  # taken now in any case, before the piece is made
        return piece not in self.pieces or self.pieces[piece].key != key

    def to_make(self, wanted: Iterable[Piece]) -> list[Piece]:
        needed = []
        for piece in wanted:
            if self.is_outdated(piece) or not self._folder.is_untouched(self.pieces[piece]):
                needed.append(piece)
            else:  # a copy of a game makes the same files, and is now their source
                self.pieces[piece] = replace(self.pieces[piece], home=self.holdings.home)
        return needed

    def damaged(self, among: Iterable[Piece]) -> list[Piece]:
        """Those that the site cannot show as they are."""
        held = ((piece, self.pieces[piece]) for piece in among if piece.on_site)
        return [piece for piece, done in held if not (self._folder.is_whole(done) and can_frame(done))]

    def add(self, made: Mapping[Piece, Done]) -> None:
        keys_now = Keys(self._collection, self._options, self._folder.root)
        for piece, done in made.items():
            key = self._keys.of(piece)
            done.key = key if keys_now.of(piece) == key else ""  # a file was saved during the build
        self.adopt(made, self.holdings.home)

    def adopt(self, made: Mapping[Piece, Done], home: str) -> None:
        for done in made.values():
            done.home = home
        self._fresh |= made
        self.pieces |= made

    def frame(self) -> None:
        on_site = {piece: done for piece, done in self.pieces.items() if piece.on_site}
        collection = self.holdings.site_collection(on_site)
        places = {slug: place for place, slug in enumerate(collection.games)}
        order = sorted(on_site, key=lambda p: (places.get(p.slug, len(places)), p.slug, p.language, p.kind))
        shown = {piece: on_site[piece] for piece in order}
        key = frame_key(collection, shown)
        earlier = self.pieces.get(SITE)
        if not (earlier and earlier.key == key and self._folder.is_untouched(earlier)):
            self.pieces[SITE] = self._fresh[SITE] = frame_site(collection, shown, self._folder.stage)
            self.pieces[SITE].key = key

    def publish(self) -> None:
        """Raises `SourceError` or `OSError`, with nothing changed."""
        self._folder.publish({piece.name: done for piece, done in self.pieces.items()}, self._fresh.values())
