"""Painters: pictures of pieces, zones and marks, drawn from a view without knowing the game."""
