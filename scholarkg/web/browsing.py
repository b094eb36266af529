"""The explorer's routes: pages, nodes and dumps."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, RedirectResponse, Response

from scholarkg.base import limits
from scholarkg.publish import rdf_formats
from scholarkg.publish.query import presets
from scholarkg.publish.query.execution import QUERY_PREFIXES
from scholarkg.publish.query.hints import hints
from scholarkg.web.explorer.excerpt import excerpt
from scholarkg.web.negotiation import choose
from scholarkg.web.workspace import Workspace

_BY_SUFFIX = {"html": "text/html", "ttl": "text/turtle", "jsonld": "application/ld+json"}
_WRITERS = {
    "text/turtle": "turtle",
    "application/ld+json": "jsonld",
    "application/n-triples": "ntriples",
    "application/rdf+xml": "rdfxml",
    "application/json": "jsonld",
}


class Explorer:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def home(self, _request: Request) -> Response:
        return HTMLResponse(self._workspace.snapshot.pages.home)

    def search(self, _request: Request) -> Response:
        return HTMLResponse(self._workspace.snapshot.pages.render("search.html"))

    def search_index(self, _request: Request) -> Response:
        return Response(self._workspace.snapshot.pages.search_index, media_type="text/javascript")

    def editor(self, _request: Request) -> Response:
        offered = [(name, presets.summary(name), presets.text(name)) for name in presets.names()]
        pages = self._workspace.snapshot.pages
        return HTMLResponse(pages.render("query.html", presets=offered, prefixes=QUERY_PREFIXES))

    def hints(self, request: Request) -> Response:
        query = request.query_params.get("query", "")[: limits.MAX_QUERY_CHARACTERS]
        return JSONResponse(hints(query, self._workspace.snapshot.terms, "empty" in request.query_params))

    def turtle(self, _request: Request) -> Response:
        return Response(self._workspace.snapshot.turtle, media_type="text/turtle")

    def jsonld(self, _request: Request) -> Response:
        return Response(self._workspace.snapshot.jsonld, media_type="application/ld+json")

    def lookup(self, request: Request) -> Response:
        """From an IRI, which belongs to the user's own site, to the node's address here."""
        snapshot, iri = self._workspace.snapshot, request.query_params.get("iri", "")
        node = snapshot.build.graph.nodes.get(iri) or snapshot.catalog.aliases.get(iri)
        if node is None:
            raise HTTPException(404)
        return RedirectResponse(f"node/{snapshot.catalog.slug(node)}", 303)

    def node(self, request: Request) -> Response:
        snapshot = self._workspace.snapshot
        slug, _, suffix = request.path_params["name"].partition(".")
        node = snapshot.catalog.find(slug) or snapshot.catalog.former_slugs.get(slug)
        if node is None or (suffix and suffix not in _BY_SUFFIX):
            raise HTTPException(404)
        media_type = _BY_SUFFIX.get(suffix) or choose(request.headers.get("accept"), ["text/html", *_WRITERS])
        if media_type is None:
            raise HTTPException(406, f"Accept one of text/html, {', '.join(_WRITERS)}.")
        if media_type == "text/html":
            return HTMLResponse(snapshot.pages.node(node))
        chunks = rdf_formats.write(excerpt(snapshot.catalog, node), _WRITERS[media_type])
        return Response(b"".join(chunks), media_type=media_type)

    def missing(self, request: Request, _error: Exception) -> Response:
        if choose(request.headers.get("accept"), ["text/plain", "text/html"]) != "text/html":
            return PlainTextResponse("There is no such page or node in this graph. Try /search.\n", 404)
        root = "../" * (request.scope["raw_path"].count(b"/") - 1)
        name = request.scope["path"].rstrip("/").rpartition("/")[2].partition(".")[0]
        iri = request.query_params.get("iri", "")
        page = self._workspace.snapshot.pages.missing(root, iri, name)
        return HTMLResponse(page, 404)
