"""All the inputs about one person, as one valid reading that is fit to publish."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path, PurePath

from msgspec.structs import replace

from scholarkg.base import net
from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source, failure, invalid
from scholarkg.base.files import (
    STDIN,
    is_file,
    is_folder,
    is_inside,
    name_of,
    read_bytes,
    read_stdin,
    system_name,
)
from scholarkg.language.text import key
from scholarkg.profile.fields import stated
from scholarkg.profile.model import Profile
from scholarkg.profile.privacy import remove_contact
from scholarkg.profile.progress import judge_progress
from scholarkg.profile.reading import Reading
from scholarkg.profile.salvage import salvage
from scholarkg.read.inputs.downloads import Download
from scholarkg.read.inputs.formats import YAML_SUFFIXES, read_input
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.model import Inputs
from scholarkg.read.sites import is_site


class _Input:
    """Holds its bytes, since stdin and an address are read only once, and may be parsed twice."""

    def __init__(self, name: str, download: Download | None = None) -> None:
        self.name = name
        self.file = STDIN if name == "-" else name_of(name)
        self.suffix: str | None = None
        self.charset: str | None = None
        self.path: Path | None = None
        self.data: bytes | None = None
        if name == "-":
            self.data = read_stdin()
        elif net.is_address(name):
            download = download or Download.of(net.fetch(name))
            self.data, self.suffix, self.charset = download.data, download.suffix, download.charset
        else:
            self.path = Path(name)
            self.data = None if is_folder(name) else read_bytes(self.path)

    @property
    def is_quick(self) -> bool:
        """Such a file is read in less time than it takes to open the cache."""
        is_data = PurePath(self.name).suffix.lower() in (*YAML_SUFFIXES, ".json", ".bib", ".ris")
        return is_data and b"sources" not in (self.data or b"")

    def read(self, job: Job) -> Inputs:
        if self.data is not None:
            return read_input(self.data, self.file, job, self.suffix, self.charset)
        from scholarkg.read.sites import read_site, site_pages

        if job.only_pages:
            return Inputs(pages=site_pages(Path(self.name), job.owner, job.reads_lab))
        return Inputs([read_site(Path(self.name), job.owner, job.marks, job.reads_lab)])


def read_person(job: Job, names: Sequence[str], downloads: Mapping[str, Download] | None = None) -> Inputs:
    """Earlier inputs win over later ones, and a profile over its own sources."""
    inputs = [_Input(name, (downloads or {}).get(name)) for name in names]
    job = job.for_readers()
    read = partial(_read_person, job, inputs)
    is_piped = job.marks and not is_file(job.marks)  # and can be read only once
    if job.only_pages or is_piped or (job.mode != "group" and all(one.is_quick for one in inputs)):
        return read()
    from scholarkg.read.inputs.cache import read_once

    subject = ([(one.name, one.suffix, one.charset, one.data is None) for one in inputs], job)
    contents = [*(one.data or b"" for one in inputs), read_bytes(job.marks) if job.marks else b""]
    return read_once(subject, contents, read)


def _read_person(job: Job, inputs: list[_Input]) -> Inputs:
    found = _read_together(inputs, job)
    if job.only_pages or not found.readings:
        return found
    is_checked = len(found.readings) == 1 and bool(found.written) and not job.owner
    reading = _merged(found.readings)
    _name_owner(reading, job, Source(inputs[0].file))
    if not is_checked:
        salvage(reading)
    judge_progress(reading, found.written)
    keep_private(reading, job)
    found.readings = [reading]
    return found


def keep_private(reading: Reading, job: Job) -> None:
    if not job.include_contact and remove_contact(reading):
        salvage(reading)


def _read_together(inputs: list[_Input], job: Job, nested: bool = False) -> Inputs:
    """An input that fails is tried again once another has revealed the owner's name."""
    attempts = [_attempt(item, job) for item in inputs]
    profiles = (reading.profile for one in attempts if isinstance(one, Inputs) for reading in one.readings)
    named = next((profile for profile in profiles if profile.name), Profile())
    informed = replace(job, owner=job.owner or named.name, lab=named.lab or job.lab)
    together, errors = Inputs(), list[Diagnostic]()
    for item, attempt in zip(inputs, attempts, strict=True):
        if isinstance(attempt, InvalidDataError) and informed.owner != job.owner:
            attempt = _attempt(item, informed)
        if isinstance(attempt, InvalidDataError):
            errors += attempt.diagnostics
            continue
        if attempt.staff and (nested or job.owner or job.mode == "one-person"):
            hint = "name it as an input of its own, without --owner and --one-person"
            raise invalid("is a staff list, and not about one person", Source(item.file), hint)
        together.files.append(item.name)
        together.extend(attempt)
        if attempt.sources and nested:
            raise invalid(
                "a source cannot have `sources` of its own", attempt.sources[0][1], "list them all in one"
            )
        sources = [_Input(source_at(item.path, name, place)) for name, place in attempt.sources]
        if sources:
            together.extend(_read_together(sources, replace(informed, listed=None), nested=True))
    if errors:
        raise InvalidDataError(errors)
    return together


def _attempt(item: _Input, job: Job) -> Inputs | InvalidDataError:
    try:
        if job.listed and not job.only_pages:
            from scholarkg.read.inputs.ownership import read_for

            return read_for(job.listed, item.read, job, item.file)
        return item.read(job)
    except InvalidDataError as error:
        return error
    except MemoryError:
        pass  # leaving the handler frees what was built
    raise failure(
        "there is not enough memory to read it", Source(item.file), "split it, or allow more memory"
    )


def source_at(listing: Path | None, name: str, place: Source) -> str:
    """A profile or a staff list may come from anyone, so its files lie in its own folder."""
    hint = "move it there; one person's other files and addresses can also be given with --one-person"
    if listing is None:
        raise invalid("only a file in a folder can have `sources`", place, hint)
    path = listing.parent / system_name(name)
    if "://" in name or not is_inside(path, listing.parent):
        raise invalid(f'the source "{name}" is not under this file\'s own folder', place, hint)
    if not (is_file(path) or (is_folder(path) and is_site(path))):
        hint = "name the files in it" if is_folder(path) else "check its name, which starts from this file"
        raise invalid(f'the source "{name}" is not a file or a site', place, hint)
    return str(path.absolute() if str(path) == "-" else path)


def _merged(readings: list[Reading]) -> Reading:
    if len(readings) == 1:
        return readings[0]
    from scholarkg.profile.merge import merge_readings

    labs = [reading.profile for reading in readings if reading.profile.lab]
    for profile in (reading.profile for reading in readings if labs):
        if profile.person_name and key(profile.person_name) != key(labs[0].name or profile.person_name):
            message = f'is about a person, "{profile.name}", and cannot be read as one with a lab'
            hint = "give it as an input of its own, or add `lab: true` if it is the lab's profile"
            raise invalid(message, profile.source, hint)
    for reading in readings:
        salvage(reading)  # so that a faulty value never wins over a good one
    return merge_readings(readings)


def _name_owner(reading: Reading, job: Job, source: Source) -> None:
    profile, owner = reading.profile, job.owner
    hint = 'give the name with --owner "NAME"'
    if owner and profile.name and key(owner) != key(profile.name) and not job.listed:
        message = f'names its owner "{profile.name}", so "{owner}" is not used'
        reading.diagnostics.append(Diagnostic("note", message, source, "a correction can change the name"))
    profile.name = (profile.name or owner or "").strip() or None
    if profile.name or all(field.name == "works" for field, _ in stated(profile)):
        return
    if not profile.orcid:
        raise invalid("does not say whose facts these are", source, hint)
    profile.name = f"ORCID {profile.orcid}"
    message = f'has no public name, so its owner is called "{profile.name}"'
    reading.diagnostics.append(Diagnostic("warning", message, source, hint))
