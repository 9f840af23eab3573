"""Each kind of input at any scale. A job gives its files, and the command to run in their folder."""

import io
import json
from pathlib import Path
from random import Random

import openpyxl

from kitgen.draw.typefaces import SANS, SERIF
from tests.bench.inputs import sentences

BUILD, CARDS = "build --content . --out out", "cards deck.csv -o out.pdf"
LAID_OUT = f"{CARDS} --layout layout.yaml"
STONES = {"red": {"shape": "stone", "seat": "red"}, "blue": {"shape": "counter", "seat": "blue", "face": "4"}}


def game(prose="", figures=(), **keys):
    placed = "".join(f"\n\n::figure f{number}" for number in range(len(figures)))
    figures = [{"id": f"f{number}", "caption": "A figure.", **figure} for number, figure in enumerate(figures)]
    return {
        "game.yaml": json.dumps({"format": 1, "title": "Trial", "goal": "Win.", **keys}),
        "rules.en.md": f"## Play {{#play}}\n\n### A turn {{#turn conduct}}\n\nMove.{placed}\n\n{prose}\n",
        "figures.yaml": json.dumps({"format": 1, "figures": figures}),
    }


def on_board(board, places):
    """Five figures with a piece on every fifth place, and the printed board."""
    figures = [
        {"position": {"pieces": dict.fromkeys(places[first::5], "red")}, "moves": [f"blue {places[first + 1]}"]}
        for first in range(5)
    ]
    figures = [figure | {"panels": "after"} for figure in figures]
    return game(figures=figures, board=board, pieces=STONES, parts=[{"kind": "board", "name": "1 board"}]), BUILD


def table(count, *columns):
    random, words = Random(0), " ".join(sentences("en")).replace(",", "").split()
    rows = [[f"Card {n}", " ".join(random.choices(words, k=12)), *(f"{c}{n}" for c in columns)] for n in range(count)]
    return [["title", "text", *columns], *rows]


def as_csv(rows):
    return "\n".join(",".join(row) for row in rows)


def hexes_with_terrain(scale):
    side = round((490 * scale) ** 0.5)
    random = Random(0)
    terrain = {"wood": {"sign": "F", "colour": "green-tint", "symbol": "chip"}, "lake": {"sign": "L", "colour": "blue"}}
    rows = "\n".join(" ".join(random.choices("..FL", k=side)) for _ in range(side))
    board = {"kind": "hexes", "shape": "rectangle", "size": side, "names": "wargame", "terrain": terrain, "map": rows}
    return on_board(board, [f"{x + 1:02}{y + 1:02}" for x in range(side) for y in range(side)])


def named_spaces(scale):
    side = round((490 * scale) ** 0.5)
    spaces = {f"town{x}x{y}": [20 + 26 * x, 20 + 26 * y] for x in range(side) for y in range(side)}
    edges = ["-".join(f"town{x}x{y}" for y in range(side)) for x in range(side)]
    board = {"kind": "picture", "size": [26 * side + 14] * 2, "spaces": spaces, "edges": edges, "lettered": False}
    return on_board(board, list(spaces))


def track(scale):
    size = 300 * scale
    arrows = [f"{start}-{start + 37}" for start in range(1, size - 40, 9)]
    board = {"kind": "track", "size": size, "shape": "spiral", "arrows": arrows}
    return on_board(board, [str(number + 1) for number in range(size)])


def kinds_of_piece(scale):
    pieces = {f"unit{n}": {"shape": "counter", "seat": "red", "face": str(n), "count": 4} for n in range(50 * scale)}
    return game("::parts", pieces=pieces, parts=[{"kind": "pieces", "name": "The pieces"}]), BUILD


def moves_of_a_figure(scale):
    random = Random(0)
    moves = [f"{random.choice(list(STONES))} {random.choice('abcdefgh')}{random.randint(1, 8)}" for _ in range(2000)]
    figure = {"position": {"pieces": {}}, "moves": moves[: 200 * scale], "panels": "after", "numbers": False}
    return game(figures=[figure], board={"kind": "squares", "size": 8}, pieces=STONES), BUILD


def captions_with_claims(scale):
    caption = "Black plays C3, and ${A1 is empty} with ${filled.count} stones by the black stone on C3. " * 5 * scale
    figure = {"position": {"board": [". . . . ."] * 5}, "moves": ["black C3"], "caption": caption}
    return game(figures=[figure] * 20), BUILD


def markdown_tables_and_lists(scale):
    random, pool = Random(0), sentences("en")
    rows = "".join(f"| {n} | **{random.choice(pool)}** | [](#turn) |\n" for n in range(200 * scale))
    items = "".join(f"{'   ' * (n % 3)}1. *{random.choice(pool)}*\n" for n in range(200 * scale))
    return game(f"| n | text | rule |\n|---|---|---|\n{rows}\n{items}"), f"{BUILD} --booklet"


def glossary_terms(scale):
    random, pool = Random(0), sentences("en")
    terms = [{"name": f"rune {n}", "meaning": random.choice(pool), "rule": "turn"} for n in range(50 * scale)]
    prose = "".join(f"### Use {n}\n\nTake a rune {n}. {random.choice(pool)}\n\n" for n in range(50 * scale))
    return game(f"{prose}::terms", terms=terms), BUILD


def themed_prose(scale):
    random, pool = Random(0), sentences("en")
    prose = "".join(f"### Case {n}\n\n{' '.join(random.choices(pool, k=8))}\n\n" for n in range(50 * scale))
    return game(prose, theme={"base": "parchment", "page": "a5"}), BUILD


def fonts_in_a_layout(scale):
    """A byte more makes each copy a font of its own."""
    fonts = {f"Brand{n}.ttf": Path((SANS, SERIF)[n % 2].regular.file).read_bytes() + bytes(n) for n in range(5 * scale)}
    regions = {name[:-4]: {"box": [4, 4, 55, 80], "text": "${text}", "font": name} for name in fonts}
    layouts = {f"type{n}": {"front": {"regions": {"text": region}}} for n, region in enumerate(regions.values())}
    layout = {"format": 1, "choose": "type", "layouts": layouts}
    return {**fonts, "layout.yaml": json.dumps(layout), "deck.csv": as_csv(table(len(fonts), "type"))}, LAID_OUT


def layouts_and_regions(scale):
    def region(number):
        box = [4 + number % 5 * 11, 4 + number // 5 * 8, 10, 7]
        return {"box": box, "text": str(number), "fill": ["soft", "white"], "shape": "hex", "when": "title != x"}

    layouts = {
        f"type{n}": {"accent": f"#{n:02x}2040", "front": {"regions": {f"r{n % 50}": {"fill": "gold"}}}}
        for n in range(20 * scale)
    }
    front = {"regions": {f"r{number}": region(number) for number in range(50)}}
    layout = {"format": 1, "front": front, "choose": "type", "layouts": layouts}
    return {"layout.yaml": json.dumps(layout), "deck.csv": as_csv(table(len(layouts), "type"))}, LAID_OUT


def proofs_of_cards(scale):
    return {"deck.csv": as_csv(table(200 * scale))}, f"{CARDS} --proof"


def cards_with_a_box(scale):
    return {"deck.csv": as_csv(table(20 * scale))}, f"{CARDS} --box"


def cards_for_a_service(scale):
    return {"deck.csv": as_csv(table(20 * scale))}, "cards deck.csv -o faces --service gamecrafter"


def cards_for_tabletop_simulator(scale):
    return {"deck.csv": as_csv(table(20 * scale))}, f"{CARDS} --formats tts"


def rows_of_a_workbook(scale):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in table(500 * scale):
        book.active.append(row)
    book.save(file)
    return {"deck.xlsx": file.getvalue()}, "cards deck.xlsx -o out.pdf"


def elements_of_an_svg(scale):
    random = Random(0)
    shapes = "".join(
        f'<circle cx="{random.randrange(900)}" cy="{random.randrange(900)}" r="9" fill="#{n % 4096:03x}"/>'
        for n in range(2000 * scale)
    )
    art = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 900">{shapes}</svg>'
    return game("![A map](art/map.svg)") | {"art/map.svg": art}, BUILD


#: Each job, under what it has at the usual size.
JOBS = {
    "484 hexes with terrain": hexes_with_terrain,
    "484 named spaces": named_spaces,
    "a track of 300, with arrows": track,
    "50 kinds of piece": kinds_of_piece,
    "a figure of 200 moves": moves_of_a_figure,
    "20 captions of 450 characters, with claims": captions_with_claims,
    "200 rows and 200 list items in Markdown, as a booklet too": markdown_tables_and_lists,
    "50 glossary terms": glossary_terms,
    "50 rules in the theme `parchment`": themed_prose,
    "an SVG of 2,000 shapes in a rulebook": elements_of_an_svg,
    "5 fonts in a deck": fonts_in_a_layout,
    "20 layouts of 50 regions": layouts_and_regions,
    "500 rows of a workbook": rows_of_a_workbook,
    "200 cards with `--proof`": proofs_of_cards,
    "20 cards with `--box`": cards_with_a_box,
    "20 cards with `--service`": cards_for_a_service,
    "20 cards with `--formats tts`": cards_for_tabletop_simulator,
}


def write_job(job, scale, folder):
    """Returns the command's arguments."""
    files, command = job(scale)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return command.split()
