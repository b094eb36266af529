"""Who advised the owner: names after words such as "supervised by", and no examiner or colleague."""

import re
from collections.abc import Iterator

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.name_parts import titles
from scholarkg.profile.model import Person
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.layout import link_at
from scholarkg.read.extract.naming.organizations import is_place
from scholarkg.read.extract.naming.people import looks_like_name, person_of
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

_REACH = 160  # characters between a word such as "supervisors" and the last name that it governs
_MOST = 6
_ANNOUNCED = 0.95  # the confidence in a name that such a word announces
_NO_NAME = frozenset({"job", "student", "school", "org", "unit", "award", "degree", "thesis", "advise"})
_OPENING = lazy(r"(?:\(s\))?(?: ?[:：]| is| are| was| were|,)? ")
_TITLE = (
    r"(?:(?:the late|A/Prof|Assoc|Asst|Associate|Assistant|Profs?|Professors?|Drs?|Pr|Mme|Dame|Sir)\b\.? ?)*"
)
_PART = r"(?:(?:[A-ZÀ-ÞĀ-Ž]\.?-?){1,2}\.|(?:[a-z]{1,2}['’-])?[A-ZÀ-ÞĀ-Ž][\w'’-]+)"
_NAME = lazy(rf"{_TITLE}({_PART}(?: (?:(?:van|von|de[nrl]?|d[aiu]|dos|la|ten|ter) )*{_PART}){{1,3}})")
_NEXT = lazy(r"(?:,? Ph\.?D\.?)?(?: ?\([^()]{1,60}\))?(?:,? (?:and|&|und|et(?: de)?|y|e) |[,;] )")
_CHAIR = lazy(rf"{_NAME.pattern} \((?i:(?:co-?)?(chair|advisor|adviser|supervisor))\)")
_TITLED = lazy(r":? (?=(?:the late )?(?:Prof|Dr))| ?: ")
_GOVERNING = ("advised", "guided", "colleague", "examiner")


def with_advisors(lines: list[Line], fields: list[Field]) -> list[Field]:
    """The fields, with the advisors that the wording shows and without those that it rules out."""
    named = [field for row, line in enumerate(lines) for field in _announced(line, row)]
    kept = [field for field in fields if field.label != "advisor" or _is_advisor(field)]
    return overlaid(kept, named)


def advisor_of(field: Field) -> Person | None:
    """An announced name may be made of ordinary words, as many are."""
    if field.confidence != _ANNOUNCED:
        return person_of(field)
    name, url = re.sub("['’]s$", "", field.text), link_at(field.line, field.start, field.end)
    return person_of(field) or Person(name, url=url, source=field.line.source, confidence=0.7)


def overlaid(fields: list[Field], others: list[Field]) -> list[Field]:
    """Both in order, without those of `fields` that `others` overlap."""
    taken = {(field.row, at) for field in others for at in range(field.start, field.end)}
    free = [f for f in fields if not taken or taken.isdisjoint((f.row, at) for at in range(f.start, f.end))]
    return sorted(free + others, key=lambda field: (field.row, field.start))


def _announced(line: Line, row: int) -> Iterator[Field]:
    text = line.text
    for cue in wordlists.finder("biography", "advised").finditer(text):
        opening = _OPENING.match(text, cue.end())
        is_label = opening and (
            opening[0].strip(", ") or " " in cue[0] or text[: cue.start()].endswith("my ")
        )
        if opening and (is_label or _TITLED.match(text, cue.end())):
            yield from (
                Field("advisor", line, row, *span, _ANNOUNCED) for span in _names(text, opening.end())
            )
    for cue in wordlists.finder("biography", "guided").finditer(text):
        if name := _TITLED.match(text, cue.end()):
            yield from (Field("advisor", line, row, *span, _ANNOUNCED) for span in _names(text, name.end()))
        elif cue[0].lower() == "lab of" and (head := _NAME.match(text, cue.end() + 1)):
            yield from [Field("advisor", line, row, *head.span(1), 0.7)] * looks_like_name(head[1])
    for name in _CHAIR.finditer(text[:600]) if "r)" in text else ():
        if _may_be_name(name[1]) and ("ommittee" in text or name[2].lower() != "chair"):
            yield Field("advisor", line, row, *name.span(1), _ANNOUNCED)


def _names(text: str, position: int) -> Iterator[tuple[int, int]]:
    for _ in range(_MOST):
        name = _NAME.match(text, position)
        if not name or is_place(name[1]) or not _may_be_name(name[1]):
            return
        yield name.span(1)
        following = _NEXT.match(text, name.end())
        if not following:
            return
        position = following.end()


def _may_be_name(text: str) -> bool:
    parts = text.split()
    is_plain = _NO_NAME.isdisjoint(cues_in(text)) and not any(
        len(part) > 3 and part.isupper() for part in parts
    )
    return looks_like_name(text) or (is_plain and all(not part.partition("-")[2].islower() for part in parts))


def _is_advisor(field: Field) -> bool:
    """The last governing word before the name decides."""
    finder = wordlists.finder("biography", *_GOVERNING)
    before = finder.findall(field.before(_REACH))
    if "committee:" in field.before(_REACH).lower() or re.search(
        r"\b(?:students|interns)\b", field.before(60)
    ):
        return False
    if before:
        return wordlists.labels_of("biography", before[-1]).isdisjoint({"colleague", "examiner"})
    is_titled = bool(titles().match(" ".join(field.before(12).split()[-1:])) or titles().match(field.text))
    is_subject = bool(wordlists.finder("biography", "guided").search(field.after(50)))
    return is_titled or is_subject or bool(re.search(r"\bwith (?:.{5,40} and )?$", field.before(50)))
