"""Derive the tables of known organisation and venue names: python training/build_aliases.py PUBLIC_DATA

scholarkg/language/data/SOURCES.md says what the folder must hold.
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from scholarkg.language import wordlists
from scholarkg.language.organizations import organization_words
from scholarkg.language.spelling import DATA, venue_words

# A shorter acronym is nearly always shared with some body that the registry lacks.
SHORTEST_ACRONYM = 4


def rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)


def organizations(public: Path) -> dict[str, str]:
    """Each name that only one body has, for the universities that have several, to its ROR id."""

    def key(name: str) -> str:
        return "".join(organization_words(name))

    bearers: dict[str, set[str]] = defaultdict(set)
    names: dict[str, set[str]] = {}
    for row in rows(public / "ror-organizations/organizations.tsv"):
        long = {key(name) for name in (row["name"], *row["aliases"].split("|")) if name}
        short = {key(name) for name in row["acronyms"].split("|") if len(name) >= SHORTEST_ACRONYM}
        if row["status"] == "active":
            for name in long | short:
                bearers[name].add(row["id"])
            if "education" in row["types"]:
                names[row["id"]] = long | short
    unique = {ror: [name for name in keys if len(bearers[name]) == 1] for ror, keys in names.items()}
    table = {name: ror for ror, keys in unique.items() if len(keys) > 1 for name in keys}
    for name, short_names in wordlists.groups("short-names").items():
        for short_name in short_names:
            table[key(short_name)] = table.setdefault(key(name), short_name)
    return table


def venues(public: Path) -> dict[str, str]:
    """Each name that only one venue has, to that venue's usual name."""

    def key(name: str) -> str:
        return "".join(venue_words(name))

    renamed = {old: new for new, olds in wordlists.groups("renamed-venues").items() for old in olds}
    streams: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for path in ("ccfddl-conferences/conferences.tsv", "ccfrank-venues/venues.tsv"):
        for row in rows(public / path):
            acronym = renamed.get(row["acronym"], row["acronym"])
            if acronym:
                streams[key(acronym)].append((acronym, row["name"]))
    meanings: dict[str, set[str]] = defaultdict(set)
    for short, entries in streams.items():
        wordings = [set(venue_words(name)) for _, name in entries]
        if all(2 * len(w & wordings[0]) > min(len(w), len(wordings[0])) for w in wordings):
            for name in (short, *(key(name) for _, name in entries)):
                meanings[name].add(entries[0][0])
    table = {name: usual.pop() for name, usual in meanings.items() if len(usual) == 1}
    table |= {key(old): new for old, new in renamed.items()}

    journals: dict[str, dict[str, str]] = defaultdict(dict)
    for source in sorted(public.glob("jabref-journals/*.csv")):
        with source.open(encoding="utf-8", newline="") as file:
            for name, abbreviation, *_ in filter(lambda row: len(row) > 1, csv.reader(file)):
                if key(name) != key(abbreviation) and len(venue_words(abbreviation)) > 1:
                    journals[key(abbreviation)].setdefault(key(name), name)
    titles = {full for fulls in journals.values() for full in fulls}
    for number, (short, fulls) in enumerate(sorted(journals.items())):
        if len(fulls) == 1 and short not in titles:
            table.setdefault(short, table.setdefault(next(iter(fulls)), str(number)))
    return table


def venue_types(public: Path, known: dict[str, str]) -> dict[str, str]:
    """Whether a name is a conference's or a journal's. A number in `known` already says "journal"."""
    kinds: dict[str, set[str]] = defaultdict(set)
    for path in ("ccfddl-conferences/conferences.tsv", "ccfrank-venues/venues.tsv"):
        for row in rows(public / path):
            kind = "journal" if "ccfrank" in path and row["dblp"].startswith("journals/") else "conference"
            for name in filter(None, (row["acronym"], row["name"])):
                kinds["".join(venue_words(name))].add(kind)
    for source in sorted(public.glob("jabref-journals/*.csv")):
        with source.open(encoding="utf-8", newline="") as file:
            for name in (name for row in csv.reader(file) for name in row[:2]):
                if not known.get(key := "".join(venue_words(name)), "").isdigit():
                    kinds.setdefault(key, {"journal"})
    return {key: min(found) if len(found) == 1 else "either" for key, found in kinds.items()}


def write(name: str, table: dict[str, str]) -> None:
    lines = sorted(f"{key}\t{value}\n".encode() for key, value in table.items() if key)
    (DATA / f"{name}.tsv").write_bytes(b"".join(lines))
    print(f"{name}: {len(lines)} names")


if __name__ == "__main__":
    write("organizations", organizations(Path(sys.argv[1])))
    write("venues", known := venues(Path(sys.argv[1])))
    write("venue-types", venue_types(Path(sys.argv[1]), known))
