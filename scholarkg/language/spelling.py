"""Keys under which the spellings of a venue meet, and the lists of known venues and organisations."""

import re
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path

from scholarkg.language import wordlists
from scholarkg.language.periods import YEAR
from scholarkg.language.text import words

DATA = Path(__file__).parent / "data"

_BLOCK = 2048  # bytes
_BRACKETED = re.compile(r"\s\(([^\s()]{2,12})\)$")
_EDITION = re.compile(rf"\d+(?:st|nd|rd|th)|{YEAR}")

Words = tuple[str, ...]


def split_acronym(name: str) -> list[str]:
    """ "Long Name (LN)" is two spellings; "Long Name (Shenzhen)" is one."""
    match = _BRACKETED.search(name)
    if match and sum(map(str.isupper, match[1])) > 1 and abbreviates(match[1], name[: match.start()]):
        return [name[: match.start()], match[1]]
    return [name]


def significant_words(name: str) -> Words:
    """With abbreviations written out, and without stop words."""
    full, stop_words = wordlists.labels("abbreviations"), wordlists.folded("organizations", "stop-words")
    every = [full.get(word, word) for word in words(name)]
    # A last word stays: it is the "Y" of "Series Y" or the "LA" of "Cal State LA".
    return (*(word for word in every[:-1] if word not in stop_words), *every[-1:]) or (name,)


@lru_cache(maxsize=1 << 16)
def venue_words(name: str) -> Words:
    """Without the edition, and without "Proceedings of the ACM" before the name of a meeting."""
    every = significant_words(name)
    found = tuple(w for w in every if not _is_edition(w) and w not in wordlists.folded("venues", "fillers"))
    if wordlists.folded("venues", "meetings").isdisjoint(found):
        return every
    start = next(i for i, word in enumerate(found) if word not in wordlists.folded("venues", "societies"))
    return found[start:] if len(found) - start > 2 else found


def without_edition(name: str) -> str:
    """The name of a series from that of one meeting: what follows "Proceedings of the 40th", less a year."""
    parts = name.split()
    marks = [i for i, part in enumerate(parts) if any(map(_is_edition, words(part)))]
    if not marks or venue_words(name) == significant_words(name):
        return name
    first = marks[0] + 1 if len(venue_words(" ".join(parts[marks[0] :]))) == len(venue_words(name)) else 0
    return " ".join(part for i, part in enumerate(parts) if i >= first and i not in marks) or name


@lru_cache(maxsize=1 << 16)
def listed(table: str, key: str) -> str | None:
    """What a table of known names gives for a key. Tables are sorted, so that none need be parsed."""
    return _rest_of_row(table, f"{key}\t")


@lru_cache(maxsize=1 << 16)
def is_listed_prefix(table: str, start: str) -> bool:
    return _rest_of_row(table, start) is not None


def _rest_of_row(table: str, start: str) -> str | None:
    """Of the first that starts so."""
    data, offsets, firsts = _blocks(table)
    wanted = f"\n{start}".encode()
    block = bisect_left(firsts, wanted)
    at = data.find(wanted, offsets[max(block - 1, 0)], offsets[block] + len(wanted))
    return (
        None if at < 0 else data[at + len(wanted) : data.index(b"\n", at + len(wanted))].decode().rstrip("\r")
    )


@cache
def _blocks(table: str) -> tuple[bytes, list[int], list[bytes]]:
    """The table, the newlines before its blocks, and their first rows. Splitting all rows takes longer."""
    data = b"\n" + (DATA / f"{table}.tsv").read_bytes().rstrip(b"\n") + b"\n"
    offsets = [data.rindex(b"\n", 0, end) for end in range(1, len(data), _BLOCK)]
    return data, [*offsets, len(data)], [data[at : data.index(b"\n", at + 1)] for at in offsets]


def _is_edition(word: str) -> bool:
    return word in wordlists.folded("venues", "ordinals") or bool(_EDITION.fullmatch(word))


def abbreviates(short: str, long: str) -> bool:
    letters = iter("".join(words(long)))
    return all(letter in letters for letter in "".join(words(short)))
