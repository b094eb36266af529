"""Precision and recall of offline ROR matching.

    python benchmarks/ror_matching.py DATA [--half tune|test] [--details]

DATA holds `ror-organizations/organizations.tsv` and `ror-affiliation-tests/*.csv`. The pairs are split
by a hash of their text, so a repeated text falls in one half. Tune on one half only.
`s2aff-affiliations/*.csv` is measured too, and has its own split.
"""

import argparse
import ast
import csv
import hashlib
import json
import tempfile
import zipfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scholarkg.refine.enrich.ror.matching import Registry
from scholarkg.refine.enrich.ror.records import Entry, read_dump

PREFIX = "https://ror.org/"


def half_of(affiliation: str) -> str:
    return "tune" if hashlib.sha256(affiliation.strip().casefold().encode()).digest()[0] % 2 else "test"


def as_record(row: dict[str, str]) -> dict[str, Any]:
    listed = {column: [value for value in text.split("|") if value] for column, text in row.items()}
    kinds = {"name": "ror_display", "aliases": "alias", "acronyms": "acronym"}
    return {
        "id": PREFIX + row["id"],
        "names": [
            {"value": name, "types": [kind]} for column, kind in kinds.items() for name in listed[column]
        ],
        "locations": [{"geonames_details": {"name": row["city"], "country_code": row["country"]}}],
        "relationships": [{"type": "parent", "id": PREFIX + parent} for parent in listed["parents"]],
        "status": row["status"],
    }


def load_entries(table: Path) -> list[Entry]:
    """By way of a dump in the published format, so that the product's own reader is measured too."""
    with table.open(encoding="utf-8") as stream, tempfile.TemporaryDirectory() as folder:
        records = [as_record(row) for row in csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)]
        dump = Path(folder, "ror-data.zip")
        with zipfile.ZipFile(dump, "w") as archive:
            archive.writestr("ror-data.json", json.dumps(records))
        return read_dump(dump)


def pairs(folder: Path, half: str) -> Iterator[tuple[str, str, set[str]]]:
    """A few texts name several organisations, and any of those is a right answer."""
    for path in sorted(folder.glob("*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as stream:
            rows = [row for row in csv.DictReader(stream) if half_of(row["affiliation"]) == half]
        yield from (("ROR", row["affiliation"], set(row["ror_id"].replace(";", " ").split())) for row in rows)


def s2aff_pairs(folder: Path, half: str) -> Iterator[tuple[str, str, set[str]]]:
    with (folder / "gold_affiliation_annotations.csv").open(encoding="utf-8", newline="") as stream:
        for row in csv.DictReader(stream):
            labels = set(ast.literal_eval(row["labels"]))
            # A name stands for an organisation that ROR did not list then, and may now.
            if (row["split"] == "test") == (half == "test") and all(one.startswith(PREFIX) for one in labels):
                yield "S2AFF", row["original_affiliation"], labels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=["tune", "test"], default="tune")
    parser.add_argument("--details", action="store_true", help="list each wrong answer and each miss")
    options = parser.parse_args()
    entries = load_entries(options.data / "ror-organizations" / "organizations.tsv")
    names, registry = {entry.id: entry.name for entry in entries}, Registry(entries)
    tallies: dict[str, Counter[str]] = {}
    for source, affiliation, truth in (
        *pairs(options.data / "ror-affiliation-tests", options.half),
        *s2aff_pairs(options.data / "s2aff-affiliations", options.half),
    ):
        match = registry.match(affiliation)
        answer = match.entry.id if match else None
        known = not truth.isdisjoint(names)
        for name, given in (("applied", answer if match and match.sure else None), ("with offers", answer)):
            tally = tallies.setdefault(f"{source}, {name}", Counter())
            tally.update(pairs=1, answers=bool(given), known=known, right=given in truth)
        if options.details and answer not in truth and (answer or known):
            print(
                "MISSED" if not match else "WRONG" if match.sure else "WRONGLY OFFERED",
                source,
                affiliation,
                names.get(answer or ""),
                *(names.get(one, one) for one in sorted(truth)),
                sep=" | ",
            )
    for name, tally in sorted(tallies.items()):
        precision, recall = tally["right"] / tally["answers"], tally["right"] / tally["known"]
        counts = ", ".join(f"{count:d} {what}" for what, count in tally.items())
        print(f"{name}: precision {precision:.3f}, recall {recall:.3f} ({counts})")


if __name__ == "__main__":
    main()
