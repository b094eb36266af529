"""scholarkg.toml, and what a command reads when it is given no INPUT."""

import re
from pathlib import Path
from typing import Any

from msgspec import Struct, ValidationError, convert
from msgspec.structs import asdict, replace

from scholarkg.base.diagnostics import Diagnostic, ScholarKGError, Source, failure
from scholarkg.base.files import is_inside, read_text, system_name
from scholarkg.profile.fields import fields_of
from scholarkg.profile.model import Organization
from scholarkg.profile.values import BadValueError, canonical
from scholarkg.read.inputs.job import Job

CONFIG = Path("scholarkg.toml")
DEFAULT_CORRECTIONS = Path("scholarkg.corrections.yaml")
DEFAULT_MARKS = Path("scholarkg.marks.yaml")
DEFAULT_ENRICHMENT = Path("scholarkg.enrichment.yaml")
DEFAULT_IDENTITIES = Path("scholarkg.identities.yaml")
VERSION = 1


class _Group(Struct, forbid_unknown_fields=True):
    name: str
    url: str | None = None
    ror: str | None = None


class _Settings(Struct):
    version: int = VERSION
    inputs: list[str] | str = []
    sources: list[str] | str = []
    lab: bool | None = None
    owner: str | None = None
    base: str | None = None
    include_contact: bool = False
    strict: bool = False
    corrections: str | None = None
    marks: str | None = None
    enrichment: str | None = None
    identities: str | None = None
    shapes: list[str] | str = []
    group: _Group | None = None


def configure(job: Job) -> Job:
    """Fill in what the command line left open."""
    job = _with_settings(job)
    if not job.inputs:
        from scholarkg.read.inputs.discovery import default_input

        found = default_input(Path())
        job = _noted(replace(job, inputs=(str(found),)), "no INPUT was named, so this is read", found)
    if job.marks is None and DEFAULT_MARKS.is_file():
        job = _noted(replace(job, marks=DEFAULT_MARKS), "applied", DEFAULT_MARKS)
    if job.corrections is None and DEFAULT_CORRECTIONS.is_file():
        job = _noted(replace(job, corrections=DEFAULT_CORRECTIONS), "applied", DEFAULT_CORRECTIONS)
    if job.enrichment is None and DEFAULT_ENRICHMENT.is_file():
        job = _noted(replace(job, enrichment=DEFAULT_ENRICHMENT), "applied", DEFAULT_ENRICHMENT)
    if job.identities is None and DEFAULT_IDENTITIES.is_file():
        job = _noted(replace(job, identities=DEFAULT_IDENTITIES), "applied", DEFAULT_IDENTITIES)
    return job


def corrections_path(job: Job) -> Path:
    """Where a configured job's corrections are, or will be once there are some."""
    return job.corrections or DEFAULT_CORRECTIONS


def marks_path(job: Job) -> Path:
    return job.marks or DEFAULT_MARKS


def enrichment_path(job: Job) -> Path:
    return job.enrichment or DEFAULT_ENRICHMENT


def identities_path() -> Path:
    return _with_settings(Job()).identities or DEFAULT_IDENTITIES


def _with_settings(job: Job) -> Job:
    if not CONFIG.is_file():
        return job
    text = read_text(CONFIG)
    settings = _read_settings(text)
    named = _listed(settings.inputs) + _listed(settings.sources)
    if settings.sources and job.mode != "group" and (whole := _whole_person(job, named)):
        job = replace(job, inputs=whole)
    elif job.inputs and named and not all(_is_among(name, named) for name in job.inputs):
        # One person's name, base and corrections must not reach another's page.
        if replace(settings, inputs=[], sources=[]) == _Settings():
            return job
        return _noted(job, "not used, because it is about other inputs", CONFIG)
    return replace(
        job,
        inputs=job.inputs or named,
        mode=job.mode or ("one-person" if settings.sources else None),
        group=job.group or (_organization(settings.group, text) if settings.group else None),
        lab=settings.lab if job.lab is None else job.lab,
        owner=job.owner or settings.owner,
        base=job.base or settings.base,
        include_contact=job.include_contact or settings.include_contact,
        strict=job.strict or settings.strict,
        corrections=job.corrections or _path(settings.corrections),
        marks=job.marks or _path(settings.marks),
        enrichment=job.enrichment or _path(settings.enrichment),
        identities=job.identities or _path(settings.identities),
        shapes=job.shapes or tuple(map(Path, _listed(settings.shapes))),
    )


def _whole_person(job: Job, sources: tuple[str, ...]) -> tuple[str, ...]:
    """All the sources, if INPUT stands for them: this folder's site does, and for `embed` any of them."""
    from scholarkg.read.sites import is_site

    def is_wanted(name: str) -> bool:
        is_this_site = _is_same(name, ".") and is_site(Path())
        return is_this_site or (job.whole_person and _is_among(name, sources))

    if not job.inputs or not all(map(is_wanted, job.inputs)):
        return ()
    return (*sources, *(name for name in job.inputs if not any(_is_same(name, one) for one in sources)))


def _is_same(name: str, other: str) -> bool:
    return _is_among(name, (other,)) and _is_among(other, (name,))


def _read_settings(text: str) -> _Settings:
    import tomllib

    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        source = Source(str(CONFIG), int(line[1]) if line else None)
        raise failure(
            f"is not valid TOML: {error}", source, 'write each setting as `key = "value"`'
        ) from None
    errors = [
        Diagnostic("error", problem[0], _source_of(key, text), problem[1])
        for key in data
        if (problem := _problem(key, data))
    ]
    if errors:
        raise ScholarKGError(errors)
    return convert(data, _Settings)


def _problem(key: str, data: dict[str, Any]) -> tuple[str, str] | None:
    if key not in _Settings.__struct_fields__:
        from scholarkg.profile.load import suggest

        return f"unknown setting `{key}`", suggest(key, _Settings.__struct_fields__)
    try:
        convert({key: data[key]}, _Settings)
    except ValidationError as error:
        hint = (
            "other settings go above [group]"
            if key == "group"
            else 'text goes in "quotes", true and false do not'
        )
        return f"`{key}` is not right: {str(error).split(' - at ')[0]}", hint
    if key == "version" and data[key] != VERSION:
        return f"version {data[key]} is not known to this release", f"write `version = {VERSION}`, or upgrade"
    if key == "sources" and "inputs" in data:
        return "both `inputs` and `sources` are set", "keep `sources` for one person, or `inputs` for several"
    return None


def _organization(group: _Group, text: str) -> Organization:
    organization = Organization(name="", source=_source_of("group", text))
    for key, value in asdict(group).items():
        try:
            setattr(organization, key, canonical(fields_of(Organization)[key], value or "") or None)
        except BadValueError as error:
            raise failure(
                f'the {key} "{value}" {error.complaint}', _source_of(key, text), error.hint
            ) from None
    if not organization.name:
        raise failure(
            "the group has no name", organization.source, 'write `name = "Storage Lab"` under [group]'
        )
    return organization


def _source_of(key: str, text: str) -> Source:
    match = re.search(rf"^[ \t\[]*{re.escape(key)}\b", text, re.MULTILINE)
    return Source(str(CONFIG), text.count("\n", 0, match.start()) + 1 if match else None)


def _is_among(name: str, named: tuple[str, ...]) -> bool:
    return name in named or (name != "-" and any(is_inside(Path(name), Path(other)) for other in named))


def _noted(job: Job, message: str, path: Path) -> Job:
    return replace(job, notes=(*job.notes, Diagnostic("note", message, Source(str(path)))))


def _listed(value: list[str] | str) -> tuple[str, ...]:
    return tuple(map(_name, [value] if isinstance(value, str) else value))


def _name(written: str) -> str:
    if "\0" in written:
        raise failure("a file's name holds a NUL character", Source(str(CONFIG)), "remove the \\u0000")
    return written if "://" in written else system_name(written)


def _path(name: str | None) -> Path | None:
    return Path(_name(name)) if name else None
