"""Puts the script blocks into a page, or into a site template's snippet. Every other byte stays."""

import codecs
from typing import NamedTuple

from scholarkg.base.diagnostics import Source, invalid
from scholarkg.rdf.page_scripts import MARKER, jsonld_scripts, tags

_WIDE_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"<\0", "utf-16-le"),
    (b"\0<", "utf-16-be"),
)
_HEAD_CONTENT = {"base", "link", "meta", "noscript", "script", "style", "template", "title"}


class Guard(NamedTuple):
    """The lines of a template's condition around the blocks."""

    opening: str
    closing: str


def embed(page: bytes, blocks: str, file: str) -> bytes:
    """The page with `blocks` in place of those embedded before, or else at the end of its head."""
    text, encoding = _decode(page, file)
    updated = _replace_blocks(text, blocks)
    if updated is None:
        end = _end_of_head(text, file)
        updated = text[:end] + _with_line_ends_of(text, blocks) + text[end:]
    return updated.encode(encoding, "surrogatepass")


def embed_in_snippet(snippet: bytes, blocks: str, file: str, guard: Guard | None = None) -> bytes:
    """As `embed`, for a file that a template includes in its head. It may be empty; the blocks go last."""
    text, encoding = _decode(snippet, file)
    if guard and not _is_guarded(text, guard):
        blocks = guard.opening + blocks + guard.closing
    updated = _replace_blocks(text, blocks)
    if updated is None:
        gap = "\n" if text and not text.endswith("\n") else ""
        updated = text + _with_line_ends_of(text, gap + blocks)
    return updated.encode(encoding, "surrogatepass")


def without_blocks(snippet: bytes, file: str, guard: Guard) -> bytes:
    text, encoding = _decode(snippet, file)
    if (rest := _replace_blocks(text, "")) is None:
        return snippet
    return rest.replace(_with_line_ends_of(text, "".join(guard)), "").encode(encoding, "surrogatepass")


def _is_guarded(text: str, guard: Guard) -> bool:
    """A formatter may have moved the white space."""
    start = next((one.start for one in jsonld_scripts(text) if MARKER in one.attributes()), 0)
    return "".join(text[:start].split()).endswith("".join(guard.opening.split()))


def _decode(page: bytes, file: str) -> tuple[str, str]:
    """Markup is ASCII in every other encoding of the web, and Latin-1 gives any byte back as it was."""
    encoding = next((name for start, name in _WIDE_ENCODINGS if page.startswith(start)), "latin-1")
    try:
        text = page.decode(encoding, "surrogatepass")
    except UnicodeDecodeError:
        raise invalid(f"is not valid {encoding}", Source(file), "check that the page is complete") from None
    if "\0" in text:
        raise invalid("is not a text file", Source(file), "name the HTML page to embed into")
    return text, encoding


def _with_line_ends_of(text: str, blocks: str) -> str:
    return blocks.replace("\n", "\r\n") if text[: text.find("\n") + 1].endswith("\r\n") else blocks


def _replace_blocks(text: str, blocks: str) -> str | None:
    kept, position = [], 0
    for script in jsonld_scripts(text):
        if MARKER in script.attributes():
            kept.append(text[position : script.start])
            line_end = next((end for end in ("\n", "\r\n") if text.startswith(end, script.end)), "")
            position = script.end + len(line_end)
    if not kept:
        return None
    return "".join([kept[0], _with_line_ends_of(text, blocks), *kept[1:], text[position:]])


def _end_of_head(text: str, file: str) -> int:
    """Where the head ends for a browser, which needs neither of its tags."""
    last = None
    for tag in tags(text):
        if tag.name in ("/head", "body"):
            before = text[: tag.start].rstrip(" \t")
            return len(before) if before.endswith("\n") else tag.start
        if tag.name in _HEAD_CONTENT or tag.name in ("html", "head"):
            last = tag
        elif not tag.name.startswith("/"):
            break
    if last is None or last.end >= len(text.rstrip()):
        raise invalid(
            "has no <head> to put the graph in",
            Source(file),
            "name a whole HTML page, or paste what `export --format html` writes into its template",
        )
    return last.end
