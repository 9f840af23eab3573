from pathlib import Path

from tests.content import kitgen
from tests.serve.test_serve import get, serving


def test_a_page_shows_every_card_and_follows_each_save_but_is_not_published(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game").mkdir()
    Path("game/game.yaml").write_text("format: 1\ntitle: T\ngoal: G\nparts: [{kind: deck, name: D, data: d.csv}]")
    Path("game/rules.en.md").write_text("Play.")
    Path("game/d.csv").write_text("title,count\nAxe,3\n<i>Bow,1\n")
    with serving("--content", "game") as served:
        assert served.shows("/en/game/cards.html", "<b>Axe</b> ×3 · d.csv:2")
        assert "<b>&lt;i&gt;Bow</b>" in get(served, "/en/game/cards.html")[1]
        assert served.shows("/en/game/", 'href="cards.html"')
        Path("game/d.csv").write_text("title,count\nClub,2\n")
        assert served.shows("/en/game/cards.html", "<b>Club</b> ×2")
        assert served.shows("/en/game/proofs.html", "<b>Club</b> ×2")
        assert [get(served, f"/en/game/{page}.html")[1].count("#e6007e") > 0 for page in ("cards", "proofs")] == [0, 1]
    assert kitgen("build", "--content", "game", "--only", "site").exit_code == 0
    assert not Path("build/site/en/game/cards.html").exists()
    assert "cards.html" not in Path("build/site/en/game/index.html").read_text()
