"""One run of `enrich`: what is not yet in the file is looked up, service by service."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.base.pace import Rate, replies
from scholarkg.base.progress import with_progress
from scholarkg.profile.comparing import lineage
from scholarkg.profile.merge import fold_repeats
from scholarkg.profile.model import Member, Organization, Profile, Work
from scholarkg.profile.privacy import remove_contact
from scholarkg.profile.progress import roster_of
from scholarkg.profile.reading import Reading
from scholarkg.profile.salvage import excerpt, salvage
from scholarkg.refine.enrich import crossref, orcid
from scholarkg.refine.enrich.apply import is_record_of, match_for, organizations_of, subject_of, with_record
from scholarkg.refine.enrich.ror import lookup as ror
from scholarkg.refine.enrich.ror.matching import Registry
from scholarkg.refine.enrich.ror.records import read_dump
from scholarkg.refine.enrich.service import Service, UnansweredError
from scholarkg.refine.enrich.stored import Enrichment, Finding, Match, Subject


class Settings(Struct, frozen=True):
    services: tuple[str, ...]
    mailto: str | None = None
    ror_dump: Path | None = None
    refresh: bool = False


class Enricher:
    """Adds to `enrichment`. Raises ScholarKGError when a service is down."""

    def __init__(self, enrichment: Enrichment, settings: Settings, say: Callable[[str], None]) -> None:
        self.diagnostics: list[Diagnostic] = []
        self.unanswered = 0
        self._enrichment, self._settings, self._say = enrichment, settings, say
        self._cache = replies(settings.refresh)

    def run(self, readings: list[Reading]) -> None:
        services, dump = self._settings.services, self._settings.ror_dump
        registry = Registry(read_dump(dump)) if dump and "ror" in services else None  # a bad dump fails first
        if "orcid" in services:
            self._records([reading.profile for reading in readings])
        profiles = [with_record(reading, self._enrichment).profile for reading in readings]
        if "crossref" in services:
            self._works(profiles)
        if "ror" in services:
            self._organizations(profiles, registry)

    def _service(self, name: str, address: str, rate: Rate, headers: dict[str, str] | None = None) -> Service:
        return Service(name, address, rate, self._cache, self._say, self._settings.mailto, headers)

    def _ask(self, label: str, questions: list[tuple[Subject, Source | None, Callable[[], Any]]]) -> None:
        added = offered = 0
        for subject, source, answer in with_progress(questions, len(questions), label):
            try:
                found = answer()
            except UnansweredError as error:
                self.unanswered += 1
                message = f'"{excerpt(subject.name)}" was not looked up: {error.diagnostics[0].message}'
                self.diagnostics.append(Diagnostic("error", message, source, "run again later"))
                continue
            if found and found.sure:
                self._enrichment.add(Match(subject, found.fact))
                added += 1
            elif found:
                self._enrichment.add(Match(subject, None, offered=found.fact))
                offered += 1
        if questions:
            unsure = (
                f", {offered} not sure and written with `ignore: true` for you to accept" if offered else ""
            )
            self._say(f"{label}: {len(questions)} looked up, {added} matched{unsure}")

    def _records(self, profiles: list[Profile]) -> None:
        token = os.environ.get("SCHOLARKG_ORCID_TOKEN")
        service = self._service(
            "ORCID", orcid.ADDRESS, orcid.RATE, {"Authorization": f"Bearer {token}"} if token else {}
        )
        members = [member for profile in profiles for member, _ in roster_of(profile)]
        people: list[Member | Profile] = [*members, *profiles]
        owners = {Subject("orcid", person.orcid): person for person in people if person.orcid}
        new = {subject: owner for subject, owner in owners.items() if not self._enrichment.about(subject)}
        self._ask(
            "ORCID",
            [(s, owner.source, partial(self._record, s.name, owner, service)) for s, owner in new.items()],
        )

    def _record(self, identifier: str, owner: Member | Profile, service: Service) -> Finding[Profile] | None:
        record = orcid.look_up(identifier, service)
        if record and is_record_of(owner, record):
            return Finding(_publishable(fold_repeats(Reading(record)).profile), sure=True)
        problem = (
            f'is that of "{excerpt(record.name)}"'
            if record and record.name
            else "has no public record with a name"
        )
        hint = "check the iD; if both names are right, add the missing one on ORCID under other names"
        self.diagnostics.append(
            Diagnostic("warning", f"the ORCID iD {identifier} {problem}", owner.source, hint)
        )
        return None

    def _works(self, profiles: list[Profile]) -> None:
        service = self._service("Crossref", crossref.ADDRESS, crossref.RATE)
        works = [(work, profile.person_name) for profile in profiles for work in profile.works]
        new = [(work, owner) for work, owner in works if not match_for(work, owner, self._enrichment)]
        self._ask(
            "Crossref",
            [(subject_of(w), w.source, partial(self._work, w, owner, service)) for w, owner in new],
        )

    def _work(self, work: Work, owner: str | None, service: Service) -> Finding[Work] | None:
        if match_for(work, owner, self._enrichment):  # through a colleague's copy, in this run
            return None
        try:
            found = crossref.look_up(work, owner, service)
        except crossref.WrongDoiError as error:
            message, hint = error.args
            self.diagnostics.append(Diagnostic("warning", message, work.source, hint))
            return None
        works = _publishable(Profile(works=[found.fact])).works if found else []
        return Finding(works[0], found.sure) if found and works else None

    def _organizations(self, profiles: list[Profile], registry: Registry | None) -> None:
        match = registry.match if registry else ror.api_matcher(self._ror_service())
        mentions: dict[tuple[str, str, str], tuple[Organization, str | None]] = {}
        for profile in profiles:
            roles = [(job.organization, job.location) for job in profile.positions]
            roles += [(study.organization, study.location) for study in profile.education]
            places = {id(unit): place for body, place in roles for unit in lineage(body)}
            for body in organizations_of(profile):
                subject = subject_of(body)
                if (
                    not body.ror
                    and not self._enrichment.about(subject)
                    and not mentions.get(subject.key, (0, 0))[1]
                ):
                    mentions[subject.key] = body, places.get(id(body))
        self._ask(
            "ROR",
            [
                (subject_of(b), b.source, partial(ror.look_up, b, place, match))
                for b, place in mentions.values()
            ],
        )

    def _ror_service(self) -> Service:
        if client := os.environ.get("SCHOLARKG_ROR_CLIENT_ID"):
            return self._service("ROR", ror.ADDRESS, ror.RATE_WITH_CLIENT_ID, {"Client-Id": client})
        return self._service("ROR", ror.ADDRESS, ror.RATE)


def _publishable(profile: Profile) -> Profile:
    """The file is made to be committed and read back: no contact details, and no invalid value."""
    reading = Reading(profile)
    salvage(reading)
    if remove_contact(reading):
        salvage(reading)
    return reading.profile
