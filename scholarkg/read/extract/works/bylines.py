"""Lists of names that the tagger cut short or took for something else."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.bylines import says_more
from scholarkg.language.name_parts import MARKS
from scholarkg.read.extract.naming.people import is_group, listed_names, looks_like_name
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.works.rows import GUESSED, SHOWN, SURE, Row

IsOwner = Callable[[str], bool]

_MARKS = re.escape(MARKS)
# A full stop ends a byline, unless it follows an initial or a short title.
_STOP = lazy(
    r"(?:(?<=\w{3})(?<!Prof)|(?<=[^\W_][aeiou])|(?<=[*†)]))\s?\.(?=\s|$)|[\t“\"«\[:]| [-–—] |\((?=\d)"
)
_GOES_ON = lazy(rf"[.{_MARKS}\d ]*(?:\([^()]{{1,25}}\))? ?(?:[,;·&\t]|(?:and|und|et) )")
_ENDS_OPEN = lazy(rf"(?:[,;·&]| and)[ {_MARKS}]*$")
_LAST_JOINT = lazy(r"(?:\band|&) ")
_OPENING_GROUP = lazy(r"[^.:]{4,70}(?=[.:] )")
_WORD = r"[A-ZÀ-Ž][\w'’-]+"
_INVERTED = lazy(r"[^,.]{2,30}, [A-Z]\b")  # opens with "Byron, A"
_HALF = lazy(r"(?:[A-Z]\.? ?){1,3}(?:van|von|de)?|Md")
_REST_OF_NAME = lazy(rf"\.? (?:[a-z’']{{2,3}} )?{_WORD}(?: {_WORD})?(?=[,.*†]| et al| and |$)")
_ET_AL = r"(?:\.?,? et al\b)?"
_MORE = lazy(_ET_AL)
_MORE_INVERTED = lazy(
    rf"(?:\.?[*†]*,? (?:\[[^]]{{1,12}}\], )?(?:& |and )?"
    rf"{_WORD}, [A-Z](?:\.[ -]?[A-Z]){{0,2}}(?=\.)){{0,30}}{_ET_AL}"
)
_ACRONYM_AT_END = lazy(r"(?<=[a-z]) \S+[a-z] ([A-Z]\w*[A-Z]\w*[A-Za-z])$")
_LAST_PART = lazy(r", ([^,]{6,})$")


def mend_bylines(row: Row, is_owner: IsOwner) -> None:
    if not any(_has_owner(names_in(field), is_owner) for field in row.all("authors", "editors")):
        _find_signed(row, is_owner)
    _find_joint(row)
    for field in row.all("authors"):
        if any(other is field for other in row.fields):
            _widen(row, _finished(row, field))
    _give_back_to_title(row)
    _take_last_name(row)
    _add_group(row)
    _find_lone_group(row)
    _split_off_venue(row)


def is_joint(field: Field) -> bool:
    """Whether the names follow "with", and so leave out the owner's."""
    lead = field.before(24).rstrip(" :")
    return any(found.end() == len(lead) for found in wordlists.finder("phrases", "with").finditer(lead))


def names_in(field: Field) -> str:
    """The byline's text, with the cell borders that may part its names."""
    printed = field.line.text[field.start : field.end]
    return printed if "\t" in printed else field.text


def is_signed(field: Field, is_owner: IsOwner) -> bool:
    """Whether the names include the owner's, printed or implied."""
    return is_joint(field) or _has_owner(names_in(field), is_owner)


def _has_owner(text: str, is_owner: IsOwner) -> bool:
    return any(map(is_owner, listed_names(text, strict=False)))


def _sentences(text: str, start: int = 0) -> Iterator[tuple[int, int]]:
    for stop in _STOP.finditer(text, start):
        yield start, stop.start()
        start = stop.end()
    yield start, len(text)


def _find_signed(row: Row, is_owner: IsOwner) -> None:
    """A list of names with the owner's among them is a byline, whatever the tagger says."""
    text = row.line.text
    for start, end in (*((f.start, f.end) for f in row.all("title", "venue")), *_sentences(text)):
        if any(map(is_owner, listed_names(text[start:end]))):
            row.carve("authors", start, end)
            return


def _find_joint(row: Row) -> None:
    """Names after a "with" that opens a line, a bracket or a clause."""
    text = row.line.text
    for found in list(wordlists.finder("phrases", "with").finditer(text))[:3]:
        start = found.end()
        for field in row.all("authors"):
            if field.start == found.start():
                row.put("authors", start, field.end, field.confidence)
        is_tagged = any(field.label in ("authors", "editors") for field in row.within(start, start + 3))
        if is_tagged or text[: found.start()].rstrip()[-1:] not in ("", ",", ".", "(", "["):
            continue
        stop = next(_sentences(text, start))[1]
        ends = [start + mark.start() for mark in re.finditer(r"[,;)]|$", text[start:stop])][:12]
        if end := _longest_list(row, start, ends):
            row.carve("authors", start, end)
            for title in row.within(found.start(), start):
                row.drop(title)
                row.put(title.label, title.start, found.start(), title.confidence)


def _longest_list(row: Row, start: int, ends: list[int]) -> int | None:
    """The last of `ends` up to which there are only names. The name after "and" closes a list."""
    best = None
    for end in ends:
        names = row.line.text[start:end]
        if not listed_names(names) or any(f.label == "publisher" for f in row.within(start, end)):
            break
        best = end
        if _LAST_JOINT.search(names):
            break
    return best


def _finished(row: Row, field: Field) -> Field:
    """The byline with the rest of a name that it stops in, and with "et al."."""
    text, is_inverted = row.line.text, bool(_INVERTED.match(field.text))
    rest = _REST_OF_NAME.match(text, field.end) if _stops_in_name(field.text, is_inverted) else None
    more = (_MORE_INVERTED if is_inverted else _MORE).match(text, rest.end() if rest else field.end)
    if more and more.end() > field.end:
        row.carve("authors", field.start, more.end(), field.confidence)
    return next(iter(row.within(field.start, field.end)), field)


def _stops_in_name(byline: str, is_inverted: bool) -> bool:
    """As "A. Byron, T" does, and "Ada Byron and Tom", but not "Byron, A" or "Byron A, Thumb T"."""
    last = re.split(r"[,;&] (?:and )?| and ", byline)[-1]
    *others, final = listed_names(byline, strict=False) or [""]
    if is_inverted and len(last) < 7:
        return False
    if _HALF.fullmatch(last) or (others and " " not in final and " " not in last):
        return True
    return bool(others and others[-1][-1].islower() and re.fullmatch(r"\w+ [A-Z]", last))


def _widen(row: Row, field: Field) -> None:
    """Take in the names that a comma or "and" joins to either end."""
    start, end = _earliest_start(row, field), _latest_end(row, field)
    if (start, end) != (field.start, field.end):
        row.carve("authors", start, end, max(field.confidence, SHOWN))


def _earliest_start(row: Row, field: Field) -> int:
    earlier, titles = row.within(0, field.start), row.all("title")
    edges = [earlier[-1].end if earlier else 0]
    if len(titles) > 1 and earlier and earlier[-1].label == "title" and earlier[-1].confidence < SURE:
        edges.insert(0, earlier[-1].start)
    leads = ((edge, row.line.text[edge : field.start]) for edge in edges)
    return next(
        (edge for edge, lead in leads if _ENDS_OPEN.search(lead[-8:]) and listed_names(lead)), field.start
    )


def _latest_end(row: Row, field: Field) -> int:
    text = row.line.text
    if not _GOES_ON.match(text, field.end):
        return field.end
    stop = next((end for _, end in _sentences(text, field.end) if end > field.end + 3), len(text))
    later = row.within(field.end, stop)[:4]
    edges = {stop, *(edge for other in later for edge in (other.start, min(stop, other.end)))}
    return next((edge for edge in sorted(edges, reverse=True) if _continues(row, field, edge)), field.end)


def _continues(row: Row, field: Field, edge: int) -> bool:
    more = row.line.text[field.end : edge]
    if not listed_names(more) or says_more(field.text):
        return False
    covered = [other for other in row.within(field.end, edge) if other.label != "authors"]
    if any(other.label in ("publisher", "place") and other.confidence > GUESSED for other in covered):
        return False
    if _LAST_JOINT.search(field.text):
        return not row.within(field.end, edge) and bool(_LAST_JOINT.search(more))
    return not any(other.period for other in covered) and (
        bool(_LAST_JOINT.search(more))
        or all(f.label in ("title", "editors") and f.confidence < SURE for f in covered)
    )


def _split_off_venue(row: Row) -> None:
    """The last "name" is the venue in "Ada Byron ICML 2020" and in "Ada Byron, Acta Math. 12"."""
    for field, following in pairwise(row.fields) if not row.first("venue") else ():
        if field.label != "authors" or following.start - field.end > 2:
            continue
        pattern = _ACRONYM_AT_END if following.period else _LAST_PART
        found = pattern.search(row.line.text, max(field.start, field.end - 60), field.end)
        if found and following.label in ("date", "details") and row.first("title"):
            row.carve("venue", *found.span(1), field.confidence)


def _give_back_to_title(row: Row) -> None:
    """In "Byron, A. (2020): Zahlen im Wandel. Eine Geschichte", no names follow the year."""
    labels = [field.label for field in row.fields[:4]]
    if labels == ["authors", "date", "authors", "title"] and not listed_names(row.fields[2].text):
        row.put("title", row.fields[2].start, row.fields[3].end, row.fields[3].confidence)


def _take_last_name(row: Row) -> None:
    """In "Ada Byron, Tom Thumb. Tides", the title does not begin at the comma."""
    byline, title = row.first("authors"), row.first("title")
    if byline and title and row.line.text[byline.end : title.start] == ", ":
        name, stop, rest = title.text.partition(". ")
        if stop and rest.count(" ") > 2 and not _LAST_JOINT.search(byline.text) and looks_like_name(name):
            row.carve("authors", byline.start, title.start + len(name), byline.confidence)


def _find_lone_group(row: Row) -> None:
    """A team's name with a line to itself stands for the authors."""
    if not row.fields and not row.line.bullet and is_group(row.line.text):
        row.put("authors", 0, len(row.line.text))


def _add_group(row: Row) -> None:
    """A consortium that signs after the people is no part of the title."""
    byline = row.first("authors")
    found = _OPENING_GROUP.match(row.line.text, byline.end + 1) if byline else None
    if byline and found and re.match(r"\.?[;,]", byline.after(2)) and is_group(found[0].strip(" ;,")):
        row.carve("authors", byline.start, found.end(), byline.confidence)
