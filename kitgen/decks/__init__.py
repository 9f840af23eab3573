"""Decks: a table's rows, drawn through a layout as the sides of cards. Knows nothing of parts or sheets."""
