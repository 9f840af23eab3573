"""Tabletop Simulator's saved object: the file that puts all the decks and pieces on its table at once."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kitgen.draw.shapes import Circle
from kitgen.sheets.faces import is_box, is_disc
from kitgen.sheets.tabletop import DeckSheet, FaceGrid, LoosePiece, Tabletop

_UNIT = 29  # millimetres: a card is about three units long, and a tile or token two wide
_CARD_LENGTH = 88.9
_GAP, _ROW_LENGTH = 20, 900  # millimetres
_ROUNDED_CARD, _HEX_CARD, _ROUND_CARD = 0, 3, 4
_BOX_TILE, _ROUND_TILE = 0, 2


def saved_object(table: Tabletop, title: str, folder: Path) -> dict[str, Any]:
    """`folder` is the absolute path of the pictures. The simulator knows no relative ones."""
    parts = [deck[0].cards[0] for deck in table.decks] + [piece.part for piece in table.pieces]
    places = _places([part.front.size for part in parts])
    objects, first_key = [], 1
    for deck in table.decks:
        objects.append(_deck(deck, first_key, next(places), folder))
        first_key += len(deck)
    for piece in table.pieces:
        objects += _copies(piece, next(places), folder)
    return {"SaveName": title, "ObjectStates": objects}


def _places(sizes: list[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    """The middle of each thing, when they are laid out in rows."""
    left = top = bottom = 0.0
    for width, height in sizes:
        if left and left + width > _ROW_LENGTH:
            left, top = 0, bottom + _GAP
        yield (left + width / 2) / _UNIT, -(top + height / 2) / _UNIT
        left, bottom = left + width + _GAP, max(bottom, top + height)


def _transform(
    place: tuple[float, float], scale: float, *, level: int = 0, face_down: bool = False
) -> dict[str, float]:
    x, z, scale = (round(value, 3) for value in (*place, scale))
    position = {"posX": x, "posY": 1 + level / 4, "posZ": z}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return position | rotation | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}


def _address(picture: FaceGrid, folder: Path) -> str:
    return (folder / picture.file).as_uri()


def _deck(deck: list[DeckSheet], first_key: int, place: tuple[float, float], folder: Path) -> dict[str, Any]:
    first = deck[0].cards[0]
    shape = _ROUNDED_CARD if is_box(first) else _ROUND_CARD if isinstance(first.outline, Circle) else _HEX_CARD
    common = {"Transform": _transform(place, first.front.height / _CARD_LENGTH, face_down=True), "Hands": True}
    sheets, cards = {}, []
    for key, sheet in enumerate(deck, first_key):
        sheets[str(key)] = {
            "FaceURL": _address(sheet.faces, folder),
            "BackURL": _address(sheet.back, folder),
            "NumWidth": sheet.faces.columns,
            "NumHeight": sheet.faces.rows,
            "BackIsHidden": True,
            "UniqueBack": sheet.unique_backs,
            "Type": shape,
        }
        own = common | {"CustomDeck": {str(key): sheets[str(key)]}}
        cards += [
            {"Name": "Card", "Nickname": card.name, "CardID": 100 * key + index, **own}
            for index, card in enumerate(sheet.cards)
        ]
    if len(cards) == 1:  # a deck has at least two
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": first.set_name or first.name,
        "Transform": common["Transform"],
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }


def _copies(piece: LoosePiece, place: tuple[float, float], folder: Path) -> list[dict[str, Any]]:
    """In a stack. A tile has two faces but a plain outline; a token has one, and is cut where that is transparent."""
    part, face, back = piece
    image: dict[str, Any] = {"ImageURL": _address(face, folder), "ImageSecondaryURL": _address(back or face, folder)}
    if is_box(part) or is_disc(part):
        kind = "Custom_Tile"
        image["CustomTile"] = {"Type": _BOX_TILE if is_box(part) else _ROUND_TILE, "Thickness": 0.1, "Stretch": True}
    else:
        kind = "Custom_Token"
        image["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 15}
    scale = min(part.front.size) / _UNIT / 2
    common = {"Name": kind, "Nickname": part.name, "ColorDiffuse": {"r": 1, "g": 1, "b": 1}, "CustomImage": image}
    return [common | {"Transform": _transform(place, scale, level=level)} for level in range(part.count)]
