"""The house design for the back of a card."""

from kitgen.draw.ornament import ornament
from kitgen.draw.shapes import Circle, Drawing, Group, Paint, Path, Rect, Shape, moved
from kitgen.parts.part import Workshop

_BORDER = 6.0  # wide and white, so that a back printed a few millimetres off is not cut into


def card_back(width: float, height: float, shop: Workshop, outline: Circle | Path | None = None) -> Drawing:
    """The same either way up, but for the emblem."""
    border = min(_BORDER, width / 8, height / 8)
    paint = Paint("tint", "accent", 0.5)
    field: Rect | Circle = Rect(border, border, width - 2 * border, height - 2 * border, paint, 2)
    if outline:
        field = Circle(width / 2, height / 2, min(width, height) / 2 - border, paint)
    half = Group(
        (ornament(shop.context.theme.ornament, width + 10, height / 2 + 10).at((width / 2) % 5 - 5, height / 2 - 7.5),),
        clip=Rect(0, height / 2, width, height / 2, Paint()),
    )
    pattern = () if shop.ink == "low" else (half, moved([half], width, height, turn=180))
    radius = min(width, height) * 0.2
    shapes: list[Shape] = [field, Group(pattern, clip=field), field._replace(paint=Paint(None, "accent", 0.5))]
    shapes.append(Circle(width / 2, height / 2, radius, Paint("white", "accent", 0.5)))
    if shop.emblem:
        shapes.append(
            shop.emblem.fitted(width / 2 - radius * 0.62, height / 2 - radius * 0.62, radius * 1.24, radius * 1.24)
        )
    else:
        shapes += [
            Circle(width / 2, height / 2, radius * share, Paint(None, "accent", 0.5)) for share in (0.72, 0.44, 0.16)
        ]
    return Drawing(width, height, tuple(shapes))
