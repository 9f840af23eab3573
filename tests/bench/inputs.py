"""Seeded inputs, each written once for kitgen and once for every peer."""

import csv
import itertools
import json
import re
import shutil
from random import Random

from PIL import Image

from kitgen.build.starter import starter_files
from kitgen.engine.replay import random_game, state_line
from kitgen.engine.setup import set_up
from kitgen.games import engine_named
from kitgen.resources import CONTENT, TEMPLATES

ICONS = ("coin", "gem", "storm")
RULES_PER_SECTION = 10
#: How many rules, each with a figure and so many sentences, fill 100 of kitgen's pages.
RULES = {"en": 255, "ja": 220}
SENTENCES = {"en": 14, "ja": 12}


def sentences(language):
    """Real prose, without markup, so that word lengths and vocabulary are those of a rulebook."""
    text = " ".join(path.read_text("utf-8") for path in sorted(CONTENT.glob(f"*/rules.{language}.md")))
    pattern = r"(?<=\. )[A-Z][a-z ,’]{30,140}\." if language == "en" else r"(?<=。)[、-ヿ一-龥0-9]{15,70}?。"
    found = re.findall(pattern, re.sub(r"《.*?》|\*\*", "", text.replace("\n", " ")))
    return [sentence for sentence in found if "《" not in sentence]


def write_deck(folder, count, seed=0):
    random, words = Random(seed), " ".join(sentences("en")).split()
    folder.mkdir(parents=True, exist_ok=True)
    for icon in ICONS:
        shutil.copy(TEMPLATES / "starter/card/art" / f"{icon}.svg", folder)
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["title", "text", "icon"])
        for number in range(count):
            title = f"{random.choice(words).strip('.,').title()} {number + 1}"
            writer.writerow([title, " ".join(random.choices(words, k=25)), f"{random.choice(ICONS)}.svg"])


def write_paintings(folder, kind, mode="RGB", seed=0):
    """54 cards, each with its own picture of 1,650 x 2,250 pixels: broad colours under a fine grain."""
    random, size = Random(seed), (1650, 2250)
    write_deck(folder, 54, seed)
    with (folder / "deck.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    for number, card in enumerate(rows):
        colours = Image.frombytes("RGB", (55, 75), random.randbytes(55 * 75 * 3)).resize(size, Image.Resampling.BICUBIC)
        grain = Image.frombytes("RGB", size, random.randbytes(size[0] * size[1] * 3))
        card[2] = f"{number}.{kind}"
        Image.blend(colours, grain, 0.028).convert(mode).save(folder / card[2], quality=88, compress_level=3)
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])


def _rules(language, count, random):
    pool, gap = sentences(language), " " * (language == "en")
    game = set_up(engine_named("go"))
    for number in range(count):
        steps = []
        while len(steps) < 28 or any(step.move == "pass" or "capture" in step.rules for step in steps[-3:]):
            steps = list(itertools.islice(random_game(game, random), 28))
        chosen = random.choices(pool, k=SENTENCES[language])
        before = state_line(game, steps[-3].before)
        yield {
            "name": f"Case {number + 1}" if language == "en" else f"場合{number + 1}",
            "paragraphs": [gap.join(chosen[start::3]) for start in range(3)],
            "caption": random.choice(pool),
            "board": before["board"],
            "turn": before["turn"],
            "moves": [step.move for step in steps[-3:]],
            "after": state_line(game, steps[-1].after)["board"],
        }


def write_book(folder, language, figures, seed=0):
    """A game for kitgen in `folder/book`, and the same words and positions in `book.json` for the peers."""
    rules = list(_rules(language, figures, Random(seed)))
    files = {name: data.decode() for name, data in starter_files("book", "board", [language]).items()}
    prose, entries = files[f"rules.{language}.md"], files["figures.yaml"]
    for number, rule in enumerate(rules):
        if number % RULES_PER_SECTION == 0:
            prose += f"\n## {rule['name']}\n"
        body = "\n\n".join(rule["paragraphs"])
        prose += f"\n### {rule['name']} {{#r{number} conduct}}\n\n{body}\n\n::figure f{number}\n"
        before, after = ("\n        ".join(rule[key]) for key in ("board", "after"))
        entries += f"""
  - id: f{number}
    position:
      turn: {rule["turn"]}
      board: |
        {before}
    moves: [{", ".join(rule["moves"])}]
    panels: after
    shows: [place]
    expect:
      board: |
        {after}
    caption: {rule["caption"]}
"""
    for name, text in (files | {f"rules.{language}.md": prose, "figures.yaml": entries}).items():
        (folder / "book" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "book" / name).write_text(text, encoding="utf-8")
    (folder / "book.json").write_text(json.dumps({"language": language, "rules": rules}), encoding="utf-8")


def write_collection(folder, copies):
    """The bundled games, that many times over."""
    shutil.copytree(CONTENT, folder)
    for game in [path.parent for path in folder.glob("*/game.yaml")]:
        for copy in range(2, copies + 1):
            shutil.copytree(game, game.with_name(f"{game.name}-{copy}"))
