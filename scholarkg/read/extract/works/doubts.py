"""How far to believe that an entry is one of the owner's works."""

import re
from collections.abc import Iterator

from scholarkg.base.patterns import lazy
from scholarkg.language import identifiers, wordlists
from scholarkg.language.venues import is_acronym
from scholarkg.profile.model import Work
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.structure.asides import is_link_text
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.works.bylines import is_joint

Read = tuple[Work, Entry]

_ADDRESS = lazy(rf"{identifiers.URL}|{identifiers.EMAIL}|\.(?:org|com|io|edu)/")
_COURSE = lazy(r"\([A-Z]{2,4} ?\d{3}[A-Z]?[,;)]")
_OF_PEOPLE = frozenset({"job", "unit", "school", "serve", "teach", "degree"})
_LONGEST_TITLE = 260
_LIKELY, _PLAUSIBLE, _DOUBTFUL, _UNLIKELY = 0.75, 0.6, 0.4, 0.3


def weigh(read: list[Read], section: Section, findings: Findings, only_own: bool) -> Iterator[Read]:
    """The works with their confidence. With `only_own`, those alone that are plainly the owner's."""
    habits = _Habits(read, findings)
    if only_own and habits.is_of_courses:
        return
    headed = {kind for text in (section.heading, section.parent) for kind in meaning_of(text).kinds}
    is_showcase = only_own and habits.is_showcase and bool(headed & {"research", "projects"})
    for work, entry in read:
        is_own = _is_own(work, findings)
        is_shown = is_showcase and not is_own and _is_showcased(work)
        if only_own and not (is_shown or (is_own and _is_plainly_cited(work, entry))):
            continue
        if _is_no_title(work, findings):
            work.confidence *= _UNLIKELY
        elif is_shown:
            work.confidence *= _LIKELY
        elif is_own:
            work.confidence = max(work.confidence, _PLAUSIBLE if _is_framed(entry) else _DOUBTFUL)
        elif work.authors and _is_cited(work):
            is_listed = entry.first("authors") is entry.fields[0] or entry.first("title") is entry.fields[0]
            work.confidence = max(
                work.confidence * (1 if work.more_authors else _LIKELY), _DOUBTFUL * is_listed
            )
        elif work.authors:
            work.confidence *= 1 if work.more_authors else _DOUBTFUL
        elif not _is_cited(work):
            is_odd = habits.exclude(work, entry) or _is_slight(work) or _is_fragment(entry)
            work.confidence *= _UNLIKELY if is_odd else _LIKELY
        elif habits.is_all_signed:
            work.confidence *= _DOUBTFUL
        yield work, entry


class _Habits:
    """What the entries of one list have in common."""

    def __init__(self, read: list[Read], findings: Findings) -> None:
        signed = sum(_is_own(work, findings) and not _is_joint(entry) for work, entry in read)
        cited = [entry for work, entry in read if _is_cited(work)]
        self.is_signed = 3 * signed > len(read) or signed > 4
        self.is_all_signed = signed > max(2, 0.7 * len(read))
        self.is_cited = len(cited) > 0.7 * len(read)
        self.is_showcase = sum(_is_showcased(work) for work, _ in read) >= max(3, len(read) / 2)
        self.is_of_courses = sum(bool(_COURSE.search(entry.lines[0].text)) for _, entry in read) > 2
        self.looks = set(map(_look, cited)) if len(cited) > 2 else set()

    def exclude(self, work: Work, entry: Entry) -> bool:
        """Whether a title with no byline and no venue is out of place here."""
        is_linked = (
            work.pdf or work.url or any(is_link_text(line.text.rpartition(" ")[2]) for line in entry.lines)
        )
        is_unlike = bool(self.looks) and _look(entry) not in self.looks
        return self.is_signed or is_unlike or (self.is_cited and not (work.date or is_linked))


def _look(entry: Entry) -> tuple[bool, int]:
    line = (entry.first("title") or entry.fields[0]).line
    return line.bullet, line.heading


def _is_own(work: Work, findings: Findings) -> bool:
    return any(findings.is_owner(author.name) for author in work.authors)


def _is_showcased(work: Work) -> bool:
    """A full title with a conference and a year, and no byline that leaves the owner out."""
    is_placed = work.venue and work.date and (is_acronym(work.venue.name) or work.status)
    return bool(is_placed and work.title.count(" ") > 3 and (work.more_authors or not work.authors))


def _is_framed(entry: Entry) -> bool:
    """Whether the entry's only title stands between its byline and its venue."""
    labels = [field.label for field in entry.fields if field.label != "date"]
    return labels[:3] == ["authors", "title", "venue"] and labels.count("title") == 1


def _is_joint(entry: Entry) -> bool:
    return any(map(is_joint, entry.all("authors")))


def _is_cited(work: Work) -> bool:
    return bool(
        work.venue or work.status or work.doi or work.arxiv or work.publisher or work.type == "patent"
    )


def _is_plainly_cited(work: Work, entry: Entry) -> bool:
    """The owner's name alone on a line also heads a page, above a job and an address."""
    if work.confidence <= 0.6 or len(work.title) > _LONGEST_TITLE:
        return False
    if _is_remark(entry):
        return False
    if len(work.authors) > 1:
        return _is_cited(work) or not (_is_slight(work) or _is_fragment(entry))
    if work.date and work.publisher and not work.venue and work.type == "article":
        return False
    is_dated = work.date or work.status or work.doi or work.arxiv
    return bool(is_dated and _is_cited(work) and not _is_slight(work))


def _is_remark(entry: Entry) -> bool:
    """As "Working with Ada Byron on engines" is: co-authors come after a title."""
    title, byline = entry.first("title"), entry.first("authors")
    return bool(
        title
        and byline
        and is_joint(byline)
        and (byline.row, byline.start) < (title.row, title.start)
        and byline.start > 12
    )


def _is_fragment(entry: Entry) -> bool:
    """Whether the title is a piece of a sentence, or a sentence about the owner."""
    title = entry.first("title")
    if title is None:
        return False
    opening = title.text.partition(" ")[0]
    follows_word = title is entry.fields[0] and re.search(r"[a-z],? $", title.before(3))
    return bool(follows_word or (opening.islower() and opening.isalpha()) or opening in ("We", "I", "Our"))


def _is_slight(work: Work) -> bool:
    """A few words, or the words of a job or a department."""
    length = len(work.title.split())
    is_short = length < 3 and work.title.isascii()
    return is_short or (length < 9 and bool(cues_in(work.title) & _OF_PEOPLE))


def _is_no_title(work: Work, findings: Findings) -> bool:
    title = work.title
    role, comma, _ = title[:14].partition(",")
    if comma and not work.authors and cues_in(role) & {"serve", "teach"}:
        return True  # "Reviewer, ..."
    if not work.authors and not work.venue and wordlists.says("citation-words", title, "pointer"):
        return True
    is_bare = not (work.authors and _is_cited(work))
    return (
        bool(_ADDRESS.search(title))
        or findings.is_owner(title)
        or (is_bare and (meaning_of(title).pure or len(title) > _LONGEST_TITLE))
    )
