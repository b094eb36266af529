"""Lists in which each date stands on a line of its own, above its entry."""

from itertools import pairwise

from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.tagger import Field


def keep_dates_above(entries: list[Entry]) -> None:
    """Such a line could end an entry as well as open one. The first line of the list tells which."""
    if not entries or not entries[0].fields or not _fills_line(entries[0].fields[0]):
        return
    for entry, following in pairwise(entries):
        is_open = following.fields and not _fills_line(following.fields[0])
        if is_open and len(entry.fields) > 1 and _fills_line(date := entry.fields[-1]):
            at = entry.lines.index(date.line)
            following.fields.insert(0, entry.fields.pop())
            following.lines[:0], entry.lines = entry.lines[at:], entry.lines[:at] or entry.lines


def _fills_line(field: Field) -> bool:
    return field.label == "date" and len(field.line.text) - (field.end - field.start) < 3
