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

_NO_PAUSE = """addEventListener('DOMContentLoaded', () =>
  document.getElementById('table')?.style.setProperty('--pause', 0))"""
#: The stage, once nothing is on its way.
_SETTLED = """() => new Promise((resolve) => {
  const look = () => {
    const table = document.getElementById("table");
    if (["loading", "bot"].includes(table.dataset.stage) || table.ariaBusy !== "false") return setTimeout(look, 4);
    const failure = document.querySelector("#table_note .row, [data-stage=failed] #table_veil");
    resolve([table.dataset.stage, failure && table.innerText]);
  };
  look();
})"""
#: Where to tap for one of the things that are offered, or to cancel a move that has led nowhere.
_POINT = """(luck) => {
  const offered = document.querySelectorAll(`#table_veil button, [data-state=legal] .reach,
    #table_controls :is(.choices:not(.keys), .row, .blank:not(:has(.keys))) > button`);
  const cancel = (document.querySelector(".note") || !offered.length) && document.querySelector(".begun button");
  const element = cancel || offered[Math.floor(luck * offered.length)];
  element.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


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
        self.taps, self.stage = 0, "loading"
        self.page.set_default_timeout(40_000)
        self.page.on("pageerror", self.errors.append)
        self.context.on("request", lambda request: self.fetched.append(request.url))
        self.page.add_init_script(_NO_PAUSE)
        self.page.goto(address)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.errors == []

    def settled(self):
        self.stage, failure = self.page.wait_for_function(_SETTLED).json_value()
        assert not failure
        return self

    @property
    def moves(self):
        return int(self.page.get_attribute("#table", "data-moves"))

    def click(self, selector):
        self.page.click(selector, force=True)
        return self.settled()

    def place(self, place):
        return self.click(f'[data-place="{place}"] .reach')

    def new_game(self, *seated, **settings):
        """Players past those named are easy bots."""
        page = self.settled().page
        page.click("#table_new")
        page.wait_for_selector("dialog[open]")
        page.evaluate("document.querySelector('dialog details').open = true")
        for name, value in settings.items():
            (page.select_option if name == "players" else page.fill)(f"dialog [name={name}]", str(value))
        page.evaluate("table.ask(() => null)")  # until the form has its seats
        for index, seat in enumerate(page.locator("dialog [name^=seat]").all()):
            seat.select_option(seated[index] if index < len(seated) else "easy")
        page.click("dialog .solid")
        page.wait_for_selector("dialog", state="hidden")
        return self.settled()

    def tap_anything(self, random):
        self.taps += 1
        assert self.taps < 600 and self.stage != "over", self.page.inner_text("main")
        self.page.mouse.click(*self.page.evaluate(_POINT, random.random()))
        return self.settled()

    def copied(self, button):
        self.page.evaluate("document.getElementById('table_authors').open = true")
        self.page.click(button)
        self.page.wait_for_selector("#table_export textarea, #table_export .caution")
        assert self.page.locator("#table_export textarea").count(), self.page.inner_text("#table_export")
        return self.page.evaluate("navigator.clipboard.readText()")
