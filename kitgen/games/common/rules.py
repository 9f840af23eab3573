"""Listing the rules that a game has, or that acted in a move."""

from kitgen.engine.game import Result, Rules


def only_if(condition: object, *rules: str) -> Rules:
    return rules if condition else ()


def with_ending(rules: Rules, result: Result | None) -> Rules:
    """The rules that acted and, if the game is over, the one that ended it."""
    return (*rules, result.rule) if result else rules
