"""Reads a whole document: the model marks it, the rules follow, and the builder makes the facts."""

import re
from collections.abc import Sequence
from pathlib import Path

from scholarkg.base.diagnostics import Diagnostic, Source, Subject, invalid
from scholarkg.base.limits import MAX_PAGE_WORDS
from scholarkg.profile.reading import SURE, Reading
from scholarkg.read.documents.model import Document
from scholarkg.read.extract.cache import judged_once
from scholarkg.read.extract.contact import contact_of
from scholarkg.read.extract.doubt import Judged
from scholarkg.read.extract.marking import WEIGHTS
from scholarkg.read.extract.rules import RULES, Rule
from scholarkg.read.marks.builder import build
from scholarkg.read.marks.privacy import without_contact
from scholarkg.read.marks.sheet import Sheet

# Roughly as the model counts: each sign and each Chinese character is a word.
_WORD = re.compile(r"[A-Z]?[a-zÀ-ۿ]{1,8}|[A-Z\d]{1,4}|\.{1,8}|\S|\n")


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
    reading = build(sheet, entries, owner, lab, judged.leads)
    profile = reading.profile
    if not profile.lab:
        profile.contact = contact_of(sheet, profile.name or "")
    if profile.confidence < SURE:
        message = f"the page does not plainly name its owner, who is taken to be {profile.name}"
        hint = "if that is wrong, give --owner NAME"
        about = Subject(("name",), profile.source)
        reading.diagnostics.append(Diagnostic("note", message, profile.source, hint, about))
    return reading
