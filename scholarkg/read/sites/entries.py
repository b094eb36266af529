"""Turns the entries of a section into facts. One that has no usable fields is read as a line of text."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from scholarkg.base.diagnostics import Source
from scholarkg.base.structured import Map, Seq
from scholarkg.language.cues import cues_in
from scholarkg.language.periods import find_periods
from scholarkg.profile.model import News, Profile, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.documents.model import Line
from scholarkg.read.documents.outline import Outline
from scholarkg.read.importers.cv_entries import CvReader
from scholarkg.read.importers.fields import date_of
from scholarkg.read.importers.records import Record, as_text
from scholarkg.read.sites.contents import BODY, Passage, Section, text_at
from scholarkg.read.sites.folder import says
from scholarkg.read.sites.keys import renamed, shown
from scholarkg.read.sites.passages import document_of, read_outline
from scholarkg.read.sites.roles import advisors_in, refine_roles
from scholarkg.read.sites.samples.fingerprints import Samples
from scholarkg.read.sites.vocabulary import kind_of
from scholarkg.read.sites.works import WorkReader

# How to add an entry of each kind, and the fields of which it needs one.
_ADDERS: dict[str, tuple[Callable[[CvReader, Record], None], tuple[str, ...]]] = {
    "positions": (CvReader.add_position, ("company",)),
    "education": (CvReader.add_study, ("institution",)),
    "awards": (CvReader.add_award, ("title",)),
    "grants": (CvReader.add_grant, ("title",)),
    "talks": (CvReader.add_talk, ("title", "event")),
    "teaching": (CvReader.add_teaching, ("course",)),
    "service": (CvReader.add_service, ("organization",)),
    "projects": (CvReader.add_project, ("name",)),
    "skills": (CvReader.add_skills, ("name",)),
    "interests": (partial(CvReader.add_interests, research=True), ("name",)),
    "hobbies": (CvReader.add_interests, ("name",)),
}
_LISTS = ("skills", "interests", "hobbies")
_ADDRESSES = ("url", "keywords", "highlights")
_NOT_IN_LINE = ("date", "start_date", "end_date", "role", "summary", *_ADDRESSES)
_CODE = re.compile(r"([A-Z]{2,6}[ -]?\d{2,5}[A-Z]?)\W+(\w.*)|(.*\w) \(([A-Z]{2,6}[ -]?\d{2,5}[A-Z]?)\)")
_SERVES_VENUE = re.compile(r"review|referee|program\w* committee|\bpc\b|area chair|editor", re.I)
_TEACHER = re.compile(r"teaching|teacher(?: assistant)?\W*(?:\d|$)", re.I)
_LONGEST_NAME = 300
_LONGEST_TOPIC = 9  # words; more is a description
_HEADINGS = {"positions": "Experience", "works": "Publications", "interests": "Research interests"}


class SectionReader:
    def __init__(self, section: Section, owner: str, works: WorkReader, samples: Samples) -> None:
        self._kind, self._entries = section
        self._owner, self._works, self._samples = owner, works, samples
        self._cv = CvReader(self._entries[0].source.file)
        self._free = Outline()
        self._free.heading(_HEADINGS.get(self._kind, self._kind.title()), self._entries[0].source)

    def read_fields(self) -> Reading:
        citations = self._works.cited_in(self._entries) if self._kind == "works" else {}
        for entry in self._entries:
            self._add(entry, citations.get(entry))
        refine_roles(self._cv.profile)
        self._cv.profile.source = None
        return self._cv.reading

    def read_text(self) -> Iterator[Reading]:
        """The entries that `read_fields` has left, as one list under a heading."""
        if self._free.lines[1:]:
            reading = read_outline(self._free, self._owner, self._samples)
            if self._kind == "news":  # the items themselves are known; this was for what they mention
                reading.profile.news, reading.unread = [], []
            yield reading

    def _add(self, entry: Record, citation: Work | None) -> None:
        kind, fields = self._kind, self._fields(entry)
        if kind == "works" and (work := self._works.read(entry, citation)):
            self._cv.profile.works.append(work)
        elif kind == "news" and entry:
            self._add_news(entry, fields)
        elif kind in ("certificates", "languages"):
            self._cv.leave(entry, f"a profile has no place for {kind}")
        elif (
            kind in _LISTS and (group := kind_of(fields.text("name"))) in _LISTS and fields.items("keywords")
        ):
            _ADDERS[str(group)][0](self._cv, fields)
        elif kind in _ADDERS and fields.text(*_ADDERS[kind][1]) and not self._is_free(fields):
            self._add_fields(fields)
        else:
            self._add_as_text(entry, fields)

    def _fields(self, entry: Record) -> Record:
        """Renamed, and as plain text."""
        if not entry and self._kind in _LISTS and not re.search("[:,;]", as_text(entry.value) or ":"):
            entry = Record({"name": entry.value}, entry.source.file, entry.source.line)
        fields = renamed(entry, self._kind)
        data = fields.value if isinstance(fields.value, Map) else Map()
        for name, value in data.items():
            if isinstance(value, str) and name not in _ADDRESSES and name != "summary":
                data[name] = shown(value)
        if "://" not in (fields.text("url") or ""):
            data.pop("url", None)
        for name in ("summary", "highlights", "keywords"):
            if name in data and not (name == "keywords" and isinstance(data[name], str)):
                data[name] = _flat(fields, name)
        return fields

    def _is_free(self, fields: Record) -> bool:
        """The title of a teaching entry may be a role or a place, with the courses below it."""
        title = fields.text("course") or ""
        cues = cues_in(title)
        return {"teach", "job"} <= cues or "school" in cues or bool(_TEACHER.match(title))

    def _add_fields(self, fields: Record) -> None:
        profile = self._cv.profile
        if self._kind == "service" and _SERVES_VENUE.search(fields.text("position") or ""):
            cast(Map, fields.value)["venue"] = "true"
        _ADDERS[self._kind][0](self._cv, fields)
        if self._kind in ("positions", "education"):
            role = profile.positions[-1] if self._kind == "positions" else profile.education[-1]
            role.advisors = role.advisors or advisors_in(fields)
        elif self._kind == "teaching":
            _tidy_course(profile, fields)

    def _add_news(self, entry: Record, fields: Record) -> None:
        is_inline = entry.text(BODY) and (says(entry, "inline", True) or not entry.text("title"))
        written = str(entry.data[BODY]) if is_inline else entry.text("title") if BODY in entry.data else None
        lines = self._parsed(written or fields.text("text") or "", entry.source)
        text = " ".join(line.text for line in lines)
        if text:
            date = date_of(fields.text("date"))
            self._cv.profile.news.append(News(text, date, source=entry.source))
            self._free.item(date, text, source=entry.source)

    def _add_as_text(self, entry: Record, fields: Record) -> None:
        when = fields.text("date") or " - ".join(filter(None, map(fields.text, ("start_date", "end_date"))))
        cells = [fields.text(name) for name in fields.data if name not in _NOT_IN_LINE]
        line = as_text(entry.value) or ", ".join(filter(None, cells)) or entry.text("name", "title", "bullet")
        details = [*_flat(entry, "items"), *fields.texts("summary"), *fields.texts("highlights")]
        if line and BODY in entry.data:
            self._free.heading(shown(line) or "", entry.source, level=3)
            self._free.lines += self._parsed(str(entry.data[BODY]), Source(entry.source.file))
        elif line and not (self._kind == "service" and not fields.text("organization") and details):
            self._add_item(when, line, entry.source)
            for detail in details:
                self._free.item(detail, source=entry.source, depth=2)
        else:
            for detail in details:
                cells = [f"{shown(line)}: {detail}"] if line else [when, detail]
                self._free.item(*cells, source=entry.source)

    def _add_item(self, when: str, text: str, source: Source) -> None:
        """A value may be written in Markdown, and then its links and emphasis count."""
        if shown(text) == " ".join(text.split()):
            self._free.item(when, text, source=source)
            return
        for number, line in enumerate(self._parsed(text, source)):
            depth = 2 if number else 1
            self._free.item(None if number else when, line.text, source=source, depth=depth, spans=line.spans)

    def _parsed(self, markdown: str, source: Source) -> list[Line]:
        return document_of(Passage(text_at(markdown, source)), self._samples).lines


def _flat(fields: Record, name: str) -> Seq:
    """The lines of a text, or the texts of a list whose items may have fields of their own."""
    items = fields.items(name)
    written = [
        item.value if isinstance(item.value, str) else item.text("name", "label", "title") for item in items
    ]
    flat = Seq(fields.source.line or 1)
    is_lone = len(items) == 1 and not items[0]
    for text in written:
        for line in re.split(r"\n[ \t]*+(?:[-*+] |\n)|\n(?=[A-Z])", f"\n{text or ''}") if is_lone else [text]:
            plain = shown(line)
            if plain and not (name == "keywords" and plain.count(" ") >= _LONGEST_TOPIC):
                flat.append(plain)
                flat.lines.append(flat.line)
    return flat


def _tidy_course(profile: Profile, fields: Record) -> None:
    """Sets the code and the term apart from the name."""
    course = profile.teaching[-1]
    name = course.course[:_LONGEST_NAME]
    for period in reversed(find_periods(name)):
        if not re.search(r"[A-Z]{2} ?$", name[: period.start]):
            course.start = course.start or period.first
            if period.last:  # outranks the date, which may only order the list
                course.start, course.end = period.first, period.last
            name = name[: period.start] + name[period.end :]
    name = re.sub(r"[(（][\s,;&/-]*[)）]", "", name).strip(" ,:;-–|") or course.course
    code = _CODE.fullmatch(name)
    course.course, course.code = (
        (code[2] or code[3], code[1] or code[4]) if code else (name, fields.text("code"))
    )
    if not cues_in(course.role or "") & {"job"}:  # `type` is as often the course's level
        course.role = None
