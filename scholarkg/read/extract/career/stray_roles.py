"""Jobs and advisors under a heading such as "Research", where they are told among projects."""

from scholarkg.language import wordlists
from scholarkg.language.periods import find_periods
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.career.advisors import advisor_of, with_advisors
from scholarkg.read.extract.career.reader import add_role, career_entries
from scholarkg.read.extract.career.roles import position_of
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.lexicon import cues_in

_KINDS = frozenset({"research", "projects"})
_SURE_ENOUGH = 0.7


def read_stray_roles(section: Section, findings: Findings) -> None:
    is_mixed = "teaching" in section.kinds and wordlists.says("biography", section.heading, "mixed")
    is_research = not _KINDS.isdisjoint(section.kinds)
    if _is_headed_by_job(section):
        heading = Line(section.heading, section.lines[0].source)
        _read_jobs([heading, *section.lines], findings)
    elif (is_research or is_mixed) and any(
        wordlists.says("biography", line.text[:200], "office") for line in section.lines
    ):
        _read_jobs(section.lines, findings)
    for field in with_advisors(section.lines, []) if is_research else ():
        advisor = advisor_of(field)
        if advisor and not findings.is_owner(advisor.name):
            findings.add(findings.profile.advisors, advisor, [field.line])


def _is_headed_by_job(section: Section) -> bool:
    """A heading that is a job title, above a line with only its dates."""
    lines = section.lines[:3]
    is_dated = any(
        p.last and p.end - p.start > len(line.text) - 3
        for line in lines
        for p in find_periods(line.text[:60])
    )
    return (
        is_dated and "job" in cues_in(section.heading) and section.kinds[0] not in ("positions", "education")
    )


def _read_jobs(lines: list[Line], findings: Findings) -> None:
    for entry in career_entries(lines, findings):
        title = entry.text("title") or ""
        is_job = (
            "job" in cues_in(title)
            and "teach" not in cues_in(title)
            and not wordlists.says("biography", title, "in-project")
        )
        is_employed = any({"school", "org"} & cues_in(org.text) for org in entry.all("org"))
        position = position_of(entry, is_current=False)
        if is_job and is_employed and position.start and position.confidence > _SURE_ENOUGH:
            add_role(position, entry.lines, findings)
