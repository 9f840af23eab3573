"""Sharing a width among the columns of a table."""

from collections.abc import Sequence
from itertools import zip_longest

from kitgen.draw.atoms import Style, atoms_of
from kitgen.draw.text import text_width
from kitgen.spans import Spans


def column_widths(
    rows: Sequence[Sequence[Spans]], style: Style, width: float, padding: float, *, fill: bool = True
) -> list[float]:
    """Each column's width, padding included. The first row is measured in bold.

    Short columns stay on one line, and the long ones share what is left by how much text they hold.
    """
    least, most = [], []
    for column in zip_longest(*rows, fillvalue=()):
        styles = [style._replace(bold=True)] + [style] * (len(column) - 1)
        pairs = list(zip(column, styles, strict=True))
        most.append(max(text_width(cell, face) for cell, face in pairs) + padding + 0.1)
        word = max((atom.advance - atom.space for cell, face in pairs for atom in atoms_of(cell, face)), default=0.0)
        least.append(min(most[-1], max(word + 1, 4) * style.em + padding))
    if sum(most) <= width:
        return [natural * width / sum(most) for natural in most] if fill else most
    fair = width / len(most)
    roomy = [natural if natural <= fair else need for natural, need in zip(most, least, strict=True)]
    least = roomy if sum(roomy) <= width else least
    share = (width - sum(least)) / (sum(most) - sum(least)) if sum(least) <= width else 0.0
    widths = [need + (natural - need) * share for natural, need in zip(most, least, strict=True)]
    return [column * min(1, width / sum(widths)) for column in widths]
