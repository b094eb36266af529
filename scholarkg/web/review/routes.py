"""`/review`, which only the user's own browser may read and only its own page may write to."""

import re
import secrets
from collections.abc import Mapping

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from scholarkg.base.diagnostics import InvalidDataError, ScholarKGError, failure
from scholarkg.profile.checks import sections_of
from scholarkg.profile.fields import sections
from scholarkg.profile.model import Profile
from scholarkg.profile.reading import Reading
from scholarkg.refine.corrections.stored import PROFILE
from scholarkg.web.guards import bounded_body
from scholarkg.web.review import forms
from scholarkg.web.review.checklist import Checklist
from scholarkg.web.review.editing import Edit, Editor
from scholarkg.web.review.evidence import Evidence
from scholarkg.web.review.group import Group
from scholarkg.web.review.items import Item
from scholarkg.web.review.wording import name_of
from scholarkg.web.workspace import Workspace

_QUOTED = re.compile(r'"(.+?)"')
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
        group, asked = self._editor.group(snapshot), request.query_params
        person = group.person(asked.get("person", ""))
        if "form" in asked:
            page = snapshot.pages.render("review_form.html", **_form(group, person, asked))
            return HTMLResponse(page, headers={"Cache-Control": "no-store"})
        shown = person or Checklist("", Reading(Profile()), group.ledger)
        values = {
            "state": state,
            "token": self._token,
            "snapshot": snapshot,
            "failure": self._workspace.failure,
            "group": group,
            "person": shown,
            "is_gone": person is None,
            "deletion": self._editor.restorable(shown),
            "name_of": name_of,
        }
        if shown.key:
            kinds = list(sections_of(shown.profile)) if shown.profile.name else ["works"]
            evidence = Evidence(snapshot.build, shown)
            page = snapshot.pages.render("review.html", evidence=evidence, sections=kinds, **values)
        else:
            page = snapshot.pages.render("review_list.html", evidence=None, **values)
        return HTMLResponse(page, headers={"Cache-Control": "no-store"})


def _form(group: Group, person: Checklist | None, asked: Mapping[str, str]) -> dict[str, object]:
    """The boxes for an item's fact or for a new one, which may be of another kind than was proposed."""
    item = person.item(asked.get("item", "")) if person else None
    section = asked.get("section") or (item and item.section) or "works"
    is_new = asked["form"] == "add"
    section = "works" if is_new and section == PROFILE else section
    fact = item and item.section == section and (item.guess if is_new else item.fact)
    if item and fact:
        form = forms.boxes(type(fact), fact, item.asks_for, group.build.job.include_contact)
    elif section in sections() and (is_new or item):
        form = forms.started_from(_line_of(item) if item and is_new else "", sections()[section])
    else:
        raise failure("this fact has changed or gone since the page was drawn")
    return {"boxes": form, "section": section}


def _line_of(item: Item) -> str:
    """A warning quotes what it left out."""
    return item.title if item.kind == "unread" else "".join(_QUOTED.findall(item.text)[:1])
