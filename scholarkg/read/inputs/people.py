"""Sorts a job's inputs by person, and reads them all."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from scholarkg.base.diagnostics import InvalidDataError, Source, failure, invalid
from scholarkg.read.inputs.folders import ONE_SITE, expand_folder
from scholarkg.read.inputs.formats import SUFFIXES
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.model import Inputs
from scholarkg.read.inputs.person import read_person


def read_people(job: Job) -> Inputs:
    everything = _read_everything(job)
    labs = {one.profile.source for one in everything.readings if one.profile.lab}
    everything.diagnostics = [
        replace(
            said,
            message="read as a lab's site",
            hint=None if job.lab else "if it is a person's, give --no-lab",
        )
        if said.message == ONE_SITE and said.source in labs
        else said
        for said in everything.diagnostics
    ]
    return everything


def _read_everything(job: Job) -> Inputs:
    everything = Inputs(diagnostics=list(job.notes))
    names = _distinct(name for given in job.inputs for name in _expand(given, job, everything))
    if not names:
        raise invalid(
            "holds no page, CV or profile", Source(job.inputs[0]), "name a folder that does, or a file"
        )
    if len(names) == 1 or job.mode == "one-person" or (job.lab and len(job.inputs) == 1):
        everything.extend(read_person(job, names))
        return _with_staff(job, everything)
    if job.owner:
        raise failure(
            f"the owner is named, but there are {len(names)} inputs",
            hint="add --one-person if they are all about that person; else leave the owner out",
        )
    from scholarkg.read.inputs.batch import read_all

    files = [name for name in names if name != "-"]
    batch = read_all(files, partial(_read_member, job), job.keep_going, partial(_sources_among, files))
    for person in [*batch.results, *([_read_member(job, "-")] if "-" in names else [])]:
        everything.extend(person)
    everything.failures = batch.failures
    return _with_staff(job, everything)


def _with_staff(job: Job, everything: Inputs) -> Inputs:
    if everything.staff:
        from scholarkg.read.inputs.staff import name_department, read_staff

        if not (job.group or job.only_pages or everything.readings):  # or those would be members too
            name_department(everything)
        everything.extend(read_staff(job, everything.staff))
    return everything


def _read_member(job: Job, name: str) -> Inputs:
    """--owner cannot name one of many, so a hint to give it becomes the remedy that works in a group."""
    try:
        return read_person(
            replace(job, mode="group", lab=job.lab and (Path(name) == Path(job.inputs[0]) or None)), [name]
        )
    except InvalidDataError as error:
        sources = f"sources: [{Path(name).name}]"
        hint = f"if it is a homepage or CV, put a YAML file beside it with `name: NAME` and `{sources}`"
        raise InvalidDataError(
            replace(said, hint=hint) if "--owner" in (said.hint or "") else said for said in error.diagnostics
        ) from None


def _expand(name: str, job: Job, everything: Inputs) -> list[str]:
    if not os.path.isdir(name):  # noqa: PTH112 (never raises)
        return [name]
    from scholarkg.read.sites import is_site

    paths, note = expand_folder(Path(name), is_site, SUFFIXES, job.mode)
    everything.diagnostics.append(note)
    settings = {
        path.resolve() for path in (job.marks, job.corrections, job.enrichment, job.identities) if path
    }
    return [str(path) for path in paths if path.resolve() not in settings]


def _distinct(names: Iterable[str]) -> list[str]:
    """A file that is named twice, in whichever way, is one person and not two namesakes."""
    first: dict[str, str] = {}
    for name in names:
        if not name:
            raise failure("an INPUT is an empty string", hint="name a file, or leave it out")
        first.setdefault(os.path.realpath(name), name)
    return list(first.values())


def _sources_among(names: list[str], people: list[Inputs]) -> set[str]:
    """A file in a group's folder that a profile or a row names as its source is not another member."""
    sources = {os.path.realpath(name) for person in people for name in person.files[1:]}
    if staff := [employee for person in people for employee in person.staff]:
        from scholarkg.read.inputs.staff import sources_of

        sources.update(map(os.path.realpath, sources_of(staff)))
    return {name for name in names if sources and os.path.realpath(name) in sources}
