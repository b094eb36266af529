"""A loopback server that stands for the web and for all three services. No test can reach the real ones."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest
from click.testing import CliRunner

from scholarkg.cli import cli
from scholarkg.refine.enrich import service

SERVICES = ("crossref", "orcid", "ror")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        parts = urlsplit(self.path)
        request = SimpleNamespace(
            path=unquote(parts.path), query=dict(parse_qsl(parts.query)), headers=self.headers
        )
        self.server.requests.append(request)
        replies = self.server.routes.get(request.path, [(404, {}, b"Resource not found.")])
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        if callable(reply):
            return reply(self)
        status, headers, body = reply if isinstance(reply, tuple) else (200, {}, reply)
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def start_server():
    """`routes[path]` lists the replies in turn, and the last one repeats."""
    servers = []

    def start():
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.routes, server.requests, server.url = {}, [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(autouse=True)
def server(start_server, monkeypatch, tmp_path):
    server = start_server()
    for name in SERVICES:
        monkeypatch.setenv(f"SCHOLARKG_{name.upper()}_URL", f"{server.url}/{name}")
    for name in ("MAILTO", "ORCID_TOKEN", "ROR_CLIENT_ID"):
        monkeypatch.delenv(f"SCHOLARKG_{name}", raising=False)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return server


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:  # bound, so that it stays ours, but not listening
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses that were asked for, on a clock that only they advance."""
    asked = []
    monkeypatch.setattr(service, "sleep", asked.append)
    monkeypatch.setattr(service, "monotonic", lambda: sum(asked))
    return asked


@pytest.fixture
def run():
    return lambda *arguments: CliRunner().invoke(cli, arguments, catch_exceptions=False)
