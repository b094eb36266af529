"""Which other sites' scripts may read the data (CORS)."""

from collections.abc import Callable, Sequence

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send
from urllib3.util import parse_url

from scholarkg.base.diagnostics import failure

_DEFAULT_PORTS = {"http": 80, "https": 443}


class Sharing:
    """With `origins`, and with any site while `is_public()`, which can change with scholarkg.toml."""

    def __init__(
        self, app: ASGIApp, origins: Sequence[str], is_public: Callable[[], bool], methods: Sequence[str]
    ) -> None:
        self._is_public = is_public
        self._with_named = CORSMiddleware(app, origins, allow_methods=methods, allow_headers=["*"])
        self._with_any = CORSMiddleware(app, ["*"], allow_methods=methods, allow_headers=["*"])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._with_any if self._is_public() else self._with_named)(scope, receive, send)


def origin_of(written: str) -> str:
    """As a browser spells it in the `Origin` header."""
    if written == "*":
        return written
    try:
        url = parse_url(written)
    except ValueError:
        url = None
    if not url or not url.scheme or not url.host or "*" in url.host or url.request_uri != "/" or url.auth:
        hint = "give a scheme and a host without a path, such as https://lab.example.org"
        raise failure(f"--cors {written} is not an origin", hint=hint)
    port = "" if url.port in (None, _DEFAULT_PORTS.get(url.scheme)) else f":{url.port}"
    return f"{url.scheme}://{url.host}{port}"
