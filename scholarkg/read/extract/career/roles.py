"""The job or the study that one entry's fields tell of."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.degrees import level_of
from scholarkg.language.periods import PRESENT, Period, is_future
from scholarkg.profile.comparing import lineage
from scholarkg.profile.model import Organization, Person, Position, Study
from scholarkg.profile.progress import names_candidate, says_unfinished
from scholarkg.read.extract.career.advisors import advisor_of
from scholarkg.read.extract.career.fields import is_job
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.naming.organizations import (
    between,
    is_project,
    is_unit,
    names_body,
    organization_of,
)
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.tagging.tokens import CJK_LETTER

_STUDENT = lazy(r"\s*\b(?:student|candidate|researcher|degrees?|course|program(?:me)?)\b", re.I)
_IN_SUBJECT = lazy(r"\.? (?:in|en|em) ([a-zà-ÿ]{5,}(?: [a-zà-ÿ]{4,}){0,2})(?=,|$)")
_YEAR_OF_STUDY = lazy(r"^\w+[- ]year\b ?", re.IGNORECASE)
_TITLE_EDGES = lazy(r"^(?:I['’]m )?(?:an? )?| of$| (?:through|via) .*")
_SUBJECT_EDGES = lazy(rf"^de |^(?i:degree (?:of|in) )| à$| [—–] .*|(?<=[a-z]) ?{CJK_LETTER}+$")
UNTITLED = 0.6  # the confidence in a role that is evident but has no title or degree
_DOUBTFUL = 0.5
_LEAD = 12  # characters
_VERB_TITLES = {
    "interned": "Intern",
    "internship": "Intern",
    "research internship": "Research Intern",
    "internships": "Intern",
    "interning": "Intern",
    "visiting": "Visiting",
}


def position_of(entry: Entry, is_current: bool) -> Position:
    title = max(entry.all("title"), key=lambda one: is_job(one.text), default=None)
    period, employer = period_of(entry), _organization(entry)
    name = _VERB_TITLES.get(title.text, _TITLE_EDGES.sub("", title.text)) if title else None
    position = Position(employer, name, location=entry.text("place"), source=entry.source)
    position.confidence = _certainty(title, bool(title and is_job(title.text)), employer, entry)
    if period:
        position.start, position.end = period.first, period.last
        if not period.last and wordlists.says("biography", name or "", "temporary"):
            position.end = period.first
    if is_current and not position.end:
        position.end = PRESENT
    position.expected = bool(position.end and (is_future(position.end) or (period and period.expected)))
    position.advisors = advisors_of(entry)
    tagged = {id(field.line) for field in entry.all("title", "date", "advisor")}
    position.highlights = [
        line.text
        for line in entry.lines[1:]
        if line.bullet and id(line) not in tagged and len(line.text) > 30
    ]
    return position


def study_of(entry: Entry, is_current: bool) -> Study:
    degree, period = entry.first("degree"), period_of(entry)
    study = Study(_organization(entry), field=_subject(entry), source=entry.source)
    study.location, study.thesis = entry.text("place"), entry.text("thesis")
    study.advisors = advisors_of(entry)
    if degree:
        written = degree.text + "." * (degree.after(1) == "." and "." in degree.text)
        is_open = names_candidate(written + degree.after(16)) or says_unfinished(
            degree.before(30) + written + degree.after(80)
        )
        study.tense = "present" if is_open else None
        study.degree, study.level = _STUDENT.sub("", written) or None, level_of(written)
    study.confidence = _certainty(degree, bool(study.level), study.organization, entry)
    is_enrolled = is_current or bool(degree and "student" in cues_in(degree.text))
    if period and period.last:
        study.start, study.end = period.first, period.last
    elif (
        period
        and not period.expected
        and not is_future(period.first or "")
        and (is_enrolled or _began(entry))
    ):
        study.start = period.first
    elif period:
        study.end = period.first
    if is_current and not study.end:
        study.end = PRESENT
    study.expected = bool(study.end and (is_future(study.end) or (period and period.expected)))
    return study


def advisors_of(entry: Entry) -> list[Person]:
    return [person for person in map(advisor_of, entry.all("advisor")) if person]


def period_of(entry: Entry) -> Period | None:
    dates = [date for date in entry.all("date") if date.after(1) != "生"][:2]
    periods = [field.period for field in dates if field.period]
    if spanned := next((period for period in periods if period.last), None):
        return spanned
    if not periods:
        return entry.year.period if entry.year else None
    first, last = periods[0], periods[-1]
    gap = between(*dates) if len(dates) > 1 else ""
    if (gap in ("\t", " and ") or wordlists.says("biography", gap, "finishing")) and (first.first or "") <= (
        last.first or ""
    ):
        return Period(first.start, last.end, first.first, last.first)
    ongoing = re.match(rf"(?:\t| ?[-–] \(){wordlists.any_of('time', 'present')}\b", dates[0].after(16), re.I)
    return Period(first.start, first.end, first.first, PRESENT) if ongoing else first


def _certainty(role: Field | None, is_known: bool, organization: Organization | None, entry: Entry) -> float:
    """That of the weaker of a role and its organisation."""
    is_body = any(names_body(one.name) for one in lineage(organization))
    if not role:
        is_spanned = any(date.period and date.period.last for date in entry.all("date"))
        is_clear = is_body and organization and organization.confidence > 0.9 and not entry.first("title")
        own = UNTITLED if is_spanned and is_clear else _DOUBTFUL
    elif is_known:
        own = (1 + role.confidence) / 2
    else:
        own = min(role.confidence, 0.75 if is_body or role.label == "degree" else _DOUBTFUL)
    return min(own, 0.25 + organization.confidence) if organization else own


def _began(entry: Entry) -> bool:
    text = entry.lines[0].text
    return wordlists.says("biography", text, "began") and not wordlists.says("biography", text, "ended")


def _subject(entry: Entry) -> str | None:
    for field in entry.all("field"):
        remark = wordlists.finder("biography", "honours").search(field.text)
        name = _YEAR_OF_STUDY.sub("", field.text[: remark.start()] if remark else field.text).strip(" ,(")
        name = _SUBJECT_EDGES.sub("", name)
        is_minor = "minor" in field.before(10).lower()
        if len(name) > 1 and field.confidence > 0.35 and not is_minor and not re.search(r"\d", name):
            return name
    degree = entry.first("degree")
    stated = _IN_SUBJECT.match(degree.after(50)) if degree else None
    return stated[1] if stated and stated[1] not in ("progress", "cours", "curso") else None


def _organization(entry: Entry) -> Organization | None:
    """Names far below the first or deep in a line are from the description. An advisor has their own."""
    advisors = {(field.row, field.end + len(" (")) for field in entry.all("advisor")}
    orgs = [org for org in entry.all("org") if (org.row, org.start) not in advisors or org.before(1) != "("]
    openers = {field.row for field in entry.fields if field.start < _LEAD}
    below = [org for org in orgs[1:] if org.row == orgs[0].row or org.row in openers or is_unit(orgs[0].text)]
    opens_with_project = bool(orgs) and is_project(orgs[0].text)
    reach = 5 if opens_with_project else 3
    return organization_of(orgs[:1] + [org for org in below if org.row - orgs[0].row < reach])
