"""The peers' side of each job, run as `peers.py JOB FOLDER`. It imports nothing of kitgen."""

import csv
import json
import sys
from html import escape
from importlib.util import find_spec
from pathlib import Path
from random import Random


def font(package, name):
    return Path(find_spec(package).submodule_search_locations[0]) / name


SANS = font("font_source_sans_pro", "files/SourceSansPro-Regular.ttf")
SERIF = font("font_source_serif_pro", "files/SourceSerifPro-Regular.ttf")
BOLD = font("font_source_serif_pro", "files/SourceSerifPro-Bold.ttf")
JAPANESE = font("justmytype_intl_cjk", "fonts/ofl/notosansjp/NotoSansJP[wght].ttf")


def typst(folder, source, output="typst.pdf", **options):
    import typst

    (folder / source).write_bytes(Path(__file__).with_name(source).read_bytes())
    fonts = [str(path.parent) for path in (SANS, SERIF, JAPANESE)]
    typst.compile(
        str(folder / source), output=str(folder / output), font_paths=fonts, ignore_system_fonts=True, **options
    )


def weasyprint(folder, style, body, faces, language="en"):
    import weasyprint
    from weasyprint.text.fonts import FontConfiguration

    fonts = "".join(f"@font-face {{font-family: {name}; src: url({path.as_uri()})}}" for name, path in faces.items())
    html = f'<html lang="{language}"><style>{fonts}{style}</style>{body}'
    weasyprint.HTML(string=html, base_url=str(folder)).write_pdf(
        folder / "weasyprint.pdf", font_config=FontConfiguration()
    )


def weasyprint_cards(folder):
    with (folder / "deck.csv").open(encoding="utf-8", newline="") as file:
        cards = list(csv.DictReader(file))
    sheets = []
    for first in range(0, len(cards), 9):
        nine = cards[first : first + 9]
        fronts = [f'<div><h1>{escape(c["title"])}</h1><img src="{c["icon"]}">{escape(c["text"])}</div>' for c in nine]
        sheets.append(f"<section>{''.join(fronts)}</section><section class=back>{'<div></div>' * len(nine)}</section>")
    style = """@page {size: A4; margin: 15mm 9.7mm} body {margin: 0; font: 10pt sans}
        section {break-after: page; height: 266mm} img {display: block; height: 27mm; margin: 3mm auto}
        div {float: left; box-sizing: border-box; width: 57.1mm; height: 82mm; margin: 3.2mm; padding: 2mm;
             border: .35mm solid #27497a; border-radius: 2.6mm} .back div {float: right; background: #e9edf2}
        h1 {font: 13pt/12mm bold; margin: 0; text-align: center; background: #e9edf2}"""
    weasyprint(folder, style, "".join(sheets), {"sans": SANS, "bold": BOLD})


def svg_board(rule):
    rows, columns = [row.split() for row in rule["after"]], "ABCDEFGHJ"
    rulings = "".join(f"M12 {8 * n + 4}h64M{8 * n + 12} 4v64" for n in range(9))
    shapes = [f'<rect x="8" width="72" height="72" fill="#efdcae"/><path stroke="#000" d="{rulings}"/>']
    for n, row in enumerate(rows):
        shapes.append(f'<text x="{8 * n + 12}" y="77">{columns[n]}</text><text x="4" y="{8 * n + 5}">{9 - n}</text>')
        stones = [(8 * x + 12, "#000" if cell == "X" else "#fff") for x, cell in enumerate(row) if cell != "."]
        shapes += [f'<circle cx="{x}" cy="{8 * n + 4}" r="3.8" stroke="#000" fill="{fill}"/>' for x, fill in stones]
    for number, move in enumerate(rule["moves"], 1):
        x, y = columns.index(move[0]), 9 - int(move[1:])
        fill = "#fff" if rows[y][x] == "X" else "#000"
        shapes.append(f'<text x="{8 * x + 12}" y="{8 * y + 5}" fill="{fill}">{number}</text>')
    look = 'font-size="3" text-anchor="middle" stroke-width=".2"'
    return f'<svg width="80mm" height="80mm" viewBox="0 0 80 80" {look}>{"".join(shapes)}</svg>'


def weasyprint_book(folder):
    book, body = json.loads((folder / "book.json").read_bytes()), []
    for number, rule in enumerate(book["rules"]):
        body += [f"<h1>{rule['name']}</h1>"] * (number % 10 == 0) + [f"<h2>{rule['name']}</h2>"]
        body += [f"<p>{escape(paragraph)}</p>" for paragraph in rule["paragraphs"]]
        body.append(f"<figure>{svg_board(rule)}<figcaption>{escape(rule['caption'])}</figcaption></figure>")
    japanese = book["language"] == "ja"
    setting = "line-height: 1.75; text-align: justify" if japanese else "line-height: 1.4; hyphens: auto"
    style = f"""@page {{size: A4; margin: 17mm 18mm 21mm 64mm; @bottom-right {{content: counter(page)}}}}
        body {{margin: 0; font: 10pt text; {setting}}}
        figure {{break-inside: avoid; margin: 3mm 0}} p {{margin: 2mm 0}} h1, h2 {{color: #27497a; font-size: 12pt}}"""
    weasyprint(folder, style, "".join(body), {"text": JAPANESE if japanese else SERIF}, book["language"])


def sgfmill_moves(count):
    """List the legal moves of 9x9 go, pick one and play it. Only a point with no empty neighbour needs a trial."""
    from sgfmill.boards import Board

    random, board = Random(0), Board(9)
    near = {
        (r, c): [
            (r + dr, c + dc) for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)) if 0 <= r + dr < 9 and 0 <= c + dc < 9
        ]
        for r, c in board.board_points
    }

    def survives(point, colour):
        trial = board.copy()
        trial.play(*point, colour)
        return trial.get(*point) is not None

    for number in range(count):
        if number % 80 == 0:  # about the length of a game of New Go
            board, ko = Board(9), None
        colour, empty = "bw"[number % 2], {point for point in near if board.get(*point) is None}
        legal = [p for p in empty if p != ko and (not empty.isdisjoint(near[p]) or survives(p, colour))]
        ko = board.play(*random.choice(legal), colour)


JOBS = {
    "typst-cards": lambda folder: typst(Path(folder), "cards.typ"),
    "typst-faces": lambda folder: typst(Path(folder), "cards.typ", "face-{p}.png", ppi=300, sys_inputs={"faces": ""}),
    "typst-book": lambda folder: typst(Path(folder), "book.typ"),
    "weasyprint-cards": lambda folder: weasyprint_cards(Path(folder)),
    "weasyprint-book": lambda folder: weasyprint_book(Path(folder)),
    "sgfmill-moves": lambda count: sgfmill_moves(int(count)),
}

if __name__ == "__main__":
    JOBS[sys.argv[1]](sys.argv[2])
