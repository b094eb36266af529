"""A member's role in the lab, told apart from the position that they went on to."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice, takewhile

from scholarkg.base.diagnostics import Source
from scholarkg.language import wordlists
from scholarkg.language.cues import cues_in
from scholarkg.language.degrees import level_of
from scholarkg.language.labs import (
    LONGEST_ROLE,
    has_left,
    has_role_word,
    is_role,
    role_in,
    role_in_prose,
    says,
    subject_of,
)
from scholarkg.language.periods import PRESENT, find_periods
from scholarkg.language.text import key, words
from scholarkg.profile.model import Member, Position
from scholarkg.read.documents.shown import is_false, is_true
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.contents import BODY
from scholarkg.read.sites.keys import shown
from scholarkg.read.sites.labs.entries import Listed, texts_of
from scholarkg.read.sites.roles import read_organization

_BREAK = re.compile(r"<br ?/?>|\n")
_AT = re.compile(r"(?:^| )(?:at|@) (?:the )?|, ")


def role_under(labels: Sequence[str]) -> str | None:
    """The nearest heading that is one role, and not "Staff and students". None reaches past "Members"."""
    single = (
        one for one in labels[::-1] if not (one.islower() or says(one, "and") or re.search("[,/_]", one))
    )
    near = takewhile(lambda label: is_role(label) or not says(label, "people"), single)
    return next(filter(None, map(role_in, near)), None)


def role_codes(tables: Iterable[Record]) -> dict[str, str]:
    """From `phd: {text: PhD Student}`, or `- {key: phd, name: PhD Students}`, at any depth."""
    codes = {}
    for name, inner in ((at, one) for data in tables for at in data.data for one in data.items(at)):
        if role := role_in(inner.text("description", "text", "name", "title", "label") or ""):
            codes[inner.text("key", "id", "role") or name] = role
        codes |= role_codes([inner])
    return codes


def role_of(listed: Listed, printed: Record, name: str, codes: Mapping[str, str]) -> str | None:
    """A role in unknown words comes after those in known ones. An undated degree beside the name is none."""
    heading = role_under(listed.under)
    lines = (shown(line) or "" for text in texts_of(printed, "role") for line in _BREAK.split(text))
    lines = (
        line.replace(name, "|")
        for line in lines
        if name not in line or has_role_word(line) or find_periods(line)
    )
    stated = (role_in(line) for line in lines if line not in codes and not says(line[:12], "now", "next"))
    coded = map(codes.get, texts_of(listed.entry, "group"))
    unknown = shown(printed.text("role", "position")) or ""
    is_wording = len(unknown) < LONGEST_ROLE and not unknown.islower() and subject_of(unknown) != "former"
    told = (role_in_prose(one, name) for one in _biography(listed, printed))
    return next(filter(None, chain(stated, coded, [unknown if is_wording else None, heading], told)), None)


def _biography(listed: Listed, printed: Record) -> list[str]:
    """Its first paragraphs. A former member's may be of their present job."""
    texts = [*(printed.text(name) for name in ("bio", "about", "description")), listed.entry.data.get(BODY)]
    paragraphs = (one for text in texts if isinstance(text, str) for one in text.split("\n\n") if one.strip())
    return (
        [] if has_left(listed.stored + listed.under) else [shown(one) or "" for one in islice(paragraphs, 3)]
    )


def without_employer(role: str) -> str:
    """A subject, as in "PhD student, Marine Biology", is part of the role."""
    first, *more = re.split(r" (?:at|with|in the) | ?@", role)[0].split(", ")
    return ", ".join([first, *takewhile(_is_part_of_role, more)])


def _is_part_of_role(text: str) -> bool:
    is_subject = not wordlists.folded("organizations", "subjects").isdisjoint(words(text))
    return (is_subject or is_role(text)) and not cues_in(text) & {"school", "org", "unit"}


def position_in(written: str, source: Source | None, is_current: bool = False) -> Position | None:
    text = wordlists.finder("labs", "now", "next").sub("", shown(written) or "").strip(" :.")
    if not text or is_true(text) or is_false(text) or len(text) > 3 * LONGEST_ROLE:
        return None
    first, *rest = _AT.split(text, maxsplit=1)
    title, place = (first, next(iter(rest), None)) if not first or is_role(first) else (None, text)
    if (
        not rest
        and (degree := next(filter(level_of, text.split()), None))
        and not cues_in(text) & {"job", "student"}
    ):
        title, place = degree, text.replace(degree, "").strip()  # "MIT PhD"
    employer = read_organization(place, source or Source("")) if place else None
    return Position(employer, title or None, end=PRESENT if is_current or says(written, "now") else None)


def set_apart_next(member: Member, held: str | None, employer: str | None) -> None:
    """A former member's entry often gives their present job. `held` is the role that their list is for."""
    role, known = member.role or "", member.next_position
    if known and known.title and known.organization and role.startswith(known.title) and role != known.title:
        member.role = held
        return
    later = position_in(f"{role} at {employer}" if employer else role, member.source, is_current=True)
    if not (later and later.title) or says(role, "guest") or (held and _is_alike(later.title, held)):
        return
    names_employer = later.organization and (
        " at " in role or employer or not _is_part_of_role(later.organization.name)
    )
    if (held and says(role, "senior")) or (names_employer and (held or known or not member.end)):
        member.role, member.next_position = held, known or later


def _is_alike(role: str, held: str) -> bool:
    if level_of(role) and level_of(held):
        return level_of(role) == level_of(held)
    return key(held)[:5] in key(role) or (says(role, "senior") and says(held, "senior"))
