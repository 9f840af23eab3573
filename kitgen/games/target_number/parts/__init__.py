"""This game's own kinds of part."""
