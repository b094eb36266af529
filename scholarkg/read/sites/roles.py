"""Reads the phrases in the fields of jobs and degrees, which owners fill in freely."""

import re
from typing import Literal

from scholarkg.base.diagnostics import Source
from scholarkg.language import wordlists
from scholarkg.language.bylines import split_byline
from scholarkg.language.cues import cues_in, is_place
from scholarkg.language.degrees import level_of, split_degree
from scholarkg.language.name_fields import may_be_name
from scholarkg.language.text import key, words
from scholarkg.profile.model import Organization, Person, Position, Profile, Study
from scholarkg.profile.progress import names_candidate, says_unfinished
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.keys import shown

_ADVISED = re.compile(
    r"(?:(?:advised|supervised|mentored|hosted) by|(?:supervision|guidance) of"
    r"|(?:advis[oe]rs?|supervis(?:ors?|ion)|mentors?|hosts?) ?:) (.+)",
    re.I,
)
_SENTENCE_END = re.compile(r"(?<=\w{3})(?<!Prof)\. |;| (?:at|in|on|from|of|for|to) ")
_UNIT = re.compile(r"(?:the )?(?:School|Department|Faculty|College) of ")
_STATE = re.compile("[A-Z]{2}")
_ALIAS = re.compile(r"(.+?)\.? ?[(（]([A-Z][A-Za-z&-]*[A-Z][A-Za-z]*|[㐀-鿿]{2,20})[)）]")
_BODY_CUES = {"school", "org", "unit"}


def refine_roles(profile: Profile) -> None:
    for study in profile.education:
        _split_degree(study)
    for role in profile.positions + profile.education:
        if role.organization:
            role.organization, place = organization_of(role.organization)
            role.location = role.location or place
    jobs, profile.positions = profile.positions, []
    for job in jobs:
        job.title = shown(job.title)
        if course := as_study(job):
            profile.education.append(course)
        else:
            profile.positions.append(job)


def as_study(job: Position) -> Study | None:
    """Being a student is listed among jobs as often as not."""
    title = job.title or ""
    cues = cues_in(re.sub(r"(?i)\b(?:research(?:er)?|fellow)\b", "", title))
    is_student = "student" in cues or re.fullmatch(
        r"(?i)(?:ph\.?d\.?|doctoral)(?: researcher| fellow)?", title
    )
    level = level_of(title)
    if not is_student or not level or "job" in cues or "visiting" in title.lower():
        return None
    degree, subject = split_degree(title)
    employer = words(job.organization.name if job.organization else "")[:1]
    field = None if words(subject or "")[:1] == employer else subject  # "PhD student in CNRS"
    name = degree if degree != title else None
    study = Study(job.organization, name, level, field, job.start, job.end, source=job.source)
    study.advisors, study.location = job.advisors, job.location
    study.expected, study.tense = job.expected, job.tense or _tense(title)
    return study


def advisors_in(fields: Record) -> list[Person]:
    """Those whom a field names, or a note such as "Supervised by ..."."""
    notes = (_ADVISED.search(note[:500]) for note in (*fields.texts("summary"), *fields.texts("highlights")))
    lists = [*fields.texts("advisors"), *(_SENTENCE_END.split(note[1])[0] for note in notes if note)]
    named = (author.name for text in lists for author in split_byline(shown(text) or "").names)
    return [Person(name, source=fields.source) for name in named if may_be_name(name)]


def _split_degree(study: Study) -> None:
    """One field often holds both the degree and its subject."""
    if not study.level and level_of(study.field or ""):
        study.degree, study.field = study.field, None
    if written := shown(study.degree):
        study.degree, subject = split_degree(written)
        study.level = level_of(written) or study.level
        study.tense = study.tense or _tense(written)
        study.field = shown(study.field) or subject
    if _UNIT.match(study.field or ""):
        study.field = None


def _tense(degree: str) -> Literal["present"] | None:
    return "present" if names_candidate(degree) or says_unfinished(degree) else None


def read_organization(text: str, source: Source) -> Organization:
    """ "Dept. of X, Y University" as the department within the university."""
    unit, _, rest = text.partition(", ")
    is_legal_form = key(rest) in wordlists.folded("organizations", "legal-forms")
    if rest and _is_unit(unit) and not (_is_unit(rest) or is_legal_form):
        return Organization(unit, parent=read_organization(rest, source), source=source)
    if named := _ALIAS.fullmatch(text):
        return Organization(named[1], [named[2]], source=source)
    return Organization(text, source=source)


def _is_unit(name: str) -> bool:
    return cues_in(name) & {"unit", "school"} == {"unit"}


def organization_of(written: Organization) -> tuple[Organization, str | None]:
    """With its parents, and apart from the place that may follow its name."""
    if written.parent:
        return written, None
    parts = (shown(written.name) or written.name).rstrip(",").split(", ")
    end = len(parts)
    while end > 1 and (is_place(last := parts[end - 1].rstrip(".")) or (end > 2 and _STATE.fullmatch(last))):
        end -= 1
    names_body = any(cues_in(part) & _BODY_CUES for part in parts[: end - 1])
    if 1 < end < len(parts) and not cues_in(parts[end - 1]) & _BODY_CUES and (names_body or end == 2):
        is_campus = re.match(
            r"University of (?:California|Texas|Illinois|Maryland|Wisconsin)$", parts[end - 2]
        )
        end -= not is_campus  # the town before its country
    found = read_organization(", ".join(parts[:end]), written.source or Source(""))
    found.url = written.url if "://" in (written.url or "") else None
    return found, ", ".join(parts[end:]).rstrip(".") or None
