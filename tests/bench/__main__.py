"""The benchmark: `python -m tests.bench [PART...]`, with the `bench` extra installed. It prints Markdown rows."""

import itertools
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pypdfium2

from kitgen.build.options import OUTPUTS
from kitgen.engine.replay import random_game
from kitgen.engine.setup import set_up
from kitgen.games import engine_named, engine_names
from tests.bench.features import JOBS, write_job
from tests.bench.inputs import RULES, write_book, write_collection, write_deck, write_paintings
from tests.bench.measure import HERE, KITGEN, in_turns, measure, peer, row
from tests.bench.play import play
from tests.bench.released import COMMIT, ROOT, unpack_release
from tests.bench.saving import saving

# The first release made no rules sheets, and no option keeps them off the site.
_NO_SHEETS = """from kitgen.__main__ import run
from kitgen.build import jobs
jobs.DOWNLOADS = ("rulebook", "components")
run()"""


def pages(path):
    return len(pypdfium2.PdfDocument(path))


def cold_build(folder, *arguments, runs=1, cwd=None, program=KITGEN):
    out = folder / "out"
    clear = partial(shutil.rmtree, out, ignore_errors=True)
    return measure([*program, "build", *arguments, "--out", out], runs, clear, cwd)


def ratio(ours, theirs):
    return f"{ours.cpu / theirs.cpu:.2f}"


def weight(folder):
    """A new virtual environment, with its own pip and all that pip compiles."""
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", ROOT], check=True, capture_output=True)
    files = [path.lstat() for path in folder.rglob("*")]
    size, disk = sum(file.st_size for file in files), sum(file.st_blocks * 512 for file in files)
    row("an installation", "its files", "on disk")
    row("pip install .", f"{size / 1e6:.0f} MB", f"{disk / 2**20:.0f} MiB")


def release(folder):
    row("the 23 games, cold", "today", COMMIT, "ratio")
    trees = ROOT, unpack_release(folder)
    checks = in_turns(*(partial(measure, [*KITGEN, "check"], 1, cwd=tree) for tree in trees), runs=2)
    row("check", *checks, ratio(*checks))
    same = ",".join(output for output in OUTPUTS if output != "rules-sheet")
    without_sheets = partial(cold_build, folder, "--only", same, cwd=ROOT, program=[sys.executable, "-c", _NO_SHEETS])
    alike, whole, released = in_turns(
        without_sheets, *(partial(cold_build, folder, cwd=tree) for tree in trees), runs=3
    )
    row("build, the same outputs", alike, released, ratio(alike, released))
    row("build, with the rules sheets", whole, released, ratio(whole, released))


def bot(folder):
    row("the search bot at New Go", "today", COMMIT, "ratio")
    released, games = unpack_release(folder), 6
    shutil.copy(HERE / "bots.py", released / "timed.py")  # so that it imports the kitgen beside it
    commands = [sys.executable, "-m", "tests.bench.bots"], [sys.executable, released / "timed.py"]
    costs = [measure([*command, "time", games], 1, cwd=ROOT) for command in commands]
    row("a 9x9 game", *(f"{cost.cpu / games:.2f} s" for cost in costs), ratio(*costs))

    def match(first_seed):
        command = [*commands[0], "match", str(first_seed), "30", released / "kitgen/explore/bots.py"]
        return sum(map(float, subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout.split()))

    with ThreadPoolExecutor() as pool:
        won = sum(pool.map(match, (0, 30)))
    row("games won, of 60", f"{won:g}", f"{60 - won:g}", "")


def cards(folder):
    row("cards", "kitgen", "Typst", "WeasyPrint", "kitgen / Typst")
    for count in (1000, 10_000):
        write_deck(folder, count)
        ours = measure([*KITGEN, "cards", folder / "deck.csv", "-o", folder / "kitgen.pdf", "--backs", "duplex"], 5)
        typst = peer("typst-cards", folder, 5)
        assert pages(folder / "kitgen.pdf") == pages(folder / "typst.pdf")
        row(
            count,
            ours,
            typst,
            peer("weasyprint-cards", folder, 1) if count == 1000 else "",
            f"{ours.cpu / typst.cpu:.2f}",
        )


def paintings(folder):
    row("54 paintings", "kitgen", "Typst", "share of its time", "of its memory")
    for kind, mode in (("jpg", "RGB"), ("png", "RGB"), ("png", "RGBA")):
        work = folder / f"{kind}-{mode}"
        write_paintings(work, kind, mode)
        runs, deck = 5 if kind == "jpg" else 1, [*KITGEN, "cards", work / "deck.csv", "--backs", "duplex"]
        ours, typst = measure([*deck, "-o", work / "kitgen.pdf"], runs), peer("typst-cards", work, runs)
        assert pages(work / "kitgen.pdf") == pages(work / "typst.pdf")
        name = f"{kind} {mode}, {sum(path.stat().st_size for path in work.glob(f'*.{kind}')) / 1e6:.0f} MB"
        row(name, ours, typst, f"{ours.cpu / typst.cpu:.2f}", f"{ours.memory / typst.memory:.2f}")
        if kind == "jpg":
            small = measure([*deck, "--max-dpi", 300, "-o", work / "small.pdf"])
            row(f"--max-dpi 300, to {(work / 'small.pdf').stat().st_size / 1e6:.1f} MB", small, "", "", "")
            row("--formats tts", measure([*deck, "--formats", "tts", "-o", work / "kitgen.pdf"]), "", "", "")
            ours = measure([*deck, "--service", "gamecrafter", "-o", work / "faces"])
            typst = peer("typst-faces", work)
            row("--service", ours, typst, f"{ours.cpu / typst.cpu:.2f}", f"{ours.memory / typst.memory:.2f}")
        shutil.rmtree(work)


def book(folder):
    row("rulebook", "pages", "kitgen", "Typst", "WeasyPrint", "kitgen / Typst")
    for language, scale in (("en", 1), ("ja", 1), ("en", 10), ("ja", 10)):
        work = folder / f"{language}{scale}"
        write_book(work, language, RULES[language] * scale)
        ours, typst = in_turns(
            partial(cold_build, work, "--content", work / "book", "--only", "rulebook"),
            partial(peer, "typst-book", work, 1),
            runs=7 if scale == 1 else 2,
        )
        weasy = peer("weasyprint-book", work, 1) if scale == 1 else ""
        counts = [pages(work / name) for name in (f"out/{language}/book/rulebook.pdf", "typst.pdf")]
        row(language, counts, ours, typst, weasy, ratio(ours, typst))


def moves(folder):
    count = 100_000
    ours, theirs = measure([sys.executable, HERE / "moves.py", "new-go", count]), peer("sgfmill-moves", count)
    row("moves a second", "New Go", "go on sgfmill", "ratio")
    row("9x9", f"{count / ours.cpu:,.0f}", f"{count / theirs.cpu:,.0f}", f"{theirs.cpu / ours.cpu:.1f}")


def rebuild(folder):
    content = folder / "content"
    write_collection(content, 1)
    cold = cold_build(folder, "--content", content)
    warm = measure([*KITGEN, "build", "--content", content, "--out", folder / "out"])
    row("build", "CPU and memory", "wall seconds", "share of cold, by wall")
    row("cold", cold, f"{cold.wall:.2f}", "")
    row("nothing changed", warm, f"{warm.wall:.2f}", f"1/{cold.wall / warm.wall:.0f}")


def compare(name, small, large):
    row(name, small, large, f"{large.cpu / small.cpu:.1f}")


def collection(folder):
    row("command", "23 games", "230 games", "growth")
    sizes = [folder / "games1", folder / "games10"]
    for content, scale in zip(sizes, (1, 10), strict=True):
        write_collection(content, scale)
    compare("build", *(cold_build(folder, "--content", content) for content in sizes))
    compare("check", *(measure([*KITGEN, "check", "--content", content], 1) for content in sizes))


def features(folder):
    row("input", "usual size", "ten times", "growth")

    def cost(job, scale):
        work = folder / f"{job.__name__}{scale}"
        return measure([*KITGEN, *write_job(job, scale, work)], 1, cwd=work)

    for name, job in JOBS.items():
        compare(name, cost(job, 1), cost(job, 10))
    table = [sys.executable, "-m", "tests.bench.table"]
    compare("20 taps at a 19x19 table", *(measure([*table, taps], 1, cwd=ROOT) for taps in (20, 200)))


def commands(folder):
    row("command", "usual size", "ten times", "growth")

    def at_both_sizes(name, command, runs=1):
        compare(name, *(measure([*KITGEN, *command(scale)], runs) for scale in (1, 10)))

    for scale in (1, 10):
        write_collection(folder / f"games{scale}", scale)
        write_deck(folder / f"deck{scale}", 4000 * scale)
    at_both_sizes("list, 23 games", lambda n: ["list", "--content", folder / f"games{n}"], 3)
    at_both_sizes("cards, 4,000", lambda n: ["cards", folder / f"deck{n}/deck.csv", "-o", folder / "deck.pdf"])
    at_both_sizes("playtest, 20 games", lambda n: ["playtest", "new-go", "--games", 20 * n])
    record = [
        step.move
        for step in itertools.islice(random_game(set_up(engine_named("go"), settings={"size": 19}), Random(0)), 300)
    ]
    at_both_sizes("referee, 30 moves", lambda n: ["referee", "go", "--json", "--set", "size=19", *record[: 30 * n]], 3)
    for scale in (1, 10):
        points = [
            "" if m == "pass" else chr(97 + "ABCDEFGHJKLMNOPQRST".index(m[0])) + chr(116 - int(m[1:])) for m in record
        ]
        nodes = "".join(f";{'BW'[n % 2]}[{point}]" for n, point in enumerate(points[: 30 * scale]))
        (folder / f"{scale}.sgf").write_text(f"(;SZ[19]{nodes})")
    at_both_sizes("diagram, 30 moves", lambda n: ["diagram", folder / f"{n}.sgf", "-o", folder / "a.svg"], 3)
    row("board, 19x19", measure([*KITGEN, "board", "--size", 19, "-o", folder / "board.pdf"]), "", "")
    row("example", measure([*KITGEN, "example", "new-go", "--rule", "mutual-capture"]), "", "")
    new = [*KITGEN, "new", "mine", "--content", folder / "new"]
    row("new", measure(new, before=lambda: shutil.rmtree(folder / "new", ignore_errors=True)), "", "")


def engines(folder):
    """Random play, as the bots do it."""
    row("engine", "moves a second", "on 19x19")

    def rate(game):
        random, count, start = Random(0), 0, time.process_time()
        while time.process_time() - start < 0.5:
            count += sum(1 for _ in random_game(game, random))
        return f"{count / (time.process_time() - start):,.0f}"

    for name in engine_names():
        kind = engine_named(name)
        on_a_go_board = hasattr(kind, "read_stones")
        row(name, rate(set_up(kind)), rate(set_up(kind, settings={"size": 19})) if on_a_go_board else "")


USUAL = (weight, book, release, rebuild, saving, bot, cards, moves, features, commands, engines)
SLOW = (paintings, collection, play)  # run only when they are named
PARTS = {part.__name__: part for part in (*USUAL, *SLOW)}

if __name__ == "__main__":
    for part in [PARTS[name] for name in sys.argv[1:]] or USUAL:
        with TemporaryDirectory(prefix="kitgen-bench-") as scratch:
            part(Path(scratch))
        print()
