"""Checking the tagged fields of jobs and degrees against what their words and lines show."""

from collections import defaultdict
from itertools import groupby

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.degrees import level_of
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.career.advisors import overlaid, with_advisors
from scholarkg.read.extract.career.bounds import joined, parted, resized
from scholarkg.read.extract.career.unspaced import with_unspaced
from scholarkg.read.extract.career.untagged import (
    GUESS,
    missed_employer,
    missed_names,
    missed_roles,
    missed_titles,
)
from scholarkg.read.extract.naming.organizations import is_place, names_body
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.tagging.lexicon import cues_in, describe
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.tagging.tokens import split_words

_ADDRESS = lazy(
    r"\w@\w+\.|[\[(](?:at|dot)[\])]|https?:|www\.|^[a-z.-]+\.(?:io|edu|org|com|net|info|ac|fr|de|ch|uk|cn)\b|^[a-z]+/|\d{4}-\d{4}-"
)
_PROFESSION = lazy(r"\w{3}(?:ist|ician|eer)s?\b|[㐀-鿿]")
_RUNS_ON = lazy(r"(?: \([^()]*\))? (?!(?:at|in|with|to|on|of|and|en|à|au|de|student) )[a-z]")
_AFTER_DEPARTMENT = lazy(r"Department[^,]*, $")
_PERSON = lazy(r"(?:Prof|Dr)\. ")
_SENTENCE = 7  # untagged words that make a line a description


def checked(lines: list[Line], fields: list[Field], is_list: bool = True) -> list[Field]:
    parts = [part for field in fields if not is_postal_address(field.text) for part in parted(field)]
    fields = joined(list(map(_relabelled, parts)))
    fields = with_unspaced(lines, with_advisors(lines, fields))
    by_row: dict[int, list[Field]] = defaultdict(list)
    for field in fields:
        by_row[field.row].append(field)
    for row, line in enumerate(lines):
        own = by_row[row]
        own += list(missed_roles(line, row, own) if is_list else missed_titles(line, row, own))
        own += list(missed_names(line, row, own, "org", "school"))
        own += list(missed_employer(line, row, own))
    return overlaid([field for own in by_row.values() for field in own], [])


def is_postal_address(text: str) -> bool:
    return bool(_ADDRESS.search(text))


def is_job(text: str) -> bool:
    """Whether the words can be a job title."""
    return (
        "job" in cues_in(text) or wordlists.says("biography", text, "post") or bool(_PROFESSION.search(text))
    )


def is_employer(org: Field) -> bool:
    """Whether the name shows that it is one, with no job title to vouch for it."""
    if names_body(org.text):
        return True
    is_unusual = any("or" in word.usage or not word.common for word in map(describe, split_words(org.text)))
    return org.confidence > GUESS and is_unusual and not looks_like_name(org.text) and not is_job(org.text)


def without_descriptions(fields: list[Field]) -> list[Field]:
    """A line that describes a job may name other jobs, employers and years."""
    return [field for _, in_line in groupby(fields, lambda f: f.row) for field in _heading(list(in_line))]


def _heading(fields: list[Field]) -> list[Field]:
    """The fields that open a line, before it turns into a sentence; and its advisors and thesis."""
    text = fields[0].line.text
    kept, position, is_open = [], 0, True
    is_dated = any(field.period and (field.period.last or field.before(1) == "\t") for field in fields)
    for field in fields:
        skipped = text[position : field.start]
        is_open = is_open and len(skipped.split()) < (
            2 * _SENTENCE if is_dated else _SENTENCE if position else 3
        )
        runs_on = not position and not is_dated and _RUNS_ON.match(text, field.end)
        if runs_on and len(text[field.end :].split()) > _SENTENCE and field.label != "date":
            is_open = False
        if is_open or field.label in ("advisor", "thesis") or (is_dated and field.period):
            kept.append(field)
        position = field.end
    return kept


def _relabelled(field: Field) -> Field:
    if field.label == "degree" and "visiting" in (field.before(9) + field.text).lower():
        return replace(field, label="title", start=field.start - 9 * (field.before(9).lower() == "visiting "))
    if (fitted := resized(field)) is not field:
        return fitted
    label = _RELABELLERS[field.label](field) if field.label in _RELABELLERS else field.label
    return field if label == field.label else replace(field, label=label, confidence=GUESS)


def _label_of_org(org: Field) -> str:
    text = org.text
    if is_place(text) or text.endswith(" Area"):
        return "place"
    if text.lower() in wordlists.folded("biography", "caption"):
        return "remark"
    if org.before(9).endswith(("group of ", "lab of ")) and looks_like_name(text):
        return "advisor"
    if not names_body(text):
        if wordlists.says("biography", text.partition(" ")[0], "stay"):
            return "title"
        if org.before(1) == "(" and (is_job(text) or level_of(text) or text[:8] in org.before(40)):
            return "remark"  # the role's name in another language
        if text.startswith("Habilitation") or (_is_bare_degree(text) and ("." in text or " de " in text)):
            return "degree"
    return "title" if _may_be_title(org) else "org"


def _label_of_title(title: Field) -> str:
    text = title.text
    if title.before(4) == " at " or _is_school(text):
        return "org"
    if text.startswith("Chair of ") and "the " not in text and _AFTER_DEPARTMENT.search(title.before(60)):
        return "org"
    if _PERSON.match(text) and looks_like_name(text.partition(" ")[2]):
        return "remark"
    return "degree" if _is_bare_degree(text) else "title"


def _label_of_degree(degree: Field) -> str:
    """ "LLM" is a degree in law, but more often a language model."""
    text, line = degree.text, degree.line.text[:300]
    if text in wordlists.groups("biography")["like-degree"]:
        return "degree" if "school" in cues_in(line) or "law" in line.lower() else "remark"
    if text.lower() in wordlists.folded("biography", "no-degree"):
        return "remark"
    return "title" if _may_be_title(degree) else "degree"


def _label_of_subject(subject: Field) -> str:
    if subject.text.endswith(" studies") and level_of(subject.text):
        return "degree"
    return "org" if _is_school(subject.text) else "field"


_RELABELLERS = {
    "org": _label_of_org,
    "title": _label_of_title,
    "degree": _label_of_degree,
    "field": _label_of_subject,
}


def _is_bare_degree(text: str) -> bool:
    return bool(level_of(text[:12])) and not is_job(text) and not names_body(text)


def _is_school(text: str) -> bool:
    return ("school" in cues_in(text) or "Univ" in text) and not is_job(text) and not level_of(text)


def _may_be_title(field: Field) -> bool:
    ends_in_job = "job" in cues_in(field.text.rpartition(" ")[2])
    return ends_in_job and field.confidence < 0.8 and field.before(4) != " at " and not level_of(field.text)
