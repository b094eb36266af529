"""The order in which a page's sections are read. Lists come first, so that sentences only add to them."""

import re
from collections.abc import Callable
from functools import partial

from scholarkg.base.patterns import lazy
from scholarkg.language.name_parts import MARKS
from scholarkg.language.signatures import CORRESPONDING, EQUAL
from scholarkg.read.extract.awards.reader import read_awards
from scholarkg.read.extract.career.masthead import read_masthead
from scholarkg.read.extract.career.reader import read_career
from scholarkg.read.extract.career.stray_roles import read_stray_roles
from scholarkg.read.extract.duties.reader import DUTIES, read_duties, read_stray_duties
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.projects import read_projects
from scholarkg.read.extract.prose.mentions import read_mentions
from scholarkg.read.extract.prose.news import read_news
from scholarkg.read.extract.prose.reader import read_fragment, read_prose
from scholarkg.read.extract.routing import route
from scholarkg.read.extract.structure.sections import INTRO, Section
from scholarkg.read.extract.structure.sentences import is_prose
from scholarkg.read.extract.talks.reader import read_talks
from scholarkg.read.extract.topics.lists import read_interests, read_skills
from scholarkg.read.extract.works.reader import read_works

_READERS: dict[str, Callable[[Section, Findings], None]] = {
    INTRO: read_masthead,
    "about": read_masthead,
    "positions": read_career,
    "education": read_career,
    "works": read_works,
    "own-works": partial(read_works, only_own=True),
    "awards": read_awards,
    "grants": read_awards,
    "talks": read_talks,
    **dict.fromkeys(DUTIES, read_duties),
    "interests": read_interests,
    "hobbies": read_interests,
    "skills": read_skills,
    "languages": read_skills,
    "projects": read_projects,
    "software": read_projects,
    "news": read_news,
}
_ABOUT_OTHER_THINGS = frozenset({"news", "other", "talks", "projects", "software"})
_NO_PROSE = _ABOUT_OTHER_THINGS | {"students", "positions", "education"}
_ABOUT_OWNER = frozenset({INTRO, "about", "interests"})
_ABOUT_RESEARCH = lazy(r"\b(?:[Mm]y (?:\w+ )?research|interested in)\b")
_MARK = f"[{re.escape(MARKS)}]"
_LEGEND = lazy(rf"({_MARK})(?:(?!{_MARK}).){{0,25}}?(equal|co-first|correspond)", re.IGNORECASE)


def read_sections(sections: list[Section], findings: Findings) -> Findings:
    _read_legends(sections, findings)
    for part in (part for section in sections for part in route(section, findings)):
        if reader := _READERS.get(part.kinds[0]):
            reader(part, findings)
    for section in sections:
        read_stray_roles(section, findings)
        if section.kinds[0] not in _ABOUT_OTHER_THINGS | DUTIES:
            read_stray_duties(section, findings)
    for section in sections:
        if section.kinds[0] not in _NO_PROSE:
            _read_sentences(section, findings)
    read_mentions(sections, findings)
    return findings


def _read_legends(sections: list[Section], findings: Findings) -> None:
    """What the marks in bylines mean, as in "* equal contribution"."""
    for section in sections:
        for text in (section.heading, *(line.text[:300] for line in section.lines)):
            for mark, meaning in _LEGEND.findall(text):
                findings.marks.setdefault(mark, CORRESPONDING if meaning.lower() == "correspond" else EQUAL)


def _read_sentences(section: Section, findings: Findings) -> None:
    for line in section.lines:
        is_abstract = section.kinds[0] == "works" and not _ABOUT_RESEARCH.search(line.text[:80])
        if is_prose(line, findings) and not is_abstract:
            read_prose(line, findings)
        elif section.kinds[0] in _ABOUT_OWNER:
            read_fragment(line, findings)
