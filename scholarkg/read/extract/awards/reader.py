"""Lists of honours and grants."""

from itertools import pairwise

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language.wordlists import says
from scholarkg.profile.model import Award, Grant
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.awards.names import (
    is_generic,
    is_remark,
    join_rank,
    keep_qualifier,
    names_honour,
    names_other,
    settle_names,
)
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.lists.entries import Entry, ListKind
from scholarkg.read.extract.lists.leading_dates import keep_dates_above
from scholarkg.read.extract.lists.records import dates_of, split_records
from scholarkg.read.extract.lists.voting import align_fields
from scholarkg.read.extract.naming.organizations import organization_of
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.tagger import Field

_LIST = ListKind(
    "awards", ("award", "project"), ("date",), {"award": 2.5, "project": 2.5, "date": 1.0, "org": 0.3}
)
_UNUSUAL = 0.75  # the most confidence that an unusual name deserves
_REACH = 500  # characters in which to look for an amount
_CURRENCY = r"(?:[$€£¥₹]|USD|EUR|GBP|CHF|RMB|CNY|CAD|AUD|JPY|SEK|NOK|DKK|INR|BRL)"
_SUM = r"\d(?:[\d,.]{0,14}\d)?(?: ?[kKM]\b)?"
_AMOUNT = lazy(rf"{_CURRENCY} ?{_SUM}|(?<![\d,.]){_SUM} ?{_CURRENCY}")


def read_awards(section: Section, findings: Findings) -> None:
    entries = findings.entries(_LIST, _with_heading(section))
    keep_dates_above(entries)
    lists_awards, lists_grants = "awards" in section.kinds, "grants" in section.kinds
    if not lists_grants:
        align_fields(entries, "award")
    for entry in entries:
        settle_names(entry, lists_grants)
        project = entry.first("project") if lists_grants else None
        if project:
            findings.add(findings.profile.grants, _grant(project, entry), entry.lines)
        _drop_afterthoughts(entry)
        for name, record in split_records(entry, "award"):
            if findings.is_owner(name.text):
                continue
            if (lists_awards and not project) or says("award-words", name.text, "personal"):
                findings.add(findings.profile.awards, _listed_award(name, record), record.lines)
            if lists_grants and not project and (not lists_awards or "grant" in name.text.lower()):
                findings.add(findings.profile.grants, _grant(name, record), record.lines)


def _drop_afterthoughts(entry: Entry) -> None:
    """A later name on the line of an honour is its sponsor or its description, unless it is as plain."""
    names = entry.all("award")
    for first, later in pairwise(names):
        is_plain = later.confidence > 0.8 or says("award-words", later.text, "personal")
        if later.line is first.line and names_honour(first.text) and not is_plain:
            entry.fields.remove(later)


def _with_heading(section: Section) -> list[Line]:
    """A heading such as "Hartley Scholarship" names no list, but one honour."""
    last_word = section.heading.rpartition(" ")[2]
    if (
        not section.lines
        or meaning_of(section.heading).pure
        or not says("award-words", last_word, "personal")
    ):
        return section.lines
    return [Line(section.heading, section.lines[0].source, heading=3, gap=True), *section.lines]


def award_of(name: Field, record: Entry) -> Award:
    """An honour that a sentence names. Outside a list of honours, only its name shows that it is one."""
    keep_qualifier(name)
    join_rank(name, record)
    award = _listed_award(name, record)
    return award if names_honour(name.text) else replace(award, confidence=min(award.confidence, 0.3))


def _listed_award(name: Field, record: Entry) -> Award:
    giver = organization_of(record.all("org")[:2])
    confidence = (1 + name.confidence) / 2 if names_honour(name.text) else name.confidence
    if not names_honour(name.text) and names_other(name.text):
        confidence **= 4  # only a sure tagger is believed
    if not _is_typical(name.text):
        confidence = min(confidence, _UNUSUAL)
    if is_remark(name.text) or (is_generic(name.text) and not (giver and giver.source == name.line.source)):
        confidence = 0.2
    return Award(name.text.rstrip("!"), giver, *dates_of(record), source=record.source, confidence=confidence)


def _is_typical(name: str) -> bool:
    """A name that is long, in parts, or without a word for an honour is often cut in the wrong place."""
    return names_honour(name) and 1 < len(name.split()) < 9 and "," not in name and not name.islower()


def _grant(name: Field, record: Entry) -> Grant:
    near = [name.after(_REACH), *(line.text[:_REACH] for line in record.lines)]
    amount = _AMOUNT.search(" ".join(near))
    funder = organization_of(record.all("org")[:2])
    confidence = (1 + name.confidence) / 2 if funder or amount else name.confidence
    return Grant(
        name.text,
        funder,
        *dates_of(record),
        amount and amount[0],
        source=record.source,
        confidence=confidence,
    )
