"""A game so far, and the link that holds it. Anyone may have written a link."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from kitgen.engine.replay import MAX_MOVE_LENGTH
from kitgen.problems import Fault

MAX_MOVES = 5000
MAX_LINK = 100_000  # characters
MAX_UNPACKED = 500_000  # bytes

Player: TypeAlias = Literal["person", "easy", "middle", "strong"]
Players = Annotated[tuple[Player, ...], Meta(max_length=100)]
Seed = Annotated[int, Meta(ge=0, lt=2**32)]
_Move = Annotated[str, Meta(max_length=MAX_MOVE_LENGTH)]


class Match(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    edition: str
    players: Players  # by seat
    seed: Seed = 0  # of the rolls and deals to come, so that taking a move back does not change them
    settings: dict[str, Any] = {}
    position: dict[str, Any] | None = None
    moves: Annotated[tuple[_Move, ...], Meta(max_length=MAX_MOVES)] = ()
    #: An author's table: every hand shows, and the rolls and deals may be chosen.
    open: bool = False
    chosen_chance: bool = False


def link_of(match: Match) -> str:
    """Packed, so that the address bar shows nobody's cards."""
    return urlsafe_b64encode(zlib.compress(msgspec.json.encode(match))).decode().rstrip("=")


def match_in(link: str) -> Match:
    """Raises `Fault`."""
    if len(link) > MAX_LINK:
        raise Fault("limit", f"a link has at most {MAX_LINK} characters")
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(urlsafe_b64decode(link + "=="), MAX_UNPACKED)
        if not unpacker.eof:
            raise Fault("link", "the link is cut short, or holds too much")
        return msgspec.json.decode(text, type=Match)
    except (ValueError, RecursionError, zlib.error) as error:
        raise Fault("link", f"the link is damaged: {str(error)[:200]}") from None
