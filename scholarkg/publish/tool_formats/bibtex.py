"""Works as BibTeX, in UTF-8."""

import re

from scholarkg.language.latex import MONTHS
from scholarkg.profile.kinds import name_of
from scholarkg.profile.model import Person, Work
from scholarkg.publish.tool_formats.common import name_parts, short_title

_ESCAPES = str.maketrans(
    {
        **{character: f"\\{character}" for character in "#$%&_"},
        "\\": r"\textbackslash{}",
        "{": r"\textbraceleft{}",  # BibTeX counts even escaped braces
        "}": r"\textbraceright{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "`": r"\textasciigrave{}",
    }
)
_ADDRESS_ESCAPES = str.maketrans({character: f"%{ord(character):02X}" for character in "{}\\ \n"})
_LIGATURE = re.compile(r"([-'])(?=\1)")
_ENTRY_TYPE = re.compile(r"(?!string|comment|preamble|set$|xdata$)[a-z]+")
_NAME_SYNTAX = re.compile(r"[,=]|(?:^| )and(?: |$)|^others$", re.IGNORECASE)


def write(works: dict[str, Work]) -> str:
    return "\n".join(_entry(key, work) for key, work in works.items())


def _entry_type(work: Work) -> str:
    """The imported one, unless that calls a venue a journal which is none."""
    own = name_of("bibtex", work)
    if own == "unpublished" and (work.venue or work.arxiv):
        own = "misc"
    imported = work.entry_type if _ENTRY_TYPE.fullmatch(work.entry_type or "") else None
    return own if not imported or (imported == "article" and own == "inproceedings") else imported


def _entry(key: str, work: Work) -> str:
    entry_type = _entry_type(work)
    year, month, day = [*(work.date or "").split("-"), "", ""][:3]
    lines = [f"  {name} = {{{value}}}" for name, value in _fields(work, entry_type, year).items() if value]
    if month:
        lines.append(f"  month = {MONTHS[int(month) - 1]}")
    if day:
        lines.append(f"  day = {{{int(day)}}}")
    return f"@{entry_type}{{{key},\n" + ",\n".join(lines) + "\n}\n"


def _fields(work: Work, entry_type: str, year: str) -> dict[str, str | None]:
    venue = work.venue
    in_journal = entry_type == "article" or (venue and venue.type == "journal")
    issuer = {"thesis": "school", "report": "institution"}.get(work.type, "publisher")
    is_unknown = entry_type == "misc" and work.type == "article" and venue and not venue.type
    outlet = "journal" if in_journal else "howpublished" if is_unknown else "booktitle"
    texts = {
        "entrysubtype": is_unknown and "article",
        outlet: venue and (work.proceedings or venue.name),
        "shortjournal" if in_journal else "abbr": short_title(work),
        "year": year,
        "volume": work.volume,
        "number": work.issue,
        issuer: work.publisher and work.publisher.name,
        "venue": work.location,
        "isbn": work.isbn,
        "issn": venue and venue.issn,
        "pubstate": work.status,
        "award_name": "; ".join(work.awards),
        "abstract": work.abstract,
    }
    addresses = {"doi": work.doi, "url": work.url, "pdf": work.pdf, "code": work.code, "slides": work.slides}
    return {
        "author": " and ".join([*map(_name, work.authors), *["others"] * work.more_authors]),
        "editor": " and ".join(map(_name, work.editors)),
        "title": " ".join(map(_keep_capitals, _escape(work.title).split())),
        **{name: _escape(text) for name, text in texts.items() if isinstance(text, str)},
        "pages": work.pages and "--".join(map(_escape, work.pages.split("-"))),
        "eprint": work.arxiv,
        "archiveprefix": work.arxiv and "arXiv",
        **{name: text.translate(_ADDRESS_ESCAPES) for name, text in addresses.items() if text},
    }


def _escape(text: str) -> str:
    return _LIGATURE.sub(r"\1{}", " ".join(text.split()).translate(_ESCAPES))


def _keep_capitals(word: str) -> str:
    """Styles put titles in lower case, except in braces."""
    return f"{{{word}}}" if word[1:] != word[1:].lower() and word[0] != "\\" else word


def _name(person: Person) -> str:
    if person.corporate:
        return f"{{{_escape(person.name)}}}"
    given, family, suffix = (
        f"{{{_escape(part)}}}" if _NAME_SYNTAX.search(part) else _escape(part) for part in name_parts(person)
    )
    return ", ".join(filter(None, (family, suffix, given)))
