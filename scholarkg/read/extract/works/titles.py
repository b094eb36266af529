"""A title's borders, as the punctuation of its own line shows them."""

import re
from itertools import pairwise

from scholarkg.base.patterns import lazy
from scholarkg.read.extract.structure.asides import is_link_text
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.works.bylines import is_joint
from scholarkg.read.extract.works.remarks import SENTENCE_END, end_without_remarks, is_remark
from scholarkg.read.extract.works.rows import GUESSED, SHOWN, SUGGESTED, SURE, Row

_QUOTED = lazy(
    r"“[^“”]{4,300}”|„[^„“”]{4,300}[“”]|«[^«»]{4,300}»"
    r"|(?<!\w)\"[^\"]{4,300}\"|(?<!\w)‘[^‘]{4,300}?’(?![\w ]\w)"
)
_AFTER_QUOTED_TITLE = lazy(r"\s*(?:$|[.,;(\[\t–—-]|(?:[Ii]n|with|and “)\b)")
_AFTER_BYLINE = lazy(
    r"[.,:*† ]{0,8}(?:\(?(?:eds?\.|\d{4}[a-z]?)\)?[.,: ]{1,3}){0,2}"
    r"(?<=[.,:)] )([^\W\d].{8,250}?)(?:\. |\.?$|(?<=\?) | \[)"
)
_CUT_HEAD = lazy(r"(?:^|(?<=\. )|(?<=\t))[\w -]{1,60}[/$\\°+]$")  # "Fast I/" before "O Paths"
_CUT_FORMULA = lazy(r"(?<!\S)\w+\(\w{1,5}\)-$")  # "Pd(II)-" before "Catalyzed"
_CUT_TAIL = lazy(r"(?:[/$°+]|[-–](?=\[))[\w $+()\[\]-]{1,120}(?=$|[.,\t])")
_JOINT_LEAD = lazy(r"(?:[,.] (?:[Ww]ith )?| \(with )$")
_NO_OPENING = frozenset({"self", "status", "award"})
_TORN = 0.4
_LONGEST_BUTTON = 35  # characters
_LONGEST_VENUE_PART = 45


def mend_title(row: Row) -> None:
    _snap_to_quotes(row)
    for title in row.all("title"):
        end = end_without_remarks(row.line.text, title.start, title.end)
        if is_link_text(title.text) or _is_button(title):
            row.drop(title)
        elif title.start < end < title.end:
            # Where the tagger was torn, it was over the remark.
            is_settled = title.confidence > _TORN
            row.put("title", title.start, end, max(title.confidence, SUGGESTED * is_settled))
    _complete_words(row)
    _take_opening(row)
    for title, following in pairwise(row.fields):
        if title.label == "title":
            _close_bracket(row, title, following)
            _end_at_full_stop(row, title, following)


def find_title(row: Row) -> None:
    """For a line in which the tagger saw no title, or took it for a venue."""
    byline = row.first("authors")
    if row.first("title") or not row.fields:
        return
    if _opens_with_title(row):
        row.relabel(row.fields[0], "title")
    elif byline and byline.start < 13:
        _find_after(row, byline)
    elif _opens_untagged(row):
        lead = _JOINT_LEAD.sub("", row.line.text[: row.fields[0].start])
        row.put("title", 0, end_without_remarks(lead, 0, len(lead)), SUGGESTED)


def take_whole_line(row: Row) -> None:
    """Make the line's longest cell a title, but for the other fields and the remarks at its ends."""
    cells = (cell.span() for cell in re.finditer(r"[^\t]+", row.line.text))
    start, end = max(cells, key=lambda cell: cell[1] - cell[0])
    titles = [field for field in row.within(start, end) if field.label == "title"]
    for field in filter(_bounds_title, row.within(start, end)) if titles else ():
        if field.end <= titles[0].start:
            start = titles[0].start
        else:
            end = min(end, max(title.end for title in titles if title.end <= field.start))
    confidence = max([SUGGESTED, *(title.confidence for title in titles)])
    row.put("title", start, end_without_remarks(row.line.text, start, end), confidence)


def _bounds_title(field: Field) -> bool:
    """A year before a subtitle does not, nor an unsure field, nor an acronym that the title explains."""
    if field.period:
        return field.after(2) != ": " or not field.start
    is_acronym = field.before(1) == "(" and field.after(2) == ")" and field.confidence < SURE
    return field.label == "authors" or (field.label != "title" and field.confidence > 0.6 and not is_acronym)


def _find_after(row: Row, byline: Field) -> None:
    found = _AFTER_BYLINE.match(row.line.text, byline.end)
    if not found or found[1].count(" ") < 2 or is_remark(found[1]) or is_link_text(found[1]):
        return
    inside = row.within(*found.span(1))
    if not inside and not cues_in(found[1]) & {"journal", "event", "status", "school", "award"}:
        row.put("title", *found.span(1), SUGGESTED)
    elif inside and inside[0].label == "venue":
        holders = row.all("publisher", "venue" if inside[0].confidence < GUESSED else "publisher")
        if any(holder.start > inside[0].end for holder in holders):
            row.relabel(inside[0], "title", GUESSED)


def _opens_untagged(row: Row) -> bool:
    """A list item's first words, before its co-authors or its journal and volume, are its title."""
    first, lead = row.fields[0], row.line.text[: row.fields[0].start]
    is_cited = is_joint(first) or (first.label == "venue" and row.first("details"))
    is_phrase = lead[:1].isupper() and lead.count(" ") > 3 and not cues_in(lead[:25]) & _NO_OPENING
    return bool(row.line.bullet and is_cited and is_phrase and _JOINT_LEAD.search(lead))


def _opens_with_title(row: Row) -> bool:
    """What opens a line, before "with" or before the volume that it is "In", is no venue."""
    first, *rest = row.fields
    holders = [field for field in rest if field.label in ("venue", "publisher")]
    if first.label != "venue" or first.start or first.text.count(" ") < 2 or not holders:
        return False
    return is_joint(rest[0]) or holders[0].before(5).lower() in (". in ", ", in ")


def _snap_to_quotes(row: Row) -> None:
    """The first quotation is the title, if it stands by itself rather than inside one."""
    quoted, title = _QUOTED.search(row.line.text), row.first("title")
    if not quoted or not (title or row.all("authors", "venue", "publisher")):
        return
    start, end = row.trimmed(quoted.start() + 1, quoted.end() - 1)
    if title and (title.start < quoted.start() or (title.start > end and " " not in quoted[0])):
        return
    in_sentence = row.line.text[: quoted.start()].rstrip()[-1:].islower()
    if ((title and title.start < end) or not in_sentence) and _is_whole(row, quoted, title):
        row.put("title", start, end, max(SHOWN, title.confidence if title else 0))


def _is_whole(row: Row, quoted: re.Match[str], title: Field | None) -> bool:
    """A quoted question may also just open a title."""
    inner = quoted[0][1:-1].rstrip()
    if inner.endswith((",", ".")) or _AFTER_QUOTED_TITLE.match(row.line.text, quoted.end()):
        return True
    goes_on = title and title.confidence >= SURE and title.end > quoted.end() and row.first("venue")
    return inner.endswith(("?", "!")) and not goes_on


def _is_button(title: Field) -> bool:
    """As "[Online proofs]" is, in a row of links."""
    return title.before(1) == "[" and title.after(1) == "]" and title.end - title.start < _LONGEST_BUTTON


def _end_at_full_stop(row: Row, title: Field, venue: Field) -> None:
    """In "Names. Title. Cells, Tissues, Organs 12", the full stop is a surer border than the comma."""
    text, byline = row.line.text, row.first("authors")
    if venue.label != "venue" or title.confidence >= SURE or not byline or byline.start > title.start:
        return
    stops = list(SENTENCE_END.finditer(text, max(title.start, title.end - _LONGEST_VENUE_PART), title.end))
    if stops and "." not in text[title.end : venue.start]:
        row.carve("venue", stops[-1].start(), venue.end, venue.confidence)


def _close_bracket(row: Row, title: Field, field: Field) -> None:
    """A field does not begin inside a bracket and go on after it: "(Zea mays) in Peru" ends a title."""
    inner, closer, rest = row.line.text[field.start : field.end].partition(")")
    if field.before(1) == "(" and closer and "(" not in inner:
        if rest[:1] in (" ", "-") and field.start - title.end < 3:
            row.put("title", title.start, field.end, title.confidence)
        elif field.label == "venue":
            row.put("venue", field.end - len(rest), field.end, field.confidence)


def _take_opening(row: Row) -> None:
    """An unsure title that opens its line runs up to the full stop before the byline."""
    title, byline = row.first("title"), row.first("authors")
    if not (title and byline and title.end < byline.start and title.confidence < GUESSED):
        return
    lead = row.line.text[: byline.start]
    if lead.endswith(". ") and lead.count(". ") == 1 and not re.search(r"[\t\d\[(]", lead):
        row.put("title", 0, len(lead), SUGGESTED)


def _complete_words(row: Row) -> None:
    """A title does not begin or end at a symbol in the middle of a phrase."""
    if not (title := row.first("title")):
        return
    text = row.line.text
    if formula := _CUT_FORMULA.search(text, max(0, title.start - 30), title.start):
        row.carve("title", formula.start(), title.end, title.confidence)
        return
    floor = max((field.end for field in row.fields if field.end <= title.start), default=0)
    ceiling = min((field.start for field in row.fields if field.start >= title.end), default=len(text))
    head = _CUT_HEAD.search(text, max(floor, title.start - 70), title.start)
    tail = _CUT_TAIL.match(text, title.end, ceiling)
    if head or tail:
        row.put(
            "title",
            head.start() if head else title.start,
            tail.end() if tail else title.end,
            title.confidence,
        )
