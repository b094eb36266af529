"""A folder that is a person's or a lab's site: a generator's source, or finished HTML pages.

`generators` find what a site shows (`Contents`), `samples` takes the template's own content out of it,
and `assembly` turns the rest into one reading. `labs` does the same for a lab.
"""

from pathlib import Path

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.profile.reading import Reading
from scholarkg.read.documents.model import Document
from scholarkg.read.sites.detection import generator_of


def is_site(folder: Path) -> bool:
    return generator_of(folder) is not None


def read_site(
    folder: Path, owner: str | None = None, marks: Path | None = None, lab: bool | None = False
) -> Reading:
    """With `lab=None`, the site itself tells whether it is a lab's."""
    from scholarkg.read.sites.assembly import assemble
    from scholarkg.read.sites.folder import Folder
    from scholarkg.read.sites.generators import contents_of
    from scholarkg.read.sites.labs.telling import judge

    found, notes = judge(folder, owner, marks, lab)
    site = Folder(folder, owner)
    try:
        reading = found.reading if found else assemble(site, contents_of(site), owner, marks)
    except InvalidDataError as error:
        raise InvalidDataError([*notes, *error.diagnostics]) from None
    reading.diagnostics[:0] = notes
    return reading


def site_pages(folder: Path, owner: str | None, lab: bool | None = False) -> list[Document]:
    """The pages that are read as text. The site's data files and bibliographies need no reader."""
    from scholarkg.read.sites.assembly import pages_of
    from scholarkg.read.sites.attachments import published_cv
    from scholarkg.read.sites.folder import Folder
    from scholarkg.read.sites.generators import contents_of
    from scholarkg.read.sites.labs.telling import judge

    if found := judge(folder, owner, None, lab).lab:
        return list(found.documents())
    site = Folder(folder, owner)
    pages = pages_of(site, contents := contents_of(site), owner)
    cv = published_cv(site, contents, pages, [site.samples.owner] if site.samples.owner else [])
    return [document for document in (*(page for _, page in pages), cv) if document and document.lines]
