"""BibTeX and BibLaTeX, with the fields that al-folio sites add."""

import re
from collections.abc import Callable
from urllib.parse import quote

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.language.latex import Latex
from scholarkg.language.periods import parse_date
from scholarkg.profile.kinds import Kind, kind_of
from scholarkg.profile.model import Person, Venue, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.importers import fields
from scholarkg.read.importers.bibtex_entries import BibFile, Entry
from scholarkg.read.importers.bibtex_names import read_names

_ESCAPE = re.compile(r"\\(?:url|textunderscore ?)?|[{}]")
_STATES = {
    "inpress": "In press",
    "forthcoming": "In press",
    "submitted": "Under review",
    "prepublished": "Preprint",
}
_CONTAINERS = frozenset({"set", "xdata"})


def read(
    text: str, file: str, assets: str | None = None, wanted: Callable[[Entry], bool] | None = None
) -> Reading:
    """`assets` is the address of the folder that holds files named as `pdf={paper.pdf}`."""
    bib = BibFile(text, file)
    latex, diagnostics, works = Latex(bib.preamble), bib.diagnostics, []
    entries = list(filter(wanted, bib.entries))
    if others := len(bib.entries) - len(entries):
        message = f"left out {others:,} of its {len(bib.entries):,} entries, which the CV does not print"
        diagnostics.append(Diagnostic("note", message, Source(file)))
    for entry in entries:
        if entry.type in _CONTAINERS:
            message = f'the @{entry.type} "{entry.key}" only groups other entries, and is not a work'
            diagnostics.append(Diagnostic("note", message, entry.source))
            continue
        try:
            works.append(_EntryReader(entry, latex, diagnostics, assets).work())
        except ValueError as error:
            what = f'the entry "{entry.key[:60]}" cannot be read: {error}'
            diagnostics.append(fields.skipped(what, entry.source, "correct the entry, or remove it"))
    diagnostics.sort(key=lambda diagnostic: (diagnostic.source and diagnostic.source.line) or 0)
    return fields.bibliography(works, diagnostics, file, "BibTeX", any_whole=others > 0)


class _EntryReader:
    def __init__(self, entry: Entry, latex: Latex, diagnostics: list[Diagnostic], assets: str | None) -> None:
        self._entry, self._latex, self._diagnostics, self._assets = entry, latex, diagnostics, assets

    def work(self) -> Work:
        entry, text = self._entry, self._text
        kind = kind_of("bibtex", entry.type)
        title = self._title()
        authors, more = read_names(entry.fields.get("author", ""), self._latex, text("annotation") or "")
        editors, _ = read_names(entry.fields.get("editor", ""), self._latex)
        if entry.type == "inbook" and not text("booktitle"):  # in BibTeX its title is the book's
            kind = Kind("book")
        bodies = ("school", "institution") if kind.work in ("thesis", "report") else ()
        state = text("pubstate")
        work = Work(
            title=title,
            type=kind.work,
            authors=authors,
            more_authors=more,
            editors=[Person(name=e.name, family_name=e.family_name, corporate=e.corporate) for e in editors],
            date=self._date(),
            venue=self._venue(kind),
            location=text("venue", "eventplace") if kind.venue == "conference" else None,
            status=state and _STATES.get(state.lower(), state),
            volume=text("volume"),
            issue=text("number", "issue"),
            pages=fields.pages_of(text("pages", "eid")),
            publisher=fields.organization((text(*bodies, "publisher") or "").rstrip(","), entry.source),
            doi=fields.checked_doi(self._verbatim("doi"), entry.source, self._diagnostics),
            arxiv=self._arxiv(),
            isbn=text("isbn"),
            url=self._link("url", "html", "website", "howpublished"),
            pdf=self._link("pdf"),
            code=self._link("code"),
            slides=self._link("slides"),
            abstract=text("abstract"),
            awards=self._awards(),
            entry_type=entry.type,
            citation_key=entry.key or None,
            source=entry.source,
        )
        return fields.settle(work)

    def _text(self, *names: str) -> str | None:
        values = (self._entry.fields.get(name) for name in names)
        return next(filter(None, (self._latex.text(value) for value in values if value)), None)

    def _verbatim(self, name: str) -> str:
        return "".join(
            _ESCAPE.sub(lambda m: "_" * ("under" in m[0]), self._entry.fields.get(name, "")).split()
        )

    def _title(self) -> str:
        title = self._text("title")
        if not title:
            raise ValueError("it has no title")
        for name in self._latex.lost_commands(self._entry.fields["title"]):
            what = f'the command \\{name[:60]} in the title of "{self._entry.key[:60]}" is not defined'
            self._diagnostics.append(fields.skipped(what, self._entry.source, "write its text in its place"))
        return ": ".join(filter(None, (title, self._text("subtitle"))))

    def _date(self) -> str | None:
        date = fields.checked_date(self._text("date", "year"), self._entry.source, self._diagnostics)
        month = self._text("month")
        if not date or len(date) > 4 or not month:
            return date
        if month.isdecimal():
            return fields.date_from(date, month, self._text("day"))
        first = re.split("[-–/]", month)[0].strip()
        return parse_date(f"{self._text('day') or ''} {first} {date}") or date

    def _venue(self, kind: Kind) -> Venue | None:
        journal, book = self._text("journal", "journaltitle"), self._text("booktitle", "eventtitle")
        name = (journal or book) if kind.venue == "journal" or not kind.venue else (book or journal)
        if not name or kind.work in ("book", "thesis"):
            return None
        venue_type = kind.venue or ("journal" if journal else None)
        return fields.venue(name, venue_type, self._text("shortjournal", "abbr"), self._text("issn"))

    def _arxiv(self) -> str | None:
        archive = (self._text("eprinttype", "archiveprefix") or "arxiv").lower()
        written = self._verbatim("arxiv") or (self._verbatim("eprint") if archive == "arxiv" else "")
        return fields.arxiv_of(written, bare=True) or fields.arxiv_of(self._verbatim("howpublished"))

    def _link(self, *names: str) -> str | None:
        for name in names:
            written = self._verbatim(name)
            if written.lower().startswith(("http://", "https://")):
                return written
            if written.startswith("www."):
                return f"https://{written}"
            if written and self._assets and name in ("pdf", "slides") and ":" not in written:
                return f"{self._assets.rstrip('/')}/{quote(self._entry.fields[name].lstrip('/'))}"
            if written and name != "howpublished":
                message = f'the {name} "{written[:80]}" is not a full web address, and was left out'
                self._diagnostics.append(Diagnostic("note", message, self._entry.source))
        return None

    def _awards(self) -> list[str]:
        """Beside `award_name`, al-folio's `award` is a description."""
        name = self._text("award_name", "award")
        return name.split("; ") if name and name.lower() not in ("true", "false") else []
