"""Corrections to the fields that the service tagger finds, from the role that each line tells of."""

import re
from itertools import groupby, pairwise

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language.venues import is_acronym
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.duties.venue_lists import recut_venues
from scholarkg.read.extract.duties.words import (
    is_job,
    is_label,
    is_mention,
    is_only,
    is_role,
    opens_with,
    says,
)
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.lists.records import rows_of
from scholarkg.read.extract.naming.organizations import is_place
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.tagging.lexicon import cues_in, describe
from scholarkg.read.extract.tagging.tagger import Field

SERVED = ("venue", "org")
LIKELY = 0.6
_BARE_NAME = lazy(r"(?:e?[A-Z]|npj)[^,;:()\t]{1,90}?(?=\.?$| \()")
_ADDRESS = lazy(r"^\w+/[a-z]|https?:|www\.|\.(?:org|com|edu|info)\b|[=\[\]{}]")
_ORDINAL = lazy(r"^\d+(?:st|nd|rd|th) (?=(?:and|&) )")
_COMMITTEE = lazy(r"([^;]+ committee)(?: (?:member|chair)(?: and \w+)?)?", re.IGNORECASE)
_LIST_LABEL = lazy(
    r"(?:(?:Journals?|Conferences?|Workshops?|Funding|Grants?):|Reviews? for|Membre du) (?=\w)"
)
_HELD_AT = lazy(r"(?:\bat|@|\bwith)(?: the)?(?: \d{4})? ?$")
_ISSUE = lazy(r"special (?:issue|section)(?: on|:)? [“\"]?$", re.IGNORECASE)
_TRACK = lazy(r"^Track \w\w?:| Track, $")
_UNIT = lazy(r"(?:College|School|Faculty|Department|Dept\.?) of ")
_LONGEST_BARE_NAME = 5  # words
_REACH = 80  # characters in which a line names its role


def corrected(entry: Entry, standing_role: str | None) -> list[Field]:
    rows = rows_of(entry)
    tagged = {row: list(own) for row, own in groupby(entry.fields, lambda field: field.row)}
    role = standing_role or entry.text("role") or ""
    fields: list[Field] = []
    for line in entry.lines:
        row = rows[id(line)]
        own = [field for field in tagged.get(row, ()) if field.label != "role" or is_role(field.text)]
        own = _with_role(line, row, own)
        roles = [field.text for field in own if field.label == "role"]
        if not roles and says(role, "reviewing"):
            own = _with_bare_name(line, row, own)
        role = " ".join(roles) or role
        fields += _corrected_line(own, role, bool(roles))
    return _with_host_served(fields, role)


def _corrected_line(fields: list[Field], role: str, names_role: bool) -> list[Field]:
    is_reviewing = bool(says(role, "reviewing", "reviewed"))
    is_list = sum(field.label == "venue" for field in fields) > 2
    if not names_role and not is_list:
        fields = [field for field in fields if field.label not in SERVED or not is_mention(field)]
    fields = [field for field in fields if field.label not in SERVED or not _is_detail(field)]
    fields = [part for field in fields for part in _relabelled(field, is_reviewing)]
    fields = [f for f in recut_venues(fields, is_reviewing) if f.label not in SERVED or _is_name(f.text)]
    fields = _with_committees_as_roles(_without_hosting_events(_with_whole_workshops(fields)))
    is_one_event = names_role and not is_reviewing and not says(role, "service")
    return _without_settings(fields) if is_one_event else fields


def _is_detail(field: Field) -> bool:
    """The topic of a special issue, a track of a conference, or the owner's colleagues."""
    if _ISSUE.search(field.before(24)) or _TRACK.search(field.text + field.after(2)):
        return True
    is_led = says(field.before(80).rpartition(")")[2], "colleagues")
    return bool(is_led) and not _is_event(field.text) and looks_like_name(field.text.partition(",")[0])


def _with_role(line: Line, row: int, fields: list[Field]) -> list[Field]:
    """Words such as "Ad hoc" and "I have reviewed" give a role without naming one."""
    sign = says(line.text[:_REACH], "reviewing")
    named = [field for field in fields if field.label != "role" or field.confidence > LIKELY]
    if not sign or any(f.label == "role" or f.start <= sign.start() < f.end for f in named):
        return fields
    return sorted([Field("role", line, row, *sign.span()), *named], key=lambda field: field.start)


def _with_bare_name(line: Line, row: int, fields: list[Field]) -> list[Field]:
    """Among the venues reviewed for, a short item is one more, however plain its words."""
    name = _BARE_NAME.match(line.text) if line.bullet or line.text.endswith(")") else None
    if not name or any(field.label in SERVED for field in fields):
        return fields
    if len(name[0].split()) > _LONGEST_BARE_NAME or cues_in(name[0]) & {"serve", "job", "school"}:
        return fields
    return [Field("venue", line, row, *name.span(), LIKELY), *(f for f in fields if f.start > name.end())]


def _relabelled(field: Field, is_reviewing: bool) -> list[Field]:
    text = field.text
    if field.label == "role":
        return _committee_and_role(field)
    if field.label == "host" and is_reviewing and field.after(2) == ", " and not _is_school(text):
        return [
            replace(field, label="org", confidence=min(field.confidence, LIKELY))
        ]  # one funder of several
    if field.label not in SERVED:
        return [field]
    if field.before(1) == "(" and is_only(text, "short-role"):
        return [replace(field, label="role")]
    if label := _LIST_LABEL.match(text):
        return [replace(field, start=field.start + label.end())]
    if text.endswith(" journal") and not text.removesuffix(" journal").split()[-1].islower():
        return [replace(field, end=field.end - len(" journal"))]
    is_host = _is_school(text) and not is_reviewing and not says(text, "working-body")
    return [replace(field, label="host") if is_host else field]


def _committee_and_role(role: Field) -> list[Field]:
    """ "Library Committee Member" names a body, unlike "Program Committee Member"."""
    committee = _COMMITTEE.fullmatch(role.text)
    if not committee or says(role.text, "service", "reviewing", "office-lead"):
        return [role]
    body = replace(role, label="org", end=role.start + committee.end(1))
    return [body, replace(role, start=body.end + 1)] if body.end < role.end else [body]


def _is_school(text: str) -> bool:
    cues = cues_in(text)
    is_whole = "school" in cues and cues.isdisjoint({"journal", "event", "press", "serve", "org"})
    return (is_whole and "Academy" not in text) or bool(_UNIT.match(text))


def _is_name(text: str) -> bool:
    first = _ORDINAL.sub("", text).split()[0]
    word = describe(first)
    is_running_text = first == "I" or (first == first.lower() and (word.common or word.cue))
    if (is_running_text and first != "the") or opens_with(text, "doing", "sentence") or _ADDRESS.search(text):
        return False
    names_role = is_job(text) or is_only(text, "service", "office", "reviewing")
    return not (names_role or is_label(text) or is_place(text.rpartition(", ")[2]))


def _without_settings(fields: list[Field]) -> list[Field]:
    """After the one event that was organised come its topic, its host and its place."""
    first = next((field for field in fields if field.label in SERVED), None)
    return [field for field in fields if field.label != "venue" or field is first or _is_event(field.text)]


def _with_whole_workshops(fields: list[Field]) -> list[Field]:
    """ "Conference on Tides (COT) Workshop on Mud" names one workshop."""
    whole: list[Field] = []
    for field in fields:
        is_rest = field.before(2) == ") " and opens_with(field.text, "satellite")
        if is_rest and [part.label for part in whole[-2:]] == ["venue"] * 2 and whole[-1].before(1) == "(":
            whole[-2:] = [replace(whole[-2], end=field.end)]
        else:
            whole.append(field)
    return whole


def _without_hosting_events(fields: list[Field]) -> list[Field]:
    """Whoever serves a workshop "at" a conference does not serve the conference."""
    named = [field for field in fields if field.label != "date"]
    hosting = {
        b.start
        for a, b in pairwise(named)
        if a.label == b.label == "venue" and _HELD_AT.search(a.line.text[a.end : b.start][-40:])
    }
    return [field for field in fields if field.start not in hosting]


def _with_committees_as_roles(fields: list[Field]) -> list[Field]:
    """In "Spring Meeting, Awards Committee" the meeting is served, and the committee says how."""
    served = [field for field in fields if field.label in SERVED]
    if len(served) != 2 or says(served[0].text, "working-body") or not _COMMITTEE.fullmatch(served[1].text):
        return fields
    is_part = served[0].line.text[served[0].end : served[1].start] == ", "
    return [replace(field, label="role") if is_part and field is served[1] else field for field in fields]


def _is_event(text: str) -> bool:
    return (is_acronym(text) and len(text) > 2) or not cues_in(text).isdisjoint({"event", "journal"})


def _with_host_served(fields: list[Field], role: str) -> list[Field]:
    """An entry that names only a society or a funder is about that body."""
    host = next((field for field in fields if field.label == "host"), None)
    if not host or any(field.label in SERVED for field in fields) or _is_school(host.text):
        return fields
    is_served = says(role, "reviewing") or (says(role, "service", "office") and not is_acronym(host.text))
    return [replace(field, label="org") if field is host and is_served else field for field in fields]
