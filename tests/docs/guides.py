"""Following a guide of the manual as a reader would, in the current folder."""

import re
import shlex
import shutil
from pathlib import Path

from tests.content import kitgen
from tests.table.browsing import require_npm

GUIDES = Path(__file__).parents[2] / "docs/guides"

_BLOCK = re.compile(r"```(?P<kind>\w+)\n(?P<body>.*?)```", re.DOTALL)
_PICTURE = re.compile(r'!\[[^]]+\]\((?P<file>\S+) "(?P<source>[^"]+)"\)')


def follow(guide, on_picture=lambda file, source: None):
    """Do all that the guide says, after any guide that it goes on from.

    A `text` block is what the command before it prints, with `...` for lines left out. That command must fail if the
    block names a problem, and every other must succeed. `on_picture` is called as each picture is reached.
    """
    text = guide.read_text("utf-8")
    if earlier := re.search(r"goes on from\s+\[[^]]+\]\((\S+)\)", text):
        follow(GUIDES / earlier[1])
    *pieces, last_words = _BLOCK.split(text)
    blocks = list(zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True))
    for index, (words, kind, body) in enumerate(blocks):
        _obey(words, guide.parent, on_picture)
        if kind == "sh":
            printed = "".join(body for _, kind, body in blocks[index + 1 : index + 2] if kind == "text")
            _run(body.splitlines(), printed)
        elif kind != "text":
            _save(words, body)
    _obey(last_words, guide.parent, on_picture)


def _obey(words, home, on_picture):
    for paragraph in words.split("\n\n"):
        paragraph = " ".join(paragraph.split())
        for links, folder in re.findall(r"Put (\[.*?\)) in [\w ]*`(.*?)`", paragraph):
            Path(folder).mkdir(parents=True, exist_ok=True)
            for file in re.findall(r"\((.*?)\)", links):
                shutil.copy(home / file, folder)
        for old, new, name in re.findall(r"Change `(.*?)` to `(.*?)` in `(.*?)`", paragraph):
            before = Path(name).read_text("utf-8")
            assert before.count(old) == 1, old
            Path(name).write_text(before.replace(old, new), "utf-8")
        for name in re.findall(r"`(build/\S+)`", paragraph):
            assert Path(name).exists(), name
        for picture in _PICTURE.finditer(paragraph):
            on_picture(home / picture["file"], picture["source"])


def _save(words, body):
    sentence = " ".join(words.split("\n\n")[-2].split())
    file = Path(re.search(r"`([^`]+)`:$", sentence)[1])
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a" if "Add to the end" in sentence else "w", encoding="utf-8") as opened:
        opened.write(body)


def _run(commands, printed):
    for command in commands:
        program, *arguments = shlex.split(command, comments=True)
        assert program == "kitgen", command
        if "--play" in arguments:
            require_npm()
        result = kitgen(*arguments)
        at_fault = command == commands[-1] and re.search(r"^\S+:\d+: (?!safe-area|resolution)", printed, re.MULTILINE)
        assert result.exit_code == bool(at_fault), f"{command}\n{result.output}"
    for stretch in printed.split("...\n"):
        assert stretch in result.output.replace("\\", "/"), result.output
