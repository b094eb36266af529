"""Lists of projects and software: a name that stands out, and a description."""

import re
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import Period, find_periods
from scholarkg.profile.model import Project, Software
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.duties.words import is_job, is_label, opens_with, says
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.layout import cut, link_at
from scholarkg.read.extract.structure.asides import is_link_row
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.lexicon import cues_in

_LABELLED = lazy(r"([^\t]{2,110}?)(?:: | [-–—|] |, an? |\t| \((?=[^()]*\d{4}))")
_REPOSITORY = lazy(r"https?://(?:www\.)?(?:github|gitlab)\.com/[\w.-]+/[\w.-]+/?$")
_DATED = lazy(r" ?\([^()]*\d{4}[^()]*\)$")
_STYLES = ("heading", "bold", "link", "dated", "labelled", "bullet")  # the surest first
_OTHER_LISTS = frozenset({"talks", "service", "teaching", "awards", "education"})
_CONFIDENCE = 0.75
_LONGEST_NAME = 150


class _Name(NamedTuple):
    style: str
    row: int
    line: Line  # without a date that opens it
    text: str
    rest: str


def read_projects(section: Section, findings: Findings) -> None:
    if is_job(section.heading):
        return  # as "Software Engineer" is
    lines = [line for line in takewhile(_goes_on, section.lines) if not findings.has_used(line)]
    names = [
        name for row, line in enumerate(lines) if (name := _name(row, line)) and _is_name(name, findings)
    ]
    names = _of_one_style(names)
    for index, name in enumerate(names):
        end = names[index + 1].row if index + 1 < len(names) else len(lines)
        own = lines[name.row : min(end, name.row + 2)]
        description = _description(name, own[1:])
        url = link_at(name.line, 0, len(name.text))
        used = own if description and description != name.rest else own[:1]
        if "software" in section.kinds:
            findings.add(findings.profile.software, _software(name, description, url), used)
        else:
            project = Project(name.text, description, url=url, source=own[0].source, confidence=_CONFIDENCE)
            if period := _period(own):
                project.start, project.end = period.first, period.last
            findings.add(findings.profile.projects, project, used)


def _goes_on(line: Line) -> bool:
    """Whether the list does, and no plain heading such as "Talks" has ended it."""
    meaning = meaning_of(line.text)
    is_heading = meaning.pure or (line.text.isupper() and " " in line.text)
    return line.bullet or not is_heading or _OTHER_LISTS.isdisjoint(meaning.kinds)


def _software(name: _Name, description: str | None, url: str | None) -> Software:
    repository = next((span.url for span in name.line.spans if _REPOSITORY.match(span.url or "")), None)
    url = url if url != repository else None
    return Software(name.text, description, repository, url, source=name.line.source, confidence=_CONFIDENCE)


def _name(row: int, line: Line) -> _Name | None:
    date = next((period for period in find_periods(line.text[:60]) if not period.start), None)
    if date:
        line = cut(line, len(line.text) - len(line.text[date.end :].lstrip(" :\t")))
    marked = next((span for span in line.spans if not span.start and span.style in ("bold", "link")), None)
    labelled = _LABELLED.match(line.text)
    if line.heading:
        style, end = "heading", len(line.text.partition("\t")[0])
    elif marked and not re.match(r" [a-z]+ (?!\W)", line.text[marked.end :].removeprefix(" with")):
        style, end = marked.style, marked.end
    elif labelled or date:
        style, end = "dated" if date else "labelled", labelled.end(1) if labelled else len(line.text)
    elif line.bullet and not line.text.endswith("."):
        style, end = "bullet", len(line.text)
    else:
        return None
    text = _DATED.sub("", line.text[:end].strip(" :.\t"))
    return _Name(style, row, line, text, line.text[end:].strip(" :,.|-–—\t"))


def _is_name(name: _Name, findings: Findings) -> bool:
    text = name.text
    if not any(map(str.isalpha, text)) or len(text) > _LONGEST_NAME or find_periods(text):
        return False
    cues = cues_in(text)
    is_caption = len(text.split()) < 4 and not cues.isdisjoint(
        {"link", "advise", "job", "thesis", "self", "status"}
    )
    is_group = meaning_of(text).pure or (text.isupper() and " " in text and not name.rest)
    is_sentence = name.style in ("labelled", "bullet") and ("verb" in cues or opens_with(text, "doing"))
    is_remark = is_sentence or is_link_row(name.line) or says(text, "no-project")
    return not (is_caption or is_group or is_remark or is_label(text) or findings.is_owner(text))


def _of_one_style(names: list[_Name]) -> list[_Name]:
    """A list names its items in one way, at its outermost level; other lines describe them."""
    counts = Counter(name.style for name in names)
    style = next((style for style in _STYLES if counts[style]), None)
    if style in ("link", "labelled"):
        alike = {"link", "labelled", *(["bullet"] if counts["bullet"] > counts[style] else [])}
    else:
        alike = {style or ""}
    names = [name for name in names if name.style in alike]
    outermost = min((name.line.indent for name in names), default=0)
    names = [name for name in names if name.line.indent == outermost]
    return [] if len(names) == 1 and style in ("link", "bullet") and not names[0].rest else names


def _description(name: _Name, following: list[Line]) -> str | None:
    """Running text, unlike a list of tools, places or people."""
    for text in (name.rest, *(line.text for line in following)):
        parts = text.split()
        if len(parts) > 3 and 5 * sum(map(str.islower, parts)) >= 2 * len(parts) and "\t" not in text:
            return text
    return None


def _period(lines: list[Line]) -> Period | None:
    periods = (period for line in lines if len(line.text) < 130 for period in find_periods(line.text))
    return next(periods, None)
