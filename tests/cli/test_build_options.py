def test_a_repeated_option_adds_up(game):
    assert game.build("--only", "rulebook", "--only", "components", "--lang", "en", "--lang", "ja").exit_code == 0
    kinds = ("rulebook", "components")
    assert set(game.built()) == {f"{code}/new-go/{name}.pdf" for code in ("en", "ja") for name in kinds}


def test_an_edition_is_accepted_if_it_exists(game):
    assert game.build("--only", "components", "--edition", "Capture").exit_code == 0
    assert "did you mean 'capture'?" in game.build("--edition", "captur").stderr


def test_a_build_that_can_make_nothing_says_why(game):
    result = game.build("--only", "anthology")
    assert (result.exit_code, "two or more" in result.stderr) == (1, True)


def test_a_bad_setting_names_its_game(game):
    assert "--set, for new-go: value: `size` is '40'" in game.build("--set", "size=40").stderr
