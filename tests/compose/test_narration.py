import re
from functools import cache
from itertools import islice
from random import Random

import pytest

from kitgen.check.game import check_game
from kitgen.compose.kit import context_of
from kitgen.compose.narration import Narrator
from kitgen.compose.phrases import Phrases
from kitgen.engine.game import Result
from kitgen.engine.replay import play, random_game
from kitgen.engine.setup import variants
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from kitgen.spans import plain
from tests.content import GameFolder

COLLECTION = read_collection(CONTENT)
#: Moves that are made openly, though the next picture may not show how.
OPEN = {"card-dungeon": {"attack"}, "fugitive": {"offer", "round"}, "card-army": {"attack", "defend"}}


@cache
def checked(slug):
    return check_game(COLLECTION, slug, [])


def games_of(slug):
    return list(variants(checked(slug).engine.kind))


@cache
def played(slug):
    games = games_of(slug)
    games = [game for game in games if len(game.seats) <= 4 or game is games[0]]
    return [(game, step) for seed, game in enumerate(games) for step in islice(random_game(game, Random(seed)), 150)]


def narrator_of(slug, language, game=None, viewer=None):
    game = game or checked(slug).engine.game()
    return Narrator(game, context_of(checked(slug).source, language, game.seats), viewer)


@pytest.mark.parametrize("slug", COLLECTION.games)
def test_every_move_of_random_play_and_of_the_figures_has_words(slug):
    moves = {step.read() for _, step in played(slug)}
    for replayed in checked(slug).replays.values():
        refused = replayed.source.spec.refused
        moves |= {step.read() for step in replayed.steps}
        moves |= {replayed.game.move_notation.parse(refused.move)} if refused else set()
    for language in ("en", "ja"):
        context, notation = narrator_of(slug, language).context, games_of(slug)[-1].move_notation
        phrases = Phrases(context, notation)
        for move in moves:
            phrase = phrases.of(move, "P")
            assert phrase, move
            told = plain(context.rich(phrase.told + phrase.named))
            assert not re.search("[<|>{}]", told), told
            assert language == "en" or not re.search("[a-z]{2}", re.sub("[cm]m|「.*?」", "", told)), told


@pytest.mark.parametrize("slug", [slug for slug in COLLECTION.games if any(game.hidden for game in games_of(slug))])
def test_moves_that_a_viewer_cannot_tell_apart_are_told_alike(slug):
    figures = [(r.game, step) for r in checked(slug).replays.values() if r.viewer is not None for step in r.steps]
    random, compared = Random(0), 0
    steps = [(game, step) for game, step in played(slug) if game.hidden]
    secret = [(game, step) for game, step in steps if any(pick.slot.secret for pick in step.read().picks)]
    for game, step in figures + secret[:10] + random.sample(steps, min(60, len(steps))):
        verb, mover = step.move.split()[0], game.turn(step.before)
        others = [move for move in game.moves(step.before) if move.split()[0] == verb and move != step.move]
        others = [play(game, step.before, move) for move in random.sample(others, min(4, len(others)))]
        for viewer in range(len(game.seats)):
            if viewer != mover.seat and verb not in OPEN.get(slug, ()):
                narrator, view = narrator_of(slug, "en", game, viewer), game.view(step.after, viewer)
                for other in others:
                    if game.view(other.after, viewer) == view:
                        compared += 1
                        assert narrator.moves([other]) == narrator.moves([step])
    assert compared


def test_a_move_is_told_offered_and_refused():
    game = checked("launchers").engine.game()
    step = play(game, game.start(), "load")
    english, japanese = narrator_of("launchers", "en"), narrator_of("launchers", "ja")
    assert english.moves([step]) == "Black loads a round."
    assert japanese.moves([step]) == "黒が弾を補充します。"
    assert english.label(step.before, "B5:flame-E") == "Throw flame from B5, to the right"
    assert japanese.label(step.before, "load") == "弾を補充する"
    assert english.disallowed(step.before, "load") == "Black cannot load a round."
    assert english.label(step.before, "dance") == "dance"


def test_players_own_words_are_not_markup():
    narrator = narrator_of("story-universe", "en")
    step = play(narrator.game, narrator.game.start(), "post a place [[moon]] **x**")
    assert [(span.symbol, span.bold) for span in narrator.context.rich(narrator.moves([step]))] == [("", False)]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('"go {pont}": x', "no slot 'pont'"),
        ('"go {point}": "{card}"', "has no slot 'card'"),
        ('"{point}-{point}": x', "call the second {point2}"),
        ('"{rest}": x', "comes last"),
        ('"{text} {text2} {text3}": x', "at most"),
    ],
)
def test_a_faulty_pattern_is_reported_at_its_line(tmp_path, entry, message):
    game = GameFolder(tmp_path, "cross-pincer")
    game.edit("game.yaml", "\nmoves:\n", f"\nmoves:\n  {entry}\n")
    line = game.read("game.yaml").splitlines().index(f"  {entry}") + 1
    result = game.build("--only", "site")
    assert result.exit_code == 1
    assert f"game.yaml:{line}" in result.output
    assert message in " ".join(result.output.split())


def test_words_can_suit_the_sentences_to_a_plural_name(tmp_path):
    folder = GameFolder(tmp_path)
    words = '  black: Hounds\n  told-win: "Victory for {0}."\n  told-point: "{player} <played|play> {point}"\n'
    folder.edit("game.yaml", "words:\n", f"words:\n{words}")
    checked = check_game(read_collection(folder.content), folder.slug, [])
    game = checked.engine.game()
    narrator = Narrator(game, context_of(checked.source, "en", game.seats))
    assert narrator.moves([play(game, game.start(), "C3")]) == "Hounds played C3."
    assert narrator.result(Result((0,), "score")) == "Victory for Hounds."
