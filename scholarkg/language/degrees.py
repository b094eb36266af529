"""The level and subject of a degree, from any way of writing its name."""

from typing import Literal, cast

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import fold

Level = Literal["doctorate", "master", "bachelor"]

_WORD = lazy(r"[^\W_]+")
_LONGEST_ABBREVIATION = 3  # parts, as in "Dr. rer. nat."
_LONGEST = 300  # characters
_STANDING = lazy(r"(?i) (?:student|candidate|researcher|fellow)\b")
_REMARK = lazy(r"(?i) ?\((?:expected|in progress|with |summa|magna|cum |gpa|\d)[^()]*\)| with hono\w+")
_TAIL = lazy(r"(?i),? \d{4}|,? (?:at|with|from) |,? (?:minor|gpa|summa|magna|cum)\b|[;@]")
_IN = lazy(r"(?i),? (?:major(?:ing)? )?(?:in|en|em) ")
_BORDER = lazy(r"[,:] | [-–—|] ")
_OF = lazy(r" (?:of|de) ")
# Words that go on with the name of a degree: "M. Sc.", "BA (Hons)", "Bachelor (B.Sc.)", "BS / MS".
_GOES_ON = lazy(r"(?i:and|degree|sc|eng|phil|tech|rer|nat|[ads]|\(?hon(?:ou?r)?s)\b|\([BM]\.?[A-Z]|[&/]")


def level_of(text: str) -> Level | None:
    """The level that the first degree word in `text` names."""
    levels = wordlists.labels("degrees")
    parts = _WORD.findall(text[:200])
    for index, part in enumerate(parts):
        for length in range(_LONGEST_ABBREVIATION, 0, -1):
            written = "".join(parts[index : index + length])
            if (len(written) > 2 or written.isupper()) and fold(written) in levels:
                return cast(Level, levels[fold(written)])
        inside = (
            [name for name in levels if not name.isascii() and name in part] if not part.isascii() else []
        )
        if inside:
            return cast(Level, levels[max(inside, key=len)])
    return None


def split_degree(text: str) -> tuple[str, str | None]:
    """The degree and its subject: "PhD in Physics", "B.Sc., Physics", "PhD Physics", "Physics PhD"."""
    text = text[:_LONGEST]
    if not level_of(text):
        return text, _subject("".join(_IN.split(text, 1)[1:]))
    plain = _TAIL.split(_REMARK.sub("", _STANDING.sub("", text)))[0].strip(" ,") or text
    degree, *rest = _IN.split(plain, 1)
    if rest and level_of(degree) and not _BORDER.search(degree):
        return degree, _subject(rest[0])
    parts = _BORDER.split(plain)
    degree = next(filter(level_of, parts), plain)
    others = [part for part in parts if part != degree and not level_of(part)]
    degree, subject = _split_words(degree)
    return degree, _subject(", ".join(others)) or subject


def _split_words(text: str) -> tuple[str, str | None]:
    if found := _OF.search(text):
        subject = _subject(text[found.end() :].partition(" (")[0])
        return text, None if fold(subject or "") in wordlists.folded("phrases", "faculty") else subject
    parts = text.split()
    for cut in range(1, len(parts)):
        before, after = " ".join(parts[:cut]), " ".join(parts[cut:])
        if level_of(before) and not _GOES_ON.match(after):
            return before, _subject(after)
        is_subject = fold(parts[cut - 1]) in wordlists.folded("organizations", "subjects")
        if is_subject and level_of(parts[cut]) and not level_of(before):
            return after, before
    return text, None


def _subject(text: str) -> str | None:
    subject = text[1:-1] if text[:1] == "(" and text[-1:] == ")" else text
    return subject if subject[:1].isalpha() else None
