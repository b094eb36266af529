"""Writes what the user did in the review to the corrections file."""

from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from scholarkg.base.decoding import decode
from scholarkg.base.diagnostics import InvalidDataError, ScholarKGError, failure, invalid
from scholarkg.base.files import name_of, read_bytes, write_atomic
from scholarkg.profile.checks import sections_of
from scholarkg.profile.dump import field_data
from scholarkg.profile.model import Fact, Profile
from scholarkg.refine.corrections.ledger import Ledger, Outcome, Target
from scholarkg.refine.corrections.naming import where_for
from scholarkg.refine.corrections.rewriting import Entry, plain, rewritten
from scholarkg.refine.corrections.stored import PROFILE, read_corrections
from scholarkg.web.review import forms
from scholarkg.web.review.checklist import Checklist
from scholarkg.web.review.group import Group
from scholarkg.web.review.items import Item
from scholarkg.web.workspace import Snapshot, Workspace

Action = Literal["change", "confirm", "remove", "add", "ignore", "undo", "drop", "narrow", "keep", "restore"]


class Edit(Struct, forbid_unknown_fields=True):
    action: Action
    person: str = ""
    items: list[str] = []  # by their keys; only `ignore` takes several
    section: str = ""  # of a new fact, or the one that a changed fact moves to
    choice: str = ""
    values: dict[str, forms.Filled] = {}
    seen: dict[str, forms.Filled] = {}  # what those boxes held when the form was opened


class Deletion(Struct):
    """Kept until the next edit, since the entry may have been written by hand."""

    person: str
    title: str
    before: bytes | None
    after: bytes


class Editor:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._deletion: Deletion | None = None
        self._sorted: tuple[Snapshot, Group] | None = None

    def group(self, snapshot: Snapshot) -> Group:
        known = self._sorted
        if not (known and known[0] is snapshot):
            known = self._sorted = snapshot, Group(snapshot.build, snapshot.corrections)
        return known[1]

    def restorable(self, person: Checklist) -> Deletion | None:
        last = self._deletion
        is_own = last and last.person == person.key
        return (
            last if last and is_own and _content(self._workspace.snapshot.corrections) == last.after else None
        )

    def apply(self, edit: Edit) -> None:
        workspace = self._workspace
        with workspace.lock:
            workspace.refresh()
            if workspace.failure:
                raise failure("the inputs cannot be read as they are now", hint="mend them, and try again")
            group = self.group(workspace.snapshot)
            if not (person := group.person(edit.person)) or person.key != edit.person:
                raise failure("this person is no longer among the inputs")
            if edit.action == "restore":
                self._restore(person)
            elif edit.action in ("undo", "drop", "narrow", "keep"):
                self._revise(edit, person)
            else:
                self._write(_entry(edit, person))

    def _revise(self, edit: Edit, person: Checklist) -> None:
        item = _item(edit, person)
        if not item.outcome:
            raise invalid("that is not a correction")
        entry = plain(item.outcome.correction.written)
        if edit.action == "narrow":
            if edit.choice not in item.choices:
                raise _gone()
            self._write(_narrowed(item.outcome, item.choices[edit.choice][1], person.ledger), item.outcome)
        elif edit.action == "keep":
            self._write(entry | {"one": False}, item.outcome)
        else:
            self._deletion = Deletion(person.key, item.title, *self._write(None, item.outcome))

    def _restore(self, person: Checklist) -> None:
        if not (deletion := self.restorable(person)):
            raise failure("the corrections have changed since, so it cannot be put back")
        self._put(deletion.before)

    def _write(self, entry: Entry | None, old: Outcome | None = None) -> tuple[bytes | None, bytes]:
        """The file as it was and as it is. An entry that would not take effect is refused."""
        workspace = self._workspace
        path, ledger = workspace.snapshot.corrections, self.group(workspace.snapshot).ledger
        before, file = _content(path), name_of(path)
        text = decode(before, file) if before else ""
        if [one.written for one in read_corrections(text, file)] != [
            o.correction.written for o in ledger.outcomes
        ]:
            raise _gone()
        place = ledger.outcomes.index(old) if old else len(ledger.outcomes)
        entries = [entry] if entry else []
        text = rewritten(text, file, entries, place if old else None)
        after = text.replace("\n", "\r\n" if b"\r\n" in (before or b"") else "\n").encode(errors="replace")
        self._put(after)
        new = self.group(workspace.snapshot).ledger.outcomes[place : place + len(entries)]
        faults = [said for one in new if not one.reached for said in one.said if said.severity != "note"]
        if reasons := workspace.failure or faults:
            if _content(path) == after:
                self._put(before)
            raise InvalidDataError(reasons)
        return before, after

    def _put(self, content: bytes | None) -> None:
        path = self._workspace.snapshot.corrections
        if content is None:
            path.unlink()
        else:
            write_atomic(path, content)
        self._workspace.refresh()


def _entry(edit: Edit, person: Checklist) -> Entry:
    if edit.action == "add":
        # What was typed is worth saving even if its line has gone meanwhile.
        line = person.item(edit.items[0]) if edit.items else None
        return _addition(edit.section, _new_fact(edit, person), line, person)
    item = _item(edit, person)
    if edit.action not in item.actions and not (edit.action == "ignore" and item.text):
        raise _gone()
    if edit.action == "confirm" and item.guess:
        return _addition(item.section, field_data(item.guess), item, person)
    if edit.action == "ignore" or (edit.action == "confirm" and item.text):
        return _ignoring(edit, person)
    if not item.fact:
        raise _gone()
    target = Target(person.profile, item.fact)
    if edit.action == "remove" or (edit.section not in ("", item.section) and item.section != PROFILE):
        naming = _naming(item.section, target, person.ledger, {})
        moved = {} if edit.action == "remove" else {"to": edit.section, "fact": _new_fact(edit, person)}
        return {"move" if moved else "remove": item.section} | naming | moved | _settling(item, {})
    _check_unchanged(item.fact, edit)
    values = forms.changes(type(item.fact), item.fact, edit.values)
    naming = _naming(item.section, target, person.ledger, values)
    entry = {"change" if values else "confirm": item.section} | naming | ({"set": values} if values else {})
    return entry | _settling(item, values)


def _addition(section: str, fact: dict[str, Any], line: Item | None, person: Checklist) -> Entry:
    entry = {"add": section, **_address(person.profile, person.ledger), "one": True, "fact": fact}
    is_used_up = line and line.text and len(line.sources) < 2  # its repeats may be other facts
    return entry | ({"settles": line.text} if line and is_used_up else {})


def _new_fact(edit: Edit, person: Checklist) -> dict[str, Any]:
    kinds = sections_of(person.profile)
    if not person.key or edit.section not in (kinds if person.profile.name else ["works"]):
        raise invalid("a fact cannot be added there")
    if not (fact := forms.changes(kinds[edit.section], None, edit.values)):
        raise invalid("the form is empty")
    return fact


def _ignoring(edit: Edit, person: Checklist) -> Entry:
    keys = set(edit.items)
    texts = [item.text for item in person.to_check if item.key in keys and item.text]
    address = _address(person.profile, person.ledger) if person.key else {}
    return {"ignore": texts[0] if len(texts) == 1 else texts, **address}


def _settling(item: Item, values: dict[str, Any]) -> Entry:
    """A warning goes by itself once the field that it asks for is set. Its repeats may be of other facts."""
    is_needed = item.outlasts_a_fix and values.keys().isdisjoint(item.asks_for) and len(item.sources) < 2
    return {"settles": item.text} if item.text and is_needed else {}


def _narrowed(outcome: Outcome, target: Target, ledger: Ledger) -> Entry:
    correction = outcome.correction
    entry: Entry = plain(correction.written)
    rest = {key: value for key, value in entry.items() if key in ("set", "to", "fact", "settles")}
    naming = _naming(correction.section, target, ledger, rest.get("set", {}))
    return {correction.action: correction.section} | naming | rest


def _naming(section: str, target: Target, ledger: Ledger, changes: dict[str, Any]) -> Entry:
    """By the facts as they were read, so that any other correction can be undone."""
    entry = _address(target.owner, ledger) | {"one": True}
    if target.fact is target.owner:
        return entry
    # One that was removed and added again is like only its removed self.
    for facts in (ledger.listed(target.owner, section), getattr(target.owner, section)):
        rivals = [ledger.as_read(fact) for fact in facts if fact is not target.fact]
        if where := where_for(ledger.as_read(target.fact), rivals, changes):
            return entry | {"where": where}
    hint = "a correction could not tell them apart, so change the input"
    raise invalid(f"another of the {section} says all that this one does", hint=hint)


def _address(profile: Profile, ledger: Ledger) -> Entry:
    if (address := ledger.owners.address(profile)) is None:
        hint = "give one of them an ORCID iD, a title or a source of their own"
        raise invalid(
            f"two people in this list are called {profile.name}, and nothing tells them apart", hint=hint
        )
    return address


def _check_unchanged(fact: Fact, edit: Edit) -> None:
    for box in forms.boxes(type(fact), fact, with_contact=True):
        if edit.seen.get(box.path, box.value) != box.value:
            now = box.value if isinstance(box.value, str) else ", ".join(row["name"] for row in box.value)
            message = f'"{box.label}" has become "{now}" since this form was opened'
            raise failure(message, hint="save again to keep what you typed")


def _item(edit: Edit, person: Checklist) -> Item:
    if not (item := next(filter(None, map(person.item, edit.items)), None)):
        raise _gone()
    return item


def _gone() -> ScholarKGError:
    return failure("this has changed or gone since the page was drawn, so nothing was saved")


def _content(path: Path) -> bytes | None:
    return read_bytes(path) if path.exists() else None
