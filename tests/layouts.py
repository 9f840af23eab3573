"""A bundled game's pages, laid out but not written."""

import math

from kitgen.book.measure import page_measure
from kitgen.book.rulebook import rulebook_pages
from kitgen.check.game import check_game
from kitgen.compose.kit import make_kit
from kitgen.compose.rulebook import compose_rulebook
from kitgen.draw.shapes import Group, Stamp, Text
from kitgen.parts.printing import Printing
from kitgen.resources import CONTENT
from kitgen.sheets.layout import lay_out
from kitgen.sheets.pages import Press
from kitgen.source.content import read_collection

COLLECTION = read_collection(CONTENT)


def checked(slug, **settings):
    problems = []
    game = check_game(COLLECTION, slug, problems, {key: str(value) for key, value in settings.items()})
    assert problems == []
    return game


def lay_out_kit(game, language="en"):
    """The pages of the rulebook and of the components, on A4."""
    kit = make_kit(game, language)
    measure = page_measure("a4", kit.theme)
    pages = rulebook_pages(compose_rulebook(game, kit, measure.figure_room), measure)
    parts = [part for made in kit.made for part in made.parts]
    layout = lay_out(parts, kit.context, kit.theme, game.source.slug, Printing())
    return [*pages, *(Press(layout).pages() if layout.sheets else ())]


def texts_in(shapes, scale=1.0):
    """Each text, with the size in points at which it prints."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.text, shape.size * scale
        elif isinstance(shape, Group | Stamp):
            inner = shape.shapes if isinstance(shape, Group) else shape.drawing.shapes
            yield from texts_in(inner, scale * math.hypot(*shape.matrix[:2]))
