"""Listing the rules that a game has, or that acted in a move."""

from kitgen.engine.game import Rules


def only_if(condition: object, *rules: str) -> Rules:
    return rules if condition else ()
