import gzip
import shutil
import ssl
import subprocess
import threading
from base64 import b64encode

import pytest

from scholarkg.base import net
from scholarkg.base.diagnostics import ScholarKGError

BIB = b"@book{a, title={Tides}, author={Okafor, Mira}}"


@pytest.fixture
def server(start_server):
    return start_server()


def with_retries(method, url, body=None):
    """The reply, and the pauses before it."""
    pauses = []
    limits = net.Limits(retries=3)
    return net.request(method, url, {}, body, limits=limits, pause=lambda *told: pauses.append(told)), pauses


def test_an_address_is_an_input(server, run):
    server.routes["/old"] = [(301, {"Location": "/my papers é".replace("é", "%C3%A9")}, b"")]
    server.routes["/my papers é"] = [(200, {"Content-Encoding": "gzip"}, gzip.compress(BIB))]
    result = run("export", f"{server.url}/old")
    assert result.exit_code == 0 and '"Tides"' in result.stdout
    assert server.requests[0].headers["User-Agent"].startswith("scholarkg/")


def test_the_name_and_the_encoding_follow_the_content_type(server):
    server.routes["/"] = [(200, {"Content-Type": "text/html; charset=koi8-r"}, "<p>Мира".encode("koi8-r"))]
    page = net.fetch(server.url)
    assert (page.name, page.charset) == ("index.html", "koi8-r")


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (lambda _: None, "broke off"),
        ((200, {"Content-Encoding": "gzip"}, BIB), "cannot be unpacked"),
        ((302, {"Location": "/a"}, b""), "redirects more than 5 times"),
        ((302, {"Location": "file:refs.bib"}, b""), "no web address"),
        ((200, {}, b"x" * 2000), "larger than the limit"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(b"x" * 2000)), "larger than the limit"),
        ((200, {"Content-Length": 500}, BIB), "cut off"),
    ],
)
def test_faults(server, reply, reason):
    server.routes["/a"] = [reply]
    with pytest.raises(ScholarKGError, match=f"/a: error: .*{reason}") as raised:
        net.request("GET", f"{server.url}/a?key=k3y", {}, limits=net.Limits(size=1000))
    assert "k3y" not in str(raised.value)


def test_a_missing_page(server):
    with pytest.raises(ScholarKGError, match="status 404"):
        net.fetch(f"{server.url}/a")


@pytest.mark.parametrize("limits", [net.Limits(total=0.1), net.Limits(silence=0.1)])
def test_a_server_that_never_finishes(server, limits):
    released = threading.Event()
    server.routes["/a"] = [lambda _: released.wait(10)]
    with pytest.raises(ScholarKGError, match="did not answer in time"):
        net.request("GET", f"{server.url}/a", {}, limits=limits)
    released.set()


def test_a_busy_server_is_asked_again(server):
    server.routes["/a"] = [(429, {"Retry-After": "7"}, b""), (503, {"Retry-After": "soon"}, b""), b"done"]
    reply, pauses = with_retries("POST", f"{server.url}/a", b"question")
    assert pauses == [("answered with status 429", 7), ("answered with status 503", 4)]
    assert reply.data == b"done" and [request.body for request in server.requests] == [b"question"] * 3


@pytest.mark.parametrize(
    ("status", "headers", "waits"), [(500, {}, [2, 4, 8]), (429, {"Retry-After": 3600}, []), (400, {}, [])]
)
def test_retries_end(server, status, headers, waits):
    server.routes["/a"] = [(status, headers, b"")]
    reply, pauses = with_retries("GET", f"{server.url}/a")
    assert (reply.status, [seconds for _, seconds in pauses]) == (status, waits)


def test_only_a_get_is_repeated_after_it_broke_off_or_is_redirected(server):
    server.routes["/a"] = [(200, {"Content-Length": 500}, BIB), BIB, lambda _: None, BIB]
    assert with_retries("GET", f"{server.url}/a")[0].data == BIB
    with pytest.raises(ScholarKGError, match="broke off"):
        with_retries("POST", f"{server.url}/a")
    server.routes["/b"] = [(307, {"Location": "/a"}, b"")]
    assert with_retries("POST", f"{server.url}/b")[0].status == 307


def test_the_proxy_is_chosen_for_each_hop(server, start_server, monkeypatch):
    proxy, direct = start_server(), start_server()
    monkeypatch.setenv("http_proxy", proxy.url.replace("http://", "ada:p%40ss@"))
    monkeypatch.setenv("no_proxy", direct.url.removeprefix("http://"))
    proxy.routes["/a"], direct.routes["/b"] = [(302, {"Location": f"{direct.url}/b"}, b"")], [BIB]
    assert net.fetch(f"{server.url}/a").data == BIB and not server.requests
    [through], [straight] = proxy.requests, direct.requests
    assert through.target == f"{server.url}/a" and "Proxy-Authorization" not in straight.headers
    assert through.headers["Proxy-Authorization"] == "Basic " + b64encode(b"ada:p@ss").decode()


def test_a_proxy_that_fails(server, closed_port, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    for proxy in (closed_port, server.url):  # the second refuses the tunnel
        monkeypatch.setenv("https_proxy", proxy.replace("//", "//ada:invented@"))
        with pytest.raises(net.UnreachableError, match="through the proxy") as raised:
            net.fetch(closed_port.replace("http:", "https:"))
        assert "invented" not in str(raised.value)


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_certificate_must_be_trusted(start_server, tmp_path, monkeypatch):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-keyout", "key", "-out", "cert"], cwd=tmp_path, check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    server = start_server(tls)
    server.routes["/"] = [BIB]
    with pytest.raises(net.UnreachableError, match="certificate"):
        net.fetch(server.url)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
    assert net.fetch(server.url).data == BIB


def test_a_malformed_header_is_not_quoted(server):
    with pytest.raises(ScholarKGError, match="malformed") as raised:
        net.request("GET", server.url, {"Authorization": "Bearer two\nlines"})
    assert "lines" not in str(raised.value)


def test_no_connection(closed_port):
    with pytest.raises(net.UnreachableError, match="cannot be reached"):
        net.fetch(closed_port)


def test_credentials_stay_with_their_server(server, start_server):
    other = start_server()
    server.routes["/a"] = [(307, {"Location": f"{other.url}/b"}, b"")]
    net.request("GET", f"{server.url}/a", {"Authorization": "Bearer invented", "Client-Id": "invented"})
    assert [one.requests[0].headers["Authorization"] for one in (server, other)] == ["Bearer invented", None]
    assert "Client-Id" not in other.requests[0].headers
    with pytest.raises(ScholarKGError, match="user name or password") as raised:
        net.fetch(server.url.replace("//", "//mira:invented@"))
    assert "invented" not in str(raised.value)
