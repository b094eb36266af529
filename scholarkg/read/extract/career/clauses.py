"""A sentence or an entry that tells of several jobs or degrees, cut into one entry for each."""

import re
from itertools import pairwise

from scholarkg.base.patterns import lazy
from scholarkg.language.degrees import level_of
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.naming.organizations import between
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

ROLES = ("title", "degree")
_ASIDE = r"(?:\.? ?\([^()]{0,60}\))?"
_AND = lazy(rf"\.?{_ASIDE}(?: degrees?)?(?:,? (?:and|&|\+|as well as) |, | ?/ ?)(?:an? |my |his |her )?")
_ANOTHER = lazy(rf"\)?{_ASIDE}(?:,? (?:and|&) (?:(?:[a-z]+ ){{0,2}}at |in )?|, at )(?:the )?")
_AS = lazy(rf"{_ASIDE}(?: in \w+)?,? (?:as|for) (?:an? |the |my )?|\)? \(")
_NEW_VERB = lazy(r"\band \w+ \w|\b(?:after|before|following)\b")
_MOST_FIELDS = 60


def split_clauses(entry: Entry) -> list[Entry]:
    """Roles that stand together share what follows them, as in "a BA and an MA from Leeds"."""
    groups: list[list[Field]] = [[]]
    for field in entry.fields[:_MOST_FIELDS]:
        roles = _having(groups[-1], *ROLES)
        if field.label in ROLES and roles:
            groups.append(_take_lead(groups[-1], field))
        elif (
            field.label in ROLES
            and _having(groups[-1], "org")
            and _NEW_VERB.search(between(groups[-1][-1], field))
        ):
            groups.append([])
        elif field.label == "org" and roles and _is_another(groups[-1], field):
            groups.append(roles[:1])
        groups[-1].append(field)
    joined = [pair for pair in pairwise(groups) if _stand_together(*pair)]
    _deal_dates(groups)
    for group, following in reversed(joined):
        shared = {"org", "place", "field", "date"} - {field.label for field in group}
        group += _having(following, *shared)
        if any(level_of(role.text) == "doctorate" for role in _having(group, "degree")):
            group += _having(following, "advisor")  # "a PhD and an MSc under ..."
            following[:] = [field for field in following if field.label != "advisor"]
    return [Entry(entry.lines, group, entry.year) for group in groups if group]


def split_lines(entry: Entry) -> list[Entry]:
    """Two roles on lines of their own are two entries if each has its own date or level."""
    roles = entry.all(*ROLES)
    row = next((role.row for role in roles if role.row > roles[0].row), None)
    if row is None:
        return [entry]
    above = [field for field in entry.fields if field.row < row]
    below = [field for field in entry.fields if field.row >= row]
    levels = {level_of(role.text) for role in roles if role.label == "degree"} - {None}
    if len(levels) < 2 and not (_having(above, "date") and _having(below, "date")):
        return [entry]
    index = next(index for index, line in enumerate(entry.lines) if line is below[0].line)
    rest = Entry(entry.lines[index:], below, entry.year)
    return [Entry(entry.lines[:index], above, entry.year), *split_lines(rest)]


def _having(fields: list[Field], *labels: str) -> list[Field]:
    return [field for field in fields if field.label in labels]


def _take_lead(group: list[Field], role: Field) -> list[Field]:
    """What opens the next clause: the date in "and in 2020 I was", the employer in "and Acme as"."""
    last = group[-1]
    if last.label == "date" and re.search(r"\b(?:and|that|then)\W+(?:\w+ ){0,2}$", last.before(20)):
        return [group.pop()] if last.row == role.row and not between(last, role).startswith(", and") else []
    if last.label == "org" and _AS.fullmatch(between(last, role)) and len(_having(group, "org")) > 1:
        return [group.pop()]
    if last.label == "field" and between(last, role) == " ":
        return [group.pop()]
    return []


def _is_another(group: list[Field], org: Field) -> bool:
    """Whether `org` is a second place where the role was held, and not a part or whole of the first."""
    orgs, role = _having(group, "org"), _having(group, *ROLES)[0]
    if not orgs or role.start > orgs[0].start or role.row != org.row or "unit" in cues_in(orgs[-1].text):
        return False
    gap = between(group[-1], org)
    if _AS.match(org.after(40)) and " as " in org.after(40):
        return False
    are_universities = role.label == "title" and "Univers" in org.text and "Univers" in orgs[-1].text
    are_peers = are_universities or "intern" in role.text.lower()
    is_series = are_peers and re.search(r"\band ", org.after(120))
    return bool(_ANOTHER.fullmatch(gap) or (is_series and gap in (", ", "), ")))


def _stand_together(group: list[Field], following: list[Field]) -> bool:
    if _having(group, "org") or not group or not following:
        return False
    gap = between(group[-1], following[0])
    return bool(_AND.fullmatch(gap.removeprefix(")")))


def _deal_dates(groups: list[list[Field]]) -> None:
    """ "A BA and an MA in 2010 and 2012, respectively"."""
    dates = _having(groups[-1], "date")
    is_pair = len(dates) == len(groups) == 2 and between(*dates) == " and " and not _having(groups[0], "date")
    if is_pair or (1 < len(dates) <= len(groups) and "respectively" in dates[-1].after(20)):
        groups[-1][:] = [field for field in groups[-1] if field.label != "date"]
        for group, date in zip(groups[-len(dates) :], dates, strict=True):
            group.append(date)
