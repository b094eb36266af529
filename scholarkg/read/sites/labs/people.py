"""The member whom an entry describes."""

from collections.abc import Mapping, Sequence

from scholarkg.language.accounts import account_of
from scholarkg.language.bylines import split_byline
from scholarkg.language.identifiers import find_orcid
from scholarkg.language.labs import (
    PEOPLE,
    says,
    subject_of,
    subjects_of,
    with_nickname,
    without_degrees,
)
from scholarkg.language.name_fields import known_names_in, names_in
from scholarkg.language.names import compatible, is_initials
from scholarkg.language.periods import PRESENT, find_periods, has_passed
from scholarkg.profile.model import Member
from scholarkg.read.documents.shown import is_false, is_true
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.keys import renamed, shown
from scholarkg.read.sites.labs.entries import Listed, texts_of
from scholarkg.read.sites.labs.roles import position_in, role_of, without_employer


def member_in(listed: Listed, codes: Mapping[str, str]) -> Member | None:
    """`codes` has the site's words for such roles as `phd`. None for an entry that is no person."""
    printed = _printed(listed)
    fields = renamed(printed, "member")
    names, stored = _names(fields, renamed(listed.entry, "member")), subjects_of(listed.stored)
    if not names or stored & {"works", "elsewhere"}:
        return None
    role = role_of(listed, printed, names[0], codes)
    if not (stored & PEOPLE or role or known_names_in(names[0])):
        return None
    url = fields.text("url") or ""
    start, end = _stay(fields)
    is_current = any(text == fields.text("next") for text in texts_of(printed, "present"))
    return Member(
        names[0],
        names[1:],
        _orcid(fields, listed),
        url if url.startswith(("http://", "https://")) and not account_of(url) else None,
        role=role,
        start=start,
        end=end,
        next_position=position_in(fields.text("next") or "", fields.source, is_current),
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
    byline = split_byline(first if " " in first.strip() else ",".join([first, *rest[:1]]))
    signed = byline.names[:1] if not is_initials(name.split()[-1]) else []
    return [each for one in signed if compatible(one.name, name) for each in (one.name, *one.other_names)]


def is_outsider(member: Member, labels: Sequence[str]) -> bool:
    """A collaborator, a pet, a vacancy, or the name of the list itself."""
    if says(member.name, "people", "former") and not known_names_in(member.name):
        return True
    role = without_employer(member.role or "")
    own = map(without_employer, labels)
    return says(f"{member.name}, {role}", "vacant", "pet") or "others" in subjects_of((*own, role))


def labels_of(listed: Listed) -> list[str]:
    """All that says to which list it belongs: where it is stored and printed, and its own fields."""
    fields = listed.entry.data
    flags = [name for name, value in fields.items() if is_true(value)]
    flags += ["former" for name, value in fields.items() if is_false(value) and says(name, "current")]
    groups = texts_of(listed.entry, "group")
    if listed.line is not None and listed.printed is not None:  # `group: alum` may be left from a sample
        groups = [one for one in groups if one in listed.printed or subject_of(one) != "former"]
    if listed.line is None:  # no heading sorts it, and a code may stand under any key
        groups += [one for one in fields.values() if isinstance(one, str) and one.isalpha() and one.islower()]
    end = _stay(renamed(listed.entry, "member"))[1]
    groups += ["former"] * (listed.line is None and is_over(end))
    return [*listed.stored, *flags, *groups, *listed.under]


def employer_of(listed: Listed) -> str | None:
    fields = renamed(_printed(listed), "person")
    return shown(fields.record("organization").text("name") or fields.text("organization"))


def is_over(date: str | None) -> bool:
    return bool(date and date != PRESENT and has_passed(date))


def _printed(listed: Listed) -> Record:
    fields = listed.entry.data
    if listed.printed is None:
        return listed.entry
    kept = {
        name: value for name, value in fields.items() if isinstance(value, str) and value in listed.printed
    }
    return Record(kept, listed.entry.source.file, listed.entry.source.line)


def _stay(fields: Record) -> tuple[str | None, str | None]:
    whole, start, end = (find_periods(fields.text(name) or "") for name in ("date", "start_date", "end_date"))
    if whole and whole[0].last:
        return whole[0].first, whole[0].last
    return start[0].first if start else None, end[-1].first if end else None


def _orcid(fields: Record, listed: Listed) -> str | None:
    """Under a key of its own, or among their links."""
    links = (link for name in listed.entry.data for link in listed.entry.items(name) if link)
    texts = (text for link in links for text in link.data.values() if isinstance(text, str))
    found = {
        find_orcid(text) for text in texts if "orcid.org/" in text and text in (listed.printed or [text])
    }
    return find_orcid(fields.text("orcid") or "", bare=True) or (found.pop() if len(found) == 1 else None)
