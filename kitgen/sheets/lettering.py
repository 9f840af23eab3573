"""Labels that must stay on one line."""

from bisect import bisect_right

from kitgen.draw.text import Style, text_width

_LONGEST = 300  # characters; more than any sheet is wide


def shortened(text: str, style: Style, width: float) -> str:
    """The text, or as much of it as fits before an ellipsis. Raises `Fault` for a missing glyph."""
    text = text[:_LONGEST].replace("\n", " ")
    if text_width(text, style) <= width:
        return text
    fitting = bisect_right(range(len(text)), width, key=lambda length: text_width(text[:length] + "…", style))
    return text[: fitting - 1].rstrip(" ,、·・") + "…" if fitting else ""
