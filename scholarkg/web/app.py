"""Every route of the server."""

import asyncio
import logging
import mimetypes
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from time import monotonic

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scholarkg.web.browsing import Explorer
from scholarkg.web.explorer.pages import ASSETS
from scholarkg.web.guards import Guard
from scholarkg.web.review.routes import Review
from scholarkg.web.sharing import Sharing
from scholarkg.web.sparql.pool import Pool
from scholarkg.web.sparql.protocol import Endpoint
from scholarkg.web.workspace import Workspace

_WATCH_SECONDS = 0.5
# Windows takes media types from its registry, where a script may be `text/plain`, which browsers do not run.
_ASSET_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    workspace: Workspace, pool: Pool, host: str, is_loopback: bool, origins: Sequence[str]
) -> ASGIApp:
    def is_public() -> bool:
        return not is_loopback and not workspace.snapshot.build.job.include_contact

    def data_route(path: str, endpoint: Callable[..., object], methods: Sequence[str] = ("GET",)) -> Route:
        """Other sites may be let in, and its format may depend on the Accept header."""
        middleware = [Middleware(Sharing, origins, is_public, methods), Middleware(_vary_by_accept)]
        return Route(path, endpoint, methods=[*methods, "OPTIONS"], middleware=middleware)

    for suffix, media_type in _ASSET_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    explorer = Explorer(workspace)
    routes = [
        Route("/", explorer.home),
        Route("/search", explorer.search),
        Route("/search-index.js", explorer.search_index),
        Route("/query", explorer.editor),
        Route("/hints", explorer.hints),
        data_route("/sparql", Endpoint(workspace, pool).respond, ("GET", "POST")),
        data_route("/node", explorer.lookup),
        data_route("/node/{name}", explorer.node),
        data_route("/graph.ttl", explorer.turtle),
        data_route("/graph.jsonld", explorer.jsonld),
        Mount("/assets", StaticFiles(directory=ASSETS)),
    ]
    if is_loopback:
        routes.append(Route("/review", Review(workspace).respond, methods=["GET", "POST"]))

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        watching = asyncio.create_task(_watch(workspace))
        yield
        watching.cancel()

    app = Starlette(
        routes=routes,
        middleware=[] if is_loopback else [Middleware(GZipMiddleware, compresslevel=3)],
        exception_handlers={
            ClientDisconnect: lambda _request, _error: Response(status_code=400),
            404: explorer.missing,
        },
        lifespan=lifespan,
    )
    return Guard(app, is_loopback, host)


def _vary_by_accept(app: ASGIApp) -> ASGIApp:
    async def varying(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).add_vary_header("Accept")
            await send(message)

        await app(scope, receive, send_marked)

    return varying


async def _watch(workspace: Workspace) -> None:
    while True:
        started = monotonic()
        try:
            await asyncio.to_thread(workspace.refresh)
        except Exception:  # a fault of ours in one reading must not end the watching
            logging.getLogger(__name__).exception("The inputs could not be read again.")
        # Looking at a very large folder should take a small share of the time.
        await asyncio.sleep(min(5.0, max(_WATCH_SECONDS, 10 * (monotonic() - started))))
