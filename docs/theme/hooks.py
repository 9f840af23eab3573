"""Makes the manual's pages, which are written for GitHub, work in MkDocs too."""

import re


def on_page_markdown(markdown: str, **_: object) -> str:
    """A site has no page for an example's folder."""
    return re.sub(r"\]\(examples/[\w-]+\)", "](example-games.md)", markdown)


def on_page_content(html: str, **_: object) -> str:
    """A bar in a cell's code has a backslash before it, which Python-Markdown would print."""
    return re.sub(r"<td>.*?</td>", lambda cell: cell[0].replace(r"\|", "|"), html)
