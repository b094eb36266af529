"""The lab's works among a site's entries and bibliographies."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.language.labs import subjects_of
from scholarkg.language.names import compatible
from scholarkg.language.text import words
from scholarkg.profile.model import Profile, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.contents import Bibliography, Contents, Section
from scholarkg.read.sites.entries import SectionReader
from scholarkg.read.sites.keys import renamed
from scholarkg.read.sites.labs.entries import Listed
from scholarkg.read.sites.labs.samples import is_copied_work
from scholarkg.read.sites.labs.showing import Showing
from scholarkg.read.sites.works import WorkReader, own_works, read_bibliographies


def lists_works(labels: Iterable[str]) -> bool:
    subjects = subjects_of(labels)
    return "works" in subjects and subjects.isdisjoint(("others", "elsewhere"))


def is_work(listed: Listed) -> bool:
    """Posts, projects and talks have titles and authors too."""
    fields = renamed(listed.entry, "works")
    if not fields.text("title", "citation") or subjects_of(listed.stored) & {"elsewhere", "others"}:
        return False
    if fields.items("authors") and fields.items("venue", "doi", "arxiv"):
        return not subjects_of(listed.under) & {"elsewhere", "others"}
    return bool(fields.items("authors", "venue", "doi", "citation")) and lists_works(
        listed.stored + listed.under
    )


def is_stored_work(listed: Listed, lab: Profile) -> bool:
    """No page is known to list it, so its folder must be named for works, or one of the lab must sign it."""
    if not is_work(listed):
        return False
    byline = " ".join(renamed(listed.entry, "works").texts("authors"))
    families = {words(one.name)[-1] for one in lab.members + lab.alumni}
    return lists_works(listed.stored) or not families.isdisjoint(words(byline))


def only_joint(reading: Reading, lab: Profile) -> Reading:
    """A member's page has their papers from elsewhere too. Those that two of the lab sign are its own."""
    names = {one.name for one in lab.members + lab.alumni}

    def signers(work: Work) -> int:
        return sum(any(compatible(author.name, name) for name in names) for author in work.authors)

    return Reading(Profile(works=[work for work in reading.profile.works if signers(work) > 1]))


def drop_copied_dois(works: list[Work]) -> Iterator[Diagnostic]:
    """An entry that was copied from another may keep its DOI, and would be merged with it."""
    by_doi: dict[str, list[Work]] = defaultdict(list)
    for work in works:
        by_doi[(work.doi or "").lower()].append(work)
    by_doi.pop("", None)
    for doi, (first, *rest) in by_doi.items():
        if any(
            len(set(words(first.title)) & set(words(one.title))) * 3 < len(words(one.title)) for one in rest
        ):
            for work in (first, *rest):
                work.doi = None
                work.url, work.pdf = (
                    None if doi in str(one).lower() else one for one in (work.url, work.pdf)
                )
            message = f"works with different titles have the DOI {doi}, which was left out"
            yield Diagnostic("warning", message, first.source, "give each its own")


def read_works(
    showing: Showing, lab: Profile, bibliographies: Iterable[Bibliography], entries: Sequence[Record]
) -> Iterator[Reading]:
    for reading in _readings(showing, lab, bibliographies, entries):
        for work in [work for work in reading.profile.works if is_copied_work(work, lab)]:
            reading.profile.works.remove(work)
            showing.site.samples.count(work.source.file if work.source else str(showing.site.root))
        yield reading


def _readings(
    showing: Showing, lab: Profile, bibliographies: Iterable[Bibliography], entries: Sequence[Record]
) -> Iterator[Reading]:
    site, name = showing.site, lab.name or ""
    contents = Contents(showing.settings.address, bylines=showing.slugs())
    contents.bibliographies = list(bibliographies)
    files = {site.file(one.path) for one in contents.bibliographies}
    site.unshown[:] = [one for one in site.unshown if one.line or one.file not in files]
    names = [member.name for member in lab.members + lab.alumni]
    yield from (own_works(site, *one, *names) for one in read_bibliographies(site, contents))
    if entries:
        reader = SectionReader(
            Section("works", [*entries]), name, WorkReader(site, contents, name), site.samples
        )
        listed = reader.read_fields()
        listed.diagnostics += drop_copied_dois(listed.profile.works)
        yield listed
        yield from reader.read_text()
