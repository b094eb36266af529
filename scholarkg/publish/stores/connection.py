"""HTTP requests to a store, with credentials, and failures in words."""

import re
from email.message import Message
from http.client import HTTPException
from urllib import request
from urllib.error import URLError
from urllib.parse import quote, urlencode, urlsplit

from msgspec import Struct

from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.base.net import UnreachableError, is_address
from scholarkg.publish.stores import credentials

SILENCE_SECONDS = 600.0  # a store says nothing while it loads a large graph
_QUOTED = 300  # characters of a store's own explanation
_TAG = re.compile(r"<[^<>]*>")


class Reply(Struct, frozen=True):
    status: int
    headers: Message
    data: bytes

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300


class Connection:
    """Redirects are not followed: neither the data nor the credentials go anywhere the user did not name."""

    def __init__(self, url: str) -> None:
        hint = "give it as http://HOST:PORT/PATH"
        try:
            self._parts = parts = urlsplit(url)
            usable = is_address(url) and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise failure("the store's address is not an http or https URL", hint=hint)
        if "@" in parts.netloc:
            raise failure("the store's address holds a user name or password", hint=credentials.HINT)
        self.source = Source(parts._replace(query="", fragment="").geturl())  # a query may hold a key
        self.credentials = credentials.Credentials()
        self._opener = request.OpenerDirector()
        for handler in (request.ProxyHandler, request.HTTPHandler, request.HTTPSHandler):
            self._opener.add_handler(handler())

    def send(self, method: str, query: str, headers: dict[str, str], body: bytes | None = None) -> Reply:
        """`query` is added to that of the address."""
        own = (quote(part, safe="%/:=&?~+!$,;'@()*[]") for part in (self._parts.path, self._parts.query))
        path, own_query = own
        joined = "&".join(filter(None, (own_query, query)))
        url = self._parts._replace(path=path, query=joined, fragment="").geturl()
        asked = request.Request(url, body, {"User-Agent": "scholarkg", **headers}, method=method)
        reply = self._exchange(asked)
        if reply.status == 401 and self.credentials.accept(reply.headers.get_all("WWW-Authenticate", [])):
            return self._exchange(asked)
        return reply

    def refusal(self, reply: Reply, hint: str) -> ScholarKGError:
        message = f"the store answered with status {reply.status}"
        if reply.status in (401, 403):
            return failure(f"{message}: access was refused", self.source, credentials.HINT)
        if 300 <= reply.status < 400:
            target = self.quote(reply.headers.get("Location", "").partition("?")[0])
            return failure(
                f"{message}, a redirect to {target}", self.source, "if you trust it, name that address"
            )
        text = reply.data[:100_000].decode(errors="replace")
        said = self.quote(_TAG.sub(" ", text) if reply.headers.get_content_subtype() == "html" else text)
        return failure(f"{message}: {said}" if said else message, self.source, hint)

    def quote(self, text: str) -> str:
        """The store's own words, on one line and without secrets."""
        return " ".join(self.credentials.hide(text).split())[:_QUOTED]

    def _exchange(self, asked: request.Request) -> Reply:
        self.credentials.sign(asked)
        try:
            with self._opener.open(asked, timeout=SILENCE_SECONDS) as response:
                return Reply(response.status, response.headers, response.read())
        except URLError as error:
            reason = getattr(error.reason, "strerror", None) or error.reason
            if not isinstance(error.reason, BrokenPipeError | ConnectionResetError | TimeoutError):
                hint = "check the address, and that the store is running"
                problem = failure(f"cannot be reached: {reason}", self.source, hint)
                raise UnreachableError(problem.diagnostics) from None
        except (OSError, HTTPException, ValueError) as error:
            reason = getattr(error, "strerror", None) or type(error).__name__
        hint = "look in the store's log; it may limit the size of a request, or want credentials"
        raise failure(f"the connection broke off: {reason}", self.source, hint)


def parameter(name: str, value: str) -> str:
    return urlencode({name: value}, quote_via=quote)
