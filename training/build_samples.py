"""List the sample content of site templates: python -m training.build_samples CLONE[@COMMIT]...

Takes each week's last version from the history of each template's repository. Then it reads every version
as the site of someone who changed only the name, and prints the facts that still get through.
"""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.base.structured import Value
from scholarkg.profile.fields import sections
from scholarkg.read.sites import is_site, read_site
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import contents_of
from scholarkg.read.sites.generators.shared import is_page
from scholarkg.read.sites.owner import name_in, read_accounts
from scholarkg.read.sites.passages import document_of
from scholarkg.read.sites.samples import digests
from scholarkg.read.sites.samples.fingerprints import is_sample_person
from scholarkg.read.sites.samples.values import sample_digests

_SITE = re.compile(r"(?:exampleSite|(?:starters[\w-]*|templates)/[^/]+)/|")
_NOT_PERSONAL = re.compile("landing|documentation|slides|course|second-brain")
_SOURCE = re.compile(r"\.(?:md|qmd|html|liquid|ya?ml|toml|json|bib)$")
_UNREAD = re.compile(
    r"(?:^|/)(?:\.|_?posts?/|blog/|docs/|slides/|modules/|assets/(?!json)|package|README|netlify|theme\.)"
)
_CONTENT = re.compile(r"^(?:content|data|assets/json|_(?!layouts|includes)\w+)/|^_config")
_OWNER = "Odile Quist"


def _git(clone: str, *arguments: str) -> bytes:
    return subprocess.run(["git", "-C", clone, *arguments], check=True, capture_output=True).stdout


@cache
def _blob(clone: str, name: str) -> bytes:
    return _git(clone, "cat-file", "blob", name)


def versions(source: str, into: Path) -> Iterator[Path]:
    """Writes out each site in the repository, whenever its content has changed."""
    clone, _, commit = source.partition("@")
    log = _git(
        clone,
        "log",
        "--first-parent",
        "--reverse",
        "--format=%cd %H",
        "--date=format:%G-%V",
        commit or "HEAD",
    )
    seen = set()
    for week, last in dict(line.split() for line in log.decode().splitlines()).items():
        sites: dict[str, dict[str, str]] = {}
        for name, path in re.findall(
            r"100\d+ blob (\w+)\t([^\0]+)", _git(clone, "ls-tree", "-rz", last).decode()
        ):
            if _SOURCE.search(path) and not _UNREAD.search(path) and (site := _SITE.match(path)):
                sites.setdefault(site[0], {})[path[site.end() :]] = name
        for folder, files in sites.items():
            content = frozenset(name for path, name in files.items() if _CONTENT.match(path))
            if content and content not in seen and not _NOT_PERSONAL.search(folder):
                seen.add(content)
                root = into / f"{week}-{last[:8]}-{Path(folder).name}"
                for path, name in files.items():
                    (root / path).parent.mkdir(parents=True, exist_ok=True)
                    (root / path).write_bytes(_blob(clone, name))
                yield root


def samples_in(root: Path) -> tuple[str | None, set[str]]:
    """The name of its owner, and the digests of what the reader would take from it."""
    site = Folder(root)
    site.samples.digests = frozenset()
    contents = contents_of(site)
    people = [*contents.people, *(data.record("cv") for data in contents.rendercv)]
    records = [*people, *(entry for section in contents.sections for entry in section.entries)]
    found: set[str] = set()
    for file in {record.source.file for record in records} | set(site.samples.found):
        if Path(file).is_file() and (path := Path(file).relative_to(root).as_posix()):
            page = site.written_page(path) if is_page(path) else None
            record = page.front if page else site.settings(None if is_page(path) else path)
            found.update(sample_digests(cast(Value, record.value)))
    for passage in (one for one in contents.passages if one.text):
        document = document_of(passage, site.samples)
        # Owners keep such lines as "find my articles on Google Scholar", with their own link.
        linking = set() if passage.home else {anchor.source.row for anchor in document.anchors}
        found.update(
            *(digests.of_text(one.text) for row, one in enumerate(document.lines) if row not in linking)
        )
    for person in people:
        found.update(
            digests.digest(one.url) for one in read_accounts(person, _OWNER, site.samples).profile.links
        )
    return next((owner.name for owner in map(name_in, people) if owner), None), found


def leaks(root: Path, name: str | None) -> Iterator[str]:
    for path in filter(Path.is_file, root.rglob("*")) if name else ():
        path.write_bytes(
            re.sub(
                rf"(?m)(: ?|= )(\W?(?:Dr. )?){name}(\W?)$".encode(),
                rb"\1\2" + _OWNER.encode() + rb"\3",
                path.read_bytes(),
            )
        )
    profile = read_site(root, _OWNER).profile
    for section in ("bio", *sections()):
        facts = getattr(profile, section) or []
        for fact in facts if isinstance(facts, list) else [facts]:
            names = (getattr(fact, one, None) for one in ("title", "name", "degree", "url", "text"))
            body = getattr(getattr(fact, "organization", None), "name", "")
            yield f"{section}: {fact if isinstance(fact, str) else next(filter(None, names), '')} {body}"


def main(sources: list[str]) -> None:
    found: set[str] = set()
    with TemporaryDirectory() as folder:
        taken = {}
        for root in (one for source in sources for one in versions(source, Path(folder)) if is_site(one)):
            try:
                name, own = samples_in(root)
            except ScholarKGError as error:
                print(f"{root.name}: skipped: {error.diagnostics[0].message}")
                continue
            # Some templates began as their author's own site.
            if name and not is_sample_person(name):
                print(f"{root.name}: skipped: {name} is not among the people in samples.toml")
                continue
            taken[root] = name
            found |= own
        digests.DIGESTS.write_text("".join(f"{one}\n" for one in sorted(found)), "ascii")
        digests.known.cache_clear()
        left = {root: set(leaks(root, name)) for root, name in taken.items()}
    for fact, count in Counter(fact for facts in left.values() for fact in facts).most_common():
        print(f"{count:4} {fact[:150]} ({[root.name for root in left if fact in left[root]][-1]})")
    print(
        f"{len(found)} digests from {len(left)} versions, of which {sum(map(bool, left.values()))} give facts"
    )


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
