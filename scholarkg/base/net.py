"""Fetching an http(s) address, within limits of time, size and redirects."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote, urljoin, urlsplit

from msgspec import Struct

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError, Source, failure, invalid

if TYPE_CHECKING:
    from http.client import HTTPResponse
    from threading import Event

SILENCE_SECONDS = 15.0
TOTAL_SECONDS = 60.0
MAX_REDIRECTS = 5

_REDIRECTS = frozenset({301, 302, 303, 307, 308})
_ORCID_PAGE = re.compile(r"https?://orcid\.org/[\dX-]{19}/?")
_EXTENSIONS = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "text/markdown": ".md",
    "application/pdf": ".pdf",
    "application/x-bibtex": ".bib",
    "text/x-bibtex": ".bib",
    "application/x-research-info-systems": ".ris",
    "application/ld+json": ".jsonld",
    "text/turtle": ".ttl",
    "application/rdf+xml": ".rdf",
}


class UnreachableError(ScholarKGError):
    """No connection could be made, so asking again at once is of no use."""


class Fetched(Struct, frozen=True):
    url: str  # after redirects
    status: int
    headers: dict[str, str]  # by lower-case name
    data: bytes

    @property
    def media_type(self) -> str:
        return self.headers.get("content-type", "").partition(";")[0].strip().lower()

    @property
    def name(self) -> str:
        """A file name whose extension fits the content."""
        name = unquote(urlsplit(self.url).path).rpartition("/")[2] or "index"
        extension = _EXTENSIONS.get(self.media_type, "")
        return name if name.lower().endswith(extension) else name + extension


def is_address(text: str) -> bool:
    return text[:8].lower().startswith(("http://", "https://"))


def fetch(address: str) -> Fetched:
    """An input that the user named by its address."""
    # ORCID's own page is an empty shell; its record comes by content negotiation.
    accept = "application/vnd.orcid+json" if _ORCID_PAGE.fullmatch(address) else "*/*"
    reply = get(address, {"Accept": accept})
    if reply.status != 200:
        hint = "check the address; if it needs a login, save the page from a browser and name the file"
        raise failure(f"the server answered with status {reply.status}", Source(address), hint)
    return Fetched(reply.url, reply.status, reply.headers, _as_declared(reply))


def get(address: str, headers: Mapping[str, str]) -> Fetched:
    """The reply, whatever its status."""
    from threading import Event, Thread

    outcome: list[Fetched | Exception] = []
    abandoned = Event()

    def work() -> None:
        try:
            outcome.append(_follow(address, dict(headers), abandoned))
        except Exception as error:
            outcome.append(error)

    # A socket's timeout bounds neither a name lookup nor a server that sends a byte at a time.
    worker = Thread(target=work, daemon=True)
    worker.start()
    worker.join(TOTAL_SECONDS)
    abandoned.set()
    result = outcome[0] if outcome else TimeoutError()
    if isinstance(result, Exception):
        raise _explained(result, address) from None
    return result


def _follow(address: str, headers: dict[str, str], abandoned: "Event") -> Fetched:
    url = address
    for _ in range(MAX_REDIRECTS + 1):
        with _open(url, headers) as response:
            location = response.headers.get("Location")
            if response.status not in _REDIRECTS or not location:
                received = {name.lower(): value for name, value in response.headers.items()}
                return Fetched(url, response.status, received, _body(response, address, abandoned))
        target = urljoin(url, location)
        if not is_address(target):
            raise failure(
                "redirects to something that is no web address", Source(address), "check the address"
            )
        if urlsplit(target)[:2] != urlsplit(url)[:2]:  # credentials are for the one server
            headers = {name: value for name, value in headers.items() if name == "Accept"}
        url = target
    raise failure(f"redirects more than {MAX_REDIRECTS} times", Source(address), "name the final address")


def _open(url: str, headers: dict[str, str]) -> "HTTPResponse":
    from importlib.metadata import version
    from urllib import request

    parts = urlsplit(url)
    if "@" in parts.netloc:
        shown = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        raise failure("holds a user name or password", Source(shown), "download the file, and name that")
    opener = request.OpenerDirector()  # with no handler for file:, ftp: or redirects
    for handler in (request.ProxyHandler, request.HTTPHandler, request.HTTPSHandler, request.UnknownHandler):
        opener.add_handler(handler())
    path, query = (quote(part, safe="%/:=&?~+!$,;'@()*[]") for part in (parts.path, parts.query))
    headers = {"User-Agent": f"scholarkg/{version('scholarkg')}", **headers}
    asked = request.Request(parts._replace(path=path, query=query, fragment="").geturl(), headers=headers)
    response: HTTPResponse = opener.open(asked, timeout=SILENCE_SECONDS)
    return response


def _body(response: "HTTPResponse", address: str, abandoned: "Event") -> bytes:
    import gzip

    packed = response.headers.get("Content-Encoding", "").lower() == "gzip"
    stream = gzip.GzipFile(fileobj=response) if packed else response
    data = bytearray()
    while not abandoned.is_set() and (chunk := stream.read1(1 << 16)):
        data += chunk
        if len(data) + (response.length or 0) > limits.MAX_FILE_BYTES:
            message = f"is larger than the limit of {limits.MAX_FILE_BYTES >> 20} MB"
            raise invalid(message, Source(address), "check that this is the address you meant")
    if response.length:
        raise EOFError("the reply was cut off")
    return bytes(data)


def _explained(error: Exception, address: str) -> ScholarKGError:
    from urllib.error import URLError

    if isinstance(error, ScholarKGError):
        return error
    source = Source(address.partition("?")[0])
    if isinstance(error, URLError):
        reason = getattr(error.reason, "strerror", None) or error.reason
        problem = failure(
            f"cannot be reached: {reason}", source, "check the address and the network connection"
        )
        return UnreachableError(problem.diagnostics)
    if isinstance(error, TimeoutError):
        return failure("did not answer in time", source, "try again later")
    # The text of a ValueError may quote a header, and so a token.
    reason = "the address or a header is malformed" if isinstance(error, ValueError) else error
    return failure(f"could not be fetched: {reason}", source, "check the address, and try again")


def _as_declared(reply: Fetched) -> bytes:
    """Text in an encoding that the server names becomes UTF-8, with a BOM to overrule any <meta>."""
    charset = re.search(r"charset=\"?([\w-]+)", reply.headers.get("content-type", ""), re.IGNORECASE)
    # Servers say Latin-1 by default, whatever the file holds.
    if charset and reply.media_type.startswith("text/") and charset[1].lower() != "iso-8859-1":
        try:
            reply.data.decode()
        except UnicodeDecodeError:
            with suppress(LookupError, ValueError):
                return reply.data.decode(charset[1]).encode("utf-8-sig")
    return reply.data
