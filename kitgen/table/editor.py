"""Setting up a position: by tapping the picture with a brush, and in a form for all that the picture does not show."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from itertools import chain, islice
from random import Random
from typing import Any, Literal, get_args, get_origin

import msgspec

from kitgen.engine.cards import RANK
from kitgen.engine.game import AnyGame, Impossible
from kitgen.engine.notation import CARD, tidy
from kitgen.engine.replay import random_game
from kitgen.engine.view import Piece, boards_in, standing
from kitgen.explore.case import WrittenPosition, written
from kitgen.explore.positions import KeyPath
from kitgen.paint.zones import describe_piece
from kitgen.table.messages import Editor, Field, StyledText
from kitgen.table.positions import PieceFinder, Token, at, balanced, cards_in, swapped, values_in, with_card_moved
from kitgen.table.taps import names_of
from kitgen.table.telling import Teller

MOVE, ERASE = "move", "erase"
_INVENTED, _PLAYED, _EVERY = 12, 200, 8  # positions that are made up; moves of a game, and how many between two looks


class Arranger:
    """It learns a game's pieces from positions that the engine makes. Its methods raise `Impossible`."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        boards = boards_in(game.view(game.start(), None))
        self._layout = PieceFinder(game, boards[0].board if boards else None)
        self._pieces: dict[Token, Piece | None] = {}
        self._cards: set[str] = set()
        unseen = set()
        for state in self._samples():
            position, shown = written(game, state), standing(game.view(state, None))
            self._cards |= self._cards_for(position)
            for place, token in self._layout.tokens(position):
                here = [piece for where, piece in shown if where == place]
                if boards and not here and not token.cell:
                    unseen.add(token)  # a number or a note that only looks like a place
                elif not CARD.fullmatch(token.cell) and (self._pieces.get(token) is None or len(here) == 1):
                    self._pieces[token] = _likeliest(here, token, game.seats)
        if not boards and any(token.cell or set(token.path) & set(game.seats) for token in self._pieces):
            # A picture of the game's own does not say what stands where, but pieces have owners.
            unseen = {token for token in self._pieces if not (token.cell or set(token.path) & set(game.seats))}
        self._tokens = sorted(self._pieces.keys() - unseen, key=self._order)
        self._unseen = unseen

    def _cards_for(self, position: WrittenPosition) -> set[str]:
        """Those that it has, and those that could lie in place of one of them."""
        cards = cards_in(position)
        replaced = min(cards, default="")
        for card in RANK.keys() - cards - self._cards if cards else ():
            with suppress(Impossible):
                self._loaded(swapped(position, replaced, card))
                cards.add(card)
        return cards

    def _order(self, token: Token) -> tuple[int, str]:
        piece = self._pieces[token]
        return len(self.game.seats) if piece is None or piece.seat is None else piece.seat, str(token)

    def _samples(self) -> Iterator[Any]:
        game, random = self.game, Random(0)
        yield game.start()
        yield from (step.after for step in islice(random_game(game, random), 0, _PLAYED, _EVERY))
        for _ in range(_INVENTED):
            with suppress(Impossible):
                if position := game.invent(random):
                    yield game.load(position)

    def editor(self, position: WrittenPosition, teller: Teller) -> Editor:
        brushes = [(str(index), self._label(token, teller)) for index, token in enumerate(self._tokens)]
        if self._tokens:
            brushes.append((MOVE, teller.say("table-brush-move")))
        brushes += [(ERASE, teller.say("table-brush-erase"))]
        brushes += [(card, teller.text(f"[[{card}]]")) for card in RANK if card in self._cards - {"JOKER2"}]
        return Editor(brushes, list(self._fields(position)), any(token.cell for token in self._tokens))

    def _label(self, token: Token, teller: Teller) -> StyledText:
        if piece := self._pieces[token]:
            return [(describe_piece(piece, teller.context), teller.piece(piece))]
        return [(token.cell or ".".join(map(str, token.path)), "")]

    def tapped(self, position: WrittenPosition, place: str, brush: str, lifted: str | None) -> WrittenPosition:
        """`lifted` is the place of a piece that is being moved."""
        spaces = names_of([place, lifted or ""], self.game, self._loaded(position))
        spaces = {shown: name for shown, name in spaces.items() if name.casefold() in self.game.move_notation.places}
        place, lifted = spaces.get(place, place), spaces.get(lifted or "")
        if CARD.fullmatch(brush):
            return self._first_possible(self._with_card(position, place, brush))
        if "/" in place and brush == ERASE:
            card = place.rpartition("/")[2]
            moved = (other for other in with_card_moved(position, card) if not self._shows(other, card, place))
            return self._first_possible(moved)
        changed = list(self._with_piece(position, place, brush, lifted))
        others = (other for one in changed for other in balanced(one) if other != position)
        return self._first_possible(chain(changed, others))

    def cleared(self, position: WrittenPosition) -> WrittenPosition:
        for place, token in self._placed(position):
            position = self._layout.without(position, place, token)
        return self._first_possible([position])

    def _placed(self, position: WrittenPosition, place: str | None = None) -> list[tuple[str, Token]]:
        tokens = self._layout.tokens(position)
        return [(found, token) for found, token in tokens if place in (None, found) and token not in self._unseen]

    def _with_piece(
        self, position: WrittenPosition, place: str, brush: str, lifted: str | None
    ) -> Iterator[WrittenPosition]:
        """First in place of what is there, and then on top of it."""
        layout, here = self._layout, [token for _, token in self._placed(position, place)]
        token = {str(index): token for index, token in enumerate(self._tokens)}.get(brush)
        if brush == MOVE and lifted and (there := self._placed(position, lifted)):
            token = there[-1][1]
            position = layout.without(position, lifted, token)
            here = [other for other in here if other.cell and token.cell]
        bare = position
        for other in here:
            bare = layout.without(bare, place, other)
        if brush == ERASE or (brush != MOVE and here == [token]):
            yield bare
        elif token:
            with suppress(LookupError, TypeError):
                yield layout.with_piece(bare, place, token)
                yield layout.with_piece(position, place, token)

    def _with_card(self, position: WrittenPosition, place: str, card: str) -> Iterator[WrittenPosition]:
        faces = [place.rpartition("/")[2], *(token.cell for _, token in self._placed(position, place))]
        if face := next(filter(CARD.fullmatch, faces[place.casefold() in self.game.move_notation.places :]), None):
            yield swapped(position, face, card)
        elif place.casefold() in self.game.move_notation.places:
            with suppress(LookupError, TypeError):
                yield self._layout.with_piece(next(with_card_moved(position, card)), place, Token(("board",), card))
        else:
            moved = with_card_moved(position, card)
            yield from (other for other in moved if self._shows(other, card, f"{place}/{card}"))

    def _shows(self, position: WrittenPosition, card: str, place: str) -> bool:
        try:
            return place in self.game.places_showing(self._loaded(position), card, None)
        except Impossible:
            return False

    def _first_possible(self, positions: Iterable[WrittenPosition]) -> WrittenPosition:
        first = None
        for position in positions:
            try:
                return written(self.game, self._loaded(position))
            except Impossible as error:
                first = first or error
        raise first or Impossible("")

    def _loaded(self, position: WrittenPosition) -> Any:
        try:
            return self.game.load(msgspec.convert(position, self.game.position_type, strict=False))
        except msgspec.ValidationError as error:
            raise Impossible(str(error)) from None

    def _fields(self, position: WrittenPosition) -> Iterator[Field]:
        types = {field.encode_name: field.type for field in msgspec.structs.fields(self.game.position_type)}
        listed = {name: get_args(kind) for name, kind in types.items() if get_origin(kind) is Literal}
        for path, value in _entries(position):
            name = ".".join(map(str, path))
            if isinstance(value, bool):
                yield Field(name, name, str(value).lower(), "switch")
            elif name in listed:
                yield Field(name, name, str(value), "menu", [(str(one), str(one)) for one in listed[name]])
            elif isinstance(value, str) and value in self.game.seats:
                yield Field(name, name, value, "menu", [(seat, seat) for seat in self.game.seats])
            else:
                yield Field(name, name, _typed(value), "number" if isinstance(value, int) else "text")

    def filled(self, position: WrittenPosition, fields: Mapping[str, str]) -> WrittenPosition:
        position = deepcopy(position)
        for path, value in list(_entries(position)):
            text = fields.get(".".join(map(str, path)))
            if text is not None and text != _typed(value):
                at(position, path[:-1])[path[-1]] = _read(tidy(text), value)
        return self._first_possible([position])


def _likeliest(pieces: list[Piece], token: Token, seats: tuple[str, ...]) -> Piece | None:
    """Of those on a place, the one of the seat that the token names, or else the lowest."""
    owned = [piece for piece in pieces if piece.seat is not None and seats[piece.seat] in token.path]
    return next(iter(owned or pieces), None)


def _entries(position: WrittenPosition) -> Iterator[tuple[KeyPath, Any]]:
    """What the form lists: all but the board, with each list as one entry."""
    for path, value in values_in(position):
        inside_a_list = any(isinstance(key, int) for key in path)
        if path[0] != "board" and not inside_a_list and not (isinstance(value, dict) and value):
            yield path, value


def _typed(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str | int) for item in value):
        return ", ".join(map(str, value))
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)


def _read(text: str, old: Any) -> Any:
    if text[:1] in ("[", "{"):
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            raise Impossible(f"'{text[:60]}' is not JSON") from None
    if isinstance(old, list):
        return [item.strip() for item in re.split("[,、]", text) if item.strip()]
    return text or ("" if isinstance(old, str) else {} if isinstance(old, dict) else None)
