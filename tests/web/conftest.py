"""Real servers and a real browser."""

import http.client
import json
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

MIRA = Path(__file__).with_name("mira.yaml")
JONAS = """version: 1
name: Jonas Weber
positions:
  - {organization: Lakeside Institute, title: Professor, start: 2010, end: present}
works:
  - {title: Tidal Caches, authors: [M. Okafor, T. Ferreira, J. Weber], date: 2023, venue: OSDI}
  - {title: Slow Disks, authors: [Jonas Weber, Ilse Brandt], date: 2015, venue: FAST}
service:
  - {venue: EuroSys, role: Chair, start: 2025}
interests: [distributed systems, disks]
"""

expect.set_options(timeout=30_000)


class Server:
    def __init__(self, process, folder, port):
        self.process, self.folder, self.port = process, folder, port
        self.url = f"http://127.0.0.1:{port}"

    def request(self, path, body=None, method=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method or ("GET" if body is None else "POST"), path, body, named)
        response = connection.getresponse()
        text = response.read().decode()
        connection.close()
        return SimpleNamespace(status=response.status, headers=response.headers, text=text)

    def query(self, text, **headers):
        return self.request("/sparql?" + urlencode({"query": text}), **headers)

    def column(self, text):
        rows = json.loads(self.query(text).text)["results"]["bindings"]
        return sorted(term["value"] for row in rows for term in row.values())


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.03)
    return result


@contextmanager
def serving(folder, *arguments, stdin=None):
    log = folder / ".log"
    command = [sys.executable, "-m", "scholarkg", "serve", "--port", "0", *map(str, arguments)]
    with log.open("wb") as stderr:
        process = subprocess.Popen(command, cwd=folder, stderr=stderr, stdin=stdin)
    try:
        until(lambda: "Ctrl-C" in log.read_text("utf-8") or process.poll() is not None)
        announced = re.search(r"Explorer: http://\S+:(\d+)/", log.read_text("utf-8"))
        assert announced, log.read_text("utf-8")
        yield Server(process, folder, int(announced[1]))
    finally:
        process.send_signal(signal.SIGTERM)
        process.wait(60)
    assert "Traceback" not in log.read_text("utf-8")


@pytest.fixture
def eventually():
    return until


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(serving(tmp_path, *arguments, **options))


@pytest.fixture
def mira(tmp_path):
    return Path(shutil.copy(MIRA, tmp_path))


@pytest.fixture(scope="session")
def lab_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    shutil.copy(MIRA, folder)
    (folder / "jonas.yaml").write_text(JONAS)
    return folder


@pytest.fixture(scope="session")
def lab(lab_folder, tmp_path_factory):
    """A server of two people, for the tests that change nothing."""
    with serving(tmp_path_factory.mktemp("server"), lab_folder) as server:
        yield server


@pytest.fixture
def page(browser):
    """Fails the test on any console error but those in `expected`, and on any request to another host."""
    page = browser.new_page()
    faults, page.expected = [], []
    page.on("console", lambda said: said.type in ("error", "warning") and faults.append(said.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    own = ("http://127.0.0.1:", "file:", "blob:", "data:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield page
    page.context.close()
    assert [fault for fault in faults if not any(text in fault for text in page.expected)] == []
