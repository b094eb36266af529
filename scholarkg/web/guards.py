"""What keeps other sites, open in the same browser, away from a server on the user's own machine."""

import re
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scholarkg.base import limits
from scholarkg.web.explorer.pages import CONTENT_POLICY

_HOST = re.compile(r"(?:\[([0-9a-f:]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_EVERY_RESPONSE = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",  # or any page could load the search index as a script
    "Cache-Control": "no-cache",
}


class Guard:
    """Checks the Host header, which defeats DNS rebinding, and sets the headers of every response."""

    def __init__(self, app: ASGIApp, is_loopback: bool, host: str) -> None:
        self.app = app
        self._is_loopback = is_loopback
        self._own_names = {"localhost", host.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                _add_headers(MutableHeaders(scope=message))
            await send(message)

        app = self.app
        if scope["type"] == "http" and not self._is_welcome(Headers(scope=scope).get("host", "")):
            app = PlainTextResponse("This server does not answer to that host name.\n", 403)
        await app(scope, receive, send_guarded)

    def _is_welcome(self, header: str) -> bool:
        match = _HOST.fullmatch(header.lower())
        if not match:
            return False
        name = match[1] or match[2]
        return not self._is_loopback or name in self._own_names or is_loopback_address(name)


def is_loopback_address(text: str) -> bool:
    try:
        return ip_address(text).is_loopback
    except ValueError:
        return False


async def bounded_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.MAX_REQUEST_BYTES:
            raise HTTPException(413, f"The request is larger than {limits.MAX_REQUEST_BYTES:,} bytes.")
    return bytes(body)


def _add_headers(headers: MutableHeaders) -> None:
    for name, value in _EVERY_RESPONSE.items():
        headers.setdefault(name, value)
    # A query can shape RDF/XML into a page of its own, so data may load nothing at all.
    is_page = headers.get("content-type", "").startswith("text/html")
    policy = CONTENT_POLICY if is_page else "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    headers["Content-Security-Policy"] = f"{policy}; frame-ancestors 'none'"
