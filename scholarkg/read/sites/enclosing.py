"""A page that is given on its own belongs to the person whose site it lies in."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePath

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, ScholarKGError
from scholarkg.language.name_fields import known_names_in
from scholarkg.language.names import compatible
from scholarkg.profile.reading import SURE, Reading
from scholarkg.read.documents.model import Document
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import settings_of, shared
from scholarkg.read.sites.owner import Owner, configured_owner, may_go_by, titled_owner
from scholarkg.read.sites.samples.fingerprints import is_sample_person
from scholarkg.read.sites.vocabulary import is_about_owner, kind_of


def read_within(
    root: Path, path: PurePath, document: Document, read: Callable[[str | None], Reading]
) -> tuple[Reading, list[str]]:
    """The page at `path` in the site, by `read` with or without a name, and the settings that were read."""
    owner = _owner_of(root)
    if not owner or not owner.source:
        return read(None), []
    files = [owner.source.file] * (Path(owner.source.file) != root / path)
    is_theirs = not files or _is_theirs(owner, path, document)
    try:
        alone = read(None)
    except InvalidDataError:
        if not is_theirs:
            raise
        alone = None
    name = (alone and alone.profile.name) or ""
    is_named = _may_be(owner, name)
    is_plain = (
        alone and alone.profile.confidence >= SURE and not (is_sample_person(name) or alone.profile.lab)
    )
    if alone and not is_named and (is_plain or not is_theirs):
        return alone, files
    # A reading that took another name, or none, credited the works to that.
    reading = alone if alone and is_plain and compatible(name, owner.name) else read(owner.name)
    profile = reading.profile
    profile.name = owner.name
    names = dict.fromkeys(profile.other_names + owner.other_names)
    profile.other_names = [one for one in names if one != owner.name]
    if not is_named:
        message = f'the owner, "{owner.name}", is taken from the site\'s settings'
        reading.diagnostics.append(Diagnostic("note", message, owner.source, "--owner overrides it"))
    return reading, files


def _owner_of(root: Path) -> Owner | None:
    """What is wrong with the rest of the site is no concern of this page."""
    with suppress(ScholarKGError, OSError):
        settings = settings_of(Folder(root))
        found = (configured_owner(settings), titled_owner(settings))
        return next((one for one in found if one and not is_sample_person(one.name)), None)
    return None


def _is_theirs(owner: Owner, path: PurePath, document: Document) -> bool:
    """By its place and title, it is a page that the site has about its owner, and not about a student."""
    title, name = document.metadata.get("title"), shared.name_of(path.as_posix())
    if (titled := known_names_in(title or "")) and not is_sample_person(titled[0]):
        return _may_be(owner, titled[0])
    folders = [folder for folder in path.parts[:-1] if not shared.is_top_level(f"{folder}/page")]
    if "others" in map(kind_of, (*folders, name)) or folders not in ([], [name]):
        return False
    is_front = shared.is_index(path.name) and not folders
    return is_front or is_about_owner(title, name, owner=owner.name)


def _may_be(owner: Owner, name: str) -> bool:
    return any(may_go_by(own, name) for own in (owner.name, *owner.other_names))
