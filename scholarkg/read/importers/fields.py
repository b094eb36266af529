"""Values that many formats share, from however they were typed."""

import re
from datetime import date

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source, Subject
from scholarkg.language.citations import is_placeholder, plain_text, status_of
from scholarkg.language.identifiers import find_arxiv, find_doi
from scholarkg.language.periods import parse_date
from scholarkg.profile.model import Organization, Profile, Venue, VenueType, Work
from scholarkg.profile.reading import Reading
from scholarkg.profile.values import ROR
from scholarkg.read.importers.records import tidy

_ROR = re.compile(rf"ror\.org/({ROR})")
_ISSN = re.compile(r"(?<![\d-])\d{4}-\d{3}[\dX](?![\d-])")
_ISO_DATE = re.compile(r"([12]\d{3})(?:[-/](\d\d?)?(?:[-/](\d\d?)?)?)?(?:[T/].*)?")
_DAY_OR_MONTH_FIRST = re.compile(r"\d\d?[/-]\d\d?[/-]\d{4}")


def ror_of(text: str | None) -> str | None:
    found = _ROR.search(text or "")
    return f"https://{found[0]}" if found else None


def issn_of(text: str | None) -> str | None:
    found = _ISSN.search(text or "")
    return found[0] if found else None


def date_from(year: str | None, month: str | None = None, day: str | None = None) -> str | None:
    """As many of the parts as make a date."""
    if not year or not re.fullmatch(r"[12][0-9]{3}", year):
        return None
    if not month or not re.fullmatch(r"0?[1-9]|1[0-2]", month):
        return year
    try:
        return date(int(year), int(month), int((day or "")[:3])).isoformat()
    except ValueError:
        return f"{year}-{int(month):02}"


def date_of(text: str | None) -> str | None:
    iso = _ISO_DATE.fullmatch(text or "")
    return date_from(*iso.groups()) if iso else parse_date(text) if text else None


def checked_date(written: str | None, source: Source, diagnostics: list[Diagnostic]) -> str | None:
    """As `date_of`, with a warning for whatever is lost."""
    date = date_of(written)
    if written and not date and not is_placeholder(written):
        diagnostics.append(unreadable("date", written, source, "2024 or 2024-03"))
    elif written and date and len(date) == 4 and _DAY_OR_MONTH_FIRST.fullmatch(written):
        message = f'the date "{written}" could have its day or its month first, so only its year was kept'
        about = Subject(("date",), source)
        diagnostics.append(Diagnostic("warning", message, source, "write it like 2024-03-15", about))
    return date


def add_date(work: Work, written: str | None, diagnostics: list[Diagnostic]) -> None:
    """A status may stand in the date's place, or beside it."""
    status = status_of(written or "")
    work.status = work.status or status
    work.date = date_of(written) if status else checked_date(written, work.source or Source(""), diagnostics)


def add_doi(work: Work, written: str | None, diagnostics: list[Diagnostic]) -> None:
    if written and not is_placeholder(written):
        work.doi, work.arxiv = find_doi(written, bare=True), work.arxiv or find_arxiv(written)
        if not (work.doi or find_arxiv(written)):
            diagnostics.append(unreadable("DOI", written, work.source or Source(""), "10.1000/xyz123"))


def without_markup(text: str | None) -> str | None:
    return tidy(plain_text(text or "")) or None


def organization(name: str | None, source: Source, url: str | None = None) -> Organization | None:
    return Organization(name=name, url=url, source=source) if name else None


def venue(
    name: str | None, kind: VenueType | None, short: str | None = None, issn: str | None = None
) -> Venue | None:
    if not (name := name or short):
        return None
    return Venue(
        name=name, type=kind, other_names=[short] if short and short != name else [], issn=issn_of(issn)
    )


def skipped(what: str, source: Source, hint: str) -> Diagnostic:
    return Diagnostic("warning", f"{what}, and was left out", source, hint)


def unreadable(field: str, value: str, source: Source, example: str) -> Diagnostic:
    said = skipped(f'the {field} "{value[:80]}" was not understood', source, f"write it like {example}")
    return replace(said, about=Subject((field.lower(),), source))


def bibliography(
    works: list[Work], diagnostics: list[Diagnostic], file: str, kind: str, any_whole: bool = False
) -> Reading:
    """With `any_whole`, the file is sound even if no entry gave a work."""
    if not works and not any_whole:
        hint = f"check that the file is complete {kind}, and that its entries have titles"
        refusal = Diagnostic("error", f"holds no readable {kind} entry", Source(file), hint)
        raise InvalidDataError([*diagnostics[:20], refusal])
    return Reading(Profile(works=works, source=Source(file)), diagnostics)
