"""Using an engine to explore its game: examples, puzzles, game records and playtests. Knows no game."""
