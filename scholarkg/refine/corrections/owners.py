"""Whose facts a correction is about, by its `owner` and `source`."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any

from scholarkg.base import net
from scholarkg.base.files import STDIN, exists, name_of, real_name, system_name
from scholarkg.language.names import compatible, parse_name
from scholarkg.language.text import key, words
from scholarkg.profile.fields import walk
from scholarkg.profile.model import Profile
from scholarkg.refine.corrections import naming
from scholarkg.refine.corrections.matching import matches
from scholarkg.refine.corrections.stored import Correction

_TELLING = 3  # facts


class Owners:
    """Each person as they were read, and as they are now. `folder` holds the corrections file."""

    def __init__(
        self, as_read: Sequence[Profile], profiles: Sequence[Profile], folder: Path, inputs: Iterable[str]
    ) -> None:
        self._people = list(zip(as_read, profiles, strict=True))
        self._folder = folder
        self._inputs = set(map(PurePath, inputs))
        self._files: dict[int, dict[str, str]] = {}

    def named_by(self, correction: Correction, every: Sequence[Correction]) -> list[Profile]:
        """A correction may rename the owner; later ones find them under either name."""
        owner, people = correction.owner, self._people
        if not isinstance(owner, str):
            people = [(read, now) for read, now in people if not owner or matches(read, owner)]
            return self._read_from(correction.origin, people)
        for is_meant in (_is_named, _goes_by):
            named = [pair for pair in people if any(is_meant(profile, owner) for profile in pair)]
            if is_meant is _goes_by and not correction.origin:
                named = [pair for pair in named if self._is_no_colleague(pair[0], owner, every)]
            if found := self._read_from(correction.origin, named):
                return found
        return [now for read, now in named if self._has_moved(read, correction, every)]

    def address(self, profile: Profile) -> dict[str, Any] | None:
        """The `owner` and `source` that name nobody else, even a namesake who is read another time."""
        own = next(read for read, now in self._people if now is profile)
        address: dict[str, Any] = {"owner": own.name} if own.name else {}
        files = self._files_of(own)
        if not files:
            return address
        others = [pair for pair in self._people if pair[1] is not profile]
        rivals = [pair[0] for pair in others if own.name and any(_goes_by(one, own.name) for one in pair)]
        # Namesakes in a staff list share it, but may have files of their own.
        file = min(files, key=lambda file: any(file in self._files_of(rival) for rival in rivals))
        if sharing := [rival for rival in rivals if file in self._files_of(rival)]:
            address["owner"] = naming.narrowed({"name": own.name}, sharing, _distinctions(own))
        # A site outlasts its files.
        source = files[file] if rivals or not own.name else self.input_of(files[file])
        return address | {"source": self._from_folder(source)} if all(address.values()) else None

    def input_of(self, file: str) -> str:
        """The site that holds it, or else the file itself."""
        return next((str(folder) for folder in PurePath(file).parents if folder in self._inputs), file)

    def _is_no_colleague(self, profile: Profile, name: str, every: Sequence[Correction]) -> bool:
        """A like name may be another's, so a fact that is corrected under it must be theirs.

        Only someone who is alone in both the run and the file can do without, and only if no fact is named.
        """
        fits = _fits(profile, name, None, every)
        names = {one.owner for one in every if isinstance(one.owner, str)}
        is_alone = len(self._people) == 1 and all(_goes_by(profile, one) for one in names)
        return key(name) in map(key, profile.other_names) or any(fits) or (is_alone and not fits)

    def _has_moved(self, profile: Profile, correction: Correction, every: Sequence[Correction]) -> bool:
        """They have most of the facts that were corrected under a `source` which is not read.

        A namesake may share one or two, which are enough only if it is gone and they are read alone.
        """
        if not (origin := correction.origin):
            return False
        fits = _fits(profile, correction.owner, origin, every)
        is_gone = not net.is_address(origin) and not exists(self._folder / system_name(origin))
        is_heir = is_gone and len(self._people) == 1
        if fits:
            return 2 * sum(fits) > len(fits) and (is_heir or sum(fits) >= _TELLING)
        others = {one.origin for one in every if one.owner == correction.owner} - {origin}
        is_only = all(self._read_from(other, self._people) for other in others)
        return is_heir and is_only and _is_named(profile, str(correction.owner))

    def _read_from(self, origin: str | None, people: list[tuple[Profile, Profile]]) -> list[Profile]:
        if not origin:
            return [now for _, now in people]
        whole = origin if net.is_address(origin) else _whole_name(self._folder / system_name(origin))
        return [
            now
            for read, now in people
            if any(file == whole or file.startswith(whole + os.sep) for file in self._files_of(read))
        ]

    def _files_of(self, profile: Profile) -> dict[str, str]:
        """By their whole names."""
        if id(profile) not in self._files:
            files = dict.fromkeys(fact.source.file for fact in walk(profile) if fact.source)
            self._files[id(profile)] = {
                file if net.is_address(file) else _whole_name(Path(system_name(file))): file
                for file in files
                if file != STDIN
            }
        return self._files[id(profile)]

    def _from_folder(self, file: str) -> str:
        if net.is_address(file):
            return file
        path = PurePath(_whole_name(Path(system_name(file))))
        is_near = path.anchor == self._whole_folder.anchor  # on the same drive
        return name_of(PurePath(os.path.relpath(path, self._whole_folder) if is_near else path).as_posix())

    @cached_property
    def _whole_folder(self) -> PurePath:
        return PurePath(real_name(self._folder))


def _whole_name(path: Path) -> str:
    """A link to a file keeps its own name, since its target may lie anywhere."""
    return "" if "\0" in str(path) else os.path.normpath(PurePath(real_name(path.parent), path.name))


def _is_named(profile: Profile, name: str) -> bool:
    return key(profile.name or "") == key(name)


def _goes_by(profile: Profile, name: str) -> bool:
    """Perhaps with an initial or a middle name more or less, or as one of their other names."""
    if _is_named(profile, name) or key(name) in map(key, profile.other_names):
        return True
    fewer, more = sorted((set(words(name)), set(words(profile.name or ""))), key=len)
    if not profile.person_name or len(fewer) < 2 or not fewer <= more:
        return False
    has_more_initials = all(len(word) == 1 for word in more - fewer)
    return has_more_initials or (compatible(name, profile.person_name) and not parse_name(name).initials_only)


def _fits(profile: Profile, owner: object, origin: str | None, every: Sequence[Correction]) -> list[bool]:
    """For each fact that is named under this `owner` and `source`, whether the profile has it."""
    named = {
        (one.section, str(one.where)): one.where
        for one in every
        if one.where and (one.owner, one.origin) == (owner, origin)
    }
    return [
        any(matches(fact, where) for fact in getattr(profile, section))
        for (section, _), where in named.items()
    ]


def _distinctions(profile: Profile) -> Iterator[dict[str, Any]]:
    yield from ({name: value} for name in ("orcid", "homepage") if (value := getattr(profile, name)))
    yield from ({"positions": [naming.name_of(job)]} for job in profile.positions)
    yield from ({name: None} for name in ("orcid", "homepage", "positions") if not getattr(profile, name))
