"""Whether a folder is one person's site or a group, and which inputs it holds."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from scholarkg.base.diagnostics import Diagnostic, Source, failure, invalid
from scholarkg.base.files import is_inside
from scholarkg.read.inputs.job import Mode
from scholarkg.read.inputs.latex_parts import without_latex_parts

ONE_SITE = "read as one person's site"

_INDEX = ("index.html", "index.htm")
_ABOUT_THE_FOLDER = frozenset({"readme", "license", "licence", "changelog", "contributing"})
_DEPTH = 8


def expand_folder(
    folder: Path, is_site: Callable[[Path], bool], suffixes: Collection[str], mode: Mode | None
) -> tuple[list[Path], Diagnostic]:
    """The inputs that a folder stands for, and a note that says how it was taken."""
    source = Source(str(folder))
    if mode != "group" and is_site(folder):
        hint = None if mode else "if it holds one input for each person, give --group"
        return [folder], Diagnostic("note", ONE_SITE, source, hint)
    inputs: list[Path] = []
    skipped: list[str] = []
    found = dict(_walk(folder, folder, is_site, suffixes))
    usable = set(without_latex_parts([path for path in found if found[path]]))
    for path in found:
        # The index of a group's folder lists its people, and is nobody's page.
        if path in usable and path not in (folder / name for name in _INDEX):
            inputs.append(path)
        else:
            skipped.append(path.relative_to(folder).as_posix())
    if not inputs:
        raise invalid("holds no page, CV or profile", source, "name a folder that does, or a file")
    count = f"{len(inputs):,} input{'s' * (len(inputs) > 1)}"
    message = f"read as {count} about one person" if mode == "one-person" else f"read as a group of {count}"
    if skipped:
        more = f" and {len(skipped) - 5:,} more" if len(skipped) > 5 else ""
        message += f"; skipped {', '.join(skipped[:5])}{more}"
    hint = None if mode else "if they all describe one person, give --one-person"
    return inputs, Diagnostic("note", message, source, hint)


def _walk(
    folder: Path, top: Path, is_site: Callable[[Path], bool], suffixes: Collection[str]
) -> Iterator[tuple[Path, bool]]:
    """Each file or site, and whether it is an input."""
    for entry in _entries(folder):
        if entry.name.startswith((".", "~$", "scholarkg.")):
            continue
        if entry.is_symlink() and (entry.is_dir() or not is_inside(entry, top)):
            yield entry, False
        elif not entry.is_dir():
            known = entry.suffix.lower() in suffixes and entry.stem.lower() not in _ABOUT_THE_FOLDER
            yield entry, known and entry.is_file()
        elif entry.name.endswith("_files") or len(entry.parts) - len(top.parts) > _DEPTH:
            yield entry, False  # a browser saves a page's images and frames in NAME_files
        elif is_site(entry):
            yield entry, True
        else:
            yield from _walk(entry, top, is_site, suffixes)


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir(), key=lambda path: path.name)  # paths ignore case on Windows
    except OSError as error:
        message = f"cannot be listed: {(error.strerror or str(error)).lower()}"
        raise failure(message, Source(str(folder)), "check the folder's permissions") from None
