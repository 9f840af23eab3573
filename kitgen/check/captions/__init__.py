"""Checking the places, cards, numbers and players that a caption names."""
