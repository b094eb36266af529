"""The lines under the owner's name that say what they are and where, and the biography."""

import re

from scholarkg.base.diagnostics import Place
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.career.clauses import ROLES
from scholarkg.read.extract.career.fields import (
    checked,
    is_employer,
    is_job,
    is_postal_address,
    without_descriptions,
)
from scholarkg.read.extract.career.reader import CAREER, add_role, role_of
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.layout import cut
from scholarkg.read.extract.lists.entries import Entry, split_entries
from scholarkg.read.extract.naming.organizations import names_body
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.structure.sections import INTRO, Section
from scholarkg.read.extract.structure.sentences import is_prose
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

_MOST_LINES, _LONGEST_LINE = 20, 160
_SHORTEST_BIO = 80
_FORMER = lazy(r"(?:previously|formerly|former|prev|ex|before)\b", re.IGNORECASE)
_PART = lazy(r"[^\t|]+")


def read_masthead(section: Section, findings: Findings) -> None:
    prose = [line for line in section.lines if is_prose(line, findings)]
    told = [line for line in prose if not line.heading or len(line.text) > _SHORTEST_BIO]  # no greeting
    if told and not findings.profile.bio:
        bio = max(told[:2], key=lambda line: len(line.text) > _SHORTEST_BIO)
        findings.profile.bio = bio.text
        findings.profile.places = {"bio": (Place(bio.source, 0, len(bio.text)),)}
        findings.use(told[:1])
    short = [line for line in section.lines[:_MOST_LINES] if len(line.text) < _LONGEST_LINE]
    lines = [part for line in short if line not in prose for part in _telling_parts(line, findings)]
    fields = without_descriptions(checked(lines, findings.tag("career", lines)))
    for entry in split_entries(lines, _credible(fields), CAREER):
        name, date = entry.first(*ROLES), entry.first("date")
        if not name or (name.label == "degree" and not date and not _is_enrolled(name)):
            continue
        _prefer_below(entry, name)
        role = role_of(entry, (INTRO,), is_current=not date)
        if role and role.organization:
            add_role(role, entry.lines, findings)


def _is_enrolled(degree: Field) -> bool:
    """Letters after a name say neither where nor when the degree was earned."""
    return "student" in cues_in(degree.text) and "," not in degree.text


def _telling_parts(line: Line, findings: Findings) -> list[Line]:
    """The line without the owner's name, links, contact details and former roles."""
    parts = [cut(line, *part.span()) for part in _PART.finditer(line.text)]
    return [
        part
        for part in parts
        if part.text and not (findings.is_owner(part.text) or _is_beside_the_point(part.text))
    ]


def _is_beside_the_point(text: str) -> bool:
    is_bare = "job" not in cues_in(text.replace("Scholar", "")) and "school" not in cues_in(text)
    return (
        text == "Scholar"
        or bool(_FORMER.match(text))
        or (is_bare and (is_postal_address(text) or wordlists.says("biography", text, "site")))
    )


def _credible(fields: list[Field]) -> list[Field]:
    """Mottoes, menus and topics stand here too, so a name needs a mark of its kind or a role beside it."""
    kept: list[Field] = []
    for field in fields:
        if field.label == "title":
            is_credible = (
                is_job(field.text)
                and not _is_anothers(field)
                and not (
                    wordlists.says("biography", field.text, "site")
                    or wordlists.says("biography", field.text, "duty")
                )
                and field.text != "Member"
            )
        elif field.label == "org" and not names_body(field.text):
            is_beside = bool(kept) and kept[-1].label != "place" and field.row - kept[-1].row < 2
            is_credible = is_beside and (
                field.before(3) in ("at ", " @ ") or (is_employer(field) and not field.text.islower())
            )
        else:
            is_credible = True
        kept += [field] * is_credible
    return kept


def _is_anothers(title: Field) -> bool:
    """As in a list of colleagues. The owner's name has been cut from the lines."""
    return title.before(2) == ", " and title.line.bullet and looks_like_name(title.before(60)[:-2].title())


def _prefer_below(entry: Entry, role: Field) -> None:
    """A name above the role may be the page's title."""
    if any(org.row >= role.row for org in entry.all("org")):
        entry.fields = [field for field in entry.fields if field.label != "org" or field.row >= role.row]
