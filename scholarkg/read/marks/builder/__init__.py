"""The one way from marks to a `Profile`. It normalises what was marked, and guesses nothing."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import partial
from itertools import islice

from scholarkg.profile.dump import to_data
from scholarkg.profile.merge import fold_repeats, is_repeat
from scholarkg.profile.model import Fact, Profile
from scholarkg.profile.reading import Reading, Unread
from scholarkg.read.marks.builder import activities, career, works
from scholarkg.read.marks.builder.fields import Fields
from scholarkg.read.marks.builder.lab import lab_entries, lab_of, lists_members, members
from scholarkg.read.marks.builder.owner import owner_of, settle_links
from scholarkg.read.marks.builder.unread import unread_lines
from scholarkg.read.marks.model import KINDS, Entry
from scholarkg.read.marks.sheet import Sheet

Builder = Callable[[Fields], Iterable[Fact]]

# For each kind of entry, the profile's list that it goes to.
SECTIONS = {
    "link": "links",
    "job": "positions",
    "degree": "education",
    "advisor": "advisors",
    "student": "students",
    "work": "works",
    "software": "software",
    "project": "projects",
    "grant": "grants",
    "award": "awards",
    "talk": "talks",
    "course": "teaching",
    "service": "service",
    "news": "news",
    "interest": "interests",
    "skill": "skills",
    "hobby": "hobbies",
}
_BUILDERS: dict[str, Builder] = {
    "link": activities.links,
    "job": career.jobs,
    "degree": career.degrees,
    "advisor": career.advisors,
    "student": career.students,
    "member": members,
    "software": activities.software,
    "project": activities.projects,
    "grant": activities.grants,
    "award": activities.awards,
    "talk": activities.talks,
    "course": activities.courses,
    "service": activities.services,
    "news": activities.news,
    "interest": activities.topics,
    "skill": activities.skills,
    "hobby": activities.topics,
}


def build(
    sheet: Sheet,
    entries: list[Entry],
    owner: str | None = None,
    lab: bool | None = False,
    leads: Collection[int] = (),
) -> Reading:
    """Lines without a mark are reported, and so is all that was marked and gave no fact.

    With `lab=None`, the page is a lab's if it plainly lists one's members. `leads` are the rows that may
    state more than their marks.
    """
    if lab or (lab is None and not owner and lists_members(entries)):
        entries = list(lab_entries(entries))
        profile = lab_of(sheet, entries, owner)
        left_out: list[Unread] = []
    else:
        profile, left_out = owner_of(sheet, entries, owner)
    reading = Reading(profile, list(sheet.document.diagnostics))
    reading.unread += left_out
    context = works.Context(
        profile.name, works.legend_of(sheet), _shared_rows(sheet, entries), works.names_patents(sheet)
    )
    builders = _BUILDERS | {"work": partial(works.works, context=context)}
    listed = (entry for entry in entries if entry.kind in SECTIONS or (profile.lab and section_of(entry)))
    for entry in sorted(listed, key=lambda entry: ("again" in entry.choices, entry.head.start)):
        fields = Fields(sheet, entry)
        known = getattr(profile, section_of(entry))
        for fact in _facts(fields, builders[entry.kind]):
            if "again" not in entry.choices or not known or is_repeat(fact, known):
                known.append(fact)
            else:
                profile.advisors += getattr(fact, "advisors", [])
                fields.leave_out(fields.values[0], f"this retells another {entry.kind} in other words")
        reading.unread += fields.left_out
    reading.unread += works.drop_copied_links(profile.works)
    reading.unread += settle_links(profile)
    unread = dict.fromkeys([*reading.unread, *unread_lines(sheet, entries, reading.unread, leads)])
    reading.unread = sorted(unread, key=lambda one: one.source.row or 0)
    return fold_repeats(reading)


def section_of(entry: Entry) -> str:
    if entry.kind == "member":
        return "alumni" if "former" in entry.choices else "members"
    return SECTIONS.get(entry.kind, "")


def facts_of(sheet: Sheet, entry: Entry, owner: str) -> Profile:
    """What one entry states by itself."""
    profile = Profile(owner)
    if section_of(entry):
        builders = _BUILDERS | {"work": partial(works.works, context=works.Context(owner, {}, set()))}
        setattr(profile, section_of(entry), _facts(Fields(sheet, entry), builders[entry.kind]))
    return profile


def _facts(fields: Fields, builder: Builder) -> list[Fact]:
    entry = fields.entry
    head = next(iter(fields.all(*KINDS[entry.kind].heads) or fields.values), None)
    if head is None:
        return []
    if entry.unsure or "future" in entry.choices:
        reason = f"this {entry.kind} is too doubtful" if entry.unsure else "it has not begun"
        fields.leave_out(head, reason, _guess(Fields(fields.sheet, entry), builder))
        return []
    facts = list(builder(fields))
    if not facts and not fields.left_out:
        fields.leave_out(head, f"too little of this {entry.kind} is stated")
    places = {value.field: value.places for value in reversed(fields.values)}
    for fact in facts:
        fact.source, fact.places, fact.confidence = fields.source(), places, entry.probability
    return facts


def _guess(fields: Fields, builder: Builder) -> str:
    facts = [to_data(fact) for fact in islice(builder(fields), 1)]
    return json.dumps({section_of(fields.entry): facts}, ensure_ascii=False)


def _shared_rows(sheet: Sheet, entries: list[Entry]) -> set[int]:
    rows = Counter(row for entry in entries if entry.kind == "work" for row in Fields(sheet, entry).rows())
    return {row for row, count in rows.items() if count > 1}
