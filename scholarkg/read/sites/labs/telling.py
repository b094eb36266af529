"""Whether a site is a lab's, and its name. The title decides, and else how the front page speaks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, ScholarKGError, Source, invalid
from scholarkg.language import wordlists
from scholarkg.language.labs import lab_in, says, title_parts
from scholarkg.language.name_fields import known_names_in, names_in
from scholarkg.language.names import compatible
from scholarkg.language.text import words
from scholarkg.profile.model import Organization, Profile
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.detection import generator_of
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators.shared import address_of
from scholarkg.read.sites.keys import shown
from scholarkg.read.sites.labs.gathering import Gathering
from scholarkg.read.sites.labs.headings import Headed
from scholarkg.read.sites.labs.samples import is_templates_name
from scholarkg.read.sites.labs.showing import Showing
from scholarkg.read.sites.owner import configured_owner
from scholarkg.read.sites.passages import read_passage
from scholarkg.read.sites.samples.fingerprints import is_placeholder, is_sample_person

_LONGEST_NAME = 8  # words; a longer title is a tagline


class Verdict(NamedTuple):
    lab: Gathering | None  # with its people found
    notes: list[Diagnostic] = []  # noqa: RUF012


class _Title(NamedTuple):
    parts: list[str]
    author: str | None  # the person whom the settings name
    is_labs: bool = False
    is_persons: bool = False

    @property
    def has_owner(self) -> bool:
        """Or may have: the title could be a rare name, or is missing."""
        return bool(self.author or not self.parts or names_in(self.parts[0]))


def judge(folder: Path, name: str | None, marks: Path | None, is_lab: bool | None) -> Verdict:
    """`is_lab` is what the user has decided, if anything."""
    if is_lab is False:
        return Verdict(None)
    generator = str(generator_of(folder))
    showing: Showing = getattr(import_module(f"{__package__}.{generator}"), generator.title())(Folder(folder))
    title = _title_of(showing)
    if not is_lab:
        return _told(showing, title, marks)
    if not (lab := _named(showing, title, name)):
        raise _nameless(folder)
    return Verdict(Gathering(showing, lab, marks))


def _told(showing: Showing, title: _Title, marks: Path | None) -> Verdict:
    """A title that names a person and no lab is never overruled. Any other needs a team behind it."""
    folder = showing.site.root
    has_people = any("people" in one.subjects for one in showing.topics)
    may_be_lab = title.is_labs or has_people or bool(title.parts and not (title.is_persons or title.author))
    voice = _voice(showing) if may_be_lab else -1
    is_open = may_be_lab and title.parts and not title.is_persons
    if not (title.is_labs or voice > 0 or (is_open and (not title.has_owner or (has_people and not voice)))):
        return Verdict(None)
    is_persons = title.is_persons and not any(map(lab_in, title.parts))
    if lab := None if is_persons else _named(showing, title, None):
        found = Gathering(showing, lab, marks)
        is_lab, is_clear = _weighed(found, title, voice, has_people and not title.has_owner)
        return Verdict(found if is_lab else None, [] if is_clear else [_unclear(folder, is_lab)])
    if not (title.is_persons or title.author):  # else some member would get the lab's works
        raise _nameless(folder)
    return Verdict(None, [_unclear(folder, as_lab=False)])


def _weighed(found: Gathering, title: _Title, voice: int, lists_only_team: bool) -> tuple[bool, bool]:
    """Whether it is a lab's, and whether that is clear. `lists_only_team` if it has no owner besides."""
    lab = found.lab
    has_team = len({one.name for one in lab.members + lab.alumni}) > 1
    if title.is_labs:
        is_lab = has_team or voice > 0 or (voice == 0 and not title.author)
        return is_lab, is_lab and voice >= 0
    heads = ("head",) if voice < 0 else ("head", "senior")
    has_head = any(says(one.role or "", *heads) for one in lab.members)
    if voice > 0:
        is_team = has_team or lists_only_team
    else:
        is_team = has_team and (has_head or (lists_only_team and voice == 0))
    if is_team and not _is_named_for_person(found, has_head):
        return True, has_team and voice > 0
    return False, voice < 0 or (voice == 0 and not lists_only_team)


def _is_named_for_person(found: Gathering, has_head: bool) -> bool:
    """Two words in capitals may be a rare name. They are not if the site's head and authors are others."""
    if not (names := names_in(found.lab.name or "")):
        return False
    whole = found.reading.profile
    everyone = (*whole.members, *(one for work in whole.works for one in work.authors))
    return not (has_head or whole.works) or any(compatible(names[0], one.name) for one in everyone)


def _title_of(showing: Showing) -> _Title:
    parts, owner = list(_titles(showing.settings.titles)), configured_owner(showing.settings)
    if all(map(is_templates_name, parts)):  # the theme may never print it
        parts[:0] = _front_titles(showing)
    author = owner.name if owner and not (is_sample_person(owner.name) or lab_in(owner.name)) else None
    if not any(lab_in(part) or names_in(part) for part in parts):  # such as an acronym
        parts[:0] = filter(lab_in, _front_titles(showing))
    first = next(iter(parts), "")
    if lab_in(first) or (not names_in(first) and any(map(lab_in, parts))):
        return _Title(parts, author, is_labs=True)
    is_about_author = author and set(words(author)) < set(words(first))  # "The notes of Mira Okafor"
    return _Title(parts, author, is_persons=bool(known_names_in(first) or is_about_author))


def _titles(records: Iterable[Record]) -> Iterator[str]:
    """The parts of the site's title. al-folio's may be given as a first and a last name."""
    for record in records:
        parts = (record.text(part) for part in ("first_name", "middle_name", "last_name"))
        for text in (record.text("title"), " ".join(filter(None, parts)), record.text("name")):
            if (title := shown(text)) and not is_placeholder(title):
                yield from title_parts(title)


def _front_titles(showing: Showing) -> Iterator[str]:
    """The lab or person in the front page's title, and a person in its first heading."""
    shown_by = (page.document.metadata for page in _fronts(showing))
    own = (Record({"title": one.get(name)}, "") for one in shown_by for name in ("brand", "title"))
    titles = _titles(chain((one.page.front for one in showing.topics if one.is_front), own))
    yield from (part for part in titles if lab_in(part) or known_names_in(part))
    headings = (line.text for page in _fronts(showing) for line in page.document.lines if line.heading)
    if not lab_in(first := next(headings, "")):
        yield from known_names_in(first)[:1]


def _fronts(showing: Showing, subject: str = "") -> Iterator[Headed]:
    """The parts of the front page, and then the pages on that subject."""
    for topic in showing.topics:
        for view in showing.views(topic) if topic.is_front or subject in topic.subjects else ():
            with suppress(ScholarKGError):  # reported when the page is read
                yield Headed(topic, view.passage, showing.site.samples)


def _voice(showing: Showing) -> int:
    """Positive if the front page speaks as "we". Whoever says "I" says "we" of their papers too."""
    records = (*showing.settings.titles, *(one.page.front for one in showing.topics if one.is_front))
    taglines = (shown(record.text("subtitle", "description")) or "" for record in records)
    text = " ".join([*taglines, *(line.text for page in _fronts(showing) for line in page.document.lines)])
    we, i = (len(list(wordlists.finder("labs", label).finditer(text))) for label in ("plural", "singular"))
    return we - 4 * i


def _named(showing: Showing, title: _Title, given: str | None) -> Profile | None:
    """By the title, or else by the front page or that of its people."""
    parts = (
        [] if title.is_persons else sorted(title.parts, key=lambda part: len(part.split()) > _LONGEST_NAME)
    )
    own = [(part, None) for part in parts]
    named = [(given, None)] if given else [*filter(None, map(lab_in, title.parts)), *own]
    name, host = named[0] if named else (None, None)
    lab = Profile(name, lab=True, parent=Organization(host) if host else None)
    for page in _fronts(showing, "people") if not name else ():
        with suppress(InvalidDataError):
            marked = read_passage(page.passage, page.document, None, lab=True).profile
            first, *rest = (marked.name or "?").split()
            if len(rest) != 1 or not says(first, "lab"):  # unlike the heading "Lab Life"
                lab = Profile(marked.name, lab=True, other_names=marked.other_names, parent=marked.parent)
                message = f'the site\'s title does not name the lab, which is taken to be "{lab.name}"'
                hint = '--lab --owner "NAME" overrides it'
                showing.site.diagnostics.append(Diagnostic("note", message, marked.source, hint))
                break
    lab.homepage = showing.settings.address or _domain(showing.site, lab.name or "")
    lab.source = Source(str(showing.site.root))
    return lab if lab.name else None


def _domain(site: Folder, name: str) -> str | None:
    """That of GitHub Pages, if it recalls the lab's name: forks keep their template's."""
    domain = (site.text(site.first("CNAME")) or "").strip().lower()
    own = [word for word in words(name) if len(word) > 2 and not says(word, "lab", "untitled")]
    return address_of(f"https://{domain}") if any(word in domain for word in own) else None


def _nameless(folder: Path) -> InvalidDataError:
    hint = 'give --lab --owner "NAME", or --no-lab if it is a person\'s'
    return invalid("nothing in this site names the lab", Source(str(folder)), hint)


def _unclear(folder: Path, as_lab: bool) -> Diagnostic:
    taken, other, option = ("lab", "person", "--no-lab") if as_lab else ("person", "lab", "--lab")
    message = f"it is unclear whether this is a lab's site or a person's; it was read as a {taken}'s"
    hint = f"if it is a {other}'s, give {option}, or set `lab = {str(not as_lab).lower()}` in scholarkg.toml"
    return Diagnostic("warning" if as_lab else "note", message, Source(str(folder)), hint)
