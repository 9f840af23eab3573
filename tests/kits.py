"""A bundled game's engine and kit, made once."""

from functools import cache

from kitgen.check.game import check_game
from kitgen.compose.kit import make_kit
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection


@cache
def kit_of(slug, language="en"):
    problems = []
    game = check_game(read_collection(CONTENT), slug, problems)
    assert problems == []
    return make_kit(game, language)
