"""Puts the graph on a site's front page, through its template's place for additions to the head."""

import os
import shlex
from pathlib import Path
from typing import NamedTuple

from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.base.files import is_inside, read_bytes, write_atomic, write_failure
from scholarkg.publish.embedding.hooks.hugo import HUGO_HOOKS, hugo_hook
from scholarkg.publish.embedding.hooks.quarto import (
    QUARTO_SNIPPET,
    with_header_include,
    without_header_include,
)
from scholarkg.publish.embedding.pages import Guard, embed, embed_in_snippet, without_blocks
from scholarkg.read.sites.detection import (
    HTML_INDEXES,
    JEKYLL_CONFIGS,
    MKDOCS_CONFIGS,
    QUARTO_CONFIGS,
    front_page,
    generator_of,
)
from scholarkg.read.sites.folder import Folder

_JEKYLL_HOOKS = ("_includes/head/custom.html", "_includes/head-custom.html", "_includes/custom-head.html")
_QUARTO_INDEXES = ("index.qmd", "index.md", "index.Rmd", "index.rmd")
_LIQUID_GUARD = Guard('{% if page.url == "/" or page.url == "/index.html" %}\n', "{% endif %}\n")
_GO_GUARD = Guard("{{ if .IsHome }}\n", "{{ end }}\n")


class Change(NamedTuple):
    path: Path
    content: bytes | None  # None removes the file
    outcome: str = "now holds the graph"

    def write(self) -> None:
        try:
            if self.content is None:
                self.path.unlink()
                return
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
        case "jekyll" if hook := _jekyll_hook(site):
            return [_in_snippet(site, hook, blocks, _LIQUID_GUARD)]
        case "jekyll" if "</head>" in (site.text(site.first(*HTML_INDEXES)) or "").lower():
            return [_in_index(site, blocks)]
        case "jekyll":
            raise _no_hook(site, "bundle exec jekyll build", "_site")
        case "hugo" if hook := hugo_hook(site):
            former = (_cleared(site, name) for name in HUGO_HOOKS if name != hook and site.has(name))
            return [_in_snippet(site, hook, blocks, _GO_GUARD), *former]
        case "hugo":
            raise _no_hook(site, "hugo", "public")
        case "quarto" if index := site.first(*_QUARTO_INDEXES):
            page, config = (_inside(site, name) for name in (index, site.first(*QUARTO_CONFIGS) or index))
            including = with_header_include(read_bytes(page), str(page))
            excluding = without_header_include(read_bytes(config), str(config))
            return [
                _in_snippet(site, QUARTO_SNIPPET, blocks),
                Change(page, including, f"now includes {QUARTO_SNIPPET}"),
                Change(config, excluding, f"no longer includes {QUARTO_SNIPPET} in every page"),
            ]
        case "quarto":
            raise _no_hook(site, "quarto render", "_site")
        case "markdown" if site.first(*MKDOCS_CONFIGS):
            raise _no_hook(site, "mkdocs build", "site")
        case "markdown":
            output = site.data("_site.yml").text("output_dir") or "_site"
            raise _no_hook(site, "rmarkdown::render_site()", output)
    raise failure("is not a site", Source(str(site.root)), "name an HTML page, or the folder of a site")


def _jekyll_hook(site: Folder) -> str | None:
    """Without a theme, only one that a template of the site includes."""
    hooks = list(filter(site.has, _JEKYLL_HOOKS))
    if hooks and not site.data(site.first(*JEKYLL_CONFIGS)).text("theme", "remote_theme"):
        paths = [*site.files("_layouts", 2), *site.files("_includes", 2), *filter(site.has, HTML_INDEXES)]
        templates = "\n".join(site.text(path) or "" for path in paths if path.endswith((".html", ".liquid")))
        hooks = [hook for hook in hooks if hook.removeprefix("_includes/") in templates]
    return hooks[0] if hooks else None


def _inside(site: Folder, name: str) -> Path:
    path = site.root / name
    if not is_inside(path, site.root):
        raise failure("leads out of the site, and was not changed", Source(str(path)), "make it a plain file")
    return path


def _in_index(site: Folder, blocks: str) -> Change:
    path = _inside(site, front_page(list(site.files())))
    return Change(path, embed(read_bytes(path), blocks, str(path)))


def _in_snippet(site: Folder, name: str, blocks: str, guard: Guard | None = None) -> Change:
    path = _inside(site, name)
    return Change(path, embed_in_snippet(_present(path), blocks, str(path), guard))


def _cleared(site: Folder, name: str) -> Change:
    """A hook of another version of the theme. Hugo would show its old blocks too, or instead."""
    path = _inside(site, name)
    rest = without_blocks(_present(path), str(path), _GO_GUARD)
    is_spent = not rest and path.stem == "scholarkg"
    return Change(path, None if is_spent else rest, "no longer holds the graph")


def _no_hook(site: Folder, build: str, output: str) -> ScholarKGError:
    source, built = shlex.quote(str(site.root)), shlex.quote(site.file(output))
    return failure(
        "its template has no place for additions to the head of the front page",
        Source(str(site.root)),
        f"embed into the built site: after `{build}`, and before publishing, run "
        f"`scholarkg embed {source} --into {built}`; in a CI job, add that as the step after the build",
    )
