"""Playing through the one function, as the page does."""

import json
import shlex
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from kitgen.check.game import check_game
from kitgen.engine.events import faces_in
from kitgen.engine.game import Actor
from kitgen.engine.notation import CARD
from kitgen.engine.replay import random_game
from kitgen.explore.case import written
from kitgen.resources import CONTENT
from kitgen.source.content import read_collection
from kitgen.table.answer import TableHost
from kitgen.table.boxing import box_of, has_table
from kitgen.table.match import Match, link_of, match_in
from kitgen.table.telling import Teller
from tests.content import kitgen
from tests.table.seat import OWN, PLAYED, Page, checked, table_of, words


def test_the_games_that_are_played_at_a_screen_have_tables():
    assert [slug for slug in read_collection(CONTENT).games if has_table(checked(slug))] == sorted(
        PLAYED, key=list(read_collection(CONTENT).games).index
    )


@pytest.mark.parametrize("slug", PLAYED + OWN)
def test_whatever_is_offered_can_be_tapped_in_each_language(slug):
    for language in table_of(slug).box.booklets:
        page, random = Page(slug, language).begin("person", "person", "easy"), Random(language)
        for _ in range(30):
            if page.shown["stage"] != "over":
                page.tap_anything(random)
        assert len(page.moves) > 3
        assert all(words(line["text"]) for line in page.shown["log"])


@pytest.mark.parametrize("slug", PLAYED + OWN)
def test_every_figure_can_be_played_on(slug):
    for name, replayed in checked(slug).replays.items():
        page = Page(slug).tap("figure", name)
        moves = [step.move for step in (*replayed.setup, *replayed.question().steps)]
        if not replayed.game.result(replayed.question().end) and slug != "horse-race":  # whose last bet ends it
            assert page.moves[: len(moves)] == moves
        # Only the luck of the draw, or a figure of nothing but an ending, leaves nobody anything to choose.
        assert page.shown["stage"] == "person" or page.moves != moves or page.shown["chance"] or not moves, name


def test_the_reader_is_seated_where_there_is_something_to_choose():
    shown = Page("horse-race").begin().shown
    assert (shown["stage"], [seat["player"] for seat in shown["seats"]]) == ("person", ["middle", "person", "middle"])


def test_a_figure_can_be_left_at_any_step():
    name, replayed = next(item for item in checked("new-go").replays.items() if len(item[1].steps) > 2)
    assert Page("new-go").tap("figure", name, count=1).moves[-1] == replayed.steps[0].move


def test_a_move_is_put_together_and_shown_half_made():
    page = Page("cross-pincer").begin("person", "person")
    start = page.targets()[0]
    page.places(start)
    assert (page.moves, page.targets("entered")) == ([], [start])
    assert words(page.shown["begun"]) == f"Slide from {start} to\u00a0…"
    end = page.targets()[0]
    assert page.places(end).moves == [f"{start}-{end}"]
    [line] = page.shown["log"]
    assert words(line["text"]) == f"Black slides from {start} to {end}."
    assert [rule["id"] for rule in line["rules"]]


def test_another_piece_starts_afresh_and_the_same_one_lets_go():
    page = Page("cross-pincer").begin("person", "person")
    first, second = page.targets()[:2]
    assert page.places(first, second).shown["entered"] == [second]
    assert page.places(second).shown["entered"] == []


def test_an_illegal_tap_quotes_its_rule_and_keeps_what_was_entered():
    page = Page("cross-pincer").begin("person", "person")
    start = page.targets()[0]
    page.places(start, "D4")
    [rule] = page.note["line"]["rules"]
    assert page.note["move"] == f"{start}-D4"
    assert page.shown["entered"] == [start]
    written = (CONTENT / "cross-pincer" / "rules.en.md").read_text(encoding="utf-8").replace("*", "")
    section = " ".join(written.partition(f"{{#{rule['id']}")[2].partition("\n#")[0].split())
    assert words(page.note["quote"][0])[:25] in section


@pytest.mark.parametrize("slug", ["new-go", "worlds-edge", "dice-shogi", "card-dungeon", "target-number", *OWN])
def test_any_place_that_cannot_be_tapped_is_answered_with_a_rule(slug):
    page, random = Page(slug).begin("person", "person"), Random(2)
    while len(page.moves) < 14 or not (page.targets() and page.targets("")) or page.shown["entered"]:
        page.tap_anything(random)
    places = [place for place in page.targets("") if "/" not in place]
    for place in random.sample(places, min(5, len(places))):
        assert page.places(place).note["quote"], place


def test_a_quoted_rule_has_the_settings_of_this_game():
    def quoted(rack):
        page = Page("launchers").begin("person", "person", rack=rack)
        for _ in range(2 * rack + 1):
            page.tap("move", "load")
        return words(page.note["quote"][0])

    assert "holds 1 rounds" in quoted(1)
    assert "holds 3 rounds" in quoted(3)


def test_a_rule_is_cited_by_the_name_that_these_settings_give_it():
    box = box_of(check_game(read_collection(CONTENT), "life-draw", []))
    teller = Teller(box.booklets["en"], box.values)
    games = (box.engine.game(settings={"forfeit": forfeit}) for forfeit in (True, False))
    assert [teller.cited(game, ["all-out"])[0].name for game in games] == ["One player left", "Playing on"]


def test_undo_goes_back_to_the_last_choice_and_does_not_change_the_luck():
    page = Page("life-draw").begin("person", "easy")
    before = page.moves
    draw = page.shown["choices"][0]["tap"]
    drawn = page.tap(**draw).moves
    assert page.tap("undo").moves == before
    assert page.tap(**draw).moves == drawn != before


def test_a_hint_is_a_legal_move_that_is_not_yet_played():
    page = Page("neo-go").begin().tap("hint")
    assert (page.moves, page.targets("hinted")) == ([], [page.note["move"]])
    assert page.tap("move", page.note["move"]).shown["stage"] == "bot"


@pytest.mark.parametrize("strength", ["easy", "middle", "strong"])
def test_each_bot_moves(strength):
    page = Page("secret-number").begin(strength, strength)
    dealt = len(page.moves)
    assert len(page.tap("bot").moves) > dealt


def test_a_link_restores_the_game_at_a_table_that_never_saw_it():
    page, random = Page("worlds-edge").begin("person", "easy", size=7), Random(3)
    for _ in range(25):
        page.tap_anything(random)
    restored = Page(TableHost(page.table.box)).tap("look", kept={key: page.shown[key] for key in ("game", "entered")})
    assert restored.shown == page.tap("look").shown


def test_the_form_offers_editions_settings_and_a_seat_for_each_player():
    plan = Page("card-dungeon", "ja").ask("plan", value="duel", fields={"players": "３"}, players=["easy"])["plan"]
    assert plan["edition"]["value"] == "duel"
    assert [seat["player"] for seat in plan["seats"]] == ["easy", "middle", "middle"]
    size = next(field for field in plan["settings"] if field["name"] == "size")
    assert (size["least"], size["most"], size["label"]) == (3, 8, "盤の大きさ")
    assert "size" in Page("card-dungeon").ask("begin", fields={"size": "99"})["fault"]


@pytest.mark.parametrize("slug", PLAYED)
def test_every_bundled_setting_has_a_name_in_japanese(slug):
    for field in Page(slug, "ja").ask("plan")["plan"]["settings"]:
        assert not field["label"].isascii(), field["name"]


def test_the_record_is_a_command_that_replays_it():
    page, random = Page("spiral-tower").begin("easy", "easy", "easy", players=3), Random(1)
    for _ in range(6):
        page.tap_anything(random)
    _, *arguments = shlex.split(page.ask("record")["export"]["text"])
    lines = kitgen(arguments[0], "--json", *arguments[1:]).stdout.splitlines()
    assert [json.loads(line)["move"] for line in lines[1:]] == page.moves


HIDDEN = ["secret-number", "fugitive", "card-army", "merchant", "kabaam"]


@pytest.mark.parametrize("slug", HIDDEN)
def test_all_that_is_sent_is_the_same_however_the_secrets_lie(slug):
    table = table_of(slug)
    game, random = table.box.engine.game(), Random(1)
    players = ("person", *["easy"] * (len(game.seats) - 1))
    states = [step.after for step in islice(random_game(game, random), 150)]
    states = [state for state in states if not game.result(state) and game.turn(state) == (0, Actor.PLAYER)]
    differed = 0
    for state in states[:6]:
        twins = [written(game, one) for one in (state, game.resample(state, 0, random))]
        shown = [Page(table).tap("look", kept={"game": link_of(Match(game.edition, players, 1, {}, p))}) for p in twins]
        differed += twins[0] != twins[1]
        assert {**shown[0].shown, "game": ""} == {**shown[1].shown, "game": ""}
    assert differed


@pytest.mark.parametrize("slug", ["secret-number", "fugitive", "card-army", "merchant"])
def test_the_story_names_no_card_that_the_player_has_not_seen(slug):
    page, random, seen = Page(slug).begin("easy", "person", "easy", "easy"), Random(4), {"JOKER"}
    for _ in range(40):
        if page.shown["stage"] == "over":
            break
        course = page.table._course
        seen |= {face for step in course.steps for face in faces_in(course.game.view(step.after, 1))}
        assert set(CARD.findall(json.dumps(page.shown["log"]))) <= seen
        page.tap_anything(random)
    assert len(seen) > 3


def test_a_cover_parts_two_peoples_turns():
    page, random = Page("kabaam").begin("person", "person"), Random(1)
    assert (page.shown["stage"], page.shown["picture"], page.shown["log"]) == ("cover", None, [])
    page.tap("reveal")
    first = page.shown["holder"]
    while page.shown["stage"] == "person":
        page.tap_anything(random)
    assert (page.shown["stage"], page.shown["holder"], page.shown["choices"]) == ("handover", first, [])
    assert page.tap("reveal").shown["holder"] == first
    assert page.tap("hint").note is None
    assert page.tap("cover").shown["picture"] is None
    assert page.tap("reveal").shown["holder"] == 1 - first


def test_a_link_does_not_show_its_cards():
    page = Page("secret-number").begin()
    assert "deal" not in page.shown["game"]
    assert match_in(page.shown["game"]).moves[0].startswith("deal")


def test_a_link_with_an_illegal_move_says_which():
    match = replace(match_in(Page("new-go").begin().shown["game"]), moves=("C3", "C3"))
    assert "move 2" in Page("new-go").ask("look", kept={"game": link_of(match)})["fault"]
