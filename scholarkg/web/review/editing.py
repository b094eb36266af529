"""Writes what the user changed to the corrections file, and can take it back."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from scholarkg.base.diagnostics import InvalidDataError, failure, invalid
from scholarkg.base.files import read_bytes, write_atomic
from scholarkg.profile.dump import field_data
from scholarkg.profile.fields import sections
from scholarkg.profile.model import Fact, Profile
from scholarkg.refine.corrections.append import append_addition, append_change, append_removal
from scholarkg.web.review import forms
from scholarkg.web.review.sheet import facts_in
from scholarkg.web.workspace import Workspace


class Edit(Struct, forbid_unknown_fields=True):
    action: Literal["change", "confirm", "remove", "add", "undo"]
    version: str  # of the snapshot on the user's screen, since facts are told by their place in it
    person: int = 0
    section: str = ""
    index: int = 0
    values: dict[str, str] = {}


class _Step(Struct):
    path: Path
    before: bytes | None
    after: bytes | None


class Editor:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._steps: list[_Step] = []

    def can_undo(self) -> bool:
        """Not once the user has edited the file by hand."""
        return any(_content(step.path) == step.after for step in self._steps[-1:])

    def apply(self, edit: Edit) -> None:
        workspace = self._workspace
        with workspace.lock:
            workspace.refresh()
            if workspace.failure or edit.version != workspace.snapshot.version:
                raise failure("the inputs have changed since this page was loaded", hint="reload the page")
            if edit.action == "undo":
                self._undo()
                return
            path = workspace.snapshot.corrections
            before = _content(path)
            _write(path, workspace.snapshot.build.profiles, edit)
            self._steps.append(_Step(path, before, _content(path)))
            workspace.refresh()
            if reasons := workspace.failure:
                self._undo()
                raise InvalidDataError(reasons)

    def _undo(self) -> None:
        if not self.can_undo():
            raise invalid("there is nothing to undo", hint="edit the corrections file itself")
        step = self._steps.pop()
        if step.before is None:
            step.path.unlink()
        else:
            write_atomic(step.path, step.before)
        self._workspace.refresh()


def fact_at(profiles: list[Profile], person: int, section: str, index: int) -> Fact:
    facts = facts_in(profiles[person], section) if 0 <= person < len(profiles) else []
    if not 0 <= index < len(facts):
        raise invalid("there is no such fact", hint="reload the page")
    return facts[index]


def _write(path: Path, profiles: list[Profile], edit: Edit) -> None:
    if edit.action == "add":
        if edit.section not in sections() or not 0 <= edit.person < len(profiles):
            raise invalid("a fact cannot be added there", hint="reload the page")
        values = forms.changes(sections()[edit.section], None, edit.values)
        append_addition(path, profiles[edit.person], edit.section, values)
        return
    fact = fact_at(profiles, edit.person, edit.section, edit.index)
    profile = profiles[edit.person]
    if edit.action != "remove":
        # A change to what the fact already says records that the user has checked it.
        unchanged = dict(list(field_data(fact).items())[:1])
        append_change(path, profile, fact, forms.changes(type(fact), fact, edit.values) or unchanged)
    elif fact is profile:
        raise invalid("the owner cannot be removed", hint="change the name instead")
    else:
        append_removal(path, profile, fact)


def _content(path: Path) -> bytes | None:
    return read_bytes(path) if path.exists() else None
