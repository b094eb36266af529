"""Whether the owner spoke at an event, or only attended it, helped with it, or was a co-author."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import words
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.talks.fields import NAMES, is_quoted

_LEGEND = lazy(r"([*†‡^#]{1,2})[^*†‡^#]{0,40}?co-?author", re.IGNORECASE)
_AFTER_NEWS = lazy(r" ?[:/|\t]| (?:the|an?) ")
_UNLIKELY, _UNSURE = 0.2, 0.6
_REACH = 600  # characters of a line


class Clues:
    """What a section's heading and notes say of all its entries."""

    def __init__(self, section: Section, findings: Findings) -> None:
        self._owner = findings.owner_words
        self._names_talks = _names_talks(section)
        self._needs_proof = not self._names_talks and _lists_attendance(section, bool(findings.profile.talks))
        notes = [section.heading, *(line.text for line in section.lines if len(line.text) < 120)]
        self._coauthor_marks = {mark for text in notes for mark in _LEGEND.findall(text)}

    def chance_of_speaking(self, entry: Entry) -> float:
        remarks = " ".join(_remarks(line, entry) for line in entry.lines)
        title, authors = entry.first("title"), entry.first("authors")
        is_marked = not authors and any(mark in remarks for mark in self._coauthor_marks)
        if (
            is_marked
            or wordlists.says("talk-words", remarks, "absent")
            or (title and wordlists.says("talk-words", title.text, "sample"))
        ):
            return _UNLIKELY
        if _is_news(entry.lines[0]) and not wordlists.says("talk-words", remarks, "spoke"):
            return _UNLIKELY
        is_proven = not self._needs_proof or (title and (is_quoted(title) or authors))
        is_other_part = wordlists.says("talk-words", remarks, "listened") or wordlists.says(
            "talk-words", _opening(entry), "helped"
        )
        if (is_other_part or not is_proven) and not wordlists.says("talk-words", remarks, "spoke"):
            return _UNLIKELY
        if authors and self._owner.isdisjoint(words(authors.text)[:3]):
            return _UNSURE  # as a rule the first author presents
        return (
            1.0 if self._names_talks or title or wordlists.says("talk-words", remarks, "spoke") else _UNSURE
        )


def _names_talks(section: Section) -> bool:
    headings = (section.parent, section.heading)
    return any(
        "talks" in meaning_of(heading).kinds or wordlists.says("talk-words", heading, "spoke")
        for heading in headings
    )


def _is_news(line: Line) -> bool:
    opening = wordlists.finder("talk-words", "news").match(line.text)
    return bool(opening and _AFTER_NEWS.match(line.text, opening.end()))


def _lists_attendance(section: Section, has_talks: bool) -> bool:
    """A heading such as "Conferences" means talks, unless the page has listed those already."""
    both = f"{section.parent}, {section.heading}"
    return wordlists.says("talk-words", both, "schooling") or (
        has_talks and not wordlists.says("talk-words", both, "hosted")
    )


def _remarks(line: Line, entry: Entry) -> str:
    """The line without the talk's title and its event."""
    text = line.text[:_REACH]
    for field in entry.all("title", "event")[:4]:
        if field.label == "title" or len(field.text.split()) > 2:
            text = text.replace(field.text, " ")
    return text


def _opening(entry: Entry) -> str:
    """What stands before the first name of a line, as "Discussant:" does."""
    first = min(entry.all(*NAMES), key=lambda field: (field.row, field.start))
    return first.line.text[: min(first.start, 80)].partition("(")[0]
