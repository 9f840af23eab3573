"""The pages that show a designer every card of a game under `kitgen serve`: as cut, and as proofs."""

from pathlib import PurePath
from typing import NamedTuple

from kitgen.check.game import CheckedGame
from kitgen.compose.kit import Kit, make_kit
from kitgen.decks.proof import CUT, MARGIN, REGION, SAFE
from kitgen.draw.shapes import Circle, Drawing, Group, Paint, Path, Rect
from kitgen.parts.kinds.deck import Deck
from kitgen.parts.part import Part
from kitgen.source.typed import folded
from kitgen.spans import plain
from kitgen.web.page import page_template
from kitgen.web.pictures import Pictures

_PAGE_BYTES = 4_000_000  # past this, cards are files that load on scrolling
_KEY = ("cut", f"solid {CUT}"), ("safe", f"dashed {SAFE}"), ("region", f"solid {REGION}")


class ShownCard(NamedTuple):
    name: str
    note: str
    picture: Drawing


def card_pages(game: CheckedGame, language: str) -> dict[str, bytes]:
    """The files to lie beside a game's page; none if it has no deck. Raises `SourceError`."""
    if not any(folded(str(part.get("kind"))) == "deck" for part in game.source.info.parts):
        return {}
    kit = make_kit(game, language)
    decks = [(made.spec, made.parts) for made in kit.made if isinstance(made.spec, Deck)]
    files: dict[str, bytes] = {}
    for page in ("cards", "proofs"):
        pictures, sections = Pictures(kit.theme), []
        for spec, cards in decks:
            drawn = spec.proofs(kit.shop) if page == "proofs" else cards
            sections.append((kit.shop.plain(spec.name), _faces(cards, drawn, kit, MARGIN if page == "proofs" else 0)))
        html = page_template("cards.html").render(
            page=page, title=plain(kit.shop.title), sections=sections, pictures=pictures, context=kit.context, key=_KEY
        )
        head, end, tail = html.rpartition("</body>")
        files[f"{page}.html"] = (pictures.fill(head, _PAGE_BYTES) + end + tail).encode()
        files |= pictures.files
    return files


def _faces(cards: list[Part], drawn: list[Part], kit: Kit, bleed: float) -> list[ShownCard]:
    """Each front, and then each different back."""
    fronts = []
    backs: dict[int, ShownCard] = {}
    for card, part in zip(cards, drawn, strict=True):
        place = f" · {PurePath(card.row.file).name}:{card.row.line}" if card.row else ""
        fronts.append(ShownCard(card.name, f"×{card.count}{place}", _picture(part.front, part.outline, bleed)))
        if part.back and id(part.back) not in backs:
            back = _picture(part.back, part.outline, bleed)
            backs[id(part.back)] = ShownCard(kit.context.word("cards-back"), card.name if backs else "", back)
    return [*fronts, *backs.values()]


def _picture(side: Drawing, outline: Rect | Circle | Path | None, bleed: float) -> Drawing:
    width, height = side.width + 2 * bleed, side.height + 2 * bleed
    edge = outline if outline and not bleed else Rect(-bleed, -bleed, width, height, Paint())
    paper = edge._replace(paint=Paint("white"))
    return Drawing(width, height, (Group((paper, *side.shapes), (1, 0, 0, 1, bleed, bleed), edge),))
