"""Finds whose site it is, and reads each thing that it shows."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path, PurePath

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, ScholarKGError, Source, invalid
from scholarkg.language.name_fields import names_in
from scholarkg.language.names import compatible
from scholarkg.language.text import has_cjk, words
from scholarkg.profile.fields import sections
from scholarkg.profile.model import Profile
from scholarkg.profile.reading import INFERRED, SURE, Reading
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.shown import BUILT_SITE_HINT
from scholarkg.read.extract.choosing import read_facts
from scholarkg.read.importers import rendercv
from scholarkg.read.sites.attachments import Pages, published_cv, script_note
from scholarkg.read.sites.contents import Contents, Passage
from scholarkg.read.sites.entries import SectionReader
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.folding import merge_site
from scholarkg.read.sites.keys import shown
from scholarkg.read.sites.owner import (
    Owner,
    configured_owner,
    may_go_by,
    read_accounts,
    read_present_role,
    signed_names,
    titled_owner,
)
from scholarkg.read.sites.passages import document_of, is_bare_export, read_passage
from scholarkg.read.sites.roles import refine_roles
from scholarkg.read.sites.samples.fingerprints import is_sample_person
from scholarkg.read.sites.supplement import with_cv
from scholarkg.read.sites.works import WorkReader, own_works, read_bibliographies, without_works_of_others

_CV = re.compile("cv|r[eé]sum[eé]|vitae", re.I)
_OWNER_HINT = 'put your name in its configuration, or give --owner "NAME"'


def pages_of(site: Folder, contents: Contents, owner: str | None) -> Pages:
    configured = configured_owner(contents)
    site.samples.owner = owner or (configured and configured.name) or None
    return list(_documents(site, contents))


def assemble(site: Folder, contents: Contents, owner: str | None, marks: Path | None) -> Reading:
    bibliographies = list(read_bibliographies(site, contents))
    pages = pages_of(site, contents, owner)
    has_data = contents.people or contents.sections or contents.rendercv or bibliographies
    if len(pages) == 1 and not has_data and is_bare_export(*pages[0]):
        return read_passage(*pages[0], owner, exports=True)
    found = configured_owner(contents) or _marked_owner(pages, marks) or titled_owner(contents)
    if found and not owner:
        found = _named_instead(site, found, pages) or found
    if owner:
        found = Owner(owner, found.other_names if found and compatible(found.name, owner) else [])
    found = found or _inferred_owner(site, contents, pages, [reading for _, reading in bibliographies])
    name, source = found.name, found.source or Source(str(site.root))
    head = Profile(name, other_names=found.other_names, homepage=contents.address, source=source)
    works = [work for _, reading in bibliographies for work in reading.profile.works]
    head.other_names = head.other_names + signed_names(contents.people, works, name)
    names = [name, *head.other_names]
    reading = merge_site(
        name,
        structured=[
            Reading(head),
            *(read_accounts(person, name, site.samples) for person in contents.people),
            *(without_works_of_others(own_works(site, *one, name), names) for one in bibliographies),
            *_structured(site, contents, name),
        ],
        pages=[read_passage(*page, name, marks) for page in sorted(pages, key=_is_no_cv)],
        taglines=[one for person in contents.people for one in read_present_role(person, name, site.samples)],
    )
    if cv := published_cv(site, contents, pages, names):
        reading = with_cv(reading, cv, marks)
    reading.profile.confidence = found.confidence
    if not owner and is_sample_person(name) and site.samples.found and _is_empty(reading.profile):
        raise invalid("holds only its template's sample content", Source(str(site.root)), _OWNER_HINT)
    reading.diagnostics[:0] = [*notes_on(site), *script_note(site, contents, pages, reading.profile)]
    return reading


def notes_on(site: Folder) -> list[Diagnostic]:
    return list(dict.fromkeys([*site.diagnostics, *_sample_note(site), *_unshown_note(site)]))


def _documents(site: Folder, contents: Contents) -> Iterator[tuple[Passage, Document]]:
    for passage in contents.passages:
        try:
            if any(line.strip() for line, _ in passage.text):
                yield passage, document_of(passage, site.samples)
        except ScholarKGError as error:
            site.skip(error)


def _marked_owner(pages: Pages, marks: Path | None) -> Owner | None:
    if marks is None:
        return None
    from scholarkg.read.extract.marked import read_marked

    for document in (document for passage, document in pages if passage.home):
        with suppress(InvalidDataError):
            if (reading := read_marked(document, None, marks)) and reading.profile.name:
                return Owner(reading.profile.name, reading.profile.other_names)
    return None


def _named_instead(site: Folder, configured: Owner, pages: Pages) -> Owner | None:
    """Settings may keep the name that they were copied with, which the pages then never mention."""
    texts = (
        text for _, page in pages for text in (*page.metadata.values(), *(one.text for one in page.lines))
    )
    if has_cjk(configured.name) or not set(words(configured.name)).isdisjoint(words(" ".join(texts))):
        return None
    for passage, document in pages:
        titled = names_in(passage.title or "") if passage.home else []
        with suppress(InvalidDataError):
            profile = read_passage(passage, document, None).profile if titled else Profile()
            name = profile.name or ""
            is_plain = name and profile.confidence >= SURE and not (has_cjk(name) or is_sample_person(name))
            if is_plain and compatible(name, titled[0]):
                message = f"the owner is taken to be {name}, since no page mentions {configured.name}"
                site.diagnostics.append(Diagnostic("note", message, configured.source, _OWNER_HINT))
                return Owner(name, profile.other_names, profile.source, profile.confidence)
    return None


def _named_on_pages(contents: Contents, pages: Pages) -> Iterator[Owner]:
    """Front pages first. A rare name in the site's title counts where a page bears it out."""
    pages = sorted(pages, key=lambda page: not page[0].home)
    titles = [title for record in contents.titles if (title := shown(record.text("title")))]
    if pages and titles:
        pages[0][1].metadata.setdefault("name", " | ".join(dict.fromkeys(titles)))
    titled = [names[0] for names in map(names_in, titles) if names]
    for passage, document in pages:
        with suppress(InvalidDataError):
            profile = read_passage(passage, document, None).profile
            if profile.name and (passage.home or not is_sample_person(profile.name)):
                name = next((one for one in titled if may_go_by(one, profile.name)), profile.name)
                yield Owner(name, profile.other_names, profile.source, profile.confidence)


def _named_in_bylines(bibliographies: list[Reading]) -> Iterator[Owner]:
    from scholarkg.read.extract.signers import in_nearly_every

    for reading in bibliographies:
        works = reading.profile.works
        name = in_nearly_every([([one.name for one in work.authors], work.more_authors) for work in works])
        if name and not is_sample_person(name):
            yield Owner(name, [], confidence=INFERRED)


def _named_in_cv(site: Folder, contents: Contents, pages: Pages) -> Iterator[Owner]:
    """The front page must bear the family name out."""
    front = words(" ".join(line.text for passage, page in pages if passage.home for line in page.lines))
    with suppress(InvalidDataError):
        profile = (
            read_facts(cv, None, None).profile if (cv := published_cv(site, contents, pages, [])) else None
        )
        if profile and profile.name and profile.confidence >= SURE and words(profile.name)[-1] in front:
            yield Owner(profile.name, profile.other_names, profile.source, INFERRED)


def _inferred_owner(site: Folder, contents: Contents, pages: Pages, bibliographies: list[Reading]) -> Owner:
    doubtful = []
    for owner in _named_on_pages(contents, pages):
        if owner.confidence >= SURE:
            return owner
        doubtful.append(owner)
    found = next(
        chain(_named_in_bylines(bibliographies), doubtful, _named_in_cv(site, contents, pages)), None
    )
    if not found:
        problem = Diagnostic(
            "error", "nothing in this site says whose it is", Source(str(site.root)), _OWNER_HINT
        )
        raise InvalidDataError([*site.diagnostics, *_sample_note(site), problem])
    message = f"the site's settings do not name its owner, who is taken to be {found.name}"
    site.diagnostics.append(Diagnostic("note", message, Source(str(site.root)), _OWNER_HINT))
    return found


def _structured(site: Folder, contents: Contents, owner: str) -> Iterator[Reading]:
    for data in contents.rendercv:
        reading = rendercv.read_data(data.value, data.source.file)
        refine_roles(reading.profile)
        reading.profile.bio = (
            None if any(passage.home for passage in contents.passages) else reading.profile.bio
        )
        yield reading
    works = WorkReader(site, contents, owner)
    readers = [SectionReader(one, owner, works, site.samples) for one in contents.sections if one.entries]
    yield from (reader.read_fields() for reader in readers)
    # Last, so that a degree which the news mention does not outrank its own entry.
    yield from (reading for reader in readers for reading in reader.read_text())


def _is_no_cv(page: tuple[Passage, Document]) -> bool:
    """A CV is more exact than the prose of a front page."""
    return not _CV.search(page[0].title or "")


def _is_empty(profile: Profile) -> bool:
    return not any(getattr(profile, name) for name in sections())


def _sample_note(site: Folder) -> Iterator[Diagnostic]:
    if places := [Source(file) for file in site.samples.found]:
        message = f"left out the template's sample content in {_some_of(site, places, 4)}"
        yield Diagnostic("note", message, Source(str(site.root)))


def _unshown_note(site: Folder) -> Iterator[Diagnostic]:
    if places := list(dict.fromkeys(site.unshown)):
        message = f"left out what the built site is not known to show: {_some_of(site, places, 20)}"
        yield Diagnostic("note", message, Source(str(site.root)), BUILT_SITE_HINT)


def _some_of(site: Folder, places: list[Source], most: int) -> str:
    named = (Source(PurePath(one.file).relative_to(site.root).as_posix(), one.line) for one in places[:most])
    return ", ".join(map(str, named)) + f" and {len(places) - most} more" * (len(places) > most)
