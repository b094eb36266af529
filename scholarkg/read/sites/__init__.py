"""A folder that is one person's site: a generator's source, or finished HTML pages.

`generators` find what a site shows (`Contents`), `samples` takes the template's own content out of it,
and `assembly` turns the rest into one reading.
"""

from pathlib import Path

from scholarkg.profile.reading import Reading
from scholarkg.read.documents.model import Document
from scholarkg.read.sites.detection import generator_of


def is_site(folder: Path) -> bool:
    return generator_of(folder) is not None


def read_site(folder: Path, owner: str | None = None, marks: Path | None = None) -> Reading:
    from scholarkg.read.sites.assembly import assemble
    from scholarkg.read.sites.folder import Folder
    from scholarkg.read.sites.generators import contents_of

    site = Folder(folder, owner)
    return assemble(site, contents_of(site), owner, marks)


def site_pages(folder: Path, owner: str | None) -> list[Document]:
    """The pages that are read as text. The site's data files and bibliographies need no reader."""
    from scholarkg.read.sites.assembly import pages_of
    from scholarkg.read.sites.attachments import published_cv
    from scholarkg.read.sites.folder import Folder
    from scholarkg.read.sites.generators import contents_of

    site = Folder(folder, owner)
    pages = pages_of(site, contents := contents_of(site), owner)
    cv = published_cv(site, contents, pages, [site.samples.owner] if site.samples.owner else [])
    return [document for document in (*(page for _, page in pages), cv) if document and document.lines]
