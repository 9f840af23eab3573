"""From saving a file under `kitgen serve` to the painted page in Chromium, by the clock."""

import re
import subprocess
import time
from contextlib import contextmanager
from statistics import median

from tests.bench.inputs import write_collection
from tests.bench.measure import KITGEN, row
from tests.browser import chromium

GAMES = ("new-go", "cross-pincer", "card-army", "spiral-tower", "horse-race")
#: Each kind of edit: its file, and what it writes just after.
EDITS = {
    "a rule": ("rules.en.md", r"(?m)^### .*\{#.*\n\n(?=[A-Z])"),
    "a caption": ("figures.yaml", r"(?m)^    caption:\n +en: (?:\"|>-?\n +)?(?=[A-Z$])"),
    "a heading, which reloads": ("rules.en.md", r"(?m)^### (?=[A-Z])"),
}
_SAVES = 5
# The frame is painted between the animation callback and the timeout.
_WATCH = """new MutationObserver(() => {
  const edit = document.querySelector(".rules")?.textContent.match(/Edit[a-z]{3}x/g)?.sort().at(-1);
  if (!edit || document.readyState === "loading" && !document.querySelector(".foot")) return;
  requestAnimationFrame(() => setTimeout(() => (sessionStorage[edit] ??= Date.now())));
}).observe(document, { childList: true, subtree: true, characterData: true });"""


@contextmanager
def _served(content, out):
    """Its address, and a function that waits until it has nothing left to build."""
    command = [*KITGEN, "serve", "--content", content, "--out", out, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            yield address, lambda: next(line for line in server.stdout if line.startswith("All downloads"))
        finally:
            server.terminate()


def saving(folder):
    content = folder / "content"
    write_collection(content, 1)
    markers = (f"Edit{a}{b}{c}x" for a in "abc" for b in "abcdefghi" for c in "abcdefghi")
    row("from a save to the painted page", "the first save", *EDITS)
    with _served(content, folder / "out") as (address, wait_until_idle), chromium() as browser:
        wait_until_idle()
        page = browser.new_page()
        page.add_init_script(_WATCH)

        def timed_save(file, place):
            marker = next(markers)
            text = file.read_text("utf-8")
            at = list(re.finditer(place, text))[3].end()  # past the cover, whose caption is not shown
            page.wait_for_timeout(1000)
            start = time.time()
            file.write_text(f"{text[:at]}{marker}. {text[at:]}", "utf-8")
            wait_until_idle()
            painted = page.wait_for_function(f"sessionStorage.{marker}").json_value()
            return int(painted) / 1000 - start

        for slug in GAMES:
            page.goto(f"{address}en/{slug}/")
            name, place = EDITS["a rule"]
            first = timed_save(content / slug / name, place)
            times = [
                [timed_save(content / slug / name, place) for _ in range(_SAVES)] for name, place in EDITS.values()
            ]
            row(slug, *(f"{seconds:.2f}" for seconds in (first, *map(median, times))))
