"""The word lists in this folder. Each line is `label: phrase, phrase, ...`, and a label may repeat."""

from functools import cache
from pathlib import Path

from scholarkg.language.text import fold
from scholarkg.language.wordlists.finding import Finder, alternatives

FOLDER = Path(__file__).parent


@cache
def groups(name: str) -> dict[str, tuple[str, ...]]:
    """The phrases under each label, in the order of the file."""
    found: dict[str, tuple[str, ...]] = {}
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            label, _, phrases = line.partition(": ")
            found[label] = (*found.get(label, ()), *phrases.split(", "))
    return found


@cache
def labels(name: str) -> dict[str, str]:
    """The first label of each folded phrase."""
    return {fold(phrase): label for label, phrases in reversed(groups(name).items()) for phrase in phrases}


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


def labels_of(name: str, phrase: str) -> set[str]:
    return {label for label in groups(name) if fold(phrase) in folded(name, label)}


def says(name: str, text: str, *wanted: str) -> bool:
    """Whether `text` holds a phrase with one of these labels."""
    return bool(finder(name, *wanted).search(text))
