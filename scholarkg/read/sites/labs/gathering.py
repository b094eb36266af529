"""Reads what a lab's site shows. Entries give facts by their fields, and text goes to the reader of pages."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import filterfalse
from pathlib import Path

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, ScholarKGError, Source
from scholarkg.language.labs import PEOPLE, says, subjects_of
from scholarkg.language.name_fields import names_in
from scholarkg.language.names import compatible
from scholarkg.language.periods import PRESENT, has_passed
from scholarkg.profile.merge import merge_readings
from scholarkg.profile.model import Member, Profile
from scholarkg.profile.reading import Reading
from scholarkg.profile.salvage import salvage
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.shown import withholding_key
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.assembly import notes_on
from scholarkg.read.sites.labs import papers, people
from scholarkg.read.sites.labs.entries import Listed
from scholarkg.read.sites.labs.headings import Headed, row_of
from scholarkg.read.sites.labs.rosters import listed_by_layout
from scholarkg.read.sites.labs.samples import is_copied_person
from scholarkg.read.sites.labs.showing import Showing, Topic, View
from scholarkg.read.sites.passages import read_passage
from scholarkg.read.sites.samples.fingerprints import is_sample_person

_Known = list[tuple[Listed, Member]]


class Gathering:
    """Finds the people at once, and the works only once the site has proved to be a lab's."""

    def __init__(self, showing: Showing, lab: Profile, marks: Path | None) -> None:
        self.lab = lab
        self._showing, self._site, self._marks = showing, showing.site, marks
        self._codes = people.role_codes(showing.tables())
        self._papers: dict[Source, Record] = {}
        self._samples: list[str] = []  # names, which the reader of pages meets again
        self._pages: list[Reading] = []
        self._listed_before: list[Member] = []
        self._head: Member | None = None  # the first under such a heading, whose end may be unmarked
        self._has_everyone = False
        self._unread = list(showing.topics)
        self._read_those(lambda topic: bool(topic.subjects & PEOPLE))
        self._listed_before = lab.members + lab.alumni  # other pages only repeat some of these
        self._read_those(lambda topic: topic.is_about_lab)
        if len(lab.members) < 2:
            self._read_those(lambda topic: "works" not in topic.subjects)
        if len(lab.members) < 2:
            self._listed_before = lab.members + lab.alumni
            self._add_entries(filterfalse(papers.is_work, showing.stored()), by_role=True)
        if self._head and not any(says(one.role or "", "head") for one in lab.members):
            lab.members.append(self._head)  # a role beside their job

    def reading(self) -> Reading:
        has_page = any("works" in topic.subjects for topic in self._showing.topics)
        self._has_everyone = True
        self._read_those(lambda topic: "works" in topic.subjects or not (has_page or self._is_members(topic)))
        if not self._papers:
            self._add_entries(filter(papers.is_work, self._showing.stored()))
        _drop_shared_pages(self.lab.members + self.lab.alumni)
        for member in self.lab.members:
            member.next_position = None
            if member.end and not member.start and member.end != PRESENT and has_passed(member.end):
                member.end = None  # a lone date beside a current member is not when they left
        listed = papers.read_works(self._showing, self.lab, list(self._papers.values()))
        readings = [Reading(self.lab), *listed, *self._pages]
        for reading in readings:
            reading.profile.name, reading.profile.lab = self.lab.name, True
            salvage(reading)  # so that a faulty value never wins over a good one
        whole = merge_readings(readings)
        whole.diagnostics[:0] = [*notes_on(self._site), *_gaps(whole.profile)]
        return whole

    def documents(self) -> Iterator[Document]:
        """Those that go to the reader of pages."""
        for topic in self._showing.topics:
            pages = (self._laid_out(topic, view)[1] for view in self._showing.views(topic))
            yield from (page.document for page in pages if page)

    def _is_members(self, topic: Topic) -> bool:
        """Their own page has their papers from elsewhere too."""
        everyone = self.lab.members + self.lab.alumni
        return any(compatible(name, one.name) for name in filter(names_in, topic.names) for one in everyone)

    def _laid_out(self, topic: Topic, view: View) -> tuple[list[Listed], Headed | None]:
        """Its entries under their headings, and its text if that lists anything. Works are read only once."""
        page = Headed(topic, view.passage, self._site.samples)
        listed = [one._replace(under=page.over(page.row_at(one.line)) + one.under) for one in view.listed]
        if view.prose and any(map(papers.is_work, listed)):
            page = Headed(topic, view.prose, self._site.samples)
        return listed, page if page.document.lines and page.subjects & {*PEOPLE, "works"} else None

    def _read_those(self, is_wanted: Callable[[Topic], bool]) -> None:
        for topic in list(filter(is_wanted, self._unread)):
            if self._has_everyone or not topic.is_cv:
                self._unread.remove(topic)
                self._read(topic)

    def _read(self, topic: Topic) -> None:
        for view in self._showing.views(topic):
            try:
                listed, page = self._laid_out(topic, view)
                known = self._add_entries(listed)
                if page:
                    self._add_text(page, known, is_all_listing=any(topic.subjects) and not listed)
            except ScholarKGError as error:
                self._site.skip(error)

    def _add_entries(self, entries: Iterable[Listed], by_role: bool = False) -> _Known:
        """The people among them, members or not. A card may print a name twice, as in its picture's text."""
        known: _Known = []
        placed: dict[object, Member] = {}
        for listed in entries:
            entry = listed.entry
            if listed.line is None and withholding_key(entry.data, is_entry=True):
                self._site.unshown.append(entry.source)
            elif is_copied_person(entry, self.lab):
                self._site.samples.count(entry.source.file)
                self._samples += names_in(entry.text("name") or "")
            elif papers.is_work(listed):
                self._papers[entry.source] = entry
            elif member := people.member_in(listed, self._codes):
                first = placed.setdefault((entry.source, member.name, listed.under), member)
                known.append((listed, first))
                if is_sample_person(member.name):
                    self._site.samples.count(entry.source.file)
                elif first is member and (
                    (by_role and member.role) or subjects_of(listed.stored + listed.under) & PEOPLE
                ):
                    self._add(member, people.labels_of(listed))
        return known

    def _add_text(self, page: Headed, known: _Known, is_all_listing: bool) -> None:
        reading = read_passage(page.passage, page.document, self.lab.name, self._marks, lab=True)
        marked = reading.profile
        # A page that has a heading for former members sorts its people itself, as it does its entries.
        past = "current" if "former" in page.subjects else "former"
        laid_out = list(listed_by_layout(page, marked.members + marked.alumni))
        present = sorted(marked.members + laid_out, key=lambda one: row_of(one) or 0)
        for tense, members in (("current", present), (past, marked.alumni)):
            for member in members:
                labels = page.over(row_of(member))
                if not _is_from_entry(member, known, page) and subjects_of(labels) & PEOPLE:
                    heading = people.role_under(labels)
                    if (member.role or "") in (heading or ""):  # or only its degree
                        member.role = heading
                    self._add(member, (*labels, tense))
        works = [work for work in marked.works if papers.lists_works(page.over(row_of(work)))]
        self._pages.append(
            Reading(Profile(works=works), reading.diagnostics, reading.unread * is_all_listing)
        )

    def _add(self, member: Member, labels: Sequence[str]) -> None:
        is_known = any(compatible(one.name, member.name) for one in self._listed_before)
        is_sample = is_sample_person(member.name) or any(
            compatible(member.name, one) for one in self._samples
        )
        if self._has_everyone or is_known or is_sample or people.is_outsider(member, labels):
            return
        stays = self.lab.alumni if "former" in subjects_of(labels) else self.lab.members
        stays.append(member)
        heading = people.role_under(labels) or ""
        if says(heading, "head") and stays is self.lab.members:
            self._head = self._head or replace(member, role=heading)


def _is_from_entry(marked: Member, known: _Known, page: Headed) -> bool:
    """If it is that entry's person, the reader may have told apart what the fields ran together."""
    for listed, member in known:
        if row_of(marked) not in map(page.row_at, listed.lines):
            continue
        if compatible(member.name, marked.name):
            if not member.next_position:
                member.role = member.role or marked.role
                later = marked.next_position
                member.next_position = (
                    later if later and (later.organization or later.title != member.role) else None
                )
            if not (member.start or member.end):
                member.start, member.end = marked.start, marked.end
            return True
        if any(marked.name in text for text in listed.printed or ()):  # their advisor, say
            return True
    return False


def _gaps(lab: Profile) -> Iterator[Diagnostic]:
    for kind in ("members", "works"):
        if not getattr(lab, kind):
            hint = (
                f"if a script or a theme lists them, name the built site, or a file that has the {kind} too"
            )
            yield Diagnostic("note", f"no {kind} were found in this lab's site", lab.source, hint)


def _drop_shared_pages(members: list[Member]) -> None:
    owners = Counter(url for url, _ in {(member.url, member.name) for member in members})
    for member in members:
        member.url = member.url if owners[member.url] == 1 else None
