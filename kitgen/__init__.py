"""Print-and-play kits from rule sources."""
