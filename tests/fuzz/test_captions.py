"""No caption, with whatever quotes and claims, crashes its reader."""

from functools import cache

import pytest
from msgspec.structs import replace

from kitgen.check.captions.figure import read_captions
from kitgen.check.captions.reading import Wording
from kitgen.check.game import check_game
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from kitgen.source.words import words_in
from tests.fuzz.mutate import damaged_text, fuzz

CLAIMS = """${B3 and C2 are legal} ${two are white at B3 C3} ${two are after.hands.a as 7S QS} ${7 is move B3-E3}
    ${eight is 8H} ${[[4H]] is not shown} ${D2 is moves.0.0} ${times} ${faces.C3} ${moves.count - amounts.0}
    ${Black is winner} Black plays C3 and captures 2 stones. White wins. 黒がC3に打ち、2個取ります。"""
PIECES = [claim.strip() + "}" for claim in CLAIMS.split("}")]


@pytest.mark.parametrize("slug", ["new-go", "dice-shogi", "card-army", "horse-race", "balloon-duel"])
@pytest.mark.parametrize("strict", [False, True])
def test_captions(slug, strict):
    game = checked(slug)
    wordings = [Wording(code, words_in(code, game.source.info.words)) for code in game.prose]

    def make(random):
        name = random.choice(list(game.replays))
        written = random.choice(list(game.replays[name].source.spec.caption.values()))
        return name, damaged_text(random.choice((written, random.choice(PIECES))), random)

    def read(given):
        replayed = game.replays[given[0]]
        figure = replayed.source._replace(spec=replace(replayed.source.spec, caption=given[1]))
        read_captions(figure, replayed, wordings, game.values, strict=strict)

    assert fuzz(60, make, read)


@cache
def checked(slug):
    return check_game(read_collection(CONTENT), slug, [])
