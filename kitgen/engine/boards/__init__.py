"""A board is spaces, edges and an optional picture. Figures, the printed part and the site all draw that one value."""

from kitgen.engine.boards.board import Board, Space, Terrain
from kitgen.engine.boards.generators import hexes, lines, pictured, points, squares, track
from kitgen.engine.boards.names import plain_name

__all__ = ["Board", "Space", "Terrain", "hexes", "lines", "pictured", "plain_name", "points", "squares", "track"]
