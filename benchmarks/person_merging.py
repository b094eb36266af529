"""Pairwise precision and recall of person merging: python -m benchmarks.person_merging [MENTIONS.tsv]

Without a file, an invented group of 400 is measured.

MENTIONS.tsv is the Qian set of S2AND (Subramanian, King, Downey and Feldman, 2021; ODC-BY), one author
mention a row, with the columns person_id, name and affiliations.
"""

import csv
import html
import sys
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from math import comb
from pathlib import Path

from benchmarks.people import Group
from scholarkg.identity import resolve
from scholarkg.language import text
from scholarkg.profile.model import Organization, Person, Position, Profile

Row = dict[str, str]
EMPTY_WORDS = {"and", "at", "for", "of", "the", "university", "institute", "technology", "science"}


def name_of(row: Row) -> str:
    return html.unescape(row["name"])


def by_scholarkg(rows: Sequence[Row]) -> list[Hashable]:
    """Each mention is an advisor on a page of its own, known only by name and affiliation."""
    people = [Person(name=name_of(row)) for row in rows]
    profiles = [
        Profile(
            positions=[Position(organization=Organization(name=place) if place else None, advisors=[person])]
        )
        for place, person in zip((row["affiliations"] for row in rows), people, strict=True)
    ]
    identities = resolve(profiles)
    return [identities.person(person) for person in people]


def by_exact_match(rows: Sequence[Row]) -> list[Hashable]:
    return [(name_of(row), row["affiliations"] or number) for number, row in enumerate(rows)]


def by_best_reading(rows: Sequence[Row]) -> list[Hashable]:
    """A bound on what affiliations can show: it knows the answer, and needs one word in common."""
    words = [
        set(text.words(row["affiliations"])) - EMPTY_WORDS or {row["affiliations"]} - {""} for row in rows
    ]
    groups: dict[str, list[tuple[set[str], list[int]]]] = defaultdict(list)
    for number, row in enumerate(rows):
        own = groups[row["person_id"]]
        touched = [group for group in own if group[0] & words[number]]
        own[:] = [group for group in own if group not in touched]
        own.append(
            (words[number].union(*(w for w, _ in touched)), [number, *(n for _, ns in touched for n in ns)])
        )
    label = {number: numbers[0] for own in groups.values() for _, numbers in own for number in numbers}
    return [label[number] for number in range(len(rows))]


def by_majority(rows: Sequence[Row], found: Sequence[Hashable]) -> list[Hashable]:
    """What scholarkg declines to do: give a mention without evidence to the main bearer of its name."""
    bearers: dict[str, Counter[Hashable]] = defaultdict(Counter)
    for row, person in zip(rows, found, strict=True):
        if row["affiliations"]:
            bearers[name_of(row)][person] += 1
    main = {
        name: p for name, counts in bearers.items() for p, n in counts.items() if n >= 0.9 * counts.total()
    }
    return [
        p if row["affiliations"] else main.get(name_of(row), p) for row, p in zip(rows, found, strict=True)
    ]


def pairwise_scores(truth: Sequence[Hashable], found: Sequence[Hashable]) -> tuple[float, float]:
    def pairs(labels: Sequence[Hashable]) -> int:
        return sum(comb(size, 2) for size in Counter(labels).values())

    right = pairs(list(zip(truth, found, strict=True)))
    return right / pairs(found), right / pairs(truth)


def on_labelled_mentions(path: Path) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    truth = [row["person_id"] for row in rows]
    print(f"{len(rows):,} mentions of {len(set(truth)):,} people")
    ours = by_scholarkg(rows)
    for label, found in (
        ("name alone", [name_of(row) for row in rows]),
        ("exact name and affiliation", by_exact_match(rows)),
        ("scholarkg", ours),
        ("bound for affiliations", by_best_reading(rows)),
        ("scholarkg, then by majority", by_majority(rows, ours)),
    ):
        precision, recall = pairwise_scores(truth, found)
        print(f"{label:28} precision {precision:.3f}  recall {recall:.3f}")


def on_invented_group() -> None:
    group = Group(400)
    identities = resolve(group.profiles)
    truth = [human for _, human in group.truth]
    precision, recall = pairwise_scores(truth, [identities.person(mention) for mention, _ in group.truth])
    print(f"{len(truth):,} mentions of {len(set(truth)):,} people")
    print(f"precision {precision:.3f}  recall {recall:.3f}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        on_labelled_mentions(Path(sys.argv[1]))
    else:
        on_invented_group()
