"""Dated news items. A work that only an item names stays in that item."""

from scholarkg.language.periods import find_periods
from scholarkg.profile.model import News
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.layout import cut
from scholarkg.read.extract.prose.mentions import read_told_honours, read_told_talks
from scholarkg.read.extract.prose.reader import read_announcement
from scholarkg.read.extract.structure.sections import Section


def read_news(section: Section, findings: Findings) -> None:
    standing = None  # a date on a line of its own
    for line in section.lines:
        date, item = _dated(line)
        if not item.text:
            standing = date
            findings.use([line])
        elif date or standing or line.bullet:
            findings.add(findings.profile.news, News(item.text, date or standing, source=line.source), [line])
            _read_item(item, date or standing, findings)
        read_told_talks(item, findings, date or standing)


def _read_item(item: Line, date: str | None, findings: Findings) -> None:
    awards = findings.profile.awards
    known = len(awards)
    read_announcement(item, date, findings)
    if len(awards) == known:
        read_told_honours(item, findings)
    for award in awards[known:]:
        award.start = award.start or date


def _dated(line: Line) -> tuple[str | None, Line]:
    period = next(iter(find_periods(line.text[:60])), None)
    if not period or any(map(str.isalnum, line.text[: period.start])):
        return None, line
    rest = line.text[period.end :]
    return period.first, cut(line, len(line.text) - len(rest.lstrip(" \t])】:：,.|-–—")))
