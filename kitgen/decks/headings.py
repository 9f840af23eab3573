"""The names under which people's tables hold a card's title, text, picture and count."""

import os
import re
from collections.abc import Collection
from pathlib import Path, PureWindowsPath

from kitgen.source.content import ART_SUFFIXES
from kitgen.source.table import Spreadsheet, column_name
from kitgen.source.typed import folded

COUNT = ("count", "copies", "quantity", "qty", "枚数")
BY_LANGUAGE = re.compile(r"(.+?)_([a-z]{2}(?:_[a-z]{2,4})?)")
#: For each column, the headings that serve if the table lacks it. The first that the table has is taken.
_LISTED = {
    "title": "タイトル name card_name cardname card_title cardtitle card カード名 名前 名称 名稱 卡名 "
    "titel titre nom título titulo nombre nome titolo naam nazwa tytuł název название имя isim ad 이름",
    "text": "テキスト card_text cardtext rules_text rulestext rule_text main_text body_text effect_text ability_text "
    "oracle_text rules effect card_effect effects ability abilities description card_description desc body "
    "効果 説明 效果 描述 effekt beschreibung texte effet texto efecto descripción descripcion descrição "
    "testo descrizione tekst opis popis текст описание açıklama 효과 설명",
    "icon": "アイコン image art artwork picture illustration img image_file image_path art_file card_image card_art "
    "画像 图片 bild imagen",
    "back": "裏面 card_back back_image",
    "count": "card_count number_of_copies number_of_cards num_copies no_of_copies of_copies of_cards copies_in_deck "
    "amount 数量 張數 anzahl quantité cantidad quantidade quantità aantal ilość количество adet 수량",
}
_OTHER_NAMES = {name: [column_name(other) for other in others.split()] for name, others in _LISTED.items()}
_ALWAYS_PICTURES = ("アイコン", "裏面")


def is_wanted(names: Collection[str], column: str) -> bool:
    by_language = BY_LANGUAGE.fullmatch(column)
    return column in names or column in COUNT or bool(by_language and by_language[1] in names)


def other_names(names: Collection[str]) -> set[str]:
    return {other for name in (*names, "count") for other in _OTHER_NAMES.get(name, ())}


def with_own_names(sheet: Spreadsheet, names: Collection[str], folder: Path) -> Spreadsheet:
    """With a column such as `Name` or `Name (JA)` called `title` or `title_ja`, where the table has no such column."""
    columns = list(sheet.columns)
    for name in (*names, "count"):
        if any(column in COUNT if name == "count" else _stem(column) == name for column in columns):
            continue
        for other in _OTHER_NAMES.get(name, ()):
            found = [n for n, column in enumerate(columns) if other in (column, _stem(column)) and column not in names]
            if found and _serves(name, other, [cells[found[0]] for _, cells in sheet.rows[:200]], folder):
                for index in found:
                    columns[index] = name + columns[index].removeprefix(other)
                break
    return sheet._replace(columns=columns)


def _stem(column: str) -> str:
    """The heading without its language. `card_id` and `card_no` are not Indonesian and Norwegian."""
    by_language = BY_LANGUAGE.fullmatch(column)
    return by_language[1] if by_language and by_language[2] not in ("id", "no", "nr") else column


def _serves(name: str, heading: str, cells: list[str], folder: Path) -> bool:
    """Whether a column that might serve does. An `Image` column often holds links, or notes for the artist."""
    if name not in ("icon", "back") or heading in _ALWAYS_PICTURES:
        return name == "title" or any(cells)
    near = (path for pattern in ("*", "*/*") for path in folder.glob(pattern) if path.suffix.lower() in ART_SUFFIXES)
    pictures = {folded(path.stem) for path in near}
    return any(
        folded(PureWindowsPath(cell).stem) in pictures or os.path.isfile(folder / cell)
        for cell in cells
        if cell and "://" not in cell
    )
