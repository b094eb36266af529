"""Lists of venues cut at the right places, which punctuation shows better than a tagger guesses."""

from functools import cache
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language.text import words
from scholarkg.language.venues import is_acronym
from scholarkg.read.extract.duties.words import opens_with
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

JOINED_NAMES = Path(__file__).with_name("joined-journals.txt")
_SEPARATOR = lazy(r"[,;，；] ?(?:and |& )?|、| [·•|] | and |(?P<aside> \([^()]*\)?)")
_JOINT = lazy(r",? (?:and |& )?|: ")
_ITEM = lazy(
    r"(?:^(?=[^:\t]{1,60}(?:, | [·•|] ))|[,;:] (?:and )?|\t| [·•|] )"
    r"((?:e?[A-Z]|npj)[^,;·•|():\t.]{1,90}?)(?=[,;]| [·•|] | \(|\.?$)"
)
_OPEN_TITLE = lazy(r"\b(?:on|of|in|for)\b")
_SERIES = lazy(r"(?:Series|Part|Section) [A-Z]\b")
_NO_ITEM = frozenset({"place", "state", "serve", "self", "school"})
_MOST_PARTS = 4  # of one name
_FEWEST_IN_LIST = 3


def name_key(name: str) -> str:
    return " ".join(word for word in words(name) if word not in ("the", "and"))


def recut_venues(row: list[Field], is_reviewing: bool) -> list[Field]:
    """`row` holds the fields of one line."""
    is_list = is_reviewing or sum(field.label == "venue" for field in row) > 1
    parts = [part for field in row for part in _split(field, is_list)]
    return _joined(_with_skipped_items(parts, is_reviewing))


@cache
def _known() -> frozenset[str]:
    return frozenset(JOINED_NAMES.read_text(encoding="utf-8").splitlines())


def _split(field: Field, is_list: bool) -> list[Field]:
    if field.label != "venue" or name_key(field.text) in _known():
        return [field]
    parts, start = [], field.start
    text = field.line.text
    is_last = is_list and field.after(2) == "." and field.before(5).endswith((", ", " for "))
    for separator in _SEPARATOR.finditer(text, field.start, field.end):
        name, rest = text[start : separator.start()], text[separator.end() : field.end]
        if not separator["aside"] and name and rest and _parts(name, separator[0], rest, is_list, is_last):
            parts.append(replace(field, start=start, end=separator.start()))
            start = separator.end()
    return [*parts, replace(field, start=start)]


def _parts(name: str, separator: str, rest: str, is_list: bool, is_last: bool) -> bool:
    """Whether the separator ends the name, as the first comma of "Audio, Speech, and Language" does not."""
    opens_another = opens_with(rest, "journal-opening") and "journal" in cues_in(rest)
    if separator == " and ":
        is_pair = is_acronym(name) and is_acronym(rest.split()[0])
        return is_pair or rest.endswith(" Press") or opens_another or (is_last and _are_whole(name, rest))
    if separator[0] != ",":
        return True
    is_series = "and" in separator or " and " in rest or " & " in rest or _SERIES.match(rest)
    goes_on = is_series and _OPEN_TITLE.search(name) and name_key(rest) not in _known()
    return opens_another or ((is_list or is_acronym(name)) and not goes_on)


def _are_whole(name: str, rest: str) -> bool:
    """Whether the "and" before the end of a sentence stands between two names."""
    return " " in name and " " in rest and " and " not in rest and not _OPEN_TITLE.search(name)


def _with_skipped_items(row: list[Field], is_reviewing: bool) -> list[Field]:
    """In a long list of venues, every item is one."""
    venues = [field for field in row if field.label == "venue"]
    has_host = any(field.label == "host" for field in row[-2:])
    if len(venues) < _FEWEST_IN_LIST - is_reviewing or (has_host and not is_reviewing):
        return row
    first = venues[0]
    listed = ("venue", "org", "host") if is_reviewing else ("venue", "org")
    starts = {field.start: field for field in row}
    taken = {offset for field in row for offset in range(field.start, field.end)}
    for item in _ITEM.finditer(first.line.text, row[0].end if row[0].label == "role" else 0):
        start, end = item.span(1)
        if taken.isdisjoint(range(start, end)) and cues_in(item[1]).isdisjoint(_NO_ITEM):
            starts[start] = replace(first, start=start, end=end, confidence=0.6)
        elif (field := starts.get(start)) and field.end == end and field.label in listed:
            label = "org" if field.label == "host" else field.label
            starts[start] = replace(field, label=label, confidence=max(field.confidence, 0.7))
    return [starts[start] for start in sorted(starts)]


def _joined(row: list[Field]) -> list[Field]:
    joined, index = [], 0
    while index < len(row):
        runs = (row[index : index + length] for length in range(_MOST_PARTS, 1, -1))
        run = next(filter(_is_one_name, runs), row[index : index + 1])
        joined.append(replace(run[0], end=run[-1].end, confidence=max(part.confidence for part in run)))
        index += len(run)
    return joined


def _is_one_name(run: list[Field]) -> bool:
    text = run[0].line.text
    if len(run) < 2 or any(field.label != "venue" or is_acronym(field.text) for field in run):
        return False
    if not all(_JOINT.fullmatch(text, a.end, b.start) for a, b in pairwise(run)):
        return False
    name = text[run[0].start : run[-1].end]
    if len(run) == 2 and _SERIES.match(run[1].text):
        return True
    return (" and " in name or " & " in name) and name_key(name) in _known()
