import re
import socket
import subprocess
import sys
import threading
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect

from kitgen.serve.server import SiteServer
from tests.browser import chromium
from tests.content import kitgen


@pytest.fixture
def server(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("<body>Home</body>")
    (tmp_path / "private.html").write_text("<body>Private</body>")
    with SiteServer(tmp_path / "site", 0) as started:
        threading.Thread(target=started.serve_forever, args=(0.01,), daemon=True).start()
        yield started
        started.shutdown()


def get(server, path, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as reply:
        return reply.status, reply.read().decode()


def test_it_serves_only_the_site_and_only_to_localhost(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/", Host="localhost:1")[1].startswith("<body>Home<script")
    assert get(server, "/", Host="elsewhere.invalid")[0] == 403
    assert get(server, "/../private.html")[0] == 404


def test_a_port_that_is_taken_is_named(game):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = kitgen("serve", "--content", game.content, "--out", game.out, "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert "--port" in result.stderr


def test_the_browser_shows_problems_and_reloads_on_saving(game):
    rules = game.read("rules.en.md")
    game.write("rules.en.md", "See [](#<nowhere>).\n" + rules)
    command = [sys.executable, "-m", "kitgen", "serve", "--content", game.content, "--out", game.out, "--port", "0"]
    with (
        chromium() as browser,
        subprocess.Popen([*command, "--lang", "en"], stdout=subprocess.PIPE, text=True) as serve,
    ):
        try:
            page = browser.new_page()
            page.goto(re.search(r"http://\S+", serve.stdout.readline())[0] + "en/new-go/")
            expect(page.get_by_role("alert")).to_contain_text("rules.en.md:1: reference")
            game.write("rules.en.md", "Mended. " + rules)
            expect(page.locator(".rules")).to_contain_text("Mended.")
            expect(page.get_by_role("link", name="Rulebook PDF")).to_be_visible()
            game.edit("game.yaml", "format: 1", "format: [")
            expect(page.get_by_role("alert")).to_contain_text("game.yaml")
            expect(page.locator(".rules")).to_contain_text("Mended.")
            game.edit("game.yaml", "format: [", "format: 1")
            expect(page.get_by_role("alert")).to_have_count(0)
        finally:
            serve.terminate()
    assert serve.returncode == 0
