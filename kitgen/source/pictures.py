"""A picture in a rulebook: `![caption](file){width=40% right}`, or `<img>`."""

import re
from urllib.parse import unquote

from markdown_it.token import Token

from kitgen.problems import Fault, Where, suggestion
from kitgen.source.markdown import attributes_in
from kitgen.source.tree import SHEET_MARKS, Picture
from kitgen.source.typed import folded
from kitgen.spans import parse, plain

PLACES = ("left", "right", "across")
_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 96, "em": 3.5, "": 25.4 / 96}
_LENGTH = re.compile(r"(\d{1,5}(?:\.\d{1,5})?) ?(%|mm|cm|in|pt|px|em|)")
_STYLE = re.compile(r"(?<![-\w])(width|height|float)\s*:\s*([^;]+)")
_KEYS = ("width", "height", "align", "style")
#: What editors put in the brackets until the writer replaces it.
_PLACEHOLDER = re.compile(r"(alt|alt text|image|img|picture|screenshot)[-_ \d]*|.*\.(png|jpe?g|svg)", re.IGNORECASE)


def picture_of(token: Token, where: Where) -> Picture:
    """Raises `Fault`."""
    stated = {key: str(value) for key, value in token.attrs.items()}
    marks = _marks(token.meta.get("braces", ""), stated)
    stated |= {key: value.strip() for key, value in _STYLE.findall(stated.get("style", "").lower())}
    file = _file(stated.get("src", ""))
    alt = " ".join((stated.get("alt") or token.content).split())
    alt = "" if _PLACEHOLDER.fullmatch(alt) else alt
    # In HTML, alternative text is only for those who cannot see the picture.
    caption = parse(stated.get("title") or ("" if token.tag == "html" else alt))
    sides = (*marks, folded(stated.get("align", "")), stated.get("float"))
    width, share = _length(stated.get("width", ""))
    return Picture(
        where,
        file,
        description=plain(parse(alt) or caption) or file.rpartition("/")[2].rpartition(".")[0],
        caption=caption,
        width=width,
        share=share,
        height=_length(stated.get("height", ""))[0],
        place=next((side for side in sides if side in PLACES), ""),
        sheet=next((SHEET_MARKS[mark] for mark in marks if mark in SHEET_MARKS), None),
    )


def _marks(braces: str, stated: dict[str, str]) -> list[str]:
    """The bare words in the braces. Their `key=value` pairs are added to `stated`."""
    braces = folded(braces).lstrip(":").replace(",", " ")
    pairs = attributes_in(braces)
    words = [word.lstrip(".") for word in re.sub(r"""[\w-]+\s*=\s*("[^"]*"|'[^']*'|\S*)""", " ", braces).split()]
    for word in (*pairs, *words):
        known = _KEYS if word in pairs else (*PLACES, "centre", "center", *SHEET_MARKS)
        if word not in known:
            raise Fault("markdown", f"a picture cannot be marked '{word}'{suggestion(word, known)}")
    stated |= pairs
    return words


def _file(source: str) -> str:
    if re.match(r"(https?:)?//|data:", source, re.IGNORECASE):
        raise Fault("file", f"kitgen fetches nothing; save the picture '{source[:60]}' in the game's folder")
    file = unquote(re.split("[?#]", source)[0]).replace("\\", "/").lstrip("/")
    if "." not in file:
        raise Fault("file", f"a picture is named by its file, such as art/board.png, and not as '{source[:60]}'")
    return file


def _length(text: str) -> tuple[float, float]:
    """Millimetres, or else a share of the text's width."""
    text = folded(text)
    if text in ("", "auto"):
        return 0, 0
    length = _LENGTH.fullmatch(text)
    if not length or not float(length[1]):
        raise Fault("markdown", f"a picture's size is written as 40%, 60mm or 200px, and not as '{text[:60]}'")
    if length[2] == "%":
        return 0, min(1, float(length[1]) / 100)
    return float(length[1]) * _MILLIMETRES[length[2]], 0
