"""Lines in a list that hold no field: rows of links, abstracts, and notes to the reader."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.tagging.lexicon import describe
from scholarkg.read.extract.tagging.tokens import split_words

_YEAR = lazy(r"(?<!\d)(?:19|20)\d\d(?!\d)|['’]\d\d\b")
_LABELLED = lazy(r"\W*(\w[\w ;]{1,24}?)\s*[:：]")
_BRACKETED = lazy(r"(?<=\S{3}) ?[(\[][^()\[\]]{1,80}[)\]]")
_MARK = lazy(r"[*∗†‡§#^+✉]|bold|underlin|asterisk|italic", re.IGNORECASE)
_LINK_WORDS = frozenset({"arxiv", "ssrn", "talk", "slide", "poster", "www", "repo", "preprint"})
_SENTENCE_WORDS = frozenset({"self", "verb"})


def is_aside(line: Line) -> bool:
    return is_link_row(line) or _is_note(line.text) or _is_paragraph(line.text)


def is_link_row(line: Line) -> bool:
    """As "PDF | Code | Project page" is."""
    if len(line.text) > 200 or _YEAR.search(line.text) or line.heading:
        return False
    if line.text == "arXiv" and not any(span.url for span in line.spans):
        return False  # a venue
    parts = split_words(line.text)
    known = sum("link" in describe(part).cue or part.lower() == "arxiv" for part in parts)
    linked = sum(span.end - span.start for span in line.spans if span.url and span.end - span.start < 22)
    return known == len(parts) or (known > 1 and (2 * known > len(parts) or 2 * linked > len(line.text)))


def is_link_text(text: str) -> bool:
    """As "code video slides" is."""
    parts = [part for part in split_words(text[:200]) if part not in ("and", "&") and not part.isdigit()]
    return bool(parts) and all("link" in describe(part).cue or part.lower() in _LINK_WORDS for part in parts)


def _is_note(text: str) -> bool:
    label = _LABELLED.match(text)
    if label and wordlists.finder("phrases", "aside-label").fullmatch(label[1]):
        return True
    text = _BRACKETED.sub("", text)  # a note in brackets leaves the rest of its line a byline
    found = wordlists.finder("phrases", "aside").search(text, 0, 200)
    if found and " " not in found[0] and not _MARK.search(text):
        return False  # "indicates" is also a word of titles
    return bool(found and (found.start() < 30 or len(text) < 110) and text.count(",") < 3)


def _is_paragraph(text: str) -> bool:
    """Running text has the small words of sentences, which titles and citations lack."""
    parts = split_words(text[:600])
    if len(parts) < 12:
        return False
    lower = sum(part.islower() for part in parts) / len(parts)
    telling = sum(describe(part).cue in _SENTENCE_WORDS for part in parts if len(part) > 1)
    if lower < 0.65 or not telling:
        return False
    return len(text) > 420 or (not _YEAR.search(text) and telling > 1 and text.endswith((".", "…")))
