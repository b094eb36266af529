"""A lab's page: its name, and its members."""

from collections.abc import Iterator

from msgspec.structs import asdict, replace

from scholarkg.base.diagnostics import Source, invalid
from scholarkg.language.labs import lab_in, singular, title_parts, with_nickname, without_degrees
from scholarkg.language.text import has_cjk
from scholarkg.profile.model import Member, Organization, Profile
from scholarkg.profile.reading import SURE
from scholarkg.read.documents.details import homepage
from scholarkg.read.marks.builder.career import next_position
from scholarkg.read.marks.builder.dates import terms
from scholarkg.read.marks.builder.fields import Fields, people_in
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.sheet import Sheet

_AS_MEMBER = {"degree": "role"}


def lists_members(entries: list[Entry]) -> bool:
    """It names no owner, and several people as members."""
    sure = [entry for entry in entries if not entry.unsure]
    is_owned = any(mark.field == "name" for entry in sure if entry.kind == "owner" for mark in entry.marks)
    return not is_owned and sum(entry.kind == "member" for entry in sure) > 1


def lab_entries(entries: list[Entry]) -> Iterator[Entry]:
    """On a lab's page, students are members. The jobs and degrees there are not the lab's."""
    for entry in entries:
        if entry.kind == "student":
            marks = tuple(replace(one, field=_AS_MEMBER.get(one.field, one.field)) for one in entry.marks)
            yield replace(entry, kind="member", marks=marks)
        elif entry.kind == "owner" and entry.probability >= SURE:  # the head's own page
            names = tuple(mark for mark in entry.marks if mark.field in ("name", "alias"))
            yield from [replace(entry, kind="member", marks=names)] if names else ()
        elif entry.kind in ("lab", "member", "work"):
            yield entry


def lab_of(sheet: Sheet, entries: list[Entry], given: str | None) -> Profile:
    """A name that the user gives outranks the page's, and that outranks the title's."""
    profile = Profile(given, lab=True, homepage=homepage(sheet.document), source=Source(sheet.document.file))
    marked = [Fields(sheet, entry) for entry in entries if entry.kind == "lab" and not entry.unsure]
    named = next((fields for fields in marked if fields.all("name")), None)
    titles = (line.text for line in sheet.lines[: sheet.body.start + 1])
    titled = next(filter(None, (lab_in(part) for title in titles for part in title_parts(title))), None)
    if named and not given:
        name = named.all("name")[0]
        profile.name, profile.other_names, profile.source = name.text, name.aliases, name.source
        profile.parent = named.organization()
    elif titled and not given:
        profile.name, profile.parent = titled[0], Organization(titled[1]) if titled[1] else None
    elif not given:
        hint = 'give its name with --lab --owner "NAME"'
        raise invalid("this page is a lab's, and does not name it", Source(sheet.document.file), hint)
    return profile


def members(fields: Fields) -> Iterator[Member]:
    """A single date is when a former member left, and when a current one came."""
    stays = terms(fields)
    start, end = stays[0].start, stays[-1].end or (stays[-1].start if stays[1:] else None)
    if stays[0].is_point and not end and ("former" in fields.entry.choices or stays[0].expected):
        start, end = None, start
    role = fields.text("role")
    names = (value._replace(printed=without_degrees(value.printed)) for value in fields.all("name"))
    for person in (person for name in names for person in people_in(name)):
        if " " not in person.name and not has_cjk(person.name):
            fields.leave_out(fields.all("name")[0], "one word does not tell who a member is")
            continue
        person.other_names += with_nickname(fields.all("name")[0].text)
        yield Member(
            **asdict(person),
            role=role and singular(role),
            start=start,
            end=end,
            next_position=next_position(fields),
        )
