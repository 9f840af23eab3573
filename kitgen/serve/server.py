"""The web server. It adds a script to each page, which asks for news of the builds, and answers the tables."""

import json
import os
import threading
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from kitgen.build.writing import digest
from kitgen.resources import SITE
from kitgen.serve.rebuild import Built, Started
from kitgen.serve.tables import Tables
from kitgen.table.messages import MAX_REQUEST

HOST = "127.0.0.1"
_SCRIPT, _NEWS, _TABLE = "/.kitgen/live.js", "/.kitgen/news", "/.kitgen/table"
_SCRIPTS = ("patch.js", "live.js")
_LOOK_FILES = (".css", ".woff", ".svg")
_LONGEST_WAIT = 20  # seconds


class SiteServer(ThreadingHTTPServer):
    """Serves a folder, which need not exist yet, to this machine alone. Raises `OSError` if the port is taken."""

    # On Windows this option would let two servers share one port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, folder: Path, port: int, tables: Tables) -> None:
        super().__init__((HOST, port), partial(_Handler, directory=str(folder)))
        self.tables = tables
        self.news = threading.Condition()
        self.number = 0  # of the latest news
        self.edits = 0  # that have been built
        self.problems: list[str] = []
        self.building = True  # since a change, which has not yet reached every page
        self.in_doubt = True  # whether the folder may still hold PDFs from before that change

    def announce(self, event: Started | Built) -> None:
        """After an edit, open pages are brought up to date. Otherwise they are only if they have changed."""
        with self.news:
            self.number += 1
            if isinstance(event, Started):
                self.building = self.in_doubt = True
            else:
                self.building = event.what == "pages" and event.published  # the other pages are still to come
                self.in_doubt &= not event.published
                self.edits += event.new_pages
                self.problems = event.problems
            self.news.notify_all()


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer
    timeout = 60  # seconds that a request may take to arrive

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            return  # the reader left the page

    def parse_request(self) -> bool:
        """Another site could point its own name at this machine, and so read the pages. It gets nothing."""
        if not super().parse_request():
            return False
        if self.headers.get("Host", "").partition(":")[0].lower() not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, "This server answers only to localhost")
            return False
        return True

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        file = self._file(address.path)
        if address.path == _SCRIPT:
            self._send(b"".join((SITE / "serve" / name).read_bytes() for name in _SCRIPTS), "text/javascript")
        elif address.path == _NEWS:
            self._send_news({key: values[0] for key, values in parse_qs(address.query).items()})
        elif file.suffix == ".html":
            self._send_page(file)
        elif file.suffix == ".pdf" and self._is_in_doubt():
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE, "This PDF is not up to date; see the terminal")
        else:
            super().do_GET()

    def do_POST(self) -> None:
        """Any page anywhere can send this server a form, but a browser says truly whose page it was."""
        address, length = urlsplit(self.path), self.headers.get("Content-Length", "")
        if address.path != _TABLE:
            self.send_error(HTTPStatus.NOT_FOUND)
        elif self.headers.get("Origin", "").lower() != f"http://{self.headers['Host'].lower()}":
            self.send_error(HTTPStatus.FORBIDDEN, "This server answers only its own pages")
        elif self.headers.get_content_type() != "application/json":
            self.send_error(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        elif not (length.isascii() and length.isdigit()):
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif len(length) > len(str(MAX_REQUEST)) or int(length) > MAX_REQUEST:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            slug = parse_qs(address.query).get("game", [""])[0]
            reply = self.server.tables.answer(slug, self.rfile.read(int(length)), self.server.edits)
            self._send(reply.encode(), "application/json")

    def _is_in_doubt(self) -> bool:
        """Once the build that is running has had its say."""
        server = self.server
        with server.news:
            server.news.wait_for(lambda: not server.building, _LONGEST_WAIT)
            return server.in_doubt

    def _file(self, address: str) -> Path:
        return Path(self.translate_path(address + "index.html" if address.endswith("/") else address))

    def _page(self, file: Path) -> tuple[bytes, str]:
        """A page, which is empty if there is none, and its version."""
        edits = self.server.edits
        try:
            page = file.read_bytes()
        except (OSError, ValueError):
            page = b""
        return page, f"{edits}-{digest(page)}"

    def _look(self, page: Path) -> str:
        """The version of the styles, fonts and pictures that a page loads at once. Only a reload brings new ones."""
        folders = (Path(self.directory, "assets"), page.parent, page.parent / "theme")
        stamps = []
        for folder in folders:
            with suppress(OSError, ValueError), os.scandir(folder) as files:
                stamps += [(file.path, file.stat().st_mtime_ns) for file in files if file.name.endswith(_LOOK_FILES)]
        return digest(repr(sorted(stamps)).encode())

    def _send_page(self, file: Path) -> None:
        look = self._look(file)
        page, version = self._page(file)
        script = f'<script src="{_SCRIPT}" data-version="{version}" data-look="{look}"></script></body>'.encode()
        html = (page or (SITE / "serve" / "missing.html").read_bytes()).replace(b"</body>", script)
        self._send(html, "text/html", HTTPStatus.OK if page else HTTPStatus.NOT_FOUND)

    def _send_news(self, asked: dict[str, str]) -> None:
        """Wait for news that the page has not heard of."""
        server = self.server
        with server.news:
            server.news.wait_for(lambda: str(server.number) != asked.get("heard"), _LONGEST_WAIT)
            news = {"number": server.number, "building": server.building, "problems": server.problems}
        file = self._file(asked.get("page", "/"))
        news |= {"version": self._page(file)[1], "look": self._look(file)}
        self._send(json.dumps(news).encode(), "application/json")

    def _send(self, body: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the builds."""
