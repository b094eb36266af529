"""What a researcher does besides holding jobs and publishing."""

import re
from collections.abc import Iterator

from scholarkg.language.accounts import account_of
from scholarkg.language.identifiers import find_orcid
from scholarkg.profile.model import (
    Award,
    Grant,
    Link,
    News,
    Project,
    Service,
    Skill,
    Software,
    Talk,
    Teaching,
    Topic,
)
from scholarkg.read.marks.builder.dates import lasting, terms
from scholarkg.read.marks.builder.fields import Fields, organization_of
from scholarkg.read.marks.builder.works import venue_of

_REPOSITORY = re.compile(
    r"https?://(?:www\.)?(?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/[^/]+/[^/]"
)
_LOST_EURO = re.compile(r"^(?:e|=C|C=)(?= ?\d)")  # how TeX's euro signs come out of a PDF
_ADDRESS = re.compile(r"[^\s,;|()<>\[\]]+")


def links(fields: Fields) -> Iterator[Link]:
    row = fields.sheet.row_at(fields.entry.head.start)
    is_listed = row >= fields.sheet.body.stop  # as a link's label, and then its address
    for value in fields.all("url"):
        printed = fields.sheet.lines[row].text.split()[-1] if is_listed else address_at(fields, "url")
        if account := account_of(printed) or account_of(value.url or ""):
            yield Link(account.url)
        elif orcid := find_orcid(value.text, bare=True):
            yield Link(f"https://orcid.org/{orcid}")
        else:
            fields.leave_out(value, "this is no address of a person's page on a known site")


def address_at(fields: Fields, name: str) -> str:
    """The whole printed address, of which the field is a part."""
    mark = next(mark for mark in fields.entry.marks if mark.field == name)
    start, end = fields.sheet.bounds(fields.sheet.row_at(mark.end - 1))
    words = _ADDRESS.finditer(
        fields.sheet.text, max(start, fields.sheet.text.rfind(" ", start, mark.start)), end
    )
    return next((word[0].rstrip(".") for word in words if word.end() >= mark.end - 1), "")


def software(fields: Fields) -> Iterator[Software]:
    for name in fields.all("name"):
        found = list(filter(None, (name.url, *(url for _, url in fields.links(own_lines=False)))))
        repository = next(filter(_REPOSITORY.match, found), None)
        yield Software(
            name.text, fields.passage("text"), repository, name.url if name.url != repository else None
        )


def projects(fields: Fields) -> Iterator[Project]:
    for name in fields.all("name"):
        url = name.url or next((url for _, url in fields.links(own_lines=False) if url), None)
        yield Project(name.text, fields.passage("text"), *lasting(fields)[0], url)


def grants(fields: Fields) -> Iterator[Grant]:
    amount = fields.text("amount")
    for name in fields.all("name"):
        for start, end in lasting(fields):
            yield Grant(name.text, fields.organization(), start, end, amount and _LOST_EURO.sub("€", amount))


def awards(fields: Fields) -> Iterator[Award]:
    for name in fields.all("name"):
        yield from (Award(name.text, fields.organization(), *term) for term in lasting(fields))


def talks(fields: Fields) -> Iterator[Talk]:
    title = fields.one("title")
    url = (title and title.url) or next((url for _, url in fields.links(own_lines=False) if url), None)
    for term in terms(fields):
        yield Talk(title.text if title else None, fields.text("event"), term.start, fields.text("place"), url)


def courses(fields: Fields) -> Iterator[Teaching]:
    code = fields.text("code")
    if name := fields.text("name") or code:
        for term in lasting(fields):
            yield Teaching(
                name, code if code != name else None, fields.text("role"), fields.organization(), *term
            )


def services(fields: Fields) -> Iterator[Service]:
    for term in lasting(fields):
        whole, body = fields.organization(), fields.one("body")
        yield Service(
            venue_of(fields), organization_of(body, whole) if body else whole, fields.role("role"), *term
        )


def news(fields: Fields) -> Iterator[News]:
    if text := fields.passage("text"):
        yield News(" ".join(text.split()), terms(fields)[0].start)


def topics(fields: Fields) -> Iterator[Topic]:
    return (Topic(name.text) for name in fields.all("name"))


def skills(fields: Fields) -> Iterator[Skill]:
    return (Skill(name.text, fields.text("group")) for name in fields.all("name"))
