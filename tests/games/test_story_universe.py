import pytest

from kitgen.engine.game import Impossible
from tests.play import Table


def universe():
    return Table("story-universe").play("post a place Old Mill", "POST B Character 桃太郎", "post a item Key: no. 2")


def test_names_keep_their_spelling():
    assert [element["name"] for element in universe()["elements"]] == ["Old Mill", "桃太郎", "Key: no. 2"]


def test_a_name_is_taken_in_any_spelling_and_for_any_kind():
    assert universe().refusal("post c item ＯＬＤ  mill!") == "one-name"


@pytest.mark.parametrize(
    "move",
    [
        "post a place",
        "post a hero Bob",
        "post z item Cup",
        "post a item a, b",
        "post a item ?!",
        "post a item " + "x" * 41,
    ],
)
def test_a_post_needs_a_player_a_kind_and_a_usable_name(move):
    assert universe().refusal(move) == "post"


def test_every_element_of_a_story_must_be_posted():
    assert universe().refusal("story a old mill, dragon") == universe().refusal("story a ,") == "story"


def test_an_original_has_only_its_writers_elements_and_stays_one():
    table = universe()
    assert table.play("story a old mill, key no 2").rules == ("story", "original")
    assert table.play("story a old mill、桃太郎").rules == ("story", "borrow")
    assert table.play("story c old mill")["originals"] == [1]


def test_anyone_can_play_a_character_to_someone_else():
    table = universe()
    assert {table.refusal(f"speak a {text}") for text in ("old mill: b", "桃太郎", "桃太郎: a", "nobody: b")} == {
        "role-play"
    }
    assert table.play("speak c 桃太郎：a")["gathering"] == {"led_by": "c", "element": "桃太郎", "with": ["a"]}


def test_an_adventure_needs_a_place_a_game_master_and_other_players():
    table = universe()
    assert table.refusal("host a 桃太郎: b") == table.refusal("host a old mill:") == "host"
    assert table.refusal("host a old mill: a b") == "game-master"
    assert table.play("host b old mill: c, a")["gathering"]["with"] == ["a", "c"]


def test_nobody_wins():
    assert universe().play("story a old mill", "close")["result"] == {"winner": None}


def test_a_position_cannot_have_a_story_of_unposted_elements():
    with pytest.raises(Impossible, match="has not been posted"):
        Table("story-universe", position={"stories": [{"by": "a", "uses": ["ghost"]}]})
