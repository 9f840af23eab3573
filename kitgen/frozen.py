"""The base of the values that a book holds by the hundred thousand."""

from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from msgspec import Struct, field


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, frozen=True, cache_hash=True, gc=False):
    """Like a named tuple, but five times as quick to make, and hashed only once. It cannot be indexed or unpacked.

    The garbage collector passes over it, so it must hold nothing that leads back to it.
    """

    if TYPE_CHECKING:

        def _replace(self, **changes: Any) -> Self: ...

    else:
        _replace = Struct.__replace__
