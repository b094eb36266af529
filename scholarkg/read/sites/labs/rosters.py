"""The people whom a page's layout lists: names that head cards, or that open a run of rows with roles."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from scholarkg.language.labs import (
    PEOPLE,
    has_role_word,
    role_in,
    says,
    subject_of,
    with_nickname,
    without_degrees,
)
from scholarkg.language.name_fields import known_names_in, names_in
from scholarkg.language.names import compatible
from scholarkg.language.periods import find_periods
from scholarkg.profile.model import Member
from scholarkg.read.documents.model import Line
from scholarkg.read.sites.labs.headings import Headed, row_of
from scholarkg.read.sites.labs.people import role_under

_BORDER = re.compile(r"\t|[,:|]|\s[-–—]\s")
_LONGEST_CAPTION = 60  # characters
_CARD = 3  # lines: a name, the same in another script, and a role


def listed_by_layout(page: Headed, marked: list[Member]) -> Iterator[Member]:
    """Those who are not among the marked. These gain their name in the other script."""
    for member in _runs(page):
        row, names = row_of(member) or 0, [member.name, *member.other_names]
        same = [one for one in marked if any(compatible(one.name, name) for name in names)]
        on_card = [one for one in same if 0 <= (row_of(one) or 0) - row < _CARD]
        for one in on_card if member.other_names else ():
            spellings = dict.fromkeys([*names, one.name, *one.other_names])
            one.name, *one.other_names = spellings
        if not same and _is_sorted(page, row):
            yield member


def _runs(page: Headed) -> Iterator[Member]:
    """One line proves nothing. Several that are set alike do, if some name among them is a known one."""
    runs: dict[object, list[Member]] = defaultdict(list)
    for row, line in enumerate(page.document.lines):
        subjects = list(filter(None, map(subject_of, page.over(row))))
        if subjects and subjects[-1] in PEOPLE and (member := _member(page, row, "former" in subjects)):
            runs[line.heading, line.bullet, line.indent, () if line.heading else page.over(row)].append(
                member
            )
    for run in runs.values():
        if len(run) > 1 and any(one.other_names or known_names_in(one.name) for one in run):
            yield from run


def _member(page: Headed, row: int, is_former: bool) -> Member | None:
    line, *below = _card(page, row)
    first, *beside = map(str.strip, _BORDER.split(line.text))
    names = names_in(without_degrees(first))
    if not names or subject_of(first):
        return None
    captions = [*beside[:1], *(one.text for one in below)]
    if below and names_in(below[0].text) and len(both := known_names_in(f"{first} | {below[0].text}")) > 1:
        names = both
    stated = next((role for role in map(role_in, captions) if role and has_role_word(role)), None)
    heading = role_under(page.over(row))
    is_bare = all(one.heading for one in page.document.lines[row : row + 2])  # it is no section's title
    is_known = len(names) > 1 or known_names_in(names[0]) or (heading and is_bare)
    if not (stated or (line.heading and is_known)):
        return None
    # What stands beside a former member is as often their next position.
    role = heading if is_former else stated or heading
    return Member(names[0], [*names[1:], *with_nickname(first)], role=role, source=line.source)


def _card(page: Headed, row: int) -> list[Line]:
    """A line, and the captions under it if it is a heading."""
    line, *below = page.document.lines[row : row + _CARD]
    captions = takewhile(lambda one: not one.heading and len(one.text) < _LONGEST_CAPTION, below)
    return [line, *captions] if line.heading else [line]


def _is_sorted(page: Headed, row: int) -> bool:
    """Whether the headings alone tell if they have left. A date, a "now" or a plain label needs reading."""
    if "former" in map(subject_of, page.over(row)):
        return True
    own = " ".join(line.text for line in _card(page, row))
    if find_periods(own) or says(own, "now", "earlier", "former"):
        return False
    return page.end_of_current is None or row < page.end_of_current
