"""Real triple stores on free ports of this machine, and a mock for what they cannot be made to do."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import NamedTuple

import pytest

from scholarkg.publish.stores.credentials import PASSWORD, TOKEN, USER
from tests.programs import free_port, program, running

VIRTUOSO_INI = """
[Database]
DatabaseFile = virtuoso.db
TransactionFile = virtuoso.trx
ErrorLogFile = virtuoso.log
TempStorage = TempDatabase
[TempDatabase]
DatabaseFile = temp.db
TransactionFile = temp.trx
[Parameters]
ServerPort = 127.0.0.1:{sql}
DisableUnixSocket = 1
NumberOfBuffers = 10000
CaseMode = 2
[HTTPServer]
ServerPort = 127.0.0.1:{http}
ServerThreads = 4
[SPARQL]
ResultSetMaxRows = 10000
"""


class Store(NamedTuple):
    graphs: str
    endpoint: str
    environment: dict[str, str]


@pytest.fixture(scope="session")
def oxigraph(tmp_path_factory):
    address = f"127.0.0.1:{free_port()}"
    command = [program("oxigraph"), "serve", "--location", "data", "--bind", address]
    with running(command, tmp_path_factory.mktemp("oxigraph"), "Listening"):
        yield Store(f"http://{address}/store", f"http://{address}/query", {})


@pytest.fixture(scope="session")
def virtuoso(tmp_path_factory):
    folder, http = tmp_path_factory.mktemp("virtuoso"), free_port()
    (folder / "virtuoso.ini").write_text(VIRTUOSO_INI.format(sql=free_port(), http=http))
    with running(
        [program("virtuoso-t"), "+foreground", "+configfile", "virtuoso.ini"], folder, "Server online"
    ):
        root = f"http://127.0.0.1:{http}"
        # The account that every new Virtuoso database starts with.
        yield Store(f"{root}/sparql-graph-crud-auth", f"{root}/sparql", {USER: "dba", PASSWORD: "dba"})


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch):
    for name in (USER, PASSWORD, TOKEN):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(params=["oxigraph", "virtuoso"])
def store(request, monkeypatch):
    chosen = request.getfixturevalue(request.param)
    for name, value in chosen.environment.items():
        monkeypatch.setenv(name, value)
    return chosen


@pytest.fixture
def mock():
    """A server that records `requests` and replies with `answer(request)`: status, headers and body."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            server.requests.append(self)
            if reply := server.answer(self):  # otherwise hang up
                status, headers, body = reply
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(body)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

        do_GET = do_PUT = do_POST = respond

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/store"
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        yield server
        server.shutdown()
        thread.join()
