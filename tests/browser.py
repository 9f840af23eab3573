"""Real headless browsers, for the tests of the site and of `kitgen serve`."""

import os
import shutil
import socket
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

_QUIET = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"


def _program(variable, *names):
    program = os.environ.get(variable) or next(filter(None, map(shutil.which, names)), None)
    if not program:
        stop = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        stop(f"no browser: put {names[0]} on PATH, or name one in {variable}")
    return program


@contextmanager
def chromium():
    program = _program("KITGEN_CHROMIUM", "chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_QUIET.split())


@contextmanager
def firefox(folder):
    """Playwright drives only its own build of Firefox, so the released one is driven through Marionette."""
    from marionette_driver.marionette import Marionette

    program = _program("KITGEN_FIREFOX", "firefox-esr", "firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"prefs": {"network.dns.disabled": True}, "gecko_log": str(folder / "log"), "workspace": str(folder)}
    driver = Marionette(bin=program, port=port, headless=True, **options)
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()
