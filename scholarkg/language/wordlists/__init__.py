"""The word lists. A list is all the files of one name, in the folder of each language and in `common`.

Each line is `label: phrase, phrase, ...`, and a label may repeat. The English file comes first: it sets the
order of the labels, and its comments say what they mean. `common` has what belongs to no language, such as
the names of places and products, and stray words of languages that have no folder.
"""

import os
from functools import cache
from pathlib import Path

from scholarkg.language.text import fold
from scholarkg.language.wordlists.finding import Finder, alternatives

FOLDER = Path(__file__).parent


@cache
def _folders(top: Path) -> list[tuple[Path, list[str]]]:
    folders = sorted(filter(Path.is_dir, top.iterdir()), key=lambda path: (path.name != "en", path))
    return [(folder, os.listdir(folder)) for folder in folders]  # noqa: PTH208 (names are quicker)


@cache
def groups(name: str) -> dict[str, tuple[str, ...]]:
    """The phrases under each label, in the order of the files."""
    paths = [folder / f"{name}.txt" for folder, files in _folders(FOLDER) if f"{name}.txt" in files]
    if not paths:
        raise LookupError(f"no word list is named {name}")
    found: dict[str, list[str]] = {}
    for line in (line for path in paths for line in path.read_text("utf-8").splitlines()):
        if line and not line.startswith("#"):
            label, _, phrases = line.partition(": ")
            found.setdefault(label, []).extend(phrases.split(", "))
    return {label: tuple(dict.fromkeys(phrases)) for label, phrases in found.items()}


@cache
def labels(name: str) -> dict[str, str]:
    """The first label of each folded phrase."""
    return {fold(phrase): label for label, phrases in reversed(groups(name).items()) for phrase in phrases}


@cache
def written(name: str, *wanted: str) -> frozenset[str]:
    """The phrases with their case and accents."""
    return frozenset(phrases_of(name, *wanted))


@cache
def folded(name: str, *wanted: str) -> frozenset[str]:
    return frozenset(map(fold, phrases_of(name, *wanted)))


def phrases_of(name: str, *wanted: str) -> list[str]:
    """The phrases under these labels, or under all."""
    return [phrase for label in wanted or groups(name) for phrase in groups(name)[label]]


def any_of(name: str, *wanted: str) -> str:
    return alternatives(phrases_of(name, *wanted))


@cache
def finder(name: str, *wanted: str) -> Finder:
    return Finder(phrases_of(name, *wanted))


def says(name: str, text: str, *wanted: str) -> bool:
    """Whether `text` holds a phrase with one of these labels."""
    return bool(finder(name, *wanted).search(text))
