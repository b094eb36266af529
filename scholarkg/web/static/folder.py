"""Writes files into a folder that may also hold the user's own, and touches only those that it wrote."""

import os
from collections.abc import Callable, Collection, Mapping
from hashlib import file_digest, sha256
from pathlib import Path
from tempfile import gettempdir

import msgspec
from filelock import FileLock

from scholarkg.base.diagnostics import Diagnostic, ScholarKGError, Source, failure
from scholarkg.base.files import DRAFTS, is_inside, read_bytes, write_atomic, write_failure

MANIFEST = ".scholarkg-site.json"
JOURNAL = ".scholarkg-site.journal"
VERSION = 1

Files = Mapping[str, Callable[[], bytes]]  # made one at a time, since a large site would not fit in memory

_MOST_NAMED = 5


class _Manifest(msgspec.Struct):
    version: int
    files: dict[str, str]  # the SHA-256 of each, as it was written


def write_folder(folder: Path, files: Files, optional: Collection[str] = ()) -> int:
    """Returns how many files it has. Those that are `optional` give way to the user's own."""
    try:
        with _lock(folder):
            recorded = [*_recorded(folder).items(), *_begun(folder)]
            ours = {name: digest for name, digest in recorded if _digest(folder, name) == digest}
            theirs = {name for name in optional if name not in ours and os.path.lexists(folder / name)}
            files = {name: make for name, make in files.items() if name not in theirs}
            _refuse_to_overwrite(folder, files, ours)
            folder.mkdir(parents=True, exist_ok=True)
            _update(folder, files, ours)
    except OSError as error:
        raise write_failure(str(error.filename or folder), error) from None
    return len(files)


def _lock(folder: Path) -> FileLock:
    """Runs take turns. The lock's file has to stay, so it is kept out of what gets published."""
    identity = os.fsencode(os.path.expanduser("~") + os.path.normcase(os.path.realpath(folder)))  # noqa: PTH111
    return FileLock(Path(gettempdir(), f"scholarkg-site-{sha256(identity).hexdigest()[:16]}.lock"))


def _update(folder: Path, files: Files, ours: dict[str, str]) -> None:
    """Each file is noted in the journal before it is written, so a run may be killed at any point."""
    was_killed = (folder / JOURNAL).exists()
    with (folder / JOURNAL).open("ab", buffering=0) as journal:
        for name, make in files.items():
            content = make()
            digest = sha256(content).hexdigest()
            if ours.get(name) != digest:
                journal.write(f"\n{digest} {name}".encode())
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                write_atomic(folder / name, content)
                ours[name] = digest
    places = {folder, *((folder / name).parent for name in ours)}
    for draft in (draft for place in places if was_killed for draft in place.glob(DRAFTS)):
        draft.unlink()
    for name in ours.keys() - files.keys():
        (folder / name).unlink()
        del ours[name]
    manifest = msgspec.json.encode(_Manifest(VERSION, ours), order="sorted")
    write_atomic(folder / MANIFEST, msgspec.json.format(manifest, indent=1) + b"\n")
    (folder / JOURNAL).unlink()


def _begun(folder: Path) -> list[tuple[str, str]]:
    """The names and digests that unfinished runs set out to write."""
    path = folder / JOURNAL
    if path.is_symlink():
        raise failure("is in the way: scholarkg did not write it", Source(str(path)), "remove it")
    lines = path.read_text("utf-8", "replace").split("\n") if path.exists() else []
    return [(name, digest) for digest, _, name in (line.partition(" ") for line in lines) if name]


def _refuse_to_overwrite(folder: Path, files: Files, ours: dict[str, str]) -> None:
    def is_in_the_way(name: str) -> bool:
        path = folder / name
        if path.is_symlink() or not is_inside(path, folder):
            return True
        return path.exists() and _digest(folder, name) != sha256(files[name]()).hexdigest()

    if theirs := [name for name in files if name not in ours and is_in_the_way(name)]:
        message = "is in the way: scholarkg did not write it, or it has been edited since"
        hint = "move it, or write the site to a folder of its own"
        raise ScholarKGError(
            Diagnostic("error", message, Source(str(folder / name)), hint) for name in theirs[:_MOST_NAMED]
        )


def _recorded(folder: Path) -> dict[str, str]:
    path = folder / MANIFEST
    if not (path.exists() or path.is_symlink()):
        return {}
    try:
        manifest = None if path.is_symlink() else msgspec.json.decode(read_bytes(path), type=_Manifest)
    except (msgspec.DecodeError, UnicodeError):
        manifest = None
    if manifest is None or manifest.version != VERSION:
        hint = "upgrade scholarkg, or write the site to an empty folder"
        raise failure("is not a list of files that this release can read", Source(str(path)), hint)
    return manifest.files


def _digest(folder: Path, name: str) -> str | None:
    """None for anything but a plain file under the folder, whatever the manifest says."""
    path = folder / name
    if not is_inside(path, folder) or path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()
