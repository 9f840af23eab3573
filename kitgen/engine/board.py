"""The column letters, for the referee."""

from kitgen.engine.boards.names import GO_COLUMNS

COLUMNS = GO_COLUMNS
