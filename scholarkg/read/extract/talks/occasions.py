"""The several occasions that one entry of a list of talks may name."""

from collections.abc import Iterator
from itertools import pairwise

from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.talks.fields import outside_brackets
from scholarkg.read.extract.talks.run_ons import RUN, count_hosts, has_semicolons, split_run

_SHARE = 0.25  # of a list's entries
_MOST_FIELDS = 80  # of one entry that is no run-on line


def split_occasions(entries: list[Entry]) -> Iterator[Entry]:
    """Where several lines of a list run hosts together, a line with only two does so too."""
    counts = [count_hosts(entry) for entry in entries]
    runs_on = sum(count >= RUN for count in counts) > _SHARE * len(entries)
    for entry, hosts in zip(entries, counts, strict=True):
        is_run = hosts > 1 and (runs_on or hosts > RUN or any(map(has_semicolons, entry.lines)))
        for part in split_run(entry) if is_run else [entry]:
            yield from _repeats(part)


def _repeats(entry: Entry) -> list[Entry]:
    """One talk at several events, or at one event in several years."""
    fields = entry.fields[:_MOST_FIELDS]
    year = entry.year or entry.first("date")
    occasions = [Entry(entry.lines, fields[:1], year)]
    for before, field in pairwise(fields):
        last = occasions[-1]
        if _is_another_year(before, field):
            occasions.append(Entry(entry.lines, last.all("event", "org"), year))
        elif _is_another_host(before, field, last, fields):
            occasions.append(Entry(entry.lines, [], year))
        occasions[-1].fields.append(field)
    title = entry.all("title")[:1]
    for occasion in occasions:
        occasion.fields[:0] = title
    return occasions


def _between(before: Field, field: Field) -> str:
    return field.line.text[before.end : field.start] if field.line is before.line else "\n"


def _is_another_year(before: Field, field: Field) -> bool:
    are_years = all(one.label == "date" and len(one.text) == 4 for one in (before, field))
    return are_years and before.text != field.text and _between(before, field).strip(" ,") in ("", "&", "and")


def _is_another_host(before: Field, field: Field, last: Entry, fields: list[Field]) -> bool:
    """It is one if it is the next bullet, follows "also", or has a date as the one before it has."""
    known = last.first("event", "org")
    if not known or field.label not in ("event", "org"):
        return False
    if outside_brackets([known]) and not outside_brackets([field]):
        return False
    between = _between(before, field)
    if "also" in between.lower() or (between == "\n" and _are_siblings(known, field)):
        return True
    is_dated = any(f.label == "date" and f.row == field.row and f.start > field.start for f in fields)
    ends_one = before.label in ("date", "place") and any(sign in between for sign in ("\n", ",", ";", "and"))
    return is_dated and ends_one and bool(last.first("date")) and fields[0].label != "date"


def _are_siblings(known: Field, field: Field) -> bool:
    return known.line.bullet and field.line.bullet and known.line.indent == field.line.indent
