"""A zone for games that are played on a floor, a table top or a street."""
