"""HTTP requests to a store, with credentials, and failures in words."""

import re
from math import inf
from urllib.parse import quote, urlencode

from msgspec.structs import replace
from urllib3.util import parse_url

from scholarkg.base import net
from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.publish.stores import credentials

# A store says nothing while it loads a large graph, and an answer is as long as the user's query makes it.
_LIMITS = net.Limits(silence=600, total=inf, size=inf, redirects=0)
_QUOTED = 300  # characters of a store's own explanation
_TAG = re.compile(r"<[^<>]*>")


class Connection:
    """Redirects are not followed: neither the data nor the credentials go anywhere the user did not name."""

    def __init__(self, url: str) -> None:
        hint = "give it as http://HOST:PORT/PATH"
        try:
            self._parts = parts = parse_url(url)
            usable = net.is_address(url) and parts.host and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise failure("the store's address is not an http or https URL", hint=hint)
        if parts.auth is not None:
            raise failure("the store's address holds a user name or password", hint=credentials.HINT)
        self.source = Source(parts._replace(query=None, fragment=None).url)  # a query may hold a key
        self.credentials = credentials.Credentials()

    def send(self, method: str, query: str, headers: dict[str, str], body: bytes | None = None) -> net.Reply:
        """`query` is added to that of the address."""
        joined = "&".join(filter(None, (self._parts.query, query)))
        url = self._parts._replace(path=self._parts.path or "/", query=joined or None, fragment=None).url
        reply = self._exchange(method, url, headers, body)
        if reply.status == 401 and self.credentials.accept(reply.headers.getlist("WWW-Authenticate")):
            return self._exchange(method, url, headers, body)
        return reply

    def refusal(self, reply: net.Reply, hint: str) -> ScholarKGError:
        message = f"the store answered with status {reply.status}"
        if reply.status in (401, 403):
            return failure(f"{message}: access was refused", self.source, credentials.HINT)
        if 300 <= reply.status < 400:
            target = self.quote(reply.headers.get("Location", "").partition("?")[0])
            return failure(
                f"{message}, a redirect to {target}", self.source, "if you trust it, name that address"
            )
        text = reply.data[:100_000].decode(errors="replace")
        said = self.quote(_TAG.sub(" ", text) if reply.media_type == "text/html" else text)
        return failure(f"{message}: {said}" if said else message, self.source, hint)

    def quote(self, text: str) -> str:
        """The store's own words, on one line and without secrets."""
        return " ".join(self.credentials.hide(text).split())[:_QUOTED]

    def _exchange(self, method: str, url: str, headers: dict[str, str], body: bytes | None) -> net.Reply:
        try:
            return net.request(
                method, url, headers | self.credentials.sign(method, url), body, limits=_LIMITS
            )
        except ScholarKGError as error:
            hint = "look in the store's log; it may limit the size of a request, or want credentials"
            if isinstance(error, net.UnreachableError):
                hint = "check the address, and that the store is running"
            raise type(error)(replace(one, hint=hint) for one in error.diagnostics) from None


def parameter(name: str, value: str) -> str:
    return urlencode({name: value}, quote_via=quote)
