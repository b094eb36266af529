"""The member whom an entry describes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from scholarkg.language import wordlists
from scholarkg.language.accounts import account_of
from scholarkg.language.bylines import split_byline
from scholarkg.language.cues import cues_in
from scholarkg.language.degrees import level_of
from scholarkg.language.identifiers import find_orcid
from scholarkg.language.labs import (
    LONGEST_ROLE,
    PEOPLE,
    has_role_word,
    is_role,
    role_in,
    says,
    subject_of,
    subjects_of,
    with_nickname,
    without_degrees,
)
from scholarkg.language.name_fields import known_names_in, names_in
from scholarkg.language.names import compatible, is_initials
from scholarkg.language.periods import PRESENT, find_periods, has_passed
from scholarkg.language.text import key
from scholarkg.profile.model import Member, Position
from scholarkg.read.documents.shown import is_false, is_true
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.keys import renamed, shown
from scholarkg.read.sites.labs.entries import Listed
from scholarkg.read.sites.roles import read_organization
from scholarkg.read.sites.vocabulary import table

_BREAK = re.compile(r"<br ?/?>|\n")
_AT = re.compile(r"(?:^| )(?:at|@) (?:the )?|, ")


def member_in(listed: Listed, codes: Mapping[str, str]) -> Member | None:
    """`codes` has the site's words for such roles as `phd`. None for an entry that is no person."""
    fields = renamed(_printed(listed), "member")
    names, stored = _names(fields, renamed(listed.entry, "member")), subjects_of(listed.stored)
    if not names or stored & {"works", "elsewhere"}:
        return None
    role = _role(listed, names[0], codes)
    if not (stored & PEOPLE or role or known_names_in(names[0])):
        return None
    url = fields.text("url") or ""
    start, end = _stay(fields)
    return Member(
        names[0],
        names[1:],
        find_orcid(fields.text("orcid") or "", bare=True),
        url if url.startswith(("http://", "https://")) and not account_of(url) else None,
        role=role,
        start=start,
        end=end,
        next_position=_next_position(fields),
        source=listed.entry.source,
    )


def _names(printed: Record, written: Record) -> list[str]:
    """The one that is printed first."""
    parts = written.text("given"), written.text("family")
    whole = " ".join(map(str, parts)) if all(parts) else None
    texts = map(shown, (printed.text("name"), whole, written.text("name"), *written.texts("aliases")))
    names: list[str] = []
    for text in map(without_degrees, filter(None, texts)):
        if plain := names_in(text):
            names += (*(_as_signed(text, plain[0]) or plain), *with_nickname(text))
    return list(dict.fromkeys(names))


def _as_signed(text: str, name: str) -> list[str]:
    """A byline would move "MS", or the "K." of "Mira K.", to the front."""
    first, *rest = text.split(",")
    byline = split_byline(",".join([first, *takewhile(lambda part: not level_of(part), rest)]))
    signed = byline.names[:1] if not is_initials(name.split()[-1]) else []
    return [each for one in signed if compatible(one.name, name) for each in (one.name, *one.other_names)]


def is_outsider(member: Member, labels: Sequence[str]) -> bool:
    """A collaborator, a pet, a vacancy, or the name of the list itself."""
    if says(member.name, "people", "former") and not known_names_in(member.name):
        return True
    words = f"{member.name}, {member.role or ''}"
    return says(words, "vacant") or "others" in subjects_of((*labels, member.role or ""))


def labels_of(listed: Listed) -> list[str]:
    """All that says to which list it belongs: where it is stored and printed, and its own fields."""
    fields = listed.entry.data
    flags = [name for name, value in fields.items() if is_true(value)]
    flags += ["former" for name, value in fields.items() if is_false(value) and says(name, "current")]
    groups = _texts(listed.entry, "group")
    if listed.line is None:  # no heading sorts it, and a code may stand under any key
        groups += [one for one in fields.values() if isinstance(one, str) and one.isalpha() and one.islower()]
    end = _stay(renamed(listed.entry, "member"))[1]
    has_left = listed.line is None and end and end != PRESENT and has_passed(end)
    return [*listed.stored, *listed.under, *flags, *groups, *["former"] * bool(has_left)]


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


def _printed(listed: Listed) -> Record:
    fields = listed.entry.data
    if listed.printed is None:
        return listed.entry
    kept = {
        name: value for name, value in fields.items() if isinstance(value, str) and value in listed.printed
    }
    return Record(kept, listed.entry.source.file, listed.entry.source.line)


def _texts(entry: Record, kind: str) -> list[str]:
    """The values under any of that kind's keys, in their order. `info2` counts as `info`."""
    keys = [(key(name).rstrip("0123456789"), name) for name in entry.data]
    wanted = table("fields")["listing"][kind].split()
    return [text for one in wanted for plain, name in keys if plain == one for text in entry.texts(name)]


def _role(listed: Listed, name: str, codes: Mapping[str, str]) -> str | None:
    """A role in unknown words comes last. An undated degree beside the name is none."""
    fields, heading = _printed(listed), role_under(listed.under)
    lines = (shown(line) or "" for text in _texts(fields, "role") for line in _BREAK.split(text))
    lines = (
        line.replace(name, "|")
        for line in lines
        if name not in line or has_role_word(line) or find_periods(line)
    )
    stated = (role_in(line) for line in lines if line not in codes and not says(line[:12], "now"))
    coded = map(codes.get, _texts(listed.entry, "group"))
    unknown = shown(fields.text("role", "position")) or ""
    is_wording = len(unknown) < LONGEST_ROLE and not unknown.islower() and subject_of(unknown) != "former"
    return next(filter(None, (*stated, *coded, heading, unknown if is_wording else None)), None)


def _stay(fields: Record) -> tuple[str | None, str | None]:
    whole, start, end = (find_periods(fields.text(name) or "") for name in ("date", "start_date", "end_date"))
    if whole and whole[0].last:
        return whole[0].first, whole[0].last
    return start[0].first if start else None, end[-1].first if end else None


def _next_position(fields: Record) -> Position | None:
    text = wordlists.finder("labs", "now").sub("", shown(fields.text("next")) or "").strip(" :.")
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
    return Position(read_organization(place, fields.source) if place else None, title or None)
