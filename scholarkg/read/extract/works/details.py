"""The regular parts of a citation: volume and pages, identifiers, links and prizes."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.language import identifiers
from scholarkg.language.venues import is_acronym
from scholarkg.profile.model import Organization, Work
from scholarkg.read.extract.layout import link_at
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.works.numbers import add_numbers

_PRIZE = lazy(
    r"\b(?:(?:best|outstanding|distinguished) (?:[\w-]+ ){0,2}paper(?: (?:award|prize))?"
    r"(?: (?:honou?rable mention|finalist|nominee|nomination|candidate|runner[- ]up))?|honou?rable mention)",
    re.IGNORECASE,
)
_LINK_ROLES = {
    "pdf": re.compile(r"\bpdf\b", re.IGNORECASE),
    "code": re.compile(r"\b(?:code|github|repo)\b", re.IGNORECASE),
    "slides": re.compile(r"\bslides?\b", re.IGNORECASE),
    "url": re.compile(r"^\W*(?:paper|link|html|journal|publisher|published version)\W*$", re.IGNORECASE),
}
_PATENT_COUNTRY = lazy(r"(U\.S\.|US|UK|United States|[A-Z][a-z]+(?:an|ese|ish|ch)) [Pp]atent")
_SHORT_REMARK = 150  # characters; a longer line without fields is an abstract


def untagged_text(entry: Entry) -> str:
    """What an entry says besides its title and names, without links and abstracts."""
    texts = []
    for line in entry.lines:
        hidden = [(f.start, f.end) for f in entry.all("title", "authors") if f.line is line]
        if hidden or len(line.text) < _SHORT_REMARK or any(f.line is line for f in entry.all("venue")):
            hidden += [
                (s.start, s.end) for s in line.spans if s.url and len(line.text[s.start : s.end].split()) < 2
            ]
            text = line.text
            for start, end in hidden:
                text = text[:start] + " " * (end - start) + text[end:]
            texts.append(text)
    return "\n".join(texts)


def add_details(work: Work, entry: Entry, remarks: str) -> None:
    work.awards = list(dict.fromkeys(_PRIZE.findall(remarks)))
    if work.type == "patent":
        _name_office(work)
    else:
        add_numbers(work, entry)
    _add_types(work)


def _name_office(work: Work) -> None:
    """A "U.S. Patent" is in no periodical: the patent office of that country publishes it.

    That it is only an application is its status.
    """
    if work.venue and "patent" in work.venue.name.lower():
        if country := _PATENT_COUNTRY.match(work.venue.name):
            work.publisher = Organization(f"{country[1]} Patent Office", source=work.venue.source)
        work.status = work.venue.name if " app" in work.venue.name.lower() else None
        work.venue = None


def _add_types(work: Work) -> None:
    """What the parts of a citation show that the work and its venue are."""
    venue = work.venue
    has_press = work.publisher and "press" in cues_in(work.publisher.name)
    if venue and not venue.type:
        if (work.editors or work.type == "chapter") and not is_acronym(venue.name):
            venue.type = "book"
        elif work.volume and (work.issue or work.pages) and not work.publisher:
            venue.type = "journal"
    if work.type == "article" and venue and venue.type == "book":
        work.type = "chapter"
    elif work.type == "article" and not venue and has_press:
        work.type = "book"


def add_links(work: Work, entry: Entry, title: Field) -> None:
    links = [(line.text[s.start : s.end], s.url) for line in entry.lines for s in line.spans if s.url]
    links = [(label, url) for label, url in links if url.startswith(("http://", "https://"))]
    own = link_at(title.line, title.start, title.end)
    printed = [line.text for line in entry.lines if len(line.text) < _SHORT_REMARK or line is title.line]
    # A link named "data" or "code" can carry the DOI of something else.
    others = re.compile(r"data|code|artifact|replication|supp|version|errat", re.IGNORECASE)
    places = [own or "", *printed, *(url for label, url in links if not others.search(label))]
    work.doi = next(filter(None, map(identifiers.find_doi, places)), None)
    work.arxiv = next(filter(None, map(identifiers.find_arxiv, places)), None)
    if work.arxiv and not (work.venue or work.status or work.doi):
        work.status = "Preprint"
    for role, pattern in _LINK_ROLES.items():
        setattr(
            work, role, next((url for label, url in links if len(label) < 25 and pattern.search(label)), None)
        )
    if own and own.lower().endswith(".pdf"):
        work.pdf = work.pdf or own
    elif own:
        work.url = own
