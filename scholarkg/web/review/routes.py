"""`/review`, which only the user's own browser may read and only its own page may write to."""

import secrets
from collections import Counter

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from scholarkg.base.diagnostics import InvalidDataError, ScholarKGError
from scholarkg.profile.checks import sections_of
from scholarkg.profile.fields import sections
from scholarkg.profile.summary import doubtful_facts
from scholarkg.run.pipeline import Build
from scholarkg.web.guards import bounded_body
from scholarkg.web.review.editing import Edit, Editor, fact_at
from scholarkg.web.review.forms import boxes
from scholarkg.web.review.sheet import Sheet, files_of
from scholarkg.web.workspace import Snapshot, Workspace

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


class Review:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._editor = Editor(workspace)
        self._token = secrets.token_urlsafe()

    async def respond(self, request: Request) -> Response:
        if any(name in request.headers for name in _PROXY_HEADERS):
            raise HTTPException(403, "The review is not served through a proxy.")
        try:
            if request.method == "HEAD":  # the page asks this to learn of a changed input
                return Response(headers={"ETag": self._state()})
            if request.method == "GET":
                return await run_in_threadpool(self._read, request)
            self._check_sender(request)
            edit = msgspec.json.decode(await bounded_body(request), type=Edit)
            await run_in_threadpool(self._editor.apply, edit)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise HTTPException(400, str(error)) from None
        except ScholarKGError as error:
            said = (". ".join(filter(None, (d.message, d.hint))) for d in error.diagnostics)
            raise HTTPException(
                422 if isinstance(error, InvalidDataError) else 409, "\n".join(said)
            ) from None
        return Response(status_code=204)

    def _check_sender(self, request: Request) -> None:
        is_own_origin = request.headers.get("origin") == f"http://{request.headers['host']}"
        token = request.headers.get("x-review-token", "")
        if not (is_own_origin and secrets.compare_digest(token.encode(), self._token.encode())):
            raise HTTPException(403, "Only the review page may change the corrections. Reload it.")

    def _state(self) -> str:
        return f'"{self._workspace.snapshot.version}-{hash(self._workspace.failure):x}"'

    def _read(self, request: Request) -> Response:
        state, snapshot = self._state(), self._workspace.snapshot
        readings = snapshot.build.inputs.readings
        person = _number(request, "person")
        if section := request.query_params.get("section"):
            return _form(snapshot, person or 0, section, _number(request, "index"))
        if len(readings) == 1:
            person = 0
        values = {
            "state": state,
            "failure": self._workspace.failure,
            "general": _general_messages(snapshot.build, len(readings) != 1),
        }
        if person is None or person >= len(readings):
            page = snapshot.pages.render("review_list.html", people=_people(snapshot.build), **values)
        else:
            page = snapshot.pages.render(
                "review.html",
                snapshot=snapshot,
                person=person,
                profile=readings[person].profile,
                sheet=Sheet(snapshot.build, readings[person]),
                sections=sections_of(readings[person].profile),
                token=self._token,
                can_undo=self._editor.can_undo(),
                **values,
            )
        return HTMLResponse(page, headers={"Cache-Control": "no-store"})


def _number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 10 else None


def _form(snapshot: Snapshot, person: int, section: str, index: int | None) -> Response:
    """The boxes for one fact; without `index`, for a new one."""
    if index is None and section in sections():
        form = boxes(sections()[section], None)
    else:
        fact = fact_at(snapshot.build.profiles, person, section, index or 0)
        form = boxes(type(fact), fact)
    return HTMLResponse(snapshot.pages.render("review_form.html", boxes=form))


def _people(build: Build) -> list[tuple[int, str, str, list[int]]]:
    """Each with their doubts, unread lines and warnings; those with most to check first."""
    findings = Counter(said.source.file for said in build.findings() if said.source)
    people = []
    for number, reading in enumerate(build.inputs.readings):
        files = files_of(reading)
        warnings = sum(said.severity != "note" for said in reading.diagnostics)
        counts = [
            len(doubtful_facts(reading.profile)),
            len(reading.unread),
            warnings + sum(findings[file] for file in files),
        ]
        people.append((number, reading.profile.name or "Bibliography", "".join(files[:1]), counts))
    return sorted(people, key=lambda person: (-sum(person[3]), person[1]))


def _general_messages(build: Build, with_findings: bool) -> list[object]:
    """Those that belong to no one person's sheet."""
    said = [*build.inputs.failures, *build.inputs.diagnostics, *build.identities.diagnostics]
    if with_findings and (findings := build.findings()):
        personal = {file for reading in build.inputs.readings for file in files_of(reading)}
        said += [found for found in findings if not (found.source and found.source.file in personal)]
    return [message for message in said if message.severity != "note"]
