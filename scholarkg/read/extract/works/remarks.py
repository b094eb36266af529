"""What follows a title without being part of it: a status, a note in brackets, a row of links."""

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.extract.structure.asides import is_link_text
from scholarkg.read.extract.tagging.lexicon import cues_in

SENTENCE_END = lazy(r"(?<=\w{4})\. [A-Z]")
_NEXT_PART = lazy(
    r"(?<=.{25})\t|(?<=.{9}\w{3})\. (?:In:? (?:the )?[A-Z\d]"
    r"|(?:Ph\.?D\.?|Doctoral|Master\S*) (?:[Tt]hesis|[Dd]issertation))"
)
_LAST_BRACKET = lazy(r" (?:\((?P<round>[^()]{1,60})\)?|\[[^\[\]]{0,60}\]?)[ .,]*$")
_LAST_CLAUSE = lazy(r"(?P<mark>[.,]| [-–]) (?P<clause>[^.,]{1,60})\.?$")
_LINKS_SENTENCE = lazy(r"(?<=\w{4})\. ([a-z]\w+(?: \w+)?)")  # opens in lower case
_PRIZE = lazy(r"\b(?:Award|Prize|Mention) ?$")
_LENGTH = lazy(r"\d+ ?(?:pp|pgs?|pages|Seiten|páginas)")
_LONG = 190  # characters; a longer title that holds a full stop has taken in a description
_MOST_REMARKS = 6


def end_without_remarks(line: str, start: int, end: int) -> int:
    """Where the title in `line[start:end]` ends."""
    text = line[start:end]
    if next_part := _NEXT_PART.search(text):
        text = text[: next_part.start()]
    if (links := _LINKS_SENTENCE.search(text)) and "link" in cues_in(links[1]):
        text = text[: links.start()]
    if len(text) > _LONG and (sentence := SENTENCE_END.search(text, 20)):
        text = text[: sentence.start()]
    for _ in range(_MOST_REMARKS):
        text = text[: _last_remark(text)]
    return start + len(text)


def is_remark(text: str) -> bool:
    """Whether a status, a length or a stock phrase makes up most of the text."""
    text = text.strip(" *†.")
    if _LENGTH.fullmatch(text):
        return True
    finders = wordlists.finder("statuses"), wordlists.finder("citation-words", "remark")
    return any((found := finder.search(text)) and 2 * len(found[0]) > len(text) for finder in finders)


def _last_remark(text: str) -> int | None:
    near_end = max(0, len(text) - 70)
    if bracket := _LAST_BRACKET.search(text, near_end):
        inner = bracket["round"]
        if inner is None or is_remark(inner) or is_link_text(inner) or _PRIZE.search(inner):
            return bracket.start()
    if last := _LAST_CLAUSE.search(text, near_end):
        is_links = is_link_text(last["clause"]) and (last["mark"] == "." or last["clause"].islower())
        if is_links or is_remark(last["clause"]):
            return last.start()
    return None
