"""Values that many formats share, from however they were typed."""

import html
import re
from datetime import date
from urllib.parse import unquote

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source
from scholarkg.language.names import split_name
from scholarkg.language.periods import parse_date
from scholarkg.profile.comparing import is_unpublished
from scholarkg.profile.model import Author, Organization, Profile, Venue, VenueType, Work
from scholarkg.profile.reading import Reading
from scholarkg.profile.values import DOI_ADDRESS, ORCID, ROR
from scholarkg.read.importers.records import tidy

_DOI = re.compile(r"\b10\.\d{4,9}/\S+")
_ARXIV_ID = r"(\d{4}\.\d{4,5}|[a-z-]{2,12}(?:\.[A-Z]{2})?/\d{7})(?:v\d+)?"
_ARXIV = re.compile(rf"(?:arxiv(?:\.org/(?:abs|pdf)/|[:. ] ?)|^abs/){_ARXIV_ID}", re.IGNORECASE)
_ARXIV_VENUE = re.compile(r"arxiv\b|corr$", re.IGNORECASE)
_ORCID = re.compile(ORCID, re.IGNORECASE)
_ROR = re.compile(rf"ror\.org/({ROR})")
_ISSN = re.compile(r"(?<![\d-])\d{4}-\d{3}[\dX](?![\d-])")
_ISO_DATE = re.compile(r"([12]\d{3})(?:[-/](\d\d?)?(?:[-/](\d\d?)?)?)?(?:[T/].*)?")
_DAY_OR_MONTH_FIRST = re.compile(r"\d\d?[/-]\d\d?[/-]\d{4}")
_PAGE_DASH = re.compile(r" ?[-‐‑‒–—−]+ ?")
_TAG = re.compile(r"</?(?:i|b|em|strong|su[bp]|scp?|span|tt|u|p|(?:jats|mml):[\w-]+)(?: [^<>]*)?/?>")
_LONGEST_VENUE = 500
_HONORIFIC = re.compile(r"^(?:(?:Prof|Professor|Dr)\.? )+")
_SUFFIX = re.compile(r"(?:[JS]r|II|III|IV)\.?")


def doi_of(text: str | None) -> str | None:
    found = _DOI.search(unquote(text) if text and "://" in text else text or "")
    return found[0].rstrip(".,;") if found else None


def arxiv_of(text: str | None, *, bare: bool = False) -> str | None:
    """With `bare`, the text is known to be an arXiv id, and need not say so."""
    found = _ARXIV.search(text or "") or (re.match(_ARXIV_ID, text or "") if bare else None)
    return found[1] if found else None


def orcid_of(text: str | None) -> str | None:
    found = _ORCID.search(text or "")
    return found[0].upper() if found else None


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
    if written and not date:
        diagnostics.append(unreadable("date", written, source, "2024 or 2024-03"))
    elif written and date and len(date) == 4 and _DAY_OR_MONTH_FIRST.fullmatch(written):
        message = f'the date "{written}" could have its day or its month first, so only its year was kept'
        diagnostics.append(Diagnostic("warning", message, source, "write it like 2024-03-15"))
    return date


def checked_doi(written: str | None, source: Source, diagnostics: list[Diagnostic]) -> str | None:
    doi = doi_of(written)
    if written and not doi:
        diagnostics.append(unreadable("DOI", written, source, "10.1000/xyz123"))
    return doi


def pages_of(text: str | None) -> str | None:
    return _PAGE_DASH.sub("-", text).strip("-") or None if text else None


def without_markup(text: str | None) -> str | None:
    """Without the few HTML and JATS tags that titles and abstracts carry. Any other `<` is text."""
    return tidy(html.unescape(_TAG.sub("", text))) or None if text else None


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


def without_honorific(name: str | None) -> str:
    return _HONORIFIC.sub("", name or "")


def author(given: str | None, family: str | None, suffix: str | None = None) -> Author:
    name = " ".join(filter(None, (given, family, suffix)))
    misread = given and family and split_name(name)[1] != family
    return Author(name=name, family_name=family if misread else None)


def inverted_author(text: str) -> Author:
    """From "Family, Given, Suffix", "Family G." or "Given Family"."""
    family, *rest = (part.strip() for part in text.split(","))
    suffix = next((part for part in rest if _SUFFIX.fullmatch(part)), None)
    given = " ".join(part for part in rest if part and part != suffix)
    if rest == [""]:  # how reference managers mark a corporate author
        return Author(name=family, corporate=True)
    surname, _, initials = family.rpartition(" ")
    if not given and surname and not surname.isupper() and re.fullmatch(r"(?:[A-Z]\.?-?){1,3}", initials):
        return author(initials, surname, suffix)
    return author(given, family, suffix)


def settle(work: Work) -> Work:
    """Moves identifiers that stand in other fields to their own, and recognises preprints."""
    if work.url and DOI_ADDRESS.match(work.url) and (doi := doi_of(work.url)):
        work.doi = work.doi or doi
        work.url = None if work.doi.lower() == doi.lower() else work.url
    places = (work.venue.name if work.venue else None, work.volume, work.doi, work.url)
    work.arxiv = work.arxiv or next(filter(None, map(arxiv_of, places)), None)
    on_arxiv = bool(work.venue and _ARXIV_VENUE.match(work.venue.name))
    if on_arxiv:
        work.venue = work.volume = None
    if work.publisher and _ARXIV_VENUE.match(work.publisher.name):
        work.publisher, on_arxiv = None, True
    if (
        on_arxiv
        or is_unpublished(work)
        or (work.arxiv and not work.venue and work.type in ("article", "other"))
    ):
        work.status = work.status or "Preprint"
        work.type = "article" if work.type == "other" else work.type
    if work.venue and work.venue.type == "conference":
        _name_series(work, work.venue)
    for part in (*work.authors, *work.editors, work.venue, work.publisher):
        if part:
            part.source = work.source
    return work


def _name_series(work: Work, cited: Venue) -> None:
    """ "Proceedings of the 7th Tide Workshop" is one edition of the venue "Tide Workshop"."""
    from scholarkg.read.extract import read_venue

    series = read_venue(cited.name, work.source or Source("")) if len(cited.name) < _LONGEST_VENUE else None
    if series and series.name != cited.name:
        work.proceedings, cited.name = cited.name, series.name
        cited.other_names = [
            name for name in dict.fromkeys(cited.other_names + series.other_names) if name != series.name
        ]


def skipped(what: str, source: Source, hint: str) -> Diagnostic:
    return Diagnostic("warning", f"{what}, and was left out", source, hint)


def unreadable(field: str, value: str, source: Source, example: str) -> Diagnostic:
    return skipped(f'the {field} "{value[:80]}" was not understood', source, f"write it like {example}")


def bibliography(
    works: list[Work], diagnostics: list[Diagnostic], file: str, kind: str, any_whole: bool = False
) -> Reading:
    """With `any_whole`, the file is sound even if no entry gave a work."""
    if not works and not any_whole:
        hint = f"check that the file is complete {kind}, and that its entries have titles"
        refusal = Diagnostic("error", f"holds no readable {kind} entry", Source(file), hint)
        raise InvalidDataError([*diagnostics[:20], refusal])
    return Reading(Profile(works=works, source=Source(file)), diagnostics)
