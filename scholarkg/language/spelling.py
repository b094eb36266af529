"""Keys under which the spellings of an organisation or a venue meet, and the lists of known ones."""

import re
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path

from scholarkg.language import wordlists
from scholarkg.language.periods import YEAR
from scholarkg.language.text import words

DATA = Path(__file__).parent / "data"

_BRACKETED = re.compile(r"\s\(([^\s()]{2,12})\)$")
_EDITION = re.compile(rf"\d+(?:st|nd|rd|th)|{YEAR}")
_BRANDS = sorted(
    (
        (tuple(name.split()), company)
        for company, names in wordlists.groups("brands").items()
        for name in (company, *names)
    ),
    key=lambda b: -len(b[0]),
)

Words = tuple[str, ...]


def split_acronym(name: str) -> list[str]:
    """ "Long Name (LN)" is two spellings; "Long Name (Shenzhen)" is one."""
    match = _BRACKETED.search(name)
    if match and sum(map(str.isupper, match[1])) > 1 and _abbreviates(match[1], name[: match.start()]):
        return [name[: match.start()], match[1]]
    return [name]


@lru_cache(maxsize=1 << 16)
def organization_words(name: str) -> Words:
    found = _significant(name)
    while len(found) > 1 and found[-1] in wordlists.folded("organizations", "legal-forms"):
        found = found[:-1]
    for brand, company in _BRANDS:
        if found[: len(brand)] == brand and len(found) > len(brand):
            whole = any(found == other for other, _ in _BRANDS)
            return found if whole else (company, *found[len(brand) :])
    return found


@lru_cache(maxsize=1 << 16)
def venue_words(name: str) -> Words:
    """Without the edition, and without "Proceedings of the ACM" before the name of a meeting."""
    every = _significant(name)
    found = tuple(w for w in every if not _is_edition(w) and w not in wordlists.folded("venues", "fillers"))
    if wordlists.folded("venues", "meetings").isdisjoint(found):
        return every
    start = next(i for i, word in enumerate(found) if word not in wordlists.folded("venues", "societies"))
    return found[start:] if len(found) - start > 2 else found


def without_edition(name: str) -> str:
    """The name of a series from that of one meeting: what follows "Proceedings of the 40th", less a year."""
    parts = name.split()
    marks = [i for i, part in enumerate(parts) if any(map(_is_edition, words(part)))]
    if not marks or venue_words(name) == _significant(name):
        return name
    first = marks[0] + 1 if len(venue_words(" ".join(parts[marks[0] :]))) == len(venue_words(name)) else 0
    return " ".join(part for i, part in enumerate(parts) if i >= first and i not in marks) or name


def company_of(name: str) -> str | None:
    found = _significant(name)
    return next((company for brand, company in _BRANDS if found == brand), None)


@lru_cache(maxsize=1 << 16)
def is_generic(name: str) -> bool:
    """Whether any university might have a unit of this name."""
    found = set(organization_words(name))
    if name.endswith(tuple(wordlists.folded("organizations", "unspaced-units"))):
        named = any(word in name for word in wordlists.folded("organizations", "unspaced-institutions"))
        return not named and not listed_organization(name)
    if found & wordlists.folded("organizations", "departments"):
        return not found & wordlists.folded("organizations", "institutions")
    return bool(found & wordlists.folded("organizations", "units")) and found <= wordlists.folded(
        "organizations", "units"
    ) | wordlists.folded("organizations", "subjects")


def listed_organization(name: str) -> str | None:
    return listed("organizations", "".join(organization_words(name)))


@lru_cache(maxsize=1 << 16)
def listed(table: str, key: str) -> str | None:
    """What a table of known names gives for a key. Tables are sorted, so that none need be parsed."""
    rows = _rows(table)
    prefix = f"{key}\t".encode()
    at = bisect_left(rows, prefix)
    return rows[at][len(prefix) :].decode() if at < len(rows) and rows[at].startswith(prefix) else None


@cache
def _rows(table: str) -> list[bytes]:
    return (DATA / f"{table}.tsv").read_bytes().splitlines()


def _significant(name: str) -> Words:
    every = [wordlists.labels("abbreviations").get(word, word) for word in words(name)]
    # A last word stays: it is the "Y" of "Series Y" or the "LA" of "Cal State LA".
    kept = [
        word for word in every[:-1] if word not in wordlists.folded("organizations", "stop-words")
    ] + every[-1:]
    return tuple(kept) or (name,)


def _is_edition(word: str) -> bool:
    return word in wordlists.folded("venues", "ordinals") or bool(_EDITION.fullmatch(word))


def _abbreviates(short: str, long: str) -> bool:
    letters = iter("".join(words(long)))
    return all(letter in letters for letter in "".join(words(short)))
