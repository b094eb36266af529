"""Reads what a lab's site shows. Entries give facts by their fields, and text goes to the reader of pages."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import filterfalse
from pathlib import Path

from scholarkg.base.diagnostics import Diagnostic, ScholarKGError, Source
from scholarkg.language.labs import PEOPLE, subjects_of
from scholarkg.language.name_fields import names_in
from scholarkg.language.names import compatible
from scholarkg.profile.merge import merge_readings
from scholarkg.profile.model import Profile
from scholarkg.profile.reading import Reading
from scholarkg.profile.salvage import salvage
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.shown import withholding_key
from scholarkg.read.sites.assembly import notes_on
from scholarkg.read.sites.contents import Bibliography
from scholarkg.read.sites.labs import papers, people
from scholarkg.read.sites.labs.entries import Listed
from scholarkg.read.sites.labs.headings import Headed, row_of
from scholarkg.read.sites.labs.roles import role_codes
from scholarkg.read.sites.labs.rosters import people_on
from scholarkg.read.sites.labs.samples import is_copied_person
from scholarkg.read.sites.labs.showing import Showing, Topic, View
from scholarkg.read.sites.labs.team import Stay, Team
from scholarkg.read.sites.passages import read_passage
from scholarkg.read.sites.samples.fingerprints import is_sample_person

_SHORTEST_LIST = 5  # works; fewer in a text may only be highlights of those that a theme lists

_Known = list[tuple[Listed, Stay]]


class Gathering:
    """Finds the people at once, and the works only once the site has proved to be a lab's."""

    def __init__(self, showing: Showing, lab: Profile, marks: Path | None) -> None:
        self.lab = lab
        self._showing, self._site, self._marks = showing, showing.site, marks
        self._codes = role_codes(showing.tables())
        self._team = team = Team()
        self._papers: dict[Source, Listed] = {}
        self._pages: list[Reading] = []
        self._unread = list(showing.topics)
        self._read_those(lambda topic: bool(topic.subjects & PEOPLE) and not (topic.is_cv or topic.is_of_one))
        team.settle()
        self._read_those(
            lambda topic: (topic.is_about_lab or bool(topic.subjects & PEOPLE)) and not topic.is_cv
        )
        if team.size < 2:
            self._read_those(lambda topic: "works" not in topic.subjects and not topic.is_cv)
        if team.size < 2:
            team.settle()
            self._add_entries(filterfalse(papers.is_work, showing.stored()), by_role=True)
        lab.members, lab.alumni = team.members(), team.alumni()
        self._team = Team()  # nobody joins through a page of works

    @cached_property
    def reading(self) -> Reading:
        readings = [Reading(self.lab), *self._works()]
        for reading in readings:
            reading.profile.name, reading.profile.lab = self.lab.name, True
            salvage(reading)  # so that a faulty value never wins over a good one
        whole = merge_readings(readings)
        # The layout may show one whom the model doubted.
        found = {one.name for one in self.lab.members + self.lab.alumni}
        whole.unread = [line for line in whole.unread if not (line.guess and line.text in found)]
        whole.diagnostics[:0] = [*notes_on(self._site), *_gaps(whole.profile)]
        return whole

    def _works(self) -> list[Reading]:
        """Those that it lists or stores as its own. Failing any, those that its people wrote together."""
        showing = self._showing
        has_page = any("works" in topic.subjects for topic in showing.topics)
        self._read_those(lambda topic: "works" in topic.subjects or not (has_page or self._is_members(topic)))
        named = {at: one for at, one in self._papers.items() if papers.lists_works(one.stored + one.under)}
        self._papers = named or self._papers  # software and data have authors and links too
        if not self._papers and sum(len(page.profile.works) for page in self._pages) < _SHORTEST_LIST:
            self._add_entries(one for one in showing.stored() if papers.is_stored_work(one, self.lab))
        readings = self._taken(showing.bibliographies(showing.topics))
        if any(reading.profile.works for reading in readings):
            return readings
        own = [topic for topic in showing.single_pages() if self._is_members(topic)]
        for topic in own:
            self._read(topic._replace(names=()))
        joint = self._taken(showing.bibliographies(own))
        return [*readings, *(papers.only_joint(reading, self.lab) for reading in joint)]

    def _taken(self, bibliographies: Iterable[Bibliography]) -> list[Reading]:
        """With the entries and pages that have been read since the last time."""
        entries, pages = [one.entry for one in self._papers.values()], self._pages
        self._papers, self._pages = {}, []
        return [*papers.read_works(self._showing, self.lab, bibliographies, entries), *pages]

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
        placed: dict[object, Stay] = {}
        for listed in entries:
            entry = listed.entry
            if listed.line is None and withholding_key(entry.data, is_entry=True):
                self._site.unshown.append(entry.source)
            elif is_copied_person(entry, self.lab):
                self._site.samples.count(entry.source.file)
                self._team.refuse(names_in(entry.text("name") or ""))  # the reader of pages meets them again
            elif papers.is_work(listed):
                if entry.source not in self._papers or papers.lists_works(listed.under):
                    self._papers[entry.source] = listed
            elif member := people.member_in(listed, self._codes):
                stay = Stay(member, people.labels_of(listed), people.employer_of(listed))
                first = placed.setdefault((entry.source, member.name, listed.under), stay)
                known.append((listed, first))
                is_listed = (by_role and member.role) or subjects_of(listed.stored + listed.under) & PEOPLE
                if is_sample_person(member.name):
                    self._site.samples.count(entry.source.file)
                elif first is stay and is_listed:
                    self._team.add(stay)
        return known

    def _add_text(self, page: Headed, known: _Known, is_all_listing: bool) -> None:
        reading = read_passage(page.passage, page.document, self.lab.name, self._marks, lab=True)
        entries_at: dict[int | None, _Known] = defaultdict(list)
        for listed, stay in known:
            for row in set(map(page.row_at, listed.lines)):
                entries_at[row].append((listed, stay))
        for shown in people_on(page, reading.profile):
            name, beside = shown.member.name, entries_at[shown.row]
            if own := next((stay for _, stay in beside if compatible(stay.member.name, name)), None):
                own.complete(shown)
            elif not any(
                name in text for listed, _ in beside for text in listed.printed or ()
            ):  # their advisor
                self._team.add(Stay(shown.member, list(shown.labels)))
        works = [work for work in reading.profile.works if papers.lists_works(page.over(row_of(work)))]
        self._pages.append(
            Reading(Profile(works=works), reading.diagnostics, reading.unread * is_all_listing)
        )


def _gaps(lab: Profile) -> Iterator[Diagnostic]:
    for kind in ("members", "works"):
        if not getattr(lab, kind):
            hint = (
                f"if a script or a theme lists them, name the built site, or a file that has the {kind} too"
            )
            yield Diagnostic("note", f"no {kind} were found in this lab's site", lab.source, hint)
