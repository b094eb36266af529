"""Lists of reviewing, committees and offices."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language.venues import is_acronym
from scholarkg.profile.model import Service
from scholarkg.read.extract.duties.editions import with_full_years
from scholarkg.read.extract.duties.service_fields import LIKELY, SERVED, corrected
from scholarkg.read.extract.duties.words import abbreviates, is_job, is_only, opens_with, says
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.lists.entries import Entry, ListKind
from scholarkg.read.extract.lists.records import (
    Standing,
    periods_of,
    rows_of,
    split_at_heads,
    split_entry,
    split_records,
)
from scholarkg.read.extract.lists.wrapped import rejoined
from scholarkg.read.extract.naming.organizations import organization_of
from scholarkg.read.extract.naming.venues import venue_of
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

_LIST = ListKind(
    "service", SERVED, (), {"venue": 2.5, "org": 1.5, "role": 2.0, "date": 1.0}, skips_asides=False
)
_HOPELESS, _DOUBTFUL, _UNSURE, _SURE = 0.2, 0.3, 0.75, 0.8
_LIST_AFTER, _LIST_BEFORE = re.compile(r"[,;] [A-Z]|(?: \(\w+\))? [·•|] "), re.compile(r"(?:[,;·•|]|and) $")
_BEFORE_ALIAS, _AFTER_ALIAS = re.compile(r"\.?(?: \d{4})? ?[(（]"), re.compile(r"[)）]|,? \d")
_LISTS = lazy(r"[:\t] ?[A-Z]")
_OPEN_BRACKET = lazy(r"[(（][^)）]*$")
_REVIEWER = "Reviewer"


def read_service(section: Section, findings: Findings) -> None:
    records = list(_records(section, findings))
    # Where many entries name a role, one that names none is likelier a remark.
    needs_role = 3 * sum(bool(service.role) for service, _, _ in records) > len(records)
    is_loose = bool(says(section.heading, "loose-heading"))
    for service, body, record in records:
        if not _is_served(service.role or "", body, needs_role, is_loose):
            service.confidence = min(service.confidence, _DOUBTFUL)
        elif says(service.role or "", "reviewing", "service") and service.confidence > _HOPELESS:
            service.confidence = max(service.confidence, LIKELY)
        elif not service.role and "journal" not in cues_in(body.text) and not _is_listed(body):
            service.confidence = min(service.confidence, _UNSURE)
        findings.add(findings.profile.service, service, record.lines)


def _records(section: Section, findings: Findings) -> Iterator[tuple[Service, Field, Entry]]:
    standing = Standing("role")
    heading_role = _heading_role(section)
    entries = findings.entries(_LIST, [with_full_years(line) for line in rejoined(section.lines, findings)])
    entries = [part for whole in entries for part in _split_at_reviewing(whole)]
    for entry in split_at_heads(entries, *SERVED):
        entry.fields, seconds = _without_second_names(corrected(entry, standing.text("role") or heading_role))
        standing.fill(entry, *SERVED)
        closing_role = _closing_role(entry)
        for body, record in split_records(entry, *SERVED):
            for service in services_of(body, record, seconds.get(id(body))):
                service.role = service.role or closing_role or heading_role
                yield service, body, record


def _split_at_reviewing(entry: Entry) -> list[Entry]:
    """A line such as "Ad hoc: A, B" has neither the role nor the years of the one before."""
    first = entry.first(*SERVED)
    rows = rows_of(entry)
    for index, line in enumerate(entry.lines):
        row = rows[id(line)]
        if first and row > first.row and opens_with(line.text, "reviewing") and _LISTS.search(line.text):
            return split_entry(entry, index)
    return [entry]


def services_of(body: Field, record: Entry, second_name: Field | None = None) -> list[Service]:
    """One for each year that the record gives."""
    venue = venue_of([body, second_name] if second_name else [body]) if body.label == "venue" else None
    organization = organization_of([body]) if body.label == "org" else None
    if not venue and not organization:
        return []
    if organization:
        organization.parent = organization_of(record.all("host"))
    roles = [field.text for field in record.all("role")]
    role = next((role for role in roles if says(role, "reviewing", "service")), record.text("role"))
    role = _REVIEWER if role and is_only(role, "reviewed") else role
    return [
        Service(venue, organization, role, *period, source=record.source, confidence=body.confidence)
        for period in periods_of(record, body)
    ]


def _closing_role(entry: Entry) -> str | None:
    """The role that ends "A, B and C: reviewer" is that of all three."""
    last = next((field for field in reversed(entry.fields) if field.label != "date"), None)
    return last.text if last and last.label == "role" and last.before(1) != "(" else None


def _is_served(role: str, body: Field, needs_role: bool, is_loose: bool) -> bool:
    """The tagger finds names; the role beside one shows whether the owner served it."""
    if says(role, "reviewing", "service") or says(body.text, "working-body"):
        return True
    cues = cues_in(body.text)
    is_society = (
        body.label == "org" or is_only(body.text, "society") or ("org" in cues and "event" not in cues)
    )
    if is_society and (not role or is_only(role, "membership")):
        return False
    if says(role, "office"):
        return True
    is_venue = bool(cues & {"journal", "event"}) or is_acronym(body.text) or _is_listed(body)
    is_plain = body.confidence > _SURE and not needs_role and not is_job(role)
    return not is_loose and (is_venue or is_plain)


def _is_listed(body: Field) -> bool:
    return (
        bool(_LIST_AFTER.match(body.after(12)) or _LIST_BEFORE.search(body.before(6)))
        and body.confidence > _SURE
    )


def _without_second_names(fields: list[Field]) -> tuple[list[Field], dict[int, Field]]:
    """Sets apart each second name under the `id` of the first, and drops other names in brackets."""
    kept: list[Field] = []
    seconds: dict[int, Field] = {}
    first = None
    for field in fields:
        if field.label not in SERVED:
            kept.append(field)
        elif not first or first.row != field.row:
            kept.append(first := field)
        elif _renames(first, field):
            seconds[id(first)] = replace(field, label=first.label)
        elif not _OPEN_BRACKET.search(field.before(40)):
            kept.append(first := field)
    return kept, seconds


def _renames(first: Field, second: Field) -> bool:
    between = first.line.text[first.end : second.start]
    if _BEFORE_ALIAS.fullmatch(between):
        is_host = says(first.text, "satellite") and not abbreviates(second.text, first.text)
        return bool(_AFTER_ALIAS.match(second.after(8))) and not (is_host and is_acronym(second.text))
    return is_acronym(first.text) and len(second.text.split()) > 2 and between in (": ", " - ", " – ")


def _heading_role(section: Section) -> str | None:
    """The role that a heading such as "Program Committee" or "Journal reviewing" gives to its list."""
    for heading in (section.heading.strip(" :"), section.parent.strip(" :")):
        if says(heading, "service", "office"):
            is_role = len(heading.split()) < 4 and not re.search(r"[&,/]|\band\b", heading, re.IGNORECASE)
            return heading if is_role and says(heading, "service") else None
        if says(heading, "reviewing"):
            return _REVIEWER
    return None
