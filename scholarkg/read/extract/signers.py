"""An owner whom the page does not name as such, but who signs its works."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from scholarkg.language.bylines import split_byline
from scholarkg.language.names import compatible
from scholarkg.language.text import has_cjk
from scholarkg.profile.reading import INFERRED
from scholarkg.read.marks.model import Entry, Mark
from scholarkg.read.marks.sheet import Sheet

_WORD = re.compile(r"[^\s,;，、*†]+")
_SHARE_OF_BYLINES = 0.8
_CANDIDATES = 8


def owner_from_bylines(sheet: Sheet, entries: list[Entry]) -> list[Entry]:
    """A page that does not name its owner belongs to the one person in nearly every byline."""
    if any(mark.field == "name" for entry in entries if entry.kind == "owner" for mark in entry.marks):
        return entries
    if sum(entry.kind in ("lab", "member") and not entry.unsure for entry in entries) > 1:
        return entries
    marks = [(entry.kind, mark) for entry in entries if not entry.unsure for mark in entry.marks]
    advisors = [mark for kind, mark in marks if mark.field == "advisor" or kind == "advisor"]
    signed = [mark for _, mark in marks if mark.field == "authors"]
    bylines = [split_byline(_text(sheet, mark)) for mark in signed]
    bold = {
        line.text[span.start : span.end].strip(" ,*†")
        for mark in signed
        for line, start, end in sheet.parts(mark.start, mark.end)
        for span in line.spans
        if span.style in ("bold", "underline") and start <= span.start and span.end - span.start < end - start
    }
    names = [([one.name for one in byline.names], byline.more) for byline in bylines]
    name = in_nearly_every(names, bold, [_text(sheet, mark) for mark in advisors])
    holding = (
        mark
        for mark, byline in zip(signed, bylines, strict=True)
        if name in [one.name for one in byline.names]
    )
    place = name and next(filter(None, (_place(sheet.text, mark, name) for mark in holding)), None)
    return [Entry("owner", (place,), probability=INFERRED), *entries] if place else entries


def in_nearly_every(
    signed: Sequence[tuple[Sequence[str], bool]], bold: Collection[str] = (), advisors: Sequence[str] = ()
) -> str | None:
    """Of bylines, each with whether it ends in "et al.". Ties go to a name in bold, and against advisors."""
    # "Quill et al." names a first author, who is as often a student as the owner.
    bylines = [names for names, has_more in signed if len(names) > has_more]
    standing = {
        name: (
            sum(any(compatible(name, other) for other in byline) for byline in bylines),
            any(compatible(name, other) for other in sorted(bold)[:50]),
        )
        for name, _ in Counter(name for byline in bylines for name in byline).most_common(_CANDIDATES)
        if (" " in name or has_cjk(name)) and not any(compatible(name, other) for other in advisors)
    }
    best = max(standing, key=lambda name: (standing[name], len(name)), default=None)
    if best is None or any(
        standing[name] == standing[best] and not compatible(name, best) for name in standing
    ):
        return None
    count, is_bold = standing[best]
    return best if count >= _SHARE_OF_BYLINES * len(bylines) and (count > 1 or is_bold) else None


def _place(text: str, byline: Mark, name: str) -> Mark | None:
    """The shortest run of the byline's words that reads as this name."""
    words = [
        found.span() for found in _WORD.finditer(text, byline.start, min(byline.end, byline.start + 2000))
    ]
    for length in range(1, 6):
        for (start, _), (_, end) in zip(words, words[length - 1 :], strict=False):
            if [one.name for one in split_byline(text[start:end]).names] == [name]:
                return Mark("name", start, end)
    return None


def _text(sheet: Sheet, mark: Mark) -> str:
    return " ".join(sheet.text[mark.start : mark.end].split())
