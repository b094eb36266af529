"""Organisations from tagged names: which is part of which, and what else each is called."""

import re

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import key
from scholarkg.profile.model import Organization
from scholarkg.read.extract.layout import link_at
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

_ALIAS = lazy(r"\.? ?[(（]([A-Z][A-Za-z&-]*[A-Z][A-Za-z]*|[㐀-鿿]{2,20})[)）]")
_ARTICLE = lazy(r"^(?:the )?faculty of (?=.*University)|^(?:the |l['’]|la )")
_FORMER_MEMBERS = lazy(r" Alumn(?:i|us|ae?)$", re.IGNORECASE)
_OWNED = lazy(r" (?!(?:in|as|at|and|on|for|from|since|where|with|under)\b)\w")
_WITHIN = lazy(r"(?: \([^()]*\))?,? (?:at|of|within|part of) (?:the )?")
_BESIDE = lazy(r"\b(?:and|or|then)\b|&")
_FIRM_THEN_PART = lazy(r"(.+ (?:Inc|Ltd|Corp)\.) ([A-Z]\w+ .+)")  # "Acme, Inc. Acme Labs"
_DEEPEST = 4
_LONGEST_BARE_NAME = 5  # words
_WHOLE = 4  # the breadth of a university
_LIKELY, _SURE = 0.5, 0.85
_BODIES = frozenset({"school", "org", "unit"})

_Mention = tuple[Organization, Field]


def organization_of(fields: list[Field]) -> Organization | None:
    """The main organisation that one entry names, or the most specific of its evident parts."""
    mentions: list[_Mention] = []
    for field in fields[:_DEEPEST]:
        one = _named(field)
        if one and not any(one.name in (known.name, *known.other_names) for known, _ in mentions):
            mentions.append((one, field))
    if not mentions:
        return None
    names = [key(one.name) for one, _ in mentions]
    mentions = [pair for pair in mentions if not _is_monogram(pair[0].name, names)]
    whole = max(mentions, key=_standing)
    whole = next((other for other in mentions if _is_said_within(whole[1], other[1])), whole)
    mentions.remove(whole)
    for part in sorted(mentions, key=lambda mention: _breadth(mention[0].name))[::-1]:
        if _is_part(part, whole):
            part[0].parent, whole = whole[0], part
    return whole[0]


def _standing(mention: _Mention) -> tuple[int, bool, bool, bool]:
    name = mention[0].name
    return (
        -1 if is_project(name) else _breadth(name),
        not name.endswith("College"),
        names_body(name),
        mention[0].confidence > _LIKELY,
    )


def _is_monogram(name: str, keys: list[str]) -> bool:
    """Two letters that stand in for a logo."""
    return len(name) == 2 and name.isascii() and any(len(own) > 2 and own[:2] == key(name) for own in keys)


def _is_part(part: _Mention, whole: _Mention) -> bool:
    """Two names side by side may as well be partners, so their kinds or the wording must show it."""
    (inner, field), (outer, other) = part, whole
    gap = between(*sorted((field, other), key=lambda one: one.start))
    if _BESIDE.search(gap):
        return False
    if _is_said_within(field, other):
        return True
    if is_unit(inner.name):  # a named school is no part of a hospital or a firm
        return not (
            inner.name.endswith(" School") and _breadth(outer.name) < _WHOLE and "org" in cues_in(outer.name)
        )
    if _breadth(inner.name) == _WHOLE:
        return inner.name.endswith("College") and "Univers" in outer.name
    is_short_name = " " not in inner.name and field.start < other.start and inner.confidence > _SURE
    is_member = "org" in cues_in(inner.name) or inner.name.isupper() or is_short_name
    return _breadth(outer.name) == _WHOLE and is_member and gap.strip() in (",", "，", "")


def _is_said_within(part: Field, whole: Field) -> bool:
    if part.start < whole.start:
        return _breadth(part.text) < _WHOLE and bool(_WITHIN.fullmatch(between(part, whole)))
    return part is not whole and (whole.text + between(whole, part)).endswith(("'s ", "’s "))


def between(first: Field, second: Field) -> str:
    return first.line.text[first.end : second.start] if first.line is second.line else "\n"


def read_organization(text: str, source: Source) -> Organization:
    """ "Dept. of X, Y University" as the department within the university."""
    unit, _, rest = text.partition(", ")
    if rest and _breadth(unit) < _breadth(rest) and "unit" in cues_in(unit):
        return Organization(unit, parent=read_organization(rest, source), source=source)
    alias = _ALIAS.search(text)
    if alias and alias.end() == len(text):
        return Organization(text[: alias.start()], [alias[1]], source=source)
    return Organization(text, source=source)


def is_place(text: str) -> bool:
    places = wordlists.groups("places")
    return text in places["country"] or text in places["nowhere"] or text in places["region"]


def names_body(text: str) -> bool:
    return not _BODIES.isdisjoint(cues_in(text)) or "Univ" in text or "Institut" in text


def is_project(name: str) -> bool:
    """A long name with no word such as "Institute" is more likely the title of the work done."""
    return not names_body(name) and len(name.split()) > _LONGEST_BARE_NAME


def is_unit(name: str) -> bool:
    """Whether the name is that of a department or group, which says little without its whole."""
    return _breadth(name) < 3


def _named(field: Field) -> Organization | None:
    name = _FORMER_MEMBERS.sub("", _ARTICLE.sub("", field.text))
    head, _, country = name.rpartition(" in ")
    if head and " " not in head and is_place(country):
        name = head
    if name.endswith(("'s", "’s")) and (name[:-2].isupper() or _OWNED.match(field.after(8))):
        name = name[:-2]  # "at Acme's office", unlike "at Queen's in 2020"
    if (
        field.after(1) == "."
        and f"{name.rpartition(' ')[2]}." in wordlists.groups("phrases")["company-suffix"]
    ):
        name += "."
    if is_place(name) or not any(map(str.isalpha, name)):
        return None
    alias = _ALIAS.match(field.after(30))
    if (inner := _ALIAS.search(name)) and inner.start() and inner.end() == len(name):
        name, alias = name[: inner.start()], inner
    aliases = [alias[1]] if alias and not is_place(alias[1]) else []
    url = link_at(field.line, field.start, field.end)
    named = Organization(name, aliases, url=url, source=field.line.source, confidence=field.confidence)
    if firm := _FIRM_THEN_PART.fullmatch(name):
        named.name, named.parent = firm[2], Organization(firm[1], source=field.line.source)
    return named


def _breadth(name: str) -> int:
    """From 0 for a lab to `_WHOLE` for a university."""
    cues = cues_in(name)
    if re.search(r"\b(?:lab|laboratory|group|team)\b", name, re.IGNORECASE) and "school" not in cues:
        return 0
    if re.match(r"(?:the )?(?:school|faculty|college|graduate school) of\b", name, re.IGNORECASE):
        return 2
    if name.endswith("学院") and not name.endswith("科学院"):
        return 2
    if name.endswith(wordlists.groups("biography")["cjk-unit"]) and "org" not in cues:
        return 1
    if name.startswith("Research Institute"):
        return 3
    if "school" in cues or re.search(r"institute of (?:science and )?tech|-universit", name, re.IGNORECASE):
        return _WHOLE
    return 1 if "unit" in cues else 3
