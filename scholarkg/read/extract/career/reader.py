"""Lists of jobs and degrees, which pages often mix."""

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.degrees import level_of
from scholarkg.language.periods import find_periods, is_future
from scholarkg.profile.model import Position, Study
from scholarkg.profile.reading import Unread
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.career.clauses import ROLES, split_clauses, split_lines
from scholarkg.read.extract.career.employers import with_employers, with_headings
from scholarkg.read.extract.career.fields import (
    checked,
    is_employer,
    is_job,
    without_descriptions,
)
from scholarkg.read.extract.career.roles import advisors_of, period_of, position_of, study_of
from scholarkg.read.extract.career.untagged import opening_title
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.lists.entries import Entry, ListKind, split_entries
from scholarkg.read.extract.naming.organizations import between, names_body
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field, tag

CAREER = ListKind(
    "career",
    ROLES,
    ("date", "org"),
    {"title": 2.0, "degree": 2.0, "date": 1.2, "org": 0.3, "place": 0.4, "field": 0.2},
)
_DOUBTFUL = 0.7
_COURSE_CODE = lazy(r"\b[A-Z]{2,5} ?\d{3}(?!\d)")


def read_career(section: Section, findings: Findings) -> None:
    is_current = bool(wordlists.finder("phrases", "current").search(section.heading))
    entries = career_entries(section.lines, findings)
    periods = [period for period in map(period_of, entries) if period]
    has_spans = 2 * sum(bool(period.last) for period in periods) > len(periods)
    for entry in entries:
        for clause in _roles_in(entry):
            role = role_of(clause, section.kinds, is_current)
            if isinstance(role, Position) and has_spans and len(role.start or "") == 4:
                role.end = role.end or role.start  # among spans of time, a year alone is all of the job
            if not role or _is_out_of_place(role, section) or not add_role(role, entry.lines, findings):
                _keep_advisors(clause, findings)


def _keep_advisors(entry: Entry, findings: Findings) -> None:
    """Who advised the owner is known even where the role is not."""
    for advisor in (
        advisors_of(entry)
        if any(wordlists.says("biography", line.text, "advised") for line in entry.lines)
        else ()
    ):
        if not findings.is_owner(advisor.name):
            findings.add(findings.profile.advisors, advisor, entry.lines[:1])


def career_entries(lines: list[Line], findings: Findings) -> list[Entry]:
    """The tagger's entries, grouped again once their fields are checked."""
    fields = [field for entry in findings.entries(CAREER, lines) for field in entry.fields]
    fields = [field for field in without_descriptions(checked(lines, fields)) if _is_credible(field)]
    entries = split_entries(lines, with_headings(lines, fields), CAREER)
    for entry in entries:
        org = entry.first("org")
        if org and len(entry.lines) > 1 and org.line is entry.lines[0] and not entry.first(*ROLES):
            entry.fields += opening_title(entry.lines[1], org.row + 1)
    return with_employers([part for entry in entries for part in split_lines(entry)])


def role_of(entry: Entry, kinds: tuple[str, ...], is_current: bool = False) -> Position | Study | None:
    """The job or the study that an entry tells of."""
    role, org = entry.first(*ROLES), entry.first("org")
    if kinds == ("education",):
        is_study = not role or bool(entry.first("degree")) or not is_job(role.text)
    else:
        is_study = (
            role.label == "degree" and not _is_modifier(role, entry)
            if role
            else wordlists.says("biography", entry.lines[0].text, "studied")
        )
    if is_study and role:
        return study_of(entry, is_current)
    is_told = role or (
        entry.first("date", "field") and not wordlists.says("biography", entry.lines[0].text, "no-job")
    )
    if (
        not org
        or not is_told
        or not (role or entry.first("advisor") or any(map(is_employer, entry.all("org"))))
    ):
        return None
    return study_of(entry, is_current) if is_study else position_of(entry, is_current)


def add_role(role: Position | Study, lines: list[Line], findings: Findings, is_ahead: bool = False) -> bool:
    """A role that has not begun is reported: the output could only call it current or past."""
    name = role.title if isinstance(role, Position) else role.degree
    lead = lines[0].text.partition(name)[0][-12:] + name if name else ""
    if wordlists.says("biography", lines[0].text[:300], "abandoned"):
        role.confidence = 0.0
    if is_ahead or (role.start and is_future(role.start)) or "incoming" in lead.lower():
        findings.use(lines)
        text = " ".join(line.text for line in lines)
        findings.doubts.append(
            Unread(text, lines[0].source, "left out: the page says that it is yet to begin")
        )
        return False
    role.advisors = [advisor for advisor in role.advisors if not findings.is_owner(advisor.name)]
    if isinstance(role, Position):
        return findings.add(findings.profile.positions, role, lines)
    return findings.add(findings.profile.education, role, lines)


def read_degree(text: str, source: Source) -> Study:
    """The degree, level and field in a phrase such as "PhD in Physics"."""
    lines = [Line(" ".join(text.split()), source)]
    study = study_of(Entry(lines, tag("career", lines)), is_current=False)
    level = study.level or level_of(text)
    return Study(None, study.degree or text, level, study.field, source=source, tense=study.tense)


def _is_out_of_place(role: Position | Study, section: Section) -> bool:
    """A doubtful name needs a date to make it an employer, and a heading to make it a school."""
    organization = role.organization
    if isinstance(role, Study) and "education" not in section.kinds and not role.level and not role.advisors:
        return True
    if not organization or organization.confidence > _DOUBTFUL or organization.parent:
        return False
    if isinstance(role, Study):
        return "education" not in section.kinds and "school" not in cues_in(organization.name)
    return not (role.start or role.end or names_body(organization.name))


def _is_credible(field: Field) -> bool:
    if "©" in field.line.text[:300] or (field.label == "field" and field.confidence < 0.35):
        return False
    if field.label == "title" and (
        _COURSE_CODE.search(field.text + field.after(5)) or wordlists.says("biography", field.text, "duty")
    ):
        return False
    if field.label == "title":
        return (
            is_job(field.text) or (field.confidence > 0.6 and not field.text[0].isdigit())
        ) and not wordlists.says("biography", field.text[-12:], "no-job")
    if field.label == "degree":
        return bool(level_of(field.text)) or (field.confidence > 0.5 and not field.text.endswith(" Program"))
    if field.label == "org":
        is_listed = ": " in field.before(60) and field.confidence < 0.5
        return (
            not is_listed
            and not find_periods(field.text)
            and not (wordlists.says("biography", field.text, "ditto") and len(field.text) < 6)
        )
    return True


def _roles_in(entry: Entry) -> list[Entry]:
    """One line may hold several jobs or degrees."""
    roles = entry.all(*ROLES)
    if len(roles) < 2 or roles[0].row != roles[1].row or between(*roles[:2]).strip(". ") in ("(", ""):
        return [entry]
    clauses = [clause for clause in split_clauses(entry) if clause.first(*ROLES)]
    are_degrees = all(role.label == "degree" and level_of(role.text) for role in roles)
    if not are_degrees and not all(clause.first("org") for clause in clauses):
        return [entry]
    for clause in clauses:
        lacking = {"org", "date"} - {field.label for field in clause.fields}
        clause.fields += entry.all(*lacking) if are_degrees else []
    return clauses


def _is_modifier(degree: Field, entry: Entry) -> bool:
    """As in "PhD Program Director", or in a firm's name above a job title."""
    title = entry.first("title")
    return bool(
        title and is_job(title.text) and (title.row != degree.row or between(degree, title) in (" ", ". "))
    )
