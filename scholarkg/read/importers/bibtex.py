"""BibTeX and BibLaTeX, with the fields that al-folio sites add."""

import re
from collections.abc import Callable
from urllib.parse import quote

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.language import wordlists
from scholarkg.language.bylines import Byline
from scholarkg.language.citations import is_placeholder, plain_text, status_of
from scholarkg.language.identifiers import find_arxiv
from scholarkg.language.latex import Latex
from scholarkg.language.names import name_key
from scholarkg.language.periods import parse_date
from scholarkg.language.venues import is_short_for, venue_type
from scholarkg.profile.kinds import Kind, kind_of
from scholarkg.profile.model import Venue, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.importers import fields
from scholarkg.read.importers.bibtex_entries import BibFile, Entry
from scholarkg.read.importers.bibtex_names import read_names
from scholarkg.read.importers.people import people_of, sign
from scholarkg.read.importers.settling import settle

_ESCAPE = re.compile(r"\\(?:url|textunderscore ?)?|[{}]")
_AFTER_ADDRESS = re.compile(r"[;,]?\s(?=https?://|[(\[]\w+[ )\]])|;(?=https?://)")
_JOURNAL_MACRO = re.compile(r"[{ ]*\\([a-z]+)[{} ]*")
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
    _find_braced_people(works)
    diagnostics.sort(key=lambda diagnostic: (diagnostic.source and diagnostic.source.line) or 0)
    return fields.bibliography(works, diagnostics, file, "BibTeX", any_whole=others > 0)


def _find_braced_people(works: list[Work]) -> None:
    """A name in braces is no body if the file also gives it as a person's."""
    signers = [signer for work in works for signer in (*work.authors, *work.editors)]
    if braced := [signer for signer in signers if signer.corporate and " " in signer.name]:
        people = {name_key(signer.name) for signer in signers if not signer.corporate}
        for signer in braced:
            signer.corporate = name_key(signer.name) not in people


class _EntryReader:
    def __init__(self, entry: Entry, latex: Latex, diagnostics: list[Diagnostic], assets: str | None) -> None:
        self._entry, self._latex, self._diagnostics, self._assets = entry, latex, diagnostics, assets

    def work(self) -> Work:
        entry, text = self._entry, self._text
        kind = kind_of("bibtex", entry.type)
        title = self._title()
        if text("entrysubtype") == "article" and entry.type == "misc":  # as exported, from an unknown venue
            kind = Kind("article")
        if entry.type == "inbook" and not (
            text("booktitle") or self._chapter()
        ):  # in BibTeX its title is the book's
            kind = Kind("book")
        bodies = ("school", "institution") if kind.work in ("thesis", "report") else ()
        work = Work(
            title=title,
            type=kind.work,
            editors=people_of(self._names("editor")),
            venue=self._venue(kind),
            location=text("venue", "eventplace") if kind.venue == "conference" else None,
            status=text("pubstate"),
            volume=text("volume"),
            issue=text("number", "issue"),
            pages=text("pages", "eid", "articleno"),
            publisher=fields.organization((text(*bodies, "publisher") or "").rstrip(",;"), entry.source),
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
        sign(work, self._names("author"), legend=text("annotation", "note") or "")
        self._add_date(work)
        fields.add_doi(work, self._verbatim("doi"), self._diagnostics)
        notes = list(filter(None, map(text, ("note", "addendum", "status", "howpublished", "abbr"))))
        return settle(work, next(filter(status_of, notes), notes[0] if notes else None))

    def _text(self, *names: str) -> str | None:
        values = (self._entry.fields.get(name) for name in names)
        return next(filter(None, (plain_text(self._latex.text(value)) for value in values if value)), None)

    def _names(self, role: str) -> list[Byline]:
        self._report_lost(role)
        return read_names(self._entry.fields.get(role, ""), self._latex)

    def _report_lost(self, field: str) -> None:
        for name in self._latex.lost_commands(self._entry.fields.get(field, "")):
            what = f'the command \\{name[:60]} in the {field} of "{self._entry.key[:60]}" is not defined'
            self._diagnostics.append(fields.skipped(what, self._entry.source, "write its text in its place"))

    def _verbatim(self, name: str) -> str:
        """The first of several addresses, whole again if the line was wrapped."""
        written = _ESCAPE.sub(lambda m: "_" * ("under" in m[0]), self._entry.fields.get(name, ""))
        return "".join(_AFTER_ADDRESS.split(written.strip())[0].split())

    def _chapter(self) -> str | None:
        """In an `@inbook` without a `booktitle`, `chapter` may be its title instead of its number."""
        chapter = (
            self._text("chapter") if self._entry.type == "inbook" and not self._text("booktitle") else None
        )
        return chapter if chapter and chapter.count(" ") > 1 else None

    def _title(self) -> str:
        title = self._chapter() or self._text("title")
        if not title:
            raise ValueError("it has no title")
        self._report_lost("title")
        return ": ".join(filter(None, (title, self._text("subtitle"))))

    def _add_date(self, work: Work) -> None:
        fields.add_date(work, self._text("date", "year"), self._diagnostics)
        year, month, day = work.date, self._text("month"), self._text("day")
        if year and len(year) == 4 and month:
            first = re.split("[-–/]", month)[0].strip()
            named = None if first.isdecimal() else parse_date(f"{day or ''} {first} {year}")
            work.date = named or fields.date_from(year, first, day)

    def _venue(self, kind: Kind) -> Venue | None:
        if kind.work in ("book", "thesis"):
            return None
        journal, book = self._outlet("journal", "journaltitle"), self._outlet("booktitle", "eventtitle")
        book = self._outlet("title") if self._chapter() else book
        name = (journal or book) if kind.venue == "journal" or not kind.venue else (book or journal)
        how = self._text("howpublished")
        if (
            not name
            and how
            and "/" not in how
            and (kind == Kind("article") or venue_type(how) == "conference")
        ):
            name = how
        stated = kind.venue if kind.venue != "journal" or journal else None
        if not name:
            return None
        badge = self._text("abbr")  # al-folio shows it, so people also write "Journal" or a topic there
        short = self._text("shortjournal") or (badge if badge and is_short_for(badge, name) else None)
        return fields.venue(name, stated, short, self._text("issn"))

    def _outlet(self, *names: str) -> str | None:
        for name in names:
            macro = _JOURNAL_MACRO.fullmatch(self._entry.fields.get(name, ""))
            if (
                macro
                and not self._text(name)
                and (journal := wordlists.labels("journal-macros").get(macro[1]))
            ):
                return journal
            self._report_lost(name)
        return self._text(*names)

    def _arxiv(self) -> str | None:
        archive = (self._text("eprinttype", "archiveprefix") or "arxiv").lower()
        written = self._verbatim("arxiv") or (self._verbatim("eprint") if archive == "arxiv" else "")
        return find_arxiv(written, bare=True) or find_arxiv(self._verbatim("howpublished"))

    def _link(self, *names: str) -> str | None:
        for name in names:
            written = self._verbatim(name)
            if written.lower().startswith(("http://", "https://")):
                return written
            if written.startswith("www."):
                return f"https://{written}"
            if written and self._assets and name in ("pdf", "slides") and ":" not in written:
                return f"{self._assets.rstrip('/')}/{quote(self._entry.fields[name].lstrip('/'))}"
            if written and name != "howpublished" and not is_placeholder(written):
                message = f'the {name} "{written[:80]}" is not a full web address, and was left out'
                self._diagnostics.append(Diagnostic("note", message, self._entry.source))
        return None

    def _awards(self) -> list[str]:
        """Beside `award_name`, al-folio's `award` is a description."""
        name = self._text("award_name", "award")
        return name.split("; ") if name and name.lower() not in ("true", "false") else []
