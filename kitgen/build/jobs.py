"""The work of a build, in pieces that can run in any process. Each writes to a staging folder."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kitgen.build.game import File, game_files
from kitgen.build.options import Options
from kitgen.build.output import Done, digest
from kitgen.check.game import check_game
from kitgen.problems import Problem, collected
from kitgen.source.content import Collection


class Outcome(NamedTuple):
    done: Done
    problems: list[Problem]


def stage_files(files: Iterable[File], stage: Path | None, done: Done) -> None:
    """Write the files under `stage`. With no stage they are only laid out, which finds their faults."""
    for path, content in files:
        if stage:
            data = content()
            (stage / path).parent.mkdir(parents=True, exist_ok=True)
            (stage / path).write_bytes(data)
            done.files[path] = digest(data)


def game_job(collection: Collection, slug: str, options: Options, stage: Path | None) -> Outcome:
    done, problems = outcome = Outcome(Done(), [])
    with collected(problems):
        game = check_game(collection, slug, problems, options.settings)
        languages = options.languages_of(list(game.prose))
        done.report = {"counts": game.counts(), "languages": languages, "settings": sorted(game.values)}
        for language in [] if problems else languages:
            with collected(problems):
                stage_files(game_files(game, language, options), stage, done)
    return outcome
