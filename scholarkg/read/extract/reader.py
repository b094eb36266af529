"""Reads a whole document: the model marks it, the rules follow, and the builder makes the facts."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from scholarkg.base.diagnostics import Diagnostic, Source, Subject, invalid
from scholarkg.base.limits import MAX_PAGE_WORDS
from scholarkg.language.headings import meaning_of
from scholarkg.profile.reading import SURE, Reading, Unread
from scholarkg.read.documents.model import Document
from scholarkg.read.extract.cache import judged_once
from scholarkg.read.extract.contact import contact_of
from scholarkg.read.extract.doubt import Judged
from scholarkg.read.extract.marking import WEIGHTS
from scholarkg.read.extract.rules import RULES, Rule
from scholarkg.read.marks.builder import UNMARKED, build
from scholarkg.read.marks.builder.lab import lab_entries
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.privacy import hidden_stretches, without_contact
from scholarkg.read.marks.sheet import Sheet

# Roughly as the model counts: each sign and each Chinese character is a word.
_WORD = re.compile(r"[A-Z]?[a-zÀ-ۿ]{1,8}|[A-Z\d]{1,4}|\.{1,8}|\S|\n")
_SHORT = 60  # characters


def read_document(
    document: Document,
    owner: str | None = None,
    weights: Path = WEIGHTS,
    rules: Sequence[Rule] = RULES,
    lab: bool | None = False,
) -> Reading:
    sheet = Sheet(document)
    if len(sheet.text) > MAX_PAGE_WORDS and len(_WORD.findall(sheet.text)) > MAX_PAGE_WORDS:
        message = f"is too long to be read: it has more than {MAX_PAGE_WORDS:,} words and signs"
        raise invalid(message, Source(document.file), "split it, or give the papers as a .bib file")
    return reading_of(sheet, judged_once(sheet, weights), owner, rules, lab)


def reading_of(
    sheet: Sheet, judged: Judged, owner: str | None, rules: Sequence[Rule] = RULES, lab: bool | None = False
) -> Reading:
    entries = judged.entries
    for rule in rules:
        entries = rule(sheet, entries)
    entries, _ = without_contact(sheet, entries)
    reading = build(sheet, entries, owner, lab)
    profile = reading.profile
    if profile.lab:
        entries = list(lab_entries(entries))
    else:
        profile.contact = contact_of(sheet, profile.name or "")
    if profile.confidence < SURE:
        message = f"the page does not plainly name its owner, who is taken to be {profile.name}"
        hint = "if that is wrong, give --owner NAME"
        about = Subject(("name",), profile.source)
        reading.diagnostics.append(Diagnostic("note", message, profile.source, hint, about))
    reading.unread = sorted(
        _unread(sheet, entries, judged.leads, reading.unread), key=lambda one: one.source.row or 0
    )
    return reading


def _unread(sheet: Sheet, entries: list[Entry], leads: list[int], unbuilt: list[Unread]) -> Iterator[Unread]:
    """Headings and contact details are not meant as facts."""
    marked = {row for entry in entries for mark in entry.marks for row in sheet.rows(mark.start, mark.end)}
    private = {sheet.row_at(start) for start, _ in hidden_stretches(sheet)}
    left_out = [one for one in unbuilt if one.reason != UNMARKED]
    reported, likely = {one.source.row for one in left_out}, set(leads)
    yield from left_out
    for row in sheet.body:
        line = sheet.lines[row]
        is_idle = line.heading or (len(line.text) < _SHORT and (row in private or meaning_of(line.text).pure))
        if row in likely and row in marked and line.source.row not in reported:
            yield Unread(line.text, line.source, "may state more than was read")
        elif row not in marked and (row in likely or not is_idle):
            yield Unread(line.text, line.source)
