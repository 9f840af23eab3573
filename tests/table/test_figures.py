"""Setting up positions, and figures that pass the check when they are pasted."""

import shutil
from random import Random
from xml.etree import ElementTree

import pytest
import yaml

from kitgen.table.match import match_in
from tests.content import GameFolder, kitgen
from tests.table.seat import OWN, PLAYED, Page, checked, words


def brush(page, label):
    return next(value for value, text in page.shown["editor"]["brushes"] if words(text) == label)


def paint(page, label, *places):
    for place in places:
        page.tap("edit", place, brush=brush(page, label))
    return match_in(page.shown["game"]).position


def figure(page, count, refused=""):
    reply = page.ask("export", count=count, value=refused)
    assert "fault" not in reply, reply
    return reply["export"]


@pytest.mark.parametrize("slug", PLAYED + OWN)
def test_figures_from_play_pass_the_check_when_pasted(slug, tmp_path):
    page, random, texts = Page(slug).begin("person", "easy", "easy").tap("chance", "drawn"), Random(5), {}
    for count in (0, 1, 3, 5):
        made = figure(page, count)
        texts[made["name"]] = made["text"]
        for _ in range(12):
            if page.shown["stage"] != "over":
                page.tap_anything(random)
    folder = shutil.copytree(checked(slug).source.folder, tmp_path / slug)
    if slug in PLAYED:
        shutil.copy(checked(slug).source.collection.folder / "collection.yaml", tmp_path)
    with (folder / "figures.yaml").open("a", encoding="utf-8") as file:
        file.write("".join(texts.values()))
    result = kitgen("check", "--content", tmp_path, "--run-code")
    assert result.exit_code == 0, result.output


def test_a_position_is_tapped_together_played_and_copied(tmp_path):
    page = Page("pull-go").begin(size=5).tap("arrange")
    paint(page, "Black’s stone", "A2", "C3", "D4")
    paint(page, "White’s stone", "A1", "D4")
    paint(page, "Remove", "C3")
    position = paint(page, "Move", "D4", "E5")
    assert position["board"] == [". . . . O", ". . . . .", ". . . . .", "X . . . .", "O . . . ."]
    made = figure(page.tap("look", kept={"editing": False}).tap("move", "B1"), 3)
    [entry] = yaml.safe_load(made["text"])
    assert (entry["moves"], entry["expect"]["prisoners"]["black"]) == (["B1"], 1)
    assert entry["position"]["board"].splitlines() == position["board"]
    assert entry["under"] in entry["shows"]
    assert set(entry["caption"]) == {"en", "ja"}
    assert ElementTree.fromstring(made["svg"]).get("width").endswith("mm")
    game = GameFolder(tmp_path, "pull-go")
    game.write("figures.yaml", game.read("figures.yaml") + made["text"])
    assert game.problems() == []


def test_a_refused_move_goes_into_the_figure():
    page = Page("new-go").begin("person", "person").places("C3", "C3")
    [entry] = yaml.safe_load(figure(page, 1, page.note["move"])["text"])
    assert entry["refused"] == {"move": "C3", "rule": page.note["line"]["rules"][0]["id"]}


def test_a_move_that_history_forbids_keeps_that_history():
    page = Page("pull-go").begin("person", "person", size=5)
    for move in ["B3", "D4", "C4", "E3", "C2", "D2", "A1", "C3", "D3", "C3"]:
        page.tap("move", move)
    [entry] = yaml.safe_load(figure(page, 0, page.note["move"])["text"])
    assert (entry["moves"], entry["refused"]["move"]) == (["D3"], "C3")


def test_a_position_that_cannot_be_is_refused_and_the_last_one_stays():
    page = Page("new-go").begin(size=5).tap("arrange")
    before = paint(page, "Black’s stone", "A2", "B1")
    assert paint(page, "White’s stone", "A1") == before
    assert "no liberties" in words(page.note["line"]["text"])


def test_the_form_sets_what_the_picture_does_not_show():
    page = Page("new-go").begin().tap("arrange").tap("fill", fields={"turn": "white", "prisoners.black": "２"})
    position = match_in(page.shown["game"]).position
    assert (position["turn"], position["prisoners"]["black"]) == ("white", 2)
    assert page.tap("fill", fields={"prisoners.black": "many"}).note["kind"] == "refused"


def test_pieces_that_are_listed_by_place_can_be_put_and_moved():
    page = Page("nine-mens-morris").begin().tap("arrange").tap("fill", fields={"in_hand.white": "3"})
    paint(page, "White’s stone", "A1", "D1")
    assert sorted(paint(page, "Move", "A1", "G7")["white"]) == ["D1", "G7"]


def test_a_card_is_put_in_place_of_another():
    page = Page("secret-number").begin().tap("arrange")
    old = match_in(page.shown["game"]).position["hands"]["a"]
    new = next(card for card, _ in reversed(page.shown["editor"]["brushes"]) if card not in old)
    place = next(place for place in page.targets("") if place.endswith(f"/{old[0]}"))
    page.tap("edit", place, brush=new)
    assert sorted(match_in(page.shown["game"]).position["hands"]["a"]) == sorted([new, *old[1:]])


@pytest.mark.parametrize("slug", PLAYED + OWN)
def test_tapping_changes_a_position_in_every_game(slug):
    name = next(name for name, replayed in checked(slug).replays.items() if not replayed.game.result(replayed.end))
    page, random = Page(slug).tap("figure", name).tap("arrange"), Random(6)
    pictures = {page.shown["picture"]["svg"]}
    for _ in range(25):
        value, _ = random.choice(page.shown["editor"]["brushes"])
        page.tap("edit", random.choice(page.targets("")), brush=value)
        if not page.shown["entered"]:
            pictures.add(page.shown["picture"]["svg"])
    assert len(pictures) > 1


def test_an_author_may_choose_the_rolls():
    page = Page("worlds-edge").begin("person", "person").tap("chance", "chosen").tap("undo")
    assert page.moves == []
    assert page.tap("value", "6").tap("value", "5").moves[0] in ("roll 6 5", "roll 5 6")
