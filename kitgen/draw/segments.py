"""What the outlines of both glyphs and shapes are made of."""

from typing import TypeAlias

Segment: TypeAlias = tuple[str, tuple[float, ...]]  # M, L, C or Z, with absolute coordinates
