"""Which reader gets which lines, where a heading names several kinds of fact or none."""

import re
from itertools import groupby

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import find_periods
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.duties.reader import DUTIES
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.structure.sections import INTRO, UNKNOWN, Section
from scholarkg.read.extract.structure.sentences import is_prose
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.topics.unheaded import topic_lists

_READ_TOGETHER = ({"education", "positions"}, {"awards", "grants"}, {"skills", "languages"})
_CUES = {
    "awards": {"award"},
    "service": {"serve"},
    "teaching": {"teach"},
    "talks": {"status", "event"},
    "students": {"advise"},
    "education": {"degree"},
    "positions": {"job"},
}
_UNNAMED = frozenset({UNKNOWN, "research", "journals", "about", INTRO, "misc"})
_MAY_HOLD_WORKS = _UNNAMED | {"projects", "interests"}
_SPOKEN = lazy(r"talk|poster|present|lecture|oral|invited|meeting|assembly", re.IGNORECASE)
_CUE_REACH = 120  # characters


def route(section: Section, findings: Findings) -> list[Section]:
    """The section as parts of one kind each. A line may be offered to several readers."""
    kinds = section.kinds
    if DUTIES.issuperset(kinds):
        return [section]
    if set(kinds) == {"works", "talks"}:
        return _papers_or_talks(section)
    if len(kinds) > 1 and set(kinds) not in _READ_TOGETHER:
        return _by_cues(section)
    if kinds == ("events",):
        return [replace(section, kinds=("talks",))]
    if kinds[0] not in _MAY_HOLD_WORKS:
        return [section]
    listed = [line for line in section.lines if not is_prose(line, findings)]
    parts = [replace(section, kinds=("own-works",), lines=listed)]
    if kinds[0] in _UNNAMED:
        parts += _by_content(replace(section, lines=listed)) + topic_lists(section)
    return [*parts, section]


def _by_cues(section: Section) -> list[Section]:
    """A line with the cue of one kind is of that kind, and so are the lines without a cue after it."""
    default = next((kind for kind in section.kinds if kind not in ("other", "about")), "other")
    current = default

    def kind_of(line: Line) -> str:
        nonlocal current
        cues = cues_in(line.text[:_CUE_REACH])
        fitting = [kind for kind in _CUES if kind in section.kinds and cues & _CUES[kind]]
        current = fitting[0] if fitting else current if default in _CUES else default
        return current

    return [
        replace(section, kinds=(kind,), lines=list(lines)) for kind, lines in groupby(section.lines, kind_of)
    ]


def _papers_or_talks(section: Section) -> list[Section]:
    """Under "Papers and lectures" a paper is one that was read aloud, unless it names a journal."""
    has_printed = "publi" in section.heading.lower()
    printed = [_is_printed(line.text[:400], has_printed) for line in section.lines]
    runs = groupby(zip(section.lines, printed, strict=True), lambda pair: "works" if pair[1] else "talks")
    return [replace(section, kinds=(kind,), lines=[line for line, _ in run]) for kind, run in runs]


def _is_printed(text: str, by_default: bool) -> bool:
    cues = cues_in(text)
    is_citation = text.count(",") > 3 and "event" not in cues and not _SPOKEN.search(text)
    return bool(cues & {"journal", "press", "detail"}) or (by_default and is_citation)


def _by_content(section: Section) -> list[Section]:
    """Under a heading that says nothing, only dated lines that plainly show their kind are read."""
    dated = [bool(find_periods(line.text[: 2 * _CUE_REACH])) for line in section.lines]
    kinds = [
        _evident_kind(line)
        if dated[row] or (len(line.text) < 60 and any(dated[max(0, row - 1) : row + 3]))
        else None
        for row, line in enumerate(section.lines)
    ]
    parts = []
    if kinds.count("positions") > 1:
        first, last = kinds.index("positions"), len(kinds) - kinds[::-1].index("positions")
        parts.append(
            replace(
                section,
                kinds=("positions", "education"),
                lines=section.lines[first - (first > 0 and dated[first - 1]) : last + 2],
            )
        )
    honours = [line for line, kind in zip(section.lines, kinds, strict=True) if kind == "awards"]
    return parts + [replace(section, kinds=("awards",), lines=honours)] * bool(honours)


def _evident_kind(line: Line) -> str | None:
    text = line.text[: 2 * _CUE_REACH]
    cues, opening = cues_in(text), cues_in(text[:60])
    if "serve" in opening and cues & {"event", "journal"}:
        return None  # a chair or an editor is no job here, and is read with the duties
    if opening & {"job", "degree"} and "event" not in cues:
        return "positions"
    return "awards" if "award" in opening and not cues & {"event", "journal"} else None
