"""Changes as text, person by person, or as JSON."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher

import msgspec

from scholarkg.base.diagnostics import failure
from scholarkg.language.text import fold
from scholarkg.publish.changes import Change, Field

_OTHERS = "Others"
_LONG = 200  # characters
# What tells an entry from others of its name, in the order of a CV.
_BRIEFLY = ("member of", "former member of", "venue", "event", "funder", "date")


def write(changes: list[Change], format: str) -> str:
    if format == "json":
        return msgspec.json.format(msgspec.json.encode({"changes": changes})).decode() + "\n"
    if format != "text":
        raise failure(f"there is no format called {format}", hint="use text or json")
    by_person: dict[str, list[Change]] = {}
    for change in changes:
        for person in change.people or [""]:
            by_person.setdefault(person, []).append(change)
    people = sorted(by_person, key=lambda person: (not person, fold(person), person))
    return "\n".join(
        "".join(f"{line}\n" for line in [person or _OTHERS, *_lines(by_person[person])]) for person in people
    )


def tally(changes: list[Change]) -> str:
    counts = (
        (sum(one.action == action for one in changes), action) for action in ("added", "removed", "changed")
    )
    return (
        ", ".join(f"{count:,} {action}" for count, action in counts) + "." if changes else "Nothing differs."
    )


def _lines(changes: list[Change]) -> Iterator[str]:
    for change in changes:
        opening = f"  {change.action} {change.kind}" + f" {_quoted(change.name)}" * (
            change.name != change.kind
        )
        if change.action == "changed":
            yield opening
            yield from (f"    {field.field}: {_in_words(field)}" for field in change.fields)
        else:
            yield opening + _briefly(change)


def _briefly(change: Change) -> str:
    said = {field.field: field.old or field.new for field in change.fields}
    parts = [value for field in _BRIEFLY for value in said.get(field, ()) if value not in change.name]
    period = "–".join(dict.fromkeys([*said.get("start", ()), *said.get("end", ())]))
    advisors = " and ".join(said.get("advisors", ()))
    parts += filter(None, [period, advisors and f"advised by {advisors}"])
    return f" ({' '.join(', '.join(parts).split())})" if parts else ""


def _in_words(field: Field) -> str:
    gone = [value for value in field.old if value not in field.new]
    come = [value for value in field.new if value not in field.old]
    if len(gone) == len(come) == 1 and min(len(gone[0]), len(come[0])) > _LONG:
        return _edits(gone[0].split(" "), come[0].split(" "))
    if gone and come:
        return f"{_quoted(*gone)} became {_quoted(*come)}"
    if gone or come:
        return f"added {_quoted(*come)}" if come else f"removed {_quoted(*gone)}"
    return f"{_quoted(*field.old)} became {_quoted(*field.new)}"


def _edits(old: list[str], new: list[str]) -> str:
    """Only the passages of a long text that differ, each with a few words around it."""
    passages = (
        (" ".join(old[edits[0][1] : edits[-1][2]]), " ".join(new[edits[0][3] : edits[-1][4]]))
        for edits in SequenceMatcher(None, old, new).get_grouped_opcodes()
    )
    return "; ".join(f"…{_quoted(before)}… became …{_quoted(after)}…" for before, after in passages)


def _quoted(*values: str) -> str:
    return ", ".join(json.dumps(value, ensure_ascii=False) for value in values)
