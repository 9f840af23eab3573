"""The markup that a card's text has beyond a caption's: `*italics*` and `[colour]{red}`."""

import re
from collections.abc import Iterator

from kitgen.decks.cells import known_colour
from kitgen.paint.context import Context
from kitgen.spans import Span, Spans, inserts

_MARKED = re.compile(
    r"\[(?P<coloured>(?:\[\[[\w-]{1,60}\]\]|[^\[\]])++)\]\{(?P<colour>#?[\w-]{3,20})\}"
    r"|\*\*(?P<bold>(?=\S)(?:[^*]|\*[^*\s][^*]*+\*(?!\*[^*]|\*\Z)|\*(?!\*))++)(?<=\S)\*\*"
    # A star beside a letter or digit stays a star, as in 2*3*4.
    r"|(?<![*A-Za-z0-9])\*(?P<italic>(?=[^*\s])(?:[^*]|\*\*[^*]++\*\*)++)(?<=\S)\*(?![A-Za-z0-9])"
)


def cell_spans(text: str, context: Context) -> Spans:
    """Raises `Fault` for an unknown symbol."""
    if "*" not in text and "]{" not in text:
        return context.rich(text)
    return tuple(map(context.voiced, _spans(text, Span(""))))


def _spans(text: str, style: Span) -> Iterator[Span]:
    done = 0
    for match in _MARKED.finditer(text):
        if match["bold"]:
            inside, inner = match["bold"], style._replace(bold=True)
        elif match["italic"]:
            inside, inner = match["italic"], style._replace(italic=True)
        elif colour := known_colour(match["colour"]):
            inside, inner = match["coloured"], style._replace(colour=colour)
        else:
            continue
        yield from inserts(style._replace(text=text[done : match.start()]))
        yield from _spans(inside, inner)
        done = match.end()
    yield from inserts(style._replace(text=text[done:]))
