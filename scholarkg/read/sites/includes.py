"""Puts included files and variables into a page, by Hugo's, Quarto's or a web server's tags."""

import posixpath
import re
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid
from scholarkg.read.documents.markdown.hidden import Conditions, hides_by_name, without_hidden
from scholarkg.read.documents.shown import withholding_key
from scholarkg.read.documents.templating import blank
from scholarkg.read.importers.records import as_text
from scholarkg.read.sites.contents import Page, Text, text_at
from scholarkg.read.sites.folder import Folder

Variables = Mapping[str, object]

_COMMENT = re.compile(r"<!--(?!#include).*?(?:-->|\Z)", re.S)
_VARIABLE = re.compile(r"\{\{[<%]\s*+(var|meta|param)\s++\"?([\w.-]++)\"?\s*+[>%]\}\}")
_INCLUDE = re.compile(
    r"\{\{[<%]\s*+(?:include|read(?:from)?file)\s++(?:\w++=)?[\"']?(?P<shortcode>[^\s\"'>%]++)[^{}]*+\}\}"
    r"|<!--#include\s++\w++=\"(?P<server>[^\"<>]++)\"\s*+-->"
)
_TEXT_SUFFIXES = ("", ".md", ".markdown", ".qmd", ".html", ".htm", ".shtml", ".txt", ".dat", ".inc")


def expand(
    site: Folder,
    page: Page,
    variables: Variables,
    conditions: Conditions | None = None,
    hides: Callable[[str], bool | None] | None = None,
) -> Text:
    """Given what Quarto's `conditions` ask about, or which shortcodes hide, it takes hidden text out."""
    scope = {**variables, "meta": page.front.data}
    text = _Expansion(site, page.path).text(page.body, (page.path,), scope)
    if not conditions and not hides:
        return text
    whole, places = "\n".join(line for line, _ in text), [place for _, place in text]
    seen, notes = without_hidden(
        whole, lambda line: places[line - 1], conditions or Conditions(), hides or hides_by_name
    )
    site.diagnostics += notes
    return list(zip(seen.split("\n"), places, strict=True))


def is_text(name: str) -> bool:
    """Not code, and not a hidden file."""
    path = PurePosixPath(name)
    return path.suffix.lower() in _TEXT_SUFFIXES and not any(re.match(r"\.\w", part) for part in path.parts)


class _Expansion:
    def __init__(self, site: Folder, page: str) -> None:
        self._site, self._page = site, page
        self._includes = self._characters = 0

    def text(self, body: str, stack: tuple[str, ...], scope: Variables) -> Text:
        file = self._site.file(stack[-1])
        body = _COMMENT.sub(blank, body)
        body = _VARIABLE.sub(lambda use: self._spent(_value(use, scope), file) + blank(use), body)
        text, position, line = Text(), 0, 1
        for tag in _INCLUDE.finditer(body):
            _append(text, text_at(body[position : tag.start()], Source(file, line)))
            line += body.count("\n", position, tag.start())
            _append(text, self._included(tag, Source(file, line), stack, scope))
            position, line = tag.end(), line + tag[0].count("\n")
        _append(text, text_at(body[position:], Source(file, line)))
        return text

    def _spent(self, text: str, file: str) -> str:
        self._site.spend(len(text))
        self._characters += len(text) + 20 * text.count("\n")
        if self._characters > limits.MAX_PAGE_CHARACTERS or self._includes > limits.MAX_INCLUDES:
            message = "its includes and variables expand to too much text"
            raise invalid(message, Source(file), "check for files that include one another many times")
        return text

    def _included(self, tag: re.Match[str], place: Source, stack: tuple[str, ...], scope: Variables) -> Text:
        name = tag["shortcode"] or tag["server"]
        if not is_text(name):
            return []
        beside, from_root = resolve(self._page, name), posixpath.normpath(name.lstrip("/"))
        path = self._site.first(beside, from_root) or beside
        if path in stack or len(stack) > limits.MAX_INCLUDE_DEPTH:
            self._site.warn_of_loop(path, place)
            return []
        if not (page := self._site.page(path)) or withholding_key(page.front.data):
            return []
        self._includes += 1
        return self.text(self._spent(page.body, place.file), (*stack, path), scope)


def resolve(page: str, name: str) -> str:
    """The path that `name` stands for in a page. A leading slash means the site's root."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), name)).lstrip("/")


def _append(text: Text, more: Text) -> None:
    """The first of the lines goes on with the last."""
    if text and more:
        (before, place), (after, other) = text.pop(), more[0]
        more = [(before + after, place if before.strip() else other), *more[1:]]
    text += more


def _value(use: re.Match[str], scope: Variables) -> str:
    value: object = scope
    for name in (use[1], *use[2].split(".")):
        value = value.get(name) if isinstance(value, Mapping) else None
    return as_text(value) or ""
