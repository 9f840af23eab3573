"""A static site with tables, and a reader who taps at one in Chromium."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from kitgen.build.options import Options
from kitgen.build.preview import Preview, build_part
from kitgen.permission import code_permitted

_SETTLED = """() => {
  const table = document.getElementById("table");
  return !["loading", "bot"].includes(table.dataset.stage) && table.ariaBusy === "false";
}"""
_OFFERED = "[data-state=legal] .reach, #table_controls :is(.choices:not(.keys), .row, .blank:not(:has(.keys))) > button"


def require_npm():
    if not shutil.which("npm"):
        stop = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        stop("no npm, with which `kitgen build --play` fetches Pyodide")


def static_site(content, slugs, out, languages=()):
    """The pages of `kitgen build --play`, without the PDFs, which take most of its time."""
    require_npm()
    options = Options(languages=languages, only=("site",), play="static")
    with code_permitted(True):
        built = build_part(Preview(content, slugs, options, out), ("check", "page"), slugs)
    assert not any(built.problems.values()), built.problems
    return out / "site"


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(site):
    """As GitHub Pages hosts a project: under a folder's name."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        server.shutdown()


class Reader:
    def __init__(self, browser, address, **options):
        self.context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        self.page, self.errors, self.fetched = self.context.new_page(), [], []
        self.page.set_default_timeout(40_000)
        self.page.on("pageerror", self.errors.append)
        self.context.on("request", lambda request: self.fetched.append(request.url))
        self.page.add_init_script(
            "addEventListener('DOMContentLoaded', () => document.getElementById('table')?.style.setProperty('--pause', 0))"
        )
        self.page.goto(address)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.errors == []

    def settled(self):
        self.page.wait_for_function(_SETTLED, polling=5)
        assert self.stage != "failed", self.page.inner_text("#table_veil")
        return self

    @property
    def stage(self):
        return self.page.get_attribute("#table", "data-stage")

    @property
    def moves(self):
        return int(self.page.get_attribute("#table", "data-moves"))

    def click(self, selector):
        self.page.click(selector, force=True)
        return self.settled()

    def place(self, place):
        return self.click(f'[data-place="{place}"] .reach')

    def new_game(self, *players, **settings):
        """Players past those named are easy bots."""
        page = self.settled().page
        page.click("#table_new")
        page.wait_for_selector("dialog[open]")
        page.evaluate("document.querySelector('dialog details').open = true")
        for name, value in settings.items():
            page.fill(f"dialog [name={name}]", str(value))
        for index, seat in enumerate(page.locator("dialog [name^=seat]").all()):
            seat.select_option(players[index] if index < len(players) else "easy")
        page.click("dialog .solid")
        page.wait_for_selector("dialog", state="hidden")
        return self.settled()

    def tap_anything(self, random):
        """A tap that leads nowhere is cancelled."""
        if self.stage == "cover":
            return self.click("#table_veil button")
        offered = self.page.locator(_OFFERED)
        if count := offered.count():
            offered.nth(random.randrange(count)).click(force=True)
            self.settled()
        stuck = not count or self.page.locator("#table_note .note").count()
        assert not self.page.locator("#table_note .row").count(), self.page.inner_text("#table_note")
        return self.click(".begun button") if stuck and self.page.locator(".begun").count() else self

    def copied(self, button):
        self.page.evaluate("document.getElementById('table_authors').open = true")
        self.page.click(button)
        self.page.wait_for_selector("#table_export textarea, #table_export .caution")
        assert self.page.locator("#table_export textarea").count(), self.page.inner_text("#table_export")
        return self.page.evaluate("navigator.clipboard.readText()")
