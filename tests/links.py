"""Following every link of a built site."""

from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


class _Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.links = [], []
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.ids += [value for name, value in attributes if name == "id"]
        self.links += [value for name, value in attributes if name in ("href", "src")]


def link_faults(site):
    """Links that lead nowhere or out of the folder, and IDs that a page has twice."""
    pages = {file.resolve(): _Page(file) for file in site.rglob("*.html")}
    assert pages
    faults = [(file, "repeated ID") for file, page in pages.items() if len(set(page.ids)) < len(page.ids)]
    for file, page in pages.items():
        for link in set(page.links):
            address = urlsplit(link)
            target = (file.parent / unquote(address.path)).resolve() if address.path else file
            found = target.is_file() and target.is_relative_to(site.resolve())
            if address.scheme != "data" and not (
                found and address.fragment in ("", *getattr(pages.get(target), "ids", ()))
            ):
                faults.append((file, link))
    return faults
