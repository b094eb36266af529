"""Tables 3 and 4 of NSF's Collaborators and Other Affiliations template, and what they may lack."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from statistics import mode
from typing import NamedTuple

from dateutil.relativedelta import relativedelta
from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, failure
from scholarkg.graph.view.careers import career, newest_first, stays
from scholarkg.graph.view.index import Index
from scholarkg.graph.view.nodes import is_group, is_role, kind_of, linked, text
from scholarkg.graph.view.works import has_more_authors
from scholarkg.identity.bylines import script_of
from scholarkg.language import wordlists
from scholarkg.language.cues import cues_in
from scholarkg.language.degrees import level_of
from scholarkg.language.text import fold
from scholarkg.profile.model import Person
from scholarkg.publish.choosing import chosen_person, date_of, listed
from scholarkg.publish.filters import Filters, date_in
from scholarkg.publish.reports.model import Cell, Document, Listing, Table
from scholarkg.publish.tool_formats.common import name_parts
from scholarkg.rdf.graph import Node

ADVISOR, ADVISEE, COAUTHOR = "G:", "T:", "A:"  # NSF's codes

_HEADER = ["Type", "Name", "Organizational Affiliation", "Optional (email, Department)", "Last Active"]
_STUDY_LINKS = ("alumniOf", "affiliation", "skg:study")
_MOST_MONTHS = 1200
_FORTHCOMING = ("In press", "Under review")
_NOW = "now"  # sorts after every date


class _Tie(NamedTuple):
    code: str
    other: Node
    last_active: str


def window(filters: Filters, months: int, day: date, is_past: bool) -> Filters:
    """NSF counts a paper that is yet to appear, so the period has no end unless `day` is past."""
    if not 0 < months <= _MOST_MONTHS:
        raise failure(f"{months} is not a number of months from 1 to {_MOST_MONTHS}", hint="NSF asks for 48")
    if filters.until:  # the last day of a year or month
        year, month, last = (*map(int, filters.until.split("-")), None, None)[:3]
        day = date(year or 1, month or 12, 1) + relativedelta(day=last or 31)
    since = filters.since or (max(day, date(101, 1, 1)) - relativedelta(months=months)).isoformat()
    return Filters(filters.person, since, filters.until or (day.isoformat() if is_past else None))


def collaborators(index: Index, period: Filters) -> tuple[Document, list[Diagnostic]]:
    person = chosen_person(index, period)
    people = [person] if person else index.members
    if not people:
        raise failure(
            "the input does not say whose collaborators to list", hint="name an author with --person"
        )
    describe = cache(lambda other: (_inverted(index, other), *_affiliation(index, other)))
    unadvised = _unadvised(index)
    advising: list[list[Cell]] = []
    writing: list[list[Cell]] = []
    doubts: list[list[Cell]] = []
    for one in people:
        whose = [index.name(one)] * (len(people) > 1)
        for rows, (ties, gaps) in (
            (advising, _advising(index, one, period)),
            (writing, _writing(index, one, period)),
        ):
            ties.sort(key=lambda tie: (tie.code, fold(describe(tie.other)[0]), tie.other.iri))
            rows += ([tie.code, *describe(tie.other), tie.last_active, *whose] for tie in ties)
            doubts += ([*gap, *whose] for gap in sorted(gaps))
        doubts += ([*gap, *whose] for gap in unadvised.get(one, ()))
    last = ["Collaborator of"] * (len(people) > 1)
    to_check = [Table("To check", ["Work or person", "Why", *last], doubts)] if doubts else []
    tables = [
        Table("Table 3: doctoral advisors (G) and advisees (T)", _HEADER + last, advising),
        Table(f"Table 4: co-authors (A) {period.period}", _HEADER + last, writing),
    ]
    sections: list[Table | Listing] = [table for table in tables + to_check if table.rows]
    subject = people[0] if len(people) == 1 else index.group
    title = f"Collaborators of {index.name(subject) if subject else 'each member'}"
    notes = list(_why_empty(index, people, period, bool(advising), bool(writing)))
    if doubts:
        lines = list(dict.fromkeys(f"{what}: {why}" for what, why, *_ in doubts))
        notes.append(Diagnostic("note", f"these may hide a collaborator:{listed(lines)}"))
    return Document(
        title, sections, [Table("Collaborators", _HEADER + last, advising + writing), *to_check]
    ), notes


def _writing(index: Index, person: Node, period: Filters) -> tuple[list[_Tie], list[tuple[str, str]]]:
    latest: dict[Node, str] = {}
    gaps = []
    for work in index.publications(person):
        when, authors = date_of(work), index.authors(work)
        if when and not period.covers(when):
            continue
        if not (when or period.until) and _is_forthcoming(work):
            when = _NOW
        team = dict.fromkeys([*authors, *index.pointing(work, "foaf:made")])
        others = [other for other in team if other is not person and kind_of(other) != "organisation"]
        if when:
            latest.update({other: max(when, latest.get(other, "")) for other in others})
        reasons = {
            "no date" + (f" (with {', '.join(map(index.name, others))})" if others else ""): not when,
            'its authors end in "et al."': has_more_authors(work),
            "no authors are given": not linked(work, "creator") and len(authors) < 2,
            "a group is among its authors": any(kind_of(author) == "organisation" for author in authors),
        }
        if why := "; ".join(reason for reason, holds in reasons.items() if holds):
            gaps.append((index.name(work), why))
    return [_Tie(COAUTHOR, other, "" if when == _NOW else when) for other, when in latest.items()], gaps


def _is_forthcoming(work: Node) -> bool:
    return any(wordlists.says("statuses", text(work, "creativeWorkStatus"), one) for one in _FORTHCOMING)


def _advising(index: Index, person: Node, period: Filters) -> tuple[list[_Tie], list[tuple[str, str]]]:
    """NSF sets these no time limit. Hosts, and advisors of other degrees, do not belong here."""
    roles: dict[tuple[str, Node], list[Node]] = {}
    for holder in [person, *filter(is_role, linked(person, "worksFor", *_STUDY_LINKS))]:
        for advisor in linked(holder, "skg:advisor"):
            roles.setdefault((ADVISOR, advisor), []).extend(filter(is_role, [holder]))
    for holder in index.pointing(person, "skg:advisor"):
        for student in index.pointing(holder, "worksFor", *_STUDY_LINKS) if is_role(holder) else [holder]:
            roles.setdefault((ADVISEE, student), []).extend(filter(is_role, [holder]))
    ties, gaps = [], []
    begun = replace(period, since=None)
    for (code, other), shared in roles.items():
        doctorates = [role for role in shared if _level(role) == "doctorate"]
        if any(begun.covers(date_in(text(role, "startDate")) or "0001") for role in doctorates):
            # A study that goes on has no last day, which is how NSF's template shows a current tie.
            degrees = [degree for role in doctorates for degree in linked(role, "skg:degree")]
            is_over = all(index.pointing(degree, "hasCredential") for degree in degrees)
            ties.append(
                _Tie(code, other, max(text(role, "endDate") for role in doctorates) if is_over else "")
            )
        elif not shared or any("EmployeeRole" not in role.types and not _level(role) for role in shared):
            what = "an advisor" if code == ADVISOR else "a student"
            gaps.append((index.name(other), f"{what}, but for which degree is not known"))
    for study in filter(is_role, linked(person, *_STUDY_LINKS)):
        if _level(study) == "doctorate" and not any(study in shared for shared in roles.values()):
            gaps.append((f"The doctorate of {index.name(person)}", "no advisor is named for it"))
    return ties, gaps


def _unadvised(index: Index) -> dict[Node, list[tuple[str, str]]]:
    """A lab lists its doctoral students, not whose they are. Its heads are asked, or else its staff."""
    rosters: dict[Node, list[tuple[Node, str]]] = {}
    for person in (*index.members, *index.alumni):
        for stay in stays(person):
            rosters.setdefault(stay.places[0], []).append((person, stay.title))
    gaps: dict[Node, list[tuple[str, str]]] = {}
    for lab, roster in rosters.items():
        students = index.by_name(
            one
            for one, role in roster
            if level_of(role) == "doctorate"
            and not any(linked(holder, "skg:advisor") for holder in (one, *linked(one, *_STUDY_LINKS)))
        )
        heads = [one for one, role in roster if wordlists.says("labs", role, "head")]
        staff = [one for one, role in roster if not (level_of(role) or "student" in cues_in(role))]
        gap = (
            "; ".join(map(index.name, students)),
            f"in {index.name(lab)} for a doctorate, with no advisor named",
        )
        for one in dict.fromkeys(heads or staff) if students else ():
            gaps.setdefault(one, []).append(gap)
    return gaps


def _level(study: Node) -> str:
    return next((text(degree, "educationalLevel") for degree in linked(study, "skg:degree")), "")


def _inverted(index: Index, person: Node) -> str:
    """A name in another script follows the Latin one that the bylines give most often."""
    name = index.name(person)
    slots = index.pointing(person, "creator") if script_of(name) else []
    signed = ((text(slot, "skg:creditedAs"), text(slot, "skg:creditedFamilyName")) for slot in slots)
    latin = sorted(one for one in signed if one[0] and not script_of(one[0]))
    shown, marked = mode(latin) if latin else (name, text(person, "familyName"))
    given, family, suffix = name_parts(Person(name=shown, family_name=marked or None))
    return ", ".join(filter(None, (family, given, suffix))) + f" ({name})" * bool(latin)


def _affiliation(index: Index, person: Node) -> tuple[str, str]:
    """The institutions, employers first, and the unit at the first."""
    posts = [post for post in newest_first(career(person)) if post.places]
    current = sorted((post for post in posts if post.is_current), key=lambda post: post.is_study)
    # Of someone with no page, such as a former student, a job with no end is the latest word.
    latest = [post for post in posts if not (person in index.page_of or post.is_study or post.end)][:1]
    groups = [
        [group, *linked(group, "parentOrganization")]
        for group in filter(is_group, linked(person, "memberOf"))
    ]
    chains = [post.places for post in current or latest] or groups
    institutions = dict.fromkeys(index.name(places[-1]) for places in chains)
    return "; ".join(institutions), ", ".join(map(index.name, chains[0][:-1] if chains else ()))


def _why_empty(
    index: Index, people: list[Node], period: Filters, has_advising: bool, has_writing: bool
) -> Iterator[Diagnostic]:
    whom = index.name(people[0]) if len(people) == 1 else "any member"
    if not has_advising:
        yield Diagnostic("note", f"the input names no doctoral advisor or advisee of {whom}")
    if not has_writing:
        works = [work for person in people for work in index.publications(person)]
        dates = sorted(filter(None, map(date_of, works)))
        hint = f"the works' dates run from {dates[0]} to {dates[-1]}" if dates else "no work has a date"
        message = f"the input names no co-author of {whom} {period.period}"
        yield Diagnostic("note", message, hint=hint if works else f"it has no works by {whom}")
