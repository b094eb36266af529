"""Lists of talks and posters."""

from scholarkg.language import wordlists
from scholarkg.profile.model import Talk
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.layout import link_at
from scholarkg.read.extract.lists.columns import fill_column
from scholarkg.read.extract.lists.entries import Entry, ListKind
from scholarkg.read.extract.lists.leading_dates import keep_dates_above
from scholarkg.read.extract.lists.records import dates_of
from scholarkg.read.extract.lists.voting import align_fields
from scholarkg.read.extract.lists.wrapped import rejoined
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.talks.fields import (
    follow_the_list,
    is_unit,
    outside_brackets,
    trust_quotes,
)
from scholarkg.read.extract.talks.groups import adopt_titles, join_fragments, share_headings
from scholarkg.read.extract.talks.names import recut_names
from scholarkg.read.extract.talks.occasions import split_occasions
from scholarkg.read.extract.talks.speaking import Clues

_LIST = ListKind(
    "talks",
    ("title", "event", "org"),
    (),  # no vote on looks: a title and its event are both names, and seldom look alike
    {"title": 2.5, "event": 1.5, "date": 0.6, "org": 0.4, "place": 0.8, "authors": 1.5},
)
_LONGEST_LOCAL_NAME = 5  # words


def read_talks(section: Section, findings: Findings) -> None:
    entries = findings.entries(_LIST, rejoined(section.lines, findings))
    keep_dates_above(entries)
    for entry in entries:
        trust_quotes(entry)
        recut_names(entry)
    entries = join_fragments(entries)
    adopt_titles(entries)
    fill_column(entries, "title")
    align_fields(entries, "title")
    follow_the_list(entries)
    clues = Clues(section, findings)
    for occasion in split_occasions(share_headings(entries)):
        if talk := talk_of(occasion):
            talk.confidence = min(talk.confidence, clues.chance_of_speaking(occasion))
            findings.add(findings.profile.talks, talk, occasion.lines)


def talk_of(entry: Entry) -> Talk | None:
    title = entry.first("title")
    event, hosts = _event_and_hosts(entry)
    named = title or next(iter(event), None)
    if named is None:
        return None
    name = ", ".join(map(_event_name, event)) or None
    talk = Talk(entry.text("title"), name, _date(entry), source=entry.source)
    talk.location = ", ".join(field.text for field in [*hosts[:2], *entry.all("place")[:1]]) or None
    talk.url = link_at(named.line, named.start, named.end)
    stated = sum(map(bool, (title, event, talk.date, talk.location)))
    is_bare = stated < 2 and not named.line.bullet  # as a subheading is
    talk.confidence = named.confidence * 0.3 if is_bare else (min(stated - 1, 1) + named.confidence) / 2
    return talk


def _date(entry: Entry) -> str | None:
    """The most precise one, since a bare year may belong to the event's name."""
    dates = sorted(entry.all("date"), key=lambda date: not (date.period and "-" in (date.period.first or "")))
    return dates_of(Entry(entry.lines, dates, entry.year))[0]


def _event_and_hosts(entry: Entry) -> tuple[list[Field], list[Field]]:
    """Many places have an "Algebra Seminar" or a "Department of Physics": the host is part of such a name."""
    events, orgs = entry.all("event"), entry.all("org")
    events, orgs = outside_brackets(events) or events * (not orgs), outside_brackets(orgs) or orgs
    if not events:
        length = 2 if orgs and is_unit(orgs[0]) else 1
        return orgs[:length], orgs[length:]
    first, *others = [event for event in events if not _is_kind(event)] or events
    if others and others[0].row == first.row and _goes_on(others[0]):
        return [first, others[0]], orgs
    if (
        orgs
        and wordlists.says("talk-words", first.text, "local")
        and len(first.text.split()) <= _LONGEST_LOCAL_NAME
    ):
        host = next(
            (org for org in orgs if not wordlists.says("talk-words", org.text, "department")), orgs[-1]
        )
        return sorted((first, host), key=lambda f: (f.row, f.start)), [org for org in orgs if org is not host]
    return [first], orgs


def _goes_on(event: Field) -> bool:
    """Whether it is the rest of the name before it: a session, or a long name after a short one."""
    return wordlists.says("talk-words", event.text, "session") or event.before(2) == ": "


def _is_kind(event: Field) -> bool:
    return bool(wordlists.finder("talk-words", "kind").fullmatch(event.text))


def _event_name(event: Field) -> str:
    """With the year that follows it, as in "SC 2024"."""
    year = event.after(6)
    has_year = year[:1] == " " and year[1:5].isdigit() and year[5:] not in (".", "-", "/")
    return event.text + year[:5] * has_year
