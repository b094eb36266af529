"""Whose page this is."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec import Struct

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.name_parts import MARKS, titles
from scholarkg.language.names import compatible
from scholarkg.profile.model import Profile
from scholarkg.read.documents.model import Document, Line
from scholarkg.read.extract.layout import is_styled
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.structure.sections import INTRO, Section
from scholarkg.read.extract.tagging.lexicon import describe, is_pinyin
from scholarkg.read.extract.tagging.tokens import CJK_LETTER

_BORDER = lazy(rf"\s[-–—/@]\s|[|｜·•:：,\t!]|(?<=[a-z]) ?(?={CJK_LETTER})|(?<={CJK_LETTER}) ?(?=[A-Z])")
_ASIDE = lazy(r"\s*(?:[(（\[]([^()（）\[\]]*)[)）\]]|[\"“][^\"“”]*[\"”])\s*")
_CAPITALISED = r"(?:(?:[^\W\d_a-z][\w'’-]++|[A-Z]\.|Ó|\([^()]{1,20}\)|van|von|de|der|da) ?){2,5}"
_INTRODUCED = lazy(
    rf"\b(?i:{wordlists.any_of('phrases', 'introduction')}) (?:Dr\. )?({_CAPITALISED})"
    rf"|\b(?i:(?:this is|welcome to) the (?:\w+ ){{0,2}}\w*(?:page|site) of) (?:Dr\. )?({_CAPITALISED})"
    rf"|^(?:(?:Dr|Prof)\.? )?({_CAPITALISED})(?:is|was|received|ist|est|es|é) "
    r"|^(?:我是|我叫)?(\w{2,3})，"
)
_AROUND = lazy(rf"(?:['’]s? |的|の|\b){wordlists.any_of('phrases', 'beside-name')}(?![a-z])", re.IGNORECASE)
_METADATA = {"author": 2.0, "name": 3.0, "title": 3.0, "brand": 2.0, "running_header": 2.0}
_TOP_LINES = 14
_ENOUGH = 1.8  # votes
_NAMES_OTHERS = frozenset({"works", "students", "positions", "education", "other", "talks"})
_CONTACT = lazy(r"@\w|\[at\]|\(at\)|\bdot\b|https?:|\bby\b|advis|supervis", re.IGNORECASE)
_ABOUT_ANOTHER = lazy(r"(?<=s )(?:one of )?(?:my|our) ")  # "Tom Reed is my advisor"
_INVERTED = lazy(r"^(\w{2,}), ?(\w{2,})$")
_LETTERS_AFTER = lazy(rf" {wordlists.any_of('citation-words', 'letters')}\b")


class Owner(Struct):
    name: str
    other_names: list[str] = []
    source: Source | None = None
    confidence: float = 1.0


def stated_owner(document: Document, sections: list[Section]) -> Owner | None:
    """The name that the page's title, its top lines and its first sentences most agree on."""
    votes: dict[str, float] = defaultdict(float)
    spellings: dict[str, Owner] = {}
    emphasised = _emphasised_names(document)[:50]
    for text, weight, source in _mentions(document, sections):
        for owner in _names_in(text, source, emphasised):
            known = next((name for name in spellings if compatible(name, owner.name)), owner.name)
            spellings.setdefault(known, owner).other_names += owner.other_names
            votes[known] += weight
            weight /= 2
    for name in votes:
        votes[name] += min(2, sum(compatible(name, other) for other in emphasised))
    ranked = sorted((name for name in votes if votes[name] >= _ENOUGH), key=lambda name: -votes[name])
    if not ranked:
        return None
    owner = spellings[ranked[0]]
    others = [*owner.other_names, *(name for name in ranked[1:2] if _is_latin(name) != _is_latin(owner.name))]
    # Bylines use the Latin spelling, so that one names the node.
    name, *others = sorted(dict.fromkeys([owner.name, *others]), key=lambda name: not _is_latin(name))
    return Owner(name, others, owner.source)


def inferred_owner(document: Document, profile: Profile) -> Owner | None:
    """The one person in nearly every byline. Ties go to a name in bold, and against the advisors."""
    roles = [role.advisors for role in profile.positions] + [role.advisors for role in profile.education]
    advisors = [person.name for people in (*roles, profile.advisors) for person in people]
    # "Quill et al." names a first author, who is as often a student as the owner.
    bylines = [work.authors for work in profile.works if len(work.authors) > work.more_authors]
    counts = Counter(author.name for byline in bylines for author in byline)
    emphasised = _emphasised_names(document)[:50]
    standing = {
        name: (
            sum(any(compatible(name, author.name) for author in byline) for byline in bylines),
            any(compatible(name, other) for other in emphasised),
        )
        for name, _ in counts.most_common(8)
        if (" " in name or not _is_latin(name)) and not any(compatible(name, other) for other in advisors)
    }
    best = max(standing, key=lambda name: (standing[name], len(name)), default=None)
    if best is None or any(
        standing[name] == standing[best] and not compatible(name, best) for name in standing
    ):
        return None
    count, is_bold = standing[best]
    if count < 0.6 * len(bylines) or (count < 2 and not is_bold):
        return None
    for line in document.lines[:_TOP_LINES]:  # it may be stated after all, in words that looked like no name
        if len(line.text) < 60 and "," not in line.text and compatible(line.text, best):
            return Owner(_as_name(line.text), source=line.source)
    source = next(author.source for byline in bylines for author in byline if author.name == best)
    return Owner(best, source=source, confidence=0.75)


def _emphasised_names(document: Document) -> list[str]:
    """Names in bold within a longer line, which is how a byline marks the page's owner."""
    texts = (
        line.text[span.start : span.end].strip(f" ,.{MARKS}")
        for line in document.lines
        for span in line.spans
        if span.style in ("bold", "underline") and span.end - span.start < min(40, len(line.text) - 8)
    )
    return [text for text in texts if looks_like_name(text)]


def _mentions(document: Document, sections: list[Section]) -> Iterator[tuple[str, float, Source]]:
    listed = {line.source.row for s in sections if s.kinds[0] in _NAMES_OTHERS for line in s.lines}
    top = [line for line in document.lines[:_TOP_LINES] if line.source.row not in listed]
    for index, line in enumerate(top):
        stands_out = line.heading in (1, 2) or line.size > 1.25
        if not stands_out and (_is_quotation(line) or _is_place(line.text)):
            continue
        if len(line.text) < 100 and not _CONTACT.search(line.text.partition("\t")[0]):
            is_whole = looks_like_name(line.text) and not is_styled(line, "link")
            text = line.text.replace("\t", " ") if line.heading else line.text
            if index + 1 < len(top) and line.heading and line.heading == top[index + 1].heading:
                yield f"{text} {top[index + 1].text}", 4.5, line.source  # a name broken over two lines
            yield text, 2.0 * stands_out + (2.0 if index < 2 or is_whole else 1.0) - index / 100, line.source
    for line in document.lines[_TOP_LINES:]:
        if line.heading in (1, 2) or line.size > 1.6:
            yield line.text[:100], 1.0 if line.heading == 2 else 2.0, line.source
    for name, weight in _METADATA.items():
        yield document.metadata.get(name, "")[:200], weight, Source(document.file)
    for line in (
        line for s in sections if s.kinds[0] in (INTRO, "about", "unknown") for line in s.lines[:20]
    ):
        found = _INTRODUCED.search(line.text[:300])
        if found and not _ABOUT_ANOTHER.match(line.text, found.end()):
            yield found[found.lastindex or 0], 3.0, line.source


def _is_quotation(line: Line) -> bool:
    """A motto, which ends in the name of someone else."""
    return line.text[0] in '“"„«—' or any(box.tag == "blockquote" for box in line.boxes)


def _is_place(text: str) -> bool:
    """As "12 Mill Lane", "Hong Kong" and "San Diego, CA" are."""
    places = wordlists.groups("places")
    first, *rest = map(str.strip, _BORDER.split(text[:100]))
    is_in_state = bool(rest) and rest[0][:2] in places["state"] and not rest[0][2:].strip("0123456789 ")
    is_degree = bool(rest) and rest[0] in ("MD", "MA", "MS")
    is_named = first in places["country"] or first in places["region"]
    return bool(re.search(r"\d", first)) or is_named or (is_in_state and not is_degree)


def _is_name(text: str, emphasised: list[str]) -> bool:
    """A byline vouches for a name that is made of ordinary words."""
    if 1 < len(text.split()) < 5 and any(compatible(text, other) for other in emphasised):
        return True
    described = map(describe, text.split())
    is_english = all(word.common and word.scores[0] < 4 and not is_pinyin(word.form) for word in described)
    return looks_like_name(text) and not is_english


def _is_latin(name: str) -> bool:
    return name[0] < "ɐ"


def _names_in(text: str, source: Source, emphasised: list[str]) -> Iterator[Owner]:
    asides = [aside.strip() for aside in _ASIDE.findall(text) if aside]
    plain = _INVERTED.sub(r"\2 \1", _LETTERS_AFTER.sub("", _ASIDE.sub(" ", text)).strip())
    phrases = map(_as_name, (*_BORDER.split(_AROUND.sub("|", plain)), *asides))
    names = [name for name in phrases if _is_name(name, emphasised)]
    for name in names:
        yield Owner(name, [other for other in names if _is_latin(other) != _is_latin(name)], source)


def _as_name(text: str) -> str:
    name = re.sub(r"^\W+|[^\w.]+$", "", _ASIDE.sub(" ", text))
    return titles().sub("", name.title() if name.isupper() or (name.islower() and "." not in name) else name)
