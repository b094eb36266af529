"""What configuration and front matter say about the owner: name, accounts and present post."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from scholarkg.base.diagnostics import Source
from scholarkg.language import wordlists
from scholarkg.language.accounts import account_of
from scholarkg.language.cues import cues_in
from scholarkg.language.identifiers import find_orcid
from scholarkg.language.name_fields import known_names_in, names_in
from scholarkg.language.names import compatible, split_name
from scholarkg.language.periods import PRESENT
from scholarkg.language.text import key, words
from scholarkg.profile.model import Contact, Link, Position, Profile, Study, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.documents.outline import Outline
from scholarkg.read.importers.cv_entries import CvReader
from scholarkg.read.importers.people import own_name
from scholarkg.read.importers.records import Record, as_text
from scholarkg.read.sites.contents import Contents, place_of
from scholarkg.read.sites.keys import renamed, shown
from scholarkg.read.sites.passages import read_outline
from scholarkg.read.sites.roles import as_study, read_organization
from scholarkg.read.sites.samples.fingerprints import Samples, is_placeholder, is_sample_person
from scholarkg.read.sites.vocabulary import table
from scholarkg.read.sites.works import is_sample

_ACCOUNT_SUFFIX = re.compile(r"(?:user(?:name|id)?|id|url|link|profile|handle)$")
_HANDLE = re.compile(r"@?[\w.%-]+")
_EMPTY_LINE = re.compile(r"<br ?/?> ?<br ?/?>")
_ADDRESS_KEYS = ("url", "link", "href")
_MOST_SPELLINGS = 20
_ACCOUNT_DEPTH = 3
_LONGEST_TAGLINE = 600


class Owner(NamedTuple):
    name: str
    other_names: list[str]
    source: Source | None = None
    confidence: float = 1.0


def configured_owner(contents: Contents) -> Owner | None:
    people = [*contents.people, *(data.record("cv") for data in contents.rendercv)]
    named = list(filter(None, map(name_in, people)))
    return min(named, key=lambda owner: is_sample_person(owner.name), default=None)


def titled_owner(contents: Contents) -> Owner | None:
    """The site's title, where that is plainly somebody's name."""
    for record in contents.titles:
        title = shown(record.text("title")) or ""
        if not is_placeholder(title) and (names := known_names_in(title)):
            return Owner(names[0], names[1:], place_of(record, "title"))
    return None


def may_go_by(name: str, written: str) -> bool:
    """Another spelling of the name, or only its beginning."""
    start = words(written)
    return bool(start) and (compatible(name, written) or words(name)[: len(start)] == start)


def name_in(person: Record) -> Owner | None:
    fields = renamed(person, "person")
    fields = renamed(fields.record("name"), "person") or fields
    parts = [fields.text(part) for part in ("given", "middle", "family")]
    whole = " ".join(filter(None, parts)) if parts[0] and parts[2] else None
    written = shown(fields.text("name") or whole)
    former = own_name(written)[1]
    if not written or is_placeholder(written):
        return None
    source = place_of(fields, "name" if fields.text("name") else "given")
    if names := names_in(written):
        return Owner(names[0], list(dict.fromkeys(names[1:] + former)), source)
    return Owner(written, [], source) if whole else None


def signed_names(people: list[Record], works: list[Work], name: str) -> list[str]:
    """Other names under which the owner signs: those that al-folio's `scholar` settings mark as theirs."""
    marked = {
        key(f"{given} {family}")
        for scholar in (person.record("scholar") for person in people)
        for given in scholar.texts("first_name")[:_MOST_SPELLINGS]
        for family in scholar.texts("last_name")[:_MOST_SPELLINGS]
        if key(given)[:1] in {key(part)[:1] for part in name.split()}
    }
    signers = dict.fromkeys(author.name for work in works for author in work.authors)
    return [
        signer
        for signer in signers
        if key(signer) in marked and not (compatible(signer, name) or is_sample(signer))
    ]


def read_accounts(person: Record, name: str, samples: Samples) -> Reading:
    fields = renamed(person, "person")
    profile = Profile(source=person.source)
    for url, source in _accounts(person, _ACCOUNT_DEPTH):
        if samples.taints(url):
            continue
        if "orcid.org" in url:
            profile.orcid = profile.orcid or find_orcid(url, bare=True)
        elif account := account_of(url):
            profile.links.append(Link(url=account.url, source=source))
    if email := fields.text("email"):
        profile.contact = Contact(email=email, source=place_of(fields, "email"))
    family = fields.text("family")
    if family and name.endswith(f" {family}") and split_name(name)[1] != family:
        profile.given_name, profile.family_name = name.removesuffix(family).strip(), family
    return Reading(profile)


def _accounts(record: Record, depth: int) -> Iterator[tuple[str, Source]]:
    """Addresses, and user names under the name of their network. Each may or may not be a profile."""
    network = record.text("network", "name", "icon", "platform", "type") or ""
    for name, value in record.data.items():
        if text := isinstance(value, str) and value.strip():
            is_member = name in (*_ADDRESS_KEYS, "username", "id")
            if url := _address(network if is_member else name, text):
                yield url, place_of(record, name)
        elif isinstance(value, dict) and (url := _address(name, record.record(name).text("username") or "")):
            yield url, place_of(record, name)
        elif depth and key(name) in wordlists.folded("sites", "account-lists"):
            for item in record.items(name):
                yield from _accounts(item, depth - 1) if item else [(as_text(item.value) or "", item.source)]


def _address(name: str, text: str) -> str | None:
    if "/" in text.strip("/"):
        return text
    if not _HANDLE.fullmatch(text := re.split("[&?]", text)[0].strip("/")) or text.lower() in (
        "true",
        "false",
    ):
        return None
    network = _ACCOUNT_SUFFIX.sub("", key(name))
    account = {"network": table("aliases")["networks"].get(network, network), "username": unquote(text)}
    reader = CvReader("")
    reader.add_owner(Record(None, ""), [Record(account, "")])
    if reader.profile.orcid:
        return f"https://orcid.org/{reader.profile.orcid}"
    return next((link.url for link in reader.profile.links), None)


def read_present_role(person: Record, name: str, samples: Samples) -> Iterator[Reading]:
    """An organisation alone is no job: students name theirs in the same place."""
    fields = renamed(person, "person")
    paragraphs = filter(None, map(shown, _EMPTY_LINE.split(fields.text("tagline") or "")))
    role, tagline = shown(fields.text("role")), "\n".join(paragraphs)[:_LONGEST_TAGLINE]
    body = next(iter(fields.items("organization")), Record(None, ""))
    employer = shown(body.text("name") or as_text(body.value))
    cues = cues_in(tagline)  # a degree alone is held, and most often not from the employer
    is_role = cues & {"job", "student"} and not cues & {"org", "school", "self"} and len(tagline) < 60
    if not role and employer and is_role:
        role, tagline = tagline, ""
    if role and employer and not re.search(r"[@|,;.] | at | and | & ", role.replace("D. ", "D ")):
        organization = read_organization(employer, body.source)
        organization.url = body.text("url") if "://" in (body.text("url") or "") else None
        job = Position(organization, role, end=PRESENT, source=place_of(fields, "role"))
        if study := as_study(job):
            yield Reading(Profile(education=[study]))
        elif "job" in cues_in(role):
            yield Reading(Profile(positions=[job]))
    elif role:
        yield _read_tagline(
            f"{role}, {employer}" if employer else role, place_of(fields, "role"), name, samples
        )
    if tagline:
        yield _read_tagline(tagline, place_of(fields, "tagline"), name, samples)


def _read_tagline(text: str, source: Source, name: str, samples: Samples) -> Reading:
    """Under the name, as the template prints it."""
    outline = Outline()
    outline.heading(name, source, level=1)
    for paragraph in text.split("\n"):
        outline.paragraph(paragraph, source)
    found = read_outline(outline, name, samples).profile
    return Reading(
        Profile(
            positions=found.positions,
            education=[one for one in found.education if not _is_bare_degree(one, text)],
            advisors=found.advisors,
            interests=found.interests,
        )
    )


def _is_bare_degree(study: Study, tagline: str) -> bool:
    """Under a name, "PhD in Geology" may be held or under way."""
    return (
        study.end == PRESENT
        and key(study.degree or "") == "phd"
        and not cues_in(tagline) & {"student", "job"}
    )
