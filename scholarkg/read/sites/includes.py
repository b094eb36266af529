"""Puts included files and variables into a page, and takes out what only a generator could run."""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from html import escape
from pathlib import PurePosixPath

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid
from scholarkg.language import wordlists
from scholarkg.read.documents.templating import blank
from scholarkg.read.importers.records import as_text
from scholarkg.read.sites.contents import Page, Text, text_at
from scholarkg.read.sites.folder import Folder

Variables = Mapping[str, object]

_TAG_BODY = r"(?:[^%{]|%(?!\})|\{(?!%))*+"
_COMMENT = re.compile(r"<!--(?!#include).*?(?:-->|\Z)", re.S)
_BLOCK_TAG = re.compile(rf"\{{%-?\s*+(end)?(for|comment|capture|if|unless)\b({_TAG_BODY})%\}}")
_HIDDEN_DIV = re.compile(r"^ *+(:{3,}+)(.*)", re.M)
_VARIABLE = re.compile(
    r"\{\{-?\s*+((?:site|page|include)\.[\w.-]*\w)\s*+(?:\|[^{}]*+|-)?\}\}"
    r"|\{\{[<%]\s*+(var|meta|param)\s++\"?([\w.-]++)\"?\s*+[>%]\}\}"
)
_INCLUDE = re.compile(
    rf"\{{%-?\s*+include(?P<relative>_relative|_cached)?\s++(?P<liquid>[^\s%{{]++)(?P<arguments>{_TAG_BODY})%\}}"
    r"|\{\{[<%]\s*+(?:include|read(?:from)?file)\s++(?:\w++=)?[\"']?(?P<shortcode>[^\s\"'>%]++)[^{}]*+\}\}"
    r"|<!--#include\s++\w++=\"(?P<server>[^\"<>]++)\"\s*+-->"
)
_ARGUMENT = re.compile(r"""(?<![\w-])([\w-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
_TEXT_SUFFIXES = ("", ".md", ".markdown", ".qmd", ".html", ".htm", ".shtml", ".txt", ".dat", ".inc")


def expand(site: Folder, page: Page, variables: Variables) -> Text:
    scope = {**variables, "page": page.front.data, "meta": page.front.data}
    return _Expansion(site, page.path).text(page.body, (page.path,), scope)


class _Expansion:
    def __init__(self, site: Folder, page: str) -> None:
        self._site, self._page = site, page
        self._includes = self._characters = 0

    def text(self, body: str, stack: tuple[str, ...], scope: Variables) -> Text:
        file = self._site.file(stack[-1])
        body = _without_hidden_divs(_without_logic(_COMMENT.sub(blank, body)))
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
        path = self._path(tag)
        if path is None:
            return []
        if path in stack or len(stack) > limits.MAX_INCLUDE_DEPTH:
            self._site.warn(f'the include of "{path}" never ends, and was cut off', place, "remove the loop")
            return []
        if not (page := self._site.page(path)):
            return []
        self._includes += 1
        arguments = {
            name: double or single for name, double, single in _ARGUMENT.findall(tag["arguments"] or "")
        }
        return self.text(self._spent(page.body, place.file), (*stack, path), {**scope, "include": arguments})

    def _path(self, tag: re.Match[str]) -> str | None:
        name = tag["liquid"] or tag["shortcode"] or tag["server"]
        written = PurePosixPath(name)
        if written.suffix.lower() not in _TEXT_SUFFIXES or any(re.match(r"\.\w", p) for p in written.parts):
            return None
        if tag["liquid"] and tag["relative"] != "_relative":
            is_theme = written.suffix != ".md" and written.stem in wordlists.folded("sites", "theme-includes")
            return None if is_theme else posixpath.normpath(f"_includes/{name}")
        beside, from_root = resolve(self._page, name), posixpath.normpath(name.lstrip("/"))
        return self._site.first(beside, from_root) or beside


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
    for name in (use[1] or f"{use[2]}.{use[3]}").split("."):
        value = value.get(name) if isinstance(value, Mapping) else None
    text = as_text(value) or ""
    return escape(text) if "| escape" in use[0] else text


def _without_logic(text: str) -> str:
    """Loops go, since what they list is read where it is stored; so do comments and `if false`."""

    def opens(tag: re.Match[str]) -> bool:
        return tag[2] in ("for", "comment", "capture") or (tag[2], tag[3].strip("- ")) == ("if", "false")

    tags = ((tag, tag[2], bool(tag[1])) for tag in _BLOCK_TAG.finditer(text))
    return _without_blocks(text, tags, opens)


def _without_hidden_divs(text: str) -> str:
    def opens(fence: re.Match[str]) -> bool:
        return ".hidden" in fence[2] or (".content-hidden" in fence[2] and "-format" not in fence[2])

    fences = ((fence, "div", not fence[2].strip()) for fence in _HIDDEN_DIV.finditer(text))
    return _without_blocks(text, fences, opens)


def _without_blocks(
    text: str, marks: Iterator[tuple[re.Match[str], str, bool]], opens: Callable[[re.Match[str]], bool]
) -> str:
    """Each mark has its kind of block, and whether it ends one. Lines stay where they were."""
    kept, position, start, open_kind, depth = [], 0, 0, "", 0
    for mark, kind, ends in marks:
        if not depth and not ends and opens(mark):
            start, open_kind, depth = mark.start(), kind, 1
        elif depth and kind == open_kind:
            depth += -1 if ends else 1
            if not depth:
                kept += [text[position:start], "\n" * text.count("\n", start, mark.end())]
                position = mark.end()
    return "".join([*kept, text[position:]])
