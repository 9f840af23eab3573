"""The static site's tables in Chromium, by the page's own clock, and by the CPU time of its process."""

import gzip
from random import Random
from statistics import median
from urllib.parse import urlsplit

from kitgen.resources import CONTENT
from tests.bench.measure import row
from tests.browser import chromium
from tests.table.browsing import Reader, hosted, static_site
from tests.table.seat import PLAYED

_TAPS, _BOT_MOVES = 12, 2
_WATCH = """() => {
  const root = document.getElementById("table");
  const watched = (window.watched = { opened: 0, taps: [], bots: [], stall: 0 });
  let tapped = null;
  addEventListener("click", (event) => (tapped = event.timeStamp), true);
  new MutationObserver(() => {
    const since = tapped;
    if (root.ariaBusy === "true") return;
    tapped = null;
    requestAnimationFrame(() => {
      watched.opened ||= performance.now();
      if (since) watched.taps.push(performance.now() - since);
    });
  }).observe(root, { attributeFilter: ["aria-busy"] });
  const ask = table.ask;
  table.ask = (make, then) => {
    let request, began;
    const timed = () => ((began = performance.now()), (request = make()));
    return ask(timed, then).finally(() => request?.tap?.do === "bot" && watched.bots.push(performance.now() - began));
  };
  let last = performance.now();
  setInterval(() => {
    if (root.dataset.stage === "bot") watched.stall = Math.max(watched.stall, performance.now() - last);
    last = performance.now();
  }, 10);
}"""


def play(folder):
    site = static_site(CONTENT, PLAYED, folder, ("en",))
    row(
        "table", "MB", "first move, s", "its CPU", "tap: median ms", "slowest", "mean CPU", "middle bot, s", "stall, ms"
    )
    with chromium() as browser, hosted(site) as address:
        session = browser.new_browser_cdp_session()

        def cpu_by_page():
            processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
            return {process["id"]: process["cpuTime"] for process in processes if process["type"] == "renderer"}

        def cpu_since(before):
            return sum(seconds - before.get(process, 0) for process, seconds in cpu_by_page().items())

        for slug, settings in [("neo-go", {"size": 19}), *((slug, {}) for slug in PLAYED)]:
            before = cpu_by_page()
            with Reader(browser, f"{address}en/{slug}/play.html") as reader:
                reader.page.evaluate(_WATCH)
                reader.page.wait_for_function("watched.opened", polling=100)
                opening = f"{reader.page.evaluate('watched.opened') / 1000:.1f}", f"{cpu_since(before):.1f}"
                reader.new_game(*["person"] * 26, **settings)
                size, before = _megabytes(reader, folder), cpu_by_page()
                taps = _taps(reader)
                tapping = f"{median(taps):.0f}", f"{max(taps):.0f}", f"{cpu_since(before) / len(taps) * 1000:.0f}"
                row(f"{slug} {settings or ''}", size, *opening, *tapping, *_bots(reader, settings))


def _megabytes(reader, root):
    files = {root / urlsplit(url).path[1:] for url in reader.fetched if url.startswith("http")}
    return f"{sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file()) / 1e6:.1f}"


def _taps(reader):
    random = Random(1)
    reader.page.evaluate("watched.taps = []")
    for _ in range(_TAPS):
        if reader.stage != "over":
            reader.tap_anything(random)
    return reader.page.evaluate("watched.taps")


def _bots(reader, settings):
    """The slowest move, and the longest that the page went without running while a bot thought."""
    random = Random(1)
    reader.page.evaluate("Object.assign(watched, { bots: [], stall: 0 })")
    reader.new_game("person", *["middle"] * 25, **settings)
    while reader.stage != "over" and reader.page.evaluate("watched.bots.length") < _BOT_MOVES:
        reader.tap_anything(random)
    watched = reader.page.evaluate("watched")
    return f"{max(watched['bots'], default=0) / 1000:.2f}", f"{watched['stall']:.0f}"
