"""Puts the graph into a site, at the place that its template offers for additions to the head."""

import os
import shlex
from pathlib import Path
from typing import NamedTuple

from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.base.files import is_inside, read_bytes, write_atomic, write_failure
from scholarkg.publish.embedding.hooks.hugo import hugo_hook
from scholarkg.publish.embedding.hooks.quarto import QUARTO_SNIPPET, with_header_include
from scholarkg.publish.embedding.pages import embed, embed_in_snippet
from scholarkg.read.sites.detection import HTML_INDEXES, QUARTO_CONFIGS, generator_of
from scholarkg.read.sites.folder import Folder

_JEKYLL_HOOKS = ("_includes/head/custom.html", "_includes/head-custom.html", "_includes/custom-head.html")


class Change(NamedTuple):
    path: Path
    content: bytes
    outcome: str = "now holds the graph"

    def write(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise write_failure(str(self.path), error) from None
        write_atomic(self.path, self.content)


def changes_for(target: Path, blocks: str) -> list[Change]:
    """What has to be written for a page or a site to hold `blocks`. Nothing, if it does already."""
    if os.path.isdir(target):  # noqa: PTH112 (never raises)
        wanted = _site_changes(Folder(target), blocks)
    else:
        wanted = [Change(target, embed(read_bytes(target), blocks, str(target)))]
    return [change for change in wanted if change.content != _present(change.path)]


def _present(path: Path) -> bytes:
    return read_bytes(path) if os.path.lexists(path) else b""


def _site_changes(site: Folder, blocks: str) -> list[Change]:
    match generator_of(site.root):
        case "html":
            return [_in_index(site, blocks)]
        case "jekyll" if hook := site.first(*_JEKYLL_HOOKS):
            return [_in_snippet(site, hook, blocks)]
        case "jekyll" if "</head>" in (site.text(site.first(*HTML_INDEXES)) or "").lower():
            return [_in_index(site, blocks)]
        case "jekyll":
            raise _no_hook(site, "bundle exec jekyll build", "_site")
        case "hugo" if hook := hugo_hook(site):
            return [_in_snippet(site, hook, blocks)]
        case "hugo":
            raise _no_hook(site, "hugo", "public")
        case "quarto":
            config = _inside(site, site.first(*QUARTO_CONFIGS) or QUARTO_CONFIGS[0])
            including = with_header_include(read_bytes(config), str(config))
            return [
                _in_snippet(site, QUARTO_SNIPPET, blocks),
                Change(config, including, f"now includes {QUARTO_SNIPPET}"),
            ]
    raise failure("is not a site", Source(str(site.root)), "name an HTML page, or the folder of a site")


def _inside(site: Folder, name: str) -> Path:
    path = site.root / name
    if not is_inside(path, site.root):
        raise failure("leads out of the site, and was not changed", Source(str(path)), "make it a plain file")
    return path


def _in_index(site: Folder, blocks: str) -> Change:
    path = _inside(site, next((name for name in site.files() if name.lower() in HTML_INDEXES), "index.html"))
    return Change(path, embed(read_bytes(path), blocks, str(path)))


def _in_snippet(site: Folder, name: str, blocks: str) -> Change:
    path = _inside(site, name)
    return Change(path, embed_in_snippet(_present(path), blocks, str(path)))


def _no_hook(site: Folder, build: str, output: str) -> ScholarKGError:
    source, built = shlex.quote(str(site.root)), shlex.quote(site.file(output))
    return failure(
        "its template has no place for additions to the head",
        Source(str(site.root)),
        f"embed into the built site: after `{build}`, and before publishing, run "
        f"`scholarkg embed {source} --into {built}`; in a CI job, add that as the step after the build",
    )
