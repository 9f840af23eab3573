"""The front that a deck has if it names no layout."""

from kitgen.decks.layout import CardShape, CardSide, Region, trim_of
from kitgen.draw.text import LEGIBLE
from kitgen.source.sizes import Size


def plain_front(size: Size, shape: CardShape, *, text: bool, icon: bool) -> CardSide:
    """A title, then an icon and text if the card has them. Raises `Fault`."""
    width, height, _ = trim_of(size, shape)
    framed = shape in ("rectangle", "square")
    margin = min(width, height) * 0.085
    inner, tall = (width - 2 * margin, height - 2 * margin) if framed else (width * 0.7, height * 0.66)
    x, y, scale = (width - inner) / 2, (height - tall) / 2, min(width, height) / 63.5
    head = max(min(11 * scale, tall * 0.3), 3.9) if text or icon else tall
    regions = {}
    if framed:
        edge = margin * 0.6
        regions["frame"] = Region(
            box=(edge, edge, width - 2 * edge, height - 2 * edge), stroke="accent", radius=edge * 0.8
        )
    if framed and (text or icon):
        regions["band"] = Region(box=(x - 0.7, y - 0.7, inner + 1.4, head + 1.4), fill="tint", radius=margin * 0.3)
    largest = max(LEGIBLE, round((13 if text or icon else 22) * scale))
    regions["title"] = Region(
        box=(x, y, inner, head),
        size=largest,
        font="heading",
        bold=True,
        colour="accent",
        align="centre",
        valign="middle",
    )
    gap = 3 * scale
    y, left = y + head + gap, max(0.1, tall - head - gap)
    if icon:
        art = left * 0.42 if text else left
        regions["icon"] = Region(box=(x + inner * 0.1, y, inner * 0.8, art), art="${icon}")
        y, left = y + art + gap, max(0.1, left - art - gap)
    if text:
        points = max(LEGIBLE, round(10 * scale**0.5))
        regions["text"] = Region(
            box=(x + 0.5, y, inner - 1, left),
            size=points,
            align="left" if framed else "centre",
            valign="top" if icon else "middle",
        )
    return CardSide(regions=regions)
