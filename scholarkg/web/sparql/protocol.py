"""The query operation of the SPARQL 1.1 Protocol."""

import asyncio
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MultiDict
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response

from scholarkg.base import limits
from scholarkg.web.guards import bounded_body
from scholarkg.web.negotiation import choose
from scholarkg.web.sparql.description import service_description
from scholarkg.web.sparql.messages import GRAPH_TYPES, RESULT_TYPES, Answer, Question
from scholarkg.web.sparql.pool import Pool
from scholarkg.web.workspace import Workspace

_FORM = "application/x-www-form-urlencoded"
_DIRECT = "application/sparql-query"
_READ_ONLY = "Updates are not allowed: the graph is read-only."


class Endpoint:
    def __init__(self, workspace: Workspace, pool: Pool) -> None:
        self._workspace = workspace
        self._pool = pool

    async def respond(self, request: Request) -> Response:
        accept = request.headers.get("accept")
        parameters = await _parameters(request)
        if request.method != "POST" and not parameters:
            return await run_in_threadpool(self._describe, request, accept)
        types = choose(accept, RESULT_TYPES), choose(accept, GRAPH_TYPES)
        question = Question(_query(parameters), *types, self._pool.seconds)
        answer = await self._while_connected(request, question)
        return Response(answer.body, answer.status, media_type=answer.media_type)

    async def _while_connected(self, request: Request, question: Question) -> Answer:
        """Nobody waits for the answer of a client that has gone, so its worker is freed."""
        asking = asyncio.ensure_future(self._pool.ask(self._workspace.snapshot.turtle, question))
        leaving = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait((asking, leaving), return_when=asyncio.FIRST_COMPLETED)
            if not asking.done():
                raise ClientDisconnect
            return asking.result()
        finally:
            asking.cancel()
            leaving.cancel()
            await asyncio.wait([asking])  # until its worker has ended

    def _describe(self, request: Request, accept: str | None) -> Response:
        media_type = choose(accept, [*GRAPH_TYPES, "text/html"])
        if media_type == "text/html":
            return RedirectResponse("query", 303)
        if media_type is None:
            raise HTTPException(406, f"Accept one of {', '.join(GRAPH_TYPES)}.")
        triples = self._workspace.snapshot.triples
        body = service_description(str(request.url.replace(query="")), triples, GRAPH_TYPES[media_type])
        return Response(body, media_type=media_type)


async def _parameters(request: Request) -> MultiDict:
    body = await bounded_body(request)
    content_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    try:
        pairs = _pairs(request.scope["query_string"])
        if request.method != "POST":
            return MultiDict(pairs)
        if content_type == _FORM:
            return MultiDict([*pairs, *_pairs(body)])
        if content_type == _DIRECT:
            return MultiDict([*pairs, ("query", body.decode("utf-8-sig"))])
    except UnicodeDecodeError:
        raise HTTPException(400, "The request is not valid UTF-8.") from None
    if content_type == "application/sparql-update":
        raise HTTPException(400, _READ_ONLY)
    raise HTTPException(415, f"Send the query as {_DIRECT} or {_FORM}.")


def _pairs(encoded: bytes) -> list[tuple[str, str]]:
    return parse_qsl(encoded.decode(), errors="strict")


def _query(parameters: MultiDict) -> str:
    if "update" in parameters:
        raise HTTPException(400, _READ_ONLY)
    if "default-graph-uri" in parameters or "named-graph-uri" in parameters:
        raise HTTPException(400, "There is only the default graph. Leave out the graph's name.")
    queries: list[str] = parameters.getlist("query")
    if len(queries) != 1:
        raise HTTPException(400, "Send exactly one `query` parameter.")
    if len(queries[0]) > limits.MAX_QUERY_CHARACTERS:
        raise HTTPException(413, f"The query is longer than {limits.MAX_QUERY_CHARACTERS:,} characters.")
    return queries[0]
