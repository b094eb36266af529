"""RenderCV, and al-folio's variant of it. Section titles are free, so an entry is told by its keys."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.language.headings import meaning_of
from scholarkg.profile.fields import sections
from scholarkg.profile.reading import Reading
from scholarkg.read.documents.outline import Outline
from scholarkg.read.extract import read_document
from scholarkg.read.importers.cv_entries import CvReader
from scholarkg.read.importers.cv_values import plain
from scholarkg.read.importers.records import Record, as_text

_Add = Callable[[CvReader, Record], None]

_BY_SECTION: dict[str, _Add] = {
    "interests": partial(CvReader.add_interests, research=True),
    "hobbies": CvReader.add_interests,
    "skills": CvReader.add_skills,
    "languages": CvReader.add_language,
    "awards": CvReader.add_award,
    "grants": CvReader.add_grant,
    "talks": CvReader.add_talk,
    "teaching": CvReader.add_teaching,
    "service": CvReader.add_service,
    "projects": CvReader.add_project,
    "software": CvReader.add_project,
    "research": CvReader.add_project,
    "works": CvReader.add_work,
}
_LISTS = ("hobbies", "interests", "skills", "languages")
_FREE_TEXT = ("bullet", "number", "reversed_number")


def read_data(data: object, file: str) -> Reading:
    cv, reader = Record(data, file).record("cv"), CvReader(file)
    reader.add_owner(cv, cv.items("social_networks"))
    for title in (listed := cv.record("sections")).data:
        heading = str(title).replace("_", " ")
        meaning = meaning_of(heading)
        kind = next(iter(meaning.kinds), "")
        free = []
        for entry in listed.items(title):
            if kind in ("other", "contact"):
                reader.leave(entry, f"a profile has no place for {heading}")
            elif kind == "about" and meaning.pure and not entry:
                reader.profile.bio = " ".join(filter(None, (reader.profile.bio, plain(as_text(entry.value)))))
            elif add := _reader_of(entry, kind):
                add(reader, entry)
            else:
                free.append(entry)
        if free:
            _add_free_text(reader, heading, free)
    return reader.reading


def _reader_of(entry: Record, kind: str) -> _Add | None:
    if entry.text("authors") and entry.text("title") and kind not in ("awards", "talks"):
        return CvReader.add_work
    if entry.text("institution") and kind != "teaching" and not entry.text("position"):
        return CvReader.add_study
    if entry.text("position") and entry.text("company", "institution"):
        return CvReader.add_service if kind == "service" else CvReader.add_position
    if entry.text("name", "title", "course") or (entry.text("label") and kind in _LISTS):
        return _BY_SECTION.get(kind)
    return None


def _add_free_text(reader: CvReader, heading: str, entries: list[Record]) -> None:
    """Bullets and the like are read as the same lines on a page would be."""
    outline = Outline()
    outline.heading(heading.capitalize(), entries[0].source)
    for entry in entries:
        labelled = ": ".join(filter(None, (entry.text("label"), entry.text("details"))))
        text = plain(entry.text(*_FREE_TEXT) or labelled or as_text(entry.value))
        cells = [text] if text else [plain(as_text(value)) for value in entry.data.values()]
        outline.item(*cells, source=entry.source)
    with suppress(InvalidDataError):
        found = read_document(outline.document(), reader.profile.name or "Owner")
        for name in sections():
            getattr(reader.profile, name).extend(getattr(found.profile, name))
        reader.reading.unread += found.unread
        return
    for entry in entries:
        reader.leave(entry)
