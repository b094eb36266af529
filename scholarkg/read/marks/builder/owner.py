"""Whose page it is."""

import re
from collections.abc import Iterator

from scholarkg.base.diagnostics import Source, invalid
from scholarkg.language import wordlists
from scholarkg.language.accounts import name_in
from scholarkg.language.identifiers import find_orcid
from scholarkg.language.name_fields import may_be_name
from scholarkg.language.names import compatible
from scholarkg.language.periods import parse_date
from scholarkg.language.text import has_cjk, key, words
from scholarkg.profile.model import Contact, Profile
from scholarkg.profile.reading import Unread
from scholarkg.read.documents.details import homepage, is_stock, portrait
from scholarkg.read.marks.builder.activities import address_at
from scholarkg.read.marks.builder.fields import Fields, Value, people_in
from scholarkg.read.marks.model import Entry, Mark
from scholarkg.read.marks.sheet import Sheet

_ASIDE = re.compile(r" ?[(（]([^()（）\n\d]{1,40})[)）]")
_SPOKEN = re.compile(r"\b(?!I{2,3}\b|IV\b|[B-DF-HJ-NP-TV-XZ]{2,3}\b)[^\W\d]+")


def owner_of(sheet: Sheet, entries: list[Entry], given: str | None) -> tuple[Profile, list[Unread]]:
    """With what was left out. A name that the user gives outranks the page's."""
    marks = tuple(
        mark for entry in entries if entry.kind == "owner" and not entry.unsure for mark in entry.marks
    )
    fields = Fields(sheet, Entry("owner", marks))
    names_printed = (_with_aside(sheet, _cased(value), marks) for value in fields.all("name"))
    people = [person for value in names_printed for person in people_in(value)[:1]]
    if not (given or people):
        raise nobodys(sheet, is_labs=any(one.kind in ("lab", "member") and not one.unsure for one in entries))
    profile = Profile(given, source=Source(sheet.document.file))
    if people and (
        not given or any(compatible(name, given) for name in (people[0].name, *people[0].other_names))
    ):
        person = people[0]
        is_cased = not (person.name.isupper() or person.name.islower())
        # Bylines use the Latin spelling, so that one names the node.
        names = sorted([person.name if is_cased else person.name.title(), *person.other_names], key=has_cjk)
        profile.name = given or names[0]
        profile.other_names = [
            name
            for name in dict.fromkeys(names)
            if name != profile.name and not (given and compatible(name, given))
        ]
        profile.source, profile.places = person.source, person.places
        profile.confidence = 1.0 if given else min(one.probability for one in entries if one.kind == "owner")
    profile.bio = fields.passage("bio")
    if profile.bio:
        profile.places = {**(profile.places or {}), "bio": fields.all("bio")[0].places}
    profile.homepage = homepage(sheet.document) or _printed_homepage(fields)
    profile.photo = portrait(sheet.document, lambda hint: compatible(hint, profile.name or ""))
    unread = [
        Unread(value.text, value.source, "left out: this homepage has no link, and no https://")
        for value in fields.all("homepage")
        if not profile.homepage
    ]
    if not profile.homepage and is_stock(stated := sheet.document.metadata.get("url", "")):
        reason = "left out: this homepage seems to be a template's or a preview's"
        unread.append(Unread(stated, Source(sheet.document.file), reason))
    born = parse_date(fields.text("born") or "")
    contact = Contact(fields.text("email"), fields.text("phone"), fields.text("address"), born)
    profile.contact = contact if contact != Contact() else None
    return profile, unread


def settle_links(profile: Profile) -> Iterator[Unread]:
    """A link says that two people are one, so a colleague's must not pass for the owner's."""
    links, profile.links = profile.links, []
    orcids = {find_orcid(link.url) for link in links} - {None}
    own = [word for name in (profile.name or "", *profile.other_names) for word in words(name) if word[1:]]
    for link in links:
        orcid, name, doubt = find_orcid(link.url), key(name_in(link.url)), ""
        if orcid and len(orcids) > 1:
            doubt = "the page gives several ORCID iDs"
        elif name and not has_cjk(profile.name or "") and not any(word in name for word in own):
            doubt = "this address bears another name"
        elif orcid:
            profile.orcid = orcid
        else:
            profile.links.append(link)
        if doubt:
            yield Unread(link.url, link.source or Source(""), f"left out: {doubt}")


def _printed_homepage(fields: Fields) -> str | None:
    for value in fields.all("homepage")[:1]:
        printed = address_at(fields, "homepage")
        return printed if "://" in printed else value.url
    return None


def _cased(name: Value) -> Value:
    """In a heading in capitals, only short Latin words without a vowel are initials."""
    if not name.printed.isupper():
        return name
    return name._replace(printed=_SPOKEN.sub(lambda word: word[0].title(), name.printed))


def _with_aside(sheet: Sheet, name: Value, marks: tuple[Mark, ...]) -> Value:
    """Brackets after a name may hold a former one, or its spelling in another script."""
    aside = _ASIDE.match(sheet.text, next(mark.end for mark in marks if mark.field == "name"))
    if not aside:
        return name
    former = wordlists.finder("bylines", "former").match(aside[1])
    is_name = aside[1][former.end() :].istitle() if former else has_cjk(aside[1]) and may_be_name(aside[1])
    return name._replace(printed=name.printed + aside[0]) if is_name else name


def nobodys(sheet: Sheet, is_labs: bool) -> Exception:
    message = "this page is a lab's, not one person's" if is_labs else "nothing on this page says whose it is"
    hint = "if it is a researcher's homepage or CV, give the name with --owner NAME"
    hint += "; if it is a lab's page, give --lab"
    return invalid(message, Source(sheet.document.file), hint)
