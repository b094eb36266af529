import gzip
import threading

import pytest

from scholarkg.base import limits, net
from scholarkg.base.diagnostics import ScholarKGError

BIB = b"@book{a, title={Tides}, author={Okafor, Mira}}"


def test_an_address_is_an_input(server, run):
    server.routes["/old"] = [(301, {"Location": "/my papers é".replace("é", "%C3%A9")}, b"")]
    server.routes["/my papers é"] = [(200, {"Content-Encoding": "gzip"}, gzip.compress(BIB))]
    result = run("export", f"{server.url}/old")
    assert result.exit_code == 0 and '"Tides"' in result.stdout
    assert server.requests[0].headers["User-Agent"].startswith("scholarkg/")


def test_the_name_and_the_encoding_follow_the_content_type(server):
    server.routes["/"] = [(200, {"Content-Type": "text/html; charset=koi8-r"}, "<p>Мира".encode("koi8-r"))]
    page = net.fetch(server.url)
    assert (page.name, page.data.decode("utf-8-sig")) == ("index.html", "<p>Мира")


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ((404, {}, b""), "status 404"),
        ((302, {"Location": "/a"}, b""), "redirects more than 5 times"),
        ((302, {"Location": "file:refs.bib"}, b""), "no web address"),
        ((200, {}, b"x" * 2000), "larger than the limit"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(b"x" * 2000)), "larger than the limit"),
        ((200, {"Content-Length": 500}, BIB), "cut off"),
    ],
)
def test_faults(server, monkeypatch, reply, reason):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 1000)
    server.routes["/a"] = [reply]
    with pytest.raises(ScholarKGError, match=f"/a: error: .*{reason}"):
        net.fetch(f"{server.url}/a")


def test_a_server_that_never_finishes(server, monkeypatch):
    monkeypatch.setattr(net, "TOTAL_SECONDS", 0.1)
    released = threading.Event()
    server.routes["/a"] = [lambda _: released.wait(10)]
    with pytest.raises(ScholarKGError, match="did not answer in time"):
        net.fetch(f"{server.url}/a")
    released.set()


def test_no_connection(closed_port):
    with pytest.raises(net.UnreachableError, match="cannot be reached"):
        net.fetch(closed_port)


def test_credentials_stay_with_their_server(server, start_server):
    other = start_server()
    server.routes["/a"] = [(307, {"Location": f"{other.url}/b"}, b"")]
    net.get(f"{server.url}/a", {"Authorization": "Bearer invented"})
    assert [one.requests[0].headers["Authorization"] for one in (server, other)] == ["Bearer invented", None]
    with pytest.raises(ScholarKGError, match="user name or password") as raised:
        net.fetch(server.url.replace("//", "//mira:invented@"))
    assert "invented" not in str(raised.value)
