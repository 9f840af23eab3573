"""A real headless Chromium, for the tests of the site and of `kitgen serve`."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

_QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
_NAMES = ("chromium", "chromium-browser", "google-chrome")


@contextmanager
def chromium():
    program = os.environ.get("KITGEN_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if not program:
        stop = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        stop("no browser: put chromium on PATH, or name one in KITGEN_CHROMIUM")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_QUIET.split())
