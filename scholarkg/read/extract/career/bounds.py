"""Where a title or a name begins and ends, when the tagger has cut it too long or too short."""

import re

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.read.extract.naming.organizations import is_unit, names_body
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.tagging.tagger import Field

_REMARK = lazy(r"(?<=\w{4})\. | (?:for|on|in|of) (?!.*\b(?:Lab|Group|Center)\b)")
_AT = lazy(r" (?:(?:at the|at|am|an der|bei|au|chez|en la|en el|na) |à l['’])")
_BEFORE_UNIVERSITY = lazy(r"(?:, | and )(?=(?:(?!and )[\w.-]+ ){0,3}Univers)")
_OF_PLACE = lazy(r"\w* (?:of |d['’])[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}")
_LOWER_CASE_SCHOOL = lazy(r"universi(?:ty of|té d[eu]|dade? d[eo]) $")
_TAKES_SUBJECT = lazy(r"^(?:Reader|Lecturer|Professor)$")
_SUBJECT = lazy(r" (?:in|of) (?![^\t,]*Univ)[A-Z][a-z]+(?: (?:and )?[A-Z][a-z]+){0,3}(?=[\t,]|$)")
_LONGEST_TITLE = 6  # words
_NAME_BEFORE = lazy(r"(?<!\S)[A-Z][\w-]+ $")


def parted(field: Field) -> list[Field]:
    """A title that has swallowed its employer, or a name that has swallowed a university's."""
    text = field.line.text[field.start : field.end]
    if field.label == "title" and (cut := _AT.search(text)):
        rest = text[cut.end() :]
        is_two = names_body(rest) or rest.isupper() or "nstitut" in text
    elif field.label == "org" and (cut := _BEFORE_UNIVERSITY.search(text)):
        is_two = cut[0] == ", " or "Univers" in text[: cut.start()]
    else:
        return [field]
    second = replace(field, label="org", start=field.start + cut.end())
    return [replace(field, end=field.start + cut.start()), second] if is_two else [field]


def resized(field: Field) -> Field:
    """The field itself, if its bounds are right."""
    text = field.text
    if field.label == "title":
        remark = _REMARK.search(text) if len(text.split()) > _LONGEST_TITLE else None
        if remark and " " in text[: remark.start()]:
            return replace(field, end=field.start + remark.start())
        if _TAKES_SUBJECT.search(text) and (subject := _SUBJECT.match(field.after(60))):
            return replace(field, end=field.end + subject.end())
    elif field.label == "org":
        is_bare = text.startswith("Univ") and " " not in text
        if is_bare and (rest := _OF_PLACE.match(field.after(60))):
            return replace(field, end=field.end + rest.end())
        if lead := (_NAME_BEFORE if is_bare else _LOWER_CASE_SCHOOL).search(field.before(30)):
            return replace(field, start=field.start - len(lead[0]))
    return field


def joined(fields: list[Field]) -> list[Field]:
    """ "The Systems and Networks Lab" is one name, and so is "Department of Ecology, Soil and Water"."""
    result: list[Field] = []
    for field in fields:
        last = result[-1] if result else None
        if last and last.row == field.row and _is_one_name(last, field):
            result[-1] = replace(last, end=field.end, label="title" if field.label == "title" else last.label)
        else:
            result.append(field)
    return result


def _is_one_name(first: Field, second: Field) -> bool:
    gap = first.line.text[first.end : second.start]
    if first.label == "title" and first.text.endswith(" of") and second.label == "org":
        return gap in (" ", " the ") and second.after(4) in (" at ", " in ")
    if first.label == "org" and second.label == "title":  # a fellowship that bears someone's name
        return gap == " " and first.before(2) == "a " and looks_like_name(first.text)
    if first.label == second.label == "field":
        return gap in (" in ", " ") or (gap == ", " and second.confidence < 0.9 and " and " in second.text)
    if first.label == second.label == "org" and gap in (" ", ".") and second.text.isupper():
        return True
    if first.label != "org" or second.label not in ("org", "field"):
        return False
    if gap == " and " and " " in first.text:
        return is_unit(second.text) and not names_body(first.text)
    is_subjects = bool(re.search(" (?:and|&) ", second.text)) and not names_body(second.text)
    return gap == ", " and " of " in first.text and is_unit(first.text) and is_subjects
