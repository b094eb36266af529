"""List the people and papers of lab templates: python -m training.build_lab_samples CLONE[@COMMIT]..."""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from scholarkg.language.labs import PEOPLE, lab_in, subjects_of, title_parts
from scholarkg.read.sites.detection import DATA_SUFFIXES
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.keys import shown
from scholarkg.read.sites.labs import samples
from scholarkg.read.sites.labs.entries import entries_of
from scholarkg.read.sites.labs.papers import is_work
from scholarkg.read.sites.samples.digests import LAB_DIGESTS, digest
from scholarkg.read.sites.samples.fingerprints import is_placeholder
from training.build_samples import versions


def digests_in(root: Path) -> Iterator[str]:
    site = Folder(root)
    title = site.data(site.first("_config.yml", "_config.yaml")).text("title") or ""
    if lab_in(title) and not is_placeholder(title):  # the template is this lab's own site too
        yield from map(digest, title_parts(title))
    for path in (*site.files("_data"), *site.files("_members")):
        page = None if path.endswith(DATA_SUFFIXES) else site.written_page(path)
        for listed in entries_of(page.front if page else site.data(path), path):
            if is_work(listed):
                yield digest(shown(listed.entry.text("title")) or "")
            elif listed.entry.text("name") and subjects_of(listed.stored) & PEOPLE:
                yield samples.person_digest(listed.entry)


def main(sources: list[str]) -> None:
    with TemporaryDirectory() as folder:
        roots = (root for source in sources for root in versions(source, Path(folder)))
        found = {one for root in roots for one in digests_in(root)} - {digest("")}
    LAB_DIGESTS.write_text("".join(f"{one}\n" for one in sorted(found)), "ascii")
    print(f"{len(found)} digests")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
