"""Sorts all that a build has to say by the person whom it concerns."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.profile.fields import walk
from scholarkg.profile.model import Profile
from scholarkg.profile.reading import Reading
from scholarkg.refine.corrections.ledger import Ledger
from scholarkg.run.pipeline import Build
from scholarkg.web.review.checklist import Checklist, addressed
from scholarkg.web.review.items import key_for, numbered
from scholarkg.web.review.wording import name_of


class Group:
    """`people` are in the order of their names. One who is read alone gets all the messages."""

    def __init__(self, build: Build, corrections: Path) -> None:
        self.build = build
        self.ledger = build.ledger or Ledger(build.profiles, corrections.parent, build.inputs.files)
        pairs = zip(self._keys(), build.inputs.readings, strict=True)
        self.people = [Checklist(key, reading, self.ledger) for key, reading in pairs]
        self.people.sort(key=lambda person: (name_of(person.profile).casefold(), person.key))
        is_alone = len(self.people) == 1
        self.common = self.people[0] if is_alone else Checklist("", Reading(Profile()), self.ledger)
        self._share_out_corrections()
        self._share_out_messages()
        for item in () if self.people else self.common.to_check:  # corrections do not apply to RDF
            item.actions, item.family = [], ""

    def person(self, key: str) -> Checklist | None:
        return next((one for one in self.people if one.key == key), None) if key else self.common

    def most_to_check_first(self) -> list[Checklist]:
        return sorted(self.people, key=lambda person: -len(person.to_check))

    def after(self, person: Checklist) -> Checklist | None:
        """The next who has something to check, round the group; or else just the next."""
        place = self.people.index(person)
        later = self.people[place + 1 :]
        return next((one for one in later + self.people[:place] if one.to_check), later[0] if later else None)

    def _keys(self) -> list[str]:
        """A person's own input names them, so that their page stays theirs whoever comes or goes."""
        lists = {one.profile.source.file for one in self.build.inputs.staff if one.profile.source}
        keys = []
        for profile in self.build.profiles:
            file = profile.source.file if profile.source else "-"
            site = self.ledger.owners.input_of(file)
            keys.append(f"{file}: {self.ledger.as_read(profile).name}" if file in lists else site)
        taken = Counter(keys)
        return numbered(
            key if taken[key] == 1 else f"{key} {key_for(self.ledger.owners.address(profile))}"
            for key, profile in zip(keys, self.build.profiles, strict=True)
        )

    def _share_out_corrections(self) -> None:
        people = {id(person.profile): person for person in self.people}
        outcomes = self.ledger.outcomes
        keys = numbered(key_for(outcome.correction.written) for outcome in outcomes)
        for key, outcome in zip(keys, outcomes, strict=True):
            concerned = [*addressed(outcome), *outcome.reached, *outcome.overruled_by]
            for person in [people[id(one)] for one in concerned if id(one) in people] or [self.common]:
                person.outcomes[key] = outcome

    def _share_out_messages(self) -> None:
        messages = list(self._later_messages())
        owners: dict[object, set[Checklist]] = defaultdict(set)
        for person in self.people if messages else ():
            for source in filter(None, (fact.source for fact in walk(person.profile))):
                owners[source].add(person)
                owners[source.file].add(person)
        for said in messages:
            in_file = owners[said.source and said.source.file]
            for person in owners[said.source] or (in_file if len(in_file) == 1 else [self.common]):
                person.messages.append(said)

    def _later_messages(self) -> Iterator[Diagnostic]:
        """The inputs' notes are about options, and those of corrections have cards of their own."""
        of_corrections = set(self.ledger.diagnostics())
        general = self.build.inputs.diagnostics
        yield from (said for said in general if said.severity != "note" and said not in of_corrections)
        yield from self.build.identities.diagnostics
        yield from self.build.findings()
