"""ORCID 3.0 records and their sections, as JSON or XML."""

import re
from collections.abc import Iterator

from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.base.structured import load_json
from scholarkg.base.xml_tree import load_xml
from scholarkg.language.degrees import level_of
from scholarkg.language.identifiers import find_orcid
from scholarkg.language.periods import PRESENT
from scholarkg.profile import model
from scholarkg.profile.reading import Reading
from scholarkg.read.importers import fields
from scholarkg.read.importers.orcid_works import date_of, read_versions
from scholarkg.read.importers.records import Record

_TALKS = frozenset({"lecture-speech", "conference-presentation", "public-speech"})
_AFFILIATIONS = (
    "employment",
    "invited-position",
    "education",
    "qualification",
    "distinction",
    "membership",
    "service",
)
_KINDS = (*_AFFILIATIONS, "funding", "peer-review", "work", "research-resource")


def read(text: str, file: str) -> Reading:
    if text.lstrip().startswith("<"):
        tree = Record(load_xml(text, file), file)
        name = next(iter(tree.data))
        return _RecordReader(tree.record(name), name).read()
    return read_data(load_json(text, file, duplicates=[]), file)


def read_data(data: object, file: str) -> Reading:
    root = Record(data, file)
    return _RecordReader(root, "work" if "journal-title" in root.data else "record").read()


class _RecordReader:
    def __init__(self, root: Record, name: str) -> None:
        self._root, self._name = root, name
        self._profile = model.Profile(source=Source(root.source.file))
        self._diagnostics: list[Diagnostic] = []

    def read(self) -> Reading:
        root, profile = self._root, self._profile
        self._person(root.record("person") or root)
        for kind, versions in self._groups():
            if versions:
                self._activity(kind, versions)
        if profile == model.Profile(source=profile.source) and not self._diagnostics:
            hint = "download the whole record in version 3.0, and check that its entries are public"
            raise invalid("holds no public ORCID data", profile.source, hint)
        if profile != model.Profile(source=profile.source, works=profile.works):
            identifier = root.record("orcid-identifier").text("path", "uri") or root.text("path")
            paths = (item.text("path") for item in root.find(*(f"{kind}-summary" for kind in _KINDS)))
            profile.orcid = find_orcid(identifier or next(filter(None, paths), ""), bare=True)
        return Reading(profile, self._diagnostics)

    def _groups(self) -> Iterator[tuple[str, list[Record]]]:
        """Each activity with its versions, the one that the owner prefers first."""
        if self._name in _KINDS:  # a file of this one item, which the user chose whatever its visibility
            yield self._name, [self._root]
        for item in self._root.find("work"):
            yield "work", self._public([item])
        for group in self._root.find("group", "affiliation-group"):
            for kind in _KINDS:
                versions = sorted(self._public(list(group.find(*_summary_names(kind)))), key=_preference)
                if kind in ("work", "funding"):
                    yield kind, versions
                else:  # a shared identifier groups distinct posts and reviews too
                    yield from ((kind, [version]) for version in versions)

    def _public(self, items: list[Record]) -> list[Record]:
        public = []
        for item in items:
            if (item.text("visibility") or "public").lower() == "public":
                public.append(item)
            else:
                message = "the entry is not public on ORCID, and was left out"
                self._diagnostics.append(Diagnostic("note", message, item.source, "make it public there"))
        return public

    def _person(self, person: Record) -> None:
        def listed(outer: str, inner: str) -> list[Record]:
            return self._public(person.record(outer).items(inner))

        profile = self._profile
        for name in self._public(person.items("name")):
            given, family = name.text("given-names"), name.text("family-name")
            full = " ".join(filter(None, (given, family))) or None
            profile.name = name.text("credit-name") or full
            profile.given_name, profile.family_name = given, family
            profile.other_names = [full] if full and full != profile.name else []
        profile.other_names += filter(
            None, (one.text("content") for one in listed("other-names", "other-name"))
        )
        profile.bio = next((bio.text("content") for bio in self._public(person.items("biography"))), None)
        for link in listed("researcher-urls", "researcher-url") + listed(
            "external-identifiers", "external-identifier"
        ):
            if url := link.text("url", "external-id-url"):
                profile.links.append(model.Link(url=url, source=link.source))
        for keyword in listed("keywords", "keyword"):
            names = (name.strip() for name in re.split("[,;]", keyword.text("content") or ""))
            profile.interests += [model.Topic(name=name, source=keyword.source) for name in names if name]
        for email in listed("emails", "email")[:1]:
            profile.contact = model.Contact(email=email.text("email"), source=email.source)

    def _activity(self, kind: str, versions: list[Record]) -> None:
        item = versions[0]
        if kind == "work":
            added = self._work(versions)
        elif kind == "funding":
            added = self._funding(item)
        elif kind == "peer-review":
            added = self._review(item)
        elif kind in _AFFILIATIONS:
            added = self._affiliation(kind, item)
        else:
            message = "a profile has no place for a research resource, so it was left out"
            self._diagnostics.append(Diagnostic("note", message, item.source))
            return
        if not added:
            what = f"the {kind.replace('-', ' ')} has no title or organisation"
            self._diagnostics.append(fields.skipped(what, item.source, "complete it on ORCID"))

    def _work(self, versions: list[Record]) -> bool:
        work = read_versions(versions)
        if work and versions[0].text("type") in _TALKS:
            event = work.venue.name if work.venue else None
            talk = model.Talk(title=work.title, event=event, date=work.date, url=work.url, source=work.source)
            self._profile.talks.append(talk)
        elif work:
            self._profile.works.append(work)
        return bool(work)

    def _funding(self, item: Record) -> bool:
        if name := item.record("title").text("title"):
            start, end = date_of(item, "start-date"), date_of(item, "end-date")
            funder = _organization(item.record("organization"))
            self._profile.grants.append(
                model.Grant(name=name, funder=funder, start=start, end=end, source=item.source)
            )
        return bool(name)

    def _review(self, item: Record) -> bool:
        """A summary names the publisher or funder that asked, and the journal by no more than its ISSN."""
        if body := _organization(item.record("convening-organization")):
            year = (date_of(item, "completion-date") or "")[:4] or None
            role = (item.text("reviewer-role") or "reviewer").capitalize()
            service = model.Service(organization=body, role=role, start=year, end=year, source=item.source)
            self._profile.service.append(service)
        return bool(body)

    def _affiliation(self, kind: str, item: Record) -> bool:
        profile, source, title = self._profile, item.source, item.text("role-title")
        body = _organization(item.record("organization"))
        if not body or (kind == "distinction" and not title):
            return False
        start, end = date_of(item, "start-date"), date_of(item, "end-date")
        if kind == "distinction" and title:
            profile.awards.append(
                model.Award(name=title, awarded_by=body, start=start, end=end, source=source)
            )
            return True
        if (department := item.text("department-name")) and department != body.name:
            body = model.Organization(name=department, parent=body, source=source)
        end = end or (PRESENT if start else None)  # as ORCID shows it
        if kind in ("employment", "invited-position"):
            profile.positions.append(
                model.Position(organization=body, title=title, start=start, end=end, source=source)
            )
        elif kind in ("education", "qualification"):
            degree, _, field = (title or "").partition(" in ") if level_of(title or "") else (title, "", "")
            study = model.Study(organization=body, degree=degree, field=field or None, start=start, end=end)
            study.level, study.source = level_of(title or ""), source
            profile.education.append(study)
        else:
            role = title or ("Member" if kind == "membership" else None)
            profile.service.append(
                model.Service(organization=body, role=role, start=start, end=end, source=source)
            )
        return True


def _summary_names(kind: str) -> tuple[str, ...]:
    return (f"{kind}-summary", "summary") if kind == "peer-review" else (f"{kind}-summary",)


def _preference(version: Record) -> int:
    index = version.text("display-index") or ""
    return -int(index[:9]) if index.isdecimal() else 0


def _organization(item: Record) -> model.Organization | None:
    if found := fields.organization(item.text("name"), item.source):
        address = item.record("address")
        found.location = ", ".join(filter(None, (address.text("city"), address.text("country")))) or None
        found.ror = fields.ror_of(
            item.record("disambiguated-organization").text("disambiguated-organization-identifier")
        )
    return found
