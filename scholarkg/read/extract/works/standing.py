"""A work's type and status, from the remarks in its entry or else from its heading."""

import re
from typing import cast

from msgspec.structs import replace

from scholarkg.language import citations, wordlists
from scholarkg.profile.model import Work, WorkType
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.structure.sections import Section

_PREPRINT, _IN_PRESS = "Preprint", "In press"
# A venue named with one of these has not taken the work, so the status must stay beside it.
_UNFINISHED = ("Under review", "In preparation", "Unpublished")


def section_of(entry: Entry, first: Entry, section: Section) -> Section:
    """Where later works have a badge and the first has none, "Under review" was its badge, not a heading."""
    is_badge = _has_badge(entry) and not _has_badge(first) and _heading_status(section)
    return replace(section, heading="") if is_badge else section


def _has_badge(entry: Entry) -> bool:
    title, venue = entry.first("title"), entry.first("venue")
    return bool(title and venue and venue.row < title.row)


def type_of(remarks: str, section: Section) -> WorkType:
    headed = _heading_labels("work-types", f"{section.heading} {section.parent}")
    named = _first_label("work-types", remarks) or (headed[0] if len(headed) == 1 else None)
    return cast(WorkType, named or "article")


def status_of(work: Work, remarks: str, section: Section, is_archived: bool) -> str | None:
    """`is_archived` says that the work's venue is a preprint server."""
    stated, headed = citations.status_of(remarks), _heading_status(section)
    if stated in _UNFINISHED:
        return stated
    if work.volume and work.pages:
        return None
    is_published = work.venue and not is_archived and _PREPRINT.lower() not in work.venue.name.lower()
    if stated == _PREPRINT and is_published and headed != _PREPRINT:
        stated = None  # the name of a link
    if headed not in (*_UNFINISHED, _IN_PRESS) and work.venue:
        headed = None
    return stated or headed or (_PREPRINT if is_archived else None)


def _heading_status(section: Section) -> str | None:
    """The heading "Papers and preprints" says nothing of any one work; "Submitted and in prep" does."""
    labels = set(_heading_labels("statuses", section.heading)) if len(section.kinds) == 1 else set()
    if len(labels) == 1:
        return labels.pop()
    return "Unpublished" if labels and labels.isdisjoint({None, _IN_PRESS}) else None


def _heading_labels(name: str, heading: str) -> list[str | None]:
    """The label of each of the things that a heading lists. Reviews of books are no books."""
    parts = re.split(r"[,/]", wordlists.finder("phrases", "and").sub(",", heading))
    return [None if "reviews" in part.lower() else _first_label(name, part) for part in parts if part.strip()]


def _first_label(name: str, text: str) -> str | None:
    labels = wordlists.groups(name)
    return next((label for label in labels if wordlists.finder(name, label).search(text)), None)
