import sys

from kitgen.cli.progress import progress_bar


def test_a_terminal_gets_a_bar_that_is_wiped_out_and_a_pipe_gets_none(capsys, monkeypatch):
    with progress_bar("Building") as progress:
        progress(1, 3)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with progress_bar("Building") as progress:
        progress(0, 0)
        progress(1, 3)
    *_, bar, wiped, after = capsys.readouterr().err.split("\r")
    assert bar == f"Building [{'#' * 10}{'-' * 20}] 1/3"
    assert (wiped, after) == (" " * len(bar), "")
