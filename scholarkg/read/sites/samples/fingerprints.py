"""Recognises sample text by the fingerprints in samples.toml."""

import re
from functools import cache

from scholarkg.language.names import compatible
from scholarkg.language.text import words
from scholarkg.read.sites.samples import digests
from scholarkg.read.sites.vocabulary import table

Fingerprint = tuple[str, ...]

_NUMBER = re.compile(r"(?<= )\d+(?= )")
_ANY_NUMBER = "0n"
_TAG = re.compile(r"<[^<>]*+>")
_EXAMPLE_ACCOUNT = re.compile(
    r"(?:\.com|/in|/profile)/(?:example|(?:your[-_]?)?(?:username|profile))/?$", re.I
)


def normal(text: str) -> str:
    """Its words, each between spaces."""
    return f" {' '.join(words(text))} "


def _forms(text: str) -> str:
    """The words, and after them the same with every number alike."""
    written = normal(text)
    return f"{written}|{_NUMBER.sub(_ANY_NUMBER, written)}"


def _part(text: str) -> str:
    return normal(text.replace("{n}", _ANY_NUMBER))


@cache
def _fingerprints(name: str) -> list[Fingerprint]:
    return [tuple(map(_part, line.split(" + "))) for line in table("samples")[name]]


@cache
def _wholes(name: str) -> frozenset[str]:
    return frozenset(map(_part, table("samples")[name]))


def _find(fingerprints: list[Fingerprint], text: str) -> Fingerprint | None:
    forms = _forms(text)
    return next((one for one in fingerprints if one[0] in forms and all(p in forms for p in one)), None)


def has_part(fingerprint: Fingerprint, text: str) -> bool:
    forms = _forms(text)
    return any(part in forms for part in fingerprint)


def is_sample_person(name: str) -> bool:
    return normal(name).removeprefix(" dr") in _wholes("people")


def is_placeholder(text: str) -> bool:
    """Whether the whole of a value is a sample."""
    if len(text) > 200:
        return False
    forms = _forms(_TAG.sub(" ", text)).split("|")
    return not _wholes("values").isdisjoint(forms) or bool(_EXAMPLE_ACCOUNT.search(text))


def is_sample_title(text: str) -> bool:
    return is_placeholder(text) or not _wholes("titles").isdisjoint(_forms(text[:200]).split("|"))


def has_sample_date(date: str, traces: str) -> bool:
    return any(normal(date) == day and trace in normal(traces) for day, trace in _fingerprints("dates"))


def sample_members(names: list[str]) -> set[str]:
    """Those of a list's items that are there because the template's list had them."""
    present = f"|{'|'.join(map(normal, names))}|"
    groups = (g for g in _groups() if (g == present if g.count("|") == 3 else g in present))
    members = {member for group in groups for member in group.split("|")}
    return {name for name in names if normal(name) in members} if members else set()


@cache
def _groups() -> list[str]:
    return [f"|{'|'.join(map(normal, group))}|" for group in table("samples")["groups"]]


class Samples:
    """The fingerprints that hold for one site, and the files in which some matched."""

    def __init__(self, owner: str | None = None) -> None:
        self.owner = owner
        self.digests = digests.known()
        self.found: dict[str, int] = {}

    def count(self, file: str, pieces: int = 1) -> None:
        if pieces:
            self.found[file] = self.found.get(file, 0) + pieces

    def entry(self, text: str) -> Fingerprint | None:
        """The fingerprint by which `text` is a sample entry."""
        return _find(_entries(self.owner), text)

    def taints(self, text: str) -> bool:
        """Whether a value, line or sentence has to go."""
        is_copied = not self.digests.isdisjoint(digests.of_text(text))
        return is_copied or is_placeholder(text) or bool(_find(_entries_and_fillers(self.owner), text))


@cache
def _entries(owner: str | None) -> list[Fingerprint]:
    borrowed = table("samples")["borrowed"].items()
    others = [title for title, names in borrowed if not any(compatible(owner or "?", n) for n in names)]
    return [*_fingerprints("entries"), *((normal(title),) for title in others)]


@cache
def _entries_and_fillers(owner: str | None) -> list[Fingerprint]:
    return [*_entries(owner), *_fingerprints("fillers")]
