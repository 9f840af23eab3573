"""What the boards of a view hold."""

from kitgen.engine.view import Grid, LineBoard, Piece, View, flatten


def standing(view: View) -> list[tuple[str, Piece]]:
    """Each piece that stands on a board, with its place."""
    return [entry for zone in flatten(view) if isinstance(zone, Grid | LineBoard) for entry in zone.pieces]


def board_places(view: View) -> list[str]:
    """The name of every space of every board."""
    from kitgen.engine.board import point_name

    names = []
    for zone in flatten(view):
        if isinstance(zone, Grid):
            names += [point_name(column, row) for row in range(zone.height) for column in range(zone.width)]
        elif isinstance(zone, LineBoard):
            names += [point for line in zone.lines for point in line]
    return names
