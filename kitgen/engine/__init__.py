"""The game protocol, and the helpers that games share. Knows nothing of files, drawing or any one game."""
