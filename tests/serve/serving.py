"""A running `kitgen serve`."""

import json
import re
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.processes import errors_of, eventually, started


def get(server, path, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as reply:
        return reply.status, reply.read().decode(errors="replace")


class Served:
    def __init__(self, process):
        self.process = process
        self.address = re.search(r"http://\S+", process.stdout.readline())[0]
        self.server_address = "127.0.0.1", urlsplit(self.address).port

    def shows(self, path, text):
        return eventually(lambda: text in get(self, path)[1])

    def problems(self):
        return "\n".join(json.loads(get(self, "/.kitgen/news")[1])["problems"])


@contextmanager
def serving(*arguments, **options):
    with started("serve", "--port", 0, *arguments, **options) as process:
        yield Served(process)
        process.terminate()
        assert "Traceback" not in errors_of(process)
    assert process.returncode == 0
