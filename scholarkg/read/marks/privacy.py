"""The contact details on a sheet, which are not sent to a model, written to the marks file, or made facts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter

from msgspec.structs import replace

from scholarkg.profile.contact_details import Stretch, contact_stretches
from scholarkg.read.marks.grounding import Dropped
from scholarkg.read.marks.model import CONTACT, KINDS, PASSAGES, Entry, Mark
from scholarkg.read.marks.sheet import Sheet

HIDDEN = "[private]"


@lru_cache(maxsize=1)
def hidden_stretches(sheet: Sheet) -> list[Stretch]:
    """In order, and each within one line."""
    texts = [line.text for line in sheet.lines]
    return [
        (sheet.bounds(row)[0] + start, sheet.bounds(row)[0] + end)
        for row, text in enumerate(texts)
        for start, end in contact_stretches(text, texts[row - 1] if row else "")
    ]


def shown_lines(sheet: Sheet) -> list[str]:
    edges = [0, *(edge for stretch in hidden_stretches(sheet) for edge in stretch), len(sheet.text)]
    shown = HIDDEN.join(sheet.text[start:end] for start, end in list(pairwise(edges))[::2])
    return shown.split("\n")


def without_contact(sheet: Sheet, entries: Iterable[Entry]) -> tuple[list[Entry], list[Dropped]]:
    """An ellipsis or a guess can reach what the model was not shown, and make a birth date a degree's."""
    kept: list[Entry] = []
    dropped: list[Dropped] = []
    for entry in entries:
        marks: list[Mark] = []
        lost: list[Mark] = []
        for pieces in entry.pieces():
            name = pieces[0].field
            if name in CONTACT or any(any(_exposed(sheet, entry.kind, name, mark)) for mark in pieces):
                lost.append(pieces[0])
            else:
                marks += pieces
        dropped += [
            Dropped(sheet.row_at(mark.start), f"the {entry.kind}'s {mark.field} holds contact details")
            for mark in lost
            if mark.field not in (*CONTACT, *PASSAGES)
        ]
        if marks and not any(mark.field in (*KINDS[entry.kind].heads, "title") for mark in lost):
            kept.append(replace(entry, marks=tuple(marks)))
    return kept, dropped


def _exposed(sheet: Sheet, kind: str, field: str, mark: Mark) -> Iterator[bool]:
    """For each contact detail in a mark, whether it would be published."""
    is_citation = (kind == "work" or field == "thesis") and field != "date"
    hidden = hidden_stretches(sheet)
    after, before = (
        bisect_right(hidden, mark.start, key=itemgetter(1)),
        bisect_left(hidden, mark.end, key=itemgetter(0)),
    )
    for start, end in hidden[after:before]:
        if field in PASSAGES:  # they lose their details later, if those can be told without the line above
            told = contact_stretches(sheet.text[mark.start : mark.end])
            yield not any(mark.start + low < end and start < mark.start + high for low, high in told)
        else:  # a title may well hold a street, or a cohort's year of birth
            yield not (is_citation and mark.start < start and end < mark.end)
