"""The one HTTP client: urllib3, within limits of time, size and redirects, with its failures in words."""

import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import unquote, urljoin, urlsplit

from msgspec import Struct

from scholarkg.base.diagnostics import ScholarKGError, Source, failure, invalid
from scholarkg.base.limits import MAX_FILE_BYTES

if TYPE_CHECKING:
    from urllib3 import HTTPHeaderDict, PoolManager

LONGEST_PAUSE = 300  # seconds; a server that asks for more is not asked again

_SHORTEST_PAUSE = 2
_BUSY = frozenset({429, *range(500, 600)})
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
    """No connection could be made, so nothing was sent, and asking again at once is of no use."""


class Limits(Struct, frozen=True):
    silence: float = 15  # seconds
    total: float = 60  # seconds for one attempt, with its redirects
    size: float = MAX_FILE_BYTES  # of a reply, once unpacked
    redirects: int = 5  # only a GET follows them; otherwise, and with 0, the redirect is the reply
    retries: int = 0


DOWNLOAD = Limits()

Pause = Callable[[str, float], None]


def _sleep(fault: str, seconds: float) -> None:
    time.sleep(seconds)


class Reply(Struct, frozen=True):
    url: str  # after redirects
    status: int
    headers: "HTTPHeaderDict"
    data: bytes

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @property
    def media_type(self) -> str:
        return self.headers.get("Content-Type", "").partition(";")[0].strip().lower()

    @property
    def charset(self) -> str | None:
        from email.message import Message

        header = Message()
        header["Content-Type"] = self.headers.get("Content-Type", "")
        return header.get_content_charset()

    @property
    def name(self) -> str:
        """A file name whose extension fits the content."""
        name = unquote(urlsplit(self.url).path).rpartition("/")[2] or "index"
        extension = _EXTENSIONS.get(self.media_type, "")
        return name if name.lower().endswith(extension) else name + extension

    @property
    def retry_after(self) -> float:
        """The seconds that the server asks us to wait, or 0."""
        from urllib3 import Retry
        from urllib3.exceptions import InvalidHeader

        with suppress(InvalidHeader, ValueError):
            return Retry().parse_retry_after(self.headers.get("Retry-After", ""))
        return 0


def is_address(text: str) -> bool:
    return text[:8].lower().startswith(("http://", "https://"))


def user_agent() -> str:
    from importlib.metadata import version

    return f"scholarkg/{version('scholarkg')}"


def fetch(address: str) -> Reply:
    """An input that the user named by its address."""
    return successful(request_input(address), address)


def request_input(address: str, limits: Limits = DOWNLOAD, pause: Pause = _sleep) -> Reply:
    # ORCID's own page is an empty shell; its record comes by content negotiation.
    accept = "application/vnd.orcid+json" if _ORCID_PAGE.fullmatch(address) else "*/*"
    return request("GET", address, {"Accept": accept}, limits=limits, pause=pause)


def successful(reply: Reply, address: str) -> Reply:
    if reply.status != 200:
        hint = "check the address; if it needs a login, save the page from a browser and name the file"
        raise failure(f"the server answered with status {reply.status}", Source(address), hint)
    return reply


def request(
    method: str,
    url: str,
    headers: Mapping[str, str],
    body: bytes | None = None,
    *,
    limits: Limits = DOWNLOAD,
    pause: Pause = _sleep,
    is_garbled: Callable[[Reply], bool] = lambda reply: False,
) -> Reply:
    """The last reply, whatever its status.

    Tried again are a 429, a server error, a garbled reply, and a GET that broke off. `pause` does the
    waiting in between, and is told the fault. urllib3 could run this loop too, but would then read the
    replies that it discards without any limit, and would not see a fault in a body.
    """
    from urllib3 import Retry

    retry = Retry(limits.retries, allowed_methods=None, status_forcelist=_BUSY, backoff_factor=2)
    while True:
        try:
            reply = _in_time(lambda due: _follow(method, url, dict(headers), body, limits, due), limits.total)
        except ScholarKGError:
            raise
        except Exception as error:
            problem = _explained(error, Source(url.partition("?")[0]))  # a query may hold a key
            if not retry.total or method != "GET" or isinstance(problem, UnreachableError):
                raise problem from None
            fault, asked = problem.diagnostics[0].message, 0.0
        else:
            fault, asked = f"answered with status {reply.status}", reply.retry_after
            if not retry.total or asked > LONGEST_PAUSE:
                return reply
            if not retry.is_retry(method, reply.status):
                if not is_garbled(reply):
                    return reply
                fault = "gave a garbled reply"
        retry = retry.increment(method)
        pause(fault, asked or max(retry.get_backoff_time(), _SHORTEST_PAUSE))


def _in_time(work: Callable[[float], Reply], seconds: float) -> Reply:
    """A socket's timeout bounds neither a name lookup nor a server that sends a byte at a time."""
    from threading import Thread

    outcome: list[Reply | Exception] = []
    due = time.monotonic() + seconds

    def run() -> None:
        try:
            outcome.append(work(due))
        except Exception as error:
            outcome.append(error)

    worker = Thread(target=run, daemon=True)
    worker.start()
    while worker.is_alive() and time.monotonic() < due:
        worker.join(0.1)  # in short waits, since Windows holds Ctrl-C back during one
    result = outcome[0] if outcome else TimeoutError()
    if isinstance(result, Exception):
        raise result
    return result


def _follow(
    method: str, address: str, headers: dict[str, str], body: bytes | None, limits: Limits, due: float
) -> Reply:
    """Each hop is a request of its own, since it may need another proxy."""
    url, source = address, Source(address.partition("?")[0])
    for _ in range(limits.redirects + 1):
        parts = urlsplit(url)
        if "@" in parts.netloc:
            shown = Source(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}")
            raise failure("holds a user name or password", shown, "download the file, and name that")
        sent = {"User-Agent": user_agent(), **headers}
        with (
            _connections(url, limits.silence) as connections,
            connections.urlopen(
                method, url, headers=sent, body=body, redirect=False, retries=False, preload_content=False
            ) as response,
        ):
            location = response.headers.get("Location")
            if not (location and response.status in _REDIRECTS and method == "GET" and limits.redirects):
                data = bytearray()
                while chunk := response.read1(1 << 16, decode_content=True):
                    data += chunk
                    if time.monotonic() > due:
                        raise TimeoutError
                    if len(data) + (response.length_remaining or 0) > limits.size:
                        message = f"is larger than the limit of {int(limits.size) >> 20} MB"
                        raise invalid(message, source, "check that this is the address you meant")
                return Reply(url, response.status, response.headers, bytes(data))
        url = urljoin(url, location)
        if not is_address(url):
            raise failure("redirects to something that is no web address", source, "check the address")
        if urlsplit(url)[:2] != parts[:2]:  # any other header may be a credential for the one server
            headers = {name: value for name, value in headers.items() if name == "Accept"}
    raise failure(f"redirects more than {limits.redirects} times", source, "name the final address")


def _connections(url: str, timeout: float) -> "PoolManager":
    """Through the proxy, and with the certificates, that the environment or the system names."""
    import ssl
    from urllib.request import getproxies, proxy_bypass

    import truststore
    from urllib3 import PoolManager, ProxyManager, make_headers

    parts, context = urlsplit(url), None
    if parts.scheme == "https":
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Python for macOS brings no certificates
        context.load_default_certs()
    proxy = getproxies().get(parts.scheme)
    if not proxy or proxy_bypass(parts.netloc):
        return PoolManager(timeout=timeout, ssl_context=context)
    scheme, _, rest = proxy.rpartition("://")
    account, _, host = rest.rpartition("@")
    login = make_headers(proxy_basic_auth=unquote(account)) if account else None
    return ProxyManager(
        f"{scheme or 'http'}://{host}", proxy_headers=login, timeout=timeout, ssl_context=context
    )


def _explained(error: Exception, source: Source) -> ScholarKGError:
    """In our own words or the system's: those of urllib3 quote the query, and a ValueError's a header."""
    from http.client import IncompleteRead
    from ssl import SSLCertVerificationError

    from urllib3 import exceptions

    causes: list[BaseException] = [error]
    while deeper := causes[-1].__cause__ or next(
        (part for part in causes[-1].args if isinstance(part, Exception)), None
    ):
        causes.append(deeper)
    root = causes[-1]

    def involves(*kinds: type[BaseException]) -> bool:
        return any(isinstance(cause, kinds) for cause in causes)

    reason = (root.strerror or str(root)) if isinstance(root, OSError) else type(root).__name__
    by_proxy = involves(exceptions.ProxyError) and not involves(ConnectionError)
    if by_proxy or involves(exceptions.ConnectTimeoutError, SSLCertVerificationError):
        route = " through the proxy" if involves(exceptions.ProxyError) else ""
        hint = "check the address and the network connection"
        return UnreachableError(failure(f"cannot be reached{route}: {reason}", source, hint).diagnostics)
    if involves(TimeoutError, exceptions.TimeoutError):
        return failure("did not answer in time", source, "try again later")
    if isinstance(error, ValueError):
        message = "cannot be reached: the address, the proxy's address or a header is malformed"
        return UnreachableError(failure(message, source, "check each, and try again").diagnostics)
    if involves(exceptions.DecodeError):
        return failure("sent a reply that cannot be unpacked", source, "try again later")
    reason = "the reply was cut off" if involves(IncompleteRead) else reason
    return failure(f"broke off the connection: {reason}", source, "check the address, and try again")
