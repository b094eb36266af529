"""Reads a whole document: its owner, its facts, and the lines that gave none."""

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.language.names import compatible
from scholarkg.profile.merge import fold_repeats
from scholarkg.profile.reading import SURE, Reading, Unread
from scholarkg.read.documents.model import Document
from scholarkg.read.extract.career.settling import settled
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.owner.links import read_links
from scholarkg.read.extract.owner.name import Owner, inferred_owner, stated_owner
from scholarkg.read.extract.passes import read_sections
from scholarkg.read.extract.structure.sections import Section, find_sections
from scholarkg.read.extract.tagging.lexicon import cues_in


def read_document(document: Document, owner: str | None = None) -> Reading:
    sections = find_sections(document)
    found, notes = _owner(document, sections, owner)
    findings = read_sections(sections, Findings(found.name, found.other_names))
    findings.profile.source = found.source or Source(document.file)
    findings.profile.confidence = found.confidence
    read_links(document, sections, findings)
    reading = fold_repeats(Reading(findings.profile))
    diagnostics = [*document.diagnostics, *notes, *reading.diagnostics]
    return Reading(settled(reading.profile), diagnostics, _unread(sections, findings))


def _owner(document: Document, sections: list[Section], given: str | None) -> tuple[Owner, list[Diagnostic]]:
    stated = stated_owner(document, sections)
    if given:
        if stated and compatible(stated.name, given):
            return replace(stated, name=given), []
        return Owner(given), []
    if stated:
        return stated, []
    found = _owner_from_bylines(document, sections)
    if found.confidence >= SURE:
        return found, []
    message = f"the page does not name its owner; {found.name} is in its author lists, and is taken for it"
    return found, [Diagnostic("note", message, found.source, "if that is wrong, give --owner NAME")]


def _owner_from_bylines(document: Document, sections: list[Section]) -> Owner:
    found = inferred_owner(document, read_sections(sections, Findings(None)).profile)
    if found is None:
        raise invalid(
            "nothing on this page says whose it is",
            Source(document.file),
            "if it is a researcher's homepage or CV, give the name with --owner NAME",
        )
    return found


def _unread(sections: list[Section], findings: Findings) -> list[Unread]:
    lines = [line for section in sections for line in section.lines if not findings.has_used(line)]
    unread = [
        Unread(line.text, line.source)
        for line in lines
        if not findings.is_owner(line.text) and (len(line.text) > 60 or "link" not in cues_in(line.text))
    ]
    return sorted(findings.doubts + unread, key=lambda item: item.source.row or 0)
