"""The context for what belongs to no game."""

from kitgen.paint.context import Context
from kitgen.paint.symbols import Symbols
from kitgen.source.words import words_in


def plain_context(language: str) -> Context:
    """With only the interface words and the built-in symbols."""
    return Context(language, words_in(language), Symbols({}))
