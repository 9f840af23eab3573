"""Makes MkDocs read the manual's tables as GitHub does."""

import re


def on_page_content(html: str, **_: object) -> str:
    """A bar in a cell's code has a backslash before it, which Python-Markdown would print."""
    return re.sub(r"<td>.*?</td>", lambda cell: cell[0].replace(r"\|", "|"), html)
