"""The entries of a structured CV. JSON Resume, RenderCV and the site templates that bend them
name the same fields differently, and real files mix the names, so one reader accepts them all."""

import re
from collections.abc import Callable
from urllib.parse import quote

from scholarkg.base.diagnostics import Source
from scholarkg.base.tables import read_table
from scholarkg.language.bylines import split_byline, split_items
from scholarkg.language.degrees import level_of
from scholarkg.language.identifiers import find_orcid
from scholarkg.language.periods import PRESENT, YEAR, find_periods
from scholarkg.language.text import key
from scholarkg.profile import model
from scholarkg.profile.kinds import kind_of
from scholarkg.profile.progress import says_unfinished
from scholarkg.profile.reading import Reading, Unread
from scholarkg.read.importers import fields
from scholarkg.read.importers.cv_values import list_of, notes_of, plain, plain_byline, text_of, url_of
from scholarkg.read.importers.people import own_name, sign
from scholarkg.read.importers.records import Record, as_text
from scholarkg.read.importers.settling import settle

_NETWORKS = read_table("read/importers/cv.toml")["networks"]
_ONGOING = frozenset({"present", "current", "now", "ongoing", "today"})
_YEAR_AND_REMARK = re.compile(rf" {YEAR}(?:, (.+))?$")


class CvReader:
    """Each `add_*` method puts an entry in the profile, or reports it as unread."""

    def __init__(self, file: str) -> None:
        self.profile = model.Profile(source=Source(file))
        self.reading = Reading(self.profile)

    def add_owner(self, owner: Record, networks: list[Record]) -> None:
        profile, place = self.profile, owner.record("location")
        (profile.name, profile.other_names), profile.source = own_name(text_of(owner, "name")), owner.source
        profile.bio, profile.homepage = text_of(owner, "summary"), owner.text("url", "website")
        photo = owner.text("image", "photo", "picture")
        profile.photo = photo if photo and "://" in photo else None
        contact = (owner.text("email"), owner.text("phone"), place.text("address"))
        if any(contact):
            profile.contact = model.Contact(
                email=contact[0], phone=contact[1], address=contact[2], source=owner.source
            )
        for account in networks:
            self._add_account(account)

    def _add_account(self, account: Record) -> None:
        network, user, url = key(account.text("network") or ""), account.text("username"), account.text("url")
        if network == "orcid" and (orcid := find_orcid(f"{user} {url}", bare=True)):
            self.profile.orcid = orcid
            return
        if user and network in _NETWORKS and (not url or _is_front_page(url)):
            url = user if "://" in user else _NETWORKS[network].format(quote(user.lstrip("@")))
        if url:
            self.profile.links.append(model.Link(url=url, source=account.source))
        elif user:
            self.leave(account, "the address of this account is not known")

    def leave(self, entry: Record, reason: str = "not understood") -> None:
        text = as_text(entry.value) or ", ".join(filter(None, map(as_text, entry.data.values())))
        if text:
            self.reading.unread.append(Unread(text, entry.source, reason))

    def _leave_highlights(self, entry: Record, what: str) -> None:
        for highlight in entry.items("highlights"):
            self.leave(highlight, f"a profile has no place for the highlights of a {what}")

    def _skip(self, entry: Record, what: str, field: str) -> None:
        diagnostic = fields.skipped(f"the {what} has no {field}", entry.source, f'give it a "{field}"')
        self.reading.diagnostics.append(diagnostic)

    def _date(self, entry: Record, *keys: str) -> str | None:
        written = entry.text(*keys)
        if written and written.lower() in _ONGOING:
            return PRESENT
        return fields.checked_date(written, entry.source, self.reading.diagnostics)

    def _period(self, entry: Record) -> tuple[str | None, str | None]:
        """In both formats a start without an end means that it goes on. RenderCV's `date` outranks both."""
        start = end = None
        if not entry.text("date") or entry.text("startDate", "endDate"):
            start, end = (
                self._date(entry, "startDate", "start_date"),
                self._date(entry, "endDate", "end_date"),
            )
        if not start and not end and (written := entry.text("date", "year")):
            spans = [period for period in find_periods(written[:200]) if period.last]
            if len(spans) == 1 and not re.fullmatch(r"\d{4}-\d\d", written):
                return spans[0].first, spans[0].last
            start = end = self._date(entry, "date", "year")
        current = (
            entry.text("current") or str(bool(start) and not entry.text("endDate", "end_date"))
        ).lower()
        return start, end or (PRESENT if current == "true" else None)

    def _organization(self, entry: Record, *keys: str) -> model.Organization | None:
        body = fields.organization(text_of(entry, *keys), entry.source)
        if body and (unit := text_of(entry, "department")):
            return model.Organization(name=unit, parent=body, source=entry.source)
        return body

    def _place(self, entry: Record, *keys: str) -> model.Organization | None:
        if body := self._organization(entry, *keys):
            body.url = url_of(entry, keys[0])
        return body

    def add_position(self, entry: Record) -> None:
        body = self._place(entry, "company", "organization", "institution", "name")
        if not body:
            return self._skip(entry, "job", "company")
        (start, end), (highlights, advisors, _) = self._period(entry), notes_of(entry)
        job = model.Position(organization=body, title=text_of(entry, "position"), start=start, end=end)
        job.location, job.highlights, job.advisors = text_of(entry, "location"), highlights, advisors
        job.source = entry.source
        _mark_progress(job, entry)
        return self.profile.positions.append(job)

    def add_study(self, entry: Record) -> None:
        degree, field = text_of(entry, "degree", "studyType"), text_of(entry, "area")
        if not degree and field and level_of(field.partition(" in ")[0]):  # academicpages: "Ph.D in Physics"
            degree, _, field = field.partition(" in ")
        body = self._place(entry, "institution")
        if not body and not degree:
            return self._skip(entry, "study", "institution")
        (start, end), (notes, advisors, thesis) = self._period(entry), notes_of(entry)
        reason = "a profile has no place for the highlights of a degree"
        self.reading.unread += [
            Unread(note, entry.source, reason) for note in notes if not thesis or thesis not in note
        ]
        study = model.Study(
            organization=body, degree=degree, level=level_of(degree or ""), field=field or None
        )
        study.start, study.end = None if start == end and entry.text("date", "year") else start, end
        study.location, study.advisors, study.thesis = text_of(entry, "location"), advisors, thesis
        _mark_progress(study, entry)
        study.source = entry.source
        return self.profile.education.append(study)

    def add_work(self, entry: Record) -> None:
        title = text_of(entry, "title", "name")
        if not title:
            return self._skip(entry, "publication", "title")
        kind = kind_of("csl", entry.text("type") or "article")
        outlet = text_of(entry, "journal", "publisher", "venue")
        work = model.Work(title=title, type=kind.work, status=entry.text("status"), source=entry.source)
        names = [
            plain_byline(one.text("name") or as_text(one.value)) for one in entry.items("authors", "author")
        ]
        sign(work, split_items(names) if len(names) != 1 else [split_byline(names[0])])
        work.abstract, work.url = text_of(entry, "summary"), url_of(entry, "title")
        fields.add_date(work, entry.text("releaseDate", "date", "year"), self.reading.diagnostics)
        fields.add_doi(work, entry.text("doi"), self.reading.diagnostics)
        if outlet and (edition := _YEAR_AND_REMARK.search(outlet)):
            outlet = outlet[: edition.start()]
            work.awards = [edition[1]] if "award" in (edition[1] or "").lower() else []
        if kind.work in ("book", "thesis", "report"):
            work.publisher = fields.organization(outlet, entry.source)
        else:
            work.venue = fields.venue(outlet, kind.venue)
        return self.profile.works.append(settle(work, text_of(entry, "note")))

    def _titled(self, entry: Record, what: str, add: Callable[[str, str | None, str | None], None]) -> None:
        if name := text_of(entry, "course", "title", "name"):
            add(name, *self._period(entry))
        else:
            self._skip(entry, what, "name")

    def add_award(self, entry: Record) -> None:
        def add(name: str, start: str | None, end: str | None) -> None:
            giver, end = self._organization(entry, "awarder"), None if end == start else end
            self.profile.awards.append(
                model.Award(name=name, awarded_by=giver, start=start, end=end, source=entry.source)
            )

        self._titled(entry, "award", add)

    def add_grant(self, entry: Record) -> None:
        def add(name: str, start: str | None, end: str | None) -> None:
            funder = self._organization(entry, "funder", "awarder")
            self.profile.grants.append(
                model.Grant(name=name, funder=funder, start=start, end=end, source=entry.source)
            )

        self._titled(entry, "grant", add)

    def add_project(self, entry: Record) -> None:
        def add(name: str, start: str | None, end: str | None) -> None:
            about, url, source = text_of(entry, "description", "summary"), url_of(entry), entry.source
            if entry.text("type") == "software":
                program = model.Software(name=name, description=about, url=url, source=source)
                program.repository = entry.text("repository")
                self.profile.software.append(program)
            else:
                project = model.Project(
                    name=name, description=about, start=start, end=end, url=url, source=source
                )
                self.profile.projects.append(project)

        self._titled(entry, "project", add)
        self._leave_highlights(entry, "project")

    def add_teaching(self, entry: Record) -> None:
        def add(name: str, start: str | None, end: str | None) -> None:
            course = model.Teaching(
                course=name, role=text_of(entry, "role", "position"), start=start, end=end
            )
            course.organization, course.source = (
                self._organization(entry, "institution", "company"),
                entry.source,
            )
            self.profile.teaching.append(course)

        self._titled(entry, "course", add)

    def add_talk(self, entry: Record) -> None:
        title, event = text_of(entry, "title", "name"), text_of(entry, "event")
        if not title and not event:
            return self._skip(entry, "talk", "name")
        talk = model.Talk(title=title, event=event, date=self._date(entry, "date"), url=url_of(entry))
        talk.location, talk.source = text_of(entry, "location"), entry.source
        return self.profile.talks.append(talk)

    def add_service(self, entry: Record) -> None:
        self._leave_highlights(entry, "service role")
        body = self._place(entry, "organization", "company", "name")
        if not body:
            return self._skip(entry, "service", "organization")
        start, end = self._period(entry)
        service = model.Service(
            role=text_of(entry, "position", "role"), start=start, end=end, source=entry.source
        )
        if (entry.text("venue") or "").lower() == "true":
            service.venue = model.Venue(name=body.name, source=entry.source)
        else:
            service.organization = body
        return self.profile.service.append(service)

    def add_skills(self, entry: Record) -> None:
        label, names = text_of(entry, "label", "name"), list_of(entry, "keywords", "details")
        if (
            "research" in (label or "").lower()
            and names
            and re.search("interest|area|topic", label or "", re.I)
        ):
            return self.add_interests(entry)
        group, names = (
            (label, names) if names else (None, list(filter(None, [label or plain(as_text(entry.value))])))
        )
        return self.profile.skills.extend(
            model.Skill(name=name, group=group, source=entry.source) for name in names
        )

    def add_interests(self, entry: Record, research: bool = False) -> None:
        """Nothing says that a CV's "interests" are expertise, unless it calls them research."""
        label, names = (
            text_of(entry, "label", "name") or plain(as_text(entry.value)),
            list_of(entry, "keywords", "details"),
        )
        is_heading = bool(names and re.search("research|hobb|interest", label or "", re.I))
        research = research or (is_heading and "research" in (label or "").lower())
        topics = self.profile.interests if research else self.profile.hobbies
        names = names if is_heading or not label else [label, *names]
        topics.extend(model.Topic(name=name, source=entry.source) for name in names)

    def add_language(self, entry: Record) -> None:
        if name := text_of(entry, "language", "name", "label"):
            self.profile.skills.append(model.Skill(name=name, group="Spoken languages", source=entry.source))
        else:
            self.leave(entry)


def _mark_progress(role: model.Position | model.Study, entry: Record) -> None:
    expected, current = ((entry.text(name) or "").lower() for name in ("expected", "current"))
    dates = entry.text("endDate", "end_date", "date", "year") or ""
    worded = any(period.expected for period in find_periods(dates[:200]))
    if isinstance(role, model.Study) and role.end not in (None, PRESENT):
        worded = worded or any(map(says_unfinished, entry.texts("summary") + entry.texts("highlights")))
    role.expected = expected == "true" or worded or (current == "true" and role.end != PRESENT)
    role.tense = "past" if "false" in (expected, current) else None


def _is_front_page(url: str) -> bool:
    return "/" not in url.partition("://")[2].rstrip("/")
