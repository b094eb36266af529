"""Which generator builds a folder, told from the names of its files alone."""

import os
from collections.abc import Collection
from pathlib import Path, PurePath
from typing import Literal

from scholarkg.base.observing import observed
from scholarkg.language.labs import subject_of

Generator = Literal["jekyll", "hugo", "quarto", "html", "markdown"]

JEKYLL_CONFIGS = ("_config.yml", "_config.yaml", "_config.toml")
QUARTO_CONFIGS = ("_quarto.yml", "_quarto.yaml")
MKDOCS_CONFIGS = ("mkdocs.yml", "mkdocs.yaml", "zensical.toml")
DATA_SUFFIXES = (".yaml", ".yml", ".toml", ".json")
TABLE_SUFFIXES = (".csv", ".tsv")
HUGO_CONFIGS = tuple(stem + suffix for stem in ("hugo", "config") for suffix in DATA_SUFFIXES)
HTML_INDEXES = ("index.html", "index.htm")

_OTHER_FRONTS = ("home.html", "home.htm", "default.html", "default.htm", "main.html", "about.html")
_DEEPEST_PAGE = 5  # as content/en/authors/admin/_index.md is
_JEKYLL_FRONTS = ("_pages", "_layouts", "index.md", "index.markdown", "readme.md", *HTML_INDEXES)


@observed
def generator_of(folder: str | Path) -> Generator | None:
    names = _names(folder)
    hugos = (
        names.intersection(HUGO_CONFIGS) | (_names(Path(folder, "config")) & {"_default"})
        if "content" in names
        else set()
    )
    # Quarto may write some of a Hugo site's pages, but may itself keep data in a config.yml.
    if names.intersection(QUARTO_CONFIGS) and hugos <= {"config.yml", "config.yaml", "config.json"}:
        return "quarto"
    if hugos:
        return "hugo"
    if names.intersection(JEKYLL_CONFIGS) and names.intersection(_JEKYLL_FRONTS):
        return "jekyll"
    if names.intersection(HTML_INDEXES):
        return "html"
    is_mkdocs = "docs" in names and names.intersection(MKDOCS_CONFIGS)
    if is_mkdocs or ("_site.yml" in names and names & {"index.rmd", "index.md"}):
        return "markdown"
    # A group's pages are named for its people, and a site's for what they list.
    stems = (PurePath(name).stem for name in names if name.endswith((".html", ".htm")))
    has_parts = names.intersection(_OTHER_FRONTS) and {"people", "works"} & set(map(subject_of, stems))
    return "html" if has_parts else None


def front_page(files: Collection[str]) -> str:
    """Of finished pages. A server may be set to open with another than the index."""
    fronts = (file for name in (*HTML_INDEXES, *_OTHER_FRONTS) for file in files if file.lower() == name)
    return next(fronts, HTML_INDEXES[0])


def site_around(page: Path) -> tuple[Path, PurePath] | None:
    """The nearest generator's source that holds a file, and the file's path in it."""
    whole = Path(os.path.abspath(page))  # noqa: PTH100 (follows no link)
    for folder in whole.parents[:_DEEPEST_PAGE]:
        if generator_of(folder) not in (None, "html"):
            return folder if page.is_absolute() else Path(os.path.relpath(folder)), whole.relative_to(folder)
    return None


def _names(folder: str | Path) -> set[str]:
    try:
        with os.scandir(folder) as entries:
            return {entry.name.lower() for entry in entries}
    except OSError:
        return set()
