"""The works that a LaTeX CV prints from its BibTeX files."""

from functools import partial

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source
from scholarkg.language.names import compatible
from scholarkg.profile.merge import merge_readings
from scholarkg.profile.model import Profile, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.documents.model import Bibliography, Condition
from scholarkg.read.importers import bibtex
from scholarkg.read.importers.bibtex_entries import Entry

# As Biber renames them.
_TYPES = {
    "conference": "inproceedings",
    "phdthesis": "thesis",
    "mastersthesis": "thesis",
    "techreport": "report",
    "electronic": "online",
    "www": "online",
}


def with_cited_works(reading: Reading, bibliographies: list[Bibliography]) -> Reading:
    readings = [_printed(bibliography) for bibliography in bibliographies]
    names = [name for name in (reading.profile.name, *reading.profile.other_names) if name]
    # If no entry has the owner's name, it is spelled otherwise there, and tells nothing.
    if any(_is_by(work, names) for one in readings for work in one.profile.works):
        for one in readings:
            _drop_works_of_others(one, names)
    return merge_readings([reading, *readings]) if readings else reading


def _printed(bibliography: Bibliography) -> Reading:
    try:
        return bibtex.read(
            bibliography.text, bibliography.file, wanted=partial(_is_printed, bibliography.printed)
        )
    except InvalidDataError as error:
        said = [Diagnostic("warning", fault.message, fault.source, fault.hint) for fault in error.diagnostics]
        return Reading(Profile(source=Source(bibliography.file)), said)


def _is_printed(condition: Condition, entry: Entry) -> bool:
    is_skipped = any(option in entry.fields.get("options", "") for option in ("skipbib", "dataonly"))
    return not is_skipped and _holds(condition, entry)


def _holds(condition: Condition, entry: Entry) -> bool:
    parts = (_holds(part, entry) for part in condition.parts)
    match condition.test:
        case "all":
            return all(parts)
        case "any":
            return any(parts)
        case "none":
            return not any(parts)
        case "key":
            values = [entry.key]
        case "type":
            values = [entry.type, _TYPES.get(entry.type, entry.type)]
        case "subtype":
            values = [entry.fields.get("entrysubtype", "")]
        case _:
            values = entry.fields.get("keywords", "").split(",")
    return any(value.strip().lower() in condition.values for value in values)


def _is_by(work: Work, names: list[str]) -> bool:
    return any(compatible(person.name, name) for person in (*work.authors, *work.editors) for name in names)


def _drop_works_of_others(reading: Reading, names: list[str]) -> None:
    """A research statement cites them, and the bibliography then prints them too."""
    kept = []
    for work in reading.profile.works:
        if _is_by(work, names) or work.more_authors or all(author.corporate for author in work.authors):
            kept.append(work)
        else:
            message = "left out: the CV cites this work, but its owner is not among the authors"
            hint = "if it is theirs, give the .bib too, with --one-person"
            reading.diagnostics.append(Diagnostic("note", message, work.source, hint))
    reading.profile.works = kept
