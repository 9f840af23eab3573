"""Running kitgen as a user does, on a game folder that a test can edit."""

import json
import shutil

from click.testing import CliRunner

from kitgen.cli import main
from kitgen.resources import CONTENT


def kitgen(*arguments):
    """Run a command. Any exception that would reach a user as a traceback fails the test."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


class GameFolder:
    def __init__(self, root, slug="new-go"):
        self.content, self.out, self.slug = root / "content", root / "out", slug
        self.folder = self.content / slug
        shutil.copytree(CONTENT / slug, self.folder)

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        """Replace the first `old`, and return the line on which it began."""
        text = self.read(name)
        assert old in text
        self.write(name, text.replace(old, new, 1))
        return text[: text.index(old)].count("\n") + 1

    def problems(self, *arguments):
        result = kitgen("check", "--json", "--content", self.content, *arguments)
        problems = json.loads(result.stdout)["problems"]
        assert result.exit_code == bool(problems)
        return problems

    def build(self, *arguments):
        return kitgen("build", "--content", self.content, "--out", self.out, *arguments)

    def built(self):
        files = (path for path in self.out.rglob("*") if path.is_file() and ".kitgen" not in path.parts)
        return {path.relative_to(self.out).as_posix(): path.read_bytes() for path in files}
